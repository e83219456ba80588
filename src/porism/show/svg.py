"""A figure as a standalone SVG picture."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil

from porism.show import labels
from porism.show.highlights import Part, Shape, parts_of
from porism.show.marks import arc, corner
from porism.show.picture import DOT_RADIUS, INK, Frame, Label, Layer, compose
from porism.show.report import Drawing
from porism.show.sheet import circumcircle
from porism.show.terminal import columns
from porism.statement import Fact, Point

TONES = ("#f59e0b", "#0ea5e9")

_FONT = "'Times New Roman', 'Liberation Serif', Times, serif"
_CAPTION_SIZE, _LEADING = 17, 23
_GUTTER = 24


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


def _text(label: Label) -> str:
    text, centre, colour, small = label
    if small:
        size, body = labels.SMALL_FONT_SIZE, _escaped(text)
        style = f' font-size="{size:g}" font-style="normal"'
    else:
        letters, subscript, primes = labels.split_name(text)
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


def _layer(layer: Layer) -> str:
    pen = layer.pen
    style = f'class="{pen.name}" fill="none" stroke="{pen.colour}" stroke-width="{pen.width:g}"'
    style += f' stroke-opacity="{pen.opacity:g}"' * (pen.opacity < 1)
    style += f' stroke-dasharray="{" ".join(map(str, pen.dashes))}"' * bool(pen.dashes)
    shapes = [_circle(*circle) for circle in layer.circles] + [_line(*ends) for ends in layer.segments]
    return _group(style, shapes + [_path("polyline", curve) for curve in layer.curves])


def _captioned(drawing: Drawing, frame: Frame) -> tuple[str, Frame]:
    """The title and caption under a picture, and the frame that holds them too."""
    lines = [*filter(None, [drawing.title]), *drawing.caption]
    left, top, width, height = frame
    wide = max([width, *(ceil(0.6 * _CAPTION_SIZE * columns(line)) for line in lines)])
    texts = [
        f'<text x="{_number(left + width / 2)}" y="{top + height + _LEADING * row - 8}">{_escaped(line)}</text>'
        for row, line in enumerate(lines, 1)
    ]
    style = f'class="caption" font-family="{_FONT}" font-size="{_CAPTION_SIZE}" text-anchor="middle" fill="{INK}"'
    below = _LEADING * len(lines) + 4 * bool(lines)
    return _group(style, texts), Frame(left - (wide - width) // 2, top, wide, height + below)


def _panel(drawing: Drawing, highlights: bool) -> tuple[list[str], Frame]:
    picture = compose(drawing)
    caption, frame = _captioned(drawing, picture.frame)
    groups = [
        *(_highlight(i, facts, picture.sheet.at) for i, facts in enumerate(drawing.highlights) if highlights),
        *map(_layer, picture.layers),
        _group('class="points"', [_circle(z, DOT_RADIUS, f' fill="{colour}"') for z, colour in picture.dots]),
        _group(
            f'class="labels" font-family="{_FONT}" font-size="{labels.FONT_SIZE:g}" font-style="italic"'
            f' text-anchor="middle" fill="{INK}"',
            [_text(label) for label in picture.labels],
        ),
        caption,
    ]
    return list(filter(None, groups)), frame


def render(first: Drawing, *others: Drawing, highlights: bool = False) -> str:
    """The drawings side by side, level at the foot.

    With `highlights`, entry i of the first one's becomes a hidden group with the id `lit-i`.
    """
    groups, (left, top, width, height) = _panel(first, highlights)
    for drawing in others:
        beside, frame = _panel(drawing, False)
        shift = complex(left + width + _GUTTER - frame.left, top + height - frame.top - frame.height)
        groups.append(_group(f'class="beside" transform="translate({_xy(shift)})"', beside))
        top -= max(frame.height - height, 0)
        width, height = width + _GUTTER + frame.width, max(height, frame.height)
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{width}"'
        f' height="{height}" role="img" stroke-linecap="round" stroke-linejoin="round">',
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>',
    ]
    return "\n".join([*opening, *groups, "</svg>\n"])
