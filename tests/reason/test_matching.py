import pytest

from porism.figure import Figure
from porism.reason import matching
from porism.reason.effort import Effort, Exhausted
from porism.reason.matching import match
from porism.reason.scene import Scene
from porism.reason.syllabus import Syllabus
from porism.statement import Statement, parse_fact
from porism.theorems import Use

RULES = Syllabus().theorems(Use.DEDUCE, Use.PROPERTY, Use.CHASE)


@pytest.fixture
def scene():
    figure = Figure({"A": 0j, "B": 2 + 0j, "C": 2 + 2j, "D": 2j, "O": 1 + 1j, "M": 1 + 0j})
    drawn = [tuple(ends) for ends in ("AB", "BC", "CD", "DA", "AC", "BD", "OM")]
    return Scene(Statement((parse_fact("square(A,B,C,D)"),), ()), [figure], drawn, areas=False)


def test_grounding_a_rule_at_a_time_finds_the_same_instances(scene, monkeypatch):
    at_once = list(match(scene, RULES))
    monkeypatch.setattr(matching, "_MOST_AT_ONCE", 0)
    assert list(match(scene, RULES)) == at_once
    assert "mid-segment" in {rule.name for rule, _ in at_once}


def test_matching_stops_at_the_deadline(scene):
    with pytest.raises(Exhausted):
        next(match(scene, RULES, effort=Effort(-1)))
