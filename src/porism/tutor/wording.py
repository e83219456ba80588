"""Discoveries in words, in each language."""

from __future__ import annotations

from porism.show.formulas import say_point, say_points
from porism.show.words import say
from porism.tutor.conjectures import Conjecture, Kind

_WORDS = {
    "collinear": ("{} are collinear", "{}共线"),
    "concyclic": ("{} are concyclic", "{}共圆"),
    "concurrent": ("Lines {} are concurrent", "直线{}交于一点"),
    "so": ("{}, so {}", "{}，从而{}"),
    "none": ("Proved no fact beyond the obvious.", "未证出显然结论以外的结论。"),
    "one": ("Proved 1 fact.", "证出1个结论。"),
    "many": ("Proved {} facts.", "证出{}个结论。"),
    "left-out": ("Another {} of less interest held in the figures, and were not tried.", "另有{}个次要的猜想未尝试。"),
    "undrawn": (
        "I could not draw a figure that meets the givens. They may contradict each other, or need more time.",
        "画不出满足已知条件的图形，已知条件可能互相矛盾，或需要更多时间。",
    ),
    "crowded": (
        "This figure has {} points, and the limit for discovery is {}.",
        "图中有{}个点，最多只能探索{}个点的图形。",
    ),
    "longer": ("More time may prove more.", "增加时间也许能证出更多。"),
    "goal": ("The problem's own goal was set aside.", "未考虑题目本身的结论。"),
    "proved": ("Proved", "已证明"),
    "unproved": ("True in the {} figures drawn, but not proved", "在画出的{}个图形中都成立，但未能证明"),
    "assuming": ("assuming: {}", "附加假设：{}"),
    "needed": ("it fails in some figures without that", "没有该假设时不一定成立"),
    "fact": ("Fact {}: ", "结论{}："),
}
_CHAINS = {Kind.LENGTHS: ("", " = "), Kind.ANGLES: ("∠", " = "), Kind.SIMILAR: ("△", " ∽ ")}


def word(key: str, lang: str, *values: object) -> str:
    return _WORDS[key][lang == "zh"].format(*values)


def _listed(names: list[str], lang: str) -> str:
    return "、".join(names) if lang == "zh" else " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def say_conjecture(conjecture: Conjecture, lang: str) -> str:
    kind, members = conjecture.kind, conjecture.members
    if kind in _CHAINS:
        sign, link = _CHAINS[kind]
        return link.join(sign + say_points(member) for member in members)
    if kind is Kind.CONCURRENT:
        return word(kind.value, lang, _listed([say_points(line) for line in members], lang))
    if len(conjecture.facts) > 1:
        return word(kind.value, lang, _listed([say_point(point) for point in members[0]], lang))
    claim = say(conjecture.facts[0], lang)
    brought = [say(fact, lang) for fact in conjecture.corollaries]
    return word("so", lang, claim, "，".join(brought) if lang == "zh" else _listed(brought, lang)) if brought else claim
