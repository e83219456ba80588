"""Lines, said through the points on them."""

from __future__ import annotations

import cmath
from collections.abc import Callable
from functools import partial

from porism.read.geogebra.document import NOWHERE
from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Bisector, Carrier, Claim, Mediator, Pair, Steered, Straight, Triple
from porism.read.geogebra.sketch import CLOSE, P, Sketch, cross, turn, unit
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Operator,
    Point,
    Quantity,
    angle,
    equal,
    fold,
    length,
    number,
    relation,
)


def carrier(sketch: Sketch, line: Straight) -> Carrier:
    return line.course if isinstance(line.course, Carrier) else sketch.join(*line.course)


def ruled(sketch: Sketch, base: complex, heading: complex, rule: Steered | Mediator | Bisector) -> Straight:
    known = next((line for line in sketch.carriers if line.rule == rule), None)
    if known is None or (isinstance(rule, Steered) and rule.guide is None):
        points = [rule.through] if isinstance(rule, Steered) else [rule.angle[1]] if isinstance(rule, Bisector) else []
        sketch.carriers.append(known := Carrier(base, unit(heading), points, rule=rule))
    return Straight(known)


def steered(sketch: Sketch, through: Point, guide: Straight, *, square: bool) -> Straight:
    along = carrier(sketch, guide)
    if not square and through in along.points:
        return Straight(guide.course)
    return ruled(sketch, sketch.at[through], along.heading * (1j if square else 1), Steered(through, guide, square))


def mediator(sketch: Sketch, a: Point, b: Point) -> Straight:
    sketch.state(P.DISTINCT, a, b)
    return ruled(sketch, (sketch.at[a] + sketch.at[b]) / 2, (sketch.at[b] - sketch.at[a]) * 1j, Mediator((a, b)))


def bisector(sketch: Sketch, corner: Triple, *, external: bool = False) -> Straight:
    a, vertex, b = (sketch.at[p] for p in corner)
    if sketch.flat(*corner) and sketch.known_line(corner[0], corner[1]) is sketch.known_line(*corner[1:]) is not None:
        raise Unsupported("the bisector of a straight angle")
    sketch.state(P.TRIANGLE, *corner)
    heading = unit(a - vertex) + unit(b - vertex)
    return ruled(sketch, vertex, heading * (1j if external else 1), Bisector(corner, external))


def bisectors(sketch: Sketch, one: Straight, other: Straight, drawn: list[complex]) -> list[Callable[[], Straight]]:
    """Both bisectors of two lines. `drawn` has their headings in the file."""
    vertex = meet(sketch, Straight(one.course), Straight(other.course))
    a, b = (max(pair(sketch, line), key=lambda p: sketch.apart(p, vertex)) for line in (one, other))
    # GeoGebra tells the two apart by the lines' directions, which fix an angle only if both run from the vertex.
    if not all(isinstance(line.course, tuple) and vertex in line.course for line in (one, other)):
        b = spare_point(sketch, carrier(sketch, other), near=vertex)
    inner = unit(unit(sketch.at[a] - sketch.at[vertex]) + unit(sketch.at[b] - sketch.at[vertex]))
    headings = [z for z in (*drawn[:1], *(z * 1j for z in drawn[1:2])) if cmath.isfinite(z)]
    if not headings:
        raise Unsupported("a bisector of two lines that the file gives no position for")
    first_is_external = abs(cross(inner, headings[0])) > 0.7
    return [partial(bisector, sketch, (a, vertex, b), external=first_is_external != second) for second in (False, True)]


def pair(sketch: Sketch, line: Straight) -> Pair:
    """Two different points of the line. If it has too few, it is given more."""
    along = carrier(sketch, line)
    if isinstance(line.course, tuple):
        return line.course
    if along.pair is None and isinstance(along.rule, Bisector) and not along.rule.external:
        meet(sketch, line, Straight(along.rule.angle[::2]))
    if along.pair is None and isinstance(along.rule, Mediator):
        if not along.points:
            along.points.append(sketch.midpoint(*along.rule.ends))
        first = along.points[0]
        second = next((p for p in along.points if sketch.apart(first, p)), None)
        if second is not None:
            sketch.presume()
        sketch.join(first, second or spare_point(sketch, along))
    if along.pair is None:
        spare_point(sketch, along)
    if along.pair is None:
        raise Unsupported("a line that the drawing leaves undefined")
    return along.pair


