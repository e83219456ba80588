"""From a finished sketch to a statement: names for the points, and each given said once."""

from __future__ import annotations

import cmath
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, count
from string import ascii_uppercase

from porism.read.geogebra.evaluation import Evaluation
from porism.read.geogebra.objects import Carrier, Pair, Polygon, Round, Straight, Vector
from porism.read.geogebra.sketch import P, Sketch
from porism.statement import (
    Circle,
    Fact,
    Line,
    Point,
    Relation,
    Statement,
    canonical,
    meaning,
    points_of,
    relation,
    rename,
)

_SCHOOL_NAME = re.compile(r"[A-Z][0-9]{0,2}'{0,3}")


def _respelled(label: str) -> str:
    """A_{1} is A1, and C'_1 is C1'."""
    plain = re.sub(r"[_{}']", "", label) + "'" * label.count("'")
    return plain[:1].upper() + plain[1:]


def point_names(labels: Sequence[str]) -> dict[str, Point]:
    """A name for each label that a goal in words can use too."""
    names = {label: label for label in labels if _SCHOOL_NAME.fullmatch(label)}
    taken = set(names)
    for label in labels:
        if label not in names and _SCHOOL_NAME.fullmatch(name := _respelled(label)) and name not in taken:
            names[label] = name
            taken.add(name)
    spare = _spare_names(taken, ascii_uppercase)
    return {label: names.get(label) or next(spare) for label in labels}


def _spare_names(taken: set[str], letters: str) -> Iterator[Point]:
    for name in (f"{letter}{index or ''}" for index in count() for letter in letters):
        if name not in taken:
            taken.add(name)
            yield name


def name_points(evaluation: Evaluation, names: Mapping[str, Point]) -> dict[Point, Point]:
    """The name of each of the sketch's points. One that has no label takes a letter that the file does not use."""
    sketch, named = evaluation.sketch, dict[Point, Point]()
    renamed = []
    for label, point in evaluation.values.items():
        if not isinstance(point, str) or label not in names:
            continue
        if (first := named.setdefault(point, names[label])) != names[label]:
            sketch.note(f"{label} is constructed to be the point {first}.", f"按作法，{label}就是点{first}．")
        elif first != label:
            renamed.append((label, first))
    if renamed:
        sketch.note(
            f"Labels are respelled: {', '.join(f'{old} as {new}' for old, new in renamed)}.",
            f"点的名称有改写：{'，'.join(f'{old}写作{new}' for old, new in renamed)}．",
        )
    taken, centres = set(names.values()), {ring.centre for ring in sketch.rings}
    for_centres, for_others = _spare_names(taken, "O"), _spare_names(taken, "PQRSTUVWXYZ")
    return {p: named.get(p) or next(for_centres if p in centres else for_others) for p in sketch.at}


def _key(fact: Fact) -> Hashable:
    return canonical(fact) if isinstance(fact, Relation) else fact


def _consequences(fact: Fact) -> Iterator[Fact]:
    """The relations that a fact includes by definition, or as good as."""
    if not isinstance(fact, Relation):
        return
    predicate, points = fact.predicate, fact.points
    parts = [part for part in meaning(fact) if isinstance(part, Relation)] if predicate is not P.REGULAR else []
    if predicate in (P.TRIANGLE, P.BETWEEN, P.REGULAR, P.PARALLELOGRAM):
        parts.append(Relation(P.DISTINCT, points))
    if predicate is P.BETWEEN:
        parts += [Relation(P.ON_SEGMENT, points), Relation(P.SAME_RAY, points), Relation(P.SAME_RAY, points[::-1])]
    if predicate in (P.SAME_SIDE, P.OPPOSITE_SIDES):
        parts += [relation(P.TRIANGLE, p, *points[2:]) for p in points[:2]]
    if predicate is P.PARALLEL:
        parts += [Relation(P.TRIANGLE, three) for three in combinations(points, 3)]
    if predicate is P.CROSSING:
        parts += [Relation(P.DISTINCT, points[:2]), Relation(P.DISTINCT, points[2:])]
    if predicate in (P.SAME_RAY, P.ON_CIRCLE):
        hub = points[predicate is P.ON_CIRCLE]
        parts += [relation(P.DISTINCT, hub, p) for p in points if p != hub]
    for part in parts:
        yield part
        yield from _consequences(part)


def without_repeats(givens: Iterable[Fact]) -> list[Fact]:
    """Those that no other includes, with a closed segment made open where its ends are ruled out."""
    first: dict[Hashable, Fact] = {}
    for fact in givens:
        first.setdefault(_key(fact), fact)
    facts = list(first.values())
    implied = {_key(part) for fact in facts for part in _consequences(fact)}
    known = implied | first.keys()
    opened = [
        Relation(P.BETWEEN, fact.points)
        if isinstance(fact, Relation)
        and fact.predicate is P.ON_SEGMENT
        and all(_key(relation(P.DISTINCT, fact.points[1], end)) in known for end in fact.points[::2])
        else fact
        for fact in facts
    ]
    if opened != facts:
        return without_repeats(opened)
    return [
        fact
        for fact in facts
        if _key(fact) not in implied
        and not (
            isinstance(fact, Relation)
            and fact.predicate is P.DISTINCT
            and len(fact.points) > 2
            and all(_key(part) in known for part in meaning(fact))
        )
    ]


def _span(sketch: Sketch, line: Carrier) -> Pair | None:
    """The outermost points of a line."""
    placed = [p for p in line.points if cmath.isfinite(sketch.at[p])]
    placed.sort(key=lambda p: (sketch.at[p] * line.heading.conjugate()).real)
    return (placed[0], placed[-1]) if placed and sketch.apart(placed[0], placed[-1]) else line.pair


def statement_of(
    evaluation: Evaluation, goals: Sequence[Fact], names: Mapping[Point, Point], unnamed: Iterable[Point]
) -> Statement:
    sketch = evaluation.sketch
    drawn, polygons = list[Pair | None](), list[tuple[Point, ...]]()
    labelled_lines, ring_labels = list[Line](), {}
    for label, thing in evaluation.values.items():
        match thing:
            case Straight((a, b), "segment") | Vector(a, b):
                drawn.append((a, b))
            case Straight(course):
                line = course if isinstance(course, Carrier) else sketch.known_line(*course)
                if line is not None and line.pair is not None:
                    drawn.append(_span(sketch, line))
                    labelled_lines.append(Line(label, (names[line.pair[0]], names[line.pair[1]])))
            case Polygon(vertices):
                polygons.append(tuple(names[p] for p in vertices))
                drawn += zip(vertices, vertices[1:] + vertices[:1], strict=True)
            case Round(ring):
                ring_labels[ring] = label
    givens = tuple(rename(fact, names) for fact in without_repeats(sketch.givens))
    goals = tuple(rename(goal, names) for goal in goals)
    segments = {frozenset(ends): (names[ends[0]], names[ends[1]]) for ends in drawn if ends and ends[0] != ends[1]}
    circles = tuple(
        Circle(names[ring.centre], names[ring.points[0]], ring_labels.get(ring, ""))
        for ring in sketch.rings
        if ring.centre is not None and ring.points
    )
    used = {p for fact in (*givens, *goals) for p in points_of(fact)}
    return Statement(
        givens,
        goals,
        tuple(segments.values()),
        tuple(polygon for polygon in dict.fromkeys(polygons) if len(set(polygon)) == len(polygon)),
        tuple(labelled_lines),
        circles,
        tuple(p for p in unnamed if p in used),
    )
