"""Facts and goals in words."""

from __future__ import annotations

from collections.abc import Sequence
from string import Formatter

from porism.proof.assumptions import compared_turns
from porism.show.formulas import polygon_zh, say_point, say_points, say_term
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Iff,
    Not,
    Point,
    Predicate,
    Relation,
    angle,
    equal,
    length,
    number,
    points_of,
)

__all__ = ["filled", "listed", "pick", "say", "say_point", "say_points", "say_term"]

P = Predicate

# English, then Chinese. {012} is the first three points run together; {all} is every point, {rest} all but the
# first, {list} every point with commas, {gon} the Chinese for a polygon with that many corners, and {first} and
# {second} the directed angles that the first four points and the last four make.
_RELATIONS: dict[Predicate, tuple[str, str]] = {
    P.DISTINCT: ("{list} are distinct", "{list}互不重合"),
    P.COLLINEAR: ("{list} are collinear", "{list}三点共线"),
    P.TRIANGLE: ("{012} is a triangle", "{list}构成三角形"),
    P.BETWEEN: ("{1} lies between {0} and {2}", "点{1}在{0}、{2}之间"),
    P.ON_SEGMENT: ("{1} lies on segment {02}, ends included", "点{1}在线段{02}上（含端点）"),
    P.SAME_RAY: ("{2} lies on ray {01}", "点{2}在射线{01}上"),
    P.SAME_SIDE: ("{0} and {1} lie on the same side of {23}", "点{0}、{1}在直线{23}的同侧"),
    P.OPPOSITE_SIDES: ("{0} and {1} lie on opposite sides of {23}", "点{0}、{1}在直线{23}的两侧"),
    P.INSIDE_ANGLE: ("{0} lies inside ∠{123}", "点{0}在∠{123}的内部"),
    P.INSIDE: ("{0} lies inside the convex polygon {rest}", "点{0}在凸多边形{rest}的内部"),
    P.CONVEX: ("{all} is a convex polygon", "{all}是凸{gon}"),
    P.CROSSING: ("lines {01} and {23} intersect", "直线{01}与{23}相交"),
    P.MIDPOINT: ("{0} is the midpoint of {12}", "{0}是{12}的中点"),
    P.PARALLEL: ("{01} ∥ {23}", "{01} ∥ {23}"),
    P.PERPENDICULAR: ("{01} ⊥ {23}", "{01} ⊥ {23}"),
    P.BISECTS: ("{20} bisects ∠{123}", "{20}平分∠{123}"),
    P.ON_CIRCLE: ("{0} lies on the circle with centre {1} through {2}", "点{0}在以{1}为圆心、{12}为半径的圆上"),
    P.CONCYCLIC: ("{list} are concyclic", "{list}四点共圆"),
    P.TOUCHES: ("{01} is tangent at {1} to the circle with centre {2}", "{01}与⊙{2}相切于点{1}"),
    P.TANGENT: (
        "{01} is tangent to the circle with centre {2} through {3}",
        "直线{01}与以{2}为圆心、{23}为半径的圆相切",
    ),
    P.CONGRUENT: ("△{012} ≅ △{345}", "△{012} ≌ △{345}"),
    P.SIMILAR: ("△{012} ∽ △{345}", "△{012} ∽ △{345}"),
    P.ACUTE: ("△{012} is acute", "△{012}是锐角三角形"),
    P.ISOSCELES: ("△{012} is isosceles with {01} = {02}", "△{012}是以{12}为底的等腰三角形"),
    P.EQUILATERAL: ("△{012} is equilateral", "△{012}是等边三角形"),
    P.TRAPEZOID: ("{all} is a trapezoid with {01} ∥ {23}", "四边形{all}是以{01}、{23}为底的梯形"),
    P.PARALLELOGRAM: ("{all} is a parallelogram", "四边形{all}是平行四边形"),
    P.RECTANGLE: ("{all} is a rectangle", "四边形{all}是矩形"),
    P.RHOMBUS: ("{all} is a rhombus", "四边形{all}是菱形"),
    P.SQUARE: ("{all} is a square", "四边形{all}是正方形"),
    P.REGULAR: ("{all} is a regular polygon", "{all}是正{gon}"),
    P.CIRCUMCENTRE: ("{0} is the circumcentre of △{123}", "点{0}是△{123}的外心"),
    P.INCENTRE: ("{0} is the incentre of △{123}", "点{0}是△{123}的内心"),
    P.CENTROID: ("{0} is the centroid of △{123}", "点{0}是△{123}的重心"),
    P.ORTHOCENTRE: ("{0} is the orthocentre of △{123}", "点{0}是△{123}的垂心"),
    P.ALIGNED: ("{01} and {23} have the same direction", "{01}与{23}平行或共线"),
    P.EQUAL_ANGLES: ("{first} = {second}", "{first} = {second}"),
    P.COMPLEMENTARY: ("{first} + {second} = 90°", "{first} + {second} = 90°"),
    P.NEARLY_EQUAL: ("{first} is within 14° of {second}", "{first}与{second}相差不到14°"),
    P.NEARLY_COMPLEMENTARY: ("{first} + {second} is within 14° of 90°", "{first} + {second}与90°相差不到14°"),
}
# Shorter words for a relation on this many points.
_BY_COUNT: dict[tuple[Predicate, int], tuple[str, str]] = {
    (P.DISTINCT, 2): ("{0} ≠ {1}", "点{0}与点{1}不重合"),
    (P.INSIDE, 4): ("{0} lies inside △{123}", "点{0}在△{123}的内部"),
    (P.INSIDE, 5): ("{0} lies inside the convex quadrilateral {rest}", "点{0}在凸四边形{rest}的内部"),
    (P.CONVEX, 4): ("{all} is a convex quadrilateral", "{all}是凸四边形"),
    (P.REGULAR, 5): ("{all} is a regular pentagon", "{all}是正五边形"),
    (P.REGULAR, 6): ("{all} is a regular hexagon", "{all}是正六边形"),
    (P.REGULAR, 8): ("{all} is a regular octagon", "{all}是正八边形"),
}
_DENIALS: dict[Predicate, tuple[str, str]] = {
    P.COLLINEAR: ("{list} are not collinear", "{list}三点不共线"),
    P.BETWEEN: ("{1} does not lie between {0} and {2}", "点{1}不在{0}、{2}之间"),
    P.MIDPOINT: ("{0} is not the midpoint of {12}", "{0}不是{12}的中点"),
    P.PARALLEL: ("{01} is not parallel to {23}", "{01}与{23}不平行"),
    P.PERPENDICULAR: ("{01} is not perpendicular to {23}", "{01}与{23}不垂直"),
    P.ALIGNED: ("{01} and {23} differ in direction", "{01}与{23}方向不同"),
    P.EQUAL_ANGLES: ("{first} ≠ {second}", "{first} ≠ {second}"),
    P.COMPLEMENTARY: ("{first} + {second} ≠ 90°", "{first} + {second} ≠ 90°"),
    P.CONCYCLIC: ("{list} are not concyclic", "{list}四点不共圆"),
    P.CONGRUENT: ("△{012} is not congruent to △{345}", "△{012}与△{345}不全等"),
    P.SIMILAR: ("△{012} is not similar to △{345}", "△{012}与△{345}不相似"),
}
_SIGNS = {Comparator.NE: "≠", Comparator.LE: "≤", Comparator.GE: "≥"}


