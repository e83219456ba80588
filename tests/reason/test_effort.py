from itertools import count

import pytest

from porism.reason.effort import Effort, Exhausted


def test_a_long_listing_ends_with_the_time_and_a_short_one_is_never_cut():
    late = Effort(timeout=-1)
    assert list(late.watching(range(50))) == list(range(50))
    with pytest.raises(Exhausted):
        sum(late.watching(count()))
