"""The Prolog-style notation. What is read can be written, and reads back as the same problem."""

from pathlib import Path

from porism.read import Unreadable
from porism.read.prolog import read_facts, recognises
from porism.show.prolog import write_facts
from porism.show.readback import read_back
from porism.vocabulary import COMPARATORS, MEASURES, OPERATORS, RELATIONS

CALLS = [
    *(spelling.name for spellings in RELATIONS.values() for spelling in spellings),
    *(spelling.name for spelling in MEASURES.values()),
    *COMPARATORS.values(),
    *OPERATORS.values(),
    *[
        "goal",
        "find",
        "point",
        "line",
        "angle",
        "circle",
        "polygon",
        "drawn",
        "named",
        "unnamed",
        "not",
        "and",
        "or",
        "iff",
        "exists",
        "perimeterOf",
        "halfOf",
    ],
]
WORDS = [*(f"{name}(" for name in CALLS), "line(a,b)", "==", "?-", ":-", "#script", "%*", "^12", "/0", "°", "pi", '"l"']


def seeds():
    yield b"triangle(a,b,c). isMidpointOf(point(e),line(a,c)). measureOf(angle(a,e,b)) == 90. ?- collinear(a,e,c)."
    yield b"pointLiesOnLine(d,line(b,c)). goal(greater(sumOf(lengthOf(line(c,d)),2),lengthOf(line(b,c))))."
    yield b'named(line(a,b),"l"). named(circle(o,a),w). unnamed(o). lengthOf(line(o,a)) = 2.5^2/-3. find(pi*2).'
    yield b"Facts\nnot(collinear(a,b,c))\nProof Goal\niff(or(true,false),exists(p,and(collinear(p,a,b),1<2)))"
    yield from (file.read_bytes() for file in Path(__file__).parents[2].glob("tests/kernel/released/*.facts"))


def read(data):
    text = data.decode(errors="replace")
    recognises(text)
    try:
        statement = read_facts(text)
    except Unreadable as refusal:
        assert str(refusal)
        return
    read_back(statement, "en")
    again = read_facts(write_facts(statement))
    assert _said(again) == _said(statement)


def _said(statement):
    """As text, since a degree sign may come or go on the way."""
    return write_facts(statement).partition("% Givens")[2]
