"""Chinese noun phrases and what modifies them."""

from __future__ import annotations

from fractions import Fraction

from porism.read.grammar.chinese.words import BE, EACH, FALLBACKS, MUTUAL, NOUNS, NUMBERS, QUALITIES, WITH
from porism.read.grammar.formulas import more_names, numeral, operation
from porism.read.meaning.lexicon import AMOUNT, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    SEVERAL,
    Clause,
    Phrase,
    Sayings,
    bare,
    both,
    chained,
    counted,
    determined,
    has,
    head,
    named,
    noun_of,
    say,
    says,
    with_role,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name

_PAIRS = ("flanks", "some flanks", "some bases", "legs", "neighbours")
_LAID = says("as pictured")


def _owned(owner: Phrase, noun: Phrase) -> Phrase | None:
    return with_role(noun, "of", owner) if noun.noun != "point" else None


def _sizes(owner: Phrase, first: Phrase, _: str, second: Phrase) -> Phrase | None:
    """In △ABC的周长和面积, both are the triangle's."""
    one, other = _owned(owner, first), _owned(owner, second)
    return both(one, other) if one and other and one.kind == AMOUNT else None


def _total(owners: Phrase, size: Phrase) -> Phrase | None:
    """△ABM与△DCM的面积和."""
    is_total = size.kind == AMOUNT and len(owners.names or owners.parts) > 1
    return noun_of("sum", of=_owned(owners, size)) if is_total else None


def _on_a_pair(place: Sayings) -> bool:
    """腰上 does not say which of the two a point is on, and it is not on both."""
    return place[0].verb == "on" and place[0].roles[0][1].noun in _PAIRS


def _placed(place: Sayings, noun: Phrase) -> Phrase | None:
    return None if noun.noun == "point" and _on_a_pair(place) else with_traits(noun, place)


def _several(count: int | None, noun: Phrase) -> Phrase | None:
    if count and count > 2 and noun.noun == "side" and not noun.names:
        return with_traits(counted(count, noun), says("taken in turn"))
    return determined("a" if count else None, counted(count, noun))


def _sheet(shape: Phrase) -> Phrase | None:
    return shape if shape.kind & (POLYGON | ARC) else None


def _line_in(shape: Phrase, line: Phrase) -> Phrase | None:
    """△ABC中BC边上的中线, which has no name yet and so starts no clause of its own."""
    if line.noun == "bisector" and line.roles and shape.kind == POLYGON:
        return with_traits(line, says("is", what=noun_of("bisector", of=shape)))
    return with_role(line, "of", shape) if line.noun in ("median", "altitude") and line.roles else None


def _inscribed_in(circle: Phrase, shape: Phrase) -> Phrase | None:
    return with_traits(shape, says("inscribed", to=circle)) if circle.kind == CIRCLE else None


