import pytest

from porism.api.sources import read_problem
from porism.figure import Figure
from porism.read.jgex.constructions import CONSTRUCTIONS
from porism.read.jgex.syntax import ANGLES
from porism.statement import parse_fact, well_formed

SETTINGS = {
    "2l1c": "o a = segment; b = on_circle o a; c = on_circle o a",
    "e5128": "c b = segment; a = lc_tangent b c; d = on_circle c b",
}
TRIANGLE = "a b c = triangle; "


def problem_for(construction):
    setting = "; ".join(f"{point} = free" for point in map(str.lower, construction.old))
    clause = construction.form.replace("#", "40" if construction.name in ANGLES else "3/2")
    return f"{SETTINGS.get(construction.name, setting)}; {clause}".removeprefix("; ")


def figures(text, count=12):
    reading = read_problem(text, goal_required=False)
    drawings = [{p: complex(*xy) for p, xy in reading.figure.items()}, *map(reading.redraw, range(count))]
    return reading.statement, [Figure(drawing) for drawing in drawings]


@pytest.mark.parametrize("name", CONSTRUCTIONS)
def test_every_drawing_of_a_construction_meets_its_givens(name):
    statement, drawings = figures(f"k l = segment; {problem_for(CONSTRUCTIONS[name])}", 6)
    assert all(map(well_formed, statement.givens))
    assert [given for figure in drawings for given in statement.givens if not figure.holds(given)] == []
    assert all(set(figure.points) == set(statement.points) for figure in drawings)


@pytest.mark.parametrize(
    ("text", "point", "rival"),
    [
        (TRIANGLE + "x = incenter a b c; y = excenter a b c", "X", "Y"),
        (TRIANGLE + "x = excenter a b c; y = excenter b c a", "X", "Y"),
        (TRIANGLE + "x = angle_bisector a b c; y = on_tline b b x", "X", "Y"),
        (TRIANGLE + "p = psquare a b; x = psquare a c; y = nsquare a c", "X", "Y"),
        (TRIANGLE + "p q = square a b; x = s_angle a c 40; y = s_angle a c -40", "X", "Y"),
        (TRIANGLE + "x = shift a b c; y = reflect x a b", "X", "Y"),
        ("a b c d = iso_trapezoid; y = parallelogram a b c y", "D", "Y"),
        ("a b = segment; x = on_opline a b; y = between_bound a b", "X", "Y"),
    ],
)
def test_the_givens_rule_out_the_branch_that_a_construction_does_not_mean(text, point, rival):
    statement, _ = figures(text.rpartition(";")[0], 0)
    for figure in figures(text, 4)[1]:
        moved = Figure({**figure.points, point: figure.points[rival]})
        assert all(map(figure.holds, statement.givens))
        assert not all(map(moved.holds, statement.givens))


def test_givens_that_fix_a_sense_hold_in_a_mirror_too():
    statement, drawings = figures(
        TRIANGLE + "p q = square a b; r = nsquare a c; s = s_angle b c -70; t = aconst a b c 20o"
    )
    for figure in drawings:
        mirrored = Figure({point: z.conjugate() for point, z in figure.points.items()})
        assert all(map(mirrored.holds, statement.givens))


@pytest.mark.parametrize(
    ("text", "open_fact"),
    [
        (TRIANGLE + "x = eq_triangle b c", "same_side(X,A,B,C)"),
        (TRIANGLE + "x y = square a b", "same_side(X,C,A,B)"),
        (TRIANGLE + "x = on_line a b", "between(A,X,B)"),
        (TRIANGLE + "x = angle_bisector a b c", "inside_angle(X,A,B,C)"),
        (TRIANGLE + "x = on_bline a b, on_circum a b c", "same_side(X,C,A,B)"),
        (TRIANGLE + "x y = tangent a b c", "same_side(X,C,A,B)"),
        ("a b c = triangle", "acute(A,B,C)"),
    ],
)
def test_redrawing_visits_both_sides_of_what_the_text_leaves_open(text, open_fact):
    assert {figure.holds(parse_fact(open_fact)) for figure in figures(text, 30)[1]} == {True, False}
