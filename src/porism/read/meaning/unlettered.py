"""A figure that the text does not letter, and its parts: "a rhombus has a diagonal of 6".

The figure is lettered ABC…. Which vertex is the apex, or which diagonal is "one", may be chosen freely only while
nothing has told them apart, so each figure allows one such choice.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase
from typing import cast

from porism.read.meaning.amounts import compare, distance, length_of, measure
from porism.read.meaning.chords import chord
from porism.read.meaning.known import Known, key
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, CIRCLE, LINE, NOUNS, POLYGON, act, noun, verb
from porism.read.meaning.lines import right_angle
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.shapes import enter
from porism.read.meaning.sides import flanks, is_isosceles
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, Thing, only, require
from porism.read.parsing.tokens import Name
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Fact,
    Operator,
    Point,
    Relation,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
)

SHAPES = {
    "triangle": 3,
    **dict.fromkeys(("quadrilateral", "trapezoid", "parallelogram", "rectangle", "rhombus", "square"), 4),
    **{word: size for size, word in enumerate(("pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon"), 5)},
    "dodecagon": 12,
}
_CHOICES = ("legs", "neighbours", "diagonal", "side", "acute angles")  # beside the nouns that start with "one"
_NAME_IT = 'Name the figure by its vertices, for example "triangle ABC".', "请用顶点字母表示图形，例如“△ABC”．"


def _letters(scene: Scene, count: int) -> Name:
    name = tuple([letter for letter in ascii_uppercase if letter not in scene.named and letter != "O"][:count])
    scene.mention(name)
    return name


def _is_bare(scene: Scene) -> bool:
    """Whether the text has named no points but centres, nor goes on to name a polygon."""
    return not scene.foreseen and set(scene.named) <= {scene.real(circle.centre) for circle in scene.circles}


def _unlettered(word: str, scene: Scene, name: None) -> Thing:
    letters = tuple(ascii_uppercase[: SHAPES[word]])
    just_begun = not (scene.foreseen or scene.polygons or scene.known) and set(scene.named) <= {*letters, "O"}
    require((_is_bare(scene) or just_begun) and scene.claims is None, *_NAME_IT)
    if just_begun:  # 正五边形的对角线AC
        scene.mention(letters)
    else:
        letters = _letters(scene, SHAPES[word])
    scene.note(f"The {word} is named {''.join(letters)}.", f"题中的图形记为{''.join(letters)}．")
    NOUNS[word].denote(scene, letters)
    scene.mentioned.append((f"some {word}", [Polygon(letters)]))
    return Polygon(letters)


for _word in SHAPES:
    noun(f"some {_word}", POLYGON, [])(partial(_unlettered, _word))


def _stands_alone(scene: Scene, polygon: Polygon) -> bool:
    return set(scene.named) - {scene.real(circle.centre) for circle in scene.circles} == set(polygon.points)


def _figure(scene: Scene, of: Polygon | None) -> Polygon:
    """The unlettered figure, with its right angle at C, its apex at A, or AD ∥ BC."""
    made = [t for word, things in scene.mentioned for t in things if word[5:] in SHAPES and word[:5] == "some "]
    of = of or only(scene.polygons[:1])
    if of not in made or not _stands_alone(scene, of) or any(word == "" for word, _ in scene.mentioned):
        return of
    known, wanted = Known(scene.givens), list[Fact]()
    if len(of.points) == 3:
        a, b, c = of.points
        square = AnyOf(tuple(right_angle(of.corner(p)) for p in of.points)) in scene.givens
        if square:
            wanted.append(right_angle(of.corner(c)))
        if is_isosceles(scene, of):
            wanted.append(equal(length(c, a), length(c, b)) if square else equal(length(a, b), length(a, c)))
    elif any(Relation(P.TRAPEZOID, of.points) in getattr(fact, "facts", ()) for fact in scene.givens):
        wanted.append(Relation(P.PARALLEL, (of.points[0], of.points[3], *of.points[1:3])))
    if fresh := [fact for fact in wanted if not known.holds(fact)]:
        require(not any(word in ("angle", "lone angle", "side") for word, _ in scene.mentioned))
        with scene.stating(None):
            scene.state(*fresh)
    return of


def _settled(word: str, scene: Scene, name: None, of: Polygon | None = None) -> Thing | Sequence[Thing]:
    return NOUNS[word].denote(scene, None, of=_figure(scene, of))


for _word in ("base", "hypotenuse", "flanks", "bases"):
    noun(f"some {_word}", LINE, [], of=POLYGON)(partial(_settled, _word))


def _apex(scene: Scene, of: Polygon | None) -> Corner:
    of = _figure(scene, of)
    known = Known(scene.givens)
    require(len(of.points) == 3)
    corners = map(of.corner, of.points)
    return only([c for c in corners if known.equal(length(c.vertex, c.a), length(c.vertex, c.b))])


def _square_corner(scene: Scene, of: Polygon | None) -> Corner:
    of = _figure(scene, of)
    require(len(of.points) == 3)
    return only([c for c in map(of.corner, of.points) if Known(scene.givens).right_angle(*c)])


@noun("some apex angle", ANGLE, [], of=POLYGON)
def apex_angle(scene: Scene, name: None, of: Polygon | None = None) -> Corner:
    return _apex(scene, of)


@noun("some base angles", ANGLE, [], of=POLYGON)
def base_angles(scene: Scene, name: None, of: Polygon | None = None) -> list[Corner]:
    a, apex, b = _apex(scene, of)
    return [Corner(apex, b, a), Corner(apex, a, b)]


@noun("some base angle", ANGLE, [], of=POLYGON)
def base_angle(scene: Scene, name: None, of: Polygon | None = None) -> Corner:
    return base_angles(scene, None, of)[0]


@noun("some flank", LINE, [], of=POLYGON)
def flank(scene: Scene, name: None, of: Polygon | None = None) -> Straight:
    require(_stands_alone(scene, of or scene.the_polygon()))
    _, apex, end = _apex(scene, of)
    return Straight(apex, end, Extent.SEGMENT)


@noun("flank length", AMOUNT, [], of=POLYGON)
def flank_length(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = _figure(scene, of)
    if len(of.points) == 3:
        return length(*_apex(scene, of)[1:])
    one, other = (length(*leg.ends) for leg in flanks(scene, None, of))
    require(Known(scene.givens).equal(one, other) or _is_isosceles_trapezoid(scene, of))
    return one


def _is_isosceles_trapezoid(scene: Scene, polygon: Polygon) -> bool:
    """Before the text says which sides are the legs, either pair may be the equal one."""
    pairs = [[length(*ends) for ends in polygon.sides[first::2]] for first in (0, 1)]
    wanted = {frozenset(map(key, (equal(*pair) for pair in pairs)))}
    return any(isinstance(fact, AnyOf) and frozenset(map(key, fact.facts)) in wanted for fact in scene.givens)


def _pair(kind: str, scene: Scene, of: Polygon | None) -> list[Straight | Corner]:
    """Two parts of a kind that the figure's symmetry exchanges."""
    of = _figure(scene, of)
    if kind == "leg":
        a, vertex, b = _square_corner(scene, of)
        return [Straight(vertex, end, Extent.SEGMENT) for end in (b, a)]
    if kind == "angle" and len(of.points) == 3:  # the acute angles of a right triangle
        return [of.corner(p) for p in of.without(_square_corner(scene, of).vertex)]
    kinds = (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE, P.REGULAR, P.EQUILATERAL)
    require(any(Relation(shape, of.points) in scene.givens for shape in kinds))
    if kind == "angle":
        return [of.corner(p) for p in of.points[:2]]
    require(kind == "side" or len(of.points) == 4)
    return [Straight(*ends, Extent.SEGMENT) for ends in (of.sides[:2] if kind == "side" else _diagonals(scene, of))]


