"""Solves each equation for one unknown, dividing only by what is shown not to be zero."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from porism.proof.calculation import Act, Move
from porism.reason.coordinates.nonzero import Divisors
from porism.reason.coordinates.sheet import Ratio, Sheet
from porism.reason.coordinates.translation import Translator
from porism.statement import Predicate, relation

_MOST_DEGREE = 8


class Eliminator:
    def __init__(self, sheet: Sheet, translator: Translator) -> None:
        self.sheet, self.translator, self.field = sheet, translator, sheet.field
        self.divisors = Divisors(sheet, translator)

    def impose(self, source: int, wanted: Sequence[int]) -> bool:
        """Uses an equation, on one of the wanted unknowns if it can. False if it is of no use."""
        ratio = self.sheet.value(self.sheet.results[source])
        reduced = self.sheet.reduced(ratio)
        if not reduced.above:
            return True
        free = [i for i in wanted if i not in self.sheet.roots and reduced.above.degrees()[i] > 0]
        forms = [reduced] if not free or reduced.above == ratio.above else [ratio, reduced]
        return any(
            self._solve(equation, wanted) for form in forms if (equation := self._stripped(source, form)) is not None
        )

    def _stripped(self, source: int, ratio: Ratio) -> int | None:
        """The equation without the factors that are not zero."""
        sheet, divisors = self.sheet, self.divisors
        others = divisors.sort(self.field.factors(ratio.above, sheet.familiar)[1])[1]
        for factor, _ in others if len(others) > 1 else ():
            if not self.translator.is_zero(factor):
                divisors.justify(factor)
        number, factors = self.field.factors(ratio.above, sheet.familiar)
        powers, others = divisors.sort(factors)
        if not others:
            return None
        if len(others) > 1:
            product = self.field.number(1)
            for factor, power in others:
                product = sheet.times(product, factor**power)
            others = [(product, 1)]
        powers.subtract(ratio.below)
        move = Move(Act.FACTOR, source=source, powers=tuple(powers.items()))
        return sheet.write(move, rests_on=ratio.rests_on, factors=[*others, (number, 1)])[0]

    def _solve(self, source: int, wanted: Sequence[int]) -> bool:
        sheet = self.sheet
        equation = sheet.results[source]
        degrees, present = equation.degrees(), self.field.present(equation)
        entangled = {i for root in sheet.roots.values() for i in self.field.present(sheet.results[root.source])}
        own = sorted((i for i in wanted if i in present), key=lambda i: degrees[i])
        earlier = sorted(
            set(present) - set(own), key=lambda i: (degrees[i], i in entangled and i not in sheet.roots, -i)
        )
        for index in [*own, *earlier[:3]]:
            if degrees[index] == 2 and (simpler := self._linear(source, index)) is not None:
                return self.impose(simpler, [index])
            if degrees[index] > _MOST_DEGREE or (
                index in sheet.roots and degrees[index] >= len(sheet.roots[index].coefficients) - 1
            ):
                continue
            above = self._built_on(index) if degrees[index] > 1 else []
            if set(above) & set(present):
                continue
            lead = self.field.by_power(equation, index)[-1]
            powers = self.divisors.product(lead, (source, index) if degrees[index] == 1 else None)
            if powers is not None:
                self._define(index, source, powers)
                for other in (other for other in above if other in sheet.roots):
                    sheet.define(other, sheet.roots[other].source, sheet.roots[other].lead)
                return True
        return False

    def _built_on(self, index: int) -> list[int]:
        """The roots whose equations speak of the unknown, at any remove. They must be reduced before it is."""
        found: list[int] = []
        for other, root in self.sheet.roots.items():
            if other != index and {index, *found} & set(self.field.present(self.sheet.results[root.source])):
                found.append(other)
        return found

    def _define(self, index: int, source: int, lead: Counter[int]) -> None:
        for other, stale in self.sheet.define(index, source, lead):
            for number in stale.lead:
                if self.sheet.results[number].degrees()[index] > 0 and index in self.sheet.solved:
                    self.divisors.split(number)
            self.impose(stale.source, [other])

    def _linear(self, source: int, index: int) -> int | None:
        """A quadratic's other root, where one is a different point of the figure; or its double root."""
        sheet, translator, times = self.sheet, self.translator, self.sheet.times
        c, b, a = self.field.by_power(sheet.results[source], index)
        name, unknown = self.field.names[index], self.field.unknowns[index]
        for point, z in translator.at.items() if name[0] in "zw" else ():
            there = translator.values | {name: z if name[0] == "z" else z.conjugate()}
            apart = relation(Predicate.DISTINCT, name[2:-1], point)
            if not translator.figure.holds(apart) or self.field.size_at(sheet.results[source], there) > 1e-9:
                continue
            gap = sheet.value(translator.arrow(point, name[2:-1], name[0])).above
            if gap.degrees()[index] != 1:
                continue
            q, p = self.field.by_power(gap, index)
            # p² (a x² + b x + c) = (p x + q) (a p x + b p - a q), where -q / p is a root.
            rests_on = sheet.reduced(
                Ratio(times(times(a, q) - times(b, p), q) + times(c, times(p, p)), Counter(), frozenset())
            )
            if rests_on.above:
                continue
            self.divisors.exclude(apart)
            powers, lead = self.divisors.product(gap), self.divisors.product(p)
            if powers is not None and lead is not None:
                powers.subtract(lead + lead)
                move = Move(Act.FACTOR, source=source, powers=tuple(powers.items()))
                other = times(times(a, unknown) + b, p) - times(a, q)
                return sheet.write(move, rests_on=rests_on.rests_on, factors=[(other, 1)])[0]
        slope = 2 * a * unknown + b
        moves = sheet.vanishing(times(b, b) - 4 * times(a, c)) if translator.is_zero(slope) else None
        if moves is None or (lead := self.divisors.product(4 * a)) is None:
            return None
        move = Move(Act.FACTOR, source=source, powers=tuple((number, -k) for number, k in lead.items()))
        return sheet.write(move, rests_on=moves, factors=[(slope, 2)])[0]
