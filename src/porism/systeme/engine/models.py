"""Reads the solver's model, and fills in what it leaves open. A model only guides the search for instances."""

import re

from porism.systeme.engine.encoding import Encoding
from porism.systeme.engine.solvers import Solver
from porism.systeme.engine.symmetry import spellings
from porism.systeme.engine.tables import MEMBERS, Table

_VALUE = re.compile(r"\((x\d+|R)\s+(\(- )?(?:\(/ (\(- )?)?([\d.]+)\)?(?: ([\d.]+))?")
_TRUE = re.compile(r"\((p\d+) true\)")


def read_model(solver: Solver, encoding: Encoding) -> tuple[Table, dict[str, float]]:
    """The facts, and the value of each real. A fact that the solver has not met is false, unless it is about sides."""
    text = solver.run(f"(get-value (R {' '.join([*encoding.reals, *encoding.atoms.values()])}))")
    table, affirmed = encoding.diagram.table.copy(), set(_TRUE.findall(text))
    for (relation, arguments), symbol in encoding.atoms.items():
        if symbol in affirmed or relation != "intersectsLine":
            table.enter(relation, symbol in affirmed, spellings(relation, arguments))
    _choose_sides(table)
    values = {
        symbol: (-1 if minus or inner else 1) * float(top) / float(bottom or 1)
        for symbol, minus, inner, top, bottom in _VALUE.findall(text)
    }
    return table, values


def _sides(table: Table, line: int) -> list[int]:
    """The points off a line in two masks, which agree with what is said of them if any two do."""
    same, opposite = table.column("sameSide", True), table.column("sameSide", False)
    sides, left = [0, 0], table.sorts["Point"] & ~table.column("onLine", True)[line]
    while left:
        reached = [((left & -left).bit_length() - 1, 0)]
        left &= left - 1
        for point, side in reached:
            sides[side] |= 1 << point
            for column, other in ((same, side), (opposite, 1 - side)):
                if mask := column[point].get(line, 0) & left:
                    left ^= mask
                    reached += [(p, other) for p in MEMBERS[mask]]
    return sides


def _choose_sides(table: Table) -> None:
    """Puts each point on a side of each line. To deny all that is open would violate thousands of idle instances."""
    opposite = table.column("sameSide", False)
    same, lines = table.column("sameSide", True), table.column("sameSide", True, 2)
    for point in MEMBERS[table.sorts["Point"]]:
        same[point], lines[point] = same[point].copy(), lines[point].copy()
    for line in MEMBERS[table.sorts["Line"]]:
        for side in _sides(table, line):
            for point in MEMBERS[side]:
                old, row = same[point].get(line, 0), lines[point]
                if new := side & ~old & ~opposite[point].get(line, 0):
                    same[point][line] = old | new
                    for other in MEMBERS[new]:
                        row[other] = row.get(other, 0) | 1 << line
