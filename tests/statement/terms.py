"""Random terms and facts on four points, which are often named twice in one measure."""

from fractions import Fraction

from porism.statement import Comparator, Comparison, Measure, Operation, Operator, Pi, Quantity, number

POINTS = "ABCD"


def random_term(rng, depth):
    if depth:
        operator = rng.choice(list(Operator))
        if operator is Operator.SQRT:
            return Operation(operator, (number(Fraction(rng.randrange(13), rng.randrange(1, 4))),))
        operands = [random_term(rng, rng.randrange(depth)) for _ in range(1 if operator is Operator.NEGATE else 2)]
        if operator is Operator.POWER:
            operands[1] = number(rng.randrange(3))
        return Operation(operator, tuple(operands))
    if rng.random() < 0.3:
        return rng.choice([Pi(), number(0), number(2), number(Fraction(2, 3)), number(90, degrees=True)])
    measure = rng.choice(list(Measure))
    size = {Measure.LENGTH: 2, Measure.AREA: rng.choice([3, 4, 5])}.get(measure, 3)
    return Quantity(measure, tuple(rng.choices(POINTS, k=size)))


def random_comparison(rng, depth):
    return Comparison(random_term(rng, depth), rng.choice(list(Comparator)), random_term(rng, rng.randrange(depth + 1)))
