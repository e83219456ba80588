"""Facts about points as System E propositions, each equivalent to its fact given what the board knows."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, product

from porism.statement import (
    AllOf,
    AnyOf,
    Comparison,
    Fact,
    Iff,
    Measure,
    Not,
    Point,
    Predicate,
    Relation,
    atoms,
    meaning,
    quantities,
)
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.measures import Inexpressible, as_incidence, comparison

P = Predicate
_FOOT, _CENTRE = "foot", "centre"  # no point of a figure has these names, as `point_name` would give them a prefix


def conjunction(parts: Iterable[str]) -> str:
    return " ∧ ".join(dict.fromkeys(parts)) or "True"


def conjuncts(facts: Iterable[Fact], board: Board) -> list[str]:
    """Names the lines that it needs on the board. Raises `Inexpressible`."""
    return list(dict.fromkeys(part for fact in facts for part in _parts(fact, board)))


def incidences(lines: Iterable[str], board: Board) -> list[str]:
    """That each line passes through its two points. Some line always does, so this says nothing of the points."""
    return [f"{point_name(point)}.onLine {line}" for line in lines for point in board.lines[line]]


def arms(facts: Iterable[Fact]) -> list[tuple[Point, Point]]:
    """The arms of the angles in the facts. System E gives no size to an angle with an arm of no length."""
    found = []
    for atom in (atom for fact in facts for atom in atoms(fact) if isinstance(atom, Comparison)):
        for quantity in (*quantities(atom.left), *quantities(atom.right)):
            if quantity.measure is Measure.ANGLE:
                a, vertex, b = quantity.points
                found += [(a, vertex), (vertex, b)]
    return found


def _parts(fact: Fact, board: Board) -> list[str]:
    match fact:
        case Comparison():
            incidence = as_incidence(fact)
            return comparison(fact) if incidence is None else _parts(incidence, board)
        case Relation():
            return _relation(fact, board)
        case AllOf(facts):
            return conjuncts(facts, board)
        case AnyOf(facts):
            return ["(" + (" ∨ ".join(conjunction(_parts(each, board)) for each in facts) or "False") + ")"]
        case Not(denied):
            return [f"¬({conjunction(_parts(denied, board))})"]
        case Iff(left, right):
            p, q = conjunction(_parts(left, board)), conjunction(_parts(right, board))
            return [f"({p} → {q})", f"({q} → {p})"]
    raise Inexpressible(fact, "a claim that some point exists is not translated yet")


def _joined(a: Point, b: Point, board: Board) -> tuple[str, str]:
    line = board.line(a, b)
    return line, f"distinctPointsOnLine {point_name(a)} {point_name(b)} {line}"


def _relation(fact: Relation, board: Board) -> list[str]:
    points, names = fact.points, [point_name(point) for point in fact.points]
    match fact.predicate:
        case P.DISTINCT:
            return [f"{a} ≠ {b}" for a, b in combinations(names, 2)]
        case P.BETWEEN:
            return [f"between {' '.join(names)}"]
        case P.ON_SEGMENT:
            return ["(between {0} {1} {2} ∨ {1} = {0} ∨ {1} = {2})".format(*names)]
        case P.COLLINEAR:
            return _collinear(points, board)
        case P.SAME_RAY:
            line, joined = _joined(points[0], points[1], board)
            o, a, b = names
            return [joined, f"{b}.onLine {line}", f"{o} ≠ {b}", f"¬(between {a} {o} {b})"]
        case P.TRIANGLE:
            line, joined = _joined(points[0], points[1], board)
            return [joined, f"¬({names[2]}.onLine {line})"]
        case P.SAME_SIDE | P.OPPOSITE_SIDES:
            line, joined = _joined(points[2], points[3], board)
            side = "sameSide" if fact.predicate is P.SAME_SIDE else "opposingSides"
            return [joined, f"{names[0]}.{side} {names[1]} {line}"]
        case P.PARALLEL | P.CROSSING:
            (one, first), (other, second) = _joined(points[0], points[1], board), _joined(points[2], points[3], board)
            meet = f"{one}.intersectsLine {other}"
            return [first, second, f"{one} ≠ {other}", meet if fact.predicate is P.CROSSING else f"¬({meet})"]
        case P.PERPENDICULAR:
            return _perpendicular(points, board)
        case P.CONCYCLIC:
            radii = conjunction(f"|({_CENTRE}─{names[0]})| = |({_CENTRE}─{name})|" for name in names[1:])
            return [*_relation(Relation(P.DISTINCT, points), board), f"(∃ {_CENTRE} : Point, {radii})"]
        case P.TANGENT | P.CENTROID:
            raise Inexpressible(fact, "this relation is not translated yet")
    return conjuncts(meaning(fact), board)


def _collinear(points: tuple[Point, ...], board: Board) -> list[str]:
    if len(set(points)) < 3:
        return []
    a, b = next((pair for pair in combinations(points, 2) if board.apart(*pair)), points[:2])
    line = board.line(a, b)
    on_it = [f"{point_name(point)}.onLine {line}" for point in points]
    return on_it if board.apart(a, b) else [f"({point_name(a)} = {point_name(b)} ∨ {conjunction(on_it)})"]


def _perpendicular(points: tuple[Point, ...], board: Board) -> list[str]:
    """A right angle where the lines meet: at a point of the figure if one is known to be on both."""
    a, b, c, d = points
    common = min(board.carried(a, b) & board.carried(c, d), default=None)
    vertex = _FOOT if common is None else point_name(common)

    def ends(p: Point, q: Point) -> list[tuple[str, list[str]]]:
        """Points of the line, each with the condition that it is not the vertex. One of them meets it."""
        for end, other in ((p, q), (q, p)):
            if common is not None and (other == common or board.apart(end, common)):
                return [(point_name(end), [])]
        return [(point_name(end), [f"{point_name(end)} ≠ {vertex}"]) for end in (p, q)]

    right = [
        f"({conjunction(one + other)} → ∠ {p}:{vertex}:{q} = ∟)" if one or other else f"∠ {p}:{vertex}:{q} = ∟"
        for (p, one), (q, other) in product(ends(a, b), ends(c, d))
    ]
    if common is not None:
        return [f"{point_name(a)} ≠ {point_name(b)}", f"{point_name(c)} ≠ {point_name(d)}", *right]
    (line, first), (crossing, second) = _joined(a, b, board), _joined(c, d, board)
    body = conjunction([f"{_FOOT}.onLine {line}", f"{_FOOT}.onLine {crossing}", *right])
    return [first, second, f"(∃ {_FOOT} : Point, {body})"]


def theorem(name: str, points: Iterable[Point], lines: Iterable[str], hypotheses: list[str], conclusion: str) -> str:
    """The statement of a theorem, up to the `by` of its proof."""
    binders = f"({' '.join(map(point_name, points))} : Point)"
    if named := " ".join(lines):
        binders += f" ({named} : Line)"
    rows = [""]
    for part in dict.fromkeys(hypotheses or ["True"]):
        if rows[-1] and len(rows[-1]) + len(part) > 100:
            rows.append("")
        rows[-1] += f"{part} ∧ "
    given = "\n    ".join(row.rstrip() for row in rows).removesuffix("∧")
    return f"theorem {name} : ∀ {binders},\n    {given}→\n    {conclusion} := by"
