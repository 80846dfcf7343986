"""k-means: its steps, its initialisation, the choice of k, and its failure cases."""

from typing import Any

import numpy as np

import mlcalc
from figures.plots._classification import draw_points
from figures.plots._clustering import (
    CLUSTER_STYLES,
    create_equal_axes,
    create_labelled_grid,
    draw_centres,
    draw_clusters,
    draw_voronoi_edges,
)
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, arrow, label, panel
from mlcalc import Clusters, Elbow, KMeans, Silhouette
from mlcalc.display import digits, show
from mlcalc.display.point_names import get_point_names


def _create_assignment_panel(state: Clusters, title: str) -> Axes:
    axes = create_labelled_grid(state.X, title)
    for point, cluster in zip(state.X, state.labels, strict=True):
        axes.plot(
            *np.array([point, state.centres[cluster]]).T,
            color=CLUSTER_STYLES[cluster][0],
            linewidth=1.1,
        )
    draw_clusters(axes, state.X, state.labels, 8)
    draw_centres(axes, state.centres)
    return axes


def _create_voronoi_panel(state: Clusters, title: str = "") -> Axes:
    axes = create_equal_axes(state.X, title)
    draw_clusters(axes, state.X, state.labels)
    draw_voronoi_edges(axes, state.centres)
    draw_centres(axes, state.centres)
    return axes


def points_and_centres(best: Clusters) -> list[Axes]:
    points_axes = create_labelled_grid(best.X, "The homes")
    draw_points(points_axes, best.X, MUTED, "o", 8)
    return [points_axes, _create_assignment_panel(best, "A good answer")]


def assign_and_update(run: KMeans) -> list[Axes]:
    panels = []
    for step_index in range(run.last_step):
        round_index, is_update = divmod(step_index, 2)
        axes = _create_assignment_panel(
            run.step(step_index), f"Round {round_index + 1}: {('assign', 'update')[is_update]}"
        )
        if is_update:
            for previous_centre, centre in zip(
                run.path[round_index], run.path[round_index + 1], strict=True
            ):
                arrow(axes, previous_centre, centre, shrinkB=5, mutation_scale=9)
        else:
            draw_voronoi_edges(axes, run.path[round_index])
        panels.append(axes)
    return panels


def centre_paths(run: KMeans) -> list[Axes]:
    path_axes = _create_voronoi_panel(run.final, "The paths of the centres")
    for path in run.path.transpose(1, 0, 2):
        path_axes.plot(*path.T, ".-", color=INK, linewidth=1.2, zorder=4)
        path_axes.plot(*path[0], "o", color=INK, markersize=9, fillstyle="none")
    inertia_axes = panel(
        "Round", "Inertia J", title="The inertia after each step", width=3, height=2.1
    )
    rounds = 1 + np.arange(run.last_step + 1) / 2
    inertia_axes.plot(rounds, run.inertias, color=MUTED, linewidth=1.2)
    for offset, (colour, marker), name in zip(
        (0, 1), CLUSTER_STYLES, ("assign", "update"), strict=False
    ):
        inertia_axes.plot(
            rounds[offset::2], run.inertias[offset::2], marker, color=colour, label=name
        )
    inertia_axes.set(xticks=rounds[::2], ylim=(0, None))
    inertia_axes.legend(loc="upper right")
    return [path_axes, inertia_axes]


def clusters_by_initialisation(*runs: KMeans) -> list[Axes]:
    panels = []
    for run in runs:
        initial_rows = [run.final.X.tolist().index(centre) for centre in run.path[0].tolist()]
        names = " and ".join(get_point_names(len(run.labels))[row] for row in initial_rows)
        panels.append(_create_assignment_panel(run.final, f"From {names}: J = {show(run.inertia)}"))
    return panels


