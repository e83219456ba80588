import os
import re
from pathlib import Path

import pytest

from porism.systeme.axioms import Family, axioms
from porism.systeme.lean.export import Exporter
from porism.systeme.lean.prelude import END, field_name, prelude
from porism.systeme.lean.running import executable, objection, refusal
from porism.systeme.scripts.reals import LEMMAS

needs_lean = pytest.mark.skipif(not executable(), reason="Lean is not installed: put it on the path, or in PORISM_LEAN")

OBJECTS = "(a b c : Point) (L M : Line) (x y z : ℝ)"
P, Q, R = "a.onLine L", "b.onLine L", "c.onLine L"
ANY, ALL = "(∃ p : Point, p.onLine L)", "(∀ p : Point, p.onLine L)"
PROOFS = [
    (f"{P} ∧ {Q} → {Q} ∧ {P}", "rintro ⟨p, q⟩; constructor <;> assumption"),
    (f"{P} ∧ {Q} → {Q} ∧ {P}", "exact fun ⟨p, q⟩ => And.intro q p"),
    (f"{P} ∧ {Q} ∧ {R} → {R} ∧ {Q} ∧ {P}", "euclid_intros; split_ands; all_goals trivial"),
    (f"{P} ∨ {Q} → {Q} ∨ {P}", "intro h\nrcases h with p | q\n· right; exact p\n· exact Or.inl q"),
    (f"{P} ∨ {Q} → {Q} ∨ {P}", "intro h\ncases h with\n| inr q => left; trivial\n| inl p => tauto"),
    (f"({P} ∨ {Q}) ∧ ({Q} ∨ {R}) → {Q} ∨ {P} ∧ {R}", "euclid_intros\nsplit_ors\nall_goals euclid_finish"),
    (f"{P} ∨ ¬{P}", f"by_cases h : {P}\ncase neg => exact Or.inr h\nfirst | (right; exact h) | left; exact h"),
    (f"¬¬{P} → {P}", "intro h; by_contra n; exact absurd n h"),
    (f"({P} → {Q}) → {P} → {Q}", "intro f p\napply f\ntry rfl\nassumption"),
    (f"({P} ↔ {Q}) → ({Q} ↔ {P})", "rintro ⟨f, g⟩; constructor; exact g; exact f"),
    (f"({P} ↔ {Q}) → {Q} → {P}", "intro h q; rw [h]; exact q"),
    (f"({P} ↔ {Q}) → ({Q} ↔ {R}) → ({P} ↔ {R})", "euclid_intros; euclid_finish"),
    (f"{ALL} → {R}", "intro h; specialize h c; exact h"),
    (f"{ALL} → ¬between a b c → {P} ∧ {R}", "euclid_intros; euclid_finish"),
    (f"({P} → {ALL}) → {P} → {R}", "intro h p; exact h p c"),
    (f"(∀ p q : Point, p.onLine L) → {R}", "intro h; exact h c _"),
    (f"{P} → {ANY}", "intro h; use a"),
    (f"{P} → {ANY}", "intro h; euclid_finish"),
    (f"¬{ALL} → ∃ p : Point, ¬p.onLine L", "intro h; push_neg at h; exact h"),
    (
        "¬(∀ p : Point, ∃ q : Point, between p q a) → ∃ p : Point, ∀ q : Point, ¬between p q a",
        "intro h; push_neg at h; exact h",
    ),
    (f"{P} → {ANY}", "intro h; by_contra! n; exact n a h"),
    (f"(∃ p : Point, between a p b) ∧ {P} → a ≠ b", "euclid_intros; euclid_finish"),
    (f"({P} → ∃ p q : Point, between p a q ∧ p = q) → ¬{P}", "euclid_intros; euclid_finish"),
    (f"a = b → {P} → {Q}", "intro e p; rw [← e]; exact p"),
    ("a = b → (∃ p : Point, between a p c) → ∃ p : Point, between b p c", "intro e h; rw [e] at h; exact h"),
    (f"a = b → {P} → {Q}", "rintro rfl p; exact p"),
    ("x = y + 1 → x < z → y + 1 < z", "intro e h; subst e; exact h"),
    ("a = b → b = c → c = a", "intro p q; exact (p.trans q).symm"),
    ("a = b → ∠ a:c:a = ∠ b:c:b ∧ |(a─c)| = |(c─b)|", "euclid_intros; euclid_finish"),
    ("|(a─b)| = |(b─a)|", "rw [segment_symmetric]"),
    ("Triangle.area (△ a:b:c) = Triangle.area (△ c:b:a) ∧ ¬between a b b", "euclid_finish"),
    ("0 ≤ |(a─b)|", "euclid_apply segment_gte_zero (a─b); assumption"),
    ("a ≠ b → ∃ N : Line, a.onLine N", "intro h; obtain ⟨N, p, _⟩ := line_from_points a b h; exact ⟨N, p⟩"),
    ("a ≠ b → ∃ N : Line, a.onLine N", "intro h; euclid_apply line_from_points a b; euclid_finish"),
    ("between a b c → |(a─b)| = |(a─c)| - |(b─c)|", "intro h; linarith [between_if _ _ _ h]"),
    ("∃ r : ℝ, x < r", "use x + 0.5; linarith"),
    ("0 < x → x < y → x * x < y * y", "intros; nlinarith"),
    ("0 ≤ x ∧ 0 ≤ y ∧ x * x = y * y → x = y", "euclid_intros; euclid_finish"),
    ("2 * x * y ≤ x * x + y * y", "nlinarith [sq_nonneg (x - y)]"),
    ("2 * x * y ≤ x * x + y * y", "euclid_finish"),
    ("0 < z ∧ x / z = y / z → x = y", "euclid_intros; euclid_finish"),
    ("|(a─b)| / |(a─c)| = 1 / 3 → |(b─a)| / |(c─a)| < 0.5 ∧ x / 0 = 0", "euclid_intros; euclid_finish"),
    ("(x + y) ^ 2 = x * x + 2 * x * y + y ^ 2", "ring"),
    ("x < y → x < y + 1", "intro h\ncalc x < y := h\n  _ < y + 1 := by linarith"),
    ("x < y → x ≤ y", "intro h\nsuffices k : x < y by exact le_of_lt k\nexact h"),
    ("(1 : ℝ) < 0 → False", "intro h; exfalso; linarith"),
    ("True", "trivial"),
]


