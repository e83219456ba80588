import pytest

from porism.figure import Figure
from porism.show.discrepancy import discrepancy, told_apart
from porism.statement import parse_fact

FIGURE = Figure({"A": 3j, "B": 0, "C": 4, "D": 4 + 4j, "M": 1})


@pytest.mark.parametrize(
    ("claim", "shown"),
    [
        ("AB = BC", ["AB = 3", "BC = 4"]),
        ("∠ACB = 30°", ["∠ACB ≈ 36.87° > 30°"]),
        ("∠ABC / ∠DBC = 3", ["∠ABC/∠DBC = 2 < 3"]),
        ("perpendicular(B,D,B,C)", ["BD and BC make an angle of 45°"]),
        ("parallel(A,C,B,C)", ["AC and BC make an angle of about 36.87°"]),
        ("collinear(A,B,C)", ["∠ABC = 90°"]),
        ("midpoint(M,B,C)", ["BM = 1", "MC = 3"]),
        ("tangent(A,C,B,M)", ["the distance from B to AC = 2.4", "BM = 1"]),
        ("iff(AB = 3, AC = 4)", ["AC = 5 > 4"]),
        ("AB = sqrt(8)", ["AB = 3", "√8 ≈ 2.828"]),
        ("same_side(A,C,B,D)", []),
    ],
)
def test_a_broken_claim_is_shown_by_what_can_be_measured(claim, shown):
    assert discrepancy(FIGURE, parse_fact(claim), "en") == shown


def test_close_values_get_the_digits_that_tell_them_apart():
    assert told_apart([2.0, 2.0000312]) == ["= 2", "≈ 2.00003"]
