"""Chinese verbs, clauses and the words that link them."""

from __future__ import annotations

from porism.read.chart import Grammar
from porism.read.grammar.chinese.words import BE, COMPARATIVES, EACH, MAKE, WITH
from porism.read.grammar.formulas import operation
from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.syntax import (
    Clause,
    Phrase,
    Sayings,
    bare,
    chained,
    claimed,
    fronted,
    go_on,
    has,
    head,
    joined,
    mention,
    negated,
    noun_of,
    obtained,
    say,
    says,
    with_role,
    with_traits,
)
from porism.read.tokens import Name


def _verbs(g: Grammar) -> None:
    g.rule("VP", f"{BE} NP", lambda what: says("is", what=what))
    g.rule("VP", f"{BE} Value", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("VP", "Mod", lambda mod: None if mod[0].verb in ("has", "from", "beside") else mod)
    g.rule("VP", f"{EACH} VP")
    g.rule("VP", "依次|顺次 在|位于 Place", lambda place: chained(place, says("in order")), -0.1)
    g.rule("VP", "在|落在 NP 上", lambda line: says("along", to=line), 0.5)
    g.rule("VP", "在 Place 运动|移动|滑动")
    g.rule("VP", "不 VP", negated, 0.2)
    g.rule("VP", "Sign")
    g.rule("VP", "有 One", has)
    g.rule("VP", "既是 NP ,? 又是|也是 NP", lambda a, b: chained(says("is", what=a), says("is", what=b)))
    g.rule("VP", f"{BE}|等于 Values", lambda values: says("=", to=values))
    for words, sign, operator in (("大|长|多", ">", "+"), ("小|短|少", "<", "-")):
        g.rule("VP", f"比 Sum {words}", lambda other, sign=sign: says(sign, to=other))
        g.rule("VP", f"比 Sum {words} Sum", lambda a, b, op=operator: says("=", to=operation(op, a, b)))
    g.rule("VP", "互相|相互? Mutual At?", lambda word, at: says(word, at=at))
    for sign, word in COMPARATIVES.items():
        g.rule("VP", f"{word} Value", lambda other, sign=sign: says(sign, to=other))
    g.rule(
        "Verb",
        "⊥|垂直 One At?",
        lambda line, at: says("perpendicular", to=line, at=at) if len(line.names) < 2 else None,
    )
    g.rule("Verb", "平行 One", lambda line: says("parallel", to=line) if len(line.names) < 2 else None)
    g.rule("Onward", "交|截 NP 分别? At", lambda other, at: says("meets", to=other, at=at))
    g.rule("Onward", f"{WITH} NP 分别? 相交|交 At", lambda other, at: says("meets", to=other, at=at), -0.05)
    g.rule("Onward", "相交|交 At", lambda at: says("meets", at=at))
    g.rule("Onward", "切 NP At", lambda other, at: says("touches", to=other, at=at))
    g.rule("Onward", "延长 Reach?", lambda to: says("extended", to=to))
    g.rule("Onward", f"{EACH} Onward")
    g.rule("Reach", "到|至 NP")
    g.rule("VP", "Onward|Verb")
    g.rule("VP", "平行且等于|平行且相等于 One", lambda other: chained(says("parallel", to=other), says("=", to=other)))
    g.rule("VP", "把|将 NP 分成|分为 Value 的? 两部分|两段?", lambda line, k: says("divides", to=line, by=k))
    g.word("VP", "折叠|翻折|对折", says("folded"))
    g.rule(
        "VP",
        "沿|沿着 NP 的? 方向? 平移 Sum? 个单位|个单位长度? Image",
        lambda way, by, to: says("moved", along=way, by=by, to=to),
    )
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
        pattern = pattern.removesuffix("Image") + "后?"
        g.rule("Motion", pattern, lambda centre, by, sense=sense: says("rotated" + sense, about=centre, by=by))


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
    g.rule("Fact", "当且仅当 Fact 时 ,? Fact", lambda a, b: joined("iff", b, a))
    g.rule("Step", "将|把 NP VP", say)
    g.rule("Step", "在? NP 中", lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) else None)
    g.rule("Step", "NP", lambda phrase: mention(phrase) if phrase.names and phrase.noun else None, 2.5)
    g.rule("Step", f"{EACH}? 连接|连结|联结|连 NP", lambda lines: mention(lines) if lines.kind == LINE else None)
    g.rule("Step", f"{EACH}? 延长 NP Reach?", lambda line, to: say(line, says("extended", to=to)))
    g.rule("Step", "倍长 NP Reach", lambda line, to: say(line, says("doubled", to=to)))
    g.rule("Step", "NP 是|可以看作是? 由|将|把 NP Motion 而? 得到的|得到|而成", obtained)
    g.rule("Motion", "沿|沿着 NP 折叠|翻折|对折 后?", lambda line: says("folded", along=line))
    g.rule("Step", "试|请|请你? 判断|猜想|问 :? NP 是否 VP", lambda subject, vp: claimed(say(subject, vp)))
    g.rule("Step", "Fact 吗", claimed)
    g.rule("Step", "NP 是否 VP", lambda subject, vp: claimed(say(subject, vp)))
    g.rule("Made", "Chain", lambda chain: joined("arm", chain) if chain.phrases[0].kind == ANGLE else None, 0.5)
    g.rule("Step", "反向延长 NP Reach?", lambda line, to: say(line, says("extended backwards", to=to)))
    g.rule("Step", "依次|顺次 连接|连结 点? Names", _joined_in_turn)
    g.word("Made", "弧|圆弧", mention(head("circle")), -0.1)
    g.rule("Made", "NP", mention)
    g.rule("Made", "NP Sign|Verb", say)
    g.rule("Made", "NP 平分 NP", lambda line, what: say(line, says("bisects", to=what)))
    g.rule("Made", "NP Mod", say, 0.3)
    g.rule("Step", f"Mods? ,? {EACH}? {MAKE}|取|任取|有 Made", _made)
    g.rule(
        "Step",
        f"Mods 分别? 向 NP 分别? {MAKE} Core",
        lambda mods, to, noun: mention(with_traits(with_role(noun, "to", to), mods)),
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

    g.rule(
        "Step",
        "试|请|请你? 求|求出|计算|直接写出 :? Asked Query?",
        lambda asked, _: Clause("find", asked),
    )
    g.word("Query", f"{BE}|等于 多少|多少度", "")
    g.word("Blank", "_|(_)|多少|多少度|几", "")
    g.rule("Step", f"Value {BE}|等于|= Blank °|度|cm?", lambda asked, _: Clause("find", (asked,)))
    g.rule("Step", "Value Label = Blank", lambda asked, *_: Clause("find", (asked,)) if asked.noun else None, 0.5)
    g.rule("Ending", f"Value {BE}|等于|= .?", lambda asked: Clause("find", (asked,)))
    g.word("Link", "求证|证明|试证|试证明|试说明|请证明|请你证明|请你说明|说明|猜想并证明|请说明", Clause("prove"))
    g.word("Link", "若|如果|已知|设|假设|当", Clause("if"), 0.05)
    g.word("Link", "其中", Clause("suppose"), 0.05)
    g.word("Link", "则|那么|时|则有", Clause("then"))
    g.word(
        "Link",
        "且|并且|并|又|而|再|即|此时|然后|使|使得|满足|记|令|始终保持|保持|始终满足|恰有|三边长分别为|三边分别为|于是|同时",
        Clause("pause"),
        0.05,
    )
    g.word("Link", "如图|如下图|如右图|如左图|如上图 Number? 所示?", Clause("pause"))
    g.word("Aside", "并|请? 说明|写出|给出|简述 你的? 理由|证明|证明过程|解题过程|推理过程", Clause("pause"), -0.1)
    g.word("Aside", "并|请? 证明|说明 你的 结论|猜想|判断", Clause("pause"))
    g.word("Aside", "并|请? 加以|予以|给予 证明|说明", Clause("pause"))
    g.word("Link", "问|试问|请问", Clause("pause"), 0.05)
    g.word("Aside", "的理由|为什么|成立的理由", Clause("pause"))
    g.word("Link", "结果|答案 保留 π|根号", Clause("pause"))
    g.word("Link", "结果? 精确到 Number °|cm?", Clause("pause"))
    g.word("Link", "( 本题|本小题? 满分? Number 分 )", Clause("pause"))
    g.word("Opening", "例|例题|题|练习|习题? Number .|、|)|:", Clause("pause"))
    g.word("Opening", "例|例题|练习|习题|题目 Number?", Clause("pause"))
    g.word("Opening", "( 例|例题|变式|练习|典例 Number? )", Clause("pause"))
    g.word("Aside", "请? 用 Digit 种 不同的? 方法 证明|解答?", Clause("pause"))
    g.word("Opening", "第 Number 题", Clause("pause"))


def add_rules(g: Grammar) -> None:
    _verbs(g)
    _clauses(g)
