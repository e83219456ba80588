"""The engine's check of what a model proposes. Each refusal is worded to be fed back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import Any

from porism.intuition.moves import Move, fresh_names
from porism.intuition.settings import Settings
from porism.intuition.templates import Template, templates
from porism.reason.scene import MAX_POINTS
from porism.reason.situation import Auxiliary, Situation
from porism.statement import Exists, Point, write
from porism.theorems import Construction

_FREE = Template("proposed", (), (), (), {}, (), (), (), builds=(), joins=(), theorems=(), rank=0)
_SAME, _FAR = 1e-4, 30  # distances from the nearest point, in sizes of the figure


class Fault(IntEnum):
    """Where a try failed. Each is numbered as its stage of the paper's eight."""

    SELECTION = 2
    MAPPING = 3
    CONSTRUCTION = 5
    REASONING = 7


class Misfit(Exception):
    """A proposal that the engine cannot use."""


def quoted(name: str) -> str:
    """A name from a model, made safe to show."""
    return name if name.isalnum() and len(name) < 12 else ascii(name[:12])


def offered(settings: Settings) -> dict[str, Construction]:
    """The constructions of school geometry: those that some template uses."""
    every = (*templates(), *settings.own_templates)
    return {build.construction.name: build.construction for template in every for build in template.builds}


def _known(points: Sequence[str], names: Mapping[str, Point], wanted: int, what: str) -> tuple[Point, ...]:
    if invented := [point for point in points if point not in names]:
        raise Misfit(f"there is no point {quoted(invented[0])} in the figure")
    if len(points) != wanted:
        raise Misfit(f"{what} takes {wanted} points, not {len(points)}")
    return tuple(names[point] for point in points)


def mapped(tactic: Template, points: Sequence[str], situation: Situation) -> tuple[Point, ...]:
    """The points, if the tactic's conditions hold at them in the figure."""
    scene = situation.scene
    vertices = _known(points, {p: p for p in scene.names}, len(tactic.variables), tactic.name)
    for fact in tactic.at(tactic.premises, vertices):
        if not scene.figure.holds(fact):
            raise Misfit(f"{write(fact)} is false in the figure")
    return vertices


def credited(tactic: Template | None, model: str) -> Template:
    """The tactic, under words that say who proposed it."""
    words = tactic.words if tactic else {"en": "a construction", "zh": "辅助线"}
    said = {"en": f"{words['en']} (proposed by the language model {model})"}
    return replace(tactic or _FREE, words=said | {"zh": f"{words['zh']}（由语言模型{model}提出）"})


def drawn(
    steps: Sequence[Mapping[str, Any]],
    tactic: Template,
    vertices: tuple[Point, ...],
    situation: Situation,
    settings: Settings,
) -> Move:
    """The engine names the new points, so no word of a model's reaches a proof."""
    scene, table = situation.scene, offered(settings)
    bound = [point for goal in scene.statement.goals if isinstance(goal, Exists) for point in goal.points]
    fresh = fresh_names((*scene.names, *settings.reserved, *bound))
    names, figure = {point: point for point in scene.names}, scene.figure
    auxiliaries, positions = [], []
    if len(scene.names) + len(steps) >= MAX_POINTS:
        raise Misfit("the figure has no room for more points")
    for step, name in zip(steps, fresh, strict=False):
        rule = table[step["construction"]]
        old = iter(_known(step["points"], names, len(rule.variables) - 1, rule.name))
        if step["new"] in names:
            raise Misfit(f"the name {quoted(step['new'])} is taken")
        auxiliary = Auxiliary(rule, tuple(name if variable == "X" else next(old) for variable in rule.variables))
        if (z := auxiliary.position(figure)) is None:
            needs = ", ".join(map(write, auxiliary.facts(rule.premises)))
            raise Misfit(f"{rule.name} cannot be drawn there, as it needs {needs}")
        gap, nearest = min((abs(z - at) / scene.size, point) for point, at in figure.points.items())
        if not gap < _FAR:
            raise Misfit(f"{rule.name} gives a point far outside the figure")
        names[step["new"]] = nearest if gap < _SAME else name
        if gap >= _SAME:
            figure = figure.with_point(name, z)
            auxiliaries.append(auxiliary)
            positions.append(z)
    if not auxiliaries:
        raise Misfit("it adds no new point")
    return Move(tactic, vertices, True, tuple(auxiliaries), tuple(positions))
