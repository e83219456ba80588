"""Standard output, standard error and the exit status."""

from __future__ import annotations

import codecs
import io
import json
import os
import shutil
import sys
import unicodedata
from contextlib import suppress
from enum import IntEnum

import click


class Status(IntEnum):
    YES = 0
    NO = 1  # or unknown
    BAD_INPUT = 2


class Refusal(Exception):
    """Something that the user asked for cannot be done. The message says why, and the exit status is 2."""


# For a terminal that lacks a sign: the way that people type it.
_IN_ASCII = {
    **{
        "∠": "angle ",
        "∡": "angle ",
        "△": "triangle ",
        "⊙": "circle ",
        "∥": "||",
        "⊥": "_|_",
        "≅": "~=",
        "≌": "~=",
        "∽": "~",
    },
    **{"≠": "!=", "≤": "<=", "≥": ">=", "≈": "~", "−": "-", "·": "*", "√": "sqrt", "π": "pi", "°": " deg", "′": "'"},
    **{"½": "(1/2)", "⅓": "(1/3)", "⅔": "(2/3)", "¼": "(1/4)", "¾": "(3/4)", "…": "...", "→": "->"},
    **{"⎧": "{", "⎨": "{", "⎪": "{", "⎩": "{", "∵": "since", "∴": "so"},
    **{power: f"^{digit}" for digit, power in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}


def _respell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = "".join(_IN_ASCII.get(sign, sign) for sign in error.object[error.start : error.end])
    return unicodedata.normalize("NFKC", signs).encode("ascii", "backslashreplace").decode(), error.end


def prepare_streams() -> None:
    codecs.register_error("porism", _respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="porism")


def terminal_width() -> int | None:
    """The width of the terminal, or None if the output goes elsewhere."""
    return shutil.get_terminal_size().columns if sys.stdout and sys.stdout.isatty() else None


def write(text: str) -> bool:
    """Prints the text. A reader that has gone away, as `head` does, is not an error, and gives False."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python flushes the stream again as it exits, and would report the failure then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise Refusal(f"cannot write to standard output: {error.strerror}") from None
        return False
    return True


def write_report(text: str, status: Status) -> None:
    """Prints a report, with its first line in the colour of the answer if a person is looking."""
    if terminal_width() and not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb":
        headline, newline, rest = text.partition("\n")
        text = click.style(headline, fg="green" if status is Status.YES else "red", bold=True) + newline + rest
    write(text)


def write_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=2)
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name == "utf-8"
    write((text if is_utf8 else json.dumps(value, indent=2)) + "\n")


def complain(message: str) -> None:
    from porism.show.terminal import harmless

    with suppress(OSError):
        if sys.stderr:
            print(f"porism: {harmless(message)}", file=sys.stderr, flush=True)
