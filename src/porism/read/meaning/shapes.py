"""Nouns that denote angles, polygons, circles and arcs, and what can be said of them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from porism.read.meaning.chords import diameter
from porism.read.meaning.known import key
from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON, VERBS, noun, verb
from porism.read.meaning.lines import right_angle
from porism.read.meaning.meetings import touch
from porism.read.meaning.scene import IN_LINE, P, Scene, is_invented
from porism.read.meaning.sides import base, is_isosceles
from porism.read.meaning.things import Arc, Corner, Misfit, Polygon, Round, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name, is_label
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Operator,
    Point,
    Predicate,
    Relation,
    angle,
    equal,
    fold,
    length,
    number,
    points_of,
    rename,
)

CALLED = "⊙"  # makes a label of a capital letter


def _drawn_corner(scene: Scene, vertex: Point) -> Corner:
    """The angle at a point where just two of the lines drawn so far end."""
    arms: dict[frozenset[Point], list[Point]] = {}
    for segment in scene.drawn:
        row = [p for p in scene.points_on(Straight(*segment)) if not is_invented(p)]
        if vertex in row:
            arms[frozenset(row)] = [p for p in row if p != vertex]
    rows = [f for f in scene.givens if isinstance(f, Relation) and f.predicate in IN_LINE and vertex in f.points]
    ends = {P.BETWEEN: (0, 2), P.MIDPOINT: (1, 2), P.SAME_RAY: (0,)}
    is_end = all(f.points.index(vertex) in ends.get(f.predicate, ()) or any(map(is_invented, f.points)) for f in rows)
    require(
        len(arms) == 2 and all(arms.values()) and is_end,
        f'Several angles could be ∠{vertex}. Name it by three points, for example "∠ABC".',
        f"无法确定∠{vertex}是哪个角．请用三个字母表示，例如“∠ABC”．",
    )
    one, other = arms.values()
    return Corner(one[0], vertex, other[0])


@noun("angle", ANGLE, [1, 3], of=POLYGON, at=POINT)
def corner(scene: Scene, name: Name | None, of: Polygon | None = None, at: Point | None = None) -> Corner:
    require(bool(name) != bool(at))
    name = name or (at or "",)
    for word, things in scene.mentioned if len(name) == 1 else ():
        if word == "new angle" and isinstance(things[0], Corner) and things[0].vertex == name[0]:
            return things[0]
    if len(name) == 1:
        polygons = [of] if of else scene.polygons_with(name[0])
        name = polygons[0].corner(name[0]) if polygons else _drawn_corner(scene, name[0])
        if not polygons or any(set(other.corner(name[1])) != set(name) for other in polygons[1:]):
            scene.note(f"∠{name[1]} is read as ∠{''.join(name)}.", f"∠{name[1]}按∠{''.join(name)}理解．")
    scene.draw(name[1], name[0])
    scene.draw(name[1], name[2])
    return Corner(*name)


@noun("apex angle", ANGLE, [1, 3], of=POLYGON, at=POINT)
def apex_angle(scene: Scene, name: Name | None, of: Polygon | None = None, at: Point | None = None) -> Corner:
    found = corner(scene, name, of, at)
    triangle = only(scene.polygons_with(*found, size=3)[:1])
    if is_isosceles(scene, triangle):  # older books speak of the vertical angle of any triangle
        scene.state(equal(length(found.vertex, found.a), length(found.vertex, found.b)))
    return found


@noun("base angle", ANGLE, [1, 3], together=True, of=POLYGON)
def base_angles(scene: Scene, names: list[Name], of: Sequence[Polygon] = ()) -> list[Corner]:
    names = names or [(end,) for end in base(scene, None, only(of) if of else None).ends]
    found = [corner(scene, name, only(of) if of else None) for name in names]
    shape = only(scene.polygons_with(*(c.vertex for c in found))[:1])
    if len(found) == 2:
        base(scene, tuple(c.vertex for c in found), shape)
    elif is_isosceles(scene, shape):
        a, vertex, b = shape.corner(only(found).vertex)
        scene.state(AnyOf(tuple(equal(length(end, vertex), length(a, b)) for end in (a, b))))
    return found


@noun("exterior angle", ANGLE, [3], of=POLYGON)
def exterior_angle(scene: Scene, name: Name | None, of: Polygon | None = None) -> Corner:
    require(name)
    assert name
    inner = (of or only(scene.polygons_with(name[1])[:1])).corner(name[1])
    scene.relate(
        P.BETWEEN, only([p for p in inner if p not in name]), name[1], only([p for p in name if p not in inner])
    )
    return corner(scene, name)


def enter(scene: Scene, name: Name) -> Polygon:
    polygon = Polygon(name)
    if not any(set(other.points) == set(name) for other in scene.polygons):
        scene.polygons.append(polygon)
    scene.drawn += polygon.sides
    return polygon


def presumed_name(parts: Sequence[Name], across: bool) -> Name:
    """The polygon that has these sides, vertices or diagonals, if they name all of it."""
    if across:
        return tuple(end for ends in zip(*parts, strict=True) for end in ends) if len(parts) == 2 else ()
    points = tuple(sorted({p for part in parts for p in part}))
    sides = Polygon(points)
    return points if len(points) > 2 and all(len(part) != 2 or sides.has_side(*part) for part in parts) else ()


def _polygon(predicate: Predicate, size: int, scene: Scene, name: Name | None) -> Polygon:
    lettered = tuple("ABCDEF"[:size])
    if name is None and 2 < size < 7 and not (scene.polygons or scene.known & set(lettered)):
        # The text must go on to use each of these letters, or it is refused.
        name = (
            None if any(len(g.points) == size and set(g.points) <= set(lettered) for g in scene.foreseen) else lettered
        )
        if name:
            scene.note(f"The figure is taken to be {''.join(name)}.", f"按图形是{''.join(name)}理解．")
    if name is None:
        plain = predicate in (P.TRIANGLE, P.CONVEX)
        shapes = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate is predicate]
        found = scene.polygons_with(size=size)
        return only(
            found if plain or predicate is P.TRAPEZOID else [g for g in found if g.points in shapes],
            'Name the figure by its vertices, for example "triangle ABC".',
            "请用顶点字母表示图形，例如“△ABC”．",
        )
    if predicate is P.TRAPEZOID:
        scene.state(AnyOf((Relation(predicate, name), Relation(predicate, name[1:] + name[:1]))))
    elif predicate not in (P.TRIANGLE, P.CONVEX):
        scene.relate(predicate, *name)
    elif scene.claims is not None and Polygon(name) in scene.polygons:
        pass  # in "△DEF is an isosceles triangle", only "isosceles" is claimed
    elif scene.mode not in ("goal", "asked") or scene.claims is not None or not set(name) <= scene.known:
        # A goal that speaks of "triangle DEF" does not thereby grant that it is one.
        scene.relate(P.TRIANGLE if len(name) == 3 else P.CONVEX, *name)
    return enter(scene, name)


noun("triangle", POLYGON, [3])(partial(_polygon, P.TRIANGLE, 3))
noun("polygon", POLYGON, range(3, 13))(partial(_polygon, P.CONVEX, 0))
_POLYGONS = ("quadrilateral", "pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon")
for _size, _word in (*enumerate(_POLYGONS, 4), (12, "dodecagon")):
    noun(_word, POLYGON, [_size])(partial(_polygon, P.CONVEX, _size))
for _shape in (P.TRAPEZOID, P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE):
    noun(_shape.value, POLYGON, [4])(partial(_polygon, _shape, 4))


@noun("kite", POLYGON, [4])
def kite(scene: Scene, name: Name | None) -> Polygon:
    shape = _polygon(P.CONVEX, 4, scene, name)
    sides = [length(*side) for side in shape.sides]
    scene.state(AnyOf(tuple(AllOf((equal(sides[i - 1], sides[i]), equal(sides[i + 1], sides[i + 2]))) for i in (0, 1))))
    return shape


def _corners(shape: Polygon) -> list[Corner]:
    return [shape.corner(p) for p in shape.points]


def _quality(word: str, shape: Polygon | Corner) -> Fact:
    right = number(90, degrees=True)
    if isinstance(shape, Corner):
        comparators = {"right": Comparator.EQ, "acute": Comparator.LT, "obtuse": Comparator.GT}
        require(word in comparators)
        return Comparison(angle(*shape), comparators[word], right)
    points = shape.points
    match word, len(points):
        case "acute", 3:
            return Relation(P.ACUTE, points)
        case "equilateral" | "equiangular" | "regular", 3:
            return Relation(P.EQUILATERAL, points)
        case "obtuse", 3:
            return AnyOf(tuple(Comparison(angle(*c), Comparator.GT, right) for c in _corners(shape)))
        case "right", 3 | 4:
            return AnyOf(tuple(map(right_angle, _corners(shape))))
        case "isosceles", 3:
            return AnyOf(tuple(equal(*(length(p, q) for q in shape.without(p))) for p in points))
        case "isosceles", 4:
            return AnyOf(tuple(equal(length(*shape.sides[i]), length(*shape.sides[i + 2])) for i in (0, 1)))
        case "scalene", 3:
            return AllOf(tuple(Comparison(length(v, a), Comparator.NE, length(v, b)) for a, v, b in _corners(shape)))
        case "regular", size:
            return Relation(P.SQUARE if size == 4 else P.REGULAR, points)
        case "convex", size:
            return Relation(P.TRIANGLE if size == 3 else P.CONVEX, points)
        case "cyclic", size if size > 3:
            return AllOf(tuple(Relation(P.CONCYCLIC, (*points[:3], p)) for p in points[3:]))
    raise Misfit


def _qualify(word: str, scene: Scene, subjects: list[Polygon | Corner], at: Sequence[Point] = ()) -> None:
    if at:
        require(word in ("right", "obtuse") and all(isinstance(shape, Polygon) for shape in subjects))
        subjects = [shape.corner(p) for shape, p in paired(subjects, at) if isinstance(shape, Polygon)]
    for shape in subjects:
        fact = _quality(word, shape)
        scene.state(*fact.facts if isinstance(fact, AllOf) else [fact])


for _word in ("acute", "isosceles", "equilateral", "equiangular", "scalene", "regular", "convex", "cyclic"):
    verb(_word, POLYGON | (ANGLE if _word == "acute" else 0))(partial(_qualify, _word))
for _word in ("right", "obtuse"):
    verb(_word, POLYGON | ANGLE, at=POINT)(partial(_qualify, _word))


def _alike(predicate: Predicate, scene: Scene, subjects: list[Thing], to: list[Thing] | None = None) -> None:
    require(to or len(subjects) > 1)
    for one, other in paired(subjects, to) if to else pairwise(subjects):
        if isinstance(one, Polygon) and isinstance(other, Polygon) and len(one.points) == len(other.points) == 3:
            scene.relate(predicate, *one.points, *other.points)
        elif predicate is P.CONGRUENT and isinstance(one, Straight) and isinstance(other, Straight):
            scene.state(equal(length(*one.ends), length(*other.ends)))
        elif predicate is P.CONGRUENT and isinstance(one, Round) and isinstance(other, Round):
            scene.state(equal(length(*one), length(*other)))
        elif predicate is P.CONGRUENT and isinstance(one, Corner) and isinstance(other, Corner):
            scene.state(equal(angle(*one), angle(*other)))
        elif isinstance(one, Arc) and isinstance(other, Arc) and one.circle.centre not in (one.mark, other.mark):
            require(one.circle == other.circle and one.beside and other.beside)
            scene.state(equal(*(angle(arc.a, arc.mark, arc.b) for arc in (one, other))))
        elif predicate is P.CONGRUENT and isinstance(one, Arc) and isinstance(other, Arc):
            VERBS["="].say(scene, [one], [other])
        else:
            raise Misfit


_SHAPED = POLYGON | LINE | ANGLE | CIRCLE | ARC
verb("congruent", _SHAPED, to=_SHAPED)(partial(_alike, P.CONGRUENT))
verb("similar", POLYGON, to=POLYGON)(partial(_alike, P.SIMILAR))


@noun("new circle", CIRCLE, [0, 1, *range(3, 9)])
def new_circle(scene: Scene, name: Name | None) -> Round:
    if name and len(name) == 1 and not is_label(name):
        return scene.new_circle(name[0])
    if name and name[0][0] == CALLED:
        require(name[0][1:] not in scene.named)
        scene.labels[name[0]] = scene.new_circle()
    return circle(scene, name) if name else scene.new_circle()


@noun("circle", CIRCLE, [0, 1, *range(3, 9)])
def circle(scene: Scene, name: Name | None) -> Round:
    if name is None:
        found_before = scene.the_circle()
        scene.circle_is_implied = False
        return found_before
    if name[0][0] == CALLED and name[0] not in scene.labels:
        require(
            ("circle", name[0][1:])
            in {(word, t.centre) for word, things in scene.mentioned for t in things if isinstance(t, Round)}
        )
        return circle(scene, (name[0][1:],))
    if is_label(name):
        found = scene.labels.get(name[0]) or scene.labels.setdefault(name[0], scene.new_circle())
        if not isinstance(found, Round):
            raise Misfit
        return found
    if len(name) > 3 and scene.claims is None:
        scene.relate(P.CONVEX, *name)
    if len(name) > 2:
        return circumcircle(scene, None, Polygon(name))
    known = [c for c in scene.circles if scene.real(c.centre) == name[0]]
    return only(known, "Say which of the circles.", "请指明是哪个圆．") if known else scene.new_circle(name[0])


@noun("semicircle", CIRCLE, [0, 1, 3, 4, 5])
def semicircle(scene: Scene, name: Name | None) -> Round:
    if name and len(name) > 2:  # named by its points, from end to end
        found = semicircle(scene, None)
        diameter(scene, (name[0], name[-1]), found)
        for point in name[1:-1]:
            scene.put(point, found)
        if len(name) > 3:
            scene.relate(P.CONVEX, *name)
        return found
    found = circle(scene, name) if name else only(scene.semicircles) if scene.semicircles else scene.new_circle()
    if found not in scene.semicircles:
        scene.semicircles.append(found)
    return found


@noun("concentric circles", CIRCLE, [])
def concentric_circles(scene: Scene, name: None) -> list[Round]:
    require(not scene.circles)
    larger = scene.new_circle()
    smaller = scene.new_circle(larger.centre)
    scene.state(Comparison(length(*larger), Comparator.GT, length(*smaller)))
    return [larger, smaller]


def _nth_circle(index: int, by_size: bool, scene: Scene, name: None) -> Round:
    require(len(scene.circles) == 2)
    one, other = scene.circles
    larger = Comparison(length(*map(scene.real, one)), Comparator.GT, length(*map(scene.real, other)))
    if by_size and larger not in scene.givens:  # while nothing tells them apart, either may be the larger
        swap = dict(zip((*one, *other), (*other, *one), strict=True))
        rows = [f for f in scene.givens if set(points_of(f)) & set(swap)]
        require(not set(map(scene.real, swap)) & set(scene.named))
        require({key(rename(f, swap)) for f in rows} == set(map(key, rows)))
        with scene.stating(None):
            scene.state(larger)
    return scene.circles[index]


for _index, _words in enumerate((("first", "larger"), ("second", "smaller"))):
    for _by_size, _word in enumerate(_words):
        noun(f"{_word} circle", CIRCLE, [])(partial(_nth_circle, _index, bool(_by_size)))


def _circle_of(scene: Scene, name: Name | None, polygon: Polygon, centre: Predicate) -> Round:
    """The circle with this name, or else the one about the polygon's centre if the text has named that."""
    for fact in () if name else scene.givens:
        if isinstance(fact, Relation) and fact.predicate is centre and set(fact.points[1:]) == set(polygon.points):
            about = [c for c in scene.circles if scene.real(c.centre) == fact.points[0]]
            on_it = [c for c in about if (polygon.points[0] in scene.points_on(c)) == (centre is P.CIRCUMCENTRE)]
            return on_it[0] if on_it else scene.new_circle(fact.points[0])
    return circle(scene, name) if name else scene.new_circle()


