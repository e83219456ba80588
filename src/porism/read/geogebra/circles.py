"""Circles, their tangents, and the points where they meet lines and each other."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from functools import partial

from porism.read.geogebra import lines
from porism.read.geogebra.document import NOWHERE, Stored
from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Amount, Carrier, Claim, Ring, Round, Steered, Straight
from porism.read.geogebra.sketch import CLOSE, P, Sketch, cross, ratio, turn, unit
from porism.statement import (
    Comparator,
    Comparison,
    Measure,
    Not,
    Operator,
    Point,
    Quantity,
    equal,
    fold,
    length,
    number,
    quantities,
    relation,
)


def about(sketch: Sketch, middle: Point, through: Point) -> Ring:
    sketch.state(P.DISTINCT, middle, through)
    ring = next((ring for ring in sketch.rings if ring.centre == middle and through in ring.points), None)
    if ring is None:
        sketch.rings.append(ring := Ring(sketch.at[middle], abs(sketch.at[through] - sketch.at[middle]), [through]))
        ring.centre = middle
    return ring


def of_radius(sketch: Sketch, middle: Point, size: Amount) -> Ring:
    if size.degrees:
        raise Unsupported("an angle used as a radius")
    term = size.term
    if isinstance(term, Quantity) and term.measure is Measure.LENGTH:
        if middle in term.points:
            return about(sketch, middle, term.points[term.points[0] == middle])
        sketch.state(P.DISTINCT, *term.points)
    elif any(quantities(term)) or not size.value > 0:
        sketch.give(Comparison(term, Comparator.GT, number(0)))
    sketch.rings.append(ring := Ring(sketch.at[middle], size.value, [], middle, term))
    return ring


def through(sketch: Sketch, a: Point, b: Point, c: Point) -> Ring:
    sketch.state(P.TRIANGLE, a, b, c)
    ring = next((ring for ring in sketch.rings if {a, b, c} <= set(ring.points)), None)
    if ring is None:
        u, v = sketch.at[b] - sketch.at[a], sketch.at[c] - sketch.at[a]
        offset = ratio(abs(u) ** 2 * v - abs(v) ** 2 * u, 2j * cross(u, v))
        sketch.rings.append(ring := Ring(sketch.at[a] + offset, abs(offset), [a, b, c]))
    return ring


def centre(sketch: Sketch, ring: Ring) -> Point:
    if ring.centre is None:
        ring.centre = sketch.point(ring.middle)
        sketch.state(P.CIRCUMCENTRE, ring.centre, *ring.points[:3])
    return ring.centre


def radius(sketch: Sketch, ring: Ring) -> Amount:
    return Amount(ring.radius or length(centre(sketch, ring), ring.points[0]), ring.reach)


def some_points(sketch: Sketch, ring: Ring, count: int) -> list[Point]:
    """So many points of the circle that are apart in the drawing. If it has too few, it is given more."""
    chosen: list[Point] = []
    for point in ring.points:
        if sketch.apart(*chosen, point):
            chosen.append(point)
    return chosen[:count] + [point_on(sketch, Round(ring), NOWHERE) for _ in range(count - len(chosen))]


def concyclic(sketch: Sketch, a: Point, b: Point, c: Point, d: Point) -> Claim:
    """As in GeoGebra, it is also true of points on one line, and where two coincide."""
    products = (fold(Operator.MULTIPLY, Quantity(Measure.DOT, (a, p, b)), turn(a, q, b)) for p, q in ((c, d), (d, c)))
    exact = equal(*products)
    if not sketch.apart(a, b, c, d) or sketch.flat(a, b, c):
        return Claim.that(exact)
    provisos = (relation(P.TRIANGLE, a, b, c), relation(P.DISTINCT, a, b, c, d))
    return Claim(exact, (relation(P.CONCYCLIC, a, b, c, d),), provisos)


def lies_on(sketch: Sketch, point: Point, ring: Ring) -> Claim:
    if ring.centre is None and sketch.apart(*ring.points[:3], point):
        return concyclic(sketch, ring.points[0], ring.points[1], ring.points[2], point)
    if ring.radius is not None:
        return Claim.that(equal(length(centre(sketch, ring), point), ring.radius))
    return Claim.that(relation(P.ON_CIRCLE, point, centre(sketch, ring), ring.points[0]))


def place(sketch: Sketch, point: Point, circle: Round) -> None:
    if point not in circle.ring.points:
        claim = lies_on(sketch, point, circle.ring)
        if claim.provisos:
            sketch.presume()
        sketch.give(*claim.plain)
        circle.ring.points.append(point)
    if circle.ends is not None and point not in (*circle.ends, circle.via):
        sketch.presume()
        if circle.via is None:
            sketch.state(P.TRIANGLE, *circle.ends, point)
            sketch.orient(circle.ends[0], point, circle.ends[1])
        else:
            sketch.state(P.SAME_SIDE, point, circle.via, *circle.ends)


def point_on(sketch: Sketch, circle: Round, drawn: complex) -> Point:
    ring = circle.ring
    if cmath.isfinite(drawn):
        where = ring.middle + ring.reach * unit(drawn - ring.middle)
    else:
        where = sketch.spare_place(lambda t: ring.middle + ring.reach * cmath.exp(5j * t))
    place(sketch, point := sketch.point(where), circle)
    return point


def _chord(sketch: Sketch, ring: Ring, other: Carrier | Ring) -> tuple[complex, complex]:
    """Where they meet in the drawing, in GeoGebra's order."""
    if isinstance(other, Ring):
        gap = abs(other.middle - ring.middle)
        toward = unit(other.middle - ring.middle)
        middle = ring.middle + toward * ratio(gap**2 + ring.reach**2 - other.reach**2, 2 * gap)
        heading = toward * 1j
    else:
        heading = -other.heading
        middle = other.base + heading * ((ring.middle - other.base) * heading.conjugate()).real
    spare = ring.reach**2 - abs(middle - ring.middle) ** 2
    half = 0.0 if abs(spare) < 1e-11 * sketch.size**2 else math.sqrt(spare) if spare > 0 else math.nan
    return middle + heading * half, middle - heading * half


