"""A certificate as one self-contained System E script, which the checker has accepted."""

from __future__ import annotations

from porism.proof.assumptions import postulate_parts
from porism.proof.certificate import Certificate
from porism.statement import Fact, Find, points_of, write
from porism.systeme.school.board import Board
from porism.systeme.school.lemmas import with_lemmas
from porism.systeme.school.propositions import arms, conjunction, conjuncts, incidences, theorem
from porism.systeme.school.tactics import Block
from porism.systeme.scripts.checker import Checker

NAME = "problem"


def _claims(certificate: Certificate) -> list[Fact]:
    """The goals. For a value to find, that it is what was found."""
    pairs = zip(certificate.statement.goals, certificate.conclusions, strict=True)
    return [certificate.steps[position].claim if isinstance(goal, Find) else goal for goal, position in pairs]


def stated(certificate: Certificate) -> tuple[str, Board]:
    """The problem as a theorem. Its hypotheses are the givens, the assumptions, and lines through their points."""
    if any(postulate_parts(fact) is not None for fact in certificate.assumptions):
        raise ValueError("the proof rests on a rule that was supplied with the problem, and System E has no such axiom")
    for fact in certificate.assumptions:
        if not set(points_of(fact)) <= set(certificate.statement.points):
            raise ValueError(f"the assumption {write(fact)} is about an auxiliary point, so it cannot be a hypothesis")
    facts, claims = [*certificate.statement.givens, *certificate.assumptions], _claims(certificate)
    board = Board()
    board.learn(facts)
    for a, b in arms(facts + claims):
        if not board.apart(a, b):
            raise ValueError(f"System E gives an angle no size unless its arms have length: give that {a} ≠ {b}")
    hypotheses, conclusion = conjuncts(facts, board), conjunction(conjuncts(claims, board))
    points = dict.fromkeys(point for fact in facts + claims for point in points_of(fact))
    return theorem(NAME, points, board.lines, incidences(board.lines, board) + hypotheses, conclusion), board


def drafted(certificate: Certificate) -> str:
    """The script, not yet checked."""
    statement, board = stated(certificate)
    block = Block(certificate.steps, board)
    block.join(certificate.statement.givens)
    block.derive(certificate.conclusions)
    problem = certificate.statement
    listed = {"Given": problem.givens, "Assumed": certificate.assumptions, "Goal": problem.goals}
    comments = [f"-- {label}: {write(fact)}" for label, facts in listed.items() for fact in facts]
    proof = [f"  {tactic}" for tactic in ("euclid_intros", *block.tactics, "euclid_finish")]
    return with_lemmas("\n".join([*comments, statement, *proof]))


def script(certificate: Certificate, *, timeout: float) -> str:
    """Raises `ValueError` if a fact or a step has no translation, or if the checker does not accept the script."""
    text = drafted(certificate)
    verdict = Checker().check(text, timeout=timeout)
    if not verdict.valid:
        raise ValueError(f"the System E checker did not accept the translated proof ({verdict.message})")
    return text
