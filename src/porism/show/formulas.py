"""Point names and terms in a textbook's notation: O₁, A′, 2AB, AB², ½∠ABC, 2√3, 8π/3."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction

from porism.statement import Measure, Number, Operation, Operator, Pi, Point, Quantity, Term, quantities

_SUBSCRIPTS = str.maketrans("0123456789'", "₀₁₂₃₄₅₆₇₈₉′")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SHORT_NAME = re.compile(r"[A-Za-z][0-9]*'*")
_VULGAR = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_POLYGONS_ZH = {4: "四边形", 5: "五边形", 6: "六边形", 7: "七边形", 8: "八边形", 9: "九边形", 10: "十边形"}
_TRIGONOMETRIC = (Measure.SIN, Measure.COS, Measure.TAN)


class _Binding(IntEnum):
    """How tightly a written term holds together."""

    SUM = 1
    QUOTIENT = 2
    PRODUCT = 3
    FACTOR = 4  # ∠ABC, √3, AB²: fine in a product, but bracketed under a power
    ATOM = 5


def say_point(point: Point) -> str:
    return point.translate(_SUBSCRIPTS) if _SHORT_NAME.fullmatch(point) else point.replace("'", "′")


def say_points(points: Iterable[Point]) -> str:
    """The names run together, as in ABC. Names of several letters are kept apart by hyphens."""
    names = list(points)
    return ("" if all(map(_SHORT_NAME.fullmatch, names)) else "-").join(map(say_point, names))


def polygon_zh(corners: int) -> str:
    return _POLYGONS_ZH.get(corners, f"{corners}边形")


def say_term(term: Term, lang: str) -> str:
    return _written(term, lang)[0]


def _within(term: Term, lang: str, needed: _Binding) -> str:
    text, binding = _written(term, lang)
    return text if binding >= needed else f"({text})"


def _written(term: Term, lang: str) -> tuple[str, _Binding]:
    if isinstance(term, Pi):
        return "π", _Binding.ATOM
    if isinstance(term, Number):
        return _number(term)
    if isinstance(term, Quantity):
        return _quantity(term, lang), _Binding.ATOM if term.measure is Measure.LENGTH else _Binding.FACTOR
    left, right = term.operands[0], term.operands[-1]
    match term.operator:
        case Operator.ADD:
            return f"{say_term(left, lang)} + {_within(right, lang, _Binding.QUOTIENT)}", _Binding.SUM
        case Operator.SUBTRACT:
            return f"{say_term(left, lang)} − {_within(right, lang, _Binding.QUOTIENT)}", _Binding.SUM
        case Operator.NEGATE:
            return "−" + _within(left, lang, _Binding.QUOTIENT), _Binding.SUM
        case Operator.SQRT:
            return "√" + _within(left, lang, _Binding.ATOM), _Binding.FACTOR
        case Operator.DIVIDE:
            divisor = _within(right, lang, _Binding.FACTOR)
            return f"{_within(left, lang, _Binding.PRODUCT)}/{divisor}", _Binding.QUOTIENT
        case Operator.POWER:
            exponent = say_term(right, lang).translate(_SUPERSCRIPTS)
            if isinstance(left, Quantity) and left.measure in _TRIGONOMETRIC:
                return f"{left.measure}{exponent}∠{say_points(left.points)}", _Binding.FACTOR
            return _within(left, lang, _Binding.ATOM) + exponent, _Binding.FACTOR
        case Operator.MULTIPLY:
            return _product(left, right, lang)


def _number(number: Number) -> tuple[str, _Binding]:
    size, unit = abs(number.value), "°" if number.degrees else ""
    if size.denominator == 1:
        text, binding = f"{size}{unit}", _Binding.ATOM
    elif number.degrees and 1000 % size.denominator == 0:
        whole, thousandths = divmod(int(size * 1000), 1000)
        text, binding = f"{whole}.{thousandths:03}".rstrip("0") + unit, _Binding.ATOM
    else:
        text, binding = f"{size.numerator}{unit}/{size.denominator}", _Binding.QUOTIENT
    return ("−" + text, _Binding.SUM) if number.value < 0 else (text, binding)


def _quantity(quantity: Quantity, lang: str) -> str:
    names = say_points(quantity.points)
    if quantity.measure is Measure.LENGTH:
        return names
    if quantity.measure is Measure.ANGLE:
        return f"∠{names}"
    if quantity.measure in _TRIGONOMETRIC:
        return f"{quantity.measure}∠{names}"
    if quantity.measure is Measure.AREA:
        if len(quantity.points) == 3:
            return f"S△{names}"
        return f"S{polygon_zh(len(quantity.points))}{names}" if lang == "zh" else f"S({names})"
    a, b, c = quantity.points
    if quantity.measure is Measure.TURN:
        return f"cross({say_points((a, b))}, {say_points((a, c))})"
    return f"dot({say_points((b, a))}, {say_points((b, c))})"


def _as_coefficient(term: Term) -> Fraction | None:
    """The value of a plain number, or of one written as a quotient of two."""
    if isinstance(term, Number):
        return None if term.degrees else term.value
    if isinstance(term, Operation) and term.operator is Operator.DIVIDE:
        top, bottom = map(_as_coefficient, term.operands)
        return top / bottom if top is not None and bottom else None
    return None


def _product(left: Term, right: Term, lang: str) -> tuple[str, _Binding]:
    factor = _within(right, lang, _Binding.PRODUCT)
    coefficient = _as_coefficient(left)
    if coefficient is None or factor[0].isdigit() or factor[0] in _VULGAR.values():
        return f"{_within(left, lang, _Binding.PRODUCT)}·{factor}", _Binding.PRODUCT
    size = abs(coefficient)
    if size.denominator == 1:
        text, binding = f"{'' if size == 1 else size}{factor}", _Binding.PRODUCT
    elif not any(quantities(right)):
        text, binding = f"{'' if size.numerator == 1 else size.numerator}{factor}/{size.denominator}", _Binding.QUOTIENT
    else:
        text, binding = _VULGAR.get(str(size), f"({size})") + factor, _Binding.PRODUCT
    return ("−" + text, _Binding.SUM) if coefficient < 0 else (text, binding)
