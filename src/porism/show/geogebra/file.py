"""The XML of a .ggb file, in the format of GeoGebra 4.0, which every later version opens."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from porism.show import labels as lettering
from porism.show.geogebra.formulas import Inexpressible, Notation, angle_power
from porism.show.geogebra.loci import meetings
from porism.show.geogebra.planning import Placement, plan
from porism.show.headings import headings
from porism.show.picture import ACCENT, INK, MARK, compose
from porism.show.report import Drawing
from porism.show.words import say
from porism.statement import Fact, Find, Point, Predicate, Relation, is_measurable

_WIDTH, _HEIGHT = 800, 600
_MARGIN = 50
_LINE = 24  # pixels for each line of text above the figure
_FONT_SIZE = 16
_LOOSE = {
    "en": "Not constructed, and so not kept when a point is dragged: ",
    "zh": "以下条件未能作出，拖动时不再保持：",
}
# GeoGebra's numbers for its tools: move, points, lines, special lines, polygons, circles, measures, motions, view.
_TOOLS = "0 | 1 5 19 | 2 15 18 | 4 3 8 9 13 | 16 51 | 10 34 11 | 36 38 49 | 30 29 32 31 33 | 40 41 42 6"
_ABOVE = {ACCENT: 0, INK: 1}  # layers: a dashed line does not show where a given one runs


def _labels(points: Sequence[Point]) -> dict[Point, str]:
    """GeoGebra takes a lower-case label for a vector's, and writes A1' as A'_1."""
    labels, spare = {}, count(100)
    for point in points:
        if parts := re.fullmatch(r"([A-Z])([0-9]{0,2})('*)", point):
            letter, digits, primes = parts.groups()
            labels[point] = letter + primes + (f"_{{{digits}}}" if digits[1:] else f"_{digits}" if digits else "")
        else:
            labels[point] = f"P_{{{next(spare)}}}"
    return labels


def _quoted(text: str) -> str:
    """GeoGebra's strings have no escapes."""
    return '"' + "".join(c for c in text.replace('"', "″").replace("\\", "∖") if c.isprintable()) + '"'


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    spelled = {
        name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in attributes.items()
    }
    return SubElement(parent, tag, spelled)


