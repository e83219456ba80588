"""Pick the drawing to show, and say which choices the goal depends on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice

from porism.read.jgex.drawing import Drawing, Pen
from porism.read.jgex.loci import sine
from porism.read.jgex.measuring import Places
from porism.statement import Point

TRIES = 6000
_ENOUGH = 6  # drawings in which the goal holds, of which the best is kept
_CROWDED = 0.02  # a spread below which it is worth drawing more
_MOST = 40
_FRUITLESS = 600  # drawings in which the goal fails

Test = Callable[[Places], bool]


def candidates(pen: Pen, holds: Test) -> list[Drawing]:
    """Drawings in which the goal holds or, failing that, others; the best first."""
    good: list[Drawing] = []
    bad: list[Drawing] = []
    pinned = pen.drawings(range(-1, -200, -1)) if pen.pins else iter(())
    for drawing in chain(pinned, pen.drawings(range(TRIES))):
        if drawing.seed >= 0 and good and good[0].seed < 0:
            break
        (good if holds(drawing.at) else bad).append(drawing)
        is_enough = len(good) >= _MOST or (len(good) >= _ENOUGH and max(d.spread for d in good) > _CROWDED)
        if is_enough or len(bad) >= (_FRUITLESS if not good else _FRUITLESS // 4):
            break
    # A goal can seem to hold merely because the drawing has all but collapsed.
    if good and bad and max(d.spread for d in good) < 1e-4 * max(d.spread for d in bad):
        good = []
    return sorted(good or bad, key=lambda drawing: -drawing.spread)


def redrawn(pen: Pen, seed: int) -> dict[Point, complex] | None:
    start = (seed % (1 << 40) + 1) * TRIES
    best = None
    for drawing in islice(pen.drawings(range(start, start + TRIES // 3)), 4):
        best = drawing if best is None or drawing.spread > best.spread else best
        if best.spread > _CROWDED / 2:
            break
    return best.at if best else None


def _side(a: complex, b: complex, z: complex) -> int:
    value = sine(b - a, z - a) if a not in (b, z) else 0
    return 0 if abs(value) < 1e-6 else 1 if value > 0 else -1


def _which(pen: Pen, index: int, drawings: Sequence[Drawing]) -> str:
    """Words that tell the point taken from the other one; if possible, the same words in every drawing."""
    point = pen.clauses[index].new[0]
    earlier = [p for clause in pen.clauses[:index] if not clause.hidden for p in clause.new][:10]
    views = [(d.at, d.at[point], d.passed_over[index][0]) for d in drawings[:12] if index in d.passed_over]

    def wordings(at: Places, taken: complex, other: complex) -> Iterator[str]:
        for a, b in combinations(earlier, 2):
            if (side := _side(at[a], at[b], taken)) * _side(at[a], at[b], other) < 0:
                for c in earlier:
                    if same := side * _side(at[a], at[b], at[c]):
                        yield (
                            f"on the same side of {a}{b} as {c}" if same > 0 else f"on the far side of {a}{b} from {c}"
                        )
        for a in earlier:
            if abs(gap := abs(taken - at[a]) - abs(other - at[a])) > 1e-6 * abs(taken - other):
                yield f"nearer to {a}" if gap < 0 else f"further from {a}"

    first, rest = list(wordings(*views[0])), [set(wordings(*view)) for view in views[1:]]
    return max(first, key=lambda words: sum(words in others for others in rest), default="shown")


def notes_on_choices(pen: Pen, holds: Test, drawings: Sequence[Drawing]) -> Iterator[str]:
    best = drawings[0]
    if not holds(best.at):
        return
    for index in best.passed_over:
        others = (pen.draw(drawing.seed, flip=index) for drawing in drawings[:3] if index in drawing.passed_over)
        if any(other and not holds(other.at) for other in others):
            clause = pen.clauses[index]
            yield (
                f"There are two places for {clause.new[0]} in {clause.place}, and the goal does not hold for both. "
                f"The figure takes the one {_which(pen, index, drawings)}."
            )
