import pytest

from porism.systeme.syntax import ReadError, parse_statement

ABC = "∀ (a b c : Point) (L : Line), "


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(∠ a:b:c : ℝ) = ∟", "∠a:b:c=Angle.Right"),
        ("(△ a:b:c : ℝ) > 0", "0 < Triangle.area △ a:b:c"),
        ("△a:b:c≅△b:c:a", "(△ a:b:c).congruent (△ b:c:a)"),
        ("¬ a = b ∧ a.onLine L → b = c ∨ a = c", "((a ≠ b) /\\ Point.onLine a L) -> ((b = c) \\/ (a = c))"),
        ("|(a─b)| ^ 2 = 4", "(a─b).length * |(a ─ b)| = 4"),
        ("∃ p q, p ≠ q ∧ q.onLine L", "∃ p : Point, ∃ (q : Point), p ≠ q /- a /- nested -/ note -/ ∧ q.onLine L"),
    ],
)
def test_two_spellings_read_the_same(one, other):
    assert parse_statement(ABC + one) == parse_statement(ABC + other)


def test_a_theorem_reads_as_its_statement():
    theorem = "\ufeffimport SystemE\r\ntheorem t (a b : Point) (h : a ≠ b) :\r\n  b ≠ a := by sorry"
    assert parse_statement(theorem) == parse_statement("∀ a b : Point, a ≠ b → b ≠ a")


@pytest.mark.parametrize(
    ("text", "column", "cause", "unsupported"),
    [
        ("a.onLine b", 10, "a Line is expected", False),
        ("between a b", 1, "takes 3 arguments", False),
        ("between a b z", 13, 'unknown identifier "z"', False),
        ("|(a-b)| = 0", 1, "U+2500", False),
        ("a = b = c", 7, "cannot be chained", False),
        ("1 / 2 = 0", 1, "whole numbers", True),
        ("△ a:b:c = △ b:c:a", 1, "shapes", True),
        ("Real.sqrt 2 < |(a─b)|", 1, "outside System E", True),
    ],
)
def test_a_fault_has_its_place_and_cause(text, column, cause, unsupported):
    with pytest.raises(ReadError) as caught:
        parse_statement(f"{ABC}\n{text}")
    assert (caught.value.line, caught.value.column, caught.value.unsupported) == (2, column, unsupported)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    "text", ["(" * 5000, "¬" * 5000 + "True", "1" + " + 1" * 5000 + " = 0", " " * 600_000], ids=len
)
def test_an_oversized_text_is_refused(text):
    with pytest.raises(ReadError, match=r"deep|longer"):
        parse_statement(text)
