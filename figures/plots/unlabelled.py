"""Unsupervised, semi-supervised and reinforcement learning."""

from itertools import product
from typing import Any

import numpy as np
lazy from sklearn.cluster import KMeans
lazy from sklearn.mixture import GaussianMixture
lazy from sklearn.neighbors import LocalOutlierFactor

import mlcalc
from figures.plots._boxes import draw_card
from mkdocs_mlcalc.plotting import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    dots,
    label,
    panel,
    sketch,
)
from mlcalc.data import Dataset
from mlcalc.display import digits

_GROUP_STYLES = ((BLUE, "o"), (ORANGE, "s"), (GREEN, "^"))


def _draw_groups(axes: Axes, points: Any, groups: Any) -> None:
    for k, (colour, marker) in enumerate(_GROUP_STYLES):
        axes.plot(*points[groups == k].T, marker, color=colour, markersize=4, markeredgewidth=0)


def _select_complete_rows(penguins: Dataset, *columns: str) -> Any:
    return penguins.frame()[list(columns)].dropna().to_numpy(float)


def customer_clusters() -> list[Axes]:
    cluster_means = np.repeat([(4, 9), (5, 42), (21, 13)], 35, axis=0)
    customers = np.abs(np.random.default_rng(2).normal(cluster_means, (1.9, 4.5)))
    groups = KMeans(3, n_init=5, random_state=0).fit_predict(customers / customers.std(axis=0))
    unlabelled_axes, clustered_axes = (
        panel("Visits a month", "Spent per visit ($)", title=title, height=2, width=3.1)
        for title in ("Before: no labels", "After: three clusters")
    )
    dots(unlabelled_axes, customers[:, 0], customers[:, 1], MUTED, 4)
    _draw_groups(clustered_axes, customers, groups)
    return [unlabelled_axes, clustered_axes]


def clusters_by_feature() -> Axes:
    features = np.array(list(product((0, 1), repeat=3)))
    axes = sketch((0, 12), (-8.6, 1.7))
    for row, feature in enumerate(("colour", "shape", "size")):
        groups = KMeans(2, n_init=3, random_state=0).fit_predict(features[:, [row]])
        y = -3.5 * row - 0.3
        label(axes, f"Alike in {feature}", (6, y + 1.55), weight="bold")
        for x, members in ((3, groups == groups[0]), (9, groups != groups[0])):
            draw_card(axes, (x, y), (5.6, 2), MUTED)
            for k, (is_ripe, is_long, is_large) in enumerate(features[members]):
                angles, size = np.linspace(0, 2 * np.pi, 25), 0.52 if is_large else 0.3
                outline = size * np.array([np.cos(angles), np.sin(angles)])
                u, v = outline * ([[0.55], [1.5]] if is_long else 1) + [[x - 1.95 + 1.3 * k], [y]]
                colour = ORANGE if is_ripe else GREEN
                axes.fill(u, v, color=colour, fill=bool(is_ripe), linewidth=2)
                axes.plot(u[6] + np.array([0, 0.1]), v[6] + np.array([0, 0.14]), color=INK)
    return axes


def dimensionality_reduction(penguins: Dataset) -> Axes:
    points = _select_complete_rows(penguins, "Flipper Length (mm)", "Body Mass (g)")[::11]
    points = mlcalc.standardise(points).values
    first_component = mlcalc.pca(points).along(0)
    projections, direction = first_component.projections, first_component.direction
    axes = panel("Flipper length", "Mass", height=2.9, width=2.9)
    for point, projection in zip(points, projections, strict=True):
        axes.plot(*np.c_[point, projection], color=MUTED, linewidth=0.9)
    arrow(axes, -2.8 * direction, 3.3 * direction, ORANGE, zorder=1)
    axes.plot(*points.T, "o", color=BLUE, markersize=4.5)
    axes.plot(*projections.T, "s", color=ORANGE, markersize=3)
    label(axes, "one new feature:\noverall size", (1.9, 2.45), (-4, 0), ORANGE)
    axes.set(xticks=[], yticks=[], xlim=(-2.2, 2.6), ylim=(-2.2, 2.6))
    return axes


