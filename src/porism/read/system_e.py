"""A System E statement, bare or as a theorem, as a `Statement` that says the same."""

from __future__ import annotations

from porism.read.errors import Unreadable
from porism.statement import FALSE, AllOf, Circle, Fact, Line, NotationError, Statement, parse_goal, write
from porism.systeme.formulas import Atom, Sort
from porism.systeme.plane.claims import Claim, claim_of, leaves
from porism.systeme.plane.translation import Chart, Unsayable
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.limits import LONGEST_STATEMENT, MOST_VARIABLES

_CORNERS = {"formTriangle": (0, 1, 2), "formParallelogram": (0, 1, 3, 2), "formQuadrilateral": (0, 1, 3, 2)}


def read_system_e(text: str) -> tuple[Statement, tuple[str, ...]]:
    """The statement, and notes on how its variables were named."""
    if len(text) > LONGEST_STATEMENT:
        raise Unreadable("This is longer than 64 kB, the most that one System E statement may take.")
    try:
        claim = claim_of(parse_statement(text))
        if len(claim.given + claim.sought) > MOST_VARIABLES:
            raise Unsayable(f"it has more than {MOST_VARIABLES} variables")
        chart = Chart(wary=True).within(claim.given, claim.hypotheses)
        statement = _statement(claim, chart)
        for fact in (*statement.givens, *statement.goals):
            parse_goal(write(fact))
    except ReadError as error:
        raise Unreadable(f"I could not read this System E statement, at {error}", error.line, error.column) from None
    except Unsayable as error:
        raise Unreadable(f"I cannot take up this System E statement, since {error}.") from None
    except (NotationError, RecursionError):
        raise Unreadable("A clause of this System E statement is too long. Split it into shorter ones.") from None
    return statement, _notes(claim, chart)


def _statement(claim: Claim, chart: Chart) -> Statement:
    goals: tuple[Fact, ...]
    if claim.sought:
        goals = (chart.existence(claim.sought, claim.conclusions, goal=True),)
    else:
        goals = chart.facts(claim.conclusions, goal=True)
    if goals in ((), (AllOf(()),)):
        raise Unsayable("its conclusion asks for nothing")
    givens = tuple(dict.fromkeys((*chart.facts(claim.hypotheses), *chart.needs)))
    lines = [variable.name for variable in claim.given if variable.sort == Sort.LINE]
    circles = [variable.name for variable in claim.given if variable.sort == Sort.CIRCLE]
    shapes = (clause for clause in claim.hypotheses if isinstance(clause, Atom) and clause.relation in _CORNERS)
    pairs = {name: (chart.points[name][0], chart.points[name][1]) for name in lines + circles}
    return Statement(
        givens,
        (FALSE,) if FALSE in goals else goals,
        drawn=tuple(dict.fromkeys(pairs[name] for name in lines)),
        polygons=tuple(tuple(chart.points[s.arguments[i]][0] for i in _CORNERS[s.relation]) for s in shapes),
        lines=tuple(Line(name, pairs[name]) for name in lines if chart.own[name]),
        circles=tuple(Circle(*pairs[name], name) for name in circles),
        unnamed=tuple(point for name in lines + circles for point in chart.own[name]),
    )


def _notes(claim: Claim, chart: Chart) -> tuple[str, ...]:
    notes = []
    for variable in claim.given:
        name, points = variable.name, chart.points[variable.name]
        if variable.sort == Sort.POINT and points[0] != name.upper():
            notes.append(f"The point {name} is written {points[0]}.")
        elif variable.sort == Sort.LINE and chart.own[name]:
            notes.append(f"The line {name} is the one through {points[0]} and {points[1]}.")
        elif variable.sort == Sort.CIRCLE:
            notes.append(f"The circle {name} has centre {points[0]} and passes through {points[1]}.")
    parts = (leaf for clause in claim.hypotheses + claim.conclusions for leaf in leaves(clause))
    if any(isinstance(leaf, Atom) and leaf.relation == "collinear" for leaf in parts):
        notes.append("`collinear` has no axioms in System E. It is taken to mean that the points lie on one line.")
    return tuple(notes)
