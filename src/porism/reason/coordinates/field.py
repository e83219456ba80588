"""Polynomials over the field of a root of unity, in FLINT: factors, quotients and numerical values."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpq_poly, fmpz_poly

from porism.proof.ring import UNIT, Expression
from porism.reason.derivation import Stuck

Poly: TypeAlias = fmpq_mpoly

_MOST_LENGTHS = 18


class Field:
    """The unknowns are numbered: two for each point, then lengths as they come, then π and the root of unity."""

    def __init__(self, points: Sequence[str], parts: int, spend: Callable[[float], None]) -> None:
        self.names = [f"{letter}({point})" for point in points for letter in "wz"]
        self._spare = list(range(len(self.names), len(self.names) + _MOST_LENGTHS))
        self.names += [*[""] * _MOST_LENGTHS, "pi", UNIT]
        self.unit = len(self.names) - 1
        self.context = fmpq_mpoly_ctx.get(("x", len(self.names)), "lex")
        self.unknowns = self.context.gens()
        self.cyclotomic = fmpq_poly(fmpz_poly.cyclotomic(parts))
        self._arrays: dict[int, tuple[Poly, list[int], np.ndarray, np.ndarray]] = {}
        self._factored: dict[int, tuple[Poly, list[tuple[Poly, int]]]] = {}  # each keeps its polynomial, and so its id
        self._spend = spend
        self._modulus = self._of_unit(self.cyclotomic)

    def number(self, value: int | fmpq) -> Poly:
        return self.context.constant(value)

    def index(self, name: str) -> int:
        if name not in self.names:
            if not self._spare:
                raise Stuck("too many lengths")
            self.names[self._spare.pop(0)] = name
        return self.names.index(name)

    def of(self, expression: Expression) -> Poly:
        terms = {}
        for powers, coefficient in expression.spelled():
            exponents = [0] * len(self.names)
            for name, power in powers.items():
                exponents[self.index(name)] = power
            terms[tuple(exponents)] = fmpq(coefficient.numerator, coefficient.denominator)
        return self.reduced(self.context.from_dict(terms))

    def text(self, poly: Poly) -> str:
        terms = []
        for exponents, coefficient in poly.terms():
            powers = [self.names[i] + (f"^{k}" if k > 1 else "") for i, k in enumerate(exponents) if k]
            size = [] if powers and abs(coefficient) == 1 else [str(abs(coefficient))]
            terms.append(("- " if coefficient < 0 else "+ ") + "*".join(size + powers))
        text = " ".join(terms)
        return text[2:] if text[0] == "+" else "-" + text[2:]

    def reduced(self, poly: Poly) -> Poly:
        return poly % self._modulus if poly.degrees()[self.unit] >= self.cyclotomic.degree() else poly

    def present(self, poly: Poly) -> list[int]:
        """Its unknowns, without the root of unity."""
        return [index for index, degree in enumerate(poly.degrees()[:-1]) if degree > 0]

    def by_power(self, poly: Poly, index: int) -> list[Poly]:
        parts = []
        while poly:
            poly, part = divmod(poly, self.unknowns[index])
            parts.append(part)
        return parts or [poly]

    def _of_unit(self, constant: fmpq_poly) -> Poly:
        return self.context.from_dict({(0,) * self.unit + (k,): c for k, c in enumerate(constant.coeffs()) if c})

    def lead(self, poly: Poly) -> Poly:
        """The leading coefficient, a number of the field."""
        first, terms = poly.monomial(0)[:-1], {}
        for position in range(len(poly)):
            if (exponents := poly.monomial(position))[:-1] != first:
                break
            terms[(0,) * self.unit + exponents[-1:]] = poly.coefficient(position)
        return self.context.from_dict(terms)

    def inverse(self, constant: Poly) -> Poly:
        coefficients = [fmpq(0)] * (constant.degrees()[self.unit] + 1)
        for exponents, coefficient in constant.terms():
            coefficients[exponents[-1]] = coefficient
        divisor, inverse, _ = fmpq_poly(coefficients).xgcd(self.cyclotomic)
        return self._of_unit(inverse / divisor[0])

    def quotient(self, poly: Poly, divisor: Poly) -> Poly | None:
        """The exact quotient by one of `factors`, if there is one."""
        if any(a < b for a, b in zip(poly.degrees()[:-1], divisor.degrees(), strict=False)):
            return None
        total = self.number(0)
        while poly:
            part, rest = divmod(poly, divisor)
            if not part:
                return None
            total, poly = total + part, self.reduced(rest)
        return self.reduced(total)

    def factors(self, poly: Poly, familiar: Collection[Poly] = ()) -> tuple[Poly, list[tuple[Poly, int]]]:
        """A number, and factors with whole, leading coefficients.

        FLINT factors over the rationals. Those that only split over the field are tried against the `familiar` ones.
        """
        found: list[tuple[Poly, int]] = []
        if id(poly) not in self._factored:
            self._spend(0.5 + len(poly) / 20)
            self._factored[id(poly)] = poly, poly.factor()[1]
            self._factored |= {id(factor): (factor, [(factor, 1)]) for factor, _ in self._factored[id(poly)][1]}
        waiting = [(factor, power, False) for factor, power in self._factored[id(poly)][1]]
        while waiting:
            factor, power, is_monic = waiting.pop()
            if not self.present(factor):
                continue
            if not is_monic and (lead := self.lead(factor)).degrees()[self.unit]:
                monic = self.reduced(factor * self.inverse(lead))
                waiting += [
                    (each, power * k, each.total_degree() >= monic.total_degree()) for each, k in monic.factor()[1]
                ]
                continue
            for divisor in familiar:
                if divisor != factor and (rest := self.quotient(factor, divisor)) is not None:
                    found.append((divisor, power))
                    waiting += [(each, power * k, False) for each, k in rest.factor()[1]]
                    break
            else:
                found.append((factor, power))
        return self.content(poly, found), found

    def content(self, poly: Poly, factors: Sequence[tuple[Poly, int]]) -> Poly:
        """The number that it has beside these factors."""
        leading = self.number(1)
        for factor, power in factors:
            leading = self.reduced(leading * self.lead(factor) ** power)
        return self.reduced(self.lead(poly) * self.inverse(leading))

    def terms_at(self, poly: Poly, values: Mapping[str, complex]) -> np.ndarray:
        if id(poly) not in self._arrays:
            used = [*self.present(poly), self.unit]
            exponents = np.array([[int(powers[i]) for i in used] for powers in poly.monoms()])
            top = max(map(abs, coefficients := poly.coeffs()))
            shares = [c / top for c in coefficients]  # python-flint 0.8 has no float() for these
            self._arrays[id(poly)] = poly, used, exponents, np.array([int(c.p) / int(c.q) for c in shares])
        _, used, exponents, sizes = self._arrays[id(poly)]
        at = np.array([values.get(self.names[i], 1) for i in used], dtype=complex)
        return np.asarray(sizes * np.prod(at**exponents, axis=1))

    def size_at(self, poly: Poly, values: Mapping[str, complex]) -> float:
        """Its absolute value, as a share of what its terms add up to without cancelling."""
        if not poly:
            return 0.0
        terms = self.terms_at(poly, values)
        return float(abs(terms.sum()) / max(abs(terms).sum(), 1e-300))
