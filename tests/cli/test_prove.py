import json
from xml.etree import ElementTree

import pytest

TRUE = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
FALSE = "In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC."
CHINESE = "在△ABC中，AB＝AC，D是BC的中点．求证：AD⊥BC．"


def test_a_true_claim_is_proved_and_each_file_is_saved(porism, tmp_path):
    done = porism("prove", TRUE, "--svg", "f.svg", "--html", "p.html", "--certificate", "c.json", "--facts", "f.pl")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Proved")
    assert "D is the midpoint of BC" in done.stdout
    assert ElementTree.parse(tmp_path / "f.svg").getroot().tag.endswith("svg")
    assert 'class="step"' in (tmp_path / "p.html").read_text("utf-8")
    assert porism("verify", "c.json").returncode == 0
    assert porism("prove", "f.pl").returncode == 0


def test_a_false_claim_has_a_counterexample_status_1_and_no_certificate(porism, tmp_path):
    done = porism("prove", FALSE, "--json", "--certificate", "c.json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["counterexample"].keys() >= set("ABCD")
    assert "c.json was not written" in done.stderr
    assert not (tmp_path / "c.json").exists()


def test_chinese_on_standard_input_gets_a_chinese_proof(porism):
    done = porism("prove", "-", stdin=CHINESE.encode())
    assert done.returncode == 0
    assert "∴" in done.stdout


def test_the_goal_the_language_and_the_figure_may_be_given_apart(porism, tmp_path):
    (tmp_path / "figure.json").write_text('{"A": [0, 3], "B": [-1, 0], "C": [1, 0]}')
    options = ["--goal", "∠B = ∠C", "--lang", "zh", "--figure", "figure.json", "--no-auxiliary", "--json", "--explain"]
    result = json.loads(porism("prove", "In triangle ABC, AB = AC.", *options).stdout)
    assert (result["verdict"], result["lang"], result["figure"]["A"]) == ("proved", "zh", [0, 3])
    assert result["stages"]


def test_a_terminal_without_unicode_gets_typed_signs_and_valid_json(porism):
    assert "AD _|_ BC" in porism("prove", TRUE, PYTHONIOENCODING="ascii").stdout
    assert "⊥" in json.loads(porism("prove", TRUE, "--json", PYTHONIOENCODING="ascii").stdout)["understood"]["goals"][0]


@pytest.mark.parametrize("content", [b"", bytes(range(256)), b"Prove that ABC is nice.", b"#script (python)\n#end."])
def test_unreadable_input_is_a_verdict_with_status_2(porism, content):
    done = porism("prove", "-", "--json", stdin=content)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (2, "unreadable")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing.txt"], "there is no file missing.txt"),
        (["."], "cannot read ."),
        (["problem.txt", "--facts", "./problem.txt"], "would overwrite the input"),
        (["problem.txt", "--svg", "nowhere/f.svg"], "there is no folder nowhere"),
        (["problem.txt", "--svg", "x" * 300], "cannot write"),
        (["problem.txt", "--figure", "problem.txt"], "is not JSON"),
        (["problem.txt", "--figure", "figure.json"], "point A is not a pair of finite numbers"),
        (["problem.txt", "--timeout", "nan"], "seconds above 0"),
        (["problem.txt", "--lang", "fr"], "--lang"),
        (["problem.txt", "--library", "class.toml"], "there is no file class.toml"),
        (["-", "--library", "problem.txt", "--latex", "problem.txt"], "would overwrite the input"),
    ],
)
def test_wrong_usage_names_its_cause_and_leaves_the_input_alone(porism, tmp_path, arguments, complaint):
    (tmp_path / "problem.txt").write_text(TRUE, "utf-8")
    (tmp_path / "figure.json").write_text('{"A": [0, NaN]}')
    done = porism("prove", *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr
    assert (tmp_path / "problem.txt").read_text("utf-8") == TRUE


def test_the_figure_and_the_document_are_saved_with_numbered_angles(porism, tmp_path):
    problem = "In triangle ABC, AB = AC and ∠A = 40°. Find ∠B."
    done = porism("prove", problem, "--number-angles", "--png", "f.png", "--latex", "p.tex", "--budget", "20000")
    assert (done.returncode, done.stderr) == (0, "")
    assert "In the figure, ∠1 = " in done.stdout
    assert (tmp_path / "f.png").read_bytes().startswith(b"\x89PNG")
    assert r"\angle 1" in (tmp_path / "p.tex").read_text("utf-8")


def test_other_proofs_are_printed_and_put_on_the_page(porism, tmp_path):
    done = porism("prove", TRUE, "--all", "--html", "p.html", "--budget", "3000")
    assert "\nProof 2\n" in done.stdout
    assert "<h1>Proof 2</h1>" in (tmp_path / "p.html").read_text("utf-8")


def test_a_level_withholds_a_theorem_that_a_library_can_supply(porism, tmp_path):
    problem = "In triangle ABC, D lies on AB and E lies on AC, and DE ∥ BC. Prove that AD·AC = AE·AB."
    (tmp_path / "class.toml").write_text(
        '[theorem.intercept]\ngiven = ["parallel(D,E,B,C)"]\nneeds = ["between(A,D,B)", "between(A,E,C)"]\n'
        'gives = ["AD * AC = AE * AB"]\n'
    )
    options = ["--level", "congruence", "--library", "class.toml", "--no-auxiliary", "--budget", "3000", "--json"]
    assert json.loads(porism("prove", problem, *options).stdout)["assumptions"] == ["your theorem “intercept”"]
