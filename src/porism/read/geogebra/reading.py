"""The statement that a GeoGebra file makes."""

from __future__ import annotations

import cmath
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from porism.read.errors import Unreadable
from porism.read.geogebra import circles, lines
from porism.read.geogebra.document import Construction, Step, Stored, read_construction
from porism.read.geogebra.evaluation import Blocked, Evaluation
from porism.read.geogebra.expressions import Call, Unsupported
from porism.read.geogebra.objects import Claim, Round, Straight
from porism.read.geogebra.sketch import P, Sketch, coincide
from porism.read.geogebra.wording import name_points, point_names, statement_of, without_repeats
from porism.read.language import Language, language_of
from porism.read.parsing.tokens import tokenise
from porism.read.reading import Reading, with_goal_in_words
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Find,
    Goal,
    Measure,
    NotationError,
    Point,
    Relation,
    Statement,
    comparisons,
    meaning,
    parse_goal,
    quantities,
    relation,
    rename,
    rename_term,
    write,
)

_RELATIONS = re.compile(r"Are[A-Z]\w+|IsTangent|[≟≠<>≤≥∈∥⊥∧∨¬]")
_DECORATIONS = ("text", "image", "button", "textfield", "boolean", "penstroke")
_MAX_LISTED = 8


@dataclass(frozen=True)
class _Part:
    """What some of a construction's objects say."""

    statement: Statement
    places: Mapping[Point, complex]
    notes: Sequence[tuple[str, str]]
    aliases: Mapping[Point, Point]  # from the name of each label that was read to that of its point


def read_geogebra(
    xml: str, *, goal: str | None = None, goal_required: bool = True, lang: Language | None = None
) -> Reading:
    """With `goal_required`, only what the goal depends on is read. Without, so is all the rest."""
    construction = read_construction(xml)
    lang = lang or (language_of(goal) if goal else "en")
    questions = _questions(construction)
    try:
        if goal is not None:
            part = _asked_in_words(construction, goal, whole=not goal_required)
            if questions:
                set_aside = (
                    "The file's own goal is set aside for the one given.",
                    "不采用文件中的结论，改证所给的结论．",
                )
                part = replace(part, notes=[*part.notes, set_aside])
        elif not goal_required:
            part = _whole(construction, questions)
        elif questions:
            part = _read(construction, construction.needed_for(questions), questions)
        else:
            raise Unreadable(
                'This GeoGebra file asks for nothing. Give a goal in words, as in --goal "AB = AC", '
                "or add a command such as Prove(AreParallel(f, g)) to it."
            )
    except Blocked as blocked:
        raise Unreadable(f"The goal depends on {blocked.label[:40]}, and I cannot read {blocked}.") from None
    except Unsupported as unsupported:
        raise Unreadable(f"I cannot read {unsupported} in this GeoGebra file.") from None
    except RecursionError:
        raise Unreadable("This construction's objects depend on each other too deeply for me to read.") from None
    statement = part.statement
    try:
        for fact in (*statement.givens, *(statement.goals if goal is None else ())):
            parse_goal(write(fact))
    except NotationError as error:
        raise Unreadable(f"A formula in this GeoGebra file is too long: {error}.") from None
    pictured = {*statement.points, *(p for ends in statement.drawn for p in ends)}
    if not pictured:
        causes = (en for en, _ in part.notes if en.startswith("Skipped"))
        raise Unreadable(" ".join(["This GeoGebra file has no construction on points that I can read.", *causes]))
    figure = {p: (z.real, z.imag) for p, z in part.places.items() if p in pictured}
    return Reading(statement, lang, tuple(dict.fromkeys(note[lang == "zh"] for note in part.notes)), figure)


def _questions(construction: Construction) -> list[str]:
    """The labels of the Prove commands or, if there are none, of the relations that nothing else uses."""

    def head(step: Step) -> str:
        if isinstance(step.definition, Unsupported):  # it still is a goal, to be refused by name
            is_truth = construction.stored.get(step.labels[0], Stored()).kind == "boolean"
            return "Prove" if str(step.definition).startswith("the command Prove") else "≟" * is_truth
        return step.definition.head if isinstance(step.definition, Call) else ""

    steps = [step for step in construction.steps if step.labels and step.labels[0]]
    used = {label for step in steps if _RELATIONS.fullmatch(head(step)) for label in step.inputs}
    return [step.labels[0] for step in steps if head(step) in ("Prove", "ProveDetails")] or [
        step.labels[0] for step in steps if _RELATIONS.fullmatch(head(step)) and step.labels[0] not in used
    ]


