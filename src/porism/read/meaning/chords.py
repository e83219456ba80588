"""Nouns that denote the lines of a circle: chords, diameters, radii, tangents and secants."""

from __future__ import annotations

from porism.read.meaning.lexicon import ARC, CIRCLE, LINE, POINT, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.meetings import touch
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Arc, Extent, Round, Straight, only, paired, require
from porism.read.parsing.tokens import Name, is_label
from porism.statement import (
    Comparison,
    Point,
    Relation,
    equal,
    length,
    points_of,
)


@noun("chord", LINE, [2, 3], of=CIRCLE | ARC)
def chord(scene: Scene, name: Name | None, of: Round | Arc | None = None) -> Straight:
    if isinstance(of, Arc):
        require(not name or set(name) == {of.a, of.b})
        name, of = name or (of.a, of.b), of.circle
    require(name, 'Name the chord, for example "chord AB".', "请写出弦的名称，例如“弦AB”．")
    assert name
    circles = [c for c in scene.circles if {name[0], name[-1]} <= set(scene.points_on(c))]
    if not (of or circles) and len(scene.circles) == 2 and len({scene.real(c.centre) for c in scene.circles}) == 1:
        circles = scene.circles  # the larger is first
        scene.note(
            f"{''.join(name)} is taken to be a chord of the larger circle.", f"按{''.join(name)}是大圆的弦理解．"
        )
    for end in (name[0], name[-1]):
        scene.put(end, of or (circles[0] if circles else scene.the_circle()))
    return named_line(scene, name, Extent.SEGMENT)


@noun("likely chord", LINE, [2])
def likely_chord(scene: Scene, name: Name | None) -> Straight:
    """The CD of 弦AB=CD is a chord too, unless the text has put one of its ends elsewhere."""
    assert name
    circle = scene.the_circle()
    loose = [p for p in name if p not in scene.points_on(circle)]
    if not loose or any(p in scene.known or p == scene.real(circle.centre) for p in loose):
        return named_line(scene, name, Extent.PLAIN)
    scene.note(f"{''.join(name)} is taken to be a chord.", f"按{''.join(name)}是弦理解．")
    return chord(scene, name, circle)


@noun("diameter", LINE, [2, 3], of=CIRCLE, start=POINT)
def diameter(scene: Scene, name: Name | None, of: Round | None = None, start: Point | None = None) -> Straight:
    of = of or _circle_through(scene, *(name[0], name[-1]) if name else [start])
    if start and not name and start in scene.points_on(of):
        name = (start, scene.invent())
    if start:
        row = only([name] if name else [])
        scene.put(start, Straight(row[0], row[-1], Extent.LINE))
    if not name:
        known = [f for f in scene.givens if isinstance(f, Relation) and f.predicate is P.MIDPOINT]
        ends = [f.points[1:] for f in known if f.points[0] == scene.real(of.centre)]
        name = only([e for e in ends if e[0] in scene.points_on(of)][:1], "Name the diameter.", "请写出直径的名称．")
    if len(name) == 3:
        scene.identify(of.centre, name[1])
    scene.relate(P.MIDPOINT, of.centre, name[0], name[-1])
    return chord(scene, (name[0], name[-1]), of)


@noun("radius", LINE, [2], of=CIRCLE | ARC)
def radius(scene: Scene, name: Name | None, of: Round | Arc | None = None) -> Straight:
    about = [circle for circle in scene.circles if name and scene.real(circle.centre) == name[0]]
    of = of.circle if isinstance(of, Arc) else of or (about[0] if len(about) == 1 else scene.the_circle())
    if not name:
        return Straight(*of)
    line = named_line(scene, name, Extent.SEGMENT)
    if scene.real(of.centre) not in scene.named:
        scene.identify(of.centre, name[0])
    if scene.real(of.centre) in name:
        scene.put(line.other(scene.real(of.centre)), of)
    else:
        scene.state(equal(length(*of), length(*name)))
    return line


def _source(scene: Scene, name: Name | None, start: Point | None) -> Point | None:
    """The tangent PQ "from an external point" is from P."""
    if not start or not name or is_label(name) or not is_invented(scene.real(start)):
        return start and scene.real(start)
    if all(isinstance(fact, Comparison) for fact in scene.givens if start in points_of(fact)):
        scene.identify(start, name[0])
    return scene.real(start)


def _circle_through(scene: Scene, *points: Point | None) -> Round:
    found = [circle for circle in scene.circles if set(points) <= set(scene.points_on(circle))]
    centres = [scene.real(circle.centre) for circle in found]
    they_touch = len(found) == 2 and set(points) <= set(scene.points_on(Straight(centres[0], centres[1])))
    return found[0] if len(found) == 1 or they_touch else scene.the_circle()


@noun("tangent", LINE, [0, 2, 3], of=CIRCLE, to=CIRCLE, at=POINT, start=POINT)
def tangent(
    scene: Scene,
    name: Name | None,
    of: Round | None = None,
    to: Round | None = None,
    at: Point | None = None,
    start: Point | None = None,
) -> Straight:
    require(not (of and to))
    said = [circle for line, circle in scene.tangents if name and set(line.ends) == set(name)]
    circle = of or to or (said[0] if said else _circle_through(scene, at))
    if name and scene.real(circle.centre) in name and len(scene.circles) == 2:  # a radius of one touches the other
        circle = only([other for other in scene.circles if scene.real(other.centre) not in name])
    start = _source(scene, name, start)
    line = named_line(scene, name, Extent.PLAIN, start or at)
    touch(scene, line, circle, at or (name[1] if name and len(name) == 3 else None))
    scene.tangents.append((line, circle))
    if name and len(name) == 2 and scene.claims is None and (end := line.other(start or line.a)) not in scene.known:
        scene.loose_tangents.append((Straight(line.other(end), end), circle))
    return line


@noun("secant", LINE, [0, 2, 3], of=CIRCLE, to=CIRCLE, start=POINT)
def secant(
    scene: Scene, name: Name | None, of: Round | None = None, to: Round | None = None, start: Point | None = None
) -> Straight:
    line = named_line(scene, name, Extent.LINE, _source(scene, name, start))
    if name and len(name) == 3 and not (of or to) and len(scene.circles) == 2:  # CAD, through a common point
        require(all(name[1] in scene.points_on(circle) for circle in scene.circles))
        for point, circle in zip(name[::2], scene.circles, strict=True):
            scene.put(point, circle)
        return line
    for point in name[1:] if name and len(name) == 3 else ():
        scene.put(point, of or to or scene.the_circle())
    return line


@verb("reaches", LINE, to=CIRCLE | LINE)
def reaches(scene: Scene, subjects: list[Straight], to: list[Round | Straight]) -> None:
    """Tangents "are drawn to" the circle that they touch, and a secant to the one that it cuts."""
    for line, target in paired(subjects, to):
        dropped = any(pair[0] == line and pair[1].ends == target[:2] for pair in scene.perpendiculars)
        if not dropped and (line, target) not in scene.tangents:  # a line AD "drawn to BC" ends there
            require(isinstance(target, Straight) and line.b in scene.named and line.b not in scene.known)
            scene.put(line.b, target)
