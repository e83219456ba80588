"""Signs, narrowed by identities and lemmas, each with its reason."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product

from porism.proof.certificate import Kind
from porism.proof.polynomial import Monomial, Polynomial, is_constant
from porism.proof.signs import EACH, Signs
from porism.proof.writing import fact_of
from porism.reason.derivation import Node, restated
from porism.reason.effort import Effort
from porism.reason.order.variables import Literal, Variables, forms, revise
from porism.statement import Fact, Point
from porism.theorems import Theorem, Use, theorems


@dataclass(eq=False, slots=True)
class Lemma:
    """A theorem at particular points."""

    theorem: Theorem
    points: tuple[Point, ...]
    guards: tuple[Literal, ...]


@dataclass(eq=False, slots=True)
class Event:
    """A variable is left with these signs. With none, the event is a contradiction."""

    variable: int
    signs: Signs
    premises: tuple[Event, ...]
    reason: Node | Lemma | int | None  # a fact; a lemma; a polynomial's signs; or two events together
    depths: int  # a bit for each supposition that it rests on
    node: Node | None = None


class Contradiction(Exception):
    def __init__(self, event: Event) -> None:
        self.event = event


@lru_cache(maxsize=1 << 10)
def _orders(theorem: Theorem) -> list[tuple[int, int]]:
    return [(theorem.variables.index(a), theorem.variables.index(b)) for a, b in theorem.once]


def in_one_order(theorem: Theorem, points: tuple[Point, ...]) -> bool:
    return all(points[a] <= points[b] for a, b in _orders(theorem))


class Rules:
    """The lemmas in play. A sign theorem is instantiated once its first premise is seen to hold."""

    def __init__(self, points: Sequence[Point], plausible: Callable[[Fact], bool], effort: Effort) -> None:
        self.points, self.plausible, self.effort = tuple(points), plausible, effort
        self.variables = Variables()
        self.theorems: list[Theorem] = []
        self.watching: dict[int, list[Lemma]] = defaultdict(list)
        self.users: dict[int, list[int]] = defaultdict(list)  # the polynomials in play that have a symbol
        self.in_play: set[int] = set()
        self.lemmas: dict[tuple[Theorem, tuple[Point, ...]], Lemma] = {}
        self._triggered: set[Literal] = set()

    def lemma(self, theorem: Theorem, points: tuple[Point, ...]) -> Lemma:
        return Lemma(theorem, points, tuple([self.variables.instance(form, points) for form in forms(theorem)[0]]))

    def conclusions(self, lemma: Lemma) -> list[Literal]:
        return [self.variables.instance(form, lemma.points) for form in forms(lemma.theorem)[1]]

    def play(self, variable: int) -> None:
        if variable not in self.in_play and variable not in self.variables.symbol:
            self.in_play.add(variable)
            for symbol in self.variables.shape(variable)[0]:
                self.users[symbol].append(variable)

    def watch(self, lemma: Lemma) -> Lemma:
        known = self.lemmas.setdefault((lemma.theorem, lemma.points), lemma)
        if known is lemma:
            for variable, _ in lemma.guards:
                self.play(variable)
                self.watching[variable].append(lemma)
        return known

    def admit(self, cost: int) -> list[Lemma]:
        """Brings in the sign theorems up to a cost. Returns the instances of those with no premise."""
        found = []
        for theorem in theorems().values():
            if Use.SIGN in theorem.uses and theorem.cost <= cost and theorem not in self.theorems:
                self.theorems.append(theorem)
                if not theorem.premises:
                    found += [self.watch(Lemma(theorem, points, ())) for points in self.choices(theorem)]
                self._triggered.clear()
        return found

    def choices(self, theorem: Theorem) -> Iterator[tuple[Point, ...]]:
        """Distinct points for the theorem's variables, once each."""
        places = _orders(theorem)
        chosen: list[tuple[Point, ...]] = [()]
        for place in range(len(theorem.variables)):
            lower = [a for a, b in places if b == place and a < b]
            chosen = [(*c, p) for c in chosen for p in self.points if p not in c and all(c[a] < p for a in lower)]
        return (points for points in self.effort.watching(chosen) if in_one_order(theorem, points))

    def trigger(self, variable: int, signs: Signs) -> None:
        """Watches the instances whose first premise is this variable's having these signs."""
        terms = self.variables.terms[variable]
        if len(terms) > 2 or signs not in EACH or (variable, signs) in self._triggered:
            return
        self._triggered.add((variable, signs))
        if any(len(set(product)) > 1 for product, _ in terms):  # no first premise multiplies two measures
            return
        symbol = self.variables.symbol
        named = sorted(
            {p for product, _ in terms for s in product if not is_constant(symbol[s]) for p in symbol[s][1:]}
        )
        if len(named) > len(_LETTERS):
            return
        letters = dict(zip(named, _LETTERS, strict=False))
        outline = tuple(
            sorted(
                (tuple(sorted((symbol[s][0], *(letters.get(p, p) for p in symbol[s][1:])) for s in product)), c)
                for product, c in terms
            )
        )
        for theorem in self.theorems:
            for bound, free in _fits(theorem, outline, signs):
                at = {place: named[rank] for place, rank in bound}
                single = len(theorem.premises) == 1
                for rest in permutations([p for p in self.points if p not in named or not single], len(free)):
                    at.update(zip(free, rest, strict=True))
                    points = tuple([at[i] for i in range(len(at))])
                    if not in_one_order(theorem, points) or (theorem, points) in self.lemmas:
                        continue
                    if single:
                        self.watch(Lemma(theorem, points, ((variable, signs),)))
                    elif self.plausible(theorem.at(theorem.premises[1:2], points)[0]):
                        self.watch(self.lemma(theorem, points))


