"""The lines that a proof adds to the picture, and the templates that they are credited to."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from porism.intuition.loop import Attempt
from porism.intuition.moves import Move, moves
from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.proof.certificate import Certificate, Kind, Step
from porism.reason.effort import Effort
from porism.reason.prices import segments
from porism.reason.situation import Auxiliary
from porism.statement import Fact, Point
from porism.theorems import theorems


@dataclass(frozen=True)
class Additions:
    auxiliaries: tuple[Auxiliary, ...]
    constructed: tuple[tuple[Point, Point], ...]  # the segments that the constructions draw
    joins: tuple[tuple[Point, Point], ...]
    templates: tuple[Template, ...]


def join_moves(attempt: Attempt, settings: Settings) -> list[Move]:
    return moves(attempt.situation, settings, Effort(), building=False)


def _shown(steps: Sequence[Step]) -> Iterator[Fact]:
    """The facts that a reader of the proof must find in the picture."""
    for step in steps:
        if step.kind in (Kind.COMBINATION, Kind.PRODUCT) and not step.routine:
            yield step.claim
        elif step.kind is Kind.THEOREM and not step.routine and not (theorem := theorems()[step.rule]).quiet:
            yield from (step.claim, *theorem.at(theorem.given, step.points))


def _earns_credit(move: Move, steps: Sequence[Step], joined: Container[frozenset[Point]]) -> bool:
    """Whether the proof joins what the template joins, and cites one of its theorems there."""
    theorems, points = move.template.theorems, set(move.points)
    cited = not theorems or any(step.rule in theorems and points >= set(step.points) for step in steps)
    return move.known and cited and (not move.joins or any(frozenset(pair) in joined for pair in move.joins))


def additions(certificate: Certificate, attempt: Attempt, settings: Settings) -> Additions:
    situation, steps = attempt.situation, certificate.steps
    scene = situation.scene
    made = {step.points for step in steps if step.kind is Kind.CONSTRUCTION}
    auxiliaries = [auxiliary for auxiliary in situation.auxiliaries if auxiliary.points in made]
    constructed = [(a.names[pair[0]], a.names[pair[1]]) for a in auxiliaries for pair in a.construction.joins]
    picture = [scene.numbered(pair) for pair in (*scene.statement.drawn, *constructed) if pair[0] != pair[1]]
    wanted = dict.fromkeys(
        scene.numbered(sorted(pair)) for fact in _shown(steps) for pair in segments(fact) if pair[0] != pair[1]
    )
    before = scene.covered(picture)
    joins = []
    for pair in sorted(wanted, key=lambda pair: -abs(scene.z[pair[0]] - scene.z[pair[1]])):
        if pair not in scene.covered(picture):
            picture.append(pair)
            joins.append((scene.names[pair[0]], scene.names[pair[1]]))
    joined = {frozenset(scene.named(pair)) for pair in scene.covered(picture) - before}
    credited = [move.template for move in attempt.moves if set(move.auxiliaries) & set(auxiliaries)]
    for move in join_moves(attempt, settings):
        if _earns_credit(move, steps, joined):
            credited.append(move.template)
            joined -= set(map(frozenset, move.joins))  # the table lists the more telling names first
    return Additions(tuple(auxiliaries), tuple(constructed), tuple(sorted(joins)), tuple(dict.fromkeys(credited)))
