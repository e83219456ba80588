from porism.read import read
from porism.tutor.exercises.identity import key

PROBLEM = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."


def test_names_order_and_spelling_do_not_make_a_new_problem():
    again = "In triangle PQR, M is the midpoint of RP, and RQ = QP. Prove that PR ⊥ MQ."
    assert key(read(again).statement) == key(read(PROBLEM).statement)


def test_another_given_or_the_converse_is_a_new_problem():
    converse = "In triangle ABC, AD ⊥ BC and D is the midpoint of BC. Prove that AB = AC."
    texts = (PROBLEM, converse, PROBLEM.replace("AB = AC", "AB = BC"))
    assert len({key(read(text).statement) for text in texts}) == 3
