"""The limit on powers of powers, which every reader keeps."""

from fractions import Fraction

from porism.statement import MAX_EXPONENT, Number, Operation, Operator, Term

MAX_POWER = MAX_EXPONENT**2


def highest_power(term: Term) -> Fraction:
    """The greatest product of nested exponents."""
    if not isinstance(term, Operation):
        return Fraction(1)
    inner, exponent = max(map(highest_power, term.operands)), term.operands[-1]
    if term.operator is Operator.POWER and isinstance(exponent, Number) and exponent.value:
        return inner * exponent.value
    return inner
