from dataclasses import replace
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from porism.read.prolog import read_facts, recognises
from porism.show.prolog import write_facts
from porism.statement import (
    AllOf,
    AnyOf,
    Circle,
    Comparator,
    Comparison,
    Exists,
    Find,
    Iff,
    Line,
    Measure,
    Not,
    Number,
    Operation,
    Operator,
    Pi,
    Predicate,
    Quantity,
    Relation,
    Statement,
    parse_fact,
    well_formed,
)

NAMES = ("A", "B'", "O1", "a", "Pi", "True", "M_a", "Z")
RELATIONS = [fact for p in Predicate for count in range(2, 9) if well_formed(fact := Relation(p, NAMES[:count]))]

points = st.sampled_from(NAMES)
measures = st.sampled_from(Measure).flatmap(
    lambda m: st.builds(Quantity, st.just(m), st.tuples(*[points] * (2 if m is Measure.LENGTH else 3)))
)
numbers = st.builds(Number, st.fractions(-99, 99, max_denominator=12))


def operations(terms):
    # The reader works out a quotient or negative of bare numbers, so those operands are measures here.
    return st.one_of(
        st.builds(Operation, st.sampled_from([*map(Operator, "+-*")]), st.tuples(terms, terms)),
        st.builds(Operation, st.just(Operator.DIVIDE), st.tuples(terms, measures)),
        st.builds(Operation, st.just(Operator.POWER), st.tuples(terms, st.just(Number(Fraction(2))))),
        st.builds(Operation, st.just(Operator.SQRT), st.tuples(terms)),
        st.builds(Operation, st.just(Operator.NEGATE), st.tuples(measures)),
    )


def connectives(facts):
    several = st.lists(facts, max_size=3).map(tuple)
    bound = st.builds(Exists, st.tuples(points), facts)
    return (
        st.builds(Not, facts)
        | st.builds(AllOf, several)
        | st.builds(AnyOf, several)
        | st.builds(Iff, facts, facts)
        | bound
    )


terms = st.recursive(measures | numbers | st.just(Pi()), operations, max_leaves=4)
comparisons = st.builds(Comparison, terms, st.sampled_from(Comparator), terms)
facts = st.recursive(st.sampled_from(RELATIONS) | comparisons, connectives, max_leaves=3)


def meaning(statement):
    return repr((statement.givens, statement.goals)).replace("degrees=True", "degrees=False")


def test_every_relation_and_its_negation_read_back():
    statement = Statement(tuple(RELATIONS), tuple(map(Not, RELATIONS)))
    assert meaning(read_facts(write_facts(statement))) == meaning(statement)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(facts, max_size=3), facts | st.builds(Find, terms), st.lists(st.tuples(points, points), max_size=2))
def test_any_statement_reads_back_with_the_same_givens_and_goals(givens, goal, drawn):
    statement = Statement((parse_fact("collinear(A,B,C)"), *givens), (goal,), tuple(drawn))
    text = write_facts(statement)
    assert recognises(text)
    assert meaning(read_facts(text)) == meaning(statement)


def test_the_picture_reads_back():
    statement = Statement(
        givens=(parse_fact("triangle(A,B,C)"), parse_fact("on_circle(B,O,A)")),
        goals=(parse_fact("collinear(A,B,P)"),),
        drawn=(("A", "B"), ("B", "C"), ("C", "A"), ("A", "P")),
        polygons=(("A", "B", "C"),),
        lines=(Line("l", ("A", "P")),),
        circles=(Circle("O", "A", "ω"),),
        unnamed=("O", "P"),
    )
    assert read_facts(write_facts(statement)) == statement
    assert "line(a,b).\n" in write_facts(replace(statement, polygons=()))
