"""Linear and polynomial fits."""

import numpy as np

import mlcalc
from mkdocs_mlcalc.plotting import BLUE, GREEN, MUTED, ORANGE, PURPLE, Axes, dots, label, panel
from mlcalc import LinearModel
from mlcalc.arrays import Array
from mlcalc.display import show, with_label


def _create_model_panel(
    model: LinearModel, x_name: str, y_name: str, title: str = "", height: float = 2.5
) -> Axes:
    data = model.data
    x_label, y_label = with_label(x_name, data.features.units[0]), with_label(y_name, data.y_unit)
    return panel(x_label, y_label, title=title, height=height)


def _create_small_scatter(title: str, x: Array, y: Array, x_label: str = "x") -> Axes:
    axes = panel(x_label, "y", title=title, height=1.6, width=3)
    axes.set(xticks=[], yticks=[])
    axes.plot(x, y, "o", color=BLUE, markersize=4)
    return axes


def galton_heights(model: LinearModel) -> Axes:
    axes = _create_model_panel(model, "Parents' mean height", "Child's height", height=3)
    pairs, counts = np.unique(np.c_[model.data.x, model.data.y], axis=0, return_counts=True)
    axes.scatter(pairs[:, 0], pairs[:, 1], s=counts * 4.5, color=BLUE, alpha=0.55, linewidths=0)
    x, y = model.ends(model.data.x.min(), model.data.x.max() + 1.5)
    axes.plot(x, x, "--", color=MUTED, linewidth=1.5)
    axes.plot(x, y, color=ORANGE)
    label(axes, "same as parents", (x[1], x[1]), (-10, 1), MUTED)
    label(axes, "best\nline", (x[1], y[1]), (0, -14), ORANGE)
    return axes


def three_trends() -> list[Axes]:
    x = np.linspace(0, 1, 22)
    noise = np.random.default_rng(4).normal(0, 0.07, len(x))
    trends = {"Rising": x, "Falling": 1 - x, "Curved": 4 * (x - 0.5) ** 2}
    panels = []
    for title, trend in trends.items():
        panels.append(axes := _create_small_scatter(title, x, trend + noise))
        axes.plot(*mlcalc.fit_line(x, trend + noise).ends(), color=ORANGE)
    return panels


def linearisation() -> list[Axes]:
    x = np.linspace(0.05, 1, 24)
    y = x**2 + np.random.default_rng(11).normal(0, 0.025, len(x))
    # Small random samples often look curved. This seed's sample does not.
    uncorrelated = np.random.default_rng(20).uniform(size=len(x))
    panels = []
    for title, x_label, inputs, targets in [
        ("No relation", "x", x, uncorrelated),
        ("Curved", "x", x, y),
        ("The same points, straightened", "x²", x**2, y),
    ]:
        panels.append(axes := _create_small_scatter(title, inputs, targets, x_label))
        axes.plot(*mlcalc.fit_line(inputs, targets).ends(), color=ORANGE)
    return panels


def price_by_area(model: LinearModel) -> Axes:
    axes = _create_model_panel(model, "Size", "Price")
    dots(axes, model.data.x, model.data.y, alpha=0.55, size=2.2)
    x, y = model.ends()
    axes.plot(x, y, color=ORANGE)
    label(axes, "h(x)", (x[1], y[1]), (-4, -16), ORANGE)
    return axes


def three_lines(*lines: LinearModel) -> Axes:
    axes = _create_model_panel(lines[0], "Size", "Price")
    data = lines[0].data
    for line, colour, linestyle in zip(
        lines, (PURPLE, GREEN, ORANGE), (":", "--", "-"), strict=True
    ):
        name = f"w = {show(line.w[0])}, b = {show(line.b)}"
        axes.plot(*line.ends(0, data.x.max() * 1.25), linestyle, color=colour, label=name)
    axes.plot(data.x, data.y, "o", color=BLUE, markersize=8)
    axes.set(xlim=(0, None), ylim=(0, data.y.max() * 1.6))
    axes.legend(loc="upper left")
    return axes


def line_residuals(line: LinearModel) -> Axes:
    axes = _create_model_panel(line, "Size", "Price")
    data = line.data
    x, y = line.ends(0, data.x.max() * 1.4)
    axes.plot(x, y, color=GREEN)
    label(axes, "the line", (x[1], y[1]), (-2, -26), GREEN)
    axes.vlines(data.x, line.fitted, data.y, color=ORANGE, linewidth=2.5)
    axes.plot(data.x, data.y, "o", color=BLUE, markersize=8)
    for position, target, error in zip(data.x, data.y, line.errors, strict=True):
        label(axes, f"error {show(error)}", (position, target + error / 3), (-7, 0), ORANGE)
    axes.set(xlim=(0, None), ylim=(0, data.y.max() * 1.15))
    return axes


def predictions_by_feature(model: LinearModel, stride: int) -> list[Axes]:
    data, panels = model.data, []
    for name, unit, column in zip(data.features.names, data.features.units, data.X.T, strict=True):
        axes = panel(with_label(name.capitalize(), unit), "Price ($)", height=1.8, width=3.1)
        # Offset the two series of a discrete feature, or they would overlap.
        shift = 0.03 * np.ptp(column[::stride]) * (len(set(column)) < 10)
        x = column[::stride]
        axes.plot(x - shift, data.y[::stride], "o", color=BLUE, label="real", ms=4, alpha=0.7)
        axes.plot(
            x + shift, model.fitted[::stride], "x", color=ORANGE, label="predicted", ms=4, alpha=0.7
        )
        if shift:
            axes.set_xticks(sorted(set(x)))
        panels.append(axes)
    panels[0].legend(loc="upper left")
    return panels
