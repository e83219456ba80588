from textwrap import indent

import pytest

from porism.systeme.mending.edits import dropped, inserted, step_in
from porism.systeme.mending.filling import mend
from porism.systeme.scripts.checker import Checker

LEMMAS = """import SystemE
theorem beyond : ∀ (a b : Point) (L : Line), distinctPointsOnLine a b L → ∃ c : Point, between a b c := by
  euclid_intros
  euclid_apply (extend_point L a b) as c
  use c
theorem copied : ∀ (a b c d e f : Point) (AB BC CA DE EF FD : Line),
    formTriangle a b c AB BC CA ∧ formTriangle d e f DE EF FD ∧ (△ a:b:c).congruent (△ d:e:f) → ∠ a:b:c = ∠ d:e:f := by
  euclid_intros
  euclid_apply Triangle.congruent_if (△ a:b:c) (△ d:e:f)
  euclid_finish
theorem shorter : ∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)| := by
  euclid_intros
  euclid_finish
theorem shorter' : ∀ (a b c : Point), between b a c → |(a─b)| < |(b─c)| := by
  euclid_intros
  euclid_finish
"""
PART = "∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)|"
JOIN = "∀ (a b c : Point), between a b c → ∃ L : Line, a.onLine L ∧ c.onLine L ∧ b.onLine L"
EXTEND = "∀ (a b : Point) (L : Line), distinctPointsOnLine a b L → ∃ c : Point, between a b c"
SIDES = (
    "∀ (a b c d e f : Point) (AB BC CA DE EF FD : Line), formTriangle a b c AB BC CA ∧ formTriangle d e f DE EF FD ∧ "
    "(△ a:b:c).congruent (△ d:e:f) → ∠ a:b:c = ∠ d:e:f"
)


def mended(statement, tactics, timeout=30):
    checker = Checker()
    head = f"{LEMMAS}theorem answer : {statement} := by\n"
    body = indent(tactics.replace("; ", "\n"), "  ")
    script = mend(f"{head}{body}\n", checker.library, lambda s: checker.check(s, statement=statement).valid, timeout)
    assert script is None or script.startswith(head)
    return script and "; ".join(line.strip() for line in script.removeprefix(head).strip().split("\n"))


@pytest.mark.parametrize(
    ("statement", "broken", "repair"),
    [
        pytest.param(JOIN, "euclid_intros; use AC; euclid_finish", "(line_from_points a c) as AC", id="line"),
        pytest.param(EXTEND, "euclid_intros; use x", "(extend_point L a b) as x; use x", id="point"),
        pytest.param(PART, "euclid_apply shorter a b c; euclid_finish", "euclid_intros; euclid_apply", id="intros"),
        pytest.param(PART, "euclid_intros", "euclid_intros; euclid_finish", id="left open"),
        pytest.param(PART, "euclid_intros; sorry", "euclid_intros; euclid_finish", id="sorry"),
        pytest.param(PART, "euclid_intros; magic", "euclid_intros; euclid_finish", id="unknown tactic"),
        pytest.param(PART, "euclid_intros; euclid_apply shorter b a c; euclid_finish", "shorter a b c", id="swap"),
        pytest.param(PART, "euclid_intros; euclid_apply shorter a b; euclid_finish", "shorter a b", id="too few"),
        pytest.param(PART, "euclid_intros; euclid_apply shorter a b z; euclid_finish", "shorter a b", id="invented"),
        pytest.param(
            PART, "euclid_intros; euclid_assert |(a─b)| = |(b─c)|; euclid_finish", "intros; euclid_finish", id="drop"
        ),
        pytest.param(SIDES, "euclid_intros; euclid_finish", "congruent_if (△ a:b:c) (△ d:e:f)", id="triangles"),
        pytest.param(EXTEND, "euclid_intros; euclid_finish", "; use ", id="search"),
        pytest.param(
            EXTEND,
            "euclid_intros; euclid_apply (extend_point L b a) as x; use x; all_goals euclid_finish",
            "(extend_point L a b) as x",
            id="earlier step",
        ),
        pytest.param(
            EXTEND,
            "euclid_intros; euclid_apply (extend_point a L b) as x; euclid_assert a = b; sorry",
            "(extend_point L a b) as x; euclid_finish",
            id="three faults",
        ),
    ],
)
def test_each_kind_of_gap_is_filled(statement, broken, repair):
    assert repair in mended(statement, broken)


def test_a_missing_lemma_is_cited(monkeypatch):
    monkeypatch.setattr("porism.systeme.mending.guesses.comparisons", lambda *_: [])
    assert "euclid_intros; euclid_apply (copied " in mended(SIDES, "euclid_intros; euclid_finish")


def test_a_false_statement_is_never_mended():
    assert mended(PART.replace("<", ">"), "euclid_intros; euclid_apply shorter a b c; sorry", timeout=5) is None


def test_only_what_the_caller_accepts_is_returned():
    script = f"import SystemE\ntheorem t : {PART} := by\n  euclid_intros\n"
    assert mend(script, Checker().library, lambda _: False, 5) is None


@pytest.mark.parametrize("script", ["", "theorem t : ( := by\n  skip", f"theorem t : {PART} := by", "axiom t : False"])
def test_what_has_no_tactics_to_mend_is_refused(script):
    assert mend(script, Checker().library, lambda _: True, 5) is None


@pytest.mark.parametrize("line", ["  · euclid_apply (rule' L a (a─b)) as (c, M)", "euclid_apply A.rule a b' -- why"])
def test_a_step_is_written_as_it_was_read(line):
    assert str(step_in(line)) == line


def test_a_bullet_stays_on_the_first_line_of_its_block():
    lines = ["  · have : p := by", "      one", "    two"]
    assert inserted(lines, 0, ["new"])[:2] == ["  · new", "    have : p := by"]
    assert dropped(lines, 0) == ["  · skip", "    two"]