@noun("circumcircle", CIRCLE, [0, 1], of=POLYGON)
def circumcircle(scene: Scene, name: Name | None, of: Polygon | None = None) -> Round:
    of = of or scene.the_polygon()
    known = [c for c in scene.circles if set(of.points) <= set(scene.points_on(c))]
    found = known[0] if known and not name else _circle_of(scene, name, of, P.CIRCUMCENTRE)
    for point in of.points:
        scene.put(point, found)
    return found


@noun("incircle", CIRCLE, [0, 1], of=POLYGON)
def incircle(scene: Scene, name: Name | None, of: Polygon | None = None) -> Round:
    of = of or scene.the_polygon()
    found = _circle_of(scene, name, of, P.INCENTRE)
    _inscribe(scene, found, of)
    return found


def _inscribe(scene: Scene, inner: Round, polygon: Polygon) -> None:
    scene.relate(P.INCENTRE if len(polygon.points) == 3 else P.INSIDE, inner.centre, *polygon.points)
    for side in polygon.sides:
        touch(scene, Straight(*side), inner, None)


@verb("inscribed", POLYGON | CIRCLE, to=POLYGON | CIRCLE)
def inscribed(scene: Scene, subjects: list[Polygon | Round], to: list[Polygon | Round]) -> None:
    for inner, outer in paired(subjects, to):
        if isinstance(inner, Polygon) and isinstance(outer, Round):
            for point in inner.points:
                scene.put(point, outer)
        elif isinstance(inner, Round) and isinstance(outer, Polygon):
            _inscribe(scene, inner, outer)
        else:
            raise Misfit


