"""A calculation in coordinates, in outline: what its unknowns are, and the equation that fixes each."""

from __future__ import annotations

import re
from fractions import Fraction

from porism.proof.calculation import Act, Move
from porism.proof.certificate import Step
from porism.proof.expansion import expand
from porism.show.formulas import say_point
from porism.statement import POINT_NAME, Relation

_MOST_TERMS = 8
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WORDS = {
    "method": ("coordinates", "坐标法"),
    "frame": (
        "Take {0} as the origin, and write z(P) for each point P as a complex number and w(P) for its conjugate",
        "以点{0}为原点，用复数z(P)表示点P，w(P)是它的共轭",
    ),
    "unit": (". Let u = cos {0}° + i sin {0}°", "，记u＝cos {0}°＋i sin {0}°"),
    "long": ("{0} meets an equation of {1} terms, which the certificate holds", "{0}满足一个{1}项的方程（见证书）"),
    "solved": ("the givens in coordinates, solved for {0}", "把已知条件写成坐标，解出{0}"),
    "result": ("substituting leaves an identity", "代入后是恒等式"),
}


def words(name: str, lang: str, *values: object) -> str:
    return _WORDS[name][lang == "zh"].format(*values)


def _pretty(text: str) -> str:
    text = re.sub(rf"(?<=[(,]){POINT_NAME.pattern}", lambda point: say_point(point[0]), text)
    text = re.sub(r"len\((.+?),(.+?)\)", r"\1\2", text).replace("pi", "π")
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(_RAISED), text).replace("*", "·").replace("-", "−")


def _listed(move: Move) -> list[str]:
    """The results that a move adds to the kernel's list. Only factors are written out in a certificate."""
    if move.act is Act.FACTOR:
        return [text for text, _ in move.factors]
    # A regular polygon has an equation, and its conjugate, for each vertex after the second.
    return [""] * (2 * (len(move.fact.points) - 2) if isinstance(move.fact, Relation) else 1)


def _equations(step: Step) -> dict[str, str]:
    """The last equation that was solved for each unknown. A conjugate is left out where the point itself is fixed."""
    results: list[str] = []
    found: dict[str, str] = {}
    for move in step.moves:
        if move.act in (Act.SOLVE, Act.ROOT) and move.source is not None:
            found.pop(move.unknown, None)
            found[move.unknown] = results[move.source]
        else:
            results += _listed(move)
    return {name: text for name, text in found.items() if text and (name[0] != "w" or f"z{name[1:]}" not in found)}


def frame(step: Step, lang: str) -> str:
    sentence = words("frame", lang, say_point(step.points[0]))
    if step.scale and any(re.search(r"(?<![\w(,])u(?![\w),])", text) for text in _equations(step).values()):
        degrees = Fraction(360) / (expand(step.scale).rational() or 1)
        sentence += words("unit", lang, degrees if degrees.denominator == 1 else f"({degrees})")
    return sentence + ("．" if lang == "zh" else ".")


def outline(step: Step, lang: str) -> list[tuple[str, str]]:
    """Each equation with its reason."""
    lines = []
    for name, text in _equations(step).items():
        terms = text.count(" ") // 2 + 1
        claim = f"{_pretty(text)} = 0" if terms <= _MOST_TERMS else words("long", lang, _pretty(name), terms)
        lines.append((claim, words("solved", lang, _pretty(name))))
    return lines
