"""School figures, grown one sentence at a time in English and Chinese."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from random import Random

from porism.figure import Figure
from porism.statement import Point

_LETTERS = "ABCDEFGHKMNPQ"
_CLEAR = 0.08  # how far from a segment's ends a new point must fall, as a share of its length


@dataclass(frozen=True)
class Sentence:
    en: str
    zh: str
    old: str  # the points that it starts from, then those that it makes, fill the numbered gaps
    new: str
    segments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    family: str
    sentences: tuple[Sentence, ...]

    @property
    def points(self) -> str:
        return "".join(sentence.new for sentence in self.sentences)

    def text(self, lang: str, goal: str = "") -> str:
        said = [(s.zh if lang == "zh" else s.en).format(*list(s.old + s.new)) for s in self.sentences]
        if lang == "zh":
            return "如图，" + "，".join(said) + "．" + (goal and f"求证：{goal}．")
        return ". ".join([*said, f"Prove that {goal}"] if goal else said) + "."

    def reduced(self, wanted: Iterable[Point]) -> tuple[Scene, dict[Point, Point]]:
        """Only the sentences that those points depend on, lettered without gaps; and the new letters."""
        needed, kept = {*wanted, *self.sentences[0].new}, list[Sentence]()
        for sentence in reversed(self.sentences):
            if needed & set(sentence.new):
                needed |= set(sentence.old)
                kept.insert(0, sentence)
        spare = (letter for letter in _LETTERS if letter not in kept[0].new)
        names = {point: next(spare) for sentence in kept[1:] for point in sentence.new}
        table = str.maketrans(names)
        lettered = (Sentence(s.en, s.zh, s.old.translate(table), s.new.translate(table)) for s in kept)
        return Scene(self.family, tuple(lettered)), names


def _opening(en: str, zh: str, points: str, segments: str) -> Sentence:
    return Sentence(en, zh, "", points, tuple(segments.split()))


_THREE, _FOUR = "AB BC AC", "AB BC CD AD AC BD"
_SHAPES = {"parallelogram": "平行四边形", "rectangle": "矩形", "rhombus": "菱形", "square": "正方形"}
_OPENINGS = {
    "triangle": (
        _opening("ABC is a triangle", "已知△ABC", "ABC", _THREE),
        _opening("ABC is an acute triangle", "△ABC是锐角三角形", "ABC", _THREE),
        _opening("In triangle ABC, AB = AC", "在△ABC中，AB＝AC", "ABC", _THREE),
        _opening("In triangle ABC, ∠ACB = 90°", "在△ABC中，∠ACB＝90°", "ABC", _THREE),
        _opening("In triangle ABC, ∠BAC = 90° and AB = AC", "在△ABC中，∠BAC＝90°，AB＝AC", "ABC", _THREE),
        _opening("In triangle ABC, ∠ABC = 2∠ACB", "在△ABC中，∠ABC＝2∠ACB", "ABC", _THREE),
        _opening("In triangle ABC, ∠BAC = 60°", "在△ABC中，∠BAC＝60°", "ABC", _THREE),
        _opening("ABC is an equilateral triangle", "△ABC是等边三角形", "ABC", _THREE),
    ),
    "quadrilateral": (
        *(_opening(f"ABCD is a {en}", f"四边形ABCD是{zh}", "ABCD", _FOUR) for en, zh in _SHAPES.items()),
        _opening("In quadrilateral ABCD, AD ∥ BC", "在四边形ABCD中，AD∥BC", "ABCD", _FOUR),
        _opening("In quadrilateral ABCD, AB = AD and CB = CD", "在四边形ABCD中，AB＝AD，CB＝CD", "ABCD", _FOUR),
        _opening("In quadrilateral ABCD, ∠ABC = ∠ADC = 90°", "在四边形ABCD中，∠ABC＝∠ADC＝90°", "ABCD", _FOUR),
    ),
    "circle": (
        _opening("Triangle ABC is inscribed in circle O", "△ABC内接于⊙O", "ABCO", _THREE),
        _opening("Triangle ABC is inscribed in circle O, and AB = AC", "△ABC内接于⊙O，AB＝AC", "ABCO", _THREE),
        _opening("Quadrilateral ABCD is inscribed in circle O", "四边形ABCD内接于⊙O", "ABCDO", _FOUR),
        _opening(
            "AB is a diameter of circle O, and C is a point on the circle",
            "AB是⊙O的直径，点C在⊙O上",
            "ABCO",
            f"{_THREE} CO",
        ),
        _opening(
            "PA and PB are tangent to circle O at A and B", "PA，PB分别与⊙O相切于点A，B", "ABPO", "PA PB AB OP OA OB"
        ),
    ),
}


def opened(random: Random) -> Scene:
    family = random.choice(list(_OPENINGS))
    return Scene(family, (random.choice(_OPENINGS[family]),))


def _cross(u: complex, v: complex) -> float:
    return (u.conjugate() * v).imag


def _meets(at: Mapping[Point, complex], start: complex, direction: complex, segment: str) -> bool:
    """Whether a line cuts the segment well inside it, away from every named point."""
    a, b = at[segment[0]], at[segment[1]]
    if abs(turn := _cross(b - a, direction)) <= _CLEAR * abs(b - a) * abs(direction):
        return False
    share = _cross(start - a, direction) / turn
    return 0 < share < 1 and all(abs(a + share * (b - a) - z) > _CLEAR * abs(b - a) for z in at.values())


def _offers(scene: Scene, at: Mapping[Point, complex], x: str, y: str) -> Iterator[Sentence]:
    """Every next sentence that suits the figure. It names its new point `x`, and a second one `y`."""
    segments = list(dict.fromkeys(segment for sentence in scene.sentences for segment in sentence.segments))
    joined = {*segments, *(segment[::-1] for segment in segments)}
    along = {segment: at[segment[1]] - at[segment[0]] for segment in joined}
    for s in segments:
        if _meets(at, at[s[0]] + along[s] / 2, along[s] * 1j, s):
            seen = tuple(p + x for p in scene.sentences[0].new if p + s[0] in joined and p + s[1] in joined)
            yield Sentence("{2} is the midpoint of {0}{1}", "{2}是{0}{1}的中点", s, x, seen)
        for a, b in ((s[0], s[1]), (s[1], s[0])):
            if all(abs(2 * at[b] - at[a] - z) > _CLEAR * abs(along[s]) for z in at.values()):
                en, zh = "Extend {0}{1} to {2} so that {1}{2} = {0}{1}", "延长{0}{1}至点{2}，使{1}{2}＝{0}{1}"
                yield Sentence(en, zh, a + b, x, (a + x,))
        for p in (point for point in scene.points if point not in s):
            if _meets(at, at[p], along[s] * 1j, s):
                yield Sentence("{0}{3} ⊥ {1}{2} at {3}", "{0}{3}⊥{1}{2}于点{3}", p + s, x, (p + x,))
            if abs(_cross(at[p] - at[s[0]], along[s])) < _CLEAR * abs(along[s]) ** 2:
                continue
            if p + s[0] in joined and p + s[1] in joined:
                en, zh = "The bisector of ∠{1}{0}{2} meets {1}{2} at {3}", "∠{1}{0}{2}的平分线交{1}{2}于点{3}"
                yield Sentence(en, zh, p + s, x, (p + x,))
            for t in (other for other in segments if _meets(at, at[p], along[s], other)):
                en = "The line through {0} parallel to {1}{2} meets {3}{4} at {5}"
                yield Sentence(en, "过点{0}作{0}{5}∥{1}{2}，交{3}{4}于点{5}", p + s + t, x, (p + x,))
    for s, t in permutations(sorted(joined), 2):
        cuts = s[0] < s[1] and not set(s) & set(t) and _meets(at, at[t[0]], along[t], s)
        if cuts and _cross(along[s], at[t[1]] - at[s[0]]) / _cross(along[s], along[t]) < -_CLEAR:
            en, zh = "{0}{1} extended meets {2}{3} at {4}", "{0}{1}的延长线交{2}{3}于点{4}"
            yield Sentence(en, zh, t + s, x, (t[0] + x,))
    for s, t in combinations(segments, 2):
        if _meets(at, at[s[0]], along[s], t) and _meets(at, at[t[0]], along[t], s):
            yield Sentence("{0}{1} and {2}{3} meet at {4}", "{0}{1}与{2}{3}相交于点{4}", s + t, x)
    if len(scene.sentences) == 1:
        for s, t in permutations(sorted(joined), 2):
            if sorted(s) < sorted(t) and abs(abs(along[s]) / abs(along[t]) - 1) < 1e-6:
                en = "Points {6} and {7} lie on {0}{1} and {2}{3} respectively, and {4}{6} = {5}{7}"
                zh = "点{6}，{7}分别在{0}{1}，{2}{3}上，且{4}{6}＝{5}{7}"
                old = "".join([*sorted(s), *sorted(t), s[0], t[0]])
                yield Sentence(en, zh, old, x + y, (x + y, t[0] + x, s[0] + y))


def grown(scene: Scene, figures: Sequence[Figure], random: Random) -> Scene:
    """With one more sentence, which suits all the figures. Each kind of sentence is as likely as another."""
    x, y = [letter for letter in _LETTERS if letter not in scene.points][:2]
    first, *others = (list(_offers(scene, figure.points, x, y)) for figure in figures)
    suitable = set(first).intersection(*others)
    offers = [offer for offer in first if offer in suitable]
    if not offers:
        return scene
    kind = random.choice(sorted({offer.en for offer in offers}))
    offers = [offer for offer in offers if offer.en == kind]
    added = set(scene.points) - set(scene.sentences[0].new)
    (chosen,) = random.choices(offers, [1 + 2 * bool(added & set(offer.old)) for offer in offers])
    return replace(scene, sentences=(*scene.sentences, chosen))
