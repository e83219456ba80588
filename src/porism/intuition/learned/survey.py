"""What is true of a figure's points, and what the goal says of them, as tables that a template looks things up in."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from porism.intuition.olympiad.board import Board

TOLERANCE = 1e-8
_SHIFT = 0.123456789  # keeps common directions away from where angles wrap round

Flags = NDArray[np.bool_]
Reals = NDArray[np.float64]
Places = NDArray[np.complex128]

PATTERNS: Mapping[str, tuple[str, ...]] = {
    "midpoint": ("***", "**_", "_**", "*__", "_*_"),  # the first point, of the other two
    "collinear": ("***", "**_"),
    "right_angle": ("***", "**_", "*_*", "_*_"),  # at the second point
    "equidistant": ("***", "**_", "_**", "*__"),  # the first point, from the other two
    "centre": ("***", "**_", "_**", "*__", "_*_"),  # the same, and from a third
    "concyclic": ("***", "**_", "*__"),  # with a fourth point
    "has_parallel": ("***", "**_"),  # the line of the first two, through the third
    "has_perpendicular": ("***", "**_"),
    "has_bisector": ("***", "**_", "_*_"),  # the angle at the second point
    "bisector": ("**",),  # the line, of an angle at its first point
    "goal_segment": ("**", "*_"),
    "goal_line": ("**", "*_"),  # both are on the line of a segment of the goal
}
"""The relations, each with the ways to leave some of its points open."""


def near(values: Reals, table: Reals) -> Flags:
    """Which values are in the table. No nan is."""
    known = np.append(np.sort(table[~np.isnan(table)]), np.inf)
    places = np.minimum(np.searchsorted(known, values - TOLERANCE), len(known) - 1)
    found: Flags = known[places] < values + TOLERANCE
    return found


def repeated(values: Reals) -> Flags:
    """Which values come twice along the last axis."""
    order = np.argsort(values, axis=-1)
    same = np.diff(np.take_along_axis(values, order, axis=-1), axis=-1) < TOLERANCE
    twice, found = np.zeros(values.shape, bool), np.zeros(values.shape, bool)
    twice[..., 1:] = same
    twice[..., :-1] |= same
    np.put_along_axis(found, order, twice, axis=-1)
    return found


def wrapped(angles: Reals) -> Reals:
    """Equal for angles that are equal modulo 180°."""
    turns = (angles + _SHIFT) / np.pi
    return (turns - np.floor(turns)) * np.pi


class Survey:
    """The points are numbered in the board's order. Between points that coincide, the measures are nan."""

    def __init__(self, board: Board) -> None:
        self.count, self._middle, self._size = len(board.z), board.z[0], board.size
        self.z = self.scaled(np.array(board.z))
        arms = self.z[None, :] - self.z[:, None]
        arms[abs(arms) < 1e-7] = np.nan
        self.lengths: Reals = np.abs(arms)
        self.slopes: Reals = np.angle(arms)
        self.goal_segment = np.zeros(arms.shape, bool)
        for a, b, _ in board.goal_ties:
            self.goal_segment[a, b] = self.goal_segment[b, a] = a != b
        self._tables: dict[tuple[str, str], Flags] = {}

    def scaled(self, z: Places) -> Places:
        """To a figure of size 1, turned so that no line of a tidy one is upright."""
        return (z - self._middle) * (complex(0.8, 0.6) ** 3 / self._size)

    def table(self, relation: str, mask: str) -> Flags:
        """With an axis for each * of the mask."""
        if (relation, mask) not in self._tables:
            open_axes = tuple(k for k, mark in enumerate(mask) if mark == "_")
            self._tables[relation, mask] = getattr(self, relation).any(axis=open_axes)
        return self._tables[relation, mask]

    @cached_property
    def angles(self) -> Reals:
        """At the second point."""
        return wrapped(self.slopes[:, :, None] - self.slopes[None, :, :])

    @cached_property
    def apart(self) -> Flags:
        apart = ~np.isnan(self.lengths)
        return apart[:, :, None] & apart[None, :, :] & apart[:, None, :]

    @cached_property
    def collinear(self) -> Flags:
        return (abs(self.angles - _SHIFT) < TOLERANCE) & self.apart

    @cached_property
    def right_angle(self) -> Flags:
        return abs(self.angles - _SHIFT - np.pi / 2) < TOLERANCE

    @cached_property
    def equidistant(self) -> Flags:
        return (abs(self.lengths[:, :, None] - self.lengths[:, None, :]) < TOLERANCE) & self.apart

    @cached_property
    def midpoint(self) -> Flags:
        return self.equidistant & self.collinear

    @cached_property
    def centre(self) -> Flags:
        found: Flags = self.equidistant & (self.equidistant.sum(axis=2, keepdims=True) > 1)
        return found

    @cached_property
    def concyclic(self) -> Flags:
        return repeated(self.angles.transpose(0, 2, 1)) & self.apart & ~self.collinear

    def _has_line(self, turn: float) -> Flags:
        offsets = 4.0 * np.arange(self.count)
        return near(wrapped(self.slopes + turn)[:, :, None] + offsets, wrapped(self.slopes) + offsets)

    @cached_property
    def has_parallel(self) -> Flags:
        return self._has_line(0) & self.apart & ~self.collinear

    @cached_property
    def has_perpendicular(self) -> Flags:
        return self._has_line(np.pi / 2)

    @cached_property
    def _sums(self) -> tuple[Reals, Reals]:
        """Of the directions of an angle's arms, and of a line with itself, set apart by the vertex."""
        offsets = 4.0 * np.arange(self.count)[:, None]
        arms = wrapped(self.slopes[:, :, None] + self.slopes[None, :, :]) + offsets
        return np.where(self.apart & ~self.collinear, arms, np.nan), wrapped(2 * self.slopes) + offsets

    @cached_property
    def has_bisector(self) -> Flags:
        return near(*self._sums)

    @cached_property
    def bisector(self) -> Flags:
        return near(self._sums[1], self._sums[0])

    @cached_property
    def goal_line(self) -> Flags:
        found = self.goal_segment.copy()
        for a, b in np.argwhere(np.triu(self.goal_segment)):
            line = self.collinear[a, b].copy()
            line[[a, b]] = True
            found |= np.outer(line, line)
        return found & ~np.isnan(self.lengths)
