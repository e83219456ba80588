"""Reads the paper's Prolog-style facts and goals. `docs/reference/facts.md` describes the notation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from porism.read.errors import Unreadable
from porism.read.powers import MAX_POWER
from porism.read.prolog_syntax import MAX_CHARACTERS, MAX_NESTING, Kind, Node, parse, plain
from porism.statement import (
    FALSE,
    MAX_EXPONENT,
    MAX_VERTICES,
    POINT_NAME,
    AllOf,
    AnyOf,
    Circle,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Iff,
    Line,
    Measure,
    Not,
    Number,
    Operation,
    Operator,
    Pi,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    Term,
    fold,
    length,
    number,
    points_of,
    relation,
    well_formed,
)
from porism.vocabulary import ANY_ANGLE, COMPARATORS, MEASURES, OPERATORS, RELATIONS, Spelling, pairs_apart

MAX_POINTS = 100
MAX_DIGITS = 30
MAX_OPERANDS = 200  # a certificate has no room for a longer formula

P = Predicate
_Shape = TypeVar("_Shape", bound=tuple[Point, ...])
_RELATIONS = {s.name.lower(): (predicate, s) for predicate, spellings in RELATIONS.items() for s in spellings}
_MEASURES = {s.name.lower(): (measure, s) for measure, s in [*MEASURES.items(), (Measure.ANGLE, ANY_ANGLE)]}
_OPERATORS = {name.lower(): operator for operator, name in OPERATORS.items()}
_COMPARATORS = {name.lower(): comparator for comparator, name in COMPARATORS.items()}
_FACT_WORDS = [
    *(spelling.name for _, spelling in _RELATIONS.values()),
    *COMPARATORS.values(),
    *("extendLine", "not", "and", "or", "iff", "exists"),
]
_TERM_WORDS = [*(spelling.name for _, spelling in _MEASURES.values()), *OPERATORS.values(), "halfOf", "perimeterOf"]
_CLAUSE_WORDS = ["point", "line", "angle", "circle", "drawn", "named", "unnamed", "goal", "find"]
_SYNONYMS = {"line": ("segment",), "ray": ("line",), "polygon": ("triangle", "quadrilateral")}
_POLYGONS = (P.TRIANGLE, P.TRAPEZOID, P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)

_KNOWN_CALL = re.compile(
    rf"(?:^|\.)[^\S\n]*(?:\?-[^\S\n]*)?(?:{'|'.join(_FACT_WORDS + _TERM_WORDS + _CLAUSE_WORDS)})[^\S\n]?"
    r"""\(\s*(?:[a-z]+[^\S\n]?\(|[\w'"]{1,40}\s*(?:,|\)\s*\.))""",
    re.IGNORECASE | re.MULTILINE,
)
_ANY_CLAUSE = re.compile(
    r"^[^\S\n]*(?:[a-z]\w+\([a-z][\w(),' ]*\)[^\S\n]*(?:\.\s*$|:-)|#script\b|#include\b)", re.MULTILINE
)


def recognises(text: str) -> bool:
    """Whether the text is meant as facts rather than as prose: some line or sentence opens with a call."""
    opening = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", plain(text[:MAX_CHARACTERS]))
    return bool(_KNOWN_CALL.search(opening) or _ANY_CLAUSE.search(opening))


def _unknown(node: Node, wanted: str, words: Sequence[str], example: str) -> Unreadable:
    by_case = {word.lower(): word for word in words}
    close = get_close_matches(node.functor, by_case, n=1, cutoff=0.7)
    hint = f'Did you mean "{by_case[close[0]]}"?' if close else f'An example is "{example}".'
    return node.refusal(f"I expected {wanted} here. {hint}")


def _arguments(node: Node, count: int, *, or_more: bool = False) -> tuple[Node, ...]:
    if len(node.arguments) < count or (len(node.arguments) > count and not or_more):
        wanted = f"{count}{' or more' * or_more} argument{'s' * (count > 1 or or_more)}"
        raise node.refusal(f"It takes {wanted}, not {len(node.arguments)}.")
    return node.arguments


def _point(node: Node) -> Point:
    if node.functor == "point":
        node = _arguments(node, 1)[0]
    if node.kind not in (Kind.NAME, Kind.QUOTED) or not POINT_NAME.fullmatch(node.text) or len(node.text) > 40:
        raise node.refusal('I expected a point here, such as "a", "o1" or "point(a)".')
    return node.text if node.kind is Kind.QUOTED else node.text[0].upper() + node.text[1:]


def _example(spelling: Spelling) -> str:
    def argument(shape: str, places: str) -> str:
        names = ",".join("pqrst" if places == "*" else ("abcdefgh"[int(place)] for place in places))
        return f"{shape}({names})" if shape else names

    return f"{spelling.name}({','.join(argument(*pair) for pair in spelling.arguments)})"


def _operands(node: Node) -> int:
    """The numbers and measures in a term. A perimeter has a length for each vertex."""
    return 1 if node.functor in _MEASURES or not node.arguments else sum(map(_operands, node.arguments))


def _is_angle(term: Term) -> bool:
    if isinstance(term, Operation):
        angles = [_is_angle(operand) for operand in term.operands]
        return angles == [True, False] if term.operator is Operator.DIVIDE else any(angles)
    return isinstance(term, Quantity) and term.measure is Measure.ANGLE


def _in_degrees(term: Term) -> Term:
    """The term with a degree sign on each number that is added to an angle or compared with one."""
    if isinstance(term, Operation) and term.operator in (Operator.ADD, Operator.SUBTRACT):
        return Operation(term.operator, tuple(map(_in_degrees, term.operands)))
    return Number(term.value, degrees=True) if isinstance(term, Number) else term


class _Reader:
    """Gathers a statement from clauses, noting on the way what they draw."""

    def __init__(self) -> None:
        self.givens: list[Fact] = []
        self.goals: list[Goal] = []
        self.apart: list[tuple[Point, Point]] = []  # the ends of a line, or of an arm of a measured angle
        self.arms: list[tuple[Point, Point]] = []  # those of the angles measured in the clause being read
        self.drawn: list[tuple[Point, Point]] = []
        self.polygons: list[tuple[Point, ...]] = []
        self.lines: list[Line] = []
        self.circles: list[Circle] = []
        self.mentioned_circles: list[Circle] = []
        self.unnamed: list[Point] = []

    def shape(self, node: Node, shape: str) -> tuple[Point, ...]:
        """The points of `line(a,b)`, `angle(a,b,c)` and the like."""
        if shape == "point":
            return (_point(node),)
        size = {"line": 2, "ray": 2, "circle": 2}.get(shape, 4 if node.functor == "quadrilateral" else 3)
        if node.functor not in (shape, *_SYNONYMS.get(shape, ())):
            raise node.refusal(f'I expected a term such as "{shape}({",".join("abcd"[:size])})" here.')
        points = tuple(map(_point, _arguments(node, size, or_more=node.functor == "polygon")))
        if shape == "circle":
            self.mentioned_circles.append(Circle(points[0], points[1]))
        elif shape in ("triangle", "polygon"):
            self.polygon(points)
        else:
            self.drawn += pairwise(points)
        return points

    def polygon(self, points: tuple[Point, ...]) -> None:
        self.polygons.append(points)
        self.drawn += pairwise((*points, points[0]))

    def spelled(self, node: Node, spelling: Spelling) -> tuple[Point, ...]:
        """The points of a relation or a measure, in the statement's order."""
        mismatch = node.refusal(f'Write it like "{_example(spelling)}".')
        bare = not spelling.arguments[0][0]
        if not bare and len(node.arguments) != len(spelling.arguments):
            raise mismatch
        placed: dict[int, Point] = {}
        for (shape, places), argument in zip(spelling.arguments, node.arguments, strict=False):
            points = tuple(map(_point, node.arguments)) if bare else self.shape(argument, shape)
            positions = range(len(placed), len(placed) + len(points)) if places == "*" else list(map(int, places))
            if len(positions) != len(points):
                raise mismatch
            for position, point in zip(positions, points, strict=True):
                if placed.setdefault(position, point) != point:
                    raise mismatch
        if len(placed) > MAX_POINTS:
            raise node.refusal(f"A problem may have at most {MAX_POINTS} points.")
        return tuple(placed[position] for position in sorted(placed))

    def formula(self, node: Node) -> Term:
        if _operands(node) > MAX_OPERANDS:
            raise node.refusal(f"A formula may have at most {MAX_OPERANDS} numbers and measures.")
        return self.term(node)

    def term(self, node: Node, power: int = 1) -> Term:
        """The term; `power` is the product of the exponents that it stands under."""
        if node.kind is Kind.NUMBER:
            if len(node.text) > MAX_DIGITS:
                raise node.refusal(f"A number may have at most {MAX_DIGITS} digits.")
            return Number(Fraction(node.text.rstrip("°")), node.text.endswith("°"))
        if node.kind is Kind.NAME and node.text == "pi":
            return Pi()
        if node.functor in _MEASURES:
            measure, spelling = _MEASURES[node.functor]
            points = self.spelled(node, spelling)
            if node.functor == "measureof":
                self.arms += pairwise(points)
            return Quantity(measure, points)
        if node.functor == "perimeterof":
            points = self.shape(_arguments(node, 1)[0], "polygon")
            if len(points) > MAX_NESTING:
                raise node.refusal(f"A perimeter may have at most {MAX_NESTING} sides.")
            return fold(Operator.ADD, *(length(a, b) for a, b in pairwise((*points, points[0]))))
        if node.functor == "halfof":
            return fold(Operator.MULTIPLY, number(Fraction(1, 2)), self.term(_arguments(node, 1)[0], power))
        if node.functor in _OPERATORS:
            return self.operation(node, _OPERATORS[node.functor], power)
        example = "measureOf(angle(a,b,c))" if node.functor == "angle" else "lengthOf(line(a,b))"
        raise _unknown(node, "a number or a measure", [] if node.functor == "angle" else _TERM_WORDS, example)

    def operation(self, node: Node, operator: Operator, power: int) -> Term:
        if operator in (Operator.NEGATE, Operator.SQRT):
            operand = self.term(_arguments(node, 1)[0], power)
            if operator is Operator.NEGATE and isinstance(operand, Number):
                return Number(-operand.value, operand.degrees)
            return Operation(operator, (operand,))
        if operator is Operator.POWER:
            base, exponent = _arguments(node, 2)
            whole = exponent.kind is Kind.NUMBER and re.fullmatch("[0-9]{1,2}", exponent.text)
            if not whole or int(exponent.text) > MAX_EXPONENT:
                raise exponent.refusal(f"An exponent is a whole number from 0 to {MAX_EXPONENT}.")
            power *= max(1, int(exponent.text))
            if power > MAX_POWER:
                raise exponent.refusal(f"Nested exponents may multiply to at most {MAX_POWER}.")
            return fold(operator, self.term(base, power), number(int(exponent.text)))
        arguments = _arguments(node, 2, or_more=operator in (Operator.ADD, Operator.MULTIPLY))
        if len(arguments) > MAX_NESTING:
            raise node.refusal(f"A sum or product may have at most {MAX_NESTING} terms.")
        operands = [self.term(argument, power) for argument in arguments]
        top, bottom = operands[:2]
        if operator is Operator.DIVIDE and isinstance(top, Number) and isinstance(bottom, Number) and bottom.value:
            return Number(top.value / bottom.value, top.degrees and not bottom.degrees)
        return fold(operator, *operands)

    def fact(self, node: Node) -> Fact:
        if node.kind is Kind.NAME and node.text in ("true", "false"):
            return AllOf(()) if node.text == "true" else FALSE
        if node.functor in _RELATIONS:
            predicate, spelling = _RELATIONS[node.functor]
            fact = Relation(predicate, self.spelled(node, spelling))
            if not well_formed(fact):
                raise node.refusal(f'It has too few points. Write it like "{_example(spelling)}".')
            if len(fact.points) > MAX_VERTICES and predicate is not P.DISTINCT:
                raise node.refusal(f"A fact about a polygon may name at most {MAX_VERTICES} points.")
            if predicate in _POLYGONS:
                self.polygon(fact.points)
            return fact
        if node.functor in _COMPARATORS:
            left, right = map(self.formula, _arguments(node, 2))
            if _is_angle(left) or _is_angle(right):
                left, right = _in_degrees(left), _in_degrees(right)
            return Comparison(left, _COMPARATORS[node.functor], right)
        match node.functor:
            case "extendline":
                (start, old), (again, new) = (self.shape(line, "line") for line in _arguments(node, 2))
                if start != again:
                    raise node.refusal('Start both lines at one point: "extendLine(line(d,e),line(d,g))" extends DE.')
                return relation(P.BETWEEN, start, old, new)
            case "not":
                denied = self.fact(_arguments(node, 1)[0])
                if node.arguments[0].functor == "pointliesonline" and isinstance(denied, Relation):
                    return Relation(P.TRIANGLE, denied.points)  # as in the paper's templates: off the whole line
                return Not(denied)
            case "and" | "or":
                return (AllOf if node.functor == "and" else AnyOf)(tuple(map(self.fact, node.arguments)))
            case "iff":
                return Iff(*map(self.fact, _arguments(node, 2)))
            case "exists":
                *bound, body = _arguments(node, 2, or_more=True)
                return Exists(tuple(map(_point, bound)), self.fact(body))
        raise _unknown(node, "a fact", _FACT_WORDS, "isMidpointOf(point(e),line(a,c))")

    def goal(self, node: Node) -> None:
        if node.functor == "goal":
            for argument in node.arguments:
                self.goal(argument)
        elif node.functor == "find":
            self.goals += [Find(self.formula(argument)) for argument in node.arguments]
        else:
            self.goals.append(self.fact(node))

    def picture(self, node: Node, name: str = "") -> None:
        """Something that is only drawn, and says nothing."""
        if node.functor == "circle":
            self.circles.append(Circle(*self.shape(node, "circle"), name=name))  # type: ignore[misc]  # two points
        elif name or node.functor in ("line", "segment"):
            a, b = self.shape(node, "line")
            self.lines += [Line(name, (a, b))] if name else []
        else:
            self.shape(node, "angle" if node.functor == "angle" else "polygon")

    def clause(self, node: Node) -> None:
        match node.functor:
            case "goal" | "find":
                self.goal(node)
            case "point":
                _point(node)
            case "line" | "segment" | "angle" | "circle":
                self.picture(node)
                self.apart += pairwise(map(_point, node.arguments))
            case "drawn":
                self.picture(_arguments(node, 1)[0])
            case "named":
                shape, name = _arguments(node, 2)
                if name.kind not in (Kind.NAME, Kind.QUOTED) or not name.text.isprintable():
                    raise name.refusal('I expected a name here, as in "named(line(a,b),l)".')
                self.picture(shape, name.text)
            case "unnamed":
                self.unnamed += map(_point, node.arguments)
            case _:
                self.arms = []
                self.givens.append(self.fact(node))
                self.apart += self.arms if isinstance(self.givens[-1], Comparison) else []

    def statement(self) -> Statement:
        givens, known = list(self.givens), pairs_apart(self.givens)
        for ends in self.apart:
            if frozenset(ends) not in known:
                known.add(frozenset(ends))
                givens.append(Relation(P.DISTINCT, ends))
        points = {point for fact in (*givens, *self.goals) for point in points_of(fact)}
        if len(points) > MAX_POINTS:
            raise Unreadable(f"The facts name {len(points)} points, and the limit is {MAX_POINTS}.")
        centres = {circle.centre for circle in self.circles}
        circles = dict.fromkeys([*self.circles, *(c for c in self.mentioned_circles if c.centre not in centres)])
        return Statement(
            givens=tuple(givens),
            goals=tuple(self.goals),
            drawn=_once(self.drawn, points),
            polygons=_once(self.polygons, points),
            lines=tuple(line for line in self.lines if points >= set(line.through)),
            circles=tuple(circle for circle in circles if points >= {circle.centre, circle.through}),
            unnamed=tuple(point for point in dict.fromkeys(self.unnamed) if point in points),
        )


def _once(shapes: Sequence[_Shape], points: set[Point]) -> tuple[_Shape, ...]:
    """The first spelling of each segment or polygon that can be drawn on these points."""
    first: dict[frozenset[Point], _Shape] = {}
    for shape in shapes:
        if len(set(shape)) == len(shape) and points >= set(shape):
            first.setdefault(frozenset(shape), shape)
    return tuple(first.values())


def read_facts(text: str, *, goal: str | None = None, goal_required: bool = True) -> Statement:
    """The statement that the facts make. Each term of `goal` is one more goal. Raises `Unreadable`."""
    reader = _Reader()
    for clause in parse(text):
        (reader.goal if clause.is_goal else reader.clause)(clause.term)
    try:
        for clause in parse(goal or ""):
            reader.goal(clause.term)
    except Unreadable as error:
        raise Unreadable(f"In the goal: {error}", error.line, error.column) from None
    if goal_required and not reader.goals:
        raise Unreadable(
            'The facts have no goal.\nMark one as "goal(…)." or "?- …", or put it under a line that reads "Proof Goal".'
        )
    return reader.statement()
