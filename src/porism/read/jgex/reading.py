"""Read a problem in the JGEX format, and draw it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from porism.read.errors import Unreadable
from porism.read.jgex import givens
from porism.read.jgex.choices import Test, candidates, notes_on_choices, redrawn
from porism.read.jgex.construction import Clause
from porism.read.jgex.drawing import Drawing, Pen
from porism.read.jgex.goals import Asked, asked
from porism.read.jgex.layout import Entry, entries
from porism.read.jgex.loci import sine
from porism.read.jgex.measuring import Places, gauge
from porism.read.jgex.syntax import Script, quoted, sections
from porism.read.record import Reading
from porism.statement import Fact, Statement, write

MAX_TWINS = 6


class _NoDrawing(Unreadable):
    def __init__(self, clause: Clause, reason: str) -> None:
        super().__init__(f"I could not draw {clause.place}: {reason}.")


def read_jgex(text: str, *, goal: str | None = None, goal_required: bool = True, hints: bool = False) -> Reading:
    """`goal` is for a text that has none, in the format's words or plain ones. `hints` takes in what follows `|`."""
    found = entries(text)
    if len(found) != 1:
        raise Unreadable(
            f"The text holds {len(found)} problems. Give one at a time, or run them all with `porism bench FILE`."
        )
    try:
        try:
            return _read(found[0], Script(), goal, goal_required, hints)
        except _NoDrawing:
            if "s_angle" not in found[0].text:
                raise
            return _read(found[0], Script(rays=False), goal, goal_required, hints)
    except Unreadable as error:
        raise Unreadable(error.message, error.line or found[0].line, error.column) from None


def _read(entry: Entry, script: Script, goal: str | None, goal_required: bool, hints: bool) -> Reading:
    clauses, hinted, claims = sections(entry.text)
    if goal is not None and claims:
        raise Unreadable("The text has a goal of its own. Remove it, or do not give another.")
    for number, clause in enumerate(clauses + hinted * hints, 1):
        script.add(clause, number)
    script.left_out = {word.partition("@")[0] for clause in hinted for word in clause.partition("=")[0].split()}
    if goal is not None and _is_formal(goal, script):
        claims, goal = sections(f"? {goal.strip().removeprefix('?')}")[2], None
    if goal_required and goal is None and not claims:
        raise Unreadable('The problem asks for nothing. End it with a goal, such as "? cong a b a c".')
    questions = [asked(claim, script) for claim in claims]
    goals = [goal for question in questions for goal in question.goals]

    pen, facts = Pen(script.clauses, script.pins), list(givens.stated(script.clauses))
    holds = gauge(goals)
    drawings = _drawings(pen, facts, holds)
    drawn = [ends for question in questions for ends in question.drawn]
    statement = givens.statement(script.clauses, (f for _, f in facts), goals, drawn, pen.twins, drawings[0].at)
    reading = Reading(statement, "en")
    if goal is not None:
        reading = _with_goal_in_words(statement, goal)
        if set(reading.statement.points) - set(statement.points) or reading.statement.givens != statement.givens:
            return reading  # the words add to the construction, so that it no longer draws the whole figure
        drawings = candidates(pen, holds := gauge(reading.statement.goals))

    titles = (*entry.titles, entry.name) if entry.name.count(" ") > 1 else entry.titles
    notes = [f"I skipped the line {quoted(title)}." for title in titles]
    if hinted and not hints:
        notes.append('The points after "|" are hints, and are left out.')
    notes += [f"{point} is the same point as {twin} in every drawing." for point, twin in pen.twins.items()]
    notes += [f"I added the point {point} to mark a constant angle." for point in script.unnamed]
    notes += [*_notes_on_senses(questions, drawings[0].at), *notes_on_choices(pen, holds, drawings)]
    points = set(reading.statement.points)
    figure = {point: (z.real, z.imag) for point, z in drawings[0].at.items() if point in points}
    return replace(reading, notes=(*notes, *reading.notes), figure=figure, redraw=partial(redrawn, pen))


def _is_formal(goal: str, script: Script) -> bool:
    words = goal.replace("?", " ").split()
    return len(words) > 2 and words[0].islower() and all(word in script.names for word in words[1:3])


def _with_goal_in_words(statement: Statement, goal: str) -> Reading:
    from porism.read.prose.passage import with_goal_in_words

    return with_goal_in_words(statement, goal)


def _drawings(pen: Pen, facts: Sequence[tuple[Clause, Fact]], holds: Test) -> list[Drawing]:
    while True:
        lines = [(clause, givens.collapsed_line(clause, pen.twins)) for clause in pen.clauses]
        for clause, point in (*lines, *((clause, givens.collapsed(fact, pen.twins)) for clause, fact in facts)):
            if point:
                raise _NoDrawing(clause, f"it takes {point} twice where it needs two different points")
        if found := candidates(pen, holds):
            # The declarations are true of points that differ. Here some do not.
            for clause, fact in facts if pen.twins else ():
                if not gauge([fact])(found[0].at):
                    raise _NoDrawing(clause, f"it needs {write(fact)}, which does not hold")
            return found
        reason, *twins = pen.reasons.most_common(1)[0][0]
        if not twins or twins[0] in pen.twins or len(pen.twins) >= MAX_TWINS:
            raise _NoDrawing(pen.clauses[pen.furthest], reason)
        pen.twins[twins[0]] = twins[1]
        pen.reasons.clear()


def _notes_on_senses(questions: Sequence[Asked], at: Places) -> Iterator[str]:
    for question in questions:
        if question.name in ("simtri", "contri"):
            a, b, c, p, q, r = (at[point] for point in question.points)
            if a not in (b, c) and p not in (q, r) and sine(b - a, c - a) * sine(q - p, r - p) < 0:
                yield f'The triangles turn opposite ways. "{question.name}" allows that here, as in AlphaGeometry.'
