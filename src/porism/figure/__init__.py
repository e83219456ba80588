"""Coordinates, configurations and counter-examples."""

from porism.figure.coordinates import Figure

__all__ = ["Figure"]
