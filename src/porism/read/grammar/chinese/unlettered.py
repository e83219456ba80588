"""Chinese for figures with no letters: 对角线相等的平行四边形是矩形."""

from __future__ import annotations

from functools import partial

from porism.read.grammar.chinese.words import BE, JOIN, NOUNS
from porism.read.meaning.lexicon import AMOUNT, ARC, POLYGON
from porism.read.meaning.syntax import Clause, Phrase, Saying, Sayings, both, claimed, head, joined, noun_of, say, says
from porism.read.meaning.unlettered import SHAPES
from porism.read.parsing.chart import Grammar

_IT = head("polygon")


def _is_general(part: object) -> bool:
    """Whether a tree names no point and gives no size, as a theorem in words does."""
    if isinstance(part, Phrase) and (part.names or part.noun == "unknown"):
        return False
    return not isinstance(part, tuple) or all(map(_is_general, part))


def _theorem(fact: Clause) -> Clause | None:
    return claimed(joined("and", Clause("opens the text"), fact)) if _is_general(fact) else None


def _has_a_figure(part: object) -> bool:
    if isinstance(part, Phrase) and part.kind & POLYGON and part != _IT:
        return True
    return isinstance(part, tuple) and any(map(_has_a_figure, part))


def _whose(clause: Clause, shape: Phrase) -> Phrase | None:
    """The clause before 的 is about the parts of the figure after it."""
    is_figure = shape.noun.startswith("some ") and shape.kind & (POLYGON | ARC)
    if not is_figure or not _is_general(clause) or _has_a_figure(clause):
        return None
    return shape._replace(traits=(*shape.traits, Saying("with", clause=clause)))


def _both_pairs(parts: str, shape: Phrase | None, sayings: Sayings) -> Clause | None:
    first = noun_of(f"first pair of {parts}", of=shape) if shape else head(f"first pair of {parts}")
    if any(saying.roles or saying.negated for saying in sayings):
        return None
    return joined("and", say(first, sayings), say(head(f"second pair of {parts}"), sayings))


def _two_sides(shape: Phrase | None, sizes: Phrase) -> Clause | None:
    return say(shape or _IT, says("has two sides of", to=sizes))


def _one_corner(shape: Phrase | None, size: Phrase) -> Clause | None:
    return say(shape or _IT, says("has a corner of", by=size)) if size.kind == AMOUNT else None


def _rectangle(shape: Phrase | None, long: Phrase, wide: Phrase) -> Clause | None:
    sizes = Phrase("and", AMOUNT, parts=(long, wide))
    return say(noun_of("neighbours", of=shape) if shape else head("neighbours"), says("=", to=sizes))


def _both_bases(shape: Phrase | None) -> Phrase | None:
    upper = noun_of("upper base", of=shape) if shape else head("upper base")
    return both(upper, head("lower base")) if upper else None


def add_rules(g: Grammar) -> None:
    for word in SHAPES:
        g.word("Noun", NOUNS[word], head(f"some {word}"), -0.02)
    g.word("Noun", "腰长", head("flank length"), 0.7)
    g.rule("Ending", "Fact .?", _theorem, -1)
    g.rule("One", "有? Fact 的 One", _whose, 0.5)
    g.rule(
        "One", "Fact ,|且|并且|,_且 Fact 的 One", lambda a, b, shape: _whose(Clause("and", clauses=(a, b)), shape), 1
    )
    g.rule("One", "Trapezoid? 上 、|和|与? 下底|下底边", _both_bases)
    g.rule("One", "Trapezoid? 两底|两条底边", _both_bases)  # the upper is the first of a ratio
    g.rule("Trapezoid", "NP 的?", lambda shape: shape if shape.kind == POLYGON else None)
    for word, parts in (("对边", "sides"), ("对角", "angles")):
        g.rule("Fact", f"Owner? 两组? {word} VP", partial(_both_pairs, parts), -0.1)
        g.rule("Fact", f"一组 {word} VP", partial(say, head(f"one pair of {parts}")), -0.1)
        g.rule("Fact", f"另一组 {word} VP", partial(say, head(f"second pair of {parts}")), -0.1)
    g.rule("Owner", "NP 的|中|中,? 有|其中?", lambda shape: shape if shape.kind == POLYGON else None)
    g.rule("Fact", f"Owner? 两边|两条边 的? 长|长度? 分别? {BE} Values", _two_sides)
    g.rule("Fact", f"Owner? 一边|一条边 长? {BE}|等于 Sum , 另一边|另一条边 长? {BE}|等于 Sum", _one_and_another, 1)
    g.rule("Fact", f"Owner? 一边|一条边 的? 长? {BE}|等于 Sum", _two_sides, 1)
    g.word("Owner", "其|其中|它的|有", _IT)
    g.rule("Fact", f"Owner? 一个角|一个内角|一内角 的? 度数? {BE}|等于 Sum", _one_corner, 0.5)
    g.rule("Fact", f"Owner? 长 {BE}? Sum ,|、 宽 {BE}? Sum", _rectangle)
    g.rule(
        "One",
        f"顺次|依次? {JOIN} NP 的? 各边|四边|三边|四条边 的? 中点 ,? "
        "所得的|所得到的|得到的|所得|所成的|组成的 四边形|三角形|图形",
        lambda shape: noun_of("midpoint polygon", of=shape),
    )


def _one_and_another(shape: Phrase | None, one: Phrase, other: Phrase) -> Clause | None:
    return _two_sides(shape, Phrase("and", AMOUNT, parts=(one, other)))
