"""Chinese for what a problem asks, and for the words around it that say nothing of the figure."""

from __future__ import annotations

from porism.read.grammar.chinese.words import BE, EACH, WITH
from porism.read.meaning.guesses import guessed
from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE
from porism.read.meaning.syntax import Clause, Phrase, Sayings, claimed, link, say, says
from porism.read.parsing.chart import Grammar

_PLEASE = "试|请|请你|请你们|你能?"
_JUDGE = "判断|猜想|问|探究|探索|写出|确定|直接写出|指出|说明|猜测|判定|求|比较|探求|判断并证明|猜想并证明|探究并证明"
_WHAT = "怎样|什么|何种|何|什么样|怎么样"
_ASPECTS = {"位置": "position", "数量": "size", "大小": "size", "等量": "size"}
_REASONS = "理由|证明|证明过程|解题过程|推理过程"
_PAUSE = Clause("pause")


def _find(asked: Phrase, *_: object) -> Clause:
    return Clause("find", (asked,))


def _values(g: Grammar) -> None:
    g.rule(
        "Step",
        f"{_PLEASE} 分别? 求|求出|计算|直接写出|写出|算出|计算出 :? 此时|图中? Asked Query?",
        lambda asked, _: Clause("find", asked),
    )
    g.word("Query", f"{BE}|等于 多少|多少度", "")
    g.word("Query", "(_)", "")
    g.word("Blank", "_|(_)|多少|多少度|几|几度|何", "")
    g.rule("Step", f"Value 一定|应|应该|恰好|就? {BE}|等于|= Blank °|度|cm?", _find)
    g.rule("Step", "Value (_)|_ °|度|cm?", _find, 0.5)
    g.rule("Step", "Value Label = Blank", lambda asked, *_: _find(asked) if asked.noun else None, 0.5)
    g.rule("Ending", f"Value 一定|应|应该? {BE}|等于|= 度|°? .?", _find)
    g.rule("Ending", "则|那么 One .?", lambda asked: _find(asked) if asked.kind == AMOUNT else None, 2)
    g.rule("Ending", f"NP 分别 {BE}|等于 .?", lambda asked: _find(asked) if asked.kind & (AMOUNT | LINE) else None)
    g.rule("Step", f"NP 分别 {BE}|等于 Blank", lambda asked, _: _find(asked) if asked.kind == AMOUNT else None)


def _whether(subject: Phrase, sayings: Sayings | None) -> Clause | None:
    return claimed(say(subject, sayings))


def _guesses(g: Grammar) -> None:
    g.word("Judge", f"{_PLEASE} {_JUDGE} :|,?", "")
    g.rule("Step", f"Judge? NP 是否|能否 {EACH}? VP", lambda _, subject, vp: _whether(subject, vp))
    g.rule("Step", f"Judge? NP {WITH} NP 是否 Mutual", lambda _, a, b, word: _whether(a, says(word, to=b)), 0.1)
    g.rule("Step", "Judge? NP 是不是 NP", lambda _, subject, what: _whether(subject, says("is", what=what)))
    g.rule("Step", "Judge? Fact 吗|成立吗|是否成立|是否仍然成立|还成立吗|是否正确", lambda _, fact: claimed(fact))
    for word, aspect in _ASPECTS.items():
        g.word("Aspect", word, aspect)
    g.rule("Aspects", "Aspect 关系", lambda aspect: (aspect,))
    g.rule("Aspects", "Aspect 关系? And Aspect 关系", lambda first, _, second: (first, second))
    g.word("Aspects", "关系", ("relation",))
    g.word("Aspects", "形状", ("shape",))
    g.rule("Compared", "NP 三者|这三条线段|三条线段|两者? 之间|间?")
    g.rule("Compared", f"Sum {WITH} Sum 之间|间?", _pair, 0.5)
    g.rule("Compared", f"NP {WITH} Sum 之间|间?", _pair, 1)
    for pattern in (
        "Judge Compared 的|满足的|所满足的|存在的? Aspects",
        f"Judge? Compared 有|存在|具有|满足|有着 {_WHAT} 的? 特殊? 的? Aspects",
        "Judge? Compared 的? Aspects 如何|怎样|是什么|是怎样的",
    ):
        g.rule("Step", pattern, lambda _, things, aspects: guessed(things, *aspects))
    g.rule("Step", f"Compared 的? Aspects {BE} Blank", lambda things, aspects, _: guessed(things, *aspects))
    g.rule("Ending", f"Compared 的? Aspects {BE} .?", lambda things, aspects: guessed(things, *aspects))
    g.rule("Step", "Judge Compared 的 大小", lambda _, things: guessed(things, "size") if _several(things) else None, 1)
    kind = "特殊? 的? 四边形|三角形|图形|形状|平行四边形 的? 四边形|三角形?"
    g.rule("Step", f"Judge? NP {BE} {_WHAT}|哪种|哪一种 {kind}", lambda _, shape: guessed(shape, "shape"))
    g.rule("Step", f"NP 一定? {BE} _ 三角形|形|四边形", lambda shape: guessed(shape, "shape"))
    g.rule("Step", f"One 一定? {BE} Blank", lambda shape, _: guessed(shape, "shape"))
    g.word("Judge", f"{_PLEASE} 用 一个? 等式 表示|写出", "")


