"""Z3 picks the few lemmas that a hard order fact needs. Its word is not taken: they are replayed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import NamedTuple

from porism.proof.polynomial import is_constant
from porism.proof.signs import EACH, NEGATIVE, POSITIVE, ZERO, Signs
from porism.reason.order.propagation import Event, Lemma, Rules, State
from porism.reason.order.variables import Literal, forms
from porism.reason.programs import real
from porism.smt import TextSolver
from porism.theorems import Theorem, Use, theorems

_STEPS = 2_500_000  # Z3's own count of work for one question: about a second
_SMALL_STEPS = 200_000


class Clause(NamedTuple):
    name: str
    text: str
    lemma: Lemma | None
    variables: tuple[int, ...]  # the guards and conclusions


def _join(connective: str, parts: Iterable[str], unit: str, zero: str) -> str:
    kept = [part for part in parts if part != unit]
    return (
        zero
        if zero in kept
        else unit
        if not kept
        else kept[0]
        if len(kept) == 1
        else f"({connective} {' '.join(kept)})"
    )


def _all(*parts: str) -> str:
    return _join("and", parts, "true", "false")


def _any(*parts: str) -> str:
    return _join("or", parts, "false", "true")


class _Solver(TextSolver):
    def __init__(self, rules: Rules, steps: int) -> None:
        super().__init__(cores=True)
        self.rules, self.steps = rules, steps

    def core(self, names: Iterable[str]) -> set[str] | None:
        """Some of the named clauses that cannot all hold, if Z3 finds them within its limits."""
        deadline = monotonic() + self.rules.effort.seconds_left()
        if self.answer(f"(check-sat-assuming ({' '.join(names)}))", self.steps, deadline) != "unsat":
            return None
        return set(self.run("(get-unsat-core)").strip()[1:-1].split())


class Cores:
    """Signs as Booleans, and lengths and angles as reals, over what is known without supposition."""

    def __init__(self, root: State) -> None:
        self.root, self.rules, self.variables = root, root.rules, root.variables
        self.whole, self.small = _Solver(self.rules, _STEPS), _Solver(self.rules, _SMALL_STEPS)
        self.clauses: dict[str, Clause] = {}
        self._background: list[str] = []  # declarations and facts that neither solver has yet
        self._sides: dict[int, tuple[str, str]] = {}
        self._told: set[Event | tuple[Theorem, tuple[str, ...]]] = set()
        self._offered: set[Use] = set()

    def _positive_negative(self, variable: int) -> tuple[str, str]:
        if variable not in self._sides:
            self._sides[variable] = self._declare(variable)
        return self._sides[variable]

    def _declare(self, variable: int) -> tuple[str, str]:
        symbol, terms = self.variables.symbol.get(variable), self.variables.terms[variable]
        if symbol and is_constant(symbol):
            return "true", "false"
        if self.variables.is_linear(variable):
            if symbol:
                self._background.append(f"(declare-const x{variable} Real)(assert (>= x{variable} 0.0))")
                return f"(> x{variable} 0.0)", "false"
            total = f"(+ 0.0 {' '.join(self._summand(product, coefficient) for product, coefficient in terms)})"
            return f"(> {total} 0.0)", f"(< {total} 0.0)"
        if not symbol and len(terms) == 1:
            return self._some_term(variable)
        up, down = f"p{variable}", f"n{variable}"
        link = "true" if self.variables.natural[variable] & NEGATIVE else f"(not {down})"
        if not symbol:
            some_up, some_down = self._some_term(variable)
            link = f"(and (=> {up} {some_up}) (=> {down} {some_down}) (or {up} {down} (= {some_up} {some_down})))"
        self._background.append(
            f"(declare-const {up} Bool)(declare-const {down} Bool)(assert (not (and {up} {down})))(assert {link})"
        )
        return up, down

    def _summand(self, product: tuple[int, ...], coefficient: int) -> str:
        size, factor = float(abs(coefficient)), ""
        for symbol in product:
            if is_constant(self.variables.symbol[symbol]):
                size *= real(self.variables.polynomial(symbol))
            else:
                self._positive_negative(symbol)
                factor = f"x{symbol}"
        number = f"{size:.12f}" if coefficient > 0 else f"(- {size:.12f})"
        return f"(* {number} {factor})" if factor else number

    def _some_term(self, variable: int) -> tuple[str, str]:
        """That some term of a polynomial is positive; that some term is negative."""
        symbols, shape = self.variables.shape(variable)
        ups, downs = [], []
        for sign, factors in shape:
            up, down = ("true", "false") if sign == POSITIVE else ("false", "true")
            for place, odd in factors:
                signs = self.root.signs(symbols[place])
                if signs in EACH:
                    p, n = str(signs == POSITIVE).lower(), str(signs == NEGATIVE).lower()
                else:
                    p, n = self._positive_negative(symbols[place])
                p, n = (p, n) if odd else (_any(p, n), "false")
                up, down = _any(_all(up, p), _all(down, n)), _any(_all(up, n), _all(down, p))
            ups.append(up)
            downs.append(down)
        return _any(*ups), _any(*downs)

    def _says(self, variable: int, signs: Signs) -> str:
        if signs == ZERO and len(self.variables.terms[variable]) > 2 and not self.variables.is_linear(variable):
            up, down = self._some_term(variable)
            return "true" if up == down else f"(= {up} {down})"
        up, down = self._positive_negative(variable)
        if signs & ZERO:
            return _all(*(f"(not {side})" for side, sign in ((up, POSITIVE), (down, NEGATIVE)) if not signs & sign))
        return _any(*(side for side, sign in ((up, POSITIVE), (down, NEGATIVE)) if signs & sign))

    def _add(self, text: str, lemma: Lemma | None, literals: Sequence[Literal], new: list[Clause]) -> None:
        if text != "true":
            name = f"c{len(self.clauses)}"
            self.clauses[name] = Clause(name, text, lemma, tuple(variable for variable, _ in literals))
            new.append(self.clauses[name])

    def _offer(self, theorem: Theorem, points: tuple[str, ...], new: list[Clause]) -> None:
        if (theorem, points) in self._told:
            return
        self._told.add((theorem, points))
        self.rules.effort.spend(0.06)
        root, guards = self.root, []
        for form in forms(theorem)[0]:
            guard = self.variables.instance(form, points)
            if not root.possible(guard[0]) & guard[1]:
                return
            guards.append(guard)
        lemma = Lemma(theorem, points, tuple(guards))
        open_guards = [guard for guard in guards if root.possible(guard[0]) & ~guard[1]]
        for conclusion in self.rules.conclusions(lemma):
            if root.signs(conclusion[0]) & ~conclusion[1] and (says := self._says(*conclusion)) != "true":
                text = f"(=> {_all(*(self._says(*guard) for guard in open_guards))} {says})"
                self._add(text, lemma, [*open_guards, conclusion], new)

    def _update(self, use: Use, branch: State) -> None:
        new: list[Clause] = []
        for variable, event in list(self.root.events.items()):
            if event not in self._told:
                self._told.add(event)
                if variable in self.variables.symbol or self.variables.is_linear(variable):
                    self._background.append(f"(assert {self._says(variable, event.signs)})")
                else:
                    self._add(self._says(variable, event.signs), None, [(variable, event.signs)], new)
        if use not in self._offered:
            self._offered.add(use)
            for theorem in theorems().values():
                if use in theorem.uses and all(len(f.terms) == 1 or _is_metric(f.terms) for f in forms(theorem)[0]):
                    for points in self.rules.choices(theorem):
                        self._offer(theorem, points, new)
        for lemma in [
            lemma for lemma in self.rules.lemmas.values() if lemma in branch.fired or lemma in self.root.fired
        ]:
            if lemma not in self.root.fired and lemma.theorem.cost <= 10:
                self._offer(lemma.theorem, lemma.points, new)
            if lemma.theorem.name in _TRANSVERSALS:
                a, b, c, d = lemma.points
                for name in _TRANSVERSALS[lemma.theorem.name]:
                    for points in ((a, b, c, d), (b, a, c, d), (a, b, d, c), (b, a, d, c)):
                        self._offer(theorems()[name], points, new)
        background = "".join(self._background)
        self._background.clear()
        self.whole.run(
            background + "".join(f"(declare-const {c.name} Bool)(assert (=> {c.name} {c.text}))" for c in new)
        )
        self.small.run(background)

    def _supposing(self, literals: Iterable[Literal]) -> str:
        text = "".join(f"(assert {self._says(*literal)})" for literal in literals)
        background = "".join(self._background)
        self._background.clear()
        self.whole.run(background)
        self.small.run(background)
        return text

    def find(self, literals: Sequence[Literal], branch: State) -> list[Clause] | None:
        """Clauses that contradict the literals, if Z3 finds some. `branch` is what propagation made of them."""
        for use in (Use.MEASURE, Use.FLAT)[Use.FLAT in self._offered :]:
            self._update(use, branch)
            self.whole.run(f"(push){self._supposing(literals)}")
            names = self.whole.core(self.clauses)
            self.whole.run("(pop)")
            self.rules.effort.spend(50 + len(self.clauses) / 40)
            if names is not None:
                return self.shrink([clause for clause in self.clauses.values() if clause.name in names], literals)
        return None

    def shrink(self, clauses: list[Clause], literals: Sequence[Literal]) -> list[Clause]:
        """As few of the clauses as still contradict the literals."""
        assertions = self._supposing(literals)
        assertions += "".join(f"(declare-const {c.name} Bool)(assert (=> {c.name} {c.text}))" for c in clauses)
        self.small.run(f"(push){assertions}")
        names, needed = [clause.name for clause in clauses], list[str]()
        while names:
            last = names.pop()
            if (core := self.small.core(needed + names)) is None:
                needed.append(last)
            else:
                names = [name for name in names if name in core]
            self.rules.effort.spend(0.5)
        self.small.run("(pop)")
        return [clause for clause in clauses if clause.name in needed]


# The angles at a transversal are offered for each pair of lines that is seen to be parallel or perpendicular.
_TRANSVERSALS = {
    "one-direction": ("alternate-angles", "co-interior-angles"),
    "square-directions": ("perpendiculars-acute", "perpendiculars-obtuse", "perpendiculars-exterior"),
}


def _is_metric(terms: Iterable[tuple[int, Iterable[tuple[str, object]]]]) -> bool:
    return all(measure in ("len", "angle") for _, factors in terms for measure, _ in factors)
