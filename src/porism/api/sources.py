"""From what the user hands over, text or a file, to its reading."""

from __future__ import annotations

from pathlib import Path

from porism.read import Reading, Unreadable, decode, read

MAX_FILE_BYTES = 1 << 20


def read_problem(problem: object, *, goal: str | None = None, goal_required: bool = True) -> Reading:
    return read(text_of(problem), goal=goal, goal_required=goal_required)


def text_of(problem: object) -> str:
    if isinstance(problem, str):
        return problem
    if not isinstance(problem, Path):
        raise Unreadable(f"A problem is text or the path of a file, not {type(problem).__name__}.")
    try:
        with problem.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"I could not open {problem}: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"{problem} is larger than 1 MB, the most that one problem may take.")
    return decode(data)
