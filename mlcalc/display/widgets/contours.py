"""Trace the contour lines of a grid of values by marching squares."""

import numpy as np

from mlcalc.arrays import Array, Mask

type Corner = tuple[int, int]  # row and column
type Edge = tuple[Corner, Corner]  # from a corner above the level to one that is not


def trace_contours(xs: Array, ys: Array, heights: Array, level: float) -> list[Array]:
    """Return each contour at `level` as rows of x and y. `heights` has a row for each y.

    >>> ends = np.array([0.0, 4.0])
    >>> trace_contours(ends, ends, np.array([ends, ends]), level=1)[0].tolist()
    [[1.0, 4.0], [1.0, 0.0]]
    """
    next_edge = _find_crossings(heights > level)
    open_ends = sorted(next_edge.keys() - set(next_edge.values()))
    lines = []
    for edge in (*open_ends, *next_edge):
        edges = [edge]
        while edges[-1] in next_edge:
            edges.append(next_edge.pop(edges[-1]))
        if len(edges) > 1:
            (i, j), (k, m) = np.array(edges).transpose(1, 2, 0)
            fraction = (heights[i, j] - level) / (heights[i, j] - heights[k, m])
            lines.append(
                np.c_[xs[j] + fraction * (xs[m] - xs[j]), ys[i] + fraction * (ys[k] - ys[i])]
            )
    return lines


def trace_outlines(xs: Array, ys: Array, heights: Array, level: float) -> list[Array]:
    """Return closed contours around every region above `level`."""
    # Zero-width padding below the level closes the contours that leave the grid.
    padded = np.pad(heights, 1, constant_values=level - abs(level) - 1)
    return trace_contours(np.pad(xs, 1, "edge"), np.pad(ys, 1, "edge"), padded, level)


def _find_crossings(above: Mask) -> dict[Edge, Edge]:
    """Map each edge by which a contour enters a cell to the edge by which it leaves."""
    count = above[:-1, :-1].astype(int) + above[:-1, 1:] + above[1:, 1:] + above[1:, :-1]
    above_rows = above.tolist()
    next_edge = {}
    for i, j in np.argwhere(count % 4).tolist():
        corners = [(i, j), (i, j + 1), (i + 1, j + 1), (i + 1, j)]
        is_above = [above_rows[row][column] for row, column in corners]
        for k in range(4):
            if is_above[k] and not is_above[k - 1]:
                end = next(m for m in range(k - 3, k) if not is_above[m])
                next_edge[corners[end - 1], corners[end]] = corners[k], corners[k - 1]
    return next_edge
