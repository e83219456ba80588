"""Chinese.

Beside the categories of `formulas`: Place (…上, …内), Mod (may stand before 的 or 作), VP, and Fact (a clause that
states something).
"""

from __future__ import annotations

from fractions import Fraction

from porism.read.chart import Grammar
from porism.read.grammar.formulas import more_names, numeral, operation
from porism.read.meaning.lexicon import AMOUNT, CIRCLE, LINE, POINT, POLYGON
from porism.read.syntax import (
    IT,
    Clause,
    Phrase,
    Sayings,
    bare,
    both,
    chained,
    counted,
    determined,
    fronted,
    go_on,
    has,
    head,
    joined,
    mention,
    named,
    negated,
    noun_of,
    say,
    says,
    with_role,
    with_traits,
)
from porism.read.tokens import Name

_NOUNS = {
    "point": "点|动点|定点|端点",
    "vertex": "顶点",
    "midpoint": "中点",
    "feet": "垂足",
    "intersection": "交点|公共点",
    "contact": "切点",
    "trisection points": "三等分点",
    "apex angle": "顶角|顶角_∠",
    "centre": "圆心|中心",
    "circumcentre": "外心",
    "incentre": "内心",
    "centroid": "重心",
    "orthocentre": "垂心",
    "image": "对应点",
    "line": "直线",
    "segment": "线段",
    "ray": "射线",
    "extension": "延长线",
    "backward extension": "反向延长线",
    "whole line": "所在的直线|所在直线",
    "side": "边|边长|邻边",
    "opposite side": "对边",
    "diagonal": "对角线",
    "hypotenuse": "斜边",
    "base": "底边|底|上底|下底",
    "leg": "直角边",
    "flank": "腰",
    "median": "中线",
    "altitude": "高|高线",
    "midline": "中位线",
    "bisector": "平分线|角平分线|内角平分线",
    "external bisector": "外角平分线|外角的平分线",
    "perpendicular bisector": "垂直平分线|中垂线",
    "perpendicular": "垂线|垂线段",
    "parallel": "平行线",
    "chord": "弦",
    "diameter": "直径",
    "radius": "半径",
    "tangent": "切线",
    "common tangent": "公切线",
    "outer tangent": "外公切线",
    "secant": "割线",
    "angle": "角|内角|内角_∠",
    "exterior angle": "外角|外角_∠",
    "triangle": "三角形",
    "quadrilateral": "四边形",
    "polygon": "多边形",
    "pentagon": "五边形",
    "hexagon": "六边形",
    "octagon": "八边形",
    "trapezoid": "梯形",
    "parallelogram": "平行四边形",
    "rectangle": "矩形|长方形",
    "rhombus": "菱形",
    "square": "正方形",
    "circle": "圆|圆周|圆_⊙",
    "semicircle": "半圆|半圆_⊙|半_⊙",
    "concentric circles": "同心圆",
    "circumcircle": "外接圆|外接圆_⊙",
    "incircle": "内切圆|内切圆_⊙",
    "larger circle": "大圆",
    "smaller circle": "小圆",
    "arc": "弧|弧_⌒",
    "minor arc": "劣弧|劣弧_⌒",
    "major arc": "优弧|优弧_⌒",
    "length": "长|长度",
    "measure": "度数|大小|值",
    "area": "面积",
    "perimeter": "周长",
    "side length": "边长",
    "sum": "和",
    "product": "积|乘积",
    "ratio": "比|比值",
    "sin": "正弦|正弦值",
    "cos": "余弦|余弦值",
    "tan": "正切|正切值",
}
_QUALITIES = {
    "acute": "锐角",
    "obtuse": "钝角",
    "right": "直角",
    "isosceles": "等腰",
    "equilateral": "等边",
    "regular": "正",
    "convex": "凸",
    "cyclic": "圆内接|圆的内接",
}
_MUTUAL = {
    "parallel": "平行",
    "perpendicular": "垂直",
    "congruent": "全等",
    "similar": "相似",
    "=": "相等",
    "supplementary": "互补",
    "complementary": "互余",
    "touches": "相切",
    "touches outside": "外切|相外切",
    "touches inside": "内切|相内切",
}
_COMPARATIVES = {"=": "等于", ">": "大于", "<": "小于", ">=": "不小于", "<=": "不大于", "!=": "不等于"}
_NUMBERS = ["一", "两|二", "三", "四", "五", "六", "七", "八", "九", "十"]

