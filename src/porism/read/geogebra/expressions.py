"""The syntax of GeoGebra's expressions, as its files store them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

MAX_LENGTH = 4000
MAX_DEPTH = 100


class Unsupported(Exception):
    """An object that Porism cannot state. The argument names it, as in "the command Ellipse"."""


@dataclass(frozen=True, slots=True)
class Call:
    """A command, a function or an operator, with its arguments. The operator "," makes coordinates."""

    head: str
    arguments: tuple[Expression, ...]
    depth: int = 1


Expression: TypeAlias = str | Fraction | Call  # a str is a label

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LABEL = rf"[^\W\d_{_SUPERSCRIPTS}](?:_\{{[^{{}}]*\}}|[^\W{_SUPERSCRIPTS}]|')*"
_NUMBER = r"(?:[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:E-?[0-9]{1,2})?(?![0-9])"
_TOKEN = re.compile(rf"{_LABEL}[\[(]?|{_NUMBER}|[{_SUPERSCRIPTS}]{{1,2}}|[=!<>]=|&&|\|\||\S")
_SPELLINGS = {"==": "≟", "!=": "≠", "<=": "≤", ">=": "≥", "&&": "∧", "||": "∨", "!": "¬", "−": "-", "⟂": "⊥"}
_BINDING = {"∨": 1, "∧": 2, **dict.fromkeys("≟≠<>≤≥∈∥⊥", 3), "+": 4, "-": 4, "*": 5, "/": 5, "^": 7}
_SIGN = 6


def _call(head: str, *arguments: Expression) -> Call:
    depth = 1 + max((a.depth for a in arguments if isinstance(a, Call)), default=0)
    if depth > MAX_DEPTH:
        raise Unsupported(f"an expression nested more than {MAX_DEPTH} deep")
    return Call(head, arguments, depth)


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = ["", *(_SPELLINGS.get(token, token) for token in reversed(_TOKEN.findall(text)))]
        self.failure = Unsupported(f"the expression {text if len(text) < 60 else text[:57] + '…'}")

    def expression(self, weakest: int, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise Unsupported(f"an expression nested more than {MAX_DEPTH} deep")
        left = self.operand(depth)
        while token := self.tokens[-1]:
            if token[0] in _SUPERSCRIPTS:
                power = "".join(str(_SUPERSCRIPTS.index(digit)) for digit in self.tokens.pop())
                left = _call("^", left, Fraction(power))
                continue
            if token == "°":
                left = _call("*", left, self.tokens.pop())
                continue
            juxtaposed = token == "(" or token[0].isalnum()
            operator = "*" if juxtaposed else token
            if _BINDING.get(operator, 0) < weakest:
                break
            if not juxtaposed:
                self.tokens.pop()
            left = _call(operator, left, self.expression(_BINDING[operator] + (operator != "^"), depth + 1))
        return left

    def operand(self, depth: int) -> Expression:
        if not self.tokens[-1]:
            raise self.failure
        token = self.tokens.pop()
        if token in ("-", "¬"):
            return _call(token, self.expression(_SIGN, depth + 1))
        if re.fullmatch(_NUMBER, token):
            return Fraction(token)
        if token == "°" or re.fullmatch(_LABEL, token):
            return token
        if token == "[" or token[-1] not in "([":
            raise self.failure
        arguments = [self.expression(1, depth + 1)]
        while (separator := self.tokens.pop()) == ",":
            arguments.append(self.expression(1, depth + 1))
        if separator != {"(": ")", "[": "]"}[token[-1]]:
            raise self.failure
        return arguments[0] if token == "(" and len(arguments) == 1 else _call(token[:-1] or ",", *arguments)


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise Unsupported(f"an expression of more than {MAX_LENGTH} characters")
    parser = _Parser(text)
    expression = parser.expression(1, 0)
    if parser.tokens[-1]:
        raise parser.failure
    return expression


def labels_in(expression: Expression) -> Iterator[str]:
    if isinstance(expression, str):
        yield expression
    elif isinstance(expression, Call):
        yield expression.head  # in a(b + c), it is a factor
        for argument in expression.arguments:
            yield from labels_in(argument)
