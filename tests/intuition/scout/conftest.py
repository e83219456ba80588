"""Seeded random constructions, and the facts that are true of their figures."""

import random
from itertools import combinations

import pytest

from porism.figure import Figure
from porism.intuition.scout import prepare
from porism.reason.chase.diagram import Diagram
from porism.statement import parse_fact, rename


def cross(u, v):
    return (u.conjugate() * v).imag


def meet(p, u, q, v):
    return p + u * cross(q - p, v) / cross(u, v) if abs(cross(u, v)) > 0.05 * abs(u * v) else None


def foot(p, a, b):
    return meet(p, 1j * (b - a), a, b - a)


def centre(a, b, c):
    return meet((a + b) / 2, 1j * (b - a), (a + c) / 2, 1j * (c - a))


def second(a, b, c, d):
    return None if (o := centre(a, b, c)) is None else 2 * foot(o, a, d) - a


def incentre(a, b, c):
    x, y, z = abs(b - c), abs(a - c), abs(a - b)
    return None if centre(a, b, c) is None else (x * a + y * b + z * c) / (x + y + z)


KINDS = [
    (prepare([parse_fact(fact) for fact in gives.split(";")], variables), place)
    for variables, gives, place in [
        ("ABX", "midpoint(X,A,B)", lambda a, b: (a + b) / 2),
        ("ABX", "midpoint(B,A,X)", lambda a, b: 2 * b - a),
        ("PABX", "collinear(X,A,B); perpendicular(P,X,A,B)", foot),
        ("PABX", "AX = AP; BX = BP; perpendicular(P,X,A,B)", lambda p, a, b: 2 * foot(p, a, b) - p),
        ("ABCX", "XA = XB; XA = XC", centre),
        ("ABCX", "angle(B,A,X) = angle(X,A,C); equal_angles(B,A,B,X,B,X,B,C)", incentre),
        ("ABCX", "aligned(A,B,C,X); aligned(A,C,B,X)", lambda a, b, c: centre(a, b, c) and b + c - a),
        ("ABCDX", "collinear(X,A,B); collinear(X,C,D)", lambda a, b, c, d: meet(a, b - a, c, d - c)),
        ("ABCDX", "concyclic(A,B,C,X); collinear(A,D,X)", second),
    ]
]


class Construction:
    """A triangle, and then points made from earlier ones. Some of them are twins."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.points = {"A": 0j, "B": 1 + 0j, "C": complex(self.random.uniform(0.1, 0.4), self.random.uniform(0.6, 0.9))}
        self.facts = []

    @property
    def figure(self):
        return Figure(self.points)

    def propose(self):
        """A prepared construction, its spots and its position."""
        known = list(self.points.values())
        while True:
            prepared, place = self.random.choice(KINDS)
            if len(prepared.variables) > len(known) + 1:
                continue
            spots = self.random.sample(
                range(min(len(known), self.random.choice((4, 6, 64)))), len(prepared.variables) - 1
            )
            used = [known[spot] for spot in spots]
            if any(abs(a - b) < 0.02 for a, b in combinations(used, 2)) or (z := place(*used)) is None:
                continue
            if (
                abs(z) < 5
                and all(abs(z - a) > 0.02 for a in used)
                and not any(1e-11 < abs(z - a) < 0.02 for a in known)
            ):
                return prepared, [*spots, len(known)], z

    def grow(self, scout=None, count=1):
        for _ in range(count):
            prepared, spots, z = self.propose()
            self.points[name := f"P{len(self.points)}"] = z
            self.facts += prepared.at([list(self.points)[spot] for spot in spots])
            if scout is not None:
                scout.add_prepared(prepared, spots, z, name)
        return self

    def truths(self, most):
        """A sample of each kind of coincidence in the figure."""
        diagram, names = Diagram(list(self.points.values())), list(self.points)
        kinds = {
            "collinear(A,B,C)": diagram.flats,
            "AB = 0": diagram.twins,
            "AB = AC": [(o, *run[:2]) for o, run in diagram.radii],
            "perpendicular(A,B,C,D)": [(*first, *other) for first, other in diagram.perpendiculars],
            "concyclic(A,B,C,D)": [
                four
                for circle in diagram.circles
                for four in combinations(circle.points, 4)
                if all(diagram.length[a][b] for a, b in combinations(four, 2))
            ],
            "AB * DF = AC * DE": [(*run[0][0], *run[-1][0]) for run in diagram.similar],
        }
        return [
            rename(parse_fact(text), {variable: names[spot] for variable, spot in zip("ABCDEF", spots, strict=False)})
            for text, found in kinds.items()
            for spots in self.random.sample(found, min(most, len(found)))
        ]


@pytest.fixture
def construction():
    return Construction
