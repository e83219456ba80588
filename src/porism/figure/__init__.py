"""Coordinates, configurations and counter-examples."""

from porism.figure.coordinates import Figure
from porism.figure.drawing import draw, sample
from porism.figure.looks import configuration

__all__ = ["Figure", "configuration", "draw", "sample"]
