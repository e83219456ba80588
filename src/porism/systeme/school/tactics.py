"""The steps of a certificate as tactics. Signs of cross and dot products are left to the checker's diagram rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from porism.proof.certificate import Kind, Step
from porism.statement import Fact, Point, Predicate, Relation, write
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.lemmas import NEW, lemma_for
from porism.systeme.school.measures import Inexpressible
from porism.systeme.school.propositions import conjunction, conjuncts
from porism.theorems.library import Rule, constructions, theorems

_RECKONED = (Kind.COMBINATION, Kind.PRODUCT, Kind.BOTH_WAYS)


class Block:
    """A sequence of tactics, with the lines and the steps that are in its scope."""

    def __init__(self, steps: Sequence[Step], board: Board) -> None:
        self.tactics: list[str] = []
        self._steps, self._board = steps, board
        self._introduced = set(board.lines)
        self._done: set[int] = set()
        self._said: set[str] = set()

    def _inner(self) -> Block:
        block = Block(self._steps, self._board.copy())
        block._done, block._said = set(self._done), set(self._said)
        return block

    def _say(self, tactic: str) -> None:
        """Adds the tactic, after drawing the lines that were named for it."""
        for name, (a, b) in self._board.lines.items():
            if name not in self._introduced:
                self._introduced.add(name)
                self.tactics.append(f"euclid_apply line_from_points {point_name(a)} {point_name(b)} as {name}")
        if tactic not in self._said:
            self._said.add(tactic)
            self.tactics.append(tactic)

    def join(self, facts: Iterable[Fact]) -> None:
        """Names the lines that the facts show: the checker reasons about named lines only."""
        pairs = [(a, b) for a, b, _ in self._board.rows]
        for fact in facts:
            if isinstance(fact, Relation) and fact.predicate in (Predicate.TRIANGLE, Predicate.CONVEX):
                pairs += zip(fact.points, fact.points[1:] + fact.points[:1], strict=True)
            elif isinstance(fact, Relation) and fact.predicate is Predicate.PERPENDICULAR:
                pairs += zip(fact.points[::2], fact.points[1::2], strict=True)
        for a, b in pairs:
            if self._board.apart(a, b):
                self._board.line(a, b)

    def derive(self, wanted: Iterable[int]) -> None:
        """Adds what the steps rest on, in order, but for what depends on a supposition not in scope."""
        needed, open_suppositions = set(wanted), self._suppositions()
        for position in range(len(self._steps) - 1, -1, -1):
            if position in needed:
                step = self._steps[position]
                needed.update(step.uses, *step.cases)
        for position in sorted(needed - self._done):
            if open_suppositions[position] <= self._done:
                self._done.add(position)
                self._step(self._steps[position])

    def _suppositions(self) -> list[frozenset[int]]:
        found: list[frozenset[int]] = []
        for position, step in enumerate(self._steps):
            own = frozenset([position] if step.kind is Kind.SUPPOSE else [])
            found.append(own.union(*(found[i] for i in step.uses), *(found[end] - {s} for s, end in step.cases)))
        return found

    def _step(self, step: Step) -> None:
        if step.kind is Kind.CONSTRUCTION:
            self._apply(constructions()[step.rule], step)
        elif step.kind is Kind.THEOREM:
            self._apply(theorems()[step.rule], step)
        elif step.cases:
            self._cases(step)
        elif step.kind in _RECKONED and not step.routine:
            self._say(f"euclid_assert {conjunction(conjuncts([step.claim], self._board))}")
        self._board.learn([step.claim])

    def _apply(self, rule: Rule, step: Step) -> None:
        lemma = lemma_for(rule)
        if lemma is None:
            if step.routine and step.kind is Kind.THEOREM:
                return
            raise ValueError(f'the step {write(step.claim)} uses "{rule.name}", which has no System E lemma yet')
        at: dict[Point, Point] = dict(zip(rule.variables, step.points, strict=True))
        premises = rule.at(rule.premises, step.points)
        self._board.learn(premises)
        self.join(fact for fact in premises if isinstance(fact, Relation) and fact.predicate is Predicate.PERPENDICULAR)
        lines = [self._board.line(at[a], at[b]) for a, b in lemma.lines]
        tactic = " ".join(["euclid_apply", lemma.name, *(point_name(at[point]) for point in lemma.points), *lines])
        if step.kind is Kind.THEOREM:
            self._say(tactic)
            return
        made = [point_name(at[NEW]), *(self._board.line(at[a], at[b]) for a, b in lemma.drawn)]
        self._introduced.update(made[1:])
        self._say(f"{tactic} as {made[0] if len(made) == 1 else '(' + ', '.join(made) + ')'}")
        self._board.learn([step.claim])
        self.join(())

    def _cases(self, step: Step) -> None:
        """Shows what each supposition leads to. That they are all the cases is left to the checker."""
        trial = self._board.copy()
        try:
            conjuncts([self._steps[i].claim for case in step.cases for i in case] + [step.claim], trial)
        except Inexpressible:
            if step.routine:
                return
            raise
        for supposition, end in step.cases:
            if supposition == end:
                continue
            supposed, reached = (
                conjunction(conjuncts([self._steps[i].claim], self._board)) for i in (supposition, end)
            )
            self._say(f"have : {supposed} → {reached} := by")
            inner = self._inner()
            inner._done.add(supposition)
            inner._board.learn([self._steps[supposition].claim])
            inner.derive([end])
            self.tactics += [f"  {tactic}" for tactic in ("euclid_intros", *inner.tactics, "euclid_finish")]
        self._say(f"euclid_assert {conjunction(conjuncts([step.claim], self._board))}")
