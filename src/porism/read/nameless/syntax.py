"""The trees that the grammar builds, and the table of what each noun and verb takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from porism.read.meaning.lexicon import ANGLE, ANY, CIRCLE, POINT, POLYGON, Kinds, kind_of
from porism.read.meaning.things import Arc, Corner, Polygon, Round, Straight
from porism.read.parsing.tokens import Name
from porism.statement import Point, Term

if TYPE_CHECKING:
    from porism.read.nameless.use import Use

FIGURE = POLYGON | CIRCLE
PLACE = POINT | ANGLE  # older books draw a line to "the opposite angle"
SIZED = ANY & ~POINT


class Outer(NamedTuple):
    """The exterior angle beside a polygon's own, whichever side is produced to make it."""

    inner: Corner


Thing: TypeAlias = Point | Straight | Corner | Outer | Polygon | Round | Arc | Term
Groups: TypeAlias = list[list[Thing]]
"""What a phrase denotes. "The opposite sides" are two groups of two, and "are equal" holds within each."""


def sort_of(thing: Thing) -> Kinds:
    return ANGLE if isinstance(thing, Outer) else kind_of(thing)


def flat(groups: Groups) -> list[Thing]:
    return [thing for group in groups for thing in group]


Roles: TypeAlias = "tuple[tuple[str, Phrase], ...]"


class Phrase(NamedTuple):
    """A noun phrase. `word` is a noun, or "and", "it", "name", "value", "among" (one of…) or "" (the other)."""

    word: str
    sort: Kinds
    plural: bool = False
    determiner: str = ""
    number: int = 0
    adjectives: tuple[str, ...] = ()
    names: tuple[Name, ...] = ()
    roles: Roles = ()
    acts: tuple[Act, ...] = ()
    members: tuple[Phrase, ...] = ()
    value: Term | None = None

    def role(self, name: str) -> Phrase | None:
        return dict(self.roles).get(name)


class Act(NamedTuple):
    """Something said of a subject, by a verb, a participle, an adjective or a preposition."""

    word: str
    form: str = "adjective"  # or finite, ing, ed, place
    roles: Roles = ()
    adverbs: tuple[str, ...] = ()
    negated: bool = False
    options: tuple[Act, ...] = ()  # of "or"
    clause: Clause | None = None  # of "whose" and "so that"


class Clause(NamedTuple):
    """With no acts, it only brings its subject into the figure: "a tangent is drawn at P"."""

    subject: Phrase
    acts: tuple[Act, ...] = ()
    setting: Phrase | None = None  # "in a right triangle, …"
    is_gapped: bool = False  # its "is" is left out, as in "…, and the other pair equal"


def phrases_in(node: Phrase | Act | Clause | None) -> Iterator[Phrase]:
    parts: list[Phrase | Act | Clause | None] = []
    if isinstance(node, Clause):
        parts = [node.setting, node.subject, *node.acts]
    elif isinstance(node, Act):
        parts = [*dict(node.roles).values(), *node.options, node.clause]
    elif node is not None:
        yield node
        parts = [*node.members, *dict(node.roles).values(), *node.acts]
    for part in parts:
        yield from phrases_in(part)


class Noun(NamedTuple):
    """A part offers an owner's things for the determiner to choose from; other nouns make or find their own."""

    sort: Kinds
    roles: Mapping[str, Kinds]
    denote: Callable[[Use], Groups]
    is_part: bool
    is_new: bool  # "a chord" is a new thing, where "a diagonal" is one of the two that there are


class Verb(NamedTuple):
    subject: Kinds
    roles: Mapping[str, Kinds]
    say: Callable[[Use], Groups | None]  # may return what the subject has become: a side, once it is produced


NOUNS: dict[str, Noun] = {}
VERBS: dict[str, Verb] = {}
N = TypeVar("N", bound="Callable[[Use], Groups]")
V = TypeVar("V", bound="Callable[[Use], Groups | None]")


def noun(word: str, sort: Kinds, *, part: bool = False, new: bool = False, **roles: Kinds) -> Callable[[N], N]:
    def enter(denote: N) -> N:
        assert word not in NOUNS, f"the noun {word!r} has a meaning already"
        NOUNS[word] = Noun(sort, {role.rstrip("_"): sorts for role, sorts in roles.items()}, denote, part, new)
        return denote

    return enter


def verb(word: str, subject: Kinds, **roles: Kinds) -> Callable[[V], V]:
    def enter(say: V) -> V:
        assert word not in VERBS, f"the verb {word!r} has a meaning already"
        VERBS[word] = Verb(subject, {role.rstrip("_"): sorts for role, sorts in roles.items()}, say)
        return say

    return enter
