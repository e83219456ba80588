import pytest

import porism
from porism.systeme.syntax import limits, parse_statement
from porism.systeme.syntax.errors import PastLimit


def names(count, stem):
    return " ".join(f"{stem}{i}" for i in range(count))


def with_points(count):
    groups = (names(min(100, count - start), f"p{start}_") for start in range(0, count, 100))
    return "".join(f"∀ {group} : Point, " for group in groups) + "True"


STATEMENTS = {
    "numeral": (limits.LONGEST_NUMERAL, lambda n: f"∀ x : ℝ, x = {'9' * n}"),
    "power": (limits.HIGHEST_POWER, lambda n: f"∀ x : ℝ, x ^ {n} = 1"),
    "digits": (limits.MOST_DIGITS // 30, lambda n: "∀ x : ℝ, x = " + " * ".join(["9" * 30] * n)),
    "iff": (limits.DEEPEST_IFF, lambda n: "(True ↔ " * n + "True" + ")" * n),
    "binder": (limits.DEEPEST, lambda n: f"∀ {names(n, 'p')} : Point, True"),
    "objects": (limits.MOST_OBJECTS, with_points),
}


@pytest.mark.parametrize("kind", STATEMENTS)
def test_a_statement_is_read_up_to_a_limit_and_refused_past_it(kind):
    most, statement = STATEMENTS[kind]
    parse_statement(statement(most))
    with pytest.raises(PastLimit):
        parse_statement(statement(most + 1))


CHAIN = f"({names(13, 'x')} : ℝ) " + " ".join(f"(h{i} : x{i} = x{i + 1} ^ 8)" for i in range(12))
TOWER = "(x y z : ℝ) (h : x = y ^ 8) (k : y = z ^ 8) (l : z = " + "9" * 40 + ")"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"example {CHAIN} : x0 = 1 := by rw [{names(12, 'h').replace(' ', ', ')}]", "20,000 parts"),
        (f"example {CHAIN} : x0 = 1 := by subst {names(12, 'h')}", "20,000 parts"),
        (f"example {TOWER} : x = 1 := by rw [h, k, l]; linarith", "1,000 digits"),
        (
            "example (h : ∀ x : ℝ, 0 < x → 0 < x ^ 8) (y : ℝ) (k : 0 < y) : False := " + "h _ (" * 12 + "k" + ")" * 12,
            "20,000 parts",
        ),
        ("example : True := by exact " + "(" * 5000, "160 deep"),
        ("section\n" * 51 + "example : True := trivial", "50 deep"),
    ],
    ids=["rw", "subst", "digits", "application", "brackets", "sections"],
)
def test_a_proof_that_outgrows_a_limit_is_stopped(script, cause):
    (theorem,) = porism.check(script).theorems
    assert (theorem.status, theorem.past_limit) == ("unsupported", True)
    assert cause in theorem.message


def test_imports_are_followed_to_a_limit_and_never_in_a_circle(tmp_path):
    last = limits.DEEPEST_IMPORT
    for i in range(last + 1):
        (tmp_path / f"M{i}.lean").write_text(f"import M{i + 1}" if i < last else "")
    (tmp_path / "Loop.lean").write_text("import Loop")
    within, past, loop = (
        porism.check(f"import {name}\nexample : True := trivial", root=tmp_path) for name in ("M1", "M0", "Loop")
    )
    assert within.valid
    assert past.theorems[0].past_limit
    assert (loop.status, "Loop imports itself" in loop.message) == ("invalid", True)
