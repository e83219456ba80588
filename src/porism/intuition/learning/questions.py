"""Sets questions: distinct claims that are true in a random figure, and that the plain rules do not reach."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

from porism.figure import Figure
from porism.intuition.learning.claims import goal_of, holds, pruned, signature
from porism.intuition.learning.growth import Growth
from porism.intuition.learning.sketches import NAMES, Clause, Step, givens_of, is_clear, placed
from porism.intuition.scout import open_scout
from porism.statement import Fact

MOST_POINTS = 16
_FEWEST_POINTS = 8  # the closure reaches nearly every claim about fewer
_OFFERS = 5  # ways to go on that are compared at each point
_DISGUISED = 0.5
_OF_A_FIGURE = 3  # further questions from one figure tend to want the same point


class Question(NamedTuple):
    givens: tuple[Fact, ...]
    goal: Fact
    figure: Figure


def questions(seed: int) -> Iterator[Question]:
    """Endless, and the same for the same seed."""
    seen: set[int] = set()
    for number in count():
        yield from islice(_of_a_figure(Random(f"{seed} {number}"), seen), _OF_A_FIGURE)


def _of_a_figure(random: Random, seen: set[int]) -> Iterator[Question]:
    growth = Growth(random)
    while len(growth.steps) < MOST_POINTS:
        offers = list(islice(growth.offers(), _OFFERS if len(growth.steps) >= 5 else 1))
        noticed = [growth.atlas.claims(z) for _, z in offers]
        # A figure grows rich by points of which more is true than their construction says.
        best = random.choices(range(len(offers)), [1 + _variety(claims) ** 2 for claims in noticed])[0]
        step, z = offers[best]
        claims = [*noticed[best], *growth.atlas.equal_angles(z)]
        growth.take(growth.disguised(step, z, claims) if random.random() < _DISGUISED else step, z)
        random.shuffle(claims)
        for claim in {claim.kind: claim for claim in claims if len(growth.steps) >= _FEWEST_POINTS}.values():
            steps = pruned(growth.steps, claim, growth.places)
            if len(steps) >= _FEWEST_POINTS and (mark := signature(steps, claim)) not in seen:
                seen.add(mark)
                question = _drawn(steps, claim, random)
                if question and not open_scout(question.givens, question.figure).holds(question.goal, quick=True):
                    yield question
                    break


def _variety(claims: Sequence[Clause]) -> int:
    return len({claim.kind for claim in claims})


def _drawn(steps: Sequence[Step], claim: Clause, random: Random) -> Question | None:
    """With the points well apart."""
    names = {step.point: name for step, name in zip(steps, NAMES, strict=False)}
    for _ in range(10):
        places = placed(steps) or {}
        zs = list(places.values())
        if places and holds(claim, places) and all(is_clear(z, zs[:k]) for k, z in enumerate(zs)):
            figure = Figure({names[point]: z for point, z in places.items()})
            return Question(tuple(givens_of(steps, names)), goal_of(claim, names), figure)
        steps = [s._replace(chance=s.chance + complex(random.gauss(0, 0.2), random.gauss(0, 0.2))) for s in steps]
    return None
