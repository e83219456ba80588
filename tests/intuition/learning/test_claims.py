from itertools import islice
from random import Random

import pytest

from porism.figure import Figure
from porism.intuition.learning.claims import goal_of, pruned, signature
from porism.intuition.learning.growth import Growth
from porism.intuition.learning.sketches import NAMES, Clause, Step, givens_of, placed

TRIANGLE = [Step(0, (), 0j), Step(1, (), 1 + 0.1j), Step(2, (), 0.3 + 0.9j)]


def made(point, kind, *points):
    return Step(point, (Clause(kind, points),), 0.37 + 0.61j)


@pytest.mark.parametrize("seed", range(6))
def test_a_grown_figure_meets_its_givens_and_every_claim_noticed_in_it(seed):
    growth, claims = Growth(Random(seed)), []
    for step, z in islice(growth.offers(), 10):
        noticed = [*growth.atlas.claims(z), *growth.atlas.equal_angles(z)]
        growth.take(growth.disguised(step, z, noticed), z)
        claims += noticed
    names = dict(enumerate(NAMES))
    figure = Figure({names[point]: z for point, z in growth.places.items()})
    assert len(claims) > 10
    assert all(map(figure.holds, givens_of(growth.steps, names)))
    assert all(figure.holds(goal_of(claim, names)) for claim in claims)


def test_pruning_frees_a_point_whose_construction_does_not_matter_and_drops_what_it_came_from():
    steps = [*TRIANGLE, made(3, "incentre", 0, 1, 2), made(4, "midpoint", 0, 3), made(5, "midpoint", 1, 3)]
    kept = pruned(steps, Clause("aligned", (4, 5, 0, 1)), placed(steps))
    assert [(step.point, len(step.clauses)) for step in kept] == [(0, 0), (1, 0), (3, 0), (4, 1), (5, 1)]


def test_a_signature_ignores_names_and_not_the_goal():
    first = [*TRIANGLE, made(3, "midpoint", 0, 1), made(4, "midpoint", 0, 2)]
    second = [*TRIANGLE, made(3, "midpoint", 2, 1), made(4, "midpoint", 1, 0)]
    mark = signature(first, Clause("aligned", (3, 4, 1, 2)))
    assert mark == signature(second, Clause("aligned", (0, 2, 4, 3)))
    assert mark != signature(second, Clause("square", (0, 2, 4, 3)))
