import tomllib
from importlib.resources import files

import pytest

import porism
from porism.intuition.templates import templates
from porism.theorems import theorems

BUDGET = 20_000


@pytest.mark.parametrize(
    ("problem", "method", "line"),
    [
        ("M is the midpoint of side QR of triangle PQR. Prove that 2PM < PQ + PR.", "double the median", "Extend PM"),
        (
            "In triangle ABC, BD ⊥ AC at D and CE ⊥ AB at E. M is the midpoint of BC and N is the midpoint of DE. "
            "Prove that MN ⊥ DE.",
            "the median on the hypotenuse",
            "Join DM, EM",
        ),
        (
            "In quadrilateral ABCD, P, Q, R and S are the midpoints of AB, BC, CD and DA. Prove that PQ = SR.",
            "the mid-segment of a triangle",
            "Join AC",
        ),
        (
            "In triangle ABC, AB = AC = 5, BC = 6, D is the midpoint of BC, and DE ⊥ AC at E. Find DE.",
            "the median on the base of an isosceles triangle",
            "Join AD",
        ),
    ],
)
def test_an_auxiliary_line_is_credited_to_its_template(problem, method, line):
    result = porism.prove(problem, budget=BUDGET)
    assert result.verdict == "proved"
    assert method in result.method
    assert any(sentence.startswith(line) for sentence in result.auxiliary)


def test_no_new_point_is_made_when_that_is_forbidden():
    result = porism.prove("M is the midpoint of side QR of triangle PQR. Prove that 2PM < PQ + PR.", auxiliary=False)
    assert result.verdict == "unknown"
    assert "no new point" in result.message


def test_the_stages_show_the_tries_that_failed():
    result = porism.prove("M is the midpoint of side QR of triangle PQR. Prove that 2PM < PQ + PR.", budget=BUDGET)
    assert [stage.number for stage in result.stages] == list(range(1, 9))
    assert "did not reach the goal" in result.stages[7].lines[0]
    assert "gave the proof" in result.stages[7].lines[-1]


def test_templates_name_only_their_own_variables_and_real_theorems():
    for template in templates():
        known = set(template.variables)
        for new, construction, arguments in template.builds:
            assert len(arguments) == len(construction.variables) - 1, template.name
            assert known >= set(arguments), template.name
            known.add(new)
        pairs = (*template.once, *template.drawn, *template.summed)
        assert set(template.variables) >= {point for pair in pairs for point in pair}, template.name
        assert known >= set("".join(template.joins)), template.name
        assert set(template.theorems) <= set(theorems()), template.name


def test_no_template_has_a_field_that_would_be_ignored():
    fields = {"given", "needs", "drawn", "once", "summed", "build", "joins", "theorems", "rank", "en", "zh"}
    for name, entry in tomllib.loads(files("porism.intuition").joinpath("templates.toml").read_text("utf-8")).items():
        assert fields >= entry.keys(), name
