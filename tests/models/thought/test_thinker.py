import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

import porism
from porism.api.advising import STRATEGIES, advised, with_outage
from porism.api.school.deciding import kernel_accepts
from porism.api.school.prover import Prover
from porism.api.sources import read_problem
from porism.cli.bench import bench
from porism.intuition.settings import Settings
from porism.intuition.templates import templates
from porism.models.client import Client, Message
from porism.models.thought import questions
from porism.models.thought.proposals import Fault
from porism.reason.effort import Effort

GIVEN = "In triangle ABC, D is the midpoint of BC. E is on segment AD, and ∠BED = ∠CAD. "
TRUE, FALSE = GIVEN + "Prove that BE = AC.", GIVEN + "Prove that BE = AB."
MEDIAN = next(template for template in templates() if template.name == "doubled-median")


def drawing(name, *points, new="G"):
    return {"constructions": [{"new": new, "construction": name, "points": list(points)}]}


RIGHT, USELESS = drawing("double", "A", "D"), drawing("midpoint", "A", "E")
SELECTED, MAPPED, KEPT = {"tactics": [MEDIAN.name]}, {"mappings": [["A", "B", "C", "D"]]}, {"keep": [1]}
STAGES = [SELECTED, MAPPED, KEPT]


def knowing(request):
    fields = request["response_format"]["json_schema"]["schema"]["properties"]
    known = SELECTED | MAPPED | KEPT | RIGHT | {"reasoning": "Double the median."}
    return {field: known[field] for field in fields}


def run(model, strategy, text=TRUE, banned=(), **limits):
    settings = advised(Settings(kernel_accepts).banning(banned), Client(model), strategy)
    settings = replace(settings, adviser=replace(settings.adviser, **limits))
    return with_outage(Prover(settings).result(read_problem(text), Effort(budget=20000)), settings), settings.adviser


def said(request):
    return request["messages"][-1]["content"]


@pytest.mark.parametrize("strategy", STRATEGIES[1:])
def test_a_right_construction_yields_a_proof_that_credits_the_model(scripted, strategy):
    result = porism.prove(TRUE, model=scripted(knowing).model, strategy=strategy, budget=20000)
    assert result.verdict == "proved"
    assert porism.verify(result.certificate).valid
    assert "proposed by the language model scripted" in result.to_text()
    assert "scripted: G = double(A,D)" in result.to_text(explain=True)


def test_by_default_the_model_is_not_asked_for_what_the_templates_find(scripted):
    server = scripted(knowing)
    assert porism.prove(TRUE, model=server.model, budget=20000).verdict == "proved"
    assert not server.requests


def test_by_default_the_model_finds_what_the_templates_may_not(scripted):
    settings = Settings(kernel_accepts).banning(template.name for template in templates())
    assert Prover(settings).result(read_problem(TRUE), Effort(budget=20000)).verdict == "unknown"
    settings = advised(settings, Client(scripted(knowing).model), "assist")
    settings = replace(settings, adviser=replace(settings.adviser, strategy="zero-shot"))  # it needs no template
    result = Prover(settings).result(read_problem(TRUE), Effort(budget=20000))
    assert result.verdict == "proved"
    assert any("scripted" in name for name in result.method)


@pytest.mark.parametrize(
    ("script", "fault", "feedback"),
    [
        (["I would draw a line."], Fault.SELECTION, "JSON"),
        ([{"tactics": ["diameter"]}, {"mappings": []}], Fault.SELECTION, "no mapping"),
        ([SELECTED, {"mappings": [["A", "B", "C", "Z"]]}, KEPT], Fault.MAPPING, "no point Z"),
        ([SELECTED, {"mappings": [["A", "B", "C", "E"]]}, KEPT], Fault.MAPPING, "false in the figure"),
        ([*STAGES, drawing("double", "A", "Z")], Fault.CONSTRUCTION, "no point Z"),
        ([*STAGES, drawing("double", "A", "A")], Fault.CONSTRUCTION, "cannot be drawn"),
        ([*STAGES, drawing("double", "A", "D", new="B")], Fault.CONSTRUCTION, "taken"),
        ([*STAGES, USELESS], Fault.REASONING, "no proof followed"),
    ],
)
def test_a_failure_is_classed_and_fed_back(scripted, script, fault, feedback):
    server = scripted([*script, {"tactics": []}])
    result, thinker = run(server.model, "chain", rounds=2)
    assert (result.verdict, thinker.furthest, thinker.outage) == ("unknown", fault, None)
    assert feedback in said(server.requests[-1]).partition("gone wrong")[2].partition("\n\n")[0]


