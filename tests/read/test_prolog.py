import json
import re
from pathlib import Path

import pytest

from porism.read.errors import Unreadable
from porism.read.prolog import read_facts, recognises
from porism.statement import write

ROOT = Path(__file__).parents[2]
TABLES = """Table 2. Excerpt of Basic Facts for Example 1.

Basic Facts for Example 1
point(a).
point(b).
line(a,b).
line(b,c).
pointLiesOnLine(d,line(b,c)).
pointLiesOnLine(e,line(a,c)).
isMidpointOf(point(e),line(a,c)).
pointLiesOnLine(f,line(a,b)).
measureOf(angle(f,e,d)) == 90.

Table 3. Excerpt of Extended Facts for Example 1.

Extended Facts for Example 1
extendLine(line(d,e),line(d,g)).
equals(lengthOf(line(d,e)),lengthOf(line(e,g))).
line(g,a).

Table 4. Proof Goal for Example 1.

Proof Goal for Example 1

greater(sumOf(lengthOf(line(c,d)),lengthOf(line(a,f))),lengthOf(line(d,f))).
"""


def givens(text):
    return [write(fact) for fact in read_facts(text, goal_required=False).givens]


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read_facts(text)
    return caught.value


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_papers_tables_are_read_with_their_headings(newline):
    text = TABLES.replace("\n", newline)
    assert recognises(text)
    assert givens(text) == [
        *("between(B,D,C)", "between(A,E,C)", "midpoint(E,A,C)", "between(A,F,B)", "∠FED = 90°"),
        *("between(D,E,G)", "DE = EG", "distinct(F,E)", "distinct(G,A)"),
    ]
    assert [write(goal) for goal in read_facts(text).goals] == ["CD + AF > DF"]


def test_the_bracket_missing_from_table_4_is_pointed_out():
    error = refusal(TABLES.replace("(d,f))).", "(d,f))."))
    assert (error.line, error.column) == (25, 1)
    assert 'Add ")"' in str(error)


def test_a_template_is_read_with_capitals_and_its_conditions_on_one_line():
    text = (
        "Point(Q). #Condition 1: point Q is the midpoint of segment XY isMidpointOf(point(Q), line(X,Y)). "
        "#Condition 2: point Z is not on line XY not(pointLiesOnLine(point(Z), Line(X,Y)))"
    )
    assert givens(text) == ["midpoint(Q,X,Y)", "triangle(X,Z,Y)"]


@pytest.mark.parametrize("marked", ["goal(collinear(a,b,c)).", "?- collinear(a,b,c).", "Goal:\ncollinear(a,b,c)"])
def test_a_goal_may_be_marked_in_several_ways(marked):
    statement = read_facts(f"distinct(a,b).\n{marked}")
    assert [write(fact) for fact in (*statement.givens, *statement.goals)] == ["distinct(A,B)", "collinear(A,B,C)"]
    assert len(statement.goals) == 1


def test_a_goal_may_be_given_apart():
    assert write(read_facts("triangle(a,b,c).", goal="find(lengthOf(line(a,b)))").goals[0]) == "find AB"


def test_an_unmarked_goal_is_not_guessed():
    assert "goal(…)" in str(refusal("triangle(a,b,c). collinear(a,b,c)."))


def test_words_after_a_heading_are_not_skipped():
    assert refusal("Facts: AB is parallel to CD\ngoal(collinear(a,b,c)).").line == 1


def test_full_width_signs_are_read():
    assert recognises("triangle（a，b，c’）。")
    assert givens("triangle（a，b，c’）。") == ["triangle(A,B,C')"]


def test_comments_say_nothing():
    text = "% a :- b.\n# square(a,b,c,d).\n/* collinear(a,b,c).\n*/ %* x *% triangle(a,b,c). % (#script"
    assert givens(text) == ["triangle(A,B,C)"]


def test_arithmetic_has_the_usual_precedence_and_exact_numbers():
    assert givens("1 - 2 - lengthOf(line(a,b))^2 * 0.1 >= -sqrtOf(3).") == ["1 - 2 - AB^2*1/10 >= -sqrt(3)"]


