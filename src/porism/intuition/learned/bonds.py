"""How a place is bound to the old points: by directions, lengths and circles that the figure has already."""

from __future__ import annotations

import numpy as np

from porism.intuition.learned.survey import Flags, Places, Reals, Survey

BONDS = (
    "parallels",  # old points whose line to the place is parallel to an old line, or is one
    "perpendiculars",
    "copied_lengths",
    "halved_lengths",  # or doubled
    "new_circles",  # through it and three old points that are on no circle with a fourth
    "bound",  # old points with a bond of any kind
    "twice_bound",
    "goal_parallels",  # as above, to a segment of the goal
    "goal_perpendiculars",
    "goal_lengths",
    "goal_circles",  # through it and three old points, two of them in the goal
    "goal_bound",  # the share of the goal's points that have a bond
    "goal_twice_bound",
    "goal_ends_bound",  # the share of the goal's segments of which both ends have
    "late_bound",  # how late in the figure the bound points come
    "last_bound",
)
_BINS = 1 << 22
_MOST_TRIPLES = 560  # those of sixteen points


def _bins(values: Reals) -> np.typing.NDArray[np.int64]:
    return (values * 1e8).astype(np.int64) & (_BINS - 1)


class _Marks:
    """A hashed set of numbers, with a bit for each reason to be in it. It errs about once in ten thousand times."""

    def __init__(self, *groups: Reals) -> None:
        self._marks = np.zeros(_BINS, np.uint8)
        for bit, values in enumerate(groups):
            self._marks[_bins(values[~np.isnan(values)])] |= 1 << bit
        self._count = len(groups)

    def find(self, values: Reals) -> list[Flags]:
        marks = self._marks[_bins(values)]
        return [marks & (1 << bit) > 0 for bit in range(self._count)]


def _direction(dx: Reals, dy: Reals, squares: Reals) -> Reals:
    """A number for a line's direction, which is cheaper than its angle."""
    return (dx * dy + 0.618 * dx * dx) / squares + 0.3183


def _circles(survey: Survey, at: Places, in_goal: Flags) -> tuple[Flags, Reals, Reals]:
    """Which old points share a circle with each place, and how many circles are new, and how many are the goal's."""
    proper = survey.apart & ~survey.collinear
    a, b, c = triples = np.array(np.nonzero(proper))
    triples = triples[:, (a < b) & (b < c)]
    a, b, c = triples = triples[:, np.argsort(-in_goal[triples].sum(axis=0), kind="stable")[:_MOST_TRIPLES]]
    u, v = survey.z[b] - survey.z[a], survey.z[c] - survey.z[a]
    offset = 0.5j * (u * abs(v) ** 2 - v * abs(u) ** 2) / (u.conj() * v).imag
    centres = survey.z[a] + offset
    powers = np.array([np.ones(len(a)), -2 * centres.real, -2 * centres.imag, abs(centres) ** 2 - abs(offset) ** 2])
    lifted = np.c_[abs(at) ** 2, at.real, at.imag, np.ones(len(at))]
    shares, is_new = np.zeros((len(at), survey.count), bool), ~survey.concyclic[a, b, c]
    is_goals = in_goal[triples].sum(axis=0) > 1
    new, goals = np.zeros(len(at)), np.zeros(len(at))
    for start in range(0, len(at), 256):  # in blocks that stay in the cache
        block = lifted[start : start + 256] @ powers
        places, circles = np.divmod(np.flatnonzero(np.abs(block, out=block) < 1e-10), max(len(a), 1))
        shares[start + places, triples[:, circles]] = True
        new[start : start + 256] = np.bincount(places, is_new[circles], len(block))
        goals[start : start + 256] = np.bincount(places, is_goals[circles], len(block))
    return shares, new, goals


def bonds(survey: Survey, at: Places) -> Reals:
    """A row for each of BONDS, and a column for each place. A place that is an old point has none."""
    arms = survey.z[None, :] - survey.z[:, None]
    old, goal = survey.lengths**2, survey.goal_segment
    along, across = _direction(arms.real, arms.imag, old), _direction(-arms.imag, arms.real, old)
    dx, dy = survey.z.real - at.real[:, None], survey.z.imag - at.imag[:, None]
    squares = np.maximum(dx * dx + dy * dy, 1e-20)
    directions = _Marks(along, across, along[goal], across[goal]).find(_direction(dx, dy, squares))
    lengths = _Marks(old, np.r_[old * 4, old / 4], old[goal]).find(squares)
    in_goal = np.asarray(goal.any(axis=0))
    on_circle, new_circles, goal_circles = _circles(survey, at, in_goal)
    strength = sum(flags.view(np.uint8) for flags in (*directions[:2], *lengths[:2], on_circle))
    bound, twice = (np.asarray(strength > least, np.float32) for least in (0, 1))
    ones, lateness = np.ones(survey.count, np.float32), np.linspace(0, 1, survey.count, dtype=np.float32)
    counts = [flags @ ones for flags in (*directions[:2], *lengths[:2])] + [new_circles, bound @ ones, twice @ ones]
    counts += [flags @ ones for flags in (*directions[2:], lengths[2])] + [goal_circles]
    aimed = (in_goal / max(in_goal.sum(), 1)).astype(np.float32)
    shares = [bound @ aimed, twice @ aimed, (bound @ goal.astype(np.float32) * bound) @ ones / max(goal.sum(), 1)]
    shares += [bound @ lateness / np.maximum(bound @ ones, 1), bound[:, -1]]
    found: Reals = np.r_[np.log1p(counts), shares] * ((squares < 1e-10) @ ones == 0)
    return found
