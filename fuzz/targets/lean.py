"""System E scripts and bare statements. A statement that is read can be printed, and read again as the same."""

import json
import re
import zlib
from importlib.resources import files

from porism.api.checking import check
from porism.api.comparing import equiv
from porism.systeme.school.lemmas import library
from porism.systeme.scripts.library import Library
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.tokens import COMMANDS

WORDS = [
    *sorted(COMMANDS),
    *("∀ ", "∃ ", " ∧ ", " ∨ ", " → ", " ↔ ", "¬", " ≠ ", " ≤ ", " ≅ ", "∟", "∠ a:b:c", "△ a:b:c", "|(a─b)|", " ^ 8"),
    *(" / 0", " : ℝ)", " : Point)", " : Line)", " : Circle)", "⟨", "⟩", "‹", "›", "/-", "-/", ":= by", "\n  ", "· "),
    *(".onLine", ".sameSide", ".isCentre", "between", "collinear", "formTriangle", "Triangle.area", "True", "False"),
    *("euclid_intros", "euclid_finish", "euclid_apply", "euclid_assert", " as ", "by_cases", "by_contra", "split_ors"),
    *("obtain", "rcases", "have", "calc", "rw [", "nlinarith", "ring", "tauto", "use", "exact", "fun", "<;>", "sorry"),
]
_TACTICS = """theorem t (x y : ℝ) (h : x = 2 * y) (k : 0 < y ∨ 1 < y) : ∃ z : ℝ, z = x ∧ 0 < z := by
  refine ⟨2 * y, ?_, ?_⟩
  · calc 2 * y = y + y := by ring
      _ = x := by rw [h]; ring
  · rcases k with k | k <;> nlinarith [k]
"""


def seeds():
    yield _TACTICS.encode()
    elements = files("porism.systeme.school").joinpath("data", "elements")
    for text in (*list(library().values())[::12], elements.joinpath("algebra.lean").read_text("utf-8")):
        for theorem in re.split(r"\n(?=theorem)", text):
            yield theorem.partition(":=")[0].encode()
            yield theorem.partition(":=")[0].encode() + b":= by\n  euclid_intros\n  euclid_finish\n"
            yield theorem[:1500].encode()


def _read_statement(text):
    try:
        statement = parse_statement(text)
    except ReadError as refusal:
        assert refusal.cause
        return None
    try:
        again = parse_statement(str(statement))
    except ReadError as refusal:
        assert refusal.unsupported  # printing may pass a limit, as it writes a power out
    else:
        assert str(again) == str(statement)
    return statement


def read(data):
    text, luck = data.decode(errors="replace"), zlib.crc32(data)
    statement = _read_statement(text)
    module = Library(None).module(text, lambda: None)
    if luck % 4 == 0 and not module.fault and any(not theorem.fault for theorem in module.theorems):
        result = check(text, budget=3000)
        assert result.message
        json.dumps(result.to_dict(), allow_nan=False)
    if luck % 32 == 1 and statement:
        answer = equiv(text, text, budget=10)
        assert answer.verdict != "different", answer.message
        json.dumps(answer.to_dict(), allow_nan=False)
