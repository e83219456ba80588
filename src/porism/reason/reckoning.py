"""Equations that no one table holds: "let x be the length", substitute, and solve.

The linear table writes every magnitude in terms of a few. Substituted into the known products and
squares, these leave polynomials, and a claim follows if some positive multiple of it is a
combination of those.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

import numpy as np

from porism.proof.expansion import cleared, expand
from porism.proof.polynomial import ONE, Inexact, Monomial, Polynomial, Symbol
from porism.proof.signs import ZERO
from porism.proof.writing import fact_of, term_of
from porism.reason.closure import Closure, Instance, Stated, has_products
from porism.reason.effort import Effort
from porism.reason.programs import Column, cheapest, exact_multiples, real
from porism.reason.proportions import magnitudes
from porism.reason.rows import Space, grouped, is_equation, parts, polynomial_row, space_of, variable
from porism.reason.scene import Scene
from porism.reason.table import PRIME
from porism.reason.values import recognise
from porism.statement import Comparison, Fact, equal
from porism.theorems import Theorem

Real = dict[Monomial, float]
"""A polynomial in floating point, for the search."""

_MOST_DEGREE = 5
_MOST_COLUMNS = 2500


class Reckoning(Instance):
    """scale × claim = Σ cofactor × equation, once the substitutions are made in all of them."""

    def __init__(
        self,
        claim: Comparison,
        equations: Mapping[Comparison, Polynomial],
        substitutions: Mapping[Symbol, Polynomial],
        scale: Polynomial,
        scene: Scene,
    ) -> None:
        self.claim, self.equations, self.substitutions, self.scale = claim, equations, substitutions, scale
        given = (
            *equations,
            *(equal(term_of(Polynomial.of(s)), term_of(p, degrees=s[0] == "angle")) for s, p in substitutions.items()),
        )
        theorem = Theorem("", given, (), (claim,), {}, (), (), (), frozenset(), 10 + 10 * len(equations), False)
        super().__init__(theorem, scene.numbered(theorem.variables), scene)


class _Known(NamedTuple):
    """A known equation that is not linear: a fact, or that two products are in some ratio."""

    form: Real
    fact: Comparison | None


def _real(polynomial: Polynomial) -> Real:
    return {product: real(coefficient) for product, coefficient in grouped(polynomial).items()}


def _times(first: Real, second: Real) -> Real:
    found: Real = defaultdict(float)
    for m, a in first.items():
        for n, b in second.items():
            found[tuple(sorted(m + n))] += a * b
    return found


def substituted(polynomial: Polynomial, substitutions: Mapping[Symbol, Polynomial]) -> Polynomial:
    total = Polynomial()
    for product, term in grouped(polynomial).items():
        for symbol in product:
            term *= substitutions[symbol] if symbol in substitutions else Polynomial.of(symbol)
        total += term
    return total


class Algebra:
    def __init__(self, closure: Closure, instances: Sequence[Instance], scene: Scene, effort: Effort) -> None:
        self.closure, self.instances, self.scene, self.effort = closure, instances, scene, effort
        wanted = [q for q in magnitudes(scene) if scene.figure.value(q) > 1e-9]
        mentioned = {symbol for quantity in scene.mentioned for symbol in expand(quantity).symbols()}
        self.values = {next(iter(expand(q).symbols())): scene.figure.value(q) for q in wanted}
        # What comes first is written in terms of what comes last.
        self.symbols = sorted(
            self.values, key=lambda s: (s in mentioned, scene.numbered(s[1:]) in scene.drawn, -self.values[s])
        )
        self.forms = self._solved()
        # An arc or a sector multiplies by an angle.
        for symbol in sorted(symbol for symbol in mentioned if symbol[0] == "angle"):
            self.values[symbol] = scene.figure.value(term_of(Polynomial.of(symbol)))
            known = closure.table.holds((polynomial_row(Polynomial.of(symbol), Space.ANGLE, scene),))
            self.forms[symbol] = {(): self.values[symbol]} if known else {(symbol,): 1.0}
        effort.spend(5 + len(self.symbols) / 4)

    def _variable(self, space: Space, symbol: Symbol) -> Hashable:
        return variable(space, symbol[0], self.scene.numbered(symbol[1:]))

    def _solved(self) -> dict[Symbol, Real]:
        """Each magnitude as a constant and a sum of free ones."""
        place = {self._variable(Space.LINEAR, symbol): i for i, symbol in enumerate(self.symbols)}
        rows = [row for _, rows in self.closure.log for row in rows if row and row[0][0] in place]
        matrix = np.zeros((len(rows) + 1, len(place)))
        for i, row in enumerate(rows):
            for name, _, coefficient in row:
                if name in place:
                    matrix[i, place[name]] += coefficient
        pivots: dict[int, int] = {}
        for column in range(len(place)):
            free = abs(matrix[:, column])
            free[list(pivots.values())] = 0
            if free[best := int(free.argmax())] > 1e-8:
                leading = matrix[best] / matrix[best, column]
                matrix -= np.outer(matrix[:, column], leading)
                matrix[best], pivots[column] = leading, best
        forms = {}
        for column, symbol in enumerate(self.symbols):
            form: Real = {(symbol,): 1.0}
            if column in pivots:
                entries = -matrix[pivots[column]]
                form = {
                    (self.symbols[i],): float(entries[i]) for i in np.flatnonzero(abs(entries) > 1e-9) if i != column
                }
                constant = self.values[symbol] - sum(c * self.values[m[0]] for m, c in form.items())
                form |= {(): constant} if abs(constant) > 1e-9 * self.values[symbol] else {}
            forms[symbol] = form
        return forms

    def _reduced(self, polynomial: Real) -> Real:
        total: Real = defaultdict(float)
        size = 0.0
        for product, coefficient in polynomial.items():
            term: Real = {(): coefficient}
            for symbol in product:
                term = _times(term, self.forms.get(symbol, {(symbol,): 1.0}))
            self.effort.spend(len(term) // 300)
            for monomial, value in term.items():
                total[monomial] += value
                size = max(size, abs(value))
        return {monomial: value for monomial, value in total.items() if abs(value) > 1e-9 * size}

    def _stated(self) -> Iterator[_Known]:
        facts: list[Fact] = [source.fact for source, _ in self.closure.log if isinstance(source, Stated)]
        for instance in self.instances:
            if has_products(instance.theorem) and self.closure.table.holds(instance.wants):
                facts += instance.facts(instance.theorem.gives)
        for part in dict.fromkeys(part for fact in facts for part in parts(fact)):
            if isinstance(part, Comparison) and is_equation(part):
                polynomial = cleared(part)[0]
                if space_of(polynomial) in (None, Space.SQUARE) and polynomial.symbols() <= self.values.keys():
                    yield _Known(_real(polynomial), part)

    def _products(self) -> Iterator[_Known]:
        logarithm = self.closure.table.values
        distinct: dict[int, Monomial] = {logarithm[self._variable(Space.LOG, s)]: (s,) for s in self.symbols}
        distinct[0] = distinct.get(0, ())
        alike: dict[int, list[Monomial]] = defaultdict(list)
        for (x, m), (y, n) in combinations_with_replacement([(0, ()), *((x, m) for x, m in distinct.items() if x)], 2):
            alike[(x + y) % PRIME].append(tuple(sorted(m + n)))
        for first, *others in alike.values():
            for other in others:
                ratio = prod(self.values[s] for s in first) / prod(self.values[s] for s in other)
                yield _Known({first: 1.0, other: -ratio}, None)

    @cached_property
    def equations(self) -> list[tuple[_Known, Real]]:
        found = [
            (known, reduced) for known in (*self._stated(), *self._products()) if (reduced := self._reduced(known.form))
        ]
        self.effort.spend(len(found) / 8)
        return found

    def fixed(self) -> Iterator[Comparison]:
        """The values of the free magnitudes that some equation in one unknown holds for."""
        quadratic = [form for _, form in self.equations if max(map(len, form)) <= 2]
        free = [symbol for symbol, form in reversed(self.forms.items()) if (symbol,) in form]
        monomials = dict.fromkeys(
            [*(m for form in quadratic for m in form if m), *((s,) * n for s in free for n in (1, 2))]
        )
        if not quadratic or not free:
            return
        place = {monomial: i for i, monomial in enumerate(monomials)}
        matrix = np.zeros((len(quadratic), len(place)))
        for i, form in enumerate(quadratic):
            for monomial, coefficient in form.items():
                if monomial:
                    matrix[i, place[monomial]] = coefficient / max(map(abs, form.values()))
        noise = np.random.default_rng(0).normal(size=(len(place), 2))
        solutions = noise - np.linalg.lstsq(matrix, matrix @ noise, rcond=1e-10)[0]
        self.effort.spend(2 + matrix.size / 5000)
        for symbol in free:
            if abs(np.linalg.det(solutions[[place[symbol,], place[symbol, symbol]]])) < 1e-9:
                value = recognise(self.values[symbol])
                self.effort.spend(3)
                if value is not None:
                    yield equal(term_of(Polynomial.of(symbol)), term_of(value, degrees=symbol[0] == "angle"))

    def derive(self, claim: Comparison, extra_degree: int = 0) -> Reckoning | None:
        polynomial = cleared(claim)[0]
        target = self._reduced(_real(polynomial))
        degree = max([2, *map(len, target)]) + extra_degree
        if degree > _MOST_DEGREE or len(target) > _MOST_COLUMNS:
            return None
        near = {symbol for monomial in target for symbol in monomial}
        near |= {s for _, form in self.equations if any(near.intersection(m) for m in form) for m in form for s in m}
        columns: list[Column] = []
        meanings: list[tuple[_Known | None, Monomial]] = []
        for scale in _monomials(self.symbols[::-1], degree - max([1, *map(len, target)])) if target else ():
            entries = {m: -c for m, c in _times(self._reduced({scale: 1.0}), target).items()}
            columns.append(Column({"one": 1.0, **entries}, 0.1 + 3 * len(scale), False))  # type: ignore[dict-item]
            meanings.append((None, scale))
        for known, form in self.equations:
            weight = 2 + sum((symbol,) not in self.forms[symbol] for monomial in known.form for symbol in set(monomial))
            for cofactor in _monomials(sorted(near), degree - max(map(len, form))):
                columns.append(Column(_times({cofactor: 1.0}, form), weight + len(cofactor)))  # type: ignore[arg-type]
                meanings.append((known, cofactor))
        if len(columns) > _MOST_COLUMNS:
            return None
        self.effort.spend(2 + len(columns) / 15)
        found = cheapest(columns, {"one": 1.0}) if target else {}
        try:
            return None if found is None else self._exactly(claim, [meanings[i] for i in found])
        except Inexact:
            return None

    def constant(self, polynomial: Polynomial) -> Polynomial | None:
        """The exact value, if substitution alone leaves a number."""
        values = self._substitutions([polynomial])
        value = None if values is None else substituted(polynomial, values)
        return None if value is None or value.symbols() else value

    def _substitutions(self, polynomials: Iterable[Polynomial]) -> dict[Symbol, Polynomial] | None:
        found = {}
        for symbol in sorted(set().union(*(polynomial.symbols() for polynomial in polynomials))):
            if (symbol,) not in (form := self.forms.get(symbol, {(symbol,): 1.0})):
                found[symbol] = Polynomial()
                for monomial, coefficient in form.items():
                    if (exact := recognise(coefficient)) is None:
                        return None
                    found[symbol] += exact * Polynomial.of(*monomial)
        return found

    def _exactly(self, claim: Comparison, used: list[tuple[_Known | None, Monomial]]) -> Reckoning | None:
        goal = cleared(claim)[0]
        facts = [known and (known.fact or _proportion(known.form)) for known, _ in used]
        if any(known and fact is None for (known, _), fact in zip(used, facts, strict=True)):
            return None
        summands = [
            Polynomial.of(*m) * (cleared(fact)[0] if fact else -goal) for (_, m), fact in zip(used, facts, strict=True)
        ]
        if (substitutions := self._substitutions([goal, *summands])) is None:
            return None
        columns: list[dict[Hashable, Polynomial]] = [
            {**grouped(substituted(summand, substitutions)), "one": Polynomial() if fact else ONE}  # type: ignore[dict-item]
            for summand, fact in zip(summands, facts, strict=True)
        ]
        target: dict[Hashable, Polynomial] = {"one": ONE}
        if (multiples := exact_multiples(columns, target) if used else []) is None:
            return None
        equations: dict[Comparison, Polynomial] = defaultdict(Polynomial)
        scale = Polynomial() if used else ONE
        for (_, monomial), fact, multiple in zip(used, facts, multiples, strict=True):
            if fact:
                equations[fact] += multiple * Polynomial.of(*monomial)
            elif real(multiple) < 0:
                return None
            else:
                scale += multiple * Polynomial.of(*monomial)
        return Reckoning(claim, dict(equations), substitutions, scale, self.scene)


def _proportion(form: Real) -> Comparison | None:
    (first, _), (other, ratio) = form.items()
    exact = recognise(ratio)
    fact = exact and fact_of(Polynomial.of(*first) + exact * Polynomial.of(*other), ZERO)
    return fact if isinstance(fact, Comparison) else None


def _monomials(symbols: Sequence[Symbol], degree: int) -> Iterator[Monomial]:
    return (tuple(sorted(each)) for n in range(degree + 1) for each in combinations_with_replacement(symbols, n))
