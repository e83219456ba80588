"""What a sketch shows of its newest point, and the least of the sketch that such a claim needs."""

from __future__ import annotations

from cmath import phase
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import pi
from typing import NamedTuple
from zlib import crc32

from porism.intuition.learning.sketches import KINDS, Clause, Places, Step, ancestry, placed
from porism.statement import Fact, Point, parse_fact, rename

_TOLERANCE = 1e-9


class _Claim(NamedTuple):
    roles: str
    text: str
    gap: Callable[..., float]  # zero where it holds


def _sine(z: complex) -> float:
    return z.imag / abs(z)


_CLAIMS: Mapping[str, _Claim] = {
    "collinear": _Claim("aaa", "collinear(A,B,C)", lambda a, b, c: _sine((b - a) / (c - a))),
    "concyclic": _Claim("aaaa", "concyclic(A,B,C,D)", lambda a, b, c, d: _sine((a - c) * (b - d) / (a - d) / (b - c))),
    "equal": _Claim("aaaa", "AB = CD", lambda a, b, c, d: abs(b - a) / abs(d - c) - 1),
    "aligned": _Claim("aaaa", "aligned(A,B,C,D)", lambda a, b, c, d: _sine((b - a) / (d - c))),
    "square": _Claim("aaaa", "perpendicular(A,B,C,D)", lambda a, b, c, d: _sine(1j * (b - a) / (d - c))),
    "isogonal": _Claim(
        "abbbb",
        "equal_angles(A,B,A,D,A,E,A,C)",
        lambda a, b, c, d, e: _sine((b - a) * (c - a) / (d - a) / (e - a)),
    ),
}


@cache
def _fact(kind: str) -> Fact:
    return parse_fact(_CLAIMS[kind].text)


def goal_of(claim: Clause, names: Mapping[int, Point]) -> Fact:
    return rename(_fact(claim.kind), dict(zip("ABCDE", [names[p] for p in claim.points], strict=False)))


def holds(claim: Clause, places: Places) -> bool:
    try:
        return abs(_CLAIMS[claim.kind].gap(*[places[p] for p in claim.points])) < _TOLERANCE
    except ZeroDivisionError:
        return False


def _key(angle: float) -> int:
    """The same for angles that are equal modulo 180°. The shift keeps common angles off the edges of the bins."""
    return int((angle + 0.123456789) % pi * 1e7)


_FLAT, _RIGHT = _key(0), _key(pi / 2)


class Atlas:
    """The directions, lengths and circles of a growing figure, in which those of a new point are looked up."""

    def __init__(self) -> None:
        self.places: dict[int, complex] = {}
        self._slopes: dict[int, list[tuple[int, int]]] = {}
        self._lengths: dict[int, list[tuple[int, int]]] = {}
        self._arcs: dict[tuple[int, int, int], int] = {}  # a chord and an angle, with a point that sees it so

    def add(self, z: complex) -> None:
        x, places = len(self.places), self.places
        for a, old in places.items():
            self._slopes.setdefault(_key(phase(z - old)), []).append((a, x))
            self._lengths.setdefault(int(abs(z - old) * 1e7), []).append((a, x))
        for a, b in combinations(places, 2):
            if (seen := _key(phase((places[a] - z) / (places[b] - z)))) != _FLAT:
                self._arcs.setdefault((a, b, seen), x)
        places[x] = z

    def claims(self, z: complex) -> list[Clause]:
        """The lines, circles, equal segments, parallels and right angles that a new point would be in."""
        x, found = len(self.places), []
        slopes = [phase(old - z) for old in self.places.values()]
        lengths = [int(abs(old - z) * 1e7) for old in self.places.values()]
        for a, slope in enumerate(slopes):
            along = self._slopes.get(_key(slope), ())
            line = {p for pair in along if a in pair for p in pair}
            found += [Clause("aligned", (a, x, *pair)) for pair in along if line.isdisjoint(pair)]
            found += [Clause("square", (a, x, *pair)) for pair in self._slopes.get(_key(slope + pi / 2), ())]
            found += [Clause("equal", (a, x, *pair)) for pair in self._lengths.get(lengths[a], ())]
            for b in range(a + 1, x):
                if (seen := _key(slope - slopes[b])) == _FLAT:
                    found.append(Clause("collinear", (a, b, x)))
                elif (c := self._arcs.get((a, b, seen))) is not None:
                    found.append(Clause("concyclic", (a, b, c, x)))
                if seen == _RIGHT:
                    found.append(Clause("square", (a, x, b, x)))
                if lengths[a] == lengths[b]:
                    found.append(Clause("equal", (a, x, b, x)))
        return found

    def equal_angles(self, z: complex) -> Iterator[Clause]:
        """The bisectors and the isogonal lines that a new point would be in."""
        x = len(self.places)
        places = {**self.places, x: z}
        for vertex, here in places.items():
            slopes = {p: phase(there - here) for p, there in places.items() if p != vertex}
            ends = sorted({_key(slopes[p]): p for p in reversed(slopes)}.values())
            mirrors: dict[int, tuple[int, int]] = {}
            for b, c in [*combinations(ends, 2), *zip(ends, ends, strict=True)] if x in (vertex, ends[-1]) else ():
                first = mirrors.setdefault(_key(slopes[b] + slopes[c]), (b, c))
                if first != (b, c) and first[0] != first[1] and x in (vertex, b, c, *first):
                    yield Clause("isogonal", (vertex, *first, b, c))


