"""The rest of a proof, from where the student's accepted lines leave off."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from porism.figure import Figure
from porism.intuition.found import Found
from porism.intuition.search import Search
from porism.intuition.settings import Settings
from porism.proof.certificate import Certificate
from porism.reason.effort import Effort
from porism.reason.prices import segments
from porism.reason.syllabus import library
from porism.statement import Fact, Find, Point, Statement, is_measurable, points_of
from porism.theorems import Use
from porism.tutor.grading.lines import Claim, Drawn, Supposed, WrittenLine
from porism.tutor.grading.reading.layout import plain
from porism.tutor.grading.reading.patterns import POINT
from porism.tutor.hints.matching import Matched, with_points
from porism.tutor.hints.outline import cited, length_of, says, segments_used

_JOINING = r"(?:(?i:\b(?:join|connect|draw))|连|联结|作)([^.;。∵∴则]*)"
_SEGMENT = rf"(?<![A-Z△∠])({POINT})(?: to | and | with |[、,与和] ?)?({POINT})(?![A-Za-z])"


def _joins(text: str) -> list[tuple[Point, Point]]:
    """The segments that a line says to draw. They state no fact, so the reading of the line leaves them out."""
    return [pair for words in re.findall(_JOINING, plain(text)) for pair in re.findall(_SEGMENT, words)]


@dataclass(frozen=True)
class Progress:
    """What some accepted lines have drawn and shown."""

    points: tuple[Point, ...] = ()
    asked: tuple[Fact, ...] = ()  # of those points
    joins: tuple[tuple[Point, Point], ...] = ()
    claims: tuple[Fact, ...] = ()
    since_drawing: tuple[Fact, ...] = ()  # the claims made after the first new point

    @staticmethod
    def of(lines: Sequence[WrittenLine]) -> Progress:
        """It ends at the first supposition, since what follows holds only in its case."""
        done = Progress()
        for text, item in ((line.text, item) for line in lines for item in line.items):
            if isinstance(item, Supposed):
                break
            if isinstance(item, Drawn):
                done = replace(done, points=done.points + item.points, asked=done.asked + item.facts)
                done = replace(done, joins=tuple(dict.fromkeys([*done.joins, *_joins(text)])))
            elif isinstance(item, Claim):
                later = (item.fact,) if done.points else ()
                done = replace(done, claims=(*done.claims, item.fact), since_drawing=done.since_drawing + later)
        return done

    def without_points(self) -> Progress:
        claims = (claim for claim in self.claims if not set(points_of(claim)).intersection(self.points))
        return Progress(claims=tuple(claims))

    def reaches(self, statement: Statement) -> bool:
        return all(any(says(claim, goal) for claim in self.claims) for goal in statement.goals)

    def news(self, statement: Statement, figure: Figure) -> list[Fact]:
        """The claims that are true in the figure, and more than a given said again."""
        return [
            claim
            for claim in dict.fromkeys(self.claims)
            if is_measurable(claim)
            and figure.points.keys() >= set(points_of(claim))
            and figure.holds(claim)
            and not any(says(claim, given) for given in statement.givens)
        ]

    def draws_on_points(self, statement: Statement, certificate: Certificate) -> bool:
        """Whether the rest of a proof uses the student's points, or something that they showed with them."""
        used = set(cited(certificate, certificate.conclusions)).difference(statement.givens)
        named = {point for pair in segments_used(certificate) for point in pair}
        return bool(named.intersection(self.points) or used.intersection(self.since_drawing))


def onward(
    statement: Statement, figures: Sequence[Figure], progress: Progress, drawn: Matched
) -> tuple[Statement, list[Figure]]:
    """The problem with the student's points and claims among its givens, and its figures.

    Its proof serves for hints only: no verdict is taken from it.
    """
    extended = [with_points(figure, drawn.auxiliaries) for figure in dict.fromkeys([drawn.figure, *figures])]
    assert extended[0] is not None
    claims = progress.news(statement, extended[0])
    made = [fact for each in drawn.auxiliaries for fact in each.facts(each.construction.gives)]
    joins = [
        (each.names[a], each.names[b]) for each in drawn.auxiliaries for a, b in map(tuple, each.construction.joins)
    ]
    joins += [*progress.joins, *(pair for claim in claims for pair in segments(claim))]
    joins = [pair for pair in joins if pair[0] != pair[1] and extended[0].points.keys() >= set(pair)]
    wider = replace(
        statement,
        givens=tuple(dict.fromkeys([*statement.givens, *made, *claims])),
        drawn=tuple(dict.fromkeys([*statement.drawn, *joins])),
    )
    return wider, [figure for figure in extended if figure and all(map(figure.holds, claims))]


def true_in(statement: Statement, figures: Sequence[Figure]) -> list[Figure]:
    goals = [goal for goal in statement.goals if not isinstance(goal, Find) and is_measurable(goal)]
    return [figure for figure in figures if all(map(figure.holds, goals))]


def rest_of_proof(statement: Statement, figures: Sequence[Figure], settings: Settings, effort: Effort) -> Found | None:
    """In school steps, and for the figure as drawn: a hint needs no cases on the order of points."""
    school = settings.banning(theorem.name for theorem in library(Use.DIRECTED) if theorem.uses == {Use.DIRECTED})
    found = _searched(statement, figures, school, effort)
    # The search does not polish a short proof, and may want another angle where the student has all that AAS needs.
    if found and found.parts and "asa" in found.cited:
        direct = replace(school.banning({"asa"}), auxiliary=False)
        other = _searched(statement, figures, direct, effort.share(0.5))
        return other if other and length_of(other.certificate) < length_of(found.certificate) else found
    return found


def _searched(statement: Statement, figures: Sequence[Figure], settings: Settings, effort: Effort) -> Found | None:
    search = Search(statement, settings, cases=False)
    search.run(figures, effort, lambda: search.best is not None)
    return search.best