def _nouns(g: Grammar) -> None:
    for word, spellings in NOUNS.items():
        g.word("Noun", spellings, head(word))
    for word, spellings in FALLBACKS.items():
        g.word("Noun", spellings, head(word), 0.3)
    for word, spellings in QUALITIES.items():
        g.word("Quality", spellings, says(word))
    g.word("Noun", "角平分线|内角平分线", head("meeting bisectors"), -0.01)
    g.word("Noun", "各边|各条边", with_traits(head("side", SEVERAL), says("taken in turn")))
    g.rule("Noun", "Quality Noun", lambda quality, noun: with_traits(noun, quality))
    g.word("Noun", "等圆|等圆_⊙", with_traits(head("circle"), says("congruent")))
    g.rule("Noun", "Noun 纸片|纸|纸板|纸条|硬纸片|硬纸板|木板|铁片|铁皮|卡片", _sheet)
    g.rule("Head", "Head 纸片|纸板|纸条", _sheet)
    g.rule("Head", "Head ( 图中|即图中|即? 阴影部分|阴影 )", _sheet)
    g.rule("Head", "图中? 阴影部分|重叠部分|重合部分 ( 即? Head )", _sheet)
    g.word("Noun", "直角? 三角板|三角尺|三角板_△", with_traits(head("triangle"), says("right")))
    g.rule(
        "One", "含|含有|带有 Sum 角? 的? Core", lambda size, shape: with_traits(shape, says("has an angle of", by=size))
    )
    g.rule("Core", "一副 Head", lambda pair: with_traits(pair, says("set squares")) if len(pair.names) == 2 else None)
    g.rule("Head", "Noun Name And △|▱ Name", lambda noun, a, _, b: named(noun, (a, b)) if noun.traits else None, 1)
    g.rule("Head", "Head 边", lambda line: line if line.noun in ("hypotenuse", "base", "flank", "leg") else None, 0.1)
    g.rule("Head", "Names 弧", lambda names: named(head("arc"), names), 0.1)
    g.rule("Head", "Names 线段", lambda names: named(head("segment"), names), 0.5)
    for word, kind in (("", "arc"), ("弧", "arc"), ("劣弧", "minor arc"), ("优弧", "major arc")):
        g.rule("Head", f"{word} ⁀ (? Name )?", lambda name, kind=kind: named(head(kind), (name,)))
    g.rule("Noun", "重叠部分|重合部分|阴影部分|阴影 Noun", lambda n: n if n.kind & (POLYGON | ARC) else None)
    for word, quality in (("直角", "right"), ("锐角", "acute"), ("钝角", "obtuse")):
        g.word("VP", f"{BE} {word}", says(quality))
    for number, word in enumerate(NUMBERS, 1):
        g.word("Digit", word, number)
    g.rule("Count", "Digit 个|条|段|张|块|把?")
    g.word("And", ",|、|和|与|及|以及", "")
    g.rule("Names", "Names And 点 Name", lambda names, _, name: more_names(names, name) if len(name) == 1 else None)

    g.rule(
        "Core",
        "任意|任|另|另外|不同的|某|其它|其他|其余? Count? 不同的|不同|任意|公共? Head",
        _several,
    )
    g.rule("Core", "同一|同一个 Head", lambda noun: determined("a", noun))
    g.rule("Core", "该|此|这|这个|这条 Count? Head", lambda n, noun: determined("these", counted(n, noun)))
    g.rule("Core", "Names Count? 点", lambda names, n: counted(n, named(head("point"), names)))
    g.rule("Core", "点 Names Count 点", lambda names, n: counted(n, named(head("point"), names)))
    g.rule("Core", "Names Count? 边", lambda names, n: counted(n, named(head("side"), names)))
    g.rule("Point", "点? Name", lambda name: bare((name,)) if len(name) == 1 else None)
    g.rule("Core", "同一? 平面内|平面上 的? Core", lambda noun: noun if noun.kind == POINT else None)
    g.rule("One", "NP 的 外角|补角", lambda angle: noun_of("supplement", of=angle))
    g.rule("One", "NP 的 余角", lambda angle: noun_of("complement", of=angle))
    g.rule("Head", "Noun Name And ⊙ Name", lambda noun, a, _, b: named(noun, (a, b)) if noun.traits else None)
    g.rule("Head", "Noun Name And ∠ Name", lambda n, a, _, b: named(n, (a, b)) if n.noun == "exterior angle" else None)
    g.rule("One", "NP 中 One", _line_in, 0.5)
    g.rule("One", "Core")
    g.rule("One", "Names", bare)
    g.word("One", "它|它们|其", IT)
    g.rule("One", "NP 的|之 Core", _owned)
    g.rule("NP", "NP 的 Noun And Noun", _sizes, 0.1)
    g.rule("One", "NP 的? Noun 和", _total, 0.5)
    g.rule("One", "与 NP 相对的 Core", lambda vertex, noun: with_role(noun, "lacking", vertex))
    g.rule("One", "NP 上|的|上的? 靠近 NP 的 Core", lambda line, end, noun: with_role(_owned(line, noun), "near", end))
    g.rule("One", "NP 所对的 圆心角", lambda arc: noun_of("measure", of=arc) if arc.kind == ARC else None, -0.1)
    for word, kind in (("圆心角", "angle at the centre"), ("圆周角", "angle at the circle")):
        g.rule("One", f"NP 所对的|所对 {word} ∠? Names?", lambda of, names, k=kind: named(noun_of(k, of=of), names))
    g.rule(
        "One", "NP Core", lambda owner, noun: _owned(owner, noun) if noun.noun not in ("angle", "sum") else None, 0.3
    )
    g.rule(
        "One",
        "Ratio|Sum 的 值|度数|大小|长",
        lambda value: (
            operation("/", *value.parts)
            if value.noun == ":" and len(value.parts) == 2
            else value
            if value.kind == AMOUNT and value.noun != ":"
            else None
        ),
        0.05,  # so that 1/2MN的长 is half of MN's length
    )
    g.rule("One", "NP 的? 内接 Core", _inscribed_in, 0.1)
    g.rule("One", "Place 的? Core", _placed)
    g.rule(
        "One",
        "Place 的? Names",
        lambda place, names: with_traits(bare(names), place) if len(names[0]) == 1 else None,
        1,
    )
    g.rule("One", "Place Mods 的 Core", lambda place, mods, noun: with_traits(noun, chained(place, mods)))
    g.rule("One", "Mods 的 One", lambda mods, noun: with_traits(noun, mods) if noun.noun else None)
    g.rule("One", "NP 处的 Core", lambda point, noun: with_role(noun, "at", point))
    g.rule("One", "NP 在 NP 处的 Core", lambda owner, point, noun: with_role(_owned(owner, noun), "at", point))
    g.rule("One", "不含|不包含|不过 NP 的 Core", lambda point, arc: with_role(arc, "lacking", point))
    g.rule("One", "含|包含 NP 的 Core", lambda point, arc: with_role(arc, "holding", point))
    g.rule(
        "One",
        "NP 在 NP 上的 射影|投影 Names?",
        lambda p, line, names: named(noun_of("projection", of=p, to=line), names),
    )
    g.rule("One", "NP 之间|间|两点间|两点之间 的? 距离", lambda pair: noun_of("distance between", of=pair), 0.1)
    g.rule("One", "NP 的 距离", lambda pair: noun_of("distance between", of=pair), 0.2)
    g.rule("One", "NP 所成的角|所夹的角|所夹角|之间的夹角", lambda lines: noun_of("angle between", of=lines))
    g.rule("One", "NP Mods 的 Core", _point_of, 0.5)
    g.rule("One", "NP 上的|上|中的|内的|内 Core", _line_of_circle, 0.3)
    g.rule(
        "One", "过|经过 Point 的 切线 Name", lambda p, name: named(noun_of("tangent through", start=p), (name,)), -0.1
    )
    g.rule("One", "Name 的? 度数|大小", lambda name: noun_of("measure", of=_unsigned(name)) if name[2:] else None, 2)
    g.rule("Value", "One Label|Name", _lettered_size, 0.5)
    g.rule("Atom", "s ∼ Shape ∼", lambda shape: noun_of("area", of=shape))
    g.rule("Fact", "Name = Number °", _unsigned_size, 2)
    g.rule("Product", "Name √ Number", lambda name, n: operation("*", bare((name,)), operation("sqrt", numeral(n))), 1)
    g.rule("One", f"One {WITH} NP 的 交点", _meetings_with, 1)
    g.rule("One", "一个|一张|一块 One", lambda shape: _sheet(shape) if shape.traits else None, 0.5)
    g.word("Enclosed", "所? 围成 的? 图形|封闭图形|阴影部分|区域|弓形|部分 (_阴影部分_)? 的? 面积", "")
    g.rule("One", "由? NP And NP Enclosed", lambda lines, _, arc, __: noun_of("bounded area", of=lines, by=arc))
    g.rule("One", "由? NP And NP Enclosed", lambda arc, _, lines, __: noun_of("bounded area", of=lines, by=arc))
    g.rule("One", "NP 的 夹角", lambda lines: noun_of("angle between", of=lines))
    g.rule("One", "NP 到 NP 的? 距离", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", f"One {WITH} One 之间|间? 的? 距离", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", "NP (? 或|及 其|它的? 延长线 )?", lambda line: noun_of("whole line", of=line), -0.1)
    g.rule("NP", "Names 及|以及 One", _only_the_last_extended, -0.1)
    g.rule("NP", "NP ,|和|与|及|以及 One", both, 0.6)
    g.rule("NP", "NP 、 One", lambda first, last: None if _holds_list(last) else both(first, last), 0.2)

    g.rule("Multiple", "Number|Digit 倍", numeral)
    g.word("Multiple", "一半", numeral(Fraction(1, 2)))
    g.rule("Multiple", "Digit 分之 Digit", lambda d, n: numeral(Fraction(n, d)))
    g.rule("Product", "Power 的 Multiple", lambda whole, k: operation("*", k, whole))
    g.rule("Power", "Atom 的平方", lambda base: operation("^", base, numeral(2)))