def test_a_drawn_line_has_two_ends_but_points_are_not_otherwise_distinct():
    statement = read_facts("point(c). line(a,b). line(b,a). drawn(line(b,c)). ?- collinear(a,b,c).")
    assert [write(fact) for fact in statement.givens] == ["distinct(A,B)"]
    assert statement.drawn == (("A", "B"), ("B", "C"))


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("point(a).\n#script (python)\nopen('ran', 'w')\n#end.", (2, 1), "never run"),
        ('point(a). #include "other.lp".', (1, 11), "never run"),
        ("line(A, B) :- line(B, A).", (1, 12), "Remove the rule"),
        ("point(a).\n  isMidpoint(d,line(b,c)).", (2, 3), '"isMidpointOf"'),
        ("parallel(line(a,b)).", (1, 1), "parallel(line(a,b),line(c,d))"),
        ("parallel(line(a,b),c).", (1, 20), "line(a,b)"),
        ("collinear(a,b).", (1, 1), "collinear(a,b,c)"),
        ("convex(polygon(a,b,c)).", (1, 1), "too few"),
        ("line(a,3).", (1, 8), "a point"),
        ("bisectsAngle(line(p,q),angle(a,o,b)).", (1, 1), "Write it like"),
        ("extendLine(line(d,e),line(e,g)).", (1, 1), "one point"),
        ("equals(line(a,b),line(c,d)).", (1, 8), "lengthOf"),
        ("point(a)).", (1, 9), "closes no bracket"),
        ("point(a); point(b).", (1, 9), "one fact after another"),
        ("point(a). 1 ==", (1, 13), "ends in the middle"),
        ("point(a). /* goal(true).", (1, 11), "never closed"),
        ("1 == 9^9^9^9.", (1, 9), "exponent"),
        ("1 == ((9^9)^9)^9.", (1, 10), "Nested exponents"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(text, place, cause):
    error = refusal(text)
    assert (error.line, error.column) == place
    assert cause in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "not(" * 5000 + "true" + ")" * 5000,
        "1 == " + "1+" * 5000 + "1.",
        "1 == " + "-" * 5000 + "1.",
        "1 == sumOf(" + "1," * 5000 + "1).",
        "1 == " + "9" * 5000,
        "point(a).\n" * 20_000,
        f"convex(polygon({','.join(f'p{i}' for i in range(5000))})).",
    ],
    ids=["brackets", "sum", "signs", "arguments", "digits", "length", "points"],
)
def test_input_past_a_limit_is_refused(text):
    assert re.search("at most|limit", str(refusal(text)))


@pytest.mark.parametrize("text", ["point(a).", "% c\nTriangle(A,B,C)", "frob(a,b).", "#script (lua)", "?- find(f(a))."])
def test_facts_are_recognised_even_when_faulty(text):
    assert recognises(text)


def test_prose_is_not_taken_for_facts():
    lines = (ROOT / "benchmarks/school/school.jsonl").read_text("utf-8").splitlines()
    texts = [json.loads(line)[lang] for line in lines for lang in ("en", "zh")]
    texts += ["AB = 3.\nFind (a) AC.", "Circle (O) meets AB. Find (AB + AC)/2.", "angle(ABC) = 30.", "Prove:\nar(ABC)."]
    assert not [text for text in texts if recognises(text)]


def test_every_relation_in_the_manual_is_read():
    manual = (ROOT / "docs/reference/facts.md").read_text("utf-8")
    rows = manual.partition("## Relations")[2].partition("Facts combine")[0].splitlines()
    facts = [fact for row in rows if row.startswith("| `") for fact in re.findall("`(.*?)`", row.split("|")[1])]
    assert len(givens(".\n".join(facts))) == len(facts) > 30
    assert read_facts(manual.partition("```prolog")[2].partition("```")[0]).goals


@pytest.mark.parametrize(
    ("goal", "limit"),
    [
        ("find(" + "sumOf(" * 30 + "1" + (",1" * 39 + ")") * 30 + ")", "at most 200 numbers"),
        (f"convex(polygon({','.join(f'p{i}' for i in range(25))}))", "at most 24 points"),
    ],
    ids=["sums", "polygon"],
)
def test_a_fact_that_no_certificate_has_room_for_is_refused(goal, limit):
    with pytest.raises(Unreadable, match=limit):
        read_facts("triangle(a,b,c).", goal=goal)
