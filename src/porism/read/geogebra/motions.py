"""Reflections, rotations, translations, dilations and inversions, and regular polygons."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from fractions import Fraction

from porism.read.geogebra import amounts, circles, lines
from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Amount, Mediator, Polygon, Ring, Round, Straight, Value, Vector
from porism.read.geogebra.sketch import P, Sketch, cross, ratio, turn, turn_alike
from porism.statement import Measure, Operator, Point, angle, equal, fold, length, number, quantities

MAX_SIDES = 24


def half_turn(sketch: Sketch, point: Point, centre: Point) -> Point:
    def make() -> Point:
        image = sketch.point(2 * sketch.at[centre] - sketch.at[point])
        sketch.halve(centre, (point, image))
        return image

    return point if point == centre else sketch.once(("half turn", point, centre), make)


def reflect(sketch: Sketch, point: Point, mirror: Straight) -> Point:
    along = lines.carrier(sketch, mirror)
    if point in along.points:
        return point
    if isinstance(along.rule, Mediator) and point in along.rule.ends:
        return along.rule.ends[along.rule.ends[0] == point]

    def make() -> Point:
        a, b = lines.pair(sketch, mirror)
        image = sketch.point(along.base + along.heading**2 * (sketch.at[point] - along.base).conjugate())
        sketch.give(*(equal(length(end, point), length(end, image)) for end in (a, b)))
        if sketch.flat(a, b, point):
            sketch.give(equal(turn(a, b, point), turn(b, a, image)))
        else:
            sketch.presume()
            sketch.state(P.OPPOSITE_SIDES, point, image, a, b)
        return image

    return sketch.once(("reflect", point, along), make)


def invert(sketch: Sketch, point: Point, ring: Ring) -> Point:
    def make() -> Point:
        centre, radius = circles.centre(sketch, ring), circles.radius(sketch, ring).term
        image = sketch.point(ring.middle + ratio(ring.reach**2, (sketch.at[point] - ring.middle).conjugate()))
        sketch.state(P.SAME_RAY, centre, point, image)
        sketch.join(centre, point).points.append(image)
        product = fold(Operator.MULTIPLY, length(centre, point), length(centre, image))
        sketch.give(equal(product, fold(Operator.POWER, radius, number(2))))
        return image

    return point if point in ring.points else sketch.once(("invert", point, ring), make)


def translate(sketch: Sketch, point: Point, by: Vector) -> Point:
    def make() -> Point:
        if sketch.flat(by.tail, by.head, point):
            return half_turn(sketch, by.tail, sketch.midpoint(point, by.head))
        sketch.presume()
        image = sketch.point(sketch.at[point] + sketch.at[by.head] - sketch.at[by.tail])
        sketch.state(P.PARALLELOGRAM, by.tail, by.head, image, point)
        return image

    return by.head if point == by.tail else sketch.once(("translate", point, by), make)


def _fixed_turn(by: Amount) -> Fraction:
    """In degrees, above -180 and up to 180."""
    measured = by.value if by.degrees == 1 else math.degrees(by.value)
    if by.degrees not in (0, 1) or not math.isfinite(measured):
        raise Unsupported("a rotation by something that is not an angle")
    exact = amounts.rational(by) if by.degrees else Fraction(measured).limit_denominator(1000)
    if exact is None or abs(exact - measured) > 1e-11:
        raise Unsupported("a rotation by an angle that is no rational number of degrees")
    return 180 - (180 - exact) % 360


def rotate(sketch: Sketch, point: Point, by: Amount, centre: Point) -> Point:
    fixed = _fixed_turn(by) if amounts.is_constant(by) else None
    if fixed is None and not by.opening and not _is_ordinary(by):
        raise Unsupported("a rotation by an angle that is computed from lengths or several angles, or is reflex")
    if point == centre or fixed == 0:
        return point
    if fixed == 180:
        return half_turn(sketch, point, centre)

    def make() -> Point:
        spin = cmath.rect(1, math.radians(by.value if fixed is None else fixed))
        image = sketch.point(sketch.at[centre] + (sketch.at[point] - sketch.at[centre]) * spin)
        sketch.presume()
        sketch.state(P.DISTINCT, centre, point)
        if fixed in (60, -60):
            sketch.state(P.EQUILATERAL, centre, point, image)
        else:
            sketch.give(equal(length(centre, point), length(centre, image)))
        if by.opening is not None:
            a, vertex, b = by.opening
            sketch.give(equal(angle(point, centre, image), angle(a, vertex, b)))
            sketch.give(turn_alike((vertex, a, b), (centre, point, image)))
        elif fixed is not None:
            if abs(fixed) != 60:
                sketch.give(equal(angle(point, centre, image), number(abs(fixed), degrees=True)))
            sketch.orient(centre, *((point, image) if fixed > 0 else (image, point)))
        else:
            sketch.give(equal(angle(point, centre, image), (by if by.value > 0 else amounts.negated(by)).term))
            turned = (centre, point, image) if by.value > 0 else (centre, image, point)
            for a, vertex, b in by.sweeps:
                is_reflex = cross(sketch.at[a] - sketch.at[vertex], sketch.at[b] - sketch.at[vertex]) < 0
                sketch.give(turn_alike((vertex, b, a) if is_reflex else (vertex, a, b), turned))
            if not by.sweeps:
                sketch.orient(*turned)
        return image

    return sketch.once(("rotate", point, centre, by.opening, by.term), make)


def _is_ordinary(by: Amount) -> bool:
    """Whether it is less than a half turn, and is computed from one angle."""
    measures = [quantity.measure for quantity in quantities(by.term)]
    return by.degrees == 1 and measures == [Measure.ANGLE] and 0 < abs(by.value) < 180


def dilate(sketch: Sketch, point: Point, by: Amount, centre: Point) -> Point:
    factor = amounts.rational(by)
    if by.degrees or not (amounts.is_constant(by) or amounts.is_unsigned(by.term)):
        raise Unsupported("a dilation by a factor whose sign may change")
    if point == centre or factor in (0, 1):
        return centre if factor == 0 else point
    if factor == -1:
        return half_turn(sketch, point, centre)
    if factor == 2:
        return half_turn(sketch, centre, point)
    if factor == Fraction(1, 2):
        return sketch.midpoint(centre, point)

    def make() -> Point:
        image = sketch.point(sketch.at[centre] + (sketch.at[point] - sketch.at[centre]) * by.value)
        sketch.presume()
        if by.value < 0:
            sketch.state(P.BETWEEN, point, centre, image)
        elif amounts.is_constant(by):
            sketch.state(P.BETWEEN, centre, *((image, point) if by.value < 1 else (point, image)))
        else:
            sketch.state(P.SAME_RAY, centre, point, image)
        sketch.join(centre, point).points.append(image)
        scale = amounts.negated(by) if by.value < 0 else by
        sketch.give(equal(length(centre, image), fold(Operator.MULTIPLY, scale.term, length(centre, point))))
        return image

    return sketch.once(("dilate", point, centre, by.term), make)


def moved(sketch: Sketch, thing: Value, move: Callable[[Point], Point]) -> Value:
    """The image of an object under a similarity."""
    match thing:
        case str():
            return move(thing)
        case Straight():
            a, b = (
                lines.pair(sketch, thing)
                if thing.kind == "line" or not isinstance(thing.course, tuple)
                else thing.course
            )
            return Straight((move(a), move(b)), thing.kind)
        case Round(ring, None):
            if ring.centre is None:
                return Round(circles.through(sketch, *map(move, ring.points[:3])))
            return Round(circles.about(sketch, move(ring.centre), move(*circles.some_points(sketch, ring, 1))))
        case Polygon(vertices):
            return Polygon(tuple(map(move, vertices)))
        case Vector(tail, head):
            return Vector(move(tail), move(head))
    raise Unsupported("the image of an object that is not a point, line, circle or polygon")


def inverted(sketch: Sketch, thing: Value, ring: Ring) -> Value:
    centre = circles.centre(sketch, ring)
    match thing:
        case str():
            return invert(sketch, thing, ring)
        case Straight(kind="line"):
            if centre in lines.carrier(sketch, thing).points:
                return thing
            return Round(circles.through(sketch, centre, *(invert(sketch, p, ring) for p in lines.pair(sketch, thing))))
        case Round(other, None):
            points = [p for p in circles.some_points(sketch, other, 3) if p != centre]
            images = [invert(sketch, p, ring) for p in points]
            if centre in other.points:
                return Straight((images[0], images[1]))
            return Round(circles.through(sketch, *images))
    raise Unsupported("the inverse of an object that is not a point, line or circle")


def regular_polygon(sketch: Sketch, a: Point, b: Point, sides: Amount) -> Polygon:
    count = amounts.rational(sides)
    if count is None or count.denominator != 1 or not 3 <= count <= MAX_SIDES:
        raise Unsupported(f"a regular polygon whose number of sides is not from 3 to {MAX_SIDES}")
    vertices, spin = [a, b], cmath.rect(1, math.tau / count)
    while len(vertices) < count:
        last, before = sketch.at[vertices[-1]], sketch.at[vertices[-2]]
        vertices.append(sketch.point(last + (last - before) * spin))
    sketch.state({3: P.EQUILATERAL, 4: P.SQUARE}.get(len(vertices), P.REGULAR), *vertices)
    sketch.orient(a, b, vertices[2])
    # Later polygons are often built on these sides, and are then told apart by the side of a line.
    sketch.anticlockwise += [(vertices[i - 2], vertices[i - 1], vertices[i]) for i in range(len(vertices))]
    return Polygon(tuple(vertices))
