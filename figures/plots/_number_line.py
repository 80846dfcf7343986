"""One-dimensional dot plots, shared by the preprocessing figures."""

from typing import Any

import numpy as np

from mkdocs_mlcalc.plotting import BLUE, Axes, panel
from mlcalc.arrays import Array


def create_number_line(
    x_label: str, low: float, high: float, *, title: str = "", height: float = 1.2
) -> Axes:
    """Create a panel with a hidden y axis that runs from 0 to 1."""
    axes = panel(x_label, title=title, height=height, width=3.9)
    padding = 0.06 * (high - low) or 1
    axes.set(xlim=(low - padding, high + padding), ylim=(0, 1), yticks=[])
    axes.spines["left"].set_visible(False)
    axes.grid(False)
    return axes


def draw_stacked_dots(axes: Axes, values: Array, colour: str = BLUE, **style: Any) -> None:
    """Draw each value at its exact x, and stack those that would overlap."""
    low, high = axes.get_xlim()
    bins = np.floor((values - low) / (high - low) * 45)
    levels = np.array([(bins[:i] == bin_index).sum() for i, bin_index in enumerate(bins)])
    dot_height = 0.085 / axes.figure.bbox_inches.height  # type: ignore[union-attr]
    defaults: dict[str, Any] = {"marker": "o", "markersize": 5.5, "linestyle": ""}
    axes.plot(values, dot_height * (levels + 1), color=colour, **defaults | style)
