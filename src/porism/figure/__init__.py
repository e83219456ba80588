"""Coordinates, configurations and counter-examples."""

from porism.figure.adoption import BrokenGiven, adopt
from porism.figure.confirmation import confirmed
from porism.figure.coordinates import Figure
from porism.figure.drawing import draw, sample
from porism.figure.looks import configuration
from porism.figure.posture import upright
from porism.figure.refutation import refute, two_values, varies

__all__ = [
    "BrokenGiven",
    "Figure",
    "adopt",
    "configuration",
    "confirmed",
    "draw",
    "refute",
    "sample",
    "two_values",
    "upright",
    "varies",
]
