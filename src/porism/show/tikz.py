"""A picture as TikZ source."""

from __future__ import annotations

from collections.abc import Iterator

from porism.show import labels
from porism.show.picture import ACCENT, DOT_RADIUS, INK, MARK, NUMBERING, Label, Layer, Picture
from porism.show.tex import Typesetter

_COLOURS = {INK: "ink", ACCENT: "accent", MARK: "marking", NUMBERING: "numbering"}
_SCALE = 0.65  # points to the pixel, where there is room
_TALLEST = 290.0  # points
_TYPE = 0.92  # TeX's letters are wider than those that the labels were placed for


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _xy(z: complex) -> str:
    return f"({_number(z.real)},{_number(z.imag)})"


def _layer(layer: Layer, scale: float) -> Iterator[str]:
    pen = layer.pen
    paths = [" -- ".join(map(_xy, curve)) for curve in (*layer.curves, *layer.segments)]
    paths += [f"{_xy(centre)} circle[radius={_number(radius)}]" for centre, radius in layer.circles]
    style = [f"draw={_COLOURS[pen.colour]}!{100 * pen.opacity:.0f}", f"line width={_number(pen.width * scale)}pt"]
    if pen.dashes:
        style.append("dash pattern=on {}pt off {}pt".format(*(_number(dash * scale) for dash in pen.dashes)))
    if paths:
        yield rf"\begin{{scope}}[{', '.join(style)}] % {pen.name}"
        yield from (rf"  \draw {path};" for path in paths)
        yield r"\end{scope}"


def _label(label: Label, tex: Typesetter) -> str:
    if label.small:
        body = tex(label.text)
    else:
        letters, subscript, primes = labels.split_name(label.text)
        name = letters if letters.isascii() and letters.isalpha() else rf"\textit{{{tex(letters)}}}"
        body = "$" + name + (rf"_{{\text{{{tex(subscript)}}}}}" if subscript else "") + "'" * len(primes) + "$"
    style = "value" if label.small else "point"
    return rf"\node[{style}, text={_COLOURS[label.colour]}] at {_xy(label.centre)} {{{body}}};"


def render(picture: Picture, tex: Typesetter, width: float) -> str:
    """A `tikzpicture` no wider than so many points. It defines its own colours, so it can be pasted elsewhere."""
    left, top, across, down = picture.frame
    scale = min(_SCALE, width / across, _TALLEST / down)

    def font(pixels: float) -> str:
        size = _number(pixels * scale * _TYPE)
        return rf"{{inner sep=0pt, font=\fontsize{{{size}}}{{{size}}}\selectfont}}"

    lines = [
        rf"\begin{{tikzpicture}}[x={scale:.4f}pt, y=-{scale:.4f}pt, line cap=round, line join=round,",
        f"  point/.style={font(labels.FONT_SIZE)},",
        f"  value/.style={font(labels.SMALL_FONT_SIZE)}]",
        *(rf"\definecolor{{{name}}}{{HTML}}{{{colour[1:].upper()}}}" for colour, name in _COLOURS.items()),
        rf"\useasboundingbox ({left},{top}) rectangle ({left + across},{top + down});",
        *(line for layer in picture.layers for line in _layer(layer, scale)),
        *(rf"\fill[{_COLOURS[colour]}] {_xy(z)} circle[radius={DOT_RADIUS}];" for z, colour in picture.dots),
        *(_label(label, tex) for label in picture.labels),
        r"\end{tikzpicture}",
    ]
    return "\n".join(lines)
