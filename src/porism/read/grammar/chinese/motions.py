"""Chinese for folds, reflections, rotations and translations."""

from __future__ import annotations

from porism.read.grammar.chinese.words import BE, EACH, WITH
from porism.read.meaning.lexicon import AMOUNT, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    Clause,
    Phrase,
    Saying,
    Sayings,
    bare,
    chained,
    go_on,
    head,
    mention,
    named,
    noun_of,
    obtained,
    say,
    says,
    with_role,
)
from porism.read.parsing.chart import Grammar

_FOLD = "折叠|翻折|对折|折起|折过来|折过去|翻转|翻折过来"
_AFTER = "后|之后|以后?"
_SENSES = (("", ""), ("顺时针", " clockwise"), ("逆时针", " anticlockwise"))


def _with_image(motion: Sayings, image: Phrase | None) -> Sayings | None:
    return says(motion[0].verb, **dict(motion[0].roles), to=image)


def _within(motion: Sayings, bounds: Clause, image: Phrase | None) -> Sayings | None:
    """旋转α（0°＜α＜90°）."""
    return chained(_with_image(motion, image), (Saying("with", clause=bounds),))


def _folds(g: Grammar) -> None:
    g.word("Fold", f"向上|向下|向内|向右|向左|进行? {_FOLD} 一次?", "")
    g.rule("Along", "沿|沿着 NP", lambda line: line if line.kind == LINE else None)
    g.rule("Along", f"以 NP {BE} 折痕|对称轴|轴", lambda line: line if line.kind == LINE else None)
    g.rule("Motion", "Pictured? Along Pictured? Fold", lambda _, line, *__: says("folded", along=line))
    g.word("Motion", "Pictured? Fold", says("folded"))
    g.rule("Step", f"{_FOLD} NP", lambda what: say(what, says("folded")))
    g.rule("Step", f"Along {_FOLD} NP", lambda line, what: say(what, says("folded", along=line)))
    g.rule("Step", "Along 将|把 NP Fold", lambda line, what, _: say(what, says("folded", along=line)))
    g.rule("Step", "Along Fold 后?", lambda line, _: say(head("polygon"), says("folded", along=line)), 2.5)
    g.word("One", "该|此|这张? 纸片|纸条", head("polygon"))
    g.rule("One", "纸片|纸条 Name", lambda name: named(head("polygon"), (name,)))
    g.rule("Step", "得|得到|展开后得到|展开得到 One", lambda line: mention(line) if line.noun == "crease" else None)
    g.word("Link", "再|然后? 把|将? 纸片? 展开|展平|压平|铺平 后?", Clause("pause"), 0.05)


def _turns(g: Grammar) -> None:
    g.rule("About", "绕|绕着|围绕 NP", lambda centre: centre if centre.kind == POINT else None)
    g.rule("About", f"以 NP {BE} 中心|旋转中心 ,?", lambda centre: centre if centre.kind == POINT else None)
    g.rule("Turn", "角|角度? Sum 角|的角度|后?", lambda by: by if by.kind == AMOUNT else None)
    for word, sense in _SENSES:
        turn = f"在平面内? 按|沿|按照? {word} 的? 方向? 旋转|转动" if word else "在平面内? 旋转|转动"
        verb = "rotated" + sense
        g.rule("Motion", f"在平面内? About {turn} Turn?", lambda centre, by, verb=verb: says(verb, about=centre, by=by))
        g.rule(
            "Motion",
            f"About {turn} 一定|一个|某个|某一|适当|任意 的? 角度",
            lambda centre, verb=verb: says(verb, about=centre),
        )
        g.rule(
            "Step",
            f"About 把|将 NP {turn} Turn? Image?",
            lambda centre, what, by, to, verb=verb: say(what, says(verb, about=centre, by=by, to=to)),
        )


def _slides(g: Grammar) -> None:
    g.rule("Way", "沿|沿着 NP 的? 方向 向左|向右|向上|向下?")
    g.rule("Way", "沿|沿着 NP 向右?")
    g.rule("Way", "沿|沿着 由|从? Point 到|向 Point 的? 方向 ,?", lambda a, b: bare((a.names[0] + b.names[0],)))
    g.rule("Stride", "Sum 个单位|个单位长度|的长度|的距离|长?")
    g.rule("VP", "Way 平移 Stride? Image", lambda way, by, to: says("moved", along=way, by=by, to=to))
    g.rule("VP", "Way 平移 一定|一段 的? 距离 Image", lambda way, to: says("moved", along=way, to=to))
    g.rule("VP", "经过? 向左|向右|向上|向下? 平移 Stride? Image", lambda by, to: says("moved", by=by, to=to))
    g.rule("Slide", "Way 平移 Stride?", lambda way, by: says("moved", along=way, by=by))
    g.rule("Slide", "经过? 向左|向右|向上|向下? 平移 Stride?", lambda by: says("moved", by=by))


