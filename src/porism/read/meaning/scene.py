"""The builder that both languages share: the facts so far, and what later words may refer to."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.draft import Draft
from porism.read.meaning.things import Arc, Extent, Misfit, Polygon, Round, Straight, Thing, only, require
from porism.read.parsing.tokens import Name
from porism.statement import Fact, Measure, Point, Predicate, Quantity, Relation, points_of, rename

P = Predicate
IN_LINE = (P.COLLINEAR, P.BETWEEN, P.SAME_RAY, P.MIDPOINT)


def is_invented(point: Point) -> bool:
    return point[0] == "?"


def points_on_line(facts: Sequence[Fact], a: Point, b: Point) -> list[Point]:
    """The points that the facts put on line AB in so many words."""
    rows = [f.points for f in facts if isinstance(f, Relation) and f.predicate in IN_LINE]
    found = dict.fromkeys((a, b))
    size = 0
    while size < len(found):
        size = len(found)
        for row in rows:
            if sum(p in found for p in set(row)) >= 2:
                found.update(dict.fromkeys(row))
    return list(found)


def points_on_circle(facts: Sequence[Fact], circle: Round) -> list[Point]:
    found = [circle.through]
    for fact in facts:
        if not isinstance(fact, Relation):
            continue
        if fact.predicate is P.ON_CIRCLE and fact.points[1:] == circle:
            found.append(fact.points[0])
        elif fact.predicate is P.CIRCUMCENTRE and fact.points[0] == circle.centre and circle.through in fact.points:
            found += fact.points[1:]
    return list(dict.fromkeys(found))


class Scene(Draft):
    def __init__(self, foreseen: Sequence[Polygon] = ()) -> None:
        super().__init__()
        self.named: list[Point] = []
        self.known: frozenset[Point] = frozenset()  # those named before the present clause
        self.introduced: frozenset[Point] = frozenset()  # those named outside the goals
        self.invented: list[Point] = []
        self.foreseen = tuple(foreseen)  # polygons that the text names anywhere, perhaps later
        self.nameless_lines: list[Straight] = []
        self.semicircles: list[Round] = []
        self.labels: dict[str, Straight | Round] = {}
        self.notes: list[tuple[str, str]] = []  # in English and in Chinese
        self.unit = ""
        self.unknowns: dict[str, Quantity] = {}
        # What an omitted subject, "the foot", "the point of contact", "these sides" and "lands" refer to.
        self.subject: list[Thing] = []
        self.mentioned: list[tuple[str, list[Thing]]] = []  # with the noun used
        self.perpendiculars: list[tuple[Straight, Straight]] = []
        self.tangents: list[tuple[Straight, Round]] = []
        self.loose_tangents: list[tuple[Straight, Round]] = []  # named from a point to its likely point of contact
        self.crease: Straight | None = None
        self.images: dict[Point, Point] = {}
        self.spin: tuple[Point, Point, Point] | None = None  # a triple that turns anticlockwise
        # Where the text has got to.
        self.mode = "given"  # or goal, asked (after "find"), antecedent ("prove that if…"), proviso ("…if"), closed
        self.has_condition = False  # the proviso began with "if" or "when"
        self.list_may_go_on = False  # the last clause compared several things with one, perhaps the first of a list
        self.strays = (False, False)  # whether the last clause and this one are nouns that stand alone
        self.part = 0
        self.part_has_givens = False

    def state(self, *facts: Fact) -> None:
        for fact in facts:
            (self.givens if self.claims is None else self.claims).append(
                rename(fact, self.aliases) if self.aliases else fact
            )

    def note(self, en: str, zh: str) -> None:
        self.notes.append((en, zh))

    def mention(self, name: Name) -> None:
        require(len(set(name)) == len(name), "A name may not repeat a point.", "同一名称中的字母不能重复．")
        self.named += [p for p in name if p not in self.named and not is_invented(p)]

    def invent(self, sliding: bool = False) -> Point:
        point = f"?{len(self.invented)}"
        self.invented.append(point)
        if sliding:
            self.sliding.append(point)
        return point

    def unknown(self, letter: str) -> Quantity:
        """A stand-in for a letter such as x: a measure of no real points, replaced once the text is read."""
        return self.unknowns.setdefault(letter, Quantity(Measure.DOT, (f"#{letter}",) * 3))

    def point(self, name: Name | None) -> Point:
        return name[0] if name else self.invent()

    def real(self, point: Point) -> Point:
        return self.aliases.get(point, point)

    def identify(self, point: Point, name: Point) -> None:
        """Gives an invented point its name."""
        point = self.real(point)
        if point == name:
            return
        require(is_invented(point) and self.claims is None)
        self.aliases = {old: name if new == point else new for old, new in self.aliases.items()} | {point: name}
        self.givens = [rename(fact, {point: name}) for fact in self.givens]

    def draw(self, a: Point, b: Point) -> None:
        self.drawn.append((a, b))

    def line_from(self, start: Point | None = None, extent: Extent = Extent.LINE) -> Straight:
        """A line with no name, which borrows the names of its points once the text has given them."""
        line = Straight(start or self.invent(sliding=True), self.invent(sliding=True), extent)
        self.nameless_lines.append(line)
        self.draw(*line.ends)
        return line

    def new_circle(self, centre: Point | None = None, through: Point | None = None) -> Round:
        if self.circle_is_implied and not through:
            self.circle_is_implied = False
            if centre:
                self.identify(self.circles[0].centre, centre)
            return self.circles[0]
        circle = Round(centre or self.invent(), through or self.invent(sliding=True))
        self.circles.append(circle)
        return circle

    def is_blank(self, circle: Round) -> bool:
        """Whether nothing at all has been said of a circle."""
        ends = set(map(self.real, circle))
        return all(map(is_invented, ends)) and not any(ends & set(points_of(fact)) for fact in self.givens)

    def flattens_a_triangle(self) -> bool:
        """Whether the latest given puts the vertices of a named triangle in line."""
        last = self.givens[-1] if self.givens else None
        in_line = isinstance(last, Relation) and last.predicate in IN_LINE
        return in_line and last is not None and bool(self.polygons_with(*points_of(last), size=3))

    def the_circle(self) -> Round:
        """The circle that the text need not name: the only one, made now if there is none."""
        if self.circles:
            return only(self.circles, 'Say which circle, for example "circle O".', "请指明是哪个圆，例如“⊙O”．")
        circle = self.new_circle()
        self.circle_is_implied = True
        for fact in list(self.givens):
            if isinstance(fact, Relation) and fact.predicate is P.CONCYCLIC:
                require(len(self.points_on(circle)) == 1)
                self.circle_is_implied = False
                self.givens += [Relation(P.ON_CIRCLE, (p, *circle)) for p in fact.points]
        return circle

    def polygons_with(self, *points: Point, size: int = 0) -> list[Polygon]:
        for pool in (self.polygons, self.foreseen):
            if found := [g for g in pool if set(points) <= set(g.points) and size in (0, len(g.points))]:
                return found
        return []

    def the_polygon(self, *points: Point, size: int = 0) -> Polygon:
        return only(
            self.polygons_with(*points, size=size),
            'Say which figure is meant, for example "of triangle ABC".',
            "请指明是哪个图形，例如“△ABC的”．",
        )

    def points_on(self, curve: Straight | Round) -> list[Point]:
        a, b = self.real(curve[0]), self.real(curve[1])
        if isinstance(curve, Round):
            return points_on_circle(self.givens, Round(a, b))
        return points_on_line(self.givens, a, b)

    def put(self, point: Point, place: Thing, *, meeting: bool = False) -> None:
        """Says that a point lies on a line, a circle or an arc."""
        if isinstance(place, Round):
            require(self.real(point) != self.real(place.centre), "A centre is not on its circle.", "圆心不在圆上．")
            if self.claims is not None or point not in self.points_on(place):
                self.relate(P.ON_CIRCLE, point, *place)
        elif isinstance(place, Arc):
            self.put(point, place.circle)
            if Relation(P.MIDPOINT, (self.real(place.mark), place.a, place.b)) in self.givens or (
                Relation(P.MIDPOINT, (self.real(place.mark), place.b, place.a)) in self.givens
            ):
                return  # either half of the circle
            if point != place.mark:
                self.relate(P.SAME_SIDE if place.beside else P.OPPOSITE_SIDES, point, place.mark, place.a, place.b)
        elif isinstance(place, Straight):
            self._put_on_line(point, place, meeting)
        else:
            raise Misfit

    def _put_on_line(self, point: Point, line: Straight, meeting: bool) -> None:
        a, b, extent = self.real(line.a), self.real(line.b), line.extent
        if point in (a, b):
            require(extent is not Extent.EXTENSION and (meeting or extent is Extent.LINE or extent is Extent.RAY))
        elif extent is Extent.EXTENSION:
            self.relate(P.BETWEEN, a, b, point)
        elif extent is Extent.RAY:
            self.relate(P.SAME_RAY, a, b, point)
        elif extent is Extent.LINE or (meeting and extent is Extent.PLAIN):
            self.relate(P.COLLINEAR, a, b, point)
        else:
            self.relate(P.BETWEEN, a, point, b)
        self.draw(a, b)
