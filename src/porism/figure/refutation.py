"""The hunt for a counter-example, and for two answers to one question."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf, isfinite
from random import Random

from porism.figure.conditions import is_gap_of_two_points, unfolded
from porism.figure.confirmation import confirmed
from porism.figure.coordinates import Figure
from porism.figure.drawing import Drafter, generic
from porism.figure.looks import coincidences
from porism.figure.posture import side_by_side
from porism.statement import (
    FALSE,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Find,
    Statement,
    Term,
    is_measurable,
    members,
    number,
)

_MOST_CHECKS = 4  # of one batch's candidates, in decimals
_DIFFERENT = 1e-6


def _ways_to_fail(negation: Fact) -> Iterator[tuple[Comparison, ...]]:
    """Inequalities that would break a goal, from its unfolded negation.

    An equation fails by itself wherever it can. Nor is a figure steered onto one: a special position in which
    two of its lines merge is seldom what a claim is about.
    """
    if isinstance(negation, Comparison):
        if negation.comparator not in (Comparator.EQ, Comparator.NE) and not is_gap_of_two_points(negation):
            yield (negation,)
    elif isinstance(negation, AnyOf):
        for member in negation.facts:
            yield from _ways_to_fail(member)
    else:
        choices = [found for member in members(negation) if (found := list(_ways_to_fail(member)))]
        for i in range(max(map(len, choices), default=0)):
            yield tuple(row for found in choices for row in found[i % len(found)])


class _Hunt:
    def __init__(self, statement: Statement, figures: Sequence[Figure], seed: int, deadline: float) -> None:
        self._statement = statement
        self.goals = [goal for goal in statement.goals if not isinstance(goal, Find) and is_measurable(goal)]
        self.drafter = Drafter(statement, Random(seed), deadline)
        self._merged = min(map(coincidences, figures), default=inf)

    def _breaking(self, figures: Sequence[Figure]) -> list[Figure]:
        """Those that break a goal, and not by letting two points coincide that need not."""
        broken = [figure for figure in figures if not all(map(figure.holds, self.goals))]
        self._merged = min([self._merged, *map(coincidences, figures if broken else figures[:4])])
        return [figure for figure in broken if coincidences(figure) == self._merged]

    def _sure(self, figure: Figure) -> bool:
        return any(
            confirmed(figure, self._statement.givens, goal, deadline=self.drafter.deadline) for goal in self.goals
        )

    def among(self, figures: Sequence[Figure], tidy_up: bool) -> Figure | None:
        """The best-looking confirmed counter-example among the figures, or near them."""
        critic = self.drafter.critic
        candidates = critic.ranked(self._breaking(figures))[:_MOST_CHECKS]
        best = candidates[:3]
        for reach in (0.3, 0.2, 0.1) if tidy_up and best else ():
            best = critic.ranked(best + self._breaking(self.drafter.near(best, 10, reach, refine=False)))[:3]
        shown = [side_by_side(figure, self._statement) for figure in best[:1] if tidy_up]
        return next(filter(self._sure, dict.fromkeys(shown + candidates)), None)

    def batches(self, effort: int) -> Iterator[list[Figure]]:
        ways = list(dict.fromkeys(way for goal in self.goals for way in _ways_to_fail(unfolded(goal, negate=True))))
        for round_ in range(effort * effort):
            yield self.drafter.batch(6, 42, patience=6 if round_ % 2 == 0 else 12)
            for i in range(min(len(ways), 2)):
                yield self.drafter.batch(2, 14, ways[(2 * round_ + i) % len(ways)], patience=10)


def refute(
    statement: Statement, figures: Sequence[Figure], *, seed: int, effort: int = 1, deadline: float = inf
) -> Figure | None:
    """A confirmed figure that meets every given and breaks a goal, or None if none was found.

    Effort 0 looks only at the figures passed; the work grows as the square of the effort.
    A goal that asks for a value, or for a point to exist, is never refuted.
    """
    if not all(map(is_measurable, statement.givens)):
        return None
    hunt = _Hunt(statement, figures, seed + 1, deadline)  # not the starts that `sample` used
    if not hunt.goals:
        return None
    if found := hunt.among(figures, tidy_up=effort > 0):
        return found
    for batch in hunt.batches(effort):
        if (found := hunt.among(batch, tidy_up=True)) or hunt.drafter.late:
            break
    return found


def _differ(first: float, second: float) -> bool:
    return isfinite(first - second) and abs(first - second) > _DIFFERENT * max(abs(first), abs(second))


def _value(figure: Figure, term: Term) -> float:
    """The term's value, with rounding noise about zero taken out."""
    return 0.0 if figure.sign(Comparison(term, Comparator.EQ, number(0))) == 0 else figure.value(term)


def varies(statement: Statement, figure: Figure, term: Term) -> bool:
    """Whether the term changes continuously among the figures near this one, rather than being fixed there."""
    if not all(map(is_measurable, statement.givens)):
        return False
    nearby = Drafter(statement, Random(0)).near([figure], 6, 0.003)
    return any(_differ(_value(figure, term), _value(other, term)) for other in nearby)


def two_values(
    statement: Statement, term: Term, figures: Sequence[Figure], *, seed: int, deadline: float = inf
) -> tuple[Figure, Figure] | None:
    """Two confirmed figures in which the term differs, or None. The first is the earliest sound one passed."""
    if not all(map(is_measurable, statement.givens)):
        return None
    drafter = Drafter(statement, Random(seed + 1), deadline)

    def sound(figure: Figure) -> bool:
        return isfinite(figure.value(term)) and confirmed(figure, statement.givens, FALSE, deadline=deadline)

    pool = generic([*figures, *drafter.batch(12, 36)])
    first = next(filter(sound, pool[:_MOST_CHECKS]), None)
    if first is None:
        return None
    value = _value(first, term)
    others = drafter.critic.ranked([figure for figure in pool if _differ(value, _value(figure, term))])
    # A difference that the eye can see comes first.
    others.sort(key=lambda figure: abs(figure.value(term) - value) < 0.1 * abs(value))
    second = next(filter(sound, others[:_MOST_CHECKS]), None)
    return None if second is None else (first, second)
