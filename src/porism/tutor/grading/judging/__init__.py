"""Decides whether each line of a student's proof follows from those before it."""
