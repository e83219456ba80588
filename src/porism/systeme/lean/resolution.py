"""Refutes clauses by propagation and learning, and keeps the reason for every literal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from porism.systeme.lean.facts import Fact, Literals

_MOST_CONFLICTS = 5000


@dataclass(eq=False, slots=True)
class Clause:
    """It is part of a fact, or learnt from a conflict, or else a law of arithmetic."""

    literals: Literals
    fact: Fact | None = None
    learnt: "Conflict | None" = None


@dataclass(slots=True)
class Conflict:
    """A clause that is false once these literals have been propagated."""

    clause: Clause
    reasons: dict[int, Clause] = field(default_factory=dict)


Theory = Callable[[Sequence[int]], Sequence[int] | None]
"""Gives some of the literals that cannot all hold."""


class Search:
    def __init__(self, facts: Iterable[Fact], denial: Fact) -> None:
        """What follows without the denial is propagated first, so that later steps can use it too."""
        self._reasons: dict[int, Clause | None] = {}  # of the true literals, in order; None for a decision
        self._levels: dict[int, int] = {}
        self._level = 0
        self._clauses: list[Clause] = []
        self._holding: dict[int, list[Clause]] = {}
        self._waiting: list[Clause] = []
        self._activity: dict[int, int] = {}
        for fact in facts:
            for literals in fact.clauses if fact is not denial else ():
                self._add(Clause(literals, fact))
        if clash := self._propagate():
            self._waiting.append(clash)
        for literals in denial.clauses:
            self._add(Clause(literals, denial))

    def _add(self, clause: Clause) -> None:
        self._clauses.append(clause)
        self._waiting.append(clause)
        for literal in clause.literals:
            self._holding.setdefault(literal, []).append(clause)

    def _set(self, literal: int, reason: Clause | None) -> None:
        self._reasons[literal], self._levels[literal] = reason, self._level
        self._waiting += self._holding.get(-literal, ())

    def _open(self, clause: Clause) -> list[int] | None:
        """None if the clause is true."""
        if any(literal in self._reasons for literal in clause.literals):
            return None
        return [literal for literal in clause.literals if -literal not in self._reasons]

    def _propagate(self) -> Clause | None:
        for clause in self._waiting:  # it grows, so that short derivations come first
            if (left := self._open(clause)) is not None and len(left) < 2:
                if not left:
                    self._waiting = []
                    return clause
                self._set(left[0], clause)
        self._waiting = []
        return None

    def _final(self, clause: Clause) -> Conflict:
        return Conflict(clause, {literal: reason for literal, reason in self._reasons.items() if reason})

    def propagated(self) -> Conflict | None:
        """The refutation, if propagation alone gives one."""
        return self._final(clause) if (clause := self._propagate()) else None

    def refuted(self, theory: Theory) -> Conflict | None:
        """The theory is asked only when every clause is true."""
        for _ in range(_MOST_CONFLICTS):
            while (clause := self._propagate()) is None and (choice := self._choice()) is not None:
                self._level += 1
                self._set(choice, None)
            if clause is None:
                if (clashing := theory(list(self._reasons))) is None:
                    return None
                self._add(clause := Clause(tuple(-literal for literal in clashing)))
            if not any(self._levels[-literal] for literal in clause.literals):
                return self._final(clause)
            self._learn(clause)
        return None

    def _choice(self) -> int | None:
        unsettled = [left for clause in self._clauses if (left := self._open(clause))]
        if not unsettled:
            return None
        return max((x for left in unsettled for x in left), key=lambda x: self._activity.get(abs(x), 0))

    def _learn(self, clause: Clause) -> None:
        """Resolves back to the first literal through which the latest decision acts, and starts again."""
        conflict = Conflict(clause)
        causes = {-literal: None for literal in clause.literals if self._levels[-literal]}
        top = max(map(self._levels.__getitem__, causes))
        for literal, reason in reversed(self._reasons.items()):
            if literal in causes and reason:
                if sum(self._levels[cause] == top for cause in causes) == 1:
                    break
                del causes[literal]
                conflict.reasons[literal] = reason
                causes.update({-x: None for x in reason.literals if x != literal and self._levels[-x]})
        for literal in (*causes, *conflict.reasons):
            self._activity[abs(literal)] = len(self._clauses)
        self._reasons = {literal: reason for literal, reason in self._reasons.items() if not self._levels[literal]}
        self._level = 0
        self._add(Clause(tuple(-cause for cause in causes), learnt=conflict))