def locus(claim: Clause) -> Clause | None:
    """The line or circle on which a claim of the atlas puts its newest point."""
    kind, points = claim
    x = max(points)
    old = tuple(p for p in points if p != x)
    if kind == "isogonal":
        vertex, b, c, d, e = points
        return None if x != e else Clause("bisector", (vertex, b, c)) if d == e else Clause(kind, old)
    if kind in ("collinear", "concyclic"):
        return Clause("line" if kind == "collinear" else "circumcircle", old)
    if len(old) == 2:
        return Clause("mediator" if kind == "equal" else "diameter", old)
    if kind == "equal":
        return Clause("circle", (old[0], old[1] + old[2] - old[0])) if old[0] in old[1:] else None
    return Clause("parallel" if kind == "aligned" else "perpendicular", old)


def pruned(steps: Sequence[Step], claim: Clause, places: Places) -> list[Step]:
    """The recipe without any point or clause that the claim holds without."""
    kept = ancestry(steps, claim.points)
    for point in [step.point for step in reversed(kept)]:
        index = next((i for i, step in enumerate(kept) if step.point == point), None)
        if index is None or not (clauses := kept[index].clauses):
            continue
        earlier = {step.point: places[step.point] for step in kept[:index]}
        for fewer in [(), clauses[:1], clauses[1:]] if len(clauses) == 2 else [()]:
            trial = [*kept[:index], kept[index]._replace(clauses=fewer), *kept[index + 1 :]]
            if (moved := placed(trial, earlier)) and holds(claim, moved):
                kept, places = ancestry(trial, claim.points), moved
                break
    return kept


def signature(steps: Sequence[Step], claim: Clause) -> int:
    """The same for problems that differ only in names and order. It colours the points by their roles, repeatedly."""
    links = [(c.kind, "x" + KINDS[c.kind].roles, (step.point, *c.points)) for step in steps for c in step.clauses]
    links.append((claim.kind, _CLAIMS[claim.kind].roles, claim.points))
    coded = [(crc32(kind.encode()), list(zip(roles.encode(), points, strict=True))) for kind, roles, points in links]
    colours = dict.fromkeys((step.point for step in steps), 0)
    for _ in range(3):
        seen: dict[int, list[tuple[int, int]]] = {point: [] for point in colours}
        for kind, members in coded:
            whole = hash((kind, *sorted((role, colours[p]) for role, p in members)))
            for role, p in members:
                seen[p].append((role, whole))
        colours = {point: hash(tuple(sorted(each))) for point, each in seen.items()}
    return hash(tuple(sorted(colours.values())))
