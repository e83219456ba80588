"""Closed forms for the constructions that take more than a line, and random shapes of about unit size."""

from __future__ import annotations

from cmath import phase, rect
from itertools import pairwise
from math import pi, sqrt
from random import Random

from porism.read.jgex.loci import Line, Options, Ring, Undrawable, crossing, line, meet, ring, sine, unit

Points = tuple[complex, ...]
_FLAT = 0.3  # the least angle of a random triangle, in radians


def scattered(rng: Random) -> complex:
    return rect(sqrt(rng.random()), rng.uniform(0, 2 * pi))


def triangle(rng: Random, largest: float = 2.3) -> Points:
    """Acute a little more often than not."""
    largest = rng.choice((min(largest, 1.5), largest))
    while True:
        at_a, at_b = rng.uniform(_FLAT, largest), rng.uniform(_FLAT, largest)
        if _FLAT < pi - at_a - at_b < largest:
            return 0.8, rect(0.8, 2 * (pi - at_a - at_b)), rect(0.8, -2 * at_b)


def is_convex(corners: Points) -> bool:
    """With no corner nearly flat."""
    sides = [b - a for a, b in pairwise((*corners, *corners[:2]))]
    return all(sine(u, v) > 0.15 for u, v in pairwise(sides))


def convex(rng: Random, count: int) -> Points:
    while True:
        corners = tuple(
            rect(rng.uniform(0.5, 1.1), (k + rng.uniform(-0.4, 0.4)) * 2 * pi / count) for k in range(count)
        )
        if is_convex(corners):
            return corners


def equal_sides(rng: Random) -> Points:
    while True:
        a, b, c, d = convex(rng, 4)
        if is_convex(corners := (a, b, c, a + unit(d - a) * abs(b - c))):
            return corners


def equal_diagonals(rng: Random) -> Points:
    slant, s, t = rect(1.6, rng.uniform(0.7, pi - 0.7)), rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8)
    return -1.6 * s, -t * slant, 1.6 * (1 - s), (1 - t) * slant


def side(rng: Random) -> float:
    """A length to set beside a length of 1."""
    return float(2 ** rng.uniform(-1.2, 1.2))


def trapezoid(rng: Random, lean: float) -> Points:
    d = complex(lean, 0.8 * side(rng))
    return 0, 1, d + side(rng), d


def isosceles_trapezoid(rng: Random) -> Points:
    c = complex(side(rng) / 2, 0.8 * side(rng))
    return -0.5, 0.5, c, -c.conjugate()


def rectangle(height: float) -> Points:
    return 0, 1, complex(1, height), complex(0, height)


def tritangent(a: complex, b: complex, c: complex, sign: int) -> Points:
    """Where the incircle (sign 1) or the excircle opposite A (-1) touches BC, CA and AB, then its centre."""
    u, v, w = sign * abs(b - c), abs(c - a), abs(a - b)
    centre = (u * a + v * b + w * c) / (u + v + w)
    return line(b, c).foot(centre), line(c, a).foot(centre), line(a, b).foot(centre), centre


def midpoints(a: complex, b: complex, c: complex) -> tuple[complex, complex, complex]:
    return (b + c) / 2, (c + a) / 2, (a + b) / 2


def trisectors(a: complex, b: complex, c: complex) -> Points:
    third = phase((c - b) / (a - b)) / 3
    return tuple(crossing(Line(b, (a - b) * rect(1, k * third)), line(a, c)) for k in (1, 2))


def common_tangents(first: Ring, second: Ring, sign: int) -> Options:
    """The points of contact of each outer (sign 1) or inner (-1) tangent."""
    apart = second.centre - first.centre
    cosine = (first.radius - sign * second.radius) / abs(apart)
    if abs(cosine) > 1 - 1e-9:
        raise Undrawable("there are no two such tangents")
    normals = (unit(apart) * complex(cosine, way * sqrt(1 - cosine**2)) for way in (1, -1))
    return [(first.centre + first.radius * n, second.centre + sign * second.radius * n) for n in normals]


def in_either_order(options: Options) -> Options:
    first, second = options
    return [first + second, second + first]


def tangents(a: complex, o: complex, b: complex) -> Options:
    return in_either_order([ends[:1] for ends in common_tangents(ring(o, b), Ring(a, 0), 1)])


def equal_angles_at_ends(rng: Random, a: complex, b: complex, c: complex) -> Points:
    turn = rect(1, rng.uniform(0, pi))
    return (crossing(Line(a, (b - a) * turn), Line(c, (b - c) / turn)),)


def bisected_transversal(rng: Random, a: complex, b: complex, c: complex) -> Points:
    z = b + (c - b) * rng.uniform(-0.5, 1.5)
    x = crossing(Line(2 * z - c, a - c), line(a, b))
    return x, 2 * z - x, z


def circle_in_corner(a: complex, b: complex, c: complex, o: complex) -> Options:
    """A circle in ∠ACB that touches circle O from inside: its three points of contact, then its centre."""
    step, big = unit(unit(a - c) + unit(b - c)), abs(a - o)
    rate = abs(sine(a - c, step))
    # The centre is C + t·step and the radius t·rate, so that |C + t·step - O| = big - t·rate.
    half = (((c - o) / step).real + big * rate) / (1 - rate**2)
    square = half**2 - (abs(c - o) ** 2 - big**2) / (1 - rate**2)
    roots = [] if square < 0 else [-half + sqrt(square), -half - sqrt(square)]
    centres = [c + t * step for t in roots if 1e-6 * big < t * rate < big]
    if not centres:
        raise Undrawable("no circle in the angle touches the given circle from inside")
    return [(line(a, c).foot(i), line(b, c).foot(i), o + big * unit(i - o), i) for i in centres]


def secant_through_midpoint(a: complex, b: complex, c: complex, d: complex) -> Options:
    y = (a + b) / 2
    return [(x, y) for (x,) in meet(line(d, y), ring(c, b))]


def similar(a: complex, b: complex, c: complex, p: complex, q: complex, *, reverse: bool) -> complex:
    shape = (c - a) / (b - a)
    return p + (q - p) * (shape.conjugate() if reverse else shape)


def congruent(rng: Random, a: complex, b: complex, c: complex, p: complex, *, reverse: bool) -> Points:
    q = p + rect(abs(b - a), rng.uniform(0, 2 * pi))
    return q, similar(a, b, c, p, q, reverse=reverse)
