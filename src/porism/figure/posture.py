"""Standing a figure up the way a textbook would."""

from __future__ import annotations

from cmath import rect
from collections.abc import Sequence
from itertools import combinations

from porism.figure.coordinates import TOLERANCE, Figure
from porism.statement import Fact, Find, Point, Predicate, Relation, Statement, atoms, comparisons, quantities

P = Predicate

_POLYGONS = (P.TRIANGLE, P.ACUTE, P.ISOSCELES, P.EQUILATERAL, P.CONVEX, P.REGULAR)
_DIVISIONS = (P.BETWEEN, P.MIDPOINT)
_QUADRILATERALS = (P.TRAPEZOID, P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)


def main_polygon(givens: Sequence[Fact], named: Sequence[tuple[Point, ...]] = ()) -> tuple[Point, ...]:
    """The polygon that a figure is built on, if there is one."""
    stated = [g.points for g in givens if isinstance(g, Relation) and g.predicate in _POLYGONS + _QUADRILATERALS]
    return next((corners for corners in (*named, *stated) if len(set(corners)) == len(corners) > 2), ())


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
    parallel = [pair for pair in opposite if figure.holds(Relation(P.PARALLEL, pair[0] + pair[1]))]
    # A trapezoid stands on its longer base, and a parallelogram on a longer side.
    sides = [side for pair in parallel for side in pair] or [(b, c)]
    return max(sides, key=lambda side: round(abs(figure.points[side[0]] - figure.points[side[1]]) / figure.size, 6))


def _level_line(figure: Figure, statement: Statement) -> tuple[Point, Point]:
    """With no polygon to go by: a named line, one of two parallels, a divided segment, or else the longest."""
    at = figure.points
    stated = [given for given in statement.givens if isinstance(given, Relation)]
    choices = [line.through for line in statement.lines]
    choices += [(g.points[0], g.points[1]) for g in stated if g.predicate is P.PARALLEL]
    choices += [(g.points[g.predicate is P.MIDPOINT], g.points[2]) for g in stated if g.predicate in _DIVISIONS]
    segments = choices[:1] or statement.drawn or list(combinations(at, 2))
    a, b = max(segments, key=lambda ends: round(abs(at[ends[0]] - at[ends[1]]) / figure.size, 6))
    return min(a, b), max(a, b)


def _base(figure: Figure, corners: Sequence[Point]) -> tuple[Point, Point]:
    if len(corners) == 3:
        return _triangle_base(figure, corners)
    if len(corners) == 4:
        return _quadrilateral_base(figure, corners)
    middle = (len(corners) - 1) // 2
    return corners[middle], corners[middle + 1]


def _stood(figure: Figure, base: tuple[Point, Point], above: Sequence[Point]) -> Figure:
    origin = figure.points[base[0]]
    run = figure.points[base[1]] - origin
    if abs(run) <= TOLERANCE * figure.size:
        return figure
    turned = {p: (z - origin) * (run.conjugate() / abs(run)) for p, z in figure.points.items()}
    turned[base[1]] = complex(abs(run))
    if sum(turned[p].imag for p in above or turned) < 0:
        turned = {p: z.conjugate() for p, z in turned.items()}
    return Figure(turned)


def upright(figure: Figure, statement: Statement) -> Figure:
    """The same figure, moved and perhaps reflected: its base level, running right from the origin, its apex up."""
    if len(figure.points) < 2:
        return figure
    corners = main_polygon(statement.givens, statement.polygons)
    return _stood(figure, _base(figure, corners) if corners else _level_line(figure, statement), corners)


def _pieces(statement: Statement) -> list[set[Point]]:
    """Groups of points such that no measure, segment, line or circle reaches from one to another."""
    links = [*statement.drawn, *statement.polygons, *(line.through for line in statement.lines)]
    links += [(circle.centre, circle.through) for circle in statement.circles]
    for fact in (*statement.givens, *statement.goals):
        if isinstance(fact, Find):
            links += [q.points for q in quantities(fact.term)]
            continue
        kept = [atom for atom in atoms(fact) if not (isinstance(atom, Relation) and atom.predicate is P.DISTINCT)]
        sides = [side for atom in kept for row in comparisons(atom) for side in (row.left, row.right)]
        links += [q.points for side in sides for q in quantities(side)]
    pieces: list[set[Point]] = []
    for link in links:
        joined = set(link).union(*(piece for piece in pieces if not piece.isdisjoint(link)))
        pieces = [*(piece for piece in pieces if piece.isdisjoint(link)), joined]
    return pieces


def side_by_side(figure: Figure, statement: Statement) -> Figure:
    """Polygons that only their measures relate, such as two congruent triangles, set in a row."""
    pieces = _pieces(statement)
    if len(pieces) < 2 or set().union(*pieces) != figure.points.keys():
        return figure
    polygons = [next((corners for corners in statement.polygons if corners[0] in piece), ()) for piece in pieces]
    if not all(len(set(corners)) > 2 for corners in polygons):
        return figure
    placed: dict[Point, complex] = {}
    edge = 0.0
    for i, corners in enumerate(sorted(polygons, key=statement.polygons.index)):
        piece = pieces[polygons.index(corners)]
        part = Figure({p: z for p, z in figure.points.items() if p in piece})
        # A tilt too slight to see, lest the bases be in line or the sides parallel by accident.
        tilt = rect(1, 0.002 * i)
        at = {p: z * tilt for p, z in _stood(part, _base(part, corners), corners).points.items()}
        radii = {c.centre: abs(at[c.through] - at[c.centre]) for c in statement.circles if c.centre in piece}
        shift = complex(edge - min(z.real - radii.get(p, 0.0) for p, z in at.items()), 0.0013 * i * part.size)
        placed |= {p: z + shift for p, z in at.items()}
        edge = max(placed[p].real + radii.get(p, 0.0) for p in at) + 0.27 * part.size
    row = Figure({p: placed[p] for p in figure.points})
    return row if all(map(row.holds, statement.givens)) else figure
