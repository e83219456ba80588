"""Propositions and axiom instances as SMT-LIB text over Booleans and reals."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import permutations, product
from math import prod

from porism.systeme.effort import Effort
from porism.systeme.engine.clauses import Literal, Measure
from porism.systeme.engine.diagram import Diagram
from porism.systeme.engine.symmetry import spellings
from porism.systeme.formulas import (
    And,
    Angle,
    Area,
    Atom,
    Compare,
    Exists,
    Forall,
    Iff,
    Implies,
    Length,
    Not,
    Number,
    Operation,
    Or,
    Proposition,
    Real,
    RightAngle,
    Same,
    Sort,
    Term,
    Truth,
)

_MOST_INSTANCES = 3000  # of one universal hypothesis; a larger one is left out


def _constant(term: Term) -> Fraction | None:
    if isinstance(term, Number):
        return term.value
    if isinstance(term, Operation) and (x := _constant(term.left)) is not None:
        if (y := _constant(term.right)) is None:
            return None
        return {"+": x + y, "-": x - y, "*": x * y, "/": x / y if y else Fraction(0)}[term.operator]
    return None


def numeral(value: Fraction) -> str:
    size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)" if value.denominator > 1 else f"{abs(value)}.0"
    return f"(- {size})" if value < 0 else size


class Encoding:
    """The symbols of one question. A fact that the diagram already settles is written as its truth value.

    The diagram must be the question's own copy: it is given the witnesses, and its table the measures.
    """

    def __init__(self, diagram: Diagram, sorts: list[Sort], effort: Effort) -> None:
        self.diagram, self.sorts, self._effort = diagram, sorts, effort
        self.atoms: dict[tuple[str, tuple[int, ...]], str] = {}
        self.measures: dict[Measure, str] = {}  # in every spelling
        self.reals: list[str] = []
        self.declarations: list[str] = []
        self.definitions: dict[str, None] = {}  # of the products and quotients, which are otherwise uninterpreted
        self.settled: set[Literal] = set()  # the facts of the diagram that the hypotheses were simplified by
        self.symmetric: set[Literal] = set()  # the distinctness that made angles symmetric
        self._variables: set[int] = set()
        self._written: dict[Literal, str] = {}

    def literal(self, literal: Literal) -> str:
        if (text := self._written.get(literal)) is None:
            text = self._written[literal] = self._literal(*literal)
        return text

    def _literal(self, relation: str, sign: bool, arguments: tuple[int, ...]) -> str:
        value = self.diagram.value(relation, arguments)
        if value is not None:
            self.settled.add((relation, value, arguments))
            return "true" if value == sign else "false"
        key = relation, min(spellings(relation, arguments))
        if (symbol := self.atoms.get(key)) is None:
            symbol = self.atoms[key] = f"p{len(self.atoms)}"
            self.declarations.append(f"(declare-const {symbol} Bool)")
        return symbol if sign else f"(not {symbol})"

    def measure(self, kind: str, points: tuple[int, ...]) -> str:
        if (symbol := self.measures.get((kind, points))) is None:
            symbol = f"x{len(self.reals)}"
            self.reals.append(symbol)
            self.declarations.append(f"(declare-const {symbol} Real)")
            if kind == "angle":
                arms: list[Literal] = [("Point", False, points[:2]), ("Point", False, points[1:])]
                orders = [points]
                if all(arm in self.diagram.reasons for arm in arms):
                    orders.append(points[::-1])
                    self.symmetric.update(arms)
            else:
                orders = list(permutations(points))
            self.measures.update({(kind, order): symbol for order in orders})
            self.diagram.table.enter(kind, True, orders)
        return symbol

    def term(self, term: Term, objects: Mapping[str, int]) -> str:
        match term:
            case Length(a, b):
                return self.measure("length", (objects[a], objects[b]))
            case Angle(a, b, c):
                return self.measure("angle", (objects[a], objects[b], objects[c]))
            case Area(a, b, c):
                return self.measure("area", (objects[a], objects[b], objects[c]))
            case RightAngle():
                return "R"
            case Number(value):
                return numeral(value)
            case Real(name):
                if objects[name] not in self._variables:
                    self._variables.add(objects[name])
                    self.declarations.append(f"(declare-const r{objects[name]} Real)")
                return f"r{objects[name]}"
        if (constant := _constant(term)) is not None:
            return numeral(constant)
        x, y = self.term(term.left, objects), self.term(term.right, objects)
        if term.operator in "+-":
            return f"({term.operator} {x} {y})"
        if term.operator == "/":
            if (divisor := _constant(term.right)) is not None:
                return f"(* {numeral(1 / divisor)} {x})" if divisor else "0.0"
            quotient = f"(over {x} {y})"
            self.definitions[f"(ite (= {y} 0.0) (= {quotient} 0.0) (= (* {quotient} {y}) {x}))"] = None
            return quotient
        if _constant(term.left) is not None or _constant(term.right) is not None:
            return f"(* {x} {y})"
        x, y = sorted((x, y))
        self.definitions[f"(and (= (times {x} {y}) (* {x} {y})) (= (times {y} {x}) (* {x} {y})))"] = None
        return f"(times {x} {y})"

    def comparison(self, comparison: Compare, sign: bool, objects: Mapping[str, int]) -> str:
        operator = "<=" if comparison.operator == "≤" else comparison.operator
        text = f"({operator} {self.term(comparison.left, objects)} {self.term(comparison.right, objects)})"
        return text if sign else f"(not {text})"

    def proposition(self, proposition: Proposition, sign: bool, objects: Mapping[str, int]) -> str:
        """A consequence of the unfolded proposition or of its denial, and an equivalent where nothing is quantified."""
        self._effort.tick(1)
        match proposition:
            case Compare():
                return self.comparison(proposition, sign, objects)
            case Atom(relation, arguments):
                return self.literal((relation, sign, tuple([objects[name] for name in arguments])))
            case Same(sort, a, b):
                return self.literal((sort.value, sign, (objects[a], objects[b])))
            case Not(body):
                return self.proposition(body, not sign, objects)
            case And() | Or() | Implies():
                left = self.proposition(proposition.left, sign != isinstance(proposition, Implies), objects)
                right = self.proposition(proposition.right, sign, objects)
                return f"({'and' if isinstance(proposition, And) == sign else 'or'} {left} {right})"
            case Iff(p, q):
                return self.proposition(And(Implies(p, q), Implies(q, p)), sign, objects)
            case Truth(value):
                return "true" if value == sign else "false"
        return self._quantified(proposition, sign, objects)

    def _quantified(self, binder: Forall | Exists, sign: bool, objects: Mapping[str, int]) -> str:
        names = [variable.name for variable in binder.variables]
        if isinstance(binder, Exists) == sign:
            witnesses = {}
            for variable in binder.variables:
                witnesses[variable.name] = len(self.sorts)
                if variable.sort is not Sort.REAL:
                    self.diagram.declare(len(self.sorts), variable.sort)
                self.sorts.append(variable.sort)
            return self.proposition(binder.body, sign, {**objects, **witnesses})
        ranges = [[i for i, sort in enumerate(self.sorts) if sort is variable.sort] for variable in binder.variables]
        if not 0 < prod(map(len, ranges)) <= _MOST_INSTANCES:
            return "true"
        choices = ({**objects, **dict(zip(names, choice, strict=True))} for choice in product(*ranges))
        return f"(and true {' '.join(self.proposition(binder.body, sign, choice) for choice in choices)})"
