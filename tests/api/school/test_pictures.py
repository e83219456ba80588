"""Text that leans on a missing picture is at best conditional, and says on what."""

import pytest

import porism


def prove(text):
    return porism.prove(text, budget=2500)


def test_a_value_that_depends_on_the_configuration_is_that_of_the_usual_figure():
    result = prove("如图，点A、B、C在⊙O上，∠AOB＝80°，求∠ACB．")
    assert (result.verdict, [value.number for value in result.values]) == ("conditional", [40])
    assert "140°" in result.message
    assert result.counterexample
    checked = porism.verify(result.certificate)
    assert checked.valid
    assert checked.assumptions


def test_with_no_picture_every_value_is_given():
    result = prove("点A、B、C在⊙O上，∠AOB＝80°，求∠ACB．")
    assert [value.number for value in result.values] == [40, 140]


def test_the_options_tell_which_configuration_was_drawn():
    assert prove("如图，点A、B、C在⊙O上，∠AOB＝80°，则∠ACB为（ ）A.100° B.120° C.140° D.160°").choice == "C"


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        ("In the figure, OA = OB and OC = OD. Prove that △AOC ≅ △BOD.", "O is on AB"),
        ("In the figure, O is the centre of the circle and ∠AOB = 80°. Find ∠ACB.", "C is on the circle"),
        ("In the figure, DE ∥ BC, AD = 1, DB = 2 and AE = 2. Find EC.", "D is on"),
        ("In triangle ABC, AB = AC and AD ⊥ BC. Prove that BC = 2BD.", "collinear"),
    ],
)
def test_a_place_taken_from_the_picture_is_an_assumption_with_a_counterexample(text, assumed):
    result = prove(text)
    assert result.verdict == "conditional"
    assert any(assumed in line for line in result.assumptions)
    assert result.counterexample
    assert not result.holds
    assert porism.verify(result.certificate).valid


@pytest.mark.parametrize(
    "text",
    [
        "OA = OB and OC = OD. Prove that △AOC ≅ △BOD.",
        "In the figure, DE ∥ OQ and DF ∥ OR. Prove that EF ∥ QR.",
        "In the figure, ABC is a triangle and BD = DC. Prove that B, D and C are collinear.",
    ],
)
def test_nothing_is_placed_without_a_picture_or_to_beg_the_question(text):
    assert prove(text).verdict == "false"


def test_a_point_that_is_only_measured_may_be_where_two_perpendiculars_cross():
    result = prove("如图，在⊙O中，半径OC⊥弦AB，CD＝1，AB＝6，求OA．")
    assert [value.number for value in result.values] == [5]


def test_a_lost_arc_sign_is_restored_where_nothing_else_can_be_drawn():
    result = prove("如图，点A、B在⊙O上，点C在AB上，∠AOB＝100°，∠ABC＝20°，求∠BAC．")
    assert (result.verdict, [value.number for value in result.values]) == ("conditional", [30])
    assert "劣弧AB" in result.assumptions[0]


def test_a_lost_parallelogram_sign_is_an_assumption():
    result = prove("在ABCD中，AB＝3，求CD．")
    assert (result.verdict, result.assumptions) == ("conditional", ("ABCD指▱ABCD",))


def test_givens_that_clash_stay_inconsistent_with_a_hint():
    result = prove("In the figure, D is on AB, AB = 3 and AD = 5. Find AD.")
    assert result.verdict == "inconsistent"
    assert "line AB" in result.notes[-1]


def test_of_two_readings_the_one_that_works_out_is_proved_and_named():
    result = prove("在△ABC中，连接AD，BE，CF是中线．求证：AE＝CE．")
    assert result.verdict == "conditional"
    assert "E是AC的中点" in result.assumptions[0]
    assert result.counterexample


def test_two_readings_that_both_fail_are_refused():
    assert "两种理解" in prove("在△ABC中，连接AD，BE，CF是中线．求证：BE＝CF．").message


@pytest.mark.parametrize(
    ("question", "goals"),
    [
        ("判断DE与BC的位置关系", ("DE ∥ BC",)),
        ("判断DE与BC的数量关系", ("BC = 2DE",)),
        ("判断∠BDE与∠ABC的数量关系", ("∠BDE + ∠ABC = 180°",)),
    ],
)
def test_a_question_with_no_claim_gets_the_one_that_the_figures_bear_out(question, goals):
    result = prove(f"在△ABC中，D、E分别是AB、AC的中点，{question}．")
    assert (result.verdict, result.understood.goals) == ("proved", goals)
    assert goals[0] in result.notes[0]


def test_a_question_with_no_true_candidate_asks_for_the_claim():
    assert "请写明" in prove("在△ABC中，判断AB与AC的位置关系．").message


def test_the_usual_figure_of_a_reflex_angle_has_the_smaller_angle_drawn():
    result = prove("In the figure, ∠AOB = 70° and ∠BOC = 30°. Find reflex ∠AOC.")
    assert (result.verdict, [value.number for value in result.values]) == ("conditional", [320])


def test_a_failing_claim_about_points_with_no_givens_is_refused():
    result = prove("Prove that any point on PS is equidistant from the lines PQ and PR.")
    assert result.verdict == "unreadable"
    assert "earlier problem" in result.message
    assert prove("Prove that any point on the perpendicular bisector of PQ is equidistant from P and Q.").holds


def test_a_failing_claim_about_bare_lines_is_false_with_a_note():
    result = prove("PQ meets RS at T. Prove that PQ is perpendicular to RS.")
    assert result.verdict == "false"
    assert "earlier problem" in "".join(result.notes)


def test_no_value_is_guessed_while_a_measured_point_is_still_unplaced():
    result = porism.prove("如图，在矩形ABCD中，AB=6，AC=10，AG/GC=1/3，求AH的长．", budget=600)
    assert not result.values