def grid_occupancy_by_dimension(levels: int, example_count: int) -> Axes:
    """The same random examples in grids of one, two and three dimensions."""
    points = np.random.default_rng(0).random((example_count, 3))
    axes = sketch((0, 12), (-1.7, 4.3))
    ticks = np.linspace(0, 1, levels + 1)
    for d, corner in ((1, (0.1, 1.4)), (2, (3.7, 0)), (3, (7.6, 0))):
        basis = np.array([(3, 0), (0, 0.3 if d == 1 else 3), (1.2, 1) if d == 3 else (0, 0)])
        for t, border in product(ticks, (0, 1)):
            offset = t if d > 1 else border
            lines = [[(t, 0, 0), (t, 1, 0)], [(0, offset, 0), (1, offset, 0)]]
            if d == 3:
                lines += [[(t, 1, 0), (t, 1, 1)], [(1, t, 0), (1, t, 1)]]
                lines += [[(0, 1, t), (1, 1, t), (1, 0, t)]]
            for line in lines:
                axes.plot(*(np.array(line) @ basis + corner).T, color=MUTED, linewidth=0.5)
        projected = np.where([False, d == 1, False], 0.5, points) @ basis + corner
        dots(axes, projected[:, 0], projected[:, 1], ORANGE, 4)
        occupied_count = len(np.unique((points[:, :d] * levels).astype(int), axis=0))
        x = corner[0] + 1.5 + 0.4 * (d == 3)
        label(axes, f"{d} feature{'s' * (d > 1)}", (x, -0.6), weight="bold")
        label(axes, f"{occupied_count} of {levels**d} filled", (x, -1.3), fontsize=10.5)
    return axes


def anomalous_payments() -> Axes:
    cluster_means = np.repeat([(8, 6), (12.5, 12), (19, 45)], 35, axis=0)
    inliers = np.abs(np.random.default_rng(1).normal(cluster_means, (1, 3.5)))
    payments = np.vstack([inliers, [(3, 48), (13, 92), (8.5, 44)]])
    detector = LocalOutlierFactor(contamination=3 / len(payments))
    is_anomaly = detector.fit_predict(payments / payments.std(axis=0)) < 0
    axes = panel("Hour of the day", "Amount ($)", height=2.2)
    dots(axes, payments[~is_anomaly, 0], payments[~is_anomaly, 1], BLUE, 4, alpha=0.8)
    axes.plot(*payments[is_anomaly].T, "X", color=ORANGE, markersize=9)
    for payment in payments[is_anomaly]:
        label(axes, "flagged", payment, (0, 7), ORANGE)
    axes.set(xlim=(0, 24), ylim=(0, 110))
    return axes


def generated_penguins(penguins: Dataset) -> list[Axes]:
    real = _select_complete_rows(penguins, "Flipper Length (mm)", "Culmen Length (mm)")
    generated, _ = GaussianMixture(3, random_state=0).fit(real).sample(len(real))
    panels = []
    for title, points, colour in (("Real", real, BLUE), ("Generated", generated, PURPLE)):
        axes = panel("Flipper length (mm)", "Bill length (mm)", title=title, height=1.8, width=3.1)
        dots(axes, points[:, 0], points[:, 1], colour, alpha=0.7)
        axes.set(xlim=(165, 240), ylim=(28, 62))
        panels.append(axes)
    return panels


def label_propagation(
    points: Any, known_labels: Any, nearest_labels: Any, propagated_labels: Any
) -> list[Axes]:
    panels = []
    for title, groups in (
        ("Only two labels", known_labels),
        ("Copy the nearer label", nearest_labels),
        ("Pass labels between neighbours", propagated_labels),
    ):
        axes = panel(title=title, height=1.6, width=3.1)
        if (groups < 0).any():
            dots(axes, points[:, 0], points[:, 1], MUTED, 3.5)
        _draw_groups(axes, points, groups)
        for k in np.flatnonzero(known_labels >= 0):
            colour, marker = _GROUP_STYLES[known_labels[k]]
            axes.plot(*points[k], marker, color=colour, markersize=11, markeredgecolor=INK)
        axes.set(xticks=[], yticks=[])
        panels.append(axes)
    return panels


def learned_policy(q_values: Any) -> Axes:
    """`q_values` has one row per state of a corridor, with the values of (left, right)."""
    axes = sketch((0, 12), (-1.9, 1.9))
    width = 12 / len(q_values)
    terminal_states = {0: (GOLD, "small\nprize"), len(q_values) - 1: (GREEN, "big\nprize")}
    for state, action_values in enumerate(q_values):
        x = width * (state + 0.5)
        colour, name = terminal_states.get(state, (BLUE, ""))
        draw_card(axes, (x, 0), (width - 0.15, 1.7), colour, name)
        if not name:
            half_length = 0.5 if action_values.argmax() else -0.5
            arrow(axes, (x - half_length, 0), (x + half_length, 0), linewidth=2)
            label(axes, str(digits(action_values.max(), 1)), (x, -1.35))
    label(axes, "worth", (width / 2, -1.35), colour=MUTED)
    label(axes, "start", (width * 1.5, 1.35))
    return axes
