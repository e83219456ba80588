"""The search for the auxiliary points of an olympiad problem."""

from porism.intuition.olympiad.finding import Tally, find_points

__all__ = ["Tally", "find_points"]
