import pickle

import pytest

from porism.systeme.formulas import Sort, free_names, substitute
from porism.systeme.syntax import parse_proposition

CONTEXT = {**dict.fromkeys("abc", Sort.POINT), "L": Sort.LINE, "α": Sort.CIRCLE, "x": Sort.REAL}


def read(text):
    return parse_proposition(text, CONTEXT)


@pytest.mark.parametrize(
    "text",
    [
        "¬(a.onLine L ∧ b ≠ c) → (between a b c ∨ False) ∧ α.intersectsCircle α",
        "|(a─b)| - (|(b─c)| - x) / (2 * x) ≥ -∠ a:b:c",
        "(1 : ℝ) / 2 < 1 ↔ (∃ p : Point, p.isCentre α) ∧ △ a:b:c ~ △ b:c:a",
    ],
)
def test_a_proposition_survives_printing_and_pickling(text):
    printed = str(read(text))
    assert str(read(printed)) == printed
    assert pickle.loads(pickle.dumps(read(text))) == read(text)


def test_substitution_is_simultaneous():
    assert substitute(read("between a b c"), {"a": "b", "b": "a"}) == read("between b a c")


def test_substitution_does_not_capture():
    result = substitute(read("∃ b : Point, a ≠ b"), {"a": "b"})
    assert (str(result), free_names(result)) == ("∃ (b' : Point), b ≠ b'", {"b"})
