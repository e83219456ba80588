"""Finds the scout's compiled part. It has a plain C interface, so one build serves every version of Python."""

from __future__ import annotations

import os
from ctypes import CDLL, c_char_p, c_double, c_int, c_uint64, c_void_p
from functools import cache
from pathlib import Path

_INTERFACE = 1  # as in native/scout.cpp


def library() -> CDLL | None:
    """PORISM_SCOUT is `python` to do without it, or else the path of another build."""
    choice = os.environ.get("PORISM_SCOUT")
    return None if choice == "python" else _load(choice or str(Path(__file__).with_name("libscout.so")))


@cache
def _load(path: str) -> CDLL | None:
    try:
        found = CDLL(os.path.abspath(path))
        if found.scout_interface() != _INTERFACE:
            return None
    except (OSError, AttributeError):
        return None
    for name, result, arguments in (
        ("open", c_void_p, (c_int, c_char_p, c_char_p, c_char_p)),
        ("free", None, (c_void_p,)),
        ("push", c_int, (c_void_p, c_double, c_double, c_char_p, c_char_p, c_int)),
        ("pop", c_int, (c_void_p,)),
        ("holds", c_int, (c_void_p, c_char_p, c_char_p, c_int, c_int)),
        ("knowledge", c_int, (c_void_p, c_int)),
        ("work", c_uint64, (c_void_p,)),
    ):
        function = getattr(found, f"scout_{name}")
        function.restype, function.argtypes = result, arguments
    return found