_LETTERS = "abcd"


@lru_cache(maxsize=1 << 14)
def _fits(
    theorem: Theorem, outline: tuple[tuple[Monomial, int], ...], signs: Signs
) -> list[tuple[list[tuple[int, int]], list[int]]]:
    """The ways in which a polynomial on the points a, b, c, d is the theorem's first premise.

    Each is the rank of the point for every variable of that premise, and the variables that remain.
    """
    if not theorem.premises:
        return []
    first, variables = forms(theorem)[0][0], Variables()
    measures = {symbol[0] for monomial, _ in outline for symbol in monomial}
    wanted = {measure for _, factors in first.terms for measure, _ in factors}
    if not measures & wanted or not measures <= wanted | {"len"} or len(outline) > len(first.terms):
        return []
    (target,) = variables.literals(fact_of(Polynomial((m, Fraction(c)) for m, c in outline), signs))
    count = len({p for monomial, _ in outline for symbol in monomial if not is_constant(symbol) for p in symbol[1:]})
    bound = sorted({i for _, factors in first.terms for _, at in factors for i in at if isinstance(i, int)})
    places, found = range(len(theorem.variables)), []
    for ranks in product(range(count), repeat=len(bound)):
        at = dict(zip(bound, ranks, strict=True))
        if (
            len(set(ranks)) == count
            and variables.instance(first, tuple(_LETTERS[at.get(i, 0)] for i in places)) == target
        ):
            found.append((list(at.items()), [i for i in places if i not in at]))
    return found


