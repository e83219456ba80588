"""Times the checker on LeanEuclid's Propositions 1 to 20, against Z3 given the quantified axioms.

    python benchmarks/system_e_speed.py PATH_TO_LEANEUCLID

The checker's time is all of its work from a cold start, reading included. The baseline's is Z3's alone, on the goals
that the checker put to its engine. Both are CPU time.
"""

import argparse
from pathlib import Path
from statistics import median
from time import process_time

import z3

from porism.systeme import formulas as e
from porism.systeme.axioms import abbreviations, axioms, unfold
from porism.systeme.engine import EVERYTHING
from porism.systeme.scripts.checker import Checker

SORTS = {"Point": "Point", "Line": "Line", "Circle": "Circle", "ℝ": "Real"}
CONNECTIVES = {e.And: "and", e.Or: "or", e.Implies: "=>", e.Iff: "="}


def smt(formula):
    match formula:
        case str():
            return f"|.{formula}|"
        case e.Atom(relation, arguments):
            return f"({relation} {' '.join(map(smt, arguments))})"
        case e.Length(a, b):
            return f"(Length {smt(a)} {smt(b)})"
        case e.Angle(a, b, c) | e.Area(a, b, c):
            return f"({type(formula).__name__} {smt(a)} {smt(b)} {smt(c)})"
        case e.RightAngle():
            return "Right"
        case e.Number(value):
            return f"(/ {value.numerator}.0 {value.denominator}.0)"
        case e.Real(name):
            return smt(name)
        case e.Truth(value):
            return str(value).lower()
        case e.Same(_, a, b):
            return f"(= {smt(a)} {smt(b)})"
        case e.Compare(operator, x, y) | e.Operation(operator, x, y):
            return f"({operator.replace('≤', '<=')} {smt(x)} {smt(y)})"
        case e.Not(body):
            return f"(not {smt(body)})"
        case e.Forall(variables, body) | e.Exists(variables, body):
            binders = "".join(f"({smt(v.name)} {SORTS[v.sort]})" for v in variables)
            return f"({type(formula).__name__.lower()} ({binders}) {smt(body)})"
    return f"({CONNECTIVES[type(formula)]} {smt(formula.left)} {smt(formula.right)})"


def theory():
    lines = [f"(declare-sort {sort} 0)" for sort in ("Point", "Line", "Circle")]
    lines += [f"(declare-fun {r} ({' '.join(s)}) Bool)" for r, s in e.RELATIONS.items() if r not in abbreviations()]
    lines += [f"(declare-fun {f} ({'Point ' * n}) Real)" for f, n in (("Length", 2), ("Angle", 3), ("Area", 3))]
    lines.append("(declare-const Right Real)")
    rules = [a for a in axioms().values() if a.family in EVERYTHING and a.name != "rectangle_area"]
    return "".join(lines + [f"(assert {smt(unfold(a.statement))})" for a in rules if "lines_intersect_" not in a.name])


def baseline(steps, cap):
    """Z3's time, and how many goals it left open."""
    prelude, seconds, left = theory(), 0.0, 0
    for step in steps:
        text = prelude + "".join(f"(declare-const {smt(v.name)} {SORTS[v.sort]})" for v in step.variables)
        facts = [*step.hypotheses, e.Not(step.goal)]
        solver = z3.Solver(ctx=z3.Context())
        solver.set(timeout=int(1000 * cap))
        start = process_time()
        solver.from_string(text + "".join(f"(assert {smt(unfold(fact))})" for fact in facts))
        left += solver.check() != z3.unsat
        seconds += process_time() - start
    return seconds, left


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--cap", type=float, default=3.0, help="the baseline's seconds for a goal; 0 skips it")
    options = parser.parse_args()
    files = [options.checkout / f"Book/Prop{number:02}.lean" for number in range(1, 21)]
    checker, times = Checker(options.checkout), []
    for file in files:
        start = process_time()
        result = checker.check(file)
        times.append(process_time() - start)
        if not result.theorems or not all(theorem.valid for theorem in result.theorems):
            raise SystemExit(f"{file} does not check")
    print(
        f"checker: {sum(times):.2f} s; a file takes {median(times):.3f} s (median), {max(times):.3f} s (worst)",
        flush=True,
    )
    if options.cap:
        checker = Checker(options.checkout)
        theorems = [theorem for file in files for theorem in checker.check(file, trace=True).theorems]
        steps = [step for theorem in theorems for step in theorem.trace if step.goal not in (None, e.TRUE)]
        seconds, left = baseline(steps, options.cap)
        print(f"baseline: {seconds:.1f} s, {left} of {len(steps)} goals left open; ratio {seconds / sum(times):.0f}")


if __name__ == "__main__":
    main()
