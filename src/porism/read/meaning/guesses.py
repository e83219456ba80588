"""Questions that state no claim but have few answers: "what kind of quadrilateral is ABCD?", 判断AB与CD的位置关系.

A grammar asks one with `guessed(subject, *aspects)`, which is a Step:

    g.rule("Step", "判断 NP 的? 位置关系", lambda things: guessed(things, "position"))
    g.rule("Step", "判断 NP 的? 数量关系 和 位置关系", lambda things: guessed(things, "size", "position"))

| Aspect | Subject | Candidates |
|---|---|---|
| position | two lines; a line or a point and a circle; three points | ∥, ⊥; tangent; on, inside, outside; collinear |
| size | two to four lengths, angles or areas | equal, multiples, sums, squares, products; then greater or less |
| shape | a triangle or a quadrilateral | its kinds, the most special first |
| relation | any of these pairs, or two triangles | position and size together, then either; congruent, similar |

Each aspect becomes one goal, a `Guess`. `porism.prove` keeps its first candidate that is true in the figures, and
proves that. A rule with candidates of its own can `scene.state(Guess(candidates))` from a verb.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from porism.read.meaning.amounts import MEASURABLE, amount
from porism.read.meaning.lexicon import ANY, CIRCLE, LINE, POINT, POLYGON, verb
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.syntax import Clause, Phrase, chained, claimed, say, says
from porism.read.meaning.things import Misfit, Polygon, Round, Straight, Thing, only, require
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Operation,
    Operator,
    Point,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
    quantities,
    relation,
)

_FACTORS: tuple[Term, ...] = (
    number(2),
    number(3),
    number(4),
    *(Operation(Operator.SQRT, (number(n),)) for n in (2, 3, 5)),
)
_RIGHT = number(90, degrees=True)


@dataclass(frozen=True, slots=True)
class Guess(AnyOf):
    """A goal that is to be one of these facts, which are listed strongest first."""


def guessed(subject: Phrase | None, *aspects: str) -> Clause | None:
    """The clause that asks about each of these aspects of a subject."""
    return claimed(say(subject, chained(*(says(f"has some {aspect}") for aspect in aspects))))


def _ask(scene: Scene, candidates: Sequence[Fact]) -> None:
    require(candidates and scene.claims is not None)
    scene.state(Guess(tuple(dict.fromkeys(candidates))))


def _sum(*terms: Term) -> Term:
    return fold(Operator.ADD, *terms)


def _times(*terms: Term) -> Term:
    return fold(Operator.MULTIPLY, *(term for term in terms if term != number(1)))


def _square(term: Term) -> Term:
    return fold(Operator.POWER, term, number(2))


def _positions(scene: Scene, things: Sequence[Thing]) -> list[Fact]:
    match sorted(things, key=lambda thing: isinstance(thing, Round)):
        case [Straight() as one, Straight() as other]:
            return [relation(predicate, *one.ends, *other.ends) for predicate in (P.PARALLEL, P.PERPENDICULAR)]
        case [Straight() as line, Round() as circle]:
            contacts = [p for p in scene.points_on(line) if p in scene.points_on(circle)]
            touching: list[Fact] = [relation(P.TOUCHES, line.other(p), p, circle.centre) for p in contacts]
            return touching or [relation(P.TANGENT, *line.ends, *circle)]
        case [str() as point, Round() as circle]:
            sides = (Comparison(length(circle.centre, point), sign, length(*circle)) for sign in map(Comparator, "<>"))
            return [relation(P.ON_CIRCLE, point, *circle), *sides]
        case [str() as a, str() as b, str() as c]:
            return [relation(P.COLLINEAR, a, b, c)]
    return []


def _of_angles(angles: Sequence[Term]) -> Iterator[Fact]:
    """Sums with small whole multiples, which equal each other or differ by right angles."""
    sizes = (1, -1, 2, -2, 3, -3)[: 10 - 2 * len(angles)]
    rows = (row for row in product(sizes, repeat=len(angles)) if 1 in map(abs, row))
    for row in sorted(rows, key=lambda row: (sum(map(abs, row)), sum(k > 0 for k in row))):
        left, right = (
            [_times(number(k * sign), term) for k, term in zip(row, angles, strict=True) if k * sign > 0]
            for sign in (1, -1)
        )
        for turn in (0, 90, 180, 360) if left else ():
            if other := right + [number(turn, degrees=True)] * bool(turn):
                yield equal(_sum(*left), _sum(*other))


def _of_lengths(terms: Sequence[Term]) -> Iterator[Fact]:
    orders = list(permutations(terms))
    if len(terms) == 2:
        yield equal(*terms)
        yield from (equal(a, _times(k, b)) for k in _FACTORS for a, b in orders)
        yield from (equal(_times(number(2), a), _times(number(3), b)) for a, b in orders)
    elif len(terms) == 3:
        halves = [(a, b, c) for a, b, c in orders if terms.index(b) < terms.index(c)]
        yield AllOf((equal(terms[0], terms[1]), equal(terms[1], terms[2])))
        yield from (equal(_times(k, a), _sum(b, c)) for k in (number(1), *_FACTORS) for a, b, c in halves)
        yield from (equal(a, _sum(b, _times(k, c))) for k in _FACTORS for a, b, c in orders)
        for k in map(number, (1, 2, 4)):
            yield from (equal(_times(k, _square(a)), _sum(_square(b), _square(c))) for a, b, c in halves)
            yield from (equal(_square(a), _times(k, b, c)) for a, b, c in halves)
        yield from (equal(_square(a), _sum(_square(b), _times(number(2), _square(c)))) for a, b, c in orders)
    else:
        pairings = [(a, b, c, d) for a, b, c, d in orders if a == terms[0] and terms.index(c) < terms.index(d)]
        yield from (equal(_sum(a, b), _sum(c, d)) for a, b, c, d in pairings)
        yield from (equal(a, _sum(*(b for b in terms if b != a))) for a in terms)
        yield from (equal(_times(a, b), _times(c, d)) for a, b, c, d in pairings)
        yield from (equal(_sum(_square(a), _square(b)), _sum(_square(c), _square(d))) for a, b, c, d in pairings)


def _sizes(scene: Scene, things: Sequence[Thing]) -> list[Fact]:
    terms = [amount(scene, thing) for thing in things]
    require(2 <= len(set(terms)) == len(terms) <= 4)
    angular = {any(q.measure is Measure.ANGLE for q in quantities(term)) for term in terms}
    equations = _of_angles(terms) if only(list(angular)) else _of_lengths(terms)
    orders = (Comparison(terms[0], Comparator(sign), terms[1]) for sign in (">", "<", ">=", "<=") if len(terms) == 2)
    return [*equations, *orders]


def _kinds_of_triangle(points: tuple[Point, ...]) -> list[Fact]:
    turns = [points[i:] + points[:i] for i in range(3)]
    isosceles = [relation(P.ISOSCELES, *turn) for turn in turns]
    right = [equal(angle(b, a, c), _RIGHT) for a, b, c in turns]
    both = [AllOf(pair) for pair in zip(isosceles, right, strict=True)]
    return [relation(P.EQUILATERAL, *points), *both, *isosceles, *right]


def _kinds_of_quadrilateral(points: tuple[Point, ...]) -> list[Fact]:
    kinds: list[Fact] = [relation(kind, *points) for kind in (P.SQUARE, P.RECTANGLE, P.RHOMBUS, P.PARALLELOGRAM)]
    for a, b, c, d in (points, points[1:] + points[:1]):
        trapezoid = relation(P.TRAPEZOID, a, b, c, d)
        special = (equal(length(a, d), length(b, c)), equal(angle(d, a, b), _RIGHT), equal(angle(a, b, c), _RIGHT))
        kinds += [*(AllOf((trapezoid, fact)) for fact in special), trapezoid]
    return kinds


@verb("has some position", POINT | LINE | CIRCLE)
def some_position(scene: Scene, subjects: list[Thing]) -> None:
    _ask(scene, _positions(scene, subjects))


@verb("has some size", MEASURABLE)
def some_size(scene: Scene, subjects: list[Thing]) -> None:
    _ask(scene, _sizes(scene, subjects))


@verb("has some shape", POLYGON)
def some_shape(scene: Scene, subjects: list[Polygon]) -> None:
    for polygon in subjects:
        require(len(polygon.points) in (3, 4))
        _ask(scene, (_kinds_of_triangle if len(polygon.points) == 3 else _kinds_of_quadrilateral)(polygon.points))


@verb("has some relation", ANY)
def some_relation(scene: Scene, subjects: list[Thing]) -> None:
    if len(subjects) == 2 and isinstance(subjects[0], Polygon) and isinstance(subjects[1], Polygon):
        one, other = subjects[0].points, subjects[1].points
        require(len(one) == len(other) == 3)
        kinds = (P.CONGRUENT, P.SIMILAR)
        _ask(scene, [relation(kind, *one, *order) for kind in kinds for order in permutations(other)])
        return
    positions = _positions(scene, subjects)
    try:
        sizes = _sizes(scene, subjects)
    except Misfit:
        sizes = []
    _ask(scene, [*(AllOf((position, size)) for position in positions for size in sizes[:5]), *positions, *sizes])
