"""Which pictures go with a verdict and with a proof, and what is written under them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from porism.api.results import Drawing, Verdict
from porism.api.school.deciding import measurable
from porism.figure import Figure, upright
from porism.intuition.credit import Additions
from porism.intuition.found import Found
from porism.show.discrepancy import discrepancy, told_apart, unit_of
from porism.show.headings import headings
from porism.show.words import say, say_term
from porism.statement import Comparison, Fact, Find, Iff, Not, Statement, Term, points_of

_SHORT_CAPTION = 36  # characters


def unsettled_term(statement: Statement, figure: Figure, counter: Figure) -> Term:
    terms = [goal.term for goal in statement.goals if isinstance(goal, Find)]
    return max(terms, key=lambda term: abs(figure.value(term) - counter.value(term)))


def broken_goal(statement: Statement, counter: Figure) -> Fact:
    return next(goal for goal in measurable(statement) if not counter.holds(goal))


def of_verdict(
    statement: Statement, verdict: Verdict, figure: Figure, counter: Figure | None, lang: str
) -> tuple[Drawing, ...]:
    """The picture, and any that is set against it."""
    words = headings(lang)
    if counter is None:
        return (Drawing(statement, figure),)
    if verdict is Verdict.UNDETERMINED:
        term = unsettled_term(statement, figure, counter)
        values = told_apart([figure.value(term), counter.value(term)], unit_of(term))
        one, other = (f"{say_term(term, lang)} {value}" for value in values)
        return (
            Drawing(statement, figure, title=words.one_figure, caption=(one,)),
            Drawing(statement, counter, title=words.another_figure, caption=(other,)),
        )
    broken = broken_goal(statement, counter)
    caption = discrepancy(counter, broken, lang) or [say(Not(broken), lang)]
    if len(joined := words.comma.join(caption)) <= _SHORT_CAPTION:
        caption = [joined]
    refuting = Drawing(statement, counter, title=words.counterexample, caption=tuple(caption))
    if verdict is Verdict.FALSE:
        return (refuting,)
    return Drawing(statement, figure, title=words.proved_case, caption=(say(broken, lang),)), refuting


def of_proof(
    statement: Statement,
    found: Found,
    added: Sequence[Additions],
    first: Figure,
    highlights: Sequence[Sequence[Fact]],
    lang: str,
) -> list[Drawing]:
    """A picture for the proof's first part, and for each other that is a case or has auxiliary lines of its own."""
    if not found.parts:
        made = [(each.names, each.construction) for each in found.auxiliaries if each.names["X"] in first.points]
        joins = tuple((names[a], names[b]) for names, rule in made for a, b in map(tuple, rule.joins))
        lit = tuple(map(tuple, highlights))
        return [Drawing(statement, first, tuple(names["X"] for names, _ in made), joins, highlights=lit)]
    words, drawings = headings(lang), list[Drawing]()
    is_equivalence = any(isinstance(goal, Iff) for goal in statement.goals)
    for (part, attempt), shown in zip(found.parts, added, strict=True):
        figure = upright(attempt.situation.scene.figure, statement) if drawings else first
        new = tuple(auxiliary.names["X"] for auxiliary in shown.auxiliaries)
        unused = {auxiliary.names["X"] for auxiliary in attempt.situation.auxiliaries} - set(new)
        figure = Figure({name: z for name, z in figure.points.items() if name not in unused})
        supposed = [given for given in part.statement.givens if given not in statement.givens]
        segments = shown.constructed + shown.joins
        is_case = bool(supposed) and not is_equivalence
        # A case that ends in a contradiction has no figure that meets it.
        meets = all(map(figure.holds, measurable(replace(statement, goals=part.statement.givens))))
        if drawings and not (meets and (segments or is_case)):
            continue
        gives = [fact for auxiliary in shown.auxiliaries for fact in auxiliary.facts(auxiliary.construction.gives)]
        lit = tuple(tuple(f for f in facts if figure.points.keys() >= set(points_of(f))) for facts in highlights)
        title = words.case.format(words.comma.join(say(fact, lang) for fact in supposed)) if supposed and meets else ""
        # A rotation's two equal angles overlap, and their arcs would hide each other.
        gives = [fact for fact in gives if not isinstance(fact, Comparison) or len(points_of(fact)) < 5]
        marked = (*gives, *(supposed if is_case else ()))
        drawings.append(Drawing(statement, figure, new, segments, marked, lit, title=title))
    return drawings if len(drawings) > 1 else [replace(drawings[0], title="")]
