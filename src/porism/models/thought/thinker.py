"""The closed loop with a model: select tactics, map them, evaluate, construct, reason, and feed failures back."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from porism.intuition.advice import Note
from porism.intuition.loop import MAX_MOVES, Attempt
from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.models.client import Client, Message, ModelError
from porism.models.thought import questions
from porism.models.thought.proposals import Fault, Misfit, credited, drawn, mapped, offered, quoted
from porism.reason.matching import match
from porism.reason.proving import aims
from porism.statement import Point, write

BASELINES = ("zero-shot", "zero-shot-cot", "few-shot-cot")
_BRANCHES = 3  # tactics at a node of the tree, and mappings of each
_REMEMBERED = 12  # failures that a question recalls
_EVALUATION = 4


@dataclass(eq=False)
class Thinker:
    """A model as the adviser for one problem."""

    client: Client
    strategy: str  # chain, tree or a baseline
    rounds: int = 4  # of tactic selection
    reply_tokens: int = 1024
    furthest: Fault | None = None  # the latest stage at which a try failed
    outage: ModelError | None = None  # what ended the asking, through no fault of the model's geometry

    def attempts(self, first: Attempt, settings: Settings, notes: list[Note]) -> Iterator[Attempt]:
        dialogue = _Dialogue(self, settings, notes)
        try:
            if self.outage is None:
                yield from dialogue.at_once(first) if self.strategy in BASELINES else dialogue.in_stages(first)
        except ModelError as error:
            self.outage = error
            notes.append(Note(dialogue.stage, error.message))


@dataclass
class _Dialogue:
    thinker: Thinker
    settings: Settings
    notes: list[Note]
    stage: int = Fault.SELECTION
    failures: list[str] = field(default_factory=list)
    tried: set[object] = field(default_factory=set)
    round: int = 0

    @property
    def width(self) -> int:
        return _BRANCHES if self.thinker.strategy == "tree" else 1

    def at_once(self, first: Attempt) -> Iterator[Attempt]:
        """A baseline is one question, with no feedback."""
        yield from self._construct(first, questions.baseline(offered(self.settings), self.thinker.strategy), None, ())

    def in_stages(self, first: Attempt) -> Iterator[Attempt]:
        """Each round goes on from the oldest drawing not yet built on, or else starts afresh."""
        open_ends: deque[Attempt] = deque()
        for number in range(self.thinker.rounds):
            self.round, parent = number, open_ends.popleft() if open_ends else first
            for tactic in self._select(parent):
                for vertices in self._evaluate(parent, tactic, self._map(parent, tactic)):
                    question = questions.construction(offered(self.settings), tactic, vertices)
                    for attempt in self._construct(parent, question, tactic, vertices):
                        yield attempt
                        if len(attempt.moves) < MAX_MOVES:
                            open_ends.append(attempt)

    def _say(self, text: str) -> None:
        self.notes.append(Note(self.stage, f"{self.thinker.client.model.name}: {text}"))

    def _fail(self, fault: Fault, text: str) -> None:
        self.thinker.furthest = max(fault, self.thinker.furthest or fault)
        self.failures.append(f"- {text}")
        self.notes.append(Note(fault, f"✗ {text}"))

    def _ask(self, stage: int, parent: Attempt, question: questions.Question, fault: Fault) -> dict[str, Any] | None:
        self.stage, effort = stage, parent.situation.effort
        text = f"{question.text}\n\n{questions.problem(parent.situation, self.failures[-_REMEMBERED:])}"
        try:
            reply = self.thinker.client.ask(
                [Message("user", text)],
                schema=question.schema,
                max_tokens=self.thinker.reply_tokens,
                deadline=effort.deadline,
                sample=self.round,
            )
        except ModelError as error:
            if error.kind != "reply":
                raise
            self._fail(fault, error.message)
            return None
        return dict(reply.data)

    def _select(self, parent: Attempt) -> list[Template]:
        tactics = {tactic.name: tactic for tactic in self.settings.templates if tactic.builds}
        question = questions.selection(list(tactics.values()), self.width)
        if not tactics or (reply := self._ask(Fault.SELECTION, parent, question, Fault.SELECTION)) is None:
            return []
        names = list(dict.fromkeys(reply["tactics"]))[: self.width]
        if names:
            self._say(", ".join(names))
        else:
            self._fail(Fault.SELECTION, "no tactic was chosen")
        return [tactics[name] for name in names]

    def _blame(self, parent: Attempt, tactic: Template) -> Fault:
        """No mapping can be right for a tactic that fits nowhere."""
        return Fault.MAPPING if any(True for _ in match(parent.situation.scene, [tactic])) else Fault.SELECTION

    def _map(self, parent: Attempt, tactic: Template) -> list[tuple[str, ...]]:
        fault = self._blame(parent, tactic)
        if (reply := self._ask(Fault.MAPPING, parent, questions.mapping(tactic, _BRANCHES), fault)) is None:
            return []
        if not reply["mappings"]:
            self._fail(fault, f"no mapping was given for {tactic.name}")
        return list(dict.fromkeys(map(tuple, reply["mappings"])))[:_BRANCHES]

    def _evaluate(self, parent: Attempt, tactic: Template, mappings: list[tuple[str, ...]]) -> list[tuple[Point, ...]]:
        """The model checks its own mappings, and then the engine checks those that it kept."""
        if not mappings:
            return []
        shown = [questions.assignment(tactic, [*map(quoted, points)]) for points in mappings]
        self._say("; ".join(shown))
        fault = self._blame(parent, tactic)
        if (reply := self._ask(_EVALUATION, parent, questions.evaluation(tactic, shown), fault)) is None:
            return []
        kept, sound = [int(number) - 1 for number in dict.fromkeys(reply["keep"])], []
        if kept:
            self._say("; ".join(shown[place] for place in kept))
        else:
            self._fail(fault, f"self-evaluation kept none of {'; '.join(shown)}")
        for place in kept:
            try:
                sound.append(mapped(tactic, mappings[place], parent.situation))
            except Misfit as misfit:
                self._fail(fault, f"{shown[place]}: {misfit}")
        return sound[: self.width]

    def _construct(
        self, parent: Attempt, question: questions.Question, tactic: Template | None, vertices: tuple[Point, ...]
    ) -> Iterator[Attempt]:
        if (reply := self._ask(Fault.CONSTRUCTION, parent, question, Fault.CONSTRUCTION)) is None:
            return
        steps = reply["constructions"]
        said = "; ".join(
            f"{quoted(s['new'])} = {s['construction']}({','.join(map(quoted, s['points']))})" for s in steps
        )
        self._say(said := said or "nothing")
        method = credited(tactic, self.thinker.client.model.name)
        try:
            move = drawn(steps, method, vertices, parent.situation, self.settings)
        except Misfit as misfit:
            self._fail(Fault.CONSTRUCTION, f"{said}: {misfit}")
            return
        facts = [fact for each in move.auxiliaries for fact in each.facts(each.construction.gives)]
        if (drawing := frozenset((*parent.situation.stated, *facts))) not in self.tried:
            self.tried.add(drawing)
            self.thinker.furthest = Fault.REASONING  # even if the time runs out here
            situation = parent.situation.extended(move.auxiliaries)
            yield Attempt((*parent.moves, move), situation, aims(situation))
        self._fail(Fault.REASONING, f"{said} was drawn, giving {', '.join(map(write, facts))}, but no proof followed")
