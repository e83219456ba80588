"""Decides a statement: draws it, looks for a counter-example, and searches for a proof."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from porism.api.results import Verdict
from porism.figure import Figure, confirmed, refute, sample, two_values, varies
from porism.intuition.contradiction import contradiction
from porism.intuition.found import Found
from porism.intuition.reserve import in_reserve
from porism.intuition.search import BEFORE_ASKING, Search
from porism.intuition.settings import Settings
from porism.kernel import Rejected, replay
from porism.proof.certificate import Certificate
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort
from porism.reason.gluing import both_ways, by_cases
from porism.reason.inequalities import is_inequality
from porism.statement import FALSE, AnyOf, Fact, Find, Iff, Point, Statement, is_measurable, points_of

_REDRAWINGS = 8
_TRIES_BEFORE_HUNTING = 12
_PATIENCE = 0.45  # the share of the effort after which a conditional proof is good enough
_ONE_CASE = 0.25  # the share for proving the true case of a false claim
_MOST_POINTS_TO_ASK = 15  # with more, the school engine cannot keep to a time-out
_UNSPLIT = 0.25  # the share for a proof that does not go through a given's alternatives


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    figures: Sequence[Figure] = ()
    counterexample: Figure | None = None
    search: Search | None = None
    found: Found | None = None
    exhausted: bool = False  # for a search that kept no history: whether the time ran out


def kernel_accepts(certificate: Certificate) -> bool:
    """Replays the stored form, which is what the user is given."""
    try:
        replay(Certificate.from_dict(certificate.to_dict()))
    except (Rejected, ValueError):
        return False
    return True


def verdict_of(found: Found) -> Verdict:
    return Verdict.CONDITIONAL if found.certificate.assumptions else Verdict.PROVED


def measurable(statement: Statement) -> list[Fact]:
    """The goals that one figure shows to be true or false."""
    return [goal for goal in statement.goals if not isinstance(goal, Find) and is_measurable(goal)]


def decide(statement: Statement, own: Figure | None, settings: Settings, seed: int, effort: Effort) -> Decision:
    """`own` is the user's figure, which guides the proof."""
    figures = ([own] if own else []) + sample(statement, seed=seed, deadline=effort.share(0.5).deadline)
    if not figures:
        found = contradiction(statement, settings, seed, effort)
        return Decision(Verdict.INCONSISTENT if found else Verdict.UNKNOWN, found=found)
    unsettled = None
    for term in (goal.term for goal in statement.goals if isinstance(goal, Find)):
        if pair := two_values(statement, term, figures, seed=seed, deadline=effort.deadline):
            unsettled = Decision(Verdict.UNDETERMINED, pair[:1], pair[1])
            if any(varies(statement, figure, term) for figure in pair):
                return unsettled
            figures += pair
    if equivalence := next((goal for goal in statement.goals if isinstance(goal, Iff)), None):
        return _each_way(statement, equivalence, figures, settings, seed, effort)
    if choice := next((given for given in statement.givens if isinstance(given, AnyOf) and given != FALSE), None):
        decision = searched(statement, figures, settings, seed, effort.share(0 if unsettled else _UNSPLIT))
        if decision.verdict is not Verdict.PROVED and not decision.counterexample:
            decision = _each_case(statement, choice, figures, settings, seed, effort) or decision
    else:
        decision = searched(statement, figures, settings, seed, effort)
    return unsettled if unsettled and decision.verdict is Verdict.UNKNOWN else decision


def searched(statement: Statement, figures: list[Figure], settings: Settings, seed: int, effort: Effort) -> Decision:
    counter = refute(statement, figures, seed=seed, effort=0, deadline=effort.deadline)
    search, hunted = Search(statement, settings, cases=counter is None), False

    def hunt() -> None:
        nonlocal counter, hunted
        if counter is None and not hunted:
            counter, hunted = refute(statement, figures, seed=seed, effort=3, deadline=effort.deadline), True

    def stop() -> bool:
        is_long = len(search.history) >= _TRIES_BEFORE_HUNTING or effort.used() > _ONE_CASE
        if search.best or is_long or search.history[-1].aims:
            hunt()
        if counter:
            return search.best is not None or effort.used() > _ONE_CASE
        return search.best is not None and effort.used() > _PATIENCE

    true = [figure for figure in figures if all(map(figure.holds, measurable(statement)))]
    # Where a false inequality is true is not a case that anyone meant.
    if true and not (counter and any(map(is_inequality, measurable(statement)))):
        true = true if true[0] is figures[0] else sorted(true, key=_clarity, reverse=True)
        figures = true + [figure for figure in figures if figure not in true]
        search.run(figures, effort, stop)
    if search.best and not search.best.certificate.assumptions:
        return Decision(Verdict.PROVED, figures, None, search, search.best)
    hunt()
    verdict = Verdict.CONDITIONAL if search.best else Verdict.FALSE if counter else Verdict.UNKNOWN
    return Decision(verdict, figures, counter, search, search.best)


