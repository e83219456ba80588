"""Certificates that polynomial constraints have no solution in any ordered field."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, inf, lcm

from porism.systeme.engine.solvers import Session
from porism.systeme.lean.polynomials import ONE, Monomial, Polynomial, Sign, plus, smt_number, times

_MOST_PAIRS = 400  # of Buchberger's algorithm
_MOST_FACTORS = 5
_MOST_PRODUCTS = 1500
_VALUE = re.compile(r"\(w(\d+)\s+(?:\(/ )?([\d.]+)(?:\s+([\d.]+))?")

Constraint = tuple[Sign, Polynomial]  # how 0 compares with the polynomial
Factor = int | Polynomial  # a constraint by its place, or the square of a polynomial
Cofactors = dict[int, Polynomial]


@dataclass(frozen=True, slots=True)
class Certificate:
    """The whole multiples of the products, and the equations times their cofactors, add up to the polynomial 0.

    Either the first product is positive and none is negative, or there is one product and it is not zero.
    """

    products: list[tuple[int, tuple[Factor, ...]]]
    cofactors: Cofactors


def _leading(p: Polynomial) -> Monomial:
    return max(p, key=lambda monomial: (len(monomial), monomial))  # by degree, then reverse lexicographic


def _over(monomial: Monomial, divisor: Monomial) -> Monomial | None:
    rest = list(monomial)
    for variable in divisor:
        if variable not in rest:
            return None
        rest.remove(variable)
    return tuple(rest)


def _combined(cofactors: Cofactors, others: Cofactors, multiple: Polynomial) -> Cofactors:
    return cofactors | {i: plus(cofactors.get(i, {}), times(multiple, p)) for i, p in others.items()}


class _Ideal:
    """A Gröbner basis, cut short if it is large, with each member as a combination of the equations."""

    def __init__(self, equations: dict[int, Polynomial]) -> None:
        self._basis: list[tuple[Monomial, Polynomial, Cofactors]] = []
        for place, equation in sorted(equations.items(), key=lambda item: max(map(len, item[1]), default=0)):
            self._add(equation, {place: ONE})
        done: set[tuple[int, int]] = set()
        for _ in range(_MOST_PAIRS):
            pairs = [
                (tuple(sorted((Counter(one[0]) | Counter(other[0])).elements())), i, j)
                for (i, one), (j, other) in combinations(enumerate(self._basis), 2)
                if (i, j) not in done and set(one[0]) & set(other[0])
            ]
            if not pairs or len(self._basis) > 60:
                break
            common, i, j = min(pairs, key=lambda pair: len(pair[0]))
            done.add((i, j))
            member: Polynomial = {}
            cofactors: Cofactors = {}
            for sign, (lead, p, made) in ((1, self._basis[i]), (-1, self._basis[j])):
                multiple = {_over(common, lead) or (): sign / p[lead]}
                member, cofactors = plus(member, times(multiple, p)), _combined(cofactors, made, multiple)
            self._add(member, cofactors)

    def _add(self, p: Polynomial, cofactors: Cofactors) -> None:
        if self.reduced(p)[0]:
            p, added = self.reduced(p, tracked=True)
            self._basis.append((_leading(p), p, _combined(cofactors, added, ONE)))

    def reduced(self, p: Polynomial, *, tracked: bool = False) -> tuple[Polynomial, Cofactors]:
        """The remainder, and the multiples of the equations that were added to reach it."""
        remainder: Polynomial = {}
        added: Cofactors = {}
        p = dict(p)
        while p:
            top = _leading(p)
            for lead, member, made in self._basis:
                if (rest := _over(top, lead)) is not None:
                    multiple = {rest: -p[top] / member[lead]}
                    p = plus(p, times(multiple, member))
                    added = _combined(added, made, multiple) if tracked else added
                    break
            else:
                remainder[top] = p.pop(top)
        return remainder, added


class Positivity:
    def __init__(self, constraints: Sequence[Constraint], solver: Session) -> None:
        self._constraints, self._solver = constraints, solver
        self._ideal = _Ideal({i: p for i, (sign, p) in enumerate(constraints) if sign == "="})

    def _places(self, *signs: str) -> list[int]:
        return [i for i, (sign, _) in enumerate(self._constraints) if sign in signs]

    def _product(self, factors: Sequence[Factor]) -> Polynomial:
        found = ONE
        for factor in factors:
            found = times(found, self._constraints[factor][1] if isinstance(factor, int) else times(factor, factor))
        return found

    def _finished(self, weighted: Sequence[tuple[Fraction, tuple[Factor, ...]]]) -> Certificate:
        whole: Polynomial = {}
        for weight, factors in weighted:
            whole = plus(whole, self._product(factors), weight)
        _, cofactors = self._ideal.reduced(whole, tracked=True)
        numbers = [weight for weight, _ in weighted] + [c for p in cofactors.values() for c in p.values()]
        scale = lcm(*(number.denominator for number in numbers))
        products = [(int(weight * scale), factors) for weight, factors in weighted]
        return Certificate(products, {i: plus({}, p, scale) for i, p in cofactors.items() if p})

    def vanishing(self) -> Certificate | None:
        """A product of what is not zero, which the equations make zero."""

        def vanishes(factors: Sequence[int]) -> bool:
            left = self._ideal.reduced(ONE)[0]
            for place in factors:
                left = self._ideal.reduced(times(left, self._constraints[place][1]))[0]
            return not left

        places = self._places("≠", "<")
        for factors in (places, places * 2) if len(places) < 7 else (places,):
            if vanishes(factors):
                for place in reversed(range(len(factors))):
                    if vanishes(fewer := factors[:place] + factors[place + 1 :]):
                        factors = fewer
                return self._finished([(Fraction(1), tuple(factors))])
        return None

    def _squares(self) -> list[Factor]:
        variables = sorted({v for _, p in self._constraints for monomial in p if len(monomial) > 1 for v in monomial})
        single: list[Polynomial] = [{(v,): Fraction(1)} for v in variables]
        pairs = combinations([*single, ONE], 2)
        return [*single, *(plus(p, q, sign) for p, q in pairs for sign in (1, -1))]

    def _families(self) -> Iterator[list[tuple[Factor, ...]]]:
        places = self._places("<", "≤")
        found: list[tuple[Factor, ...]] = [()]
        for count in range(1, _MOST_FACTORS + 1):
            if comb(len(places) + count, count) > _MOST_PRODUCTS:
                return
            lower, found = found, found + list(combinations_with_replacement(places, count))
            yield found
            if count > 1 and len(squares := self._squares()) * len(lower) < _MOST_PRODUCTS:
                yield found + [
                    (*factors, square) for factors in lower if len(factors) < count - 1 for square in squares
                ]

    def positive(self) -> Certificate | None:
        """A sum of products that must be positive, and that the equations make zero."""
        remainders: dict[str, Polynomial] = {}
        for family in self._families():
            for factors in family:
                if repr(factors) not in remainders:
                    remainders[repr(factors)] = self._ideal.reduced(self._product(factors))[0]
            strict = [all(isinstance(x, int) and self._constraints[x][0] == "<" for x in each) for each in family]
            if weights := self._weights([remainders[repr(factors)] for factors in family], strict):
                return self._finished([(weights[i], family[i]) for i in sorted(weights, key=lambda i: not strict[i])])
        return None

    def _weights(self, columns: Sequence[Polynomial], strict: Sequence[bool]) -> dict[int, Fraction] | None:
        rows: dict[Monomial, list[str]] = {}
        for i, column in enumerate(columns):
            for monomial, value in column.items():
                rows.setdefault(monomial, []).append(f"(* {smt_number(value)} w{i})")
        lines = [f"(declare-const w{i} Real)(assert (>= w{i} 0.0))" for i in range(len(columns))]
        lines += [f"(assert (= 0.0 (+ 0.0 {' '.join(row)})))" for row in rows.values()]
        lines.append(f"(assert (= 1.0 (+ 0.0 {' '.join(f'w{i}' for i in range(len(columns)) if strict[i])})))")
        with self._solver.question() as solver:
            solver.run("".join(lines))
            if solver.check(inf) != "sat":
                return None
            answer = solver.run(f"(get-value ({' '.join(f'w{i}' for i in range(len(columns)))}))")
        found = _VALUE.findall(answer)
        return {int(i): weight for i, top, bottom in found if (weight := Fraction(top) / Fraction(bottom or 1))}
