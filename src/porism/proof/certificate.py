"""A proof as the kernel reads it, and its stored form."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from porism.proof.assumptions import postulate_parts
from porism.proof.calculation import Act, Move
from porism.statement import (
    MAX_VERTICES,
    POINT_NAME,
    Fact,
    Find,
    Goal,
    NotationError,
    Point,
    Predicate,
    Relation,
    Statement,
    Term,
    atoms,
    parse_fact,
    parse_goal,
    parse_term,
    well_formed,
    write,
    write_term,
)

VERSION = 1
MAX_STEPS = 50_000
MAX_PREMISES = 1_000
MAX_DISTINCT = 64  # a relation unfolds into a fact for each pair of its points

T = TypeVar("T")


class Kind(StrEnum):
    GIVEN = "given"
    ASSUMPTION = "assumption"
    DEFINITION = "definition"  # its premises say so, once their relations are unfolded
    THEOREM = "theorem"
    CONSTRUCTION = "construction"
    COMBINATION = "combination"  # a sum of multiples of its premises
    PRODUCT = "product"  # a product of powers of its premises
    SIGNS = "signs"  # no choice of signs for the measures meets the premises and breaks the claim
    CHASE = "chase"  # a sum of whole multiples of directed angles, modulo 180°
    COORDINATES = "coordinates"  # a calculation with the points as complex numbers
    SUPPOSE = "suppose"
    CASES = "cases"
    BOTH_WAYS = "both-ways"
    WITNESS = "witness"
    POSTULATE = "postulate"  # an instance of a rule that is among the assumptions
    MIRROR = "mirror"  # without loss of generality, one triangle does not run clockwise


@dataclass(frozen=True, slots=True)
class Step:
    """One claim. Steps refer to earlier ones by position, from 0."""

    kind: Kind
    claim: Fact
    uses: tuple[int, ...] = ()
    rule: str = ""  # the theorem or construction
    points: tuple[Point, ...] = ()  # for the rule's variables, in alphabetical order; or the witnesses
    coefficients: tuple[Term, ...] = ()  # multipliers or exponents, for the first of `uses`
    scale: Term | None = None  # the positive multiplier, or the exponent, of the claim
    cases: tuple[tuple[int, int], ...] = ()  # each a supposition and what it led to
    routine: bool = False  # an order fact, folded away in print
    moves: tuple[Move, ...] = ()  # of a calculation, whose origin is in `points`, and the circle's parts in `scale`


@dataclass(frozen=True, slots=True)
class Certificate:
    statement: Statement
    assumptions: tuple[Fact, ...]
    steps: tuple[Step, ...]
    conclusions: tuple[int, ...]  # the step that settles each goal

    @property
    def open_assumptions(self) -> list[Fact]:
        """Those about the figure, which another proof might do without."""
        return [fact for fact in self.assumptions if postulate_parts(fact) is None]

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "statement": {
                "givens": [write(given) for given in self.statement.givens],
                "goals": [write(goal) for goal in self.statement.goals],
            },
            "assumptions": [write(fact) for fact in self.assumptions],
            "steps": [_step_to_dict(step) for step in self.steps],
            "conclusions": list(self.conclusions),
        }

    @staticmethod
    def from_dict(stored: object) -> Certificate:
        """Raises `Malformed`, naming the place, for anything but a certificate's own shape."""
        top = _object(stored, "the certificate", {"version", "statement", "assumptions", "steps", "conclusions"})
        if type(top.get("version")) is not int or top["version"] != VERSION:
            raise Malformed(f"the certificate's version is not {VERSION}, the one that this Porism reads")
        problem = _object(top.get("statement"), "the statement", {"givens", "goals"})
        return Certificate(
            Statement(_each(problem.get("givens"), "givens", _fact), _each(problem.get("goals"), "goals", _goal)),
            _each(top.get("assumptions"), "assumptions", _fact),
            _each(top.get("steps"), "steps", _step),
            _each(top.get("conclusions"), "conclusions", _position),
        )


class Malformed(ValueError):
    pass


def _step_to_dict(step: Step) -> dict[str, Any]:
    optional = {
        "rule": step.rule,
        "points": list(step.points),
        "coefficients": [write_term(term) for term in step.coefficients],
        "scale": step.scale and write_term(step.scale),
        "cases": [list(case) for case in step.cases],
        "routine": step.routine,
        "moves": [_move_to_dict(move) for move in step.moves],
    }
    fixed = {"kind": step.kind.value, "claim": write(step.claim), "uses": list(step.uses)}
    return fixed | {key: value for key, value in optional.items() if value}


