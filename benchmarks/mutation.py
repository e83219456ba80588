"""Drops or changes one given of each school problem, and checks every proof against fresh figures.

    python benchmarks/mutation.py [--count 2000] [--budget 1200] [--jobs 2] [--seed 0]

A `proved` claim must hold in 200 fresh figures of all configurations, and a `conditional` one in
those that meet its assumptions. The exit status is 1 if any does not.
"""

import argparse
import json
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from porism.api.school.deciding import decide, kernel_accepts
from porism.figure import confirmed, sample
from porism.intuition.settings import Settings
from porism.proof.certificate import Kind
from porism.read import read
from porism.reason.effort import Effort
from porism.reason.situation import Auxiliary
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Exists,
    Number,
    Predicate,
    Relation,
    points_of,
    rename,
    write,
)
from porism.theorems import constructions

P = Predicate
FRESH_FIGURES = 200
# Weaker or neighbouring relations, which tempt a prover to keep what it saw in the first figure.
NEIGHBOURS = {
    P.BETWEEN: [P.COLLINEAR, P.SAME_RAY],
    P.SAME_RAY: [P.COLLINEAR],
    P.COLLINEAR: [P.BETWEEN],
    P.SAME_SIDE: [P.OPPOSITE_SIDES],
    P.OPPOSITE_SIDES: [P.SAME_SIDE],
    P.PARALLEL: [P.PERPENDICULAR],
    P.PERPENDICULAR: [P.PARALLEL],
    P.ACUTE: [P.TRIANGLE],
    P.EQUILATERAL: [P.ISOSCELES],
    P.BISECTS: [P.INSIDE_ANGLE],
    P.SQUARE: [P.RECTANGLE, P.RHOMBUS],
    P.RECTANGLE: [P.PARALLELOGRAM],
    P.RHOMBUS: [P.PARALLELOGRAM],
    P.PARALLELOGRAM: [P.TRAPEZOID, P.CONVEX],
}


def changes(given, points, rng):
    """What may stand in a given's place. None drops it."""
    yield None
    if isinstance(given, Relation):
        yield from (Relation(predicate, given.points) for predicate in NEIGHBOURS.get(given.predicate, ()))
    if isinstance(given, Comparison):
        yield replace(given, comparator=Comparator.LT if given.comparator is not Comparator.LT else Comparator.GT)
        if isinstance(given.right, Number):
            yield replace(given, right=replace(given.right, value=given.right.value + 1))
    if others := [point for point in points if point not in points_of(given)]:
        yield rename(given, {rng.choice(points_of(given)): rng.choice(others)})


def mutants(count, seed):
    rng, found = Random(seed), []
    for line in (Path(__file__).parent / "school/school.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        statement = read(row["en"]).statement
        for place, given in enumerate(statement.givens):
            for change in changes(given, statement.points, rng):
                givens = (*statement.givens[:place], *([change] if change else []), *statement.givens[place + 1 :])
                name = f"{row['id']}: {write(given)} -> {write(change) if change else 'nothing'}"
                found.append((name, replace(statement, givens=givens)))
    rng.shuffle(found)
    return found[:count]


def constructed(figure, certificate):
    """The figure with the proof's points, as far as they exist in it."""
    for step in certificate.steps:
        if step.kind is Kind.CONSTRUCTION:
            auxiliary = Auxiliary(constructions()[step.rule], step.points)
            if (z := auxiliary.position(figure)) is not None:
                figure = figure.with_point(auxiliary.names["X"], z)
    return figure


def judge(mutant, budget):
    """The verdict, how many fresh figures it was held against, and whether one of them contradicts it."""
    name, statement = mutant
    decision = decide(statement, None, Settings(kernel_accepts), 0, Effort(budget=budget))
    if decision.found is None:
        return name, decision.verdict.value, 0, False
    certificate, figures = decision.found.certificate, []
    for seed in range(1000, 1002 if decision.verdict == "inconsistent" else 1008):
        figures += sample(statement, seed=seed, count=FRESH_FIGURES)[: FRESH_FIGURES - len(figures)]
        if len(figures) == FRESH_FIGURES:
            break
    claims = [certificate.steps[end].claim for end in certificate.conclusions]
    assumed = AllOf(certificate.assumptions)
    built = [(figure, constructed(figure, certificate)) for figure in figures]
    meeting = [plain for plain, full in built if full.points.keys() >= set(points_of(assumed)) and full.holds(assumed)]
    broken = any(
        not figure.holds(claim) and confirmed(figure, statement.givens, claim)
        for figure in meeting
        for claim in claims
        if not isinstance(claim, Exists)
    )
    return name, decision.verdict.value, len(meeting), broken


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for option, default in (("count", 2000), ("budget", 1200), ("jobs", os.cpu_count()), ("seed", 0)):
        parser.add_argument(f"--{option}", type=int, default=default)
    options = parser.parse_args()
    verdicts, figures, wrong = Counter(), Counter(), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(judge, budget=options.budget), mutants(options.count, options.seed))
        for name, verdict, held_against, broken in results:
            verdicts[verdict] += 1
            figures[verdict] += held_against
            wrong += broken
            if broken:
                print(f"WRONG ({verdict}) {name}", flush=True)
            if verdicts.total() % 100 == 0:
                print(f"{verdicts.total()} mutants: {dict(verdicts)}", flush=True)
    print(f"{verdicts.total()} mutants: {dict(verdicts)}; fresh figures checked: {dict(+figures)}; wrong: {wrong}")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
