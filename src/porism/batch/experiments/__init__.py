"""LeanEuclid's experiments, run from a checkout."""
