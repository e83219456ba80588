"""What each tool does, in a worker process. Text is always the input itself, never the name of a file."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Literal

import porism

Plain = dict[str, Any]


def prove(problem: str, options: Plain, with_certificate: bool) -> Plain:
    result = porism.prove(problem, **options)
    certificate = result.certificate if with_certificate else None
    return result.to_dict() | {"holds": result.holds, "text": result.to_text(), "certificate": certificate}


def refute(problem: str, options: Plain) -> Plain:
    result = porism.prove(problem, **options)
    refuted = any(each.verdict == "false" or each.counterexample for each in (result, *result.parts))
    return result.to_dict() | {"refuted": refuted, "text": result.to_text()}


def draw(problem: str, lang: Literal["en", "zh"] | None) -> Plain:
    from porism.api.describing import describe
    from porism.show.png import render

    described = describe(problem, lang=lang)
    shown = next((each for each in (described, *described.parts) if each.drawing), None)
    if shown is None:
        faults = [each.message for each in (described, *described.parts) if each.message]
        return {"fault": "\n".join(faults) or "No figure was found that meets the givens. They may be contradictory."}
    svg, png = shown.to_svg(), None
    with suppress(ValueError):  # a machine with no font still has the SVG
        png = render(svg)
    return shown.to_dict() | {"svg": svg, "png": png}


def check(script: str, statement: str | None, timeout: float) -> Plain:
    return porism.check(script, statement=statement, timeout=timeout).to_dict()


def compare(reference: str, candidate: str, timeout: float) -> Plain:
    return porism.equiv(reference, candidate, timeout=timeout).to_dict()


def formalize(text: str) -> Plain:
    return porism.formalize(text).to_dict()


def verify(certificate: Plain) -> Plain:
    return porism.verify(certificate).to_dict()
