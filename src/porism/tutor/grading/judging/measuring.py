"""What the figures say of a claim. They can refuse it, but never justify it."""

from __future__ import annotations

from collections.abc import Sequence

from porism.figure import Figure
from porism.reason.inequalities import is_inequality
from porism.show.words import say
from porism.statement import Fact, Goal, is_measurable
from porism.tutor.grading.judging.findings import Finding, Status, falsehood, words
from porism.tutor.grading.judging.gaps import is_order
from porism.tutor.grading.judging.goals import answers
from porism.tutor.grading.judging.triangles import reordered
from porism.tutor.grading.judging.world import World


def measured(fact: Fact, world: World, goals: Sequence[Goal], pictured: bool, lang: str) -> Finding:
    """Refuses what is false in a figure; but drops a figure that the problem's picture or lettering rules out."""
    true = [figure for figure in world.figures if figure.holds(fact)]
    false = [figure for figure in world.figures if figure not in true]
    if not false:
        return Finding()
    if true and all(world.differs_only_in_names(figure, true) for figure in false):
        world.redraw(true)
        return Finding()
    if true and (pictured or _is_harmless(fact, world, goals, true, false)) and _is_the_picture(world, true):
        world.redraw(true)
        return Finding(Status.ACCEPTED, words("as-drawn", lang), false[0])
    if better := reordered(fact, world.figures):
        said = words("correspondence", lang, say(fact, lang), say(better, lang))
        return Finding(Status.WRONG_CORRESPONDENCE, said, false[0])
    return falsehood("false-sometimes" if true else "false", fact, false[0], lang)


def _is_harmless(fact: Fact, world: World, goals: Sequence[Goal], true: list[Figure], false: list[Figure]) -> bool:
    """A sum of angles or segments may be read from one picture, as textbooks do, if the goals hold in all."""
    aims = [each for goal in goals for each in answers(goal, world.written, true) if is_measurable(each)]
    return all(figure.holds(aim) for figure in false for aim in aims) and not (is_order(fact) or is_inequality(fact))


def _is_the_picture(world: World, figures: Sequence[Figure]) -> bool:
    """Whether they take in the usual figure, or one that the whole proof fits."""
    placed = [each for each in world.written if not world.missing([each])]
    return figures[0] is world.figures[0] or any(all(map(figure.holds, placed)) for figure in figures)
