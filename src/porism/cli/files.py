"""The files that a command reads and writes."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from porism.cli.streams import Refusal

STANDARD_INPUT = Path("-")
MAX_BYTES = 32_000_000

# No problem looks like these: one word with a slash, or anything short that ends in a file type.
_LIKE_A_PATH = re.compile(
    r"(?:[A-Za-z]:)?[\w.~-]*(?:[/\\][\w.~-]*)+"
    r"|[\w.~-]+\.[a-z][a-z0-9]{0,4}"
    r"|[^\n=,，]{1,250}\.(?i:txt|md|tex|json|jsonl|pl|lp|facts|ggb|xml|docx|lean|png|jpe?g|webp|gif)"
)


def as_path(argument: str) -> Path | None:
    """The file that the argument names or seems meant to name; None if it is the problem itself."""
    if argument == "-" or os.path.exists(argument) or (len(argument) < 4096 and _LIKE_A_PATH.fullmatch(argument)):
        return Path(argument)
    return None


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise Refusal(f"there is no file {path}") from None
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from None


def read_bytes(path: Path) -> bytes:
    with reading(path):
        if path != STANDARD_INPUT:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        else:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_BYTES:
        raise Refusal(f"{path} is too large: the limit is {MAX_BYTES // 1_000_000} MB")
    return data


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        raise Refusal(f"{path} is not JSON: {error.msg} (line {error.lineno}, column {error.colno})") from None
    except (ValueError, RecursionError):
        raise Refusal(
            f"{path} is not JSON that can be read: it is not text, or is nested or numbered past the limits"
        ) from None


def _same_file(one: Path, other: Path) -> bool:
    try:
        if one == STANDARD_INPUT:  # it may have been redirected from the other
            return other.is_file() and os.path.samestat(os.fstat(0), other.stat())
        return one.samefile(other) and one.is_file()
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def check_outputs(outputs: Mapping[str, Path], inputs: Iterable[Path]) -> None:
    """Refuses, before any work is done, an output that would destroy an input or another output, or has no folder."""
    taken = dict.fromkeys(inputs, "the input")
    for option, path in outputs.items():
        if path == STANDARD_INPUT:
            raise Refusal(f"{option} needs the name of a file")
        for other, owner in taken.items():
            if _same_file(other, path):
                raise Refusal(f"{option} {path} would overwrite {owner}; choose another file")
        if os.path.isdir(path):
            raise Refusal(f"cannot write {path}: it is a folder")
        if not os.path.isdir(path.parent):
            raise Refusal(f"cannot write {path}: there is no folder {path.parent}")
        taken[path] = f"the output of {option}"


def save(path: Path, content: str | bytes) -> None:
    try:
        path.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None


def root_of(path: Path) -> Path:
    """The Lake project that the file is in, or else its folder."""
    folder = Path.cwd() if path == STANDARD_INPUT else path.absolute().parent
    projects = (
        up for up in (folder, *folder.parents) if any((up / f"lakefile.{e}").exists() for e in ("lean", "toml"))
    )
    return next(projects, folder)
