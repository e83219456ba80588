from collections.abc import Callable

import pytest

from porism.statement import Statement, parse_fact, parse_goal


@pytest.fixture
def problem() -> Callable[..., Statement]:
    """Makes a statement from facts parted by semicolons, with a polygon of one-letter points."""

    def make(givens: str, goals: str = "", polygon: str = "") -> Statement:
        return Statement(
            tuple(parse_fact(text) for text in givens.split(";") if text),
            tuple(parse_goal(text.strip()) for text in goals.split(";") if text),
            polygons=(tuple(polygon),) if polygon else (),
        )

    return make
