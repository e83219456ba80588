import pytest

from porism.figure import sample
from porism.reason.effort import Effort
from porism.reason.situation import Situation
from porism.statement import Statement, parse_fact, parse_goal


@pytest.fixture
def situation():
    """Makes the situation of some givens and goals in the plain notation, with every segment drawn."""

    def make(givens, goals="any()"):
        statement = Statement(tuple(map(parse_fact, givens.split(";"))), tuple(map(parse_goal, goals.split(";"))))
        drawn = tuple((a, b) for a in statement.points for b in statement.points if a < b)
        statement = Statement(statement.givens, statement.goals, drawn)
        return Situation.of(statement, sample(statement, seed=0), Effort(budget=50_000))

    return make
