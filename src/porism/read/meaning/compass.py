"""Arcs struck with compasses, as in the steps of a construction."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.amounts import MEASURABLE, compare
from porism.read.meaning.lexicon import ARC, CIRCLE, LINE, POINT, noun, verb
from porism.read.meaning.meetings import meet
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Extent, Round, Straight, Thing, only, require
from porism.statement import Comparator, Point, equal, length

_BOUNDS = {"by": Comparator.EQ, "over": Comparator.GT, "under": Comparator.LT}


def _struck(scene: Scene) -> list[Round]:
    return [arc for word, things in scene.mentioned if word == "struck arc" for arc in things if isinstance(arc, Round)]


@noun("struck arc", CIRCLE, [], about=POINT, by=MEASURABLE, over=MEASURABLE, under=MEASURABLE)
def struck_arc(scene: Scene, name: None, about: Point = "", **radius: Thing) -> Round:
    """An arc of unknown extent is read as its whole circle."""
    given = radius.get("by")
    if isinstance(given, Straight) and about in given.ends:
        scene.circles.append(Round(about, given.other(about)))
        return scene.circles[-1]
    circle = scene.new_circle(about)
    for bound, size in radius.items():
        compare(scene, length(*circle), _BOUNDS[bound], size)
    return circle


@noun("last radius", LINE, [])
def last_radius(scene: Scene, name: None) -> Straight:
    return Straight(*only(_struck(scene)[-1:]))


@noun("last arcs", CIRCLE, [])
def last_arcs(scene: Scene, name: None) -> list[Round]:
    require(len(_struck(scene)) > 1)
    return _struck(scene)[-2:]


@noun("earlier arc", CIRCLE, [])
def earlier_arc(scene: Scene, name: None) -> Round:
    return last_arcs(scene, None)[0]


@verb("marks off", CIRCLE, to=LINE | CIRCLE | ARC, at=POINT)
def marks_off(scene: Scene, subjects: list[Round], to: list[Thing], at: list[Point]) -> None:
    """An arc about A meets AB on the side of B. One through a named point that meets several lines is a circle."""
    centre, through = only(subjects)
    one_each = len(at) == len(to) and (len(to) == 1 or is_invented(through))
    places = [
        Straight(centre, place.other(centre), Extent.RAY)
        if isinstance(place, Straight) and place.extent is Extent.PLAIN and centre in place.ends and one_each
        else place
        for place in to
    ]
    meet(scene, subjects, places, at)


@verb("crossing of arcs", POINT, about=POINT, by=MEASURABLE, over=MEASURABLE, under=MEASURABLE)
def crossing_of_arcs(scene: Scene, subjects: list[Point], about: Sequence[Point], **radius: list[Thing]) -> None:
    """Where two arcs of one radius meet."""
    require(len(about) == 2 and len(subjects) < 3 and not set(subjects) & set(about))
    first = subjects[0]
    scene.state(*(equal(*(length(point, centre) for centre in about)) for point in subjects))
    for bound, sizes in radius.items():
        require(len(sizes) == 1)
        compare(scene, length(first, about[0]), _BOUNDS[bound], sizes[0])
    if len(subjects) == 2:
        scene.state(equal(*(length(point, about[0]) for point in subjects)))
        scene.relate(P.OPPOSITE_SIDES, *subjects, *about)
        return
    for arc in _struck(scene)[-1:]:
        vertex = scene.real(arc.centre)
        in_line = vertex in scene.points_on(Straight(about[0], about[1]))
        if set(about) <= set(scene.points_on(arc)) and not in_line:
            scene.relate(P.INSIDE_ANGLE, first, about[0], vertex, about[1])
            corner = f"∠{about[0]}{vertex}{about[1]}"
            scene.note(f"The arcs are taken to meet inside {corner}.", f"按两弧在{corner}的内部相交理解．")
