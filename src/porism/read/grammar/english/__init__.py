"""English.

Beside the categories of `formulas`: Mod (may follow a noun or "is"), Pred (may follow "is"), VP, and Fact (a
clause that states something).
"""

from porism.read.chart import Grammar
from porism.read.grammar.english import clauses, links, phrases


def add_rules(g: Grammar) -> None:
    phrases.add_rules(g)
    clauses.add_rules(g)
    links.add_rules(g)
