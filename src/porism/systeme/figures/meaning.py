"""What the propositions of System E mean in the plane, for figures of about unit size."""

from cmath import phase
from collections.abc import Mapping
from dataclasses import dataclass
from math import degrees
from typing import Any, TypeAlias

from porism.systeme.axioms import unfold
from porism.systeme.formulas import (
    And,
    Angle,
    Area,
    Atom,
    Compare,
    Iff,
    Implies,
    Length,
    Not,
    Number,
    Or,
    Proposition,
    Real,
    RightAngle,
    Same,
    Term,
    Truth,
)

_TOLERANCE = 1e-8


@dataclass(frozen=True, slots=True)
class Line:
    first: complex
    second: complex

    def offset(self, point: complex) -> float:
        """The signed distance of a point from the line."""
        along = self.second - self.first
        return ((point - self.first) * along.conjugate()).imag / abs(along)


@dataclass(frozen=True, slots=True)
class Circle:
    centre: complex
    radius: float

    def offset(self, point: complex) -> float:
        return abs(point - self.centre) - self.radius


Placing: TypeAlias = Mapping[str, Any]
"""For each name, a complex number, a `Line`, a `Circle` or a float, according to its sort."""


def _sign(gap: float) -> int:
    return (gap > _TOLERANCE) - (gap < -_TOLERANCE)


def value(term: Term, placing: Placing) -> float:
    """Angles are in degrees, and are right if an arm has no length. As in Lean, x / 0 = 0."""
    match term:
        case Length(a, b):
            return float(abs(placing[a] - placing[b]))
        case Angle(a, b, c) | Area(a, b, c):
            u, v = placing[a] - placing[b], placing[c] - placing[b]
            if isinstance(term, Area):
                return float(abs((u * v.conjugate()).imag) / 2)
            return abs(degrees(phase(u / v))) if _sign(abs(u)) and _sign(abs(v)) else 90.0
        case RightAngle():
            return 90.0
        case Number(number):
            return float(number)
        case Real(name):
            return float(placing[name])
    x, y = value(term.left, placing), value(term.right, placing)
    return {"+": x + y, "-": x - y, "*": x * y, "/": x / y if _sign(y) else 0.0}[term.operator]


def _same(x: Any, y: Any) -> bool:
    if isinstance(x, Line):
        return not _sign(x.offset(y.first)) and not _sign(x.offset(y.second))
    if isinstance(x, Circle):
        return _same(x.centre, y.centre) and _same(x.radius, y.radius)
    return not _sign(abs(x - y))


def _related(atom: Atom, placing: Placing) -> bool:
    x, y, *rest = (placing[name] for name in atom.arguments)
    match atom.relation:
        case "onLine" | "onCircle":
            return _sign(y.offset(x)) == 0
        case "insideCircle":
            return _sign(y.offset(x)) < 0
        case "isCentre":
            return _same(x, y.centre)
        case "sameSide":
            return _sign(rest[0].offset(x)) * _sign(rest[0].offset(y)) > 0
        case "between" | "collinear":
            product = (x - y) * (rest[0] - y).conjugate()
            return not _sign(product.imag) and (atom.relation == "collinear" or _sign(product.real) < 0)
        case "intersectsLine":  # in exactly one point
            return _sign(x.offset(y.first) - x.offset(y.second)) != 0
        case "intersectsCircle":  # in two points
            return _sign(y.radius - abs(x.offset(y.centre))) > 0
        case "circlesIntersect":
            apart = abs(x.centre - y.centre)
            return _sign(x.radius + y.radius - apart) > 0 and _sign(apart - abs(x.radius - y.radius)) > 0
    return holds(unfold(atom), placing)


def holds(proposition: Proposition, placing: Placing) -> bool:
    """Whether a proposition without quantifiers is true of the objects."""
    match proposition:
        case Atom():
            return _related(proposition, placing)
        case Not(body):
            return not holds(body, placing)
        case Same(_, a, b):
            return _same(placing[a], placing[b])
        case Compare(operator, left, right):
            sign = _sign(value(left, placing) - value(right, placing))
            return {"=": sign == 0, "<": sign < 0, "≤": sign <= 0}[operator]
        case And(p, q):
            return holds(p, placing) and holds(q, placing)
        case Or(p, q):
            return holds(p, placing) or holds(q, placing)
        case Implies(p, q):
            return not holds(p, placing) or holds(q, placing)
        case Iff(p, q):
            return holds(p, placing) == holds(q, placing)
        case Truth(truth):
            return truth
    raise ValueError("one figure cannot decide a quantified proposition")
