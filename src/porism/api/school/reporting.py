"""A decision as the result that the user sees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from porism.api.results import Result, Understood, Value, Verdict
from porism.api.school.deciding import Decision, measurable, verdict_of
from porism.api.school.explaining import construction_sentence, stages
from porism.api.school.illustrating import broken_goal, of_proof, of_verdict, unsettled_term
from porism.figure import Figure, upright
from porism.intuition.credit import Additions, additions
from porism.intuition.found import Found
from porism.intuition.settings import Settings
from porism.proof.certificate import Certificate, Kind, Step
from porism.proof.expansion import expand
from porism.reason.programs import real
from porism.show import calculation
from porism.show.discrepancy import discrepancy, unit_of
from porism.show.formulas import say_point
from porism.show.lines import proof_lines
from porism.show.messages import message, paragraph
from porism.show.readback import read_back
from porism.show.words import say, say_term
from porism.statement import (
    Comparison,
    Find,
    Predicate,
    Relation,
    Statement,
    Term,
    members,
)
from porism.theorems import Use, theorems


def understood(statement: Statement, lang: str) -> Understood:
    givens, goals = read_back(statement, lang)
    return Understood(tuple(givens), tuple(goals))


def _coordinates(figure: Figure) -> dict[str, tuple[float, float]]:
    return {name: (z.real, z.imag) for name, z in figure.points.items()}


def _measured(figure: Figure, term: Term, like: Term) -> str:
    return f"{figure.value(term):.8g}{unit_of(like)}"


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
        if proof and proof.parts:
            return posed(proof.parts[0][1].situation.scene.figure)
        return posed((proof and proof.figure) or decision.figures[0])

    counter = decision.counterexample and upright(decision.counterexample, statement)
    figure = figure_of(found)
    drawing, *beside = of_verdict(statement, decision.verdict, figure, counter, lang)
    result = replace(
        result,
        message=paragraph(_sentences(statement, decision, figure, counter, lang), lang),
        figure=_coordinates(figure),
        counterexample=_coordinates(counter) if counter else None,
        drawing=drawing,
        beside=tuple(beside),
        stages=stages(decision.search, len(decision.figures), lang) if decision.search else (),
    )
    if found is None:
        return result
    others = decision.search.others if decision.search else []
    alternatives = tuple(
        _with_proof(_judged(result, other), statement, other, figure_of(other), settings) for other in others
    )
    return replace(_with_proof(result, statement, found, figure, settings), alternatives=alternatives)


def numbered(result: Result) -> Result:
    """The result with the angles of each of its proofs numbered."""
    from porism.show.numbering import with_numbered_angles

    if result.certificate is not None:
        result = with_numbered_angles(result, Certificate.from_dict(result.certificate))
    return replace(result, parts=(*map(numbered, result.parts),), alternatives=(*map(numbered, result.alternatives),))


def _judged(result: Result, other: Found) -> Result:
    """The start of another proof's result. It may need assumptions where the first needs none."""
    if result.counterexample:
        return replace(result, stages=())
    verdict = verdict_of(other)
    return replace(result, verdict=verdict, message=message(verdict.value, result.lang), stages=())


def _clash(statement: Statement, found: Found, lang: str) -> str:
    """Names the givens that the contradiction uses: those that measure something, if any do."""
    used = [step.claim for step in found.certificate.steps if step.kind is Kind.GIVEN]
    ordered = [given for given in statement.givens if given in used]
    named = [g for g in ordered if not isinstance(g, Relation) or g.predicate is not Predicate.DISTINCT] or ordered
    return message("inconsistent", lang, message("semicolon", lang).join(say(given, lang) for given in named))


def _is_directed(step: Step) -> bool:
    return step.kind is Kind.THEOREM and not step.routine and Use.DIRECTED in theorems()[step.rule].uses


def _constructions(found: Found, added: Sequence[Additions], lang: str) -> tuple[str, ...]:
    sentences = [
        construction_sentence(auxiliary, attempt, lang)
        for each, (_, attempt) in zip(added, found.parts, strict=True)
        for auxiliary in each.auxiliaries
    ]
    sentences += [construction_sentence(auxiliary, None, lang) for auxiliary in found.auxiliaries]
    if joins := sorted({pair for each in added for pair in each.joins}):
        sentences.append(
            message("join", lang, message("and", lang).join(say_point(a) + say_point(b) for a, b in joins))
        )
    return tuple(sentences)


