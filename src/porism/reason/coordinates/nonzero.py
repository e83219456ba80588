"""Shows that a polynomial is not zero, as it divides one that an order fact says is not."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count

from flint import fmpz, nmod_poly

from porism.proof.calculation import Act, Move
from porism.proof.expansion import cleared
from porism.proof.polynomial import Polynomial
from porism.proof.signs import ANY, ZERO
from porism.proof.writing import fact_of
from porism.reason.coordinates.field import Poly
from porism.reason.coordinates.sheet import Ratio, Sheet
from porism.reason.coordinates.translation import Translator
from porism.statement import Comparison, Fact, Point, Predicate, Relation, comparisons, relation

P = Predicate
_MOST_CANDIDATES = 6


class Divisors:
    def __init__(self, sheet: Sheet, translator: Translator) -> None:
        self.sheet, self.translator, self.field = sheet, translator, sheet.field
        self.premises = translator.premises
        self._random = random.Random(0)
        parts = translator.parts
        self._prime = next(p for p in count((1 << 30) // parts * parts + 1, parts) if fmpz(p).is_prime())
        self._unit = int(nmod_poly([int(c) for c in self.field.cyclotomic.coeffs()], self._prime).roots()[0][0])

    def split(self, source: int, ratio: Ratio | None = None, pieces: Sequence[Poly] = ()) -> None:
        """Lists the factors of a result that is not zero. Its value may be known to be the product of some pieces."""
        sheet = self.sheet
        ratio = ratio or sheet.value(sheet.results[source])
        if not ratio.above:
            return
        found = [each for piece in pieces or [ratio.above] for each in self.field.factors(piece, sheet.familiar)[1]]
        powers, new = self.sort(found)
        powers.subtract(ratio.below)
        move = Move(Act.FACTOR, source=source, powers=tuple(powers.items()))
        factors = [*new, (self.field.content(ratio.above, found), 1)]
        sheet.note_nonzero(sheet.write(move, rests_on=ratio.rests_on, factors=factors))

    def sort(self, factors: Sequence[tuple[Poly, int]]) -> tuple[Counter[int], list[tuple[Poly, int]]]:
        """Those known not to be zero, and the others."""
        powers, others = Counter[int](), []
        for factor, power in factors:
            if (number := self.sheet.nonzero.get(str(factor))) is None:
                others.append((factor, power))
            else:
                powers[number] += power
        return powers, others

    def product(self, poly: Poly, equation: tuple[int, int] | None = None) -> Counter[int] | None:
        """It as a product of results that are not zero. It may be an unknown's coefficient in a linear equation."""
        if self.translator.is_zero(poly):
            return None
        for factor, _ in self.field.factors(poly, self.sheet.familiar)[1]:
            if not self.justify(factor) and not (equation and self._from_equation(factor, *equation)):
                return None
        number, factors = self.field.factors(poly, self.sheet.familiar)
        powers, others = self.sort(factors)
        return None if others else powers + self.sheet.constant(number)

    def justify(self, factor: Poly) -> bool:
        """Whether the factor, or each of its own factors over the field, is now known not to be zero."""
        for _ in range(4):
            if str(factor) in self.sheet.nonzero:
                return True
            for known in self.sheet.familiar:
                if (rest := self.field.quotient(known, factor)) is not None:
                    move = Move(Act.FACTOR, powers=((self.sheet.nonzero[str(known)], -1),))
                    self.sheet.note_nonzero(self.sheet.write(move, factors=[(factor, 1), (rest, 1)])[:1])
                    return True
            if not (others := self.sort(self.field.factors(factor, self.sheet.familiar)[1])[1]):
                return True
            before = len(self.sheet.nonzero)
            if (fact := self._reason_for(others[0][0])) is not None:
                self.exclude(fact)
            if len(self.sheet.nonzero) == before:
                break
        return False

    def exclude(self, fact: Fact) -> None:
        """Lists the factors of what the fact says is not zero."""
        sheet, translator = self.sheet, self.translator
        assert isinstance(fact, Relation | Comparison)
        polynomial, pieces = cleared(next(comparisons(fact)))[0], []
        if isinstance(fact, Relation) and fact.predicate is P.DISTINCT:
            polynomial *= polynomial
            pieces = [sheet.value(translator.arrow(fact.points[0], fact.points[1], letter)).above for letter in "zw"]
        sources: list[Fact] = [fact]
        if isinstance(fact, Comparison) and all(symbol[0] == "len" for symbol in polynomial.symbols()):
            sources = [translator.signed(symbol) for symbol in sorted(polynomial.symbols())]
        move = Move(Act.STATE, fact_of(polynomial, ANY & ~ZERO))
        (source,) = sheet.write(move, [translator.of(polynomial)[0]], premises=sources)
        self.split(source, pieces=pieces)

    def _reason_for(self, factor: Poly) -> Fact | None:
        names = [self.field.names[index] for index in self.field.present(factor)]
        if all(name.startswith("len") for name in names):
            return self._lengths(factor)
        candidates = sorted(self._candidates(factor), key=lambda fact: not self.premises.given(fact))
        best = sorted(candidates[: 4 * _MOST_CANDIDATES], key=lambda fact: not self.premises.is_steady(fact))
        return next(filter(self.premises.is_free, best[:_MOST_CANDIDATES]), next(iter(best), None))

    def _lengths(self, factor: Poly) -> Fact | None:
        """A sum of products of lengths is not zero."""
        terms = []
        for exponents, coefficient in factor.terms():
            if coefficient < 0 or exponents[-1] or max(exponents) > 1:
                return None
            symbols = [("len", *self.field.names[i][4:-1].split(",")) for i, k in enumerate(exponents) if k]
            terms.append(Polynomial.of(*symbols) * Polynomial.number(int(coefficient)))
        return fact_of(sum(terms, Polynomial()), ANY & ~ZERO)

    def _candidates(self, factor: Poly) -> Iterator[Fact]:
        """The order facts of the figure that fail at a random point, modulo a prime, where the factor is zero."""
        if (at := self._where_zero(factor)) is None:
            return
        self.sheet.effort.spend(1 + len(at) ** 3 / 2000)
        holds, prime = self.premises.figure.holds, self._prime
        slopes: dict[int, list[tuple[Point, Point]]] = {}
        for a, b in combinations(at, 2):
            z, w = ((at[b][k] - at[a][k]) % prime for k in range(2))
            if z and w:
                slopes.setdefault(z * pow(w, -1, prime) % prime, []).append((a, b))
            elif holds(fact := relation(P.DISTINCT, a, b)):
                yield fact
        pairs = [(*first, *second) for lines in slopes.values() for first, second in combinations(lines, 2)]
        triangles = {Relation(P.TRIANGLE, tuple(sorted(set(four)))): None for four in pairs if len(set(four)) == 3}
        yield from filter(holds, triangles)
        yield from filter(holds, (Relation(P.CROSSING, four) for four in pairs if len(set(four)) == 4))
        for a, b in (pair for lines in slopes.values() for pair in lines):
            for c in (other for other in at if other not in (a, b)):
                z1, w1, z2, w2 = (at[end][k] - at[c][k] for end in (a, b) for k in range(2))
                if (z1 * w2 + w1 * z2) % prime == 0 and (z1 * w2) % prime:
                    yield from filter(holds, [self.translator.signed(("dot", a, c, b))])

    def _modular(self, poly: Poly, values: Sequence[int]) -> int:
        value = poly(*values)
        return int(value.p) * pow(int(value.q), -1, self._prime) % self._prime

    def _where_zero(self, factor: Poly) -> dict[Point, tuple[int, int]] | None:
        field, prime = self.field, self._prime
        index = min(field.present(factor), key=lambda index: factor.degrees()[index])
        parts = field.by_power(factor, index)
        for _ in range(8):
            values = [*(self._random.randrange(1, prime) for _ in field.names[1:]), self._unit]
            if roots := nmod_poly([self._modular(part, values) for part in parts], prime).roots():
                values[index] = int(roots[0][0])
                break
        else:
            return None
        places: dict[str, int | None] = dict(zip(field.names, values, strict=True))
        for index, known in self.sheet.solved.items():
            rest, lead = (self._modular(part, values) for part in known.coefficients)
            places[field.names[index]] = -rest * pow(lead, -1, prime) % prime if lead else None
        at = {name[2:-1]: (places[name], places[f"w{name[1:]}"]) for name in field.names if name.startswith("z")}
        at[self.translator.origin] = (0, 0)
        return {point: (z, w) for point, (z, w) in at.items() if z is not None and w is not None}

    def _from_equation(self, factor: Poly, source: int, index: int) -> bool:
        """In a × unknown + b = 0, a factor of a is zero only where b is; and then so is their resultant."""
        sheet, field = self.sheet, self.field
        rest, lead = field.by_power(sheet.results[source], index)
        cofactor = field.quotient(lead, factor)
        for other in reversed(field.present(factor)) if cofactor is not None else ():
            if factor.degrees()[other] == 1 >= rest.degrees()[other] and cofactor is not None:
                (beta, alpha), (delta, gamma, *_) = (
                    field.by_power(factor, other),
                    [*field.by_power(rest, other), 0 * rest],
                )
                if (powers := self.product(sheet.times(alpha, delta) - sheet.times(beta, gamma))) is not None:
                    move = Move(Act.FACTOR, powers=tuple((number, -k) for number, k in powers.items()))
                    remainder = -(sheet.times(alpha, cofactor) * field.unknowns[index] + gamma)
                    sheet.note_nonzero(
                        sheet.write(move, factors=[(factor, 1), (remainder, 1)], plus=[(-alpha, source)])[:1]
                    )
                    return True
        return False
