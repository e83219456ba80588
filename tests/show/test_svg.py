from dataclasses import replace
from xml.etree import ElementTree

import pytest

from porism.figure import Figure
from porism.show import svg as pictures
from porism.show.report import Drawing
from porism.show.svg import TONES
from porism.statement import Circle, Line, Statement, parse_fact

SVG = "{http://www.w3.org/2000/svg}"
FIGURE = Figure({"A": 4j, "B": -3, "C": 3, "D": 0})


def render(statement, figure, **fields):
    return pictures.render(Drawing(statement, figure, **fields), highlights=True)


def facts(text):
    return tuple(parse_fact(part) for part in text.split(";") if part)


def statement(givens="", drawn="AB BC CA AD", **fields):
    return Statement(facts(givens), (), tuple(tuple(ends) for ends in drawn.split()), **fields)


def layer(svg, name):
    return [child for group in ElementTree.fromstring(svg) if group.get("class") == name for child in group]


def labels(svg):
    return {"".join(t.itertext()): complex(float(t.get("x")), float(t.get("y"))) for t in layer(svg, "labels")}


def ends(line):
    return [complex(float(line.get(f"x{i}")), float(line.get(f"y{i}"))) for i in "12"]


def test_segments_are_merged_along_their_lines():
    assert len(layer(render(statement(drawn="BD DC BC AB"), FIGURE), "drawn")) == 2


def test_only_the_undrawn_part_of_an_auxiliary_segment_is_dashed():
    figure = FIGURE.with_point("G", -2j)
    svg = render(statement(), figure, auxiliary_points=["G"], auxiliary_segments=[("A", "G"), ("B", "D")])
    dots = [complex(float(c.get("cx")), float(c.get("cy"))) for c in layer(svg, "points")]
    (dashed,) = layer(svg, "auxiliary")
    assert ends(dashed) == dots[3:]


def test_up_in_the_figure_is_up_on_the_page():
    at = labels(render(statement(), FIGURE))
    assert at["A"].imag < at["B"].imag
    assert at["B"].real < at["C"].real


def test_labels_keep_clear_of_the_lines():
    svg = render(statement(), FIGURE)
    ink = [a + (b - a) * i / 200 for a, b in map(ends, layer(svg, "drawn")) for i in range(201)]
    assert all(abs(baseline - 6j - z) > 9 for baseline in labels(svg).values() for z in ink)


def test_points_in_one_place_have_separate_labels():
    at = labels(render(statement(), FIGURE.with_point("E", 0)))
    assert abs(at["D"] - at["E"]) > 14


@pytest.mark.parametrize(
    ("givens", "count"),
    [
        ("midpoint(D,B,C)", 2),
        ("midpoint(D,B,C); AB = AC", 6),
        ("perpendicular(A,D,B,C); ∠ADB = 90°", 1),
        ("bisects(D,B,A,C)", 2),
        ("bisects(D,B,A,C); ∠ABD = ∠ACB", 6),
        ("AB = BC", 0),  # not so in this figure
    ],
)
def test_givens_are_marked(givens, count):
    assert len(layer(render(statement(givens), FIGURE), "marks")) == count
    assert len(layer(render(statement(), FIGURE, marked=facts(givens)), "marks")) == count


def test_nothing_undrawn_is_marked():
    assert not layer(render(statement("AB = AC; perpendicular(A,D,B,C)", drawn="AB BC"), FIGURE), "marks")


def test_given_measures_are_written_in():
    assert "5" in labels(render(statement("AB = 5"), FIGURE))
    assert "45°" in labels(render(statement("∠ABC = 45°"), FIGURE.with_point("A", 3j)))


def test_names_are_set_as_in_print():
    svg = render(statement(drawn=""), Figure({"O1": 0, "B'": 1}))
    assert set(labels(svg)) == {"O1", "B′"}
    assert [span.text for span in ElementTree.fromstring(svg).iter(f"{SVG}tspan")] == ["1"]


def test_lines_and_circles_are_drawn_and_their_names_escaped():
    svg = render(statement(lines=(Line("<l&>", ("B", "C")),), circles=(Circle("D", "A", "ω"),)), FIGURE)
    assert {"<l&>", "ω"} <= set(labels(svg))
    assert [shape.tag for shape in layer(svg, "drawn")].count(f"{SVG}circle") == 1


def test_an_unnamed_point_is_labelled_only_when_needed():
    hidden = replace(statement(drawn="AB"), unnamed=("D",))
    assert "D" not in labels(render(hidden, FIGURE))
    assert "D" in labels(render(hidden, FIGURE, auxiliary_segments=[("A", "D")]))


def test_each_highlight_is_a_hidden_group():
    svg = render(statement(), FIGURE, highlights=[facts("congruent(A,B,D,A,C,D)"), (), facts("exists(X: XA = AB)")])
    groups = [group for group in ElementTree.fromstring(svg) if group.get("class") == "lit"]
    assert [(g.get("id"), g.get("visibility")) for g in groups] == [(f"lit-{i}", "hidden") for i in range(3)]
    assert tuple(polygon.get("fill") for polygon in groups[0].iter(f"{SVG}polygon")) == TONES


def test_a_collapsed_figure_still_renders():
    collapsed = Figure(dict.fromkeys("ABCD", 0))
    everything = facts("∠ABC = 90°; AB = AC; ∠ABC = ∠ACB; AB = 0")
    svg = render(statement(), collapsed, marked=everything, highlights=[(*everything, *facts("concyclic(A,B,C,D)"))])
    assert set(labels(svg)) == set("ABCD")


def test_the_circle_through_concyclic_points_is_drawn_once():
    figure = Figure({"A": 5j, "B": -5, "C": 5, "D": 3 - 4j})
    svg = render(statement("concyclic(A,B,C,D); concyclic(D,C,B,A)", drawn=""), figure)
    assert [shape.tag for shape in layer(svg, "drawn")] == [f"{SVG}circle"]


def test_a_divided_segment_carries_its_mark_on_a_brace():
    assert len(layer(render(statement("BC = 6"), FIGURE), "braces")) == 1
    assert not layer(render(statement("BD = 3"), FIGURE), "braces")
