"""What `porism generate` makes: from one seed, a school problem in both languages with its checked proof."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from porism.api.proving import prove
from porism.api.results import Result, Verdict
from porism.api.verifying import verify
from porism.figure import Figure, sample
from porism.read import Unreadable, read
from porism.show.words import say
from porism.statement import Exists, Fact, Statement, points_of, rename, write
from porism.tutor.conjectures import conjectures
from porism.tutor.exercises.economy import idle_given
from porism.tutor.exercises.identity import claims, content, key, spelled
from porism.tutor.exercises.scenes import Scene, grown, opened
from porism.tutor.survey import Survey

FORMAT_VERSION = 1
_LANGUAGES = ("en", "zh")
_FIGURES = 4
_GOALS_TRIED = 6
_BUDGET = 1500
_BUDGET_WITH_POINTS = 5000


@dataclass(frozen=True)
class Wish:
    level: str = "everything"
    min_steps: int = 3
    max_steps: int = 20
    auxiliary: bool | None = None  # whether the proof must add a point, must not, or may


def _drawn(scene: Scene, seed: int) -> tuple[Statement, list[Figure]]:
    statement = read(scene.text("en"), goal_required=False).statement
    return statement, sample(statement, seed=seed, count=_FIGURES)


def _candidates(random: Random) -> Iterator[tuple[Scene, Fact]]:
    """The most interesting goals of a random figure, each with just the sentences that it needs."""
    scene, seed = opened(random), random.randrange(1 << 30)
    statement, figures = _drawn(scene, seed)
    for _ in range(random.choice((2, 3, 3, 4))):
        if figures:
            scene = grown(scene, figures, random)
            statement, figures = _drawn(scene, seed)
    if len(figures) < _FIGURES:
        return
    ranked = []
    for conjecture in conjectures(Survey(statement, figures)):
        goal = random.choice(conjecture.facts)
        needed, names = scene.reduced(points_of(goal))
        if len(needed.sentences) > 1 and not isinstance(goal, Exists):  # the readers have no words for those
            merit = conjecture.interest + 10 * len(needed.sentences) + random.uniform(0, 30)
            ranked.append((merit, needed, rename(goal, names)))
    for _, needed, goal in sorted(ranked, key=lambda each: -each[0])[:_GOALS_TRIED]:
        yield needed, goal


def _texts(scene: Scene, goal: Fact) -> dict[str, str]:
    said = {lang: say(goal, lang) for lang in _LANGUAGES}
    first, space, rest = said["en"].partition(" ")
    said["en"] = (first.lower() if len(first) > 1 and first[1:].islower() else first) + space + rest
    said["zh"] = said["zh"].replace(" = ", "＝").replace(" ", "")
    return {lang: scene.text(lang, said[lang]) for lang in _LANGUAGES}


def _read_back(texts: dict[str, str], goal: Fact) -> Statement | None:
    """The problem, if both texts give the same one and it has this goal."""
    try:
        english, chinese = (read(texts[lang]).statement for lang in _LANGUAGES)
    except Unreadable:
        return None
    is_faithful = [spelled(each) for each in claims(english)] == [spelled(goal)]
    return english if is_faithful and content(english) == content(chinese) else None


def _proof(text: str, lang: str, wish: Wish) -> Result | None:
    """A proof that adds points counts only where the search found none without."""
    result = prove(text, lang=lang, level=wish.level, budget=_BUDGET, auxiliary=False)
    if result.verdict is Verdict.UNKNOWN and wish.auxiliary is not False:
        result = prove(text, lang=lang, level=wish.level, budget=_BUDGET_WITH_POINTS)
    if result.verdict is not Verdict.PROVED or not wish.min_steps <= len(result.steps) <= wish.max_steps:
        return None
    return result if wish.auxiliary in (None, _adds_points(result)) else None


def _adds_points(result: Result) -> bool:
    return any(step["kind"] == "construction" for step in (result.certificate or {}).get("steps", ()))


def example(wish: Wish, seed: str) -> dict[str, Any] | None:
    """One row, or None if this seed's figure has no problem to suit the wish."""
    try:
        candidates = list(_candidates(Random(seed)))
    except Unreadable:
        return None
    for scene, goal in candidates:
        texts = _texts(scene, goal)
        if (statement := _read_back(texts, goal)) is None or idle_given(statement) is not None:
            continue
        # Both proofs are of the English text, so that they share their steps, figure and certificate.
        english = _proof(texts["en"], "en", wish)
        if english is None or not verify(english.certificate or {}).valid:
            continue
        budget = _BUDGET_WITH_POINTS if (adds := _adds_points(english)) else _BUDGET
        chinese = prove(texts["en"], lang="zh", level=wish.level, budget=budget, auxiliary=adds)
        if chinese.certificate != english.certificate:
            continue
        plain = {"en": english.to_dict(), "zh": chinese.to_dict()}
        return {
            "version": FORMAT_VERSION,
            "id": key(statement),
            "family": scene.family,
            "level": wish.level,
            "text": texts,
            "statement": {"givens": [*map(write, statement.givens)], "goals": [*map(write, statement.goals)]},
            "figure": plain["en"]["figure"],
            "needs_auxiliary": adds,
            "proof": {lang: {name: plain[lang][name] for name in ("auxiliary", "steps")} for lang in _LANGUAGES},
            "certificate": english.certificate,
        }
    return None
