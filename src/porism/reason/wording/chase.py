"""An angle equation from named lemmas on ordinary angles, by weighted L1 minimisation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.proof.polynomial import Monomial, Polynomial, Symbol
from porism.reason.closure import Instance
from porism.reason.derivation import Node, Stuck
from porism.reason.programs import Column, cheapest, rational, real
from porism.reason.rows import DIRECTED, Space, grouped, is_equation, linear_pattern, parts
from porism.reason.scene import Spots
from porism.reason.wording.ledger import Lines
from porism.reason.wording.sums import Summand, combination, in_steps, total, undivided
from porism.statement import Comparison, Predicate, Relation, angle, equal, points_of, relation
from porism.theorems import Theorem

if TYPE_CHECKING:
    from porism.reason.wording.writer import Writer

Form = dict[Hashable, float]


class Outline(NamedTuple):
    """A lemma's facts, by the positions of its variables."""

    relations: tuple[tuple[Predicate, Spots], ...]  # the lines, parallels and perpendiculars that it needs
    angles: tuple[tuple[Spots, float], ...]  # of its equation, which it gives or else is given
    right_angles: tuple[Spots, ...]  # that it is given besides


@lru_cache(maxsize=1 << 10)
def outline(theorem: Theorem) -> Outline:
    relations = tuple(
        (part.predicate, tuple(map(theorem.variables.index, part.points)))
        for fact in theorem.premises
        for part in parts(fact)
        if isinstance(part, Relation)
    )
    equations = [f for f in theorem.gives + theorem.given if isinstance(f, Comparison) and is_equation(f)]
    summands = linear_pattern(cleared(equations[0])[0], Space.ANGLE, theorem.variables)[1] if equations else ()
    right = tuple(tuple(map(theorem.variables.index, points_of(equation))) for equation in equations[1:])
    return Outline(relations, tuple((summand.positions, summand.real) for summand in summands), right)


def at_hand(instance: Instance, lines: Lines) -> bool:
    for predicate, places in outline(instance.theorem).relations:
        spots = tuple([instance.spots[i] for i in places])
        if not (lines.stated(predicate, spots) if predicate in DIRECTED else lines.collinear(spots)):
            return False
    s = instance.spots
    return all(lines.is_right(s[a], s[b], s[c]) for a, b, c in outline(instance.theorem).right_angles)


def angles_of(instance: Instance) -> list[tuple[Spots, float]]:
    s = instance.spots
    return [((s[a], s[b], s[c]), coefficient) for (a, b, c), coefficient in outline(instance.theorem).angles]


def _form(angles: Sequence[tuple[Spots, float]], lines: Lines) -> Form:
    found: Form = defaultdict(float)
    for spots, coefficient in angles:
        found[lines.angle(*spots)] += coefficient
    return {key: value for key, value in found.items() if abs(value) > 1e-12}