def worst_and_best_runs(*runs: KMeans) -> list[Axes]:
    titles = ("Worst run", "Best run")
    return [
        _create_voronoi_panel(run.final, f"{title}: J = {digits(run.inertia)}")
        for run, title in zip(runs, titles, strict=True)
    ]


def clusters_by_k(curve: Elbow, ks: list[int]) -> list[Axes]:
    return [_create_voronoi_panel(curve.run(k).final, f"k = {k}") for k in ks]


def _create_curve_by_k(y_label: str, ks: list[int], values: Any, chosen_k: int, text: str) -> Axes:
    axes = panel("Number of clusters k", y_label, height=2.1)
    axes.plot(ks, values, "o-", color=BLUE)
    position = chosen_k, values[ks.index(chosen_k)]
    axes.plot(*position, "o", color=ORANGE, markersize=14, fillstyle="none", markeredgewidth=2)
    label(axes, text, position, (9, 7), ORANGE, weight="bold")
    axes.set(xticks=ks, ylim=(0, 1.2 * max(values)))
    return axes


def elbow_curve(curve: Elbow, elbow_k: int) -> Axes:
    return _create_curve_by_k("Inertia J", curve.ks, curve.inertias, elbow_k, "the elbow")


def silhouette_by_k(curve: Elbow) -> Axes:
    best = curve.best_by_silhouette
    return _create_curve_by_k(
        "Mean silhouette", curve.ks[1:], curve.silhouettes[1:], best, "highest"
    )


def silhouette_distances(scores: Silhouette, row: int) -> Axes:
    X, labels = scores.X, scores.labels
    axes = create_equal_axes(X, width=3.9)
    for cluster, linestyle, text in (
        (labels[row], "-", "a: its own cluster"),
        (scores.neighbours[row], "--", "b: the nearest other"),
    ):
        points, colour = X[labels == cluster], CLUSTER_STYLES[cluster][0]
        for point in points:
            axes.plot(*np.array([X[row], point]).T, linestyle, color=colour, linewidth=1)
        label(axes, text, (points[:, 0].mean(), points[:, 1].min()), (0, -7), colour)
    draw_clusters(axes, X, labels, 7)
    axes.plot(*X[row], "o", color=INK, markersize=14, fillstyle="none", markeredgewidth=1.5)
    axes.set_axis_off()
    return axes


def silhouette_bars(curve: Elbow, ks: list[int]) -> list[Axes]:
    panels = []
    for k in ks:
        run = curve.run(k)
        result = mlcalc.silhouette(run.final.X, run.labels)
        assert isinstance(result, Silhouette)
        axes = panel("Silhouette s", title=f"k = {k}: mean {digits(result.mean, 2)}", width=3.1)
        top = 0
        for cluster in range(k):
            scores = np.sort(result.scores[run.labels == cluster])[::-1]
            edges = top - np.arange(len(scores) + 1)
            axes.stairs(
                scores, edges, orientation="horizontal", fill=True, color=CLUSTER_STYLES[cluster][0]
            )
            label(axes, str(cluster + 1), (-0.1, edges.mean()), (-4, 0))
            top = int(edges[-1]) - 3
        axes.axvline(result.mean, linestyle="--", color=INK, linewidth=1.2)
        axes.set(xlim=(-0.1, 1), ylim=(top, 3), yticks=[])
        axes.set_ylabel("Cluster", labelpad=16)
        panels.append(axes)
    return panels


def k_means_failures(runs: dict[str, KMeans]) -> list[Axes]:
    return [_create_voronoi_panel(run.final, title) for title, run in runs.items()]


def clusters_by_scale(raw: KMeans, scaled: KMeans) -> list[Axes]:
    panels = []
    for run, title in ((raw, "Clustered as measured"), (scaled, "Standardised first")):
        axes = panel("Bill length (mm)", "Body mass (g)", title=title, width=3, height=2.2)
        draw_clusters(axes, raw.final.X, run.labels, 3.8)
        panels.append(axes)
    return panels
