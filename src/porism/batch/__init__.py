"""Runs many problems at once, and scores a problem set."""
