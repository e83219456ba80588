"""Chinese.

Beside the categories of `formulas`: Place (…上, …内), Mod (may stand before 的 or 作), VP, and Fact (a clause that
states something).
"""

from porism.read.chart import Grammar
from porism.read.grammar.chinese import clauses, phrases


def add_rules(g: Grammar) -> None:
    phrases.add_rules(g)
    clauses.add_rules(g)
