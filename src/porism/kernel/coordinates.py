"""Checks a calculation in coordinates.

Fix a figure that meets the premises, and give each unknown its value there. Then every result that is listed as
zero is zero, and no other is.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import prod
from typing import NamedTuple

from porism.kernel.rejection import Rejected, require
from porism.proof.calculation import Act, Move
from porism.proof.certificate import Step
from porism.proof.expansion import cleared, whole_number
from porism.proof.knowledge import Knowledge
from porism.proof.plane import Plane, agree, angle_sum, halves, is_settled, needs_squaring
from porism.proof.ring import UNIT, Expression, Ring
from porism.proof.signs import ZERO
from porism.statement import POINT_NAME, AllOf, Comparator, Comparison, Fact, Predicate, Relation

MAX_POWER = 256
_LENGTH = re.compile(rf"len\(({POINT_NAME.pattern}),({POINT_NAME.pattern})\)")


class _Ratio(NamedTuple):
    above: Expression
    below: Counter[int]  # results that are not zero, each with its exponent


def check_coordinates(step: Step, premises: list[Fact], known: Knowledge) -> None:
    require(len(step.points) == 1 and step.scale, "a calculation needs one origin, and a number of parts of the circle")
    calculation = _Calculation(Plane(Ring(whole_number(step.scale)), step.points[0], known))
    for position, move in enumerate(step.moves):
        try:
            calculation.check(move)
        except Rejected as error:
            raise Rejected(f"move {position}: {error}") from None
    for claim in step.claim.facts if isinstance(step.claim, AllOf) else (step.claim,):
        require(calculation.shows(claim), "the calculation does not give the claim")


class _Calculation:
    def __init__(self, plane: Plane) -> None:
        self.plane, self.ring, self.known = plane, plane.ring, plane.known
        self.zero: dict[int, Expression] = {}
        self.nonzero: dict[int, Expression] = {}
        # Each unknown that is solved for or reduced, with the equation that does it, and that one's coefficients.
        self.solved: dict[str, tuple[set[str], _Ratio]] = {}
        self.roots: dict[str, tuple[set[str], list[Expression]]] = {}

    def add(self, result: Expression, *, is_zero: bool) -> None:
        (self.zero if is_zero else self.nonzero)[len(self.zero) + len(self.nonzero)] = result

    def check(self, move: Move) -> None:
        exponents = [exponent for _, exponent in (*move.powers, *move.factors)]
        require(all(abs(exponent) <= MAX_POWER for exponent in exponents), "an exponent is too large")
        require(all(number in self.nonzero for number, _ in move.powers), "a factor is not known not to be zero")
        require(all(number in self.zero for _, number in move.plus), "what it adds is not known to be zero")
        if move.act in (Act.STATE, Act.SQUARE):
            self.state(move.fact, squared=move.act is Act.SQUARE)
        elif move.act is Act.LENGTH:
            if not (ends := _LENGTH.fullmatch(move.unknown)):
                raise Rejected("it names no length")
            a, b = ends.groups()
            self.add(self.plane.length(a, b) ** 2 - self.plane.corner(b, a, b), is_zero=True)
        elif move.act is Act.FACTOR:
            self.factor(move)
        else:
            self.define(move)

    def state(self, fact: Fact | None, *, squared: bool) -> None:
        if fact is None or not (self.known.implies(fact) or self.shows(fact)):
            raise Rejected("what it states is not known")
        if isinstance(fact, Relation) and fact.predicate is Predicate.REGULAR:
            for equation in self.plane.regular(fact.points):
                self.add(equation, is_zero=True)
            return
        if not isinstance(fact, Comparison) or fact.comparator not in (Comparator.EQ, Comparator.NE):
            raise Rejected("it must say that two sides are equal, or that they are not")
        polynomial, is_zero = cleared(fact)[0], fact.comparator is Comparator.EQ
        require(is_zero or not (squared or angle_sum(polynomial)), "only an equation is squared, or adds angles")
        if squared:
            left, right = halves(polynomial)
            polynomial = left * left - right * right
        self.add(self.plane.equation(polynomial), is_zero=is_zero)

    def factor(self, move: Move) -> None:
        """If the left side is zero, so is its one factor that is not a number. If it is not, no factor is."""
        results = self.zero if move.source in self.zero else self.nonzero
        require(move.source is None or move.source in results, "it cites a result that is not before it")
        require(all(exponent > 0 for _, exponent in move.factors), "a new factor's exponent must be positive")
        factors = [self.ring.parse(text) for text, _ in move.factors]
        source = self.value(self.ring.number(1) if move.source is None else results[move.source])
        powers = source.below.copy()
        for number, exponent in move.powers:
            powers[number] += exponent
        # The multiples are added once the negative powers have gone over to the left.
        left = source.above * self.product(-powers)
        for text, number in move.plus:
            left += self.ring.parse(text) * self.zero[number]
        right = prod((f**k for f, (_, k) in zip(factors, move.factors, strict=True)), start=self.product(+powers))
        require(self.vanishes(left - right), "the two sides differ")
        unsure = [f for f in factors if move.source in self.zero and (f.unknowns() - {UNIT} or f.vanishes())]
        require(len(unsure) == (move.source in self.zero), "it is not known which factor is zero")
        for factor in factors:
            self.add(factor, is_zero=factor in unsure)

    def define(self, move: Move) -> None:
        if move.source is None or move.source not in self.zero or move.unknown == UNIT:
            raise Rejected("it must cite an equation, and name an unknown")
        require(all(exponent > 0 for _, exponent in move.powers), "a coefficient's exponents must be positive")
        equation, below = self.zero[move.source], Counter(dict(move.powers))
        *rest, lead = equation.by_power(move.unknown)
        require(rest and (len(rest) == 1) == (move.act is Act.SOLVE), "the equation has the wrong degree")
        require(self.vanishes(lead - self.product(below)), "the leading coefficient is not that product")
        if move.act is Act.ROOT:
            self.roots.pop(move.unknown, None)
            self.roots[move.unknown] = equation.unknowns(), [*rest, lead]
            return
        # What speaks of this unknown is out of date, and is dropped until the calculation derives it again.
        self.solved = {name: entry for name, entry in self.solved.items() if move.unknown not in entry[0]}
        self.roots = {name: entry for name, entry in self.roots.items() if move.unknown not in entry[0]}
        self.solved[move.unknown] = equation.unknowns(), _Ratio(-rest[0], below)

    def product(self, powers: Mapping[int, int]) -> Expression:
        return prod((self.nonzero[number] ** k for number, k in powers.items()), start=self.ring.number(1))

    def value(self, expression: Expression, names: Iterable[str] | None = None) -> _Ratio:
        """With the unknowns that are solved for put in, by Horner's rule."""
        present = sorted(expression.unknowns().intersection(self.solved if names is None else names))
        if not present:
            return _Ratio(expression, Counter())
        known = self.solved[present[0]][1]
        total, *rest = (self.value(part, present[1:]) for part in reversed(expression.by_power(present[0])))
        for part in rest:
            above, below = total.above * known.above, total.below + known.below
            common = below | part.below
            total = _Ratio(
                above * self.product(common - below) + part.above * self.product(common - part.below), common
            )
        return total

    def vanishes(self, expression: Expression) -> bool:
        """Whether nothing is left once each root's powers are brought below its degree, the latest root first."""
        for name, (_, (*tail, lead)) in reversed(self.roots.items()):
            parts = expression.by_power(name)
            while len(parts) > len(tail):
                top = parts.pop()
                parts = [part * lead for part in parts]
                for place, coefficient in enumerate(tail, len(parts) - len(tail)):
                    parts[place] -= top * coefficient
            terms = (part * self.ring.unknown(name, power) for power, part in enumerate(parts))
            expression = sum(terms, self.ring.number(0))
        return expression.vanishes()

    def shows(self, claim: Fact) -> bool:
        if not isinstance(claim, Comparison) or claim.comparator is not Comparator.EQ:
            return False
        polynomial, divisors = cleared(claim)
        if any(self.known.signs(divisor) & ZERO for divisor in divisors):
            return False
        if angles := angle_sum(polynomial):
            if not is_settled(*angles, self.known):
                return False
        elif len(polynomial.terms) == 2 or needs_squaring(polynomial):
            left, right = halves(polynomial)
            # Two sides that cannot have opposite signs are equal if their squares are.
            if agree(left, right, self.known):
                polynomial = left * left - right * right
        return self.vanishes(self.value(self.plane.equation(polynomial)).above)
