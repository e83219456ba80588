"""Which of two roots the figure has. A product of measures equals another if their squares do and their signs agree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice

import numpy as np

from porism.proof.calculation import Act, Move
from porism.proof.expansion import cleared, measured
from porism.proof.plane import halves, needs_squaring, turn
from porism.proof.polynomial import Monomial, Polynomial, Symbol
from porism.reason.coordinates.elimination import Eliminator
from porism.reason.coordinates.translation import sides
from porism.reason.derivation import Stuck
from porism.reason.values import squared_ratio
from porism.statement import Fact, Point

_DENOMINATOR = 144  # of the squared ratios that are looked for
_MOST_LEMMAS = 12


def _length(a: Point, b: Point) -> Symbol:
    return measured("len", (a, b))[1][0]


def _signed(points: Sequence[Point]) -> list[Monomial]:
    triples = list(combinations(sorted(points), 3))
    dots = [measured("dot", corner)[1] for a, b, c in triples for corner in ((a, b, c), (b, a, c), (a, c, b))]
    return [*((("turn", *triple),) for triple in triples), *dots]


class Branches:
    def __init__(self, eliminator: Eliminator, *, bold: bool) -> None:
        """Only if `bold` does it use a sign that may have to be assumed."""
        self.eliminator, self.bold = eliminator, bold
        self.sheet, self.translator = eliminator.sheet, eliminator.translator
        self.declined = False
        self._tried: set[int] = set()
        self.lengths: list[Symbol] = []

    def choose(self, point: Point, placed: Sequence[Point]) -> None:
        """Tries to make the point's quadratic linear."""
        own = [self.sheet.field.index(f"{letter}({point})") for letter in "wz"]
        roots = {self.sheet.roots[index].move for index in own if index in self.sheet.roots}
        if roots - self._tried:
            self._tried |= roots
            if self._use(self._bisectors(point, placed), own, placed):
                return
            mine = [m for m in _signed([*placed, point]) if point in m[0][1:] and m[0][:3:2] != ("dot", point)]
            mine.sort(key=lambda monomial: monomial[0][0] != "turn")
            squares = [(_length(a, b),) * 2 for a, b in combinations(placed, 2)]
            products = [(first[0], second[0]) for first, second in combinations(squares, 2)]
            scale: list[Monomial] = [(), *(square[:1] for square in squares)]
            for theirs in ([*squares, *_signed(placed)], [*products, *scale]):
                if self._use(self._alike(mine, theirs), own, placed):
                    return

    def _bisectors(self, point: Point, placed: Sequence[Point]) -> Iterator[Polynomial]:
        """That the point is equally far from two lines through another."""
        for vertex in placed:
            for a, b in combinations([other for other in placed if other != vertex], 2):
                left, right = (turn(vertex, x, point) * Polynomial.of(_length(vertex, y)) for x, y in ((a, b), (b, a)))
                first, second = (float(c) * self._value(m) for side in (left, right) for m, c in side.terms.items())
                if first and abs(abs(second / first) - 1) < 1e-9 and self._value((("turn", vertex, a, b),)):
                    yield left - right if first * second > 0 else left + right

    def measure(self, length: Symbol, placed: Sequence[Point]) -> None:
        """Makes a length an unknown: one that is solved for if it is a multiple of others, and else a root."""
        if length in self.lengths:
            return
        earlier, plane = list(self.lengths), self.translator.plane()
        self.lengths.append(length)
        _, a, b = length
        index = self.sheet.field.index(name := f"len({a},{b})")
        square = self.sheet.field.of(plane.length(a, b) ** 2 - plane.corner(b, a, b))
        (source,) = self.sheet.write(Move(Act.LENGTH, unknown=name), [square])
        self.eliminator.divisors.exclude(sides(Polynomial.of(length)))
        signed = _signed(placed)
        plain = [*((_length(*pair),) * 2 for pair in combinations(placed, 2)), *signed]
        about = [monomial for monomial in signed if {a, b} & set(monomial[0][1:]) and monomial[0][0] == "turn"]
        searches = [
            self._alike([(length,)], [*((other,) for other in earlier), ()]),
            self._alike([(length, other) for other in earlier], [*plain, *combinations(earlier, 2)]),
            self._alike([(length, *m) for m in about], [(other, *m) for other in earlier for m in signed]),
        ]
        if not any(self._use(lemmas, [index], placed) for lemmas in searches):
            self.eliminator.impose(source, [index])

    def _value(self, monomial: Monomial) -> float:
        at, total = self.translator.at, 1.0
        for measure, *points in monomial:
            if measure == "len":
                total *= abs(at[points[0]] - at[points[1]])
            else:
                a, vertex, b = (at[p] for p in (points if measure == "dot" else (points[1], points[0], points[2])))
                corner = (a - vertex).conjugate() * (b - vertex)
                part = corner.real if measure == "dot" else corner.imag
                total *= part if abs(part) > 1e-7 * abs(corner) else 0
        return total

    def _alike(self, mine: Sequence[Monomial], theirs: Sequence[Monomial]) -> Iterator[Polynomial]:
        """Equations that the figure suggests, each between one of mine and a simple multiple of one of theirs."""
        left, right = (np.array([self._value(monomial) for monomial in side]) for side in (mine, theirs))
        self.sheet.effort.spend((len(left) + len(right)) / 300 + len(left) * len(right) / 1e5)
        with np.errstate(all="ignore"):
            squares = np.divide.outer(left, right) ** 2 * _DENOMINATOR
            fits = (abs(squares - np.round(squares)) < 1e-7) & (squares > 0.5) & (squares < 64 * _DENOMINATOR)
        if () in theirs and len(mine) == 1 and (square := squared_ratio(left[0])):
            yield Polynomial.of(*mine[0]) - Polynomial.root(square)
        for i, j in sorted(np.argwhere(fits).tolist(), key=lambda pair: _height(squares[pair[0], pair[1]])):
            ratio = Polynomial.root(Fraction(round(squares[i, j]), _DENOMINATOR))
            sign = Polynomial.number(1 if left[i] * right[j] > 0 else -1)
            yield Polynomial.of(*mine[i]) - sign * ratio * Polynomial.of(*theirs[j])

    def _use(self, lemmas: Iterable[Polynomial], wanted: Sequence[int], placed: Sequence[Point]) -> bool:
        translator, premises = self.translator, self.translator.premises
        options: list[tuple[Polynomial, list[Fact]]] = []
        for lemma in islice(lemmas, 5 * _MOST_LEMMAS):
            try:
                options.append((lemma, translator.agreeing(*halves(lemma))))
            except Stuck:
                continue
        options.sort(key=lambda option: sum(2 - bool(premises.given(f)) - premises.is_steady(f) for f in option[1]))
        shown = []
        for lemma, needs in options[:_MOST_LEMMAS]:
            is_new = needs_squaring(lemma) or self.sheet.vanishing(translator.of(lemma)[0]) is None
            if is_new and (moves := self.sheet.vanishing(translator.of(lemma, squared=True)[0])) is not None:
                shown.append((lemma, needs, moves))
                if all(map(premises.is_free, needs)):
                    shown = shown[-1:]
                    break
        else:
            self.declined |= bool(shown)
            shown *= self.bold
        for lemma, needs, moves in shown[:1]:
            for symbol in sorted({s for m in lemma.terms for s in m if s[0] == "len" and m.count(s) % 2}):
                self.measure(symbol, placed)
            (source,) = self.sheet.write(
                Move(Act.STATE, sides(lemma)), [translator.of(cleared(sides(lemma))[0])[0]], moves, needs
            )
            return self.eliminator.impose(source, wanted)
        return False


def _height(square: float) -> tuple[bool, int]:
    """Ratios that need no square root come first."""
    ratio = Fraction(round(square), _DENOMINATOR)
    return Polynomial.root(ratio).rational() is None, ratio.numerator * ratio.denominator
