"""Steps that a figure of the failing goal suggests."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, permutations
from random import Random
from types import UnionType

from porism.systeme import formulas as f
from porism.systeme.anatomy import Measure, has, is_plain, parts, pieces, spelling
from porism.systeme.figures import Placing, figure_of, holds
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.mending.edits import Step
from porism.systeme.scripts.goals import Goal, Local
from porism.systeme.search import NEAR, Rule, Scene, Use, proofs, realised

_MOST_MATCHES = 2000  # of one rule
_MOST_GUESSES = 6  # of one kind
_MOST_POINTS = 12  # among which to look for triangles


def _facts(goal: Goal) -> list[Proposition]:
    return list(dict.fromkeys(part for fact in goal.hypotheses for part in parts(fact) if is_plain(part)))


def drawn(goal: Goal, deadline: float) -> Placing | None:
    if any(variable.sort is Sort.REAL for variable in goal.variables):
        return None
    with suppress(ArithmeticError):
        return figure_of(goal.variables, _facts(goal), deadline=deadline)
    return None


def is_false(facts: Sequence[Proposition], figure: Placing) -> bool:
    with suppress(ArithmeticError):
        return any(is_plain(p) and f.free_names(p) <= figure.keys() and not holds(p, figure) for p in facts)
    return False


def premises(step: Step, rules: Mapping[str, Rule]) -> tuple[Proposition, ...]:
    rule = step.rule_in(rules)
    return Use(rule, tuple(step.names)).premises if rule and len(rule.variables) == len(step.names) else ()


def _scene(variables: Sequence[Variable], figure: Placing, tick: Callable[[], None]) -> Scene:
    """With the script's own objects alone."""
    given = Use(Rule("given", (), (), tuple(variables), ()), (), tuple(variable.name for variable in variables))
    return Scene([], figure, tick, None).after(given, joined=False)


def rematched(
    step: Step, rules: Mapping[str, Rule], goal: Goal, figure: Placing, tick: Callable[[], None]
) -> list[Step]:
    """The versions of the rule that apply in the figure, with the arguments most like those written."""
    scene = _scene(goal.variables, figure, tick)
    found = [
        replace(step, rule=rule.name, arguments=names)
        for rule in step.versions(rules)
        for names in islice(scene.matches(rule.variables, rule.premises), _MOST_MATCHES)
    ]

    def distance(other: Step) -> int:
        moved = sum(old != new for old, new in zip(step.arguments, other.arguments, strict=False))
        return moved + len({*step.arguments} ^ {*other.arguments})

    return sorted(found, key=distance)[:_MOST_GUESSES]


def constructions(
    new: Variable,
    wanted: Sequence[Proposition],
    rules: Mapping[str, Rule],
    goal: Goal,
    figure: Placing,
    tick: Callable[[], None],
) -> list[str]:
    """Places an object where later steps want it, and lists the constructions that could have put it there."""
    facts = [p for p in wanted if is_plain(p) and f.free_names(p) - figure.keys() == {new.name}]
    if not facts or (place := realised([new], facts, figure, Random(0), starts=24)) is None:
        return []
    scene, spoken = _scene([*goal.variables, new], {**figure, **place}, tick), set(map(spelling, facts))
    found: dict[object, tuple[float, str]] = {}
    for rule in rules.values():
        if [variable.sort for variable in rule.sought] != [new.sort] or rule.implicit.count(True):
            continue
        # The rule's own variables may share the new name, which would capture it.
        scene.placing["?"], scene.incident["?"] = place[new.name], scene.incident[new.name]
        gives = tuple(f.substitute(fact, {rule.sought[0].name: "?"}) for fact in rule.gives)
        for names in islice(scene.matches(rule.variables, (*rule.premises, *gives)), _MOST_MATCHES):
            if new.name not in names:
                use = Use(rule, names, (new.name,))
                told = frozenset(map(spelling, use.gives))
                worth = len(told & spoken) + sum(isinstance(p, f.Compare) and p.operator == "=" for p in use.gives)
                found.setdefault(told, (worth + len(told) / 10, use.tactic))
    return [tactic for _, tactic in sorted(found.values(), key=lambda pair: -pair[0])[:_MOST_GUESSES]]


def unmeasured(goal: Goal) -> Goal:
    """The same with incidence and order alone, which are easy to draw."""
    facts = (Local("_", fact) for fact in _facts(goal) if not has(f.Compare, [fact]))
    return Goal(goal.target, (*(Local(variable.name, variable) for variable in goal.variables), *facts))


def _terms(facts: Sequence[Proposition], kind: type | UnionType) -> set[Hashable]:
    return {spelling(piece) for fact in facts for piece in pieces(fact) if isinstance(piece, kind)}


def applications(
    goal: Goal, claim: Proposition, lemmas: Sequence[Rule], figure: Placing, tick: Callable[[], None], *, exact: bool
) -> list[str]:
    """The lemmas that say most about the claim. Unless the figure is `exact`, the measures must be hypotheses."""
    scene, spoken = _scene(goal.variables, figure, tick), Measure | f.Atom
    wanted, known = _terms(parts(claim), spoken), _terms(_facts(goal), f.Compare)
    found: dict[Hashable, tuple[int, int, str]] = {}
    for rule in lemmas:
        seen = tuple(premise for premise in rule.premises if exact or not has(f.Compare, [premise]))
        for names in () if rule.sought else islice(scene.matches(rule.variables, seen), _MOST_MATCHES // 5):
            use = Use(rule, names)
            told = _terms(use.gives, spoken)
            needs = (_terms([premise], f.Compare) for premise in (use.premises if told & wanted and not exact else ()))
            if told & wanted and all(not need or need & known for need in needs):
                found.setdefault((rule, *map(spelling, use.gives)), (-len(told & wanted), len(told), use.tactic))
    return [tactic for *_, tactic in sorted(found.values())[:_MOST_GUESSES]]


def comparisons(goal: Goal, claim: Proposition, figure: Placing) -> list[str]:
    """UniGeo's rules, for the triangles that look congruent or similar. Those nearest to the claim come first."""
    points = [variable.name for variable in goal.variables if variable.sort is Sort.POINT][:_MOST_POINTS]
    sides = {t: [abs(figure[t[i]] - figure[t[i - 1]]) for i in range(3)] for t in permutations(points, 3)}
    proper = {t: s for t, s in sides.items() if 2 * max(s) < sum(s) - NEAR}
    found, spoken = [], f.free_names(claim)
    for one in filter(proper.__contains__, combinations(points, 3)):
        for other in proper:
            ratios = [x / y for x, y in zip(proper[one], proper[other], strict=True)]
            if max(ratios) - min(ratios) < NEAR and sorted(one) < sorted(other):
                rule = "congruent_if" if abs(ratios[0] - 1) < NEAR else "similar_if"
                tactic = f"euclid_apply Triangle.{rule} (△ {':'.join(one)}) (△ {':'.join(other)})"
                found.append((len(spoken - {*one, *other}), tactic))
    return [tactic for _, tactic in sorted(found)[:_MOST_GUESSES]]


def searched(goal: Goal, claim: Proposition, rules: Sequence[Rule], deadline: float) -> Iterator[list[str]]:
    """Whole proofs of the claim, from the search for scripts."""
    statement = f.Forall(goal.variables, f.Implies(f.conjunction(_facts(goal)), claim))
    for intros, *tactics in proofs(statement, rules, deadline) if goal.variables else ():
        yield [intros, *tactics] if isinstance(claim, f.Forall | f.Implies) else tactics
