"""Folds, reflections, rotations and translations, as facts about points and their images.

A motion is often stated before its images are: "ABCD is folded along AE. D lands on BC." So each verb only starts
one, and `carry` adds a point and its image whenever the text comes to them.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from porism.read.meaning.amounts import MEASURABLE, compare
from porism.read.meaning.incidence import reflect
from porism.read.meaning.lexicon import AMOUNT, ARC, CIRCLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Arc, Extent, Misfit, Polygon, Round, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import (
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Operator,
    Point,
    Quantity,
    Relation,
    Term,
    angle,
    equal,
    fold,
    length,
    members,
    number,
    points_of,
)

Figure = Point | Straight | Polygon
_FIGURE = POLYGON | LINE | POINT
_MOTIONS = ("fold", "half turn", "rotation", "clockwise rotation", "anticlockwise rotation", "translation")


def _vertices(figure: Figure) -> tuple[Point, ...]:
    return (figure,) if isinstance(figure, str) else figure.ends if isinstance(figure, Straight) else figure.points


def _start(scene: Scene, motion: str, figures: Sequence[Figure], centre: Point = "", by: Sequence[Term] = ()) -> None:
    """Leaves the parts of a motion where later words can refer to them."""
    scene.crease, scene.images = None, {}
    scene.mentioned += [("pivot", [centre] if centre else []), ("turn", list(by)), (motion, list(figures))]


def _latest(scene: Scene, *words: str) -> tuple[str, list[Thing]]:
    return next((entry for entry in reversed(scene.mentioned) if entry[0] in words), ("", []))


def _moving(scene: Scene) -> list[Figure]:
    return [thing for thing in _latest(scene, *_MOTIONS)[1] if isinstance(thing, Figure)]


def _fixed(scene: Scene) -> list[Point]:
    if scene.crease:
        return scene.points_on(scene.crease)
    return [p for p in _latest(scene, "pivot")[1] if isinstance(p, str)]


def _moves(figure: Figure, image: Figure, fixed: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The vertices that move, each with its image: B goes to B′, and the others in the order named."""
    require(len(_vertices(figure)) == len(_vertices(image)))
    before, after = ([p for p in _vertices(f) if p not in fixed] for f in (figure, image))
    require(before and len(before) == len(after))
    primed = {p: p + "'" for p in before if p + "'" in after}
    others = iter(p for p in after if p not in primed.values())
    return [(p, primed.get(p) or next(others)) for p in before]


def carry(scene: Scene, point: Point, image: Point | None = None) -> Point:
    """Says where the latest motion takes a point."""
    if point in scene.images:
        if image and scene.real(scene.images[point]) != image:
            scene.identify(scene.images[point], image)
        return scene.real(scene.images[point])
    motion, _ = _latest(scene, *_MOTIONS)
    require(motion, "Nothing has been folded, rotated or translated.", "前文没有说明折叠、旋转或平移．")
    require(point not in _fixed(scene) and point != image)
    require(scene.claims is None or not image)  # what follows is given, so it must not be what a goal claims
    image = image or scene.invent()
    with scene.stating(None):
        if scene.crease:
            _fold_over(scene, scene.crease, point, image)
        elif motion == "half turn":
            reflect(scene, point, image, only(_fixed(scene)))
        elif motion == "translation":
            _slide(scene, point, image)
        else:
            _swing(scene, motion, point, image)
    scene.images[point] = image
    return image


@verb("gives", _FIGURE, to=_FIGURE)
def gives(scene: Scene, subjects: list[Figure], to: Sequence[Figure]) -> None:
    """The motion under way has these images. The subject, if it is not what moves, is only the last thing named."""
    moving = _moving(scene)
    require(moving)
    for figure, image in paired(moving, to):
        for point, moved in _moves(figure, image, _fixed(scene)):
            carry(scene, point, moved)


# Folds


def _put_on_edge(scene: Scene, end: Point, crease: Straight) -> None:
    """A crease runs from edge to edge, so an end that the text places nowhere is on a side of the sheet."""
    facts = [fact for fact in scene.givens if end in points_of(fact)]
    unplaced = all(isinstance(fact, Relation) and fact.predicate is P.TRIANGLE for fact in facts)
    sheets = [polygon for polygon in scene.polygons if end not in polygon.points]
    if is_invented(end) or end in scene.known or not unplaced or not sheets:
        return
    sheet, start = sheets[0], crease.other(end)
    if any(end in figure.points and len(figure.points) > 3 for figure in _moving(scene) if isinstance(figure, Polygon)):
        return
    sides = [(a, b) for a, b in sheet.sides if start not in scene.points_on(Straight(a, b))]
    options = tuple(Relation(P.BETWEEN, (a, end, b)) for a, b in sides)
    scene.state(options[0] if len(options) == 1 else AnyOf(options))
    name = "".join(sheet.points)
    scene.note(
        f"{end}, an end of the crease, is taken to be on a side of {name}.", f"按折痕端点{end}在{name}的边上理解．"
    )