def _diagonals(scene: Scene, of: Polygon) -> list[tuple[Point, Point]]:
    a, b, c, d = of.points
    scene.drawn += [(a, c), (b, d)]
    return [(a, c), (b, d)]


def _choose(scene: Scene) -> None:
    """Takes up the figure's one free choice."""
    lettered = any(word in ("", "angle", "lone angle") for word, _ in scene.mentioned)
    chosen = any(word in _CHOICES or word.startswith("one ") for word, _ in scene.mentioned)
    alone = len(scene.polygons) == 1 and _stands_alone(scene, scene.polygons[0])
    require(alone and not lettered and not chosen, *_NAME_IT)


def _noted(scene: Scene, parts: list[Straight | Corner]) -> list[Straight | Corner]:
    names = ["".join(part.ends) if isinstance(part, Straight) else f"∠{''.join(part)}" for part in parts]
    scene.note(f"The unnamed parts are {' and '.join(names)}.", f"未命名的边或角按{'、'.join(names)}理解．")
    return parts


def _one(kind: str, scene: Scene, name: None, of: Polygon | None = None) -> Straight | Corner:
    _choose(scene)
    return _noted(scene, _pair(kind, scene, of)[:1])[0]


def _other(kind: str, scene: Scene, name: None, of: Polygon | None = None) -> Straight | Corner:
    require(any(word == f"one {kind}" for word, _ in scene.mentioned))
    return _pair(kind, scene, of)[1]


