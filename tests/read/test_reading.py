"""What texts mean, in the plain notation of facts."""

import pytest

from porism.read import Unreadable, read
from porism.read.meaning.known import key
from porism.statement import Circle, Line, parse_fact, write

PLAIN = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."


def givens(text):
    return {key(fact) for fact in read(text).statement.givens[:-1]}


def facts(notation):
    return {key(parse_fact(part)) for part in notation.split(";") if part}


def goals(text, goal=None):
    return [write(found) for found in read(text, goal=goal).statement.goals]


@pytest.mark.parametrize(
    ("en", "zh", "meaning"),
    [
        ("D is on AB", "点D在AB上", "between(A,D,B)"),
        ("D is on line AB", "点D在直线AB上", "collinear(A,B,D)"),
        ("D is on ray AB", "点D在射线AB上", "same_ray(A,B,D)"),
        ("D is on BA produced", "点D在BA的延长线上", "between(B,A,D)"),
        ("D and E lie on AB and AC respectively", "点D，E分别在AB，AC上", "between(A,D,B); between(A,E,C)"),
        ("AD is an altitude", "AD是高", "perpendicular(A,D,B,C); collinear(B,C,D)"),
        ("the bisector of ∠A meets BC at D", "∠A的平分线交BC于点D", "bisects(D,B,A,C); between(B,D,C)"),
        ("P lies on the perpendicular bisector of BC", "点P在BC的垂直平分线上", "PB = PC"),
        ("∠B is twice ∠C", "∠B是∠C的2倍", "∠ABC = 2*∠BCA"),
        ("AB : BC : CA = 2 : 3 : 4", "AB∶BC∶CA＝2∶3∶4", "AB/BC = 2 / 3; BC/CA = 3 / 4"),
        ("AB = AC = 4.5 cm", "AB＝AC＝4.5cm", "AB = 9/2; AC = 9/2"),
        ("D is the reflection of A in BC", "点A关于BC的对称点为D", "BA = BD; CA = CD; opposite_sides(A,D,B,C)"),
        (
            "the line through A parallel to BC meets the bisector of ∠B at D",
            "过点A作BC的平行线，交∠B的平分线于点D",
            "parallel(A,D,B,C); bisects(D,A,B,C); crossing(A,D,B,D)",
        ),
        (
            "square ABDE is constructed externally on side AB",
            "以AB为边向外作正方形ABDE",
            "square(A,B,D,E); opposite_sides(D,C,A,B)",
        ),
    ],
)
def test_a_phrase_means_the_same_in_both_languages(en, zh, meaning):
    expected = facts("triangle(A,B,C);" + meaning)
    assert givens(f"In triangle ABC, {en}. Prove that AB = BC.") == expected
    assert givens(f"在△ABC中，{zh}．求证：AB＝BC．") == expected


@pytest.mark.parametrize(
    "text",
    [
        r"In $\triangle ABC$, $\overline{AB} = AC$ and $D$ is the midpoint of $BC$. Prove that $AD \perp BC$.",
        "Given: ΔABC, AB=AC, D is mid-point of BC. To prove: AD _|_ BC",
        "\ufeffIn triangle ABC\r\nAB = AC\r\nD is the midpoint of BC\r\nProve that AD ⊥ BC\r\n",
        "In triangle ＡＢＣ， AB ＝ AC and D is the\nmidpoint of\nBC． Prove that AD ⊥ BC．",
        "Problem 3. " + PLAIN,
        "Geometry homework, week 3\n\n" + PLAIN,
    ],
)
def test_notation_and_layout_do_not_change_the_reading(text):
    assert read(text).statement.givens == read(PLAIN).statement.givens
    assert goals(text) == goals(PLAIN)


def test_a_skipped_title_is_reported():
    assert "Geometry homework" in read("Geometry homework\n" + PLAIN).notes[0]


@pytest.mark.parametrize("line", ["Everything here is congruent", "AB exceedeth BC", "An acute case"])
def test_a_first_line_that_may_be_a_given_is_not_skipped(line):
    with pytest.raises(Unreadable):
        read(f"{line}\n{PLAIN}")


