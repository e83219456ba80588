"""A whole statement as it is printed back, so that the user can check the reading."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from porism.show.formulas import say_point
from porism.show.words import filled, listed, pick, say
from porism.statement import (
    Fact,
    Point,
    Predicate,
    Relation,
    Statement,
    points_of,
    spellings,
)

P = Predicate
_OPENING_WORD = re.compile(r"(lines?|segment|ray|the|it|there|either|find|a contradiction)\b")


def _carrier(fact: Fact, point: Point, ends: Sequence[Point], lang: str) -> str:
    """The part of the line through `ends` on which the fact puts the point, or nothing if it says something else."""
    if not isinstance(fact, Relation) or sorted(fact.points) != sorted((point, *ends)) or point in ends:
        return ""
    if fact.predicate is P.COLLINEAR:
        return filled(("line {01}", "直线{01}"), ends, lang)
    if fact.predicate is P.BETWEEN and fact.points[1] == point:
        return filled(("segment {02}", "线段{02}"), fact.points, lang)
    for points in spellings(fact):
        if fact.predicate is P.BETWEEN and points[2] == point:
            return filled(("{01} extended", "{01}的延长线"), points, lang)
        if fact.predicate is P.SAME_RAY and points[2] == point:
            return filled(("ray {01}", "射线{01}"), points, lang)
    return ""


def _carriers(ends: Sequence[Point], others: Sequence[Fact], lang: str) -> dict[Point, tuple[str, list[Fact]]]:
    """The points known to be on a line, each with the part that it is on and the facts that say so."""
    found: dict[Point, tuple[str, list[Fact]]] = {
        point: (part, [fact])
        for fact in reversed(others)
        for point in points_of(fact)
        if (part := _carrier(fact, point, ends, lang))
    }
    return found | {end: (filled(("line {01}", "直线{01}"), ends, lang), []) for end in ends}


def _meeting(crossing: Relation, others: Sequence[Fact], lang: str) -> tuple[str, list[Fact]] | None:
    first, second = (_carriers(ends, others, lang) for ends in (crossing.points[:2], crossing.points[2:]))
    for point in first:
        if point in second:
            (this, one), (that, other), name = first[point], second[point], say_point(point)
            return pick(lang, f"{this} meets {that} at {name}", f"{this}交{that}于点{name}"), one + other
    return None


def _foot(perpendicular: Relation, others: Sequence[Fact], lang: str) -> tuple[str, list[Fact]] | None:
    for top, foot, *base in spellings(perpendicular):
        for other in others:
            if isinstance(other, Relation) and other.predicate is P.COLLINEAR and _carrier(other, foot, base, lang):
                return filled(("{01} ⊥ {23} at {1}", "{01} ⊥ {23}于点{1}"), (top, foot, *base), lang), [other]
    return None


def _circle(on_circle: Relation, others: Sequence[Fact], lang: str) -> tuple[str, list[Fact]]:
    first, centre, through = on_circle.points
    same = [
        other
        for other in others
        if isinstance(other, Relation) and other.predicate is P.ON_CIRCLE and other.points[1:] == (centre, through)
    ]
    points = list(dict.fromkeys((through, first, *(other.points[0] for other in same))))
    names, name = listed(points, lang), say_point(centre)
    verb = "lie" if len(points) > 1 else "lies"
    return pick(lang, f"{names} {verb} on a circle with centre {name}", f"点{names}在以{name}为圆心的圆上"), [*same]


def _merged(givens: Sequence[Fact], lang: str) -> list[str]:
    """One clause for each given, or for each group of givens that a textbook says in one breath."""
    mergers = {P.CROSSING: _meeting, P.PERPENDICULAR: _foot, P.ON_CIRCLE: _circle}
    left = {fact: place for place, fact in enumerate(dict.fromkeys(givens))}
    clauses: dict[int, str] = {}
    for predicate, merge in mergers.items():
        for fact in list(left):
            if fact in left and isinstance(fact, Relation) and fact.predicate is predicate:
                found = merge(fact, [other for other in left if other != fact], lang)
                if found:
                    clauses[min(left.pop(used) for used in {fact, *found[1]})] = found[0]
    clauses |= {place: say(fact, lang) for fact, place in left.items()}
    return [clauses[place] for place in sorted(clauses)]


def _namings(statement: Statement, lang: str) -> Iterator[str]:
    """What the named lines and circles are, and the points that the text left without a name."""
    for line in statement.lines:
        through = listed(line.through, lang)
        yield pick(lang, f"line {line.name} is the line through {through}", f"直线{line.name}是过点{through}的直线")
    for circle in statement.circles:
        if circle.name:
            centre, through = say_point(circle.centre), say_point(circle.through)
            yield pick(
                lang,
                f"the circle {circle.name} has centre {centre} and passes through {through}",
                f"圆{circle.name}以{centre}为圆心，且过点{through}",
            )
    roles = {p: (f"a point of line {k.name}", f"直线{k.name}上的一点") for k in statement.lines for p in k.through}
    for circle in statement.circles:
        centre = say_point(circle.centre)
        roles[circle.through] = (f"a point of the circle with centre {centre}", f"⊙{centre}上的一点")
    roles |= {circle.centre: ("the centre of a circle", "圆心") for circle in statement.circles}
    for point in statement.unnamed:
        en, zh = roles.get(point, ("a point", "一个点"))
        name = say_point(point)
        yield pick(lang, f"{name} stands for {en}, unnamed in the text", f"{name}表示题中未命名的{zh}")


def _sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] if _OPENING_WORD.match(clause) else clause


def read_back(statement: Statement, lang: str) -> tuple[list[str], list[str]]:
    """The givens and the goals, as sentences without full stops. Every given is in one of them."""
    everything = frozenset(statement.points)
    blankets = {
        everything: pick(lang, "the points are all distinct", "所有点互不重合"),
        everything - set(statement.unnamed): pick(lang, "the named points are distinct", "题中各点互不重合"),
    }
    givens: list[Fact] = []
    closing: list[str] = []
    for fact in statement.givens:
        points = fact.points if isinstance(fact, Relation) and fact.predicate is P.DISTINCT else ()
        if len(points) == len(set(points)) > 2 and frozenset(points) in blankets:
            closing.append(blankets[frozenset(points)])
        else:
            givens.append(fact)
    clauses = [*_merged(givens, lang), *_namings(statement, lang), *dict.fromkeys(closing)]
    return [_sentence(clause) for clause in clauses], [_sentence(say(goal, lang)) for goal in statement.goals]
