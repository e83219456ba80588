"""The search: directly, by cases, one conclusion at a time, or by contradiction, with more effort each round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random
from time import monotonic

from porism.systeme import formulas as f
from porism.systeme.anatomy import denial, has, is_plain, opened, parts, spelling
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.figures import Placing, figure_of, holds
from porism.systeme.formulas import Proposition, Sort
from porism.systeme.search.exploring import Explorer, witnesses
from porism.systeme.search.outline import Outline, lemma_uses, outline
from porism.systeme.search.realising import realised
from porism.systeme.search.rules import Rule, Use, axiom_rules, topics
from porism.systeme.search.scenes import Scene
from porism.systeme.search.tasks import Task, by_cases, renamed, task_of

FINISH = "euclid_finish"
_QUESTION = 40_000  # the engine's budget for one question
_MOST_SPLITS = 3  # nested, on facts that a figure shows and the hypotheses leave open
_MOST_OFFERED = 40  # lemmas put to the engine all at once
_DRAWING = 1.0  # seconds, for one figure

Tactics = list[str]


def proofs(statement: Proposition, lemmas: Sequence[Rule], deadline: float) -> Iterator[Tactics]:
    """Proofs for the checker to judge, until the deadline or the last round."""
    if (task := task_of(statement)) is None:
        return
    search = _Search(lemmas, deadline)
    try:
        for search.seed, effort in enumerate((1, 16, 50, 150, 400, 1000, 3000)):
            if found := search.solve(task, effort, _MOST_SPLITS):
                yield ["euclid_intros", *found]
                search.solved.clear()
    except OutOfWork:
        return


def _ways_to_fail(goal: Proposition) -> list[Proposition]:
    match goal:
        case f.Compare("=", x, y):
            return [f.Compare("<", x, y), f.Compare("<", y, x)]
        case f.Compare("<", x, y):
            return [f.Compare("=", x, y), f.Compare("<", y, x)]
    return [denial(goal)]


def _share(effort: int) -> int:
    """The effort for a less likely way. Only the first round has an effort of 1."""
    return max(min(effort, 2), effort // 3)


class _Search:
    def __init__(self, lemmas: Sequence[Rule], deadline: float) -> None:
        self.rules, self.time, self.seed = [*lemmas, *axiom_rules().values()], Effort(deadline=deadline), 0
        self.solved: dict[object, Tactics] = {}
        self._shown: dict[object, bool] = {}
        self._undrawn: set[object] = set()

    def tick(self) -> None:
        self.time.tick(0)

    def shows(self, task: Task, fact: Proposition) -> bool:
        self.tick()
        if (key := (task.hypotheses, task.derived, fact)) not in self._shown:
            self._shown[key] = task.context.copy().prove(fact, self.time.aside(_QUESTION)).proved
        return self._shown[key]

    def solve(self, task: Task, effort: int, splits: int) -> Tactics | None:
        key = task.variables, task.hypotheses, task.derived, task.goal
        if key not in self.solved and (found := self._solve(task.merged(), effort, splits)):
            self.solved[key] = found
        return self.solved.get(key)

    def _solve(self, task: Task, effort: int, splits: int) -> Tactics | None:
        if self.shows(task, task.goal):
            return [FINISH]
        sought, body = opened(f.Exists, task.goal)
        if not is_plain(body) or any(v.sort is Sort.REAL for v in (*task.variables, *sought)):
            return None
        if task.goal == f.FALSE or (scene := self._scene(task)) is None:
            return self._absurd(task, effort, splits)
        if not sought and not holds(body, scene.placing):
            return None
        is_divisible = not sought and splits == _MOST_SPLITS and len(parts(body)) > 1
        if found := self._directly(task, scene, _share(effort) if is_divisible else effort, splits):
            return found
        if effort == 1 and (found := self._all_at_once(task, scene)):
            return found
        if sought or splits < _MOST_SPLITS:
            return None
        if effort == 1 and (found := self._superposed(task, scene)):
            return found
        return self._by_hypothesis(task, effort) or self._in_turn(task, effort) or self._indirectly(task, effort)

    def _scene(self, task: Task, without: Proposition | None = None) -> Scene | None:
        facts = tuple(fact for fact in task.hypotheses if fact != without and is_plain(fact))
        if facts in self._undrawn:
            return None
        limit = min(self.time.deadline, monotonic() + _DRAWING)
        placing: Placing | None = figure_of(task.variables, facts, seed=self.seed, deadline=limit)
        if placing is None:
            self._undrawn.add(facts)
            return None
        return Scene(task.variables, placing, self.tick, without)

    def _lemmas(self, task: Task, scene: Scene) -> list[Use]:
        about = topics([*task.hypotheses, task.goal]) | ({"order"} if task.goal == f.FALSE else set())
        return lemma_uses(scene, [rule for rule in self.rules if not rule.sought and rule.about <= about])

    def _directly(self, task: Task, root: Scene, effort: int, splits: int) -> Tactics | None:
        known = [fact for fact in (*task.hypotheses, *task.derived) if is_plain(fact)]
        sought, body = opened(f.Exists, task.goal)
        if not sought and body != f.FALSE and not has(f.Compare, [body]) and "intersectsLine" not in str(body):
            return None  # the figure would only agree
        explorer = Explorer([rule for rule in self.rules if rule.sought], known, task.goal, Random(self.seed))
        areas, failures = "area" in topics([*known, task.goal]), count(1)
        for scene, plan in explorer.scenes(root, effort):
            uses, made = self._lemmas(task, scene), [fact for use in plan for fact in use.gives]
            for witness in list(islice(witnesses(scene, task.goal), 3)):
                goal = parts(f.substitute(body, {v.name: name for v, name in zip(sought, witness, strict=True)}))
                if (sketch := outline(scene, known + made, goal, uses, areas=areas)) is None:
                    continue
                if found := self._follow(task, scene, plan, sketch, witness, effort, splits):
                    return found
                if next(failures) > 2 + effort // 16:
                    return None
        return None

    def _follow(
        self,
        task: Task,
        scene: Scene,
        plan: Sequence[Use],
        sketch: Outline,
        witness: Sequence[str],
        effort: int,
        splits: int,
    ) -> Tactics | None:
        """Puts an outline to the engine. What the engine cannot show becomes a case, whose opposite is a new task."""
        wanted = [name for use in plan for name in use.made] + [n for use in sketch.uses for n in use.arguments]
        built = scene.ancestry([*wanted, *(n for fact in sketch.seen for n in sorted(f.free_names(fact))), *witness])
        names = task.names_for(built)
        sought, body = opened(f.Exists, task.goal)
        chosen = [names.get(name, name) for name in witness]
        goal = f.substitute(body, {v.name: name for v, name in zip(sought, chosen, strict=True)})
        steps: list[str | tuple[Proposition, Task]] = []

        def grant(fact: Proposition) -> bool:
            nonlocal task
            if self.shows(task, fact):
                return True
            steps.append((fact, task.assuming([denial(fact)])))
            task = task.assuming([fact])
            return splits > 0 and sum(isinstance(step, tuple) for step in steps) <= splits + 1

        for use in (renamed(use, names) for use in (*built, *sketch.uses) if not use.rule.silent):
            if not self.shows(task, f.conjunction(use.premises)) and not all(map(grant, use.premises)):
                return None
            steps.append(use.tactic)
            task = task.after(use)
        seen = [f.substitute(fact, names) for fact in sketch.seen]
        seen += [fact for use in sketch.uses if use.rule.silent for fact in renamed(use, names).premises]
        while not self.shows(task, goal):
            if not seen or not grant(seen.pop(0)):
                return None
        tactics = [f"use {', '.join(chosen)}", f"all_goals {FINISH}"] if chosen else [FINISH]
        for step in reversed(steps):
            if isinstance(step, str):
                tactics.insert(0, step)
            elif other := self.solve(step[1], max(1, effort // 2), splits - 1):
                tactics = by_cases(step[0], tactics, other)
            else:
                return None
        return tactics

    def _offered(self, task: Task, scene: Scene, uses: Sequence[Use]) -> Tactics | None:
        """Hands the engine lemmas as implications, so that it makes the cases itself, and keeps those that it needs."""

        def attempt(kept: Sequence[Use]) -> Tactics | None:
            built = scene.ancestry(name for use in kept for name in use.arguments)
            names, state, tactics = task.names_for(built), task, []
            for use in (renamed(use, names) for use in (*built, *kept)):
                if use.made and not self.shows(state, f.conjunction(use.premises)):
                    return None
                implication = f.Implies(f.conjunction(use.premises), f.conjunction(use.gives))
                state = state.after(use) if use.made else state.assuming([implication], derived=True)
                tactics.append(use.tactic if use.made else f"have := {use.term}")
            return [*tactics, FINISH] if self.shows(state, task.goal) else None

        if (best := attempt(uses)) is None:
            return None
        size = len(uses)
        while size := size // 2:
            for start in reversed(range(0, len(uses), size)):
                if shorter := attempt(fewer := [*uses[:start], *uses[start + size :]]):
                    best, uses = shorter, fewer
        return best

    def _all_at_once(self, task: Task, scene: Scene) -> Tactics | None:
        uses = [use for use in self._lemmas(task, scene) if not use.rule.silent and not scene.ancestry(use.arguments)]
        return self._offered(task, scene, uses) if 0 < len(uses) <= _MOST_OFFERED else None

    def _superposed(self, task: Task, scene: Scene) -> Tactics | None:
        """Lays a triangle on its equal. A lemma that concludes `False` may show that a vertex falls on its mate."""
        rule, tried = axiom_rules()["superposition"], set[tuple[str, ...]]()
        absurd = [lemma for lemma in self.rules if lemma.gives == (f.FALSE,)]
        if any(not lemma.sought and len(lemma.variables) >= 12 and len(lemma.gives) > 3 for lemma in self.rules):
            return None  # the lemmas on congruence say more
        spoken = {spelling(fact) for fact in task.hypotheses}
        for use in scene.uses(rule):
            a, b, c, d, g, h = use.arguments[:6]
            if spelling(f.Compare("=", f.Length(a, b), f.Length(d, g))) not in spoken or scene.ancestry(use.arguments):
                continue
            image = f.And(*(f.Compare("=", f.Length(x, c), f.Length(y, h)) for x, y in ((a, d), (b, g))))
            if not holds(image, scene.placing) or (a, b, c) in tried or len(tried) >= 6:
                continue
            tried.add((a, b, c))
            use = Use(rule, use.arguments, tuple(scene.fresh() for _ in rule.sought))
            use = renamed(use, task.names_for([use]))
            if not self.shows(task, f.conjunction(use.premises)):
                continue
            if self.shows(laid := task.after(use), task.goal):
                return [use.tactic, FINISH]
            apart = laid.assuming([f.Not(same := f.Same(Sort.POINT, use.made[1], h))])
            if absurd and self.shows(laid.assuming([same]), task.goal):
                # The vertex is drawn a little off its place, where such a lemma's order facts hold.
                at = dict(scene.placing) | {use.made[0]: scene.placing[g], use.made[1]: scene.placing[h] + 1e-3 + 2e-3j}
                lines = realised(use.variables[2:], use.gives[-6:], at, Random(0)) or {}
                beside = Scene(apart.variables, at | lines, self.tick, None) if lines else None
                for lemma in absurd if beside else ():
                    assert beside
                    order = tuple(p for p in lemma.premises if not has(f.Compare, [p]))
                    for names in beside.matches(lemma.variables, order):
                        last = Use(lemma, names)
                        at_mate = at | lines | {use.made[1]: at[h]}
                        if beside.ancestry(names) or not {use.made[1], h} <= set(names):
                            continue
                        if all(holds(p, at_mate) for p in last.premises if has(f.Compare, [p])) and self.shows(
                            apart, f.conjunction(last.premises)
                        ):
                            return [use.tactic, *by_cases(same, [FINISH], [last.tactic, FINISH])]
        return None

    def _by_hypothesis(self, task: Task, effort: int) -> Tactics | None:
        either = next((fact for fact in task.hypotheses if isinstance(fact, f.Or)), None)
        if either is None:
            return None
        rest = replace(task, hypotheses=tuple(fact for fact in task.hypotheses if fact != either))
        first = self.solve(rest.assuming([either.left]), effort, _MOST_SPLITS)
        second = first and self.solve(rest.assuming([either.right]), effort, _MOST_SPLITS)
        return by_cases(either.left, first, second) if first and second else None

    def _in_turn(self, task: Task, effort: int) -> Tactics | None:
        """Proves any one conclusion, then the rest with its help."""
        goals = parts(task.goal)
        for goal in goals if len(goals) > 1 else ():
            if found := self.solve(replace(task, goal=goal), effort, _MOST_SPLITS):
                rest = replace(task.assuming([goal], derived=True), goal=f.conjunction(g for g in goals if g != goal))
                later = self.solve(rest, effort, _MOST_SPLITS)
                return later and [f"have : {goal} := by", *(f"  {line}" for line in found), *later]
        return None

    def _indirectly(self, task: Task, effort: int) -> Tactics | None:
        if len(parts(task.goal)) > 1:
            return None
        tactics, cases = [FINISH], _ways_to_fail(task.goal)
        effort = _share(effort) if len(cases) > 1 else effort
        for case in cases:
            if not (found := self.solve(replace(task.assuming([case]), goal=f.FALSE), effort, _MOST_SPLITS)):
                return None
            tactics = by_cases(case, found, tactics)
        return tactics

    def _absurd(self, task: Task, effort: int, splits: int) -> Tactics | None:
        """Hypotheses that contradict each other have no figure, so one of them is left out of the drawing."""
        task = replace(task, goal=f.FALSE)
        measured = [fact for fact in task.hypotheses if isinstance(fact, f.Compare)]
        parallels = [fact for fact in task.hypotheses if isinstance(fact, f.Not) and "intersectsLine" in str(fact)]
        loose: list[Proposition] = [*sorted(measured, key=lambda fact: fact.operator != "="), *parallels]
        for without in loose[:6]:
            if (scene := self._scene(task, without)) and (found := self._directly(task, scene, effort, splits)):
                return found
        return None