def _is_an_edge_of(fact: Fact, ends: set[Point]) -> bool:
    options = fact.facts if isinstance(fact, AnyOf) else ()
    places = [f for f in options if isinstance(f, Relation) and f.predicate is P.BETWEEN and f.points[1] in ends]
    return len(places) == len(options) > 2


def _cut_off(scene: Scene, crease: Straight, point: Point) -> None:
    """A crease from a vertex that turns over the next vertex ends on the side beyond that one."""
    for start, end in (crease.ends, crease.ends[::-1]):
        choices = [fact for fact in scene.givens if isinstance(fact, AnyOf) and end in points_of(fact)]
        sides = [f for choice in choices for f in members(choice) if isinstance(f, Relation) and f.points[1] == end]
        at_point = [f for f in sides if f.predicate is P.BETWEEN and point in f.points]
        if len(at_point) == 1 and any(g.has_side(start, point) and end not in g.points for g in scene.polygons):
            scene.state(at_point[0])
            side = "".join(at_point[0].points[::2])
            scene.note(f"{end} is taken to be on {side}.", f"按点{end}在{side}上理解．")


def _fold_over(scene: Scene, crease: Straight, point: Point, image: Point) -> None:
    reflect(scene, point, image, crease)
    _cut_off(scene, crease, point)
    for end in crease.ends:
        if (end, point) in scene.drawn or (point, end) in scene.drawn:
            scene.draw(end, image)


@verb("folded", _FIGURE, along=LINE | POINT, to=_FIGURE)
def folded(
    scene: Scene, subjects: list[Figure], along: Sequence[Straight | Point] = (), to: Sequence[Figure] = ()
) -> None:
    mirror = only(along) if along else scene.line_from()
    if isinstance(mirror, Straight):
        _start(scene, "fold", subjects)
        scene.crease = mirror
        for end in mirror.ends:
            _put_on_edge(scene, end, mirror)
    else:
        require(to)
        _start(scene, "half turn", subjects, mirror)
    if to:
        gives(scene, subjects, to)


@noun("crease", LINE, [0, 2])
def crease(scene: Scene, name: Name | None) -> Straight:
    require(scene.crease)
    assert scene.crease
    if not name:  # the text goes on to say what the crease meets, so nothing need be presumed of its ends
        ends = set(scene.crease.ends)
        scene.givens = [fact for fact in scene.givens if not _is_an_edge_of(fact, ends)]
        return scene.crease
    line = named_line(scene, name, Extent.PLAIN)
    for end in line.ends:
        _put_on_edge(scene, end, line)
    for end in line.ends:
        scene.put(end, Straight(*scene.crease.ends, Extent.LINE))
    for point in scene.images:
        _cut_off(scene, line, point)
    return line


@verb("symmetric", _FIGURE, along=LINE | POINT, to=_FIGURE)
def symmetric(scene: Scene, subjects: list[Figure], along: list[Straight | Point], to: Sequence[Figure] = ()) -> None:
    require(len(subjects) == len(to) or (len(subjects) == 2 and not to))
    mirror = only(along)
    for figure, image in zip(subjects, to or subjects[1:], strict=False):
        common = [p for p in _vertices(figure) if p in _vertices(image)]
        on_mirror = scene.points_on(mirror) if isinstance(mirror, Straight) else [mirror]
        fixed = [p for p in common if p in on_mirror or _vertices(figure).index(p) == _vertices(image).index(p)]
        for point in fixed:
            if point not in on_mirror:
                scene.put(point, mirror, meeting=True)
        for point, moved in _moves(figure, image, fixed):
            reflect(scene, point, moved, mirror)


@noun("mirror image", _FIGURE & ~POINT, [2, 3, 4], of=LINE | POLYGON, to=LINE | POINT)
def mirror_image(
    scene: Scene, name: Name | None, of: Straight | Polygon | None = None, to: Straight | Point | None = None
) -> Straight | Polygon:
    require(name and of and to)
    assert name and of and to
    image = Straight(name[0], name[1]) if len(name) == 2 else Polygon(name)
    symmetric(scene, [of], [to], [image])
    scene.drawn += Polygon(name).sides
    return image


