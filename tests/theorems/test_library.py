"""Every entry of the tables is tested here, so a new entry needs no new test."""

import numpy as np
import pytest

from porism.figure import sample
from porism.reason.placing import place
from porism.statement import AllOf, Statement, parse_fact, points_of, well_formed, write
from porism.theorems import constructions, theorems

from ..statement.lattices import count, counterexample, holds, meeting, one


def drawn(premises, points):
    """Generic figures, in as many configurations as the solver finds."""
    return sample(Statement(premises, (), unnamed=points), seed=0, count=12)


@pytest.mark.parametrize("name", theorems())
def test_a_theorem_holds_on_random_and_degenerate_figures_and_some_figure_meets_its_premises(name):
    theorem = theorems()[name]
    lattice, generic = meeting(theorem.premises, theorem.variables), drawn(theorem.premises, theorem.variables)
    assert count(lattice) or generic
    for fact in theorem.gives:
        assert counterexample(fact, lattice) is None, write(fact)
        assert [figure for figure in generic if not figure.holds(fact) and not figure.holds(fact, 1e-6)] == []


@pytest.mark.parametrize(
    ("name", "condition"),
    [
        ("linear-pair", "between(A,O,B)"),
        ("vertical-angles", "between(B,O,D)"),
        ("alternate-angles", "opposite_sides(B,D,A,C)"),
        ("sas", "triangle(A,B,C)"),
        ("sides-opposite-equal-angles", "triangle(A,B,C)"),
        ("perpendicular-by-right-angle", "distinct(A,O)"),
        ("rhombus-by-sides", "distinct(B,D)"),
        ("angles-in-the-same-segment", "same_side(C,D,A,B)"),
        ("parallelogram-by-one-pair", "same_side(B,C,A,D)"),
        ("areas-with-one-height", "distinct(B,D)"),
        ("half-the-hypotenuse", "distinct(A,B)"),
        ("equidistant-points", "distinct(A,B)"),
    ],
)
def test_the_lattices_catch_a_theorem_that_has_lost_a_side_condition(name, condition):
    theorem = theorems()[name]
    rest = [premise for premise in theorem.premises if premise != parse_fact(condition)]
    assert counterexample(AllOf(theorem.gives), meeting(rest, theorem.variables))


@pytest.mark.parametrize("name", constructions())
def test_a_construction_has_its_point_wherever_its_premises_hold(name):
    construction = constructions()[name]
    old = tuple(point for point in construction.variables if point != "X")
    figures = meeting(construction.premises, old, width=120)
    figures["X"] = np.array([place(construction.place, one(figures, i)) for i in range(count(figures))], complex)
    generic = drawn(construction.premises, old)
    assert count(figures) or generic
    for fact in construction.gives:
        assert counterexample(fact, figures) is None, write(fact)
        assert all(f.with_point("X", place(construction.place, f.points)).holds(fact) for f in generic), write(fact)


@pytest.mark.parametrize("name", constructions())
def test_a_construction_asks_nothing_of_its_new_point_and_cannot_tell_mirror_images_apart(name):
    construction = constructions()[name]
    assert "X" in construction.variables
    assert "X" not in points_of(AllOf(construction.premises))
    figures = meeting([], construction.variables)
    mirrored = {point: places.conj() for point, places in figures.items()}
    for fact in construction.premises + construction.gives:
        assert (holds(fact, figures) == holds(fact, mirrored)).all(), write(fact)


def test_every_entry_is_well_formed_and_gives_something():
    for rule in (*theorems().values(), *constructions().values()):
        assert rule.gives, rule.name
        assert all(map(well_formed, rule.premises + rule.gives)), rule.name
