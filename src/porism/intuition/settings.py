"""What a search may use."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from porism.intuition.advice import Adviser
from porism.intuition.templates import Template, templates
from porism.proof.certificate import Certificate
from porism.reason.syllabus import Syllabus
from porism.statement import Point


@dataclass(frozen=True)
class Settings:
    accepts: Callable[[Certificate], bool]  # the kernel: nothing is found until it agrees
    auxiliary: bool = True
    syllabus: Syllabus = Syllabus()  # noqa: RUF009 (it is frozen)
    own_templates: tuple[Template, ...] = ()
    reserved: frozenset[Point] = frozenset()  # names that another part of the proof has given to its points
    every_proof: bool = False
    most_proofs: int = 5
    jobs: int = 1  # processes, for the search of an olympiad problem
    adviser: Adviser | None = None  # is asked for what the built-in intuition does not find
    built_in: bool = True  # if not, the adviser works alone

    @property
    def templates(self) -> list[Template]:
        return [
            template for template in (*self.own_templates, *templates()) if template.name not in self.syllabus.banned
        ]

    @property
    def may_calculate(self) -> bool:
        """Coordinates are beyond every class's syllabus, and are a kind of auxiliary construction."""
        return self.auxiliary and self.built_in and self.syllabus.is_whole

    @property
    def may_ask(self) -> bool:
        return self.auxiliary and self.adviser is not None

    def banning(self, names: Iterable[str]) -> Settings:
        """Without some theorems or templates."""
        return replace(self, syllabus=replace(self.syllabus, banned=self.syllabus.banned.union(names)))
