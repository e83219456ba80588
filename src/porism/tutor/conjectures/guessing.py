"""Goes through the kinds of conjecture. Each one found is learned at once, and hides what follows from it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from porism.statement import (
    is_measurable,
)
from porism.tutor.conjectures import measures, shapes
from porism.tutor.conjectures.conjecture import Conjecture
from porism.tutor.conjectures.sketch import Sketch
from porism.tutor.survey import Survey

# A stronger kind comes before those that follow from it.
_KINDS: Sequence[Callable[[Sketch], Iterator[Conjecture]]] = (
    shapes.collinear,
    shapes.concurrent,
    shapes.midpoints,
    shapes.quadrilaterals,
    shapes.concyclic,
    shapes.directions,
    shapes.equilateral,
    measures.parallel_ratios,
    measures.congruent,
    measures.special_angles,
    measures.lengths,
    measures.equal_lengths,
    measures.ratios,
    measures.similar,
    measures.equal_angles,
    measures.bisectors,
    shapes.cyclic_trapezoids,
)


def conjectures(survey: Survey, unproved: Collection[Conjecture] = ()) -> list[Conjecture]:
    """The most interesting first. One that is `unproved` hides none of its consequences."""
    sketch, found = Sketch(survey), []
    for kind in _KINDS:
        for conjecture in kind(sketch):
            if all(figure.holds(fact) for fact in conjecture.goals if is_measurable(fact) for figure in survey.figures):
                if sketch.is_textbook(point for member in conjecture.members for point in member):
                    conjecture = replace(conjecture, interest=conjecture.interest // 2)
                found.append(conjecture)
                if conjecture not in unproved:
                    sketch.evident.learn(conjecture.goals)
    return sorted(found, key=lambda conjecture: -conjecture.interest)
