from xml.etree import ElementTree

import pytest

import porism


def captions(result):
    groups = ElementTree.fromstring(result.to_svg()).iter("{http://www.w3.org/2000/svg}g")
    return [[line.text for line in group] for group in groups if group.get("class") == "caption"]


def test_a_counterexample_is_drawn_with_the_two_values_that_differ():
    result = porism.prove("In triangle ABC, D is the midpoint of BC. Prove that AD = BD.", budget=20_000)
    ((title, values),) = captions(result)
    at = {name: complex(*place) for name, place in result.counterexample.items()}
    assert title == "Counter-example"
    shown = [float(clause.split()[-1]) for clause in values.split(", ")]
    assert shown == pytest.approx([abs(at["A"] - at["D"]), abs(at["B"] - at["D"])], rel=1e-3)


def test_the_case_that_is_proved_is_drawn_beside_the_one_that_fails():
    result = porism.prove("A, B and C are collinear, AB = 2 and BC = 3. Prove that AC = 5.", budget=4_000)
    assert captions(result) == [["The case that is proved", "AC = 5"], ["Counter-example", "AC = 1 < 5"]]
    assert result.to_html().count('<svg xmlns="') == result.to_latex().count(r"\begin{tikzpicture}") == 2


def test_an_undetermined_value_is_drawn_twice():
    one, other = captions(porism.prove("In triangle ABC, AB = 3 and AC = 4. Find BC.", budget=20_000))
    assert (one[0], other[0]) == ("One figure", "Another figure")
    assert one[1] != other[1]


def test_each_case_of_a_proof_has_its_figure_and_the_answer_has_every_value():
    result = porism.prove("Triangle ABC is isosceles and ∠A = 40°. Find ∠B.", budget=20_000)
    assert captions(result) == [["If AB = AC"], ["If BA = BC"], ["If CA = CB"]]
    assert "∠ABC = 70° or 100° or 40°" in result.to_text()
