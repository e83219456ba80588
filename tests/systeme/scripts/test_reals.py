import pytest

import porism
from porism.systeme.scripts.reals import LEMMAS


@pytest.mark.parametrize("name", LEMMAS)
def test_each_lemma_on_reals_follows_without_itself(name):
    assert porism.check(f"example : {LEMMAS[name]} := by\n  euclid_intros\n  euclid_finish").valid
