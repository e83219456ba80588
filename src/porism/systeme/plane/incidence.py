"""What plainly follows from some clauses about which points lie on which lines, and in what order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations, product

from porism.systeme.axioms import abbreviations, unfold
from porism.systeme.formulas import Atom, Compare, Length, Not, Number, Proposition, Same, Sort, conjuncts

_FIGURES = frozenset({"congruent", "similar"})


def expansion(atom: Atom) -> Proposition | None:
    """What an abbreviation stands for; None for a basic relation."""
    return unfold(atom) if atom.relation in abbreviations() else None


def spelled_out(clauses: Iterable[Proposition]) -> Iterator[Proposition]:
    """The clauses, with each abbreviation for a conjunction replaced by its parts."""
    for clause in clauses:
        if isinstance(clause, Atom) and clause.relation not in _FIGURES and (body := expansion(clause)):
            yield from spelled_out(conjuncts(body))
        else:
            yield clause


class Incidence:
    """Every answer of yes is true in every figure that meets the clauses. A no only means that it is not plain."""

    def __init__(self, clauses: Iterable[Proposition]) -> None:
        self.on: defaultdict[str, set[str]] = defaultdict(set)
        self._off: defaultdict[str, set[str]] = defaultdict(set)
        self._apart: set[frozenset[str]] = set()
        self._between: set[tuple[str, ...]] = set()
        self._parallel: set[frozenset[str]] = set()
        self._equal: list[tuple[Length, Length]] = []
        for clause in spelled_out(clauses):
            self._note(clause)
        self._order()
        size = -1
        while size != (size := len(self._apart) + sum(map(len, (*self.on.values(), *self._off.values())))):
            self._propagate()

    def _note(self, clause: Proposition) -> None:
        match clause:
            case Atom("onLine", (point, line)):
                self.on[line].add(point)
            case Not(Atom("onLine", (point, line))):
                self._off[line].add(point)
            case Atom("sameSide", (p, q, line)):
                self._off[line] |= {p, q}
            case Atom("between", points):
                self._between |= {points, points[::-1]}
                self._apart.update(map(frozenset, combinations(points, 2)))
                self.on[" ".join(points)] |= set(points)  # their line, under a name that no variable can have
            case Not(Same(Sort.POINT | Sort.LINE, a, b)) | Atom("intersectsLine", (a, b)):
                self._apart.add(frozenset((a, b)))
            case Not(Atom("intersectsLine", lines)):
                self._parallel.add(frozenset(lines))
            case Compare("=", Length() as x, Length() as y):
                self._equal += [(x, y), (y, x)]
            case Compare("<", Length(), Length(a, b)):
                self._apart.add(frozenset((a, b)))
            case Compare("<", Number(value), Length(a, b)) if value >= 0:
                self._apart.add(frozenset((a, b)))

    def _order(self) -> None:
        size = -1
        while size != (size := len(self._between)):
            for (a, b, c), (p, q, r) in product(list(self._between), repeat=2):
                if (p, q) == (b, c):
                    self._between |= {(a, b, r), (r, b, a)}
                if (p, q) == (a, c):
                    self._between |= {(a, b, r), (r, b, a), (b, c, r), (r, c, b)}
        self._apart.update(frozenset((a, c)) for a, _, c in self._between)

    def _propagate(self) -> None:
        for x, y in self._equal:
            if self.apart(x.a, x.b):
                self._apart.add(frozenset((y.a, y.b)))
        for line in list(self.on):
            self._apart.update(map(frozenset, product(self.on[line], self._off[line])))
        for line, other in permutations(list(self.on), 2):
            shared = self.on[line] & self.on[other]
            if any(self.apart(p, q) for p, q in combinations(shared, 2)):
                self.on[line] |= self.on[other]
                self._off[line] |= self._off[other]
            if self.on[line] & self._off[other]:
                self._apart.add(frozenset((line, other)))
            if self.apart(line, other):
                parallel = frozenset((line, other)) in self._parallel
                self._off[other] |= {p for p in self.on[line] if parallel or any(self.apart(p, q) for q in shared)}

    def apart(self, a: str, b: str) -> bool:
        """Whether two points, or two lines, are distinct."""
        return a != b and frozenset((a, b)) in self._apart

    def triangle(self, *corners: str) -> bool:
        return any(
            a in points and b in points and c in self._off[line] and self.apart(a, b)
            for line, points in self.on.items()
            for a, b, c in permutations(corners)
        )

    def fixing(self, line: str) -> list[tuple[str, str]]:
        """The pairs of distinct points that lie on the line."""
        return [(p, q) for p, q in combinations(sorted(self.on.get(line, ())), 2) if self.apart(p, q)]

    def ray(self, origin: str, point: str) -> set[str]:
        """The points on the ray from the origin through the point."""
        found = {point}
        size = -1
        while size != (size := len(found)):
            behind = {a for a, b, c in self._between if b == origin and c in found}
            for a, b, c in self._between:
                if a == origin and found & {b, c}:
                    found |= {b, c}
                if b == origin and a in behind:
                    found.add(c)
        return found
