from xml.etree import ElementTree

import pytest

from porism.batch.bench.plot import Curve, curves, render

SVG = "{http://www.w3.org/2000/svg}"


def row(file, outcome, seconds, expect="proved"):
    return {"file": file, "lang": "en", "expect": expect, "outcome": outcome, "seconds": seconds}


def test_a_curve_counts_the_true_problems_of_one_file():
    rows = [row("sets/a.txt", "solved", 2), row("sets/a.txt", "missed", 9), row("sets/a.txt", "pictured", 0.5)]
    rows += [row("b.jsonl", "wrong", 1), row("b.jsonl", "caught", 1, "false")]
    assert curves(rows) == [Curve("a", 3, [0.5, 2], 9), Curve("b", 1, [], 1)]


def test_time_is_on_a_logarithmic_scale_and_a_label_stays_text():
    picture = ElementTree.fromstring(render([Curve("<b>&", 4, [0.1, 1, 10], 10)]))
    [curve, _] = [path.get("d") for path in picture.iter(f"{SVG}path") if path.get("stroke-width")]
    assert curve == "M64 316H64.0V241.0H340.0V166.0H616.0V91.0H616.0"
    assert "<b>&: 3 of 4" in [text.text for text in picture.iter(f"{SVG}text")]


@pytest.mark.parametrize("lines", [[], [Curve("none", 1, [], 0.0)], [Curve("instant", 1, [0.0], 0.0)]])
def test_a_run_with_nothing_to_show_still_has_axes(lines):
    assert "problems solved" in [text.text for text in ElementTree.fromstring(render(lines)).iter(f"{SVG}text")]
