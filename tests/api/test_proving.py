import json
import pickle
from pathlib import Path

import pytest

import porism

BUDGET = 30_000
PAPER = [
    json.loads(line) for line in (Path(__file__).parents[2] / "benchmarks/school/paper.jsonl").open(encoding="utf-8")
]
MEDIAN = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("row", PAPER, ids=lambda row: row["id"])
def test_the_problems_of_the_paper_are_proved(row, lang):
    result = porism.prove(row[lang], budget=BUDGET)
    assert (result.verdict, result.lang, result.assumptions) == ("proved", lang, ())
    assert porism.verify(json.loads(json.dumps(result.certificate))).valid
    assert [value.number for value in result.values] == pytest.approx([row["answer"]] if "answer" in row else [])
    assert all(0 < use < number for number, step in enumerate(result.steps, 1) for use in step.uses)


def test_the_doubled_median_reads_like_a_textbook():
    result = porism.prove(MEDIAN, budget=BUDGET)
    assert result.auxiliary == ("Extend AD to G so that DG = AD", "Join BG")
    assert [step.reason for step in result.steps][:3] == ["vertical angles", "SAS", "corresponding parts"]
    assert (len(result.steps), result.steps[-1].claim) == (8, "AF = EF")


def test_a_chinese_proof_has_the_block_for_congruence():
    assert "在△ADC和△GDB中" in porism.prove(MEDIAN, lang="zh", budget=BUDGET).to_text()


def test_a_false_claim_gets_a_counter_example():
    result = porism.prove(MEDIAN.replace("AF = EF", "AE = EF"), budget=BUDGET)
    a, e, f = (complex(*result.counterexample[point]) for point in "AEF")
    assert result.verdict == "false"
    assert abs(a - e) != pytest.approx(abs(e - f), rel=1e-3)


def test_a_claim_true_in_one_configuration_is_conditional_with_the_other_drawn():
    result = porism.prove("A, B, C and D are four points on a circle. Prove that ∠ACB = ∠ADB.", budget=BUDGET)
    assert result.verdict == "conditional"
    assert result.assumptions
    assert result.counterexample
    assert not result.holds


def test_a_value_that_the_givens_do_not_fix_is_undetermined():
    assert porism.prove("In triangle ABC, AB = 3 and AC = 4. Find BC.", budget=BUDGET).verdict == "undetermined"


def test_a_search_that_runs_out_says_what_it_tried():
    result = porism.prove(MEDIAN, budget=60)
    assert result.verdict == "unknown"
    assert "ran out" in result.message
    assert "held in every figure" in result.message


def test_a_budget_gives_the_same_result_each_time_and_it_pickles():
    first, second = (porism.prove(MEDIAN, budget=BUDGET) for _ in range(2))
    assert first == second == pickle.loads(pickle.dumps(first))


def test_the_users_figure_is_kept_unless_it_breaks_a_given():
    problem = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
    figure = {"A": (1, 5), "B": (0, 0), "C": (2, 0)}
    assert porism.prove(problem, figure=figure).figure["A"] == pytest.approx((1, 5))
    refused = porism.prove(problem, figure=figure | {"A": (0.5, 5)})
    assert refused.verdict == "unreadable"
    assert "AB = AC" in refused.message


@pytest.mark.parametrize(
    "arguments",
    [
        {"problem": None},
        {"problem": Path("no such file")},
        {"lang": "fr"},
        {"timeout": -1},
        {"budget": 0},
        {"figure": 3},
    ],
)
def test_bad_arguments_give_a_verdict_and_a_message(arguments):
    result = porism.prove(**({"problem": MEDIAN} | arguments))
    assert result.verdict == "unreadable"
    assert result.message
