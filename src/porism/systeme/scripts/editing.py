"""Changes to a script's text: its last theorem opened for a new proof, or its imports written into it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.formulas import Proposition
from porism.systeme.scripts.checker import TOO_DEEP, Checker
from porism.systeme.scripts.library import Module, Theorem
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.tokens import COMMANDS, Token, tokenize

Root = str | os.PathLike[str] | None
_THEOREMS = ("theorem", "lemma", "example")


@dataclass(frozen=True, slots=True)
class Posed:
    """A file whose last theorem is to be proved."""

    head: str  # up to that theorem's `:=`
    tail: str  # what follows its proof
    module: Module
    statement: Proposition
    checker: Checker

    @property
    def lemmas(self) -> dict[str, Theorem]:
        """By the names that the proof may cite. A theorem that rests on `sorry` is no lemma."""
        own = self.module.theorems[-1]
        space = "".join(f"{name}." for name in own.declaration.namespaces[:1])
        visible = self.module.visible
        return {
            full if (short := full.removeprefix(space)) in visible else short: theorem
            for full, theorem in visible.items()
            if theorem is not own and not theorem.fault
        }

    def script(self, tactics: Iterable[str]) -> str:
        return "\n".join([f"{self.head} := by", *(f"  {line}" for line in tactics), self.tail and f"\n{self.tail}"])


def _place(text: str, token: Token) -> int:
    return sum(len(line) + 1 for line in text.split("\n")[: token.line - 1]) + token.column - 1


def pose(text: str, root: Root, imports: Sequence[str], timeout: float) -> Posed:
    """A bare statement becomes the theorem `problem`. Any proof of the last theorem is dropped. Raises `ReadError`."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    tokens = tokenize(text)
    last = max((i for i, t in enumerate(tokens) if t.kind == "sign" and t.text in _THEOREMS), default=None)
    if last is None:
        first = next((t for i, t in enumerate(tokens) if t.text != "import" and tokens[i - 1].text != "import"), None)
        start = _place(text, first or tokens[-1])
        return pose(f"{text[:start]}theorem problem : {text[start:]}", root, imports, timeout)
    after = next(i for i in range(last + 1, len(tokens)) if tokens[i].kind == "end" or tokens[i].text in COMMANDS)
    final = next((i for i in range(last, after) if tokens[i].text == ":="), after) - 1
    end = _place(text, tokens[final])
    end += len(tokens[final].text) if text.startswith(tokens[final].text, end) else 2
    wanted = dict.fromkeys(imports if tokens[0].text == "import" else ("SystemE", *imports))
    opening = "".join(f"import {name}\n" for name in wanted)
    head, tail, checker = opening + text[:end], text[_place(text, tokens[after]) :], Checker(root)
    try:
        module = checker.library.module(f"{head} := by euclid_finish\n{tail}", Effort(timeout).tick)
    except RecursionError:
        raise ReadError(TOO_DEEP, 1, 1) from None
    except OutOfWork:
        raise ReadError("the time ran out while reading", 1, 1) from None
    if fault := module.fault or next((theorem.fault for theorem in module.theorems if theorem.fault), None):
        raise ReadError(fault.cause, max(1, fault.line - len(wanted)), fault.column)
    statement = module.theorems[-1].statement
    assert statement
    return Posed(head, tail, module, statement, checker)


def _sealed(text: str) -> str:
    """A file without its imports, in a section that ends whatever it leaves open."""
    text = text.removeprefix("\ufeff")
    tokens, start, scopes = tokenize(text), 0, list[str]()
    while tokens[start].text == "import":
        start += 2
    for token, after in pairwise(tokens):
        name = after.text if after.kind == "name" and after.line == token.line else ""
        if token.kind == "sign" and token.text in ("namespace", "section"):
            scopes += name.split(".")
        elif token.kind == "sign" and token.text == "end":
            del scopes[-len(name.split(".")) :]
    ends = [f"end {name}".rstrip() for name in reversed(scopes)]
    return "\n".join(["section", text[_place(text, tokens[start]) :].rstrip(), *ends, "end\n"])


def self_contained(script: Module) -> str:
    """The script after the imported files that it rests on, with no import but System E's."""
    ordered: dict[Module, None] = {}
    entered = {script}

    def enter(module: Module) -> None:
        cited = {used.module for theorem in module.theorems for used in theorem.cited()}
        for other in sorted(cited - entered, key=lambda m: m.name):
            if other not in entered:
                entered.add(other)
                enter(other)
        ordered[module] = None

    enter(script)
    return "\n".join(["import SystemE\n", *(_sealed(module.text) for module in ordered)])
