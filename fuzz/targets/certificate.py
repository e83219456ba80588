"""`porism.verify`. It never raises, and what it accepts holds in every figure tried.

An input is JSON, or else one byte that picks a sound certificate and then a list of edits to it.
"""

import json
import re
import runpy
from functools import lru_cache
from itertools import product
from pathlib import Path
from random import Random

from porism.api.verifying import verify
from porism.figure import Figure, confirmed, draw
from porism.proof.certificate import Certificate, Kind
from porism.statement import FALSE, AllOf, Find, Measure, Predicate, is_measurable, points_of
from porism.theorems import constructions, theorems

TESTS = Path(__file__).parents[2] / "tests/kernel"
SOUND = [
    *map(json.dumps, runpy.run_path(str(TESTS / "certificates.py"))["SMALL"].values()),
    *(file.read_text("utf-8") for file in sorted(TESTS.glob("released/*.json"))),
]
WORDS = ['"parts":', '"moves":', '"scale":', "exists(P: ", "sqrt(", "^12", "/0", "null", "-1", "1e999", "find "]
_SYMBOL = re.compile(r"[a-z_-]{2,}|[0-9]+|[<>!]=|\S")
_ALIKE = [
    [*"ABCDMP"],
    ["=", "!=", "<", ">", "<=", ">="],
    [*"+-*/"],
    ["0", "1", "2", "3", "4", "90", "180", "AB", "(-1)", "(1/2)", "sqrt(2)", "pi", "(AB-CD)", "(1/AB)", "(AB/AB)"],
    ["all", "any", "not", "iff"],
    *([*map(str, names)] for names in (Predicate, Measure, Kind, theorems(), constructions())),
    ["state", "square", "length", "factor", "solve", "root"],
]
_STRANGE = [None, True, -1, 10**30, 0.5, "", [], {}, [[0, 0]], "any()", "all()"]


def seeds():
    for number, text in enumerate(SOUND):
        yield text.encode()
        yield bytes([number]) + Random(number).randbytes(4)
    yield f'{{"version": 1, "parts": {{"(1)": {SOUND[0]}}}}}'.encode()


def _slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from _slots(value[key])


def _edit(certificate, way, place, spot, choice):
    slots = list(_slots(certificate))
    holder, key = slots[(place + 256 * (way // 16)) % len(slots)]
    old, way = holder[key], way % 16
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = json.loads(json.dumps(_STRANGE[choice % len(_STRANGE)]))
    elif way == 2 and isinstance(holder, list):
        holder.insert(choice % len(holder), json.loads(json.dumps(old)))
    elif isinstance(old, int):
        holder[key] = choice % 8
    elif isinstance(old, str) and (symbols := list(_SYMBOL.finditer(old))):
        symbol = symbols[spot % len(symbols)]
        alike = next((words for words in _ALIKE if symbol[0] in words), [symbol[0]])
        new = f"not({old})" if way == 3 else old[: symbol.start()] + alike[choice % len(alike)] + old[symbol.end() :]
        # A fact is changed wherever it stands, which keeps the certificate in step with itself.
        for other, name in slots if len(symbols) > 2 and way > 4 else [(holder, key)]:
            other[name] = new if other[name] == old else other[name]


@lru_cache(maxsize=4096)
def _figures(premises, points):
    """One in general position, and some on a small grid, where points coincide and line up."""
    rng, grid = Random(0), [complex(*place) for place in product(range(3), repeat=2)]
    placed = [Figure({point: rng.choice(grid) for point in points}) for _ in range(40)]
    drawn = draw(premises, points, rng, tidy=False, starts=4)
    return [figure for figure in (drawn, *placed) if figure and all(map(figure.holds, premises))]


@lru_cache(maxsize=4096)
def _is_refuted(premises, claim):
    points = points_of(AllOf((*premises, claim)))
    if not points or not is_measurable(AllOf((*premises, claim))):
        return False
    return any(confirmed(figure, premises, claim) for figure in _figures(premises, points))


def read(data):
    if data.startswith(b"{"):
        try:
            stored = json.loads(data)
        except (ValueError, RecursionError):
            return
    else:
        stored = json.loads(SOUND[sum(data[:1]) % len(SOUND)])
        for start in range(1, min(len(data), 17) - 3, 4):
            _edit(stored, *data[start : start + 4])
    checked = verify(stored)
    assert checked.message
    if checked.valid and "steps" in stored:
        proof = Certificate.from_dict(stored)
        ends = zip(proof.statement.goals, (proof.steps[end].claim for end in proof.conclusions), strict=True)
        shown = AllOf(tuple(end if isinstance(goal, Find) or end == FALSE else goal for goal, end in ends))
        assert not _is_refuted((*proof.statement.givens, *proof.assumptions), shown), stored
