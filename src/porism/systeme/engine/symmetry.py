"""The renamings of variables that leave a clause as it is, so that a matcher need not find an instance twice."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product

from porism.systeme.engine.clauses import EQUALITIES, Clause, Literal
from porism.systeme.engine.comparisons import RIGHT_ANGLE, comparisons_of
from porism.systeme.engine.tables import COLUMNS

_SWAPPED = EQUALITIES | {"sameSide", "intersectsLine"}


def spellings(relation: str, arguments: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """The orders of arguments that the axioms of symmetry make equivalent."""
    if relation == "between":
        return arguments, arguments[::-1]
    if relation in _SWAPPED and arguments[0] != arguments[1]:
        return arguments, (arguments[1], arguments[0], *arguments[2:])
    return (arguments,)


def renamed(literal: Literal, renaming: Sequence[int]) -> Literal:
    """The renamed literal, in its least spelling."""
    relation, sign, arguments = literal
    return relation, sign, min(spellings(relation, tuple([renaming[v] for v in arguments])))


def _shape(clause: Clause, renaming: Sequence[int]) -> set[object]:
    shape: set[object] = {renamed(literal, renaming) for literal in clause.literals}
    measures = [(kind, *(list if kind == "angle" else sorted)(renaming[v] for v in at)) for kind, at in clause.measures]
    for c in comparisons_of(clause):
        sums = [tuple(sorted(() if i == RIGHT_ANGLE else measures[i] for i in side)) for side in (c.left, c.right)]
        shape.add((c.operator, c.sign, *(sorted(sums) if c.operator == "=" else sums)))
    return shape


def _candidates(clause: Clause) -> Iterator[list[int]]:
    """The renamings that exchange only variables which stand in the same kinds of place."""
    places: list[list[int]] = [[] for _ in clause.sorts]
    for relation, sign, at in (*clause.literals, *((kind, True, at) for kind, at in clause.measures)):
        for v, column in zip(at, COLUMNS[relation, sign], strict=True):
            places[v].append(column)
    groups: dict[object, list[int]] = {}
    for v, sort in enumerate(clause.sorts):
        groups.setdefault((sort, *sorted(places[v])), []).append(v)
    variables = [v for group in groups.values() for v in group]
    if all(len(group) <= 4 for group in groups.values()):
        for choice in product(*map(permutations, groups.values())):
            yield [new for _, new in sorted(zip(variables, (v for group in choice for v in group), strict=True))]
    else:  # too many to try: turn each half of the variables, as one turns two triangles
        half = len(variables) // 2
        for turn, flip in product(range(half), (0, 1)) if len(groups) == 1 and 2 * half == len(variables) else ():
            yield [(v + turn) % half + half * (v // half ^ flip) for v in variables]


@cache
def renamings(clause: Clause) -> tuple[Sequence[int], ...]:
    """Renamings that leave the clause as it is. The first changes nothing."""
    identity = list(range(len(clause.sorts)))
    others = [renaming for renaming in _candidates(clause) if renaming != identity]
    shape = _shape(clause, identity) if others else None
    return identity, *(renaming for renaming in others if _shape(clause, renaming) == shape)


def orderings(clause: Clause) -> list[tuple[int, int]]:
    """Pairs of variables. Each instance has a renaming in which the first of every pair is at least the second."""
    return sorted({next((new, v) for v, new in enumerate(renaming) if v != new) for renaming in renamings(clause)[1:]})
