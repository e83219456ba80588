"""The paper's vertex mapping and self-evaluation: where each template fits, and what it would draw."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import inf

from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.reason.effort import Effort
from porism.reason.matching import match
from porism.reason.situation import Auxiliary, Situation
from porism.statement import AnyOf, Exists, Fact, Point, Relation

_LETTERS = "DEFGHKMNPQRSTUVWXYZJLI"


@dataclass(frozen=True, eq=False)
class Move:
    template: Template
    points: tuple[Point, ...]  # for the template's variables
    known: bool  # whether the template's conditions are proved, and not only true in the figure
    auxiliaries: tuple[Auxiliary, ...] = ()
    positions: tuple[complex, ...] = ()

    @property
    def joins(self) -> list[tuple[Point, Point]]:
        names = dict(zip(self.template.variables, self.points, strict=True))
        return [(names[pair[0]], names[pair[1]]) for pair in self.template.joins]


def fresh_names(taken: tuple[Point, ...]) -> Iterator[Point]:
    """Unused letters, going on from the first run of the alphabet that the problem uses."""
    yield from (letter for letter in _LETTERS if letter not in taken)
    yield from (f"X{n}" for n in count(1) if f"X{n}" not in taken)


def _built(
    template: Template, points: tuple[Point, ...], situation: Situation, reserved: frozenset[Point]
) -> Move | None:
    """The move, less the points that are already there; unless one does not exist or is far out of the picture."""
    scene = situation.scene
    names = dict(zip(template.variables, points, strict=True))
    bound = [point for goal in scene.statement.goals if isinstance(goal, Exists) for point in goal.points]
    figure, auxiliaries, positions = scene.figure, [], []
    for (new, construction, arguments), name in zip(
        template.builds, fresh_names((*scene.names, *reserved, *bound)), strict=False
    ):
        names[new] = name
        given = iter(arguments)
        auxiliary = Auxiliary(
            construction, tuple(name if v == "X" else names[next(given)] for v in construction.variables)
        )
        z = auxiliary.position(figure)
        gap, nearest = (inf, "") if z is None else min((abs(z - at) / scene.size, p) for p, at in figure.points.items())
        if z is None or gap > 30:
            return None
        if gap < 1e-4:
            names[new] = nearest
            continue
        figure = figure.with_point(name, z)
        auxiliaries.append(auxiliary)
        positions.append(z)
    return (
        Move(template, points, True, tuple(auxiliaries), tuple(positions))
        if auxiliaries or not template.builds
        else None
    )


def _as_seen(fact: Fact, situation: Situation) -> Fact:
    """Of alternatives, the one that the figure shows."""
    return next(filter(situation.scene.figure.holds, fact.facts)) if isinstance(fact, AnyOf) else fact


def moves(situation: Situation, settings: Settings, effort: Effort, *, building: bool) -> list[Move]:
    """Every match of the templates that build points, or of those that only join."""
    scene, found = situation.scene, []
    wanted = [template for template in settings.templates if bool(template.builds) == building]
    effort.spend(len(scene.names) ** 3 / 100)
    for template, spots in match(scene, wanted, effort=effort):
        effort.spend(0.1)
        points = scene.named(spots)
        conditions = [_as_seen(fact, situation) for fact in template.at(template.given, points)]
        conditions += [fact for fact in template.at(template.needs, points) if isinstance(fact, Relation)]
        if not all(situation.closure.knows(fact, scene) for fact in conditions):
            found.append(Move(template, points, False))
        elif move := _built(template, points, situation, settings.reserved):
            found.append(move)
    return found
