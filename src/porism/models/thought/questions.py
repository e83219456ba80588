"""What a model is asked at each stage, and the form of its answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from porism.intuition.templates import Template
from porism.models.prompts import prompt
from porism.reason.situation import Situation
from porism.statement import write
from porism.theorems import Construction

_MOST_STEPS = 4
_NAME = {"type": "string", "maxLength": 12}


class Question(NamedTuple):
    text: str
    schema: dict[str, Any]


def _object(**fields: object) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _list(item: object, most: int = 12) -> dict[str, Any]:
    return {"type": "array", "items": item, "maxItems": most}


def problem(situation: Situation, failures: Sequence[str]) -> str:
    text = prompt(
        "thought-problem",
        points=", ".join(situation.scene.names),
        givens="; ".join(map(write, situation.stated)),
        goals="; ".join(map(write, situation.scene.statement.goals)),
    )
    return f"{text}\n\n{prompt('thought-failures', failures=chr(10).join(failures))}" if failures else text


def _tactic(tactic: Template) -> str:
    builds = "; ".join(f"{new} = {rule.name}({','.join(old)})" for new, rule, old in tactic.builds)
    conditions = ", ".join(map(write, tactic.premises))
    return f"{tactic.name}({','.join(tactic.variables)}): {tactic.words['en']}. If {conditions}, draw {builds}"


def assignment(tactic: Template, points: Sequence[str]) -> str:
    return f"{tactic.name}({','.join(points)})"


def selection(tactics: Sequence[Template], most: int) -> Question:
    text = prompt("thought-selection", tactics="\n".join(map(_tactic, tactics)), most=most)
    return Question(text, _object(tactics=_list({"enum": [tactic.name for tactic in tactics]})))


def mapping(tactic: Template, most: int) -> Question:
    text = prompt("thought-mapping", tactic=_tactic(tactic), variables=", ".join(tactic.variables), most=most)
    return Question(text, _object(mappings=_list(_list(_NAME))))


def evaluation(tactic: Template, mappings: Sequence[str]) -> Question:
    listed = "\n".join(f"{number}. {each}" for number, each in enumerate(mappings, 1))
    text = prompt("thought-evaluation", tactic=_tactic(tactic), mappings=listed)
    return Question(text, _object(keep=_list({"enum": list(range(1, len(mappings) + 1))})))


def _constructing(table: Mapping[str, Construction], task: str, *, reasoned: bool) -> Question:
    lines = []
    for name, rule in table.items():
        sentence = rule.words["en"].format_map({variable: variable for variable in rule.variables})
        lines.append(f"{name}({','.join(v for v in rule.variables if v != 'X')}): {sentence}")
    steps = _list(_object(new=_NAME, construction={"enum": list(table)}, points=_list(_NAME)), _MOST_STEPS)
    thought = {"reasoning": {"type": "string"}} if reasoned else {}
    text = prompt("thought-constructions", table="\n".join(lines), task=task)
    return Question(text, _object(**thought, constructions=steps))


def construction(table: Mapping[str, Construction], tactic: Template, points: Sequence[str]) -> Question:
    task = prompt("thought-construction", tactic=_tactic(tactic), mapping=assignment(tactic, points))
    return _constructing(table, task, reasoned=False)


def baseline(table: Mapping[str, Construction], strategy: str) -> Question:
    return _constructing(table, prompt(f"thought-{strategy}"), reasoned=strategy.endswith("-cot"))