def pick(lang: str, en: str, zh: str) -> str:
    return zh if lang == "zh" else en


def listed(points: Sequence[Point], lang: str) -> str:
    names = [say_point(point) for point in points]
    if lang == "zh" or len(names) == 1:
        return "、".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _directed(ends: Sequence[Point]) -> str:
    """The angle from one line to another, modulo 180°: by three letters where the lines meet at a named end."""
    if len(shared := set(ends[:2]) & set(ends[2:])) == 1:
        first, last = (point for point in ends if point not in shared)
        return "∡" + say_points((first, *shared, last))
    return f"∡({say_points(ends[:2])}, {say_points(ends[2:])})"


def filled(phrases: tuple[str, str], points: Sequence[Point], lang: str) -> str:
    def field(name: str | None) -> str:
        match name:
            case None:
                return ""
            case "list":
                return listed(points, lang)
            case "first" | "second":
                return _directed(points[:4] if name == "first" else points[4:])
            case "gon":
                return polygon_zh(len(points))
            case "all" | "rest":
                return say_points(points[name == "rest" :])
        return say_points(points[int(digit)] for digit in name)

    return "".join(text + field(name) for text, name, _, _ in Formatter().parse(pick(lang, *phrases)))


def _member(fact: Fact, lang: str) -> str:
    """A fact inside a connective, bracketed where it has connectives of its own."""
    text = say(fact, lang)
    plain = isinstance(fact, Relation | Comparison) or (isinstance(fact, Not) and _denial(fact.fact, lang))
    return text if plain else pick(lang, f"({text})", f"（{text}）")


