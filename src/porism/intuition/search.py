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
from porism.intuition.settings import Settings
from porism.proof.polynomial import Inexact
from porism.reason.derivation import Stuck
from porism.reason.drafting import Draft
from porism.reason.effort import Effort, Exhausted
from porism.reason.prices import DOUBTED, UNSTEADY, spelled
from porism.reason.proving import Proof, aims
from porism.reason.situation import Situation
from porism.statement import Fact, Find, Predicate, Relation, Statement
from porism.theorems import Use, theorems

_REWRITES = 3  # proofs from one situation, each avoiding what the last had to assume
_TEXTBOOK_ONLY = 0.35  # the share of the effort before the wider theorems are tried
_FOR_A_BETTER_PROOF = 0.12  # the share for finding a draft that needs no cases, or fewer lines
_GOOD = 190  # the price of a draft of some fifteen lines
_MOST_DRAFTS = 3
_FEW_POINTS = 9  # with more, one pass of the loop may take all the time
_MANY_POINTS = 15  # with more, it cannot keep to a time-out
_BEFORE_CALCULATING = 0.2
_FOR_CALCULATING = 0.4
_WITH_A_RESERVE = 0.4  # the share for finding a proof in a textbook's steps, once there is another
_WITH_A_RESERVE_AT_SCHOOL = 0.7
BEFORE_ASKING = 0.5  # the built-in intuition's share, where there is an adviser too
_FOR_A_REAL_PROOF = 0.4  # the share of the effort for a problem that is itself a theorem of the library


def in_reserve(
    statement: Statement, figures: Sequence[Figure], settings: Settings, effort: Effort, *, hasty: bool = False
) -> Found | None:
    """By the olympiad provers, which most proofs never load. If `hasty`, it adds no point and assumes freely."""
    from porism.intuition.contest import Contest

    searching = not hasty and not settings.reserved
    contest = Contest(statement, figures, replace(settings, auxiliary=searching), thorough=not hasty)
    found = contest.run(effort) if settings.may_calculate else None
    if found and found.certificate.assumptions and not hasty and _keeps_points_apart(statement):
        # A calculation has fewer side conditions, and those of school text can usually be derived.
        plain = contest.calculated(effort)
        return plain if plain and not plain.certificate.assumptions else found
    return found


def _keeps_points_apart(statement: Statement) -> bool:
    apart = [
        given.points
        for given in statement.givens
        if isinstance(given, Relation) and given.predicate is Predicate.DISTINCT
    ]
    return any(set(points) >= set(statement.points) - set(statement.unnamed) for points in apart)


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
            again._loop(figures, effort.share(_FOR_A_REAL_PROOF), lambda: False)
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

    def _search(self, figures: Sequence[Figure], effort: Effort, stop: Callable[[], bool]) -> None:
        """The loop; and, if it looks slow, a calculation that is kept in reserve while it goes on a little longer."""
        reserve: Found | None = None
        is_due, looping = self.settings.may_calculate, effort.rest()
        # Where named points may coincide, the cases seldom all close, however long they are given.
        is_school = _keeps_points_apart(self.statement)
        patience = _WITH_A_RESERVE_AT_SCHOOL if is_school else _WITH_A_RESERVE

        def calculate(hasty: bool = False) -> None:
            nonlocal reserve, is_due
            if is_due and not self.best:
                is_due, share = False, looping.share(_FOR_CALCULATING)
                reserve = in_reserve(self.statement, figures, self.settings, share, hasty=hasty)
                looping.cut(_WITH_A_RESERVE if reserve and not is_school else 1)

        def pause() -> bool:
            if looping.used() > _BEFORE_CALCULATING:
                calculate()
            return stop() or (reserve is not None and not self.best and effort.used() > patience)

        if len(self.statement.points) > _FEW_POINTS:
            calculate()
        if reserve and len(self.statement.points) > _MANY_POINTS:
            self.best = reserve
            return
        self._loop(figures, looping, pause, lambda: calculate(hasty=is_school))
        calculate()
        self.best = self.best or reserve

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

    def _loop(
        self,
        figures: Sequence[Figure],
        effort: Effort,
        stop: Callable[[], bool],
        insure: Callable[[], None] = lambda: None,
    ) -> None:
        """`insure` is called before work that may well take all the time."""
        held: list[tuple[Proof, Attempt]] = []  # long or doubtful drafts, while a better one is sought
        since = 0.0

        def finish() -> None:
            proof, attempt = min(held, key=lambda each: each[0].draft.price + 10 * len(each[1].moves))
            held.clear()
            is_doubtful = proof.draft.doubt >= UNSTEADY or not _keeps_points_apart(self.statement)
            if is_doubtful or effort.used() > _BEFORE_CALCULATING:
                insure()
            with suppress(Stuck, Inexact):
                self._finish(proof, attempt)

        try:
            for attempt in (self._attempts if self.settings.built_in else self._advised)(figures, effort):
                self.history.append(attempt)
                if attempt.aims is not None:
                    since = since if held else effort.used()
                    with suppress(Stuck, Inexact):
                        held.append((Proof(attempt.situation, cases=self.cases), attempt))
                if held and self._is_enough([proof.draft for proof, _ in held], since, effort):
                    finish()
                if self.best and not self.best.certificate.open_assumptions:
                    return
                if not held and stop():
                    return
            if held:
                finish()
        except Exhausted:
            self.exhausted = True

    def _is_enough(self, drafts: list[Draft], since: float, effort: Effort) -> bool:
        """Whether to finish the best of the drafts, rather than look for a surer or a shorter one."""
        best = min(drafts, key=lambda draft: draft.price)
        # A draft is not held while an adviser is asked, who might take all the time.
        if not self.cases or not self.settings.built_in or (best.doubt < UNSTEADY and best.price <= _GOOD):
            return True
        patience = _FOR_A_BETTER_PROOF * max(1, best.price / (1.5 * _GOOD))
        return len(drafts) > _MOST_DRAFTS or effort.used() > min(since + patience, 0.55)

    def _finish(self, proof: Proof, attempt: Attempt) -> None:
        doubted: set[Fact] = set()
        for _ in range(_REWRITES):
            certificate = proof.finish()
            better = self.best is None or len(certificate.assumptions) < len(self.best.certificate.assumptions)
            if better and self.settings.accepts(certificate):
                self.best = Found(certificate, ((certificate, attempt),))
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
                other._loop(figures, effort.share(0.3), lambda: False)
                new = other.best
                if new and not new.certificate.open_assumptions and all(new.ideas != old.ideas for old in proofs):
                    proofs.append(new)
                    queue.append((new, other.settings))
        self.others = proofs[1:]
