"""The three steps of arithmetic: combinations, products and signs."""

from __future__ import annotations

from itertools import product
from math import prod

from porism.kernel.rejection import Rejected, require
from porism.proof.certificate import Step
from porism.proof.expansion import cleared, expand, whole_number
from porism.proof.knowledge import Knowledge
from porism.proof.polynomial import ONE, Polynomial
from porism.proof.signs import ANY, EACH, PLUS, POSITIVE, SIGNS_OF, TIMES, ZERO, Signs
from porism.statement import FALSE, Comparator, Comparison, Fact, Term

MAX_POWER = 64
MAX_SIGN_CHOICES = 3**8


def _plain(fact: Fact) -> tuple[Polynomial, Signs]:
    """Left minus right, and its signs. A contradiction is 0 ≠ 0."""
    if fact == FALSE:
        return Polynomial(), ANY & ~ZERO
    if not isinstance(fact, Comparison) or cleared(fact)[1]:
        raise Rejected("arithmetic takes only comparisons that do not divide by a measure")
    return cleared(fact)[0], SIGNS_OF[fact.comparator]


def check_combination(step: Step, premises: list[Fact], known: Knowledge) -> None:
    """scale × claim = Σ coefficient × premise + remainder, and the right side has the claim's sign."""
    claim, allowed = _plain(step.claim)
    scale = expand(step.scale) if step.scale else ONE
    require(known.signs(scale) == POSITIVE, "the claim's multiplier is not known to be positive")
    remainder, total = scale * claim, ZERO
    for term, premise in zip(step.coefficients, premises, strict=False):
        coefficient, (polynomial, signs) = expand(term), _plain(premise)
        remainder -= coefficient * polynomial
        total = PLUS[total][TIMES[known.signs(coefficient)][signs]]
    # A premise that has a coefficient is spent: it may not also make up for a wrong one.
    unspent = Knowledge(premises[len(step.coefficients) :])
    rest = remainder.signs(known.symbol_signs) & unspent.signs(remainder)
    require(not PLUS[total][rest] & ~allowed, "the combination does not give the claim")


def _exponent(term: Term | None) -> int:
    value = whole_number(term)
    require(0 < abs(value) <= MAX_POWER, f"an exponent must not be 0, and be at most {MAX_POWER} in size")
    return value


def check_product(step: Step, premises: list[Fact], known: Knowledge) -> None:
    """(left / right) ^ scale of the claim is the product of the same for the premises, all sides positive."""
    powers = [(step.claim, -_exponent(step.scale)), *zip(premises, map(_exponent, step.coefficients), strict=False)]
    above = below = ONE
    for fact, power in powers:
        if not isinstance(fact, Comparison) or fact.comparator is not Comparator.EQ:
            raise Rejected("only equations can be multiplied")
        sides = [expand(fact.left), expand(fact.right)]
        require(all(known.signs(side) == POSITIVE for side in sides), "a side is not known to be positive")
        left, right = sides if power > 0 else sides[::-1]
        above, below = above * left ** abs(power), below * right ** abs(power)
    require(above == below, "the product does not give the claim")


def check_signs(step: Step, premises: list[Fact], known: Knowledge) -> None:
    """Every choice of signs for the measures that could meet the premises meets the claim."""
    claim, allowed = _plain(step.claim)
    stated = [_plain(premise) for premise in premises]
    symbols = sorted(claim.symbols().union(*(polynomial.symbols() for polynomial, _ in stated)))
    choices = [[sign for sign in EACH if sign & known.symbol_signs(symbol)] for symbol in symbols]
    require(prod(map(len, choices)) <= MAX_SIGN_CHOICES, "too many signs are open")
    still_open = known.signs(claim) & ~allowed
    for choice in product(*choices):
        sign_of = dict(zip(symbols, choice, strict=True)).__getitem__
        if claim.signs(sign_of) & still_open:
            require(not all(p.signs(sign_of) & signs for p, signs in stated), "the signs do not force the claim")
