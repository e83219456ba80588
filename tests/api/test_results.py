import json
import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from porism import Result, Stage, Step, Understood, Value, Verdict, Verification

RESULT = Result(
    Verdict.CONDITIONAL,
    "message",
    understood=Understood(("AB = 2",), ("Find AB",)),
    figure={"A": (0.0, 0.0), "B": (2.0, 0.0)},
    steps=(Step("AB = 2", "given", (), ("AB = 2",)),),
    values=(Value("2", 2.0),),
    certificate={"steps": []},
    stages=(Stage(1, "Parsing", ("two points",)),),
)


def test_the_dictionary_is_plain_json_with_the_documented_keys():
    plain = replace(RESULT, parts=(RESULT,)).to_dict()
    keys = "version message verdict understood figure auxiliary steps assumptions counterexample values certificate"
    assert json.loads(json.dumps(plain)) == plain
    assert plain.keys() >= {*keys.split(), "parts", "seconds"}
    assert plain["parts"][0]["steps"] == [{"claim": "AB = 2", "reason": "given", "uses": [], "because": ["AB = 2"]}]


def test_stages_are_in_the_dictionary_only_when_asked_for():
    assert "stages" not in RESULT.to_dict()
    assert RESULT.to_dict(explain=True)["stages"] == [{"number": 1, "name": "Parsing", "lines": ["two points"]}]


def test_changing_the_dictionary_leaves_the_result_alone():
    RESULT.to_dict()["certificate"]["steps"].append(1)
    assert RESULT.certificate == {"steps": []}


@pytest.mark.parametrize("result", [RESULT, Verification(False, "no")])
def test_a_result_is_frozen_and_pickles(result):
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(FrozenInstanceError):
        result.message = ""


def test_a_conditional_result_holds_only_without_a_counterexample_in_any_part():
    refuted = replace(RESULT, counterexample={"A": (0.0, 0.0)})
    assert RESULT.holds
    assert not refuted.holds
    assert not replace(RESULT, parts=(RESULT, refuted)).holds


@pytest.mark.parametrize("export", [Result.to_svg, Result.to_facts])
def test_an_export_with_nothing_to_export_says_why(export):
    with pytest.raises(ValueError, match="there is no"):
        export(Result(Verdict.UNREADABLE, ""))
