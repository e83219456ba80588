"""The lemmas of Mathlib about real numbers that a script may cite."""

import re
from collections.abc import Mapping

from porism.systeme.formulas import Forall, Proposition
from porism.systeme.syntax import parse_proposition

# As in Mathlib, variables in braces are implicit.
LEMMAS: Mapping[str, str] = {
    "le_refl": "∀ (a : ℝ), a ≤ a",
    "lt_irrefl": "∀ (a : ℝ), ¬ a < a",
    "le_of_lt": "∀ {a b : ℝ}, a < b → a ≤ b",
    "le_of_eq": "∀ {a b : ℝ}, a = b → a ≤ b",
    "ne_of_lt": "∀ {a b : ℝ}, a < b → a ≠ b",
    "ne_of_gt": "∀ {a b : ℝ}, b < a → a ≠ b",
    "lt_asymm": "∀ {a b : ℝ}, a < b → ¬ b < a",
    "not_lt": "∀ {a b : ℝ}, ¬ a < b ↔ b ≤ a",
    "not_le": "∀ {a b : ℝ}, ¬ a ≤ b ↔ b < a",
    "le_of_not_gt": "∀ {a b : ℝ}, ¬ a > b → a ≤ b",
    "lt_of_not_ge": "∀ {a b : ℝ}, ¬ a ≥ b → a < b",
    "le_antisymm": "∀ {a b : ℝ}, a ≤ b → b ≤ a → a = b",
    "lt_of_le_of_ne": "∀ {a b : ℝ}, a ≤ b → a ≠ b → a < b",
    "lt_or_gt_of_ne": "∀ {a b : ℝ}, a ≠ b → a < b ∨ a > b",
    "lt_trichotomy": "∀ (a b : ℝ), a < b ∨ a = b ∨ b < a",
    "le_total": "∀ (a b : ℝ), a ≤ b ∨ b ≤ a",
    "le_or_lt": "∀ (a b : ℝ), a ≤ b ∨ b < a",
    "lt_or_le": "∀ (a b : ℝ), a < b ∨ b ≤ a",
    "lt_or_ge": "∀ (a b : ℝ), a < b ∨ a ≥ b",
    "le_or_gt": "∀ (a b : ℝ), a ≤ b ∨ a > b",
    "lt_trans": "∀ {a b c : ℝ}, a < b → b < c → a < c",
    "le_trans": "∀ {a b c : ℝ}, a ≤ b → b ≤ c → a ≤ c",
    "lt_of_lt_of_le": "∀ {a b c : ℝ}, a < b → b ≤ c → a < c",
    "lt_of_le_of_lt": "∀ {a b c : ℝ}, a ≤ b → b < c → a < c",
    "add_comm": "∀ (a b : ℝ), a + b = b + a",
    "mul_comm": "∀ (a b : ℝ), a * b = b * a",
    "add_assoc": "∀ (a b c : ℝ), a + b + c = a + (b + c)",
    "mul_assoc": "∀ (a b c : ℝ), a * b * c = a * (b * c)",
    "two_mul": "∀ (a : ℝ), 2 * a = a + a",
    "sq_nonneg": "∀ (a : ℝ), 0 ≤ a ^ 2",
    "mul_self_nonneg": "∀ (a : ℝ), 0 ≤ a * a",
    "add_pos": "∀ {a b : ℝ}, 0 < a → 0 < b → 0 < a + b",
    "mul_pos": "∀ {a b : ℝ}, 0 < a → 0 < b → 0 < a * b",
    "mul_nonneg": "∀ {a b : ℝ}, 0 ≤ a → 0 ≤ b → 0 ≤ a * b",
}

# Mathlib names a lemma after the signs in it, so its names can be told from invented geometry without a list.
_SIGN = "add|sub|mul|div|neg|inv|pow|sq|sqrt|abs|min|max|le|lt|ge|gt|eq|ne|not|and|or|iff|imp|two|one|zero|half|pos"
_LIKE_MATHLIB = re.compile(
    rf"(?:{_SIGN}|exists|forall|left|right|by)_.*|congr.*|mt|id|rfl|absurd|trans|symm|propext|cast"
    r"|(?:Real|Nat|Eq|Ne|Or|And|Iff|Not|Exists|False|True|Classical|Decidable|LT|LE|GT|GE|Function)\..*"
)
_GEOMETRY = re.compile("(?i)point|line(?!ar)|circle|angle|segment|between|side|area|parallel")


def real_lemma(name: str) -> tuple[Proposition, tuple[bool, ...]] | None:
    """The statement, and which of its leading arguments are implicit."""
    if name not in LEMMAS:
        return None
    claim = parse_proposition(LEMMAS[name])
    assert isinstance(claim, Forall)
    return claim, ("{" in LEMMAS[name],) * len(claim.variables)


def may_be_in_mathlib(name: str) -> bool:
    return _LIKE_MATHLIB.fullmatch(name) is not None and not _GEOMETRY.search(name)