def spare_point(sketch: Sketch, along: Carrier, near: Point | None = None) -> Point:
    start = along.base if near is None else sketch.at[near]
    place(sketch, point := sketch.point(sketch.spare_place(lambda t: start + along.heading * sketch.size * t)), along)
    return point


def direction(sketch: Sketch, line: Straight, *, original: bool = False) -> tuple[Pair, bool]:
    """Two points, and whether the line is square to theirs or along it. The `original` ones are the earliest."""
    along = carrier(sketch, line)
    if original or (along.pair is None and line.course is along):
        if isinstance(along.rule, Mediator):
            return along.rule.ends, True
        if isinstance(along.rule, Steered) and along.rule.guide is not None:
            ends, square = direction(sketch, along.rule.guide, original=original)
            return ends, square != along.rule.square
    return pair(sketch, line), False


def _dot(a: Point, vertex: Point, b: Point) -> Quantity:
    return Quantity(Measure.DOT, (a, vertex, b))


def aligned(sketch: Sketch, one: Pair, other: Pair, *, square: bool) -> Claim:
    """That the first pair's line is square to the second's, or else parallel to it or the same."""
    (a, b), (c, d) = one, other
    differ = relation(P.DISTINCT, a, b)
    if square:
        return Claim(equal(_dot(d, c, a), _dot(d, c, b)), (relation(P.PERPENDICULAR, a, b, c, d),), (differ,))
    exact = equal(turn(c, d, a), turn(c, d, b))
    along = sketch.known_line(c, d)
    for on, off in (one, one[::-1]):
        if on in (along.points if along else other):
            return Claim.that(relation(P.COLLINEAR, c, d, off))
    if sketch.flat(c, d, a):
        return Claim(exact, (exact,), (differ,))
    return Claim(exact, (relation(P.PARALLEL, a, b, c, d),), (differ, relation(P.TRIANGLE, c, d, a)))


def lies_on(sketch: Sketch, point: Point, line: Straight) -> Claim:
    """That the point is on the whole line."""
    along = carrier(sketch, line)
    if along.pair is None or (line.course is along and isinstance(along.rule, Mediator)):
        match along.rule:
            case Mediator((a, b)):
                return Claim.that(equal(length(point, a), length(point, b)))
            case Bisector((a, vertex, b), external) if sketch.apart(vertex, point):
                one, other = angle(a, vertex, point), angle(point, vertex, b)
                straight = equal(fold(Operator.ADD, one, other), number(180, degrees=True))
                fact = straight if external else equal(one, other)
                return Claim(fact, (fact,), (relation(P.DISTINCT, vertex, point),))
            case Steered(through, Straight() as guide, square) if sketch.apart(through, point):
                ends, across = direction(sketch, guide)
                claim = aligned(sketch, (through, point), ends, square=square != across)
                for ring, contact in along.contacts.items():
                    if ring.centre is not None and contact == through:
                        return Claim(claim.exact, (relation(P.TOUCHES, point, through, ring.centre),), claim.provisos)
                return claim
    return Claim.that(relation(P.COLLINEAR, *pair(sketch, line), point))


def place(sketch: Sketch, point: Point, line: Straight | Carrier) -> None:
    """Gives that the point is on the whole line."""
    line = Straight(line) if isinstance(line, Carrier) else line
    along = carrier(sketch, line)
    if point in along.points:
        return
    is_second = along.pair is None and not isinstance(along.rule, Mediator) and sketch.apart(along.points[0], point)
    if not (is_second and isinstance(along.rule, Steered) and along.rule.guide is None):
        sketch.give(*lies_on(sketch, point, line).plain)
    along.points.append(point)
    if is_second:
        sketch.presume()
        sketch.join(along.points[0], point)


def within(sketch: Sketch, point: Point, line: Straight) -> Claim | None:
    """That the point is on the segment or the ray. None for a whole line."""
    if line.kind == "line" or not isinstance(line.course, tuple):
        return None
    a, b = line.course
    if line.kind == "segment":
        return Claim.that(relation(P.ON_SEGMENT, a, point, b))
    if line.kind == "extension":
        return Claim.that(relation(P.ON_SEGMENT, a, b, point))
    closed = (relation(P.COLLINEAR, a, b, point), Comparison(_dot(b, a, point), Comparator.GE, number(0)))
    exact = AllOf(closed)
    if not sketch.apart(a, point):
        return Claim(exact, closed)
    return Claim(exact, (relation(P.SAME_RAY, a, b, point),), (relation(P.DISTINCT, a, point),))


