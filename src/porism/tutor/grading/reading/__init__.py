"""Reads a proof as a student writes it, in English or Chinese, into claims, reasons and constructions."""

from porism.tutor.grading.reading.argument import read_lines

__all__ = ["read_lines"]
