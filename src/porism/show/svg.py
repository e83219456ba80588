"""A figure as a standalone SVG picture."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil, floor, pi

from porism.figure import Figure
from porism.show import labels
from porism.show.highlights import Part, Shape, parts_of
from porism.show.labels import Caption
from porism.show.marks import arc, corner, marks_for
from porism.show.sheet import Sheet, circumcircle, lay_out
from porism.statement import Fact, Point, Statement, points_of

INK = "#1a1a1a"
ACCENT = "#c2401f"
MARK = "#1f5fa8"
TONES = ("#f59e0b", "#0ea5e9")

_FONT = "'Times New Roman', 'Liberation Serif', Times, serif"
_BORDER = 12


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _xy(z: complex) -> str:
    return f"{_number(z.real)},{_number(z.imag)}"


def _line(a: complex, b: complex, attributes: str = "") -> str:
    x1, y1, x2, y2 = map(_number, (a.real, a.imag, b.real, b.imag))
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"{attributes}/>'


def _circle(centre: complex, radius: float, attributes: str = "") -> str:
    return f'<circle cx="{_number(centre.real)}" cy="{_number(centre.imag)}" r="{_number(radius)}"{attributes}/>'


def _path(tag: str, points: Sequence[complex], attributes: str = "") -> str:
    return f'<{tag} points="{" ".join(map(_xy, points))}"{attributes}/>'


def _group(attributes: str, elements: Sequence[str]) -> str:
    return "\n".join([f"<g {attributes}>", *elements, "</g>"]) if elements else ""


def _escaped(text: str) -> str:
    return escape("".join(filter(str.isprintable, text)))


def _text(caption: Caption, centre: complex, colour: str) -> str:
    if caption.small:
        size, body = labels.SMALL_FONT_SIZE, _escaped(caption.text)
        style = f' font-size="{size:g}" font-style="normal"'
    else:
        letters, subscript, primes = labels.split_name(caption.text)
        size, body, style = labels.FONT_SIZE, _escaped(letters) + primes, ""
        if subscript:
            body += f'<tspan dy="4" font-size="{0.68 * size:g}" font-style="normal">{_escaped(subscript)}</tspan>'
    fill = "" if colour == INK else f' fill="{colour}"'
    return f'<text x="{_number(centre.real)}" y="{_number(centre.imag + 0.33 * size)}"{style}{fill}>{body}</text>'


def _lit(part: Part, at: Mapping[Point, complex]) -> Iterator[str]:
    if not all(p in at for p in part.points):  # a point that is only said to exist
        return
    places, colour = [at[p] for p in part.points], TONES[part.tone]
    stroke = f' stroke="{colour}"'
    if part.shape is Shape.SEGMENT:
        yield _line(places[0], places[1], stroke)
    elif part.shape is Shape.DOT:
        yield _circle(places[0], 6, f' fill="{colour}" fill-opacity="0.8"')
    elif part.shape is Shape.POLYGON:
        yield _path("polygon", places, f'{stroke} stroke-width="3.5" fill="{colour}" fill-opacity="0.25"')
    elif part.shape is Shape.CIRCLE:
        yield _circle(places[0], abs(places[1] - places[0]), stroke)
    elif part.shape is Shape.CIRCUMCIRCLE:
        if circle := circumcircle(*places):
            yield _circle(*circle, f'{stroke} stroke-width="3"')
    else:
        a, vertex, b = places
        opening = corner(a, vertex, b)
        radius = min(max(30.0, 20 / max(opening[2], 0.35)), 0.6 * min(abs(a - vertex), abs(b - vertex)))
        yield _path("polygon", [vertex, *arc(*opening, radius)], f' fill="{colour}" fill-opacity="0.6"')
        yield _path("polyline", places, f'{stroke} stroke-width="3.5"')


def _highlight(index: int, facts: Sequence[Fact], at: Mapping[Point, complex]) -> str:
    shapes = "".join(element for part in parts_of(facts) for element in _lit(part, at))
    style = 'fill="none" stroke-width="6" stroke-opacity="0.7"'
    return f'<g class="lit" id="lit-{index}" visibility="hidden"><g {style}>{shapes}</g></g>'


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


def _frame(outline: Sequence[complex]) -> tuple[int, int, int, int]:
    xs, ys = [z.real for z in outline] or [0.0], [z.imag for z in outline] or [0.0]
    left, top = floor(min(xs)) - _BORDER, floor(min(ys)) - _BORDER
    return left, top, ceil(max(xs)) + _BORDER - left, ceil(max(ys)) + _BORDER - top


def render(
    statement: Statement,
    figure: Figure,
    *,
    auxiliary_points: Sequence[Point] = (),
    auxiliary_segments: Sequence[tuple[Point, Point]] = (),
    marked: Sequence[Fact] = (),
    highlights: Sequence[Sequence[Fact]] = (),
) -> str:
    """The figure as it stands, with the marks for the givens and for `marked`.

    Entry i of `highlights` becomes a hidden group with the id `lit-i`. A point that the text left unnamed is
    labelled only if a segment, a goal or one of the arguments mentions it.
    """
    mentions = [*statement.goals, *marked, *(fact for facts in highlights for fact in facts)]
    groups = [auxiliary_points, *auxiliary_segments, *statement.drawn, *map(points_of, mentions)]
    needed = {p for group in groups for p in group}
    shown = [p for p in figure.points if p in needed or p not in statement.unnamed]
    sheet = lay_out(statement, figure, shown, auxiliary_segments)
    marks = marks_for(sheet, [fact for fact in (*statement.givens, *marked) if _is_true(figure, fact)])

    colours = [ACCENT if p in auxiliary_points else INK for p in shown]
    captions = [labels.name_beside(p, sheet.at[p], sheet.middle) for p in shown] + [*_names(sheet), *marks.captions]
    rims = [arc(centre, 0, 2 * pi, radius) for centre, radius, _ in sheet.circles]
    curves = [*sheet.strokes, *rims, *marks.curves, *marks.braces]
    dots = [sheet.at[p] for p in shown]
    centres = labels.place(captions, curves, dots)
    inks = colours + [MARK if caption.small else INK for caption in captions[len(shown) :]]

    halves = [labels.half_size(caption.text, caption.small) for caption in captions]
    boxes = [centre + sign * half for centre, half in zip(centres, halves, strict=True) for sign in (1, -1)]
    left, top, width, height = _frame([*dots, *boxes, *(z for curve in curves for z in curve)])
    drawn = [_circle(centre, radius) for centre, radius, _ in sheet.circles] + [_line(*ends) for ends in sheet.solid]
    layers = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{width}"'
        f' height="{height}" role="img" stroke-linecap="round" stroke-linejoin="round">',
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>',
        *(_highlight(i, facts, sheet.at) for i, facts in enumerate(highlights)),
        _group(
            f'class="braces" fill="none" stroke="{MARK}" stroke-width="0.8" stroke-opacity="0.55"',
            [_path("polyline", curve) for curve in marks.braces],
        ),
        _group(
            f'class="marks" fill="none" stroke="{MARK}" stroke-width="1.2"',
            [_path("polyline", curve) for curve in marks.curves],
        ),
        _group(
            f'class="auxiliary" stroke="{ACCENT}" stroke-width="1.5" stroke-dasharray="6 5"',
            [_line(*ends) for ends in sheet.dashed],
        ),
        _group(f'class="drawn" fill="none" stroke="{INK}" stroke-width="1.6"', drawn),
        _group('class="points"', [_circle(z, 2.4, f' fill="{c}"') for z, c in zip(dots, colours, strict=True)]),
        _group(
            f'class="labels" font-family="{_FONT}" font-size="{labels.FONT_SIZE:g}" font-style="italic"'
            f' text-anchor="middle" fill="{INK}"',
            [_text(*label) for label in zip(captions, centres, inks, strict=True)],
        ),
        "</svg>\n",
    ]
    return "\n".join(filter(None, layers))


def _is_true(figure: Figure, fact: Fact) -> bool:
    """A mark must not lie, as it would where a picture of clashing givens leaves one of them out."""
    try:
        return figure.holds(fact)
    except ValueError:
        return False
