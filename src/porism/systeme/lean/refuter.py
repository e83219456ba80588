"""Turns facts that clash into a proof of False."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import count

from porism.systeme import formulas as f
from porism.systeme.effort import Effort
from porism.systeme.engine.solvers import Session
from porism.systeme.lean import terms
from porism.systeme.lean.arithmetic import Arithmetic
from porism.systeme.lean.cores import Cores
from porism.systeme.lean.facts import Atoms, Fact
from porism.systeme.lean.grounding import Proved, symmetries
from porism.systeme.lean.resolution import Search


class Refuter:
    """One for each theorem."""

    def __init__(self, arithmetic: Arithmetic, solver: Session, effort: Effort) -> None:
        self.atoms = Atoms()
        self._arithmetic, self._effort = arithmetic, effort
        self._cores = Cores(self.atoms, solver)
        self._numbers = count(1)
        self._fact = lru_cache(maxsize=None)(self.atoms.fact)

    def fresh(self) -> str:
        self._effort.tick(0)
        return f"h{next(self._numbers)}"

    def completed(self, known: Iterable[Fact], more: Iterable[Proved]) -> list[Fact]:
        """The facts, with the definitions and the symmetries of all that they mention."""
        found = dict.fromkeys(known)
        size = -1
        while size < len(found):
            size = len(found)
            found.update(dict.fromkeys(self._fact(*each) for each in more))
            found = dict.fromkeys(part for fact in found for part in fact.with_definitions())
            numbers = dict.fromkeys(abs(x) for fact in found for clause in fact.clauses for x in clause)
            more = list(symmetries(self.atoms.named[number] for number in numbers))
            found.update(dict.fromkeys(self._fact(*each) for each in more))
        return list(found)

    def absurdity(self, facts: Sequence[Fact], denial: Fact, keep: terms.Keep) -> list[str] | None:
        """The lines of a term, or None if the facts were not found to clash."""
        self._effort.tick(0)
        conflict = Search(facts, denial).propagated()
        groups = [(fact, fact.clauses) for fact in facts]
        products = conflict is None and not all(self._cores.is_linear(x) for _, g in groups for c in g for x in c)
        for nonlinear in (False, True)[: 1 + products]:
            if conflict is None and (core := self._cores.core(groups, nonlinear=nonlinear, least=True)) is not None:
                conflict = Search(core, denial).refuted(partial(self._clashing, nonlinear))
        return (
            terms.absurdity(conflict, terms.Pen(self.atoms, self.fresh, self._calculated, denial, keep))
            if conflict
            else None
        )

    def _clashing(self, nonlinear: bool, literals: Sequence[int]) -> list[int] | None:
        self._effort.tick(0)
        groups = [(x, [(x,)]) for x in literals if isinstance(self.atoms.named[abs(x)], f.Compare)]
        if (found := self._cores.core(groups, least=True)) is None and nonlinear:
            # Where Z3 gives up, a certificate may still be found.
            return self._cores.core(groups, nonlinear=True, least=True) or [x for x, _ in groups]
        return found

    def _calculated(self, literals: Sequence[tuple[int, str]]) -> str:
        named = ((self.atoms.named[abs(x)], x > 0, proof) for x, proof in literals)
        return self._arithmetic.absurdity([(c, sign, proof) for c, sign, proof in named if isinstance(c, f.Compare)])
