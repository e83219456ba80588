"""Nouns that denote measures, and comparisons between them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.points import projection
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.shapes import circumcircle, corner, incircle
from porism.read.meaning.things import (
    Arc,
    Corner,
    Extent,
    Misfit,
    Polygon,
    Round,
    Straight,
    Thing,
    only,
    paired,
    require,
)
from porism.read.powers import MAX_POWER, highest_power
from porism.statement import (
    Comparator,
    Comparison,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Point,
    Quantity,
    Relation,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
    quantities,
)

MEASURABLE = LINE | ANGLE | AMOUNT
IN_TURN = (
    'Compare one pair at a time, for example "AB = 2EF and CD = 2GH".',
    "请逐对写出关系式，例如“AB＝2EF，CD＝2GH”．",
)


def within_limits(term: Term) -> Term:
    if highest_power(term) > MAX_POWER:
        raise Misfit(f"Nested exponents may multiply to at most {MAX_POWER}.", f"嵌套指数之积最大为{MAX_POWER}．")
    return term


def amount(scene: Scene, thing: Thing) -> Term:
    """A segment stands for its length, and an angle for its size."""
    if isinstance(thing, Straight):
        is_radius = Round(*thing.ends) in scene.circles
        require(thing.extent is not Extent.EXTENSION and (is_radius or not set(thing.ends) & set(scene.sliding)))
        return length(*thing.ends)
    if isinstance(thing, Corner):
        return angle(*thing)
    if isinstance(thing, Quantity | Number | Pi | Operation):
        return within_limits(thing)
    raise Misfit


def _times(*terms: Term) -> Term:
    return fold(Operator.MULTIPLY, *terms)


def _central_angle(arc: Arc) -> Term:
    require(arc.mark == arc.circle.centre, "Say whether the arc is minor or major.", "请指明是劣弧还是优弧．")
    central = angle(arc.a, arc.circle.centre, arc.b)
    return fold(Operator.SUBTRACT, number(360, degrees=True), central) if arc.beside else central


@noun("length", AMOUNT, [], of=LINE | ARC | AMOUNT)
def length_of(scene: Scene, name: None, of: Thing = "") -> Term:
    if isinstance(of, Arc):
        require(of.region != "cap")
        turned = fold(Operator.DIVIDE, _central_angle(of), number(180, degrees=True))
        return _times(turned, Pi(), length(*of.circle))
    return amount(scene, of)


@noun("measure", AMOUNT, [], of=MEASURABLE | ARC)
def measure(scene: Scene, name: None, of: Thing = "") -> Term:
    return _central_angle(of) if isinstance(of, Arc) else amount(scene, of)


@noun("arc size", AMOUNT, [], of=ARC)
def arc_size(scene: Scene, name: None, of: Arc) -> Term:
    """An arc in a formula. In one circle, lengths of arcs compare as their angles do."""
    require(len(scene.circles) == 1 and not of.region)
    return _central_angle(of)


@noun("that", AMOUNT, [], of=POLYGON | CIRCLE | LINE | ANGLE | ARC)
def that(scene: Scene, name: None, of: Thing = "") -> Term:
    raise Misfit  # "that of" is replaced by the noun that it stands for


@noun("mean proportional", AMOUNT, [], together=True, of=MEASURABLE)
def mean_proportional(scene: Scene, names: object, of: Sequence[Thing] = ()) -> Term:
    require(len(of) == 2)
    return Operation(Operator.SQRT, (_times(*(amount(scene, thing) for thing in of)),))


@noun("area", AMOUNT, [], of=POLYGON | CIRCLE | ARC)
def area(scene: Scene, name: None, of: Polygon | Round | Arc | None = None) -> Term:
    if isinstance(of, Arc):
        require(of.region)
        share = fold(Operator.DIVIDE, _central_angle(of), number(360, degrees=True))
        sector = _times(share, Pi(), fold(Operator.POWER, length(*of.circle), number(2)))
        triangle = Quantity(Measure.AREA, (of.a, of.circle.centre, of.b))
        return (
            fold(Operator.ADD if of.beside else Operator.SUBTRACT, sector, triangle) if of.region == "cap" else sector
        )
    if isinstance(of, Round):
        disc = _times(Pi(), fold(Operator.POWER, length(*of), number(2)))
        return fold(Operator.DIVIDE, disc, number(2)) if of in scene.semicircles else disc
    return Quantity(Measure.AREA, (of or scene.the_polygon()).points)


@noun("perimeter", AMOUNT, [], of=POLYGON | CIRCLE | ARC)
def perimeter(scene: Scene, name: None, of: Polygon | Round | Arc | None = None) -> Term:
    if isinstance(of, Arc):
        require(of.region)
        straight = length(of.a, of.b) if of.region == "cap" else _times(number(2), length(*of.circle))
        return fold(Operator.ADD, straight, length_of(scene, None, of._replace(region="")))
    if isinstance(of, Round):
        require(of not in scene.semicircles)
        return _times(number(2), Pi(), length(*of))
    return fold(Operator.ADD, *(length(*side) for side in (of or scene.the_polygon()).sides))


@noun("side length", AMOUNT, [], of=POLYGON)
def side_length(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = of or scene.the_polygon()
    require(any(Relation(p, of.points) in scene.givens for p in (P.EQUILATERAL, P.RHOMBUS, P.SQUARE, P.REGULAR)))
    return length(*of.sides[0])


@noun("diameter length", AMOUNT, [], of=CIRCLE)
def diameter_length(scene: Scene, name: None, of: Round | None = None) -> Term:
    return _times(number(2), length(*of or scene.the_circle()))


@noun("distance", AMOUNT, [], start=POINT | LINE, to=POINT | LINE)
def distance(scene: Scene, name: None, start: Point | Straight = "", to: Point | Straight = "") -> Term:
    require(start and to)
    if isinstance(start, Straight):
        if isinstance(to, Straight):
            require(Known(scene.givens).has(P.PARALLEL, *start.ends, *to.ends))
        start, to = (start.a, to) if isinstance(to, Straight) else (to, start)
    if isinstance(to, Straight):
        scene.note("A distance from a line is taken not to be zero.", "点到直线的距离按不为零理解．")
        with scene.stating(None):
            to = projection(scene, None, start, Straight(*to.ends, Extent.LINE))
    return length(start, to)


@noun("distance between", AMOUNT, [], together=True, of=POINT | LINE)
def distance_between(scene: Scene, names: object, of: Sequence[Point | Straight] = ()) -> Term:
    require(len(of) == 2)
    return distance(scene, None, of[0], of[1])


@noun("chord distance", AMOUNT, [], of=LINE)
def chord_distance(scene: Scene, name: None, of: Straight | None = None) -> Term:
    circle = only([c for c in scene.circles if of and set(of.ends) <= set(scene.points_on(c))])
    return distance(scene, None, circle.centre, of or "")


@verb("equidistant", POINT | LINE, to=POINT | LINE)
def equidistant(scene: Scene, subjects: list[Point | Straight], to: list[Point | Straight]) -> None:
    require((len(subjects) > 1) != (len(to) > 1))
    scene.state(*(equal(*pair) for pair in pairwise(distance(scene, None, *pair) for pair in paired(subjects, to))))


@verb("each equidistant", POINT, to=POINT)
def each_equidistant(scene: Scene, subjects: list[Point], to: list[Point]) -> None:
    require(len(subjects) > 1 and len(to) > 1)
    for point in subjects:
        equidistant(scene, [point], list(to))


def _trigonometric(function: Measure, scene: Scene, name: None, of: Corner | Point = "") -> Term:
    require(of)
    return Quantity(function, tuple(of if isinstance(of, Corner) else corner(scene, (of,))))


for _function in (Measure.SIN, Measure.COS, Measure.TAN):
    noun(_function.value, AMOUNT, [], of=ANGLE | POINT)(partial(_trigonometric, _function))


def _combined(operator: Operator, scene: Scene, names: object, of: Sequence[Thing] = ()) -> Term:
    require(len(of) == 2 or (len(of) > 2 and operator in (Operator.ADD, Operator.MULTIPLY)))
    return fold(operator, *(amount(scene, thing) for thing in of))


_COMBINED = {"sum": Operator.ADD, "excess": Operator.SUBTRACT, "product": Operator.MULTIPLY, "ratio": Operator.DIVIDE}
for _word, _operator in _COMBINED.items():
    noun(_word, AMOUNT, [], together=True, of=MEASURABLE)(partial(_combined, _operator))


@noun("squared", AMOUNT, [], of=LINE)
def squared(scene: Scene, name: None, of: Thing = "") -> Term:
    return fold(Operator.POWER, amount(scene, of), number(2))


@noun("exterior size", AMOUNT, [], at=POINT)
def exterior_size(scene: Scene, name: None, at: Point = "") -> Term:
    inner = only(scene.polygons_with(at)[:1]).corner(at)
    return fold(Operator.SUBTRACT, number(180, degrees=True), angle(*inner))


def _short_of(total: int, scene: Scene, name: None, of: Thing = "") -> Term:
    return fold(Operator.SUBTRACT, number(total, degrees=True), amount(scene, of))


noun("supplement", AMOUNT, [], of=ANGLE)(partial(_short_of, 180))
noun("complement", AMOUNT, [], of=ANGLE)(partial(_short_of, 90))


@noun("similarity ratio", AMOUNT, [], together=True, of=POLYGON)
def similarity_ratio(scene: Scene, names: object, of: Sequence[Polygon] = ()) -> Term:
    """Of two triangles that are given as similar."""
    require(len(of) == 2 and Known(scene.givens).has(P.SIMILAR, *of[0].points, *of[1].points))
    return fold(Operator.DIVIDE, *(length(*shape.sides[0]) for shape in of))


def _together(comparator: Comparator, scene: Scene, subjects: list[Thing], to: list[Thing]) -> None:
    compare(scene, _combined(Operator.ADD, scene, None, subjects), comparator, only(to))


for _comparator in Comparator:
    verb(f"together {_comparator.value}", MEASURABLE, to=MEASURABLE)(partial(_together, _comparator))


def _dimension(term: Term) -> tuple[Fraction, Fraction] | None:
    """The powers of length and of angle in a term; None for a bare number, which may stand for anything."""
    none, one = Fraction(0), Fraction(1)
    if isinstance(term, Quantity):
        powers = {Measure.LENGTH: (one, none), Measure.AREA: (2 * one, none), Measure.ANGLE: (none, one)}
        return None if term.measure is Measure.DOT else powers.get(term.measure, (none, none))
    if not isinstance(term, Operation):
        return (none, one) if isinstance(term, Number) and term.degrees else None
    found = [_dimension(operand) for operand in term.operands]
    first, last = found[0] or (none, none), found[-1] or (none, none)
    if not any(found):
        return None
    if term.operator in (Operator.MULTIPLY, Operator.DIVIDE):
        sign = 1 if term.operator is Operator.MULTIPLY else -1
        return first[0] + sign * last[0], first[1] + sign * last[1]
    if term.operator in (Operator.POWER, Operator.SQRT):
        exponent = term.operands[-1]
        power = exponent.value if isinstance(exponent, Number) else one / 2
        return first[0] * power, first[1] * power
    return found[0] or found[-1]


def _in_degrees(term: Term) -> Term:
    """Beside an angle, π is 180°."""
    if isinstance(term, Operation):
        return Operation(term.operator, tuple(map(_in_degrees, term.operands)))
    return number(180, degrees=True) if isinstance(term, Pi) else term


def compare(scene: Scene, left: Thing, comparator: Comparator, right: Thing) -> None:
    if isinstance(left, Arc) and isinstance(right, Arc):
        require(left.circle == right.circle)
        left, right = _central_angle(left), _central_angle(right)
    elif isinstance(left, Arc) or isinstance(right, Arc):  # "arc AB = 80°"
        other = amount(scene, right if isinstance(left, Arc) else left)
        require(
            _dimension(other) == (Fraction(0), Fraction(1)),
            'Say "the length of" or "the measure of" the arc.',
            "请写明弧的长或度数．",
        )
        left, right = (arc_size(scene, None, side) if isinstance(side, Arc) else side for side in (left, right))
    if isinstance(left, Round) and isinstance(right, Round):
        left, right = length(*left), length(*right)
    terms = [amount(scene, left), amount(scene, right)]
    require(any(True for term in terms for _ in quantities(term)))
    angular = {dimension[1] for term in terms if (dimension := _dimension(term))}
    require(len(angular) < 2, "An angle cannot be compared with a length.", "角不能与长度比较．")
    root, is_length = terms[1], isinstance(left, Straight) and comparator is Comparator.EQ
    if is_length and isinstance(root, Operation) and root.operator is Operator.SQRT and any(quantities(root)):
        terms = [fold(Operator.POWER, terms[0], number(2)), root.operands[0]]
    if angular == {1}:
        terms = [Number(t.value, True) if isinstance(t, Number) else _in_degrees(t) for t in terms]
    scene.state(Comparison(terms[0], comparator, terms[1]))


def _compares(comparator: Comparator, scene: Scene, subjects: list[Thing], to: list[Thing] | None = None) -> None:
    require(to or (len(subjects) > 1 and comparator is Comparator.EQ))
    require(not to or len(to) in (1, len(subjects)))
    for left, right in paired(subjects, to) if to else pairwise(subjects):
        compare(scene, left, comparator, right)


for _comparator in Comparator:
    verb(_comparator.value, MEASURABLE | ARC | CIRCLE, to=MEASURABLE | ARC | CIRCLE)(partial(_compares, _comparator))


def _add_up(total: int, scene: Scene, subjects: list[Corner], to: Sequence[Corner] = ()) -> None:
    require(to or len(subjects) == 2)
    for one, other in paired(subjects, to) if to else [(subjects[0], subjects[1])]:
        scene.state(equal(fold(Operator.ADD, angle(*one), angle(*other)), number(total, degrees=True)))


verb("supplementary", ANGLE, to=ANGLE)(partial(_add_up, 180))
verb("complementary", ANGLE, to=ANGLE)(partial(_add_up, 90))


@verb("makes angle", LINE, by=AMOUNT, to=LINE)
def makes_angle(scene: Scene, subjects: list[Straight], by: list[Term], to: Sequence[Straight] = ()) -> None:
    require(to or len(subjects) == 2)
    for (one, other), size in paired(paired(subjects, to) if to else [(subjects[1], subjects[0])], by):
        compare(scene, angle_between(scene, None, [other, one]), Comparator.EQ, size)


@verb("divides", POINT, to=LINE, by=AMOUNT)
def divides(scene: Scene, subjects: list[Point], to: list[Straight], by: list[Term]) -> None:
    for (point, line), ratio in paired(paired(subjects, to), by):
        scene.put(point, Straight(*line.ends))
        scene.state(equal(fold(Operator.DIVIDE, length(line.a, point), length(point, line.b)), ratio))


@verb("in ratio", MEASURABLE, to=AMOUNT)
def in_ratio(scene: Scene, subjects: list[Thing], to: list[Term]) -> None:
    require(len(to) in (1, len(subjects)) and len(subjects) > 1)
    ratios = to if len(to) == 1 else [fold(Operator.DIVIDE, *pair) for pair in pairwise(to)]
    require(len(ratios) == len(subjects) - 1)
    for pair, ratio in zip(pairwise(subjects), ratios, strict=True):
        compare(scene, _combined(Operator.DIVIDE, scene, None, pair), Comparator.EQ, ratio)


@verb("nearer", POINT, to=POINT | LINE, than=POINT | LINE)
def nearer(
    scene: Scene, subjects: list[Point], to: list[Point | Straight], than: Sequence[Point | Straight] = ()
) -> None:
    if not than:  # than the point that it was named with: "D and E are on BC, with D nearer to B"
        point, end = only(subjects), only(to)
        pair = only([group for _, group in scene.mentioned if len(group) == 2 and point in group][-1:])
        rival = only([p for p in pair if isinstance(p, str) and p not in (point, end)])
        require(isinstance(end, str) and not Known(scene.givens).has(P.MIDPOINT, rival, end, point))
        compare(scene, distance(scene, None, point, end), Comparator.LT, distance(scene, None, rival, end))
        return
    for point in subjects:
        compare(scene, distance(scene, None, point, only(to)), Comparator.LT, distance(scene, None, point, only(than)))


@verb("distant", POINT | LINE, by=AMOUNT, to=POINT | LINE)
def distant(scene: Scene, subjects: list[Point | Straight], by: list[Term], to: list[Point | Straight]) -> None:
    for (point, other), size in paired(paired(subjects, to), by):
        compare(scene, distance(scene, None, point, other), Comparator.EQ, size)


@noun("circumradius", AMOUNT, [], of=POLYGON)
def circumradius(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    return length(*circumcircle(scene, None, of))


@noun("inradius", AMOUNT, [], of=POLYGON)
def inradius(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    return length(*incircle(scene, None, of))


@noun("angle between", ANGLE, [], together=True, of=LINE)
def angle_between(scene: Scene, names: object, of: Sequence[Straight] = ()) -> Corner:
    """Of two segments with an end in common."""
    shared = set(of[0].ends) & set(of[1].ends) - set(scene.sliding) if len(of) == 2 else set()
    require(
        len(shared) == 1 and not any(set(line.ends) & set(scene.sliding) for line in of),
        'Name the angle by three points, for example "∠ABD".',
        "请用三个字母表示这个角，例如“∠ABD”．",
    )
    vertex = shared.pop()
    return Corner(of[0].other(vertex), vertex, of[1].other(vertex))


@verb("subtends", LINE | ARC, by=AMOUNT, at=POINT)
def subtends(scene: Scene, subjects: list[Straight | Arc], by: list[Term], at: list[Point]) -> None:
    for (span, point), size in paired(paired(subjects, at), by):
        require(not isinstance(span, Arc) or not span.beside)
        compare(scene, corner(scene, (span.a, point, span.b)), Comparator.EQ, size)


@verb("alone", MEASURABLE)
def alone(scene: Scene, subjects: list[Thing]) -> None:
    """One thing may equal both of two, but two things are more likely to equal one each."""
    require(len(subjects) == 1, *IN_TURN)
