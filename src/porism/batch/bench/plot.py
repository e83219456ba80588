"""Problems solved against time, as an SVG picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from math import ceil, floor, log10
from pathlib import PurePath
from typing import Any, NamedTuple

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _LEADING = 640, 64, 616, 16, 316, 20
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # Okabe and Ito's
_SHORTEST = 0.001  # seconds


class Curve(NamedTuple):
    label: str
    total: int
    times: Sequence[float]  # of the problems solved, in seconds
    longest: float  # of any problem


def curves(rows: Iterable[Mapping[str, Any]]) -> list[Curve]:
    """One for each file and language, from rows as `--out` saves them. Only true problems count."""
    sets: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
    for row in rows:
        if row["expect"] in ("proved", "value"):
            sets.setdefault((row["file"], row["lang"]), []).append(row)
    several = len({lang for _, lang in sets}) > 1
    return [
        Curve(
            PurePath(file).stem + f" ({lang})" * several,
            len(group),
            sorted(float(row["seconds"]) for row in group if row["outcome"] in ("solved", "pictured")),
            max(float(row["seconds"]) for row in group),
        )
        for (file, lang), group in sets.items()
    ]


def _text(x: float, y: float, words: str, anchor: str = "middle", more: str = "") -> str:
    plain = escape("".join(filter(str.isprintable, words)))
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{more}>{plain}</text>'


class _Axes(NamedTuple):
    low: int  # powers of ten
    high: int
    most: int
    step: int

    def x(self, seconds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (log10(max(seconds, _SHORTEST)) - self.low) / (self.high - self.low)

    def y(self, count: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * count / self.most

    def elements(self) -> Iterator[str]:
        for power in range(self.low, self.high + 1):
            yield _text(self.x(10.0**power), _BOTTOM + 18, f"{10.0**power:g}")
            for k in range(1, 10 if power < self.high else 2):
                colour = "#ccc" if k == 1 else "#f0f0f0"
                yield f'<path d="M{self.x(k * 10.0**power):.1f} {_TOP}V{_BOTTOM}" stroke="{colour}"/>'
        for count in range(0, self.most + 1, self.step):
            yield f'<path d="M{_LEFT} {self.y(count):.1f}H{_RIGHT}" stroke="#ccc"/>'
            yield _text(_LEFT - 8, self.y(count) + 4, str(count), "end")
        yield _text((_LEFT + _RIGHT) / 2, _BOTTOM + 38, "seconds for one problem")
        yield _text(-(_TOP + _BOTTOM) / 2, 20, "problems solved", more=' transform="rotate(-90)"')


def _axes(lines: Sequence[Curve]) -> _Axes:
    first = min((curve.times[0] for curve in lines if curve.times), default=0.1)
    low = floor(log10(max(first, _SHORTEST)))
    high = max(low + 1, ceil(log10(max([_SHORTEST, *(curve.longest for curve in lines)]))))
    most = max((curve.total for curve in lines), default=1)
    step = next(step for power in range(12) for k in (1, 2, 5) if most <= 9 * (step := k * 10**power))
    return _Axes(low, high, step * ceil(most / step), step)


def render(lines: Sequence[Curve]) -> str:
    """Each curve ends at the longest time that any of its problems took."""
    axes, height = _axes(lines), _BOTTOM + 56 + _LEADING * len(lines)
    elements = [f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>', *axes.elements()]
    for index, curve in enumerate(lines):
        dashes = ' stroke-dasharray="6 3"' * (index // len(_COLOURS) % 2)
        style = f'fill="none" stroke="{_COLOURS[index % len(_COLOURS)]}" stroke-width="2"{dashes}'
        steps = "".join(f"H{axes.x(seconds):.1f}V{axes.y(n):.1f}" for n, seconds in enumerate(curve.times, 1))
        y = _BOTTOM + 62 + _LEADING * index
        elements += [
            f'<path d="M{_LEFT} {_BOTTOM}{steps}H{max(_LEFT, axes.x(curve.longest)):.1f}" {style}/>',
            f'<path d="M{_LEFT} {y - 4}h24" {style}/>',
            _text(_LEFT + 32, y, f"{curve.label[:60]}: {len(curve.times)} of {curve.total}", "start"),
        ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" height="{height}" '
        'font-family="Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif" font-size="13" fill="#222">'
    )
    return "\n".join([opening, "<title>Problems solved against time</title>", *elements, "</svg>", ""])
