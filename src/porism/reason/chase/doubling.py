"""sin 2x = 2 sin x cos x, where the figure has all three angles. It ties a bisector's lengths to the triangle's."""

from __future__ import annotations

from collections.abc import Iterable

from porism.reason.chase.closure import Closure
from porism.reason.chase.diagram import Pair, Triple
from porism.reason.chase.elimination import PRIME
from porism.reason.chase.forms import Table, sine

_SLACK = 1e-7  # in radians


def double_angles(closure: Closure) -> None:
    diagram, d, ratios = closure.diagram, closure.values(Table.ANGLES), closure.tables[Table.RATIOS]
    lines: dict[int, list[Pair]] = {}
    for a, b in diagram.pairs:
        lines.setdefault(d[a][b], []).append((a, b))

    def by_size(corners: Iterable[Triple]) -> dict[int, list[Triple]]:
        groups: dict[int, list[Triple]] = {}
        for a, vertex, b in corners:
            groups.setdefault((d[vertex][b] - d[vertex][a]) % PRIME, []).append((a, vertex, b))
        return groups

    for each in diagram.doubles:
        halves, complements, wholes = map(by_size, each)
        for size, (half, *_) in halves.items():
            if not size or PRIME - size not in complements:
                continue
            complement = complements[PRIME - size][0]
            for g, h, i in wholes.get(2 * size % PRIME, ()):
                if not ratios.error([(sine(*half), 1), (sine(*complement), 1), (sine(g, h, i), -1)]):
                    break
                # The theorem cites a line along one of the whole's two bisectors.
                for line in lines.get((d[g][h] + size) % PRIME, ()):
                    for first, second in ((half, complement), (complement[::-1], half[::-1])):
                        if abs(diagram.angle_between((g, h), line) - diagram.angle(*first)) < _SLACK:
                            closure.fire("sine-of-a-double-angle", *first, *second, g, h, i, *line)
