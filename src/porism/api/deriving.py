"""A checked script for a System E statement, found from the axioms and the theorems that come before it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from time import monotonic

from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.formulas import Proposition
from porism.systeme.scripts.checker import TOO_DEEP, Checker
from porism.systeme.scripts.library import Module, Theorem
from porism.systeme.scripts.results import Check
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.tokens import COMMANDS, Token, tokenize

Root = str | os.PathLike[str] | None
_THEOREMS = ("theorem", "lemma", "example")
_FOR_SEARCHING = 0.9  # the share of the time; the rest is for the checker
_FOR_THE_SCHOOL = 0.5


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


@dataclass(frozen=True, slots=True)
class Derivation:
    script: str
    tactics: tuple[str, ...]
    check: Check
    module: Module

    def self_contained(self) -> str:
        """The script after the imported files that it rests on, with no import but System E's."""
        ordered: dict[Module, None] = {}
        entered = {self.module}

        def enter(module: Module) -> None:
            cited = {used.module for theorem in module.theorems for used in theorem.cited()}
            for other in sorted(cited - entered, key=lambda m: m.name):
                if other not in entered:
                    entered.add(other)
                    enter(other)
            ordered[module] = None

        enter(self.module)
        return "\n".join(["import SystemE\n", *(_sealed(module.text) for module in ordered)])


def _place(text: str, token: Token) -> int:
    return sum(len(line) + 1 for line in text.split("\n")[: token.line - 1]) + token.column - 1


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


def derive(posed: Posed, timeout: float) -> Derivation | None:
    """The search is given only the lemmas' statements. The checker then checks the proofs of those that it cites."""
    from porism.systeme.search import proofs, rule_of

    deadline, searching = monotonic() + timeout, monotonic() + timeout * _FOR_SEARCHING
    lemmas = posed.lemmas
    rules = [rule for n, t in lemmas.items() if t.statement and (rule := rule_of(n, t.statement, t.implicit))]
    candidates = proofs(posed.statement, rules, searching)
    try:
        while tactics := next(candidates, None):
            script, effort = posed.script(tactics), Effort(deadline=deadline)
            module = posed.checker.library.module(script, effort.tick)
            check = posed.checker.check_module(module, effort, wanted=posed.statement)
            if check.valid:
                return Derivation(script, tuple(tactics), check, module)
            # A lemma whose own proof has failed would only be cited again.
            sound = [rule for rule in rules if (verdict := lemmas[rule.name].checked) is None or verdict.valid]
            if len(sound) < len(rules):
                rules, candidates = sound, proofs(posed.statement, sound, searching)
    except (OutOfWork, RecursionError):
        pass
    return None


def _from_the_school(posed: Posed, timeout: float) -> str | None:
    from porism.api.proving import school_result

    deadline, statement = monotonic() + timeout, str(posed.statement)
    try:
        return school_result(statement, timeout / 2).to_system_e(timeout=max(deadline - monotonic(), 1e-3))
    except ValueError:
        return None


def script_for(
    statement: str, *, root: Root = None, imports: Sequence[str] = (), library: bool = True, timeout: float
) -> str | None:
    """A script that `check` accepts under `root`, or None. `imports` are the modules whose theorems are lemmas.

    With `library`, the school route is tried first, and its script brings Porism's own lemmas.
    """
    deadline = monotonic() + timeout
    try:
        posed = pose(statement, root, imports, timeout)
    except ReadError:
        return None
    if library and (script := _from_the_school(posed, timeout * _FOR_THE_SCHOOL)):
        return script
    found = derive(posed, deadline - monotonic())
    return found.script if found else None