def _line_of_circle(circle: Phrase, line: Phrase) -> Phrase | None:
    """⊙O上的弦."""
    return with_role(line, "of", circle) if circle.kind == CIRCLE and line.kind == LINE else None


def _lettered_size(size: Phrase, letter: Name) -> Phrase | None:
    """求⊙O的半径r."""
    letters = {"radius": "rR", "area": "sS", "distance": "dh", "sector arc": "l"}.get(size.noun, "")
    return size if len(letter) == 1 and letter[0] in letters and not size.names else None


def _meetings_with(curve: Phrase, others: Phrase) -> Phrase | None:
    return noun_of("intersection", of=curve, to=others) if len(others.names) > 1 else None


def _unsigned(name: Name) -> Phrase | None:
    return named(head("bare angle"), (name,))


def _unsigned_size(name: Name, degrees: str) -> Clause | None:
    return say(_unsigned(name), says("=", to=numeral(degrees, "°")))


def _point_of(circle: Phrase, mods: Sayings, point: Phrase) -> Phrase | None:
    """⊙O异于A的一点, where 上 is left out."""
    fits = circle.kind == CIRCLE and point.noun == "point" and mods[0].verb == "distinct"
    return with_traits(point, chained(says("on", to=circle), mods)) if fits else None


def _only_the_last_extended(names: tuple[Name, ...], last: Phrase) -> Phrase | None:
    """In BD、CD及BC的延长线, 及 ends the list of plain segments."""
    return both(bare(names), last) if last.noun == "extension" else None


