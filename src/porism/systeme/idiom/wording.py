"""Facts as clauses with LeanEuclid's abbreviations, less the side conditions that the diagram gives anyway."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from porism.figure import sample
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Find,
    Measure,
    Operation,
    Operator,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    Term,
    atoms,
    meaning,
    points_of,
    quantities,
    rename,
)
from porism.systeme.effort import Effort
from porism.systeme.engine import INCIDENCE, Context
from porism.systeme.formulas import Sort, Variable
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.propositions import conjunction, conjuncts
from porism.systeme.syntax import parse_proposition

P = Predicate
_UNFOLDED = (P.MIDPOINT, P.ISOSCELES, P.EQUILATERAL, P.ACUTE, P.TRAPEZOID, P.RECTANGLE, P.RHOMBUS, P.SQUARE)
_SIDE_CONDITION = re.compile(
    r"\S+ ≠ \S+|distinctPointsOnLine .*|(¬\()?\w[\w']*\.(onLine|sameSide|opposingSides) [^∧∨]*"
)
_CIRCLE_NAMES = "αβγδεζηθ"
_MOST_WORK = 4000  # of the engine's, on one side condition


def _names(points: Iterable[Point], joint: str = " ") -> str:
    return joint.join(map(point_name, points))


class _Wording:
    def __init__(self, statement: Statement) -> None:
        self.board, self.givens = Board(), statement.givens
        self.board.learn(statement.givens)
        rounds = [(c.centre, c.through) for c in statement.circles if self.board.apart(c.centre, c.through)]
        self.circles = dict(zip(dict.fromkeys(rounds), _CIRCLE_NAMES, strict=False))

    def _lines(self, *pairs: Sequence[Point]) -> str:
        return " ".join(self.board.line(*pair) for pair in pairs)

    def _ratio(self, term: Term) -> str | None:
        """A length, or a quotient of lengths whose divisor is known not to be zero."""
        if isinstance(term, Quantity) and term.measure is Measure.LENGTH and self.board.apart(*term.points):
            return f"|({_names(term.points, '─')})|"
        if isinstance(term, Operation) and term.operator is Operator.DIVIDE:
            parts = [self._ratio(part) if isinstance(part, Quantity) else None for part in term.operands]
            return f"{parts[0]} / {parts[1]}" if all(parts) else None
        return None

    def clauses(self, fact: Fact, *, claimed: bool = False) -> list[str]:
        match fact:
            case AllOf(facts):
                return [clause for part in facts for clause in self.clauses(part, claimed=claimed)]
            case Relation(predicate) if predicate in _UNFOLDED:
                return self.clauses(AllOf(meaning(fact)), claimed=claimed)
            case Comparison(left, Comparator.EQ, right) if self._ratio(left) and self._ratio(right):
                return [f"{self._ratio(left)} = {self._ratio(right)}"]
            case Relation(P.TRIANGLE, (a, b, c)) if not claimed:
                return [f"formTriangle {_names(fact.points)} {self._lines((a, b), (b, c), (c, a))}"]
            case Relation(P.CONVEX | P.PARALLELOGRAM, (a, b, c, d)):
                form = "formQuadrilateral" if fact.predicate is P.CONVEX else "formParallelogram"
                return [f"{form} {_names((a, b, d, c))} {self._lines((a, b), (d, c), (a, d), (b, c))}"]
            case Relation(P.CONGRUENT | P.SIMILAR, points):
                solid = AllOf((Relation(P.TRIANGLE, points[:3]), Relation(P.TRIANGLE, points[3:])))
                alike = f"(△ {_names(points[:3], ':')}).{fact.predicate} (△ {_names(points[3:], ':')})"
                return [*self.clauses(solid, claimed=claimed), alike]
            case Relation(P.ON_CIRCLE, (point, centre, through)) if (centre, through) in self.circles:
                return [f"{point_name(point)}.onCircle {self.circles[centre, through]}"]
            case Relation(P.CROSSING, (a, b, c, d)) if self.board.apart(a, b) and self.board.apart(c, d):
                if common := self.board.carried(a, b) & self.board.carried(c, d):
                    return [f"twoLinesIntersectAtPoint {self._lines((a, b), (c, d))} {point_name(min(common))}"]
        plain = conjuncts([fact], self.board, self.givens)
        return [re.sub(r"(?<= [=<>] )2 \* ∟$", "∟ + ∟", clause) for clause in plain]

    def introductions(self) -> list[str]:
        said = []
        for line, ends in self.board.lines.items():
            on_it = [f"{point_name(end)}.onLine {line}" for end in ends]
            said += [f"distinctPointsOnLine {_names(ends)} {line}"] if self.board.apart(*ends) else on_it
        for (centre, through), name in self.circles.items():
            said += [f"{point_name(centre)}.isCentre {name}", f"{point_name(through)}.onCircle {name}"]
        return said


def _figures(facts: Sequence[Fact]) -> list[set[Point]]:
    """Groups of points such that moving one group rigidly changes none of the facts."""
    ties: list[Sequence[Point]] = []
    for atom in (atom for fact in facts for atom in atoms(fact)):
        if isinstance(atom, Comparison):
            ties += [q.points for side in (atom.left, atom.right) for q in quantities(side)]
        else:
            alike = atom.predicate in (P.CONGRUENT, P.SIMILAR)
            ties += [atom.points[:3], atom.points[3:]] if alike else [atom.points]
    groups: list[set[Point]] = []
    for tie in map(set, ties):
        groups = [g for g in groups if not g & tie] + [tie.union(*(g for g in groups if g & tie))]
    return groups


def _kept_apart(statement: Statement, facts: Sequence[Fact]) -> set[frozenset[Point]]:
    """Pairs on one side of a line that cannot coincide anyway, such as the ends of lines at supplementary angles."""
    pairs = [fact.points[:2] for fact in facts if isinstance(fact, Relation) and fact.predicate is P.SAME_SIDE]
    if not pairs or not sample(statement, seed=0):
        return set()
    bare = replace(statement, goals=(), circles=())
    return {
        frozenset((a, b))
        for a, b in pairs
        if not sample(replace(bare, givens=tuple(rename(fact, {b: a}) for fact in facts)), seed=0)
    }


def theorem_of(statement: Statement) -> str:
    """The statement, whose goals are all claims, in System E. Raises `Inexpressible`."""
    wording = _Wording(statement)
    claims = [goal for goal in statement.goals if not isinstance(goal, Find)]
    distinct = [f for f in statement.givens if isinstance(f, Relation) and f.predicate is P.DISTINCT]
    facts = [fact for fact in statement.givens if fact not in distinct]
    given, claimed = wording.clauses(AllOf(tuple(facts))), wording.clauses(AllOf(tuple(claims)), claimed=True)
    figures = _figures([*facts, *claims, *(fact for fact in distinct if len(fact.points) == 2)])
    pairs = [pair for fact in distinct for pair in combinations(points_of(fact), 2)]
    implied = _kept_apart(statement, facts)
    pairs = [pair for pair in pairs if frozenset(pair) not in implied]
    apart = [_names(pair, " ≠ ") for pair in pairs if any(set(pair) <= figure for figure in figures)]
    introduced = wording.introductions()
    points = dict.fromkeys([*statement.points, *(p for circle in wording.circles for p in circle)])
    bound = {
        Sort.POINT: sorted(map(point_name, points)),
        Sort.LINE: list(wording.board.lines),
        Sort.CIRCLE: list(wording.circles.values()),
    }
    sorts = {name: sort for sort, names in bound.items() for name in names}
    context = Context(families=INCIDENCE)
    context.declare([Variable(name, sort) for name, sort in sorts.items()])

    def is_needed(clause: str) -> bool:
        if not _SIDE_CONDITION.fullmatch(clause):
            return True
        return not context.prove(parse_proposition(clause, sorts), Effort(budget=_MOST_WORK)).proved

    kept = []
    shapes = [clause for clause in given if clause.startswith("form")]
    stated = sorted(given, key=lambda clause: bool(_SIDE_CONDITION.fullmatch(clause)))
    for clause in dict.fromkeys([*shapes, *introduced, *stated, *apart]):
        if is_needed(clause):
            kept.append(clause)
            if not re.search(r"[|∠△∃]", clause):
                context.assume(parse_proposition(clause, sorts))
    binders = " ".join(f"({' '.join(names)} : {sort})" for sort, names in bound.items() if names)
    hypotheses = conjunction(sorted(kept, key=lambda clause: bool(re.search("[|∠△]", clause))))
    return f"∀ {binders}, {hypotheses} → {conjunction([c for c in claimed if is_needed(c)] or claimed)}"