def _images(g: Grammar) -> None:
    g.rule("Image", f"{_AFTER} ,? {EACH}? 得到|得|至|到|成为|可得|可得到|形成|到达|得到了 NP 的位置|位置|处?")
    g.rule("Image", f"{_AFTER} ,? 使其|使它|使之? {EACH}? 能|能够? {WITH} NP 重合", cost=0.1)
    g.rule("VP", f"Motion {_AFTER}")
    g.rule("VP", "Motion Image", _with_image)
    g.rule("VP", "Motion ( Chain ) Image?", _within)
    g.rule("One", "旋转角|旋转角度 Atom", lambda letter: letter if letter.noun == "unknown" else None)
    g.rule("Step", f"NP 是|可以看作是|可看作是|可以看作? 由|将|把? NP Motion|Slide {_AFTER} 而? Got", _obtained)
    g.word("Got", "得到的|得到|而成|而成的|所得|所得的|而得|形成的 图形?", "")
    g.rule("Tail", "得到|得 NP", lambda image: go_on(says("gives", to=image)), 1)
    g.word("Link", f"{_FOLD}|旋转|平移 后|之后 的?", Clause("pause"), 0.05)
    g.word("Link", "在 旋转|折叠|平移|运动 的? 过程中", Clause("pause"), 0.05)

    g.rule("Landing", "落在|落到|落于|落至|旋转到|旋转至|移到|移动到|到达 NP 处|的位置|位置|的位置上|的位置处?", _onto)
    g.rule("Landing", "落在|落到 NP 上", _onto, 0.5)
    g.rule("Landing", "在 NP 处", _onto, 0.5)
    g.rule("Landing", f"{WITH} NP {EACH}? 重合", lambda image: says("lands", to=image))
    g.rule("Landing", "落在|落到|落于|旋转到|旋转至 NP 上", lambda place: says("lands on", to=place))
    g.rule("Landing", "落在|落到 Place", lambda place: place if place[0].verb != "on" else None, 3)
    g.rule("Landing", "落在|落到 NP 的 Point 处|上?", lambda line, point: _onto(with_role(_point(point), "of", line)))
    g.rule("Tail", f"{EACH}? {WITH} Point 重合", lambda point: go_on(says("lands as", to=point)), 1)
    g.rule("Tail", f"{EACH}? {WITH} Name 重合", lambda name: go_on(says("lands", to=bare((name,)))), 1.5)
    g.rule("VP", "Landing")
    g.rule("Fact", f"Point {WITH} Point {EACH}? 重合", lambda a, b: say(a, says("lands", to=b)), 0.1)
    g.rule("Fact", f"点? Names 两点? {EACH}? 重合", _brought_together)
    g.rule("Tail", "记为|记作 Point", lambda point: go_on(says("lands as", to=point)), 1)
    g.rule("Fact", "其|它|之 Landing", lambda landing: say(IT, landing), -0.1)
    g.rule("Step", f"NP {WITH} NP {BE} 对应点", lambda a, b: say(a, says("lands", to=b)))


def _obtained(image: Phrase, figure: Phrase, motion: Sayings, _: str) -> Clause | None:
    return obtained(image, figure, motion)


def _point(name: Phrase) -> Phrase | None:
    return named(head("point"), name.names)


def _onto(image: Phrase | None) -> Sayings | None:
    return says("lands", to=image) if image and image.kind & (POINT | POLYGON) else None


def _brought_together(names: tuple[tuple[str, ...], ...]) -> Clause | None:
    return say(bare(names[:1]), says("lands", to=bare(names[1:]))) if len(names) == 2 else None


def _mirror_image(figure: Phrase, mirror: Phrase, image: Phrase) -> Clause | None:
    return say(figure, says("symmetric", along=mirror, to=image))


def _symmetries(g: Grammar) -> None:
    symmetric = "对称|成轴对称|轴对称|成中心对称|中心对称"
    g.rule("VP", f"关于 NP {symmetric}", lambda line: says("symmetric", along=line))
    g.rule("VP", f"{WITH} NP 关于 NP {symmetric}", lambda other, line: says("symmetric", along=line, to=other))
    g.rule(
        "One",
        "NP 关于 NP 的? 对称点|对称的点 Names?",
        lambda p, line, names: named(noun_of("reflection", of=p, to=line), names),
    )
    g.rule("Step", f"作 NP 关于 NP 的? {symmetric} 的? 图形? Head", _mirror_image)
    g.rule("Step", f"NP 关于 NP 的? {symmetric} 的? 图形 {BE} NP", _mirror_image)
    for pattern in (
        f"NP {BE}? 以 Point {BE} 位似中心 的? 位似图形|位似三角形|位似",
        f"NP {BE}? 位似图形|位似三角形|位似 ,|,_且|,_其? 位似中心 {BE} Point",
        f"NP {BE}? 位似图形|位似三角形|位似 , Point {BE} 它们的|其? 位似中心",
        "NP 关于 Point 位似|成位似图形",
    ):
        g.rule("Step", pattern, lambda pair, centre: say(pair, says("homothetic", about=centre)))


def add_rules(g: Grammar) -> None:
    _folds(g)
    _turns(g)
    _slides(g)
    _images(g)
    _symmetries(g)
