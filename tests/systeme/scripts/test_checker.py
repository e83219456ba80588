import json
import pickle

import pytest

import porism

CLAIM = "∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)|"
PART = f"theorem part : {CLAIM} := by\n  euclid_intros\n  euclid_finish\n"
USE = """theorem longer : ∀ (p q r : Point), between p q r → |(p─r)| > |(p─q)| := by
  euclid_intros
  euclid_apply (part p q r)
  assumption
"""


def test_a_result_pickles_and_is_json():
    result = porism.check("\ufeff" + (PART + USE).replace("\n", "\r\n"), trace=True)
    assert result.valid
    assert pickle.loads(pickle.dumps(result)) == result
    part, longer = json.loads(json.dumps(result.to_dict()))["theorems"]
    assert {"axiom": "between_if", "arguments": ["a", "b", "c"]} in part["trace"][0]["instances"]
    assert longer["trace"][0]["rule"] == "part p q r"


def test_a_failure_gives_its_line_its_fact_and_a_figure():
    (theorem,) = porism.check(PART.replace("|(a─c)|", "|(b─c)|")).theorems
    assert (theorem.status, theorem.line, str(theorem.unproved)) == ("invalid", 3, "|(a─b)| < |(b─c)|")
    a, b, c = (complex(*theorem.counterexample[name]) for name in "abc")
    assert abs(a - b) >= abs(b - c) - 1e-6


def test_hypotheses_with_no_figure_give_a_warning():
    (theorem,) = porism.check(PART.replace("between a b c", "between a b c ∧ between b a c")).theorems
    assert theorem.valid
    assert "vacuous" in theorem.warnings[0]
    assert not porism.check(PART).theorems[0].warnings


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("axiom all : False\n" + PART, "axioms"),
        (PART + "axiom all : False", "axioms"),
        ('local notation "∟" => 0\n' + PART, "notation"),
        ('macro "euclid_finish" : tactic => `(tactic| skip)\n' + PART, "notation"),
        ("set_option debug.skipKernelTC true\n" + PART, "rejected"),
        (f"theorem part : {CLAIM} := by\n  exact part", "its own proof"),
        (f"theorem part : {CLAIM} := sorry\n" + USE, "not a proof"),
        (USE + PART, "unknown identifier"),
        (PART + PART, "already been declared"),
        (f"namespace A\n{PART}end A\n{USE}", "unknown identifier"),
        (f"namespace A\n{PART}end A\nnamespace B\n{PART}end B\nopen A B\n{USE}", "ambiguous"),
        ("import Missing\n" + PART, "cannot import"),
        ("/- " + PART, "never closed"),
        ("-- nothing", "no theorem"),
        (None, "expected text"),
    ],
)
def test_a_script_that_cheats_or_is_broken_is_invalid(script, cause):
    result = porism.check(script)
    assert result.status == "invalid"
    assert cause in result.message


def test_a_definition_is_unsupported_and_spoils_the_theorems():
    result = porism.check("def between (a b c : Point) := False\n" + PART)
    assert (result.status, result.theorems[0].valid) == ("unsupported", False)


@pytest.mark.parametrize(
    ("statement", "valid"),
    [
        (CLAIM, True),
        ("theorem x (p q r : Point) : between p q r → |(p─q)| < |(p─r)| := by sorry", True),
        (CLAIM.replace("<", "≤"), False),
        (CLAIM.replace("a b c →", "a c b →"), False),
        ("∀ (", False),
    ],
)
def test_the_last_theorem_must_state_what_was_asked(statement, valid):
    assert porism.check(PART, statement=statement).valid is valid


