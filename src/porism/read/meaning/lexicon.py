"""The nouns and verbs that both languages share, with the kinds of thing that each one takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from porism.read.meaning.things import Arc, Corner, Polygon, Round, Straight, Thing

Kinds: TypeAlias = int
"""A set of kinds, a bit for each."""
POINT, LINE, ANGLE, POLYGON, CIRCLE, ARC, AMOUNT = (1 << bit for bit in range(7))
ANY = (1 << 7) - 1
_KINDS = {str: POINT, Straight: LINE, Corner: ANGLE, Polygon: POLYGON, Round: CIRCLE, Arc: ARC}

N = TypeVar("N", bound=Callable[..., Thing | Sequence[Thing]])
V = TypeVar("V", bound=Callable[..., None])


class Noun(NamedTuple):
    """`denote(scene, name, **roles)` is called once for each name, with the roles matched respectively."""

    kind: Kinds
    sizes: Sequence[int]  # how many points its name may have; 0 for a label such as l
    roles: Mapping[str, Kinds]
    together: bool  # its roles are whole lists: the intersection of AB and CD
    denote: Callable[..., Thing | Sequence[Thing]]


class Verb(NamedTuple):
    """`say(scene, subjects, **roles)` is called once, with whole lists."""

    subject: Kinds
    roles: Mapping[str, Kinds]
    say: Callable[..., None]


NOUNS: dict[str, Noun] = {}
VERBS: dict[str, Verb] = {}
ACTS: dict[str, Callable[..., None]] = {}
"""`act(scene, clause)` carries out a kind of clause, as a given or as a goal."""
DEMANDS: dict[str, Callable[..., None]] = {}
"""`demand(scene, clause)` sets a goal in its own way, whatever came before it."""


def noun(word: str, kind: Kinds, sizes: Sequence[int], together: bool = False, **roles: Kinds) -> Callable[[N], N]:
    def enter(denote: N) -> N:
        assert word not in NOUNS, f"the noun {word!r} has a meaning already"
        NOUNS[word] = Noun(kind, sizes, roles, together, denote)
        return denote

    return enter


def verb(word: str, subject: Kinds, **roles: Kinds) -> Callable[[V], V]:
    def enter(say: V) -> V:
        assert word not in VERBS, f"the verb {word!r} has a meaning already"
        VERBS[word] = Verb(subject, roles, say)
        return say

    return enter


def act(word: str, demand: bool = False) -> Callable[[V], V]:
    def enter(carry_out: V) -> V:
        (DEMANDS if demand else ACTS)[word] = carry_out
        return carry_out

    return enter


def kind_of(thing: Thing) -> Kinds:
    return _KINDS.get(type(thing), AMOUNT)
