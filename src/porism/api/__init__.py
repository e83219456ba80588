"""The calls that the package offers, and their results."""