class _Writer:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.at = drawing, drawing.figure.points
        handle = next(name for n in count() if (name := f"W{n or ''}") not in self.at)
        self.labels = _labels([*self.at, handle])
        self.body = Element("construction", title="", author="", date="")
        self.serials = {letter: count(1) for letter in ("s", "c", "l", "α", "text")}
        self.angles: dict[tuple[Point, ...], str] = {}
        self.notation = Notation(self.labels, self._angle)
        self.lines_of_text = 0

    def _label(self, letter: str) -> str:
        return f"{letter}_{{{next(self.serials[letter])}}}"

    def _command(self, name: str, inputs: Sequence[str], output: str) -> None:
        command = _add(self.body, "command", name=name)
        _add(command, "input", **{f"a{i}": text for i, text in enumerate(inputs)})
        _add(command, "output", a0=output)

    def _element(self, kind: str, label: str, colour: str = INK, *, shown: bool = True, caption: str = "") -> Element:
        element = _add(self.body, "element", type=kind, label=label)
        _add(element, "show", object=shown, label=kind == "point" or bool(caption))
        red, green, blue = bytes.fromhex(colour[1:])
        _add(element, "objColor", r=red, g=green, b=blue, alpha=0.0)
        _add(element, "layer", val=2 if kind == "point" else _ABOVE.get(colour, 1))
        if caption:
            _add(element, "caption", val=_quoted(caption)[1:-1].replace("%", "％").replace("$", "＄"))
        _add(element, "labelMode", val=3 if caption else 0)
        return element

    def _angle(self, corner: tuple[Point, ...]) -> str:
        if (key := min(corner, corner[::-1])) not in self.angles:
            self.angles[key] = label = self._label("α")
            self._command("Angle", [self.labels[p] for p in corner], label)
            element = self._element("angle", label, MARK, shown=False)
            _add(element, "allowReflexAngle", val=False)
        return self.angles[key]

    def _definition(self, placement: Placement, placed: Sequence[Point]) -> tuple[str, Sequence[str]] | None:
        texts = [locus.text for locus in placement.loci]
        if placement.spot:
            return placement.spot.command, placement.spot.inputs
        if len(texts) == 2:
            for ray, circle in (placement.loci, placement.loci[::-1]):
                if ray.turning and circle.text == f"Circle[{ray.turning[2]}, {ray.turning[0]}]":
                    return "Rotate", ray.turning
            return "Intersect", texts + self._branch(placement, placed)
        if texts:
            return "Point", texts
        for given in self.drawing.statement.givens:
            is_inside = isinstance(given, Relation) and given.predicate is Predicate.INSIDE and len(given.points) == 4
            if (
                is_inside
                and isinstance(given, Relation)
                and given.points[0] == placement.point
                and set(given.points[1:]) <= set(placed)
            ):
                return "PointIn", [self.notation.call("Polygon", *given.points[1:])]
        return None

    def _branch(self, placement: Placement, placed: Sequence[Point]) -> list[str]:
        """GeoGebra numbers only the meetings that are within both paths, and puts one that is already a point first."""
        shapes = [locus.shape(self.at) for locus in placement.loci]
        places = meetings(*shapes)
        if len(places) == 1:
            return []
        other = max(places, key=lambda z: abs(z - self.at[placement.point]))
        if not all(shape.reaches(other) for shape in shapes):
            return ["1"]
        is_taken = any(abs(self.at[p] - other) < 1e-7 * self.drawing.figure.size for p in placed)
        return ["2" if is_taken or other == places[0] else "1"]

    def points(self, placements: Sequence[Placement], offsets: Mapping[Point, complex]) -> None:
        for index, placement in enumerate(placements):
            point, label = placement.point, self.labels[placement.point]
            if definition := self._definition(placement, [earlier.point for earlier in placements[:index]]):
                self._command(*definition, label)
            is_movable = not placement.spot and len(placement.loci) < 2
            colour = ACCENT if point in self.drawing.auxiliary_points else MARK if is_movable else INK
            caption = point if re.fullmatch(r"P_\{...\}", label) else ""
            element = self._element("point", label, colour, shown=point in offsets or is_movable, caption=caption)
            # GeoGebra starts a label's baseline 4 pixels right of the point and 6 above it.
            half = lettering.half_size(point) * _FONT_SIZE / lettering.FONT_SIZE
            offset = offsets.get(point, 12 - 12j) - half.conjugate() - (4 - 6j)
            _add(element, "labelOffset", x=round(offset.real), y=round(offset.imag))
            _add(element, "coords", x=repr(self.at[point].real), y=repr(self.at[point].imag), z=1.0)
            _add(element, "pointSize", val=4 if is_movable else 3)

    def stroke(self, command: str, points: Sequence[Point], colour: str = INK, caption: str = "") -> None:
        letter, kind = {"Segment": ("s", "segment"), "Line": ("l", "line"), "Circle": ("c", "conic")}[command]
        self._command(command, [self.labels[p] for p in points], label := self._label(letter))
        _add(
            self._element(kind, label, colour, caption=caption), "lineStyle", thickness=3, type=15 * (colour == ACCENT)
        )

    def strokes(self, givens: Sequence[Fact]) -> None:
        statement, figure = self.drawing.statement, self.drawing.figure
        drawn = {frozenset(ends): ends for ends in statement.drawn}
        for ends in drawn.values():
            self.stroke("Segment", ends)
        for ends in dict.fromkeys(self.drawing.auxiliary_segments):
            if frozenset(ends) not in drawn:
                self.stroke("Segment", ends, ACCENT)
        for line in statement.lines:
            self.stroke("Line", line.through, caption=line.name)
        for circle in statement.circles:
            self.stroke("Circle", (circle.centre, circle.through), caption=circle.name)
        rims: list[tuple[Point, ...]] = []
        for four in (g.points for g in givens if isinstance(g, Relation) and g.predicate is Predicate.CONCYCLIC):
            known = [[Relation(Predicate.ON_CIRCLE, (p, c.centre, c.through)) for p in four] for c in statement.circles]
            known += [[Relation(Predicate.CONCYCLIC, (*rim, p)) for p in four if p not in rim] for rim in rims]
            if not any(all(map(figure.holds, facts)) for facts in known):
                rims.append(four[:3])
                self.stroke("Circle", four[:3])

    def text(self, words: str, value: str = "", colour: str = INK) -> None:
        label = self._label("text")
        _add(self.body, "expression", label=label, exp=_quoted(words) + f" + {value}" * bool(value))
        self.lines_of_text += 1
        _add(self._element("text", label, colour), "absoluteScreenLocation", x=16, y=8 + _LINE * self.lines_of_text)

    def goals(self, lang: str) -> None:
        goals, words = self.drawing.statement.goals, headings(lang)
        for number, goal in enumerate(goals, 1):
            sentence = words.goal + words.colon + say(goal, lang)
            label = ("answer" if isinstance(goal, Find) else "goal") + f"_{{{number}}}" * (len(goals) > 1)
            try:
                if isinstance(goal, Find):
                    is_angle = angle_power(goal.term) == 1
                    kind, formula = "angle" if is_angle else "numeric", self.notation.term(goal.term, angular=is_angle)
                elif is_measurable(goal):
                    kind, formula = "boolean", self.notation.truth(goal, self.drawing.figure)
                else:
                    raise Inexpressible
            except Inexpressible:
                self.text(sentence)
                continue
            _add(self.body, "expression", label=label, exp=formula)
            self._element(kind, label, shown=False)
            self.text(sentence + "  →  ", label)


