import pytest

from porism.figure import Figure
from porism.statement import Predicate, Relation, canonical, spellings, well_formed

from .lattices import count, counterexample, holds, meeting, one


def shortest(predicate):
    """The predicate on each of the two least numbers of points that it takes."""
    return [fact for n in range(9) if well_formed(fact := Relation(predicate, tuple("ABCDEFGH"[:n])))][:2]


RELATIONS = [fact for predicate in Predicate for fact in shortest(predicate)]
each_relation = pytest.mark.parametrize("fact", RELATIONS, ids=lambda fact: f"{fact.predicate}{len(fact.points)}")


def test_every_predicate_is_tested():
    assert {fact.predicate for fact in RELATIONS} == set(Predicate)


@each_relation
def test_a_relation_means_the_same_in_every_spelling_and_in_the_mirror(fact):
    figures = meeting([fact], fact.points)
    assert count(figures)
    assert counterexample(fact, {point: places.conj() for point, places in figures.items()}) is None
    for points in spellings(fact):  # they form a group, so each implication has its converse among them
        respelt = Relation(fact.predicate, points)
        assert counterexample(respelt, figures) is None, points
        assert canonical(respelt) == canonical(fact)


@each_relation
def test_a_figure_judges_a_relation_as_the_lattices_do(fact):
    for figures in (meeting([fact], fact.points, width=5), meeting([], fact.points, width=5)):
        assert [Figure(one(figures, i)).holds(fact) for i in range(count(figures))] == list(holds(fact, figures))
