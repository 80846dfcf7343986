"""Shared drawing of margins, kernel boundaries and support vectors."""

from collections.abc import Callable

import numpy as np

from figures.plots._classification import draw_surface, evaluate_on_grid
from mkdocs_mlcalc.plotting import GOLD, INK, MUTED, Axes
from mlcalc import LinearSvm, Svm
from mlcalc.arrays import Array


def draw_margin(axes: Axes, line: LinearSvm) -> None:
    surface = evaluate_on_grid(axes, line.score_rows, 2)
    axes.contourf(*surface, [-1, 1], colors=[GOLD], alpha=0.16)
    axes.contour(*surface, [-1, 1], colors=MUTED, linewidths=1, linestyles="--")
    axes.contour(*surface, [0], colors=INK, linewidths=1.8)


def draw_curved_boundary(
    axes: Axes, score_function: Callable[[Array], Array], resolution: int = 50
) -> None:
    surface = evaluate_on_grid(axes, score_function, resolution)
    if surface[2].max() > 0:
        draw_surface(axes, surface, alpha=0.15, linewidth=1.4)


def circle_support_vectors(axes: Axes, svm: Svm, size: float = 8.5) -> None:
    x, y = np.unique(svm.support_vectors, axis=0).T
    axes.plot(x, y, "o", color=INK, markerfacecolor="none", markersize=size, markeredgewidth=0.8)