def _both(kind: str, scene: Scene, name: None, of: Polygon | None = None) -> list[Straight | Corner]:
    if scene.mode == "given":
        _choose(scene)
    return _noted(scene, _pair(kind, scene, of))


for _kind in ("leg", "diagonal", "side", "angle"):
    _sort = ANGLE if _kind == "angle" else LINE
    noun(f"one {_kind}", _sort, [], of=POLYGON)(partial(_one, _kind))
    noun(f"other {_kind}", _sort, [], of=POLYGON)(partial(_other, _kind))
noun("legs", LINE, [], of=POLYGON)(partial(_both, "leg"))
noun("neighbours", LINE, [], of=POLYGON)(partial(_both, "side"))
noun("acute angles", ANGLE, [], of=POLYGON)(partial(_both, "angle"))


def _opposite(kind: str, index: int, scene: Scene, name: None, of: Polygon | None = None) -> list[Straight | Corner]:
    of = of or scene.the_polygon(size=4)
    require(len(of.points) == 4)
    if kind == "angles":
        return [of.corner(p) for p in of.points[index::2]]
    return [Straight(*ends, Extent.SEGMENT) for ends in of.sides[index::2]]


def _one_pair(kind: str, scene: Scene, name: None, of: Polygon | None = None) -> list[Straight | Corner]:
    _choose(scene)
    return _noted(scene, _opposite(kind, 0, scene, None, of))


for _kind, _sort in (("sides", LINE), ("angles", ANGLE)):
    noun(f"one pair of {_kind}", _sort, [], of=POLYGON)(partial(_one_pair, _kind))
    for _index, _word in enumerate(("first", "second")):
        noun(f"{_word} pair of {_kind}", _sort, [], of=POLYGON)(partial(_opposite, _kind, _index))


def _parallel_side(index: int, scene: Scene, name: None, of: Polygon | None = None) -> Straight:
    of = _figure(scene, of)
    require(len(of.points) == 4 and ("some trapezoid", [of]) in scene.mentioned)
    return Straight(*of.sides[index], Extent.SEGMENT)


noun("upper base", LINE, [], of=POLYGON)(partial(_parallel_side, 3))
noun("lower base", LINE, [], of=POLYGON)(partial(_parallel_side, 1))