# Where things land


@noun("counterpart", POINT, [1], of=POINT)
def counterpart(scene: Scene, name: Name | None, of: Point | None = None) -> Point:
    require(of)
    assert of
    return carry(scene, of, name[0] if name else None)


def _lies_along(scene: Scene, side: Straight, other: Straight, exactly: bool) -> None:
    """One side is brought onto another. Where they share an end, that end stays put."""
    shared = set(side.ends) & set(other.ends)
    if not shared:
        images = other.ends
        if scene.crease:  # a side folds onto the opposite one, each end onto its neighbour
            sheet = scene.the_polygon(*side.ends, *images, size=4)
            images = images if sheet.has_side(side.a, other.a) else (other.b, other.a)
            require(sheet.has_side(*side.ends) and sheet.has_side(*images))
        require(exactly)
        for point, image in zip(side.ends, images, strict=True):
            carry(scene, point, image)
        return
    pivot = only(list(shared))
    if scene.crease and pivot not in _fixed(scene):
        require(set(map(scene.real, scene.crease.ends)) & set(scene.sliding))
        scene.put(pivot, scene.crease, meeting=True)
    require(pivot in _fixed(scene))
    point, far = side.other(pivot), other.other(pivot)
    if point in scene.images.values():  # the side named is already an image
        scene.put(point, Straight(pivot, far, Extent.RAY))
    elif exactly and (far not in scene.known or not scene.crease):
        carry(scene, point, far)
    else:
        scene.put(carry(scene, point), Straight(pivot, far, Extent.RAY))


@verb("lands", _FIGURE, to=_FIGURE)
def lands(scene: Scene, subjects: list[Figure], to: list[Figure]) -> None:
    require(len(subjects) == len(to))
    for figure, image in zip(subjects, to, strict=True):
        if isinstance(figure, Straight) and isinstance(image, Straight):
            _lies_along(scene, figure, image, exactly=True)
        elif isinstance(figure, str) and is_invented(scene.real(figure)) and isinstance(image, str):
            scene.identify(figure, image)  # "the image of B falls on D"
        elif figure != image:
            for point, moved in _moves(figure, image, _fixed(scene)):
                carry(scene, point, moved)


def _landing(scene: Scene, point: Point, place: Thing) -> Point:
    """In "B lands on AC" it is B's image that is on AC, but in "B′ lands on AC" or "B lands on A′C′" it is not."""
    moving = [p for figure in _moving(scene) for p in _vertices(figure)]
    images = set(map(scene.real, scene.images.values()))
    if point in images or (isinstance(place, Straight) and images & set(place.ends) - set(moving)):
        return point
    if point.removesuffix("'") in moving and point not in moving:
        return carry(scene, point.removesuffix("'"), point)
    if point in moving:
        return carry(scene, point)
    require(not moving or point in scene.known, "Say which point this is the image of.", "请指明它是哪个点的对应点．")
    return point


@verb("lands on", POINT | LINE, to=LINE | CIRCLE | ARC)
def lands_on(scene: Scene, subjects: list[Point | Straight], to: list[Straight | Round | Arc]) -> None:
    for subject, place in paired(subjects, to):
        if isinstance(subject, str):
            scene.put(_landing(scene, subject, place), place)
        elif not isinstance(place, Straight):
            raise Misfit
        elif _moving(scene) and set(subject.ends) & set(place.ends):
            _lies_along(scene, subject, place, exactly=False)
        else:
            require(not set(subject.ends) & {p for figure in _moving(scene) for p in _vertices(figure)})
            for end in set(subject.ends) - set(place.ends):
                scene.put(end, place)


@verb("lands as", _FIGURE, to=POINT)
def lands_as(scene: Scene, subjects: list[Figure], to: list[Point]) -> None:
    """Names the image that has just landed."""
    scene.identify(only([p for p in scene.images.values() if is_invented(scene.real(p))]), only(to))


# Translations


def _slide(scene: Scene, point: Point, image: Point) -> None:
    """As far as the first point went, in a direction that may lie along the line that joins the two."""
    for start, end in list(scene.images.items())[:1]:
        middle = scene.invent()
        scene.relate(P.MIDPOINT, middle, start, image)
        scene.relate(P.MIDPOINT, middle, point, end)


