"""Whether a cited theorem is what gives a claim."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import inf

from porism.reason.closure import Closure, Instance
from porism.reason.programs import Column, cheapest
from porism.reason.rows import parts
from porism.statement import Comparison, Fact, Measure, Predicate, Relation, angle, equal, number, quantities
from porism.theorems import Use, theorems
from porism.tutor.grading.judging.angles import Chaser, is_angle_equation
from porism.tutor.grading.judging.gaps import Gap
from porism.tutor.grading.judging.knowledge import is_plain, is_relation
from porism.tutor.grading.lines import Reason

P = Predicate
# Naming one of a family will do for any of it.
_FAMILIES = (
    {"angle-sum", "acute-angles"},
    {"linear-pair", "straight-angle", "beside-a-right-angle-on-a-line"},
    {"mid-segment", "mid-segment-length"},
    {"triangle-inequality", "shortest-path"},
)
# Students use these names for any sum or difference of known angles.
_ARITHMETIC = {"same-complement", "beside-a-right-angle-on-a-line"}


def cited_by(reasons: Sequence[Reason]) -> frozenset[str]:
    """The theorems that the reasons may mean. One that is quoted word for word always counts."""
    names = {name for reason in reasons for name in reason.theorems if name in theorems()}
    quoted = {re.sub(r"[,:] ?\(\d.*", "", reason.text) for reason in reasons}
    names |= {name for name, theorem in theorems().items() if quoted.intersection(theorem.words.values())}
    return frozenset(names.union(*(family for family in _FAMILIES if family & names)))


def is_of_segments(fact: Fact) -> bool:
    """Whether it compares lengths or areas, which no sum of angles does."""
    return isinstance(fact, Comparison) and bool(_measures([fact]))


def _is_arithmetic(fact: Fact, cited: Collection[str], gap: Gap) -> bool:
    """A name such as "linear pair" may stand for plain arithmetic, but then it does not cover a theorem left unsaid."""
    named = [theorems()[name] for name in cited]
    plain = [theorem for theorem in named if theorem.quiet or theorem.name in _ARITHMETIC]
    if is_of_segments(fact):
        plain = [theorem for theorem in plain if not all(map(is_angle_equation, theorem.gives))]
    return bool(plain) and (not gap or all(theorem.quiet for theorem in named))


def lemmas_in(route: Iterable[Instance] | None, cited: Collection[str] = ()) -> Gap:
    """Those that a reader has to supply. A quiet one counts only for the lines that it takes to be perpendicular."""
    counts = Counter(each for each in route or () if each.theorem.name not in cited)
    return [each for each, count in counts.items() for _ in range(count - each.theorem.quiet)]


def as_angle(fact: Fact, chaser: Chaser) -> Fact:
    """Perpendicular lines that meet at a named point, as the right angle there."""
    if isinstance(fact, Relation) and fact.predicate is P.PERPENDICULAR:
        scene = chaser.scene
        a, b, c, d = scene.numbered(fact.points)
        for o in scene.spots:
            if not scene.turn[a][b][o] and not scene.turn[c][d][o]:
                return equal(angle(*scene.named((b if o == a else a, o, d if o == c else c))), number(90, degrees=True))
    return fact


def criteria_for(fact: Fact, chaser: Chaser, closure: Closure) -> dict[Instance, float]:
    """The tests that end a chase with this parallel, perpendicular or line, each with the premises that it lacks."""
    knowledge, found = chaser.knowledge, dict[Instance, float]()
    lines, rows = set(chaser.pairs_of_lines([fact])), knowledge.rows(fact)
    said = set(chaser.pairs_of_lines(chaser.stated(closure)))
    seen = []
    for each in knowledge.criteria:
        if not is_relation(each.theorem.gives[0], *([fact.predicate] if isinstance(fact, Relation) else [])):
            continue
        if not (set(chaser.pairs_of_lines(each.facts(each.theorem.gives))) == lines if lines else each.gives == rows):
            continue
        given = each.facts(each.theorem.given)
        angles = [premise for premise in given if is_angle_equation(premise)]
        wanted = set(chaser.pairs_of_lines(premise for premise in given if premise not in angles))
        key = each.theorem.name, wanted, [chaser.forms(premise) for premise in angles]
        if key not in seen and closure.table.holds(each.wants):
            seen.append(key)
            routes = [chaser.route(premise, closure) for premise in angles]
            found[each] = inf if None in routes else len(wanted - said) + sum(len(lemmas_in(r)) for r in routes)
    return found


def _latest_chain(claims: Sequence[Fact]) -> list[Comparison]:
    """The last equation of angles, with the links before it if it ends a chain such as ∠1 = ∠2 = ∠3."""
    chain: list[Comparison] = []
    for claim in reversed(claims):
        if isinstance(claim, Comparison) and is_angle_equation(claim):
            if chain and claim.right != chain[-1].left:
                break
            chain.append(claim)
    return chain


def _amount_to(facts: Sequence[Fact], test: Instance, chaser: Chaser) -> bool:
    """Whether the facts alone give the angles that the test asks for."""
    columns = [Column(form, 1.0) for fact in facts for form in chaser.forms(fact)]
    asked = [form for premise in test.facts(test.theorem.given) for form in chaser.forms(premise)]
    return bool(columns and asked) and all(cheapest(columns, form) is not None for form in asked)


def rival_test(fact: Fact, cited: Collection[str], chaser: Chaser) -> Instance | None:
    """The test for parallels whose angles the student has just shown, if they cite one whose angles nobody wrote.

    The cited test may well hold too, on another transversal.
    """
    knowledge = chaser.knowledge
    if not is_relation(fact, P.PARALLEL):
        return None
    tests, chain = criteria_for(fact, chaser, knowledge.known), _latest_chain(knowledge.claims)
    written: list[Sequence[Fact]] = [chain, *([each] for each in knowledge.facts if is_angle_equation(each))]
    named = [test for test in tests if test.theorem.name in cited]
    if not named or not all(any(map(is_angle_equation, test.theorem.given)) for test in named):
        return None
    if any(_amount_to(facts, test, chaser) for test in named for facts in written):
        return None
    return next((test for test in tests if _amount_to(chain, test, chaser)), None)


def _bears_on(step: Instance, fact: Fact, chaser: Chaser) -> bool:
    """Whether the step gives the fact, or something about the same segments."""
    knowledge = chaser.knowledge
    rows = knowledge.rows(fact)
    closure = knowledge.picture.copy()
    closure.apply(step, step.gives)
    closure.settle()
    if rows and closure.table.holds(rows):
        return True
    gives = step.facts(step.theorem.gives)
    return bool(
        _measures([fact]) & _measures(gives) or {*chaser.pairs_of_lines([fact])} & {*chaser.pairs_of_lines(gives)}
    )


def _measures(facts: Iterable[Fact]) -> set[frozenset[str]]:
    sides = [
        s for fact in facts for part in parts(fact) if isinstance(part, Comparison) for s in (part.left, part.right)
    ]
    return {frozenset(q.points) for side in sides for q in quantities(side) if q.measure is not Measure.ANGLE}


def _is_about_tangents(cited: Collection[str]) -> bool:
    spoken = (fact for name in cited for fact in (*theorems()[name].given, *theorems()[name].gives))
    return any(is_relation(fact, P.TANGENT, P.TOUCHES) for fact in spoken)


def _is_read_into_givens(fact: Fact, cited: Collection[str], chaser: Chaser) -> bool:
    """A problem's tangent is read as a right angle, and its perpendicular bisector as equal distances."""
    knowledge = chaser.knowledge
    if not knowledge.bare.table.holds(knowledge.rows(fact)):
        return False
    if lines := set(chaser.pairs_of_lines([fact])):
        touching = [given for given in knowledge.facts if is_relation(given, P.TOUCHES)]
        return lines <= set(chaser.pairs_of_lines(touching)) and _is_about_tangents(cited)
    ends = list(_measures([fact]))
    return "perpendicular-bisector" in cited and len(ends) == 2 and bool(ends[0] & ends[1])


