"""Carry out the clauses with numbers, on a random branch."""

from __future__ import annotations

from cmath import rect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf, pi, sqrt
from random import Random

from porism.read.jgex.construction import Clause, Kind, Use
from porism.read.jgex.loci import PARALLEL, Line, Locus, Options, Ring, Undrawable, meet, sine, unit
from porism.read.jgex.measuring import Places, gauge
from porism.read.jgex.sketches import scattered
from porism.statement import Point, Predicate, Relation, write

_SAME = 1e-6  # two points are one, as a share of the extent of the points from which one is made
_FAR = 1e4  # the greatest extent, in units
_HOPELESS = 800  # failures at a clause that has never been passed
_CONFINED = 0.03  # how far a point strays from coordinates that the text gives, as a share of their extent

Need = tuple[Callable[[Places], bool], str]


@dataclass(slots=True)
class Drawing:
    seed: int
    at: dict[Point, complex] = field(default_factory=dict)
    passed_over: dict[int, tuple[complex, ...]] = field(default_factory=dict)  # by clause, where there was a choice
    nearest: float = inf
    extent: float = 0.0

    @property
    def spread(self) -> float:
        return self.nearest / self.extent if self.extent else 1.0


def _needs(use: Use) -> Iterator[Need]:
    for fact in use.facts(use.construction.needs):
        if isinstance(fact, Relation):
            a, b, c, d = fact.points if fact.predicate is Predicate.CROSSING else (*fact.points[:2], *fact.points[::2])

            def crosses(at: Places, a: Point = a, b: Point = b, c: Point = c, d: Point = d) -> bool:
                return a != b and c != d and abs(sine(at[b] - at[a], at[d] - at[c])) > PARALLEL

            yield crosses, f"{a}, {b} and {d} lie on one line" if a == c else f"{a}{b} and {c}{d} are parallel"
        else:
            yield gauge([fact]), "its two lines are parallel, or its line only touches its circle"
    for fact in use.facts(use.construction.presumes):
        yield gauge([fact]), f"it needs {write(fact)}, which does not hold"


def _unit(clauses: Sequence[Clause]) -> float:
    """The size of a free shape: 1, unless the text gives a length."""
    for use in (use for clause in clauses for use in clause.uses):
        if use.number and use.construction.name in ("lconst", "l2const"):
            return float(use.number) if use.construction.name == "lconst" else sqrt(use.number)
    return 1.0


def _somewhere_on(locus: Locus, rng: Random, size: float) -> complex:
    if isinstance(locus, Ring):
        return locus.centre + rect(locus.radius, rng.uniform(0, 2 * pi))
    if locus.high < inf or (locus.joins and rng.random() < 0.4):
        return locus.start + locus.step * rng.uniform(0.05, 0.95)
    if locus.joins:
        return locus.start + locus.step * (0.5 + rng.uniform(-1, 1) * rng.choice((1.2, 1.2, 3)))
    reach = size * rng.choice((0.6, 1, 2))
    return locus.start + unit(locus.step) * reach * rng.uniform(0.1 if locus.low == 0 else -1, 1)


