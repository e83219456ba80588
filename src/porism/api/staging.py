"""The live figure of a result: which drawing it is, and what must go on holding while it is dragged."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from porism.api.results import SCRIPT_KIND, Drawing, Result
from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.show.scene import scene
from porism.statement import Fact
from porism.theorems import constructions

if TYPE_CHECKING:
    from porism.api.describing import Description


def _relied_on(result: Result) -> list[Fact]:
    """What the proof's constructions give, and what it assumes."""
    stored = result.certificate
    if not stored or "steps" not in stored or stored.get("kind") == SCRIPT_KIND:
        return []
    certificate = Certificate.from_dict(stored)
    made = [(constructions()[step.rule], step.points) for step in certificate.steps if step.kind is Kind.CONSTRUCTION]
    return [*(fact for rule, at in made for fact in rule.at(rule.gives, at)), *certificate.open_assumptions]


def scene_of(shown: Result | Description) -> dict[str, Any] | None:
    """The figure as JSON for the page, or None if none was drawn. What only gathers parts has the first one's."""
    if shown.drawing is not None and (not shown.parts or (isinstance(shown, Result) and shown.steps)):
        return scene(shown.drawing, _relied_on(shown) if isinstance(shown, Result) else ())
    return next(filter(None, (scene_of(part) for part in shown.parts)), None)


def counter_scene_of(result: Result) -> dict[str, Any] | None:
    """The counter-example as JSON for the page, or None if there is none."""
    if result.counterexample is None:
        return None
    for part in result.parts:
        if part.counterexample == result.counterexample:
            return counter_scene_of(part)
    figure = Figure({name: complex(x, y) for name, (x, y) in result.counterexample.items()})
    for drawing in reversed(result.drawings):
        if drawing.figure == figure:
            return scene(drawing)
    statement = result.statement
    return scene(Drawing(statement, figure)) if statement and figure.points.keys() >= set(statement.points) else None
