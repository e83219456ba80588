"""The order of points that only a missing diagram shows. It is added only where the claim needs it, and reported."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

from porism.figure import refute, sample
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Find,
    Measure,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    atoms,
    canonical,
    points_of,
    relation,
    rename,
)

P = Predicate
_MOST_ARRANGEMENTS = 8
_ORDER = (P.BETWEEN, P.ON_SEGMENT, P.SAME_RAY, P.SAME_SIDE, P.OPPOSITE_SIDES, P.INSIDE)
# An author who writes these has thought about where points lie, so an order that is not stated is meant to be open.
_OPEN_ENDED = re.compile(
    r"\b(?:extended|produced|prolonged|extensions?|necessar(?:y|ily)|lines? containing)"
    r"|\bon (?:the )?lines? (?-i:[A-Z])|延长|所在的?直线|在直线|不一定",
    re.IGNORECASE,
)


def _holds(statement: Statement, facts: Sequence[Fact] = ()) -> bool | None:
    """Whether no figure that was tried breaks the claim; None if there is no figure."""
    statement = replace(statement, givens=(*statement.givens, *facts))
    figures = sample(statement, seed=0)
    return refute(statement, figures, seed=0) is None if figures else None


def _in_words(fact: Fact) -> str:
    if isinstance(fact, AllOf):
        return " and ".join(map(_in_words, fact.facts))
    assert isinstance(fact, Relation)
    words = "{1} is between {0} and {2}" if len(fact.points) == 3 else "{} and {} are on the same side of {}{}"
    return words.format(*fact.points)


def _crossings(statement: Statement) -> Iterator[tuple[Point, tuple[Point, ...], tuple[Point, ...]]]:
    """Each named point where a line is said to meet another, with the two lines."""
    relations = [fact for fact in statement.givens if isinstance(fact, Relation)]
    crossed = [fact.points for fact in relations if fact.predicate is P.CROSSING]
    for fact in relations:
        if fact.predicate is P.COLLINEAR and set(fact.points).isdisjoint(statement.unnamed):
            for line, other in ((c[i : i + 2], c[2 - i : 4 - i]) for c in crossed for i in (0, 2)):
                if line == fact.points[:2]:
                    yield fact.points[2], line, other


def _arrangements(statement: Statement) -> Iterator[list[Fact]]:
    """Lines cross between the points that name them; then, the ends that are on one side of a transversal."""
    crossings = list(_crossings(statement))
    inner: list[Fact] = list(dict.fromkeys(relation(P.BETWEEN, a, point, b) for point, (a, b), _ in crossings))
    if not inner:
        return
    yield inner
    for (_, first, across), (_, second, again) in combinations(crossings, 2):
        if across == again and set(first).isdisjoint(second):
            others = dict.fromkeys(line for _, line, other in crossings if other == across and line != first)
            for lines in product(*((line, line[::-1]) for line in others)):
                yield [*inner, *(relation(P.SAME_SIDE, first[i], line[i], *across) for line in lines for i in (0, 1))]
            return


def _is_bow_tie(choice: AnyOf) -> bool:
    """Whether the ways are the two pairings of four points across one vertex, and not cases that the text lists."""
    rows = [fact.points for fact in atoms(choice) if isinstance(fact, Relation) and fact.predicate is P.BETWEEN]
    in_pairs = [isinstance(way, AllOf) and len(way.facts) == 2 for way in choice.facts] == [True, True]
    return in_pairs and len(rows) == 4 and len({row[1] for row in rows}) == 1 and len(set(points_of(choice))) == 5


def _asks_about_order(statement: Statement) -> bool:
    """Whether to assume an order would beg the question, as it would for AO + OB = AB."""
    rows = [{point, *line} for point, line, _ in _crossings(statement)]
    return any(
        (isinstance(atom, Relation) and atom.predicate in _ORDER) or any(set(points_of(atom)) <= row for row in rows)
        for goal in statement.goals
        if not isinstance(goal, Find)
        for atom in atoms(goal)
    )


def _spelling(fact: Fact) -> object:
    """The same for the plainest rewritings of a fact."""
    if isinstance(fact, Relation):
        return canonical(fact)
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
        return frozenset(
            (side.measure, min(side.points, side.points[::-1]))
            if isinstance(side, Quantity) and side.measure in (Measure.LENGTH, Measure.ANGLE)
            else side
            for side in (fact.left, fact.right)
        )
    return fact


def _differ_in_lettering(rest: Statement, one: Fact, other: Fact) -> bool:
    """Whether swapping two letters turns one arrangement into the other, and changes nothing else."""
    claims = [goal for goal in rest.goals if not isinstance(goal, Find)]
    moves: list[tuple[Sequence[Fact], Sequence[Fact]]] = [(rest.givens, rest.givens), (claims, claims)]
    moves.append(([*atoms(one)], [*atoms(other)]))
    return all(isinstance(fact, Relation | Comparison) for fact in (*rest.givens, *claims)) and any(
        all({_spelling(rename(f, {a: b, b: a})) for f in old} == set(map(_spelling, new)) for old, new in moves)
        for a, b in combinations(rest.points, 2)
    )


def arranged(statement: Statement, text: str) -> tuple[Statement, list[str], bool]:
    """The statement, the order facts that were assumed, and whether a figure still breaks the claim."""
    if _asks_about_order(statement) or _OPEN_ENDED.search(text):
        return statement, [], _holds(statement) is False
    assumed = []
    for choice in statement.givens:
        if isinstance(choice, AnyOf) and _is_bow_tie(choice):
            rest = replace(statement, givens=tuple(fact for fact in statement.givens if fact != choice))
            fitting = [way for way in choice.facts if _holds(rest, [way])]
            if len(fitting) == 1 or (len(fitting) == 2 and _differ_in_lettering(rest, *fitting)):
                statement = replace(rest, givens=(*atoms(fitting[0]), *rest.givens))
                assumed.append(_in_words(fitting[0]))
    if _holds(statement) is not False:
        return statement, assumed, False
    for facts in islice(_arrangements(statement), _MOST_ARRANGEMENTS + 1):
        if _holds(statement, facts):
            return replace(statement, givens=(*statement.givens, *facts)), [*assumed, *map(_in_words, facts)], False
    return statement, assumed, True
