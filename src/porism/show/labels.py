"""Putting each piece of text where it is clear of the ink and of the others."""

from __future__ import annotations

import re
from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import pi

import numpy as np
from numpy.typing import NDArray

FONT_SIZE = 19.0
SMALL_FONT_SIZE = 14.0

_CLEAR = 4.5  # pixels of white wanted round a piece of text
_BEARINGS = 32


@dataclass(frozen=True, slots=True)
class Caption:
    """A piece of text, and the places where its centre could go, the best first."""

    text: str
    spots: tuple[complex, ...]
    small: bool = False  # a measurement, which is set upright
    owner: complex | None = None  # the point that it names


def split_name(name: str) -> tuple[str, str, str]:
    """A name as it is set in type: its letters, its subscript and its primes."""
    match = re.fullmatch(r"([^\W\d_]+?)(?:_(\w+)|(\d+))?('*)", name)
    return (match[1], match[2] or match[3] or "", "′" * len(match[4])) if match else (name, "", "")


def half_size(text: str, small: bool = False) -> complex:
    """Half the width and half the height of the text, near enough for any serif face."""
    if small:
        return complex(0.26 * len(text), 0.36) * SMALL_FONT_SIZE
    letters, subscript, primes = split_name(text)
    width = sum(0.9 if c in "MW" else 0.4 if c in "IJijlt" else 0.7 if c.isupper() else 0.55 for c in letters)
    return complex((width + 0.36 * len(subscript) + 0.25 * len(primes)) / 2, 0.44 if subscript else 0.36) * FONT_SIZE


def name_beside(name: str, place: complex, middle: complex) -> Caption:
    """A point's label: anywhere round it, but near for choice, and facing away from the middle of the picture."""
    half = half_size(name)
    outward = phase(place - middle)
    bearings = sorted(
        (2 * pi * i / _BEARINGS for i in range(_BEARINGS)), key=lambda b: abs(phase(rect(1, b - outward)))
    )
    spots = []
    for gap in (6.0, 10.0, 15.0):
        for bearing in bearings:
            way = rect(1, bearing)
            to_edge = min(half.real / max(abs(way.real), 1e-9), half.imag / max(abs(way.imag), 1e-9))
            spots.append(place + way * (to_edge + gap))
    return Caption(name, tuple(spots), owner=place)


def _dotted(curves: Sequence[Sequence[complex]]) -> NDArray[np.complex128]:
    """Dots along the curves, close enough to stand for them."""
    pieces = [
        a + (b - a) * np.linspace(0, 1, 2 + min(int(abs(b - a) / 3), 400)) for c in curves for a, b in pairwise(c)
    ]
    return np.concatenate([np.zeros(0, dtype=complex), *pieces])


def _gaps(offsets: NDArray[np.complex128], half: complex | NDArray[np.complex128]) -> NDArray[np.float64]:
    """How far outside a box each offset from its centre is; negative within it."""
    x, y = np.abs(offsets.real) - half.real, np.abs(offsets.imag) - half.imag
    return np.asarray(np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0))


def _own_costs(caption: Caption, ink: NDArray[np.complex128], dots: NDArray[np.complex128]) -> NDArray[np.float64]:
    """The cost of each spot, whatever the other captions do."""
    spots, half = np.array(caption.spots), half_size(caption.text, caption.small)
    nearby = np.concatenate([ink, dots])
    nearby = nearby[np.abs(nearby - spots.mean()) < np.abs(spots - spots.mean()).max() + abs(half) + 15]
    gaps = _gaps(spots[:, None] - nearby, half)
    clearance = gaps.min(axis=1, initial=99.0)
    costs = 4 * np.maximum(_CLEAR - clearance, 0) + 12 * (clearance < 0.5) + np.linspace(0, 5, len(spots))
    if caption.owner is not None:
        # The widest gap between the lines looks best, and no other point may seem to own the label.
        costs += 2.2 * np.exp(-np.maximum(gaps, 0) / 5).sum(axis=1) ** 0.5
        rivals = dots[np.abs(dots - caption.owner) > 1]
        nearest = np.abs(spots[:, None] - rivals).min(axis=1, initial=999.0)
        costs += 1.5 * np.maximum(np.abs(spots - caption.owner) + 8 - nearest, 0)
    return np.asarray(costs)


def place(captions: Sequence[Caption], curves: Sequence[Sequence[complex]], dots: Sequence[complex]) -> list[complex]:
    """A centre for each caption. Each takes its best spot in turn, and then thinks again in view of the rest."""
    ink = _dotted(curves)
    costs = [_own_costs(caption, ink, np.array(dots, dtype=complex)) for caption in captions]
    halves = np.array([half_size(caption.text, caption.small) for caption in captions], dtype=complex)
    centres = np.full(len(captions), 1e9, dtype=complex)
    for _ in range(3):
        for i, caption in enumerate(captions):
            centres[i] = 1e9
            gaps = _gaps(np.array(caption.spots)[:, None] - centres, halves + halves[i])
            crowding = (8 * np.maximum(_CLEAR - gaps, 0) + 20 * (gaps < 0)).sum(axis=1)
            centres[i] = caption.spots[int((costs[i] + crowding).argmin())]
    return [complex(centre) for centre in centres]
