"""Whatever a language model or its server may answer. The first byte picks the question; no server is asked."""

import json
from contextlib import suppress
from random import Random
from time import monotonic

from porism.figure import draw
from porism.intuition.settings import Settings
from porism.intuition.templates import templates
from porism.models.autoformal import aligned, marked, syntax_fault
from porism.models.completions import answer_in, complaint_in, fields_refused
from porism.models.messages import ModelError, object_in
from porism.models.reader import SCHEMA, usable_statement
from porism.models.thought import questions
from porism.models.thought.proposals import Misfit, drawn, mapped, offered, quoted
from porism.read import Unreadable
from porism.read import read as read_problem
from porism.reason.effort import Effort
from porism.reason.situation import Situation

STATEMENT = read_problem("In triangle ABC, D is the midpoint of BC. E is on AD. Prove that AB + AC > 2AD.").statement
SETTINGS = Settings(lambda _: False)
FIGURE = draw(STATEMENT.givens, STATEMENT.points, Random(0))
SITUATION = Situation.of(STATEMENT, [FIGURE], Effort(budget=10**9), SETTINGS.syllabus)
TACTICS = {tactic.name: tactic for tactic in templates() if tactic.builds}
MEDIAN, TABLE = TACTICS["doubled-median"], offered(SETTINGS)
SELECTION, MAPPING = questions.selection([*TACTICS.values()], 3), questions.mapping(MEDIAN, 3)
EVALUATION, CONSTRUCTION = questions.evaluation(MEDIAN, ["one", "two"]), questions.baseline(TABLE, "zero-shot")
WORDS = [
    *('{"', '"}', '":', '","', "[[", "]]", "null", "true", "NaN", "1e999", "1.0", "\\ud800", "\\u0000", '"A"', '"G"'),
    *("<<<", ">>>", "```lean\n", "∀ (", "∃ ", " : Point)", " ∧ ", " → ", " by\n", "goal(", "line(a,b)", "9^9"),
    *('"refusal":', '"content_filter"', '"length"', '"param":', *(f'"{name}"' for name in TABLE)),
]


def body(text):
    if answer := answer_in(text):
        assert answer.tokens is None or answer.tokens > 0
        assert answer.completion.withheld.isprintable()
        answer.completion.text.encode()
    assert complaint_in(text).message.isprintable()
    fields_refused(text)


def choices(text):
    with suppress(ModelError):
        assert set(object_in(text, SELECTION.schema)["tactics"]) <= set(TACTICS)
    assert all(int(number) in (1, 2) for number in object_in(text, EVALUATION.schema)["keep"])


def mappings(text):
    for points in object_in(text, MAPPING.schema)["mappings"]:
        assert all(quoted(point).isprintable() for point in points)
        assert set(mapped(MEDIAN, points, SITUATION)) <= set(STATEMENT.points)


def constructions(text):
    move = drawn(object_in(text, CONSTRUCTION.schema)["constructions"], MEDIAN, (), SITUATION, SETTINGS)
    assert move.auxiliaries


def facts(text):
    usable_statement(object_in(text, SCHEMA)["facts"], monotonic() + 0.05)


def system_e(text):
    answer = marked(text)
    assert syntax_fault(answer) != ""
    assert set(aligned(answer).split()) <= set(answer.split())


READERS = (body, choices, mappings, constructions, facts, system_e)


def seeds():
    def seed(reader, reply):
        return bytes([READERS.index(reader)]) + (reply if isinstance(reply, str) else json.dumps(reply)).encode()

    usage = {"total_tokens": 9, "completion_tokens_details": {"reasoning_tokens": 2}}
    yield seed(
        body, {"choices": [{"message": {"content": "a", "refusal": ""}, "finish_reason": "stop"}], "usage": usage}
    )
    yield seed(body, {"error": {"message": "no temperature", "param": "temperature", "code": "unsupported_value"}})
    yield seed(choices, 'Not {this}: ```json\n{"tactics": ["doubled-median"]}\n``` and {"keep": [1, 2]}')
    yield seed(mappings, {"mappings": [["A", "B", "C", "D"], ["B", "A", "D", "E"]]})
    for name, rule in TABLE.items():
        first = {"new": "G", "construction": "double", "points": ["A", "D"]}
        second = {"new": "H", "construction": name, "points": list("ABGECDAB"[: len(rule.variables) - 1])}
        yield seed(constructions, {"constructions": [first, second]})
    yield seed(facts, {"facts": "triangle(a,b,c). isMidpointOf(point(e),line(a,c)). ?- collinear(a,e,c)."})
    yield seed(system_e, "So: <<< ∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)| >>>")
    yield seed(system_e, "```lean\nby\n  euclid_intros\n  have h : a ≠ b := by\n    euclid_finish\n```")


def read(data):
    try:
        READERS[sum(data[:1]) % len(READERS)](data[1:].decode(errors="replace"))
    except (ModelError, Misfit, Unreadable) as refusal:
        assert str(refusal).encode()
