"""The compiled closure against the chase in Python, which makes the proofs."""

import cmath
import os
import random
import shutil
from pathlib import Path

import pytest

import porism
from porism.api.sources import read_problem
from porism.figure import Figure
from porism.intuition.scout import compiled, open_scout, prepare
from porism.intuition.scout.fallback import PythonScout
from porism.reason.chase.proving import chased
from porism.reason.effort import Effort
from porism.statement import Statement, parse_fact, write

OLYMPIAD = Path(__file__).parents[4] / "shared/data/olympiad"

if not compiled() and (not shutil.which("c++") or os.environ.get("PORISM_SCOUT") == "python"):
    pytest.skip("the scout is not compiled", allow_module_level=True)


def test_an_install_with_a_compiler_has_the_compiled_scout():
    assert compiled()


@pytest.mark.parametrize("seed", range(24))
def test_both_closures_know_the_same(construction, seed):
    made = construction(seed).grow(count=4)
    scout = open_scout(made.facts, made.figure)
    made.grow(scout, 2)
    scout.knowledge()
    made.grow(scout, 3)
    chase, truths = PythonScout(made.facts, made.figure), made.truths(3)
    assert truths
    assert [write(goal) for goal in truths if scout.holds(goal) != chase.holds(goal)] == []
    assert open_scout(made.facts, made.figure).knowledge() == chase.knowledge()
    assert open_scout(made.facts, made.figure).knowledge(quick=True) <= chase.knowledge()


@pytest.mark.parametrize("seed", range(12))
def test_the_kernel_accepts_a_proof_of_what_the_scout_closes(construction, seed):
    made = construction(seed).grow(count=3)
    scout = open_scout(made.facts, made.figure)
    closed = [goal for goal in made.grow(scout, 5).truths(1) if scout.holds(goal)]
    assert closed
    for goal in closed:
        certificate = chased(Statement(tuple(made.facts), (goal,)), [made.figure], Effort(), thorough=False)
        assert porism.verify(certificate.to_dict()).valid, write(goal)


def forgetful(construction, seed):
    """With every third fact left out, much is true that cannot be known."""
    made = construction(seed).grow(count=7)
    made.facts = [fact for place, fact in enumerate(made.facts) if place % 3]
    return made


@pytest.mark.parametrize("seed", range(12))
def test_the_scout_derives_nothing_from_facts_that_it_was_not_told(construction, seed):
    made = forgetful(construction, seed)
    scout, chase = open_scout(made.facts, made.figure), PythonScout(made.facts, made.figure)
    answers = [(scout.holds(goal), chase.holds(goal)) for goal in made.truths(8)]
    assert (False, False) in answers
    assert (True, False) not in answers


@pytest.mark.parametrize("seed", range(8))
def test_after_any_adding_asking_and_undoing_the_scout_knows_what_a_fresh_one_would(construction, seed):
    made, chance = forgetful(construction, seed), random.Random(seed)
    opening, stack = (list(made.facts), made.figure), []
    scout, truths = open_scout(*opening), made.truths(3)
    for _ in range(40):
        if stack and chance.random() < len(stack) / 6:
            stack.pop()
            made.points.popitem()
            scout.undo()
        else:
            stack.append(made.propose())
            made.points[f"P{len(made.points)}"] = stack[-1][2]
            scout.add_prepared(*stack[-1])
        if chance.random() < 0.4:
            scout.holds(chance.choice(truths), quick=chance.random() < 0.5)
        if chance.random() < 0.3:
            fresh = open_scout(*opening)
            for move in stack:
                fresh.add_prepared(*move)
            assert scout.knowledge() == fresh.knowledge()
            assert [*map(scout.holds, truths)] == [*map(fresh.holds, truths)]


def test_the_scout_finishes_an_argument_by_sines():
    isogonal = "a b c = triangle a b c; p = free p; q = on_aline q a c b a p, on_aline q b c a b p"
    reading = read_problem(f"{isogonal} ? eqangle c a c p c q c b")
    statement, figure = reading.statement, Figure({name: complex(*xy) for name, xy in reading.figure.items()})
    assert open_scout(statement.givens, figure).holds(statement.goals[0])


def test_the_same_questions_take_the_same_work(construction):
    def work():
        made = construction(0).grow(count=6)
        scout = open_scout(made.facts, made.figure)
        made.grow(scout, 3)
        return scout.knowledge(), scout.work

    assert work() == work()


def crowd(kind, count):
    points, chance = {"A": 1 + 0j, "B": cmath.rect(1, 2), "C": cmath.rect(1, 4.5)}, random.Random(0)
    facts = []
    for name in (f"P{i}" for i in range(3, count)):
        a, b = chance.sample(list(points)[:12], 2)
        points[name], fact = {
            "circle": (cmath.rect(1, chance.uniform(0, 6.28)), f"concyclic(A,B,C,{name})"),
            "line": (1 + (points["B"] - 1) * chance.uniform(-2, 2), f"collinear(A,B,{name})"),
            "midpoints": ((points[a] + points[b]) / 2, f"midpoint({name},{a},{b})"),
        }[kind]
        facts.append(parse_fact(fact))
    return facts, Figure(points)


@pytest.mark.parametrize("kind", ["circle", "line", "midpoints"])
def test_thirty_points_are_closed_with_little_work(kind):
    scout = open_scout(*crowd(kind, 30))
    assert scout.knowledge() > 300
    assert scout.work < 200


def test_a_point_that_is_not_there_or_not_finite_is_refused():
    scout = open_scout([], Figure({"A": 0j, "B": 1 + 0j}))
    midpoint = prepare([parse_fact("midpoint(X,A,B)")], "ABX")
    for spots in ([0, 1, 3], [0, 1]):
        with pytest.raises(ValueError, match="the number of a point"):
            scout.add_prepared(midpoint, spots, 0.5)
    with pytest.raises(ValueError, match="the number of a point"):
        scout.holds_prepared(midpoint, [0, 1, 2])
    with pytest.raises(ValueError, match="finite"):
        scout.add_prepared(midpoint, [0, 1, 2], complex("nan"))
    with pytest.raises(ValueError, match="there is no point C"):
        scout.holds(parse_fact("AB = AC"))
    assert len(scout) == 2


@pytest.mark.skipif(not OLYMPIAD.exists(), reason="the olympiad problems are not here")
def test_the_kernel_accepts_a_proof_of_each_sampled_problem_that_the_scout_closes():
    proved = 0
    for text in (OLYMPIAD / "jgex_ag_231.txt").read_text("utf-8").splitlines()[1::16]:
        reading = read_problem(text)
        figure = Figure({name: complex(*xy) for name, xy in reading.figure.items()})
        if all(map(open_scout(reading.statement.givens, figure).holds, reading.statement.goals)):
            assert porism.verify(chased(reading.statement, [figure], Effort(), thorough=False).to_dict()).valid
            proved += 1
    assert proved >= 25
