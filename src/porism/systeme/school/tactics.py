"""The steps of a certificate as tactics, each tried on the checker as it is written.

Order facts are left to the checker. Where it cannot show one, the certificate's own derivation is replayed.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from porism.proof.certificate import Kind, Step
from porism.statement import Fact, Point, Predicate, Relation, points_of, write
from porism.systeme.school import algebra, signs
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.lemmas import NEW, Lemma, lemma_for
from porism.systeme.school.measures import Inexpressible
from porism.systeme.school.propositions import conjunction, conjuncts
from porism.systeme.school.rehearsal import Rehearsal
from porism.systeme.school.steps import figures, properties, restates, suppositions
from porism.systeme.scripts.goals import Goal
from porism.theorems.library import Rule, Use, constructions, theorems

_RECKONED = (Kind.COMBINATION, Kind.PRODUCT, Kind.SIGNS, Kind.CHASE, Kind.WITNESS)
# Budgets for one question: to see if the diagram has it, before any help is given, and after all of it.
_GLANCE, _BRIEF, _PATIENT = 99, 20_000, 400_000


def _names(*points: Point) -> str:
    return " ".join(map(point_name, points))


def commented(text: str) -> list[str]:
    """Line comments that hold the text, with nothing in them that is not printable."""
    rows = (" ".join("".join(c if c.isprintable() else " " for c in row).split()) for row in text.splitlines())
    return [f"-- {row}" for row in rows if row]


class Unshown(ValueError):
    def __init__(self, step: Step | None) -> None:
        what = "the conclusion" if step is None else f"the step {write(step.claim)}"
        if step is not None and step.kind is Kind.ASSUMPTION:
            what = f"the assumption {write(step.claim)}, which cannot be a hypothesis:"
            what += " it names an auxiliary point, or the statement was given in System E"
        super().__init__(f"the System E checker did not accept {what}")


class Block:
    """A sequence of tactics, with the lines and the steps that are in its scope."""

    def __init__(self, steps: Sequence[Step], board: Board, rehearsal: Rehearsal, words: Mapping[int, str]) -> None:
        """`words` are comments, each for the tactics that lead up to the step at its position."""
        self.tactics: list[str] = []
        self._steps, self._board, self._rehearsal = steps, board, rehearsal
        self._hypotheses = board.copy()
        self._rests_on = suppositions(steps)
        self._words = words
        self._doubted: set[int] = set()  # order facts that the checker could not show
        self._goal: Goal = rehearsal.start
        self._introduced = set(board.lines)
        self._passed: set[int] = set()  # the steps in scope
        self._shown: set[int] = set()  # those of them that have had their tactics
        self._said: set[str] = set()
        self._turns: dict[tuple[Point, ...], int] = {}

    def _branch(self) -> Block:
        block = copy(self)
        block.tactics, block._board, block._turns = [], self._board.copy(), dict(self._turns)
        block._introduced, block._said = set(self._introduced), set(self._said)
        block._passed, block._shown, block._doubted = set(self._passed), set(self._shown), set(self._doubted)
        return block

    def _adopt(self, branch: Block) -> None:
        vars(self).update(vars(branch), tactics=self.tactics + branch.tactics)

    def _draw(self) -> None:
        """Draws the lines that have been named."""
        for name, (a, b) in self._board.lines.items():
            if name not in self._introduced:
                self._introduced.add(name)
                if not self._run(f"euclid_apply line_from_points {_names(a, b)} as {name}", _BRIEF // 4):
                    self._run(f"euclid_apply some_line {_names(a, b)} as {name}", _GLANCE)

    def _run(self, tactic: str, budget: int) -> bool:
        left = self._rehearsal.tried(self._goal, tactic, budget)
        if left is not None:
            self._goal = left[-1] if left else self._goal
            self.tactics.append(self._rehearsal.spelled(tactic))
        return left is not None

    def say(self, tactic: str, budget: int = _BRIEF) -> bool:
        """Adds the tactic, if the checker accepts it."""
        self._draw()
        if tactic not in self._said and self._run(tactic, budget):
            self._said.add(tactic)
        return tactic in self._said

    def begin(self, opening: Iterable[str] = (), assumed: Collection[Fact] = ()) -> None:
        """Introduces the hypotheses, among which are the givens and the `assumed`."""
        for tactic in ("euclid_intros", *opening):
            self._run(tactic, _BRIEF)
        self._shown.update(
            i for i, step in enumerate(self._steps) if step.kind is Kind.ASSUMPTION and step.claim in assumed
        )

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

    def conclude(self, wanted: Sequence[int]) -> None:
        """Derives the steps, and from them the goal."""
        for position in self._behind(wanted):
            if position not in self._passed and self._rests_on[position] <= self._passed:
                self._passed.add(position)
                self._step(position)
        self._insist("euclid_finish", wanted, self._steps[wanted[0]] if len(wanted) == 1 else None)

    def _behind(self, wanted: Iterable[int], *, unshown: bool = False) -> list[int]:
        """The steps and those that they rest on; with `unshown`, only as far back as those that have had tactics."""
        needed = set(wanted)
        for position in range(max(needed, default=-1), -1, -1):
            if position in needed and not (unshown and position in self._shown):
                step = self._steps[position]
                needed.update(step.uses, *step.cases)
        return sorted(needed)

    def _comment(self, position: int) -> None:
        """Writes the words of the first worded step from this one on, unless they have been written."""
        worded = min((other for other in self._words if other >= position), default=None)
        if worded is not None and (comment := "\n".join(commented(self._words[worded]))) not in self._said:
            self._said.add(comment)
            self.tactics.append(comment)

    def _step(self, position: int) -> None:
        step = self._steps[position]
        if step.kind is Kind.COORDINATES:
            raise ValueError("the proof is a calculation in coordinates, which System E does not have")
        if step.kind is Kind.GIVEN:
            self._shown.add(position)
        if not step.routine and (step.kind is not Kind.GIVEN or position in self._words):
            self._comment(position)
        if step.kind is Kind.CONSTRUCTION or (
            not step.routine and (step.cases or step.kind in (Kind.THEOREM, *_RECKONED))
        ):
            self._show(position, needed=True)
        self._board.learn([step.claim])

    def _insist(self, tactic: str, uses: Iterable[int], step: Step | None, *, needed: bool = True) -> bool:
        """Says the tactic, if need be after the order facts that it rests on, and then after all those in scope."""
        if self.say(tactic):
            return True
        if self._unfolded(uses, step) and self.say(tactic):
            return True
        if self._replay(self._behind(uses, unshown=True)) and self.say(tactic, _BRIEF * 3):
            return True
        if not needed:
            return False
        self._replay(self._passed)
        if not self.say(tactic, _PATIENT):
            assumed = (self._steps[i] for i in self._behind(uses) if i in self._doubted)
            raise Unshown(next((each for each in assumed if each.kind is Kind.ASSUMPTION), step))
        return True

    def _unfolded(self, uses: Iterable[int], step: Step | None) -> bool:
        """States the properties of each figure that is cited under a name other than the one it was shown by."""
        before, named = len(self.tactics), figures(step, taken=True) if step else []
        waiting = list(uses)
        while waiting:
            cited = self._steps[waiting.pop()]
            named += figures(cited)
            waiting += cited.uses if cited.kind is Kind.DEFINITION else ()
        for figure in dict.fromkeys(reversed(named)):
            others = [other for other in named if other != figure and set(other.points) == set(figure.points)]
            if (rule := properties().get(figure.predicate)) and others and (lemma := lemma_for(rule)):
                at = dict(zip(points_of(rule.given[0]), figure.points, strict=True))
                if self.say(f"euclid_apply {self._instance(lemma, at)}"):
                    named = [other for other in named if other not in others]
        return len(self.tactics) > before

    def _replay(self, positions: Iterable[int]) -> bool:
        """Shows as many of the steps as it can. Whether that added anything."""
        before = len(self.tactics)
        for position in sorted(positions):
            if position in self._passed and position not in self._shown:
                self._show(position, needed=False)
        return len(self.tactics) > before

    def _show(self, position: int, *, needed: bool) -> None:
        step = self._steps[position]
        self._shown.add(position)
        try:
            if step.kind is Kind.CONSTRUCTION:
                self._apply(constructions()[step.rule], step, needed)
            elif step.kind is Kind.THEOREM and (needed or not self._is_identity(step)):
                self._apply(theorems()[step.rule], step, needed)
            elif needed and step.cases:
                self._cases(step, needed)
            elif needed:
                self._reckon(step)
            elif step.kind is not Kind.MIRROR and not restates(step):
                self._order(position)
        except Inexpressible:
            if needed:
                raise
        if position not in self._doubted:
            self._turns.update(signs.sense(step.claim))

    @staticmethod
    def _is_identity(step: Step) -> bool:
        rule = theorems()[step.rule]
        return lemma_for(rule) is None or (Use.SIGN in rule.uses and not rule.needs)

    def _apply(self, rule: Rule, step: Step, needed: bool) -> None:
        lemma = lemma_for(rule)
        if lemma is None:
            raise ValueError(f'the step {write(step.claim)} uses "{rule.name}", which has no System E lemma yet')
        at: dict[Point, Point] = dict(zip(rule.variables, step.points, strict=True))
        premises = rule.at(rule.premises, step.points)
        self._board.learn(premises)
        self.join(fact for fact in premises if isinstance(fact, Relation) and fact.predicate is Predicate.PERPENDICULAR)
        tactic = f"euclid_apply {self._instance(lemma, at)}"
        if step.kind is Kind.THEOREM:
            self._insist(tactic, step.uses, step, needed=needed)
            return
        self._draw()
        # The lines through the new point get their names only once it exists.
        board = self._board.copy()
        drawn = [board.line(at[a], at[b]) for a, b in lemma.drawn]
        names = [point_name(at[NEW]), *(f"{name}_{len(self._board.lines)}" for name in drawn)]
        self._insist(f"{tactic} as {names[0] if not drawn else '(' + ', '.join(names) + ')'}", step.uses, step)
        self._board.lines.update({name: (at[a], at[b]) for name, (a, b) in zip(names[1:], lemma.drawn, strict=True)})
        self._introduced.update(names[1:])
        self._board.learn([step.claim])
        self.join(())

    def _instance(self, lemma: Lemma, at: Mapping[Point, Point]) -> str:
        lines = [self._board.line(at[a], at[b]) for a, b in lemma.lines]
        return " ".join([lemma.name, _names(*(at[point] for point in lemma.points)), *lines])

    def _known(self) -> list[Fact]:
        return [self._steps[i].claim for i in sorted(self._passed)]

    def _stated(self, fact: Fact, near: Iterable[int] = (), *, needed: bool = True) -> str:
        """The fact as a proposition. A triangle's sense is set against one in the steps `near`, if it can be."""
        cited = [key for i in near for key in signs.triangles(self._steps[i].claim)]
        nearest = {key: self._turns[key] for key in cited if key in self._turns}
        turns = {key: sign for key, sign in self._turns.items() if key not in nearest} | nearest
        plain = signs.plainly(fact, self._board, turns)
        if plain is None and not needed:
            raise Inexpressible(fact, "it has no products of vectors")
        return conjunction(conjuncts([plain or fact], self._board, self._known()))

    def _reckon(self, step: Step) -> None:
        claim = self._stated(step.claim)
        premises = [self._steps[i].claim for i in step.uses]
        if not (algebra.multiplies(step, premises) or step.kind is Kind.SIGNS) or not self._calculate(step):
            self._insist(f"euclid_assert {claim}", step.uses, step)

    def _calculate(self, step: Step) -> bool:
        """Shows the step by a lemma of its own."""
        own, deadline = self._rehearsal.own, self._rehearsal.effort.deadline
        name = f"calculation_{len(own) + 1}"
        statement, points, claims = algebra.worked(name, step, [self._steps[i].claim for i in step.uses], self._known())
        proof = Block((), Board(), Rehearsal(statement, deadline), {})
        for tactic in ("euclid_intros", *(f"euclid_assert {claim}" for claim in claims)):
            proof.say(tactic)
        if not proof.say("euclid_finish", _PATIENT):
            return False
        own[name] = "\n  ".join([statement, *proof.tactics])
        return self._insist(f"euclid_apply {name} {_names(*points)}", step.uses, step, needed=False)

    def _order(self, position: int) -> None:
        """Asserts an order fact, unless the diagram has it already."""
        step, branch = self._steps[position], self._branch()
        cited, board = [self._steps[i] for i in step.uses], self._board
        # The board has learnt order facts that rest on this one, and must not presume them in stating it.
        branch._board = replace(self._hypotheses.copy(), lines=dict(board.lines))
        branch._board.learn(self._steps[i].claim for i in sorted(self._passed) if i < position)
        for a, b in (edge for each in cited for edge in signs.edges(each.claim)):
            branch._board.line(a, b)
        claim = branch._stated(step.claim, step.uses, needed=False)
        branch._draw()
        if (
            claim == "True"
            or self._rehearsal.tried(branch._goal, f"euclid_assert {claim}", _GLANCE) is not None
            or branch._offered(claim, step, cited)
        ):
            board.lines, branch._board = branch._board.lines, board
            self._adopt(branch)
        else:
            self._doubted.add(position)

    def _offered(self, claim: str, step: Step, cited: Sequence[Step]) -> bool:
        """Shows the claim, with the lemmas that stand for the identities cited in a scope of their own."""
        offers = [offer for each in cited for offer in signs.offers(each, self._board)]
        if offers:
            if self.say(f"euclid_assert {claim}", _BRIEF // 10):
                return True
            proof = "".join(f"\n  have := {offer}" for offer in dict.fromkeys(offers))
            return self.say(f"have : {claim} := by{proof}\n  euclid_finish", _BRIEF * 4)
        if step.cases:
            return self._cases(step, False)
        return self.say(f"euclid_assert {claim}", _BRIEF * 4) or (
            step.kind in _RECKONED and "*" in claim + write(step.claim) and self._calculate(step)
        )

    def _cases(self, step: Step, needed: bool) -> bool:
        """Shows what each supposition leads to. That they are all the cases is left to the checker."""
        if not needed and self.say(f"euclid_assert {self._stated(step.claim)}", _BRIEF // 4):
            return True
        for supposition, end in step.cases:
            if supposition != end:
                try:
                    self._case(supposition, end, step)
                except Unshown:
                    if needed:
                        raise
        return self._insist(f"euclid_assert {self._stated(step.claim)}", step.uses, step, needed=needed)

    def _case(self, supposition: int, end: int, step: Step) -> None:
        supposed = self._steps[supposition].claim
        if step.routine:
            self._replay(i for i in self._behind([end], unshown=True) if supposition not in self._rests_on[i])
        # Every case must speak of one line's sides, or they would not plainly be all the cases.
        earlier = [i for i in self._shown - self._doubted if i < step.cases[0][0] and signs.sense(self._steps[i].claim)]
        earliest = sorted(earlier, reverse=True)
        header = f"have : ({self._stated(supposed, earliest)}) → ({self._stated(self._steps[end].claim)})"
        if header in self._said:
            return
        self._draw()
        goals = self._rehearsal.tried(self._goal, header, _GLANCE)
        if goals is None:
            raise Unshown(step)
        inner = self._branch()
        inner._goal = goals[0]
        inner._said.discard("euclid_finish")
        inner._passed.add(supposition)
        inner._shown.add(supposition)
        inner._turns.update(signs.sense(supposed))
        inner._board.learn([supposed])
        if not self._steps[supposition].routine:
            inner._comment(supposition)
        inner._run("euclid_intros", _GLANCE)
        inner.conclude([end])
        self._goal = goals[1]
        self._said.add(header)
        body = (line for tactic in inner.tactics for line in tactic.split("\n"))
        self.tactics.append("\n  ".join([f"{self._rehearsal.spelled(header)} := by", *body]))
