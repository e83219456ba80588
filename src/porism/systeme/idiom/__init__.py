"""A problem about points, as a theorem in the vocabulary that LeanEuclid uses."""