def _denial(fact: Fact, lang: str) -> str:
    """The negation in words of its own, or nothing if it has none."""
    if isinstance(fact, Relation) and fact.predicate in _DENIALS:
        return filled(_DENIALS[fact.predicate], fact.points, lang)
    if isinstance(fact, Relation) and fact.predicate is P.DISTINCT and len(fact.points) == 2:
        return filled(("{0} and {1} coincide", "点{0}与点{1}重合"), fact.points, lang)
    return ""


def _kind_of_triangle(choice: AnyOf, lang: str) -> str:
    """The one word for a triangle's having two equal sides somewhere, or a right angle somewhere."""
    corners = points_of(choice)
    if len(corners) != 3:
        return ""
    turns = [corners, (corners[1], corners[0], corners[2]), (corners[2], corners[0], corners[1])]
    triangle = "△" + "".join(map(say_point, sorted(corners)))
    if set(choice.facts) == {equal(length(a, b), length(a, c)) for a, b, c in turns}:
        return triangle + pick(lang, " is isosceles", "是等腰三角形")
    right = {points_of(fact)[1] for fact in choice.facts if _is_right_angle(fact)}
    return triangle + pick(lang, " has a right angle", "是直角三角形") if len(right) == len(choice.facts) == 3 else ""


def _is_right_angle(fact: Fact) -> bool:
    points = points_of(fact)
    return len(points) == 3 and fact == equal(angle(*points), number(90, degrees=True))


def say(goal: Goal, lang: str) -> str:
    """The fact or goal as a clause, with no opening capital and no full stop."""
    match goal:
        case Relation(P.ALIGNED, points) if len(set(points)) == 3:
            return say(Relation(P.COLLINEAR, tuple(dict.fromkeys(points))), lang)
        case Relation(predicate, points):
            return filled(_BY_COUNT.get((predicate, len(points)), _RELATIONS[predicate]), points, lang)
        case Comparison() if triangles := compared_turns(goal):
            first, second = map(say_points, triangles)
            return pick(lang, f"△{first} and △{second} run the same way round", f"△{first}与△{second}的绕向相同")
        case Comparison(left, comparator, right):
            return f"{say_term(left, lang)} {_SIGNS.get(comparator, comparator.value)} {say_term(right, lang)}"
        case Find(term):
            return pick(lang, "find ", "求") + say_term(term, lang)
        case Not(fact):
            inner = _member(fact, lang)
            return _denial(fact, lang) or pick(lang, f"it is false that {inner}", f"{inner}不成立")
        case Iff(left, right):
            return pick(lang, " if and only if ", "当且仅当").join((_member(left, lang), _member(right, lang)))
        case Exists(points, fact):
            names, inner = listed(points, lang), say(fact, lang)
            there = "there is a point" if len(points) == 1 else "there are points"
            return pick(lang, f"{there} {names} such that {inner}", f"存在点{names}，使得{inner}")
        case AllOf(facts):
            joined = pick(lang, " and ", "，且").join(_member(fact, lang) for fact in facts)
            return joined or pick(lang, "true", "恒成立")
        case AnyOf(facts):
            if kind := _kind_of_triangle(goal, lang):
                return kind
            joined = pick(lang, " or ", "，或").join(_member(fact, lang) for fact in facts)
            return joined or pick(lang, "a contradiction", "矛盾")
