"""A model writes System E statements and proofs, and is told what is wrong with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from textwrap import dedent

from porism.models.client import Client, Message, ModelError
from porism.models.prompts import prompt
from porism.systeme.axioms import Family, abbreviations, axioms
from porism.systeme.formulas import RELATIONS, Atom, Sort
from porism.systeme.syntax import ReadError, parse_statement

_LETTERS = {Sort.POINT: "abcdef", Sort.LINE: "LMNO", Sort.CIRCLE: "αβ"}
_APPLIED = (Family.CONSTRUCTION, Family.SUPERPOSITION)  # the checker finds the others unasked


@dataclass(frozen=True)
class Example:
    question: str
    answer: str
    images: tuple[bytes, ...] = ()


def _relation(name: str) -> str:
    if name in abbreviations():
        parameters, meaning = abbreviations()[name]
        return f"{Atom(name, parameters)} means {meaning}"
    sorts = RELATIONS[name]
    return str(Atom(name, tuple(_LETTERS[sort][sorts[:place].count(sort)] for place, sort in enumerate(sorts))))


def _language() -> str:
    return prompt("systeme-language", relations="\n".join(map(_relation, RELATIONS)))


def _opening(system: str, examples: Sequence[Example], text: str, images: Sequence[bytes]) -> list[Message]:
    messages = [Message("system", system)]
    for shot in examples:
        messages += [Message("user", shot.question, shot.images), Message("assistant", f"<<<\n{shot.answer}\n>>>")]
    return [*messages, Message("user", text, tuple(images))]


def marked(reply: str) -> str:
    """The last answer that the reply sets apart."""
    found = re.findall(r"<<<((?:(?!<<<).)*?)>>>", reply, re.S) or re.findall(r"```\w*\n(.*?)```", reply, re.S)
    if not found:
        raise ModelError("reply", "the reply has nothing between <<< and >>>")
    return str(found[-1])


def _answers(
    client: Client, opening: list[Message], fault_in: Callable[[str], str | None], rounds: int, most: int, end: float
) -> Iterator[str]:
    """Each answer, up to the first without a fault. Only the latest failure is sent back, to keep requests short."""
    last: list[Message] = []
    for attempt in range(rounds):
        reply = "(no answer)"
        try:
            reply = client.ask([*opening, *last], max_tokens=most, deadline=end, sample=attempt).text
            answer = marked(reply)
        except ModelError as error:
            if error.kind != "reply":
                raise
            fault: str | None = error.message
        else:
            yield answer
            if (fault := fault_in(answer)) is None:
                return
        last = [Message("assistant", reply), Message("user", prompt("systeme-repair", fault=fault))]
    raise ModelError("reply", f"the model gave no acceptable answer; the last fault: {fault}")


def syntax_fault(statement: str) -> str | None:
    try:
        parse_statement(statement)
    except ReadError as error:
        return str(error)
    except RecursionError:
        return "the statement is nested too deeply"
    return None


def statement_by_model(
    client: Client,
    text: str,
    *,
    images: Sequence[bytes] = (),
    examples: Sequence[Example] = (),
    deadline: float = inf,
    rounds: int = 5,
    max_tokens: int = 768,
) -> str:
    """A System E statement that parses. Nothing shows that it says what the text says. Raises `ModelError`."""
    opening = _opening(prompt("systeme-statement", language=_language()), examples, text, images)
    *_, statement = _answers(client, opening, syntax_fault, rounds, max_tokens, deadline)
    return statement.strip()


def proofs_by_model(
    client: Client,
    text: str,
    fault_in: Callable[[str], str | None],
    *,
    lemmas: Sequence[str] = (),
    images: Sequence[bytes] = (),
    examples: Sequence[Example] = (),
    rounds: int = 1,
    max_tokens: int = 2048,
) -> Iterator[str]:
    """Each attempt's tactics, until `fault_in` finds none. Raises `ModelError` if the rounds run out first."""
    rules = [f"{rule.name} : {rule.statement}" for rule in axioms().values() if rule.family in _APPLIED]
    system = prompt("systeme-proof", language=_language(), rules="\n".join([*rules, *lemmas]))
    opening = _opening(system, examples, text, images)
    return map(aligned, _answers(client, opening, lambda body: fault_in(aligned(body)), rounds, max_tokens, inf))


def aligned(body: str) -> str:
    """A first tactic on the line of the marker has lost its indentation, so the rest is aligned alone."""
    first, _, rest = body.partition("\n")
    opens_block = first.rstrip().endswith(" by")
    return re.sub(r"\Aby\s*\n", "", f"{first.strip()}\n{rest if opens_block else dedent(rest)}".strip())
