"""Hierarchical clustering: linkages and dendrograms."""

from itertools import product

import numpy as np

from figures.plots._clustering import create_equal_axes, draw_clusters
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, label, panel, sketch
from mlcalc import Hierarchy
from mlcalc.arrays import Array
from mlcalc.display import show
from mlcalc.display.point_names import get_point_names


def one_dimensional_clusters(positions: list[float], labels: Array) -> Axes:
    end = max(positions) + 1
    axes = sketch((0, end), (-end / 11, end / 11))
    axes.plot([0, end], [0, 0], color=MUTED, linewidth=1.2)
    draw_clusters(axes, np.c_[positions, np.zeros(len(positions))], labels, 9)
    for name, position in zip(get_point_names(len(positions)), positions, strict=True):
        label(axes, name, (position, 0), (0, 8), weight="bold")
        label(axes, str(show(position)), (position, 0), (0, -9))
    return axes


def three_linkages() -> list[Axes]:
    X = np.array([[0, 0.9], [1, 1.7], [1.5, 0.3], [6.8, 0.9], [7.8, 1.8], [8.4, 0.2]])
    pairs = sorted(
        map(np.array, product(X[:3], X[3:])), key=lambda endpoints: np.hypot(*np.ptp(endpoints, 0))
    )
    panels = []
    for title, measured_pairs in (
        ("Single: the nearest pair", pairs[:1]),
        ("Complete: the furthest pair", pairs[-1:]),
        ("Average: every pair", pairs),
    ):
        axes = create_equal_axes(X, title)
        for endpoints in measured_pairs:
            axes.plot(*endpoints.T, color=INK, linewidth=1.8 if len(measured_pairs) == 1 else 0.7)
        draw_clusters(axes, X, np.repeat([0, 1], 3), 8)
        axes.set_axis_off()
        panels.append(axes)
    return panels


def _create_dendrogram(tree: Hierarchy, title: str = "") -> Axes:
    axes = panel("", "Distance at the merge", title=title, width=3.1, height=2.3)
    for bracket in tree.branches():
        axes.plot(*bracket.T, color=BLUE, linewidth=1.8)
        label(axes, str(show(bracket[1, 1])), bracket[1], (3, 2))
    names = get_point_names(tree.n)
    axes.set(xlim=(-0.5, tree.n - 0.5), ylim=(0, 1.13 * tree.heights.max()))
    axes.set_xticks(range(tree.n), [names[row] for row in tree.order], weight="bold")
    axes.grid(False)
    return axes


def dendrogram(tree: Hierarchy, cut: float | None = None) -> Axes:
    axes = _create_dendrogram(tree)
    if cut is not None:
        axes.axhline(cut, linestyle="--", color=ORANGE, linewidth=1.5)
        label(axes, "cut", (-0.5, cut), (4, 2), ORANGE, weight="bold")
    return axes


def two_dendrograms(*trees: Hierarchy) -> list[Axes]:
    return [_create_dendrogram(tree, f"{tree.linkage.capitalize()} linkage") for tree in trees]


def clusters_by_linkage(trees: dict[str, Hierarchy], k: int) -> list[Axes]:
    panels = []
    for title, tree in trees.items():
        panels.append(create_equal_axes(tree.X, title))
        draw_clusters(panels[-1], tree.X, tree.labels(k))
    return panels