def _point_names(construction: Construction) -> dict[str, Point]:
    return point_names([label for label, stored in construction.stored.items() if stored.kind == "point"])


def _size(places: Iterable[complex]) -> float:
    """From the median, since lines that are nearly parallel meet far outside the picture."""
    finite = list(filter(cmath.isfinite, places))
    spread = sorted(abs(z - finite[0]) for z in finite if z != finite[0])
    return 1.5 * spread[len(spread) // 2] if spread else 1.0


def _evaluated(construction: Construction, wanted: Collection[str]) -> Evaluation:
    size = _size(stored.place for stored in construction.stored.values() if stored.kind == "point")
    evaluation = Evaluation(Sketch(size), construction)
    evaluation.run(wanted, construction.stored)
    return evaluation


def _outlines(construction: Construction) -> Iterator[tuple[str, Sequence[str]]]:
    """The segments and polygons on labelled points, with those points. They are drawn, and give nothing."""
    points = _point_names(construction)
    for step in construction.steps:
        if step.labels and isinstance(step.definition, Call) and step.definition.head in ("Segment", "Polygon"):
            corners = [p for p in step.definition.arguments if isinstance(p, str) and p in points]
            if len(corners) == len(step.definition.arguments) > 1 + (step.definition.head == "Polygon"):
                yield step.labels[0], corners


def _joins(construction: Construction, wanted: Collection[str]) -> list[str]:
    return [label for label, corners in _outlines(construction) if all(p in wanted for p in corners)]


def _read(
    construction: Construction, wanted: Collection[str], questions: Sequence[str], shown: Collection[str] = ()
) -> _Part:
    """The `shown` lines and circles are given enough points to be spoken of."""
    evaluation = _evaluated(construction, {*wanted, *_joins(construction, wanted)})
    sketch, goals = evaluation.sketch, list[Fact]()
    for blocked in evaluation.blocked.values():
        raise blocked
    for label in questions:
        if not isinstance(claim := evaluation.values[label], Claim):
            raise Blocked(label, "a goal that is not a relation")
        if claim.provisos:
            sketch.presume()
        sketch.give(*claim.provisos)
        goals += claim.plain
    for label, thing in evaluation.values.items():
        if label in shown and isinstance(thing, Straight) and not isinstance(thing.course, tuple):
            lines.pair(sketch, thing)
        elif label in shown and isinstance(thing, Round):
            circles.centre(sketch, thing.ring)
            circles.some_points(sketch, thing.ring, 1)
    if moved := ", ".join(label[:40] for label in evaluation.recomputed[:_MAX_LISTED]):
        sketch.note(
            f"The file's positions do not fit its construction, and are worked out again: {moved}.",
            f"文件中保存的位置与作法不符，已重新计算：{moved}．",
        )
    labels = _point_names(construction)
    names = name_points(evaluation, labels)
    unnamed = [name for name in names.values() if name not in labels.values()]
    aliases = {
        labels[label]: names[p] for label, p in evaluation.values.items() if isinstance(p, str) and label in labels
    }
    statement = statement_of(evaluation, list(dict.fromkeys(goals)), names, unnamed)
    return _Part(statement, {names[p]: z for p, z in sketch.at.items()}, sketch.notes, aliases)


def _whole(construction: Construction, questions: Sequence[str]) -> _Part:
    """Every object that can be read, with a note of those that cannot."""
    labels = {label for step in construction.steps for label in step.labels}
    # A measurement says nothing of the figure, unless something is constructed from it.
    idle = (*_DECORATIONS, "numeric", "angle")
    kinds = {label: construction.stored.get(label, Stored()).kind for label in labels}
    objects = {label for label in labels if kinds[label] not in (*idle, "")} | set(questions)
    blocked = _evaluated(construction, construction.needed_for(objects)).blocked
    readable = objects - blocked.keys()
    shown = {label for label in readable if construction.stored.get(label, Stored()).shown}
    part = _read(construction, construction.needed_for(readable), [q for q in questions if q in readable], shown)
    notes = []
    for cause in list(dict.fromkeys(blocked.values()))[:_MAX_LISTED]:
        lost = [label[:40] for label, other in blocked.items() if other is cause]
        listed = ", ".join(lost[:_MAX_LISTED]) + ", …" * (len(lost) > _MAX_LISTED)
        notes.append((f"Skipped {listed}: I cannot read {cause}.", f"已略去{listed}：不支持 {cause}．"))
    return replace(part, notes=[*notes, *part.notes])


def _asked_in_words(construction: Construction, goal: str, *, whole: bool) -> _Part:
    names, spoken = _point_names(construction), {name for token in tokenise(goal) for name in token.name}
    spoken |= set(re.findall(r"(?<![A-Za-z])[A-Za-z](?![A-Za-z])", goal)) - {"a", "I"}
    mentioned = {label for label, name in names.items() if name in spoken}
    paths = {
        label for label, stored in construction.stored.items() if stored.kind in ("line", "ray", "segment", "conic")
    }
    shown = paths & spoken
    for vertex in re.findall(r"(?:∠|[Aa]ngles? |角)\s*([A-Z][0-9']*)(?![A-Z0-9'])", goal):  # a polygon's own angle
        polygons = (corners for _, corners in _outlines(construction) if len(corners) > 2)
        mentioned.update(next((corners for corners in polygons if vertex in map(names.get, corners)), ()))
    if re.search(r"(?i)circle|[⊙☉圆]|odot", goal) and not any(construction.stored[s].kind == "conic" for s in shown):
        conics = {label for label in paths if construction.stored[label].kind == "conic"}
        shown |= conics - _evaluated(construction, construction.needed_for(conics)).blocked.keys()
    part = _read(construction, construction.needed_for(mentioned | shown), (), shown)
    if whole or not spoken.isdisjoint(_invented(construction, spoken - set(names.values()) - paths)):
        part = _whole(construction, ())
    # These say nothing, and only make every labelled point known to the reader of the words.
    known = tuple(coincide(name, name) for name in part.aliases if name not in part.statement.points)
    asked = with_goal_in_words(replace(part.statement, givens=part.statement.givens + known), goal)
    statement = replace(
        asked.statement,
        givens=tuple(rename(fact, part.aliases) for fact in asked.statement.givens if fact not in known),
        goals=tuple(_renamed(fact, part.aliases) for fact in asked.statement.goals),
        drawn=tuple((part.aliases.get(a, a), part.aliases.get(b, b)) for a, b in asked.statement.drawn),
    )
    drawing = Sketch(_size(part.places.values()))
    drawing.at = dict(part.places)
    provisos = [fact for fact in _provisos(statement.goals) if _looks_true(drawing, fact)]
    givens = tuple(without_repeats([*statement.givens, *provisos]))
    if any(fact in provisos for fact in givens):
        drawing.presume()
    notes = [*part.notes, *drawing.notes, *((note, note) for note in asked.notes)]
    return replace(part, statement=replace(statement, givens=givens), notes=notes)


def _provisos(goals: Iterable[Goal]) -> Iterator[Relation]:
    """What the goals' equations need in order to say anything, as parallel lines need to be two lines."""
    for goal in goals:
        if isinstance(goal, Comparison) and goal.comparator is Comparator.EQ:
            measured = (quantity for side in (goal.left, goal.right) for quantity in quantities(side))
            for a, vertex, b in (quantity.points for quantity in measured if quantity.measure is Measure.ANGLE):
                yield from (relation(P.DISTINCT, a, vertex), relation(P.DISTINCT, vertex, b))
        elif isinstance(goal, Relation) and any(row.comparator is Comparator.EQ for row in comparisons(goal)):
            parts = meaning(goal)
            yield from (p for p in parts if isinstance(p, Relation) and p.predicate in (P.DISTINCT, P.TRIANGLE))
            yield from _provisos(parts)


def _looks_true(drawing: Sketch, proviso: Relation) -> bool:
    if not drawing.at.keys() >= set(proviso.points):
        return False
    return drawing.apart(*proviso.points) if proviso.predicate is P.DISTINCT else not drawing.flat(*proviso.points)


def _invented(construction: Construction, strangers: Collection[str]) -> tuple[Point, ...]:
    """The points that a description of the whole file names, of which a goal may speak too."""
    return _whole(construction, ()).statement.unnamed if any(name[0].isupper() for name in strangers) else ()


def _renamed(goal: Goal, names: Mapping[Point, Point]) -> Goal:
    return Find(rename_term(goal.term, names)) if isinstance(goal, Find) else rename(goal, names)
