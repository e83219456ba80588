"""A figure laid out on the page: its points in pixels, and the straight strokes between them."""

from __future__ import annotations

from cmath import phase, pi
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from porism.figure import Figure
from porism.statement import Point, Predicate, Relation, Statement

Stroke: TypeAlias = tuple[complex, complex]

TOUCH = 0.02
"""In pixels: things closer than this are in the same place."""

_WIDTH, _HEIGHT = 440.0, 340.0
_ROOM = 30.0  # the least gap between two points that leaves room for their labels
_MOST_ZOOM = 1.7
_OVERSHOOT = 42.0  # of a named line, past its last point


def seen_along(stroke: Stroke, z: complex) -> complex:
    """Where z is from the start of a stroke: along it, and across it."""
    run = stroke[1] - stroke[0]
    return (z - stroke[0]) * run.conjugate() / abs(run)


def _spans(line: Stroke, strokes: Iterable[Stroke]) -> list[tuple[float, float]]:
    """The stretches of a line that the strokes cover, in order and joined where they meet."""
    ends = [(seen_along(line, a), seen_along(line, b)) for a, b in strokes]
    covered = [sorted((a.real, b.real)) for a, b in ends if abs(a.imag) < TOUCH and abs(b.imag) < TOUCH]
    spans: list[tuple[float, float]] = []
    for start, end in sorted(covered):
        if spans and start <= spans[-1][1] + TOUCH:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    return spans


def merged(strokes: Sequence[Stroke], without: Sequence[Stroke] = ()) -> list[Stroke]:
    """The fewest strokes that cover the same ground, less what `without` covers."""
    lines: list[Stroke] = []
    for stroke in sorted(strokes, key=lambda ends: -abs(ends[1] - ends[0])):
        if abs(stroke[1] - stroke[0]) > TOUCH and not any(_spans(line, [stroke]) for line in lines):
            lines.append(stroke)
    pieces = []
    for line in lines:
        direction = (line[1] - line[0]) / abs(line[1] - line[0])
        for span in _spans(line, strokes):
            pieces += [
                (line[0] + direction * s, line[0] + direction * e) for s, e in _less(span, _spans(line, without))
            ]
    return pieces


