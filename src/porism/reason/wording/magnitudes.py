"""An equation in lengths, their squares, areas or ratios, from the fewest known ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import gcd, lcm
from typing import TYPE_CHECKING, Any, NamedTuple

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.proof.polynomial import ONE, Monomial, Polynomial, Symbol
from porism.proof.signs import POSITIVE
from porism.proof.writing import fact_of, term_of
from porism.reason.derivation import Node, Stuck, restated
from porism.reason.programs import Column, cheapest, exact_multiples, inverse, rational, real
from porism.reason.rows import Space, grouped, space_of
from porism.reason.wording.ledger import Entry
from porism.reason.wording.sums import MOST_AT_ONCE, Summand, combination, in_steps, tidiest, total, undivided
from porism.statement import Comparison, Predicate, equal, number, relation

if TYPE_CHECKING:
    from porism.reason.wording.writer import Writer


def _measures(polynomial: Polynomial) -> dict[Monomial, Polynomial]:
    return {product: coefficient for product, coefficient in grouped(polynomial).items() if product}


def _sides(polynomial: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Of an equation between two products: the positive one, and the other."""
    terms = sorted(grouped(polynomial).items(), key=lambda term: -real(term[1]))
    left = terms[0][1] * Polynomial.of(*terms[0][0])
    return left, left - polynomial


def conjugate(polynomial: Polynomial) -> Polynomial:
    """Of a - b, the a + b that makes it a difference of squares."""
    left, right = _sides(polynomial)
    return left + right


class _Factor(NamedTuple):
    node: Node
    polynomial: Polynomial
    power: int


def _as_products(polynomial: Polynomial) -> Comparison:
    return equal(*map(term_of, _sides(polynomial)))


def _multiplied(factors: Sequence[_Factor]) -> Polynomial:
    """The product of the left sides less that of the right, with what they share cancelled."""
    left = right = ONE
    for _, polynomial, power in factors:
        above, below = _sides(polynomial)[:: 1 if power > 0 else -1]
        left, right = left * above ** abs(power), right * below ** abs(power)
    ((above_all, a),), ((below_all, b),) = grouped(left).items(), grouped(right).items()
    tops, bottoms = Counter(above_all), Counter(below_all)
    return Polynomial.of(*(tops - bottoms).elements()) - b * inverse(a) * Polynomial.of(*(bottoms - tops).elements())


def _logarithm(polynomial: Polynomial) -> dict[Symbol, float]:
    left, right = (Counter(next(iter(grouped(side)))) for side in _sides(polynomial))
    return {symbol: float(left[symbol] - right[symbol]) for symbol in left | right if left[symbol] != right[symbol]}


def _solve(
    forms: Mapping[Entry, Mapping[Any, float]], target: Mapping[Any, float], weight: Callable[[Entry], float]
) -> dict[Entry, float] | None:
    entries = list(forms)
    found = cheapest([Column(form, weight(entry)) for entry, form in forms.items()], target)
    return None if found is None else {entries[i]: multiple for i, multiple in found.items()}


def multiples_of(
    entries: Sequence[Entry], polynomial: Polynomial, space: Space, weight: Callable[[Entry], float]
) -> dict[Entry, Polynomial] | None:
    """Multiples of known equations that add up to the polynomial, but for a constant."""
    factors = {entry: ONE for entry in entries if entry.space is space}
    if space is Space.SQUARE:
        factors |= {e: conjugate(e.polynomial) for e in entries if e.space is Space.LINEAR and e.is_proportion}
    forms = {entry: _measures(factor * entry.polynomial) for entry, factor in factors.items()}
    target = _measures(polynomial)
    found = _solve(
        {entry: {m: real(c) for m, c in form.items()} for entry, form in forms.items()},
        {m: real(c) for m, c in target.items()},
        weight,
    )
    exact = None if found is None else exact_multiples([forms[entry] for entry in found], target)
    if found is None or exact is None:
        return None
    return {entry: multiple * factors[entry] for entry, multiple in zip(found, exact, strict=True)}


