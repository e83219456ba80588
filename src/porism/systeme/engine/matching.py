"""Compiles a conjunction of literals into nested loops over the masks of a table.

A matcher only proposes instances, so it cannot make a proof wrong.
"""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache
from typing import Any, TypeAlias

from porism.systeme.engine.clauses import EQUALITIES, Literal
from porism.systeme.engine.tables import COLUMNS, MEMBERS
from porism.systeme.formulas import Sort

Matcher: TypeAlias = Callable[..., None]

OTHER = "other"
"""A relation that holds of any two objects that are not one and the same."""

AT_LEAST = "at least"
"""A relation that holds if the first object's number is at least the second's."""

_SPARSENESS = {
    "isCentre": 9,
    "between": 7,
    "onCircle": 6,
    "onLine": 6,
    "angle": 5,
    "area": 5,
    "sameSide": 3,
    OTHER: 0.3,
}
_SPARSENESS |= dict.fromkeys(EQUALITIES, 10) | {AT_LEAST: 0.01}


@cache
def _mask(literal: Literal, variable: int, closed: bool) -> str:
    relation, sign, arguments = literal
    if relation == "between" and arguments[2] == variable:  # its ends share a column
        arguments = arguments[::-1]
    place = arguments.index(variable)
    first, *second = arguments[:place] + arguments[place + 1 :]
    if relation == OTHER:
        return f"~(1<<v{first})"
    if relation == AT_LEAST:
        return f"~(-2<<v{first})" if place else f"~((1<<v{first})-1)"
    lookup = f"t{COLUMNS[relation, sign or closed][place]}[v{first}]" + (f".get(v{second[0]},0)" if second else "")
    return f"~{lookup}" if closed and not sign else lookup


def _narrowing(literal: Literal) -> float:
    return _SPARSENESS.get(literal[0], 2) if literal[1] else 0.3


def loops(
    sorts: Sequence[Sort],
    needed: Sequence[Literal],
    bound: Iterable[int],
    action: str,
    *,
    closed: Container[str] = (),
    unless: Literal | None = None,
) -> list[str]:
    """Code that runs `action` for each way to meet the needed literals, passing over those that meet `unless`.

    Of a closed relation, whatever is not affirmed is denied.
    """
    known, lines = set(bound), list[str]()
    # Each literal with its weight and the variables that it still waits for. `unless` comes last, and weighs nothing.
    waiting = [(literal, _narrowing(literal)) for literal in sorted(needed, key=_narrowing, reverse=True)]
    pending = [(x, w, [v for v in x[2] if v not in known]) for x, w in waiting + ([(unless, 0)] if unless else [])]

    def mask(literal: Literal, weight: float, variable: int) -> str:
        return ("" if weight else "~") + _mask(literal, variable, literal[0] in closed)

    while True:
        if tests := [f"{mask(x, weight, x[2][0])}>>v{x[2][0]}&1" for x, weight, free in pending if not free]:
            lines.append(f" {' ' * len(lines)}if {' and '.join(tests)}:")
            pending = [entry for entry in pending if entry[2]]
        if len(known) == len(sorts):
            return [*lines, f" {' ' * len(lines)}{action}"]
        promise = {v: 0.0 for v in range(len(sorts)) if v not in known}
        for _, weight, free in pending:
            for v in free:
                promise[v] += weight * (1.05 if len(free) == 1 else 0.05)
        v = max(promise, key=promise.__getitem__)
        masks = [mask(literal, weight, v) for literal, weight, free in pending if free == [v]]
        pending = [(x, weight, [u for u in free if u != v]) for x, weight, free in pending if free != [v]]
        if not masks or masks[0].startswith("~"):
            masks.insert(0, sorts[v].value)
        lines.append(f" {' ' * len(lines)}for v{v} in MEMBERS[{'&'.join(masks)}]:")
        known.add(v)


def binding(count: int) -> str:
    return "(" + "".join(f"v{v}," for v in range(count)) + ")"


def compiled(parameters: str, lines: Sequence[str]) -> Matcher:
    """The code as a function of a table and the parameters. It is made from the axioms alone, never a user's text."""
    body = "\n".join(lines)
    names = [f"t{column}=columns[{column}]" for column in sorted(set(re.findall(r"\bt(\d+)\[", body)))]
    names += [f"{sort}=table.sorts[{sort!r}]" for sort in sorted(EQUALITIES) if sort in body]
    scope: dict[str, Any] = {"MEMBERS": MEMBERS}
    exec(f"def match(table,{parameters}):\n columns=table.columns;{';'.join(names)}\n{body}", scope)
    matcher: Matcher = scope["match"]
    return matcher