def _contact(sketch: Sketch, ring: Ring, line: Carrier) -> Point | None:
    """Where the line touches the circle, if it was constructed to."""
    if isinstance(line.rule, Steered) and line.rule.square and line.rule.guide and line.rule.through in ring.points:
        guide = lines.carrier(sketch, line.rule.guide)
        if ring.centre in guide.points and line.rule.through in guide.points:
            return line.rule.through
    return line.contacts.get(ring)


def meet(sketch: Sketch, circle: Round, other: Straight | Round, index: int, drawn: complex) -> Point:
    """One of the two common points. Which one is not a given, except that it is a known one or is not."""
    ring = circle.ring
    whole = other.ring if isinstance(other, Round) else lines.carrier(sketch, other)
    if whole is ring:
        raise Unsupported("the intersection of a circle with itself")
    if isinstance(whole, Ring) and ring.centre is not None and whole.centre is not None:
        sketch.state(P.DISTINCT, ring.centre, whole.centre)
    common = [p for p in ring.points if p in whole.points]
    # GeoGebra counts a meeting that is already a point first.
    places = sorted(_chord(sketch, ring, whole), key=lambda z: not any(sketch.near(sketch.at[p], z) for p in common))
    are_two = not sketch.near(*places)
    is_placed = are_two and cmath.isfinite(drawn + places[0])
    where = min(places, key=lambda z: abs(z - drawn)) if is_placed else places[index % 2]
    point = _contact(sketch, ring, whole) if isinstance(whole, Carrier) else None
    if point is None and is_placed:
        point = next((p for p in common if sketch.near(sketch.at[p], where)), None)
    elif point is None:
        point = sketch.made.get((circle, other, index))
    rivals = []
    if point is None:
        point = sketch.point(where)
        fellow = sketch.made.get((circle, other, 1 - index))
        rivals = common if is_placed else [fellow] if fellow is not None and are_two else []
    sketch.made[circle, other, index] = point
    for arc in (path for path in (circle, other) if isinstance(path, Round)):
        place(sketch, point, Round(arc.ring) if arc.outlying else arc)
    if isinstance(other, Straight):
        lines.place(sketch, point, other)
        if not other.outlying:
            lines.confine(sketch, point, other)
    sketch.give(*(relation(P.DISTINCT, rival, point) for rival in rivals))
    if isinstance(whole, Ring) and None in (ring.centre, whole.centre):
        _differ(sketch, ring, whole)
    return point


