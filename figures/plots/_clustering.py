"""Shared drawing of clusters and their centres."""

from typing import Any

import numpy as np

import mlcalc
from figures.plots._classification import draw_points
from mkdocs_mlcalc.plotting import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    Axes,
    label,
    panel,
)
from mlcalc.display.point_names import get_point_names

CLUSTER_STYLES = ((BLUE, "o"), (ORANGE, "^"), (GREEN, "s"), (PURPLE, "D"), (GOLD, "v"))


def create_equal_axes(X: Any, title: str = "", width: float = 3.1) -> Axes:
    """Create tickless axes around `X`, with an equal aspect ratio so that distances are true."""
    height = float(np.clip(width * np.ptp(X[:, 1]) / np.ptp(X[:, 0]), 0.9, 2.4))
    axes = panel(title=title, height=height, width=width)
    set_equal_limits(axes, X, extent_ratio=0.6)
    axes.set(xticks=[], yticks=[])
    return axes


def set_equal_limits(axes: Axes, X: Any, extent_ratio: float) -> None:
    """Centre `X`, with limits at least `extent_ratio` times its range from the centre."""
    figure_size = np.array(axes.figure.bbox_inches.size)  # type: ignore[union-attr]
    half_extent = extent_ratio * figure_size * (np.ptp(X, axis=0) / figure_size).max()
    centre = (X.min(axis=0) + X.max(axis=0)) / 2
    x_limits, y_limits = np.column_stack([centre - half_extent, centre + half_extent])
    axes.set(xlim=x_limits, ylim=y_limits)


def create_labelled_grid(X: Any, title: str = "") -> Axes:
    """Create a unit grid from the origin, with a letter beside each point of `X`."""
    right, top = X.max(axis=0) + 1
    axes = panel("x₁", "x₂", title=title, width=3, height=3 * top / right)
    axes.set(xlim=(0, right), ylim=(0, top), xticks=np.arange(right), yticks=np.arange(top))
    for name, point in zip(get_point_names(len(X)), X, strict=True):
        label(axes, name, point, (6 if point[0] == right - 1 else -6, 3), weight="bold")
    return axes


def draw_clusters(axes: Axes, X: Any, labels: Any, size: float = 4.5) -> None:
    for cluster in np.unique(labels):
        draw_points(axes, X[labels == cluster], *CLUSTER_STYLES[cluster], size)


def draw_centres(axes: Axes, centres: Any) -> None:
    style: dict[str, Any] = {"markersize": 10, "markeredgecolor": PAPER, "markeredgewidth": 0.8}
    axes.plot(*centres.T, "X", color=INK, zorder=5, **style)


def draw_voronoi_edges(axes: Axes, centres: Any) -> None:
    for endpoints in mlcalc.cluster_borders(centres, axes.get_xlim(), axes.get_ylim()):
        axes.plot(*endpoints.T, "--", color=MUTED, linewidth=1)
