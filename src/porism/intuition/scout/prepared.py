"""Facts over variables, turned once into rows that can be placed on any points."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from porism.proof.expansion import cleared
from porism.proof.plane import angle_sum
from porism.proof.polynomial import Inexact
from porism.reason.chase.chasing import chord_angles, twins_of
from porism.reason.chase.elimination import PRIME
from porism.reason.chase.forms import Form, Table, equations, forms
from porism.statement import Comparison, Fact, Point, Predicate, Relation, rename


class _Kind(IntEnum):
    """As in native/claims.h."""

    ANGLES = 0
    RATIOS = 1
    LENGTHS = 2
    SQUARES = 3
    CORNERS = 4
    TWINS = 5


_Row = tuple[_Kind, Sequence[tuple[Sequence[Point], int]]]


@dataclass(frozen=True, eq=False)
class Prepared:
    facts: tuple[Fact, ...]
    variables: tuple[Point, ...]

    def at(self, points: Sequence[Point]) -> list[Fact]:
        names = dict(zip(self.variables, points, strict=True))
        return [rename(fact, names) for fact in self.facts]

    @cached_property
    def as_givens(self) -> bytes:
        # The chase takes two of a circle's three equations. The third follows, unless some of the points are twins.
        return self._code(rows[:2] if _is_circle(equation) else rows for equation, rows in self._equations)

    @cached_property
    def as_goal(self) -> bytes:
        return self._code(rows for _, rows in self._equations)

    @cached_property
    def _equations(self) -> list[tuple[Fact, list[_Row]]]:
        return [(equation, _rows(equation)) for fact in self.facts for equation in equations(fact)]

    def _code(self, each_rows: Iterable[Sequence[_Row]]) -> bytes:
        """Counted lists: of equations, of each one's rows, and of each row's terms."""
        place = {variable: place for place, variable in enumerate(self.variables)}
        code = array("q", [0])
        for rows in each_rows:
            code[0] += 1
            code.append(len(rows))
            for kind, terms in rows:
                code.extend((kind, len(terms)))
                for points, coefficient in terms:
                    if missing := set(points) - place.keys():
                        raise ValueError(f"there is no point {min(missing)}")
                    code.extend((place[points[0]], place[points[1]], place[points[-1]], coefficient % PRIME))
        return code.tobytes()


def prepare(facts: Sequence[Fact], variables: Sequence[Point]) -> Prepared:
    """For what a construction gives, or for a goal. The variables include every point of the facts."""
    return Prepared(tuple(facts), tuple(variables))


def _is_circle(equation: Fact) -> bool:
    return isinstance(equation, Relation) and equation.predicate is Predicate.CONCYCLIC


def _rows(equation: Fact) -> list[_Row]:
    with suppress(Inexact):
        if isinstance(equation, Comparison):
            if twins := twins_of(equation):
                return [(_Kind.TWINS, [(twins, 1)])]
            if angles := angle_sum(cleared(equation)[0]):
                return [(_Kind.CORNERS, [(angle[1:], multiple) for angle, multiple in angles[0].items()])]
        parts = chord_angles(equation.points) if isinstance(equation, Relation) and _is_circle(equation) else [equation]
        return [row for part in parts for form in forms(part) if (row := _row(form))]
    return []


def _row(form: Form) -> _Row | None:
    """The compiled tables have no variables for a sine, nor for the product of two different lengths."""
    if all(len(points) == 2 for points, _ in form.terms):
        kinds = {Table.ANGLES: _Kind.ANGLES, Table.RATIOS: _Kind.RATIOS, Table.SUMS: _Kind.LENGTHS}
        return kinds[form.table], form.terms
    if all(points[:2] == points[2:] for points, _ in form.terms):
        return _Kind.SQUARES, [(points[:2], coefficient) for points, coefficient in form.terms]
    return None
