"""The families that add lengths and squares, and carry equations between the ratios and the sums."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from itertools import combinations

from porism.proof.expansion import measured
from porism.proof.polynomial import Polynomial
from porism.proof.signs import ZERO
from porism.proof.writing import fact_of
from porism.reason.chase.closure import Closure
from porism.reason.chase.diagram import TOLERANCE, Pair, runs
from porism.reason.chase.elimination import PRIME
from porism.reason.chase.forms import Table, pair, product
from porism.reason.chase.rules import alike
from porism.statement import Fact

_MOST_DENOMINATOR = 48


def _rational(value: float) -> Fraction | None:
    ratio = Fraction(value).limit_denominator(_MOST_DENOMINATOR)
    return ratio if ratio and abs(ratio - value) < TOLERANCE else None


def _equation(closure: Closure, left: tuple[Pair, ...], right: tuple[Pair, ...], ratio: Fraction) -> Fact:
    a, b = (
        Polynomial.of(*(measured("len", (closure.names[p], closure.names[q]))[1][0] for p, q in side))
        for side in (left, right)
    )
    return fact_of(a * Polynomial.number(ratio.denominator) - b * Polynomial.number(ratio.numerator), ZERO)


def _carry(closure: Closure, left: tuple[Pair, ...], right: tuple[Pair, ...], ratio: Fraction = Fraction(1)) -> None:
    """That one length, or product of two, is that multiple of the other: from the table that has it to the other."""
    first, second = (pair(*side[0]) if len(side) == 1 else product(*side[0], *side[1]) for side in (left, right))
    rows = {
        Table.RATIOS: [(pair(*ends), 1) for ends in left] + [(pair(*ends), -1) for ends in right],
        Table.SUMS: [(first, ratio.denominator), (second, -ratio.numerator)],
    }
    lacking = [table for table, row in rows.items() if closure.tables[table].error(row)]
    if len(lacking) == 1:
        closure.add(lacking[0], rows[lacking[0]], None, partial(_equation, closure, left, right, ratio))


def _share(closure: Closure, members: list[tuple[Pair, ...]]) -> None:
    """Between lengths, or products, that are equal in the figure."""
    ratios, sums = closure.tables[Table.RATIOS].values, closure.tables[Table.SUMS].values
    for key in (
        lambda side: sum(ratios[pair(*ends)] for ends in side) % PRIME,
        lambda side: sums[pair(*side[0]) if len(side) == 1 else product(*side[0], *side[1])],
    ):
        for first, *rest in alike(members, key):
            for second in rest:
                _carry(closure, first, second)


def lengths(closure: Closure) -> None:
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    length = diagram.length
    for (a, b), *rest in alike(diagram.pairs, lambda ends: r[ends[0]][ends[1]]):
        for c, e in rest:
            for power in (1, 2):
                if ratio := _rational((length[c][e] / length[a][b]) ** power):
                    _carry(closure, ((c, e),) * power, ((a, b),) * power, ratio)
    for a, b, c in diagram.flats:
        if d[a][b] == d[b][c] == d[a][c]:
            closure.fire("segment-addition", a, b, c)
            if (ratio := _rational(length[a][b] / length[a][c])) and ratio < 1:
                _carry(closure, ((a, b),), ((b, c),), ratio / (1 - ratio))
                _carry(closure, ((a, b),), ((a, c),), ratio)
                _carry(closure, ((b, c),), ((a, c),), 1 - ratio)
    for members in runs((length[a][b], (a, b)) for a, b in diagram.pairs):
        _share(closure, [(ends,) for ends in members])


def squares(closure: Closure) -> None:
    """Perpendiculars, medians and the power of a point, which between them give the radical axis."""
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    length, sums = diagram.length, closure.tables[Table.SUMS].values
    lines = [(a, b, c) for a, b, c in diagram.flats if d[a][b] == d[b][c] == d[a][c]]
    for (a, b), (c, e) in diagram.perpendiculars:
        ends = [(x, y, sign) for x, y, sign in ((a, c, 1), (b, e, 1), (a, e, -1), (b, c, -1)) if x != y]
        if not all(length[x][y] for x, y, _ in ends):
            continue
        is_balanced = sum(sign * sums[product(x, y, x, y)] for x, y, sign in ends) % PRIME == 0
        if is_balanced != (d[a][b] == d[c][e]):
            closure.fire("perpendicular-by-squares" if is_balanced else "perpendicular-squares", a, b, c, e)
    for b, m, c in lines:
        if r[b][m] == r[m][c] and abs(length[b][m] - length[m][c]) < TOLERANCE:
            for a in range(diagram.count):
                if diagram.turn(a, b, c):
                    closure.fire("apollonius", a, b, c, m)
    on_line: dict[frozenset[int], list[int]] = {}
    for triple in lines:
        for p in triple:
            on_line.setdefault(frozenset(triple) - {p}, []).append(p)
    for o, points in diagram.radii:
        for a, b in (ends for group in alike(points, r[o].__getitem__) for ends in combinations(group, 2)):
            for p in on_line.get(frozenset((a, b)), ()):
                if length[o][p]:
                    closure.fire("power-by-the-centre", a, b, o, p)
    for everyone in diagram.rectangles:
        members = [(a, p, b) for a, p, b in everyone if a == b or p in on_line.get(frozenset((a, b)), ())]
        for a, p, b in members if len(members) > 1 else ():
            if a != b:
                closure.fire("square-of-a-sum" if diagram.is_between(a, p, b) else "square-of-a-difference", a, b, p)
        _share(closure, [((p, a), (p, b)) for a, p, b in members])
