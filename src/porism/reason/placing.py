"""Evaluates the formula that says where a construction's point is."""

from __future__ import annotations

import ast
import cmath
import operator
from collections.abc import Callable, Mapping
from functools import cache


def _cross(u: complex, v: complex) -> float:
    return (u.conjugate() * v).imag


def _meet(a: complex, b: complex, c: complex, d: complex) -> complex:
    return a + (b - a) * _cross(c - a, d - c) / _cross(b - a, d - c)


def _foot(p: complex, a: complex, b: complex) -> complex:
    return a + (b - a) * ((p - a) / (b - a)).real


def _side(p: complex, a: complex, b: complex) -> complex:
    """i if p is to the left of the line from a to b, and -i if to the right."""
    return (_cross(b - a, p - a) > 0) * 2j - 1j


def _centre(a: complex, b: complex, c: complex) -> complex:
    u, v = b - a, c - a
    return a + 0.5j * (u * abs(v) ** 2 - v * abs(u) ** 2) / _cross(u, v)


_FUNCTIONS: dict[str, Callable[..., complex]] = {
    "meet": _meet,
    "foot": _foot,
    "side": _side,
    "centre": _centre,
    "abs": abs,
    "sqrt": cmath.sqrt,
    "conj": lambda z: z.conjugate(),
}
_OPERATORS: dict[type[ast.operator], Callable[[complex, complex], complex]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@cache
def _parsed(formula: str) -> ast.expr:
    return ast.parse(formula, mode="eval").body


def place(formula: str, points: Mapping[str, complex]) -> complex:
    """It also takes an array of places for each point, and then gives an array."""

    def value(node: ast.expr) -> complex:
        match node:
            case ast.Name(name):
                return points[name]
            case ast.Constant(int() | complex() as constant):
                return constant
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](value(left), value(right))
            case ast.Call(ast.Name(name), arguments):
                return _FUNCTIONS[name](*map(value, arguments))
        raise ValueError(f"cannot evaluate {ast.unparse(node)} in {formula}")

    return value(_parsed(formula))
