"""Five hints from one proof, each giving away a little more than the last."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from porism.proof.certificate import Certificate
from porism.show.report import Report
from porism.show.words import say
from porism.statement import Fact, Goal, Point, Predicate, Relation, points_of
from porism.tutor.hints.outline import Line, Outline, is_directed
from porism.tutor.hints.words import listed, paragraph, word

_MOST_GIVENS = 3


class Kind(StrEnum):
    NOTICE = "notice"
    METHOD = "method"
    AUXILIARY = "auxiliary"
    CLAIM = "claim"
    STEP = "step"


@dataclass(frozen=True, slots=True)
class Hint:
    kind: Kind
    text: str
    points: tuple[Point, ...] = ()  # to mark in the figure

    @property
    def level(self) -> int:
        return list(Kind).index(self.kind) + 1

    def to_dict(self) -> dict[str, Any]:
        return {"level": self.level, "kind": self.kind.value, "text": self.text, "points": list(self.points)}


def ladder(proof: Report, shown: Collection[Fact] = (), *, has_drawn: bool = False) -> tuple[Hint, ...]:
    """`shown` is what the student has established, and `has_drawn` whether the proof has their auxiliary lines."""
    lang = proof.lang
    outline = Outline(Certificate.from_dict(proof.certificate), lang, shown)
    if outline.is_calculated:
        return _notice(outline, None, lang), Hint(Kind.METHOD, word("coordinates", lang))
    key = outline.key
    hints = [_notice(outline, key, lang), _method(proof, outline), _auxiliary(proof, has_drawn)]
    if not outline.is_chased:
        return (*hints, _claim(outline, key, lang), _step(outline, outline.first_towards(key), lang))
    return (*hints, _claim(outline, key, lang)) if key and not any(map(is_directed, key.facts)) else tuple(hints)


def _points(facts: Iterable[Goal]) -> tuple[Point, ...]:
    return tuple(dict.fromkeys(point for fact in facts for point in points_of(fact)))


def _notice(outline: Outline, key: Line | None, lang: str) -> Hint:
    givens: Sequence[Goal] = outline.givens_behind(key)[:_MOST_GIVENS]
    name = "notice-own" if any(given in outline.shown for given in givens) else "notice"
    if not givens or outline.is_calculated:  # a calculation turns on all the givens alike
        name, givens = "notice-goal", outline.certificate.statement.goals
    return Hint(Kind.NOTICE, word(name, lang, listed((say(given, lang) for given in givens), lang)), _points(givens))


def _method(proof: Report, outline: Outline) -> Hint:
    lang, main = proof.lang, outline.main
    if outline.is_chased:
        return Hint(Kind.METHOD, word("directed", lang))
    if proof.method:
        return Hint(Kind.METHOD, word("template", lang, proof.method[0]))
    if main is None:
        return Hint(Kind.METHOD, word("arithmetic", lang))
    fact = main.facts[0]
    is_pair = isinstance(fact, Relation) and fact.predicate in (Predicate.CONGRUENT, Predicate.SIMILAR)
    name = fact.predicate.value if isinstance(fact, Relation) and is_pair else "theorem"
    return Hint(Kind.METHOD, word(name, lang, main.step.reason))


def _auxiliary(proof: Report, has_drawn: bool) -> Hint:
    lang = proof.lang
    if not proof.auxiliary:
        return Hint(Kind.AUXILIARY, word("no-more-lines" if has_drawn else "no-line", lang))
    ends = [point for drawing in proof.drawings for segment in drawing.auxiliary_segments for point in segment]
    ends += [point for drawing in proof.drawings for point in drawing.auxiliary_points]
    stop = "。" if lang == "zh" else "."
    text = paragraph((sentence + stop for sentence in proof.auxiliary), lang)
    return Hint(Kind.AUXILIARY, text, tuple(dict.fromkeys(ends)))


def _within_its_case(outline: Outline, line: Line, text: str, lang: str) -> str:
    supposed = outline.supposition_over(line)
    return paragraph([word("supposing", lang, supposed.step.claim) if supposed else "", text], lang)


def _claim(outline: Outline, key: Line | None, lang: str) -> Hint:
    if key is None:
        return Hint(Kind.CLAIM, word("no-claim", lang))
    text = _within_its_case(outline, key, word("claim", lang, key.step.claim), lang)
    return Hint(Kind.CLAIM, text, _points(key.facts))


def _step(outline: Outline, line: Line, lang: str) -> Hint:
    step = line.step
    # A premise that is an earlier line is cited by a number that the student has not seen.
    earlier = {f"({other.number})": other.step.claim for other in outline.lines}
    premises = listed((earlier.get(premise, premise) for premise in step.because), lang)
    text = word("step-from" if premises else "step", lang, step.claim, step.reason, premises)
    return Hint(Kind.STEP, _within_its_case(outline, line, text, lang), _points(line.facts))
