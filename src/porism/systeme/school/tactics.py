"""The steps of a certificate as tactics. Signs of cross and dot products are left to the checker's diagram rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from porism.proof.certificate import Kind, Step
from porism.statement import Comparison, Fact, Measure, Point, Predicate, Relation, atoms, quantities, write
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.lemmas import NEW, Lemma, lemma_for
from porism.systeme.school.measures import Inexpressible
from porism.systeme.school.propositions import conjunction, conjuncts
from porism.theorems.library import Rule, constructions, theorems

_RECKONED = (Kind.COMBINATION, Kind.PRODUCT, Kind.BOTH_WAYS)


def _names(*points: Point) -> str:
    return " ".join(map(point_name, points))


def _corners(fact: Fact) -> list[tuple[Point, ...]]:
    """The angles whose dot products the fact speaks of."""
    sides = [side for atom in atoms(fact) if isinstance(atom, Comparison) for side in (atom.left, atom.right)]
    dots = [q.points for side in sides for q in quantities(side) if q.measure is Measure.DOT]
    return [points for points in dots if len(set(points)) == 3]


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
                rule = "line_from_points" if self._board.apart(a, b) else "some_line"
                self.tactics.append(f"euclid_apply {rule} {_names(a, b)} as {name}")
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
        open_suppositions = self._suppositions()
        for position in self._behind(wanted):
            if open_suppositions[position] <= self._done:
                self._done.add(position)
                self._step(position)

    def _behind(self, wanted: Iterable[int]) -> list[int]:
        """The steps and those that they rest on, less those in scope."""
        needed = set(wanted)
        for position in range(len(self._steps) - 1, -1, -1):
            if position in needed:
                step = self._steps[position]
                needed.update(step.uses, *step.cases)
        return sorted(needed - self._done)

    def _suppositions(self) -> list[frozenset[int]]:
        found: list[frozenset[int]] = []
        for position, step in enumerate(self._steps):
            own = frozenset([position] if step.kind is Kind.SUPPOSE else [])
            found.append(own.union(*(found[i] for i in step.uses), *(found[end] - {s} for s, end in step.cases)))
        return found

    def _step(self, position: int) -> None:
        step = self._steps[position]
        if step.kind is Kind.CONSTRUCTION:
            self._apply(constructions()[step.rule], step)
        elif step.kind is Kind.THEOREM:
            self._apply(theorems()[step.rule], step)
        elif step.kind is Kind.COORDINATES:
            raise ValueError("the proof is a calculation in coordinates, which System E does not have")
        elif step.cases:
            self._cases(position)
        elif step.kind in _RECKONED and not step.routine:
            self._say(f"euclid_assert {conjunction(conjuncts([step.claim], self._board))}")
        self._board.learn([step.claim])

    def _apply(self, rule: Rule, step: Step) -> None:
        lemma = lemma_for(rule)
        if lemma is None:
            if step.routine and step.kind is Kind.THEOREM:
                self._offer(step)
                return
            raise ValueError(f'the step {write(step.claim)} uses "{rule.name}", which has no System E lemma yet')
        at: dict[Point, Point] = dict(zip(rule.variables, step.points, strict=True))
        premises = rule.at(rule.premises, step.points)
        self._board.learn(premises)
        self.join(fact for fact in premises if isinstance(fact, Relation) and fact.predicate is Predicate.PERPENDICULAR)
        tactic = f"euclid_apply {self._instance(lemma, at)}"
        if step.kind is Kind.THEOREM:
            self._say(tactic)
            return
        made = [point_name(at[NEW]), *(self._board.line(at[a], at[b]) for a, b in lemma.drawn)]
        self._introduced.update(made[1:])
        self._say(f"{tactic} as {made[0] if len(made) == 1 else '(' + ', '.join(made) + ')'}")
        self._board.learn([step.claim])
        self.join(())

    def _instance(self, lemma: Lemma, at: Mapping[Point, Point]) -> str:
        lines = [self._board.line(at[a], at[b]) for a, b in lemma.lines]
        return " ".join([lemma.name, _names(*(at[point] for point in lemma.points)), *lines])

    def _offer(self, step: Step) -> None:
        """For a step towards an order fact: adds lemmas as implications, for the checker to use where they apply."""
        if step.kind is not Kind.THEOREM:
            return
        rule = theorems()[step.rule]
        if lemma := lemma_for(rule):
            self._say(f"have := {self._instance(lemma, dict(zip(rule.variables, step.points, strict=True)))}")
            return
        # The sign of a dot product says whether an angle is acute: that follows from angle sums and linear pairs.
        for a, vertex, b in _corners(step.claim):
            if b not in self._board.carried(a, vertex):
                self._say(f"have := corners {_names(*sorted((a, vertex, b)))}")
                for end, other in ((a, b), (b, a)):
                    for beyond in sorted(self._board.carried(end, vertex) - {end, vertex}):
                        first, last = sorted((end, beyond))
                        self._say(f"have := corners {_names(*sorted((beyond, vertex, other)))}")
                        self._say(f"have := adjacent_angles {_names(first, vertex, last, other)}")

    def _cases(self, position: int) -> None:
        """Shows what each supposition leads to. That they are all the cases is left to the checker."""
        step, trial = self._steps[position], self._board.copy()
        try:
            conjuncts([self._steps[i].claim for case in step.cases for i in case] + [step.claim], trial)
        except Inexpressible:
            if not step.routine:
                raise
            for inside in self._behind([position]):
                self._offer(self._steps[inside])
            return
        for supposition, end in step.cases:
            if supposition == end:
                continue
            supposed, reached = (
                conjunction(conjuncts([self._steps[i].claim], self._board)) for i in (supposition, end)
            )
            if (header := f"have : {supposed} → {reached} := by") in self._said:
                continue
            self._say(header)
            inner = self._inner()
            inner._done.add(supposition)
            inner._board.learn([self._steps[supposition].claim])
            inner.derive([end])
            self.tactics += [f"  {tactic}" for tactic in ("euclid_intros", *inner.tactics, "euclid_finish")]
        self._say(f"euclid_assert {conjunction(conjuncts([step.claim], self._board))}")
