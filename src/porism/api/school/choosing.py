"""Says which option of a multiple-choice question a result bears out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import isclose

from porism.api.results import Result
from porism.figure import Figure
from porism.read.record import Choice, Option
from porism.show.messages import message, paragraph
from porism.statement import Number


def offers(option: Option, numbers: Sequence[float], tolerance: float = 1e-7) -> bool:
    """Whether an option offers these values and no others."""
    offered = [Figure({}).value(term) for term in option.values]
    pairs = zip(sorted(offered), sorted(numbers), strict=False)
    return len(offered) == len(numbers) > 0 and all(isclose(a, b, rel_tol=tolerance, abs_tol=1e-9) for a, b in pairs)


def _with_choice(result: Result, options: Sequence[Option], *sentences: str) -> Result:
    lang = result.lang
    said = (
        message("option", lang, options[0].label) if len(options) == 1 else message("no-option", lang) * (not options)
    )
    text = paragraph((*sentences, said), lang)
    return replace(result, choice=options[0].label if len(options) == 1 else None, message=text)


def among_values(result: Result, choice: Choice) -> Result:
    numbers = [value.number for value in result.values]
    if not numbers or not any(option.values for option in choice.options):
        return result
    fitting = [option for option in choice.options if offers(option, numbers)]
    bare = [term for option in choice.options for term in option.values]
    all_in_tens = all(isinstance(term, Number) and not term.degrees and term.value % 10 == 0 for term in bare)
    if not fitting and all_in_tens and "°" in result.values[0].exact:
        fitting = [option for option in choice.options if offers(option, [10 * number for number in numbers])]
        result = replace(result, notes=result.notes + (message("lost-degrees", result.lang),) * bool(fitting))
    return _with_choice(result, fitting, result.message)


def among_claims(result: Result, choice: Choice) -> Result:
    """An option is chosen only if the claims that were settled leave no other, and one of its own was settled."""
    lang, comma = result.lang, message("and", result.lang)
    true = [part.label for part in result.parts if part.holds]
    false = [part.label for part in result.parts if part.counterexample]
    unsettled = [part.label for part in result.parts if part.label not in true + false]
    lists = {"true-ones": true, "false-ones": false, "open-ones": unsettled}
    sentences = [message(name, lang, comma.join(labels)) for name, labels in lists.items() if labels]
    result = replace(result, message=paragraph(sentences, lang))
    wanted = true if choice.wants_true else false
    if not choice.options:
        return replace(result, choice=None if unsettled or not wanted else "".join(wanted))
    fitting = [
        option
        for option in choice.options
        if (wanted and set(wanted) <= option.parts <= {*wanted, *unsettled})
        or any(offers(option, [len(wanted) + more]) for more in range(len(unsettled) + 1))
    ]
    is_count = any(option.values for option in choice.options)
    if unsettled and (len(fitting) != 1 or is_count):
        return result
    return _with_choice(result, fitting, result.message)
