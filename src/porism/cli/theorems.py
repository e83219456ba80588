"""`porism theorems`: the theorems and constructions that proofs cite, and which are derived in System E."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

import click

from porism.cli.options import json_option
from porism.cli.streams import Status, complain, write, write_json

if TYPE_CHECKING:
    from porism.theorems.library import Rule

_VERSION = 1
_IN_CHINESE = {
    "derived": "已推导",
    "not yet derived": "尚未推导",
    "not statable": "无法表述",
    "it has no trigonometric ratios": "其中没有三角比",
    "it has no directed angles": "其中没有有向角",
    "Theorems": "定理",
    "Constructions": "作图",
    "Given": "已知",
    "Needs": "前提",
    "Gives": "结论",
    "{} of {} derived in System E": "{1}条中有{0}条已在 System E 中推导",
}


class _Entry(TypedDict):
    name: str
    kind: str
    wording: str
    given: list[str]
    needs: list[str]
    gives: list[str]
    status: str
    cause: str | None
    statement: str | None
    proof: str | None


def _said(text: str, lang: str) -> str:
    return _IN_CHINESE.get(text, text) if lang == "zh" else text


def _wording(rule: Rule, lang: str) -> str:
    return rule.words[lang].replace("{", "").replace("}", "")  # a construction's sentence marks its points


def _entry(rule: Rule, kind: str, lang: str) -> _Entry:
    from porism.statement import write as written
    from porism.systeme.school.lemmas import lemma_for, library, stated
    from porism.systeme.school.measures import Inexpressible

    cause = statement = proof = None
    try:
        statement = stated(rule).statement
    except Inexpressible as error:
        status, cause = "not statable", _said(error.cause, lang)
    else:
        status = "not yet derived"
        if lemma := lemma_for(rule):
            status, proof = "derived", library()[lemma.name].partition(statement)[2].lstrip("\n")
    return _Entry(
        name=rule.name,
        kind=kind,
        wording=_wording(rule, lang),
        given=[*map(written, rule.given)],
        needs=[*map(written, rule.needs)],
        gives=[*map(written, rule.gives)],
        status=status,
        cause=cause,
        statement=statement,
        proof=proof,
    )


def _standing(entry: _Entry, lang: str) -> str:
    return _said(entry["status"], lang) + (f": {entry['cause']}" if entry["cause"] else "")


def _in_full(entry: _Entry, lang: str) -> str:
    lines = [f"{entry['name']}: {entry['wording']}"]
    for label, facts in (("Given", entry["given"]), ("Needs", entry["needs"]), ("Gives", entry["gives"])):
        lines += [f"{_said(label, lang)}: {'; '.join(facts)}"] if facts else []
    lines.append(f"System E: {_standing(entry, lang)}")
    if entry["statement"]:
        lines += ["", f"{entry['statement']}\n{entry['proof']}" if entry["proof"] else entry["statement"]]
    return "\n".join(lines)


def _listing(entries: list[_Entry], lang: str) -> str:
    width, paragraphs = max(len(entry["name"]) for entry in entries), []
    for kind, title in (("theorem", "Theorems"), ("construction", "Constructions")):
        if listed := [entry for entry in entries if entry["kind"] == kind]:
            derived = sum(entry["status"] == "derived" for entry in listed)
            count = _said("{} of {} derived in System E", lang).format(derived, len(listed))
            rows = [f"  {entry['name']:{width}}  {entry['wording']}  [{_standing(entry, lang)}]" for entry in listed]
            paragraphs.append("\n".join([f"{_said(title, lang)}: {count}", *rows]))
    return "\n\n".join(paragraphs)


@click.command()
@click.argument("search", metavar="[NAME|WORD]", default="")
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", show_default=True, help="Language of the list.")
@json_option
def theorems(search: str, lang: str, as_json: bool) -> None:
    """List the theorems and constructions, and whether each is derived in System E.

    A name shows that entry with its System E statement and proof. Any other word keeps the entries that have it in
    their name or wording. The exit status is 1 if there are none.
    """
    from porism.theorems import library

    word = search.strip().casefold()
    rules: list[tuple[Rule, str]] = [(rule, "theorem") for rule in library.theorems().values()]
    rules += [(rule, "construction") for rule in library.constructions().values()]
    named = [(rule, kind) for rule, kind in rules if rule.name == word]
    found = named or [
        (rule, kind)
        for rule, kind in rules
        if any(word in text.casefold() for text in (rule.name, *(_wording(rule, each) for each in rule.words)))
    ]
    entries = [_entry(rule, kind, lang) for rule, kind in found]
    if as_json:
        write_json({"version": _VERSION, "entries": entries})
    elif named:
        write("\n\n".join(_in_full(entry, lang) for entry in entries) + "\n")
    elif entries:
        write(_listing(entries, lang) + "\n")
    else:
        complain(f'no theorem or construction has "{search}" in its name or wording')
    raise SystemExit(Status.YES if entries else Status.NO)
