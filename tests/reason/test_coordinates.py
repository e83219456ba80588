import copy
import random

import pytest

import porism
from porism.figure import sample
from porism.reason.coordinates.proving import calculated
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort
from porism.statement import Statement, parse_fact, parse_goal

FEET = "; ".join(
    f"collinear({side[0]},{side[1]},{foot}); perpendicular(P,{foot},{side[0]},{side[1]})"
    for side, foot in (("BC", "D"), ("CA", "E"), ("AB", "F"))
)
TRUE = {
    "a rational construction": (
        "midpoint(M,A,C); midpoint(N,B,D)",
        "AB^2 + BC^2 + CD^2 + DA^2 = AC^2 + BD^2 + 4 * MN^2",
    ),
    "a circle with no centre": (f"concyclic(A,B,C,P); {FEET}", "collinear(D,E,F)"),
    "a second intersection": (
        "on_circle(B,O,A); on_circle(C,O,A); on_circle(D,O,A); between(A,P,B); between(C,P,D); triangle(A,B,C)",
        "PA * PB = PC * PD",
    ),
    "the branch of a square": (
        "triangle(A,B,C); square(A,B,D,E); square(A,C,F,G); opposite_sides(C,E,A,B); opposite_sides(B,G,A,C)",
        "perpendicular(C,E,B,G)",
    ),
    "lengths that add": ("isosceles(A,B,C); between(B,P,C); between(A,D,B); between(A,E,C); "
        "parallel(P,D,A,C); parallel(P,E,A,B)", "PD + PE = AB"),
    "areas": ("triangle(A,B,C); midpoint(D,B,C); midpoint(E,A,D)", "area(A,B,C) = 4 * area(A,B,E)"),
    "an angle": ("square(A,B,C,D); equilateral(A,B,E); same_side(E,C,A,B)", "∠EDC = 15°"),
    "a regular polygon": ("regular(A,B,C,D,E)", "AB^4 + AC^4 = 3 * AB^2 * AC^2"),
    "a value": ("∠ABC = 90°; AB = 3; BC = 5; midpoint(M,A,C)", "find BM"),
}  # fmt: skip


def statement(givens, goal):
    return Statement(tuple(map(parse_fact, givens.split(";"))), (parse_goal(goal),))


def certificate(givens, goal):
    problem = statement(givens, goal)
    return calculated(problem, sample(problem, seed=0), Effort(budget=6000)).to_dict()


def calculation(stored):
    return next(step for step in stored["steps"] if step["kind"] == "coordinates")


@pytest.mark.parametrize("kind", TRUE)
def test_the_kernel_accepts_a_calculation_with(kind):
    assert porism.verify(certificate(*TRUE[kind])).valid


def test_a_claim_that_holds_on_one_branch_assumes_it():
    problem = statement("triangle(A,B,C); equilateral(A,B,D); equilateral(A,C,E)", "BE = CD")
    figures = sorted(sample(problem, seed=0), key=lambda figure: not figure.holds(problem.goals[0]))
    checked = porism.verify(calculated(problem, figures, Effort(budget=6000)).to_dict())
    assert checked.valid
    assert checked.assumptions


@pytest.mark.parametrize("goal", ["AB + BC > AC", "AB = AC"])
def test_what_is_no_true_equation_is_not_calculated(goal):
    with pytest.raises(Stuck):
        certificate("triangle(A,B,C)", goal)


@pytest.mark.parametrize(
    ("kind", "claim"),
    [
        ("a rational construction", "AB^2 + BC^2 + CD^2 + DA^2 = AC^2 + BD^2 + 2 * MN^2"),
        ("a second intersection", "PA * PB = -PC * PD"),
        ("a second intersection", "PA * PB / (AB - AB) = PC * PD / (AB - AB)"),
        ("an angle", "∠EDC = 195°"),
        ("an angle", "∠EDC = 165°"),
        ("an angle", "∠EDC = -15°"),
        ("areas", "area(A,B,C) = -4 * area(A,B,E)"),
        ("a regular polygon", "AB^4 + AC^4 = 2 * AB^2 * AC^2"),
    ],
)
def test_the_same_moves_do_not_give_a_false_claim(kind, claim):
    stored = certificate(*TRUE[kind])
    calculation(stored)["claim"] = claim
    assert "coordinates" not in (message := porism.verify(stored).message)
    assert f"step {stored['steps'].index(calculation(stored))}," in message


@pytest.mark.parametrize("kind", ["a second intersection", "the branch of a square", "lengths that add"])
def test_a_calculation_fails_without_the_premises_that_only_order_its_points(kind):
    stored = certificate(*TRUE[kind])
    step = calculation(stored)
    step["uses"] = [use for use in step["uses"] if stored["steps"][use]["kind"] == "given"]
    assert not porism.verify(stored).valid


