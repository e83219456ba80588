"""The JGEX format. The drawing that comes with a reading meets its givens."""

from porism.figure import Figure
from porism.read import Unreadable
from porism.read.jgex.constructions import CONSTRUCTIONS
from porism.read.jgex.goals import GOALS
from porism.read.jgex.layout import recognises
from porism.read.jgex.reading import read_jgex
from porism.statement import parse_goal, well_formed, write

WORDS = [*(f" {name} " for name in (*CONSTRUCTIONS, *GOALS)), "; x = ", " ? ", " | ", "@0_1.5", "1pi/6", "30o", " a b"]
FOUR = "a b c = triangle a b c; d = free d; "


def _filled(form):
    """The form, with its points among A, B, C and D."""
    old = iter("abcdbdac" * 2)
    return " ".join("30" if word == "#" else next(old) for word in form.split())


def seeds():
    yield b"midline\na@0_1 b@-1_0 c@2_0 = triangle\nm = midpoint a b; n = midpoint a c | k = free k ? para m n b c"
    yield f"{FOUR}x = on_line x a b, on_circle x c d ? cong c x c d; coll a b x".encode()
    for name, construction in CONSTRUCTIONS.items():
        new = [f"x{i}" for i, _ in enumerate(construction.new)]
        old = _filled("p " * len(construction.old) + "#" * construction.takes_number)
        yield f"{FOUR}{' '.join(new)} = {name} {old} ? coll a b x0".encode()
    for name, claim in GOALS.items():
        yield f"{FOUR}? {name} {_filled(claim.arguments)}".encode()


def read(data):
    text = data.decode(errors="replace")
    recognises(text)
    try:
        reading = read_jgex(text, hints=len(data) % 2 == 0)
    except Unreadable as refusal:
        assert str(refusal)
        return
    figure = Figure({point: complex(*place) for point, place in reading.figure.items()})
    for given in reading.statement.givens:
        assert well_formed(given), write(given)
        assert figure.holds(given), write(given)
    for goal in reading.statement.goals:
        parse_goal(write(goal))