def script(rows):
    bodies = (proof.replace("\n", "\n  ") for _, proof in rows)
    return "\n".join(f"theorem t{i} {OBJECTS} : {rows[i][0]} := by\n  {body}\n" for i, body in enumerate(bodies))


ISOSCELES = """
-- Equal legs face equal angles.
theorem base_angles : ∀ (a b c : Point), 0 < Triangle.area (△ a:b:c) ∧ |(a─b)| = |(a─c)| → ∠ a:b:c = ∠ a:c:b := by
  euclid_intros
  -- Compare the triangle with its mirror image.
  euclid_apply Triangle.congruent_if a b c a c b
  euclid_finish
"""

AWKWARD = """
theorem rfl : ∀ (h1 for : Point), h1 = for → for = h1 := by
  euclid_intros -- end of prelude -/ /-
  euclid_finish
-- end of prelude
theorem Calc.carry : ∀ (between_symm mt : Point) (Or : Line), between_symm.sameSide mt Or → ¬mt.onLine Or := by
  euclid_intros
  euclid_finish
theorem try (L : Line) : ∃ a : Point, a.onLine L := by
  euclid_apply line_nonempty L as h2
  use h2
theorem right_angle_pos : ∟ ≠ 0 := by euclid_finish
example : ∀ (a : Point), a = a := by
  intro _
  rfl
example (a b : Point) : a = b → b = a := by
  intro a
  have := rfl
  exact a.symm
"""


@pytest.mark.parametrize(("claim", "proof"), PROOFS)
def test_every_tactic_has_an_explicit_proof_with_no_gap(claim, proof):
    text = Exporter().exported(script([(claim, proof)]))
    assert text.startswith(prelude())
    assert text.endswith("#print axioms t0\n")
    assert not re.search(r"\b(sorry|admit|axiom|native_decide|import)\b", text)


