"""A decision as the result that the user sees."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from porism.api.deciding import Decision, measurable
from porism.api.explaining import construction_sentence, stages
from porism.api.results import Drawing, Result, Understood, Value, Verdict
from porism.figure import Figure, upright
from porism.intuition.credit import additions
from porism.intuition.search import Found
from porism.show.formulas import say_point
from porism.show.lines import proof_lines
from porism.show.messages import message
from porism.show.words import read_back, say, say_term
from porism.statement import AnyOf, Comparison, Find, Measure, Statement, Term, quantities


def understood(statement: Statement, lang: str) -> Understood:
    givens, goals = read_back(statement, lang)
    return Understood(tuple(givens), tuple(goals))


def _coordinates(figure: Figure) -> dict[str, tuple[float, float]]:
    return {name: (z.real, z.imag) for name, z in figure.points.items()}


def _measured(figure: Figure, term: Term, like: Term) -> str:
    angular = all(quantity.measure is Measure.ANGLE for quantity in quantities(like)) and any(quantities(like))
    return f"{figure.value(term):.8g}{'°' * angular}"


def report(base: Result, decision: Decision, *, keep_coordinates: bool) -> Result:
    """`base` has the reading; the rest is filled in."""
    statement, lang, found = base.statement, base.lang, decision.found
    assert statement is not None
    result = replace(base, verdict=decision.verdict)
    if not decision.figures:
        return replace(result, message=message("undrawn", lang))
    counter = decision.counterexample and upright(decision.counterexample, statement)
    figure = found.attempt.situation.scene.figure if found else decision.figures[0]
    figure = figure if keep_coordinates else upright(figure, statement)
    result = replace(
        result,
        message=(" " if lang == "en" else "").join(_sentences(statement, decision, figure, counter, lang)),
        figure=_coordinates(figure),
        counterexample=_coordinates(counter) if counter else None,
        drawing=Drawing(statement, counter if counter and decision.verdict is Verdict.FALSE else figure),
        stages=stages(decision.search, len(decision.figures), lang) if decision.search else (),
    )
    return _with_proof(result, statement, found, figure) if found else result


def _with_proof(result: Result, statement: Statement, found: Found, figure: Figure) -> Result:
    lang, certificate, added = result.lang, found.certificate, additions(found)
    new = tuple(auxiliary.names["X"] for auxiliary in added.auxiliaries)
    unused = {auxiliary.names["X"] for auxiliary in found.attempt.situation.auxiliaries} - set(new)
    figure = Figure({name: z for name, z in figure.points.items() if name not in unused})
    sentences = [construction_sentence(auxiliary, lang) for auxiliary in added.auxiliaries]
    if added.joins:
        joined = message("and", lang).join(say_point(a) + say_point(b) for a, b in added.joins)
        sentences.append(message("join", lang, joined))
    steps, highlights = proof_lines(certificate, lang)
    answers = [
        certificate.steps[e].claim
        for g, e in zip(statement.goals, certificate.conclusions, strict=True)
        if isinstance(g, Find)
    ]
    options = [option for claim in answers for option in (claim.facts if isinstance(claim, AnyOf) else (claim,))]
    marked = tuple(fact for auxiliary in added.auxiliaries for fact in auxiliary.facts(auxiliary.construction.gives))
    return replace(
        result,
        figure=_coordinates(figure),
        auxiliary=tuple(sentences),
        method=tuple(dict.fromkeys(template.words[lang] for template in added.templates)),
        steps=tuple(steps),
        assumptions=tuple(say(fact, lang) for fact in certificate.assumptions),
        values=tuple(
            Value(say_term(o.right, lang), figure.value(o.right)) for o in options if isinstance(o, Comparison)
        ),
        certificate=certificate.to_dict(),
        drawing=Drawing(statement, figure, new, added.constructed + added.joins, marked, tuple(highlights)),
    )


def _sentences(
    statement: Statement, decision: Decision, figure: Figure, counter: Figure | None, lang: str
) -> list[str]:
    if decision.verdict is Verdict.UNDETERMINED and counter:
        terms = [goal.term for goal in statement.goals if isinstance(goal, Find)]
        term = max(terms, key=lambda term: abs(figure.value(term) - counter.value(term)))
        return [
            message("undetermined", lang, say_term(term, lang), *(_measured(f, term, term) for f in (figure, counter)))
        ]
    if counter:
        broken = next(goal for goal in measurable(statement) if not counter.holds(goal))
        found = [message("false", lang, say(broken, lang))]
        if isinstance(broken, Comparison):
            found.append(
                message("sides", lang, *(_measured(counter, side, broken.left) for side in (broken.left, broken.right)))
            )
        return found + [message("one-case", lang)] * (decision.verdict is Verdict.CONDITIONAL)
    if decision.search is None or decision.found:
        return [message(decision.verdict.value, lang)]
    history = decision.search.history
    tried = Counter(attempt.moves[-1].template.words[lang] for attempt in history if attempt.moves)
    listed = message("and", lang).join(f"{name} ({times})" for name, times in tried.items())
    found = [message("out-of-time" if decision.search.exhausted else "out-of-ideas", lang)]
    if history:
        found.append(message("tried", lang, tried.total(), listed) if tried else message("tried-nothing", lang))
    goals = measurable(statement)
    if goals and all(each.holds(goal) for each in decision.figures for goal in goals):
        found.append(message("held", lang, len(decision.figures)))
    return found
