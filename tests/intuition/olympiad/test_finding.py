import multiprocessing
from dataclasses import replace
from itertools import islice

import pytest

import porism
from porism.api.sources import read_problem
from porism.figure import Figure
from porism.intuition.olympiad import Tally, find_points
from porism.intuition.olympiad.candidates import FEATURES
from porism.intuition.scout import compiled, open_scout
from porism.reason.chase.proving import chased, extended, facts_of
from porism.reason.effort import Effort, Exhausted
from porism.statement import Statement, parse_fact

needs_speed = pytest.mark.skipif(not compiled(), reason="the compiled scout is not installed")

MORLEY = (
    "x y z = triangle x y z; d e = trisect d e y x z; f g = trisect f g z y x; h i = trisect h i x z y; "
    "p = on_line p y f, on_line p z i; q = on_line q x e, on_line q z h; r = on_line r x d, on_line r y g "
    "? cong p q q r"
)
BROCARD = (
    "a b c = triangle a b c; o = circle o a b c; d = on_circle d o a; p = on_line p a b, on_line p c d; "
    "q = on_line q a d, on_line q b c; r = on_line r a c, on_line r b d ? perp o r p q"
)


def problem(text):
    reading = read_problem(text)
    return reading.statement, Figure({name: complex(*xy) for name, xy in reading.figure.items()})


def accident(count=4):
    """A goal that is true in the figure and follows from nothing, so that no search ends."""
    places = [0, 1 + 0.2j, 2.5 + 0.5j, *(complex(k * k * 0.37 % 2.9, k**1.5 % 2.3 + 0.7) for k in range(1, count - 2))]
    figure = Figure({f"P{k}": z for k, z in enumerate(places)})
    return Statement((), (parse_fact("collinear(P0,P1,P2)"),)), figure


def sets(statement, figure, budget=20_000, **options):
    return (found for found in find_points(statement, figure, Effort(budget=budget), **options) if found is not None)


def closes(statement, figure, auxiliaries):
    whole = extended(figure, auxiliaries)
    return whole is not None and all(map(open_scout(facts_of(statement, auxiliaries), whole).holds, statement.goals))


def run_out(statement, figure, budget, **options):
    tally = Tally()
    with pytest.raises(Exhausted):
        for found in find_points(statement, figure, Effort(budget=budget), tally=tally, **options):
            assert found is None
    return tally.closures


@needs_speed
def test_the_points_found_give_a_proof_and_none_is_to_spare():
    statement, figure = problem(MORLEY)
    found = next(sets(statement, figure))
    assert len(found) > 1
    assert porism.verify(chased(statement, [figure], Effort(), found, thorough=False).to_dict()).valid
    assert not any(closes(statement, figure, found[:k] + found[k + 1 :]) for k in range(len(found)))
    assert not {auxiliary.points[-1] for auxiliary in found} & set(figure.points)


def test_the_search_works_without_the_compiled_scout(monkeypatch):
    monkeypatch.setenv("PORISM_SCOUT", "python")
    statement, figure = problem(BROCARD)
    found = next(sets(statement, figure))
    assert found
    assert porism.verify(chased(statement, [figure], Effort(), found, thorough=False).to_dict()).valid


@needs_speed
def test_asked_again_it_gives_other_sets_and_the_same_ones_on_every_run():
    statement, figure = problem(BROCARD)
    first, second = (list(islice(sets(statement, figure, seed=3), 4)) for _ in range(2))
    assert first == second
    assert len(set(first)) == 4
    assert all(closes(statement, figure, found) for found in first)


@needs_speed
def test_a_ranker_decides_what_is_tried_first():
    def favouring(kind):
        return lambda board, found: 50 * found.features[:, FEATURES.index(kind)]

    for kind in ("foot", "two-circumcircles"):
        assert next(sets(*problem(BROCARD), rank=favouring(kind)))[0].construction.name == kind


def test_a_goal_that_follows_already_needs_no_points():
    statement, figure = problem("a b c = triangle a b c; m = midpoint m a b; n = midpoint n a c ? para m n b c")
    assert list(sets(statement, figure)) == [()]


@pytest.mark.parametrize("goal", ["AB = CD", "triangle(A,B,C)"])
def test_there_is_no_search_for_a_goal_that_is_false_or_is_no_equation(goal):
    statement, figure = problem(BROCARD)
    assert list(find_points(replace(statement, goals=(parse_fact(goal),)), figure, Effort())) == []


@needs_speed
@pytest.mark.parametrize("count", [3, 6, 61, 63])
def test_an_accident_of_the_figure_is_never_closed_however_crowded_it_is(count):
    assert run_out(*accident(count), 1300) > 10


@needs_speed
def test_more_jobs_make_more_closures_and_leave_no_process_behind():
    before = set(multiprocessing.active_children())
    alone, together, again = (run_out(*accident(), 700, jobs=jobs) for jobs in (1, 2, 2))
    assert together == again > 1.2 * alone
    assert set(multiprocessing.active_children()) == before


@needs_speed
def test_closing_a_search_stops_its_other_processes():
    before = set(multiprocessing.active_children())
    search = find_points(*accident(), Effort(), jobs=3)
    assert next(search) is None
    assert len(set(multiprocessing.active_children()) - before) == 2
    search.close()
    assert set(multiprocessing.active_children()) == before


@needs_speed
def test_a_daemon_searches_alone(monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    assert run_out(*accident(), 400, jobs=2) == run_out(*accident(), 400)