def _move_to_dict(move: Move) -> dict[str, Any]:
    lists = {key: [list(pair) for pair in getattr(move, key)] for key in ("powers", "factors", "plus")}
    fields = {"act": move.act.value, "fact": move.fact and write(move.fact), "unknown": move.unknown, **lists}
    return {key: value for key, value in fields.items() if value} | (
        {} if move.source is None else {"source": move.source}
    )


def _object(value: object, place: str, keys: set[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Malformed(f"{place} is not an object")
    if not all(isinstance(key, str) for key in value):
        raise Malformed(f"{place} has a field whose name is not text")
    if unknown := [key for key in value if key not in keys]:
        raise Malformed(f"{place} has the unknown field {unknown[0][:40]!r}")
    return value


def _each(value: object, place: str, read: Callable[[Any], T], most: int = MAX_STEPS) -> tuple[T, ...]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise Malformed(f"{place} is not a list of at most {most} entries")
    found = []
    for position, entry in enumerate(value):
        try:
            found.append(read(entry))
        except (Malformed, NotationError) as error:
            raise Malformed(f"{place}[{position}]: {error}") from None
    return tuple(found)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise Malformed("expected text")
    return value


def _position(value: object) -> int:
    if type(value) is not int or value < 0:
        raise Malformed("expected the position of a step")
    return value


def _point(value: object) -> Point:
    if not POINT_NAME.fullmatch(_text(value)):
        raise Malformed("expected the name of a point")
    return _text(value)


def _case(value: object) -> tuple[int, int]:
    pair = _each(value, "case", _position)
    if len(pair) != 2:
        raise Malformed("a case is a supposition and a conclusion")
    return pair[0], pair[1]


def _fact(value: object) -> Fact:
    fact = parse_fact(_text(value))
    if not well_formed(fact):
        raise Malformed("a relation has the wrong number of points")
    for atom in atoms(fact):
        if isinstance(atom, Relation):
            most = MAX_DISTINCT if atom.predicate is Predicate.DISTINCT else MAX_VERTICES
            if len(atom.points) > most:
                raise Malformed(f"{atom.predicate}(…) may name at most {most} points")
    return fact


def _goal(value: object) -> Goal:
    goal = parse_goal(_text(value))
    return goal if isinstance(goal, Find) else _fact(value)


def _pairs(value: object, place: str, read: Callable[[Any], T]) -> tuple[tuple[T, int], ...]:
    def pair(entry: object) -> tuple[T, int]:
        if not isinstance(entry, list | tuple) or len(entry) != 2 or type(entry[1]) is not int:
            raise Malformed("expected a pair that ends in a whole number")
        return read(entry[0]), entry[1]

    return _each(value, place, pair, MAX_PREMISES)


def _move(value: object) -> Move:
    entry = _object(value, "the move", set(Move.__dataclass_fields__))
    if _text(entry.get("act")) not in list(Act):
        raise Malformed("unknown kind of move")
    return Move(
        Act(entry["act"]),
        _fact(entry["fact"]) if "fact" in entry else None,
        _text(entry.get("unknown", "")),
        _position(entry["source"]) if "source" in entry else None,
        _pairs(entry.get("powers", ()), "powers", _position),
        _pairs(entry.get("factors", ()), "factors", _text),
        _pairs(entry.get("plus", ()), "plus", _text),
    )


def _step(value: object) -> Step:
    entry = _object(value, "the step", set(Step.__dataclass_fields__))
    if _text(entry.get("kind")) not in list(Kind):
        raise Malformed("unknown kind of step")
    return Step(
        Kind(entry["kind"]),
        _fact(entry.get("claim")),
        _each(entry.get("uses", ()), "uses", _position, MAX_PREMISES),
        _text(entry.get("rule", "")),
        _each(entry.get("points", ()), "points", _point),
        _each(entry.get("coefficients", ()), "coefficients", lambda text: parse_term(_text(text))),
        parse_term(_text(entry["scale"])) if "scale" in entry else None,
        _each(entry.get("cases", ()), "cases", _case, MAX_PREMISES),
        entry.get("routine") is True,
        _each(entry.get("moves", ()), "moves", _move),
    )