def fits(fact: Fact, cited: Collection[str], gap: Gap, chaser: Chaser) -> bool:
    """Whether one of the cited theorems does some of the work, for a claim that follows by the gap."""
    knowledge = chaser.knowledge
    if _is_arithmetic(fact, cited, gap) or any(step.theorem.name in cited for step in gap):
        return True
    if is_relation(fact, P.TOUCHES) and _is_about_tangents(cited):
        return True  # the table has no entry for it, as it is the definition
    closure = knowledge.after(knowledge.known, gap)
    if is_relation(fact, P.PARALLEL, P.PERPENDICULAR, P.COLLINEAR) and any(
        Use.CRITERION in theorems()[name].uses for name in cited
    ):
        lacking = criteria_for(fact, chaser, closure)
        least = min(lacking.values(), default=inf)
        if any(each.theorem.name in cited and count <= least for each, count in lacking.items()):
            return True
    corner = as_angle(fact, chaser)
    if any(step.theorem.name in cited for step in chaser.route(corner, closure, gap, cited) or ()):
        return True
    if (is_given := _is_read_into_givens(fact, cited, chaser)) or is_angle_equation(fact):
        return is_given
    pool = [*knowledge.properties, *knowledge.steps]
    if isinstance(fact, Comparison) and not knowledge.rows(fact):
        if any(Use.CHASE in theorems()[name].uses for name in cited) and not _measures([fact]):
            return True  # "an exterior angle is the greater" goes by the name of the equation
        pool += knowledge.bounds
    ready = [step for step in pool if step.theorem.name in cited and closure.table.holds(step.wants)]
    knowledge.effort.spend(len(ready) / 4)
    if gap:  # a cited theorem that is ready would be in the gap if it helped; a property never is
        ready = [step for step in ready if is_plain(step.theorem)]
    return any(_bears_on(step, fact, chaser) for step in ready)
