"""English.

Beside the categories of `formulas`: Mod (may follow a noun or "is"), Pred (may follow "is"), VP, Doing (a participle
with its objects), and Fact (a clause that states something).
"""

import porism.read.interpreting.discourse  # noqa: F401  (it defines kinds of clause that these rules make)
from porism.read.grammar.english import (
    clauses,
    diagrams,
    discourse,
    links,
    measures,
    meetings,
    modifiers,
    motions,
    phrases,
)
from porism.read.parsing.chart import Grammar


def add_rules(g: Grammar) -> None:
    for part in (phrases, modifiers, clauses, meetings, measures, motions, discourse, diagrams, links):
        part.add_rules(g)
