from itertools import combinations

from porism.reason.rows import rows_of
from porism.reason.shortening import Shortener
from porism.statement import parse_fact


def test_no_cheaper_set_of_instances_reaches_the_goal(situation):
    made = situation("triangle(A,B,C); AB = AC; between(B,D,C); between(D,E,C); BD = CE")
    goal = rows_of((parse_fact("AD = AE"),), made.scene)
    costs = {instance: instance.theorem.cost for instance in made.instances}

    def reaches(instances):
        closure = made.start()
        closure.chain(list(instances))
        return closure.table.holds(goal)

    shortener = Shortener(made.start(), costs, goal, made.effort)
    best = shortener.shortest(10_000)
    assert reaches(best)
    cheaper = [
        each for size in range(4) for each in combinations(costs, size) if shortener.cost(each) < shortener.cost(best)
    ]
    assert cheaper
    assert not any(map(reaches, cheaper))
