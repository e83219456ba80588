"""The tactics that the search writes, as lines that say what each gives and why."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from porism.systeme import formulas as f
from porism.systeme.anatomy import opened
from porism.systeme.axioms import axioms
from porism.systeme.scripts.editing import Posed

_WORDS = {
    "made": ("Take {} with {}", "作 {}，使 {}"),
    "case": (
        "Either {0} (the first case below), or not (the second)",
        "分两种情形：{0} 成立（先证），或不成立（后证）",
    ),
    "cases": ("cases", "分情形"),
    "claim": ("We first show {}", "先证 {}"),
    "aim": ("an intermediate goal", "中间结论"),
    "use": ("We show that {} will do", "下证 {} 即为所求"),
    "witness": ("witness", "存在性"),
    "finish": ("What was to be shown here follows", "此处所要证的结论成立"),
    "axioms": ("the axioms of System E", "System E 的公理"),
}
_APPLIED = re.compile(r"euclid_apply \((.*?)\)(?: as \(?(.*?)\)?)?|have := (.*)")


def _given(posed: Posed, term: str, made: list[str], *, whole: bool) -> f.Proposition:
    name, *arguments = term.split()
    theorem = posed.lemmas.get(name)
    statement, implicit = (theorem.statement, theorem.implicit) if theorem else (axioms()[name].statement, ())
    assert statement
    variables, body = opened(f.Forall, statement)
    sought, body = opened(f.Exists, body.right if isinstance(body, f.Implies) and not whole else body)
    named = [v.name for place, v in enumerate(variables) if not any(implicit[place : place + 1])]
    return f.substitute(body, dict(zip([*named, *(v.name for v in sought)], arguments + made, strict=False)))


def narrated(posed: Posed, tactics: Sequence[str], lang: str) -> Iterator[tuple[str, str]]:
    """Each line's claim and reason. A dot before a claim marks one level of cases."""
    words = {key: both[lang == "zh"] for key, both in _WORDS.items()}
    for line in tactics:
        tactic = line.lstrip(" ·")
        depth = "· " * ((len(line) - len(tactic)) // 2)
        word, _, rest = tactic.partition(" ")
        if applied := _APPLIED.fullmatch(tactic):
            term, made = applied[1] or applied[3], applied[2]
            fact = _given(posed, term, made.split(", ") if made else [], whole=bool(applied[3]))
            yield depth + (words["made"].format(made, fact) if made else str(fact)), term
        elif word == "by_cases":
            yield depth + words["case"].format(rest[1:-1]), words["cases"]
        elif word == "have":
            yield depth + words["claim"].format(rest.removeprefix(": ").removesuffix(" := by")), words["aim"]
        elif word == "use":
            yield depth + words["use"].format(rest), words["witness"]
        elif word != "euclid_intros":
            yield depth + words["finish"], words["axioms"]