def _holds_list(phrase: Phrase) -> bool:
    """After 、 a list goes on at the same level: "BD、边BC和DC的延长线" has three members."""
    owner = dict(phrase.roles).get("of")
    return owner is not None and len(owner.names or owner.parts) > 1 and bool(owner.noun)


def _modifiers(g: Grammar) -> None:
    g.rule("Place", "NP 上", lambda where: says("on", to=where))
    g.rule("Place", "NP 的? 内|内部|里", lambda where: says("inside", to=where))
    g.rule("Place", "NP 的? 外|外部|外侧|形外", lambda where: says("outside", to=where))
    g.word("Place", "圆外", says("outside", to=head("implied circle")), -0.01)
    g.rule("Place", "NP 外", lambda line: says("off", to=line))
    g.rule("Place", "NP 之间|的中间|中间", lambda ends: says("between", to=ends))
    g.rule("Place", "NP 的? 同侧|同一侧|同旁", lambda line: says("same side", of=line))
    g.rule("Place", "NP 的? 两侧|异侧|两旁", lambda line: says("opposite sides", of=line))
    g.word("Place", "同一|同一条|一条|一 直线上", says("collinear"), -0.3)
    g.rule("At", "于|在 NP", lambda point: point if point.kind == POINT else None)

    g.rule("Mod", "过|经过|通过 NP", lambda points: says("through", to=points))
    g.rule("Mod", "从|由|自 NP", lambda point: says("from", to=point))
    g.rule("Mod", "异于|不同于 NP", lambda points: says("distinct", to=points))
    g.rule("Mod", "不与 NP 重合", lambda points: says("distinct", to=points))
    g.rule("Mod", f"{WITH} NP 不重合", lambda points: says("distinct", to=points))
    g.word("Mod", "不含|不包括|不与 端点 Names? 重合?", says("distinct"))
    g.rule("Mod", "NP 除外", lambda points: says("distinct", to=points) if points.names else None)
    g.rule("Mod", "异于|不同于 Name", lambda ends: says("distinct", to=bare(tuple((p,) for p in ends))), 0.5)
    g.rule("Mod", "不含|不包括|不包含 点? Names 两点?", lambda names: says("distinct", to=bare(names)), 0.5)
    g.rule("Mod", "除 NP 外|以外|之外", lambda points: says("distinct", to=points) if points.names else None)
    g.word("Mod", "不与 NP 的? 端点|两端点 重合", says("distinct"))
    g.word("Mod", "端点 Names? 除外", says("distinct"))
    g.rule("Mod", "在|位于 Place", lambda place: None if _on_a_pair(place) else place)
    g.rule("Mod", f"以 NP {BE} 一|一条? Noun", _having)
    g.rule(
        "Mod",
        f"以 NP {BE} Noun ,|、? 以? Sum|Point 的? 长? {BE} Noun",
        lambda p, a, q, b: chained(_having(p, a), _having(q, b)),
    )
    g.rule("Mod", f"Noun {BE}|等于 Sum", lambda noun, value: has(noun, value) if value.kind == AMOUNT else None)
    g.rule("Mod", f"Noun {BE} 点? Names", lambda noun, names: has(named(noun, names)), 0.5)
    g.word("Mod", "向外|向形外|向外侧", says("outside"))
    g.rule("Mod", "在 NP 的? 同侧|同一侧", lambda shape: _by_a_shape(shape, "inward"))
    g.rule("Mod", "在 NP 的? 异侧|另一侧", lambda shape: _by_a_shape(shape, "outside"))
    g.word("Mod", "向内|向形内", says("inward"))
    g.rule("Mod", "向 Place", lambda place: place if place[0].verb in ("outside", "inside") else None)
    for word, spellings in MUTUAL.items():
        g.word("Mutual", spellings, word)
    g.rule("Mod", f"{WITH} NP {EACH}? 互相|相互? Mutual At?", lambda other, word, at: says(word, to=other, at=at))
    g.rule("Mod", "Mutual 于 NP At?", lambda word, other, at: says(word, to=other, at=at))
    g.rule("Noun", "互相|相互? Mutual 的 Noun", lambda word, noun: with_traits(noun, says(word)))
    g.rule("Core", "互相|相互? Mutual 的 Count Head", lambda word, n, noun: with_traits(counted(n, noun), says(word)))
    g.rule("Mutually", "互相|相互? Mutual", says)
    g.word("Mutually", "互相平分|相互平分", says("bisects"))
    g.rule("Mutuals", "Mutually|Mutuals 且|并且|、|又 Mutually", chained)
    g.rule("Core", "Mutuals 的 Count? Head", lambda traits, n, noun: with_traits(counted(n, noun), traits))
    g.rule("Mods", f"{EACH}? Mod")
    g.rule("Mods", f"Mods 且|并且|,? {EACH}? Mod", chained, 0.1)