def _less(span: tuple[float, float], holes: Sequence[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    start, end = span
    for low, high in [*holes, (end, end)]:
        if min(low, end) - start > TOUCH:
            yield start, min(low, end)
        start = max(start, high)


@dataclass(frozen=True, slots=True)
class Sheet:
    """Pixel coordinates, with y down."""

    at: Mapping[Point, complex]
    shown: tuple[Point, ...]  # the points that get a dot and a label
    solid: tuple[Stroke, ...]
    dashed: tuple[Stroke, ...]
    circles: tuple[tuple[complex, float, str], ...]  # centre, radius and name
    lines: tuple[tuple[Stroke, str], ...]

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return self.solid + self.dashed

    @property
    def middle(self) -> complex:
        return sum(self.at[p] for p in self.shown) / max(len(self.shown), 1)

    def covers(self, a: complex, b: complex) -> bool:
        """Whether ink runs all the way from a to b."""
        return abs(b - a) > TOUCH and not any(_less((0.0, abs(b - a)), _spans((a, b), self.strokes)))

    def reach(self, vertex: complex, towards: complex) -> float:
        """How far ink runs from the vertex in the direction of another place."""
        if abs(towards - vertex) <= TOUCH:
            return 0.0
        spans = _spans((vertex, towards), self.strokes)
        return max((end for start, end in spans if start < TOUCH < end), default=0.0)

    def arms(self, vertex: complex) -> list[float]:
        """The bearings at which ink leaves a place."""
        through = [s for s in self.strokes if abs((z := seen_along(s, vertex)).imag) < TOUCH and z.real > -TOUCH]
        reached = [s for s in through if abs(vertex - s[0]) < abs(s[1] - s[0]) + TOUCH]
        return [phase(end - vertex) for stroke in reached for end in stroke if abs(end - vertex) > TOUCH]

    def arms_within(self, vertex: complex, bearing: float, sweep: float) -> int:
        """How many strokes leave the vertex strictly inside an angle."""
        return sum(0.01 < (arm - bearing) % (2 * pi) < sweep - 0.01 for arm in self.arms(vertex))

    def splits(self, a: complex, b: complex) -> bool:
        """Whether a labelled point lies strictly between a and b."""
        places = [seen_along((a, b), self.at[p]) for p in self.shown]
        return any(abs(z.imag) < TOUCH < z.real < abs(b - a) - TOUCH for z in places)


def circumcircle(a: complex, b: complex, c: complex) -> tuple[complex, float] | None:
    """The centre and radius of the circle through three places, unless they are in line."""
    u, v = b - a, c - a
    turn = (u.conjugate() * v).imag
    if abs(turn) <= 1e-6 * abs(u) * abs(v):
        return None
    offset = (abs(u) ** 2 * v - abs(v) ** 2 * u) / (2j * turn)
    return a + offset, abs(offset)


def _circles(statement: Statement, at: Mapping[Point, complex]) -> list[tuple[complex, float, str]]:
    """Those that the statement lists, and those on which it says that four points lie."""
    circles = [(at[c.centre], abs(at[c.through] - at[c.centre]), c.name) for c in statement.circles]
    for given in statement.givens:
        if isinstance(given, Relation) and given.predicate is Predicate.CONCYCLIC:
            new = circumcircle(*(at[p] for p in given.points[:3]))
            if new and all(
                abs(centre - new[0]) + abs(radius - new[1]) > 1e-6 * radius for centre, radius, _ in circles
            ):
                circles.append((*new, ""))
    return circles


def _scale(places: Sequence[complex], circles: Sequence[tuple[complex, float]], size: float) -> float:
    """Pixels to the unit: enough to fill the page, and more if the points are crowded."""
    outline = [*places, *(centre + radius * corner for centre, radius in circles for corner in (1 + 1j, -1 - 1j))]
    xs, ys = [z.real for z in outline] or [0.0], [z.imag for z in outline] or [0.0]
    fit = size / (max((max(xs) - min(xs)) / _WIDTH, (max(ys) - min(ys)) / _HEIGHT) or 1.0)
    gaps = [gap for i, a in enumerate(places) for b in places[:i] if (gap := abs(a - b) * fit) > TOUCH]
    return fit * min(max(_ROOM / min(gaps, default=_ROOM), 1.0), _MOST_ZOOM)


def lay_out(
    statement: Statement, figure: Figure, shown: Sequence[Point], auxiliary: Sequence[tuple[Point, Point]], size: float
) -> Sheet:
    points = figure.points
    rounds = [(centre, radius) for centre, radius, _ in _circles(statement, points)]
    scale = _scale([points[p] for p in shown], rounds, size)
    origin = next(iter(points.values()), 0j)
    at = {p: ((z - origin) * scale).conjugate() for p, z in points.items()}

    lines = []
    for line in statement.lines:
        a, b = at[line.through[0]], at[line.through[1]]
        if abs(b - a) > TOUCH:
            direction = (b - a) / abs(b - a)
            stops = [z.real for p in shown if abs((z := seen_along((a, b), at[p])).imag) < TOUCH] or [0.0, abs(b - a)]
            overshoot = max(_OVERSHOOT, (_HEIGHT / 2 - max(stops) + min(stops)) / 2)
            ends = a + direction * (min(stops) - overshoot), a + direction * (max(stops) + overshoot)
            lines.append((ends, line.name))
    solid = merged([(at[a], at[b]) for a, b in statement.drawn] + [ends for ends, _ in lines])
    dashed = merged([(at[a], at[b]) for a, b in auxiliary], without=solid)
    return Sheet(at, tuple(shown), tuple(solid), tuple(dashed), tuple(_circles(statement, at)), tuple(lines))
