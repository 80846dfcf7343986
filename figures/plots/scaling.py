"""The effects of feature scaling."""

import numpy as np

import mlcalc
from figures.plots._clustering import set_equal_limits
from figures.plots._number_line import create_number_line, draw_stacked_dots
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, Axes, arrow, dots, label, panel
from mlcalc import Column, MinMaxScaled, Nearest, Standardised
from mlcalc.arrays import Array
from mlcalc.display import digits, with_label


def _create_equal_panel(
    x_label: str, y_label: str, title: str, points: Array, height: float
) -> Axes:
    """Create a panel with an equal aspect ratio, so that distances are true."""
    axes = panel(x_label, y_label, title=title, height=height, width=3.3)
    set_equal_limits(axes, points, extent_ratio=0.64)
    return axes


def before_and_after_standardising(column: Column) -> list[Axes]:
    name, panels = column.name.capitalize(), []
    for title, x_label, values, colour in (
        ("Raw", with_label(name, column.unit), column.values, BLUE),
        ("Standardised", f"{name} (z-score)", mlcalc.standardise(column).values, GREEN),
    ):
        spread, (counts, edges) = mlcalc.spread(values), np.histogram(values, 24)
        axes = create_number_line(x_label, values.min(), values.max(), title=title, height=1.4)
        bin_centres, heights = (edges[1:] + edges[:-1]) / 2, 0.92 * counts / counts.max()
        axes.fill_between(bin_centres, heights, color=colour, alpha=0.25, linewidth=0)
        axes.plot(bin_centres, heights, color=colour)
        axes.axvline(spread.mean, color=MUTED, linestyle="--", linewidth=1.2)
        label(
            axes,
            f"mean {digits(spread.mean)}\nσ = {digits(spread.std)}",
            (spread.mean + 3 * spread.std, 0.65),
            (1, 0),
        )
        panels.append(axes)
    return panels


def min_max_with_outlier(clean: MinMaxScaled, contaminated: MinMaxScaled) -> list[Axes]:
    panels = []
    for title, scaler in (("Without the outlier", clean), ("With it", contaminated)):
        axes = create_number_line("Age, min-max scaled", 0, 1, title=title, height=0.8)
        is_inlier = scaler.features.X[:, 0] <= clean.max
        draw_stacked_dots(axes, scaler.values[is_inlier])
        draw_stacked_dots(axes, scaler.values[~is_inlier], ORANGE, marker="X", markersize=9)
        panels.append(axes)
    return panels


def nearest_house(raw: Nearest, scaled: Nearest) -> list[Axes]:
    panels = []
    for title, unit, nearest, height in (
        ("Raw", "", raw, 1.2),
        ("Standardised", " (z-score)", scaled, 2.3),
    ):
        x_label, y_label = (name.capitalize() + unit for name in nearest.feature_names)
        axes = _create_equal_panel(
            x_label, y_label, f"{title}: {nearest.name} is nearest", nearest.points, height
        )
        for name, point in zip(nearest.names[1:], nearest.points[1:], strict=True):
            style = ("-", ORANGE, 3) if name == nearest.name else (":", MUTED, 1.5)
            axes.plot(
                *np.c_[nearest.points[0], point], style[0], color=style[1], linewidth=style[2]
            )
            label(axes, name, point, (5, 4), weight="bold")
        axes.plot(*nearest.points.T, "o", color=BLUE, ms=6)
        label(axes, nearest.names[0], nearest.points[0], (-6, 0), weight="bold")
        panels.append(axes)
    return panels


def first_component_by_scale(scaler: Standardised, stride: int) -> list[Axes]:
    inputs, panels = scaler.features, []
    names = [name.capitalize() for name in inputs.names]
    for title, (x_label, y_label), rows, height in (
        ("Raw", map(with_label, names, inputs.units, strict=False), inputs.X, 1.2),
        ("Standardised", (f"{name} (z-score)" for name in names), scaler.values, 2.5),
    ):
        axes = _create_equal_panel(x_label, y_label, title, rows[::stride], height)
        dots(axes, *rows[::stride].T, alpha=0.5)
        first_component = mlcalc.pca(rows).along(0)
        centre, extent = (
            first_component.data.mean,
            2 * first_component.variance**0.5 * first_component.direction,
        )
        arrow(axes, centre - extent, centre + extent, INK, arrowstyle="<|-|>", linewidth=2)
        panels.append(axes)
    return panels
