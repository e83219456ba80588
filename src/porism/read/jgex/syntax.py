"""From a problem's line to its clauses."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fractions import Fraction

from porism.read.errors import Unreadable
from porism.read.jgex.construction import Clause, Construction, Kind, Use
from porism.read.jgex.constructions import CONSTRUCTIONS, TURNED
from porism.statement import Point

MAX_POINTS = 64
MAX_CHARACTERS = 20_000

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,19}'{0,3}")
_DECIMAL = r"[-+]?(?:\d{1,9}(?:\.\d{0,30})?|\.\d{1,30})(?:e-\d{1,2})?"
_PIN = re.compile(rf"({_DECIMAL})_({_DECIMAL})")
_NUMBER = re.compile(r"([-+]?)(\d{1,6}(?:\.\d{1,6})?)?(pi)?(?:/([1-9]\d{0,5}))?(o|°)?")
ANGLES = ("s_angle", "aconst")


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 90 else f'"{text[:87]}..."'


def misread(place: str, advice: str) -> Unreadable:
    return Unreadable(f"I could not read {place}.\n{advice}")


def unknown(word: str, kind: str, known: Sequence[str]) -> str:
    close = get_close_matches(word[:40], known, 1)
    return f"There is no {kind} {quoted(word)}." + (f' Did you mean "{close[0]}"?' if close else "")


def number_in(word: str, place: str, *, angle: bool) -> Fraction:
    """An angle is in degrees."""
    match = _NUMBER.fullmatch(word)
    if match and (match[2] or match[3]) and not (match[3] and match[5]):
        value = Fraction(match[1] + (match[2] or "1")) / int(match[4] or 1)
        # In Newclid a bare fraction is a share of 180°, and elsewhere a bare number is in degrees.
        if angle and (match[3] or match[5] or not match[4]):
            return value * (180 if match[3] else 1)
        if not angle and value > 0 and not (match[3] or match[5]):
            return value
    wanted = "an angle, such as 30, 30o or 1pi/6" if angle else "a positive number, such as 2 or 1/3"
    raise misread(place, f"{quoted(word)} should be {wanted}.")


def _right_form(construction: Construction) -> str:
    number = "30" if construction.name in ANGLES else "2"
    return f'Write it as "{construction.form.replace("#", number)}": {construction.words}.'


def _ray(degrees: Fraction) -> Construction:
    """`s_angle`, with the facts that this angle gives."""
    turn, ray = degrees % 360, CONSTRUCTIONS["s_angle"]
    if turn % 180 == 0:
        return replace(ray, gives="between(A,B,X)" if turn else "same_ray(B,A,X)")
    gives = "perpendicular(B,A,B,X)" if turn % 90 == 0 else f"∠ABX = {min(turn, 360 - turn)}°"
    return replace(ray, gives=gives, anticlockwise="BAX" if turn < 180 else "BXA")


@dataclass
class Script:
    """The clauses read so far."""

    rays: bool = True  # whether `s_angle` with a bare number is a ray, as in AlphaGeometry, or a whole line
    clauses: list[Clause] = field(default_factory=list)
    names: dict[str, Point] = field(default_factory=dict)  # by the text's names
    pins: dict[Point, complex] = field(default_factory=dict)
    unnamed: list[Point] = field(default_factory=list)
    left_out: set[str] = field(default_factory=set)  # the points of the hints

    def _fresh(self, word: str) -> Point:
        stem = word.rstrip("'").replace("_", "")
        name = stem[0].upper() + stem[1:] + "'" * word.count("'")
        while name in self.names.values() or name in self.unnamed:
            name += "'"
        if len(self.names) + len(self.unnamed) >= MAX_POINTS:
            raise Unreadable(f"The problem has more than {MAX_POINTS} points, the most that I can take.")
        return name

    def point(self, word: str, place: str) -> Point:
        if word not in self.names and word in self.left_out:
            raise misread(place, f'The point {quoted(word)} is only a hint. Construct it before the "|".')
        if word not in self.names:
            raise misread(place, f"No earlier clause constructs the point {quoted(word)}.")
        return self.names[word]

    def turned(self, a: Point, b: Point, degrees: Fraction, place: str) -> Point:
        """A new point U for which line BU is line AB turned by the angle, which is no multiple of 90°."""
        self.unnamed.append(point := self._fresh(f"u{len(self.unnamed) + 1}"))
        self.clauses.append(Clause(place, (point,), (Use(TURNED, {"A": a, "B": b, "X": point}, degrees % 180),), True))
        return point

    def add(self, text: str, number: int) -> None:
        place = f"clause {number}, {quoted(text)}"
        left, sign, right = text.partition("=")
        if not sign or "=" in right or not left.split() or not all(part.split() for part in right.split(",")):
            raise misread(
                place, 'A clause is new points, "=" and a construction, as in "m = midpoint m a b", then ";".'
            )
        new = [self._declare(word, place) for word in left.split()]
        uses = [self._use(part.split(), new, place) for part in right.split(",")]
        if len(uses) > 2 or (len(uses) == 2 and any(use.construction.kind is not Kind.LOCUS for use in uses)):
            raise misread(
                place,
                "That is too many conditions. A clause has one construction, or two that each give a line or a circle, "
                'as in "x = on_line x a b, on_circle x o a".',
            )
        self.clauses.append(Clause(place, uses[0].points(uses[0].construction.new), tuple(uses)))

    def _declare(self, word: str, place: str) -> str:
        name, at, pin = word.partition("@")
        if not _NAME.fullmatch(name):
            raise misread(place, f"{quoted(name)} is no name for a point. Use a short one such as a, o1 or i_b.")
        if name in self.names:
            raise misread(
                place, f"The point {quoted(name)} has been constructed already. Give the new one another name."
            )
        self.names[name] = self._fresh(name)
        if at:
            if not (match := _PIN.fullmatch(pin)):
                raise misread(place, f'Write coordinates as in "{name}@1.5_-2".')
            self.pins[self.names[name]] = complex(float(match[1]), float(match[2]))
        return name

    def _use(self, words: list[str], new: list[str], place: str) -> Use:
        name, *arguments = words
        if name not in CONSTRUCTIONS:
            raise misread(place, unknown(name, "construction", list(CONSTRUCTIONS)))
        construction, number, bare = CONSTRUCTIONS[name], None, False
        if construction.takes_number and arguments and not _NAME.fullmatch(arguments[-1].replace("pi", "1")):
            bare = arguments[-1][-1].isdigit() and "pi" not in arguments[-1]
            number = number_in(arguments.pop(), place, angle=name in ANGLES)
        fresh, old = construction.new, construction.old
        if len(arguments) == len(old):
            arguments = [*new, *arguments]
        # The new points stand where the form has them, or come first.
        slots = [*fresh, *old] if set(arguments[: len(fresh)]) == set(new) else construction.slots
        bound = dict(zip(slots, arguments, strict=False))
        if (
            len(arguments) != len(slots)
            or construction.takes_number != (number is not None)
            or sorted(bound[slot] for slot in fresh) != sorted(new)
            or any(bound[slot] in new for slot in old)
        ):
            raise misread(place, _right_form(construction))
        names = {slot: self.point(word, place) for slot, word in bound.items()}
        if number is None or name not in ANGLES:
            return Use(construction, names, number)
        if name == "s_angle" and bare and self.rays:
            return Use(_ray(number), names, number)
        a, b, x, through = names["A"], names["B"], names["X"], names.get("C", names["B"])
        if number % 90:
            a = self.turned(a, b, number, place)
        if number % 180 != 90 and through == b:
            return Use(replace(CONSTRUCTIONS["on_line"], drawn="AX"), {"X": x, "A": b, "B": a})
        line = CONSTRUCTIONS["on_tline" if number % 180 == 90 else "on_pline0"]
        return Use(line, {"X": x, "A": through, "B": a, "C": b})


def sections(text: str) -> tuple[list[str], list[str], list[str]]:
    """The clauses, the hints and the goals."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"The problem is longer than {MAX_CHARACTERS:,} characters, the most that I can take.")
    if text.count("?") > 1 or text.count("|") > 1:
        raise misread(quoted(text), 'A problem has one "?" and at most one "|": "clauses | hints ? goal".')
    body, asks, goals = text.partition("?")
    clauses, _, hints = body.partition("|")
    if "|" in goals:
        goals, _, hints = goals.partition("|")
    if asks and not goals.strip("; "):
        raise misread(quoted(text[-60:]), 'A goal should follow "?", as in "? cong a b a c".')

    def parts(section: str) -> list[str]:
        return [part for part in section.split(";") if part.strip()]

    return parts(clauses), parts(hints), parts(goals)
