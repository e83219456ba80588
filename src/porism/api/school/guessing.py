"""Answers a question that states no claim, by asking the figures which of its candidates to prove."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from porism.figure import Figure, sample
from porism.read import Reading, Unreadable
from porism.read.meaning.guesses import Guess
from porism.reason.effort import Effort
from porism.show.messages import message
from porism.show.words import say
from porism.statement import AllOf, Comparator, Comparison, Fact, Goal


def _chosen(guess: Guess, figures: Sequence[Figure]) -> Fact | None:
    """An exact relation that holds in some figures is no accident: it holds in the configuration that was meant."""
    scores = {fact: sum(figure.holds(fact) for figure in figures) for fact in guess.facts}
    loose = [f for f in guess.facts if isinstance(f, Comparison) and f.comparator is not Comparator.EQ]
    exact = [fact for fact in guess.facts if fact not in loose]
    always = (fact for fact in exact if scores[fact] == len(figures))
    sometimes = (fact for fact in sorted(exact, key=lambda fact: not figures[0].holds(fact)) if scores[fact])
    return next(always, None) or next(sometimes, None) or next((f for f in loose if scores[f] == len(figures)), None)


def with_guesses_made(reading: Reading, lang: str, seed: int, effort: Effort) -> Reading:
    statement = reading.statement
    if not any(isinstance(goal, Guess) for goal in statement.goals):
        return reading
    figures = sample(statement, seed=seed, deadline=effort.share(0.3).deadline)
    goals: list[Goal] = []
    notes = list(reading.notes)
    for goal in statement.goals:
        if not isinstance(goal, Guess):
            goals.append(goal)
        elif not figures:
            goals.append(goal.facts[0])  # the givens may clash, whatever is asked
        elif chosen := _chosen(goal, figures):
            goals += chosen.facts if isinstance(chosen, AllOf) else [chosen]
            notes.append(message("guessed", lang, say(chosen, lang)))
        else:
            raise Unreadable(message("no-guess", lang))
    return replace(reading, statement=replace(statement, goals=tuple(dict.fromkeys(goals))), notes=tuple(notes))
