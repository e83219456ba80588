"""A certificate as one self-contained System E script, which the checker has accepted."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from porism.proof.assumptions import postulate_parts
from porism.proof.certificate import Certificate, Kind, Step
from porism.statement import FALSE, Fact, Find, Point, Predicate, Relation, points_of
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.faithful import unmet
from porism.systeme.school.formal import NAME, Posed, posed
from porism.systeme.school.lemmas import with_lemmas
from porism.systeme.school.propositions import arms, conjunction, conjuncts, incidences, theorem
from porism.systeme.school.rehearsal import Rehearsal
from porism.systeme.school.tactics import Block, commented
from porism.systeme.scripts.checker import Checker, limits_fault
from porism.systeme.syntax import parse_statement


@dataclass(frozen=True)
class Setting:
    """What a certificate does not hold of its problem."""

    figure: Mapping[Point, complex] = field(default_factory=dict)  # only contradictory givens need none
    formal: str | None = None  # the problem, if it was posed in System E
    heading: tuple[str, ...] = ()  # comments for the theorem
    words: Mapping[int, str] = field(default_factory=dict)  # comments, by the position of the step that they lead to


def _is_contradiction(certificate: Certificate) -> bool:
    return any(certificate.steps[position].claim == FALSE for position in certificate.conclusions)


def _claims(certificate: Certificate) -> list[Fact]:
    """The goals. For a value to find, that it is what was found."""
    if _is_contradiction(certificate):
        return [FALSE]
    pairs = zip(certificate.statement.goals, certificate.conclusions, strict=True)
    return [certificate.steps[position].claim if isinstance(goal, Find) else goal for goal, position in pairs]


def _assumed(certificate: Certificate) -> list[Fact]:
    """The assumptions that can be hypotheses. One about an auxiliary point is left for the checker to derive."""
    if any(postulate_parts(fact) is not None for fact in certificate.assumptions):
        raise ValueError("the proof rests on a rule that was supplied with the problem, and System E has no such axiom")
    return [fact for fact in certificate.assumptions if set(points_of(fact)) <= set(certificate.statement.points)]


def stated(certificate: Certificate) -> tuple[str, Board]:
    """The problem as a theorem. Its hypotheses are the givens, the assumptions, and lines through their points."""
    facts, claims = [*certificate.statement.givens, *_assumed(certificate)], _claims(certificate)
    board = Board()
    board.learn(facts)
    for a, b in arms(facts):
        if not board.apart(a, b):
            raise ValueError(f"System E gives an angle no size unless its arms have length: give that {a} ≠ {b}")
    claims += [Relation(Predicate.DISTINCT, arm) for arm in arms(claims) if not board.apart(*arm)]
    hypotheses, conclusion = conjuncts(facts, board), conjunction(conjuncts(claims, board, facts))
    points = dict.fromkeys(point for fact in facts + claims for point in points_of(fact))
    return theorem(NAME, points, board.lines, incidences(board.lines, board) + hypotheses, conclusion), board


def _posed(certificate: Certificate, setting: Setting) -> Posed:
    if setting.formal is not None:
        problem = posed(setting.formal)
        problem.board.learn(certificate.statement.givens)
        return problem
    statement, board = stated(certificate)
    if not _is_contradiction(certificate):
        figure = setting.figure
        if missing := [point for point in certificate.statement.points if point not in figure]:
            raise ValueError(f"the figure has no point {missing[0]}, so the hypotheses cannot be tested on it")
        points = {point_name(point): figure[point] for point in certificate.statement.points}
        lines = {name: (point_name(a), point_name(b)) for name, (a, b) in board.lines.items()}
        if broken := unmet(parse_statement(statement), points, lines):
            raise ValueError(f"the figure does not meet the hypothesis {broken}, so the theorem may not be the problem")
    return Posed(statement, board, {})


def _with_angles(certificate: Certificate) -> tuple[Sequence[Step], list[int]]:
    """The steps and the conclusions, with the equal angles by which System E's own `similar` is soonest reached."""
    steps, wanted = list(certificate.steps), list(certificate.conclusions)
    for position, step in enumerate(certificate.steps):
        if position in wanted and isinstance(step.claim, Relation) and step.claim.predicate is Predicate.SIMILAR:
            wanted.append(len(steps))
            steps.append(Step(Kind.THEOREM, step.claim, (position,), "similar-parts", step.claim.points, routine=True))
    return steps, wanted


def drafted(certificate: Certificate, setting: Setting, *, timeout: float) -> str:
    """The finished script. Its tactics have been tried one by one, but it has not been checked as a whole.

    Raises `ValueError` if a fact or a step has no translation, or if the figure does not meet the hypotheses.
    """
    if cause := limits_fault(timeout, None):
        raise ValueError(cause)
    deadline, problem = time.monotonic() + timeout, _posed(certificate, setting)
    is_formal = setting.formal is not None
    steps, wanted = _with_angles(certificate) if is_formal else (certificate.steps, list(certificate.conclusions))
    rehearsal = Rehearsal(problem.statement, deadline, problem.names)
    block = Block(steps, problem.board, rehearsal, setting.words)
    block.begin(problem.opening, () if is_formal else _assumed(certificate))
    block.join(certificate.statement.givens)
    block.conclude(wanted)
    heading = [line for comment in setting.heading for line in commented(comment)]
    proof = [f"  {line}" for tactic in block.tactics for line in tactic.split("\n")]
    text = "\n".join([*problem.above, *heading, problem.statement, *proof, *problem.below])
    return with_lemmas(*(lemma for name, lemma in rehearsal.own.items() if f" {name} " in text), text)


def script(certificate: Certificate, setting: Setting, *, timeout: float) -> str:
    """The drafted script, once the checker has accepted all of it. Raises `ValueError` otherwise."""
    start = time.monotonic()
    text = drafted(certificate, setting, timeout=timeout)
    verdict = Checker().check(text, statement=setting.formal, timeout=max(start + timeout - time.monotonic(), 1e-3))
    if not verdict.valid:
        raise ValueError(f"the System E checker did not accept the translated proof ({verdict.message})")
    return text
