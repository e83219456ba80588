"""What old and contest prose says of circles: the other circle, the line of centres, chords cut off, antipodes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from porism.read.meaning.incidence import diametrically_opposite
from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import AMOUNT, CIRCLE, LINE, POINT, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.meetings import cross, touch
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.things import Extent, Round, Straight, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import AnyOf, Comparator, Comparison, Point, Predicate, Relation, Term, equal, length, number


@noun("exterior point", POINT, [1], of=CIRCLE)
def exterior_point(scene: Scene, name: Name | None, of: Round | None = None) -> Point:
    point = scene.point(name)
    for circle in [of] if of else scene.circles if len(scene.circles) == 2 else [scene.the_circle()]:
        scene.state(Comparison(length(circle.centre, point), Comparator.GT, length(*circle)))
    return point


@noun("antipode", POINT, [1], of=POINT, to=CIRCLE)
def antipode(scene: Scene, name: Name | None, of: Point = "", to: Round | None = None) -> Point:
    require(of)
    point = scene.point(name)
    if to:
        scene.put(of, to)
        scene.relate(P.MIDPOINT, to.centre, of, point)
        scene.put(point, to)
    else:
        diametrically_opposite(scene, [point], [of])
    return point


@noun("line of centres", LINE, [2], together=True, of=CIRCLE)
def line_of_centres(scene: Scene, names: list[Name], of: Sequence[Round] = ()) -> Straight:
    circles = of or scene.circles
    require(len(circles) == 2 and len(names) < 2)
    for circle, centre in zip(circles, names[0] if names else (), strict=False):
        scene.identify(circle.centre, centre)
    line = Straight(scene.real(circles[0].centre), scene.real(circles[1].centre))
    scene.draw(*line.ends)
    return line


@noun("common chord", LINE, [2], together=True, of=CIRCLE)
def common_chord(scene: Scene, names: list[Name], of: Sequence[Round] = ()) -> Straight:
    circles = of or scene.circles
    require(len(circles) == 2 and len(names) < 2)
    one, other = circles
    ends = names[0] if names else [p for p in scene.points_on(one) if p in scene.points_on(other)]
    if not ends:
        ends = (scene.invent(), scene.invent())
        scene.relate(P.DISTINCT, *ends)
    require(len(ends) == 2)
    for end in ends:
        cross(scene, one, other, end)
    return named_line(scene, tuple(ends), Extent.SEGMENT)


@noun("common tangent", LINE, [0, 2], of=CIRCLE, to=CIRCLE, at=POINT, together=True)
def common_tangent(
    scene: Scene, names: list[Name], of: Sequence[Round] = (), to: Sequence[Round] = (), at: Sequence[Point] = ()
) -> list[Straight]:
    """One named by two new points touches the first circle at the first of them."""
    circles = of or to or scene.circles
    require(len(circles) == 2 and len(at) < 2)
    lines = [named_line(scene, name, Extent.PLAIN) for name in names] or [scene.line_from(at[0] if at else None)]
    for line in lines:
        is_new = names and not at and not set(line.ends) & {*scene.known, *scene.sliding}
        for circle, end in zip(circles, line.ends, strict=True):
            touch(scene, line, circle, at[0] if at else None)
            scene.tangents.append((line, circle))
            if is_new and scene.claims is None:
                scene.loose_tangents.append((Straight(line.other(end), end), circle))
    return lines


def _sided_tangent(
    sides: Predicate, scene: Scene, names: list[Name], of: Sequence[Round] = (), to: Sequence[Round] = ()
) -> list[Straight]:
    lines = common_tangent(scene, names, of, to)
    for line in lines:
        scene.relate(sides, *(circle.centre for circle in of or to or scene.circles), *line.ends)
    return lines


for _word, _sides in (("outer tangent", P.SAME_SIDE), ("inner tangent", P.OPPOSITE_SIDES)):
    noun(_word, LINE, [0, 2], of=CIRCLE, to=CIRCLE, together=True)(partial(_sided_tangent, _sides))


@noun("tangent length", AMOUNT, [], of=CIRCLE, to=CIRCLE, start=POINT)
def tangent_length(
    scene: Scene, name: None, of: Round | None = None, to: Round | None = None, start: Point = ""
) -> Term:
    require(start and not (of and to))
    circle = of or to or scene.the_circle()
    for line, touched in scene.tangents:
        ends = [scene.real(p) for p in line.ends]
        if touched == circle and start in ends and (end := ends[ends[0] == start]) in scene.points_on(circle):
            return length(start, end)
    line = Straight(start, scene.invent())
    with scene.stating(None):
        touch(scene, line, circle, line.b)
    scene.tangents.append((line, circle))
    return length(*line.ends)


@verb("cuts off", LINE | CIRCLE, by=LINE, to=LINE | CIRCLE)
def cuts_off(
    scene: Scene, subjects: list[Straight | Round], by: list[Straight], to: Sequence[Straight | Round] = ()
) -> None:
    """Lines intercept chords on a circle, or circles intercept them on a line."""
    pairs = paired(subjects, to or [scene.the_circle()])
    require(len(pairs) == len(by))
    for (one, other), chord in zip(pairs, by, strict=True):
        require(isinstance(one, Round) != isinstance(other, Round))
        for end in chord.ends:
            cross(scene, one, other, end)


@verb("about the centre", LINE, to=POINT)
def about_the_centre(scene: Scene, subjects: list[Straight], to: list[Point], between: bool = True) -> None:
    """Two chords on opposite sides of the centre: parallel ones, or two from one point."""
    require(len(subjects) == 2)
    one, other = subjects
    centre = only(to)
    if shared := [p for p in one.ends if p in other.ends]:
        sides = P.OPPOSITE_SIDES if between else P.SAME_SIDE
        scene.relate(sides, one.other(shared[0]), other.other(shared[0]), shared[0], centre)
        return
    require(Known(scene.givens).has(P.PARALLEL, *one.ends, *other.ends))
    inner = [Relation(P.SAME_SIDE, (centre, b.a, *a.ends)) for a, b in ((one, other), (other, one))]
    outer = [Relation(P.OPPOSITE_SIDES, fact.points) for fact in inner]
    scene.state(*inner if between else [AnyOf(tuple(outer))])


@verb("beside the centre", LINE, to=POINT)
def beside_the_centre(scene: Scene, subjects: list[Straight], to: list[Point]) -> None:
    about_the_centre(scene, subjects, to, between=False)


@verb("unequal", CIRCLE)
def unequal(scene: Scene, subjects: list[Round]) -> None:
    require(len(subjects) == 2)
    scene.state(Comparison(length(*subjects[0]), Comparator.NE, length(*subjects[1])))


@verb("concentric", CIRCLE, to=CIRCLE)
def concentric(scene: Scene, subjects: list[Round], to: Sequence[Round] = ()) -> None:
    require(len(subjects) + len(to) == 2)
    one, other = (*subjects, *to)
    if scene.claims is None:
        scene.identify(other.centre, scene.real(one.centre))
    else:
        scene.state(equal(length(one.centre, other.centre), number(0)))


@verb("ends on", LINE, to=LINE | CIRCLE)
def ends_on(scene: Scene, subjects: list[Straight], to: list[Straight | Round]) -> None:
    """A segment has its ends on two lines or circles, or both on one."""
    require(len(to) < 3)
    for line in subjects:
        for end, place in paired(line.ends, to):
            scene.put(end, place, meeting=True)


@verb("unbounded", LINE)
def unbounded(scene: Scene, subjects: list[Straight]) -> None:
    """What follows is said of the whole lines: the chords meet "when produced"."""
    scene.subject = [Straight(*line.ends, Extent.LINE) for line in subjects]
