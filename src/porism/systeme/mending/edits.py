"""Small changes to a script, around the line at which it fails. They are guesses: the checker judges them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations

_NAME = r"[^\W\d][\w']*"
_APPLY = re.compile(rf"(.*?euclid_apply)\s+\(?\s*([\w.']+)((?:\s+{_NAME})*?)\s*\)?(\s+as\s.*)?\s*")
_LOOK_BACK = 3


def _respellings(line: str, rules: Mapping[str, str], names: Sequence[str]) -> Iterator[str]:
    if not (found := _APPLY.fullmatch(line)):
        return
    head, rule, arguments, tail = found[1], found[2], found[3].split(), found[4] or ""
    for other in rules:
        if other != rule and other.rstrip("'") == rule.rstrip("'"):
            yield " ".join((head, other, *arguments)) + tail
    for i, j in combinations(range(len(arguments)), 2):
        swapped = list(arguments)
        swapped[i], swapped[j] = swapped[j], swapped[i]
        if len(swapped[i].rstrip("'")) == len(swapped[j].rstrip("'")):  # in LeanEuclid's naming, the same sort
            yield " ".join((head, rule, *swapped)) + tail
    for i, old in enumerate(arguments):
        for new in names:
            if len(new) == len(old) and new not in arguments:
                yield " ".join((head, rule, *arguments[:i], new, *arguments[i + 1 :])) + tail


def _missing_lines(line: str, names: Sequence[str]) -> Iterator[str]:
    """A line that is used but never drawn is named after two of its points."""
    for name in dict.fromkeys(re.findall(r"\b[A-Z]{2}\b", line)):
        for ends in (name.lower(), name):
            if name not in names and all(end in names for end in ends):
                yield f"euclid_apply line_from_points {ends[0]} {ends[1]} as {name}"


def _triangles(text: str) -> list[list[str]]:
    return [found.split() for found in re.findall(rf"formTriangle((?:\s+{_NAME}){{6}})", text)]


def _relabellings(triangle: Sequence[str]) -> Iterator[list[str]]:
    opposite = dict(zip(triangle[:3], (triangle[4], triangle[5], triangle[3]), strict=True))
    for a, b, c in permutations(triangle[:3]):
        yield [a, b, c, opposite[c], opposite[a], opposite[b]]


def _on_triangles(text: str, rules: Mapping[str, str]) -> Iterator[str]:
    """Congruences and similarities of the named triangles, then each rule that is about one triangle alone."""
    triangles = _triangles(text)
    for one, other in combinations(triangles, 2):
        for relation in ("congruent", "similar"):
            for corners in permutations(other[:3]):
                yield f"euclid_assert (△ {':'.join(one[:3])}).{relation} (△ {':'.join(corners)})"
    for rule, statement in rules.items():
        variables, about = _bound(statement), _triangles(statement)
        if len(about) == 1 and set(variables) == set(about[0]):
            for triangle in triangles:
                for labels in _relabellings(triangle):
                    yield f"euclid_apply {rule} {' '.join(labels[about[0].index(name)] for name in variables)}"


def _bound(text: str) -> list[str]:
    groups = re.findall(r"([\w' ]+):\s*(?:Point|Line|Circle)\b", text) + re.findall(r"\bas\s(.*)", text)
    return list(dict.fromkeys(re.findall(_NAME, " ".join(groups))))


def edits(lines: Sequence[str], first: int, at: int, rules: Mapping[str, str]) -> Iterator[list[str]]:
    """Likeliest first. The lines before `first` hold the statement, and never change."""
    names, line = _bound("\n".join(lines[:at])), lines[at]
    lead = line[: len(line) - len(line.lstrip(" .·"))]
    indent, before, after = " " * len(lead), lines[:at], lines[at + 1 :]
    steps = [*_missing_lines(line, names), "euclid_intros", "by_contra", "split_ors"]
    for step in steps:
        yield [*before, lead + step, indent + line[len(lead) :], *after]
    yield [*before, lead + "euclid_finish", *after]
    yield [*before, line, indent + "euclid_finish", *after]
    for respelled in _respellings(line, rules, names):
        yield [*before, respelled, *after]
    yield [*before, *([lead + "skip"] if lead.strip() else []), *after]
    if "∃" in "".join(lines[:first]):
        for name in reversed(names):
            yield [*before, f"{lead}use {name}", indent + line[len(lead) :], *after]
            yield [*before, line, f"{indent}use {name}", *after]
    for earlier in range(at - 1, max(first, at - _LOOK_BACK) - 1, -1):
        for respelled in _respellings(lines[earlier], rules, names):
            yield [*lines[:earlier], respelled, *lines[earlier + 1 :]]
    for step in _on_triangles("\n".join(before), rules):
        yield [*before, lead + step, indent + line[len(lead) :], *after]
