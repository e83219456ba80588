"""Which lemmas would prove a goal if the order of points in one figure could be taken for granted.

That is a question of linear arithmetic, far cheaper than the engine's. The answer is only a proposal.
"""

from cmath import phase
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from math import pi

import z3  # type: ignore[import-untyped]

from porism.smt import new_context, simple_solver
from porism.systeme import formulas as f
from porism.systeme.anatomy import spelling
from porism.systeme.engine.encoding import numeral
from porism.systeme.figures import holds
from porism.systeme.formulas import Proposition, Sort
from porism.systeme.search.rules import Rule, Use
from porism.systeme.search.scenes import NEAR, Scene

_MOST_USES = 400  # of one rule
_SOLVER_WORK = 3_000_000
_CONNECTIVES = {f.And: "and", f.Or: "or", f.Implies: "=>", f.Iff: "="}


@dataclass(frozen=True, slots=True)
class Outline:
    uses: list[Use]  # each after those that give its premises
    seen: list[Proposition]  # what it reads off the figure


def _is_idle(fact: Proposition) -> bool:
    return isinstance(fact, f.Compare) and fact.operator == "=" and spelling(fact.left) == spelling(fact.right)


def lemma_uses(scene: Scene, rules: Sequence[Rule]) -> list[Use]:
    """The uses whose premises hold in the figure, without those that repeat another or say nothing."""
    found: dict[Hashable, Use] = {}
    for rule in rules:
        limit = len(found) + _MOST_USES
        measured = [p for p in rule.premises if not isinstance(p.body if isinstance(p, f.Not) else p, f.Atom | f.Same)]
        measured += [p for p in rule.premises if isinstance(p, f.Not) and "intersectsLine" in str(p)]
        names = [variable.name for variable in rule.variables]
        for use in scene.uses(rule):
            gives = frozenset(spelling(fact) for fact in use.gives if not _is_idle(fact))
            if not gives:
                continue
            at = dict(zip(names, use.arguments, strict=True))
            needs = frozenset(spelling(f.substitute(premise, at)) for premise in measured)
            if not gives <= needs:
                found.setdefault((gives, needs), use)
            if len(found) >= limit:
                break
    return list(found.values())


