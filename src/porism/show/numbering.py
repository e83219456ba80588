"""Calls the angles that a proof keeps using ∠1, ∠2, and so on, in its steps and in its figure."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import pi
from typing import TypeAlias, TypeVar

from porism.proof.certificate import Certificate
from porism.show.formulas import say_point, say_points
from porism.show.marks import corner, overlap
from porism.show.picture import sheet_of
from porism.show.report import NumberedAngle, Report, Step
from porism.show.sheet import Sheet
from porism.show.words import say
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Point,
    Predicate,
    Quantity,
    Relation,
    members,
)

_Ray: TypeAlias = tuple[Point, Point]  # its origin, and a point on it
_Angle: TypeAlias = frozenset[_Ray]
_R = TypeVar("_R", bound=Report)

_MOST = 9
_SHORTEST = 25.0  # in pixels, of an arm
_NARROWEST = 0.12  # in radians: a narrower angle has no room for a digit


def _settled(certificate: Certificate) -> list[Fact]:
    """What holds throughout the proof, and not only within a case."""
    spans = [(start, position) for position, step in enumerate(certificate.steps) for start, _ in step.cases]
    steps = [step for at, step in enumerate(certificate.steps) if not any(start <= at < end for start, end in spans)]
    return [*certificate.statement.givens, *(step.claim for step in steps)]


def _same_rays(facts: Sequence[Fact]) -> Iterator[tuple[_Ray, _Ray]]:
    for fact in facts:
        match fact:
            case AllOf(parts):
                yield from _same_rays(parts)
            case Relation(Predicate.BETWEEN, (a, inner, b)) | Relation(Predicate.MIDPOINT, (inner, a, b)):
                yield (a, inner), (a, b)
                yield (b, inner), (b, a)
            case Relation(Predicate.SAME_RAY, (origin, a, b)):
                yield (origin, a), (origin, b)


class _Angles:
    """Finds the angles in a worded step. Two names are one angle only if the certificate gives them the same arms."""

    def __init__(self, certificate: Certificate, points: Sequence[Point]) -> None:
        self._points = {say_point(p): p for p in points}
        name = "({})".format("|".join(map(re.escape, sorted(self._points, key=len, reverse=True))))
        self.pattern = re.compile(rf"∠{name}-?{name}-?{name}(?![A-Za-z₀-₉′])")
        self._rays: dict[_Ray, frozenset[_Ray]] = {}
        for pair in _same_rays(_settled(certificate)):
            joined = frozenset(same for ray in pair for same in self._rays.get(ray, [ray]))
            self._rays.update(dict.fromkeys(joined, joined))

    def points(self, name: re.Match[str]) -> tuple[Point, ...]:
        return tuple(self._points[spelt] for spelt in name.groups())

    def angle(self, name: re.Match[str]) -> _Angle:
        a, vertex, b = self.points(name)
        return frozenset(min(self._rays.get((vertex, end), [(vertex, end)])) for end in (a, b))


def _measured(givens: Sequence[Fact]) -> Iterator[tuple[Point, ...]]:
    """The angles whose size is given, and so is written in the figure."""
    for given in givens:
        match given:
            case Comparison(Quantity(Measure.ANGLE, points), Comparator.EQ, Number()):
                yield points


def _chosen(sheet: Sheet, givens: Sequence[Fact], repeated: dict[_Angle, tuple[Point, ...]]) -> list[_Angle]:
    """Those in which a digit cannot be misread: drawn, undivided, roomy and empty. The first are preferred."""
    sized = [corner(*(sheet.at[p] for p in points)) for points in _measured(givens)]
    taken, chosen = [opening for opening in sized if not sheet.arms_within(*opening)], []
    for angle, points in repeated.items():
        a, vertex, b = (sheet.at[p] for p in points)
        _, _, sweep = opening = corner(a, vertex, b)
        is_roomy = (
            min(sheet.reach(vertex, a), sheet.reach(vertex, b)) > _SHORTEST and _NARROWEST < sweep < pi - _NARROWEST
        )
        is_empty = not sheet.arms_within(*opening) and all(overlap(opening, other) < 1e-6 for other in taken)
        if is_roomy and is_empty and abs(sweep - pi / 2) > 1e-6:
            taken.append(opening)
            chosen.append(angle)
    return chosen[:_MOST]


def with_numbered_angles(report: _R, certificate: Certificate) -> _R:
    """Numbers the angles that two or more lines use. A line that reaches a goal keeps its letters."""
    drawing = report.drawing
    if drawing is None:
        return report
    angles = _Angles(certificate, list(drawing.figure.points))
    ends = [certificate.steps[end].claim for end in certificate.conclusions]
    goals = {say(fact, report.lang) for end in ends for fact in (end, *members(end))}

    def is_goal(step: Step) -> bool:
        return step.claim in goals or not goals.isdisjoint(re.split(", |，", step.claim))

    names: dict[_Angle, list[tuple[Point, ...]]] = {}
    uses: Counter[_Angle] = Counter()
    for step in report.steps:
        found = [name for text in (step.claim, *step.because) for name in angles.pattern.finditer(text)]
        for name in found:
            known, points = names.setdefault(angles.angle(name), []), angles.points(name)
            known += [points] * (points not in known and points[::-1] not in known)
        # A line uses the angles of the lines that it cites, whether or not its language spells them out.
        cited = [name for line in step.uses for name in angles.pattern.finditer(report.steps[line - 1].claim)]
        uses.update(list(dict.fromkeys(map(angles.angle, found + cited))))
    repeated = {angle: names[angle][0] for angle, count in uses.most_common() if count > 1}
    chosen = _chosen(sheet_of(drawing), drawing.statement.givens, repeated)
    numbers = {angle: number for number, angle in enumerate((angle for angle in names if angle in chosen), 1)}

    def numbered(text: str) -> str:
        short = angles.pattern.sub(lambda name: f"∠{n}" if (n := numbers.get(angles.angle(name))) else name[0], text)
        # Two names of one angle: the equation says something only in letters.
        return text if re.search(r"∠(\d) = ∠\1(?! [-+−])", short) else short

    steps = tuple(
        replace(
            step, claim=step.claim if is_goal(step) else numbered(step.claim), because=(*map(numbered, step.because),)
        )
        for step in report.steps
    )
    legend = tuple(NumberedAngle(n, tuple(f"∠{say_points(p)}" for p in names[angle])) for angle, n in numbers.items())
    numbered_points = tuple(names[angle][0] for angle in numbers)
    # A counter-example has no highlights, as the steps do not speak of it.
    beside = tuple(replace(other, numbered=numbered_points) if other.highlights else other for other in report.beside)
    drawing = replace(drawing, numbered=numbered_points)
    return replace(report, steps=steps, angles=legend, drawing=drawing, beside=beside)
