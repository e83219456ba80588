"""What is known of incidence and order, closed under unit propagation, with the reason for each fact."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from porism.systeme.axioms import Family
from porism.systeme.effort import Effort
from porism.systeme.engine.clauses import EQUALITIES, SUBSTITUTION, Clause, Literal, clauses
from porism.systeme.engine.matching import Matcher, binding, compiled, loops
from porism.systeme.engine.symmetry import renamed, renamings, spellings
from porism.systeme.engine.tables import Table
from porism.systeme.formulas import Sort

Ground: TypeAlias = tuple[Clause, tuple[int, ...]]


def _worth_concluding(clause: Clause, literal: Literal) -> bool:
    """Most denials of betweenness, and most contrapositives of long clauses, cost more than they are worth."""
    relation, sign, _ = literal
    if relation == "between" and not sign:
        return clause.axiom in ("between_symm", "between_not_trans")
    if relation in EQUALITIES and not sign:
        return clause.axiom == "between_symm" or (clause.axiom == SUBSTITUTION and len(clause.sorts) == 3)
    if clause.axiom == SUBSTITUTION:
        return True
    if clause.axiom == "two_points_determine_line":
        return True
    if relation in ("intersectsLine", "intersectsCircle", "circlesIntersect", "isCentre") and not sign:
        return False
    if len(clause.literals) <= 4:
        return True
    return literal == clause.literals[-1] or relation == "sameSide" or (sign and relation == "between")


@cache
def _consequences(families: frozenset[Family], relation: str, sign: bool) -> Matcher:
    """Finds the clauses that a new fact leaves with one literal that is not false."""
    lines = []
    for number, clause in enumerate(clauses(families)):
        covered: set[tuple[Literal, Literal]] = set()
        for trigger in () if clause.comparisons else clause.literals:
            if trigger[:2] != (relation, not sign):
                continue
            lines.append(" " + "".join(f"v{v}," for v in trigger[2]) + "=arguments")
            for place, result in enumerate(clause.literals):
                if result == trigger or not _worth_concluding(clause, result):
                    continue
                pairs = [(renamed(trigger, renaming), renamed(result, renaming)) for renaming in renamings(clause)]
                if pairs[0] not in covered:
                    covered.update(pairs)
                    needed = [(r, not s, at) for r, s, at in clause.literals if (r, s, at) not in (trigger, result)]
                    action = f"found(({number},{place},{binding(len(clause.sorts))}))"
                    lines += loops(clause.sorts, needed, trigger[2], action, unless=result)
    return compiled("found,arguments", lines)


class Diagram:
    def __init__(self, families: frozenset[Family]) -> None:
        self.families = families
        self.table = Table()
        self.reasons: dict[Literal, Ground | None] = {}
        self.conflict: tuple[Literal, Ground | None] | None = None
        self._fresh: deque[Literal] = deque()

    def copy(self) -> "Diagram":
        twin = object.__new__(Diagram)
        twin.table, twin.reasons, twin._fresh = self.table.copy(), self.reasons.copy(), self._fresh.copy()
        twin.families, twin.conflict = self.families, self.conflict
        return twin

    def declare(self, number: int, sort: Sort) -> None:
        self.table.declare(number, sort.value)

    def value(self, relation: str, arguments: tuple[int, ...]) -> bool | None:
        if (relation, True, arguments) in self.reasons:
            return True
        if (relation, False, arguments) in self.reasons:
            return False
        if relation == "between":
            return False if len(set(arguments)) < 3 else None  # by between_symm
        return True if relation in EQUALITIES and arguments[0] == arguments[1] else None

    def add(self, literal: Literal, reason: Ground | None = None) -> None:
        relation, sign, arguments = literal
        value = self.value(relation, arguments)
        if value is None:
            orders = spellings(relation, arguments)
            self.table.enter(relation, sign, orders)
            for order in orders:
                self.reasons[relation, sign, order] = reason
                self._fresh.append((relation, sign, order))
        elif value != sign and self.conflict is None:
            self.conflict = literal, reason

    def propagate(self, effort: Effort) -> None:
        rules, fresh, reasons = clauses(self.families), self._fresh, self.reasons
        found: list[tuple[int, int, tuple[int, ...]]] = []
        while fresh and self.conflict is None:
            effort.tick(1)
            relation, sign, arguments = fresh.popleft()
            _consequences(self.families, relation, sign)(self.table, found.append, arguments)
            for number, place, objects in found:
                clause = rules[number]
                relation, denial, pick = clause.denials[place]
                literal = relation, not denial, pick(objects)
                if literal not in reasons and self._forced(clause, place, objects):
                    self.add(literal, (clause, objects))
            found.clear()

    def _forced(self, clause: Clause, place: int, objects: tuple[int, ...]) -> bool:
        """Checks what the matcher proposed: every other literal of the instance is false."""
        reasons = self.reasons
        for i, (relation, sign, pick) in enumerate(clause.denials):
            if i == place or (relation, sign, at := pick(objects)) in reasons:
                continue
            if self.value(relation, at) is not sign:
                return False
        return True

    def unsettled(self, clause: Clause, objects: tuple[int, ...]) -> list[Literal]:
        """The literals of an instance that are not known to be false."""
        reasons = self.reasons
        return [
            (relation, not sign, at)
            for relation, sign, pick in clause.denials
            if (relation, sign, at := pick(objects)) not in reasons and self.value(relation, at) is not sign
        ]

    def premises(self, ground: Ground) -> Iterator[Literal]:
        """The known facts that falsify literals of an instance."""
        clause, objects = ground
        for relation, sign, at in clause.literals:
            if (literal := (relation, not sign, tuple([objects[v] for v in at]))) in self.reasons:
                yield literal

    def explain(self, facts: Iterable[Literal]) -> list[Ground]:
        """The instances from which the facts were derived, the earliest first."""
        used: dict[Ground, None] = {}
        waiting = list(facts)
        while waiting:
            if (reason := self.reasons.get(waiting.pop())) and reason not in used:
                used[reason] = None
                waiting += self.premises(reason)
        return list(reversed(used))

    def explain_conflict(self) -> list[Ground]:
        if self.conflict is None:
            return []
        (relation, sign, arguments), reason = self.conflict
        earlier = self.explain([(relation, not sign, arguments), *(self.premises(reason) if reason else ())])
        return [*earlier, reason] if reason else earlier
