"""Small images, drawn as one square per pixel."""

from typing import Any

import numpy as np
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from mkdocs_mlcalc.plotting import INK, Axes
from mlcalc.arrays import Array

_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])


def draw_pixels(axes: Axes, intensities: Array, corner: Any, step: Any, colour: str = INK) -> None:
    """Draw pixels from `corner`, `step` apart. One path per intensity keeps the SVG small."""
    for intensity in np.unique(intensities[intensities > 0]):
        squares = corner + step * (
            _UNIT_SQUARE + np.argwhere(intensities == intensity)[:, None, ::-1]
        )
        path = Path.make_compound_path(*(Path(square, closed=True) for square in squares))
        axes.add_patch(PathPatch(path, facecolor=colour, edgecolor="none", alpha=intensity))


def draw_image(axes: Axes, intensities: Any, centre: Any, size: float, colour: str = INK) -> None:
    """Draw a framed square image. `intensities` run from 0 to 1, and are rounded to 0.25."""
    diagonal = np.array([size, -size])
    corner = centre - diagonal / 2
    draw_pixels(axes, np.round(intensities * 4) / 4, corner, diagonal / len(intensities), colour)
    axes.plot(*(corner + diagonal * _UNIT_SQUARE).T, color=colour, linewidth=0.8)
