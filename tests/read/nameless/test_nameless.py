"""Statements with no point names: what they are read as, and what is refused."""

from __future__ import annotations

import math

import pytest

from porism import figure
from porism.read.errors import Unreadable
from porism.read.meaning.known import key
from porism.read.nameless import read_nameless
from porism.statement import Find, Statement, parse_goal


def read(text: str) -> Statement:
    found = read_nameless(text)
    assert found is not None
    return found[0]


def keys(facts: str) -> set[object]:
    return {key(parse_goal(fact)) for fact in facts.split(";")}


def is_true(statement: Statement) -> bool:
    figures = figure.sample(statement, seed=0, count=3)
    assert figures
    return all(drawn.holds(goal) for drawn in figures for goal in statement.goals)


@pytest.mark.parametrize(
    ("text", "givens", "goals"),
    [
        ("A lozenge has perpendicular diagonals.", "rhombus(A,B,C,D)", "perpendicular(A,C,B,D)"),
        ("In any parallelogram opposite sides are equal.", "parallelogram(A,B,C,D)", "AB = CD; BC = AD"),
        (
            "A triangle is isosceles if two of its medians are equal.",
            "triangle(A,B,C); midpoint(D,B,C); midpoint(E,A,C); AD = BE",
            "any(AB = AC, BA = BC, CA = CB)",
        ),
        (
            "Show that the segment joining the midpoints of two sides of a triangle is half of the third side.",
            "triangle(A,B,C); midpoint(D,A,B); midpoint(E,A,C)",
            "DE = 1/2*BC",
        ),
        (
            "Tangents at the two ends of a diameter are parallel.",
            "on_circle(B,O,A); midpoint(O,A,B); touches(C,A,O); touches(D,B,O)",
            "parallel(A,C,B,D)",
        ),
        (
            "A parallelogram is a rhombus if and only if its diagonals are perpendicular.",
            "parallelogram(A,B,C,D)",
            "iff(perpendicular(A,C,B,D), rhombus(A,B,C,D))",
        ),
        (
            "The sides opposite equal angles of a triangle are equal.",
            "triangle(A,B,C); ∠CAB = ∠ABC",
            "BC = AC",
        ),
        (
            "If the corresponding angles of two triangles are equal, the triangles are similar.",
            "triangle(A,B,C); triangle(D,E,F); ∠CAB = ∠FDE; ∠ABC = ∠DEF; ∠BCA = ∠EFD",
            "similar(A,B,C,D,E,F)",
        ),
        (
            "The diagonals of a rectangle meet in a point which is equidistant from the vertices.",
            "rectangle(A,B,C,D); between(A,E,C); between(B,E,D)",
            "EA = EB; EB = EC; EC = ED",
        ),
    ],
)
def test_a_statement_gives_exactly_its_givens_and_goals(text: str, givens: str, goals: str) -> None:
    statement = read(text)
    assert set(map(key, statement.givens)) == keys(givens)
    assert set(map(key, statement.goals)) == keys(goals)


@pytest.mark.parametrize(
    "text",
    [
        "When a transversal cuts two parallel lines, the bisectors of the interior angles enclose a rectangle.",
        "If a side of a cyclic quadrilateral be produced, the exterior angle equals the interior opposite angle.",
        "In a right-angled triangle the square on the altitude to the hypotenuse is equal to the rectangle contained "
        "by the segments of the hypotenuse.",
        "If two circles touch externally, a common external tangent subtends a right angle at the point of contact.",
        "The bisector of an angle of a triangle divides the opposite side in the ratio of the adjacent sides.",
        "Two triangles on the same base and between the same parallels are equivalent.",
        "The three external bisectors of a triangle meet the opposite sides in collinear points.",
        "Two altitudes of a triangle divide each other into segments which are reciprocally proportional.",
        "Each diagonal of a square bisects the square.",
        "The angle between a tangent and a chord equals the angle in the alternate segment.",
    ],
)
def test_a_theorem_holds_in_its_figures(text: str) -> None:
    assert is_true(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "The diagonals of a parallelogram are perpendicular.",
        "The bisectors of the angles of a parallelogram enclose a square.",
        "The midpoints of the sides of a quadrilateral are the vertices of a parallelogram whose diagonals are equal.",
        "The vertices of a rhombus lie on a circle.",
        "The diagonals of a rhombus bisect each other at a point equidistant from the vertices.",
        "The bisectors of the angles of a triangle meet at the centroid.",
    ],
)
def test_a_false_claim_stays_false(text: str) -> None:
    assert not is_true(read(text))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The radius of a circle is 17 cm and a chord is 16 cm long. Find its distance from the centre.", [15]),
        ("Find the side of a rhombus whose diagonals are 10 cm and 24 cm.", [13]),
        ("The angles of a triangle are in the ratio 1 : 3 : 5. Find the smallest angle.", [20]),
        ("Two concentric circles have radii 5 and 13. Find a chord of the larger which touches the smaller.", [24]),
        ("Find the area of a sector of a circle of radius 6 if the angle of the sector is 60°.", [6 * math.pi]),
        ("The vertical angle of an isosceles triangle is 40°. Find its base angles.", [70, 70]),
    ],
)
def test_a_question_asks_for_the_right_size(text: str, values: list[float]) -> None:
    statement = read(text)
    drawn = figure.sample(statement, seed=0, count=1)[0]
    assert [drawn.value(goal.term) for goal in statement.goals if isinstance(goal, Find)] == pytest.approx(values)


