"""The plain notation in which the theorem table and certificates write facts.

    midpoint(M,A,B)      AB = 2*CM      ∠ABC + ∠CBD = 180°      not(collinear(A,B,C))

`AB` and `∠ABC` are short for `len(A,B)` and `angle(A,B,C)`, where each name is one capital.
"""

from __future__ import annotations

import re
from fractions import Fraction

from porism.statement.facts import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Iff,
    Not,
    Predicate,
    Relation,
)
from porism.statement.terms import MAX_EXPONENT, Measure, Number, Operation, Operator, Pi, Point, Quantity, Term

MAX_TOKENS = 400
MAX_DEPTH = 40
POINT_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*'*")
_TOKEN = re.compile(rf"{POINT_NAME.pattern}|[0-9]{{1,60}}(?:/[0-9]{{1,60}}(?![0-9]))?°?|[<>!]=|\S")
_PREDICATES = {predicate.value: predicate for predicate in Predicate}
_MEASURES = {measure.value: measure for measure in Measure}
_COMPARATORS = {comparator.value: comparator for comparator in Comparator}


class NotationError(ValueError):
    pass


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = ["", *reversed(_TOKEN.findall(text))]
        if len(self.tokens) > MAX_TOKENS:
            raise NotationError(f"a fact may have at most {MAX_TOKENS} symbols")

    def fail(self, wanted: str) -> NotationError:
        return NotationError(f"expected {wanted} at {self.tokens[-1] or 'the end'!r} in {self.text[:80]!r}")

    def accept(self, token: str) -> bool:
        if self.tokens[-1] == token:
            self.tokens.pop()
            return True
        return False

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.fail(repr(token) if token else "the end")

    def points(self, close: str = ")") -> tuple[Point, ...]:
        found = []
        while True:
            if not POINT_NAME.fullmatch(self.tokens[-1]):
                raise self.fail("a point")
            found.append(self.tokens.pop())
            if self.accept(close):
                return tuple(found)
            self.expect(",")

    def fact(self, depth: int) -> Fact:
        word = self.tokens[-1]
        if word not in _PREDICATES and word not in ("not", "all", "any", "iff", "exists"):
            left = self.sum(depth)
            if self.tokens[-1] not in _COMPARATORS:
                raise self.fail("a comparison")
            return Comparison(left, _COMPARATORS[self.tokens.pop()], self.sum(depth))
        self.tokens.pop()
        self.expect("(")
        if word in _PREDICATES:
            return Relation(_PREDICATES[word], self.points())
        bound = self.points(":") if word == "exists" else ()
        facts: list[Fact] = []
        while not self.accept(")"):
            if facts:
                self.expect(",")
            facts.append(self.fact(self.deeper(depth)))
        if word in ("all", "any"):
            return (AllOf if word == "all" else AnyOf)(tuple(facts))
        if len(facts) != (2 if word == "iff" else 1):
            raise self.fail(f"another number of facts in {word}(…)")
        return Iff(*facts) if word == "iff" else Exists(bound, facts[0]) if bound else Not(facts[0])

    def deeper(self, depth: int) -> int:
        if depth >= MAX_DEPTH:
            raise NotationError(f"a fact may nest at most {MAX_DEPTH} deep")
        return depth + 1

    def sum(self, depth: int) -> Term:
        term = self.product(depth)
        while self.tokens[-1] in ("+", "-"):
            term = Operation(Operator(self.tokens.pop()), (term, self.product(depth)))
        return term

    def product(self, depth: int) -> Term:
        term = self.power(depth)
        while self.tokens[-1] in ("*", "/"):
            term = Operation(Operator(self.tokens.pop()), (term, self.power(depth)))
        return term

    def power(self, depth: int) -> Term:
        if self.accept("-"):
            return Operation(Operator.NEGATE, (self.power(self.deeper(depth)),))
        is_fraction, base = "/" in self.tokens[-1], self.primary(depth)
        if not self.accept("^"):
            return base
        if is_fraction:  # 3/2 is one symbol here, but 3/2^2 is 3/4 to any other reader
            raise self.fail("brackets, as in (3/2)^2 or 3/(2^2),")
        if not re.fullmatch("[0-9]+", self.tokens[-1]) or int(self.tokens[-1]) > MAX_EXPONENT:
            raise self.fail(f"a whole exponent up to {MAX_EXPONENT}")
        return Operation(Operator.POWER, (base, Number(Fraction(self.tokens.pop()))))

    def primary(self, depth: int) -> Term:
        word = self.tokens[-1]
        if self.accept("pi"):
            return Pi()
        if re.fullmatch(r"[0-9]+(/0*[1-9][0-9]*)?°?", word):
            return Number(Fraction(self.tokens.pop().rstrip("°")), word.endswith("°"))
        if re.fullmatch("[A-Z]{2}", word):
            return Quantity(Measure.LENGTH, tuple(self.tokens.pop()))
        if self.accept("∠"):
            if not re.fullmatch("[A-Z]{3}", self.tokens[-1]):
                raise self.fail("three points")
            return Quantity(Measure.ANGLE, tuple(self.tokens.pop()))
        if word in _MEASURES:
            measure = _MEASURES[self.tokens.pop()]
            self.expect("(")
            points = self.points()
            wanted = {Measure.LENGTH: 2, Measure.AREA: max(3, len(points))}.get(measure, 3)
            if len(points) != wanted:
                raise self.fail(f"{wanted} points in {word}(…)")
            return Quantity(measure, points)
        root = self.accept("sqrt")
        if not self.accept("("):
            raise self.fail("a number or a measure")
        inner = self.sum(self.deeper(depth))
        self.expect(")")
        return Operation(Operator.SQRT, (inner,)) if root else inner


