from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from porism.proof.polynomial import ROOT
from porism.reason.table import PRIME, Table, residue

vectors = st.lists(st.integers(-2, 2), min_size=5, max_size=5).filter(any)


def row(vector):
    return tuple((variable, c, float(c)) for variable, c in enumerate(vector) if c)


@settings(derandomize=True, deadline=None)
@given(st.lists(vectors, min_size=1, max_size=5), vectors)
def test_an_equation_holds_exactly_when_it_is_in_the_span(known, asked):
    table = Table()
    for vector in known:
        table.add(row(vector))
    assert table.holds((row(asked),)) == (np.linalg.matrix_rank([*known, asked]) == np.linalg.matrix_rank(known))


def test_a_copy_learns_without_changing_the_original():
    table = Table()
    table.add(row([1, -1, 0]))
    copy = table.copy()
    copy.add(row([0, 1, -1]))
    assert copy.holds((row([1, 0, -1]),))
    assert not table.holds((row([1, 0, -1]),))


def test_the_roots_of_small_primes_are_residues():
    for prime in (2, 3, 5, 7, 11, 13, 47):
        assert residue(Fraction(1), ((ROOT, str(prime)),))[0] ** 2 % PRIME == prime