@pytest.mark.parametrize(
    ("imported", "cause"),
    [
        (PART, "is valid"),
        (f"theorem part : {CLAIM} := by sorry", "is not checked"),
        (PART.replace("euclid_finish", "skip"), "is not checked"),
        ("axiom all : False\n" + PART, "not accepted"),
        ("import Lemmas.Part\n" + PART, "imports itself"),
    ],
)
def test_an_imported_theorem_counts_only_if_it_checks(tmp_path, imported, cause):
    (tmp_path / "Lemmas").mkdir()
    (tmp_path / "Lemmas/Part.lean").write_text(f"{imported}\n", encoding="utf-8")
    result = porism.check("import SystemE\nimport Lemmas.Part\n" + USE, root=tmp_path)
    assert cause in result.message
    assert result.valid is (cause == "is valid")


def test_a_checked_file_is_not_checked_again_when_it_is_imported(tmp_path):
    (tmp_path / "Part.lean").write_text(PART, encoding="utf-8")
    script, checker = "import Part\n" + USE, porism.Checker(tmp_path)
    assert porism.check(script, root=tmp_path, budget=200).status == "timeout"
    assert checker.check(tmp_path / "Part.lean").valid
    assert checker.check(script, budget=200).valid


@pytest.mark.parametrize("checked", [PART, PART.replace("euclid_finish", "sorry")])
def test_an_import_takes_only_the_verdict_on_its_own_text(tmp_path, checked):
    checker, path = porism.Checker(tmp_path), tmp_path / "Part.lean"
    path.write_text(checked, encoding="utf-8")
    checker.check(path)
    path.write_text(PART.replace("euclid_finish", "sorry"), encoding="utf-8")
    assert "part is not checked (Part, line 3" in checker.check("import Part\n" + USE).message


def test_a_vacuous_theorem_leaves_no_warning_on_the_next():
    checker = porism.Checker()
    assert checker.check(PART.replace("between a b c", "|(a─b)| < 0")).theorems[0].warnings
    assert not checker.check(PART).theorems[0].warnings


def test_an_import_cannot_leave_the_root(tmp_path):
    (tmp_path / "root").mkdir()
    (tmp_path / "Part.lean").write_text(PART, encoding="utf-8")
    (tmp_path / "root/Part.lean").symlink_to(tmp_path / "Part.lean")
    assert "no file" in porism.check("import Part\n" + USE, root=tmp_path / "root").message


def test_a_long_chain_of_citations_is_followed(tmp_path):
    chain = "".join(f"theorem t{n + 1} : True := t{n}\n" for n in range(600))
    (tmp_path / "Chain.lean").write_text("theorem t0 : True := trivial\n" + chain)
    assert porism.check("import Chain\nexample : True := t600", root=tmp_path).valid


@pytest.mark.parametrize("limit", [{"budget": 3}, {"timeout": 1e-6}])
def test_running_out_is_never_valid_and_is_not_remembered(limit):
    checker = porism.Checker()
    assert checker.check(PART, **limit).status == "timeout"
    assert checker.check(PART).valid


@pytest.mark.parametrize(
    "script",
    [
        """example (L M : Line) : L.intersectsLine M → False := by
  euclid_intros
  euclid_apply (intersection_symm L M)
  euclid_assert L.intersectsLine L""",
        """example (a b c f : Point) : between a b c ∧ between a b f ∧ between b c f → False := by
  euclid_intros
  euclid_apply Triangle.congruent_if (△ a:b:c) (△ a:b:f)
  euclid_finish""",
        """example (a b c f : Point) : between a b c ∧ between a b f ∧ between b c f → False := by
  euclid_intros
  euclid_apply Triangle.similar_if (△ a:b:c) (△ a:b:f)
  euclid_finish""",
    ],
    ids=["intersection_symm", "congruent_if", "similar_if"],
)
def test_the_repaired_axioms_do_not_give_false(script):
    (theorem,) = porism.check(script).theorems
    assert theorem.status == "invalid"
    assert "could not show" in theorem.message


def test_a_name_that_is_not_bound_is_an_implicit_argument_with_a_warning():
    script = PART.replace("(a b c : Point)", "(a b : Point)")
    (theorem,) = porism.check(script).theorems
    assert (theorem.valid, theorem.warnings) == (True, ("c is not bound, so it is read as an implicit argument",))
    assert not porism.check(script, statement=CLAIM).valid
