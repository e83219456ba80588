"""A student's proof and constructions. The first byte picks the problem; the rest is the lines."""

import json
from pathlib import Path

from porism.read import read as read_problem
from porism.statement import parse_goal, points_of, write
from porism.tutor.grading.lines import Drawn
from porism.tutor.grading.reading import read_lines
from porism.tutor.hints.following import Progress

SCHOOL = Path(__file__).parents[2] / "benchmarks" / "school"
ATTEMPTS = [
    json.loads(line) for path in sorted(SCHOOL.glob("attempts*.jsonl")) for line in path.read_bytes().splitlines()
][::3]
PROBLEMS = [(read_problem(row["text"]), row["text"]) for row in ATTEMPTS]
WORDS = [
    *"∵∴∠△≅∼∥⊥°²√|\t()（）[]，①且设作使交",
    *("since ", "because ", "so ", " by ", " and ", "Suppose ", "Similarly ", "Case 1: ", "In △ABC, ", "(1)", "step 2"),
    *("Let ", "Join ", "Draw ", "Extend ", " so that ", "∠1", " = x", "(given)", "(SAS)", "contradiction", "9^9", "/0"),
    *("同理", "假设", "矛盾", "连接", "延长", "在△ABC中", "（已知）", "不妨设", "without loss of generality"),
]


def seeds():
    for place, row in enumerate(ATTEMPTS):
        for start in range(0, len(row["lines"]), 2):
            yield bytes([place]) + "\n".join(row["lines"][start : start + 2]).encode()


def read(data):
    problem, text = PROBLEMS[sum(data[:1]) % len(PROBLEMS)]
    lines = data[1:].decode(errors="replace").split("\n")[:6]
    written = read_lines(problem, text, lines)
    assert [line.text for line in written] == lines
    for line in written:
        assert line.fault is None or (line.fault and not line.items)
        for item in line.items:
            for fact in item.facts if isinstance(item, Drawn) else (item.fact,):
                assert set(points_of(parse_goal(write(fact)))) == set(points_of(fact))
    Progress.of(written)
