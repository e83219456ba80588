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
from porism.intuition.settings import Settings
from porism.proof.certificate import Kind
from porism.proof.expansion import expand
from porism.reason.programs import real
from porism.show.formulas import say_point
from porism.show.lines import proof_lines
from porism.show.messages import message
from porism.show.words import read_back, say, say_term
from porism.statement import (
    Comparison,
    Find,
    Measure,
    Predicate,
    Relation,
    Statement,
    Term,
    members,
    points_of,
    quantities,
)


def understood(statement: Statement, lang: str) -> Understood:
    givens, goals = read_back(statement, lang)
    return Understood(tuple(givens), tuple(goals))


def _coordinates(figure: Figure) -> dict[str, tuple[float, float]]:
    return {name: (z.real, z.imag) for name, z in figure.points.items()}


def _measured(figure: Figure, term: Term, like: Term) -> str:
    angular = all(quantity.measure is Measure.ANGLE for quantity in quantities(like)) and any(quantities(like))
    return f"{figure.value(term):.8g}{'°' * angular}"


def report(base: Result, decision: Decision, settings: Settings, *, keep_coordinates: bool) -> Result:
    """`base` has the reading; the rest is filled in."""
    statement, lang, found = base.statement, base.lang, decision.found
    assert statement is not None
    result = replace(base, verdict=decision.verdict)
    if not decision.figures:
        if found is None:
            return replace(result, message=message("undrawn", lang))
        return _with_proof(replace(result, message=_clash(statement, found, lang)), statement, found, None, settings)

    def posed(figure: Figure) -> Figure:
        return figure if keep_coordinates else upright(figure, statement)

    def figure_of(proof: Found | None) -> Figure:
        return posed(proof.parts[0][1].situation.scene.figure if proof and proof.parts else decision.figures[0])

    counter = decision.counterexample and upright(decision.counterexample, statement)
    figure = figure_of(found)
    result = replace(
        result,
        message=(" " if lang == "en" else "").join(_sentences(statement, decision, figure, counter, lang)),
        figure=_coordinates(figure),
        counterexample=_coordinates(counter) if counter else None,
        drawing=Drawing(statement, counter if counter and decision.verdict is Verdict.FALSE else figure),
        stages=stages(decision.search, len(decision.figures), lang) if decision.search else (),
    )
    if found is None:
        return result
    others = decision.search.others if decision.search else []
    plain = replace(result, stages=())
    alternatives = tuple(_with_proof(plain, statement, other, figure_of(other), settings) for other in others)
    return replace(_with_proof(result, statement, found, figure, settings), alternatives=alternatives)


def _clash(statement: Statement, found: Found, lang: str) -> str:
    """Names the givens that the contradiction uses: those that measure something, if any do."""
    used = [step.claim for step in found.certificate.steps if step.kind is Kind.GIVEN]
    ordered = [given for given in statement.givens if given in used]
    named = [g for g in ordered if not isinstance(g, Relation) or g.predicate is not Predicate.DISTINCT] or ordered
    return message("inconsistent", lang, message("semicolon", lang).join(say(given, lang) for given in named))


def _with_proof(
    result: Result, statement: Statement, found: Found, figure: Figure | None, settings: Settings
) -> Result:
    lang, certificate = result.lang, found.certificate
    added = [additions(part, attempt, settings) for part, attempt in found.parts]
    sentences = [
        construction_sentence(auxiliary, attempt, lang)
        for each, (_, attempt) in zip(added, found.parts, strict=True)
        for auxiliary in each.auxiliaries
    ]
    if joins := sorted({pair for each in added for pair in each.joins}):
        sentences.append(
            message("join", lang, message("and", lang).join(say_point(a) + say_point(b) for a, b in joins))
        )
    own = {theorem.name: theorem for theorem in settings.syllabus.postulates}
    steps, highlights = proof_lines(certificate, lang, own)
    cited = dict.fromkeys(own[step.rule].words[lang] for step in certificate.steps if step.kind is Kind.POSTULATE)
    ends = zip(statement.goals, certificate.conclusions, strict=True)
    answers = [certificate.steps[end].claim for goal, end in ends if isinstance(goal, Find)]
    values = [o.right for claim in answers for o in members(claim) or (claim,) if isinstance(o, Comparison)]
    result = replace(
        result,
        auxiliary=tuple(sentences),
        method=tuple(dict.fromkeys(template.words[lang] for each in added for template in each.templates)),
        steps=tuple(steps),
        assumptions=(
            *(say(fact, lang) for fact in certificate.open_assumptions),
            *(message("own-theorem", lang, name) for name in cited),
        ),
        values=tuple(Value(say_term(value, lang), real(expand(value))) for value in values),
        certificate=certificate.to_dict(),
    )
    if cited and not result.counterexample:
        result = replace(result, message=message("postulated", lang))
    if figure is None or not added:
        return result
    # A proof in several parts is drawn with the figure and the auxiliary lines of its first.
    shown = added[0]
    new = tuple(auxiliary.names["X"] for auxiliary in shown.auxiliaries)
    unused = {auxiliary.names["X"] for auxiliary in found.parts[0][1].situation.auxiliaries} - set(new)
    figure = Figure({name: z for name, z in figure.points.items() if name not in unused})
    marked = tuple(fact for auxiliary in shown.auxiliaries for fact in auxiliary.facts(auxiliary.construction.gives))
    lit = tuple(tuple(f for f in facts if figure.points.keys() >= set(points_of(f))) for facts in highlights)
    drawing = Drawing(statement, figure, new, shown.constructed + shown.joins, marked, lit)
    return replace(result, figure=_coordinates(figure), drawing=drawing)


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
        return [message(decision.verdict.value if decision.found else "out-of-ideas", lang)]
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
