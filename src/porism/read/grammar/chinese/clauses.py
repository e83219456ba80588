"""Chinese verbs, clauses and the words that link them."""

from __future__ import annotations

from fractions import Fraction

from porism.read.grammar.chinese.words import BE, COMPARATIVES, EACH, JOIN, MAKE, SIZES_ONLY, WITH
from porism.read.grammar.formulas import differing, is_constant, more_names
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    Clause,
    Phrase,
    Saying,
    Sayings,
    bare,
    both,
    chained,
    fronted,
    go_on,
    has,
    head,
    joined,
    loosely_or,
    mention,
    negated,
    noun_of,
    say,
    says,
    stray,
    such_that,
    with_role,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name

_AFTERTHOUGHTS = ("contact", "unsorted contacts", "feet", "intersection")


def _verbs(g: Grammar) -> None:
    g.rule("VP", f"{BE} NP", lambda what: says("is", what=what))
    g.rule("VP", f"{BE} Value", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("VP", "Mod", lambda mod: None if mod[0].verb in ("has", "from", "beside") else mod)
    g.rule("VP", f"{EACH} VP")
    g.rule("VP", "依次|顺次 在|位于 Place", lambda place: chained(place, says("in order")), -0.1)
    g.rule("VP", "在 NP 上", lambda line: says("along", to=line), 0.5)
    g.rule("VP", "在 Place 运动|移动|滑动")
    g.rule("VP", "不 VP", negated, 0.2)
    g.rule("VP", "Sign")
    g.rule("VP", "有 One", has)
    g.rule("VP", "既是 NP ,? 又是|也是 NP", lambda a, b: chained(says("is", what=a), says("is", what=b)))
    g.rule("VP", f"{BE}|等于 Values", lambda values: says("=", to=values))
    for words, sign, operator in (("大|长|多", ">", "+"), ("小|短|少", "<", "-")):
        g.rule("VP", f"比 Sum {words}", lambda other, sign=sign: says(sign, to=other))
        g.rule("VP", f"比 Sum {words} Sum", lambda a, b, op=operator: differing(op, a, b))
    g.rule("VP", "互相|相互? Mutual At?", lambda word, at: says(word, at=at))
    for sign, word in COMPARATIVES.items():
        g.rule("VP", f"{word} Value", lambda other, sign=sign: says(sign, to=other))
    g.rule("VP", "分别 等于 NP", lambda others: says("=", to=others))
    g.rule(
        "Verb",
        "⊥|垂直 One At?",
        lambda line, at: says("perpendicular", to=line, at=at) if len(line.names) < 2 else None,
    )
    g.rule("Verb", "平行 One", lambda line: says("parallel", to=line) if len(line.names) < 2 else None)
    g.rule("Onward", "交|截 NP 分别? At", lambda other, at: says("meets", to=other, at=at))
    g.rule("Onward", f"{WITH} NP 分别? 相交|交 At", lambda other, at: says("meets", to=other, at=at), -0.05)
    g.rule("Onward", f"{WITH} NP 的 另一个|另一|另外一个 交点 {BE} NP", lambda to, at: says("meets", to=to, at=at))
    g.rule("Onward", "相交|交 At", lambda at: says("meets", at=at))
    g.rule("Onward", "切 NP At", lambda other, at: says("touches", to=other, at=at))
    g.rule("Onward", "延长 Reach?", lambda to: says("extended", to=to))
    g.rule("Onward", f"{EACH} Onward")
    g.rule("Reach", "到|至 NP")
    g.rule("VP", "Onward|Verb")
    g.rule("VP", "Mutual 且|并且 等于|相等于 One", lambda word, to: chained(says(word, to=to), says("=", to=to)))
    g.rule("VP", "把|将 NP 分成|分为 Value 的? 两部分|两段?", lambda line, k: says("divides", to=line, by=k))
    g.rule("VP", "把|将 NP 分成|分为 Ratio 的? 三部分|三段|四部分|四段", _in_parts)
    g.rule("VP", "在 NP 的? 两侧|异侧", lambda centre: says("about the centre", to=centre))
    g.rule("VP", "在 NP 的? 同侧|同一侧", lambda centre: says("beside the centre", to=centre))
    g.rule("VP", f"{BE} NP 的? 内|内部 的? 任意? 一条? 射线", _ray_within)
    g.rule("VP", "在|位于 NP 的? 内|内部", _ray_within)
    g.rule("VP", "在|位于 NP 的? 外|外部", lambda corner: says("outside the angle", to=corner))
    g.rule("VP", f"之比|的比 {BE}|等于 Ratio", lambda k: says("in ratio", to=Phrase("and", AMOUNT, parts=k.parts)), 0.5)
    g.rule("VP", "被 NP 所截|所截得|截", lambda line: says("cut by", to=line))
    g.rule("VP", f"被 NP 所截|截 ,? 交点|截点 分别? {BE} NP", lambda line, at: says("meets", to=line, at=at), -0.5)
    g.rule("VP", "被 NP 所截|截 At", lambda line, at: says("meets", to=line, at=at))
    g.rule("VP", "被 NP 所? 平分", lambda line: says("bisected", by=line))
    g.rule("Fact", "NP 被 NP 所? 垂直平分", lambda halved, line: say(line, says("perpendicularly bisects", to=halved)))
    g.rule("VP", "平分 NP", lambda size: says("splits", to=size))
    g.rule("VP", "把|将 NP 分成|分为 Values 的? 两部分", lambda size, parts: says("splits", to=size, by=parts))
    g.rule("VP", f"{BE} Sum 的 弧", lambda size: says("=", to=size) if size.detail.endswith("°") else None)
    g.rule("VP", "平分 NP At?", lambda what, at: says("bisects", to=what, at=at))
    g.rule("VP", "互相平分|相互平分 At?", lambda at: says("bisects", at=at))
    g.word("VP", "互相垂直平分", chained(says("bisects"), says("perpendicular")))
    g.rule("VP", "Mutuals")
    g.rule("VP", "垂直平分 NP At?", lambda what, at: says("perpendicularly bisects", to=what, at=at))
    g.rule(
        "VP",
        "三等分 NP",
        lambda what: says("is", what=noun_of("trisection points", of=what)) if what.kind == LINE else None,
    )
    g.word("VP", f"{BE} 平角", says("straight"))
    g.word("VP", f"{BE}|互为 对顶角", says("vertically opposite"))
    g.word("VP", f"{BE}|互为 邻补角", says("linear pair"))
    g.rule("VP", "内切 NP", lambda outer: says("inscribed", to=outer) if outer.kind == POLYGON else None, 0.5)
    g.rule("VP", "内接于|内切于 NP", lambda outer: says("inscribed", to=outer))
    g.rule("VP", "外接于|外切于 NP", lambda inner: says("circumscribed", to=inner))
    g.rule("VP", "Count 线 共点", lambda _: says("concurrent"))
    for word, verb in (("共线", "collinear"), ("共圆", "concyclic"), ("共点|交于一点|相交于一点", "concurrent")):
        g.word("VP", word, says(verb), -0.1)
    g.rule("VP", "到 NP 的? 距离相等", lambda others: says("equidistant", to=others))


def _of_a_chord(subject: Phrase, saying: Saying) -> Saying:
    """In 弦AB∥CD and 直径AB⊥CD, CD is likely a chord, unless the two meet at an end, as a tangent would."""
    roles = dict(saying.roles)
    other, at = roles.get("to"), roles.get("at")
    if not other or other.noun or not len(other.names) == len(subject.names) == 1 or len(other.names[0]) != 2:
        return saying
    if at and (not at.names or at.names[0][0] in other.names[0] + subject.names[0]):
        return saying
    return saying._replace(roles=tuple((roles | {"to": other._replace(noun="likely chord")}).items()))


def _touches_midway(lines: Phrase) -> bool:
    """Whether tangents are chords, or sides that join up, so that no end is a point of contact."""
    starts = {name[0] for name in lines.names}
    return lines.noun == "chord" or (len(lines.names) > 2 and any(name[-1] in starts for name in lines.names))


def _stated(subject: Phrase, sayings: Sayings) -> Clause | None:
    other = sayings[0].roles[0][1] if sayings[0].verb in ("is", "=") and sayings[0].roles else None
    if other and any(size.noun in SIZES_ONLY and thing.names for size, thing in ((subject, other), (other, subject))):
        return None  # AE是正方形的对角线 says what AE is, not how long
    if subject.noun in ("chord", "diameter", "radius") and sayings[0].verb in ("parallel", "perpendicular"):
        sayings = (_of_a_chord(subject, sayings[0]), *sayings[1:])
    if other and other.noun == "tangent" and not other.traits and _touches_midway(subject):
        roles = dict(other.roles)
        if set(roles) <= {"of"}:
            return say(subject, chained(says("touches", to=roles.get("of")), sayings[1:]))
    owner = dict(subject.roles).get("of")
    if other and other.parts and owner and owner.noun == "concentric circles":  # the larger circle comes first
        if any(part.noun != "number" for part in other.parts):
            return None
        sizes = sorted(other.parts, key=lambda part: -Fraction(part.detail.split()[0]))
        return say(subject, says("=", to=other._replace(parts=tuple(sizes))))
    return say(subject, sayings)


def _ray_within(corner: Phrase) -> Sayings | None:
    return says("within the angle", to=corner)


def _in_parts(line: Phrase, ratio: Phrase) -> Sayings | None:
    return says("divides in turn", to=line, by=Phrase("and", AMOUNT, parts=ratio.parts))


def _through_each(points: Phrase, clauses: tuple[Clause, ...]) -> Clause | None:
    """过点A，B分别作AE⊥l，BF⊥l gives each line its own point."""
    if len(points.names) != len(clauses) or len(clauses) < 2 or points.kind != POINT:
        return None
    each = [
        fronted(says("through", to=bare((name,))), clause) for name, clause in zip(points.names, clauses, strict=True)
    ]
    return joined("and", mention(points), *each)


def _each_meets(first: Clause, second: Clause, onward: Sayings) -> Clause | None:
    """In BE⊥AD，CF⊥AB，分别交…于E，F, both lines go on to meet something."""
    lines = tuple(name for clause in (first, second) for subject in clause.phrases[:1] for name in subject.names)
    at = dict(onward[0].roles).get("at")
    if not at or first.act != "say" or second.act != "say" or len(lines) != 2 or any(len(line) != 2 for line in lines):
        return None
    ends = tuple(line[1:] for line in lines)
    return joined("and", first, second, say(bare(lines), onward)) if at.names == ends else None


def _made(mods: Sayings | None, clause: Clause) -> Clause | None:
    for mod in mods or ():
        if mod.verb == "has" and dict(mod.roles)["what"].noun in _AFTERTHOUGHTS:
            return None  # 切点为A，作… speaks of the line before, not of the next
        one_line = clause.act == "say" and clause.phrases[0].kind == LINE and len(clause.phrases[0].names) == 1
        if mod.verb == "through" and one_line and len(mod.roles[0][1].names) > 1:
            return None
    for index, mod in enumerate(mods or ()):
        start = mod.roles[0][1] if mod.verb in ("through", "from") else None
        if mods and start and start.names and start.traits:  # 从⊙O外一点P引圆的切线 names the circle first
            plain = (*mods[:index], mod._replace(roles=(("to", bare(start.names)),)), *mods[index + 1 :])
            return joined("and", mention(start), fronted(plain, clause))
    return fronted(mods, clause) if mods else clause


def _sharing_a_noun(first: Phrase, name: Name, sayings: Sayings) -> Clause | None:
    """In 高AD与BE相交, BE is an altitude too, unless the text has already said what B and E are."""
    if not first.noun or first.kind != LINE or len(first.names) != 1 or len(name) != 2:
        return None
    wide = say(first._replace(names=(*first.names, name)), sayings)
    return (
        wide if first.noun in ("segment", "diagonal", "line") else joined("and", Clause("new", (bare((name,)),)), wide)
    )


def _is_introduced(phrase: Phrase) -> bool:
    """Whether a noun phrase can stand alone, after 已知 or 如图."""
    if phrase.noun == "and":
        return phrase.kind & (POLYGON | CIRCLE) > 0 and all(map(_is_introduced, phrase.parts))
    return bool(phrase.noun and (phrase.names or phrase.noun == "concentric circles"))


def _without_copula(names: tuple[Name, ...], what: Phrase) -> Clause | None:
    """E线段AC上一点, with 是 left out."""
    placed = what.noun == "point" and what.number == len(names) and not what.names and what.traits
    return say(bare(names), says("is", what=what)) if placed else None


def _measuring(subject: Phrase, size: Phrase) -> Clause | None:
    """对角线长3厘米, with 为 left out."""
    is_size = subject.noun in ("length", "side length", "flank length", "area", "perimeter", "radius", "diameter")
    return _stated(subject, (Saying("=", (("to", size),)),)) if is_size and is_constant(size) else None


def _sized(subject: Phrase, chain: Clause) -> Clause | None:
    """半径为OA=5 names the radius, and 半径r=5 only letters it."""
    first = chain.phrases[0]
    if first.noun == "unknown":
        return joined("and", say(subject, says("=", to=chain.phrases[-1])), chain)
    return joined("and", say(subject, says("is", what=first)), chain) if not first.noun else None


def _lettered(size: Phrase, name: Name, value: Phrase) -> Clause | None:
    return say(size, says("=", to=value)) if name in (("R",), ("S",)) and size.noun in ("radius", "area") else None


def _joined_in_turn(names: tuple[Name, ...]) -> Clause | None:
    if len(names) < 3 or len(names[0]) > 1:
        return None
    return mention(bare(tuple(a + b for a, b in zip(names, names[1:] + names[:1], strict=True))))


def _clauses(g: Grammar) -> None:
    g.rule("Fact", "NP VP", _stated)
    g.rule("Fact", "Name Sign|Verb", lambda name, sayings: say(bare((name,)), sayings), -0.02)  # rather than a list
    g.rule("Listed", "Name 、 Name", lambda first, second: more_names((first,), second), -0.02)
    g.rule("Listed", "Listed 、 Name", more_names, -0.02)
    g.rule("Names", "Listed")  # so a list with 、 would rather end at a comma than go on
    g.rule("Fact", f"One {WITH} Name VP", _sharing_a_noun, -0.2)
    g.rule("Fact", "Sum VP", lambda subject, vp: _stated(subject, vp) if subject.kind == AMOUNT else None, 0.1)
    g.rule("Fact", "Fact ,? 或|或者 Fact", loosely_or)
    g.rule("Conditions", "Fact")
    g.rule("Conditions", "Conditions 且|并且 Fact", lambda a, b: joined("and", a, b), 1)
    g.rule("Fact", "Conditions 当且仅当|的充要条件是 Conditions", lambda a, b: joined("iff", a, b))
    g.rule("Fact", "当且仅当 Conditions 时 ,? Conditions", lambda a, b: joined("iff", b, a))
    g.rule("Fact", "NP Sum|Values", _measuring, 2)
    g.rule("Fact", "点? Names One", _without_copula, 2)
    g.rule("Fact", "NP , 分别 VP", lambda subject, vp: say(subject, vp) if len(subject.names) > 1 else None, 2)
    g.rule("Fact", f"One {BE}? Chain", lambda subject, chain: None if subject.names else _sized(subject, chain), 1)
    g.rule("Fact", "One Name = Sum", _lettered, 1)
    g.rule("Fact", f"NP 分别? {BE}|记为|记作 Letters", lambda sizes, letters: say(sizes, says("=", to=letters)))
    g.rule("Letters", "Atom And Atom", lambda a, _, b: both(a, b) if a.noun == b.noun == "unknown" else None)
    g.rule("Letters", "Letters And Atom", lambda a, _, b: both(a, b) if b.noun == "unknown" else None)
    g.rule("One", "Head ( 不是直径|非直径 )", lambda line: with_traits(line, says("no diameter")))
    g.rule("NP", "三个内角|两个锐角|两个内角|四个内角|内角 NP", lambda all_: all_ if all_.kind == ANGLE else None, 0.5)
    g.rule("One", "One ( Fact )", such_that, 2.5)
    g.rule("Step", "将|把 NP VP", say)
    g.rule("Step", "在? NP 中", lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE | ARC) else None)
    g.rule("Step", "NP", lambda phrase: stray(phrase) if _is_introduced(phrase) else None, 2.5)
    g.rule("Step", f"{EACH}? {JOIN} NP", lambda lines: mention(lines) if lines.kind == LINE else None)
    g.rule("Step", f"{EACH}? 延长 NP Reach?", lambda line, to: say(line, says("extended", to=to)))
    g.rule("Step", "倍长 NP Reach", lambda line, to: say(line, says("doubled", to=to)))
    g.rule("Made", "Chain", lambda chain: joined("arm", chain) if chain.phrases[0].kind == ANGLE else None, 0.5)
    g.rule("Step", "反向延长 NP Reach?", lambda line, to: say(line, says("extended backwards", to=to)))
    g.rule("Step", f"依次|顺次 {JOIN} 点? Names", _joined_in_turn)
    g.word("Made", "弧|圆弧", mention(head("circle")), -0.1)
    g.rule("Made", "NP", mention)
    g.rule("Made", "NP Sign|Verb", say)
    g.rule("Made", "NP 平分 NP", lambda line, what: say(line, says("bisects", to=what)))
    g.rule("Made", "NP Mod", say, 0.3)
    g.rule("Step", f"Mods? ,? {EACH}? {MAKE}|取|任取|有|任意取|选取|找|截取|选 Made", _made)
    g.rule(
        "Step",
        f"Mods 分别? 向 NP 分别? {MAKE} Core",
        lambda mods, to, noun: mention(with_traits(with_role(noun, "to", to), mods)),
    )
    g.rule("Several", "Made ,|、 Made", lambda a, b: (a, b))
    g.rule("Several", "Several ,|、 Made", lambda first, last: (*first, last))
    g.rule("Step", f"分别? 过 NP 分别? {MAKE} Several", _through_each)
    g.rule("Step", "Step ,|、 Step ,? 且|并? 分别 Onward", _each_meets, -0.1)
    g.rule("Step", "在 NP 上 截取|取 Chain", lambda place, chain: Clause("cut", (place,), clauses=(chain,)))
    g.rule("Step", "NP 满足 Fact", lambda points, fact: joined("and", mention(points), fact))
    g.rule("Tail", "并? Onward", go_on, 0.8)
    g.rule("Tail", "Mod", lambda mod: go_on(mod) if mod[0].verb not in ("from", "beside") else None, 2)
    g.rule("Tail", "且|并且|并 VP", go_on, 2)
    g.rule("Tail", ", 平分 NP", lambda what: go_on(says("bisects", to=what)), 2.5)


def add_rules(g: Grammar) -> None:
    _verbs(g)
    _clauses(g)
