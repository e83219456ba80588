"""Puts facts on the sheet, with the order facts that the kernel will want for each."""

from __future__ import annotations

import cmath
from math import pi

from porism.figure import Figure
from porism.proof.calculation import Act, Move
from porism.proof.expansion import cleared
from porism.proof.knowledge import Knowledge
from porism.proof.plane import Plane, agree, angle_sum, halves, needs_squaring, odd, signed_turns, turn
from porism.proof.polynomial import Polynomial, Symbol
from porism.proof.ring import UNIT, Ring
from porism.proof.signs import ANY, ZERO
from porism.proof.writing import fact_of
from porism.reason.coordinates.field import Field, Poly
from porism.reason.coordinates.sheet import Sheet
from porism.reason.derivation import Stuck
from porism.reason.order.premises import Premises
from porism.reason.order.senses import orientations
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Point,
    Predicate,
    Quantity,
    Relation,
    number,
)

P = Predicate


def quantity(symbol: Symbol) -> Quantity:
    return Quantity(Measure(symbol[0]), symbol[1:])


def sides(polynomial: Polynomial) -> Comparison:
    equation = fact_of(polynomial, ZERO)
    assert isinstance(equation, Comparison)
    return equation


class Translator:
    def __init__(self, premises: Premises, field: Field, origin: Point, parts: int, figure: Figure) -> None:
        self.premises, self.field, self.figure, self.origin, self.parts = premises, field, figure, origin, parts
        centre = self.figure.points[origin]
        self.at = {point: z - centre for point, z in self.figure.points.items()}
        self.values: dict[str, complex] = {UNIT: cmath.exp(2j * pi / parts), "pi": pi}
        for point, z in self.at.items():
            self.values |= {f"z({point})": z, f"w({point})": z.conjugate()}
            self.values |= {f"len({point},{other})": abs(z - there) for other, there in self.at.items()}

    def plane(self, known: list[Fact] | None = None) -> Plane:
        return Plane(Ring(self.parts), self.origin, Knowledge(known or ()))

    def arrow(self, a: Point, b: Point, letter: str = "z") -> Poly:
        return self.field.of(self.plane().arrow(a, b, letter))

    def is_zero(self, poly: Poly) -> bool:
        """In the figure."""
        return self.field.size_at(poly, self.values) < 1e-9

    def of(self, polynomial: Polynomial, *, squared: bool = False) -> tuple[Poly, list[Fact]]:
        """The polynomial in coordinates, and the facts that make it so."""
        if squared:
            left, right = halves(polynomial)
            polynomial = left * left - right * right
        turns, reversible = signed_turns(polynomial)
        needs = orientations(self.figure, turns, reversible=reversible) if turns else []
        expression = (plane := self.plane(needs)).equation(polynomial)
        self.premises.effort.spend(plane.ring.work / 1000 + len(expression.terms) / 100)
        return self.field.of(expression), needs

    def of_given(self, fact: Fact) -> tuple[list[Poly], list[Fact], Act]:
        if isinstance(fact, Relation):
            needs = orientations(self.figure, [turn(*fact.points[:3])], reversible=False)
            return [*map(self.field.of, self.plane(needs).regular(fact.points))], needs, Act.STATE
        assert isinstance(fact, Comparison)
        squared = needs_squaring(cleared(fact)[0])
        poly, needs = self.of(cleared(fact)[0], squared=squared)
        return [poly], needs, Act.SQUARE if squared else Act.STATE

    def state(self, sheet: Sheet, fact: Fact, source: Fact) -> range:
        """Lists a fact that its source implies."""
        polys, needs, act = self.of_given(fact)
        return sheet.write(Move(act, fact), polys, premises=[source, *needs])

    def of_claim(self, claim: Comparison) -> tuple[Poly, list[Fact]]:
        """What must vanish for the kernel to accept the claim, and the premises that it then wants."""
        polynomial, divisors = cleared(claim)
        needs = [self.signed(symbol) for divisor in divisors for symbol in sorted(divisor.symbols())]
        needs += [fact_of(divisor, ANY & ~ZERO) for divisor in divisors if Knowledge(needs).signs(divisor) & ZERO]
        squared = needs_squaring(polynomial)
        if squared:
            needs += self.agreeing(*halves(polynomial))
        poly, senses = self.of(polynomial, squared=squared)
        needs += senses
        if angle_sum(polynomial):
            needs += self.premises.bounds(polynomial, needs)
        return poly, needs

    def signed(self, symbol: Symbol) -> Fact:
        """The strict sign that a measure has in the figure."""
        measure, *points = symbol
        if measure in ("len", "area"):
            return Relation(P.DISTINCT if measure == "len" else P.TRIANGLE, tuple(points[:3]))
        if measure == "turn":
            return orientations(self.figure, [turn(*points)], reversible=False)[0]
        if measure != "dot":
            raise Stuck(f"the sign of {measure} is not known")
        sign = Comparator.GT if self.figure.value(quantity(symbol)) > 0 else Comparator.LT
        return Comparison(quantity(symbol), sign, number(0))

    def agreeing(self, left: Polynomial, right: Polynomial) -> list[Fact]:
        """Facts by which two terms cannot have opposite signs."""
        product = left * right
        monomial = next(iter(product.terms), ())
        needs = [self.signed(symbol) for symbol in odd(monomial, "dot")]
        turns = [turn(*symbol[1:]) for symbol in odd(monomial, "turn")]
        if len(turns) == 2 and not needs:
            needs += orientations(self.figure, turns, reversible=True)
        elif turns:
            needs += orientations(self.figure, turns, reversible=False)
        if not agree(left, right, Knowledge(needs)):
            raise Stuck("the two sides may have opposite signs")
        return needs
