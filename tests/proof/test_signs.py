from itertools import product

from porism.proof.signs import MINUS, NEGATIVE, PLUS, POSITIVE, SQUARED, TIMES, ZERO


def signs(numbers):
    return sum({POSITIVE if x > 0 else NEGATIVE if x < 0 else ZERO for x in numbers})


def test_the_sign_tables_hold_exactly_the_signs_that_numbers_can_give():
    numbers = [[x for x in (-7, -3, -0.5, 0, 0.5, 3, 7) if signs([x]) & allowed] for allowed in range(8)]
    for first, second in product(range(8), repeat=2):
        pairs = list(product(numbers[first], numbers[second]))
        assert PLUS[first][second] == signs(x + y for x, y in pairs)
        assert TIMES[first][second] == signs(x * y for x, y in pairs)
        assert SQUARED[first] == signs(x * x for x in numbers[first])
        assert MINUS[first] == signs(-x for x in numbers[first])
