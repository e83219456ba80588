"""Which variable of one statement is which of the other.

A pairing matches the given points of the two statements, and the points sought, until one side has none left.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

from porism.figure import Figure
from porism.statement import Fact, Point, points_of
from porism.systeme.effort import Effort
from porism.systeme.equivalence.normal import normal_clauses
from porism.systeme.equivalence.sketch import LOOSE, Sketch
from porism.systeme.formulas import Sort, Variable
from porism.systeme.plane.claims import Claim, renamed
from porism.systeme.plane.incidence import Incidence

Pairing: TypeAlias = tuple[tuple[Point, Point], ...]  # the reference's point first
_STEP = 0.002  # the work in trying one pair of points


@dataclass(frozen=True, slots=True)
class Test:
    """A fact of one statement, which has to hold in a figure of the other."""

    side: int  # whose figure: 0 for the reference
    figure: Figure
    fact: Fact
    points: tuple[Point, ...]
    concluded: bool


class Pairings:
    def __init__(self, reference: Sketch, candidate: Sketch, effort: Effort) -> None:
        self._sketches, self._effort = (reference, candidate), effort
        self._tests = [
            Test(side, figure, fact, points_of(fact), concluded)
            for side, (own, other) in enumerate((self._sketches, self._sketches[::-1]))
            for concluded, figures, facts in (
                (False, own.figures, other.hypotheses),
                (True, own.solved, other.conclusions),
            )
            for figure in figures
            for fact in facts
        ]
        self._results: dict[tuple[int, tuple[Point, ...]], bool] = {}
        self._mentioning: dict[tuple[int, Point], list[int]] = {}
        for i, test in enumerate(self._tests):
            for point in test.points:
                self._mentioning.setdefault((test.side, point), []).append(i)
        self._groups = ((reference.given, candidate.given), (reference.sought, candidate.sought))

    def _passes(self, index: int, images: Sequence[Mapping[Point, Point]]) -> bool:
        test = self._tests[index]
        image = images[test.side]
        if not all(point in image for point in test.points):
            return True
        key = index, tuple([image[point] for point in test.points])
        if key not in self._results:
            figure = seen_as(test, image)
            self._results[key] = figure.holds(test.fact) or figure.holds(test.fact, LOOSE)
        return self._results[key]

    def failures(self, pairing: Pairing) -> list[Test]:
        images = images_of(pairing)
        self._effort.tick(10 * _STEP)
        return [test for i, test in enumerate(self._tests) if not self._passes(i, images)]

    def surviving(self) -> Iterator[Pairing]:
        """Every pairing that none of the figures rules out, those that keep the names first."""
        slots: list[list[tuple[Point, Point]]] = []
        for ours, theirs in self._groups:
            flipped = len(theirs) < len(ours)
            few, many = (theirs, ours) if flipped else (ours, theirs)
            for point in self._connected(few, 0 if flipped else 1):
                options = sorted(many, key=lambda other: (other != point, many.index(other) != few.index(point)))
                slots.append([(other, point) if flipped else (point, other) for other in options])
        images: tuple[dict[Point, Point], ...] = ({}, {})

        def extended(depth: int) -> Iterator[Pairing]:
            if depth == len(slots):
                yield tuple(images[1].items())
                return
            for p, q in slots[depth]:
                if p in images[1] or q in images[0]:
                    continue
                self._effort.tick(_STEP)
                images[1][p], images[0][q] = q, p
                tests = (*self._mentioning.get((0, q), ()), *self._mentioning.get((1, p), ()))
                if all(self._passes(i, images) for i in tests):
                    yield from extended(depth + 1)
                del images[1][p], images[0][q]

        return extended(0)

    def _connected(self, points: Sequence[Point], side: int) -> list[Point]:
        """An order in which facts become testable early."""
        facts = {frozenset(test.points) for test in self._tests if test.side == side}
        order: list[Point] = []
        while rest := [point for point in points if point not in order]:
            order.append(max(rest, key=lambda p: sum(8.0 ** -len(f.difference(order)) for f in facts if p in f)))
        return order

    def closest(self) -> Pairing:
        """A pairing that few facts tell against, found by swapping points from the one that keeps the names."""
        rows = [list(row) for ours, theirs in self._groups for row in _aligned(ours, theirs)]

        def pairing() -> Pairing:
            pairs = (pair for i in (0, 2) for pair in zip(rows[i], rows[i + 1], strict=True))
            return tuple((p, q) for p, q in pairs if p and q)

        def faults() -> int:
            return len({(test.side, test.fact) for test in self.failures(pairing())})

        least, improved = faults(), True
        while improved and least:
            improved = False
            for row in (rows[1], rows[3]):
                for i, j in combinations(range(len(row)), 2):
                    row[i], row[j] = row[j], row[i]
                    if (count := faults()) < least:
                        least, improved = count, True
                    else:
                        row[i], row[j] = row[j], row[i]
        return pairing()


def _aligned(ours: Sequence[Point], theirs: Sequence[Point]) -> tuple[list[Point], list[Point]]:
    """Two rows of one length, with like names opposite each other and blanks opposite what is left over."""
    both = [point for point in ours if point in theirs]
    size = max(len(ours), len(theirs))
    first, second = (both + [p for p in row if p not in both] + [""] * (size - len(row)) for row in (ours, theirs))
    return first, second


def images_of(pairing: Pairing) -> tuple[dict[Point, Point], dict[Point, Point]]:
    """For a figure of each side, which of its points each point of the other side is."""
    return {q: p for p, q in pairing}, dict(pairing)


def seen_as(test: Test, image: Mapping[Point, Point]) -> Figure:
    """The test's figure, under the names that its fact uses."""
    points = test.figure.points
    return Figure({name: points[own] for name, own in image.items() if own in points})


