"""Everything in a picture, each thing in its place. SVG and TikZ only write it down."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, floor, pi
from typing import NamedTuple

from porism.figure import Figure
from porism.show import labels
from porism.show.labels import Caption
from porism.show.marks import Curve, arc, marks_for
from porism.show.report import Drawing
from porism.show.sheet import Sheet, lay_out
from porism.statement import Fact, points_of

INK = "#1a1a1a"
ACCENT = "#c2401f"
MARK = "#1f5fa8"
NUMBERING = "#17753f"
DOT_RADIUS = 2.4

_BORDER = 12


class Pen(NamedTuple):
    name: str
    colour: str
    width: float
    dashes: tuple[int, ...] = ()
    opacity: float = 1.0


BRACES = Pen("braces", MARK, 0.8, opacity=0.55)
MARKS = Pen("marks", MARK, 1.2)
NUMBERED = Pen("numbered", NUMBERING, 1.0)
AUXILIARY = Pen("auxiliary", ACCENT, 1.5, dashes=(6, 5))
DRAWN = Pen("drawn", INK, 1.6)


class Layer(NamedTuple):
    """What one pen draws."""

    pen: Pen
    curves: Sequence[Curve] = ()
    segments: Sequence[tuple[complex, complex]] = ()
    circles: Sequence[tuple[complex, float]] = ()


class Label(NamedTuple):
    text: str
    centre: complex
    colour: str
    small: bool  # a measurement or an angle's number, which is set upright


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Picture:
    """In pixels, with y down, and in the order of painting."""

    sheet: Sheet
    layers: tuple[Layer, ...]
    dots: tuple[tuple[complex, str], ...]  # each with its colour
    labels: tuple[Label, ...]
    frame: Frame


def sheet_of(drawing: Drawing) -> Sheet:
    """A point that the text left unnamed is shown only if a segment, a goal, a mark or a step mentions it."""
    statement = drawing.statement
    mentions = [*statement.goals, *drawing.marked, *(fact for facts in drawing.highlights for fact in facts)]
    groups = [drawing.auxiliary_points, *drawing.auxiliary_segments, *statement.drawn, *map(points_of, mentions)]
    needed = {p for group in (*groups, *drawing.numbered) for p in group}
    shown = [p for p in drawing.figure.points if p in needed or p not in statement.unnamed]
    return lay_out(statement, drawing.figure, shown, drawing.auxiliary_segments, drawing.size)


def compose(drawing: Drawing) -> Picture:
    sheet = sheet_of(drawing)
    facts = [fact for fact in (*drawing.statement.givens, *drawing.marked) if _is_true(drawing.figure, fact)]
    marks = marks_for(sheet, facts, drawing.numbered)
    dots = [(sheet.at[p], ACCENT if p in drawing.auxiliary_points else INK) for p in sheet.shown]
    inked = [(labels.name_beside(p, z, sheet.middle), colour) for p, (z, colour) in zip(sheet.shown, dots, strict=True)]
    for group, colour in ((tuple(_names(sheet)), INK), (marks.numbers, NUMBERING), (marks.captions, MARK)):
        inked += [(caption, colour) for caption in group]

    circles = [(centre, radius) for centre, radius, _ in sheet.circles]
    rims = [arc(centre, 0, 2 * pi, radius) for centre, radius in circles]
    curves = [*sheet.strokes, *rims, *marks.curves, *marks.braces, *marks.numbered]
    places = [z for z, _ in dots]
    centres = labels.place([caption for caption, _ in inked], curves, places)
    placed = [Label(c.text, centre, colour, c.small) for (c, colour), centre in zip(inked, centres, strict=True)]
    boxes = [label.centre + sign * labels.half_size(label.text, label.small) for label in placed for sign in (1, -1)]
    layers = (
        Layer(BRACES, marks.braces),
        Layer(MARKS, marks.curves),
        Layer(NUMBERED, marks.numbered),
        Layer(AUXILIARY, segments=sheet.dashed),
        Layer(DRAWN, segments=sheet.solid, circles=circles),
    )
    frame = _frame([*places, *boxes, *(z for curve in curves for z in curve)])
    return Picture(sheet, layers, tuple(dots), tuple(placed), frame)


def _names(sheet: Sheet) -> Iterator[Caption]:
    """The names of the lines and circles."""
    for (a, b), name in sheet.lines:
        along = (b - a) / abs(b - a)
        ends = sorted([(b, along), (a, -along)], key=lambda end: -end[0].real)
        spots = [end + way * offset for offset in (-4 + 13j, -4 - 13j, 12) for end, way in ends]
        if name:
            yield Caption(name, tuple(spots))
    for centre, radius, name in sheet.circles:
        if name:
            yield Caption(name, tuple(centre + rect(radius + 15, -pi / 4 - i * pi / 8) for i in range(16)))


def _frame(outline: Sequence[complex]) -> Frame:
    xs, ys = [z.real for z in outline] or [0.0], [z.imag for z in outline] or [0.0]
    left, top = floor(min(xs)) - _BORDER, floor(min(ys)) - _BORDER
    return Frame(left, top, ceil(max(xs)) + _BORDER - left, ceil(max(ys)) + _BORDER - top)


def _is_true(figure: Figure, fact: Fact) -> bool:
    """A mark must not lie, as it would where a picture of clashing givens leaves one of them out."""
    try:
        return figure.holds(fact)
    except ValueError:
        return False