def _xml(drawing: Drawing, constructed: Sequence[Fact], lang: str) -> bytes:
    statement, at, writer = drawing.statement, drawing.figure.points, _Writer(drawing)
    givens = [*statement.givens, *constructed]
    vertices = [p for polygon in statement.polygons[:1] for p in polygon]
    order = sorted(dict.fromkeys([*vertices, *statement.points, *at]), key=lambda p: p in drawing.auxiliary_points)
    made = plan(givens, drawing.figure, [p for p in order if p in at], writer.labels)
    writer.at = made.figure.points
    picture = compose(drawing)
    sheet, frame = picture.sheet, picture.frame
    writer.points(
        made.placements, {p: label.centre - sheet.at[p] for p, label in zip(sheet.shown, picture.labels, strict=False)}
    )
    writer.strokes(givens)
    writer.goals(lang)
    if made.loose:
        writer.text(_LOOSE[lang], colour=ACCENT)
        for given in made.loose:
            writer.text("    " + say(given, lang), colour=ACCENT)

    top = min(_LINE * writer.lines_of_text, _HEIGHT // 2)
    zoom = min((_WIDTH - 2 * _MARGIN) / frame.width, (_HEIGHT - top - 2 * _MARGIN) / frame.height)
    first, farthest = next(iter(at)), max(at, key=lambda p: abs(at[p] - next(iter(at.values()))))
    scale = (
        zoom * abs(sheet.at[farthest] - sheet.at[first]) / abs(at[farthest] - at[first])
        if at[farthest] != at[first]
        else 50.0
    )
    middle = complex(frame.left + frame.width / 2, frame.top + frame.height / 2)
    origin = complex(_WIDTH, _HEIGHT + top) / 2 + (sheet.at[first] - middle) * zoom - at[first].conjugate() * scale

    root = Element("geogebra", format="4.0")
    gui = _add(root, "gui")
    _add(gui, "window", width=_WIDTH + 20, height=_HEIGHT + 150)
    perspective = _add(_add(gui, "perspectives"), "perspective", id="tmp")
    _add(_add(perspective, "panes"), "pane", location="", divider=1.0, orientation=1)
    view = {"visible": True, "inframe": False, "stylebar": False, "location": 3, "size": _WIDTH}
    _add(_add(perspective, "views"), "view", id=1, window=f"100,100,{_WIDTH},{_HEIGHT}", **view)
    _add(perspective, "toolbar", show=True, items=_TOOLS)
    _add(perspective, "input", show=True, cmd=True, top=False)
    _add(gui, "font", size=_FONT_SIZE)
    plane = _add(root, "euclidianView")
    _add(plane, "size", width=_WIDTH, height=_HEIGHT)
    _add(plane, "coordSystem", xZero=origin.real, yZero=origin.imag, scale=scale, yscale=scale)
    _add(plane, "evSettings", axes=False, grid=False, pointCapturing=0)
    for axis in (0, 1):
        _add(plane, "axis", id=axis, show=False, label="", unitLabel="", tickStyle=1, showNumbers=True)
    kernel = _add(root, "kernel")
    _add(kernel, "continuous", val=False)
    _add(kernel, "angleUnit", val="degree")
    root.append(writer.body)
    indent(root, "\t")
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def render(drawing: Drawing, constructed: Sequence[Fact] = (), lang: str = "en") -> bytes:
    """`constructed` says what the auxiliary points are. The same drawing always gives the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("geogebra.xml"), _xml(drawing, constructed, lang), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
