import re

import pytest

from porism.show.readback import read_back
from porism.show.words import say
from porism.statement import Circle, Line, Predicate, Relation, Statement, parse_fact, parse_goal, well_formed

RELATIONS = [
    fact for p in Predicate for count in range(2, 9) if well_formed(fact := Relation(p, tuple("ABCDEFGH"[:count])))
]


def givens(facts, lang="en", **picture):
    return read_back(Statement(tuple(map(parse_fact, facts.split(";"))), (), **picture), lang)[0]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_relation_has_words_of_its_own_that_name_all_its_points(lang):
    said = [say(fact, lang) for fact in RELATIONS]
    assert len(set(said)) == len(said)
    for fact, words in zip(RELATIONS, said, strict=True):
        assert set(re.findall("[A-Z]", words)) == set(fact.points)
        assert lang == "en" or not re.search("[a-z]", words)


@pytest.mark.parametrize(
    ("goal", "en", "zh"),
    [
        ("congruent(A,B,C,D,E,F)", "△ABC ≅ △DEF", "△ABC ≌ △DEF"),
        ("bisects(P,A,O,B)", "OP bisects ∠AOB", "OP平分∠AOB"),
        ("between(A,B,C)", "B lies between A and C", "点B在A、C之间"),
        ("AB <= 2*CD", "AB ≤ 2CD", "AB ≤ 2CD"),
        ("find ∠ABC", "find ∠ABC", "求∠ABC"),
        ("not(parallel(A,B,C,D))", "AB is not parallel to CD", "AB与CD不平行"),
        ("not(all(AB = 1, CD = 2))", "it is false that (AB = 1 and CD = 2)", "（AB = 1，且CD = 2）不成立"),
        (
            "iff(AB = 1, any(CD = 2, CD = 3))",
            "AB = 1 if and only if (CD = 2 or CD = 3)",
            "AB = 1当且仅当（CD = 2，或CD = 3）",
        ),
        ("exists(P: PA = PB)", "there is a point P such that PA = PB", "存在点P，使得PA = PB"),
        ("any()", "a contradiction", "矛盾"),
    ],
)
def test_a_goal_is_said_in_each_language(goal, en, zh):
    assert (say(parse_goal(goal), "en"), say(parse_goal(goal), "zh")) == (en, zh)


def test_a_foot_is_one_sentence():
    assert givens("collinear(B,D,C); perpendicular(B,C,D,A)") == ["AD ⊥ BC at D"]


def test_a_foot_on_the_side_keeps_its_order():
    assert givens("perpendicular(A,D,B,C); between(B,D,C)") == ["AD ⊥ BC", "D lies between B and C"]


def test_a_meeting_is_one_sentence_that_says_which_parts_meet():
    assert givens("collinear(P,A,B); collinear(P,C,D); crossing(A,B,C,D)") == ["Line AB meets line CD at P"]
    assert givens("between(F,E,B); between(A,F,C); crossing(B,E,A,C)", "zh") == ["BE的延长线交线段AC于点F"]


def test_a_line_may_meet_another_at_a_point_that_names_it():
    assert givens("between(A,E,B); crossing(I,E,A,B)") == ["Line IE meets segment AB at E"]


def test_facts_about_different_points_are_not_merged():
    assert len(givens("collinear(P,A,B); collinear(Q,C,D); crossing(A,B,C,D)")) == 3


def test_only_a_distinct_of_all_the_named_points_is_shortened():
    assert givens("distinct(A,B,C); AB = BC") == ["AB = BC", "The named points are distinct"]
    assert givens("distinct(A,B,C); AB = CD") == ["A, B and C are distinct", "AB = CD"]


def test_named_lines_and_circles_and_unnamed_points_are_explained():
    picture = {"lines": (Line("l", ("A", "P")),), "circles": (Circle("O", "A", "ω"),), "unnamed": ("O", "P")}
    assert givens("on_circle(B,O,A); on_circle(C,O,A); parallel(A,P,B,C)", **picture) == [
        "A, B and C lie on a circle with centre O",
        "AP ∥ BC",
        "Line l is the line through A and P",
        "The circle ω has centre O and passes through A",
        "O stands for the centre of a circle, unnamed in the text",
        "P stands for a point of line l, unnamed in the text",
    ]


def test_a_formula_is_not_capitalised():
    assert givens("sin(A,B,C) = 1/2") == ["sin∠ABC = 1/2"]


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("any(AB = AC, BA = BC, CA = CB)", "△ABC is isosceles"),
        ("any(∠CAB = 90°, ∠ABC = 90°, ∠BCA = 90°)", "△ABC has a right angle"),
        ("any(AB = AC, BA = BC)", "AB = AC or BA = BC"),
    ],
)
def test_only_all_three_alternatives_name_a_kind_of_triangle(fact, words):
    assert say(parse_fact(fact), "en") == words