class _Model:
    """Formulas as SMT-LIB text. Incidence and order take their truth from the figure, but parallels must be shown."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.symbols: dict[Hashable, str] = {}
        self.squared: dict[str, f.Length] = {}

    def symbol(self, key: Hashable, letter: str = "x") -> str:
        return self.symbols.get(key) or self.symbols.setdefault(key, f"{letter}{len(self.symbols)}")

    def length(self, a: str, b: str) -> str:
        return self.symbol(frozenset((a, b)))

    def angle(self, a: str, b: str, c: str) -> str:
        return self.symbol((b, frozenset((a, c))))

    def area(self, *corners: str) -> str:
        return self.symbol(("area", *sorted(corners)))

    def term(self, term: f.Term) -> str:
        match term:
            case f.RightAngle():
                return "90.0"
            case f.Number(number):
                return numeral(number)
            case f.Operation(sign, x, y) if (
                sign in "+-" or isinstance(y, f.Number) or (sign == "*" and isinstance(x, f.Number))
            ):
                return f"({sign} {self.term(x)} {self.term(y)})"
            case f.Operation("*", f.Length() as x, y) if spelling(x) == spelling(y):
                self.squared[self.symbol(spelling(term))] = x
        return self.symbol(spelling(term))

    def text(self, fact: Proposition) -> str:
        match fact:
            case f.Compare(sign, x, y):
                return f"({sign.replace('≤', '<=')} {self.term(x)} {self.term(y)})"
            case f.Not(body):
                return f"(not {self.text(body)})"
            case f.And() | f.Or() | f.Implies() | f.Iff():
                return f"({_CONNECTIVES[type(fact)]} {self.text(fact.left)} {self.text(fact.right)})"
            case f.Atom("intersectsLine", (one, other)) if one != other and not holds(fact, self.scene.placing):
                return self.symbol(spelling(fact), "b")
            case f.Atom("onCircle", (point, circle)) if (use := self.scene.origin.get(circle)) and len(
                use.arguments
            ) == 2:
                return f"(= {self.length(use.arguments[0], point)} {self.length(*use.arguments)})"
            case f.Atom("onCircle", (point, circle)) if centre := self.scene.twin(
                self.scene.placing[circle].centre, Sort.POINT
            ):
                return f"(= {self.length(centre, point)} {self.symbol(('radius', circle))})"
        return "true" if holds(fact, self.scene.placing) else "false"

    def every(self, facts: Sequence[Proposition]) -> str:
        return f"(and true {' '.join(text for fact in facts if (text := self.text(fact)) != 'true')})"

    def sums(self, areas: bool) -> Iterator[tuple[str, tuple[tuple[str, ...], ...]]]:
        """What the transfer axioms give in this figure, each with the relations that it rests on."""
        at, angle, length = self.scene.placing, self.angle, self.length
        points = [p for p in self.scene.objects[Sort.POINT] if self.scene.twin(at[p], Sort.POINT) == p]
        turn = {(a, o, b): phase((at[b] - at[o]) / (at[a] - at[o])) for a, o, b in permutations(points, 3)}
        bent = {corner for corner, size in turn.items() if NEAR < abs(size) < pi - NEAR}
        for a, b in combinations(points, 2):
            yield f"(> {length(a, b)} 0.0)", ()
        for o in points:
            self.scene.tick()
            others = [p for p in points if p != o]
            for a, c in combinations(others, 2):
                whole = turn[a, o, c]
                if (a, o, c) in bent:
                    yield f"(< 0.0 {angle(a, o, c)} 180.0)", ()
                    if areas:
                        yield f"(> {self.area(a, o, c)} 0.0)", ()
                    for b in others:
                        if {(a, o, b), (b, o, c)} <= bent and 0 < turn[a, o, b] / whole < 1:
                            sides = ("sameSide", b, c, o, a), ("sameSide", b, a, o, c), ("onLine", b, o, b)
                            yield f"(= {angle(a, o, c)} (+ {angle(a, o, b)} {angle(b, o, c)}))", sides
                elif abs(whole) > 1:
                    order = (("between", a, o, c),)
                    yield f"(= {length(a, c)} (+ {length(a, o)} {length(o, c)}))", order
                    yield f"(and (= {angle(a, o, c)} 180.0) (= 0.0 {angle(o, a, c)} {angle(o, c, a)}))", order
                    for d in (d for d in others if (a, o, d) in bent):
                        base = (*order, ("onLine", a, a, c))
                        for end, far in ((a, c), (c, a)):
                            yield f"(= {angle(o, end, d)} {angle(far, end, d)})", (*base, ("onLine", d, end, d))
                        one, other = angle(a, o, d), angle(c, o, d)
                        yield f"(= (= {one} {other}) (= {one} 90.0) (= {other} 90.0))", base
                        if areas:
                            yield f"(= {self.area(a, c, d)} (+ {self.area(a, o, d)} {self.area(o, c, d)}))", base
        for (one, x), (other, y) in combinations(self.squared.items(), 2):
            yield f"(= (= {one} {other}) (= {self.term(x)} {self.term(y)}))", ()

    def relation(self, name: str, *points: str) -> Proposition:
        """In a relation to a line, the last two points stand for their line."""
        return f.Atom(name, points if name == "between" else (*points[:-2], self.scene.line(*points[-2:])))


def outline(
    scene: Scene, known: Sequence[Proposition], goal: Sequence[Proposition], uses: Sequence[Use], *, areas: bool
) -> Outline | None:
    model = _Model(scene)
    lines = [f"(assert {model.every(known)})", f"(assert (=> goal (not {model.every(goal)})))"]
    for i, use in enumerate(uses):
        lines.append(f"(assert (= p{i} {model.every(use.premises)}))")
        lines.append(f"(assert (=> (and u{i} p{i}) {model.every(use.gives)}))")
    grounds: list[tuple[tuple[str, ...], ...]] = []
    for text, relations in model.sums(areas):
        lines.append(f"(assert (=> u{len(uses) + len(grounds)} {text}))" if relations else f"(assert {text})")
        grounds += [relations] if relations else []
    total = len(uses) + len(grounds)
    flags = ["goal", *(f"p{i}" for i in range(len(uses))), *(f"u{i}" for i in range(total))]
    head = [f"(declare-const {s} {'Real' if s[0] == 'x' else 'Bool'})" for s in (*model.symbols.values(), *flags)]
    lines.append(f"(declare-const all Bool) (assert (=> all (and goal {' '.join(f'u{i}' for i in range(total))})))")
    context = new_context()
    solver = simple_solver(context, steps=_SOLVER_WORK)
    solver.from_string("\n".join(head + lines))
    if solver.check(z3.Bool("all", context)) != z3.unsat:
        return None
    switch, denied = [z3.Bool(f"u{i}", context) for i in range(total)], z3.Bool("goal", context)

    def needed(kept: list[int]) -> list[int] | None:
        scene.tick()
        if solver.check(denied, *(switch[i] for i in kept)) != z3.unsat:
            return None
        names = {flag.decl().name() for flag in solver.unsat_core()}
        return [i for i in kept if f"u{i}" in names]

    if (core := needed(list(range(total)))) is None:
        return None
    # Lemmas go first, and any sum may stand in for one.
    sums = list(range(len(uses), total))
    for i in [i for i in core if i < len(uses)]:
        if i in core and (fewer := needed([j for j in core if j != i and j < len(uses)] + sums)) is not None:
            core = fewer
    for i in [i for i in core if i >= len(uses)]:
        if i in core and (fewer := needed([j for j in core if j != i])) is not None:
            core = fewer
    seen, waiting = [i for i in core if i >= len(uses)], [i for i in core if i < len(uses)]
    done: list[int] = []
    while waiting:
        given = [switch[i] for i in seen + done]
        ready = (i for i in waiting if solver.check(z3.Not(z3.Bool(f"p{i}", context)), *given) == z3.unsat)
        done.append(next(ready, waiting[0]))
        waiting.remove(done[-1])
    read = (model.relation(*relation) for i in seen for relation in grounds[i - len(uses)])
    return Outline([uses[i] for i in done], list(dict.fromkeys(read)))