def _several(things: Phrase) -> bool:
    return len(things.names or things.parts) > 1


def _pair(first: Phrase, second: Phrase) -> Phrase | None:
    sized = all(part.kind & (LINE | ANGLE | AMOUNT) for part in (first, second))
    return Phrase("and", AMOUNT, parts=(first, second)) if sized and AMOUNT in (first.kind, second.kind) else None


def _links(g: Grammar) -> None:
    g.word("Link", f"{_PLEASE} 求证|证明|试证|说明|猜想并证明", Clause("prove"))
    g.word("Link", "若|如果|已知|设|假设|当|如", Clause("if"), 0.05)
    g.word("Link", "其中", Clause("suppose"), 0.05)
    g.word("Link", "则|那么|则有", link("then", "follows"))
    g.word("Link", "时", Clause("then"))
    g.word(
        "Link",
        "且|并且|并|又|而|再|即|此时|然后|使|使得|满足|记|令|始终保持|保持|始终满足|恰有|三边长分别为|三边分别为|于是|同时"
        "|这时|再次|再一次|现|先|接着|最后|测得|量得|而且|恰好|恰好使|恰使|恰好满足|恰好有|图中|又知|已测得|经测量|测出|量出",
        _PAUSE,
        0.05,
    )
    g.word("Link", "如图|如下图|如右图|如左图|如上图|如原图|见图 Number? 所示?", Clause("points to the picture"))
    g.word("Link", "在? 如图所示的 图形 中", _PAUSE)
    g.word("Link", "在? 同一? 平面内|平面上", _PAUSE, 0.5)
    g.word(
        "Aside",
        f"并|请|试|并请? 说明|写出|给出|简述|简要说明|说说 你的? {_REASONS}",
        _PAUSE,
        -0.1,
    )
    g.word("Aside", "并|请|试? 证明|说明|验证 你的|你所得的|你得到的|这个|此|你发现的 结论|猜想|判断", _PAUSE)
    g.word("Aside", "并|请? 加以|予以|给予|进行 证明|说明", _PAUSE)
    g.word("Aside", "并|请? 对 你的 结论|猜想|判断 加以|予以|给予|进行|给出 证明|说明", _PAUSE)
    answer = "若|如果 是|不是|能|不能|成立|不成立|相等|不相等|平行|不平行|相切|不相切|全等|不全等|相似|不相似 ,?"
    g.word("Aside", f"{answer} 请|请你? 给出|说明|写出|加以|给予|予以? 理由|证明|证明过程", _PAUSE, -0.2)
    g.word("Link", "再? 添加|增加|补充 一个? 条件", _PAUSE, 0.05)
    g.word("Link", "后", _PAUSE, 1)
    g.rule("Step", "能否|能不能|是否能|是否可以|能 判定|证明|说明|得到|推出|得出 Fact 吗?", claimed)
    g.word("Aside", "并 证明|证明之", _PAUSE, -0.1)
    g.word("Link", "问|试问|请问", _PAUSE, 0.05)
    g.word("Aside", "的理由|为什么|成立的理由", _PAUSE)
    g.word("Link", "结果|答案 保留 π|根号", _PAUSE)
    g.word("Link", "结果? 精确到 Number °|cm?", _PAUSE)
    g.word("Link", "( 本题|本小题? 满分? Number 分 )", _PAUSE)
    g.word("Opening", "例|例题|题|练习|习题? Number .|、|)|:", _PAUSE)
    g.word("Opening", "例|例题|练习|习题|题目 Number?", _PAUSE)
    g.word("Opening", "( 例|例题|变式|练习|典例 Number? )", _PAUSE)
    g.word("Aside", "请? 用 Digit 种 不同的? 方法 证明|解答?", _PAUSE)
    g.word("Opening", "第 Number 题", _PAUSE)


def add_rules(g: Grammar) -> None:
    _values(g)
    _guesses(g)
    _links(g)
