"""The figures that constructions lead to, the most promising first."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, count, islice
from math import log
from random import Random

from porism.systeme import formulas as f
from porism.systeme.anatomy import Measure, has, measures, opened, parts, pieces, spelling
from porism.systeme.figures import Line, Placing, value
from porism.systeme.formulas import Proposition, Sort
from porism.systeme.search.realising import realised
from porism.systeme.search.rules import Rule, Use
from porism.systeme.search.scenes import NEAR, Scene

_MOST_MATCHES = 1500  # of one rule in one figure
_MOST_PLACED = 30
_DEEPEST = 4
_COST_OF_BRANCHING = 3  # where trying one figure costs 1


def witnesses(scene: Scene, goal: Proposition) -> Iterator[tuple[str, ...]]:
    sought, body = opened(f.Exists, goal)
    return scene.matches(sought, parts(body)) if sought else iter([()])


def _ends_in_a_line(plan: Sequence[Use]) -> bool:
    """A new line is of use for the points on it, so those come next."""
    return bool(plan) and plan[-1].rule.sought[0].sort is Sort.LINE


def _says_where(rule: Rule) -> bool:
    """A point given by measures alone may fall on either side of a line, which would need cases."""
    inside = [piece for fact in rule.gives for piece in pieces(fact)]
    is_placed = any(isinstance(p, f.Atom) and p.relation in ("onLine", "between") for p in rule.gives)
    return is_placed or any(isinstance(p, f.Atom) and p.relation == "sameSide" for p in inside)


def _copied(use: Use) -> list[Measure]:
    return [measure for measure in measures(use.gives) if f.free_names(measure).isdisjoint(use.made)]


def _is_flat(measure: Measure, placing: Placing) -> bool:
    size = value(measure, placing)
    return not size > NEAR or (isinstance(measure, f.Angle) and size > 180 - NEAR)


def _price(rule: Rule) -> float:
    """A construction that fixes a measure tells the most, and one that leaves its point free tells the least."""
    if has(f.Compare, rule.gives):
        return -0.3 if _says_where(rule) else 0.2
    if sum(variable.sort is Sort.CIRCLE for variable in rule.variables) > 1:
        return 0.6
    ties = sum(isinstance(p, f.Atom) and p.relation in ("onLine", "onCircle", "between") for p in rule.gives)
    return 0 if rule.sought[0].sort is Sort.LINE or 2 <= ties == len(rule.gives) else 0.6


class Explorer:
    def __init__(self, rules: Sequence[Rule], known: Sequence[Proposition], goal: Proposition, random: Random) -> None:
        self._rules = [rule for rule in rules if len(rule.sought) == 1 and rule.sought[0].sort is not Sort.CIRCLE]
        self._rules.sort(key=_price)  # of two that make the same point, the first is kept
        self._goal, self._random = goal, random
        self._spoken = measures([*known, goal])
        self._known = set(map(spelling, known))
        self._is_square = has(f.RightAngle, [*known, goal])
        self._sought, self._wanted = opened(f.Exists, goal)
        self._targets: list[complex] = []  # where a point sought may be
        self._mentioned = set(map(spelling, self._spoken))

    def scenes(self, root: Scene, effort: int) -> Iterator[tuple[Scene, tuple[Use, ...]]]:
        """Figures with a witness for the goal, each with the constructions that made it."""
        order = count()
        if len(self._sought) == 1 and self._sought[0].sort is Sort.POINT:
            self._targets = [*(realised(self._sought, parts(self._wanted), root.placing, self._random) or {}).values()]
        queue: list[tuple[float, int, bool, Scene, tuple[Use, ...]]] = [(0, next(order), False, root, ())]
        while queue and effort > 0:
            cost, _, is_tried, scene, plan = heappop(queue)
            if is_tried:
                effort -= _COST_OF_BRANCHING
                for extra, use in self._constructions(scene, plan):
                    heappush(queue, (cost + extra, next(order), False, scene, (*plan, use)))
                continue
            scene = scene.after(plan[-1]) if plan else scene
            if next(witnesses(scene, self._goal), None) is not None:
                effort -= 1
                yield scene, plan
            if len(plan) < _DEEPEST:
                step = 0.2 if _ends_in_a_line(plan) else 1.2
                depth = sum(use.rule.sought[0].sort is Sort.POINT for use in plan)
                heappush(queue, (max(cost, 0.7 * depth) + step, next(order), True, scene, plan))

    def _constructions(self, scene: Scene, plan: tuple[Use, ...]) -> Iterator[tuple[float, Use]]:
        taken: set[Hashable] = set()
        spoken = [m for m in self._spoken if f.free_names(m) <= scene.placing.keys()]
        sizes = {(type(m), round(value(m, scene.placing), 6)) for m in spoken}
        sizes |= {(f.Angle, 90.0)} if self._is_square else set()
        for rule in self._rules:
            if _ends_in_a_line(plan) and has(f.Compare, rule.gives):
                continue
            sort, scored = rule.sought[0].sort, []
            for use in self._candidates(scene, rule, plan):
                scene.tick()
                use = Use(rule, use.arguments, (name := scene.fresh(),))
                places = realised(use.variables, use.gives, scene.placing, self._random)
                if places is None or scene.twin(place := places[name], sort):
                    continue
                if sort is Sort.POINT:
                    spot = round(place.real, 6), round(place.imag, 6), self._doubts(scene, use)
                    if spot in taken or abs(place) > 30:
                        continue
                    taken.add(spot)
                scene.placing.update(places)
                scored.append((self._promise(scene, use, sizes) - 0.3 * self._doubts(scene, use), use))
            for rank, (promise, use) in enumerate(sorted(scored, key=lambda pair: -pair[0])):
                yield _price(rule) + 0.4 * log(1 + rank) - promise, use

    def _doubts(self, scene: Scene, use: Use) -> int:
        """The premises that may hold in this figure only, and so would need cases."""
        centres = {(scene.origin[n].arguments[:1], n) for n in use.arguments if n in scene.origin}
        return sum(
            spelling(p) not in self._known
            if isinstance(p, f.Compare)
            else isinstance(p, f.Atom)
            and p.relation == "insideCircle"
            and (p.arguments[:1], p.arguments[1]) not in centres
            for p in use.premises
        )

    def _candidates(self, scene: Scene, rule: Rule, plan: tuple[Use, ...]) -> list[Use]:
        """Those are preferred that build on the last construction, and copy measures that the statement has."""
        distinct: dict[Hashable, Use] = {}
        used = frozenset().union(*map(f.free_names, rule.gives))
        slots = [slot for slot, variable in enumerate(rule.variables) if variable.name in used]
        for arguments in islice(scene.matches(rule.variables, rule.premises), _MOST_MATCHES):
            if (key := tuple(arguments[slot] for slot in slots)) not in distinct:
                distinct[key] = Use(rule, arguments, ("?",))
        uses = list({frozenset(map(spelling, use.gives)): use for use in reversed(distinct.values())}.values())
        uses = [use for use in uses if not _ends_in_a_line(plan) or plan[-1].made[0] in use.arguments]
        uses = [use for use in uses if not any(_is_flat(m, scene.placing) for m in _copied(use))]
        self._random.shuffle(uses)

        def strangeness(use: Use) -> float:
            copied = _copied(use)
            earlier = scene.ancestry(use.arguments)
            is_sequel = not plan or plan[-1] in earlier
            return sum(spelling(m) not in self._mentioned for m in copied) + 0.2 * len(earlier) - 1.5 * is_sequel

        return sorted(uses, key=strangeness)[:_MOST_PLACED]

    def _promise(self, scene: Scene, use: Use, sizes: set[tuple[type, float]]) -> float:
        """Higher for a witness, and for coincidences with the figure's lines and the statement's measures."""
        at, (new,), points = scene.placing, use.made, scene.objects[Sort.POINT]
        if self._sought:
            later = scene.after(use, joined=any(variable.sort is not Sort.POINT for variable in self._sought))
            if any(set(names) - scene.incident.keys() for names in witnesses(later, self._goal)):
                return 3
        if isinstance(at[new], Line):
            return 0.6
        for target in self._targets:
            for p in points:
                is_on_circle = abs(abs(at[new] - at[p]) - abs(target - at[p])) < NEAR
                is_on_line = abs(Line(at[new], at[p]).offset(target)) < NEAR and not any(
                    abs(at[line].offset(at[new])) + abs(at[line].offset(target)) < NEAR for line in scene.incident[p]
                )
                is_mirrored = abs(abs(at[new] - target) - abs(at[p] - target)) < NEAR
                if is_on_circle or is_on_line or is_mirrored:
                    return 1.5
        lines = [line for line in scene.objects[Sort.LINE] if abs(at[line].offset(at[new])) < NEAR]
        made: list[Measure] = [f.Length(new, p) for p in points]
        for a, b in combinations(points, 2):
            made += [f.Angle(a, new, b), f.Area(new, a, b)]
            # An angle along an old line repeats an old angle, which is no coincidence.
            made += [f.Angle(new, o, p) for o, p in ((a, b), (b, a)) if scene.incident[o].isdisjoint(lines)]
        echoes = len({(type(m), round(value(m, at), 6)) for m in made} & sizes)
        given = sum(line not in scene.origin or scene.origin[line].rule.name != "line_from_points" for line in lines)
        return 0.25 * log(1 + echoes) + 0.2 * min(len(lines), 2) + 0.15 * min(given, 2)
