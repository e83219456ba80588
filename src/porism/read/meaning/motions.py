"""Folds, reflections and rotations, as facts about points and their images."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from porism.read.meaning.amounts import MEASURABLE, compare
from porism.read.meaning.incidence import reflect
from porism.read.meaning.lexicon import AMOUNT, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.things import Extent, Polygon, Straight, Thing, only, paired, require
from porism.read.tokens import Name
from porism.statement import (
    Comparator,
    Comparison,
    Measure,
    Number,
    Operator,
    Point,
    Quantity,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
)

Figure = Point | Straight | Polygon


def _vertices(figure: Figure) -> tuple[Point, ...]:
    return (figure,) if isinstance(figure, str) else figure.ends if isinstance(figure, Straight) else figure.points


def _moves(figure: Figure, image: Figure, fixed: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The vertices that move, each with its image, matched in the order named."""
    require(len(_vertices(figure)) == len(_vertices(image)))
    before, after = ([p for p in _vertices(f) if p not in fixed] for f in (figure, image))
    require(before and len(before) == len(after))
    return list(zip(before, after, strict=True))


@verb("folded", POLYGON | POINT | LINE, along=LINE | POINT, to=POLYGON | POINT | LINE)
def folded(
    scene: Scene, subjects: list[Figure], along: Sequence[Straight | Point] = (), to: Sequence[Figure] = ()
) -> None:
    mirror = only(along) if along else scene.line_from()
    require(to or isinstance(mirror, Straight))
    scene.images = {}
    scene.crease = mirror if isinstance(mirror, Straight) else None
    for figure, image in paired(subjects, to) if to else ():
        for point, moved in _moves(figure, image, scene.points_on(scene.crease) if scene.crease else [mirror[0]]):
            reflect(scene, point, moved, mirror)
            scene.images[point] = moved


@noun("crease", LINE, [2])
def crease(scene: Scene, name: Name | None) -> Straight:
    require(scene.crease)
    assert scene.crease
    for end in name or ():
        scene.put(end, Straight(*scene.crease.ends, Extent.LINE))
    return named_line(scene, name, Extent.PLAIN) if name else scene.crease


@verb("moved", POLYGON | LINE, along=LINE, to=POLYGON | LINE, by=MEASURABLE)
def translated(
    scene: Scene, subjects: list[Figure], along: list[Straight], to: list[Figure], by: Sequence[Thing] = ()
) -> None:
    """Along a ray that starts at one of the figure's vertices."""
    way, images = only(along), dict(_moves(only(subjects), only(to), []))
    require(way.a in images and images[way.a] != way.a)
    start, end = way.a, images[way.a]
    scene.put(end, Straight(*way.ends, Extent.RAY))
    scene.crease, scene.images = None, images
    for point, image in images.items():
        if point == way.b:
            scene.relate(P.BETWEEN, start, point, image)
            scene.state(equal(length(point, image), length(start, end)))
        elif point != start:
            scene.relate(P.PARALLELOGRAM, point, start, end, image)
    for size in by:
        compare(scene, Straight(start, end), Comparator.EQ, size)


@verb("symmetric", POINT, along=LINE | POINT, to=POINT)
def symmetric(scene: Scene, subjects: list[Point], along: list[Straight | Point], to: Sequence[Point] = ()) -> None:
    require(len(subjects) + len(to) == 2)
    reflect(scene, subjects[0], [*subjects, *to][1], only(along))


@verb("lands", POINT, to=POINT)
def lands(scene: Scene, subjects: list[Point], to: list[Point]) -> None:
    require(len(subjects) == len(to))
    for point, image in zip(subjects, to, strict=True):
        if point not in scene.images and scene.crease:
            reflect(scene, point, image, scene.crease)
            scene.images[point] = image
            for end in scene.crease.ends:
                if (end, point) in scene.drawn or (point, end) in scene.drawn:
                    scene.draw(end, image)
        require(scene.images.get(point) == image)


def _turn(*points: Point) -> Quantity:
    return Quantity(Measure.TURN, points)


def _rotated(
    sense: int,
    scene: Scene,
    subjects: list[Figure],
    about: list[Point],
    to: Sequence[Figure] = (),
    by: Sequence[Term] = (),
) -> None:
    require(to, 'Name the image, for example "rotated about A to △ADE".', "请写出旋转后的图形，例如“旋转得到△ADE”．")
    centre = only(about)
    moves = _moves(only(subjects), only(to), [centre])
    scene.crease, scene.images = None, dict(moves)
    for point, image in moves:
        scene.state(equal(length(centre, point), length(centre, image)))
    for (p, p_image), (q, q_image) in combinations(moves, 2):
        if Polygon((centre, p, q)).points == tuple(dict.fromkeys((centre, *_vertices(subjects[0])))) and isinstance(
            subjects[0], Polygon
        ):
            scene.relate(P.CONGRUENT, centre, p, q, centre, p_image, q_image)
        else:
            scene.state(equal(length(p, q), length(p_image, q_image)))
        scene.state(equal(_turn(centre, p, q), _turn(centre, p_image, q_image)))
        if not by:
            scene.state(equal(angle(p, centre, p_image), angle(q, centre, q_image)))
    if not by:
        return
    amount = only(by)
    require(isinstance(amount, Number) and 0 < amount.value <= 180)
    assert isinstance(amount, Number)
    scene.state(*(equal(angle(p, centre, image), Number(amount.value, True)) for p, image in moves))
    if sense and amount.value < 180:
        # With no picture, clockwise means something only beside another rotation.
        spin = (centre, moves[0][0], moves[0][1]) if sense > 0 else (centre, moves[0][1], moves[0][0])
        if scene.spin:
            product = fold(Operator.MULTIPLY, _turn(*scene.spin), _turn(*spin))
            scene.state(Comparison(product, Comparator.GT, number(0)))
        else:
            scene.note("With no picture, the rotation may go either way.", "没有图形时，两个旋转方向都考虑．")
        scene.spin = scene.spin or spin


for _word, _sense in (("rotated", 0), ("rotated anticlockwise", 1), ("rotated clockwise", -1)):
    _FIGURE = POLYGON | LINE | POINT
    verb(_word, _FIGURE, about=POINT, to=_FIGURE, by=AMOUNT)(partial(_rotated, _sense))
