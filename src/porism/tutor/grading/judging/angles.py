"""Which named facts about angles a claim takes.

The tables know angles by directions, so they take vertical angles, parallels and angle sums for granted. Over
ordinary angles each of those is a lemma of its own, which can be counted and compared with the reason cited.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import permutations

from porism.proof.expansion import cleared
from porism.reason.closure import Closure, Instance, Stated
from porism.reason.programs import Column, cheapest
from porism.reason.rows import Linear, Space, is_equation, parts, patterns, space_of
from porism.reason.scene import Spots
from porism.statement import Comparison, Fact, Number, Predicate, Quantity, Relation, points_of
from porism.tutor.grading.judging.knowledge import Knowledge, is_relation

P = Predicate
_CITED, _KNOWN, _QUIET = 0.01, 0.05, 0.1  # weights, where a lemma has 1
Form = dict[Hashable, float]


def is_angle_equation(fact: Fact) -> bool:
    if not isinstance(fact, Comparison) or not is_equation(fact):
        return False
    return space_of(cleared(fact)[0]) is Space.ANGLE


class Chaser:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.scene = knowledge, knowledge.scene
        self._forms: dict[Instance, list[Form]] = {}
        self._lines: dict[Instance, set[Hashable]] = {}

    @cached_property
    def _rays(self) -> list[list[int]]:
        """For each vertex and point, the first point on the same ray."""
        scene, every = self.scene, range(len(self.scene.names))

        def first(o: int, a: int) -> int:
            along = (p for p in every if scene.is_between(o, p, a) or scene.is_between(o, a, p))
            return min([a, *along])

        return [[first(o, a) for a in every] for o in every]

    def _form(self, summands: Linear, spots: Spots) -> Form:
        form: Form = defaultdict(float)
        for measure, positions, _, coefficient in summands[1]:
            if measure == "angle":
                a, o, b = (spots[i] for i in positions)
                form[o, frozenset((self._rays[o][a], self._rays[o][b]))] += coefficient
        return {corner: value for corner, value in form.items() if value}

    def _all_forms(self, facts: tuple[Fact, ...], variables: tuple[str, ...], spots: Spots) -> list[Form]:
        linear = [each for each in patterns(facts, variables) if each[0] is Space.ANGLE]
        return [form for each in linear if (form := self._form(each, spots))]

    def forms(self, fact: Fact) -> list[Form]:
        return self._all_forms((fact,), self.scene.names, tuple(range(len(self.scene.names))))

    def _gives(self, instance: Instance) -> list[Form]:
        if instance not in self._forms:
            theorem = instance.theorem
            self._forms[instance] = self._all_forms(theorem.gives, theorem.variables, instance.spots)
        return self._forms[instance]

    def _line(self, a: int, b: int) -> frozenset[int]:
        return frozenset(p for p in self.scene.spots if not self.scene.turn[a][b][p])

    def pairs_of_lines(self, facts: Iterable[Fact]) -> Iterator[Hashable]:
        """The lines that the facts call parallel or perpendicular."""
        for part in (part for fact in facts for part in parts(fact)):
            if isinstance(part, Relation) and is_relation(part, P.PARALLEL, P.PERPENDICULAR):
                a, b, c, d = self.scene.numbered(part.points)
                yield frozenset((self._line(a, b), self._line(c, d)))
            elif isinstance(part, Comparison) and is_angle_equation(part):
                for corner, size in permutations((part.left, part.right)):
                    if isinstance(corner, Quantity) and isinstance(size, Number) and size.value == 90:
                        a, b, c = self.scene.numbered(corner.points)
                        yield frozenset((self._line(a, b), self._line(b, c)))

    def _wanted_lines(self, lemma: Instance) -> set[Hashable]:
        if lemma not in self._lines:
            names = dict(zip(lemma.theorem.variables, lemma.spots, strict=True))
            ends = [
                [names[p] for p in fact.points]
                for fact in lemma.theorem.given
                if isinstance(fact, Relation) and is_relation(fact, P.PARALLEL, P.PERPENDICULAR)
            ]
            self._lines[lemma] = {frozenset((self._line(a, b), self._line(c, d))) for a, b, c, d in ends}
        return self._lines[lemma]

    def stated(self, closure: Closure, steps: Sequence[Instance] = ()) -> list[Fact]:
        """What the closure was told, and what the properties and the steps give."""
        applied = [each for each in self.knowledge.properties if each.theorem.cost and closure.table.holds(each.wants)]
        facts = [source.fact for source, _ in closure.log if isinstance(source, Stated)]
        return facts + [fact for each in (*applied, *steps) for fact in each.facts(each.theorem.gives)]

    def route(
        self, fact: Fact, closure: Closure, steps: Sequence[Instance] = (), cited: Collection[str] = ()
    ) -> list[Instance] | None:
        """The fewest lemmas, and any cited theorems, that lead to the fact's angles from the closure's and the steps'.

        A lemma about lines that nobody has called parallel or perpendicular is listed twice.
        """
        knowledge, holds = self.knowledge, closure.table.holds
        if not (targets := self.forms(fact)):
            return []
        stated = self.stated(closure, steps)
        lines = set(self.pairs_of_lines(stated))
        columns = [Column(form, _KNOWN) for each in stated for form in self.forms(each)]
        if not cited and all(any(target == column.entries for column in columns) for target in targets):
            return []
        sources: list[list[Instance]] = [[] for _ in columns]
        named = [each for each in (*knowledge.properties, *knowledge.steps) if each.theorem.name in cited]
        corners = set(self.scene.numbered(points_of(fact)))
        for each in (*named, *knowledge.lemmas):
            theorem = each.theorem
            if not holds(each.wants) or (
                theorem.cost > 11 and theorem.name not in cited and not corners & {*each.spots}
            ):
                continue
            is_unsaid = each not in named and not self._wanted_lines(each) <= lines
            weight = _CITED if theorem.name in cited else _QUIET if theorem.quiet else 1 + theorem.cost / 1000
            for form in self._gives(each):
                columns.append(Column(form, weight + is_unsaid))
                sources.append([each] * (1 + is_unsaid))
        used: list[Instance] = []
        for target in targets:
            knowledge.effort.spend(1 + len(columns) / 100)
            if (found := cheapest(columns, target)) is None:
                return None
            used += [each for position in found for each in sources[position] if each not in used]
        return used
