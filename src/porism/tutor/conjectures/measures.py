"""Conjectures about sizes: lengths, angles, ratios, and congruent or similar triangles."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import isqrt

from porism.statement import (
    Comparison,
    Measure,
    Operation,
    Operator,
    Predicate,
    Relation,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
    quantities,
)
from porism.tutor.conjectures.conjecture import Conjecture, Kind
from porism.tutor.conjectures.sketch import Sketch, grouped, one_each
from porism.tutor.evident import corners, sides
from porism.tutor.survey import CLOSE, Points, angle_in, length_in

P = Predicate
_LARGEST_RATIO = 4


def _surd(value: float, denominator: int) -> Term | None:
    """The value as a multiple of a square root, if its square is a simple fraction."""
    square = Fraction(value**2).limit_denominator(denominator**2)
    if not 0 < square < 10**5 or abs(square - value**2) > CLOSE / 100 * value**2:
        return None
    whole = square.numerator * square.denominator
    outside = max(k for k in range(1, isqrt(whole) + 1) if whole % k**2 == 0)
    factor, inside = Fraction(outside, square.denominator), whole // outside**2
    root = Operation(Operator.SQRT, (number(inside),))
    return number(factor) if inside == 1 else root if factor == 1 else fold(Operator.MULTIPLY, number(factor), root)


def _times(factor: Term, term: Term) -> Term:
    return term if factor == number(1) else fold(Operator.MULTIPLY, factor, term)


def congruent(sketch: Sketch) -> Iterator[Conjecture]:
    survey, evident = sketch.survey, sketch.evident
    pairs = [
        (group[0], other)
        for alike in sketch.alike
        for group in grouped(alike, lambda triangle: survey.length(*triangle[:2]))
        for other in group[1:]
    ]

    def news(pair: tuple[Points, Points]) -> list[tuple[Points, Points]]:
        matching = zip(*map(sides, pair), strict=True)
        unknown = [(one, other) for one, other in matching if evident.length(one) != evident.length(other)]
        return [(one, other) for one, other in unknown if not sketch.is_textbook(one + other)]

    def order(pair: tuple[Points, Points]) -> tuple[int, int]:
        """A proof would start from the pair with the fewest unknown sides, and the earliest points."""
        return len(news(pair)), max(map(survey.statement.points.index, pair[0] + pair[1]))

    while pairs := [pair for pair in pairs if news(pair)]:
        one, other = pair = min(pairs, key=order)
        pairs.remove(pair)
        brought = tuple(equal(length(*sorted(a)), length(*sorted(b))) for a, b in news(pair))
        interest = 74 - 3 * sketch.undrawn(*sides(one), *sides(other))
        yield Conjecture(Kind.CONGRUENT, pair, (Relation(P.CONGRUENT, one + other),), interest, brought)


def equal_lengths(sketch: Sketch) -> Iterator[Conjecture]:
    for group in grouped(sketch.segments, lambda segment: sketch.survey.length(*segment)):
        if len(members := one_each(group, sketch.evident.length)) > 1:
            facts = tuple(equal(length(*one), length(*other)) for one, other in pairwise(members))
            yield Conjecture(Kind.LENGTHS, members, facts, 70 - 8 * min(sketch.undrawn(*members), 2))


def special_angles(sketch: Sketch) -> Iterator[Conjecture]:
    for group in sketch.angles:
        size = sketch.survey.steady(lambda view, each=group[0]: angle_in(view, *each) / 60)  # type: ignore[misc]
        if size is not None and abs(120 * size - round(120 * size)) < 100 * CLOSE:
            value = Fraction(round(120 * size), 2)
            for each in group:
                if not sketch.evident.has_size(each):
                    fact = equal(angle(*each), number(value, degrees=True))
                    yield Conjecture(Kind.ANGLE, (each,), (fact,), 64 if value % 15 == 0 else 56)


def similar(sketch: Sketch) -> Iterator[Conjecture]:
    survey, evident = sketch.survey, sketch.evident
    for group in sketch.alike:
        drawn = [triangle for triangle in group if not sketch.undrawn(*sides(triangle))]
        if not drawn or all(map(evident.has_size, corners(drawn[0]))):
            continue
        sizes = one_each(one_each(drawn, evident.shape), lambda triangle: survey.length(*triangle[:2]))
        # Triangles with parallel sides are similar at a glance.
        members = one_each(sizes, lambda triangle: frozenset(survey.direction(*side) for side in sides(triangle)))
        if len(members := members[:4]) > 1:
            facts = tuple(Relation(P.SIMILAR, members[0] + other) for other in members[1:])
            yield Conjecture(Kind.SIMILAR, members, facts, 60)


def lengths(sketch: Sketch) -> Iterator[Conjecture]:
    givens = [given for given in sketch.survey.statement.givens if isinstance(given, Comparison)]
    if not any(q.measure in (Measure.LENGTH, Measure.AREA) for given in givens for q in quantities(given.left)):
        return
    for segment in sketch.segments:
        values = [figure.value(length(*segment)) for figure in sketch.survey.figures]
        fixed = max(values) - min(values) < CLOSE * values[0] and not sketch.undrawn(segment)
        if fixed and not sketch.evident.has_value(segment) and (value := _surd(values[0], 30)):
            yield Conjecture(Kind.LENGTH, (segment,), (equal(length(*segment), value),), 50)


def parallel_ratios(sketch: Sketch) -> Iterator[Conjecture]:
    """As of a midline, which says more than the congruent triangles that it makes."""
    return ratios(sketch, parallel=True)


def ratios(sketch: Sketch, *, parallel: bool = False) -> Iterator[Conjecture]:
    survey, found = sketch.survey, []
    right: Term
    for group in grouped(sketch.segments, lambda segment: survey.scale(*segment)):
        for pair in combinations(group, 2):
            short, long = sorted(pair, key=lambda segment: length_in(survey.first, *segment))
            ratio = length_in(survey.first, *long) / length_in(survey.first, *short)
            aligned, undrawn = survey.direction(*short) == survey.direction(*long), sketch.undrawn(*pair)
            if parallel and not (aligned and survey.line(*short) != survey.line(*long)):
                continue
            simple = Fraction(ratio).limit_denominator(_LARGEST_RATIO)
            if abs(simple - ratio) < CLOSE and 1 < simple.numerator <= _LARGEST_RATIO and (aligned or undrawn < 2):
                left, right = number(simple.denominator), number(simple.numerator)
                interest = 66 + 6 * aligned - 2 * (simple.numerator + simple.denominator) - 4 * undrawn
            elif not undrawn and (root := next((n for n in (2, 3) if abs(ratio**2 - n) < CLOSE), 0)):
                left, right, interest = number(1), Operation(Operator.SQRT, (number(root),)), 35
            else:
                continue
            fact = equal(_times(left, length(*long)), _times(right, length(*short)))
            found.append(Conjecture(Kind.RATIO, (long, short), (fact,), interest))
    for conjecture in sorted(found, key=lambda each: -each.interest):
        if len(set(map(sketch.evident.length, conjecture.members))) > 1:
            yield conjecture


def bisectors(sketch: Sketch) -> Iterator[Conjecture]:
    """Those with a line that is not drawn, which the angles between drawn lines leave out."""
    survey, evident = sketch.survey, sketch.evident
    for vertex in survey.named:
        ends = [point for point in survey.named if point != vertex]
        angles: list[Points] = [(a, vertex, b) for a, b in permutations(ends, 2) if survey.is_triangle(a, vertex, b)]
        for group in survey.classes(angles, lambda view, each: angle_in(view, *each) / 60):
            for one, other in combinations(group, 2):
                (a, _, middle), (b, _, same) = one, other
                if middle != same or survey.line(vertex, a) == survey.line(vertex, b) or evident.has_size(one):
                    continue
                arms, axis = sketch.undrawn((vertex, a), (vertex, b)), sketch.undrawn((vertex, middle))
                mirrored = survey.length(vertex, a) == survey.length(vertex, b)
                if (not arms or not (axis or mirrored)) and evident.angle(one) != evident.angle(other):
                    fact = equal(angle(*one), angle(*other))
                    yield Conjecture(Kind.ANGLES, (one, other), (fact,), 68 - 8 * arms)


def equal_angles(sketch: Sketch) -> Iterator[Conjecture]:
    for group in sketch.angles:
        members = one_each((each for each in group if not sketch.evident.has_size(each)), sketch.evident.angle)
        if len(members) > 1:
            bisected = any(one[1] == other[1] and len({*one, *other}) == 4 for one, other in combinations(members, 2))
            facts = tuple(equal(angle(*one), angle(*other)) for one, other in pairwise(members))
            yield Conjecture(Kind.ANGLES, members, facts, 68 if bisected else 45)