@verb("circumscribed", POLYGON | CIRCLE, to=POLYGON | CIRCLE)
def circumscribed(scene: Scene, subjects: list[Polygon | Round], to: list[Polygon | Round]) -> None:
    inscribed(scene, to, subjects)


@noun("angles", ANGLE, [], of=POLYGON)
def all_angles(scene: Scene, name: None, of: Polygon | None = None) -> list[Corner]:
    return _corners(of or scene.the_polygon())


@noun("subtended angle", ANGLE, [], to=LINE | ARC, at=POINT)
def subtended_angle(scene: Scene, name: None, to: Straight | Arc | None = None, at: Point = "") -> Corner:
    require(to and at and not (isinstance(to, Arc) and to.beside))
    assert to
    return corner(scene, (to.a, at, to.b))


@verb("linear pair", ANGLE)
def linear_pair(scene: Scene, subjects: list[Corner]) -> None:
    one, other = subjects[0], subjects[-1]
    outer = [p for p in (one.a, one.b) if p not in other] + [p for p in (other.a, other.b) if p not in one]
    require(len(subjects) == len(outer) == 2 and one.vertex == other.vertex)
    scene.relate(P.BETWEEN, outer[0], one.vertex, outer[1])
    scene.relate(P.TRIANGLE, *one)


