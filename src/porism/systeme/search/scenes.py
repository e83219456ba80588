"""A figure with its constructions, in which every two points have their line and their circles."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import count
from operator import itemgetter
from typing import Any

from porism.systeme import formulas as f
from porism.systeme.anatomy import spelling
from porism.systeme.figures import Circle, Line, Placing, holds
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.search.rules import Rule, Use, axiom_rules

NEAR = 1e-7


class Scene:
    """An object that the search makes has a name such as `#12`, which no other scene from this figure reuses."""

    def __init__(
        self, variables: Sequence[Variable], placing: Placing, tick: Callable[[], None], granted: Proposition | None
    ) -> None:
        """`granted` is a hypothesis that counts as true, though the figure breaks it."""
        self.placing: dict[str, Any] = dict(placing)
        self.origin: dict[str, Use] = {}
        self.objects: dict[Sort, list[str]] = {sort: [] for sort in Sort}
        self.incident: dict[str, frozenset[str]] = {}  # a point's lines, and a line's points
        self.tick, self.granted = tick, granted and spelling(granted)
        self._numbers = count()
        self._truths: dict[Proposition, dict[Hashable, bool]] = {}
        self._enter(variables)

    def fresh(self) -> str:
        return f"#{next(self._numbers)}"

    def after(self, use: Use, *, joined: bool = True) -> Scene:
        """The objects that `use` makes must be in `placing`."""
        scene = copy(self)
        scene.objects = {sort: list(names) for sort, names in self.objects.items()}
        scene.incident = dict(self.incident)
        self.origin.update(dict.fromkeys(use.made, use))
        scene._enter(use.variables, joined)
        return scene

    def _enter(self, variables: Sequence[Variable], joined: bool = True) -> None:
        for variable in sorted(variables, key=lambda v: v.sort is Sort.POINT):
            self._add(variable.name, variable.sort)
        at, points = self.placing, self.objects[Sort.POINT]
        for b in (v.name for v in variables if joined and v.sort is Sort.POINT):
            for a in points[: points.index(b)]:
                if (radius := abs(at[a] - at[b])) < NEAR:
                    continue
                if not self.incident[a] & self.incident[b]:
                    self._draw("line_from_points", a, b, Line(at[a], at[b]))
                for centre, through in ((a, b), (b, a)):
                    self._draw("circle_from_points", centre, through, Circle(at[centre], radius))

    def _draw(self, axiom: str, a: str, b: str, curve: Line | Circle) -> None:
        name, rule = self.fresh(), axiom_rules()[axiom]
        self.placing[name], self.origin[name] = curve, Use(rule, (a, b), (name,))
        self._add(name, rule.sought[0].sort)

    def _add(self, name: str, sort: Sort) -> None:
        self.objects[sort].append(name)
        at = self.placing
        if sort is Sort.POINT:
            met = [line for line in self.objects[Sort.LINE] if abs(at[line].offset(at[name])) < NEAR]
        else:
            met = [p for p in self.objects[Sort.POINT] if sort is Sort.LINE and abs(at[name].offset(at[p])) < NEAR]
        self.incident[name] = frozenset(met)
        for other in met:
            self.incident[other] |= {name}

    def line(self, a: str, b: str) -> str:
        return min(self.incident[a] & self.incident[b], key=self.objects[Sort.LINE].index)

    def twin(self, place: object, sort: Sort) -> str | None:
        """The object that is already there, if any."""
        same = f.Same(sort, "old", "new")
        return next((n for n in self.objects[sort] if holds(same, {"old": self.placing[n], "new": place})), None)

    def ancestry(self, names: Iterable[str]) -> list[Use]:
        """The constructions that these objects need, in order."""
        found: dict[Use, None] = {}
        for name in names:
            if (use := self.origin.get(name)) and use not in found:
                found.update(dict.fromkeys([*self.ancestry(use.arguments), use]))
        return list(found)

    def matches(self, variables: tuple[Variable, ...], facts: tuple[Proposition, ...]) -> Iterator[tuple[str, ...]]:
        """The objects of which the facts are true in the figure. A name that is not a variable stands for itself."""
        fixed, levels = _plan(variables, facts)
        chosen = [""] * len(variables) + list(fixed)
        tests = [[(self._truths.setdefault(s, {}), pick, s) for s, pick in level[3]] for level in levels]

        def extend(depth: int) -> Iterator[tuple[str, ...]]:
            if depth == len(levels):
                yield tuple(chosen[: len(variables)])
                return
            if depth < 4:
                self.tick()
            slot, sort, touching, _ = levels[depth]
            options = self.objects[sort]
            if touching:
                options = sorted(frozenset.intersection(*[self.incident[chosen[other]] for other in touching]))
            for chosen[slot] in options:
                for truths, pick, shape in tests[depth]:
                    if (truth := truths.get(key := pick(chosen))) is None:
                        truth = truths[key] = self._is_true(shape, key)
                    if not truth:
                        break
                else:
                    yield from extend(depth + 1)

        return extend(0)

    def _is_true(self, shape: Proposition, names: tuple[str, ...]) -> bool:
        if holds(shape, {str(place): self.placing[name] for place, name in enumerate(names)}):
            return True
        if self.granted is None or not isinstance(shape, f.Compare):
            return False
        return spelling(f.substitute(shape, {str(place): name for place, name in enumerate(names)})) == self.granted

    def uses(self, rule: Rule) -> Iterator[Use]:
        return (Use(rule, arguments) for arguments in self.matches(rule.variables, rule.premises))


_Level = tuple[int, Sort, list[int], list[tuple[Proposition, Any]]]


def _rarity(fact: Proposition) -> float:
    match fact:
        case f.Compare("=") | f.Atom("between" | "isCentre") | f.Not(f.Atom("intersectsLine")):
            return 4
        case f.Atom("onLine" | "onCircle"):
            return 1
    return 0.1


@lru_cache(maxsize=1024)
def _plan(variables: tuple[Variable, ...], facts: tuple[Proposition, ...]) -> tuple[list[str], list[_Level]]:
    """An order for choosing the variables that tests the rarest facts early."""
    waiting = {fact: f.free_names(fact) for fact in facts}
    left = {variable.name: variable.sort for variable in variables}
    fixed = sorted(frozenset().union(*waiting.values()) - left.keys())
    slots = {name: slot for slot, name in enumerate([*left, *fixed])}
    levels: list[_Level] = []
    while left:
        pull = {n: sum(_rarity(p) / len(ns & left.keys()) ** 2 for p, ns in waiting.items() if n in ns) for n in left}
        name = max(pull, key=pull.__getitem__)
        sort, touching, tests = left.pop(name), [], []
        for fact in [fact for fact, names in waiting.items() if not names & left.keys()]:
            names = sorted(waiting.pop(fact), key=lambda n: (str(fact).find(n), n)) or [name]
            if isinstance(fact, f.Atom) and fact.relation == "onLine" and name in names:
                touching += [slots[other] for other in names if other != name]
            else:
                shape = f.substitute(fact, {n: str(place) for place, n in enumerate(names)})
                # A lone slot is repeated, since a getter of one item gives no tuple.
                tests.append((shape, itemgetter(*(slots[n] for n in (names if names[1:] else names * 2)))))
        levels.append((slots[name], sort, touching, tests))
    return fixed, levels
