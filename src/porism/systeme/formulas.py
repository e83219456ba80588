"""The terms and propositions of System E, as frozen values. `str` prints each in LeanEuclid's notation.

A point, line or circle is its name. An abbreviation such as `formTriangle` is an `Atom` like any other relation.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from types import MappingProxyType
from typing import Literal, TypeAlias


class Sort(StrEnum):
    POINT = "Point"
    LINE = "Line"
    CIRCLE = "Circle"
    REAL = "ℝ"


def _signature(letters: str) -> tuple[Sort, ...]:
    return tuple({"P": Sort.POINT, "L": Sort.LINE, "C": Sort.CIRCLE}[letter] for letter in letters)


RELATIONS: Mapping[str, tuple[Sort, ...]] = MappingProxyType(
    {
        "onLine": _signature("PL"),
        "sameSide": _signature("PPL"),
        "between": _signature("PPP"),
        "collinear": _signature("PPP"),  # opaque in LeanEuclid: no axiom mentions it
        "onCircle": _signature("PC"),
        "insideCircle": _signature("PC"),
        "isCentre": _signature("PC"),
        "intersectsLine": _signature("LL"),
        "intersectsCircle": _signature("LC"),
        "circlesIntersect": _signature("CC"),  # written `α.intersectsCircle β`
        # Abbreviations.
        "distinctPointsOnLine": _signature("PPL"),
        "opposingSides": _signature("PPL"),
        "outsideCircle": _signature("PC"),
        "formTriangle": _signature("PPPLLL"),
        "formRectilinearAngle": _signature("PPPLL"),
        "formParallelogram": _signature("PPPPLLLL"),
        "formQuadrilateral": _signature("PPPPLLLL"),
        "twoLinesIntersectAtPoint": _signature("LLP"),
        "congruent": _signature("PPPPPP"),  # written `(△ a:b:c).congruent (△ d:e:f)`
        "similar": _signature("PPPPPP"),
    }
)
_DOTTED = frozenset(
    {"onLine", "sameSide", "onCircle", "insideCircle", "isCentre", "opposingSides", "outsideCircle"}
    | {"intersectsLine", "intersectsCircle", "circlesIntersect"}
)


class _Printed:
    __slots__ = ()

    def __str__(self) -> str:
        return _text(self, 0)


@dataclass(frozen=True, slots=True)
class Variable:
    name: str
    sort: Sort


@dataclass(frozen=True, slots=True)
class Length(_Printed):
    a: str
    b: str


@dataclass(frozen=True, slots=True)
class Angle(_Printed):
    a: str
    b: str
    c: str


@dataclass(frozen=True, slots=True)
class Area(_Printed):
    a: str
    b: str
    c: str


@dataclass(frozen=True, slots=True)
class RightAngle(_Printed):
    pass


@dataclass(frozen=True, slots=True)
class Number(_Printed):
    value: Fraction


@dataclass(frozen=True, slots=True)
class Real(_Printed):
    """A variable of sort ℝ."""

    name: str


@dataclass(frozen=True, slots=True)
class Operation(_Printed):
    """As in Lean, x / 0 = 0. The reader writes -x as 0 - x and a power as a product."""

    operator: Literal["+", "-", "*", "/"]
    left: "Term"
    right: "Term"


Term: TypeAlias = Length | Angle | Area | RightAngle | Number | Real | Operation


@dataclass(frozen=True, slots=True)
class Truth(_Printed):
    value: bool


@dataclass(frozen=True, slots=True)
class Atom(_Printed):
    relation: str  # a key of RELATIONS
    arguments: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Same(_Printed):
    """Equality of two points, lines or circles. `a ≠ b` is `Not(Same(...))`."""

    sort: Sort
    left: str
    right: str


@dataclass(frozen=True, slots=True)
class Compare(_Printed):
    """`x > y` is read as `y < x`, `x ≥ y` as `y ≤ x`, and `x ≠ y` as the negation of `x = y`."""

    operator: Literal["=", "<", "≤"]
    left: Term
    right: Term


@dataclass(frozen=True, slots=True)
class Not(_Printed):
    body: "Proposition"


@dataclass(frozen=True, slots=True)
class And(_Printed):
    left: "Proposition"
    right: "Proposition"


@dataclass(frozen=True, slots=True)
class Or(_Printed):
    left: "Proposition"
    right: "Proposition"


@dataclass(frozen=True, slots=True)
class Implies(_Printed):
    left: "Proposition"
    right: "Proposition"


@dataclass(frozen=True, slots=True)
class Iff(_Printed):
    left: "Proposition"
    right: "Proposition"


@dataclass(frozen=True, slots=True)
class Forall(_Printed):
    variables: tuple[Variable, ...]  # never empty, with distinct names
    body: "Proposition"


@dataclass(frozen=True, slots=True)
class Exists(_Printed):
    variables: tuple[Variable, ...]
    body: "Proposition"


Proposition: TypeAlias = Truth | Atom | Same | Compare | Not | And | Or | Implies | Iff | Forall | Exists

TRUE = Truth(True)
FALSE = Truth(False)


def conjuncts(proposition: Proposition) -> Iterator[Proposition]:
    """The parts of a conjunction, however it is bracketed."""
    while isinstance(proposition, And):
        yield from conjuncts(proposition.left)
        proposition = proposition.right
    yield proposition


def disjuncts(proposition: Proposition) -> Iterator[Proposition]:
    while isinstance(proposition, Or):
        yield from disjuncts(proposition.left)
        proposition = proposition.right
    yield proposition


def conjunction(parts: Iterable[Proposition]) -> Proposition:
    *others, whole = list(parts) or [TRUE]
    for part in reversed(others):
        whole = And(part, whole)
    return whole


def free_names(formula: Proposition | Term) -> frozenset[str]:
    match formula:
        case Atom(_, arguments):
            return frozenset(arguments)
        case Same(_, a, b) | Length(a, b):
            return frozenset((a, b))
        case Angle(a, b, c) | Area(a, b, c):
            return frozenset((a, b, c))
        case Real(name):
            return frozenset((name,))
        case Not(body):
            return free_names(body)
        case Forall(variables, body) | Exists(variables, body):
            return free_names(body) - {variable.name for variable in variables}
        case And() | Or() | Implies() | Iff() | Compare() | Operation():
            return free_names(formula.left) | free_names(formula.right)
    return frozenset()


def substitute_term(term: Term, names: Mapping[str, str], reals: Mapping[str, Term] | None = None) -> Term:
    match term:
        case Length(a, b):
            return Length(names.get(a, a), names.get(b, b))
        case Angle(a, b, c) | Area(a, b, c):
            return type(term)(names.get(a, a), names.get(b, b), names.get(c, c))
        case Real(name):
            return reals[name] if reals and name in reals else Real(names.get(name, name))
        case Operation(operator, left, right):
            return Operation(operator, substitute_term(left, names, reals), substitute_term(right, names, reals))
    return term


def substitute(
    proposition: Proposition, names: Mapping[str, str], reals: Mapping[str, Term] | None = None
) -> Proposition:
    """Replace free names all at once, and real variables by terms. A bound name that would capture gains primes."""
    match proposition:
        case Atom(relation, arguments):
            return Atom(relation, tuple([names.get(name, name) for name in arguments]))
        case And() | Or() | Implies() | Iff():
            left, right = substitute(proposition.left, names, reals), substitute(proposition.right, names, reals)
            return type(proposition)(left, right)
        case Not(body):
            return Not(substitute(body, names, reals))
        case Same(sort, a, b):
            return Same(sort, names.get(a, a), names.get(b, b))
        case Compare(operator, x, y):
            return Compare(operator, substitute_term(x, names, reals), substitute_term(y, names, reals))
        case Forall() | Exists():
            return _substitute_under(proposition, names, reals or {})
    return proposition


def _substitute_under(binder: Forall | Exists, names: Mapping[str, str], reals: Mapping[str, Term]) -> Proposition:
    free = free_names(binder)
    inner = {old: new for old, new in names.items() if old in free}
    terms = {old: new for old, new in reals.items() if old in free}
    arriving = set(inner.values()).union(*map(free_names, terms.values()))
    taken = arriving | free | {variable.name for variable in binder.variables}
    variables = []
    for variable in binder.variables:
        name = variable.name
        if name in arriving:
            while name in taken:
                name += "'"
            taken.add(name)
            inner[variable.name] = name
        variables.append(Variable(name, variable.sort))
    return type(binder)(tuple(variables), substitute(binder.body, inner, terms))


def _binders(variables: tuple[Variable, ...]) -> str:
    groups: list[tuple[list[str], Sort]] = []
    for variable in variables:
        if not groups or groups[-1][1] != variable.sort:
            groups.append(([], variable.sort))
        groups[-1][0].append(variable.name)
    return " ".join(f"({' '.join(names)} : {sort})" for names, sort in groups)


def _atom(relation: str, arguments: tuple[str, ...]) -> str:
    if relation in ("congruent", "similar"):
        return f"(△ {':'.join(arguments[:3])}).{relation} (△ {':'.join(arguments[3:])})"
    if relation in _DOTTED:
        written = "intersectsCircle" if relation == "circlesIntersect" else relation
        return f"{arguments[0]}.{written} {' '.join(arguments[1:])}"
    return f"{relation} {' '.join(arguments)}"


def _only_numbers(term: Term) -> bool:
    if isinstance(term, Operation):
        return _only_numbers(term.left) and _only_numbers(term.right)
    return isinstance(term, Number)


def _comparison(left: Term, sign: str, right: Term) -> str:
    # Lean would read bare numerals as natural numbers.
    first = f"({left} : ℝ)" if _only_numbers(left) and _only_numbers(right) else left
    return f"{first} {sign} {right}"


def _text(formula: object, outer: int) -> str:
    text, level = _text_and_level(formula)
    return text if level >= outer else f"({text})"


def _text_and_level(formula: object) -> tuple[str, int]:
    """The text, and how tightly it binds on Lean's scale."""
    match formula:
        case Length(a, b):
            return f"|({a}─{b})|", 100
        case Angle(a, b, c):
            return f"∠ {a}:{b}:{c}", 71
        case Area(a, b, c):
            return f"Triangle.area (△ {a}:{b}:{c})", 100
        case RightAngle():
            return "∟", 100
        case Number(value):
            return str(value), 100 if value.denominator == 1 and value >= 0 else 64
        case Real(name):
            return name, 100
        case Operation(operator, left, right):
            level = 65 if operator in "+-" else 70
            return f"{_text(left, level)} {operator} {_text(right, level + 1)}", level
        case Truth(truth):
            return str(truth), 100
        case Atom(relation, arguments):
            return _atom(relation, arguments), 90
        case Same(_, a, b):
            return f"{a} = {b}", 50
        case Compare(sign, left, right):
            return _comparison(left, sign, right), 50
        case Not(Same(_, a, b)):
            return f"{a} ≠ {b}", 50
        case Not(Compare("=", left, right)):
            return _comparison(left, "≠", right), 50
        case Not(body):
            return f"¬{_text(body, 100)}", 40
        case And(p, q):
            return f"{_text(p, 36)} ∧ {_text(q, 35)}", 35
        case Or(p, q):
            return f"{_text(p, 31)} ∨ {_text(q, 30)}", 30
        case Implies(p, q):
            return f"{_text(p, 26)} → {_text(q, 25)}", 25
        case Iff(p, q):
            return f"{_text(p, 21)} ↔ {_text(q, 21)}", 20
        case Forall(variables, body):
            return f"∀ {_binders(variables)}, {body}", 0
        case Exists(variables, body):
            return f"∃ {_binders(variables)}, {body}", 0
    raise TypeError(f"not a formula: {formula!r}")
