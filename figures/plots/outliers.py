"""The effect of outliers, and the z-score and IQR rules."""

import numpy as np

import mlcalc
from figures.plots._number_line import create_number_line, draw_stacked_dots
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, Axes, label, panel
from mlcalc import IqrCheck, LinearModel
from mlcalc.display import digits, format_unit_label, percent, show, with_label


def line_with_outlier(clean: LinearModel, contaminated: LinearModel) -> Axes:
    x, y = contaminated.data.x, contaminated.data.y
    axes = panel("Hours of study", "Mark")
    axes.plot(x[:-1], y[:-1], "o", color=BLUE)
    axes.plot(x[-1], y[-1], "X", color=ORANGE, ms=10)
    axes.plot(*clean.ends(x.min(), x.max()), color=GREEN, label="line without it")
    axes.plot(*contaminated.ends(), "--", color=ORANGE, label="line with it")
    label(axes, "the outlier", (x[-1], y[-1]), (-9, 0), ORANGE)
    axes.set_ylim(0, None)
    axes.legend(loc="lower left")
    return axes


def normal_coverage() -> Axes:
    axes = create_number_line("z: standard deviations from the mean", -3.4, 3.4, height=2.5)
    z = np.linspace(-3.8, 3.8, 120)
    axes.plot(z, mlcalc.compute_normal_pdf(z), color=BLUE)
    for z_limit in (1, 2, 3):
        interval, y = np.linspace(-z_limit, z_limit, 30 * z_limit), 0.36 + 0.09 * z_limit
        axes.fill_between(
            interval, mlcalc.compute_normal_pdf(interval), color=BLUE, alpha=0.18, linewidth=0
        )
        axes.plot([-z_limit, -z_limit, z_limit, z_limit], [0, y, y, 0], color=MUTED, linewidth=1)
        label(axes, str(percent(mlcalc.compute_normal_coverage(z_limit), 1)), (0, y), (0, 2))
    axes.set(ylim=(0, 0.7), xticks=range(-3, 4))
    return axes


def _create_boxplot(check: IqrCheck, x_label: str) -> Axes:
    extremes = np.r_[check.values, check.lower_fence, check.upper_fence]
    axes = create_number_line(x_label, extremes.min(), extremes.max(), height=1.9)
    low, high = check.whiskers
    axes.barh(0.42, check.iqr, 0.24, check.q1, color=BLUE, alpha=0.35)
    axes.hlines([0.42, 0.42], (low, check.q3), (check.q1, high), BLUE)
    axes.vlines([low, high], 0.36, 0.48, BLUE)
    axes.vlines([check.q1, check.q3], 0.3, 0.54, BLUE, linewidth=1.2)
    axes.vlines(check.median, 0.3, 0.54, INK)
    axes.vlines([check.lower_fence, check.upper_fence], 0, 0.82, PURPLE, "dashed", linewidth=1.3)
    outliers = np.unique(check.outliers)
    axes.plot(outliers, np.full(len(outliers), 0.42), "X", color=ORANGE, ms=8)
    return axes


def _label_boxplot(axes: Axes, check: IqrCheck, *, show_values: bool) -> None:
    def format_label(name: str, value: float) -> str:
        return f"{name}\n{show(value)}" if show_values else name

    low, high = axes.get_xlim()
    is_crowded = check.upper_fence - check.lower_fence < 0.3 * (high - low)
    lower, upper = (
        format_label("lower fence", check.lower_fence),
        format_label("upper fence", check.upper_fence),
    )
    label(axes, lower, (check.lower_fence, 0.82), (-1 if is_crowded else 0, 2), PURPLE)
    label(axes, upper, (check.upper_fence, 0.82), (1 if is_crowded else 0, 2), PURPLE)
    label(axes, format_label("Q1", check.q1), (check.q1, 0.54), (-1, 2), boxed=is_crowded)
    label(axes, format_label("Q3", check.q3), (check.q3, 0.54), (1, 2), boxed=is_crowded)
    median = format_label("median", check.median).replace("\n", " ")
    label(axes, median, (check.median, 0.3), (0, -4), boxed=is_crowded)


def boxplot(check: IqrCheck) -> Axes:
    """The box, whiskers, fences and outliers of any `mlcalc.iqr_outliers` result."""
    axes = _create_boxplot(check, with_label("Value", check.unit))
    _label_boxplot(axes, check, show_values=True)
    if len(check.values) <= 30:
        draw_stacked_dots(axes, check.values, MUTED, markersize=4)
    return axes


def boxplot_anatomy() -> Axes:
    check = mlcalc.iqr_outliers([8, 24, 30, 34, 40, 46, 56, 60, 92, 122])
    axes = _create_boxplot(check, "")
    axes.set_axis_off()
    _label_boxplot(axes, check, show_values=False)
    label(axes, "whisker", (check.whiskers[1], 0.34), (0, -4), BLUE, ha="right")
    label(axes, "outlier", (check.outliers[0], 0.34), (0, -4), ORANGE)
    fence_label = f"{show(check.multiplier)} × IQR"
    edges = [check.lower_fence, check.q1, check.q3, check.upper_fence]
    axes.plot(edges, [0.1] * 4, "|-", color=MUTED, linewidth=1.2, ms=8)
    for start, end, name in zip(edges, edges[1:], (fence_label, "IQR", fence_label), strict=False):
        label(axes, name, ((start + end) / 2, 0.1), (0, -5))
    return axes


def with_and_without_outliers(check: IqrCheck) -> list[Axes]:
    panels, x_label = [], f"Age ({format_unit_label(check.unit)})"
    for title, values in (("With the outlier", check.values), ("Without it", check.inliers)):
        axes = create_number_line(
            x_label, check.values.min(), check.values.max(), title=title, height=1.1
        )
        draw_stacked_dots(axes, check.inliers)
        if values is check.values:
            draw_stacked_dots(axes, check.outliers, ORANGE, marker="X", markersize=9)
        spread = mlcalc.spread(values)
        axes.axvline(
            spread.mean,
            color=ORANGE,
            linestyle="--",
            linewidth=1.5,
            label=f"mean {digits(spread.mean, 1)}",
        )
        axes.axvline(
            spread.median, color=PURPLE, linewidth=1.5, label=f"median {digits(spread.median, 1)}"
        )
        axes.legend(loc="upper center")
        panels.append(axes)
    return panels
