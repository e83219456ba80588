"""The polynomials whose signs are reasoned about, each under a number."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import NamedTuple, TypeAlias

from porism.proof.expansion import measured, natural_signs
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Polynomial, Symbol, is_constant
from porism.proof.signs import EACH, MINUS, NEGATIVE, PLUS, POSITIVE, SQUARED, TIMES, ZERO, Signs
from porism.statement import AllOf, Comparison, Fact, Point, Relation, comparisons
from porism.theorems import Theorem

Terms: TypeAlias = tuple[tuple[tuple[int, ...], int], ...]
"""A polynomial: each product of symbols, by their numbers, with its whole coefficient."""
Literal: TypeAlias = tuple[int, Signs]
Shape: TypeAlias = tuple[tuple[Signs, tuple[tuple[int, bool], ...]], ...]
"""Each term's sign and factors: a factor's place among the symbols, and whether its power is odd."""


class Form(NamedTuple):
    """A polynomial over a theorem's variables, and the signs that it is said to have."""

    terms: tuple[tuple[int, tuple[tuple[str, tuple[int, ...] | Symbol], ...]], ...]
    signs: Signs


def sign_constraints(fact: Fact) -> list[tuple[Polynomial, Signs]]:
    """What a relation, a comparison or a conjunction says. Other connectives are passed over."""
    if isinstance(fact, AllOf):
        return [each for member in fact.facts for each in sign_constraints(member)]
    if isinstance(fact, Relation | Comparison):
        return [each for comparison in comparisons(fact) for each in constraints(comparison)]
    return []


@lru_cache(maxsize=1 << 10)
def forms(theorem: Theorem) -> tuple[tuple[Form, ...], tuple[Form, ...]]:
    """A theorem's premises and its conclusions."""

    def factor(symbol: Symbol) -> tuple[str, tuple[int, ...] | Symbol]:
        return ("", symbol) if is_constant(symbol) else (symbol[0], tuple(map(theorem.variables.index, symbol[1:])))

    def of(facts: tuple[Fact, ...]) -> tuple[Form, ...]:
        found = dict.fromkeys(sign_constraints(AllOf(facts)))
        return tuple(Form(tuple((int(c), tuple(map(factor, m))) for m, c in p.terms.items()), s) for p, s in found)

    return of(theorem.premises), of(theorem.gives)


def evaluate(shape: Shape, signs: Iterable[Signs]) -> Signs:
    known, total = tuple(signs), ZERO
    for term, factors in shape:
        for place, odd in factors:
            term = TIMES[term][known[place] if odd else SQUARED[known[place]]]
        total = PLUS[total][term]
    return total


@lru_cache(maxsize=1 << 16)
def revise(shape: Shape, signs: tuple[Signs, ...], own: Signs) -> tuple[Signs, tuple[tuple[int, Signs], ...]]:
    """The signs left to a polynomial, and the symbols (by place) that are left fewer by it."""
    narrowed = []
    for place, open_signs in enumerate(signs):
        if open_signs not in EACH:
            before, after = signs[:place], signs[place + 1 :]
            left = sum(s for s in EACH if s & open_signs and evaluate(shape, (*before, s, *after)) & own)
            if left != open_signs:
                narrowed.append((place, left))
    return evaluate(shape, signs) & own, tuple(narrowed)


class Variables:
    def __init__(self) -> None:
        self.terms: list[Terms] = []
        self.natural: list[Signs] = []  # the signs that each can take in any figure
        self.symbol: dict[int, Symbol] = {}  # for those that are one symbol
        self._number: dict[Terms | Symbol, int] = {}
        self._measured: dict[tuple[str, tuple[Point, ...]], tuple[int, tuple[int, ...]]] = {}
        self._shapes: dict[int, tuple[tuple[int, ...], Shape]] = {}

    def of_symbol(self, symbol: Symbol) -> int:
        if symbol not in self._number:
            number = len(self.terms)
            self.terms.append((((number,), 1),))
            self.natural.append(POSITIVE if is_constant(symbol) else natural_signs(symbol))
            self.symbol[number] = symbol
            self._number[symbol] = self._number[self.terms[number]] = number
        return self._number[symbol]

    def shape(self, variable: int) -> tuple[tuple[int, ...], Shape]:
        """The symbols of a polynomial, and how its sign depends on theirs."""
        if variable not in self._shapes:
            places: dict[int, int] = {}
            shape = tuple(
                (
                    POSITIVE if coefficient > 0 else NEGATIVE,
                    tuple([(places.setdefault(s, len(places)), product.count(s) % 2 == 1) for s in set(product)]),
                )
                for product, coefficient in self.terms[variable]
            )
            self._shapes[variable] = tuple(places), shape
        return self._shapes[variable]

    def _literal(self, total: dict[tuple[int, ...], int], signs: Signs) -> Literal:
        terms = tuple(sorted([term for term in total.items() if term[1]]))
        if terms and terms[0][1] != 1:
            divisor = gcd(*[coefficient for _, coefficient in terms]) * (1 if terms[0][1] > 0 else -1)
            terms = tuple([(product, coefficient // divisor) for product, coefficient in terms])
            signs = signs if divisor > 0 else MINUS[signs]
        variable = self._number.get(terms)
        if variable is None:
            variable = self._number[terms] = len(self.terms)
            self.terms.append(terms)
            symbols, shape = self.shape(variable)
            self.natural.append(_natural(shape, tuple([self.natural[symbol] for symbol in symbols])))
        return variable, signs

    def literals(self, fact: Fact) -> list[Literal]:
        return [
            self._literal({tuple(sorted(map(self.of_symbol, m))): int(c) for m, c in polynomial.terms.items()}, signs)
            for polynomial, signs in sign_constraints(fact)
        ]

    def instance(self, form: Form, points: tuple[Point, ...]) -> Literal:
        total: dict[tuple[int, ...], int] = {}
        for coefficient, factors in form.terms:
            product: tuple[int, ...] = ()
            for measure, places in factors:
                key = measure, tuple([points[i] if isinstance(i, int) else i for i in places])
                if key not in self._measured:
                    sign, symbols = measured(*key) if measure else (1, (key[1],))
                    self._measured[key] = sign, tuple(map(self.of_symbol, symbols))
                sign, numbers = self._measured[key]
                coefficient, product = coefficient * sign, product + numbers
            product = tuple(sorted(product))
            total[product] = total.get(product, 0) + coefficient
        return self._literal(total, form.signs)

    def polynomial(self, variable: int) -> Polynomial:
        terms = self.terms[variable]
        return Polynomial((tuple(sorted(self.symbol[s] for s in product)), Fraction(c)) for product, c in terms)

    def is_linear(self, variable: int) -> bool:
        """Whether it is a sum of rational multiples of lengths and angles, and a constant."""
        return all(
            all(is_constant(self.symbol[s]) for s in product)
            or (len(product) == 1 and self.symbol[product[0]][0] in ("len", "angle"))
            for product, _ in self.terms[variable]
        )


_natural = lru_cache(maxsize=1 << 12)(evaluate)
