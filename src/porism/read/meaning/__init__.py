"""What the words mean: one builder that both languages share."""

from porism.read.meaning import amounts, incidence, lines, motions, points, shapes, sides  # each fills the lexicon

__all__ = ["amounts", "incidence", "lines", "motions", "points", "shapes", "sides"]
