"""The measurements by which a figure shows that a claim fails."""

from __future__ import annotations

from cmath import phase
from collections.abc import Sequence
from math import degrees, isfinite

from porism.figure import Figure
from porism.show.formulas import say_points, say_term
from porism.show.messages import message
from porism.show.words import say
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Not,
    Number,
    Operation,
    Operator,
    Predicate,
    Quantity,
    Relation,
    Term,
    angle,
    length,
    meaning,
    members,
    quantities,
)

P = Predicate
_DIGITS = range(4, 13)


def unit_of(term: Term) -> str:
    """A degree sign for a sum or multiple of angles; nothing for a ratio of them, or for any other term."""
    if isinstance(term, Operation):
        units = [unit_of(operand) for operand in term.operands]
        return "" if term.operator is Operator.DIVIDE and units[-1] else max(units)
    return "°" if isinstance(term, Quantity) and term.measure is Measure.ANGLE else ""


def told_apart(values: Sequence[float], unit: str = "") -> list[str]:
    """Each value after its = or ≈, in the fewest digits, from four, that show which of them differ."""
    counts = {digits: len({f"{value:.{digits}g}" for value in values}) for digits in _DIGITS}
    digits = next(digits for digits in _DIGITS if counts[digits] >= counts[_DIGITS[-1]])
    largest = max((abs(value) for value in values if isfinite(value)), default=0.0)
    written = []
    for value in values:
        shown = 0.0 if abs(value) < 1e-12 * largest else float(f"{value:.{digits}g}")
        sign = "=" if abs(shown - value) <= 1e-11 * largest else "≈"
        written.append(f"{sign} {shown:.{_DIGITS[-1]}g}{unit}".replace(" -", " −"))
    return written


def _sides(figure: Figure, terms: Sequence[Term], lang: str) -> list[str]:
    values = [figure.value(term) for term in terms]
    clauses = [
        f"{say_term(term, lang)} {written}" if isfinite(value) else message("undefined", lang, say_term(term, lang))
        for term, value, written in zip(terms, values, told_apart(values, max(map(unit_of, terms))), strict=True)
    ]
    plain = [place for place, term in enumerate(terms) if isinstance(term, Number)]
    if len(terms) != 2 or len(plain) != 1 or not all(map(isfinite, values)):
        return clauses
    number, measured = plain[0], 1 - plain[0]
    sign = {1: ">", -1: "<"}.get(figure.sign(Comparison(terms[measured], Comparator.EQ, terms[number])) or 0)
    return [clauses[measured] + (f" {sign} {say_term(terms[number], lang)}" if sign else "")]


def _of_relation(figure: Figure, fact: Relation, lang: str) -> list[str]:
    points = fact.points
    if fact.predicate in (P.PARALLEL, P.PERPENDICULAR):
        a, b, c, d = (figure.points[p] for p in points)
        turn = abs(degrees(phase((b - a) * (d - c).conjugate())))
        wanted = 0.0 if fact.predicate is P.PARALLEL else 90.0
        sign, size = told_apart([min(turn, 180 - turn), wanted], "°")[0].split()
        name = "lines-at" if sign == "=" else "lines-at-about"
        return [message(name, lang, say_points(points[:2]), say_points(points[2:]), size)]
    if fact.predicate in (P.COLLINEAR, P.BETWEEN):
        corners = [angle(*points[i:], *points[:i]) for i in range(3 if fact.predicate is P.COLLINEAR else 1)]
        widest = max(corners, key=figure.value)
        return [f"{say_term(widest, lang)} {told_apart([figure.value(widest), 180.0], '°')[0]}"]
    if fact.predicate is P.CONCYCLIC:
        first, second, *others = points
        return _sides(figure, [angle(first, p, second) for p in others], lang)
    if fact.predicate is P.SIMILAR:
        sides = ((0, 1), (1, 2), (2, 0))
        pairs = [(length(points[i], points[j]), length(points[i + 3], points[j + 3])) for i, j in sides]
        return _sides(figure, [Operation(Operator.DIVIDE, pair) for pair in pairs], lang)
    if fact.predicate is P.TANGENT:
        p, q, centre, through = (figure.points[p] for p in points)
        away = abs(((centre - p) * (q - p).conjugate()).imag) / (abs(q - p) or 1.0)
        distance, radius = told_apart([away, abs(through - centre)])
        return [
            message("distance", lang, say_points(points[2:3]), say_points(points[:2]), distance),
            f"{say_points(points[2:])} {radius}",
        ]
    return _of_first_failure(figure, meaning(fact), lang)


def _of_first_failure(figure: Figure, facts: Sequence[Fact], lang: str) -> list[str]:
    return next(filter(None, (discrepancy(figure, fact, lang) for fact in facts if not figure.holds(fact))), [])


def discrepancy(figure: Figure, broken: Fact, lang: str) -> list[str]:
    """Clauses such as "AB ≈ 3.162" and "CD = 4 > 3". There are none where only the order of points is wrong."""
    if isinstance(broken, Comparison):
        sides = (broken.left, broken.right)
        hidden = any(q.measure in (Measure.TURN, Measure.DOT) for side in sides for q in quantities(side))
        return [] if hidden else _sides(figure, sides, lang)
    if isinstance(broken, Relation):
        return _of_relation(figure, broken, lang)
    if isinstance(broken, Not):
        return [say(broken.fact, lang)]
    return _of_first_failure(figure, members(broken), lang)
