"""Saying a problem in another way never turns a yes into a no, nor a no into a yes, nor changes a value.

PORISM_INVARIANCE=N tries N problems of each kind, and PORISM_INVARIANCE_SEED picks others.
"""

import json
import os
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

import porism
from porism import Verdict
from porism.api.describing import describe
from porism.api.sources import text_in
from porism.figure import BrokenGiven, adopt, sample
from porism.read import read
from porism.show.geogebra.file import render
from porism.show.prolog import write_facts
from porism.show.words import say
from porism.statement import Comparison, Find, points_of, rename, rename_term
from porism.tutor.conjectures import conjectures
from porism.tutor.exercises.scenes import grown, opened
from porism.tutor.survey import Survey

COUNT = int(os.environ.get("PORISM_INVARIANCE", "1"))
SEED = os.environ.get("PORISM_INVARIANCE_SEED", "0")
BUDGET = 400
SETS = Path(__file__).parents[1] / "benchmarks" / "school"
PROBLEMS = [(kind, number) for number in range(COUNT) for kind in ("school", "false", "generated", "spoilt")]


@dataclass(frozen=True)
class Problem:
    en: str
    zh: str

    @property
    def statement(self):
        return read(self.en).statement


def generated(random, *, spoilt):
    """A random figure, with a claim that holds in it; or with one point of that claim swapped so that it does not."""
    while True:
        scene = opened(random)
        for step in range(3):
            statement = read(scene.text("en"), goal_required=False).statement
            figures = sample(statement, seed=step, count=4)
            scene = grown(scene, figures, random) if figures and step < 2 else scene
        found = conjectures(Survey(statement, figures)) if len(figures) == 4 else ()
        claims = [fact for each in found for fact in each.facts if isinstance(fact, Comparison)]
        if spoilt:
            claims = [
                rename(claim, {random.choice(points_of(claim)): other})
                for claim in claims
                for other in scene.points
                if other not in points_of(claim)
            ]
            claims = [claim for claim in claims if not any(figure.holds(claim) for figure in figures)]
        if claims:
            claim = random.choice(claims)
            return Problem(scene.text("en", say(claim, "en")), scene.text("zh", say(claim, "zh")))


@cache
def original(kind, number):
    if kind in ("generated", "spoilt"):
        problem = generated(Random(f"{SEED} {kind} {number}"), spoilt=kind == "spoilt")
    else:
        rows = [json.loads(line) for line in (SETS / f"{kind}.jsonl").read_text("utf-8").splitlines()]
        Random(SEED).shuffle(rows)
        problem = Problem(*(rows[number % len(rows)][lang] for lang in ("en", "zh")))
    result = porism.prove(problem.en, budget=BUDGET)
    assert answer(result) != "yes" or kind not in ("false", "spoilt"), problem.en
    return problem, result


def with_letters_swapped(problem, _result, random):
    """In the Chinese text, where every capital letter is a point but for those of Rt and of an area's S."""
    letters = sorted({point[0] for point in problem.statement.points} - set("RS"))
    names = dict(zip(letters, random.sample("ABCDEFGHKMNOPQTUVWXYZ", len(letters)), strict=True))
    return re.sub("[A-Z]", lambda letter: names.get(letter[0], letter[0]), problem.zh), {}


def with_points_renamed(problem, _result, random):
    old = problem.statement
    names = dict(zip(old.points, (f"P{n}" for n in random.sample(range(100), len(old.points))), strict=True))

    def each(points):
        return tuple(names[point] for point in points)

    new = replace(
        old,
        givens=tuple(rename(given, names) for given in old.givens),
        goals=tuple(Find(rename_term(g.term, names)) if isinstance(g, Find) else rename(g, names) for g in old.goals),
        drawn=tuple(map(each, old.drawn)),
        polygons=tuple(map(each, old.polygons)),
        lines=tuple(replace(line, through=each(line.through)) for line in old.lines),
        circles=tuple(replace(c, centre=names[c.centre], through=names[c.through]) for c in old.circles),
        unnamed=each(old.unnamed),
    )
    return write_facts(new), {}


def with_givens_reordered(problem, _result, random):
    old = problem.statement
    return write_facts(replace(old, givens=tuple(random.sample(old.givens, len(old.givens))))), {}


def as_facts(problem, _result, _random):
    return write_facts(problem.statement), {}


def in_chinese(problem, _result, _random):
    return problem.zh, {}


def with_figure_mirrored(problem, result, _random):
    points = problem.statement.points
    figure = {point: (-x, y) for point, (x, y) in (result.figure or {}).items() if point in points}
    return figure and problem.en, {"figure": figure}


CHANGES = (
    with_letters_swapped,
    with_points_renamed,
    with_givens_reordered,
    as_facts,
    in_chinese,
    with_figure_mirrored,
)


def answer(result):
    """None where it leaves the matter open, as a proof from assumptions does."""
    if result.counterexample:
        return "no"
    return {Verdict.PROVED: "yes", Verdict.INCONSISTENT: "no figure"}.get(result.verdict)


def assert_agree(problem, before, after):
    assert Verdict.UNREADABLE not in (before.verdict, after.verdict), (problem.en, after.message)
    assert len({answer(before), answer(after)} - {None}) <= 1, (problem.en, after.to_text())
    if before.verdict is after.verdict is Verdict.PROVED:
        assert sorted(v.number for v in after.values) == pytest.approx(sorted(v.number for v in before.values))


@pytest.mark.parametrize(("kind", "number"), PROBLEMS)
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_wording_never_reverses_a_verdict(change, kind, number):
    problem, before = original(kind, number)
    text, options = change(problem, before, Random(f"{SEED} {kind} {number}"))
    if not text:
        pytest.skip("no figure meets the givens")
    after = porism.prove(text, budget=BUDGET, **options)
    assert_agree(problem, before, after)


@pytest.mark.parametrize(("kind", "number"), [*PROBLEMS, ("school", COUNT)])
def test_a_geogebra_file_reverses_a_verdict_only_where_dragging_breaks_a_given(kind, number):
    """A construction cannot keep a quadrilateral convex, or a point on one side of a line."""
    problem, before = original(kind, number)
    if (drawing := describe(problem.en).drawing) is None:
        pytest.skip("no figure meets the givens")
    xml, statement = text_in(render(drawing)), drawing.statement
    in_words = " ".join(f"{'' if isinstance(g, Find) else 'Prove that '}{say(g, 'en')}." for g in statement.goals)
    after = porism.prove(xml, goal=None if 'label="goal' in xml else in_words, budget=BUDGET)
    if (answer(before), answer(after)) == ("yes", "no"):
        named = set(statement.points) - set(statement.unnamed)
        with pytest.raises(BrokenGiven):
            adopt(statement, {point: place for point, place in after.counterexample.items() if point in named})
    else:
        assert_agree(problem, before, after)
