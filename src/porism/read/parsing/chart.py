"""A bottom-up chart parser for rules of the form "typed slots → meaning".

A pattern is a row of slots. `a|b` is a choice, a final `?` makes a slot optional, and `_` joins the words of a
phrase. A capitalised slot is a category, and its value goes to the rule's meaning, which returns None to reject.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from porism.read.parsing.tokens import Token

BEAM = 8  # meanings kept for one category over one span
MAX_WORK = 60_000


class TooIntricate(Exception):
    """The text has more parses than the parser will look at."""


class _Slot(NamedTuple):
    choices: frozenset[str]
    optional: bool
    valued: bool


class _Rule(NamedTuple):
    category: str
    slots: tuple[_Slot, ...]
    meaning: Callable[..., Hashable]
    cost: float


class Edge(NamedTuple):
    end: int
    cost: float
    value: Hashable


class Grammar:
    def __init__(self) -> None:
        self.words: set[str] = set()
        self.patterns: list[tuple[str, str]] = []  # each rule as it was written, with its category
        self.by_first: defaultdict[str, list[tuple[_Rule, int]]] = defaultdict(list)
        self._slots: dict[str, _Slot] = {}

    def rule(
        self, category: str, pattern: str, meaning: Callable[..., Hashable] = lambda value: value, cost: float = 0
    ) -> None:
        self.patterns.append((category, pattern))
        rule = _Rule(category, tuple(map(self._slot, pattern.split())), meaning, cost)
        for index, slot in enumerate(rule.slots):
            for choice in slot.choices:
                self.by_first[choice].append((rule, index))
            if not slot.optional:
                break

    def word(self, category: str, pattern: str, value: Hashable, cost: float = 0) -> None:
        """A rule with one fixed meaning."""
        self.rule(category, pattern, lambda *_: value, cost)

    def _slot(self, text: str) -> _Slot:
        if text not in self._slots:
            valued = "A" <= text[0] <= "Z"
            choices = text.removesuffix("?").split("|")
            if not valued:
                choices = [choice.replace("_", "") or "_" for choice in choices]
                self.words.update(choices)
            self._slots[text] = _Slot(frozenset(choices), text.endswith("?"), valued)
        return self._slots[text]

    def leaves(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[str, Edge]]:
        """The names, numbers and known words that begin at a token."""
        token = tokens[start]
        if token.kind in ("name", "label", "number"):
            yield token.kind.capitalize(), Edge(start + 1, 0, token.name or token.word)
        phrase = ""
        for end in range(start, min(start + 8, len(tokens))):
            if len(tokens[end].name) > 1:
                break  # AT and BE are segments, not words
            apart = end > start and phrase[-1].isalpha() and tokens[end - 1].end < tokens[end].start
            if apart and tokens[end].kind == "name":
                break  # "point S" is not "points"
            phrase += tokens[end].word
            if phrase in self.words:
                yield phrase, Edge(end + 1, 0, phrase)


class Chart:
    """Every phrase of a text, by where it starts. Filled from the right, so a rule's later slots are all known."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self.edges: list[dict[str, list[Edge]]] = [{} for _ in range(len(tokens) + 1)]
        self._work = count()
        for start in reversed(range(len(tokens))):
            self._fill(grammar, start, grammar.leaves(tokens, start))

    def _fill(self, grammar: Grammar, start: int, leaves: Iterator[tuple[str, Edge]]) -> None:
        agenda = [(edge.end, edge.cost, next(self._work), category, edge.value) for category, edge in leaves]
        heapq.heapify(agenda)
        kept: defaultdict[tuple[str, int], list[Hashable]] = defaultdict(list)
        while agenda:
            end, cost, _, category, value = heapq.heappop(agenda)
            rivals = kept[category, end]
            if len(rivals) >= BEAM or value in rivals:
                continue
            rivals.append(value)
            self.edges[start].setdefault(category, []).append(Edge(end, cost, value))
            for rule, index in grammar.by_first.get(category, ()):
                values: tuple[Hashable, ...] = tuple([None for slot in rule.slots[:index] if slot.valued])
                if rule.slots[index].valued:
                    values += (value,)
                for last, total, arguments in self._complete(rule.slots[index + 1 :], end, cost, values):
                    order = next(self._work)
                    if order > MAX_WORK:
                        raise TooIntricate
                    meaning = rule.meaning(*arguments)
                    if meaning is not None:
                        heapq.heappush(agenda, (last, total + rule.cost, order, rule.category, meaning))

    def _complete(
        self, slots: tuple[_Slot, ...], start: int, cost: float, values: tuple[Hashable, ...]
    ) -> list[tuple[int, float, tuple[Hashable, ...]]]:
        partial = [(start, cost, values)]
        for choices, optional, valued in slots:
            longer = []
            for at, so_far, found in partial:
                if optional:
                    longer.append((at, so_far, (*found, None) if valued else found))
                for category, edges in self.edges[at].items():
                    if category in choices:
                        longer += [(e.end, so_far + e.cost, (*found, e.value) if valued else found) for e in edges]
            partial = longer
            if not partial:
                break
        return partial