@dataclass(frozen=True, slots=True)
class Frame:
    """Two claims in which corresponding variables, and no others, have the same name."""

    reference: Claim
    candidate: Claim
    names: Mapping[str, str]  # from each of the candidate's own names

    @property
    def ways(self) -> tuple[tuple[Claim, Claim], tuple[Claim, Claim]]:
        return (self.reference, self.candidate), (self.candidate, self.reference)

    @property
    def given(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(self.reference.given + self.candidate.given))

    def unlikeness(self) -> int:
        """How many clauses only one of the claims has."""
        known = Incidence(())
        ours, theirs = (
            {
                (i, clause)
                for i, part in enumerate((c.hypotheses, c.conclusions))
                for clause in normal_clauses(part, known)
            }
            for c in self.ways[0]
        )
        return len(ours ^ theirs)


def framed(reference: Claim, candidate: Claim, matched: Mapping[str, str]) -> Frame:
    """`matched` takes some of the candidate's variables to the reference's, one to one."""
    taken = {variable.name for variable in reference.given + reference.sought}
    names = dict(matched)
    for variable in candidate.given + candidate.sought:
        if (name := variable.name) not in names:
            while name in taken:
                name += "'"
            taken.add(name)
            names[variable.name] = name
    given, sought = (tuple(Variable(names[v.name], v.sort) for v in vs) for vs in (candidate.given, candidate.sought))
    hypotheses, conclusions = renamed(candidate.hypotheses, names), renamed(candidate.conclusions, names)
    return Frame(reference, Claim(given, hypotheses, sought, conclusions), names)


def frame_of(reference: Sketch, candidate: Sketch, pairing: Pairing) -> Frame:
    """Lines and circles correspond where their points do."""
    images = images_of(pairing)
    matched: dict[str, str] = {}

    def spanned(sketch: Sketch, variable: Variable) -> set[Point]:
        on = sketch.chart.known.on.get(variable.name, ()) if variable.sort == Sort.LINE else ()
        return {*sketch.chart.points[variable.name], *(p for name in on for p in sketch.chart.points[name])}

    def alike(ours: Variable, theirs: Variable) -> bool:
        if ours.sort != theirs.sort:
            return False
        first, second = reference.chart.points[ours.name], candidate.chart.points[theirs.name]
        if ours.sort != Sort.LINE:
            return images[0].get(second[0]) == first[0]
        return any(
            {images[side].get(p) for p in points} <= spanned(sketch, line)
            for side, points, sketch, line in ((0, second, reference, ours), (1, first, candidate, theirs))
        )

    for ours, theirs in (
        (reference.claim.given, candidate.claim.given),
        (reference.claim.sought, candidate.claim.sought),
    ):
        for variable in theirs:
            partner = next((v for v in ours if v.name not in matched.values() and alike(v, variable)), None)
            if partner:
                matched[variable.name] = partner.name
    return framed(reference.claim, candidate.claim, matched)
