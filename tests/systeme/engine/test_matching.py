"""The compiled matchers and the prepared comparisons, each against a plain reading of the clause."""

from itertools import product
from random import Random

import pytest
import z3

from porism.systeme.effort import Effort
from porism.systeme.engine import EVERYTHING
from porism.systeme.engine.clauses import SORTS, clauses
from porism.systeme.engine.comparisons import comparisons_of
from porism.systeme.engine.diagram import Diagram
from porism.systeme.engine.encoding import Encoding
from porism.systeme.engine.matching import AT_LEAST, binding, compiled, loops
from porism.systeme.engine.symmetry import orderings, renamings, spellings
from porism.systeme.engine.tables import Table

CLAUSES = clauses(EVERYTHING)
OBJECTS = dict(zip(SORTS, ([0, 2, 5, 9], [1, 6], [3, 4]), strict=True))


def name(clause):
    return clause.axiom


@pytest.mark.parametrize("clause", [c for c in CLAUSES if c.literals and len(c.sorts) <= 6], ids=name)
def test_a_matcher_finds_each_falsified_instance_up_to_symmetry(clause):
    rng, table, facts = Random(0), Table(), set()
    for sort, numbers in OBJECTS.items():
        for number in numbers:
            table.declare(number, sort.value)
            facts.add((sort.value, True, (number, number)))
    for relation, sign, at in clause.literals:
        for arguments in product(*(OBJECTS[clause.sorts[v]] for v in at)):
            if rng.random() < 0.4:
                table.enter(relation, not sign, spellings(relation, arguments))
                facts |= {(relation, not sign, order) for order in spellings(relation, arguments)}
    needed = [(relation, not sign, at) for relation, sign, at in clause.literals]
    expected = {
        objects
        for objects in product(*(OBJECTS[sort] for sort in clause.sorts))
        if all((relation, sign, tuple(objects[v] for v in at)) in facts for relation, sign, at in needed)
    }
    needed += [(AT_LEAST, True, pair) for pair in orderings(clause)]
    found = []
    compiled("found", loops(clause.sorts, needed, (), f"found({binding(len(clause.sorts))})"))(table, found.append)
    assert {tuple(objects[v] for v in renaming) for objects in found for renaming in renamings(clause)} == expected


def test_a_copy_of_a_table_keeps_its_facts_to_itself():
    table = Table()
    for number in range(3):
        table.declare(number, "Point")
    table.copy().enter("between", True, spellings("between", (0, 1, 2)))
    assert not any(table.column("between", True))


@pytest.mark.parametrize("clause", [c for c in CLAUSES if c.comparisons], ids=name)
def test_a_prepared_comparison_says_what_the_axiom_says(clause):
    diagram = Diagram(EVERYTHING)
    for number, sort in enumerate(clause.sorts):
        diagram.declare(number, sort)
    encoding = Encoding(diagram, list(clause.sorts), Effort())
    symbols = [encoding.measure(*measure) for measure in clause.measures]
    objects = {variable: number for number, variable in enumerate(clause.names)}
    for (comparison, sign), prepared in zip(clause.comparisons, comparisons_of(clause), strict=True):
        pair = f"{encoding.comparison(comparison, sign, objects)} {prepared.text.format(*symbols)}"
        solver = z3.SimpleSolver()
        solver.from_string(f"(declare-const R Real){''.join(encoding.declarations)}(assert (distinct {pair}))")
        assert solver.check() == z3.unsat