class Chaser:
    """Chases with what is known at one time."""

    def __init__(self, writer: Writer, time: int) -> None:
        self.writer, self.time, self.scene = writer, time, writer.scene
        self.lines = writer.ledger.lines(time)
        self.entries = [entry for entry in writer.ledger.before(time) if entry.space is Space.ANGLE]
        if self.lines not in writer.chase_lemmas:
            writer.chase_lemmas[self.lines] = self._lemmas()
        self.lemmas, columns = writer.chase_lemmas[self.lines]
        self.columns = [Column(self.form(e.polynomial), writer.weight(e)) for e in self.entries] + columns

    def _lemmas(self) -> tuple[list[list[Instance]], list[Column]]:
        """The lemmas at hand, those that say the same together."""
        alike: dict[frozenset[tuple[Hashable, float]], list[Instance]] = defaultdict(list)
        for instance in self.writer.lemmas:
            if at_hand(instance, self.lines) and (form := _form(angles_of(instance), self.lines)):
                alike[frozenset(form.items())].append(instance)
        groups = list(alike.values())
        return groups, [Column(dict(form), min(map(self.writer.price, group))) for form, group in alike.items()]

    def _angles(self, polynomial: Polynomial) -> list[tuple[Spots, float]]:
        return [(self.scene.numbered(m[0][1:]), real(c)) for m, c in grouped(polynomial).items() if m]

    def form(self, polynomial: Polynomial) -> Form:
        return _form(self._angles(polynomial), self.lines)

    def solve(self, form: Form, extra: Sequence[Column] = ()) -> dict[int, float] | None:
        self.writer.effort.spend(1 + len(self.columns) / 100)
        return cheapest([*self.columns, *extra], form)

    def summands(self, polynomial: Polynomial) -> list[Summand]:
        """Facts whose sum is the polynomial, but for a constant and the names of its angles."""
        multiples = self.solve(self.form(polynomial))
        if multiples is None:
            raise Stuck
        count = len(self.entries)
        stated = [polynomial, *(self.entries[i].polynomial for i in multiples if i < count)]
        names = {min(spots, spots[::-1]) for each in stated for spots, _ in self._angles(each)}
        found = []
        for i, multiple in multiples.items():
            if i < count:
                node = self.writer.entry(self.entries[i])
            else:
                lemma = self.plainest(self.lemmas[i - count], names)
                names |= {min(spots, spots[::-1]) for spots, _ in angles_of(lemma)}
                node = self.writer.conclusion(lemma, lemma.facts(lemma.theorem.gives)[0], self.time)
            found.append(Summand(Polynomial.number(rational(multiple)), undivided(node)))
        return found

    def plainest(self, instances: Sequence[Instance], names: set[Spots]) -> Instance:
        """The cheapest; of those, the one that calls its angles by names already in use."""
        return min(
            instances, key=lambda i: self.writer.price(i) + sum(min(s, s[::-1]) not in names for s, _ in angles_of(i))
        )

    def name(self, product: Monomial) -> Monomial:
        return product and (("angle", *self.scene.named(self.lines.angle(*self.scene.numbered(product[0][1:])))),)

    def prove(self, claim: Comparison, inequalities: Sequence[Summand] = ()) -> Node:
        rest = cleared(claim)[0] - total(inequalities)
        return in_steps(claim, [*inequalities, *self.summands(rest)], self.name, self._close)

    def _close(self, claim: Comparison, summands: list[Summand]) -> Node:
        """One step, with the renamings of angles that make its sum exact."""
        renamings: list[Summand] = []
        hubs: dict[Monomial, Symbol] = {}
        for product, multiple in grouped(cleared(claim)[0] - total(summands)).items():
            if product and (hub := hubs.setdefault(self.name(product), product[0])) != product[0]:
                renamings += [Summand(multiple, node) for node in self._renaming(product[0], hub)]
        return combination(claim, [*summands, *renamings])

    def _renaming(self, start: Symbol, end: Symbol) -> list[Node]:
        """Equations that lead from one name of an angle to another."""
        (a, vertex, b), (c, _, d) = start[1:], end[1:]
        number, ray = self.scene.number, self.lines.ray
        if ray(number[vertex], number[a]) != ray(number[vertex], number[c]):
            c, d = d, c
        nodes = []
        for old, new, other in ((a, c, b), (b, d, c)):
            if old != new:
                premise = self.writer.establish(relation(Predicate.SAME_RAY, vertex, old, new), self.time)
                claim = equal(angle(old, vertex, other), angle(new, vertex, other))
                nodes.append(Node(Kind.THEOREM, claim, (premise,), "same-angle", (old, new, other, vertex)))
        return nodes

    def criterion(self, fact: Relation) -> Instance:
        """The cheapest way to show that lines are parallel or perpendicular, or points collinear."""
        spots, lines = self.scene.numbered(fact.points), self.lines

        def about(spots: Spots) -> object:
            if fact.predicate in DIRECTED:
                return lines.pair(spots)
            return frozenset().union(*(lines.through(spots[i - 1], spots[i]) for i in range(3)))

        alike: dict[frozenset[tuple[Hashable, float]], list[Instance]] = defaultdict(list)
        for instance, gives in self.writer.criteria.get(fact.predicate, ()):
            if fact.predicate not in DIRECTED and lines.collinear(gives):
                continue
            if about(gives) == about(spots) and at_hand(instance, lines):
                alike[frozenset(_form(angles_of(instance), lines).items())].append(instance)
        options = [self.plainest(group, self.writer.angle_names) for group in alike.values()]
        forms = [dict(form) for form in alike]
        choices = [
            Column({"one": 1.0} | {key: -value for key, value in form.items()}, self.writer.price(option), False)
            for form, option in zip(forms, options, strict=True)
        ]
        while choices:
            # A blend of criteria is no criterion: take the largest share, if it stands alone.
            multiples = self.solve({"one": 1.0}, choices)
            if multiples is None:
                break
            best = max(range(len(choices)), key=lambda i: multiples.get(len(self.columns) + i, 0.0))
            if multiples[len(self.columns) + best] > 0.999 or self.solve(forms[best]) is not None:
                return options[best]
            del choices[best], options[best], forms[best]
        raise Stuck
