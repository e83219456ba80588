"""What each of GeoGebra's commands and operators makes of its arguments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import pairwise
from typing import TypeAlias

from porism.read.geogebra import amounts, circles, claims, lines, motions
from porism.read.geogebra.document import Stored
from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Amount, Polygon, Round, Straight, Triple, Value, Vector
from porism.read.geogebra.sketch import P, Sketch, unit
from porism.statement import Number, Point

Outputs: TypeAlias = Sequence[Value | Callable[[], Value]]
"""An output that adds points or givens is made only if it is needed."""

# The names in the files are older than those on the screen.
_SYNONYMS = {
    "PerpendicularLine": "OrthogonalLine",
    "PerpendicularBisector": "LineBisector",
    "AngleBisector": "AngularBisector",
    "Reflect": "Mirror",
    "Centre": "Center",
    "CircularArc": "CircleArc",
    "CircumcircularArc": "CircumcircleArc",
}
# These make the same of a vector as of the point that has its coordinates.
_EITHER_WAY = ("+", "-", "*", "Vector", "Length", "Point", "Translate")
_KINDS = {str: "point", Round: "circle", Polygon: "polygon", Vector: "vector", Amount: "number"}


def outputs(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    """`drawn` is what the file stores of each output, and is never empty."""
    head = _SYNONYMS.get(head, head)
    if head not in _EITHER_WAY and any(isinstance(a, Vector) and a.is_point for a in arguments):
        raise Unsupported(f"a difference of points in {head[:40]}(…), where GeoGebra takes it for a point")
    for family in (_points, _lines, _circles, _polygons, _images, _measures, _arithmetic):
        if found := family(sketch, head, arguments, drawn):
            return found
    if claim := claims.claim(sketch, head, arguments):
        return [claim]
    kinds = ", ".join(a.kind if isinstance(a, Straight) else _KINDS.get(type(a), "truth value") for a in arguments[:6])
    if head == ",":
        raise Unsupported("coordinates")
    raise Unsupported(f"the {'command' if head[0].isalpha() else 'operator'} {head[:40]}({kinds})")


def _all_points(arguments: Sequence[Value]) -> tuple[Point, ...]:
    points = tuple(a for a in arguments if isinstance(a, str))
    return points if len(points) == len(arguments) else ()


def _points(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    match head, *arguments:
        case "Point", Straight() as line:
            return [lines.point_on(sketch, line, drawn[0].place)]
        case "Point", Round() as circle:
            return [circles.point_on(sketch, circle, drawn[0].place)]
        case "Point", str(a), Vector() as by:
            return [motions.translate(sketch, a, by)]
        case "Point", Straight((a, b), "segment"), Amount(Number(share)) as part if 0 <= share <= 1:
            return [motions.dilate(sketch, b, part, a)]
        case "PointIn", Polygon((a, b, c)):
            sketch.presume()
            sketch.state(P.INSIDE, point := sketch.point(drawn[0].place), a, b, c)
            return [point]
        case ("Midpoint", str(a), str(b)) | ("Midpoint", Straight((a, b), "segment")):
            return [sketch.midpoint(a, b)]
        case "Midpoint" | "Center", Round(ring):
            return [circles.centre(sketch, ring)]
        case "ClosestPoint", Straight(kind="line") as line, str(a):
            return [lines.foot(sketch, a, line)]
        case "Centroid", Polygon((a, b, c)):
            return [_triangle_centre(sketch, (a, b, c), 2)]
        case "TriangleCenter", str(a), str(b), str(c), Amount() as index if amounts.rational(index) in range(1, 6):
            return [_triangle_centre(sketch, (a, b, c), round(index.value))]
        case "Vertex", Polygon(vertices):
            return vertices
        case "Vertex", Polygon(vertices), Amount() as index if amounts.rational(index) in range(1, len(vertices) + 1):
            return [vertices[round(index.value) - 1]]
        case "Intersect", Straight() as one, Straight() as other, *rest if rest in ([], [amounts.constant(1)]):
            return [lines.meet(sketch, one, other)]
        case ("Intersect", Round() as circle, Straight() | Round() as path, *rest) | (
            "Intersect",
            Straight() as path,
            Round() as circle,
            *rest,
        ):
            meet = partial(circles.meet, sketch, circle, path)
            match rest:
                case []:
                    return [partial(meet, index, stored.place) for index, stored in enumerate(drawn[:2])]
                case [Amount() as index] if amounts.rational(index) in (1, 2):
                    return [meet(round(index.value) - 1, drawn[0].place)]
    return []


def _triangle_centre(sketch: Sketch, triangle: Triple, index: int) -> Point:
    """By Kimberling's numbers: the incentre, centroid, circumcentre, orthocentre and nine-point centre."""
    a, b, c = triangle
    if index == 3:
        return circles.centre(sketch, circles.through(sketch, a, b, c))
    if index == 5:
        return sketch.midpoint(_triangle_centre(sketch, triangle, 3), _triangle_centre(sketch, triangle, 4))
    if index == 4:
        return lines.meet(
            sketch, *(lines.steered(sketch, p, Straight((q, c)), square=True) for p, q in ((a, b), (b, a)))
        )

    def make() -> Point:
        weights = [abs(sketch.at[p] - sketch.at[q]) if index == 1 else 1 for p, q in ((b, c), (c, a), (a, b))]
        point = sketch.point(
            sum(w * sketch.at[p] for w, p in zip(weights, triangle, strict=True)) / (sum(weights) or 1)
        )
        sketch.state(P.INCENTRE if index == 1 else P.CENTROID, point, a, b, c)
        return point

    return sketch.once((index, frozenset(triangle)), make)