def confine(sketch: Sketch, point: Point, line: Straight) -> None:
    """GeoGebra defines a point of a segment or a ray only while it is within it."""
    if not isinstance(line.course, tuple) or (claim := within(sketch, point, line)) is None:
        return
    if point == line.course[1] or (point == line.course[0] and line.kind != "extension"):
        return
    if claim.provisos:
        sketch.presume()
    sketch.give(*claim.plain)


def point_on(sketch: Sketch, line: Straight, drawn: complex) -> Point:
    along = carrier(sketch, line)
    if cmath.isfinite(drawn):
        where = along.base + along.heading * ((drawn - along.base) * along.heading.conjugate()).real
    elif isinstance(line.course, tuple):
        a, b = (sketch.at[p] for p in line.course)
        where = sketch.spare_place(lambda t: a + (b - a) * (t % 1))
    else:
        where = sketch.spare_place(lambda t: along.base + along.heading * sketch.size * t)
    place(sketch, point := sketch.point(where), line)
    confine(sketch, point, line)
    return point


def _crossing(sketch: Sketch, one: Straight, other: Straight) -> list[Fact]:
    ((a, b), across), ((c, d), other_across) = (direction(sketch, line, original=True) for line in (one, other))
    if across != other_across:
        if sketch.known_line(a, b) is sketch.known_line(c, d) is not None or {a, b} == {c, d}:
            return []
        ((a, b), across), ((c, d), other_across) = direction(sketch, one), direction(sketch, other)
    if across != other_across:
        return [Comparison(_dot(b, a, c), Comparator.NE, _dot(b, a, d))]
    for ends, (on, off) in (((a, b), (c, d)), ((a, b), (d, c)), ((c, d), (a, b)), ((c, d), (b, a))):
        if on in (known.points if (known := sketch.known_line(*ends)) else ends):
            return [relation(P.TRIANGLE, *ends, off)]
    return [relation(P.CROSSING, a, b, c, d)]


def _inside(one: Carrier, other: Carrier) -> Triple | None:
    """The angle that the first line bisects, if it can meet the other only inside that angle."""
    if not isinstance(one.rule, Bisector) or one.rule.external:
        return None
    corner = one.rule.angle
    is_fellow = isinstance(other.rule, Bisector) and not other.rule.external and set(other.rule.angle) == set(corner)
    return corner if is_fellow or {corner[0], corner[2]} <= set(other.points) else None


def meet(sketch: Sketch, one: Straight, other: Straight) -> Point:
    first, second = carrier(sketch, one), carrier(sketch, other)
    if first is second:
        raise Unsupported("the intersection of a line with itself")
    point = next((p for p in first.points if p in second.points), None)
    is_certain = False
    if point is None:
        sine = cross(first.heading, second.heading)
        far = cross(second.base - first.base, second.heading) / sine if abs(sine) > CLOSE**1.5 else NOWHERE
        point = sketch.point(first.base + first.heading * far)
        for line, along, against in ((one, first, second), (other, second, first)):
            if corner := _inside(along, against):
                sketch.state(P.BISECTS, point, *corner)
                along.points.append(point)
                sketch.join(corner[1], point)
                is_certain = True
                if corner[0] in against.points and corner[2] in against.points:
                    sketch.state(P.BETWEEN, corner[0], point, corner[2])
            else:
                place(sketch, point, line)
    for line in (one, other):
        if not line.outlying:
            confine(sketch, point, line)
    if not is_certain:
        sketch.give(*_crossing(sketch, one, other))
    return point


def foot(sketch: Sketch, point: Point, line: Straight) -> Point:
    if point in carrier(sketch, line).points:
        return point
    return meet(sketch, steered(sketch, point, line, square=True), Straight(line.course))


def axis(sketch: Sketch, *, upright: bool) -> Straight:
    """The axes are any two perpendicular lines: Porism takes no coordinate as given."""
    origin = sketch.once("origin", lambda: sketch.point(0))
    level = next((line for line in sketch.carriers if line.rule == Steered(origin, None)), None)
    across = ruled(sketch, 0, 1, Steered(origin, None)) if level is None else Straight(level)
    return steered(sketch, origin, across, square=True) if upright else across
