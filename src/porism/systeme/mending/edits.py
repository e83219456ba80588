"""Changes to the lines of a script that need no figure. They are guesses: the checker judges them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from porism.systeme.formulas import Sort
from porism.systeme.search import Rule

Lines = list[str]
_NAME = r"[^\W\d][\w']*"
_ARGUMENT = rf"{_NAME}|\([^()]*\)"
_APPLY = re.compile(rf"(.*?euclid_apply)\s+(\(\s*)?([\w.']+)((?:\s+(?!as\b)(?:{_ARGUMENT}))*)\s*(?(2)\))(\s.*)?")


@dataclass(frozen=True, slots=True)
class Step:
    """A line with `euclid_apply`."""

    head: str
    rule: str
    arguments: tuple[str, ...]
    bracketed: bool
    tail: str

    def __str__(self) -> str:
        term = " ".join((self.rule, *self.arguments))
        return f"{self.head} ({term}){self.tail}" if self.bracketed else f"{self.head} {term}{self.tail}"

    @property
    def names(self) -> list[str]:
        """The objects in its arguments, where a segment counts as its two ends."""
        return re.findall(_NAME, " ".join(self.arguments))

    def rule_in(self, rules: Mapping[str, Rule]) -> Rule | None:
        return next((rule for name, rule in rules.items() if _short(name) == _short(self.rule)), None)

    def versions(self, rules: Mapping[str, Rule]) -> list[Rule]:
        """Its rule, with any number of primes."""
        return [rule for name, rule in rules.items() if _short(name).rstrip("'") == _short(self.rule).rstrip("'")]


def _short(name: str) -> str:
    return name.rpartition(".")[2]


def step_in(line: str) -> Step | None:
    if not (found := _APPLY.fullmatch(line)):
        return None
    return Step(found[1], found[3], tuple(re.findall(_ARGUMENT, found[4])), bool(found[2]), found[5] or "")


def _lead(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" .·"))]


def tactic_in(line: str) -> str:
    return line.lstrip(" .·").partition("--")[0].strip()


def replaced(lines: Lines, at: int, tactics: Sequence[str]) -> Lines:
    """The first tactic takes over the bullet, if there is one."""
    lead = _lead(lines[at])
    new = [(" " * len(lead) if place else lead) + tactic for place, tactic in enumerate(tactics)]
    return [*lines[:at], *new, *lines[at + 1 :]]


def inserted(lines: Lines, at: int, tactics: Sequence[str]) -> Lines:
    return replaced(lines, at, [*tactics, lines[at].lstrip(" .·")])


def dropped(lines: Lines, at: int) -> Lines:
    """Without the line, and the block that it opens."""
    end, lead = at + 1, _lead(lines[at])
    while end < len(lines) and lines[end].startswith(" " * (len(lead) + 1)):
        end += 1
    return [*lines[:at], *([f"{lead}skip"] if lead.strip() else []), *lines[end:]]


def finished(lines: Lines, at: int) -> Iterator[Lines]:
    """Leaves to the engine what was admitted, left open, or tried with a tactic that fails."""
    if re.search(r"\b(sorry|admit)\b", lines[at]):
        yield [*lines[:at], re.sub(r"\b(sorry|admit)\b", "euclid_finish", lines[at]), *lines[at + 1 :]]
    yield replaced(lines, at, [lines[at].lstrip(" .·"), "euclid_finish"])
    if not step_in(lines[at]):
        yield replaced(lines, at, ["euclid_finish"])


def opened(lines: Lines, at: int) -> Iterator[Lines]:
    for tactic in ("euclid_intros", "by_contra", "split_ors"):
        yield inserted(lines, at, [tactic])


def joined(lines: Lines, at: int, sorts: Mapping[str, Sort]) -> Iterator[Lines]:
    """In LeanEuclid's naming, a line `AB` that is used but never drawn joins `a` and `b`."""
    step, tactics = step_in(lines[at]), []
    for name in dict.fromkeys(step.names if step else re.findall(_NAME, lines[at])):
        if name not in sorts and (found := re.fullmatch(r"([A-Z]'*)([A-Z]'*)", name)):
            for ends in ([end.lower() for end in found.groups()], found.groups()):
                if all(sorts.get(end) is Sort.POINT for end in ends):
                    tactics.append(f"euclid_apply (line_from_points {' '.join(ends)}) as {name}")
                    break
    if tactics:
        yield inserted(lines, at, tactics)


def respellings(step: Step, rules: Mapping[str, Rule], sorts: Mapping[str, Sort]) -> Iterator[Step]:
    """Two arguments swapped, or another version of the rule."""
    own = step.rule_in(rules)
    for i, j in combinations(range(len(step.arguments)), 2):
        swapped = list(step.arguments)
        swapped[i], swapped[j] = swapped[j], swapped[i]
        candidate = replace(step, arguments=tuple(swapped))
        if candidate != step and (own is None or _fits(candidate, own, sorts)):
            yield candidate
    for rule in step.versions(rules):
        if rule is not own and _fits(step, rule, sorts):
            yield replace(step, rule=rule.name)


def _fits(step: Step, rule: Rule, sorts: Mapping[str, Sort]) -> bool:
    return [sorts.get(name) for name in step.names] == [variable.sort for variable in rule.variables]
