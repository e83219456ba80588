"""What the grammar refuses, and photos, as a language model reads them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from porism.api.results import Result
from porism.api.school.parts import answer
from porism.api.school.prover import Prover
from porism.api.sources import is_prose
from porism.read import Reading, Unreadable
from porism.read.language import language_of
from porism.read.prose.refusals import is_out_of_scope
from porism.reason.effort import Effort

if TYPE_CHECKING:
    from porism.models.client import Client

_LONGEST_TEXT = 5000
_READ_BY = {
    "en": "The language model {} read this problem, and may have misread it: the verdict is for the reading shown.",
    "zh": "本题由语言模型{}读取，可能有误：结论只针对所列的已知与结论．",
}
_FAILED = {"en": "The model {} could not read it: {}.", "zh": "模型{}未能读取本题：{}．"}


def is_for_a_model(text: str) -> bool:
    """A slip in a formal notation is the user's to mend, and what is out of scope stays so in any words."""
    return 0 < len(text.strip()) <= _LONGEST_TEXT and is_prose(text) and not is_out_of_scope(text)


def reread(
    prover: Prover, client: Client, text: str, effort: Effort, *, photo: bytes | None = None, refusal: str = ""
) -> Result:
    """Raises `Unreadable`, with the grammar's refusal first, if the model gives no statement."""
    from porism.models.client import ModelError
    from porism.models.reader import read_by_model

    lang = "zh" if (prover.lang or language_of(text)) == "zh" else "en"
    try:
        statement = read_by_model(client, text, photo, deadline=effort.deadline)
    except ModelError as error:
        failure = _FAILED[lang].format(client.model.name, error.message.rstrip("."))
        raise Unreadable(f"{refusal}\n{failure}".strip()) from None
    result = answer(prover, Reading(statement, "zh" if lang == "zh" else "en"), effort)
    warning = _READ_BY[lang].format(client.model.name)
    return replace(result, message=f"{result.message} {warning}".strip(), read_by=client.model.name)
