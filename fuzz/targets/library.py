"""A teacher's library in TOML, and the notation of its facts. What is written of a fact reads back as that fact."""

from porism.intuition.teacher import BadLibrary, read_library
from porism.statement import Measure, NotationError, Predicate, parse_goal, write
from porism.theorems import constructions, theorems

WORDS = [
    *(f"{name}(" for name in (*Predicate, *Measure, *constructions(), "not", "all", "any", "iff", "exists", "sqrt")),
    *("∠ABC", "90°", "^12", "/0", "pi", " != ", "A,B", '", "', "find ", "needs = []\n", "[theorem.t]\n", "rank = 1\n"),
]


def seeds():
    yield b'[theorem.m]\ngiven = ["midpoint(M,B,C)"]\ngives = ["AB^2 + AC^2 = 2 * AM^2 + 2 * BM^2"]\nen = "median"'
    yield '[theorem.i]\ngiven = ["AB = AC"]\nneeds = ["triangle(A,B,C)"]\ngives = ["∠ABC = ∠ACB"]\nzh = "等角"'.encode()
    yield (
        b'[template.h]\ngiven = ["midpoint(M,B,C)"]\nneeds = ["triangle(A,B,C)"]\n'
        b'build = ["X = double(A,M)", "Y = midpoint(X,B)"]\ndrawn = "AM"\nrank = 0'
    )
    yield b"iff(exists(P,Q': not(any(len(P,Q') >= -1/2 / 3))), all(sqrt(2) * pi < (AB - 1)^2))"
    for theorem in list(theorems().values())[::12]:
        yield ";".join(map(write, (*theorem.premises, theorem.gives[0]))).encode()


def read(data):
    """An input with no table stands for a theorem: its premises and then its conclusion, between semicolons."""
    text = data.decode(errors="replace")
    try:
        if "[" not in text:
            facts = [parse_goal(part) for part in text.split(";")]
            assert [parse_goal(write(fact)) for fact in facts] == facts
            text = f"[theorem.t]\ngiven = {[write(fact) for fact in facts[:-1]]}\ngives = {[write(facts[-1])]}"
        read_library(text)
    except (BadLibrary, NotationError) as refusal:
        assert str(refusal)
