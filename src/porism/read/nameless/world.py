"""The figure so far: its facts, and what later words may refer to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar, cast

from porism.read.meaning.draft import Draft
from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import Kinds
from porism.read.meaning.scene import points_on_line
from porism.read.meaning.things import Corner, Extent, Polygon, Round, Straight, require
from porism.read.nameless.syntax import Clause, Groups, Phrase, Thing
from porism.statement import Fact, Point, Predicate, Relation, Term, rename, rename_term

P = Predicate
T = TypeVar("T")


class Mention(NamedTuple):
    word: str
    groups: Groups
    is_seen: bool = True  # false for what a pronoun cannot mean, such as the vertices that medians were chosen by


class Course(NamedTuple):
    """What a line that was drawn with no second end has run into, and where it stops if nothing else says."""

    line: Straight
    hits: tuple[Point, ...] = ()
    stop: Straight | None = None


def renamed(thing: Any, names: dict[Point, Point]) -> Any:
    """Any nest of things, with its points renamed."""
    if isinstance(thing, str):
        return names.get(thing, thing)
    if isinstance(thing, list) or type(thing) is tuple:
        return type(thing)(renamed(part, names) for part in thing)
    if isinstance(thing, tuple):
        return type(thing)(*(renamed(part, names) for part in thing))
    return rename_term(thing, names) if isinstance(thing, Term) else thing


class World(Draft):
    def __init__(self, words: frozenset[str], denote: Callable[[World, Phrase, Kinds], Groups]) -> None:
        super().__init__()
        self.words = words  # of the whole text, which settles senses such as that of "the sides"
        self.denote = denote  # handed in, since a verb takes noun phrases and a noun phrase holds verbs
        self.is_goal = False  # the present clause is to be proved
        self.is_guarded = False  # within a goal's predicate, where nothing may be taken as given
        self.points: list[Point] = []
        self.roving: list[Point] = []  # like the sliding points, but on a circle
        self.spare: list[Point] = []  # on a side that is produced only to show an exterior angle
        self.shares: list[tuple[Term, Fraction]] = []  # sizes that are in a given ratio, each with its number
        self.rests: dict[object, list[Thing]] = {}  # what "the other" has meant
        self.apart: list[tuple[Point, Point]] = []
        self.primary: list[Polygon] = []  # those brought in by "a triangle", not formed within the figure
        self.settled = 0  # how many of those came before the present clause
        self.is_triangle_implied = False  # "the base" came before any triangle
        self.halves: list[tuple[Round, Straight]] = []  # semicircles, with their diameters
        self.larger: list[tuple[Thing, Thing]] = []  # pairs of which the first is known to be the larger
        self.apexes: list[tuple[Polygon, Point]] = []
        self.courses: list[Course] = []
        self.produced: list[Straight] = []  # each beyond its second end; an extent of LINE leaves the end open
        self.transversals: list[tuple[Straight, Straight, Straight]] = []
        self.mentions: list[Mention] = []
        self.subjects: list[Groups] = []
        self.hosts: list[Groups] = []  # what "whose" and "has" speak of
        self.clause: Clause | None = None
        self.early: dict[Phrase, Groups] = {}  # phrases of the clause that were needed before their turn
        self.notes: list[str] = []

    def real(self, thing: T) -> T:
        return cast(T, renamed(thing, self.aliases)) if self.aliases else thing

    def point(self) -> Point:
        self.points.append(f"?{len(self.points)}")
        return self.points[-1]

    def identify(self, point: Point, other: Point) -> None:
        point, other = self.real(point), self.real(other)
        if point == other:
            return
        require(point[0] == "?")
        change = {point: other}
        self.aliases = {old: change.get(new, new) for old, new in self.aliases.items()} | change
        self.givens = [rename(fact, change) for fact in self.givens]
        for name in ("apart", "drawn", "polygons", "primary", "circles", "halves", "apexes", "courses", "produced"):
            setattr(self, name, renamed(getattr(self, name), change))
        self.larger = renamed(self.larger, change)
        self.transversals, self.mentions = renamed(self.transversals, change), renamed(self.mentions, change)

    def give(self, *facts: Fact) -> None:
        self.givens += [rename(fact, self.aliases) for fact in facts]

    def grant(self, predicate: Predicate, *points: Point) -> None:
        self.give(Relation(predicate, points))

    def state(self, *facts: Fact) -> None:
        if self.claims is None:
            self.give(*facts)
        else:
            self.claims += facts

    def mention(self, word: str, groups: Groups, is_seen: bool = True) -> None:
        self.mentions.append(Mention(word, self.real(groups), is_seen))

    def recent(self, *words: str) -> Iterator[list[Thing]]:
        """The things mentioned, latest first: by these nouns, or by any."""
        for mention in reversed(self.mentions):
            if not words or mention.word in words:
                yield [thing for group in mention.groups for thing in group]

    def relations(self, *predicates: Predicate) -> list[tuple[Point, ...]]:
        return [f.points for f in self.givens if isinstance(f, Relation) and f.predicate in predicates]

    def known(self) -> Known:
        return Known(self.givens)

    def row(self, line: Sequence[Any]) -> list[Point]:
        """The points that the givens put on a line in so many words."""
        return points_on_line(self.givens, self.real(line[0]), self.real(line[1]))

    def ring(self, circle: Round) -> list[Point]:
        """The points that the givens put on a circle."""
        circle = self.real(circle)
        found = [circle.through, *(p for p, *on in self.relations(P.ON_CIRCLE) if tuple(on) == circle)]
        return [p for p in dict.fromkeys(found) if p not in self.roving]

    def inner(self, a: Point, b: Point) -> list[Point]:
        """The points said to lie strictly between two others."""
        ends = {self.real(a), self.real(b)}
        found = [m for x, m, y in self.relations(P.BETWEEN) if {x, y} == ends]
        return list(dict.fromkeys(found + [m for m, x, y in self.relations(P.MIDPOINT) if {x, y} == ends]))

    def beyond(self, a: Point, b: Point) -> list[Point]:
        """The points said to lie on AB produced."""
        a, b = self.real(a), self.real(b)
        return [p for p in self.row((a, b)) if b in self.inner(a, p)]

    def join(self, a: Point, b: Point, extent: Extent = Extent.PLAIN) -> Straight:
        a, b = self.real(a), self.real(b)
        require(a != b)
        self.drawn.append((a, b))
        self.apart.append((a, b))
        return Straight(a, b, extent)

    def open_line(self, start: Point | None = None, extent: Extent = Extent.LINE) -> Straight:
        ends = [self.point() for _ in range(1 if start else 2)]
        self.sliding += ends
        line = self.join(start or ends[0], ends[-1], extent)
        self.courses.append(Course(line))
        return line

    def course(self, line: Straight) -> Course | None:
        if line.extent in (Extent.PLAIN, Extent.SEGMENT):  # a segment of the line has its own ends
            return None
        return next((course for course in self.courses if course.line.ends == self.real(line).ends), None)

    def steer(self, line: Straight, hit: Point | None = None, stop: Straight | None = None) -> None:
        if course := self.course(line):
            hits = tuple(dict.fromkeys((*course.hits, self.real(hit)))) if hit else course.hits
            self.courses[self.courses.index(course)] = Course(course.line, hits, self.real(stop) or course.stop)

    def is_open(self, line: Straight) -> bool:
        return any(end in self.sliding for end in self.real(line).ends)

    def pin(self, point: Point) -> Point:
        """Keeps a sliding or roving point as a point in its own right."""
        point = self.real(point)
        self.sliding = [p for p in self.sliding if p != point]
        self.roving = [p for p in self.roving if p != point]
        return point

    def circle(self, centre: Point | None = None, through: Point | None = None) -> Round:
        circle = Round(self.real(centre) or self.point(), self.real(through) or self.point())
        self.roving += [] if through else [circle.through]
        self.circles.append(circle)
        self.apart.append((circle.centre, circle.through))
        return circle

    def polygon(self, points: Sequence[Point]) -> Polygon:
        shape = Polygon(self.real(tuple(points)))
        require(len(set(shape.points)) == len(points) > 2)
        for other in self.polygons:
            if set(other.points) == set(shape.points):
                return other
        self.polygons.append(shape)
        self.drawn += shape.sides
        return shape

    def corner(self, a: Point, vertex: Point, b: Point) -> Corner:
        require(len(set(self.real([a, vertex, b]))) == 3)
        self.drawn += self.real([(vertex, a), (vertex, b)])
        return self.real(Corner(a, vertex, b))
