"""Standing a figure up the way a textbook would."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from porism.figure.coordinates import TOLERANCE, Figure
from porism.figure.drawing import main_polygon
from porism.statement import Point, Predicate, Relation, Statement


def _triangle_base(figure: Figure, corners: Sequence[Point]) -> tuple[Point, Point]:
    a, b, c = corners
    at, slack = figure.points, 100 * TOLERANCE * figure.size
    for apex, left, right in ((a, b, c), (c, a, b), (b, a, c)):
        if abs(abs(at[apex] - at[left]) - abs(at[apex] - at[right])) < slack:
            return left, right
    return b, c


def _quadrilateral_base(figure: Figure, corners: Sequence[Point]) -> tuple[Point, Point]:
    a, b, c, d = corners
    opposite = [((b, c), (a, d)), ((a, b), (d, c))]
    parallel = [pair for pair in opposite if figure.holds(Relation(Predicate.PARALLEL, pair[0] + pair[1]))]
    # A trapezoid stands on its longer base, and a parallelogram on a longer side.
    sides = [side for pair in parallel for side in pair] or [(b, c)]
    return max(sides, key=lambda side: round(abs(figure.points[side[0]] - figure.points[side[1]]) / figure.size, 6))


def _longest(figure: Figure, statement: Statement) -> tuple[Point, Point]:
    """With no polygon to go by: a named line, a diameter, or else the longest segment."""
    at = figure.points
    if statement.lines and at[statement.lines[0].through[0]] != at[statement.lines[0].through[1]]:
        return statement.lines[0].through
    segments = [(a, b) for a, b in statement.drawn if a in at and b in at] or list(combinations(at, 2))
    a, b = max(segments, key=lambda ends: round(abs(at[ends[0]] - at[ends[1]]) / figure.size, 6))
    return min(a, b), max(a, b)


def upright(figure: Figure, statement: Statement) -> Figure:
    """The same figure, moved and perhaps reflected: its base level, running right from the origin, its apex up."""
    at = figure.points
    if len(at) < 2:
        return figure
    corners = main_polygon(statement.givens, statement.polygons)
    if not corners:
        left, right = _longest(figure, statement)
    elif len(corners) == 3:
        left, right = _triangle_base(figure, corners)
    elif len(corners) == 4:
        left, right = _quadrilateral_base(figure, corners)
    else:
        middle = (len(corners) - 1) // 2
        left, right = corners[middle], corners[middle + 1]
    base = at[right] - at[left]
    if abs(base) <= TOLERANCE * figure.size:
        return figure
    turned = {p: (z - at[left]) * (base.conjugate() / abs(base)) for p, z in at.items()}
    turned[right] = complex(abs(base))
    if sum(turned[p].imag for p in corners or turned) < 0:
        turned = {p: z.conjugate() for p, z in turned.items()}
    return Figure(turned)
