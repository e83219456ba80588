"""The axioms that construct nothing, as clauses over numbered variables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from operator import itemgetter
from typing import TypeAlias

from porism.systeme.axioms import Family, abbreviations, axioms, unfold
from porism.systeme.formulas import (
    RELATIONS,
    And,
    Angle,
    Area,
    Atom,
    Compare,
    Exists,
    Forall,
    Implies,
    Length,
    Not,
    Operation,
    Or,
    Proposition,
    Same,
    Sort,
    Term,
    substitute_term,
)

Literal: TypeAlias = tuple[str, bool, tuple[int, ...]]
"""A relation, whether it is affirmed, and its arguments. Equality goes by the name of its sort."""

Measure: TypeAlias = tuple[str, tuple[int, ...]]
"""`length`, `angle` or `area`, and its points."""

Picker: TypeAlias = Callable[[tuple[int, ...]], tuple[int, ...]]
"""Picks the arguments of a literal or a measure from the objects of an instance."""

SORTS = (Sort.POINT, Sort.LINE, Sort.CIRCLE)
EQUALITIES = frozenset(sort.value for sort in SORTS)
SUBSTITUTION = "substitution"

# Symmetries are built into the spelling of facts and measures. The rectangle is nonlinear: a script must cite it.
_LEFT_OUT = frozenset(
    {"same_side_symm", "intersection_symm", "segment_symmetric", "area_symm_1", "area_symm_2", "rectangle_area"}
)


@dataclass(frozen=True, eq=False)
class Clause:
    """Says that one of its literals or comparisons holds, whatever its variables stand for."""

    axiom: str
    names: tuple[str, ...]
    sorts: tuple[Sort, ...]
    literals: tuple[Literal, ...]
    comparisons: tuple[tuple[Compare, bool], ...] = ()
    measures: tuple[Measure, ...] = ()

    @cached_property
    def denials(self) -> tuple[tuple[str, bool, Picker], ...]:
        """For each literal, the fact that makes it false."""
        return tuple((relation, not sign, itemgetter(*at)) for relation, sign, at in self.literals)

    @cached_property
    def pickers(self) -> tuple[tuple[str, Picker], ...]:
        return tuple((kind, itemgetter(*at)) for kind, at in self.measures)

    def substituted_in(self, objects: tuple[str, ...]) -> Proposition | Term:
        """For a substitution, the fact or the measure before the replacement."""
        if self.comparisons:
            return substitute_term(self.comparisons[0][0].left, dict(zip(self.names, objects, strict=True)))
        relation, _, at = self.literals[1]
        arguments = tuple(objects[v] for v in at)
        return Same(Sort(relation), *arguments) if relation in EQUALITIES else Atom(relation, arguments)


def measures_in(term: Term | Compare) -> Iterator[tuple[str, tuple[str, ...]]]:
    match term:
        case Length(a, b):
            yield "length", (a, b)
        case Angle(a, b, c):
            yield "angle", (a, b, c)
        case Area(a, b, c):
            yield "area", (a, b, c)
        case Operation() | Compare():
            yield from measures_in(term.left)
            yield from measures_in(term.right)


def _normal_form(proposition: Proposition, sign: bool) -> list[list[tuple[Proposition, bool]]]:
    """Conjunctive normal form. A clause that would assert existence is dropped."""
    match proposition:
        case Not(body):
            return _normal_form(body, not sign)
        case And() | Or() | Implies():
            left = _normal_form(proposition.left, sign != isinstance(proposition, Implies))
            right = _normal_form(proposition.right, sign)
            return left + right if isinstance(proposition, And) == sign else [p + q for p in left for q in right]
        case Exists():
            return []
    return [[(proposition, sign)]]


def _clauses_of(name: str, statement: Proposition) -> Iterator[Clause]:
    variables, body = (statement.variables, statement.body) if isinstance(statement, Forall) else ((), statement)
    names = tuple(variable.name for variable in variables)
    for parts in _normal_form(unfold(body), True):
        literals: list[Literal] = []
        comparisons = []
        for part, sign in dict.fromkeys(parts):
            match part:
                case Atom(relation, arguments):
                    literals.append((relation, sign, tuple(map(names.index, arguments))))
                case Same(sort, a, b):
                    literals.append((sort.value, sign, (names.index(a), names.index(b))))
                case Compare():
                    comparisons.append((part, sign))
                case _:
                    raise ValueError(f"{name} is not a set of clauses")
        if name == "between_symm" and literals[-1][1]:
            continue
        measures = {(kind, tuple(map(names.index, at))): 0 for c, _ in comparisons for kind, at in measures_in(c)}
        sorts = tuple(variable.sort for variable in variables)
        yield Clause(name, names, sorts, tuple(literals), tuple(comparisons), tuple(measures))


def _substitutions() -> Iterator[Clause]:
    """Equals may replace equals. Variables 0 and 1 are the two equals."""
    signatures = {name: sorts for name, sorts in RELATIONS.items() if name not in abbreviations()}
    signatures |= {sort.value: (sort, sort) for sort in SORTS}
    mirrored = {("sameSide", 1), ("between", 2), ("intersectsLine", 1), *((sort.value, 1) for sort in SORTS)}
    for relation, sorts in signatures.items():
        for place, sort in enumerate(sorts):
            if (relation, place) not in mirrored:
                others = tuple(range(2, len(sorts) + 1))
                old, new = ((*others[:place], v, *others[place:]) for v in (0, 1))
                literals = ((sort.value, False, (0, 1)), (relation, False, old), (relation, True, new))
                yield Clause(SUBSTITUTION, (), (sort, sort, *sorts[:place], *sorts[place + 1 :]), literals)
    pairs: list[tuple[Term, Term]] = [
        (Length("a", "c"), Length("b", "c")),
        (Angle("a", "c", "d"), Angle("b", "c", "d")),
        (Angle("c", "a", "d"), Angle("c", "b", "d")),
        (Angle("c", "d", "a"), Angle("c", "d", "b")),
        (Area("a", "c", "d"), Area("b", "c", "d")),
    ]
    for left, right in pairs:
        names = tuple("abc" if isinstance(left, Length) else "abcd")
        equation = Compare("=", left, right)
        measures = tuple((kind, tuple(map(names.index, at))) for kind, at in measures_in(equation))
        equals = ((Sort.POINT.value, False, (0, 1)),)
        yield Clause(SUBSTITUTION, names, (Sort.POINT,) * len(names), equals, ((equation, True),), measures)


@cache
def clauses(families: frozenset[Family]) -> tuple[Clause, ...]:
    found = list(_substitutions())
    for axiom in axioms().values():
        wanted = axiom.family in families or axiom.name == "angle_symm"
        if wanted and axiom.name not in _LEFT_OUT:
            found += _clauses_of(axiom.name, axiom.statement)
    return tuple(found)
