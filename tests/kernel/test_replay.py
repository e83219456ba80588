import pytest

import porism
from porism.proof.certificate import Kind

from .certificates import SMALL, changed, proof, step, without


def bare(kind, givens, goal, **fields):
    """Claims the goal in one step from all the givens."""
    return proof(givens, goal, step(kind, goal, *range(len(givens)), **fields))


def assuming(fact, goal):
    return proof([], goal, step("assumption", fact), step("definition", goal, 0), assumptions=[fact])


def answering(givens, term, claim):
    return proof(givens, f"find {term}", step("definition", claim, *range(len(givens))))


def by_cases(goal, *supposed):
    cases = [[i, i] for i in range(len(supposed))]
    return proof([], goal, *(step("suppose", fact) for fact in supposed), step("cases", goal, cases=cases))


def test_there_is_a_small_certificate_for_every_kind_of_step():
    assert {entry["kind"] for certificate in SMALL.values() for entry in certificate["steps"]} == set(Kind)


@pytest.mark.parametrize("name", SMALL)
def test_a_small_certificate_is_accepted_whole_and_refused_with_any_step_removed(name):
    assert porism.verify(SMALL[name]).valid
    for position in range(len(SMALL[name]["steps"])):
        assert not porism.verify(without(SMALL[name], position)).valid


