"""Shared drawing of classes and decision boundaries."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, ORANGE, Axes, panel
from mlcalc import Boundary, Labelled
from mlcalc.arrays import Array
from mlcalc.display import with_label

CLASS_STYLES = ((BLUE, "o"), (ORANGE, "^"), (GREEN, "s"))


def draw_points(axes: Axes, points: Any, colour: str, marker: str, size: float = 4.5) -> None:
    x, y = np.unique(points, axis=0).T
    axes.plot(x, y, marker, color=colour, markersize=size, markeredgewidth=0, zorder=3)


def create_feature_axes(data: Labelled, **options: Any) -> Axes:
    """Create empty axes for the first two features, padded around the examples."""
    names = [name.replace("_", " ").capitalize() for name in data.features.names]
    names = [{"X1": "x₁", "X2": "x₂"}.get(name, name) for name in names]
    x_label, y_label = map(with_label, names[:2], data.features.units[:2], strict=False)
    axes = panel(x_label, y_label, **options)
    padding = 0.1 * np.ptp(data.X, axis=0)
    low, high = data.X.min(axis=0) - padding, data.X.max(axis=0) + padding
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
    axes.grid(False)
    return axes


def create_class_scatter(
    data: Labelled, styles: Any = CLASS_STYLES, size: float = 4.5, **options: Any
) -> Axes:
    """Create a scatter plot of `data`, with one (colour, marker) of `styles` per class."""
    axes = create_feature_axes(data, **options)
    for k, (colour, marker) in enumerate(styles[: len(data.classes)]):
        draw_points(axes, data.X[data.y == k, :2], colour, marker, size)
    return axes


def add_top_legend(axes: Axes) -> None:
    """Extend the y axis and put a one-row legend in the added space."""
    low, high = axes.get_ylim()
    axes.set_ylim(low, high + 0.2 * (high - low))
    axes.legend(loc="upper center", ncols=3, columnspacing=0.7, handletextpad=0.4, borderaxespad=0)


def draw_boundary(axes: Axes, boundary: Boundary, fill_colour: str = "", **style: Any) -> Any:
    """Draw the line and return its endpoints. `fill_colour` shades the region of class 1."""
    limits = axes.get_xlim(), axes.get_ylim()
    if fill_colour:
        axes.fill(*boundary.region(*limits).T, color=fill_colour, alpha=0.13, linewidth=0)
    endpoints = boundary.segment(*limits)
    axes.plot(*endpoints.T, color=INK, linewidth=1.8, **style)
    return endpoints


def evaluate_on_grid(
    axes: Axes, score_function: Callable[[Array], Array], resolution: int
) -> tuple[Array, Array, Array]:
    """Return the x and y coordinates of a grid over the axes, and the score at each point."""
    grid_x, grid_y = np.meshgrid(
        *(np.linspace(*limits, resolution) for limits in (axes.get_xlim(), axes.get_ylim()))
    )
    scores = score_function(np.c_[grid_x.ravel(), grid_y.ravel()])
    return grid_x, grid_y, scores.reshape(grid_x.shape)


def draw_surface(
    axes: Axes, surface: tuple[Array, ...], alpha: float, linewidth: float, colour: str = ORANGE
) -> None:
    """Shade the region of `surface` with positive scores, and draw its zero contour."""
    axes.contourf(*surface, [0, np.inf], colors=[colour], alpha=alpha)
    axes.contour(*surface, [0], colors=INK, linewidths=linewidth)


def compute_class_margin(k: int, scores: Array) -> Array:
    """Return class `k`'s score minus the highest other score. Classes are the last axis."""
    return scores[..., k] - np.delete(scores, k, axis=-1).max(axis=-1)