class Pen:
    """Draws one problem, again and again."""

    def __init__(self, clauses: Sequence[Clause], pins: Mapping[Point, complex]) -> None:
        self.clauses = clauses
        self.pins = pins
        self.twins: dict[Point, Point] = {}  # a point that always falls on an earlier one
        # Why the furthest clause reached has failed: the words, then the two points if it forces them together.
        self.reasons: Counter[tuple[str, ...]] = Counter()
        self.furthest = 0
        self._unit = _unit(clauses)
        self._hidden = {point for clause in clauses if clause.hidden for point in clause.new}
        self._needs = [[need for use in clause.uses for need in _needs(use)] for clause in clauses]
        self._old = [[use.points(use.construction.old) for use in clause.uses] for clause in clauses]
        self._pinned_extent = max((abs(y - z) for y in pins.values() for z in pins.values()), default=0.0)

    def drawings(self, seeds: range) -> Iterator[Drawing]:
        """Those of the seeds that can be drawn."""
        for seed in seeds:
            if drawing := self.draw(seed):
                yield drawing
            elif self.furthest < len(self.clauses) and self.reasons.total() > _HOPELESS:
                return

    def draw(self, seed: int, *, flip: int = -1) -> Drawing | None:
        """A negative seed keeps near the text's coordinates. At clause `flip`, the other choice is taken."""
        rng, drawing = Random(seed), Drawing(seed)
        pins = self._shaken(rng) if seed < 0 else {}
        size = (self._pinned_extent / 1.5 if pins else 0) or self._unit
        for index, clause in enumerate(self.clauses):
            try:
                self._take(index, self._options(index, drawing, rng, pins, size), drawing, rng, pins, flip == index)
                if drawing.extent > _FAR * size:
                    raise Undrawable(f"{clause.new[0]} lies too far away")
            except Undrawable as failure:
                self._record(index, failure.args)
                return None
            except ArithmeticError:
                self._record(index, ("two of its points that must differ are the same",))
                return None
        self.furthest = len(self.clauses)
        return drawing

    def _record(self, index: int, reason: tuple[str, ...]) -> None:
        if index > self.furthest:
            self.furthest = index
            self.reasons.clear()
        if index == self.furthest:
            self.reasons[reason] += 1

    def _shaken(self, rng: Random) -> dict[Point, complex]:
        """Round coordinates would give a special figure."""
        reach = _CONFINED * (self._pinned_extent or 1) * rng.choice((1, 0.1))
        return {point: z + reach * scattered(rng) for point, z in self.pins.items()}

    def _options(self, index: int, drawing: Drawing, rng: Random, pins: Places, size: float) -> Options:
        at, clause = drawing.at, self.clauses[index]
        for is_met, reason in self._needs[index]:
            if not is_met(at):
                raise Undrawable(reason)
        construction = clause.uses[0].construction
        if construction.kind is Kind.SHAPE:
            if pins and all(point in pins for point in clause.new):
                use = clause.uses[0]
                if gauge(use.facts(construction.gives))(pins):
                    return [tuple(pins[point] for point in clause.new)]
            return [self._placed(construction.draw(rng), drawing, rng, size)]
        found = []
        for use, old in zip(clause.uses, self._old[index], strict=True):
            arguments: list[object] = [rng] if construction.kind is Kind.RANDOM else []
            arguments += [at[point] for point in old]
            found.append(use.construction.draw(*arguments, *(() if use.number is None else (float(use.number),))))
        if len(found) == 2:
            return meet(*found)
        (made,) = found
        if construction.kind is Kind.LOCUS:
            return [(self._on(made, drawing, rng, pins.get(clause.new[0]), size),)]
        return made if isinstance(made, list) else [made if isinstance(made, tuple) else (made,)]

    def _placed(self, shape: Sequence[complex], drawing: Drawing, rng: Random, size: float) -> tuple[complex, ...]:
        centre = sum(drawing.at.values()) / len(drawing.at) if drawing.at else 0
        if len(shape) == 1:
            return (centre + shape[0] * size * rng.choice((0.6, 1.2)),)
        turn, flipped = rect(size * rng.uniform(0.8, 1.25), rng.uniform(0, 2 * pi)), rng.random() < 0.5
        centre += size * scattered(rng) if drawing.at else 0
        middle = sum(shape) / len(shape)
        return tuple(centre + turn * ((z - middle).conjugate() if flipped else z - middle) for z in shape)

    def _on(self, locus: Locus, drawing: Drawing, rng: Random, pin: complex | None, size: float) -> complex:
        if pin is not None and isinstance(locus, Ring):
            return locus.centre + locus.radius * unit(pin - locus.centre)
        if pin is not None and isinstance(locus, Line) and locus.low < locus.along(pin) < locus.high:
            return locus.foot(pin)
        room = size / (3 + len(drawing.at))
        for _ in range(8):
            z = _somewhere_on(locus, rng, size)
            if all(abs(z - other) > room for other in drawing.at.values()):
                break
            room *= 0.8
        return z

    def _take(self, index: int, options: Options, drawing: Drawing, rng: Random, pins: Places, flip: bool) -> None:
        """Takes an option whose points are new."""
        at, clause = drawing.at, self.clauses[index]
        if clause.hidden:
            at.update(zip(clause.new, options[0], strict=True))
            return
        shown = [z for point, z in at.items() if point not in self._hidden] if self._hidden else list(at.values())
        old = [at[point] for points in self._old[index] for point in points] or options[0]
        same = _SAME * max([abs(z - old[0]) for z in old])
        fresh, clash = [], None
        for option in options:
            others, nearest = list(shown), inf
            for point, z in zip(clause.new, option, strict=True):
                gap = min([abs(z - other) for other in others], default=inf)
                if gap > same:
                    nearest = min(nearest, gap)
                elif point not in self.twins or abs(z - at[self.twins[point]]) > same:
                    clash = point, z
                    break
                others.append(z)
            else:
                fresh.append((option, nearest))
        if not fresh:
            assert clash is not None
            point, z = clash
            twin = next((p for p in at if abs(at[p] - z) <= same and p not in self._hidden), None)
            reason = f"{point} would be the same point as {twin or 'another of its points'}"
            raise Undrawable(reason, point, twin) if twin and len(options) == 1 else Undrawable(reason)
        if len(fresh) == 2:
            pin = pins.get(clause.new[0])
            second = rng.random() < 0.5 if pin is None else abs(fresh[1][0][0] - pin) < abs(fresh[0][0][0] - pin)
            if second != flip:
                fresh.reverse()
            drawing.passed_over[index] = fresh[1][0]
        option, nearest = fresh[0]
        at.update(zip(clause.new, option, strict=True))
        origin = next(iter(at.values()))
        drawing.nearest = min(drawing.nearest, nearest)
        drawing.extent = max(drawing.extent, *[abs(z - origin) for z in option])