@pytest.mark.parametrize(
    "text",
    [
        "One angle of an isosceles triangle is 50°. Find the other angles.",
        "Two sides of a right triangle are 5 cm and 12 cm. Find the third side.",
    ],
)
def test_a_choice_that_matters_is_not_made_silently(text: str) -> None:
    with pytest.raises(Unreadable, match="the choice matters"):
        read_nameless(text)


@pytest.mark.parametrize(
    "text",
    [
        "The medians of a triangle pass through the centroid, which is equidistant from the vertices.",
        "A diagonal of a rhombus is parallel to the line joining the midpoints of two sides, which is equal to a side.",
        "The centre of a circle lies on a chord.",
        "That of a rhombus is half the product of its diagonals.",
        "The median of a trapezium divides each other proportionally.",
        "If a triangle is right, one of its angles is 90°.",
        "Every triangle has two equal sides.",
        "The diagonals of a rhombus are equal. The rhombus is a square.",
        "The diagonals of a rhombus are perpendicular except in one case.",
    ],
)
def test_what_cannot_be_read_exactly_is_refused(text: str) -> None:
    with pytest.raises(Unreadable):
        read_nameless(text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Find the locus of the midpoints of equal chords.", "loci"),
        ("Construct a triangle with given medians.", "constructions"),
        ("The sum of the distances of a point from the sides of a square is constant.", "given or constant"),
        ("The exterior angles of a polygon are together equal to four right angles.", "polygons"),
        ("The diagonals of a cube are equal.", "solids"),
    ],
)
def test_what_is_out_of_scope_is_refused_by_name(text: str, kind: str) -> None:
    with pytest.raises(Unreadable, match=kind):
        read_nameless(text)


def test_mixed_units_are_refused() -> None:
    with pytest.raises(Unreadable, match="one unit"):
        read_nameless("The radius of a circle is 1 m and a chord is 120 cm long. Find its distance from the centre.")


def test_an_unknown_word_is_pointed_at() -> None:
    with pytest.raises(Unreadable, match="wobbly") as refusal:
        read_nameless("The diagonals of\na wobbly rhombus are perpendicular.")
    assert (refusal.value.line, refusal.value.column) == (2, 3)


def test_a_long_text_is_refused() -> None:
    with pytest.raises(Unreadable, match="too long"):
        read_nameless("The diagonals of a square are equal" + " and perpendicular" * 90)


@pytest.mark.parametrize(
    "text", ["菱形的对角线互相垂直", "Prove that AF is perpendicular to the line DE.", "Hello there."]
)
def test_other_kinds_of_text_are_left_to_other_readers(text: str) -> None:
    assert read_nameless(text) is None


def test_a_byte_order_mark_and_line_breaks_change_nothing() -> None:
    clean = read("The diagonals of a rectangle are equal.")
    assert read("\ufeffThe diagonals of a\r\nrectangle are equal.\r\n") == clean


def test_a_note_says_how_the_points_were_named() -> None:
    found = read_nameless("The median to the base of an isosceles triangle is perpendicular to the base.")
    assert found is not None
    assert found[1] == ("Porism has named the points: the triangle ABC; the median AD.",)


def test_a_note_says_which_sense_of_equal_was_taken() -> None:
    halves = read_nameless("A median of a triangle divides it into two equal triangles.")
    twins = read_nameless("Two triangles are equal if the sides of the one are equal to the sides of the other.")
    assert halves and "equal in area" in halves[1][-1]
    assert twins and any("congruent" in note for note in twins[1])


def test_a_named_line_reaches_beyond_its_two_points() -> None:
    statement = read("ABC is a triangle and P is a point on line BC. Prove that PB + PC = BC.")
    assert keys("collinear(B,C,P)") <= set(map(key, statement.givens))


def test_a_named_segment_of_a_drawn_line_has_its_own_ends() -> None:
    statement = read("G is the centroid of a triangle ABC. A line through G meets AB at E and AC at F. Prove GE = GF.")
    assert set(map(key, statement.goals)) == keys("GE = GF")


def test_names_are_not_dealt_to_sides_that_the_text_does_not_list() -> None:
    assert read_nameless("D, E, F are the midpoints of the sides of a triangle ABC. Prove that DE = BF.") is None
    assert read_nameless("D, E, F are the midpoints of the sides AB, AC, BC of a triangle ABC. Prove that DE = BF.")