def _values(statement: Statement, certificate: Certificate, lang: str) -> tuple[Value, ...]:
    ends = zip(statement.goals, certificate.conclusions, strict=True)
    answers = [(goal.term, certificate.steps[end].claim) for goal, end in ends if isinstance(goal, Find)]
    return tuple(
        Value(say_term(option.right, lang), real(expand(option.right)), say_term(term, lang))
        for term, claim in answers
        for option in members(claim) or (claim,)
        if isinstance(option, Comparison)
    )


def _with_proof(
    result: Result, statement: Statement, found: Found, figure: Figure | None, settings: Settings
) -> Result:
    lang, certificate = result.lang, found.certificate
    added = [additions(part, attempt, settings) for part, attempt in found.parts]
    calculations = [step for step in certificate.steps if step.kind is Kind.COORDINATES]
    notes = [calculation.frame(step, lang) for step in calculations]
    methods = [template.words[lang] for each in added for template in each.templates]
    if any(step.kind is Kind.CHASE or _is_directed(step) for step in certificate.steps):
        notes.append(message("directed", lang))
        methods.append(message("chase", lang))
    methods += [calculation.words("method", lang) for _ in calculations]
    own = {theorem.name: theorem for theorem in settings.syllabus.postulates}
    steps, highlights = proof_lines(certificate, lang, own)
    cited = dict.fromkeys(own[step.rule].words[lang] for step in certificate.steps if step.kind is Kind.POSTULATE)
    result = replace(
        result,
        notes=tuple(dict.fromkeys([*result.notes, *notes])),
        auxiliary=_constructions(found, added, lang),
        method=tuple(dict.fromkeys(methods)),
        steps=tuple(steps),
        assumptions=(
            *(say(fact, lang) for fact in certificate.open_assumptions),
            *(message("own-theorem", lang, name) for name in cited),
        ),
        values=_values(statement, certificate, lang),
        certificate=certificate.to_dict(),
    )
    if cited and not result.counterexample:
        result = replace(result, message=message("postulated", lang))
    if figure is None:
        return result
    drawing, *beside = of_proof(statement, found, added, figure, highlights, lang)
    if result.counterexample and result.drawing:
        drawing = replace(drawing, title=result.drawing.title, caption=result.drawing.caption)
    return replace(result, figure=_coordinates(drawing.figure), drawing=drawing, beside=(*beside, *result.beside))


def _sentences(
    statement: Statement, decision: Decision, figure: Figure, counter: Figure | None, lang: str
) -> list[str]:
    if decision.verdict is Verdict.UNDETERMINED and counter:
        term = unsettled_term(statement, figure, counter)
        return [
            message("undetermined", lang, say_term(term, lang), *(_measured(f, term, term) for f in (figure, counter)))
        ]
    if counter:
        broken = broken_goal(statement, counter)
        found = [message("false", lang, say(broken, lang))]
        if isinstance(broken, Comparison):
            found.append(
                message("sides", lang, *(_measured(counter, side, broken.left) for side in (broken.left, broken.right)))
            )
        elif measured := discrepancy(counter, broken, lang):
            found.append(message("there", lang, message("and", lang).join(measured)))
        return found + [message("one-case", lang)] * (decision.verdict is Verdict.CONDITIONAL)
    if decision.found:
        return [message(decision.verdict.value, lang)]
    history = decision.search.history if decision.search else []
    tried = Counter(attempt.moves[-1].template.words[lang] for attempt in history if attempt.moves)
    listed = message("and", lang).join(f"{name} ({times})" for name, times in tried.items())
    is_late = decision.exhausted or (decision.search and decision.search.exhausted)
    found = [message("out-of-time" if is_late else "out-of-ideas", lang)]
    if history:
        found.append(message("tried", lang, tried.total(), listed) if tried else message("tried-nothing", lang))
    goals = measurable(statement)
    if goals and all(each.holds(goal) for each in decision.figures for goal in goals):
        found.append(message("held", lang, len(decision.figures)))
    return found
