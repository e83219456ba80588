"""Puts facts on the sheet, with the order facts that the kernel will want for each."""

from __future__ import annotations

import cmath
from math import pi

from porism.figure import Figure
from porism.proof.calculation import Act, Move
from porism.proof.expansion import cleared, fact_of
from porism.proof.knowledge import Knowledge
from porism.proof.plane import Plane, agree, angle_sum, halves, is_settled, needs_squaring, odd, signed_turns, turn
from porism.proof.polynomial import Polynomial, Symbol
from porism.proof.ring import UNIT, Ring
from porism.proof.signs import ANY, NEGATIVE, POSITIVE, ZERO
from porism.reason.coordinates.field import Field, Poly
from porism.reason.coordinates.premises import Premises
from porism.reason.coordinates.sheet import Sheet
from porism.reason.derivation import Stuck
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
    relation,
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
        needs = self.premises.orientations(turns, reversible=reversible) if turns else []
        return self.field.of(self.plane(needs).equation(polynomial)), needs

    def of_given(self, fact: Fact) -> tuple[list[Poly], list[Fact], Act]:
        if isinstance(fact, Relation):
            needs = self.premises.orientations([turn(*fact.points[:3])], reversible=False)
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
        if angles := angle_sum(polynomial):
            needs += self._bounds(polynomial, needs)
            if not is_settled(*angles, Knowledge(needs)):
                raise Stuck("the angles are only known to within a half-turn")
        return poly, needs

    def signed(self, symbol: Symbol) -> Fact:
        """The strict sign that a measure has in the figure."""
        measure, *points = symbol
        if measure in ("len", "area"):
            return Relation(P.DISTINCT if measure == "len" else P.TRIANGLE, tuple(points[:3]))
        if measure == "turn":
            return self.premises.orientations([turn(*points)], reversible=False)[0]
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
            needs += self.premises.orientations(turns, reversible=True)
        elif turns:
            needs += self.premises.orientations(turns, reversible=False)
        if not agree(left, right, Knowledge(needs)):
            raise Stuck("the two sides may have opposite signs")
        return needs

    def _bounds(self, polynomial: Polynomial, needs: list[Fact]) -> list[Fact]:
        """As few facts as will leave a sum of angles only one of its values modulo 180°."""
        angles = angle_sum(polynomial)
        assert angles is not None
        arms: list[Fact] = [relation(P.DISTINCT, a[2], end) for a in angles[0] for end in (a[1], a[3])]
        proper: list[Fact] = [relation(P.TRIANGLE, *a[1:]) for a in angles[0]]
        sizes = [
            fact_of(Polynomial.of(a) - Polynomial.number(90), NEGATIVE if size < 90 else POSITIVE)
            for a in angles[0]
            if abs((size := self.figure.value(quantity(a))) - 90) > 1e-6
        ]
        kept = [fact for fact in (*arms, *proper, *sizes) if self.figure.holds(fact)]
        for fact in sorted(kept, key=lambda fact: (self.premises.is_steady(fact), fact not in sizes, fact in arms)):
            fewer = [other for other in kept if other is not fact]
            if is_settled(*angles, Knowledge([*needs, *fewer])):
                kept = fewer
        return kept
