"""An SVG picture as a PNG. The fonts come with the package, so that it is the same on every machine."""

from __future__ import annotations

from contextlib import ExitStack
from importlib.resources import as_file, files

from resvg_py import svg_to_bytes

_FONTS = ("upright.ttf", "italic.ttf", "signs.otf")
_ZOOM = 3  # 300 dots to the inch, for a figure printed about 12 cm wide


def render(svg: str) -> bytes:
    with ExitStack() as stack:
        paths = [str(stack.enter_context(as_file(files(__package__) / "fonts" / name))) for name in _FONTS]
        return svg_to_bytes(
            svg_string=svg, zoom=_ZOOM, dpi=96, skip_system_fonts=True, font_files=paths, serif_family="Porism Figure"
        )
