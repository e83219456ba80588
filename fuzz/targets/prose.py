"""English and Chinese problems, with their markup, parts and options. What is read can be written, and read again."""

import json
from pathlib import Path

import porism.read.grammar.chinese
import porism.read.grammar.english
import porism.read.nameless  # noqa: F401  (these three load on demand, too late to be instrumented)
from porism.read import Reading, Unreadable
from porism.read import read as read_text
from porism.read.grammar import grammar_of
from porism.read.nameless.words import NOUN_SPELLINGS
from porism.read.record import SeveralParts
from porism.statement import parse_goal, write

ROOT = Path(__file__).parents[2]
WORDS = [
    *(f" {word} " for word in sorted(grammar_of("en").words | {*" ".join(NOUN_SPELLINGS.values()).split()})),
    *sorted(grammar_of("zh").words),
    *["(1)", "(2)", "(i)", "①", "②", "(A)", "B.", "\nOR\n", "____"],
    *["∠1", " cm", "平方米", "^2", "°", "0", "'", "AB", "ABC"],
    *["$", "\\frac{", "\\sqrt{", "\\item ", "\\angle ", "}", "<sup>", "<math>", "<mfrac>", "&nbsp;", "**", "Hint:"],
]
DRESSED = [
    "3. [2 marks] ABCD is a square of side 1 m 20 cm. Find (i) AC (ii) the area of △ABC in cm^2.",
    "In △ABC, AB = AC and ∠A = 40°. Then ∠B is: (A) 70° (B) 60° (C) 50° (D) none of these",
    "如图，在▱ABCD中，下列结论：①AB＝CD；②AC＝BD；③∠A＝∠C．其中正确的是（ ）A．①② B．①③ C．②③ D．①",
    "在△ABC中，D是BC的中点．(1)若AB＝AC，求证：AD⊥BC；(2)在(1)的条件下，∠1＝30°，其中∠1是∠BAD，求∠C．",
    "ABCD is a rhombus. Prove that AC ⊥ BD.\nOR\nProve that AC bisects ∠A. (Hint: use SSS.)",
    r"In $\triangle ABC$, $AB=\frac{\sqrt{3}}{2}BC$, $\angle A=90^\circ$. \begin{parts}\part Find AC\end{parts}",
    "<p>ABCD is a square, <math><msup><mi>AB</mi><mn>2</mn></msup></math> = 4.</p> **Find** AC<sup>2</sup>.",
    "The line joining the midpoints of two sides of a triangle is parallel to the third side.",
    "If two circles touch, the point of contact lies on the line joining their centres.",
    "The bisectors of the base angles of an isosceles triangle are equal.",
]


def seeds():
    yield from (text.encode() for text in DRESSED)
    for line in (ROOT / "benchmarks/school/school.jsonl").read_bytes().splitlines()[::5]:
        yield from (json.loads(line)[lang].encode() for lang in ("en", "zh"))
    for line in (ROOT / "tests/read/grammar/voices.jsonl").read_bytes().splitlines()[::12]:
        yield json.loads(line)["text"].encode()


def check(outcome, text):
    if isinstance(outcome, Reading):
        assert outcome.statement.goals
        for fact in outcome.statement.givens:
            parse_goal(write(fact))
    else:
        assert outcome.message
        assert outcome.line is None or 1 <= outcome.line <= len(text.splitlines()) + 1
    for part in outcome.parts if isinstance(outcome, Reading | SeveralParts) else ():
        check(part.reading, text)


def read(data):
    text = data.decode(errors="ignore")  # a mutation inside a Chinese character drops it, and spoils nothing else
    try:
        outcome = read_text(text)
    except Unreadable as refusal:
        outcome = refusal
    check(outcome, text)