def _lines(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    match head, *arguments:
        case "Segment", str(a), str(b):
            return [Straight((a, b), "segment")]
        case "Segment", str(a), Amount() as size:
            end = circles.point_on(sketch, Round(circles.of_radius(sketch, a, size)), drawn[-1].place)
            return [Straight((a, end), "segment"), end]
        case "Line" | "Ray", str(a), str(b):
            sketch.join(a, b)
            return [Straight((a, b), "ray" if head == "Ray" else "line")]
        case "Ray", str(a), Vector(tail, tip) if a == tip:
            sketch.join(tail, tip)
            return [Straight((tail, tip), "extension")]
        case "Ray", str(a), Vector() as by:
            return _lines(sketch, head, (a, motions.translate(sketch, a, by)), drawn)
        case "Vector", str(a), str(b):
            return [Vector(a, b)]
        case "Vector", Vector(tail, tip):
            return [Vector(tail, tip)]
        case "Line" | "OrthogonalLine", str(a), Straight() | Vector() as guide:
            along = guide if isinstance(guide, Straight) else Straight((guide.tail, guide.head))
            return [lines.steered(sketch, a, along, square=head != "Line")]
        case ("LineBisector", str(a), str(b)) | ("LineBisector", Straight((a, b), "segment")):
            return [lines.mediator(sketch, a, b)]
        case "AngularBisector", str(a), str(b), str(c):
            return [lines.bisector(sketch, (a, b, c))]
        case "AngularBisector", Straight() as one, Straight() as other:
            headings = [unit(complex(line.coordinates[1], -line.coordinates[0])) for line in drawn]
            return lines.bisectors(sketch, one, other, headings)
        case ("Tangent", str() | Straight() as source, Round(ring, None)) | ("Tangent", Round(ring, None), str(source)):
            return circles.tangents(sketch, source, ring, list(drawn))
        case "Polar", str(a), Round(ring, None):
            spoke = Straight((circles.centre(sketch, ring), a))
            return [lines.steered(sketch, motions.invert(sketch, a, ring), spoke, square=True)]
    return []


def _circles(sketch: Sketch, head: str, arguments: Sequence[Value], _drawn: Sequence[Stored]) -> Outputs:
    match head, *arguments:
        case "Circle", str(a), str(b):
            return [Round(circles.about(sketch, a, b))]
        case "Circle", str(a), Amount() | Straight(kind="segment") as size:
            return [Round(circles.of_radius(sketch, a, amounts.measured(sketch, size)))]
        case "Circle", str(a), str(b), str(c):
            return [Round(circles.through(sketch, a, b, c))]
        case "Incircle", str(a), str(b), str(c):
            centre, side = _triangle_centre(sketch, (a, b, c), 1), Straight((b, c))
            ring = circles.about(sketch, centre, contact := lines.foot(sketch, centre, side))
            lines.carrier(sketch, side).contacts[ring] = contact
            return [Round(ring)]
        case "Semicircle", str(a), str(b):
            ring = circles.about(sketch, sketch.midpoint(a, b), a)
            ring.points.append(b)
            return [Round(ring, (b, a))]
        case "CircumcircleArc", str(a), str(b), str(c):
            return [Round(circles.through(sketch, a, b, c), (a, c), b)]
        case "CircleArc", str(centre), str(a), str(b):
            ring = circles.about(sketch, centre, a)
            if b not in ring.points:
                where = ring.middle + ring.reach * unit(sketch.at[b] - ring.middle)
                end = circles.point_on(sketch, Round(ring), where)
                sketch.state(P.SAME_RAY, centre, b, end)
                b = end
            return [Round(ring, (a, b))]
    return []


def _polygons(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    match head, *arguments:
        case "Polygon", str(a), str(b), Amount() as count:
            polygon = motions.regular_polygon(sketch, a, b, count)
            # It keeps a label for each side and vertex that it ever had, as when a slider sets their number.
            most = (len(drawn) + 1) // 2
            sides = _sides(polygon)[:most]
            return [polygon, *sides, *[_gone] * (most - len(sides)), *polygon.vertices[2:]]
        case "Polygon", str(), str(), str(), *_ if vertices := _all_points(arguments):
            return [Polygon(vertices), *_sides(Polygon(vertices))]
    return []


def _sides(polygon: Polygon) -> list[Straight]:
    return [Straight(ends, "segment") for ends in pairwise((*polygon.vertices, polygon.vertices[0]))]


def _gone() -> Value:
    raise Unsupported("a side that the polygon no longer has")


def _images(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    move: Callable[[Point], Point]
    match head, *arguments:
        case "Mirror", thing, Round(ring, None):
            return [motions.inverted(sketch, thing, ring)]
        case "Mirror", thing, str(centre):
            move = partial(motions.half_turn, sketch, centre=centre)
        case "Mirror", thing, Straight() as mirror:
            move = partial(motions.reflect, sketch, mirror=mirror)
        case "Rotate", thing, Amount() as amount, str(centre):
            move = partial(motions.rotate, sketch, by=amount, centre=centre)
        case "Dilate", thing, Amount() as amount, str(centre):
            move = partial(motions.dilate, sketch, by=amount, centre=centre)
        case "Translate", Vector(is_point=False) as by, str(a):
            return [Vector(a, motions.translate(sketch, a, by))]
        case "Translate", thing, Vector() as by:
            move = partial(motions.translate, sketch, by=by)
        case _:
            return []
    if isinstance(thing, Vector) and thing.is_point:
        return []
    if isinstance(thing, Straight) and drawn[0].kind == "line":  # a segment or ray may be set not to keep its type
        thing = Straight(thing.course)
    return [motions.moved(sketch, thing, move)]


def _measures(sketch: Sketch, head: str, arguments: Sequence[Value], drawn: Sequence[Stored]) -> Outputs:
    times = partial(amounts.combined, sketch, "*")
    match head, *arguments:
        case ("Distance", str(a), str(b)) | ("Length", Straight((a, b), "segment") | Vector(a, b)):
            return [amounts.distance(sketch, a, b)]
        case "Distance", str(a), Straight(kind="line") as line:
            return [amounts.distance(sketch, a, lines.foot(sketch, a, line))]
        case "Radius", Round(ring):
            return [circles.radius(sketch, ring)]
        case "Area", Polygon(vertices):
            return [amounts.area(sketch, vertices)]
        case "Area", str(), str(), str(), *_ if vertices := _all_points(arguments):
            return [amounts.area(sketch, vertices)]
        case "Area", Round(ring, None):
            return [times(amounts.PI, amounts.combined(sketch, "^", circles.radius(sketch, ring), amounts.constant(2)))]
        case "Circumference" | "Perimeter", Round(ring, None):
            return [times(times(amounts.constant(2), amounts.PI), circles.radius(sketch, ring))]
        case "Circumference" | "Perimeter", Polygon(vertices):
            sides = (amounts.measured(sketch, side) for side in _sides(Polygon(vertices)))
            return [reduce(partial(amounts.combined, sketch, "+"), sides)]
        case "Angle", str(a), str(b), str(c):
            return [amounts.opening(sketch, (a, b, c), drawn[0].angle_range)]
        case "Angle", str(a), str(b), Amount() as size:
            return [size, motions.rotate(sketch, a, size, b)]
        case "Angle", Straight((a, b)) | Vector(a, b), Straight((c, d)) | Vector(c, d):
            corner = (a, b, c) if b == d else (b, a, motions.translate(sketch, a, Vector(c, d)))
            return [amounts.opening(sketch, corner, drawn[0].angle_range)]
        case "Angle" | "InteriorAngles", Polygon(vertices):
            corners = zip(vertices[1:] + vertices[:1], vertices, vertices[-1:] + vertices[:-1], strict=True)
            backwards = head == "InteriorAngles" and amounts.signed_area(sketch, vertices) < 0
            return [
                partial(amounts.opening, sketch, (b, vertex, a) if backwards else (a, vertex, b), stored.angle_range)
                for (a, vertex, b), stored in zip(corners, drawn, strict=False)
            ]
    return []


def _arithmetic(sketch: Sketch, head: str, arguments: Sequence[Value], _drawn: Sequence[Stored]) -> Outputs:
    match head, *arguments:
        case ("+", str(a), Vector() as by) | ("+", Vector() as by, str(a)):
            return [motions.translate(sketch, a, by)]
        case "-", str(a), Vector(tail, tip):
            return [motions.translate(sketch, a, Vector(tip, tail))]
        case "-", str(a), str(b):
            return [Vector(b, a, is_point=True)]
        case "-", Vector(tail, tip, is_point):
            return [Vector(tip, tail, is_point)]
        case ("*", Amount() as factor, Vector() as by) | ("*", Vector() as by, Amount() as factor):
            return [Vector(by.tail, motions.dilate(sketch, by.head, factor, by.tail), by.is_point)]
        case "+" | "-" | "*" | "/" | "^", left, right:
            return [amounts.combined(sketch, head, amounts.measured(sketch, left), amounts.measured(sketch, right))]
        case "-", operand:
            return [amounts.negated(amounts.measured(sketch, operand))]
        case "sqrt", operand:
            return [amounts.root(amounts.measured(sketch, operand))]
        case "sin" | "cos" | "tan", Amount() as operand:
            return [amounts.trigonometric(head, operand)]
    return []
