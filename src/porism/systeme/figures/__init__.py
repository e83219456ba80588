"""The meaning of System E in the plane: figures, counter-figures and hypotheses that have none."""

from porism.systeme.figures.drawing import counter_figure, figure_of, has_no_figure
from porism.systeme.figures.meaning import Circle, Line, Placing, holds, value

__all__ = ["Circle", "Line", "Placing", "counter_figure", "figure_of", "has_no_figure", "holds", "value"]
