"""An exam's "OR" offers two problems, and neither lends the other a given unasked."""

import pytest

import porism
from porism.read import Unreadable, read
from porism.read.record import SeveralParts
from porism.statement import write

FIRST = "In triangle ABC, AB = AC and ∠A = 40°. Find ∠B."


def offered(text):
    with pytest.raises(SeveralParts) as several:
        read(text)
    return {part.label: part.reading for part in several.value.parts}


@pytest.mark.parametrize("between", ["\nOR\n", "\rOR\r", " [3]\r\n\r\n**OR**\r\n", " OR ", " (OR) "])
def test_each_alternative_has_only_its_own_givens(between):
    second = "In triangle ABC, ∠A = 90° and ∠B = 30°. Find ∠C."
    found = offered(FIRST + between + second)
    assert found["A"].statement == read(FIRST).statement
    assert found["B"].statement == read(second).statement


def test_a_bare_question_takes_the_figure_of_the_first_with_a_note():
    later = offered(f"{FIRST} OR Find ∠C.")["B"]
    assert later.statement.givens == read(FIRST).statement.givens
    assert "alternative A" in "".join(later.notes)


def test_a_question_about_a_figure_of_its_own_takes_nothing_and_is_refused_where_it_stands():
    later = offered(f"{FIRST}\nOR\nFind ∠BCA in the given figure, where it is shaded.")["B"]
    assert isinstance(later, Unreadable)
    assert "line 3" in later.message


def test_a_segment_named_or_divides_nothing():
    statement = read("POQ is a line. Find ∠POR if\nOR\nis perpendicular to PQ.").statement
    assert "perpendicular(O,R,P,Q)" in map(write, statement.givens)


def test_each_alternative_is_answered_and_certified():
    result = porism.prove(f"{FIRST} OR Find ∠A + ∠C.", budget=800)
    assert [value.number for value in result.values] == [70, 110]
    assert porism.verify(result.certificate).valid
