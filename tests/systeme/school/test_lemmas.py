import porism
from porism.systeme.school.lemmas import lemma_for, library, stated, with_lemmas
from porism.systeme.school.measures import Inexpressible
from porism.theorems.library import constructions, theorems

# Identities between cross and dot products, which System E can state only as long polynomials in lengths.
NOT_DERIVED = {"along-a-line", "across-a-line", "beside-a-right-angle", "beside-parallels", "square-directions"}


def test_every_theorem_that_can_be_stated_is_derived_but_for_a_listed_few():
    left, causes = set(), set()
    for name, rule in theorems().items():
        try:
            stated(rule)
        except Inexpressible as error:
            causes.add(error.cause)
        else:
            left.update([name] if lemma_for(rule) is None else [])
    assert left == NOT_DERIVED
    assert causes == {"it has no trigonometric ratios", "it has no directed angles"}


def test_every_lemma_follows_from_the_axioms_and_none_is_vacuous():
    verdict = porism.check(with_lemmas(*library().values()), timeout=600)
    assert verdict.valid, verdict.message
    assert {theorem.name for theorem in verdict.theorems} == set(library())
    assert not [theorem.name for theorem in verdict.theorems if theorem.warnings]


def test_a_lemma_states_its_entry_and_that_the_arms_of_its_angles_have_length():
    assert " ".join(lemma_for(theorems()["base-angles"]).statement.split()) == (
        "theorem school_base_angles : ∀ (a b c : Point), |(a─b)| = |(a─c)| ∧ a ≠ b ∧ b ≠ c ∧ a ≠ c → "
        "∠ a:b:c = ∠ a:c:b := by"
    )


def test_a_construction_gives_its_point_and_the_lines_through_it():
    assert "∃ (x : Point) (PX : Line)," in lemma_for(constructions()["parallel-to-line"]).statement


def test_an_entry_that_has_not_been_derived_has_no_lemma():
    assert lemma_for(theorems()["sine"]) is None
