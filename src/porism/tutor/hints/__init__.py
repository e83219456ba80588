"""Hints: a ladder made from a proof, and a student's own auxiliary lines."""
