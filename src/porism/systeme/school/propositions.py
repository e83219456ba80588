"""Facts about points as System E propositions, each equivalent to its fact given what the board knows."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, product

from porism.statement import (
    AllOf,
    AnyOf,
    Comparison,
    Exists,
    Fact,
    Iff,
    Measure,
    Not,
    Point,
    Predicate,
    Relation,
    meaning,
    members,
    parse_fact,
    points_of,
    quantities,
    rename,
)
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.measures import Inexpressible, as_incidence, comparison
from porism.systeme.school.reductions import reduced

P = Predicate
_FOOT, _CENTRE = "foot", "centre"  # no point of a figure has these names, as `point_name` would give them a prefix
_BY_AREAS = {
    P.TANGENT: ("PQOA", "all(distinct(P,Q), distinct(O,A), 2 * area(P,Q,O) = OA * PQ)"),
    P.CENTROID: ("GABC", "all(inside(G,A,B,C), area(G,A,B) = area(G,B,C), area(G,A,B) = area(G,C,A))"),
}


def conjunction(parts: Iterable[str]) -> str:
    return " ∧ ".join(dict.fromkeys(parts)) or "True"


def conjuncts(facts: Iterable[Fact], board: Board, known: Iterable[Fact] = ()) -> list[str]:
    """Names the lines that it needs on the board. Raises `Inexpressible`.

    `known` are facts that hold already. Where they show a polygon to be convex, its area is a sum of triangles.
    """
    facts = tuple(facts)
    shapes = (*known, *(fact for fact in facts if isinstance(fact, Relation)))
    return list(dict.fromkeys(part for fact in facts for part in _parts(fact, board, shapes)))


def incidences(lines: Iterable[str], board: Board) -> list[str]:
    """That each line passes through its two points. Some line always does, so this says nothing of the points."""
    return [f"{point_name(point)}.onLine {line}" for line in lines for point in board.lines[line]]


def arms(facts: Iterable[Fact]) -> list[tuple[Point, Point]]:
    """The arms of the angles in the facts. System E gives no size to an angle with an arm of no length."""
    found = []
    for fact in facts:
        bound = fact.points if isinstance(fact, Exists) else ()
        found += [arm for arm in arms(members(fact)) if set(arm).isdisjoint(bound)]
        if isinstance(fact, Comparison):
            for quantity in (*quantities(fact.left), *quantities(fact.right)):
                if quantity.measure is Measure.ANGLE:
                    a, vertex, b = quantity.points
                    found += [(a, vertex), (vertex, b)]
    return found


def _parts(fact: Fact, board: Board, known: tuple[Fact, ...]) -> list[str]:
    match fact:
        case Comparison():
            plainer = reduced(fact, board, known) if (incidence := as_incidence(fact)) is None else incidence
            return comparison(fact) if plainer is None else _parts(plainer, board, known)
        case Relation():
            return _relation(fact, board)
        case AllOf(facts):
            return conjuncts(facts, board, known)
        case AnyOf(facts):
            return ["(" + (" ∨ ".join(conjunction(_parts(each, board, known)) for each in facts) or "False") + ")"]
        case Not(Relation(P.DISTINCT, (a, b))):
            return [f"{point_name(a)} = {point_name(b)}"]
        case Not(denied):
            return [f"¬({conjunction(_parts(denied, board, known))})"]
        case Iff(left, right):
            p, q = conjunction(_parts(left, board, known)), conjunction(_parts(right, board, known))
            return [f"({p} → {q})", f"({q} → {p})"]
        case Exists():
            return [_existence(fact, board, known)]


def _existence(fact: Exists, board: Board, known: tuple[Fact, ...]) -> str:
    """The points, then the lines through them. Bound points are renamed if the board knows others by their names."""
    used = set(points_of(fact)).union(*board.lines.values(), *board.rows, *map(points_of, known))
    others = used | set(fact.points)
    fresh: dict[Point, Point] = {}
    for point in fact.points:
        name = point
        while name in used or name in fresh.values() or any(board.apart(name, other) for other in others):
            name += "'"
        fresh[point] = name
    body, bound = rename(fact.fact, fresh), set(fresh.values())

    def translated() -> tuple[list[str], Board]:
        inner = board.copy()
        inner.learn([body])
        return _parts(body, inner, known), inner

    for pair in translated()[1].lines.values():
        if bound.isdisjoint(pair):
            board.line(*pair)
    parts, inner = translated()
    if not all(inner.apart(*arm) for arm in arms([body]) if not bound.isdisjoint(arm)):
        raise Inexpressible(fact, "an angle has no size there unless its arms are said to have length")
    drawn = [name for name in inner.lines if name not in board.lines]
    binders = f"({' '.join(map(point_name, fresh.values()))} : Point)" + "".join(f" ({name} : Line)" for name in drawn)
    return f"(∃ {binders}, {conjunction(incidences(drawn, inner) + parts)})"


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
            variables, text = _BY_AREAS[fact.predicate]
            return conjuncts([rename(parse_fact(text), dict(zip(variables, points, strict=True)))], board)
        case P.EQUAL_ANGLES | P.COMPLEMENTARY | P.NEARLY_EQUAL | P.NEARLY_COMPLEMENTARY:
            raise Inexpressible(fact, "it has no directed angles")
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
