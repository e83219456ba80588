"""Results through IPython's own display formatter."""

from html.parser import HTMLParser

import pytest

import porism
from porism import NumberedAngle, Result, Step, Understood, Value, Verdict

formatters = pytest.importorskip("IPython.core.formatters")

SHAPES = {"svg", "g", "rect", "line", "circle", "polyline", "polygon", "text", "tspan"}


class Shown(HTMLParser):
    def __init__(self, result):
        super().__init__()
        bundle, _ = formatters.DisplayFormatter().format(result)
        self.plain, self.tags, self.attributes, self.texts, self.open = bundle["text/plain"], [], set(), [], []
        self.feed(bundle["text/html"])
        assert not self.open

    def handle_starttag(self, tag, attrs):
        self.open.append(tag)
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.texts.append(data)


def test_a_proof_shows_its_verdict_its_figure_and_every_step(median):
    shown = Shown(median)
    assert shown.texts[0] == "Proved"
    assert shown.tags.count("svg") == 1
    assert {*median.understood.givens, *(step.claim for step in median.steps)} <= set(shown.texts)
    assert shown.plain == "<Result Proved: AF = EF>"


def test_the_fragment_has_no_style_sheet_script_heading_or_id_to_leak(median):
    shown = Shown(median)
    assert set(shown.tags) <= {"div", *SHAPES}
    assert "id" not in shown.attributes


def test_a_chinese_solution_has_because_and_therefore_and_its_answers(cases):
    shown = Shown(cases)
    assert all(any(step.claim in text for text in shown.texts) for step in cases.steps)
    assert any("∴" in text for text in shown.texts)
    assert all(value.exact in shown.texts[-1] and value.exact in shown.plain for value in cases.values)


def test_each_part_has_its_own_verdict_and_a_false_one_its_counterexample():
    text = "In triangle ABC, AB = AC. (1) Prove that ∠B = ∠C. (2) Prove that AB = BC."
    shown = Shown(porism.prove(text, budget=500))
    assert shown.texts[0] == "False"
    assert shown.texts.index("Part (1): Proved") < shown.texts.index("Part (2): False")
    assert shown.texts.index("Part (2): False") < shown.texts.index("Counter-example")
    assert shown.tags.count("svg") == 2


def test_an_unreadable_result_shows_its_message_and_no_figure():
    result = porism.prove("In triangle ABC, the wombat is blue. Prove that AB = AC.")
    shown = Shown(result)
    assert shown.texts == ["Not understood", result.message]
    assert shown.plain.startswith("<Result Not understood: I could not read")


def test_markup_in_any_field_stays_text():
    text = '</div><img src="x">'
    fields = dict.fromkeys(("notes", "auxiliary", "method", "assumptions"), (text,))
    fields |= {"understood": Understood((text,), (text,)), "steps": (Step(text, text, (), (text,), text),)}
    fields |= {"values": (Value(text, 1.0, text),), "angles": (NumberedAngle(1, (text,)),), "label": text}
    for lang in ("en", "zh"):
        part = Result(Verdict.CONDITIONAL, text, lang, counterexample={text: (0.0, 0.0)}, **fields)
        shown = Shown(Result(Verdict.CONDITIONAL, text, lang, parts=(part,), alternatives=(part,), choice=text))
        assert set(shown.tags) == {"div"}
        assert text in shown.texts


def test_the_plain_form_is_one_short_line_however_long_the_message():
    plain = Shown(Result(Verdict.UNREADABLE, "\x1b[2J a line\n" * 1000)).plain
    assert plain.isprintable()
    assert len(plain) < 220
