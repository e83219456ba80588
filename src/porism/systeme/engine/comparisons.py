"""The comparisons of a clause, made ready to write for the solver and to try in a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from porism.systeme.engine.clauses import Clause, measures_in
from porism.systeme.formulas import Angle, Area, Length, Number, Operation, RightAngle, Term

RIGHT_ANGLE = -1


@dataclass(frozen=True, slots=True)
class Comparison:
    """Compares two sums, each of right angles and of the clause's measures, which go by their places."""

    left: tuple[int, ...]
    operator: str
    right: tuple[int, ...]
    sign: bool
    text: str  # SMT-LIB, with a field for each measure

    def holds(self, sizes: Sequence[float], right_angle: float) -> bool:
        """Whether it seems to hold, given the size of each measure. It does not if one that it needs is nan."""
        left = right = 0.0
        for place in self.left:
            left += right_angle if place == RIGHT_ANGLE else sizes[place]
        for place in self.right:
            right += right_angle if place == RIGHT_ANGLE else sizes[place]
        gap = left - right
        if abs(gap) <= 1e-12 * abs(left):
            return (self.operator != "<") == self.sign
        return gap == gap and (gap < 0 and self.operator != "=") == self.sign


def _summands(clause: Clause, term: Term) -> Iterator[int]:
    match term:
        case Operation("+", left, right):
            yield from _summands(clause, left)
            yield from _summands(clause, right)
        case Length() | Angle() | Area():
            ((kind, points),) = measures_in(term)
            yield clause.measures.index((kind, tuple(map(clause.names.index, points))))
        case RightAngle():
            yield RIGHT_ANGLE
        case Number(value) if value == 0:
            pass
        case _:
            raise ValueError(f"{clause.axiom} compares something other than sums of measures")


def _written(places: tuple[int, ...]) -> str:
    parts = ["R" if place == RIGHT_ANGLE else f"{{{place}}}" for place in places] or ["0.0"]
    return parts[0] if len(parts) == 1 else f"(+ {' '.join(parts)})"


@cache
def comparisons_of(clause: Clause) -> tuple[Comparison, ...]:
    found = []
    for comparison, sign in clause.comparisons:
        left, right = (tuple(_summands(clause, side)) for side in (comparison.left, comparison.right))
        text = f"({comparison.operator.replace('≤', '<=')} {_written(left)} {_written(right)})"
        found.append(Comparison(left, comparison.operator, right, sign, text if sign else f"(not {text})"))
    return tuple(found)
