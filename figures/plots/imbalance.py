"""Class imbalance: undersampling, oversampling and SMOTE."""

import numpy as np

from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, Axes, label, panel, sketch
from mlcalc import ClassBalance, Resampled, Smote
from mlcalc.display import percent, show
from mlcalc.display.point_names import get_point_names


def class_counts(balance: ClassBalance, names: dict[object, str]) -> Axes:
    axes = panel("Reports", height=1.2, width=3.1)
    bars = axes.barh([1, 0], balance.counts, 0.6, color=[BLUE, ORANGE])
    labels = [
        f"{show(count)}\n{percent(proportion, 0)}"
        for count, proportion in zip(balance.counts, balance.shares, strict=True)
    ]
    axes.bar_label(bars, labels, padding=4)
    axes.set_yticks([1, 0], [names[name] for name in balance.classes])
    axes.set_xlim(0, balance.counts[0] * 1.25)
    axes.grid(False, axis="y")
    return axes


def undersampling_and_oversampling(undersampled: Resampled, oversampled: Resampled) -> list[Axes]:
    n, panels = oversampled.before.total, []
    labels, letters = oversampled.y[:n], get_point_names(n)
    for title, rows in (
        ("Before", np.arange(n)),
        ("Undersampled", undersampled.rows),
        ("Oversampled", oversampled.rows),
    ):
        axes = sketch((-2.6, oversampled.before.counts[0] - 0.4), (-1.7, 0.6), title=title)
        for k, (name, colour, marker) in enumerate(
            zip(oversampled.before.classes, (BLUE, ORANGE), "os", strict=True)
        ):
            label(axes, str(name), (-2.6, -1.1 * k), (1, 0))
            for index, row in enumerate(rows[labels[rows] == name]):
                axes.plot(index, -1.1 * k, marker, color=colour, ms=21, alpha=0.3, mew=0)
                label(axes, letters[row], (index, -1.1 * k))
        panels.append(axes)
    return panels


def smote_stages(result: Smote) -> list[Axes]:
    n, step = result.before.total, result.step(0)
    X, is_minority = result.X[:n], result.y[:n] == result.before.classes[-1]
    panels = []
    for title in ("Find an example's neighbours", "Go part of the way to one", "Repeat"):
        axes = panel("Feature 1", "Feature 2", title=title, height=2, width=3.3)
        axes.set(xticks=[], yticks=[])
        axes.margins(0.1)
        axes.plot(*X[~is_minority].T, "o", color=BLUE, ms=5, alpha=0.6)
        axes.plot(*X[is_minority].T, "s", color=ORANGE, ms=7, zorder=3)
        panels.append(axes)
    neighbour_axes, interpolation_axes, result_axes = panels
    for row in result.candidates[0]:
        neighbour_axes.plot(*np.c_[step.start, X[row]], ":", color=INK, linewidth=1.5)
    for axes in (neighbour_axes, interpolation_axes):
        axes.plot(*step.start, "o", ms=15, mfc="none", color=INK)
    interpolation_axes.plot(*np.c_[step.start, step.neighbour], color=INK, linewidth=1.2)
    interpolation_axes.plot(*step.point, "*", color=GREEN, ms=14, zorder=4)
    label(interpolation_axes, "new", step.point, (-9, 3), GREEN)
    for start, end in sorted(set(zip(result.starts, result.neighbours, strict=True))):
        result_axes.plot(*X[[start, end]].T, color=MUTED, linewidth=0.7)
    result_axes.plot(*result.new.T, "*", color=GREEN, ms=10, zorder=4)
    return panels