class State:
    """The signs that are left, under some suppositions."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variables = rules, rules.variables
        self.events: dict[int, Event] = {}
        self.fired: set[Lemma] = set()
        self._changed: deque[int] = deque()

    def copy(self) -> State:
        other = State(self.rules)
        other.events, other.fired = self.events.copy(), self.fired.copy()
        return other

    def signs(self, variable: int) -> Signs:
        event = self.events.get(variable)
        return self.variables.natural[variable] if event is None else event.signs

    def possible(self, variable: int) -> Signs:
        """The variable's signs, also where it is not in play."""
        if variable in self.variables.symbol:
            return self.signs(variable)
        symbols, shape = self.variables.shape(variable)
        return revise(shape, tuple([self.signs(symbol) for symbol in symbols]), self.signs(variable))[0]

    def narrow(
        self, variable: int, signs: Signs, premises: tuple[Event, ...], reason: Node | Lemma | int, depths: int = 0
    ) -> None:
        before = self.signs(variable)
        if not before & ~signs:
            return
        for premise in premises:
            depths |= premise.depths
        event = Event(variable, signs, premises, reason, depths)
        if signs & ~before:
            earlier = self.events.get(variable)
            together = (event, earlier) if earlier else (event,)
            event = Event(variable, signs & before, together, None, depths | (earlier.depths if earlier else 0))
        if not event.signs:
            self._changed.clear()
            raise Contradiction(event)
        self.events[variable] = event
        self.rules.play(variable)
        self._changed.append(variable)

    def learn(self, node: Node, depths: int = 0) -> None:
        for variable, signs in self.variables.literals(node.claim):
            self.narrow(variable, signs, (), node, depths)

    def consider(self, lemma: Lemma) -> None:
        """Applies the lemma if its guards hold."""
        if lemma not in self.fired and all(not self.signs(v) & ~signs for v, signs in lemma.guards):
            self.fired.add(lemma)
            premises = tuple([self.events[v] for v, _ in lemma.guards if v in self.events])
            for variable, signs in self.rules.conclusions(lemma):
                self.narrow(variable, signs, premises, lemma)

    def take(self, lemma: Lemma) -> None:
        """Puts a lemma in play here."""
        for variable, _ in lemma.guards:
            self.revise(variable)
        self.consider(self.rules.watch(lemma))

    def revisit(self) -> None:
        """Has every sign looked at again, for the sake of newly admitted theorems."""
        self._changed.extend(self.events)

    def revise(self, variable: int) -> None:
        """Compares a polynomial's signs with those of its symbols."""
        if variable in self.variables.symbol:
            return
        symbols, shape = self.variables.shape(variable)
        events, natural = self.events, self.variables.natural
        own = self.signs(variable)
        left, narrowed = revise(shape, tuple([events[s].signs if s in events else natural[s] for s in symbols]), own)
        if left != own or narrowed:
            premises = tuple([events[v] for v in (variable, *symbols) if v in events])
            self.narrow(variable, left, premises, variable)
            for place, signs in narrowed:
                self.narrow(symbols[place], signs, premises, variable)

    def propagate(self) -> None:
        rules, changed = self.rules, self._changed
        while changed:
            batch = list(dict.fromkeys(changed))
            changed.clear()
            touched = dict.fromkeys(user for variable in batch for user in (variable, *rules.users.get(variable, ())))
            for variable in touched:
                self.revise(variable)
            for variable in batch:
                rules.trigger(variable, self.signs(variable))
                for lemma in rules.watching.get(variable, ()):
                    self.consider(lemma)
            rules.effort.spend((len(touched) + 5 * len(batch)) / 200)

    def node(self, event: Event) -> Node:
        """The event as a step, with the steps behind it."""
        stack = [event]
        while stack:
            top = stack[-1]
            if top.node is None and isinstance(top.reason, int):
                top.premises = self._needed(top, top.reason)
            missing = [premise for premise in top.premises if premise.node is None] if top.node is None else []
            if missing:
                stack += missing
            elif stack.pop().node is None:
                top.node = self._step(top, tuple(premise.node for premise in top.premises if premise.node))
        assert event.node is not None
        return event.node

    def _step(self, event: Event, uses: tuple[Node, ...]) -> Node:
        claim, reason = fact_of(self.variables.polynomial(event.variable), event.signs), event.reason
        if isinstance(reason, Lemma):
            return Node(Kind.THEOREM, claim, uses, reason.theorem.name, reason.points, routine=True)
        if isinstance(reason, int):
            return Node(Kind.SIGNS, claim, uses, routine=True)
        return restated(claim, *((reason,) if reason else uses), routine=True)

    def _needed(self, event: Event, polynomial: int) -> tuple[Event, ...]:
        """The premises of a step of signs, less those that it can do without."""
        symbols, shape = self.variables.shape(polynomial)
        natural, kept = self.variables.natural, event.premises
        for premise in reversed(event.premises):
            signs = {other.variable: other.signs for other in kept if other is not premise}
            known = tuple([signs.get(symbol, natural[symbol]) for symbol in symbols])
            left, narrowed = revise(shape, known, signs.get(polynomial, natural[polynomial]))
            if event.variable != polynomial:
                place = symbols.index(event.variable)
                left = dict(narrowed).get(place, known[place])
            if not left & ~event.signs:
                kept = tuple(other for other in kept if other is not premise)
        return kept
