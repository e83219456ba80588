"""An SVG picture as a PNG, lettered with the machine's own fonts."""

from __future__ import annotations

from resvg_py import svg_to_bytes

# What "serif" may stand for, on Linux, Windows and macOS.
_FAMILIES = ("Liberation Serif", "Times New Roman", "DejaVu Serif", "Noto Serif", "FreeSerif", "DejaVu Sans", "Arial")
_SAMPLE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="16" font-family="serif">{}</text></svg>'
)
_ZOOM = 3  # 300 dots to the inch, for a figure printed about 12 cm wide


def render(svg: str, *, system_fonts: bool = True) -> bytes:
    """Raises `ValueError` where there is no font, since the points would silently lose their names."""
    blank = svg_to_bytes(svg_string=_SAMPLE.format(""), skip_system_fonts=True)
    for family in _FAMILIES:
        if (
            svg_to_bytes(svg_string=_SAMPLE.format("A"), skip_system_fonts=not system_fonts, serif_family=family)
            != blank
        ):
            return svg_to_bytes(svg_string=svg, zoom=_ZOOM, dpi=96, serif_family=family)
    raise ValueError("this machine has no font for the labels; install Liberation Serif or DejaVu, or save an SVG")
