"""From what the user hands over, text or a file, to its reading."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from porism.figure import adopt, draw
from porism.figure.looks import coincidences
from porism.models.messages import MAX_IMAGE_BYTES, image_type
from porism.read import Reading, Unreadable, decode, read
from porism.read.jgex import layout
from porism.read.language import Language
from porism.read.reading import is_system_e
from porism.statement import Comparison, Relation

MAX_FILE_BYTES = 1 << 20
MAX_DRAWING_BYTES = 32 << 20  # a GeoGebra file may hold photographs

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GEOGEBRA = re.compile(r"\ufeff?\s*<(?:\?xml|!DOCTYPE\s+geogebra|geogebra[\s>])")
_DRAWN_AFRESH = {
    "en": "The file's drawing is degenerate or leaves a point undefined, so the figure is drawn afresh.",
    "zh": "文件中的图形是退化的，或有点无定义，故重新作图．",
}


def read_problem(
    problem: object,
    *,
    goal: str | None = None,
    goal_required: bool = True,
    lang: Language | None = None,
    hints: bool = False,
) -> Reading:
    """`lang` is that of the notes on a drawing, which has no language of its own.

    `hints` takes in the points after `|` in the JGEX format.
    """
    text = text_of(problem)
    if not is_drawing(text):
        if not layout.recognises(text):
            return read(text, goal=goal, goal_required=goal_required)
        from porism.read.jgex.reading import read_jgex

        return read_jgex(text, goal=goal, goal_required=goal_required, hints=hints)
    from porism.read.geogebra.reading import read_geogebra

    reading = read_geogebra(text.lstrip("\ufeff \t\r\n"), goal=goal, goal_required=goal_required, lang=lang)
    if _is_usable(reading):
        return reading
    return replace(reading, figure=None, notes=(*reading.notes, _DRAWN_AFRESH[reading.lang]))


def is_drawing(text: str) -> bool:
    """Whether the text is GeoGebra's XML."""
    return _GEOGEBRA.match(text) is not None


def is_prose(text: str) -> bool:
    """Whether the text is in none of the formal notations."""
    from porism.read import prolog

    return not (is_drawing(text) or is_system_e(text) or layout.recognises(text) or prolog.recognises(text))


def _is_usable(reading: Reading) -> bool:
    """Whether the drawing meets the givens, with no more points in one place than they force."""
    try:
        figure = adopt(reading.statement, reading.figure or {})
    except ValueError:
        return False
    if not (count := coincidences(figure)):
        return True
    other = draw(reading.statement.givens, tuple(figure.points), Random(0), starts=24)
    # Points may coincide on one branch of a construction and not on another, so the goals decide.
    facts = [goal for goal in reading.statement.goals if isinstance(goal, Relation | Comparison)]
    return other is None or coincidences(other) >= count or any(figure.holds(f) > other.holds(f) for f in facts)


def photo_in(problem: object) -> bytes | None:
    """The image, if the problem is one, as bytes or in a file. A file that cannot be opened is left to `text_of`."""
    if isinstance(problem, Path):
        with suppress(OSError, ValueError):
            if problem.is_file():
                with problem.open("rb") as file:
                    start = file.read(16)
                    problem = start + file.read(MAX_IMAGE_BYTES) if image_type(start) else None
    return problem if isinstance(problem, bytes) and image_type(problem) else None


def text_of(problem: object) -> str:
    if isinstance(problem, str):
        return problem
    if not isinstance(problem, Path):
        raise Unreadable(f"A problem is text or the path of a file, not {type(problem).__name__}.")
    try:
        with problem.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
            if data.startswith(_ZIP) or is_drawing(data[:200].decode(errors="replace")):
                return text_in(data + file.read(MAX_DRAWING_BYTES))
    except (OSError, ValueError) as error:
        raise Unreadable(f"I could not open {problem}: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"{problem} is larger than 1 MB, the most that one problem may take.")
    return text_in(data)


def text_in(data: bytes) -> str:
    """The text in a file's bytes. That of a GeoGebra archive is its XML."""
    if data.startswith(_ZIP):
        from porism.read.geogebra.document import unpacked

        return unpacked(data)
    return decode(data)
