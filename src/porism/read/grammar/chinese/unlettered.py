"""Chinese for figures with no letters: 对角线相等的平行四边形是矩形."""

from __future__ import annotations

from porism.read.chart import Grammar
from porism.read.grammar.chinese.words import BE, NOUNS
from porism.read.meaning.lexicon import AMOUNT, ARC, POLYGON
from porism.read.meaning.unlettered import SHAPES
from porism.read.syntax import Clause, Phrase, Saying, Sayings, claimed, head, joined, noun_of, say, says

_IT = head("polygon")


def _is_general(part: object) -> bool:
    """Whether a tree names no point and gives no size, as a theorem in words does."""
    if isinstance(part, Phrase) and (part.names or part.noun == "unknown"):
        return False
    return not isinstance(part, tuple) or all(map(_is_general, part))


def _theorem(fact: Clause) -> Clause | None:
    return claimed(joined("and", Clause("opens the text"), fact)) if _is_general(fact) else None


def _whose(part: Phrase, sayings: Sayings, shape: Phrase) -> Phrase | None:
    """The clause before 的 is about the parts of the figure after it."""
    clause = say(part, sayings)
    if not clause or not shape.noun.startswith("some ") or part.names or part.roles or not shape.kind & (POLYGON | ARC):
        return None
    return shape._replace(traits=(*shape.traits, Saying("with", clause=clause)))


def _two_sides(shape: Phrase | None, sizes: Phrase) -> Clause | None:
    return say(shape or _IT, says("has two sides of", to=sizes))


def _one_corner(shape: Phrase | None, size: Phrase) -> Clause | None:
    return say(shape or _IT, says("has a corner of", by=size)) if size.kind == AMOUNT else None


def _rectangle(shape: Phrase | None, long: Phrase, wide: Phrase) -> Clause | None:
    sizes = Phrase("and", AMOUNT, parts=(long, wide))
    return say(noun_of("neighbours", of=shape) if shape else head("neighbours"), says("=", to=sizes))


def add_rules(g: Grammar) -> None:
    for word in SHAPES:
        g.word("Noun", NOUNS[word], head(f"some {word}"), -0.02)
    g.rule("Ending", "Fact .?", _theorem, -1)
    g.rule("One", "有? One VP 的 One", _whose, 0.5)
    g.rule("Owner", "NP 的|中|中,? 有|其中?", lambda shape: shape if shape.kind == POLYGON else None)
    g.rule("Fact", f"Owner? 两边|两条边 的? 长|长度? 分别? {BE} Values", _two_sides)
    g.rule("Fact", f"Owner? 一边|一条边 长? {BE}|等于 Sum , 另一边|另一条边 长? {BE}|等于 Sum", _one_and_another, 1)
    g.rule("Fact", f"Owner? 一个角|一个内角|一内角 的? 度数? {BE}|等于 Sum", _one_corner, 0.5)
    g.rule("Fact", f"Owner? 长 {BE}? Sum ,|、 宽 {BE}? Sum", _rectangle)
    g.rule(
        "One",
        "顺次|依次? 连接|连结 NP 的? 各边|四边|三边|四条边 的? 中点 ,? "
        "所得的|所得到的|得到的|所得|所成的|组成的 四边形|三角形|图形",
        lambda shape: noun_of("midpoint polygon", of=shape),
    )


def _one_and_another(shape: Phrase | None, one: Phrase, other: Phrase) -> Clause | None:
    return _two_sides(shape, Phrase("and", AMOUNT, parts=(one, other)))