EACH = "分别|都|均|也|恰好|正好|恰|刚好|又|再|依次|顺次"
WITH = "与|和|跟|同"
MAKE = "作|做|画|引|作出"
BE = "是|为"


def _owned(owner: Phrase, noun: Phrase) -> Phrase | None:
    return with_role(noun, "of", owner) if noun.noun != "point" else None


def _inscribed_in(circle: Phrase, shape: Phrase) -> Phrase | None:
    return with_traits(shape, says("inscribed", to=circle)) if circle.kind == CIRCLE else None


def _nouns(g: Grammar) -> None:
    for word, spellings in _NOUNS.items():
        g.word("Noun", spellings, head(word))
    for word, spellings in _QUALITIES.items():
        g.word("Quality", spellings, says(word))
    g.rule("Noun", "Quality Noun", lambda quality, noun: with_traits(noun, quality))
    g.rule("Noun", "Noun 纸片", lambda shape: shape if shape.kind == POLYGON else None)
    for word, quality in (("直角", "right"), ("锐角", "acute"), ("钝角", "obtuse")):
        g.word("VP", f"{BE} {word}", says(quality))
    for number, word in enumerate(_NUMBERS, 1):
        g.word("Digit", word, number)
    g.rule("Count", "Digit 个|条|段|张?")
    g.word("And", ",|、|和|与|及|以及", "")
    g.rule("Names", "Names And 点 Name", lambda names, _, name: more_names(names, name) if len(name) == 1 else None)

    g.rule(
        "Core",
        "任意|任|另|另外|不同的|某? Count? 不同的|不同|任意|公共? Head",
        lambda n, noun: determined("a" if n else None, counted(n, noun)),
    )
    g.rule("Core", "同一|同一个 Head", lambda noun: determined("a", noun))
    g.rule("Core", "该|此|这|这个|这条 Count? Head", lambda n, noun: determined("these", counted(n, noun)))
    g.rule("Core", "Names Count? 点", lambda names, n: counted(n, named(head("point"), names)))
    g.rule("Core", "点 Names Count 点", lambda names, n: counted(n, named(head("point"), names)))
    g.rule("Core", "Names Count? 边", lambda names, n: counted(n, named(head("side"), names)))
    g.rule("One", "Core")
    g.rule("One", "Names", bare)
    g.word("One", "它|它们|其", IT)
    g.rule("One", "NP 的|之 Core", _owned)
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
    )
    g.rule("One", "NP 的? 内接 Core", _inscribed_in, 0.1)
    g.rule("One", "Place 的? Core", lambda place, noun: with_traits(noun, place))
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
        "NP 关于 NP 的? 对称点|对称的点 Names?",
        lambda p, line, names: named(noun_of("reflection", of=p, to=line), names),
    )
    g.rule(
        "One",
        "NP 在 NP 上的 射影|投影 Names?",
        lambda p, line, names: named(noun_of("projection", of=p, to=line), names),
    )
    g.rule("One", "NP 的 夹角", lambda lines: noun_of("angle between", of=lines))
    g.rule("One", "NP 到 NP 的? 距离", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", "NP (? 或|及 其|它的? 延长线 )?", lambda line: noun_of("whole line", of=line), -0.1)
    g.rule("NP", "NP ,|和|与|及|以及 One", both, 0.6)
    g.rule("NP", "NP 、 One", lambda first, last: None if _holds_list(last) else both(first, last), 0.2)

    g.rule("Multiple", "Number|Digit 倍", numeral)
    g.word("Multiple", "一半", numeral(Fraction(1, 2)))
    g.rule("Multiple", "Digit 分之 Digit", lambda d, n: numeral(Fraction(n, d)))
    g.rule("Product", "Power 的 Multiple", lambda whole, k: operation("*", k, whole))
    g.rule("Power", "Atom 的平方", lambda base: operation("^", base, numeral(2)))


def _holds_list(phrase: Phrase) -> bool:
    """After 、 a list goes on at the same level: "BD、边BC和DC的延长线" has three members."""
    owner = dict(phrase.roles).get("of")
    return owner is not None and len(owner.names or owner.parts) > 1 and bool(owner.noun)


def _modifiers(g: Grammar) -> None:
    g.rule("Place", "NP 上", lambda where: says("on", to=where))
    g.rule("Place", "NP 的? 内|内部|里", lambda where: says("inside", to=where))
    g.rule("Place", "NP 的? 外|外部|外侧|形外", lambda where: says("outside", to=where))
    g.rule("Place", "NP 之间", lambda ends: says("between", to=ends))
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
    g.rule("Mod", "在|位于|落在 Place")
    g.rule("Mod", f"以 NP {BE} 一|一条? Noun", _having)
    g.rule(
        "Mod",
        f"以 NP {BE} Noun ,|、? 以? Sum 的? 长? {BE} Noun",
        lambda p, a, q, b: chained(_having(p, a), _having(q, b)),
    )
    g.rule("Mod", f"Noun {BE}|等于 Sum", lambda noun, value: has(noun, value) if value.kind == AMOUNT else None)
    g.rule("Mod", f"Noun {BE} 点? Names", lambda noun, names: has(named(noun, names)), 0.5)
    g.word("Mod", "向外|向形外|向外侧", says("outside"))
    g.word("Mod", "向内|向形内", says("inward"))
    g.rule("Mod", "向 Place", lambda place: place if place[0].verb in ("outside", "inside") else None)
    for word, spellings in _MUTUAL.items():
        g.word("Mutual", spellings, word)
    g.rule("Mod", f"{WITH} NP {EACH}? 互相|相互? Mutual At?", lambda other, word, at: says(word, to=other, at=at))
    g.rule("Mod", "Mutual 于 NP At?", lambda word, other, at: says(word, to=other, at=at))
    g.rule("Noun", "互相|相互? Mutual 的 Noun", lambda word, noun: with_traits(noun, says(word)))
    g.rule("Mods", f"{EACH}? Mod")
    g.rule("Mods", f"Mods 且|并且|,? {EACH}? Mod", chained, 0.1)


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


def _verbs(g: Grammar) -> None:
    g.rule("VP", f"{BE} NP", lambda what: says("is", what=what))
    g.rule("VP", f"{BE} Value", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("VP", "Mod", lambda mod: None if mod[0].verb in ("has", "from", "beside") else mod)
    g.rule("VP", f"{EACH} VP")
    g.rule("VP", "依次|顺次 在|位于 Place", lambda place: chained(place, says("in order")), -0.1)
    g.rule("VP", "不 VP", negated, 0.2)
    g.rule("VP", "Sign")
    g.rule("VP", "有 One", has)
    g.rule("VP", "既是 NP ,? 又是|也是 NP", lambda a, b: chained(says("is", what=a), says("is", what=b)))
    g.rule("VP", f"{BE}|等于 Values", lambda values: says("=", to=values))
    for words, sign, operator in (("大|长|多", ">", "+"), ("小|短|少", "<", "-")):
        g.rule("VP", f"比 Sum {words}", lambda other, sign=sign: says(sign, to=other))
        g.rule("VP", f"比 Sum {words} Sum", lambda a, b, op=operator: says("=", to=operation(op, a, b)))
    g.rule("VP", "互相|相互? Mutual At?", lambda word, at: says(word, at=at))
    for sign, word in _COMPARATIVES.items():
        g.rule("VP", f"{word} Value", lambda other, sign=sign: says(sign, to=other))
    g.rule(
        "Verb",
        "⊥|垂直 One At?",
        lambda line, at: says("perpendicular", to=line, at=at) if len(line.names) < 2 else None,
    )
    g.rule("Verb", "平行 One", lambda line: says("parallel", to=line) if len(line.names) < 2 else None)
    g.rule("Onward", "交 NP 分别? At", lambda other, at: says("meets", to=other, at=at))
    g.rule("Onward", f"{WITH} NP 分别? 相交|交 At", lambda other, at: says("meets", to=other, at=at), -0.05)
    g.rule("Onward", "相交|交 At", lambda at: says("meets", at=at))
    g.rule("Onward", "切 NP At", lambda other, at: says("touches", to=other, at=at))
    g.rule("Onward", "延长 Reach?", lambda to: says("extended", to=to))
    g.rule("Onward", f"{EACH} Onward")
    g.rule("Reach", "到|至 NP")
    g.rule("VP", "Onward|Verb")
    g.rule("VP", "平分 NP At?", lambda what, at: says("bisects", to=what, at=at))
    g.rule("VP", "互相平分|相互平分 At?", lambda at: says("bisects", at=at))
    g.word("VP", "互相垂直平分", chained(says("bisects"), says("perpendicular")))
    g.rule("VP", "垂直平分 NP At?", lambda what, at: says("perpendicularly bisects", to=what, at=at))
    g.rule(
        "VP",
        "三等分 NP",
        lambda what: says("is", what=noun_of("trisection points", of=what)) if what.kind == LINE else None,
    )
    g.rule("VP", "内接于|内切于 NP", lambda outer: says("inscribed", to=outer))
    g.rule("VP", "外接于|外切于 NP", lambda inner: says("circumscribed", to=inner))
    g.rule("VP", "Count 线 共点", lambda _: says("concurrent"))
    for word, verb in (("共线", "collinear"), ("共圆", "concyclic"), ("共点|交于一点|相交于一点", "concurrent")):
        g.word("VP", word, says(verb), -0.1)
    g.rule("VP", "关于 NP 对称", lambda line: says("symmetric", along=line))
    g.rule("VP", f"{WITH} NP 关于 NP 对称", lambda other, line: says("symmetric", along=line, to=other))
    g.rule("VP", "到 NP 的? 距离相等", lambda others: says("equidistant", to=others))
    g.rule("VP", "落在|落到 NP 处?", lambda image: says("lands", to=image))
    g.rule("VP", f"{WITH} NP 重合", lambda image: says("lands", to=image))
    g.rule("Image", ",? 后? ,? 得到|得|至|到 NP 的位置|处?")
    g.rule("VP", "沿|沿着 NP 折叠|翻折|对折 后? Image?", lambda line, to: says("folded", along=line, to=to))
    for word, sense in (("", ""), ("顺时针", " clockwise"), ("逆时针", " anticlockwise")):
        pattern = f"绕|绕着 NP 按|沿? {word} 方向? 旋转 Sum? Image"
        g.rule("VP", pattern, lambda centre, by, to, sense=sense: says("rotated" + sense, about=centre, by=by, to=to))


def _through_each(points: Phrase, clauses: tuple[Clause, ...]) -> Clause | None:
    """过点A，B分别作AE⊥l，BF⊥l gives each line its own point."""
    if len(points.names) != len(clauses) or len(clauses) < 2 or points.kind != POINT:
        return None
    each = [
        fronted(says("through", to=bare((name,))), clause) for name, clause in zip(points.names, clauses, strict=True)
    ]
    return joined("and", mention(points), *each)


def _made(mods: Sayings | None, clause: Clause) -> Clause | None:
    for mod in mods or ():
        one_line = clause.act == "say" and clause.phrases[0].kind == LINE and len(clause.phrases[0].names) == 1
        if mod.verb == "through" and one_line and len(mod.roles[0][1].names) > 1:
            return None
    return fronted(mods, clause) if mods else clause


def _sharing_a_noun(first: Phrase, name: Name, sayings: Sayings) -> Clause | None:
    """In 高AD与BE相交, BE is an altitude too, unless the text has already said what B and E are."""
    if not first.noun or first.kind != LINE or len(first.names) != 1 or len(name) != 2:
        return None
    wide = say(first._replace(names=(*first.names, name)), sayings)
    return (
        wide if first.noun in ("segment", "diagonal", "line") else joined("and", Clause("new", (bare((name,)),)), wide)
    )


def _joined_in_turn(names: tuple[Name, ...]) -> Clause | None:
    if len(names) < 3 or len(names[0]) > 1:
        return None
    return mention(bare(tuple(a + b for a, b in zip(names, names[1:] + names[:1], strict=True))))


def _clauses(g: Grammar) -> None:
    g.rule("Fact", "NP VP", say)
    g.rule("Fact", f"One {WITH} Name VP", _sharing_a_noun, -0.2)
    g.rule("Fact", "Sum VP", lambda subject, vp: say(subject, vp) if subject.kind == AMOUNT else None, 0.1)
    g.rule("Fact", "Fact ,? 或|或者 Fact", lambda a, b: joined("or", a, b))
    g.rule("Fact", "Fact 当且仅当|的充要条件是 Fact", lambda a, b: joined("iff", a, b))
    g.rule("Step", "将|把 NP VP", say)
    g.rule("Step", "在? NP 中", lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) else None)
    g.rule("Step", "NP", lambda phrase: mention(phrase) if phrase.names and phrase.noun else None, 2.5)
    g.rule("Step", f"{EACH}? 连接|连结|联结|连 NP", lambda lines: mention(lines) if lines.kind == LINE else None)
    g.rule("Step", f"{EACH}? 延长 NP Reach?", lambda line, to: say(line, says("extended", to=to)))
    g.rule("Step", "反向延长 NP Reach?", lambda line, to: say(line, says("extended backwards", to=to)))
    g.rule("Step", "依次|顺次 连接|连结 点? Names", _joined_in_turn)
    g.word("Made", "弧|圆弧", mention(head("circle")), -0.1)
    g.rule("Made", "NP", mention)
    g.rule("Made", "NP Sign|Verb", say)
    g.rule("Made", "NP 平分 NP", lambda line, what: say(line, says("bisects", to=what)))
    g.rule("Made", "NP Mod", say, 0.3)
    g.rule("Step", f"Mods? ,? {EACH}? {MAKE}|取|任取|有 Made", _made)
    g.rule(
        "Step", f"Mods 向 NP {MAKE} Core", lambda mods, to, noun: mention(with_traits(with_role(noun, "to", to), mods))
    )
    g.rule("Several", "Made ,|、 Made", lambda a, b: (a, b))
    g.rule("Several", "Several ,|、 Made", lambda first, last: (*first, last))
    g.rule("Step", f"分别? 过 NP 分别? {MAKE} Several", _through_each)
    g.rule("Step", "在 NP 上 截取|取 Chain", lambda place, chain: Clause("cut", (place,), clauses=(chain,)))
    g.rule("Step", "NP 满足 Fact", lambda points, fact: joined("and", mention(points), fact))
    g.rule("Tail", "并? Onward", go_on, 0.8)
    g.rule("Tail", "Mod", lambda mod: go_on(mod) if mod[0].verb not in ("from", "beside") else None, 2)
    g.rule("Tail", "且|并且|并 VP", go_on, 2)
    g.rule("Tail", ", 平分 NP", lambda what: go_on(says("bisects", to=what)), 2.5)

    g.rule("Step", "求|试求|求出|计算|请求出 :? Asked", lambda asked: Clause("find", asked))
    g.word("Blank", "_|(_)|多少|多少度|几", "")
    g.rule("Step", f"Value {BE}|等于|= Blank °|度|cm?", lambda asked, _: Clause("find", (asked,)))
    g.rule("Ending", f"Value {BE}|等于|= .?", lambda asked: Clause("find", (asked,)))
    g.word("Link", "求证|证明|试证|试证明|试说明|请证明|说明|猜想并证明|请说明", Clause("prove"))
    g.word("Link", "若|如果|已知|设|假设|当", Clause("if"), 0.05)
    g.word("Link", "其中", Clause("suppose"), 0.05)
    g.word("Link", "则|那么|时", Clause("then"))
    g.word("Link", "且|并且|并|又|而|再|即|此时|然后|使|使得|满足|记|令", Clause("pause"), 0.05)
    g.word("Link", "如图|如下图|如右图|如左图|如上图 Number? 所示?", Clause("pause"))
    g.word("Link", "( 本题|本小题? 满分? Number 分 )", Clause("pause"))
    g.word("Opening", "例|例题|题|练习|习题? Number .|、|)|:", Clause("pause"))
    g.word("Opening", "例|例题|练习|习题|题目 Number?", Clause("pause"))
    g.word("Opening", "第 Number 题", Clause("pause"))


def add_rules(g: Grammar) -> None:
    for add in (_nouns, _modifiers, _verbs, _clauses):
        add(g)
