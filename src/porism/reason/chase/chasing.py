"""Fills the tables from a figure's givens, with the plainer rules first, until the goals are in them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import combinations

from porism.figure import Figure
from porism.proof.directions import of_angles
from porism.proof.expansion import cleared
from porism.proof.knowledge import Knowledge
from porism.proof.plane import angle_sum, senses_of, signed_turns
from porism.proof.polynomial import Inexact
from porism.reason.chase import doubling, rules, splitting, sums
from porism.reason.chase.closure import Closure, Stated
from porism.reason.chase.diagram import Diagram
from porism.reason.chase.forms import Form, equations, forms, of_directions
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort
from porism.reason.order.senses import orientations
from porism.statement import Comparison, Fact, Point, Predicate, Relation, relation

P = Predicate

STAGES: Sequence[Sequence[rules.Family]] = (
    (rules.lines, rules.circles, rules.centres),
    (rules.identity, rules.similarity, rules.division),
    (sums.lengths, sums.squares),
    (rules.sines, rules.transversals),
    (splitting.split_angles, doubling.double_angles),
)
_QUICK_STAGES = 2


def chord_angles(points: Sequence[Point]) -> list[Relation]:
    """The three ways in which four points can be seen to be concyclic."""
    a, b, c, d = points
    return [
        relation(P.EQUAL_ANGLES, x, p, x, q, y, p, y, q) for p, q, x, y in ((a, b, c, d), (a, c, b, d), (a, d, b, c))
    ]


def twins_of(equation: Fact) -> tuple[Point, ...]:
    """The two points, if the equation says that they are one."""
    terms = cleared(equation)[0].terms if isinstance(equation, Comparison) else {}
    symbols = {symbol for monomial in terms for symbol in monomial}
    return next(iter(symbols))[1:] if len(terms) == len(symbols) == 1 and next(iter(symbols))[0] == "len" else ()


class Chase:
    def __init__(self, facts: Sequence[Fact], figure: Figure, effort: Effort) -> None:
        """The facts hold in the figure."""
        self.figure, self._stage = figure, 0
        self.closure = closure = Closure(list(figure.points), Diagram(list(figure.points.values())), effort)
        self.circles: dict[frozenset[Point], Fact] = {}  # those that the facts state
        stated = [(fact, equation) for fact in facts for equation in equations(fact)]
        # With the lines in first, a proof cites them as given and does not derive them from angles.
        for fact, equation in sorted(stated, key=lambda pair: not _is(pair[1], P.COLLINEAR)):
            if _is(equation, P.CONCYCLIC):
                assert isinstance(equation, Relation)
                self.circles[frozenset(equation.points)] = fact
                a, b, c, d = (closure.spot[point] for point in equation.points)
                for spots in ((a, b, c, d), (a, c, b, d)):
                    closure.fire("directed-inscribed", *spots)
            else:
                for form in self.forms(equation):
                    closure.add(form.table, form.row(closure.spot), Stated(fact), form.fact)

    def senses(self, equation: Fact) -> list[Fact]:
        """The order facts that make a sum of ordinary angles one of directed angles."""
        if not isinstance(equation, Comparison) or not angle_sum(polynomial := cleared(equation)[0]):
            return []
        turns, reversible = signed_turns(polynomial)
        return orientations(self.figure, turns, reversible=reversible)

    def forms(self, equation: Fact) -> list[Form]:
        """The ways to put an equation into the tables, in this figure. Each of them says all of it."""
        found: list[Form] = []
        with suppress(Inexact, Stuck):
            if isinstance(equation, Comparison) and (angles := angle_sum(polynomial := cleared(equation)[0])):
                senses = senses_of(polynomial, Knowledge(self.senses(equation)))
                found = [of_directions(equation, of_angles(*angles, senses))]
            elif isinstance(equation, Relation) and equation.predicate is P.CONCYCLIC:
                found = [form for angles_at in chord_angles(equation.points) for form in forms(angles_at)]
            else:
                found = forms(equation)
        length, spot = self.closure.diagram.length, self.closure.spot

        def is_proper(points: Sequence[Point]) -> bool:
            ends = combinations(points, 2) if len(points) == 3 else zip(points[::2], points[1::2], strict=True)
            return all(length[spot[a]][spot[b]] for a, b in ends)

        return [form for form in found if all(is_proper(points) for points, _ in form.terms)]

    def reaches(self, goals: Sequence[Fact], *, quick: bool = False) -> bool:
        """The goals must hold in the figure."""
        closure = self.closure
        wanted = [(twins_of(equation), self.forms(equation)) for goal in goals for equation in equations(goal)]
        if not wanted or not all(twins or options for twins, options in wanted):
            return False

        def is_done() -> bool:
            return all(
                ("same", tuple(sorted(map(closure.spot.__getitem__, twins)))) in closure.concluded
                if twins
                else any(map(closure.holds, options))
                for twins, options in wanted
            )

        self.close(is_done, quick=quick)
        return is_done()

    def close(self, is_done: Callable[[], bool] = lambda: False, *, quick: bool = False) -> None:
        """Goes on until nothing more follows. A `quick` chase leaves out sums and sines."""
        closure = self.closure
        while self._stage < (_QUICK_STAGES if quick else len(STAGES)) and not is_done():
            before = sum(map(len, closure.entries))
            for family in STAGES[self._stage]:
                closure.effort.spend(closure.diagram.count**3 / 2500)
                family(closure)
            self._stage = 0 if sum(map(len, closure.entries)) > before else self._stage + 1


def _is(fact: Fact, predicate: Predicate) -> bool:
    return isinstance(fact, Relation) and fact.predicate is predicate