def parse_fact(text: str) -> Fact:
    parser = _Parser(text)
    fact = parser.fact(0)
    parser.expect("")
    return fact


def parse_term(text: str) -> Term:
    parser = _Parser(text)
    term = parser.sum(0)
    parser.expect("")
    return term


def parse_goal(text: str) -> Goal:
    return Find(parse_term(text[5:])) if text.startswith("find ") else parse_fact(text)


_BINDING = {Operator.ADD: 1, Operator.SUBTRACT: 1, Operator.MULTIPLY: 2, Operator.DIVIDE: 2, Operator.POWER: 4}


def write_term(term: Term, within: int = 0) -> str:
    """The term, bracketed if it binds less tightly than `within`."""
    if isinstance(term, Pi):
        return "pi"
    if isinstance(term, Quantity):
        if all(len(p) == 1 and p.isupper() for p in term.points) and term.measure in ("len", "angle"):
            return ("∠" if term.measure is Measure.ANGLE else "") + "".join(term.points)
        return f"{term.measure}({','.join(term.points)})"
    if isinstance(term, Number):
        text = f"{term.value}{'°' if term.degrees else ''}"
        binding = 3 if term.value < 0 or term.value.denominator > 1 else 5
    elif term.operator is Operator.SQRT:
        return f"sqrt({write_term(term.operands[0])})"
    elif term.operator is Operator.NEGATE:
        text, binding = "-" + write_term(term.operands[0], 3), 3
    else:
        binding = _BINDING[term.operator]
        sign = term.operator.value if term.operator in "*^" else f" {term.operator} "
        left = write_term(term.operands[0], binding + (term.operator is Operator.POWER))
        text = left + sign + write_term(term.operands[1], binding + 1)
    return f"({text})" if binding < within else text


def write(goal: Goal) -> str:
    """The text that `parse_goal` reads back."""
    if isinstance(goal, Find):
        return f"find {write_term(goal.term)}"
    if isinstance(goal, Relation):
        return f"{goal.predicate}({','.join(goal.points)})"
    if isinstance(goal, Comparison):
        return f"{write_term(goal.left)} {goal.comparator} {write_term(goal.right)}"
    if isinstance(goal, Not):
        return f"not({write(goal.fact)})"
    if isinstance(goal, Iff):
        return f"iff({write(goal.left)}, {write(goal.right)})"
    if isinstance(goal, Exists):
        return f"exists({','.join(goal.points)}: {write(goal.fact)})"
    return f"{'all' if isinstance(goal, AllOf) else 'any'}({', '.join(map(write, goal.facts))})"
