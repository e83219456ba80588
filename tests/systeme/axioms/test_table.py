"""Each axiom is tried on a small grid, where coincident points, flat triangles and tangents are common."""

from cmath import rect, sqrt
from itertools import combinations, permutations
from math import radians
from random import Random

import pytest

from porism.systeme.axioms import axioms, unfold
from porism.systeme.figures import Circle, Line, holds, value
from porism.systeme.formulas import Angle, Exists, Forall, Implies, Sort, conjuncts, free_names

GRID = [complex(x, y) for x in range(5) for y in range(4)]


def candidates(sort, placing, rng):
    named = [z for z in placing.values() if isinstance(z, complex)]
    if sort is Sort.POINT:
        return rng.sample(named, min(len(named), rng.randrange(2))) + rng.sample(GRID, len(GRID))
    pool = list({*named, *rng.sample(GRID, 3)})
    pairs = list(permutations(pool, 2))
    rng.shuffle(pairs)
    return [Line(p, q) if sort is Sort.LINE else Circle(p, abs(p - q)) for p, q in pairs]


def solutions(variables, clauses, placing, choices, tries):
    """Placings that meet the clauses, by backtracking. Each variable is chosen so as to test a clause soon."""
    ready = [clause for clause, names in clauses if names <= placing.keys()]
    if not all(holds(clause, placing) for clause in ready):
        return
    if not variables:
        yield placing
        return
    rest = [(clause, names) for clause, names in clauses if not names <= placing.keys()]
    variable = max(variables, key=lambda v: sum(4.0 ** -len(n - placing.keys()) for _, n in rest if v.name in n))
    for choice in choices(variable.sort, placing):
        if next(tries, None) is None:
            return
        others = [v for v in variables if v != variable]
        yield from solutions(others, rest, {**placing, variable.name: choice}, choices, tries)


def meeting(x, y):
    if isinstance(x, Circle) and isinstance(y, Circle):
        if not (gap := y.centre - x.centre):
            return []
        foot = x.centre + gap * (x.radius**2 - y.radius**2 + abs(gap) ** 2) / (2 * abs(gap) ** 2)
        return meeting(Line(foot, foot + 1j * gap), x)
    if isinstance(x, Circle):
        return meeting(y, x)
    along = (x.second - x.first) / abs(x.second - x.first)
    if isinstance(y, Circle):
        foot = y.centre - 1j * along * x.offset(y.centre)
        return [foot + side * along * sqrt(y.radius**2 - x.offset(y.centre) ** 2).real for side in (1, -1)]
    slope = y.offset(x.first + along) - y.offset(x.first)
    return [x.first - along * y.offset(x.first) / slope] if abs(slope) > 1e-9 else []


def witnesses(sort, placing):
    points = [z for z in placing.values() if isinstance(z, complex)]
    curves = [c for c in placing.values() if not isinstance(c, complex)]
    if sort is not Sort.POINT:
        pairs = [(p, q) for p, q in permutations(points[::-1], 2) if abs(p - q) > 1e-6]
        return [Line(p, q) if sort is Sort.LINE else Circle(p, abs(p - q)) for p, q in pairs]
    if "h" in placing:  # superposition: the triangle laid along the ray from d through g
        a, b, c, d, g = (placing[name] for name in "abcdg")
        along, turn = (g - d) / abs(g - d), radians(value(Angle("b", "a", "c"), placing))
        return [d + along * z for z in (abs(a - b), rect(abs(a - c), turn), rect(abs(a - c), -turn))]
    found = [z for x, y in combinations(curves, 2) for z in meeting(x, y)]
    spans = [*permutations(points, 2), *((c.first, c.second) for c in curves if isinstance(c, Line))]
    found += [p + t * (q - p) for p, q in spans for t in (0.01, 0.013, 37, 41, -37)]
    circles = [c for c in curves if isinstance(c, Circle)]
    found += [c.centre + rect(c.radius * t, turn) for c in circles for t in (1, 0.5) for turn in (1, 2)]
    return found + [rect(50, turn) for turn in range(7)]


def trial(statement, rounds):
    """How many figures met the hypotheses, and one that broke the conclusion."""
    body = unfold(statement)
    variables, body = (list(body.variables), body.body) if isinstance(body, Forall) else ([], body)
    clauses = []
    while isinstance(body, Implies):
        clauses += [(clause, free_names(clause)) for clause in conjuncts(body.left)]
        body = body.right
    sought, body = (list(body.variables), body.body) if isinstance(body, Exists) else ([], body)
    wanted = [(clause, free_names(clause)) for clause in conjuncts(body)]
    rng, met = Random(1), 0
    for _ in range(30 * rounds):
        search = solutions(variables, clauses, {}, lambda sort, at: candidates(sort, at, rng), iter(range(400)))
        if (placing := next(search, None)) is not None:
            met += 1
            if next(solutions(sought, wanted, placing, witnesses, iter(range(10**5))), None) is None:
                return met, placing
            if met == rounds:
                break
    return met, None


@pytest.mark.parametrize("name", axioms())
def test_an_axiom_holds_in_every_figure_that_meets_its_hypotheses(name):
    assert trial(axioms()[name].statement, 40) == (40, None)


@pytest.mark.parametrize("name", ["intersection_symm", "Triangle.congruent_if", "Triangle.similar_if"])
def test_the_original_form_of_a_repaired_axiom_fails(name):
    assert trial(axioms()[name].original, 40)[1] is not None
