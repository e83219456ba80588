from xml.etree import ElementTree

import pytest

import porism
from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.proof.certificate import Step as Checked
from porism.show.numbering import with_numbered_angles
from porism.show.report import Drawing, Report, Step, Verdict
from porism.statement import Statement, parse_fact

FIGURE = Figure({"A": 1 + 4j, "B": -3, "C": 3, "D": 1})
DRAWN = (("A", "B"), ("B", "C"), ("C", "A"), ("A", "D"))
BETWEEN = parse_fact("between(B,D,C)")


def numbered(*claims, givens=(), checked=(), drawn=DRAWN):
    statement = Statement(givens, (), drawn)
    steps = tuple(Step(claim, "", ()) for claim in claims)
    report = Report(Verdict.PROVED, "", steps=steps, drawing=Drawing(statement, FIGURE))
    return [step.claim for step in with_numbered_angles(report, Certificate(statement, (), checked, ())).steps]


def test_the_steps_the_legend_and_the_figure_agree_on_the_numbers(median):
    numbers = [str(angle.number) for angle in median.angles]
    assert numbers == list("123456789"[: len(numbers)]) != []
    labels = [text.text for text in ElementTree.fromstring(median.to_svg()).iter("{http://www.w3.org/2000/svg}text")]
    assert sorted(filter(str.isdigit, labels)) == numbers
    for angle in median.angles:
        assert f"∠{angle.number} = {angle.names[0]}" in median.to_text()
        assert f"∠{angle.number} = {angle.names[0]}" in median.to_html()
        assert not any(name in step.claim for step in median.steps for name in angle.names)


def test_names_share_a_number_where_the_certificate_gives_them_the_same_arms():
    claims = ("∠ABC = 45°", "∠DBA < 90°", "∠ABD = ∠ABC")
    assert numbered(*claims, givens=(BETWEEN,)) == ["∠1 = 45°", "∠1 < 90°", "∠ABD = ∠ABC"]


@pytest.mark.parametrize(
    "checked", [(), (Checked(Kind.SUPPOSE, BETWEEN), Checked(Kind.CASES, parse_fact("AB > 0"), cases=((0, 0),)))]
)
def test_names_that_agree_only_in_the_figure_or_in_one_case_do_not(checked):
    claims = ("∠ABC = 45°", "∠CBA < 90°", "∠ABD = 45°", "∠ABD < 90°")
    assert numbered(*claims, checked=checked) == ["∠1 = 45°", "∠1 < 90°", "∠ABD = 45°", "∠ABD < 90°"]


def test_an_angle_that_is_used_once_is_right_or_is_not_drawn_keeps_its_letters():
    claims = ["∠ABC = 45°", "∠ADB = 90°", "∠ADB > ∠BAD", "∠BAD = 45°"]
    assert numbered(*claims) == ["∠ABC = 45°", "∠ADB = 90°", "∠ADB > ∠1", "∠1 = 45°"]
    assert numbered(*claims, drawn=DRAWN[:3]) == claims


def test_an_angle_that_a_line_divides_or_whose_size_is_written_in_it_keeps_its_letters():
    claims = ["∠BAC > ∠ABC", "∠BAC > 45°", "∠ABC < 90°"]
    assert numbered(*claims, givens=(parse_fact("∠ABC = 45°"),)) == claims


def test_the_goal_the_givens_and_the_certificate_keep_their_letters():
    problem = "In triangle ABC, AB = AC and ∠A = 40°. Find ∠B."
    plain, short = (porism.prove(problem, number_angles=choice, budget=20_000) for choice in (False, True))
    assert short.angles
    assert not plain.angles
    assert (short.understood, short.certificate) == (plain.understood, plain.certificate)
    assert short.steps[-1].claim == "∠ABC = 70°"