@verb("moved", POLYGON | LINE, along=LINE, to=POLYGON | LINE, by=MEASURABLE)
def translated(
    scene: Scene,
    subjects: list[Figure],
    to: list[Figure],
    along: Sequence[Straight] = (),
    by: Sequence[Thing] = (),
) -> None:
    """Along a ray that starts at one of the figure's vertices, or in a direction that is not given."""
    images = dict(_moves(only(subjects), only(to), []))
    _start(scene, "translation", subjects)
    start = only(along).a if along else next(iter(images))
    require(start in images and images[start] != start)
    end = scene.images[start] = images[start]
    if along and end != along[0].b:
        scene.put(end, Straight(*along[0].ends, Extent.RAY))
    for point, image in images.items():
        if along and point != start and point in scene.points_on(along[0]):
            require(point == along[0].b or Relation(P.BETWEEN, (start, point, along[0].b)) in scene.givens)
            scene.relate(P.BETWEEN, start, point, image)
            scene.state(equal(length(point, image), length(start, end)))
        elif along and point != start and along[0].b in images:
            scene.relate(P.PARALLELOGRAM, point, start, end, image)
        else:
            carry(scene, point, image)
        scene.images[point] = image
    for size in by:
        compare(scene, Straight(start, end), Comparator.EQ, size)


@noun("distance moved", AMOUNT, [], of=POLYGON | LINE)
def distance_moved(scene: Scene, name: None, of: Figure | None = None) -> Term:
    require(_latest(scene, *_MOTIONS)[0] == "translation")
    return length(*next(iter(scene.images.items())))


# Rotations


def _turn(*points: Point) -> Quantity:
    return Quantity(Measure.TURN, points)


def _swing(scene: Scene, motion: str, point: Point, image: Point) -> None:
    centre, by = only(_fixed(scene)), _latest(scene, "turn")[1]
    scene.state(equal(length(centre, point), length(centre, image)))
    for p, p_image in scene.images.items():
        if any(isinstance(f, Polygon) and {centre, p, point} == set(f.points) for f in _moving(scene)):
            scene.relate(P.CONGRUENT, centre, p, point, centre, p_image, image)
        else:
            scene.state(equal(length(p, point), length(p_image, image)))
        scene.state(equal(_turn(centre, p, point), _turn(centre, p_image, image)))
        if not by:
            scene.state(equal(angle(p, centre, p_image), angle(point, centre, image)))
    for size in by:
        compare(scene, angle(point, centre, image), Comparator.EQ, size)
    if motion == "rotation" or scene.images or not by:
        return
    # With no picture, clockwise means something only beside another rotation.
    spin = (centre, image, point) if motion == "clockwise rotation" else (centre, point, image)
    if scene.spin:
        scene.state(Comparison(fold(Operator.MULTIPLY, _turn(*scene.spin), _turn(*spin)), Comparator.GT, number(0)))
    else:
        scene.note("With no picture, the rotation may go either way.", "没有图形时，两个旋转方向都考虑．")
    scene.spin = scene.spin or spin


def _rotated(
    motion: str,
    scene: Scene,
    subjects: list[Figure],
    about: list[Point],
    to: Sequence[Figure] = (),
    by: Sequence[Term] = (),
) -> None:
    for size in by:
        require(not isinstance(size, Number) or 0 < size.value <= 180)
        motion = "half turn" if isinstance(size, Number) and size.value == 180 else motion
    _start(scene, motion, [only(subjects)], only(about), by)
    if to:
        gives(scene, subjects, to)


for _word in ("", " anticlockwise", " clockwise"):
    verb("rotated" + _word, _FIGURE, about=POINT, to=_FIGURE, by=AMOUNT)(partial(_rotated, f"{_word} rotation".strip()))


@noun("angle turned", AMOUNT, [], of=POLYGON | LINE)
def angle_turned(scene: Scene, name: None, of: Figure | None = None) -> Term:
    require(_latest(scene, *_MOTIONS)[0].endswith("rotation") and scene.images)
    scene.note("The rotation is taken to be through at most 180°.", "按旋转角不超过180°理解．")
    point, image = next(iter(scene.images.items()))
    return angle(point, only(_fixed(scene)), scene.real(image))


@verb("homothetic", POLYGON, to=POLYGON, about=POINT)
def homothetic(scene: Scene, subjects: list[Polygon], about: list[Point], to: Sequence[Polygon] = ()) -> None:
    require(len(subjects) + len(to) == 2)
    one, other = *subjects, *to
    moves = dict(_moves(one, other, about))
    for point, image in moves.items():
        scene.relate(P.COLLINEAR, only(about), point, image)
    for a, b in one.sides:
        if a in moves and b in moves:
            scene.relate(P.PARALLEL, a, b, moves[a], moves[b])
    if len(one.points) == 3:
        scene.relate(P.SIMILAR, *one.points, *(moves.get(p, p) for p in one.points))
