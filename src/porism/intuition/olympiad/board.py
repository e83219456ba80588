"""A problem's figure with a stack of added points, kept in step with a scout."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, count, pairwise
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from porism.figure import Figure
from porism.intuition.scout import Prepared, open_scout, prepare
from porism.reason.chase.forms import equations
from porism.reason.situation import Auxiliary
from porism.statement import Comparison, Fact, Point, Predicate, Relation, points_of
from porism.statement.terms import quantities
from porism.theorems import constructions

Tie: TypeAlias = tuple[int, int, float]  # two points, and how plainly a fact draws their line


class Move(NamedTuple):
    """A construction on the problem's points, which are numbers, and on the points of other moves."""

    kind: str
    on: tuple[int | Move, ...]  # for the construction's variables in order, without X
    z: complex

    def lineage(self) -> Iterator[Move]:
        """The moves that it rests on, and then itself."""
        for point in self.on:
            if isinstance(point, Move):
                yield from point.lineage()
        yield self


def in_order(moves: Iterable[Move]) -> list[Move]:
    """With the moves that they rest on, each once and before its first use."""
    return list(dict.fromkeys(each for move in moves for each in move.lineage()))


def ties(facts: Iterable[Fact], points: Sequence[Point]) -> list[Tie]:
    found: list[tuple[Point, Point, float]] = []
    for equation in (equation for fact in facts for equation in equations(fact)):
        if isinstance(equation, Comparison):
            for quantity in (*quantities(equation.left), *quantities(equation.right)):
                ends = quantity.points
                found += [(a, b, 0.5 if len(ends) == 2 else 1.0) for a, b in pairwise(ends)]
        elif isinstance(equation, Relation) and equation.predicate in (Predicate.COLLINEAR, Predicate.CONCYCLIC):
            weight = 1.0 if equation.predicate is Predicate.COLLINEAR else 0.25
            found += [(a, b, weight) for a, b in combinations(equation.points, 2)]
        elif isinstance(equation, Relation):
            found += [(a, b, 1.0) for a, b in zip(equation.points[::2], equation.points[1::2], strict=True)]
    return [(points.index(a), points.index(b), weight) for a, b, weight in found]


@cache
def gives(kind: str) -> Prepared:
    """X is the last of a construction's variables."""
    return prepare(constructions()[kind].gives, constructions()[kind].variables)


@cache
def given_of(kind: str) -> Prepared:
    return prepare(constructions()[kind].given, constructions()[kind].variables[:-1])


@cache
def _ties_of(kind: str) -> list[Tie]:
    return ties(constructions()[kind].gives, constructions()[kind].variables)


class Board:
    def __init__(
        self,
        facts: Sequence[Fact],
        goals: Sequence[Fact],
        figure: Figure,
        anchors: Sequence[Move] = (),
    ) -> None:
        """The anchors are moves that stay on the board. The scout's knowledge counts what is known of them too."""
        self.problem = (facts, goals, figure)
        self.names, self.size = list(figure.points), figure.size
        self.z = [*figure.points.values(), *(move.z for move in anchors)]
        self.moves = list(anchors)
        made = self.auxiliaries(anchors)
        self.scout = open_scout(
            [*facts, *(fact for each in made for fact in each.facts(each.construction.gives))],
            Figure(dict(zip([*self.names, *(each.points[-1] for each in made)], self.z, strict=True))),
        )
        self.aims = sorted({self.names.index(point) for goal in goals for point in points_of(goal)})
        self.goal_ties = ties(goals, self.names)
        self._ties = ties(facts, self.names)
        self._goals = prepare(goals, [self.names[spot] for spot in self.aims])
        self._spots = {move: spot for spot, move in enumerate(anchors, len(self.names))}
        self._known: dict[tuple[Prepared, tuple[int, ...]], int] = {}  # with how many moves there were; newest last

    def spot(self, point: int | Move) -> int:
        return point if isinstance(point, int) else self._spots[point]

    def point(self, spot: int) -> int | Move:
        return spot if spot < len(self.names) else self.moves[spot - len(self.names)]

    def ties(self) -> list[Tie]:
        found = list(self._ties)
        for move in self.moves:
            spots = [self.spot(point) for point in (*move.on, move)]
            found += [(spots[a], spots[b], weight) for a, b, weight in _ties_of(move.kind)]
        return found

    def hold(self, moves: Sequence[Move]) -> None:
        """Makes these the added points. What is known of those that were first before is kept."""
        pairs = zip(self.moves, moves, strict=False)
        kept = next((i for i, (old, new) in enumerate(pairs) if old != new), min(len(self.moves), len(moves)))
        while len(self.moves) > kept:
            del self._spots[self.moves.pop()]
            self.z.pop()
            self.scout.undo()
        while self._known and next(reversed(self._known.values())) > kept:
            self._known.popitem()
        spots = self._spots
        for move in moves[kept:]:
            if (spot := spots.setdefault(move, len(self.z))) == len(self.z):
                self.moves.append(move)
                self.z.append(move.z)
                on = [point if isinstance(point, int) else spots[point] for point in move.on]
                self.scout.add_prepared(gives(move.kind), [*on, spot], move.z)

    def knows(self, facts: Prepared, spots: tuple[int, ...]) -> bool:
        if (facts, spots) not in self._known:
            if not self.scout.holds_prepared(facts, spots):
                return False
            self._known[facts, spots] = len(self.moves)
        return True

    def closes(self, *, quick: bool = False) -> bool:
        """Whether the goals follow."""
        return self.scout.holds_prepared(self._goals, self.aims, quick=quick)

    def auxiliaries(self, moves: Sequence[Move]) -> tuple[Auxiliary, ...]:
        """The moves, which are in order, with names that differ from all others even when case is ignored."""
        used = {name.upper() for name in self.names}
        letters = "XYZWVUTSRQPNMLKJ" + ascii_uppercase[:8]
        fresh = (name for i in count() for letter in letters if (name := f"{letter}{i or ''}") not in used)
        names: dict[int | Move, Point] = {**dict(enumerate(self.names)), **dict(zip(moves, fresh, strict=False))}
        return tuple(Auxiliary(constructions()[m.kind], tuple(names[p] for p in (*m.on, m))) for m in moves)
