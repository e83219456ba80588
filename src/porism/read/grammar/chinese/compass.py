"""Chinese for the steps of a construction with compasses."""

from __future__ import annotations

from fractions import Fraction

from porism.read.grammar.chinese.words import BE, MAKE
from porism.read.grammar.formulas import numeral, operation
from porism.read.meaning.lexicon import POINT
from porism.read.meaning.syntax import (
    Clause,
    Phrase,
    Roles,
    Sayings,
    chained,
    head,
    joined,
    mention,
    noun_of,
    say,
    says,
)
from porism.read.parsing.chart import Grammar

_LONG = "的? 长|长度|线段长|距离?"
_SAME = "同样|相同|相等|同一"
_ANY = f"任意|适当|一定|合适|定|某一|恰当|{_SAME}"


_TWO = numeral(2)


def _segment(size: Phrase) -> Phrase:
    return size.roles[0][1] if size.noun == "length" and size.roles else size


def _is_single(centres: Phrase) -> bool:
    return len(centres.names) == 1


def _one_arc(centre: Phrase, radius: Roles, meetings: Sayings | None) -> Clause | None:
    arc = noun_of("struck arc", about=centre, **dict(radius)) if _is_single(centre) else None
    if meetings is None:
        return mention(arc)
    return say(arc, tuple(m._replace(verb="marks off") if "to" in dict(m.roles) else m for m in meetings))


def _two_arcs(centres: Phrase, radius: Roles, side: Sayings | None, points: Phrase) -> Clause | None:
    if _is_single(centres):
        return None
    return say(points, chained(says("crossing of arcs", about=centres, **dict(radius)), side or ()))


def _own_radii(centres: Phrase, radii: Phrase, side: Sayings | None, points: Phrase) -> Clause | None:
    """分别以A，C为圆心，BC，AB长为半径."""
    if not len(centres.names) == len(radii.names) == 2:
        return None
    arcs = say(noun_of("struck arc", about=centres, by=radii), says("meets", at=points))
    return joined("and", arcs, say(points, side)) if side else arcs


def _last_two_meet(side: Sayings, points: Phrase) -> Clause | None:
    return joined("and", say(head("last arcs"), says("meets", at=points)), say(points, side)) if side else None


def _meeting(sayings: Sayings) -> Sayings | None:
    return sayings if sayings[0].verb == "meets" else None


def add_rules(g: Grammar) -> None:
    g.rule("Centres", f"分别? 以 NP 分别? {BE} 圆心 ,|、?", lambda points: points if points.kind == POINT else None)
    g.rule("Span", f"Sum {_LONG}", lambda size: (("by", _segment(size)),))
    g.word("Span", f"{_ANY} 的? 长|长度", (), 0.1)
    g.rule("Span", f"大于 Sum {_LONG} 的? {_ANY}? 的? 长|长度?", lambda size: (("over", size),))
    g.rule("Span", f"小于 Sum {_LONG} 的? {_ANY}? 的? 长|长度?", lambda size: (("under", size),))
    g.rule("Product", "Power 长|长度? 的? 一半", lambda whole: operation("/", whole, _TWO), 0.2)
    g.rule("Product", "Digit 分之 Digit Power", lambda d, n, whole: operation("*", numeral(Fraction(n, d)), whole))
    g.rule("Radius", f"以|用|取? Span {BE} 半径 ,?")
    strike = f"{MAKE} 圆弧|弧|弧线|两弧|两条弧|一条弧|一段弧|一段圆弧"
    g.rule("Meetings", ",? 该弧|此弧|这条弧|所画弧|所画的弧|弧|圆弧|所作弧? Onward", _meeting)
    g.rule("Meetings", "Meetings ,|、? Onward", lambda first, last: chained(first, _meeting(last)), -0.1)
    g.rule("Step", f"Centres Radius {strike} Meetings?", _one_arc, -0.5)
    g.rule(
        "Step",
        f"Centres 以|用? {_SAME} 的? 长|长度|半径 {BE}? 半径? {strike} Meetings?",
        lambda c, m: _one_arc(c, (("by", head("last radius")),), m),
        -0.6,
    )
    g.rule("One", "Centres Radius 的|所画的|所作的 弧|圆弧", lambda c, r: noun_of("struck arc", about=c, **dict(r)))
    g.word("One", "前弧|前一条弧|前面的弧|前一段弧|已画的弧", head("earlier arc"))
    g.word("One", "两弧|两条弧|两段弧|这两条弧", head("last arcs"))

    g.rule("Where", "在 Place", lambda place: None if place[0].verb == "opposite sides" else place)
    g.word("Where", "在 NP 的? 两侧|两旁", ())  # two arcs of one radius meet on both sides in any case
    both = "两弧|两条弧|两段弧|这两条弧|所画两弧|两圆弧|弧线|两弧线|所画的弧|使两弧? 分别?"
    g.rule("Crossing", "分别? 相交|交 At")
    g.rule("Crossing", f"的? 交点 分别? {BE}|记为 NP", lambda points: points if points.kind == POINT else None)
    for pattern in (f"{strike} ,? {both} Where?", f"Where {strike} ,? {both}"):
        for radius, meaning in (("Radius", _two_arcs), ("Radii", _own_radii)):
            g.rule("Step", f"Centres {radius} {pattern} Crossing", meaning, -0.5)
    g.rule("Span", "Span ( 大于|半径大于 Sum )", lambda free, size: None if free else (("over", size),))
    g.rule("Radii", f"以? NP {_LONG} {BE} 半径 ,?")
    g.rule("Step", "两弧 Where Crossing", _last_two_meet)
    g.word("Link", "按|按照|进行? 以下|如下|下列|下面 的? 步骤? 进行? 尺规? 作图|操作", Clause("pause"))
    g.word("Link", "尺规作图|用尺规作图|用直尺和圆规作图|作图 如下?", Clause("pause"))
