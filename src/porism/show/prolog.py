"""Writes a statement as Prolog-style facts and goals, which read back with the same meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from porism.statement import (
    AllOf,
    AnyOf,
    Comparison,
    Exists,
    Find,
    Goal,
    Iff,
    Measure,
    Not,
    Number,
    Pi,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    Term,
)
from porism.vocabulary import ANY_ANGLE, COMPARATORS, MEASURES, OPERATORS, RELATIONS, Spelling, pairs_apart


def _name(point: Point) -> str:
    """The reader capitalises a bare name, and takes a quoted one as it is."""
    return point[0].lower() + point[1:] if point[0].isupper() else f'"{point}"'


def _call(functor: str, *arguments: str) -> str:
    return f"{functor}({','.join(arguments)})"


def _shape(shape: str, points: Sequence[Point]) -> str:
    names = [_name(point) for point in points]
    if shape == "polygon" and len(points) == 3:
        shape = "triangle"
    return _call(shape, *names) if shape else ",".join(names)


def _spelled(spelling: Spelling, points: Sequence[Point]) -> str:
    placed = sum(len(places) for _, places in spelling.arguments if places != "*")
    return _call(
        spelling.name,
        *(
            _shape(shape, points[placed:] if places == "*" else [points[int(place)] for place in places])
            for shape, places in spelling.arguments
        ),
    )


def _term(term: Term, apart: Callable[[Point, Point], bool]) -> str:
    if isinstance(term, Pi):
        return "pi"
    if isinstance(term, Number):
        return str(term.value)
    if isinstance(term, Quantity):
        if term.measure is Measure.ANGLE and not (apart(*term.points[:2]) and apart(*term.points[1:])):
            return _spelled(ANY_ANGLE, term.points)
        return _spelled(MEASURES[term.measure], term.points)
    return _call(OPERATORS[term.operator], *(_term(operand, apart) for operand in term.operands))


def _goal(goal: Goal, apart: Callable[[Point, Point], bool] = lambda a, b: True) -> str:
    match goal:
        case Relation(predicate, points):
            return _spelled(RELATIONS[predicate][0], points)
        case Comparison(left, comparator, right):
            return _call(COMPARATORS[comparator], _term(left, apart), _term(right, apart))
        case Find(term):
            return _call("find", _term(term, apart))
        case Not(Relation(Predicate.BETWEEN, points)):  # not(pointLiesOnLine(…)) would mean off the whole line
            return _call("not", _spelled(RELATIONS[Predicate.BETWEEN][1], points))
        case Not(fact):
            return _call("not", _goal(fact))
        case Iff(left, right):
            return _call("iff", _goal(left), _goal(right))
        case Exists(points, fact):
            return _call("exists", *(_shape("point", [point]) for point in points), _goal(fact))
        case AllOf(facts):
            return _call("and", *map(_goal, facts)) if facts else "true"
        case AnyOf(facts):
            return _call("or", *map(_goal, facts)) if facts else "false"


def _picture(statement: Statement, apart: Callable[[Point, Point], bool]) -> Iterator[str]:
    for point in statement.points:
        yield _call("unnamed", _shape("point", [point])) if point in statement.unnamed else _shape("point", [point])
    for polygon in statement.polygons:
        yield _call("drawn", _shape("polygon", polygon))
    for ends in statement.drawn:
        yield _shape("line", ends) if apart(*ends) else _call("drawn", _shape("line", ends))
    for line in statement.lines:
        yield _call("named", _shape("line", line.through), f'"{line.name}"')
    for circle in statement.circles:
        shape = _shape("circle", (circle.centre, circle.through))
        yield _call("named", shape, f'"{circle.name}"') if circle.name else _call("drawn", shape)


def write_facts(statement: Statement) -> str:
    pairs = pairs_apart(statement.givens)

    def apart(a: Point, b: Point) -> bool:
        return frozenset((a, b)) in pairs

    sections = {
        "The picture": list(_picture(statement, apart)),
        "Givens": [_goal(given, apart) for given in statement.givens],
        "Goals": [_call("goal", _goal(goal)) for goal in statement.goals],
    }
    return "\n".join(f"% {title}\n" + "".join(f"{c}.\n" for c in clauses) for title, clauses in sections.items())
