"""Runs the loop until it has a proof that the kernel accepts, and keeps the best."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest

from porism.figure import Figure
from porism.intuition.advice import Note
from porism.intuition.found import Found
from porism.intuition.loop import Attempt, attempts
from porism.intuition.reserve import Reserve
from porism.intuition.settings import Settings
from porism.proof.certificate import Certificate
from porism.proof.polynomial import Inexact
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort, Exhausted
from porism.reason.prices import DOUBTED, UNSTEADY, spelled
from porism.reason.proving import Proof, aims
from porism.reason.situation import Situation
from porism.statement import Fact, Find, Statement
from porism.theorems import Use, theorems

_REWRITES = 3  # proofs from one situation, each avoiding what the last had to assume
_TEXTBOOK_ONLY = 0.35  # the share of the effort before the wider theorems are tried
_FOR_A_BETTER_PROOF = 0.12  # the share for finding a draft that needs no cases, or fewer lines
_GOOD = 190  # the price of a draft of some fifteen lines
_MOST_DRAFTS = 3
_LATEST_DRAFT = 0.55  # the share after which no draft is held
BEFORE_ASKING = 0.5  # the built-in intuition's share, where there is an adviser too
_FOR_A_REAL_PROOF = 0.4  # the share of the effort for a problem that is itself a theorem of the library


class _Shortlist:
    """Long or doubtful drafts, held while a surer or a shorter one is sought."""

    def __init__(self, effort: Effort, *, is_patient: bool) -> None:
        self._effort, self._is_patient = effort, is_patient
        self.held: list[tuple[Proof, Attempt]] = []
        self._since = 0.0

    def add(self, attempt: Attempt, *, cases: bool) -> None:
        if not self.held:
            self._since = self._effort.used()
        with suppress(Stuck, Inexact):
            self.held.append((Proof(attempt.situation, cases=cases), attempt))

    def is_enough(self) -> bool:
        if not self.held:
            return False
        best = min((proof.draft for proof, _ in self.held), key=lambda draft: draft.price)
        if not self._is_patient or (best.doubt < UNSTEADY and best.price <= _GOOD):
            return True
        patience = _FOR_A_BETTER_PROOF * max(1, best.price / (1.5 * _GOOD))
        return len(self.held) > _MOST_DRAFTS or self._effort.used() > min(self._since + patience, _LATEST_DRAFT)

    def take(self) -> tuple[Proof, Attempt]:
        """The best. The others are dropped."""
        held, self.held = self.held, []
        return min(held, key=lambda each: each[0].draft.price + 10 * len(each[1].moves))


@dataclass
class Search:
    statement: Statement
    settings: Settings
    cases: bool = True
    best: Found | None = None
    others: list[Found] = field(default_factory=list)  # further proofs, where several are wanted
    history: list[Attempt] = field(default_factory=list)
    exhausted: bool = False
    notes: list[Note] = field(default_factory=list)  # of the adviser

    def run(self, figures: Sequence[Figure], effort: Effort, stop: Callable[[], bool] = lambda: False) -> None:
        """Ends at a proof with no assumption, or when `stop`, asked after each other try, says so."""
        if self.settings.built_in and self.settings.may_ask and self.cases:
            self._search_then_ask(figures, effort, stop)
        else:
            self._search(figures, effort, stop)
        if self.best and self.best.parts and self.cases and (begged := self._begged(self.best)):
            again = Search(self.statement, self.settings.banning(begged), self.cases)
            again._loop(figures, effort.share(_FOR_A_REAL_PROOF))
            if again.best and len(again.best.certificate.assumptions) <= len(self.best.certificate.assumptions):
                self.best, self.history, self.notes = again.best, again.history, again.notes
        if self.best and self.best.parts and self.settings.every_proof:
            self._vary(figures, effort)

    def _search_then_ask(self, figures: Sequence[Figure], effort: Effort, stop: Callable[[], bool]) -> None:
        first, settings = effort.rest(), self.settings
        first.cut(BEFORE_ASKING)
        self._search(figures, first, stop)
        if self.best is None and not (self.history and stop()):
            self.settings, self.exhausted = replace(settings, built_in=False), False
            self._loop(figures, effort, stop)
            self.settings = settings

    def _search(self, figures: Sequence[Figure], effort: Effort, stop: Callable[[], bool]) -> None:
        reserve = Reserve(self.statement, figures, self.settings, effort)
        reserve.seek_if_crowded()
        if not reserve.is_taken_at_once:
            self._loop(figures, reserve.for_the_loop, stop, reserve)
        self.best = self.best or reserve.seek()

    def _loop(
        self,
        figures: Sequence[Figure],
        effort: Effort,
        stop: Callable[[], bool] = lambda: False,
        reserve: Reserve | None = None,
    ) -> None:
        # A draft is not held while an adviser is asked, who might take all the time.
        shortlist = _Shortlist(effort, is_patient=self.cases and self.settings.built_in)
        try:
            for attempt in (self._attempts if self.settings.built_in else self._advised)(figures, effort):
                self.history.append(attempt)
                if attempt.aims is not None:
                    shortlist.add(attempt, cases=self.cases)
                if shortlist.is_enough():
                    self._finish(*shortlist.take(), reserve)
                if self.best and not self.best.certificate.open_assumptions:
                    return
                if not shortlist.held and self._gives_up(stop, reserve):
                    return
            if shortlist.held:
                self._finish(*shortlist.take(), reserve)
        except Exhausted:
            self.exhausted = True

    def _gives_up(self, stop: Callable[[], bool], reserve: Reserve | None) -> bool:
        if self.best or reserve is None:
            return stop()
        reserve.seek_if_slow()
        return stop() or reserve.has_waited_enough

    def _attempts(self, figures: Sequence[Figure], effort: Effort) -> Iterator[Attempt]:
        """With a textbook's theorems; and, if they are slow to do it, by turns with areas and Menelaus and the like."""
        syllabus = self.settings.syllabus
        plain = attempts(Situation.of(self.statement, figures, effort, syllabus), self.settings)
        for attempt in plain:
            yield attempt
            if effort.used() > _TEXTBOOK_ONLY:
                break
        wide = attempts(Situation.of(self.statement, figures, effort, replace(syllabus, wide=True)), self.settings)
        yield from filter(None, chain.from_iterable(zip_longest(wide, plain, plain)))

    def _advised(self, figures: Sequence[Figure], effort: Effort) -> Iterator[Attempt]:
        """Each of the adviser's drawings with a textbook's theorems and, if they fail, with the wider ones."""
        settings = self.settings
        start = Situation.of(self.statement, figures, effort, settings.syllabus)
        first, wide = Attempt((), start, aims(start)), None
        proposed = settings.adviser.attempts(first, settings, self.notes) if settings.adviser else iter(())
        for attempt in chain([first], proposed if settings.auxiliary else ()):
            yield attempt
            wide = wide or Situation.of(self.statement, figures, effort, replace(settings.syllabus, wide=True))
            wider = wide.extended(attempt.situation.auxiliaries) if attempt.moves else wide
            if (reached := aims(wider)) is not None:
                yield Attempt(attempt.moves, wider, reached)

    def _finish(self, proof: Proof, attempt: Attempt, reserve: Reserve | None) -> None:
        if reserve and not self.best:
            reserve.seek_if_risky(proof.draft)
        with suppress(Stuck, Inexact):
            for certificate in self._rewrites(proof, attempt):
                better = self.best is None or len(certificate.assumptions) < len(self.best.certificate.assumptions)
                if better and self.settings.accepts(certificate):
                    self.best = Found(certificate, ((certificate, attempt),))

    def _rewrites(self, proof: Proof, attempt: Attempt) -> Iterator[Certificate]:
        doubted: set[Fact] = set()
        for _ in range(_REWRITES):
            yield (certificate := proof.finish())
            new = set(map(spelled, certificate.open_assumptions)) - doubted
            if not new or not self.cases:
                return
            doubted |= new
            proof = Proof(attempt.situation, doubted)
            if proof.draft.doubt >= DOUBTED:
                return

    def _begged(self, found: Found) -> frozenset[str]:
        """The theorem that the problem asks for, if the proof does no more than cite it."""
        cited = [theorems()[name] for name in found.cited]
        stated = [each.name for each in cited if not each.is_basic and each.uses & {Use.DEDUCE, Use.PROPERTY}]
        whole = {step.points for step in found.certificate.steps if step.rule in stated}
        named = set(self.statement.points) - set(self.statement.unnamed)
        asked = not any(isinstance(goal, Find) for goal in self.statement.goals)
        return frozenset(
            stated if asked and len(found.cited) == 1 and any(named <= set(points) for points in whole) else ()
        )

    def _vary(self, figures: Sequence[Figure], effort: Effort) -> None:
        """Looks for proofs that do without each theorem, or each template, of those found so far."""
        assert self.best is not None
        proofs, queue, tried = [self.best], [(self.best, self.settings)], {self.settings}
        for found, settings in queue:
            methods = [move.template.name for _, attempt in found.parts for move in attempt.moves]
            for name in (*methods, *sorted(found.ideas, key=lambda name: (-theorems()[name].cost, name))):
                other = Search(self.statement, replace(settings.banning({name}), every_proof=False), self.cases)
                if other.settings in tried or effort.used() > 0.9 or len(proofs) >= self.settings.most_proofs:
                    continue
                tried.add(other.settings)
                other._loop(figures, effort.share(0.3))
                new = other.best
                if new and not new.certificate.open_assumptions and all(new.ideas != old.ideas for old in proofs):
                    proofs.append(new)
                    queue.append((new, other.settings))
        self.others = proofs[1:]