def _differ(sketch: Sketch, one: Ring, other: Ring) -> None:
    """Circles that coincide have no intersection points."""
    known, rest = (one, other) if one.centre is not None else (other, one)
    for point in rest.points[:3]:
        if not abs(abs(sketch.at[point] - known.middle) - known.reach) < CLOSE * sketch.size:
            sketch.give(Not(lies_on(sketch, point, known).plain[0]))
            return


def _in_drawn_order(contacts: list[complex], drawn: list[Stored]) -> list[complex]:
    def miss(order: list[complex]) -> float:
        gaps = (
            abs(ratio(a * z.real + b * z.imag + c, math.hypot(a, b)))
            for z, (a, b, c) in zip(order, (line.coordinates for line in drawn), strict=False)
        )
        return sum(gap for gap in gaps if math.isfinite(gap))

    return min(contacts, contacts[::-1], key=miss)


def tangent_at(sketch: Sketch, point: Point, ring: Ring) -> Straight:
    line = lines.steered(sketch, point, Straight((centre(sketch, ring), point)), square=True)
    lines.carrier(sketch, line).contacts[ring] = point
    return line


def tangents(sketch: Sketch, source: Point | Straight, ring: Ring, drawn: list[Stored]) -> list[Callable[[], Straight]]:
    """Those through a point, or parallel to a line."""
    if isinstance(source, Straight):
        spokes = [lines.carrier(sketch, source).heading * sign for sign in (1j, -1j)]
    elif source in ring.points:
        return [partial(tangent_at, sketch, source, ring)]
    else:
        offset = sketch.at[source] - ring.middle
        if abs(abs(offset) - ring.reach) < CLOSE * sketch.size:
            return [partial(_tangent_from_rim, sketch, source, ring)]
        opening = math.acos(ring.reach / abs(offset)) if 0 < ring.reach < abs(offset) else math.nan
        spokes = [unit(offset) * cmath.rect(1, sign * opening) for sign in (1, -1)]
    places = _in_drawn_order([ring.middle + ring.reach * spoke for spoke in spokes], drawn)
    contacts: list[Point] = []

    def tangent(where: complex) -> Straight:
        middle = centre(sketch, ring)
        place(sketch, contact := sketch.point(where), Round(ring))
        sketch.give(*(relation(P.DISTINCT, other, contact) for other in contacts))
        contacts.append(contact)
        if isinstance(source, Straight):
            lines.place(sketch, contact, lines.steered(sketch, middle, source, square=True))
            return tangent_at(sketch, contact, ring)
        sketch.state(P.TOUCHES, source, contact, middle)
        (line := sketch.join(source, contact)).contacts[ring] = contact
        return Straight(line)

    return [partial(tangent, where) for where in places]


def _tangent_from_rim(sketch: Sketch, source: Point, ring: Ring) -> Straight:
    """The point looks to be on the circle, but was not constructed there, so it is not given to be the contact."""
    line = lines.ruled(sketch, sketch.at[source], (sketch.at[source] - ring.middle) * 1j, Steered(source, None))
    sketch.state(P.TANGENT, *lines.pair(sketch, line), centre(sketch, ring), *some_points(sketch, ring, 1))
    return line
