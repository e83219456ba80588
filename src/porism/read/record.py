"""What a reader hands on: a reading, or the several that one text holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from porism.read.errors import Unreadable
from porism.read.language import Language
from porism.statement import Fact, Statement, Term


class Option(NamedTuple):
    label: str
    values: tuple[Term, ...] = ()  # the answer that it offers, or how many of the claims are true
    parts: frozenset[str] = frozenset()  # the labels of the claims that it picks


class Choice(NamedTuple):
    """The options of a multiple-choice question."""

    options: tuple[Option, ...]
    wants_true: bool = True  # or the claims that are false


class Part(NamedTuple):
    label: str
    reading: Reading | Unreadable


class Looser(NamedTuple):
    """A reading that restores a lost arc or ▱ sign, or takes "on AB" to mean the whole line."""

    reading: Reading
    restores_sign: bool
    sentence: str  # says so, in the text's language


@dataclass(frozen=True, slots=True)
class Reading:
    statement: Statement
    lang: Language
    notes: tuple[str, ...] = ()  # what was skipped, repaired or taken by convention, in the text's language
    figure: Mapping[str, tuple[float, float]] | None = None  # the drawing that came with the problem
    parts: tuple[Part, ...] = ()  # numbered parts that share their givens; the statement has the goals of them all
    choice: Choice | None = None
    pictured: bool = False  # the text speaks of a picture that is not there
    presumed: tuple[Fact, ...] = ()  # givens that only such a picture shows, such as that a foot is on its line
    looser: Callable[[], Iterator[Looser]] | None = field(default=None, compare=False, repr=False)
    # For an olympiad problem that is a construction: draws it again from a seed, on any branch that the givens allow.
    redraw: Callable[[int], Mapping[str, complex] | None] | None = field(default=None, compare=False, repr=False)


class SeveralParts(Unreadable):
    """The text makes no one statement, since its parts have givens of their own. Each can be decided alone."""

    parts: tuple[Part, ...] = ()
    choice: Choice | None = None
    lang: Language = "en"


class Unplaced(Unreadable):
    """Only the goal names some point. The picture that the text speaks of may have placed it."""

    reading: Reading | None = None


class RivalReadings(Unreadable):
    """The words allow more than one statement. A figure may show which was meant."""

    readings: tuple[Reading, ...] = ()