@noun("trapezoid midline", AMOUNT, [], of=POLYGON)
def trapezoid_midline(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    legs = flanks(scene, None, _figure(scene, of))
    require(not set(legs[0].ends) & set(legs[1].ends))
    middles = [scene.invent() for _ in legs]
    with scene.stating(None):
        for middle, leg in zip(middles, legs, strict=True):
            scene.relate(P.MIDPOINT, middle, *leg.ends)
    scene.draw(*middles)
    return length(*middles)


def _regular_angle(outer: bool, scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = of or scene.the_polygon()
    require(any(Relation(shape, of.points) in scene.givens for shape in (P.EQUILATERAL, P.SQUARE, P.REGULAR)))
    inner = angle(*of.corner(of.points[1]))
    return fold(Operator.SUBTRACT, number(180, degrees=True), inner) if outer else inner


noun("regular angle", AMOUNT, [], of=POLYGON)(partial(_regular_angle, False))
noun("regular exterior angle", AMOUNT, [], of=POLYGON)(partial(_regular_angle, True))


@noun("either diagonal", AMOUNT, [], of=POLYGON)
def either_diagonal(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    """Of a rectangle, where the two are equal."""
    of = of or scene.the_polygon(size=4)
    require(any(Relation(shape, of.points) in scene.givens for shape in (P.RECTANGLE, P.SQUARE)))
    return length(*_diagonals(scene, of)[0])


@noun("some altitude", AMOUNT, [], of=POLYGON)
def altitude(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    """Of an equilateral triangle or a rhombus, where all are equal, or of a trapezoid that has AD ∥ BC."""
    of = of or scene.the_polygon()
    if ("some trapezoid", [of]) in scene.mentioned:
        of = _figure(scene, of)
        require(Known(scene.givens).has(P.PARALLEL, *of.sides[1], *of.sides[3]))
    else:
        require(any(Relation(shape, of.points) in scene.givens for shape in (P.EQUILATERAL, P.RHOMBUS)))
    return distance(scene, None, of.points[0], Straight(*of.sides[1]))


@verb("has two sides of", POLYGON, to=AMOUNT)
def has_two_sides_of(scene: Scene, subjects: list[Polygon], to: list[Term]) -> None:
    """Any one or two of a triangle's, short of what its symmetry makes the same."""
    require(len(to) == 2 or (len(to) == 1 and is_isosceles(scene, subjects[0])))
    _choose(scene)
    if len(only(subjects).points) == 4:  # two that differ are neighbours
        require(to[0] != to[1])
        for side, size in zip(_noted(scene, _pair("side", scene, subjects[0])), to, strict=True):
            compare(scene, side, Comparator.EQ, size)
        scene.mentioned.append(("one side", []))
        return
    triangle = _figure(scene, subjects[0])
    known = Known(scene.givens)
    sides = [length(*side) for side in triangle.sides]
    special = [c for c in map(triangle.corner, triangle.points) if known.right_angle(*c)]
    pairs = [(sides[0], sides[1])]
    if is_isosceles(scene, triangle):
        a, apex, b = _apex(scene, triangle)
        pairs = [(length(apex, b), length(a, b)), (length(a, b), length(apex, b))]
        pairs += [(length(apex, a), length(apex, b))] if to[0] == to[-1] and to[1:] else []
    elif special:
        a, vertex, b = special[0]
        leg, hypotenuse = length(vertex, a), length(a, b)
        pairs = [(leg, length(vertex, b)), (leg, hypotenuse), (hypotenuse, leg)]
    options = [tuple(map(equal, pair, to)) for pair in pairs]
    choice = AnyOf(tuple(AllOf(facts) if facts[1:] else facts[0] for facts in options))
    scene.state(*options[0] if len(options) == 1 else [choice])
    scene.mentioned.append(("one side", []))


@verb("has a corner of", POLYGON, by=AMOUNT)
def has_a_corner_of(scene: Scene, subjects: list[Polygon], by: list[Term]) -> None:
    """The apex or a base angle."""
    _choose(scene)
    corners = (_apex(scene, only(subjects)), base_angle(scene, None, subjects[0]))
    with scene.gathering() as options:
        for found in corners:
            compare(scene, found, Comparator.EQ, only(by))
    scene.state(AnyOf(tuple(options)))
    scene.mentioned.append(("one angle", []))


@noun("midpoint polygon", POLYGON, range(3, 13), of=POLYGON)
def midpoint_polygon(scene: Scene, name: Name | None, of: Polygon | None = None) -> Polygon:
    of = of or scene.the_polygon()
    scene.mention(of.points)
    require(not set(name or ()) & set(of.points))
    name = name or _letters(scene, len(of.points))
    require(len(name) == len(of.points) and scene.claims is None)
    for middle, side in zip(name, of.sides, strict=True):
        scene.relate(P.MIDPOINT, middle, *side)
    sides = ["".join(side) for side in of.sides]
    scene.note(
        f"{', '.join(name)} are the midpoints of {', '.join(sides)}.",
        f"{'，'.join(name)}分别是{'，'.join(sides)}的中点．",
    )
    return enter(scene, name)


@noun("some chord", LINE, [], of=CIRCLE)
def some_chord(scene: Scene, name: None, of: Round | None = None) -> Thing:
    for word, things in scene.mentioned:
        if word == "some chord":
            return only(things)
    require(_is_bare(scene), 'Name the chord, for example "chord AB".', "请写出弦的名称，例如“弦AB”．")
    letters = _letters(scene, 2)
    scene.note(f"The chord is named {''.join(letters)}.", f"题中的弦记为{''.join(letters)}．")
    return chord(scene, letters, of)


@noun("some sector", ARC, [])
def some_sector(scene: Scene, name: None) -> Arc:
    require(
        not scene.named and not scene.foreseen and not scene.circles,
        'Name it, for example "sector AOB".',
        "请写出名称，例如“扇形AOB”．",
    )
    scene.mention(("A", "O", "B"))
    scene.note("The sector, taken to be minor, is named AOB.", "题中的扇形记为AOB，按不超过半圆理解．")
    return cast(Arc, NOUNS["sector"].denote(scene, ("A", "O", "B")))


def _the_sector(scene: Scene, of: Arc | None) -> Arc:
    arcs = [t for _, things in scene.mentioned for t in things if isinstance(t, Arc) and t.region == "sector"]
    return of or only(list(dict.fromkeys(arcs)))


@noun("sector angle", AMOUNT, [], of=ARC)
def sector_angle(scene: Scene, name: None, of: Arc | None = None) -> Term:
    return measure(scene, None, _the_sector(scene, of))


@noun("sector arc", AMOUNT, [], of=ARC)
def sector_arc(scene: Scene, name: None, of: Arc | None = None) -> Term:
    return length_of(scene, None, _the_sector(scene, of))


@act("opens the text")
def opens_the_text(scene: Scene, clause: object) -> None:
    require(not scene.givens and not scene.goals)
