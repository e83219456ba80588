"""Checks a student's written proof, line by line."""
