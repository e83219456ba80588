import numpy as np
import pytest

import porism
from porism.figure import Figure
from porism.intuition.olympiad.board import Board
from porism.intuition.olympiad.candidates import FEATURES, by_hand, candidates
from porism.intuition.olympiad.kinds import KINDS
from porism.proof.assumptions import may_assume
from porism.reason.chase.proving import chased, extended, facts_of
from porism.reason.effort import Effort
from porism.reason.situation import Auxiliary
from porism.statement import Statement, parse_fact
from porism.theorems import constructions

TRIANGLE = Figure({"A": 0.1 + 0.93j, "B": -0.6 - 0.1j, "C": 0.83 + 0.02j})


def built(goal, **steps):
    made = [Auxiliary(constructions()[kind], (*on, name)) for name, (kind, on) in steps.items()]
    givens = facts_of(Statement((parse_fact("triangle(A,B,C)"),), ()), made)
    statement, figure = Statement(tuple(givens), (parse_fact(goal),)), extended(TRIANGLE, made)
    return statement, figure, Board(statement.givens, statement.goals, figure)


def column(found, name):
    return found.features[:, FEATURES.index(name)]


@pytest.fixture(scope="module")
def rich():
    statement, figure, board = built(
        "aligned(O,M,A,D)",
        O=("circumcentre", "ABC"),
        M=("midpoint", "BC"),
        D=("foot", "BCA"),
        E=("equilateral-away", "ABC"),
    )
    return statement, figure, board, candidates(board)


@pytest.mark.parametrize("number", range(len(KINDS)), ids=[kind.name for kind in KINDS])
def test_a_candidate_is_where_its_construction_puts_it_and_the_kernel_takes_it(rich, number):
    statement, figure, board, found = rich
    rows = np.flatnonzero(found.kinds == number)
    assert len(rows)
    for row in rows[:: len(rows) // 8 + 1]:
        (auxiliary,) = board.auxiliaries([found.move(row)])
        assert auxiliary.position(figure) == pytest.approx(found.z[row])
    assert all(may_assume(need, ()) for need in auxiliary.construction.needs)
    assert porism.verify(chased(statement, [figure], Effort(), [auxiliary], thorough=False).to_dict()).valid


def test_every_candidate_has_a_finite_row_of_features_with_one_kind(rich):
    found = rich[-1]
    assert found.features.shape == (len(found), len(FEATURES))
    assert np.isfinite(found.features).all()
    assert (found.features[:, FEATURES.index("midpoint") :].sum(axis=1) == 1).all()


def test_a_line_is_listed_once_for_all_its_points(rich):
    found = rich[-1]
    moves = [found.move(row) for row in range(len(found)) if found.kind(row) == "foot"]
    on_the_base = [move for move in moves if set(move.on[:2]) <= {1, 2, 4, 5}]  # B, C, M and D
    assert [move.on[2] for move in on_the_base] == [6]  # the feet of A and O are there already


def test_a_point_that_falls_on_a_circle_by_surprise_outranks_others_of_its_kind():
    _, figure, board = built("OA = OB", O=("circumcentre", "ABC"), H=("orthocentre", "ABC"))
    found = candidates(board)
    mirrors = np.flatnonzero(column(found, "mirror"))
    best = mirrors[by_hand(found.features)[mirrors].argmax()]
    assert found.move(best).on[2] == list(figure.points).index("H")
    assert column(found, "circles")[best] == 1


def test_an_old_point_is_built_again_only_by_facts_that_are_not_known_of_it(rich):
    assert not column(rich[-1], "twin").any()
    # That the three points are in line is true in this figure, and follows from nothing.
    figure = Figure({**TRIANGLE.points, "D": 0.3 * TRIANGLE.points["B"] + 0.7 * TRIANGLE.points["C"], "E": 0j})
    figure = figure.with_point("E", 0.4 * figure.points["A"] + 0.6 * figure.points["D"])
    found = candidates(Board([parse_fact("collinear(A,D,E)")], [parse_fact("collinear(B,C,D)")], figure))
    twins = [found.move(row) for row in np.flatnonzero(column(found, "twin_in_goal"))]
    assert any(move.kind == "meet" and move.z == pytest.approx(figure.points["D"]) for move in twins)


@pytest.mark.parametrize("places", [[0, 1], [0, 1, 3, 7], [0, 0, 1, 1j], [1j**k for k in range(4)]], ids=str)
def test_flat_and_coinciding_points_give_candidates_that_exist(places):
    figure = Figure(dict(zip("ABCD", places, strict=False)))
    board = Board([], [parse_fact("AB = BA")], figure)
    found = candidates(board)
    assert len(found)
    for row in range(0, len(found), 7):
        assert board.auxiliaries([found.move(row)])[0].position(figure) == pytest.approx(found.z[row])
