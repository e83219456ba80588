"""A student's line as it was read: what it draws, and what it claims for which reason."""

from __future__ import annotations

from dataclasses import dataclass

from porism.statement import Fact, Point

MAX_LINES = 200
MAX_LINE_LENGTH = 1000  # characters; of a construction that is tried, too


@dataclass(frozen=True, slots=True)
class Reason:
    text: str  # as the student wrote it
    theorems: frozenset[str] = frozenset()  # every entry of the theorem table that the words may mean
    # `theorem` if it names those; or `given`, `construction`, `earlier` (shown above), `arithmetic` (substitution,
    # algebra, a common side), `angle-arithmetic` (complements and supplements), `definition`, `feature` (a part of the
    # figure, such as a midpoint), `picture` (how it looks), `side-side-angle`; or `other`, if it is not understood.
    kind: str = "other"


@dataclass(frozen=True, slots=True)
class Claim:
    """One fact. A chain such as `a = b = c` is a claim for each link, and a triangle's vertices stay in order."""

    fact: Fact
    reasons: tuple[Reason, ...] = ()
    is_premise: bool = False  # it follows ∵ or "since", so it is offered as already known


@dataclass(frozen=True, slots=True)
class Drawn:
    """All that a sentence asks of its new points. Joining two points makes none and asks nothing."""

    points: tuple[Point, ...] = ()
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Supposed:
    """Opens a case, or a proof by contradiction."""

    fact: Fact
    is_general: bool = False  # said to be without loss of generality


@dataclass(frozen=True, slots=True)
class WrittenLine:
    """A heading, such as "Proof" or 在△ABC和△DEF中, has no items and no fault."""

    text: str
    items: tuple[Claim | Drawn | Supposed, ...] = ()  # in the order written
    similarly: bool = False  # it may repeat an earlier argument of several steps
    fault: str | None = None  # what could not be read, in the line's language; then there are no items
