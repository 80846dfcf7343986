"""The edges of the Voronoi diagram of 2-D cluster centres."""

from itertools import combinations

import numpy as np

from mlcalc.arrays import Array, Values, as_matrix, as_vector
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.errors import InputError
from mlcalc.units import attach_unit, split_unit


def cluster_borders(
    centres: Values, xlim: tuple[float, float], ylim: tuple[float, float]
) -> list[Array]:
    """Return the two endpoints of each Voronoi edge of `centres`, within `xlim` and `ylim`.

    >>> cluster_borders([[1, 1], [3, 1]], (0, 4), (0, 2))[0].tolist()
    [[2.0, 0.0], [2.0, 2.0]]
    """
    magnitudes, unit = split_unit(centres)
    sites = np.unique(as_matrix(magnitudes, "centres"), axis=0)
    xs = as_vector(convert_parameter(xlim, unit, "xlim"), "xlim")
    ys = as_vector(convert_parameter(ylim, unit, "ylim"), "ylim")
    if sites.shape[1] != 2:
        raise InputError(
            f"`centres` must have two features; got {sites.shape[1]}. Select two columns."
        )
    frame_normals = np.array([[-1, 0], [1, 0], [0, -1], [0, 1]])
    corners = np.array([[xs[0], 0], [xs[1], 0], [0, ys[0]], [0, ys[1]]])
    borders = []
    for p, q in combinations(range(len(sites)), 2):
        midpoint, (dx, dy) = (sites[p] + sites[q]) / 2, sites[q] - sites[p]
        direction, others = np.array([-dy, dx]), np.delete(sites, [p, q], axis=0)
        # The line midpoint + t × direction is clipped by half-planes: the frame's sides, and the
        # bisector with each other centre. Each has an anchor point and an outward normal.
        normals = np.vstack([frame_normals, others - sites[p]])
        anchors = np.vstack([corners, (others + sites[p]) / 2])
        rates, slack = normals @ direction, (normals * (anchors - midpoint)).sum(axis=1)
        low = (slack[rates < 0] / rates[rates < 0]).max()
        high = (slack[rates > 0] / rates[rates > 0]).min()
        if low < high and (slack[rates == 0] >= 0).all():
            borders.append(midpoint + np.outer([low, high], direction))
    return [attach_unit(border, unit) for border in borders]  # type: ignore[misc]
