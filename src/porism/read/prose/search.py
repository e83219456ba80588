"""Read English or Chinese: find the cheapest run of clauses that covers the text and makes sense."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from porism.read.grammar import grammar_of
from porism.read.interpreting.steering import perform
from porism.read.language import Language
from porism.read.meaning.scene import Scene
from porism.read.meaning.syntax import Clause
from porism.read.meaning.things import Misfit, Polygon
from porism.read.parsing.chart import Chart
from porism.read.parsing.tokens import Token

MAX_TRIES = 2500  # clauses carried out in the search for one reading
MAX_RIVALS = 12
TIE = 0.001
SLACK = 6.0  # how much dearer than the cheapest parse a reading may be
_AFTER_AN_ASIDE = (".", ",", ";", ")", "(", "and", "prove", "show", "find", "calculate")


class Stuck(Exception):
    """No reading gets past the tokens from `start` to `end`."""

    def __init__(self, start: int, end: int, misfit: Misfit | None = None) -> None:
        super().__init__(start, end, misfit)
        self.start, self.end, self.misfit = start, end, misfit


class Parse(NamedTuple):
    cost: float
    scene: Scene
    clauses: tuple[tuple[int, int, Clause], ...]  # each with its first token and the one after its last


class _Move(NamedTuple):
    end: int
    cost: float
    clause: Clause
    is_link: bool
    needs_link: bool  # a clause with its own subject follows punctuation, a conjunction or a line break


def foreseen_polygons(tokens: Sequence[Token]) -> list[Polygon]:
    """The names that stand for polygons, wherever they are in the text."""
    found: dict[frozenset[str], Polygon] = {}
    for before, token in pairwise(tokens):
        if len(token.name) > 2 and before.word in (
            "△",
            "▱",
            "形",
            "triangle",
            "quadrilateral",
            "parallelogram",
            "square",
            "rectangle",
            "rhombus",
            "trapezoid",
            "trapezium",
        ):
            found.setdefault(frozenset(token.name), Polygon(token.name))
    return list(found.values())


class Search:
    def __init__(self, tokens: Sequence[Token], lang: Language) -> None:
        self.tokens = tokens
        chart = Chart(grammar_of(lang), tokens)
        self.moves = [list(self._moves(chart, start)) for start in range(len(tokens))] + [[]]
        # The cheapest way to the end from each token, after a clause and after a link.
        self.rest = [[inf, inf] for _ in tokens] + [[0.0, 0.0]]
        for start in reversed(range(len(tokens))):
            for linked in (False, True):
                self.rest[start][linked] = min((self._total(m) for m in self._allowed(start, linked)), default=inf)
        self.tries = 0
        self.stuck = Stuck(0, 0)

    def _moves(self, chart: Chart, start: int) -> Iterator[_Move]:
        for category in ("Step", "Tail", "Link", "Aside", "Opening", "Bullet", "Ending"):
            for end, cost, clause in chart.edges[start].get(category, ()):
                if (category == "Opening" and start) or (category == "Ending" and end < len(self.tokens)):
                    continue
                if category == "Bullet" and not self.tokens[start].opens_line:
                    continue
                after = self.tokens[end] if end < len(self.tokens) else None
                if category == "Aside" and after and not after.opens_line and after.word not in _AFTER_AN_ASIDE:
                    continue  # "give reasons why AB = CD" sets a goal, and must not leave a given
                if self.tokens[start].word == "where" and self.tokens[start - 1].word in ("point", "points"):
                    continue  # "the point where…" says which point: it starts no new clause
                before = [token.word for token in self.tokens[max(start - 3, 0) : start] if token.word != ","]
                assert isinstance(clause, Clause)
                if clause.act == "suppose" and before[-1:] in (["and"], [";"], ["that"], ["also"]):
                    clause = clause._replace(act="if")
                if clause.act == "or" and clause.sayings and self._is_beside_and(start, end):
                    clause = clause._replace(act="or beside and")
                is_link = category in ("Link", "Aside", "Opening", "Bullet")
                yield _Move(end, cost + (not is_link), clause, is_link, category in ("Step", "Ending"))

    def _is_beside_and(self, start: int, end: int) -> bool:
        """Whether an "and" with no comma before it touches these tokens."""
        before = [token.word for token in self.tokens[max(start - 2, 0) : start]]
        after = [token.word for token in self.tokens[end : end + 1]]
        return any(word in ("and", "且") for word in (*after, *(before[-1:] if "," not in before else ())))

    def _allowed(self, start: int, linked: bool) -> list[_Move]:
        free = linked or self.tokens[start].opens_line
        return [move for move in self.moves[start] if free or not move.needs_link]

    def _next_linked(self, move: _Move) -> bool:
        """ "In triangle ABC" needs no comma after it."""
        return (
            move.is_link
            or (move.clause.act == "mention" and move.cost == 1.5)
            or self.tokens[move.end - 1].word == "中"
        )

    def _total(self, move: _Move) -> float:
        return move.cost + self.rest[move.end][self._next_linked(move)]

    def readings(self, scene: Scene) -> Iterator[Parse]:
        """Each way to read the whole text with its cost, the likelier first. Raises Stuck if there is none."""
        if self.rest[0][True] == inf:
            raise self._unparsed()
        bound = self.rest[0][True] + SLACK
        found = 0
        stack = [(0, Parse(0.0, scene, ()), self._ranked(0, True))]
        while stack and self.tries < MAX_TRIES:
            start, so_far, moves = stack[-1]
            move = next(moves, None)
            if move is None or so_far.cost + self._total(move) > bound:
                stack.pop()
                continue
            after = self._after(so_far.scene, start, move)
            if after is None:
                continue
            parse = Parse(so_far.cost + move.cost, after, (*so_far.clauses, (start, move.end, move.clause)))
            if move.end < len(self.tokens):
                stack.append((move.end, parse, self._ranked(move.end, self._next_linked(move))))
                continue
            found, bound = found + 1, parse.cost + TIE
            yield parse
            if found == MAX_RIVALS:
                break
        if not found:
            raise self.stuck

    def _ranked(self, start: int, linked: bool) -> Iterator[_Move]:
        return iter(sorted(self._allowed(start, linked), key=self._total))

    def _after(self, scene: Scene, start: int, move: _Move) -> Scene | None:
        if move.clause.act == "pause":
            return scene
        self.tries += not move.is_link
        after = scene.copy()
        try:
            perform(after, move.clause)
        except Misfit as misfit:
            advised = self.stuck.misfit is not None and bool(self.stuck.misfit.advice["en"])
            if (start, bool(misfit.advice["en"])) > (self.stuck.start, advised) or not self.stuck.end:
                self.stuck = Stuck(start, move.end, misfit)
            return None
        return after

    def _unparsed(self) -> Stuck:
        """The stretch from the last place that clauses reach to the next from which they run to the end."""
        reached = {(0, True)}
        for start in range(len(self.tokens)):
            for linked in (False, True):
                if (start, linked) in reached:
                    reached |= {(m.end, self._next_linked(m)) for m in self._allowed(start, linked)}
        furthest = max(start for start, _ in reached)
        start = max(start for start, linked in reached if linked and start <= furthest)
        stops = [i for i in range(furthest + 1, len(self.tokens)) if self.tokens[i].word in ",.;"]
        return Stuck(start, stops[0] if stops else len(self.tokens))