@noun("excentre", POINT, [1], of=POLYGON, lacking=POINT)
def excentre(scene: Scene, name: Name | None, of: Polygon | None = None, lacking: Point = "") -> Point:
    """On the bisector at one vertex, and beyond the opposite side, on the external bisector at the next."""
    require(lacking, 'Say which, for example "opposite A".', "请指明与哪个顶点相对，例如“与点A相对的旁心”．")
    of = of or scene.the_polygon(lacking, size=3)
    require(len(of.points) == 3)
    (b, a, c), centre = of.corner(lacking), scene.point(name)
    scene.relate(P.BISECTS, centre, b, a, c)
    scene.relate(P.OPPOSITE_SIDES, centre, a, b, c)
    scene.state(equal(fold(Operator.ADD, angle(centre, b, a), angle(centre, b, c)), number(180, degrees=True)))
    return centre


@noun("excircle", CIRCLE, [0, 1], of=POLYGON, lacking=POINT)
def excircle(scene: Scene, name: Name | None, of: Polygon | None = None, lacking: Point = "") -> Round:
    of = of or scene.the_polygon(size=3)
    found = circle(scene, name) if name else scene.new_circle()
    excentre(scene, (found.centre,), of, lacking)
    for side in of.sides:
        touch(scene, Straight(*side), found, None)
    return found