def test_the_loop_recovers_from_a_failing_server_and_bad_replies(scripted):
    troubles = [scripted.status(429, retry_after=0), scripted.status(500), scripted.cut('{"tac'), "Prose."]
    result, _ = run(scripted([*troubles, *STAGES, USELESS, *STAGES, RIGHT]).model, "chain")
    assert result.verdict == "proved"


def test_a_hang_is_an_outage_and_no_fault_of_the_model(scripted):
    result, thinker = run(replace(scripted([scripted.hang]).model, timeout=0.05), "tree")
    assert (result.verdict, thinker.furthest, thinker.outage.kind) == ("unknown", None, "server")
    assert "could not be asked" in result.message


@pytest.mark.parametrize("strategy", ["assist", "tree", "zero-shot"])
def test_no_construction_proves_a_false_claim(scripted, strategy):
    assert run(scripted(knowing).model, strategy, FALSE)[0].verdict == "false"


@pytest.mark.parametrize("strategy", STRATEGIES[1:])
def test_each_strategy_runs_against_llama_cpp(llama, strategy, monkeypatch):
    monkeypatch.setattr("porism.models.thought.proposals.templates", lambda: (MEDIAN,))  # for short prompts
    banned = [template.name for template in templates() if template is not MEDIAN]
    result, thinker = run(llama, strategy, banned=banned, rounds=1, reply_tokens=16)
    assert thinker.outage is None
    assert thinker.client.usage.tokens > 0
    assert result.verdict == "proved" or thinker.furthest is not None


def test_llama_cpp_evaluates_mappings_by_their_numbers(llama):
    """A tiny model seldom gets this far in the loop."""
    question = questions.evaluation(MEDIAN, ["doubled-median(A,B,C,D)"])
    reply = Client(llama).ask([Message("user", question.text)], schema=question.schema, max_tokens=80)
    assert set(reply.data["keep"]) <= {1}


def test_the_model_is_not_asked_for_what_the_built_in_intuition_finds(scripted):
    server = scripted(knowing)
    settings = advised(Settings(kernel_accepts), Client(server.model), "assist")
    assert Prover(settings).result(read_problem(TRUE), Effort(budget=20000)).verdict == "proved"
    assert not server.requests


def table(tmp_path, *options):
    problems = tmp_path / "set.jsonl"
    problems.write_text("".join(json.dumps({"id": n, "en": TRUE, "expect": "proved"}) + "\n" for n in "ab"))
    return CliRunner().invoke(bench, [str(problems), "--budget", "20000", "--jobs", "2", *options])


def test_the_cap_holds_for_the_whole_table(scripted, tmp_path):
    server = scripted(knowing)
    options = ["--model", "scripted", "--base-url", server.url, "--max-calls", "1", "--rows", "zero-shot", "--json"]
    (row,) = json.loads(table(tmp_path, *options).stdout)["rows"]
    assert (row["solved"], row["apart"]["cap"], row["calls"], len(server.requests)) == (1, 1, 1, 1)


def test_a_failing_server_is_reported_apart_and_loses_no_row(scripted, tmp_path):
    server, out = scripted([RIGHT, scripted.status(500, retry_after=0)]), tmp_path / "out.jsonl"
    options = ["--model", "scripted", "--base-url", server.url, "--rows", "zero-shot", "--out", str(out)]
    assert "missed for other causes: server 1" in table(tmp_path, *options, "--jobs", "1").stdout
    assert [json.loads(line)["failure"] for line in out.read_text().splitlines()] == [None, "server"]


def test_the_table_needs_no_model(tmp_path):
    lines = table(tmp_path, "--rows", "all", "--jobs", "1").stdout.splitlines()
    assert [line.split()[:2] for line in lines[1:3]] == [["none", "0/2"], ["built-in", "2/2"]]
    assert table(tmp_path, "--rows", "tree").exit_code != 0
