"""The facts that hold in every figure drawn, less those that go without saying."""

from porism.tutor.conjectures.conjecture import Conjecture, Kind
from porism.tutor.conjectures.guessing import conjectures

__all__ = ["Conjecture", "Kind", "conjectures"]
