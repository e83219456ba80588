"""Grows random figures the way olympiad figures grow: new points go on the lines and circles already drawn."""

from __future__ import annotations

import cmath
from collections.abc import Iterator, Sequence
from random import Random

from porism.intuition.learning.claims import Atlas, locus
from porism.intuition.learning.sketches import KINDS, Clause, Step, is_clear, position

_MOVES = {
    "two-loci": 34,
    "chord": 14,
    "one-locus": 5,
    "foot": 10,
    "midpoint": 12,
    "double": 3,
    "reflection": 3,
    "circumcentre": 9,
    "orthocentre": 3,
    "incentre": 3,
    "excentre": 1,
    "parallelogram": 1,
}
_LOCI = {
    "line": 50,
    "drawn-circle": 14,
    "tangent": 6,
    "perpendicular": 6,
    "parallel": 5,
    "mediator": 5,
    "bisector": 3,
    "outer-bisector": 1,
    "isogonal": 1,
    "circle": 2,
    "compass": 1,
    "circumcircle": 4,
    "diameter": 2,
}


class Growth:
    def __init__(self, random: Random) -> None:
        self.random = random
        turn = random.uniform(0, 7)
        corners = [cmath.rect(random.uniform(0.8, 1.2), turn + 2.1 * k + random.uniform(-0.6, 0.6)) for k in range(3)]
        self.steps = [Step(k, (), z) for k, z in enumerate(corners)]
        self.atlas = Atlas()
        for z in corners:
            self.atlas.add(z)
        self.places = self.atlas.places
        self.lines: list[tuple[int, ...]] = [(0, 1), (1, 2), (0, 2)]
        self.circles: list[tuple[Clause, list[int]]] = [(Clause("circumcircle", (0, 1, 2)), [0, 1, 2])]

    def _choice(self, weights: dict[str, int]) -> str:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def _point(self) -> int:
        """The triangle's corners and the newest points are the likeliest."""
        count, luck = len(self.steps), self.random.random()
        low, high = (0, 3) if luck < 0.3 else (count - 2, count) if luck < 0.55 else (0, count)
        return self.random.randrange(low, high)

    def _points(self, count: int) -> tuple[int, ...]:
        found: dict[int, None] = {}
        while len(found) < min(count, len(self.steps)):
            found[self._point()] = None
        return tuple(found)

    def _segment(self) -> tuple[int, ...]:
        return self.random.choice(self.lines) if self.random.random() < 0.55 else self._points(2)

    def _triangle(self) -> tuple[int, ...]:
        return tuple(self.random.sample(range(3), 3)) if self.random.random() < 0.4 else self._points(3)

    def _locus(self) -> Clause:
        kind = self._choice(_LOCI)
        circle, members = self.random.choice(self.circles)
        if kind == "tangent" and circle.kind == "circle":
            touch = self.random.choice(members)
            return Clause("perpendicular", (touch, touch, circle.points[0]))
        if kind in ("tangent", "drawn-circle"):
            return circle
        if kind in ("perpendicular", "parallel"):
            return Clause(kind, (self._point(), *self._segment()))
        if kind == "isogonal":
            return Clause(kind, (*self._triangle(), self._point()))
        return Clause(kind, self._triangle() if len(KINDS[kind].roles) == 3 else self._segment())

    def _clauses(self) -> tuple[Clause, ...]:
        move = self._choice(_MOVES if len(self.steps) > 5 else {**_MOVES, "one-locus": 25, "two-loci": 15})
        if move in ("two-loci", "one-locus"):
            return tuple(self._locus() for _ in range(1 + (move == "two-loci")))
        if move == "chord":
            circle, members = self.random.choice(self.circles)
            return circle, Clause("line", (self.random.choice(members), self._point()))
        if move == "foot":
            ends = self._segment()
            return Clause("line", ends), Clause("perpendicular", (self._point(), *ends))
        if move == "parallelogram":
            a, b, c = self._points(3)
            return Clause("parallel", (a, b, c)), Clause("parallel", (c, a, b))
        if move == "reflection":
            return (Clause(move, (self._point(), *self._segment())),)
        return (Clause(move, self._triangle() if len(KINDS[move].roles) == 3 else self._segment()),)

    def _is_proper(self, clause: Clause) -> bool:
        """Whether the points that have to make a triangle do."""
        if len(clause.points) == 2 or clause.kind == "compass":
            return len(set(clause.points[-2:])) == 2
        a, b, c = (self.places[p] for p in clause.points[:3])
        if clause.kind == "perpendicular":
            return b != c
        return abs(((b - a).conjugate() * (c - a)).imag) > 0.02 and len(set(clause.points)) == len(clause.points)

    def offers(self) -> Iterator[tuple[Step, complex]]:
        """Endless ways to go on."""
        while True:
            chance = complex(self.random.uniform(-1.2, 1.2), self.random.uniform(-1.2, 1.2))
            step = Step(len(self.steps), self._clauses(), chance)
            z = position(step, self.places) if all(map(self._is_proper, step.clauses)) else None
            if z is not None and is_clear(z, self.places.values()):
                yield step, z

    def disguised(self, step: Step, z: complex, claims: Sequence[Clause]) -> Step:
        """The same point, on two loci that leave out a point that it came from. So do composers hide a point."""
        parents = sorted({p for clause in step.clauses for p in clause.points})
        hidden = self.random.choice([p for p in parents if p > 2] or parents)
        loci = [found for claim in claims if hidden not in claim.points and (found := locus(claim))]
        for _ in range(6 if len(loci) > 1 else 0):
            pair = tuple(self.random.sample(loci, 2))
            for chance in (step.chance, step.chance.conjugate()):
                other = Step(step.point, pair, chance)
                if (there := position(other, self.places)) is not None and abs(there - z) < 1e-10:
                    return other
        return step

    def take(self, step: Step, z: complex) -> None:
        x = step.point
        self.steps.append(step)
        self.atlas.add(z)
        for clause in step.clauses:
            kind, points = clause
            if kind in ("line", "midpoint", "double"):
                self.lines.append(points)
            elif kind in ("circle", "circumcircle", "diameter"):
                drawn = next((members for circle, members in self.circles if circle == clause), None)
                if drawn is None:
                    self.circles.append((clause, drawn := list(points[kind == "circle" :])))
                drawn.append(x)
            elif kind == "circumcentre":
                self.circles = [each for each in self.circles if not set(points) <= set(each[1])]
                self.circles += [(Clause("circle", (x, points[0])), list(points))] * 2
            elif kind != "mediator":
                self.lines.append((points[0], x))
                if kind == "perpendicular" and self.steps[points[0]].clauses[:1] and len(step.clauses) == 2:
                    self._touch(points[0], x)

    def _touch(self, centre: int, foot: int) -> None:
        """A foot from an incentre draws the incircle."""
        if self.steps[centre].clauses[0].kind in ("incentre", "excentre"):
            self.circles.append((Clause("circle", (centre, foot)), [foot]))
