"""The families of rules. Each looks through one kind of class in the figure, and fires theorems of the library.

A family works from the tables' values at its start. They only grow, so what was equal then is still known.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations, permutations
from typing import TypeVar

from porism.reason.chase.closure import Closure
from porism.reason.chase.diagram import Triple
from porism.reason.chase.elimination import PRIME
from porism.reason.chase.forms import Table, sine

T = TypeVar("T")
Family = Callable[[Closure], None]


def alike(items: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return (group for group in groups.values() if len(group) > 1)


def _is_line(d: list[list[int]], a: int, b: int, c: int) -> bool:
    return d[a][b] == d[b][c] == d[a][c]


def lines(closure: Closure) -> None:
    """Two segments from one point in one direction put all three pairs on a line."""
    d = closure.values(Table.ANGLES)
    for a, b, c in closure.diagram.flats:
        if len({d[a][b], d[b][c], d[a][c]}) == 2:
            closure.fire("directed-line", a, b, c)


def circles(closure: Closure) -> None:
    d, length = closure.values(Table.ANGLES), closure.diagram.length
    for points, _ in closure.diagram.circles:
        done: list[set[int]] = []
        for a, b in combinations(points, 2):
            others = [c for c in points if length[a][c] and length[b][c] and length[a][b]]
            for group in alike(others, lambda c: (d[c][a] - d[c][b]) % PRIME):  # noqa: B023
                if any(whole.issuperset((a, b, *group)) for whole in done):
                    continue
                done.append({a, b, *group})
                for c, e in combinations(group, 2):
                    if length[c][e] and (d[a][b] + d[c][e] - d[a][c] - d[b][e]) % PRIME:
                        closure.fire("directed-inscribed", a, c, b, e)


def centres(closure: Closure) -> None:
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    length = diagram.length
    for o, points in diagram.radii:
        groups = list(alike(points, r[o].__getitem__))
        for a, *rest in groups:
            everyone, rest = (a, *rest), [b for b in rest if length[a][b]]
            for b, c, e in ((rest[0], *ends) for ends in combinations(rest[1:], 2)):
                if length[b][c] and length[b][e] and length[c][e]:
                    closure.conclude("circle", tuple(sorted((a, b, c, e))), "circle-by-radii", a, b, c, e, o)
                    closure.fire("directed-inscribed", a, b, c, e)
                    closure.fire("directed-inscribed", a, c, b, e)
            # These equations need no halving, so they go in before the base angles, which would make them redundant.
            for b, c in combinations(rest, 2):
                if length[b][c]:
                    for apex in ((a, b, c), (b, a, c), (c, a, b)) if b == rest[0] else ():
                        closure.fire("directed-centre", *apex, o)
            for b, c in combinations(everyone, 2):
                if length[b][c]:
                    closure.fire("directed-base-angles", b, c, o)
        if groups and len(groups[0]) == len(points):
            continue
        for a, b in permutations(points, 2):
            if r[o][a] != r[o][b]:
                if a < b and (d[o][a] + d[o][b] - 2 * d[a][b]) % PRIME == 0 and diagram.turn(o, a, b):
                    closure.fire("directed-isosceles", a, b, o)
            elif length[a][b]:
                for c in points:
                    known = r[o][c] != r[o][a] and (d[o][a] + d[b][c] - d[a][b] - d[a][c]) % PRIME == 0
                    if known and length[a][c] and length[b][c]:
                        closure.fire("centre-by-angle", a, b, c, o)
        for first, second in combinations(groups, 2):
            for a, b, c, e in ((*p, *q) for p in combinations(first, 2) for q in combinations(second, 2)):
                is_circle = (d[a][b] + d[c][e] - d[a][c] - d[b][e]) % PRIME == 0
                apart = all(length[x][y] for x, y in combinations((a, b, c, e), 2))
                if is_circle and apart and not diagram.is_parallel(a, b, c, e):
                    closure.fire("centre-by-chords", a, b, c, e, o)


def similarity(closure: Closure) -> None:
    d, r = closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    for members in closure.diagram.similar:
        seen: dict[tuple[int, int, int], tuple[Triple, int, tuple[int, ...]]] = {}
        for triple, turn in members:
            a, b, c = triple
            at_a, at_b = turn * (d[a][c] - d[a][b]) % PRIME, turn * (d[a][b] - d[b][c]) % PRIME
            by_a, by_b = (r[a][b] - r[a][c]) % PRIME, (r[a][b] - r[b][c]) % PRIME
            shape = (at_a, at_b, by_a, by_b)
            tests = (
                (at_a, at_b),
                (at_a, by_a),
                (at_b, by_b),
                ((at_a + at_b) % PRIME, (by_a - by_b) % PRIME),
                (by_a, by_b),
            )
            for test, (x, y) in enumerate(tests):
                other, other_turn, other_shape = seen.setdefault((test, x, y), (triple, turn, shape))
                if other_shape != shape:
                    _similar(closure, other, triple, test, "directly" if turn == other_turn else "oppositely")
                    break


def _similar(closure: Closure, first: Triple, second: Triple, test: int, way: str) -> None:
    """The tests are AA, SAS at each corner in turn, and SSS."""
    shift = (0, 2, 0, 1, 0)[test]
    spots = (*first[shift:], *first[:shift], *second[shift:], *second[:shift])
    theorem = f"{way}-similar" if test == 0 else "similar-by-sides" if test == 4 else f"{way}-similar-by-sides"
    closure.conclude("similar", spots, theorem, *spots)
    closure.fire(theorem, *spots)
    if test:
        closure.fire(f"angles-of-{way}-similar", *spots)


def division(closure: Closure) -> None:
    """Segments that are divided alike, and the three parallels that would join them."""
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    for members in diagram.divided:
        known = [triple for triple in members if _is_line(d, *triple)]
        for way, theorem in ((1, "part"), (-1, "part"), (1, "whole")):
            spans = [triple[::way] for triple in known]
            other = 0 if theorem == "part" else 1
            for first, *rest in alike(spans, lambda t: (r[t[0]][t[1]] - r[t[other]][t[2]]) % PRIME):  # noqa: B023
                for second in rest:
                    closure.fire(f"{theorem}-in-proportion", *first, *second)
        for (a, b, c), (x, y, z) in combinations(known, 2):
            if not (diagram.is_parallel(a, x, b, y) and diagram.is_parallel(a, x, c, z) and diagram.turn(a, x, c)):
                continue
            if (r[a][b] - r[b][c] - r[x][y] + r[y][z]) % PRIME:
                if d[a][x] == d[b][y] == d[c][z]:
                    closure.fire("three-parallels-divide", a, b, c, x, y, z)
            elif d[a][x] == d[c][z]:
                closure.fire("middle-parallel", a, b, c, x, y, z)
            elif d[a][x] == d[b][y]:
                closure.fire("outer-parallel", a, b, c, x, y, z)
            elif d[c][z] == d[b][y]:
                closure.fire("outer-parallel", c, b, a, z, y, x)


def identity(closure: Closure) -> None:
    """Two points that were constructed differently, and are one."""
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    for p, x in diagram.twins:
        others = [a for a in range(diagram.count) if diagram.length[a][p]]
        seen = [a for a in others if d[a][x] == d[a][p]]
        if ends := next(((a, b) for a, b in combinations(seen, 2) if diagram.turn(a, b, p)), None):
            closure.conclude("same", (p, x), "same-point-of-two-lines", *ends, p, x)
        elif (a := next((a for a in seen if r[a][x] == r[a][p]), None)) is not None:
            closure.conclude("same", (p, x), "same-point-of-a-ray", a, p, x)
        if ("same", (p, x)) in closure.concluded:
            for a in others:
                closure.fire("one-point-two-names", a, p, x)


def sines(closure: Closure) -> None:
    """The law of sines, for angles that have their like elsewhere. It gives the bisector theorem, Menelaus and Ceva."""
    diagram, d = closure.diagram, closure.values(Table.ANGLES)
    shared = {sine(*corner) for members in diagram.corners for corner in members}
    used = {sine(*corner) for each in diagram.doubles for members in each for corner in members}
    for triangle in diagram.triangles:
        a, b, c = triangle
        corners = [(v, key) for v, key in ((a, sine(b, a, c)), (b, sine(a, b, c)), (c, sine(a, c, b))) if key in shared]
        for vertex, key in corners[1:]:
            closure.fire("law-of-sines", a + b + c - vertex - corners[0][0], corners[0][0], vertex)
            used |= {key, corners[0][1]}
    values, oblique = closure.tables[Table.RATIOS].values, []
    for everyone in diagram.corners:
        members = [corner for corner in everyone if sine(*corner) in used]
        if members and members[0][::-1] in members:
            for a, b, c in members:
                if d[a][b] == d[b][c]:
                    closure.fire("sine-of-a-right-angle", a, b, c)
                elif not values[sine(a, b, c)]:
                    closure.fire("right-angle-by-sine", a, b, c)
            continue
        oblique.append(members)
        for first, *rest in alike(members, lambda t: (d[t[1]][t[2]] - d[t[1]][t[0]]) % PRIME):
            for second in rest:
                if values[sine(*first)] != values[sine(*second)]:
                    closure.fire("directed-sines", *first, *second)
        for (a, b, c), *rest in alike(members, lambda t: values[sine(*t)]):
            for x, y, z in rest:
                if (d[b][c] - d[b][a] - d[y][z] + d[y][x]) % PRIME:
                    closure.fire("angles-by-sines", a, b, c, x, y, z)
    closure.oblique = oblique


def transversals(closure: Closure) -> None:
    """Three points on the sides of a triangle are collinear by the converse of Menelaus' theorem."""
    diagram, d, r = closure.diagram, closure.values(Table.ANGLES), closure.values(Table.RATIOS)
    sides: dict[int, set[tuple[int, int]]] = {}  # the pairs that each point is known to be in line with
    for triple in diagram.flats:
        for p, a, b in permutations(triple) if _is_line(d, *triple) else ():
            sides.setdefault(p, set()).add((a, b))
    for triple in diagram.flats:
        if _is_line(d, *triple) or not all(p in sides for p in triple):
            continue
        x, y, z = triple
        for b, c in sorted(sides[x]):
            for a in (a for a in range(diagram.count) if (c, a) in sides[y] and (a, b) in sides[z]):
                if diagram.turn(a, b, c) and (r[b][x] + r[c][y] + r[a][z] - r[x][c] - r[y][a] - r[z][b]) % PRIME == 0:
                    inside = [diagram.is_between(*each) for each in ((b, x, c), (c, y, a), (a, z, b))]
                    k = inside.index(False)
                    spots = [(a, b, c)[(k + i) % 3] for i in range(3)] + [triple[(k + i) % 3] for i in range(3)]
                    closure.fire("menelaus-converse" if any(inside) else "menelaus-converse-outside", *spots)
