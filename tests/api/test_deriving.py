import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import porism
from porism.api.deriving import script_for
from porism.cli.prove import prove as command

APEX = "∀ (u v : Point), u ≠ v → ∃ w : Point, |(w─u)| = |(u─v)| ∧ |(w─v)| = |(u─v)|"
CORNER = """theorem corner : ∀ (a b c d e f : Point) (K L M P Q R : Line),
  formTriangle a b c K L M ∧ formTriangle d e f P Q R ∧ |(a─b)| = |(d─e)| ∧ |(a─c)| = |(d─f)| ∧ ∠ b:a:c = ∠ e:d:f →
  ∠ a:b:c = ∠ d:e:f ∧ ∠ a:c:b = ∠ d:f:e"""
BASE = "∀ (x y z : Point) (K L M : Line), formTriangle x y z K L M ∧ |(x─y)| = |(x─z)| → ∠ x:y:z = ∠ x:z:y"


@pytest.fixture(scope="module")
def corner() -> str:
    script = script_for(CORNER, library=False, timeout=60)
    assert script
    return script


@pytest.fixture(scope="module")
def apex() -> porism.Result:
    return porism.prove(APEX, lemma_library=False, timeout=60)


def test_a_construction_is_proved_with_a_certificate_that_verifies(apex: porism.Result) -> None:
    assert apex.verdict == "proved"
    assert "intersection_circles" in apex.to_text()
    assert porism.verify(json.loads(json.dumps(apex.certificate))).valid
    assert porism.check(apex.to_system_e(), statement=APEX).valid


@pytest.mark.parametrize(
    "change",
    [
        {"statement": "∀ (u v : Point), u = v"},
        {"statement": "∀ (u v : Point), u = v", "script": "theorem t : ∀ (u v : Point), u = v := by sorry"},
        {"script": ""},
        {"script": None},
        {"statement": None},
        {"version": 2},
        {"root": "."},
    ],
)
def test_an_altered_certificate_is_rejected(apex: porism.Result, change: dict[str, object]) -> None:
    assert apex.certificate
    assert not porism.verify(apex.certificate | change).valid


def test_congruence_is_found_by_superposition(corner: str) -> None:
    assert "superposition" in corner
    assert porism.check(corner, statement=CORNER).valid


def test_an_earlier_theorem_of_the_file_is_a_lemma(corner: str) -> None:
    result = porism.prove(f"{corner}\ntheorem base : {BASE} := by sorry", lemma_library=False, timeout=60)
    assert "euclid_apply (corner " in result.to_system_e()


def test_the_command_finds_imports_beside_the_file_and_its_certificate_needs_none(corner: str, tmp_path: Path) -> None:
    (tmp_path / "Corner.lean").write_text(corner, encoding="utf-8")
    problem, script, certificate = (tmp_path / name for name in ("Base.lean", "Out.lean", "c.json"))
    problem.write_bytes(f"\ufeffimport Corner\r\n\r\ntheorem base : {BASE}\r\n".encode())
    options = ["--no-lemma-library", "--timeout", "60", "--system-e", str(script), "--certificate", str(certificate)]
    assert CliRunner().invoke(command, [str(problem), *options]).exit_code == 0
    assert script.read_text(encoding="utf-8").startswith("import Corner")
    assert porism.check(script, root=tmp_path, statement=BASE).valid
    assert porism.verify(json.loads(certificate.read_text(encoding="utf-8"))).valid


def test_a_false_lemma_proves_nothing() -> None:
    false = "∀ (a b c : Point), a ≠ b → |(a─b)| = |(a─c)|"
    text = f"theorem wrong : {false} := by euclid_finish\ntheorem again : {false} := sorry"
    assert porism.prove(text, lemma_library=False, timeout=1).verdict == "unknown"


def test_a_false_construction_has_no_script() -> None:
    false = "∀ (a b : Point), a ≠ b → ∃ c : Point, between a c b ∧ |(a─c)| = |(a─b)|"
    assert script_for(false, library=False, timeout=1) is None


def test_hypotheses_that_contradict_each_other_are_reported() -> None:
    vacuous = "∀ (a b c : Point), between a b c ∧ between b a c → ∃ L : Line, a.onLine L"
    result = porism.prove(vacuous, lemma_library=False, timeout=60)
    assert result.verdict == "inconsistent"
    assert result.certificate
    assert "vacuous" in porism.verify(result.certificate).message


def test_a_missing_import_is_named() -> None:
    result = porism.prove(f"import Absent\ntheorem base : {BASE}", lemma_library=False)
    assert result.verdict == "unreadable"
    assert "Absent" in result.message


def test_an_import_that_states_the_same_is_named_in_a_note(apex: porism.Result, tmp_path: Path) -> None:
    (tmp_path / "Apex.lean").write_text(apex.to_system_e(), encoding="utf-8")
    result = porism.prove(f"import Apex\ntheorem again : {APEX}", root=tmp_path, lemma_library=False, timeout=60)
    assert result.verdict == "proved"
    assert any("an import that states the same" in note for note in result.notes)


@pytest.mark.parametrize("proof", ["by sorry", "by euclid_finish"])
def test_an_import_with_no_valid_proof_is_done_without(proof: str, tmp_path: Path) -> None:
    (tmp_path / "Hasty.lean").write_text(f"import SystemE\ntheorem hasty : {APEX} := {proof}\n", encoding="utf-8")
    result = porism.prove(f"import Hasty\ntheorem again : {APEX}", root=tmp_path, lemma_library=False, timeout=60)
    assert result.verdict == "proved"
    assert "hasty" not in result.to_system_e()


def test_points_on_a_given_circle_are_equally_far_from_its_centre(corner: str) -> None:
    chord = """∀ (o x y : Point) (γ : Circle), o.isCentre γ ∧ x.onCircle γ ∧ y.onCircle γ ∧ x ≠ y ∧ ¬(between x o y) →
      ∠ o:x:y = ∠ o:y:x"""
    result = porism.prove(f"{corner}\ntheorem chord : {chord}", lemma_library=False, timeout=60)
    assert result.verdict == "proved"


def test_a_script_proof_is_shown_in_every_form_that_needs_no_figure(apex: porism.Result) -> None:
    assert "intersection_circles" in apex.to_html()
    assert "intersection" in apex.to_latex()
    with pytest.raises(ValueError, match="no figure"):
        apex.to_svg()
