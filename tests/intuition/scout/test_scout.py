"""What either scout must do. Those on the compiled one alone are in test_binding.py."""

import cmath

import pytest

from porism.figure import Figure
from porism.intuition.scout import compiled, open_scout, prepare
from porism.statement import parse_fact

A, B, C = 0j, 2 + 0j, 0.7 + 1.9j


def facts(text):
    return [parse_fact(part) for part in text.split(";") if part]


@pytest.fixture(params=["compiled", "python"])
def opened(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setenv("PORISM_SCOUT", "python")
    elif not compiled():
        pytest.skip("the scout is not compiled")
    return lambda text, **points: open_scout(facts(text), Figure({"A": A, "B": B, "C": C, **points}))


def test_an_added_point_closes_a_goal_until_it_is_undone(opened):
    e, f, inside = 0.6 * B, C - 0.4 * abs(B) * C / abs(C), B / abs(B) + C / abs(C)
    givens = "collinear(A,E,B); collinear(A,F,C); BE = CF; midpoint(G,E,F); midpoint(H,B,C); bisects(D,B,A,C)"
    scout, goal = opened(givens, D=inside, E=e, F=f, G=(e + f) / 2, H=(B + C) / 2), parse_fact("aligned(G,H,A,D)")
    assert not scout.holds(goal)
    before = scout.knowledge()
    scout.add("M", (e + C) / 2, facts("midpoint(M,E,C)"))
    assert scout.holds(goal)
    assert scout.knowledge() > before
    scout.undo()
    assert not scout.holds(goal)
    assert (scout.knowledge(), len(scout)) == (before, 8)


def test_a_prepared_construction_and_goal_are_placed_by_number(opened):
    scout, midpoint = opened(""), prepare(facts("midpoint(X,P,Q)"), "PQX")
    scout.add_prepared(midpoint, [0, 1, 3], (A + B) / 2)
    scout.add_prepared(midpoint, [0, 2, 4], (A + C) / 2)
    parallel = prepare(facts("parallel(P,Q,R,S)"), "PQRS")
    assert scout.holds_prepared(parallel, [3, 4, 1, 2], quick=True)
    assert not scout.holds_prepared(parallel, [3, 4, 0, 2])
    assert scout.knowledge() == 0
    assert scout.work > 0


def test_what_only_the_figure_bears_out_does_not_hold(opened):
    assert not opened("", M=(A + B) / 2).holds(parse_fact("MA = MB"))


@pytest.mark.parametrize("goal", ["aligned(C,D,A,B)", "AD = 2 * AB", "between(D,A,B)", "triangle(A,B,C)"])
def test_a_goal_that_is_false_or_is_no_equation_does_not_hold(opened, goal):
    scout = opened("perpendicular(C,D,A,B); collinear(A,B,D); 20 * AD = 7 * AB", D=C.real)
    assert scout.holds(parse_fact("perpendicular(C,D,A,D)"))
    assert not scout.holds(parse_fact(goal))


def test_a_point_made_in_two_ways_is_shown_to_be_one(opened):
    scout = opened("midpoint(M,B,C); midpoint(N,A,M)", M=(B + C) / 2, N=(B + C) / 4)
    scout.add("X", (B + C) / 2, facts("collinear(B,C,X); collinear(A,N,X)"))
    assert scout.holds(parse_fact("XM = 0"))
    assert scout.holds(parse_fact("XB = XC"))


def test_a_quick_question_does_not_keep_a_full_one_from_its_answer(opened):
    foot = B + (C - B) * abs(B) / (abs(B) + abs(C))
    scout, goal = opened(""), parse_fact("AB * DC = AC * DB")
    scout.add("D", foot, facts("bisects(D,B,A,C); between(B,D,C)"))
    assert not scout.holds(goal, quick=True)
    scout.add("M", (A + B) / 2, facts("midpoint(M,A,B)"))
    assert not scout.holds(goal, quick=True)
    assert scout.holds(goal)
    scout.undo()
    assert scout.holds(goal)


def test_wrong_use_is_refused_and_changes_nothing(opened):
    scout = opened("")
    with pytest.raises(ValueError, match="no point has been added"):
        scout.undo()
    with pytest.raises(ValueError, match="there is a point A already"):
        scout.add("A", 1j, [])
    for i in range(61):
        scout.add(f"P{i}", cmath.rect(3 + i, i), [])
    with pytest.raises(ValueError, match="at most 64 points"):
        scout.add("Q", 1j, [])
    assert len(scout) == 64


@pytest.mark.parametrize("choice", ["python", "no-such-library.so", __file__])
def test_the_scout_falls_back_on_python_when_asked_or_when_its_library_does_not_load(monkeypatch, choice):
    monkeypatch.setenv("PORISM_SCOUT", choice)
    assert not compiled()
    assert open_scout(facts("midpoint(M,A,B)"), Figure({"A": A, "B": B, "M": B / 2})).holds(parse_fact("AB = 2 * AM"))
