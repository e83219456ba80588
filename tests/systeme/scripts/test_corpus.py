"""LeanEuclid's own proofs, from the checkout that PORISM_LEANEUCLID names."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

import porism
from porism.batch.bench.corpus import modules_of
from porism.systeme.effort import Effort
from porism.systeme.formulas import Forall, Implies, Not
from porism.systeme.syntax.expressions import Node

ROOT = Path(os.environ.get("PORISM_LEANEUCLID", ""))
pytestmark = pytest.mark.skipif(not ROOT.parts, reason="set PORISM_LEANEUCLID to a LeanEuclid checkout")


@pytest.fixture(scope="module")
def checker():
    return porism.Checker(ROOT)


@pytest.fixture(scope="module")
def modules(checker):
    return [checker.library.imported(Node("name", name, (), 1, 1), lambda: None) for name in modules_of(ROOT)]


def negated(claim):
    if isinstance(claim, Forall):
        return Forall(claim.variables, negated(claim.body))
    return Implies(claim.left, negated(claim.right)) if isinstance(claim, Implies) else Not(claim)


def test_every_theorem_checks_and_one_is_vacuous(checker, modules):
    verdicts = [t for module in modules for t in checker.check_module(module, Effort(60, None)).theorems]
    assert [(t.name, t.message) for t in verdicts if not t.valid] == []
    assert len(verdicts) == 172
    assert [t.name for t in verdicts if t.warnings] == ["UniGeo.Parallel.theorem_20"]


def test_no_proof_also_shows_the_opposite_unless_the_hypotheses_clash(checker, modules):
    passed = set()
    for module in modules:
        for theorem in list(module.theorems):
            opposite = replace(theorem, statement=negated(theorem.statement), checked=None)
            if checker.check_module(replace(module, theorems=[opposite]), Effort(60, None)).valid:
                passed.add(theorem.declaration.name)
    assert passed == {"Elements.Book1.proposition_7", "UniGeo.Parallel.theorem_20"}


def test_proposition_24_needs_its_second_case(checker):
    text = (ROOT / "Book/Prop24.lean").read_text(encoding="utf-8")
    start, _, cases = text.partition("  by_cases")
    first_case = cases.partition("\n")[2].partition("  · --")[0].replace("  · ", "    ").replace("    ", "  ")
    (theorem,) = checker.check(start + first_case).theorems
    assert theorem.status == "invalid"
    assert "could not show" in theorem.message
