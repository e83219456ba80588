"""Looking inside a formula: its clauses, its pieces, its measures and its leading quantifiers."""

from collections.abc import Hashable, Iterable, Iterator

from porism.systeme import formulas as f
from porism.systeme.axioms import unfold
from porism.systeme.formulas import Proposition, Term, Variable

Measure = f.Length | f.Angle | f.Area


def parts(proposition: Proposition) -> tuple[Proposition, ...]:
    return tuple(dict.fromkeys(part for part in f.conjuncts(unfold(proposition)) if part != f.TRUE))


def pieces(formula: Proposition | Term) -> Iterator[Proposition | Term]:
    """A formula and everything inside it."""
    yield formula
    if isinstance(formula, f.Not | f.Forall | f.Exists):
        yield from pieces(formula.body)
    elif isinstance(formula, f.And | f.Or | f.Implies | f.Iff | f.Compare | f.Operation):
        yield from pieces(formula.left)
        yield from pieces(formula.right)


def has(kind: type | tuple[type, ...], formulas: Iterable[Proposition]) -> bool:
    return any(isinstance(piece, kind) for formula in formulas for piece in pieces(formula))


def is_plain(formula: Proposition) -> bool:
    return not has((f.Forall, f.Exists), [formula])


def measures(formulas: Iterable[Proposition]) -> list[Measure]:
    return [piece for formula in formulas for piece in pieces(formula) if isinstance(piece, Measure)]


def spelling(formula: Proposition | Term) -> Hashable:
    """The same for formulas that differ only by the symmetries of measures, of `=` and of intersection."""
    match formula:
        case f.Length(a, b):
            return frozenset((a, b))
        case f.Angle(a, b, c):
            return b, frozenset((a, c))
        case f.Area(a, b, c):
            return "area", *sorted((a, b, c))
        case f.Compare() | f.Operation():
            sides = spelling(formula.left), spelling(formula.right)
            return formula.operator, frozenset(sides) if formula.operator in "=+*" else sides
        case f.Atom("intersectsLine", lines):
            return "meet", *sorted(lines)
        case f.Not(body):
            return "not", spelling(body)
    return formula


def opened(kind: type[f.Forall] | type[f.Exists], body: Proposition) -> tuple[tuple[Variable, ...], Proposition]:
    variables: tuple[Variable, ...] = ()
    while isinstance(body, kind):
        variables, body = variables + body.variables, body.body
    return variables, body


def denial(fact: Proposition) -> Proposition:
    return fact.body if isinstance(fact, f.Not) else f.Not(fact)
