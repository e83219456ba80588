"""The tables of theorems, constructions and templates."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files

from porism import theorems as library
from porism.intuition.templates import Template
from porism.intuition.templates import templates as all_templates
from porism.statement import write
from porism.theorems import Rule

from .markdown import code, sections, table

_TITLES = {
    "directed": "Directed angles, for olympiad problems",
    "measures": "Areas and trigonometric ratios",
    "order": "Order facts, which a printed proof folds away",
    "resorts": "Last resorts",
}


def _words(rule: Rule) -> str:
    return re.sub("[{}]", "", f"{rule.words['en']}<br>{rule.words['zh']}")


def _conditions(rule: Rule) -> str:
    needs = rule.needs and f"({code(map(write, rule.needs))})"
    return " ".join(filter(None, (code(map(write, rule.given)), needs)))


def _theorems(names: Iterable[str]) -> str:
    rules = (library.theorems()[name] for name in names)
    rows = ((f"`{t.name}`", _words(t), _conditions(t), code(map(write, t.gives)), t.level.name.lower()) for t in rules)
    return table(("Name", "In a proof", "If", "Then", "Level"), rows)


def theorems() -> str:
    paths = {path.name.removesuffix(".toml"): path for path in (files(library) / "data/theorems").iterdir()}
    return sections(
        (_TITLES.get(topic, topic.capitalize()), _theorems(tomllib.loads(paths[topic].read_text("utf-8"))))
        for topic in sorted(paths, key=lambda topic: (topic in _TITLES, topic))
    )


def constructions() -> str:
    rows = (
        (
            f"`{rule.name}({','.join(point for point in rule.variables if point != 'X')})`",
            _words(rule),
            code(map(write, rule.premises)),
            code(map(write, rule.gives)),
        )
        for rule in library.constructions().values()
    )
    return table(("Written", "In a proof", "If", "Then"), rows)


def _drawing(template: Template) -> str:
    sentences = []
    for new, construction, arguments in template.builds:
        old = (point for point in construction.variables if point != "X")
        names: Mapping[str, str] = {"X": new, **dict(zip(old, arguments, strict=True))}
        sentences.append(construction.words["en"].format(**names) + ".")
    if template.joins:
        sentences.append(f"Join {', '.join(template.joins)}.")
    return " ".join(sentences)


def _pattern(template: Template) -> str:
    wants = [
        f"{', '.join(map(''.join, segments))} {how}"
        for segments, how in ((template.drawn, "drawn"), (template.summed, "in a sum"))
        if segments
    ]
    return "; ".join(filter(None, (_conditions(template), *wants)))


def templates() -> str:
    rows = ((_words(each), _pattern(each), _drawing(each), f"{each.rank:g}") for each in all_templates())
    return table(("Method", "Where", "Draws", "Rank"), rows)
