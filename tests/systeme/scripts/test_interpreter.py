import pytest

import porism

OBJECTS = "(a b c : Point) (L M : Line) (x y : ℝ)"
P, Q, R = "a.onLine L", "b.onLine L", "c.onLine L"


def status(claim, proof):
    """A bar with two spaces on each side starts a new line of the proof."""
    lines = proof.replace("  |  ", "\n  ")
    result = porism.check(f"theorem t {OBJECTS} : {claim} := by\n  {lines}\n")
    return result.status, result.message


@pytest.mark.parametrize(
    ("claim", "proof"),
    [
        (f"{P} ∧ {Q} → {Q} ∧ {P}", "intro h; exact ⟨h.2, h.left⟩"),
        (f"{P} ∧ {Q} → {Q} ∧ {P}", "rintro ⟨p, q⟩  |  constructor <;> assumption"),
        (f"{P} ∧ {Q} → {Q} ∧ {P}", "euclid_intros  |  refine ⟨?_, ?_⟩  |  all_goals euclid_finish"),
        (f"{P} ∧ {Q} → {Q} ∧ {P}", "exact fun ⟨p, q⟩ => And.intro q p"),
        (f"{P} ∨ {Q} → {Q} ∨ {P}", "intro h  |  rcases h with p | q  |  · right; exact p  |  · exact Or.inl q"),
        (f"{P} ∨ {Q} → {Q} ∨ {P}", "intro h  |  cases h with  |  | inr q => left; trivial  |  | inl p => tauto"),
        (f"{P} ∨ {Q} → {Q} ∨ {P}", "euclid_intros  |  split_ors  |  . euclid_finish  |  . euclid_finish"),
        (
            f"{P} ∨ ¬{P}",
            f"by_cases h : {P}  |  case neg => exact Or.inr h  |  first | (right; exact h) | left; exact h",
        ),
        (f"¬¬{P} → {P}", "intro h  |  by_contra n  |  exact absurd n h"),
        (f"({P} → {Q}) → {P} → {Q}", "intro f p  |  apply f  |  try rfl  |  assumption"),
        (f"(∀ p : Point, p.onLine L) → {R}", "intro h  |  specialize h c  |  exact h"),
        (f"{P} → ∃ p : Point, p.onLine L", "intro h  |  use a"),
        (f"distinctPointsOnLine a b L → {Q}", "intro h  |  obtain ⟨-, q, _⟩ := h  |  exact q"),
        (f"a = b → {P} → {Q}", "intro e p  |  rw [← e]  |  exact p"),
        (f"a = b → {P} → {Q}", "rintro rfl p  |  exact p"),
        ("|(a─b)| = |(b─a)|", "rw [segment_symmetric]"),
        ("a ≠ b → ∃ N : Line, a.onLine N", "intro h  |  obtain ⟨N, p, _⟩ := line_from_points a b h  |  exact ⟨N, p⟩"),
        ("a ≠ b → ∃ N : Line, a.onLine N", "intro h  |  euclid_apply (line_from_points a b) as N  |  use N"),
        ("between a b c → |(a─b)| + |(b─c)| = |(a─c)|", "intro h  |  apply between_if  |  exact h"),
        ("between a b c → |(a─b)| = |(a─c)| - |(b─c)|", "intro h  |  linarith [between_if _ _ _ h]"),
        ("between a b c → a ≠ b", "intro h  |  have k : between c b a := by  |    euclid_finish  |  euclid_finish"),
        ("¬ x < y → y ≤ x", "intro h  |  push_neg at h  |  exact h"),
        ("0 < x → x < y → x * x < y * y", "intros  |  nlinarith"),
        ("(x + y) ^ 2 = x * x + 2 * x * y + y ^ 2", "ring"),
        ("x < y → x < y + 1", "intro h  |  calc x < y := h  |    _ < y + 1 := by linarith"),
        ("x < y → x ≤ y", "intro h  |  suffices k : x < y by exact le_of_lt k  |  exact h"),
    ],
)
def test_a_right_proof_is_valid(claim, proof):
    assert status(claim, proof) == ("valid", "t is valid")


@pytest.mark.parametrize(
    ("claim", "proof", "cause"),
    [
        (f"{P} → {Q}", "euclid_intros  |  euclid_finish", "could not show b.onLine L"),
        (f"{P} → {Q}", "intro h; exact h", "the goal is"),
        (f"{P} → {P} ∧ {Q}", "intro h  |  constructor  |  · exact h", "left unproved"),
        (f"{P} → {P} ∧ {Q}", "intro h  |  constructor <;> try assumption", "left unproved"),
        (f"{P} → {P} ∧ {Q}", "intro h  |  exact ⟨h, _⟩", "placeholder"),
        (f"{P} → {P} ∧ {Q}", "intro h  |  have k : b.onLine L := ?_  |  exact ⟨h, k⟩", "left unproved"),
        (f"{P} ∨ {Q} → {P}", "rintro (h | h)  |  · euclid_finish  |  · euclid_finish", "could not show"),
        (P, f"by_cases {P}  |  all_goals euclid_finish", "could not show"),
        (P, f"have h : {P} := by skip  |  exact h", "left unproved"),
        (P, f"have h : {P} := h  |  exact h", "unknown identifier"),
        (f"(∃ p : Point, p.onLine L) → {P}", "rintro ⟨a, h⟩  |  euclid_finish", "could not show"),
        (f"(∃ p : Point, p.onLine L) → {P}", "rintro ⟨a, h⟩  |  exact h", "the goal is"),
        (f"{P} → ∀ a : Point, a.onLine L", "euclid_intros  |  euclid_finish", "could not show"),
        ("∃ p : Point, ∀ a : Point, a = p", "use a  |  intro a  |  rfl", "does not prove"),
        ("∃ N : Line, a.onLine N", "euclid_apply (line_from_points a a) as N  |  use N", "could not show a ≠ a"),
        (f"{P} → ∃ p : Point, p.onLine L", "intro h  |  use a  |  euclid_finish", "no goals"),
        (f"{P} ∧ {Q}", "constructor  |  euclid_apply (between_if a b c)", "single goal"),
        ("|(a─b)| = |(b─a)|", "linarith", "knows no geometry"),
        ("x ≤ y → x < y", "intro h  |  nlinarith", "does not prove"),
        ("x ≤ y → x = y", "intro h  |  linarith", "does not prove"),
        ("x / x = 1", "ring", "not an identity"),
        (f"{P} ∨ {Q} → {P}", "tauto", "does not follow"),
        (P, "euclid_magic", "unknown tactic"),
        (P, "repeat skip", "never end"),
        ("True", "first | trivial | sorry", "not a proof"),
        ("True", "admit", "not a proof"),
    ],
)
def test_a_wrong_proof_is_invalid(claim, proof, cause):
    verdict, message = status(claim, proof)
    assert verdict == "invalid"
    assert cause in message


@pytest.mark.parametrize(
    "proof", ["simp [add_comm]", "try norm_num", "exact sub_self x", "rw [h] using k", "positivity"]
)
def test_lean_that_is_not_read_is_unsupported(proof):
    assert status("x - x = 0", proof)[0] == "unsupported"


def test_a_fault_before_what_is_not_read_is_invalid():
    assert status(P, f"euclid_assert {Q}  |  simp")[0] == "invalid"
