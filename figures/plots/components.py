"""PCA with many features: explained variance, loadings, reconstruction and failure cases."""

from typing import Any

import numpy as np
from matplotlib.ticker import FuncFormatter

import mlcalc
from figures.plots._classification import CLASS_STYLES, add_top_legend, draw_points
from figures.plots._clustering import create_equal_axes, draw_clusters
from figures.plots._pixels import draw_image
from figures.plots._projections import draw_axis, draw_projections
from figures.widgets._digits import IMAGE_SIZE, MAX_INTENSITY
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, label, panel, sketch
from mlcalc import PCA
from mlcalc.display import digits, percent


def _create_ratio_panel(x_label: str, y_label: str) -> Axes:
    axes = panel(x_label, y_label, height=2.2, width=3.3)
    axes.set(ylim=(0, 1.12), yticks=np.linspace(0, 1, 5))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda ratio, _: str(percent(ratio))))
    return axes


def scree_plot(pca: PCA) -> Axes:
    axes, ks = (
        _create_ratio_panel("Component", "Share of the variance"),
        1 + np.arange(len(pca.explained_variance_ratio)),
    )
    axes.bar(ks, pca.explained_variance_ratio, 0.6, color=BLUE)
    axes.plot(ks, pca.cumulative, "o-", color=ORANGE)
    for k, ratio in zip(ks[1:], pca.explained_variance_ratio[1:], strict=True):
        label(axes, str(percent(ratio, 0)), (k, ratio), (0, 2), BLUE)
    for k, ratio in zip(ks, pca.cumulative, strict=True):
        label(axes, str(percent(ratio, 0)), (k, ratio), (-1, 5), ORANGE)
    label(axes, "so far", (ks[-2] + 0.5, pca.cumulative[-2]), (0, -6), ORANGE, weight="bold")
    axes.set(xticks=ks, xlim=(0.4, ks[-1] + 0.5))
    return axes


def cumulative_variance(pca: PCA, target_ratio: float) -> Axes:
    axes, k = (
        _create_ratio_panel("Components kept, k", "Variance kept"),
        pca.count_components(target_ratio),
    )
    axes.plot(np.r_[0, pca.cumulative], color=BLUE)
    axes.plot([0, k, k], [target_ratio, target_ratio, 0], "--", color=ORANGE, linewidth=1.3)
    axes.plot(k, pca.get_cumulative_ratio(k), "o", color=ORANGE, markersize=7)
    label(
        axes,
        f"k = {k} reaches {percent(target_ratio)}",
        (k, target_ratio),
        (6, -8),
        ORANGE,
        weight="bold",
    )
    axes.set(xlim=(0, len(pca.explained_variance_ratio)))
    return axes


def component_weights(pca: PCA, names: list[str], count: int) -> list[Axes]:
    panels = []
    for component, weights in enumerate(pca.components[:count]):
        axes = panel("Weight", title=f"PC{component + 1}", width=2.5, height=0.34 * len(names))
        axes.barh(range(len(names)), weights, 0.6, color=np.where(weights < 0, ORANGE, BLUE))
        axes.axvline(0, color=INK, linewidth=1)
        for row, weight in enumerate(weights):
            label(axes, str(digits(weight, 2)), (0, row), (-4 if weight >= 0 else 4, 0))
        axes.set(xlim=(-1, 1), xticks=[-1, 0, 1], ylim=(len(names) - 0.4, -0.6))
        axes.set_yticks(range(len(names)), names)
        axes.grid(False)
        panels.append(axes)
    return panels


def component_maps(fits: dict[str, PCA], groups: Any, prefix: str = "") -> list[Axes]:
    """Each group's legend entry is `prefix` and the first word of its label."""
    names, panels = (
        np.array([prefix + str(name).split()[0].removesuffix(".0") for name in groups]),
        [],
    )
    for title, pca in fits.items():
        x_label, y_label = (
            f"PC{component + 1} ({percent(pca.explained_variance_ratio[component], 1)})"
            for component in range(2)
        )
        axes = panel(x_label, y_label, title=title, width=3.3, height=2.3)
        for name, (colour, marker) in zip(np.unique(names), CLASS_STYLES, strict=True):
            draw_points(axes, pca.reconstruct(2).scores[names == name], colour, marker, 4)
            axes.lines[-1].set_label(name)
        add_top_legend(axes)
        panels.append(axes)
    return panels


def _draw_digit(axes: Axes, intensities: Any, centre: Any, size: float, colour: str = INK) -> None:
    draw_image(
        axes, np.clip(intensities, 0, 1).reshape(IMAGE_SIZE, IMAGE_SIZE), centre, size, colour
    )


def component_images(pca: PCA) -> Axes:
    axes = sketch((0, 12), (-7.6, 0))
    positions = [(1.5 + 3 * column, -2.2 - 3.9 * row) for row in range(2) for column in range(4)]
    _draw_digit(axes, pca.mean / MAX_INTENSITY, positions[0], 2.6)
    for position, u in zip(positions[1:], pca.components, strict=False):
        for sign, colour in ((-1, ORANGE), (1, BLUE)):
            _draw_digit(axes, sign * u / np.abs(u).max(), position, 2.6, colour)
    for component, (x, y) in enumerate(positions):
        label(axes, f"PC{component}" if component else "Mean", (x, y + 1.3), (0, 3), weight="bold")
    return axes


def reconstructed_digits(pca: PCA, images: Any, ks: list[int]) -> Axes:
    columns = {f"k = {k}": pca.reconstruct(k, images).rebuilt for k in ks} | {"Original": images}
    axes = sketch((0, len(columns)), (-len(images), 0.35))
    for column, (name, rows) in enumerate(columns.items()):
        label(axes, name, (column + 0.5, 0.15), weight="bold")
        for row, image in enumerate(rows):
            _draw_digit(axes, image / MAX_INTENSITY, (column + 0.5, -row - 0.5), 0.88)
    return axes


def pca_failures(curved: Any, strips: Any, classes: Any, inliers: Any, outlier: Any) -> list[Axes]:
    curved_axes = create_equal_axes(np.asarray(curved), "A curved pattern")
    draw_projections(curved_axes, mlcalc.pca(curved).along(0), 4.5)

    class_axes = create_equal_axes(strips, "Two classes, side by side")
    draw_axis(class_axes, mlcalc.pca(strips).along(0), INK)
    draw_clusters(class_axes, strips, np.asarray(classes, dtype=int))

    contaminated = np.vstack([inliers, outlier])
    outlier_axes = create_equal_axes(contaminated, "One wild point", width=3.1)
    draw_axis(outlier_axes, mlcalc.pca(inliers).along(0), MUTED, "--")
    draw_axis(outlier_axes, mlcalc.pca(contaminated).along(0))
    draw_points(outlier_axes, inliers, BLUE, "o")
    outlier_axes.plot(*outlier, "X", color=INK, markersize=10)
    return [curved_axes, class_axes, outlier_axes]