class Reckoner:
    """Reckons with what is known at one time."""

    def __init__(self, writer: Writer, time: int) -> None:
        self.writer, self.time = writer, time
        self.entries = [entry for entry in writer.ledger.before(time) if entry.space not in (None, Space.ANGLE)]

    def multiples(self, polynomial: Polynomial, space: Space) -> dict[Entry, Polynomial] | None:
        self.writer.effort.spend(3)
        return multiples_of(self.entries, polynomial, space, self.writer.weight)

    def _exponents(self, polynomial: Polynomial) -> dict[Entry, float] | None:
        forms = {entry: _logarithm(entry.polynomial) for entry in self.entries if entry.is_proportion}
        return _solve(forms, _logarithm(polynomial), self.writer.weight)

    def _summands(self, multiples: Mapping[Entry, Polynomial]) -> list[Summand]:
        return [Summand(multiple, undivided(self.writer.entry(entry))) for entry, multiple in multiples.items()]

    def positive(self, *polynomials: Polynomial) -> list[Node]:
        """That each measure in the polynomials is positive."""
        facts = [
            relation(Predicate.DISTINCT, *symbol[1:])
            if symbol[0] == "len"
            else fact_of(Polynomial.of(symbol), POSITIVE)
            for symbol in sorted(set().union(*(polynomial.symbols() for polynomial in polynomials)))
        ]
        return [self.writer.order(fact) for fact in facts]

    def prove(self, claim: Comparison, inequalities: Sequence[Summand] = ()) -> Node:
        polynomial = cleared(claim)[0]
        space = space_of(polynomial)
        if space in (Space.LINEAR, Space.SQUARE):
            multiples = self.multiples(polynomial - total(inequalities), space)
            if multiples is not None:
                summands = [*inequalities, *self._summands(multiples)]
                return in_steps(claim, summands, lambda product: product, combination)
        if inequalities or len(grouped(polynomial)) != 2:
            raise Stuck
        if (exponents := self._exponents(polynomial)) is not None:
            return self._product(claim, exponents)
        scale = conjugate(polynomial)
        if space is Space.LINEAR and (multiples := self.multiples(polynomial * scale, Space.SQUARE)) is not None:
            return combination(claim, self._summands(multiples), self.positive(scale), term_of(scale))
        raise Stuck

    def _product(self, claim: Comparison, exponents: Mapping[Entry, float]) -> Node:
        """The claim as a product of powers of known proportions, a few at a time."""
        powers = {entry: rational(exponent) for entry, exponent in exponents.items()}
        scale = lcm(*(power.denominator for power in powers.values()))
        factors = [
            _Factor(
                restated(_as_products(entry.polynomial), self.writer.entry(entry)), entry.polynomial, int(power * scale)
            )
            for entry, power in powers.items()
        ]
        while len(factors) > MOST_AT_ONCE:
            forms: list[dict[Monomial, float]] = [
                {(s,): x * factor.power for s, x in _logarithm(factor.polynomial).items()} for factor in factors
            ]
            if (group := tidiest(list(range(len(factors))), forms)) is None:
                break
            common = gcd(*(factors[i].power for i in group))
            chosen = [factors[i]._replace(power=factors[i].power // common) for i in group]
            polynomial = _multiplied(chosen)
            factors = [
                _Factor(self._multiply(polynomial, chosen, 1), polynomial, common),
                *(f for i, f in enumerate(factors) if i not in group),
            ]
        return restated(claim, self._multiply(cleared(claim)[0], factors, scale))

    def _multiply(self, polynomial: Polynomial, factors: Sequence[_Factor], scale: int) -> Node:
        uses = (*(factor.node for factor in factors), *self.positive(polynomial, *(f.polynomial for f in factors)))
        coefficients = tuple(number(factor.power) for factor in factors)
        return Node(Kind.PRODUCT, _as_products(polynomial), uses, coefficients=coefficients, scale=number(scale))
