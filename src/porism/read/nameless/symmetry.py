"""Choosing "without loss of generality": allowed only where a renaming of the points makes all the choices alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, TypeVar, cast

from porism.read.meaning.things import Arc, Corner, Polygon, Round, Straight, require
from porism.read.nameless.syntax import Outer
from porism.read.nameless.world import P, World, renamed
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Not,
    Operation,
    Operator,
    Point,
    Quantity,
    Relation,
    length,
    spellings,
)

T = TypeVar("T")
MAX_STEPS = 4000
WHICH = "The text does not say which one is meant, and the choice matters. Name the points, and say which."


class _Free(frozenset[Hashable]):
    """Parts of an outline that may come in any order."""


def outline(thing: Any) -> Hashable:
    """A thing or a term as nested tuples and sets of points, the same however it is spelled."""
    match thing:
        case Straight():
            return "line", _Free(thing.ends)
        case Corner():
            return "angle", thing.vertex, _Free((thing.a, thing.b))
        case Outer():
            return "outer", outline(thing.inner)
        case Polygon():
            return "polygon", _Free(map(_Free, thing.sides))
        case Round():
            return "circle", thing.centre
        case Arc():
            return "arc", _Free((thing.a, thing.b)), thing.mark, thing.beside
        case Quantity(Measure.LENGTH | Measure.AREA):
            return thing.measure.name.lower(), _Free(thing.points)
        case Quantity(Measure.ANGLE):
            return outline(Corner(*thing.points))
        case Quantity():
            return thing.measure.name.lower(), thing.points
        case Operation(Operator.ADD | Operator.MULTIPLY):
            return thing.operator.name.lower(), _Free(Counter(map(outline, _operands(thing, thing.operator))).items())
        case Operation():
            return thing.operator.name.lower(), *map(outline, thing.operands)
        case list():
            return _Free(map(outline, thing))
        case tuple():
            return tuple(map(outline, thing))
    return thing if isinstance(thing, str) else f"#{thing}"


def _operands(term: Any, operator: Operator) -> list[Any]:
    if isinstance(term, Operation) and term.operator is operator:
        return [part for operand in term.operands for part in _operands(operand, operator)]
    return [term]


def _fact_outline(world: World, fact: Fact) -> Hashable:
    """Lines and circles are outlined by all their points, not by those that happen to name them."""
    if isinstance(fact, Comparison):
        radii = {
            outline(length(c.centre, p)): ("radius", c.centre, _Free(on))
            for c in world.circles
            for on in [(c.through, *world.ring(c))]
            for p in on
        }
        sides = tuple(
            ("exterior", term.points[1])
            if isinstance(term, Quantity) and term.points[0] in world.spare
            else radii.get(outline(term), outline(term))
            for term in (fact.left, fact.right)
        )
        return fact.comparator.value, _Free(sides) if fact.comparator in (Comparator.EQ, Comparator.NE) else sides
    if isinstance(fact, AllOf | AnyOf):
        return type(fact).__name__.lower(), _Free(_fact_outline(world, member) for member in fact.facts)
    if isinstance(fact, Not):
        return "not", _fact_outline(world, fact.fact)
    require(isinstance(fact, Relation))
    assert isinstance(fact, Relation)
    name, points = fact.predicate.value, fact.points
    match fact.predicate:
        case P.ON_CIRCLE:
            return name, points[1], _Free(world.ring(Round(*points[1:])))
        case P.COLLINEAR:
            return name, _Free(world.row(points))
        case P.TOUCHES:
            return name, points[1:], _Free(world.row(points))
        case P.PARALLEL | P.PERPENDICULAR | P.CROSSING:
            return name, _Free((_Free(world.row(points[:2])), _Free(world.row(points[2:]))))
    return name, _Free(spellings(fact))


def _points(mark: Any) -> Iterator[Point]:
    if isinstance(mark, str):
        if mark[:1] == "?":  # the points that the text names stay where they are
            yield mark
    elif isinstance(mark, tuple | frozenset):
        for part in mark:
            yield from _points(part)


def _moved(mark: Any, names: dict[Point, Point]) -> Hashable:
    if isinstance(mark, str):
        return names.get(mark, mark)
    if isinstance(mark, tuple | frozenset):
        return type(mark)([_moved(part, names) for part in mark])
    return cast(Hashable, mark)


def _whole(world: World, thing: Any) -> Hashable:
    return _Free(world.row(thing)) if isinstance(thing, Straight) and world.course(thing) else outline(thing)


def _marks(world: World) -> set[Hashable]:
    marks = {
        _fact_outline(world, fact)
        for fact in world.givens
        if not (isinstance(fact, Relation) and fact.points[-1] in world.spare)
    }
    marks |= {
        _Free(_whole(world, thing) for group in mention.groups for thing in group)
        for mention in world.mentions
        if mention.word != "radius"
    }
    marks |= {("apex", apex, outline(shape)) for shape, apex in world.apexes}
    return marks | {("produced", line.ends) for line in world.produced if line.extent.name == "EXTENSION"}


def _has_renaming(marks: set[Hashable], one: Hashable, other: Hashable) -> bool:
    """Whether some permutation of the points keeps every mark, and takes one choice to the other."""
    held = {mark: set(_points(mark)) for mark in marks}
    chosen = set(_points(one))
    points = sorted(chosen) + sorted({p for inside in held.values() for p in inside} - chosen)
    targets = set(_points(other))
    points += sorted(targets - set(points))
    weight = {p: sorted(len(inside) for inside in held.values() if p in inside) for p in points}
    place = {p: i for i, p in enumerate(points)}
    due: list[list[Hashable]] = [[] for _ in points]
    for mark, inside in held.items():
        if inside:
            due[max(map(place.__getitem__, inside))].append(mark)
    steps = iter(range(MAX_STEPS))

    def extend(names: dict[Point, Point]) -> bool:
        at = len(names)
        if at == len(chosen) and _moved(one, names) != other:
            return False
        if at == len(points):
            return True
        for image in points:
            fits = weight[image] == weight[points[at]] and (image in targets) == (at < len(chosen))
            if fits and image not in names.values() and next(steps, None) is not None:
                longer = names | {points[at]: image}
                if all(_moved(mark, longer) in marks for mark in due[at]) and extend(longer):
                    return True
        return False

    return extend({})


def are_alike(world: World, options: Sequence[Any]) -> bool:
    """Whether nothing said so far tells the options apart. A list is a set of things; a tuple has an order."""
    # Concentric circles are told apart by their points.
    options = [(o.centre, [o.through, *world.ring(o)]) if isinstance(o, Round) else o for o in options]
    first, *others = (outline(renamed(option, world.aliases)) for option in options)
    marks = _marks(world) if others else set()
    return all(other == first or _has_renaming(marks, first, other) for other in others)


def choose(world: World, options: Sequence[T], advice: str = WHICH) -> T:
    require(options)
    require(are_alike(world, options), advice)
    return options[0]
