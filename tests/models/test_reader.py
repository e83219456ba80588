import json
import subprocess
import sys
from dataclasses import replace

import pytest

import porism

ODD = "Twin legs AB, AC prop up a wigwam over BC, whose middle peg is D. Convince me that AD stands square to BC."
GIVENS = "triangle(a,b,c). isMidpointOf(d,line(b,c)). lengthOf(line(a,b)) == lengthOf(line(a,c))."
GOAL = "perpendicular(line(a,d),line(b,c))"
RIGHT = {"facts": f"{GIVENS} goal({GOAL})."}
PLAIN = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."


@pytest.fixture(scope="module")
def photo():
    return porism.prove(PLAIN, timeout=60).to_png()


def test_a_model_reads_what_the_grammar_refuses_and_the_result_says_so(scripted):
    assert porism.prove(ODD).verdict == "unreadable"
    result = porism.prove(ODD, model=scripted([RIGHT]).model, timeout=60)
    assert (result.verdict, result.to_dict()["read_by"]) == ("proved", "scripted")
    assert result.understood.goals == ("AD ⊥ BC",)
    for shown in (result.to_text(), result.to_html(), result.to_latex(), result.to_system_e()):
        assert "model scripted read this problem" in " ".join(shown.split())


@pytest.mark.parametrize(
    "text", [PLAIN, "Find the locus of the point P for which PA = 2PB.", "triangle(a,b,c). goal(parallel(a)).", " "]
)
def test_the_model_is_not_asked_to_read_plain_text_a_formal_slip_or_what_is_out_of_scope(scripted, text):
    server = scripted([RIGHT])
    assert porism.prove(text, model=server.model, timeout=60).read_by is None
    assert not server.requests


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        (f"wigwam(a,b,c). goal({GOAL}).", "wigwam"),
        (f"{GIVENS} {GOAL}. goal({GOAL}).", "among the givens"),
        (f"{GIVENS} goal(perpendicular(line(a,z),line(b,c))).", "point z"),
        (f"{GIVENS} collinear(a,b,c). goal({GOAL}).", "No figure"),
    ],
)
def test_a_reading_that_cannot_be_used_goes_back_with_its_fault(scripted, facts, fault):
    server = scripted([{"facts": facts}, RIGHT])
    assert porism.prove(ODD, model=server.model, timeout=60).verdict == "proved"
    assert fault in server.requests[1]["messages"][-1]["content"]


def test_a_reading_that_loses_a_given_is_refuted_not_proved(scripted):
    server = scripted([{"facts": f"triangle(a,b,c). isMidpointOf(d,line(b,c)). goal({GOAL})."}])
    result = porism.prove(ODD, model=server.model, timeout=60)
    assert (result.verdict, result.read_by) == ("false", "scripted")


@pytest.mark.parametrize("trouble", ["prose", "cut", "empty", "500", "429", "hang"])
def test_a_failing_model_leaves_the_grammars_refusal_and_its_own_cause(scripted, trouble):
    replies = {"prose": "Well...", "cut": scripted.cut('{"facts": "tri'), "empty": {"facts": ""}, "hang": scripted.hang}
    server = scripted([replies.get(trouble) or scripted.status(int(trouble), retry_after=0)])
    result = porism.prove(ODD, model=server.model, timeout=3)
    assert result.verdict == "unreadable"
    assert result.message.startswith(porism.prove(ODD).message)
    assert "The model scripted could not read it" in result.message


def test_a_photo_needs_a_model_and_is_sent_to_it(scripted, photo, tmp_path):
    (file := tmp_path / "page.png").write_bytes(photo)
    assert "--model" in porism.prove(file).message
    server = scripted([RIGHT])
    command = [sys.executable, "-m", "porism", "prove", file, "--json", "--model", "m", "--base-url", server.url]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["read_by"] == "m"
    assert server.requests[0]["messages"][-1]["content"][0]["image_url"]["url"].startswith("data:image/png")


def outcome(result):
    """A tiny model is not expected to read well, only to have been asked and to have answered."""
    return result.read_by is not None or any(
        cause in result.message for cause in ("the cap is reached, after 1 calls", "it found no problem")
    )


@pytest.fixture
def briefly(monkeypatch):
    """The real prompts take a tiny model a minute on one core."""
    monkeypatch.setattr("porism.models.reader.prompt", lambda *_, **__: "Write the facts.")


def test_llama_cpp_is_asked_to_read_a_text(llama, briefly):
    assert outcome(porism.prove(ODD, model=replace(llama, max_calls=1, max_tokens=115), timeout=200))


def test_llama_cpp_is_asked_to_read_a_photo(llama_vision, photo, briefly):
    assert outcome(porism.prove(photo, model=replace(llama_vision, max_calls=1, max_tokens=85), timeout=200))


def test_a_server_that_fails_while_asked_for_a_line_is_named_in_the_message(scripted):
    text = "AD is a median of triangle ABC. Prove that AB + AC > 2AD."
    result = porism.prove(text, model=scripted([scripted.status(401)]).model, strategy="tree", timeout=60)
    assert result.verdict == "unknown"
    assert "could not be asked for auxiliary lines" in result.message
