"""The theorems that a proof may cite."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from porism.theorems import Level, Theorem, Use, theorems


@cache
def library(*uses: Use) -> tuple[Theorem, ...]:
    return tuple(theorem for theorem in theorems().values() if theorem.uses.intersection(uses))


@dataclass(frozen=True)
class Syllabus:
    level: Level = Level.EVERYTHING
    postulates: tuple[Theorem, ...] = ()  # a teacher's own, which a proof can only assume
    banned: frozenset[str] = frozenset()
    wide: bool = False  # whether to use areas where the problem has none, and the theorems of last resort

    @property
    def is_whole(self) -> bool:
        """Whether every method is allowed, and only the library's theorems."""
        return self.level is Level.EVERYTHING and not self.banned and not self.postulates

    def theorems(self, *uses: Use) -> list[Theorem]:
        uses += (Use.RESORT,) * (self.wide and Use.DEDUCE in uses)
        own = [theorem for theorem in library(*uses) if theorem.level <= self.level and theorem.name not in self.banned]
        return own + [theorem for theorem in self.postulates if theorem.uses.intersection(uses)]
