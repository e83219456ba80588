"""Replays a certificate exactly, on the standard library alone and with no floating point."""

from porism.kernel.rejection import Rejected
from porism.kernel.replay import replay

__all__ = ["Rejected", "replay"]
