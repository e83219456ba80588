"""Certificates from the prover and small ones, altered."""

import copy
import re
from functools import cache
from random import Random

import pytest

import porism
from porism.figure import sample
from porism.kernel import Rejected, replay
from porism.proof.certificate import Certificate, Kind, Malformed
from porism.statement import FALSE, AllOf, Find, Statement, is_measurable, points_of

from ..statement.lattices import counterexample, meeting
from .certificates import SMALL, changed, without

PROBLEMS = {
    "median": "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. "
    "Prove that AF = EF.",
    "inequality": "Let P be the midpoint of side BC of triangle ABC. Show that AP < (AB + AC)/2.",
    "angle": "In triangle ABC, AB = AC and ∠BAC = 40°. Find ∠ABC.",
}
each_problem = pytest.mark.parametrize("name", PROBLEMS)


@cache
def real(name):
    certificate = porism.prove(PROBLEMS[name], budget=20000, timeout=120).certificate
    assert accepted(certificate)
    return certificate


def accepted(certificate):
    try:
        replay(Certificate.from_dict(certificate))
    except (Malformed, Rejected):
        return False
    return True


def some(certificate, *kinds):
    found = [(i, entry) for i, entry in enumerate(certificate["steps"]) if entry["kind"] in kinds and entry["uses"]]
    return Random(0).sample(found, min(len(found), 8))


@each_problem
def test_a_real_proof_is_refused_without_its_last_step_or_with_no_theorems(name):
    certificate = real(name)
    assert not accepted(without(certificate, certificate["conclusions"][0]))
    for position in reversed(range(len(certificate["steps"]))):
        if certificate["steps"][position]["kind"] == "theorem":
            certificate = without(certificate, position)
    assert not accepted(certificate)


@each_problem
def test_a_real_step_is_refused_with_its_premises_dropped_or_swapped_or_in_a_cycle(name):
    certificate = real(name)
    assert some(certificate, "theorem", "construction")
    for position, entry in some(certificate, "theorem", "construction"):
        assert not accepted(changed(certificate, position, uses=[]))
        assert not accepted(changed(certificate, position, uses=[*entry["uses"], position]))
        swapped = changed(certificate, position, uses=[entry["uses"][0]])
        swapped["steps"][entry["uses"][0]] = {"kind": "definition", "claim": "1 = 1", "uses": []}
        assert not accepted(swapped)


@each_problem
def test_a_real_equation_is_refused_with_a_coefficient_changed(name):
    certificate = real(name)
    for position, entry in some(certificate, "combination"):
        if " = " in entry["claim"] and entry.get("coefficients"):
            first, *rest = entry["coefficients"]
            assert not accepted(changed(certificate, position, coefficients=[f"1000*({first})", *rest]))


def test_a_real_auxiliary_point_cannot_meet_one_condition_more_or_take_an_old_name():
    certificate = real("median")
    position, entry = some(certificate, "construction")[0]
    new = next(p for p in entry["points"] if p not in "ABCDEF")
    assert not accepted(changed(certificate, position, claim=f"all({entry['claim']}, len({new},A) = len({new},B))"))
    reused = {"points": ["F" if p == new else p for p in entry["points"]], "claim": entry["claim"].replace(new, "F")}
    assert "not a new point" in porism.verify(changed(certificate, position, **reused)).message


@each_problem
def test_a_real_proof_does_not_prove_another_goal(name):
    certificate = real(name)
    for goal in ("AB = BC", "find AB", "any()"):
        assert not accepted(certificate | {"statement": certificate["statement"] | {"goals": [goal]}})


def mutated(certificate, rng):
    """Changes one field; or one fact wherever it is written, which keeps the certificate in step with itself."""
    position = rng.randrange(len(certificate["steps"]))
    entry = certificate["steps"][position]
    way = rng.randrange(8)
    if way == 0 and len(certificate["steps"]) > 1:
        result = without(certificate, position)
        result["statement"]["givens"] = [g for g in result["statement"]["givens"] if g != entry["claim"]]
        return result
    if way == 1:
        return changed(certificate, position, kind=rng.choice(list(Kind)).value)
    if way == 2:
        return changed(certificate, position, uses=[rng.choice([use, rng.randint(0, use)]) for use in entry["uses"]])
    if way == 3:
        return changed(certificate, position, coefficients=[rng.choice(["0", "1", "-1", "AB"]) for _ in entry["uses"]])
    result = copy.deepcopy(certificate)
    lists = [*result["statement"].values(), result["assumptions"]]
    old = rng.choice([entry["claim"], *rng.choice(lists)])
    pattern, options = rng.choice([("[A-Z]", "ABCD"), ("[<>!]?=|[<>]", ["=", "!=", "<", ">", "<=", ">="])])
    pattern, options = rng.choice([(pattern, options)] * 3 + [("[0-9]+", "012"), ("[-+*/]", "-+*/")])
    spot = rng.choice(list(re.finditer(pattern, old)) or [None])
    new = old[: spot.start()] + rng.choice(options) + old[spot.end() :] if spot else f"not({old})"
    for facts in lists:
        facts[:] = [new if fact == old else fact for fact in facts]
    for other in result["steps"]:
        other["claim"] = new if other["claim"] == old else other["claim"]
    return result


@cache
def figures_for(premises, points):
    lattice = meeting(premises, points, width=150)
    generic = sample(Statement(premises, (), unnamed=points), seed=0, count=4) if len(points) > 4 else []
    return lattice, generic


@pytest.mark.parametrize("name", [*(name for name in SMALL if name != "postulate"), *PROBLEMS])
def test_a_mutated_certificate_is_accepted_only_if_its_statement_is_true(name):
    rng, original = Random(name), SMALL[name] if name in SMALL else real(name)
    refused = 0
    for _ in range(300 if name in SMALL else 50):
        mutant = mutated(original, rng)
        if rng.random() < 0.3:
            mutant = mutated(mutant, rng)
        if not accepted(mutant):
            refused += 1
            continue
        parsed = Certificate.from_dict(mutant)
        statement, ends = parsed.statement, [parsed.steps[end].claim for end in parsed.conclusions]
        goals = [e if isinstance(g, Find) or e == FALSE else g for g, e in zip(statement.goals, ends, strict=True)]
        premises, claim = (*statement.givens, *parsed.assumptions), AllOf(tuple(goals))
        if is_measurable(claim) and set(points_of(AllOf(premises))) <= set(statement.points):
            lattice, generic = figures_for(premises, statement.points)
            assert counterexample(claim, lattice) is None, mutant
            assert all(figure.holds(claim) for figure in generic), mutant
    assert refused