def _pictured(g: Grammar) -> None:
    """Readings that lean on the picture. Each costs a little, so that it serves only where no other will."""
    g.rule("One", "∠ Name", lambda name: named(head("lone angle"), (name,)), 0.3)
    g.rule("One", "∠ Name", lambda name: named(head("free angle"), (name,)), 0.6)
    g.rule("Argument", "∠? Name", lambda name: named(head("lone angle"), (name,)), 0.3)
    g.rule(
        "At", "与 Core|Point", lambda point: with_traits(point, says("mistyped at")) if point.kind == POINT else None, 2
    )
    g.word("Pictured", "按|按照|如 如? 图|下图 所示? 的? 方式|位置|方法|那样?", "")
    g.word("VP", "Pictured? 放置|摆放|叠放|放|拼|拼接 在一起?", _LAID)
    g.word("VP", "放置|摆放|叠放 成|在|于? 如图 所示? 的? 位置|图形?", _LAID)
    g.rule("VP", "Pictured? 放置|摆放|叠放|放 在|于 NP 中|上|内|里", _laid_in)
    sides = "左侧|右侧|上方|下方|左边|右边|右上方|右下方|左上方|左下方|上侧|下侧"
    g.rule("Place", f"NP 的? {sides}", lambda other: says("to one side", of=other))
    g.word("Mod", f"向|在 {sides}|左|右|上|下", says("to one side"))


def _by_a_shape(shape: Phrase, side: str) -> Sayings | None:
    return chained(says("beside", to=shape), says(side)) if shape.kind == POLYGON else None


def _laid_in(_: str | None, other: Phrase) -> Sayings | None:
    return chained(says("beside", to=other), _LAID)


def _having(thing: Phrase, noun: Phrase) -> Sayings | None:
    """以AB为直径: the thing is a feature of the figure that is made."""
    if thing.noun == "length" and thing.roles:
        thing = thing.roles[0][1]
    if thing.kind == AMOUNT:
        return has(noun, thing)
    feature = named(noun, thing.names) if thing.names else None
    if thing.noun in ("", "point") and not thing.traits:
        return has(feature)
    return chained(says("beside", to=thing), has(feature))


def add_rules(g: Grammar) -> None:
    _nouns(g)
    _modifiers(g)
    _pictured(g)
