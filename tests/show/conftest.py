"""Results of real problems, each found once."""

import pytest

import porism

MEDIAN = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."


@pytest.fixture(scope="session")
def median():
    return porism.prove(MEDIAN, level="congruence", number_angles=True, budget=20_000)


@pytest.fixture(scope="session")
def cases():
    return porism.prove("Triangle ABC is isosceles and ∠A = 40°. Find ∠B.", lang="zh", budget=20_000)
