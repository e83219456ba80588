"""Chinese.

Beside the categories of `formulas`: Place (…上, …内), Mod (may stand before 的 or 作), VP, and Fact (a clause that
states something).
"""

from porism.read.grammar.chinese import clauses, compass, motions, phrases, questions, unlettered
from porism.read.parsing.chart import Grammar


def add_rules(g: Grammar) -> None:
    for part in (phrases, clauses, motions, compass, unlettered, questions):
        part.add_rules(g)
