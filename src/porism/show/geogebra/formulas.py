"""Terms and goals in GeoGebra's notation, kept to what version 4.0 already had."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from porism.figure import Figure
from porism.show.geogebra.constraints import P, constraints
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Point,
    Quantity,
    Relation,
    Term,
)

_SIGNS = {Comparator.EQ: "≟", Comparator.NE: "≠", Comparator.LE: "≤", Comparator.GE: "≥"}
_SHAPES = (P.MIDPOINT, P.BISECTS, P.ON_CIRCLE, P.TOUCHES, P.CONGRUENT, P.SIMILAR, P.ISOSCELES, P.EQUILATERAL)
_QUADRILATERALS = (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)


class Inexpressible(Exception):
    pass


def angle_power(term: Term) -> int:
    """The power of the degree in a term's unit."""
    if not isinstance(term, Operation):
        return int(isinstance(term, Quantity) and term.measure is Measure.ANGLE)
    powers = [angle_power(operand) for operand in term.operands]
    return {Operator.MULTIPLY: sum(powers), Operator.DIVIDE: powers[0] - powers[-1]}.get(term.operator, max(powers))


@dataclass(frozen=True)
class Notation:
    labels: Mapping[Point, str]
    angle: Callable[[tuple[Point, ...]], str]

    def call(self, command: str, *points: Point) -> str:
        return f"{command}[{', '.join(self.labels[p] for p in points)}]"

    def term(self, term: Term, *, angular: bool = False, within: bool = False) -> str:
        """GeoGebra counts in radians, so the numbers that are added to an `angular` term need their unit."""
        if isinstance(term, Pi):
            return "π"
        if isinstance(term, Quantity):
            return self._quantity(term)
        if isinstance(term, Number):
            text = f"{term.value.numerator}{'°' * angular}" + f" / {term.value.denominator}" * (term.value % 1 > 0)
            return f"({text})" if within and (term.value < 0 or term.value % 1) else text
        first, last = term.operands[0], term.operands[-1]
        if term.operator is Operator.SQRT:
            return f"sqrt({self.term(first)})"
        if term.operator is Operator.NEGATE:
            text = "-" + self.term(first, angular=angular, within=True)
        else:
            units = [angular, angular]
            if term.operator not in (Operator.ADD, Operator.SUBTRACT):
                units = [angle_power(first) == 1 or (angular and not angle_power(last)), angle_power(last) == 1]
            sides = (
                self.term(side, angular=unit, within=True) for side, unit in zip((first, last), units, strict=True)
            )
            text = f" {term.operator} ".join(sides)
        return f"({text})" if within else text

    def _quantity(self, quantity: Quantity) -> str:
        if quantity.measure in (Measure.LENGTH, Measure.AREA):
            return self.call("Distance" if quantity.measure is Measure.LENGTH else "Area", *quantity.points)
        if quantity.measure in (Measure.TURN, Measure.DOT):
            raise Inexpressible
        measured = self.angle(quantity.points)
        return measured if quantity.measure is Measure.ANGLE else f"{quantity.measure}({measured})"

    def truth(self, fact: Fact, figure: Figure) -> str:
        """A boolean that is true where the fact is, degenerate positions apart."""
        match fact:
            case Comparison(left, comparator, right):
                angular = 1 in (angle_power(left), angle_power(right))
                sign = _SIGNS.get(comparator, comparator.value)
                return f"{self.term(left, angular=angular)} {sign} {self.term(right, angular=angular)}"
            case Relation(P.PARALLEL | P.PERPENDICULAR as predicate, (a, b, c, d)):
                return f"{self.call('Line', a, b)} {'∥' if predicate is P.PARALLEL else '⊥'} {self.call('Line', c, d)}"
            case Relation(P.MIDPOINT, (middle, a, b)):
                return f"{self.labels[middle]} ≟ {self.call('Midpoint', a, b)}"
            case Relation(P.COLLINEAR, (a, b, c)):
                return f"{self.call('Line', a, b)} ≟ {self.call('Line', a, c)}"
            case Relation(P.CONCYCLIC, (a, b, c, d)):
                return f"{self.call('Circle', a, b, c)} ≟ {self.call('Circle', a, b, d)}"
            case Relation(P.TANGENT, (a, b, centre, on)):
                return (
                    f"Distance[{self.labels[centre]}, {self.call('Line', a, b)}] ≟ {self.call('Distance', centre, on)}"
                )
            case Relation(predicate) if predicate in (
                *_SHAPES,
                *_QUADRILATERALS,
                P.CIRCUMCENTRE,
                P.INCENTRE,
                P.ORTHOCENTRE,
            ):
                parts = dict.fromkeys(self.truth(part, figure) for part in constraints(fact, figure))
                return " ∧ ".join(f"({part})" for part in parts)
        raise Inexpressible
