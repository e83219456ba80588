"""Values for the variables that only one statement has, by constructions that are always possible."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from porism.systeme.formulas import TRUE, Atom, Not, Proposition, Same, Sort, Variable, free_names
from porism.systeme.plane.incidence import Incidence, spelled_out

_Way = tuple[int, Proposition, list[Proposition]]  # its rank, what it needs, and what it gives


def constructed(
    present: Sequence[Variable],
    lacking: Sequence[Variable],
    wanted: Sequence[Proposition],
    shows: Callable[[Sequence[Variable], Sequence[Proposition], Proposition], bool],
) -> list[Proposition]:
    """Facts that some values of the lacking variables are sure to meet, chosen with the wanted clauses in mind.

    `shows` says whether a need follows from what is known of some variables and the facts found so far.
    """
    present, lacking = list(present), list(lacking)
    known, clauses = Incidence(wanted), list(spelled_out(wanted))
    facts: list[Proposition] = []
    while lacking:
        ways = [(way, variable) for variable in lacking for way in _ways(variable, present, clauses, known)]
        ways.sort(key=lambda option: option[0][0])
        (_, _, gives), variable = next(o for o in ways if o[0][1] == TRUE or shows(present, facts, o[0][1]))
        facts += gives
        present.append(variable)
        lacking.remove(variable)
    return facts


def _ways(
    variable: Variable, present: Sequence[Variable], clauses: Sequence[Proposition], known: Incidence
) -> Iterator[_Way]:
    name, names = variable.name, {other.name for other in present}
    atoms = [clause for clause in clauses if isinstance(clause, Atom) and free_names(clause) - names == {name}]
    # There are infinitely many to choose from in the ways that give this.
    new: list[Proposition] = [
        Not(Same(other.sort, other.name, name)) for other in present if other.sort == variable.sort
    ]
    centres = [atom for atom in atoms if atom.relation == "isCentre"]
    rims = [atom for atom in atoms if atom.relation == "onCircle"]
    if variable.sort == Sort.LINE:
        points = sorted(known.on.get(name, set()) & names)
        for p, q in sorted(combinations(points, 2), key=lambda pair: not known.apart(*pair)):
            yield 0, Not(Same(Sort.POINT, p, q)), [Atom("onLine", (p, name)), Atom("onLine", (q, name))]
        if points:
            yield 6, TRUE, [Atom("onLine", (points[0], name)), *new]
    elif variable.sort == Sort.CIRCLE and centres and rims:
        yield 0, Not(Same(Sort.POINT, centres[0].arguments[0], rims[0].arguments[0])), [centres[0], rims[0]]
    elif variable.sort == Sort.POINT:
        lines = [Atom("onLine", (name, line)) for line in sorted(names) if name in known.on.get(line, ())]
        for first, second in combinations(lines, 2):
            yield 1, Atom("intersectsLine", (first.arguments[1], second.arguments[1])), [first, second]
        if centres:
            yield 1, TRUE, [centres[0]]
        for atom in atoms:
            if atom.relation == "between" and len(others := [p for p in atom.arguments if p != name]) == 2:
                yield 2, Not(Same(Sort.POINT, *others)), [atom, *new]
        for place in (*lines, *rims):
            yield 3, TRUE, [place, *new]
    yield 9, TRUE, [] if variable.sort == Sort.REAL else new