def by_hand(givens, claim, *moves):
    steps = [{"kind": "given", "claim": given, "uses": []} for given in givens]
    step = {"kind": "coordinates", "claim": claim, "uses": [*range(len(steps))], "points": ["A"], "scale": "4"}
    return porism.verify(
        {
            "version": 1,
            "statement": {"givens": givens, "goals": [claim]},
            "assumptions": [],
            "steps": [*steps, step | {"moves": list(moves)}],
            "conclusions": [len(steps)],
        }
    )


COLLINEAR = {"act": "state", "fact": "turn(A,B,C) = 0"}


@pytest.mark.parametrize(
    ("cause", "moves"),
    [
        ("not known", [{"act": "state", "fact": "AB = 0"}]),
        ("not known", [{"act": "state", "fact": "AB^2 != 0"}]),
        ("not that product", [COLLINEAR, {"act": "solve", "source": 0, "unknown": "w(C)"}]),
        ("not known not to be zero", [COLLINEAR, {"act": "solve", "source": 0, "unknown": "w(C)", "powers": [[0, 1]]}]),
        ("must cite an equation", [{"act": "factor", "factors": [["1", 1]]}, {"act": "solve", "source": 0}]),
        ("sides differ", [COLLINEAR, {"act": "factor", "source": 0, "factors": [["z(B)", 1]]}]),
        ("sides differ", [{"act": "factor", "factors": [["z(B)", 1]]}]),
        ("must be positive", [{"act": "factor", "factors": [["z(B)", 0]]}]),
        (
            "which factor",
            [
                {"act": "state", "fact": "0 = 0"},
                {"act": "factor", "source": 0, "factors": [["z(B)", 1], ["u^2 + 1", 1]]},
            ],
        ),
        ("not known to be zero", [{"act": "factor", "factors": [["1", 1]]}, {"act": "factor", "plus": [["1", 0]]}]),
        ("too large", [{"act": "factor", "factors": [["z(B)", 10**9]]}]),
        ("too large", [{"act": "factor", "factors": [["*".join(["z(B)^9999"] * 4), 1]]}]),
        ("not an unknown", [{"act": "factor", "factors": [["__import__('os')", 1]]}]),
    ],
)
def test_a_wrong_move_is_refused(cause, moves):
    checked = by_hand(["collinear(A,B,C)"], "AB = 0", *moves)
    assert not checked.valid
    assert cause in checked.message


def test_angles_equal_modulo_a_half_turn_are_not_called_equal():
    assert by_hand(["triangle(A,B,C)"], "∠BAC = ∠CAB").valid
    moves = [
        COLLINEAR,
        {"act": "state", "fact": "AB^2 != 0"},
        {"act": "factor", "source": 1, "factors": [["z(B)", 1], ["w(B)", 1]]},
        {"act": "factor", "source": 0, "factors": [["z(B)*w(C) - w(B)*z(C)", 1], ["u", 1]]},
        {"act": "solve", "source": 4, "unknown": "w(C)", "powers": [[2, 1]]},
    ]
    givens = ["collinear(A,B,C)", "distinct(A,B,C)"]
    assert by_hand(givens, "turn(B,C,A) = 0", *moves).valid
    assert not by_hand(givens, "∠BAC = 0°", *moves).valid
    assert not by_hand(givens, "AB + BC = AC", *moves).valid


def test_no_random_change_to_the_moves_proves_a_false_claim():
    rng, true = random.Random(0), certificate(*TRUE["a second intersection"])
    false = "PA * PB = 2 * PC * PD"
    for _ in range(150):
        stored = copy.deepcopy(true)
        stored["statement"]["goals"], stored["conclusions"] = [false], [stored["steps"].index(calculation(stored))]
        calculation(stored)["claim"], moves = false, calculation(stored)["moves"]
        move, other = rng.choice(moves), rng.choice(moves)
        key = rng.choice(sorted(other))
        move[key] = other[key]
        assert not porism.verify(stored).valid


def test_prove_falls_back_on_coordinates_and_says_so():
    text = "ABCD is a square and P is on its circumcircle. Prove that PA^6 + PB^6 + PC^6 + PD^6 = 10 AB^6."
    result = porism.prove(text, budget=1200)
    assert result.holds
    assert result.method == ("coordinates",)
    assert "PA⁶" in result.steps[-1].claim
    assert porism.verify(result.certificate).valid
    with pytest.raises(ValueError, match="coordinates"):
        result.to_system_e()
    assert porism.prove(text, budget=300, level="circles").verdict == "unknown"
