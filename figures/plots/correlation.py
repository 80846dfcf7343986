"""Pearson's r and its limitations."""

import numpy as np

import mlcalc
from mkdocs_mlcalc.plotting import BLUE, MUTED, ORANGE, Axes, dots, label, panel
from mlcalc import Correlation, CorrelationMatrix
from mlcalc.arrays import Array
from mlcalc.display import digits


def _create_sales_scatter(result: Correlation, title: str = "") -> Axes:
    axes = panel("Temperature (°C)", "Sales (dollars)", title=title, height=2.3, width=3.3)
    axes.margins(0.15, 0.27)
    axes.plot(result.x, result.y, "o", color=BLUE, ms=7)
    return axes


def products_by_quadrant(result: Correlation) -> Axes:
    axes = _create_sales_scatter(result)
    axes.grid(False)
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    axes.axvline(result.x_mean, color=MUTED, linestyle="--", linewidth=1.2)
    axes.axhline(result.y_mean, color=MUTED, linestyle="--", linewidth=1.2)
    for x, dx in ((left, 1), (right, -1)):
        for y, dy in ((bottom, 1), (top, -1)):
            colour, text = (BLUE, "product +") if dx == dy else (ORANGE, "product −")
            axes.fill_between(
                [x, result.x_mean], y, result.y_mean, color=colour, alpha=0.1, linewidth=0
            )
            label(axes, text, (x, y), (4 * dx, 4 * dy))
    axes.set(xlim=(left, right), ylim=(bottom, top))
    return axes


def correlation_with_outlier(before: Correlation, after: Correlation) -> Axes:
    axes = _create_sales_scatter(before)
    axes.plot(after.x[-1], after.y[-1], "X", color=ORANGE, ms=10)
    axes.plot(
        *mlcalc.fit_line(before.x, before.y).ends(),
        color=BLUE,
        label=f"without: r = {digits(before.r, 2)}",
    )
    axes.plot(
        *mlcalc.fit_line(after.x, after.y).ends(),
        "--",
        color=ORANGE,
        label=f"with: r = {digits(after.r, 2)}",
    )
    axes.set_ylim(0, 1.5 * after.y.max())
    axes.legend(loc="upper right")
    return axes


def _create_scatter_pair(samples: dict[str, tuple[Array, Array]]) -> Axes:
    """Put two scatter plots in one panel, so that a phone shows them side by side."""
    axes = panel(height=1.75, width=4)
    axes.set(xlim=(-0.02, 2.12), ylim=(-0.02, 1.02))
    axes.set_axis_off()
    for left, (name, (x, y)) in zip((0, 1.1), samples.items(), strict=True):
        axes.plot(left + np.array([0, 0, 1]), [1, 0, 0], color=MUTED, linewidth=1)
        scaled_x, scaled_y = 0.07 + 0.86 * mlcalc.min_max(np.c_[x, y]).values.T
        dots(axes, left + scaled_x, scaled_y, size=4, alpha=0.75)
        label(axes, f"{name}\nr = {digits(mlcalc.pearson(x, y).r, 2)}", (left + 0.5, 1), (0, 2))
    return axes


def _generate_uncorrelated() -> tuple[Array, Array]:
    """Return two standardised columns whose correlation is exactly zero."""
    x, noise = np.random.RandomState(3).normal(size=(2, 60))
    return mlcalc.standardise(x).values, mlcalc.standardise(mlcalc.fit_line(x, noise).errors).values


def correlation_examples() -> list[Axes]:
    x, noise = _generate_uncorrelated()
    rows = [
        {"Perfect, rising": 1, "Strong, rising": 0.85},
        {"Weak, rising": 0.35, "No relation": 0},
        {"Strong, falling": -0.85, "Perfect, falling": -1},
    ]
    return [
        _create_scatter_pair(
            {name: (x, r * x + np.sqrt(1 - r**2) * noise) for name, r in row.items()}
        )
        for row in rows
    ]


def misleading_correlations() -> Axes:
    (x, noise), grid = _generate_uncorrelated(), np.linspace(-1, 1, 31)
    return _create_scatter_pair(
        {"A perfect curve": (grid, grid**2), "One wild row": (np.r_[x, 18], np.r_[noise, 18])}
    )


def correlation_heatmap(matrix: CorrelationMatrix) -> Axes:
    d = len(matrix.names)
    axes = panel(height=2.7, width=3.2)
    for (j, k), r in np.ndenumerate(matrix.r):
        axes.bar(k, 0.95, 0.95, j - 0.475, color=BLUE if r > 0 else ORANGE, alpha=0.55 * abs(r))
        label(axes, str(digits(r, 2)), (k, j))
    axes.set(xlim=(-0.5, d - 0.5), ylim=(d - 0.5, -0.5))
    axes.set_xticks(range(d), matrix.names, rotation=35, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(d), matrix.names)
    axes.spines[:].set_visible(False)
    axes.grid(False)
    return axes