@needs_lean
def test_lean_accepts_every_tactic_and_every_law_of_arithmetic():
    laws = [(law.replace("{", "(").replace("}", ")"), f"exact @{name}") for name, law in LEMMAS.items()]
    assert refusal(Exporter().exported(script(PROOFS + laws)), timeout=600) is None


@needs_lean
def test_a_scripts_names_and_comments_cannot_disturb_the_file():
    text = Exporter().exported(AWKWARD)
    assert text.splitlines().count(END) == 1
    assert text.count("#print axioms") == 6
    assert refusal(text, timeout=300) is None


def test_the_structure_has_the_axioms_of_the_table_and_nothing_else():
    fields = prelude().partition("class SystemE : Prop where\n")[2].partition("\n\n")[0].splitlines()
    wanted = [axiom for axiom in axioms().values() if axiom.family is not Family.DERIVED]
    assert fields == [f"  {field_name(axiom.name)} : {axiom.statement}" for axiom in wanted]
    assert prelude().endswith(f"\n{END}\n")


def test_the_comments_are_kept_and_the_same_script_gives_the_same_file():
    text = Exporter().exported(ISOSCELES)
    assert "-- Equal legs face equal angles.\ntheorem base_angles : ∀ (a b c : Point)," in text
    assert "  -- Compare the triangle with its mirror image.\n" in text
    assert text == Exporter().exported(ISOSCELES)


def test_a_lemma_that_is_cited_but_not_needed_is_left_out():
    text = (
        ISOSCELES
        + "theorem other (a b : Point) : |(a─b)| = |(b─a)| := by\n  have := base_angles a b a\n  euclid_finish"
    )
    assert "theorem base_angles" in Exporter().exported(text)
    assert "theorem base_angles" not in Exporter().exported(text, last=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ISOSCELES.replace("∧ |(a─b)| = |(a─c)|", ""), "did not accept the script .base_angles, line 6"),
        (ISOSCELES.replace("euclid_finish", "sorry"), "did not accept"),
        ("", "no theorem"),
        ("/- open", "never closed"),
    ],
)
def test_a_script_that_is_not_accepted_has_no_export(text, cause):
    with pytest.raises(ValueError, match=cause):
        Exporter().exported(text)


def test_the_time_limit_is_kept():
    with pytest.raises(ValueError, match="time ran out"):
        Exporter().exported(ISOSCELES, timeout=1e-6)


@needs_lean
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("|(a─c)| → ∠ a:b:c = ∠ a:c:b := by", "|(a─c)| → ¬(∠ a:b:c = ∠ a:c:b) := by"),
        (" ∧ |(a─b)| = |(a─c)| → ∠ a:b:c = ∠ a:c:b := by", " ∧ True → ∠ a:b:c = ∠ a:c:b := by"),
        ("\n#print axioms", "\ntheorem gap : False := by sorry\n#print axioms"),
    ],
)
def test_lean_refuses_a_changed_conclusion_a_lost_hypothesis_and_a_gap(old, new):
    text = Exporter().exported(ISOSCELES)
    assert text.count(old) == 1
    assert "did not accept" in refusal(text.replace(old, new), timeout=300)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("'Porism.t' depends on axioms: [propext,\n Classical.choice, Quot.sound]\n", None),
        ("'Porism.t' does not depend on any axioms\n", None),
        ("'Porism.t' depends on axioms: [propext, sorryAx]\n", "the proof rests on sorryAx"),
        ("", "it did not list the axioms of every theorem"),
    ],
)
def test_only_the_standard_axioms_pass(output, cause):
    assert objection("#print axioms t\n", 0, output) == cause


@needs_lean
@pytest.mark.parametrize("name", ["Book/Prop05", "Book/Prop29", "UniGeo/Similarity/Thm07", "UniGeo/Parallel/Thm03"])
def test_lean_accepts_leaneuclids_proofs_with_their_imports(name):
    if not (root := os.environ.get("PORISM_LEANEUCLID")):
        pytest.skip("set PORISM_LEANEUCLID to a LeanEuclid checkout")
    text = Exporter(root).exported(Path(root, f"{name}.lean").read_text(encoding="utf-8"))
    assert refusal(text, timeout=600) is None
