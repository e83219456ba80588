"""Propositions as facts about points. A line goes by two of its points, a circle by its centre and a point."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from fractions import Fraction

from porism import statement as st
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Fact, Measure, Operator, Predicate, Quantity
from porism.systeme import formulas as e
from porism.systeme.formulas import Atom, Proposition, Sort, Variable
from porism.systeme.plane.incidence import Incidence, expansion, spelled_out

P = Predicate
_SIGNS = {"=": Comparator.EQ, "<": Comparator.LT, "≤": Comparator.LE}
_ZERO = e.Number(Fraction(0))


class Unsayable(Exception):
    """The proposition has no counterpart among facts about points."""


class Chart:
    """The points that stand for some variables, given the clauses that hold of them.

    With `wary`, an angle whose arm may have no length is taken to have no known size, as in System E: it tells
    nothing in a hypothesis, and meets no goal. Otherwise it is a right angle, as in any `Figure`.
    """

    def __init__(self, *, wary: bool = False) -> None:
        self.points: dict[str, tuple[st.Point, ...]] = {}  # one for a point, two for a line or a circle
        self.own: dict[str, tuple[st.Point, ...]] = {}  # those of them that the variable brought in
        self.needs: tuple[Fact, ...] = ()  # what makes the latest lines and circles proper
        self.known = Incidence(())
        self._clauses: tuple[Proposition, ...] = ()
        self._wary = wary

    def within(self, variables: Sequence[Variable], clauses: Sequence[Proposition]) -> Chart:
        """This chart, and more variables of which the clauses hold."""
        inner = copy(self)
        inner.points, inner.own = dict(self.points), dict(self.own)
        inner._clauses = (*self._clauses, *clauses)
        inner.known = Incidence(inner._clauses)
        if any(variable.name in self.points for variable in variables):
            raise Unsayable("a variable is bound twice; give the inner one another name")
        for variable in sorted(variables, key=lambda variable: variable.sort != Sort.POINT):
            if variable.sort == Sort.REAL:
                raise Unsayable(f"{variable.name} is a real variable; write the measure that it stands for")
            inner._place(variable, list(spelled_out(clauses)))
        pairs = dict.fromkeys(inner.points[v.name] for v in variables if v.sort != Sort.POINT)
        inner.needs = tuple(st.Relation(P.DISTINCT, pair) for pair in pairs)
        return inner

    def _place(self, variable: Variable, clauses: Sequence[Proposition]) -> None:
        name = variable.name

        def those(relation: str) -> list[str]:
            atoms = (c for c in clauses if isinstance(c, Atom) and c.relation == relation)
            return [atom.arguments[0] for atom in atoms if atom.arguments[1] == name]

        anchors: Sequence[str | None] = [None]
        if variable.sort == Sort.CIRCLE:
            anchors = [next(iter(those(relation)), None) for relation in ("isCentre", "onCircle")]
        elif variable.sort == Sort.LINE:
            named = those("onLine")
            pairs = sorted(self.known.fixing(name), key=lambda pair: [p not in named for p in pair].count(True))
            outer = [
                pair
                for pair in pairs
                if all(len(self.known.ray(p, q)) >= len(named) - 1 for p, q in (pair, pair[::-1]))
            ]
            anchors = (outer or pairs)[0] if pairs else [next(iter(named), None), None]
        self.points[name] = self.own[name] = ()
        for anchor in anchors:
            point = self._fresh(name if variable.sort == Sort.POINT else "") if anchor is None else self._at(anchor)
            self.points[name] += (point,)
            self.own[name] += (point,) if anchor is None else ()

    def _fresh(self, wish: str) -> st.Point:
        taken = {point for points in self.points.values() for point in points}
        plain = unicodedata.normalize("NFKC", wish)
        plain = plain[:1].upper() + plain[1:]
        wishes = [plain, plain + "'"] if re.fullmatch(r"[A-Z][0-9]*'*", plain) else []
        return next(p for p in (*wishes, *"PQRSTUVW", *(f"P{i}" for i in range(len(taken) + 1))) if p not in taken)

    def _at(self, point: str) -> st.Point:
        return self.points[point][0]

    def introduced(self, variables: Iterable[Variable]) -> tuple[st.Point, ...]:
        return tuple(point for variable in variables for point in self.own[variable.name])

    def facts(self, clauses: Iterable[Proposition], *, goal: bool = False) -> tuple[Fact, ...]:
        """What the clauses say, as a list of facts that all hold."""
        return tuple(dict.fromkeys(part for clause in clauses for part in _parts(self._fact(clause, goal))))

    def existence(self, variables: Sequence[Variable], clauses: Sequence[Proposition], *, goal: bool) -> Fact:
        """That there are values of the variables which meet the clauses."""
        inner = self.within(variables, clauses)
        body = _all(dict.fromkeys((*inner.facts(clauses, goal=goal), *inner.needs)))
        points = inner.introduced(variables)
        return st.Exists(points, body) if points else body

    def _fact(self, proposition: Proposition, goal: bool) -> Fact:
        match proposition:
            case e.Truth(value):
                return AllOf(()) if value else st.FALSE
            case Atom():
                return self._atom(proposition, goal)
            case e.Same(sort, a, b):
                return self._same(sort, a, b)
            case e.Compare():
                return self._compared(proposition, goal)
            case e.Not(Atom("intersectsLine", (a, b))) if self.known.apart(a, b):
                return st.Relation(P.PARALLEL, self.points[a] + self.points[b])
            case e.Not(body):
                return _denied(self._fact(body, not goal))
            case e.And():
                return _all(self.facts(e.conjuncts(proposition), goal=goal))
            case e.Or():
                return AnyOf(tuple(self._fact(part, goal) for part in e.disjuncts(proposition)))
            case e.Implies(left, right):
                return self._fact(e.Or(e.Not(left), right), goal)
            case e.Iff(left, right):
                if self._fact(left, True) == self._fact(left, False) and self._fact(right, True) == self._fact(
                    right, False
                ):
                    return st.Iff(self._fact(left, goal), self._fact(right, goal))
                return self._fact(e.And(e.Implies(left, right), e.Implies(right, left)), goal)
            case e.Exists(variables, body):
                return self.existence(variables, list(e.conjuncts(body)), goal=goal)
        raise Unsayable(f"it has a ∀ inside a clause, in `{proposition}`")

    def _same(self, sort: Sort, a: str, b: str) -> Fact:
        first, second = self.points[a], self.points[b]
        if sort == Sort.POINT:
            return st.Not(st.Relation(P.DISTINCT, first + second))
        if sort == Sort.LINE:
            return _all(st.relation(P.COLLINEAR, *first, point) for point in second if point not in first)
        centres = st.Not(st.relation(P.DISTINCT, first[0], second[0]))
        return AllOf((centres, st.equal(st.length(*first), st.length(*second))))

    def _atom(self, atom: Atom, goal: bool) -> Fact:
        names = atom.arguments
        p = tuple(point for name in names for point in self.points[name])
        match atom.relation:
            case "onLine":
                return AllOf(()) if p[0] in p[1:] else st.Relation(P.COLLINEAR, p)
            case "sameSide" | "opposingSides" | "between" | "collinear" | "intersectsLine" | "onCircle":
                return st.Relation(_PLAIN[atom.relation], p)
            case "insideCircle" | "outsideCircle":
                sign = Comparator.LT if atom.relation == "insideCircle" else Comparator.GT
                return Comparison(st.length(p[1], p[0]), sign, st.length(p[1], p[2]))
            case "isCentre":
                return AllOf(()) if p[0] == p[1] else st.Not(st.Relation(P.DISTINCT, p[:2]))
            case "intersectsCircle":  # the line is nearer the centre than the radius
                turn, reach = (
                    Quantity(Measure.TURN, p[:3]),
                    st.fold(Operator.MULTIPLY, st.length(*p[:2]), st.length(*p[2:])),
                )
                return Comparison(_squared(turn), Comparator.LT, _squared(reach))
            case "circlesIntersect":
                r, s, d = st.length(*p[:2]), st.length(*p[2:]), st.length(p[0], p[2])
                sides = ((r, s, d), (s, d, r), (d, r, s))
                return _all(Comparison(x, Comparator.LT, st.fold(Operator.ADD, y, z)) for x, y, z in sides)
            case "congruent" | "similar" if self.known.triangle(*names[:3]) and self.known.triangle(*names[3:]):
                return st.Relation(P(atom.relation), p)
            case "formTriangle" | "formParallelogram" | "formQuadrilateral":
                corners = p[:3] if atom.relation == "formTriangle" else (p[0], p[1], p[3], p[2])
                sides_on = (
                    part for part in spelled_out([atom]) if isinstance(part, Atom) and part.relation == "onLine"
                )
                return _all((st.Relation(_PLAIN[atom.relation], corners), *self.facts(sides_on)))
            case "twoLinesIntersectAtPoint":
                meeting = self.facts(Atom("onLine", (names[2], line)) for line in names[:2])
                return _all((st.Relation(P.CROSSING, p[:4]), *meeting))
        body = expansion(atom)
        assert body is not None
        return self._fact(body, goal)

    def _compared(self, compare: e.Compare, goal: bool) -> Fact:
        terms = [*subterms(compare.left), *subterms(compare.right)]
        for term in terms:
            if isinstance(term, e.Operation) and term.operator == "/" and not positive(term.right, self.known):
                raise Unsayable(f"the divisor `{term.right}` may be zero; say that its points are distinct")
        _power_of_angle(e.Operation("-", compare.left, compare.right))
        fact = Comparison(self._term(compare.left), _SIGNS[compare.operator], self._term(compare.right))
        arms = dict.fromkeys((t.b, end) for t in terms if isinstance(t, e.Angle) for end in (t.a, t.c))
        doubts = [st.relation(P.DISTINCT, *map(self._at, arm)) for arm in arms if not self.known.apart(*arm)]
        if not self._wary or not doubts:
            return fact
        return AllOf((*doubts, fact)) if goal else AnyOf((fact, *map(st.Not, doubts)))

    def _term(self, term: e.Term) -> st.Term:
        match term:
            case e.Length(a, b):
                return st.length(self._at(a), self._at(b))
            case e.Angle(a, b, c):
                return st.angle(self._at(a), self._at(b), self._at(c))
            case e.Area(a, b, c):
                return Quantity(Measure.AREA, (self._at(a), self._at(b), self._at(c)))
            case e.RightAngle():
                return st.number(90, degrees=True)
            case e.Number(value):
                return st.number(value)
            case e.Operation(operator, left, right):
                x, y = self._term(left), self._term(right)
                if operator == "+" and isinstance(x, st.Number) and isinstance(y, st.Number):
                    return st.number(x.value + y.value, degrees=x.degrees or y.degrees)
                return st.Operation(Operator(operator), (x, y))
        raise Unsayable(f"{term} is a real variable; write the measure that it stands for")


_PLAIN = {
    "sameSide": P.SAME_SIDE,
    "opposingSides": P.OPPOSITE_SIDES,
    "between": P.BETWEEN,
    "collinear": P.COLLINEAR,
    "intersectsLine": P.CROSSING,
    "onCircle": P.ON_CIRCLE,
    "formTriangle": P.TRIANGLE,
    "formParallelogram": P.PARALLELOGRAM,
    "formQuadrilateral": P.CONVEX,
}


def subterms(term: e.Term) -> Iterator[e.Term]:
    yield term
    if isinstance(term, e.Operation):
        yield from subterms(term.left)
        yield from subterms(term.right)


def positive(term: e.Term, known: Incidence) -> bool:
    """Whether the term is plainly positive."""
    match term:
        case e.Length(a, b):
            return known.apart(a, b)
        case e.Angle(a, b, c) | e.Area(a, b, c):
            return known.triangle(a, b, c)
        case e.Number(value):
            return value > 0
        case e.Operation(operator, left, right):
            return operator != "-" and positive(left, known) and positive(right, known)
    return isinstance(term, e.RightAngle)


def _power_of_angle(term: e.Term) -> int | None:
    """How the term scales with the unit of angle, which System E leaves open; None for zero."""
    if not isinstance(term, e.Operation):
        return None if term == _ZERO else int(isinstance(term, e.Angle | e.RightAngle))
    left, right = _power_of_angle(term.left), _power_of_angle(term.right)
    if term.operator in "*/":
        return None if left is None or right is None else left + right if term.operator == "*" else left - right
    if left is not None and right is not None and left != right:
        raise Unsayable(f"`{term.left}` is set against `{term.right}`, but angles have no unit; write them with ∟")
    return right if left is None else left


def _squared(term: st.Term) -> st.Term:
    return st.Operation(Operator.POWER, (term, st.number(2)))


def _parts(fact: Fact) -> Iterator[Fact]:
    if isinstance(fact, AllOf):
        for member in fact.facts:
            yield from _parts(member)
    else:
        yield fact


def _all(facts: Iterable[Fact]) -> Fact:
    parts = tuple(_parts(AllOf(tuple(facts))))
    return parts[0] if len(parts) == 1 else AllOf(parts)


def _denied(fact: Fact) -> Fact:
    match fact:
        case st.Not(body):
            return body
        case AllOf(()):
            return st.FALSE
        case st.Relation(P.COLLINEAR, points):
            return st.Relation(P.TRIANGLE, points)
        case Comparison(left, Comparator.EQ, right):
            return Comparison(left, Comparator.NE, right)
    return st.Not(fact)
