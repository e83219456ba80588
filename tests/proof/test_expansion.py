from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest

from porism.proof.expansion import cleared, expand, measured, natural_signs
from porism.proof.knowledge import Knowledge
from porism.proof.polynomial import Inexact
from porism.proof.signs import NEGATIVE, POSITIVE, SIGNS_OF, ZERO
from porism.proof.writing import fact_of, term_of
from porism.statement import AllOf, Comparator, Comparison, Measure, Quantity, number, parse_term, write

from ..statement.lattices import TINY, counterexample, holds, meeting, value
from ..statement.terms import POINTS, random_comparison, random_term

FIGURES = meeting([], POINTS, width=30)


@pytest.mark.parametrize("measure", Measure)
def test_a_measure_keeps_its_value_and_its_natural_signs_in_its_one_spelling(measure):
    for size in {Measure.LENGTH: [2], Measure.AREA: [3, 4, 5]}.get(measure, [3]):
        for points in product(POINTS, repeat=size):
            factor, symbols = measured(measure.value, points)
            values = [value(Quantity(Measure(symbol[0]), symbol[1:]), FIGURES) for symbol in symbols]
            assert np.allclose(factor * prod(values), value(Quantity(measure, points), FIGURES)), points
            assert natural_signs(symbols[0]) & NEGATIVE or values[0].min() > -TINY


def test_a_term_keeps_its_value_when_expanded_and_written_out():
    rng, expanded = Random(0), 0
    for term in (random_term(rng, 3) for _ in range(600)):
        try:
            polynomial = expand(term)
        except Inexact:
            continue
        expanded += 1
        assert np.allclose(value(term_of(polynomial), FIGURES), value(term, FIGURES), atol=1e-6), term
    assert expanded > 300


def test_a_comparison_says_the_same_with_its_denominators_cleared():
    rng = Random(0)
    for fact in (random_comparison(rng, 2) for _ in range(600)):
        polynomial, divisors = cleared(fact)
        parts = [Comparison(term_of(divisor), Comparator.NE, number(0)) for divisor in divisors]
        parts.append(fact_of(polynomial, SIGNS_OF[fact.comparator]))
        assert (holds(AllOf(tuple(parts)), FIGURES) == holds(fact, FIGURES)).all(), write(fact)


def test_what_follows_by_definition_is_true_in_every_figure():
    rng, followed = Random(0), 0
    facts = [random_comparison(rng, rng.randrange(2)) for _ in range(200)]
    for premise in facts:
        known, met = Knowledge([premise]), holds(premise, FIGURES)
        assert not (known.contradictory() and met.any()), write(premise)
        claims = tuple(filter(known.implies, rng.sample(facts, 40)))
        followed += len(claims)
        assert counterexample(AllOf(claims), {p: z[met] for p, z in FIGURES.items()}) is None, write(premise)
    assert followed > 200


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("sqrt(8) - 2*sqrt(2)", ZERO),
        ("sqrt(6)*sqrt(10) - 2*sqrt(15)", ZERO),
        ("sqrt(1/2) - sqrt(2) / 2", ZERO),
        ("(sqrt(2) + sqrt(3))^2 - 5 - sqrt(24)", ZERO),
        ("sqrt(0)", ZERO),
        ("pi - 355/113", NEGATIVE),
        ("sqrt(2) + sqrt(3) - pi", POSITIVE),
        ("pi*10^12*10^12*10^12 - 3141592653589793238462643383279502884", POSITIVE),
    ],
)
def test_the_sign_of_a_constant_is_exact(text, sign):
    assert Knowledge([]).signs(expand(parse_term(text))) == sign


def test_a_constant_too_close_to_call_keeps_its_true_sign_open():
    close = "pi - 314159265358979323846264338327950288419716939937510/1" + "0" * 50
    assert Knowledge([]).signs(expand(parse_term(close))) & POSITIVE


@pytest.mark.parametrize("text", ["sqrt(-1)", "sqrt(AB^2)", "sqrt(sqrt(2))", "1 / 0", "AB / AB", "(1 / AB)^0"])
def test_a_term_that_is_no_polynomial_is_not_expanded(text):
    with pytest.raises(Inexact):
        expand(parse_term(text))
