"""Compiles a conjunction of literals into nested loops over bit masks.

A table maps (relation, sign, place, the other arguments...) to the mask of the objects that can fill the place,
and each sort to the mask of its objects. A matcher only proposes instances, so it cannot make a proof wrong.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, TypeAlias

from porism.systeme.engine.clauses import Literal
from porism.systeme.formulas import Sort

Table: TypeAlias = dict[object, int]
Matcher: TypeAlias = Callable[..., None]

_SPARSENESS = {"isCentre": 9, "between": 7, "onCircle": 6, "onLine": 6, "angle": 5, "area": 5, "sameSide": 3}


def tag(relation: str, sign: bool, place: int) -> str:
    return f"{relation}{'+' if sign else '-'}{place}"


def _mask(literal: Literal, variable: int, closed: Container[str]) -> str:
    relation, sign, arguments = literal
    place = arguments.index(variable)
    others = "".join(f"v{v}," for i, v in enumerate(arguments) if i != place)
    lookup = f"get(({tag(relation, sign or relation in closed, place)!r},{others}),0)"
    return f"~{lookup}" if relation in closed and not sign else lookup


def _narrowing(literal: Literal) -> float:
    relation, sign, _ = literal
    return 0.3 if not sign else 10 if relation in tuple(Sort) else _SPARSENESS.get(relation, 2)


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
    known, waiting, lines, depth = set(bound), list(needed), [], " "

    def ready(literal: Literal, variable: int) -> bool:
        return literal[2].count(variable) == 1 and known.issuperset(set(literal[2]) - {variable})

    def promise(variable: int) -> float:
        now = sum(_narrowing(literal) for literal in waiting if ready(literal, variable))
        return now + 0.05 * sum(_narrowing(literal) for literal in waiting if variable in literal[2])

    while True:
        for literal in [literal for literal in waiting if known.issuperset(literal[2])]:
            waiting.remove(literal)
            lines.append(f"{depth}if {_mask(literal, literal[2][0], closed)}>>v{literal[2][0]}&1:")
            depth += " "
        if unless and known.issuperset(unless[2]):
            lines.append(f"{depth}if not {_mask(unless, unless[2][0], closed)}>>v{unless[2][0]}&1:")
            depth, unless = depth + " ", None
        if len(known) == len(sorts):
            return [*lines, depth + action]
        v = max((v for v in range(len(sorts)) if v not in known), key=promise)
        usable = sorted((literal for literal in waiting if ready(literal, v)), key=_narrowing, reverse=True)
        waiting = [literal for literal in waiting if literal not in usable]
        masks = [_mask(literal, v, closed) for literal in usable]
        if not masks or masks[0].startswith("~"):
            masks.insert(0, f"get({sorts[v].value!r},0)")
        if unless and ready(unless, v):
            masks.append("~" + _mask(unless, v, closed))
            unless = None
        lines += [
            f"{depth}m{v}={'&'.join(masks)}",
            f"{depth}while m{v}:",
            f"{depth} v{v}=m{v}.bit_length()-1;m{v}^=1<<v{v}",
        ]
        depth += " "
        known.add(v)


def binding(count: int) -> str:
    return "(" + "".join(f"v{v}," for v in range(count)) + ")"


def compiled(parameters: str, lines: Sequence[str]) -> Matcher:
    """The code as a function. It is made from the table of axioms alone, never from a user's text."""
    scope: dict[str, Any] = {}
    exec("\n".join([f"def match({parameters}):", *lines, " pass"]), scope)
    matcher: Matcher = scope["match"]
    return matcher
