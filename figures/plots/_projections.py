"""Shared drawing of a direction through the data, and of the projections onto it."""

import numpy as np

from mkdocs_mlcalc.plotting import BLUE, MUTED, ORANGE, Axes
from mlcalc import Projection


def draw_axis(axes: Axes, line: Projection, colour: str = ORANGE, linestyle: str = "-") -> None:
    """Draw `line` across the axes, whose limits must already be set."""
    extent = np.hypot(np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())) * line.direction
    endpoints = line.data.mean + np.array([-extent, extent])
    axes.plot(*endpoints.T, linestyle, color=colour, linewidth=1.6, scalex=False, scaley=False)


def draw_projections(axes: Axes, line: Projection, size: float = 7) -> None:
    draw_axis(axes, line)
    for point, projection in zip(line.data.X, line.projections, strict=True):
        axes.plot(*np.c_[point, projection], color=MUTED, linewidth=1.1)
    axes.plot(*line.data.X.T, "o", color=BLUE, markersize=size)
    axes.plot(*line.projections.T, "s", color=ORANGE, markersize=0.7 * size)
