"""Arcs, the regions that they bound, and the angles that stand on them."""

from __future__ import annotations

from functools import partial

from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, POINT, noun
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.shapes import circle, corner
from porism.read.meaning.things import Arc, Corner, Round, Straight, only, require
from porism.read.parsing.tokens import Name
from porism.statement import Point, points_of


def _only_chord(scene: Scene) -> Name | None:
    """The ends of the one chord that the text has spoken of, on which "the minor arc" stands."""
    said = (t for word, things in scene.mentioned if word == "chord" for t in things if isinstance(t, Straight))
    chords = {frozenset(chord.ends): chord.ends for chord in said}
    return next(iter(chords.values())) if len(chords) == 1 else None


def _arc(
    size: str, scene: Scene, name: Name | None, of: Round | None = None, holding: Point = "", lacking: Point = ""
) -> Arc:
    name = name or (_only_chord(scene) if size or holding or lacking else None)
    require(name, 'Say which arc, for example "on minor arc AB".', "请指明是哪段弧，例如“劣弧AB”．")
    assert name
    circles = [c for c in scene.circles if set(name) <= set(scene.points_on(c))]
    of = of or (circles[0] if len(circles) == 1 else scene.the_circle())
    marks = [p for p in (*name[1:-1], holding, lacking) if p]
    require(len(marks) < 2)
    for point in (*name, *marks):
        scene.put(point, of)
    if marks:
        arc = Arc(of, name[0], name[-1], marks[0], not lacking)
        if size:
            beside = arc.beside == (size == "major")
            scene.relate(P.SAME_SIDE if beside else P.OPPOSITE_SIDES, arc.mark, of.centre, arc.a, arc.b)
        return arc
    return Arc(of, name[0], name[1], of.centre, size == "major")


for _word in ("", "minor", "major"):
    noun(f"{_word} arc".strip(), ARC, [2, 3], of=CIRCLE, holding=POINT, lacking=POINT)(partial(_arc, _word))


def _region(region: str, major: bool, scene: Scene, name: Name | None, of: Round | None = None) -> Arc:
    """Sector AOB or OAB, or the cap on chord AB."""
    if not name and region == "cap" and (ends := _only_chord(scene)):
        name = ends
    if not name:
        arcs = [t for _, things in scene.mentioned for t in things if isinstance(t, Arc) and t.region == region]
        return only(list(dict.fromkeys(arcs)), 'Name it, for example "sector AOB".', "请写出名称，例如“扇形AOB”．")
    if region == "sector":
        centres = [scene.real(c.centre) for c in ([of] if of else scene.circles)]
        centre = only(
            [p for p in name if p in centres] or [p for p in name if p == "O"],
            'Say first which point is the centre, for example "circle C".',
            "请先指明圆心，例如“⊙C”．",
        )
        of, name = of or circle(scene, (centre,)), tuple(p for p in name if p != centre)
        scene.identify(of.centre, centre)
        scene.drawn += [(centre, end) for end in name]
    return _arc("major" if major else "minor", scene, name, of)._replace(region=region)


for _word, _size in (("sector", 3), ("cap", 2)):
    noun(_word, ARC, [_size], of=CIRCLE)(partial(_region, _word, False))
    noun(f"major {_word}", ARC, [_size], of=CIRCLE)(partial(_region, _word, True))


@noun("central angle", ANGLE, [3], of=CIRCLE)
def central_angle(scene: Scene, name: Name | None, of: Round | None = None) -> Corner:
    if not name:
        sector = _region("sector", False, scene, None)
        require(not sector.beside)
        return Corner(sector.a, sector.circle.centre, sector.b)
    if of or scene.circles or not scene.polygons:
        of = of or scene.the_circle()
        scene.identify(of.centre, name[1])
        for end in name[::2]:
            scene.put(end, of)
    else:  # of a regular polygon
        require(any(points_of(f)[0] == name[1] for f in scene.givens if getattr(f, "predicate", 0) is P.CIRCUMCENTRE))
    return corner(scene, name)


@noun("inscribed angle", ANGLE, [3], of=CIRCLE)
def inscribed_angle(scene: Scene, name: Name | None, of: Round | None = None) -> Corner:
    for point in name or ():
        scene.put(point, of or scene.the_circle())
    return corner(scene, name)
