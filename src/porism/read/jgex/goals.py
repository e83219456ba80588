"""The goals that may follow the question mark."""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from porism.read.jgex.construction import facts_of
from porism.read.jgex.syntax import ANGLES, Script, misread, number_in, quoted, unknown
from porism.statement import Find, Goal, Operator, Point, Predicate, fold, length, relation


class Claim(NamedTuple):
    arguments: str  # a last `#` is a number, and `...` any more points
    words: str  # for the manual
    facts: str = ""
    drawn: str = ""


_SIMILAR, _CONGRUENT, _TRIANGLES = "similar(A,B,C,P,Q,R)", "congruent(A,B,C,P,Q,R)", "AB BC CA PQ QR RP"
_REVERSED = "; equal_angles(A,B,A,C,P,R,P,Q); equal_angles(B,A,B,C,Q,R,Q,P)"

GOALS = {
    "coll": Claim("a b c ...", "the points lie on a line", drawn="AB BC"),
    "cyclic": Claim("a b c d ...", "the points lie on a circle"),
    "cong": Claim("a b c d", "AB = CD", "AB = CD", "AB CD"),
    "perp": Claim("a b c d", "AB ⊥ CD", "perpendicular(A,B,C,D)", "AB CD"),
    "para": Claim("a b c d", "AB and CD are parallel, or are one line", "aligned(A,B,C,D)", "AB CD"),
    "midp": Claim("m a b", "M is the midpoint of AB", "midpoint(M,A,B)", "AB"),
    "circle": Claim("o a b c", "O is the circumcentre of ABC", "circumcentre(O,A,B,C)", "OA OB OC"),
    "eqangle": Claim("a b c d e f g h", "∡(AB, CD) = ∡(EF, GH)", "equal_angles(A,B,C,D,E,F,G,H)", "AB CD EF GH"),
    "eqratio": Claim("a b c d e f g h", "AB : CD = EF : GH", "AB*GH = CD*EF", "AB CD EF GH"),
    "simtri": Claim("a b c p q r", "ABC and PQR are similar, in either sense", _SIMILAR, _TRIANGLES),
    "simtrir": Claim("a b c p q r", "they are similar, in opposite senses", _SIMILAR + _REVERSED, _TRIANGLES),
    "contri": Claim("a b c p q r", "they are congruent, in either sense", _CONGRUENT, _TRIANGLES),
    "contrir": Claim("a b c p q r", "they are congruent, in opposite senses", _CONGRUENT + _REVERSED, _TRIANGLES),
    "aconst": Claim("a b c d #", "∡(AB, CD) is the angle, anticlockwise", drawn="AB CD"),
    "s_angle": Claim("a b c #", "∡ABC is the angle, anticlockwise", drawn="AB BC"),
    "rconst": Claim("a b c d #", "AB : CD is the number", "{q}*AB = {p}*CD", "AB CD"),
    "r2const": Claim("a b c d #", "AB² : CD² is the number", "{q}*AB^2 = {p}*CD^2", "AB CD"),
    "lconst": Claim("a b #", "AB is the number", "AB = {n}", "AB"),
    "l2const": Claim("a b #", "AB² is the number", "AB^2 = {n}", "AB"),
    "lcompute": Claim("a b", "find AB", drawn="AB"),
    "rcompute": Claim("a b c d", "find AB : CD", drawn="AB CD"),
    "diff": Claim("a b", "A and B differ", "distinct(A,B)"),
    "ncoll": Claim("a b c", "A, B and C do not lie on a line", "triangle(A,B,C)"),
    "npara": Claim("a b c d", "AB and CD are not parallel", "crossing(A,B,C,D)", "AB CD"),
    "nperp": Claim("a b c d", "AB and CD are not perpendicular", "dot(B,A,C) != dot(B,A,D)", "AB CD"),
    "obtuse_angle": Claim("a b c", "∠ABC is more than 90°", "dot(A,B,C) < 0", "AB BC"),
    "sameclock": Claim("a b c p q r", "ABC and PQR turn the same way", "turn(A,B,C) * turn(P,Q,R) > 0"),
}
SYNONYMS = {
    "eqangle6": "eqangle",
    "eqratio6": "eqratio",
    "midpoint": "midp",
    "simtri*": "simtri",
    "simtri2": "simtrir",
    "contri*": "contri",
    "contri2": "contrir",
}


class Asked(NamedTuple):
    name: str
    points: tuple[Point, ...]
    goals: list[Goal]
    drawn: list[tuple[Point, Point]]


def _constant_angle(points: list[Point], degrees: Fraction, script: Script, place: str) -> list[Goal]:
    a, b, c, d = points if len(points) == 4 else (*points[:2], *points[1:])
    if degrees % 90:
        a = script.turned(a, b, degrees, place)
    return [relation(Predicate.PERPENDICULAR if degrees % 180 == 90 else Predicate.ALIGNED, a, b, c, d)]


def asked(text: str, script: Script) -> Asked:
    place = f"the goal {quoted(text)}"
    written, *words = text.split()
    name = SYNONYMS.get(written, written)
    if name not in GOALS:
        raise misread(place, unknown(name, "goal", list(GOALS)))
    claim, number = GOALS[name], None
    letters = claim.arguments.upper().strip(" #.").split()
    if name == "rconst" and len(words) == 6 and all(word.isdigit() for word in words[4:]):
        words[4:] = ["/".join(words[4:])]  # as AlphaGeometry writes a ratio
    count = len(letters) + claim.arguments.endswith("#")
    if claim.arguments.endswith("..."):
        words = list(dict.fromkeys(words)) if len(set(words)) >= count or name == "cyclic" else words
        count = max(count, len(words))
    if len(words) != count:
        form = claim.arguments.replace("#", "30" if name in ANGLES else "2").removesuffix(" ...")
        raise misread(place, f'Write it as "{written} {form}": {claim.words}.')
    if claim.arguments.endswith("#"):
        number = number_in(words.pop(), place, angle=name in ANGLES)
    points = [script.point(word, place) for word in words]
    names = dict(zip(letters, points, strict=False))
    drawn = [(names[a], names[b]) for a, b in map(tuple, claim.drawn.split())]
    if name != "cong" and (same := next((a for a, b in drawn if a == b), None)):
        raise misread(place, f"It joins {same} to itself, which makes no line.")
    goals: list[Goal]
    if name == "coll":
        # Two of the points may be one, and so fix no line.
        triples = combinations(points, 3) if len(points) < 6 else ((*points[:2], p) for p in points[2:])
        goals = [relation(Predicate.COLLINEAR, *triple) for triple in triples]
        goals += [relation(Predicate.DISTINCT, *points[:2])] * (len(points) >= 6)
    elif name == "cyclic":
        goals = [relation(Predicate.CONCYCLIC, *points[:3], point) for point in points[3:]]
    elif name.endswith("compute"):
        goals = [Find(fold(Operator.DIVIDE, *(length(a, b) for a, b in drawn)))]
    elif name in ANGLES and number is not None:
        goals = _constant_angle(points, number, script, place)
    else:
        goals = list(facts_of(claim.facts, names, number))
    return Asked(written, tuple(points), goals, drawn)