TURN = "turn(A,B,C) >= 0"
MIDPOINT = {"rule": "midpoint", "points": "ABM"}
# The complaint that each must draw, so that none is refused for some slip in writing it.
FAULTY = {
    "not a given": [changed(SMALL["definition"], 0, claim="AM = MB")],
    "not before it": [changed(SMALL["definition"], 1, uses=[1]), changed(SMALL["definition"], 0, uses=[1])],
    "needs triangle": [changed(SMALL["theorem"], 2, uses=[0])],
    "needs ∠": [changed(SMALL["theorem"], 2, points=list("BAC"))],
    "needs distinct": [changed(SMALL["construction"], 1, uses=[])],
    "there is no": [changed(SMALL["theorem"], 2, rule="midpoint"), changed(SMALL["theorem"], 2, points=["A"])],
    "does not give it": [
        changed(SMALL["theorem"], 2, claim="AB = BC"),
        changed(SMALL["construction"], 1, claim="all(midpoint(M,A,B), AM = AB)"),
    ],
    "not a new point": [
        bare("construction", ["distinct(A,B)"], "midpoint(M,A,B)", **MIDPOINT),
        proof(["distinct(A,B)"], "AB = 1", *[step("construction", "midpoint(M,A,B)", 0, **MIDPOINT)] * 2),
    ],
    "does not exist": [proof([], "AB = 1", step("suppose", "AM = 1"))],
    "not among the assumptions": [SMALL["assumption"] | {"assumptions": []}],
    "not shown collinear": [changed(SMALL["assumption"], 1, uses=[])],
    "may not be assumed": [
        assuming("AB = CD", "AB = CD"),
        assuming("collinear(A,B,C)", "collinear(A,B,C)"),
        assuming("∠ABC < 90", "∠ABC <= 90"),
        SMALL["definition"] | {"assumptions": ["∠ABC < 60"]},
    ],
    "assumptions cannot hold": [
        assuming("distinct(A,A)", "AB = 1"),
        proof(
            ["collinear(A,B,C)"],
            "AB = 1",
            step("assumption", "triangle(A,B,C)"),
            step("definition", "AB = 1", 0, 1),
            assumptions=["triangle(A,B,C)"],
        ),
    ],
    "assume nothing": [SMALL["contradiction"] | {"assumptions": ["distinct(A,B)"]}],
    "follow by definition": [
        bare("definition", [], "AB / AB = 1"),
        bare("definition", [], "(1 / AB)^0 = 1"),
        bare("definition", [], "0 / 0 = 0"),
        bare("definition", ["AB*CD = EF*CD"], "AB = EF"),
        bare("definition", ["AB = EF*CD"], "AB / CD = EF"),
        bare("definition", ["1 / dot(A,B,C) < 1"], "1 < dot(A,B,C)"),
        bare("definition", ["not(AB / CD = 1)"], "AB != CD"),
        bare("definition", ["not(triangle(A,B,C))"], "triangle(A,B,C)"),
        bare("definition", ["any(AB = 1, AB = 2)"], "AB = 1"),
        bare("definition", ["exists(X: AX = 1)"], "AX = 1"),
        bare("definition", [], "∠ABA = 0"),
        bare("definition", [], "∠ABC > 0"),
        bare("definition", [], "area(A,B,C,D) = area(A,C,B,D)"),
        bare("definition", [], "turn(A,B,C) = turn(A,C,B)"),
    ],
    "square root": [bare("definition", [], "sqrt(dot(A,B,C)^2) = dot(A,B,C)"), bare("definition", [], "sqrt(-1) = 1")],
    "combination does not give": [
        changed(SMALL["combination"], 2, coefficients=["1", "2"]),
        bare("combination", ["AB > CD"], "CD > AB", coefficients=["-1"]),
        bare("combination", ["AB >= CD"], "AB > CD", coefficients=["1"]),
        bare("combination", ["AB > CD"], "AB*EF > CD*EF", coefficients=["EF"]),
        bare("combination", ["AB != 1", "CD != 1"], "AB + CD != 2", coefficients=["1", "1"]),
    ],
    "multiplier is not known to be positive": [
        bare("combination", [], "AB = 1", scale="0"),
        bare("combination", ["AB*CD = EF*CD"], "AB = EF", coefficients=["1"], scale="CD"),
    ],
    "divide": [bare("combination", [], "AB / AB = 1"), changed(SMALL["find"], 1, coefficients=["AB / AB"])],
    "side is not known": [bare("product", ["dot(A,B,C)^2 = 1"], "dot(A,B,C) = 1", coefficients=["1"], scale="2")],
    "product does not give": [changed(SMALL["product"], 3, scale="3")],
    "an exponent": [changed(SMALL["product"], 3, scale=scale) for scale in ("0", "1/2", "10^12", "AB")],
    "signs do not force": [changed(SMALL["signs"], 2, uses=[0])],
    "rests on a supposition": [
        bare("suppose", [], "AB = 1"),
        proof(
            [],
            "AB = 1",
            step("suppose", "AB = 1"),
            step("suppose", "AB != 1"),
            step("cases", "AB = 1", cases=[[0, 0], [1, 0]]),
        ),
        proof(
            [],
            "exists(P: midpoint(P,A,B))",
            step("suppose", "distinct(A,B)"),
            step("construction", "midpoint(M,A,B)", 0, **MIDPOINT),
            step("witness", "exists(P: midpoint(P,A,B))", 1, points="M"),
        ),
    ],
    "not all the cases": [
        by_cases("AB != CD", "AB < CD", "AB > CD"),
        by_cases("any(AB / CD = 1, AB / CD != 1)", "AB / CD = 1", "AB / CD != 1"),
        by_cases("any(AB <= CD, AB > EF)", "AB <= CD", "AB > EF"),
    ],
    "supposes nothing": [bare("cases", [], "AB = 1"), changed(SMALL["cases"], 3, cases=[[0, 1], [2, 2]])],
    "case does not reach": [by_cases("AB = 1", "AB = 1", "not(AB = 1)")],
    "each side in turn": [changed(SMALL["both-ways"], 2, cases=[[0, 0], [0, 0]])],
    "witnesses do not meet": [changed(SMALL["construction"], 2, points=["A"])],
    "capture": [bare("witness", ["exists(A: AA = 1)", "AB = 1"], "exists(P: exists(A: PA = 1))", points="A")],
    "set aside twice": [proof(["AB = CD"], "AB = 1", step("mirror", TURN), step("mirror", "turn(A,B,D) >= 0"))],
    "tells mirror images apart": [
        bare("mirror", [], TURN),
        proof(["not(turn(A,B,C) >= 0)"], "AB = 1", step("mirror", TURN)),
        proof([], "find turn(A,B,C)", step("mirror", TURN)),
        proof([], "exists(X: turn(A,B,C) > AX)", step("mirror", TURN)),
    ],
    "do not turn clockwise": [
        changed(SMALL["mirror"], 1, claim="turn(A,B,C) > 0"),
        changed(SMALL["construction"], 2, kind="mirror", claim="turn(A,B,M) >= 0"),
    ],
    "does not reach the goal": [
        SMALL["definition"] | {"conclusions": [0], "statement": {"givens": ["midpoint(M,A,B)"], "goals": ["AB = AM"]}},
        answering([], "AB", "AB = AB"),
        answering(["AB > 3"], "AB", "AB > 3"),
        answering(["CD = 3"], "AB", "CD = 3"),
    ],
    "one conclusion for each": [SMALL["definition"] | {"conclusions": []}],
    "conclusion is not a step": [SMALL["definition"] | {"conclusions": [2]}],
}


@pytest.mark.parametrize(
    ("complaint", "certificate"), [(complaint, each) for complaint, faulty in FAULTY.items() for each in faulty]
)
def test_a_faulty_certificate_is_refused_for_its_fault(complaint, certificate):
    verification = porism.verify(certificate)
    assert not verification.valid
    assert complaint in verification.message


@pytest.mark.parametrize("fields", [{"points": ["B", "A", "C"]}, {"uses": [1]}, {"uses": [0]}, {"claim": "AB = BC"}])
def test_a_postulate_gives_only_its_own_conclusion_under_its_own_conditions(fields):
    certificate = SMALL["postulate"]
    steps = [*certificate["steps"][:-1], certificate["steps"][-1] | fields]
    assert not porism.verify(certificate | {"steps": steps}).valid


def test_a_postulate_is_reported_as_an_assumption():
    assert "unchecked theorem" in porism.verify(SMALL["postulate"]).assumptions[0]
    assert not porism.verify(SMALL["postulate"] | {"assumptions": []}).valid
