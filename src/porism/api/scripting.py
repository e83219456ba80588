"""A result as a System E script, commented in the result's own words."""

from __future__ import annotations

from porism.api.results import Result, Verdict
from porism.proof.certificate import Certificate, Kind
from porism.read.reading import is_system_e
from porism.show.lines import proof_lines
from porism.systeme.school.export import Setting, drafted, script

_PROOFS = (Verdict.PROVED, Verdict.CONDITIONAL, Verdict.INCONSISTENT)
_LABELS = {
    "en": ("Part {}", "Given: {}", "Goal: {}", "Assumed: {}", "{}. {} ({})", "; "),
    "zh": ("小题{}", "已知：{}", "结论：{}", "假设：{}", "{}. {}（{}）", "；"),
}


def _worded(result: Result, certificate: Certificate) -> dict[int, str]:
    """Each printed line, at the position of the step that reaches its claim."""
    *_, layout, semicolon = _LABELS[result.lang]
    steps, words = certificate.steps, dict[int, str]()
    if any(step.kind is Kind.POSTULATE for step in steps):
        return words
    lines, claims = proof_lines(certificate, result.lang, {})
    position = -1
    for number, (line, facts) in enumerate(zip(lines, claims, strict=True), 1):
        later = [i for i in range(position + 1, len(steps)) if steps[i].claim in facts]
        position = next((i for i in later if not steps[i].routine), later[0] if later else max(position, 0))
        said = layout.format(number, line.claim, line.reason)
        words[position] = f"{words[position]}\n{said}" if position in words else said
    made = next((i for i, step in enumerate(steps) if step.kind is Kind.CONSTRUCTION), None)
    if made is not None and result.auxiliary:
        words[made] = "\n".join(filter(None, [semicolon.join(result.auxiliary), words.get(made)]))
    return words


def _problem(result: Result) -> list[str]:
    part, given, goal, assumed, *_ = _LABELS[result.lang]
    read = [*map(given.format, result.understood.givens), *map(goal.format, result.understood.goals)]
    asked = [part.format(result.label)] if result.label else []
    read += [result.message] if result.read_by else []
    return [*([result.source] if result.source else read), *asked, *map(assumed.format, result.assumptions)]


def system_e_script(result: Result, *, timeout: float, checked: bool = True) -> str:
    """Without `checked`, the caller must have the script checked: its lemmas have not been."""
    if result.script:
        return result.script
    if result.certificate is None or "parts" in result.certificate or result.verdict not in _PROOFS:
        cause = "each part has its own" if result.parts else f"the verdict is {result.verdict}"
        raise ValueError(f"there is no proof to translate, as {cause}")
    certificate, is_formal = Certificate.from_dict(result.certificate), is_system_e(result.source)
    setting = Setting(
        figure={name: complex(*place) for name, place in (result.figure or {}).items()},
        formal=result.source if is_formal else None,
        heading=() if is_formal else tuple(_problem(result)),
        words=_worded(result, certificate),
    )
    return (script if checked else drafted)(certificate, setting, timeout=timeout)