def decide_contest(
    statement: Statement,
    own: Figure,
    redraw: Callable[[int], Mapping[Point, complex] | None],
    settings: Settings,
    seed: int,
    effort: Effort,
) -> Decision:
    """For a construction, which can be drawn again far more quickly than its givens can be solved."""
    from porism.intuition.contest import Contest

    goals, figures, counter = measurable(statement), [own], None
    for attempt in range(_REDRAWINGS):
        if effort.used() < 0.3 and (places := redraw(_REDRAWINGS * seed + attempt)):
            figures.append(Figure(places))
    for figure, goal in product(figures, goals):
        if not figure.holds(goal) and confirmed(figure, statement.givens, goal, deadline=effort.share(0.3).deadline):
            counter = figure
            break
    if (true := next((figure for figure in figures if all(map(figure.holds, goals))), None)) is None:
        return Decision(Verdict.FALSE if counter else Verdict.UNKNOWN, figures, counter)
    figures = [true, *(figure for figure in figures if figure is not true)]
    contest = Contest(statement, figures, replace(settings, auxiliary=settings.auxiliary and settings.built_in), seed)
    asks, first = settings.may_ask and not counter and len(statement.points) <= _MOST_POINTS_TO_ASK, effort
    if asks:
        first = effort.rest()
        first.cut(BEFORE_ASKING)
    if (found := contest.run(first)) is None:
        if asks:
            return searched(statement, figures, replace(settings, built_in=False), seed, effort)
        return Decision(Verdict.FALSE if counter else Verdict.UNKNOWN, figures, counter, exhausted=contest.exhausted)
    return Decision(verdict_of(found), figures, counter if found.certificate.assumptions else None, found=found)


def hastened(statement: Statement, figures: list[Figure], settings: Settings, seed: int, effort: Effort) -> Decision:
    """With the quick provers alone. The goals hold in the first figure."""
    if (found := in_reserve(statement, figures, settings, effort)) is None:
        return Decision(Verdict.UNKNOWN, figures)
    if not found.certificate.assumptions:
        return Decision(Verdict.PROVED, figures, found=found)
    counter = refute(statement, figures, seed=seed, effort=1, deadline=effort.deadline)
    return Decision(Verdict.CONDITIONAL, figures, counter, found=found)


def _clarity(figure: Figure) -> float:
    """Larger for a figure that is neither thin nor crowded."""
    z = list(figure.points.values())
    area = max((abs(((b - a).conjugate() * (c - a)).imag) for a, b, c in combinations(z, 3)), default=0.0)
    return area * min((abs(a - b) for a, b in combinations(z, 2)), default=0.0) / figure.size**3


def _in_parts(parts: Sequence[Statement], settings: Settings, seed: int, effort: Effort) -> list[Decision]:
    """Decides the parts in turn, until one has a counter-example."""
    decisions: list[Decision] = []
    settings = replace(settings, every_proof=False)
    for done, part in enumerate(parts):
        decisions.append(decide(part, None, settings, seed, effort.share(min(1, 1.5 / (len(parts) - done)))))
        if found := decisions[-1].found:
            made = {point for step in found.certificate.steps for point in points_of(step.claim)}
            settings = replace(settings, reserved=settings.reserved | made)
        if decisions[-1].counterexample:
            break
    return decisions


def _glued(
    decisions: list[Decision],
    glue: Callable[[list[Certificate]], Certificate],
    settings: Settings,
    figures: list[Figure],
) -> Decision | None:
    """The parts' common verdict, if each has a proof or one has a counter-example."""
    last = decisions[-1]
    if last.counterexample:
        verdict = Verdict.UNDETERMINED if last.verdict is Verdict.UNDETERMINED else Verdict.FALSE
        return Decision(verdict, last.figures, last.counterexample)
    proofs = [decision.found for decision in decisions if decision.found]
    try:
        certificate = glue([proof.certificate for proof in proofs]) if len(proofs) == len(decisions) else None
    except Stuck:
        return None
    if certificate is None or not settings.accepts(certificate):
        return None
    drawn = sorted(decisions, key=lambda decision: not decision.figures)
    parts = tuple(part for decision in drawn if decision.found for part in decision.found.parts)
    found = Found(certificate, parts, tuple(auxiliary for proof in proofs for auxiliary in proof.auxiliaries))
    return Decision(verdict_of(found), drawn[0].figures or figures, None, drawn[0].search, found)


def _each_case(
    statement: Statement, given: AnyOf, figures: list[Figure], settings: Settings, seed: int, effort: Effort
) -> Decision | None:
    parts = [replace(statement, givens=tuple(o if g == given else g for g in statement.givens)) for o in given.facts]
    decisions = _in_parts(parts, settings, seed, effort)
    # One figure cannot be asked to meet the assumptions of several cases.
    if any(decision.verdict is Verdict.CONDITIONAL and not decision.counterexample for decision in decisions):
        return None
    return _glued(decisions, lambda certificates: by_cases(statement, given, certificates), settings, figures)


def _each_way(
    statement: Statement, goal: Iff, figures: list[Figure], settings: Settings, seed: int, effort: Effort
) -> Decision:
    sides = (goal.left, goal.right)
    parts = [replace(statement, givens=(*statement.givens, a), goals=(b,)) for a, b in (sides, sides[::-1])]
    if others := tuple(other for other in statement.goals if other is not goal):
        parts.append(replace(statement, goals=others))
    decisions = _in_parts(parts, settings, seed, effort)
    glued = _glued(decisions, lambda certificates: both_ways(statement, goal, certificates), settings, figures)
    return glued or Decision(Verdict.UNKNOWN, figures, None, next((d.search for d in decisions if not d.found), None))