def test_formulas_on_two_lines_are_not_multiplied():
    assert givens("Triangle ABC\nAB = 5\nBC = 3\nFind AC") == facts("triangle(A,B,C); AB = 5; BC = 3")


def test_a_part_number_is_not_a_factor():
    assert goals("在▱ABCD中，求证：(1)AB＝CD；(2)AD＝BC．") == ["AB = CD", "AD = BC"]


def test_what_follows_with_in_a_goal_is_claimed_not_given():
    text = "ABC is a triangle. Prove that △ABC is isosceles with AB = AC."
    assert givens(text) == facts("triangle(A,B,C)")
    assert "AB = AC" in goals(text)


def test_a_goal_does_not_grant_the_shape_that_it_names():
    text = "A, B, C and D are points. Prove that quadrilateral ABCD is a rhombus."
    assert (givens(text), goals(text)) == (set(), ["rhombus(A,B,C,D)"])


def test_a_condition_in_the_goal_sentence_is_a_given():
    for goal in ("Prove that if AB = AC then ∠B = ∠C.", "Prove that ∠B = ∠C if AB = AC."):
        assert givens("ABC is a triangle. " + goal) == facts("triangle(A,B,C); AB = AC")


def test_an_open_choice_stays_open_until_the_text_settles_it():
    assert givens("ABC is a right triangle. Find AB.") == facts(
        "triangle(A,B,C); any(∠CAB = 90°, ∠ABC = 90°, ∠BCA = 90°)"
    )
    assert givens("ABC is an isosceles right triangle with hypotenuse BC. Find AB.") == facts(
        "triangle(A,B,C); ∠BAC = 90°; AB = AC"
    )


def test_an_invented_centre_is_not_presumed_distinct_from_named_points():
    statement = read("AB and CD are chords of a circle. Prove that AB = CD.").statement
    assert (statement.unnamed, statement.circles) == (("O",), (Circle("O", "A"),))
    assert write(statement.givens[-1]) == "distinct(A,B,C,D)"


def test_a_named_line_goes_through_its_named_points():
    statement = read("Line l passes through A. BD ⊥ l at D. Prove that AB > BD.").statement
    assert (statement.lines, statement.unnamed) == ((Line("l", ("A", "D")),), ())


def test_the_main_polygon_comes_first_and_its_sides_are_drawn():
    statement = read("Square ABDE is drawn outside triangle ABC. Prove that CE = CD.").statement
    assert statement.polygons[0] == ("A", "B", "C")
    assert {"".join(sorted(s)) for s in statement.drawn} == {"AB", "BC", "AC", "BD", "DE", "AE", "CE", "CD"}


@pytest.mark.parametrize("goal", ["∠B = ∠C", "Prove that ∠B = ∠C.", "求证：∠B＝∠C"])
def test_a_goal_may_be_given_apart(goal):
    assert goals("In triangle ABC, AB = AC.", goal) == ["∠ABC = ∠BCA"]


def test_facts_take_a_goal_in_words_and_keep_their_givens():
    from porism.read.prolog import read_facts

    text = "isMidpointOf(point(d), line(b,c))."
    statement = read(text, goal="BD = DC").statement
    assert statement.givens == read_facts(text, goal_required=False).givens
    assert [write(goal) for goal in statement.goals] == ["BD = DC"]


def test_an_unknown_is_put_in_terms_of_the_figure():
    text = "In triangle ABC, AB = 2x and BC = x + 1. Find x."
    assert (givens(text), goals(text)) == (facts("triangle(A,B,C); BC = AB/2 + 1"), ["find AB / 2"])


def test_the_points_where_a_circle_touches_are_on_it():
    text = "D, E and F are the points where the incircle of triangle ABC touches BC, CA and AB. Prove that AE = AF."
    assert facts("touches(B,D,O); on_circle(E,O,D)") <= givens(text)


def test_the_two_lines_are_the_two_just_drawn():
    text = "在△ABC中，过点C作AB的平行线，过点B作AC的平行线，两直线相交于点E．求证：AB＝CE．"
    assert givens(text) == facts("triangle(A,B,C); parallel(C,E,A,B); parallel(B,E,A,C); crossing(C,E,B,E)")
