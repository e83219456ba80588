"""From clauses to givens and goals: "if", "prove that", "find", "and conversely"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from porism.read.meaning.things import Misfit, require
from porism.read.nameless.amounts import asked
from porism.read.nameless.clauses import say_clause
from porism.read.nameless.grammar import grammar
from porism.read.nameless.reference import denote
from porism.read.nameless.syntax import Clause, Phrase
from porism.read.nameless.world import World
from porism.read.parsing.chart import Chart
from porism.read.parsing.tokens import Token
from porism.statement import AllOf, Fact, Find, Iff

MAX_TRIALS = 300
MAX_LINKS = 10  # in a row
REFUSED, FAR_FETCHED = 0.45, 3
# What may stand before or between clauses, and what it does.
_LINKS = {
    "if": ("if", "when", "whenever", "provided", "provided that", "given that"),
    "let": ("let", "suppose", "suppose that"),
    "prove": ("prove that", "show that", "prove", "show", "prove that :", "prove :", "to prove that"),
    "so": ("so that", "such that", "until", "in such a way that", "so as to make", "making"),
    "iff": ("if and only if",),
    "and": ("and", "but", "while"),
    "and that": ("and that",),
    "then": ("then",),
    "conversely": ("conversely",),
    ",": (",",),
    ";": (";", ":"),
    ".": (".",),
}


class Step(NamedTuple):
    """A clause, with the links before it."""

    links: tuple[str, ...]
    content: Clause | Phrase | None  # a phrase is asked for; None ends the text
    start: int
    end: int


class Outcome(NamedTuple):
    cost: float
    world: World


class Stuck(Exception):
    """No reading got past this token."""

    def __init__(self, start: int, end: int, advice: str = "") -> None:
        super().__init__(start, end, advice)
        self.start, self.end, self.advice = start, end, advice


def _links(words: Sequence[str], at: int, most: int = MAX_LINKS) -> Iterator[tuple[tuple[str, ...], int]]:
    """Each run of links from a token, with where it ends."""
    yield (), at
    for link, spellings in _LINKS.items() if most else ():
        for spelling in spellings:
            parts = spelling.split()
            if list(words[at : at + len(parts)]) == parts:
                yield from (((*link.split(), *rest), end) for rest, end in _links(words, at + len(parts), most - 1))


def _parses(tokens: Sequence[Token]) -> list[tuple[float, tuple[Step, ...]]]:
    """The cheapest ways of cutting the text into clauses."""
    chart, words = Chart(grammar(), tokens), [token.word for token in tokens]
    best: dict[int, list[tuple[float, tuple[Step, ...]]]] = {0: [(0, ())]}
    whole = []
    for at in range(len(tokens) + 1):
        paths = sorted(best.get(at, []), key=lambda path: path[0])[:24]
        for links, start in _links(words, at) if paths else ():
            if start == len(tokens) and at:
                whole += [(cost, (*steps, Step(links, None, at, start))) for cost, steps in paths]
            toll = 2 + (1 if at and not links else 0)
            for edge in (*chart.edges[start].get("Clause", ()), *chart.edges[start].get("Asked", ())):
                assert isinstance(edge.value, Clause | Phrase)
                step = Step(links, edge.value, start, edge.end)
                best.setdefault(edge.end, []).extend((cost + toll + edge.cost, (*steps, step)) for cost, steps in paths)
    if not whole:
        reached = max(best)
        known = grammar().words
        strange = [i for i, t in enumerate(tokens) if t.kind == "word" and not any(t.word in word for word in known)]
        strange = [i for i in strange if not any(tokens[i].word in " ".join(s).split() for s in _LINKS.values())]
        if strange:
            raise Stuck(strange[0], strange[0] + 1, f'I do not know "{tokens[strange[0]].word}".')
        raise Stuck(min(reached, len(tokens) - 1), len(tokens))
    return sorted(whole, key=lambda path: path[0])


def _moods(steps: Sequence[Step]) -> list[str]:
    """Whether each clause is a given, a condition ("if"), a goal or a question. Raises if the links make no sense."""
    is_marked = any("prove" in step.links or isinstance(step.content, Phrase) for step in steps)
    moods: list[str] = []
    main = "given" if is_marked else "goal"  # the mood of a sentence's main clause
    has_main = has_if = False
    for index, (links, content, _, _) in enumerate(steps[:-1]):
        last = moods[-1] if moods else ""
        if "." in links or "conversely" in links:
            require(is_marked or "conversely" in links or "goal" not in moods)
            has_main, has_if, last = False, False, ""
        if "prove" in links:
            main, has_main, has_if, last = "goal", False, False, ""
        is_drawing = isinstance(content, Clause) and not content.acts
        if isinstance(content, Clause) and content.is_gapped:
            require(last and set(links) <= {"and", ",", "so"} and links)
            require(last != "goal" or "and" in links)
            mood = last
        elif isinstance(content, Phrase):
            mood = "asked"
        elif "iff" in links:
            require(last == "goal")
            mood = "iff"
        elif "if" in links or "let" in links:
            # "…, but greater if…" and a second "if" after a goal would begin a new theorem about the same figure.
            require(
                not (last == "goal" and {"and", ";"} & set(links))
                and not ("goal" in moods and not last and "conversely" not in links)
            )
            require(not (last == "goal" and has_if) and not (last == "if" and has_main))
            mood, has_if = "if", True
        elif "so" in links:
            require(last in ("if", "given"))
            mood = last
        elif (
            last in ("if", "iff")
            and ("and" in links or is_drawing or has_main or _goes_on(steps, index))
            and "then" not in links
        ):
            require(not (has_main and "that" in links))  # "and that" goes back to "prove"
            mood = last
        elif last == "asked":
            require("and" in links)
            mood = "if"
        else:
            require(not index or links or last == "if")
            require(not (last == "goal" and is_drawing))
            mood = "given" if is_drawing and "goal" not in moods else main
            require(not (mood == "given" and (last == "if" or "then" in links) and not is_drawing))
            has_main = has_main or mood == "goal"
        moods.append(mood)
    require({"goal", "asked"} & set(moods) and set(steps[-1].links) <= {".", ",", ";", "and", "conversely"})
    return moods


def _goes_on(steps: Sequence[Step], index: int) -> bool:
    """Whether a clause after "if…," is one more condition, which it is if the conclusion is marked further on."""
    for step in steps[index + 1 :]:
        if "." in step.links and "prove" not in step.links and not isinstance(step.content, Phrase):
            return False
        if {"then", "prove"} & set(step.links) or isinstance(step.content, Phrase):
            return True
    return False


def _conjoined(facts: list[Fact]) -> Fact:
    require(facts)
    return facts[0] if len(facts) == 1 else AllOf(tuple(facts))


def _interpret(steps: Sequence[Step], words: frozenset[str]) -> World:
    moods = _moods(steps)
    is_both_ways = "conversely" in steps[-1].links or "iff" in moods
    world = World(words, denote)
    conditions: list[Fact] = []
    claims: list[Fact] = []
    for step, mood in zip(steps, moods, strict=False):
        world.early, world.settled = {}, len(world.primary)
        if "conversely" in step.links:  # a second theorem, with a figure of its own
            require(not is_both_ways and claims)
            world.mentions, world.primary, world.subjects = [], [], []
            world.settled = 0
        try:
            if isinstance(step.content, Phrase):
                world.clause, world.is_goal = Clause(step.content), False
                world.goals += map(Find, asked(world, step.content))
                continue
            assert step.content
            world.clause, world.is_goal = step.content, mood == "goal"
            before = len(claims)
            is_condition = is_both_ways and mood in ("if", "iff") and bool(step.content.acts)
            with world.stating(claims if mood == "goal" else conditions if is_condition else None):
                say_clause(world, step.content)
            require(mood != "goal" or len(claims) > before)
        except Misfit as misfit:
            raise Stuck(step.start, step.end, misfit.advice["en"]) from None
    world.goals += [Iff(_conjoined(conditions), _conjoined(claims))] if is_both_ways else claims
    return world


def readings(tokens: Sequence[Token], words: frozenset[str]) -> Iterator[Outcome]:
    """The readings that make sense, cheapest first."""
    furthest: Stuck | None = None
    is_read = False
    limit = inf
    for cost, steps in _parses(tokens)[:MAX_TRIALS]:
        if cost > limit:
            break
        try:
            yield Outcome(cost, _interpret(steps, words))
            is_read = True
        except Stuck as stuck:
            # A likely parse that is refused for a reason must not give way to a far-fetched one.
            limit = min(limit, cost + (REFUSED if stuck.advice else FAR_FETCHED))
            if furthest is None or (stuck.start, bool(stuck.advice)) > (furthest.start, bool(furthest.advice)):
                furthest = stuck
        except Misfit:
            continue
    if not is_read:
        raise furthest or Stuck(0, len(tokens), 'Say what is given and what is to be proved, as in "If…, then…".')
