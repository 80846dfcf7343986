"""Regression and classification metrics."""

import numpy as np
from matplotlib.patches import Rectangle

from figures.plots._boxes import draw_tinted_box
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, Axes, dots, label, panel, sketch
from mlcalc import Confusion, InputError, NotDefined, RegressionMetrics, ThresholdSweep
from mlcalc.arrays import Array
from mlcalc.display import digits, show


def residuals_of_line_and_mean(x: Array, scores: RegressionMetrics) -> list[Axes]:
    panels = []
    for name, result in (("The line", scores), ("The mean", scores.baseline)):
        title = f"{name}: squares add to {show(result.squared_sum)}"
        axes = panel("x", "y", title=title, height=1.9, width=3.1)
        axes.plot(x, result.predicted, color=INK, linewidth=1.6)
        axes.vlines(x, result.actual, result.predicted, color=ORANGE, linewidth=2.2)
        axes.plot(x, result.actual, "o", color=BLUE)
        for position, y, error in zip(x, result.actual, result.errors, strict=True):
            label(axes, str(show(error)), (position, y), (0, -6 if error > 0 else 6), ORANGE)
        axes.margins(0.1, 0.3)
        panels.append(axes)
    return panels


_CELLS = {
    "tp": (0, 0, "True positive", "spam, caught"),
    "fn": (1, 0, "False negative", "spam, missed"),
    "fp": (0, 1, "False positive", "good, blocked"),
    "tn": (1, 1, "True negative", "good, let in"),
}


def _draw_frame(axes: Axes, x: float, y: float, width: float, height: float, colour: str) -> None:
    draw_tinted_box(axes, (x, y), (width, height), colour, alpha=0.1, linewidth=1.4)


def _draw_headings(axes: Axes, height: float) -> None:
    for index, class_name in enumerate(("yes", "no")):
        label(axes, f"Predicted {class_name}", (5 * index + 2.4, 0.45), weight="bold")
        label(axes, f"Actual\n{class_name}", (-1.1, -height * (index + 0.5)), weight="bold")


def confusion_matrix_cells(counts: Confusion) -> Axes:
    axes = sketch((-2.1, 9.9), (-8.7, 0.9))
    _draw_headings(axes, 4)
    for cell, (column, row, name, description) in _CELLS.items():
        x, y, count = 5 * column, -4 * row, getattr(counts, cell)
        colour = GREEN if column == row else ORANGE
        _draw_frame(axes, x, y - 3.8, 4.8, 3.8, colour)
        label(axes, name, (x + 2.4, y - 0.45), colour=colour, weight="bold")
        label(axes, f"{count} {description}", (x + 2.4, y - 1.05))
        dot_rows, dot_columns = np.divmod(np.arange(count), 10)
        dots(axes, x + 0.6 + 0.4 * dot_columns, y - 1.75 - 0.4 * dot_rows, colour, 6.5)
    return axes


def precision_and_recall(counts: Confusion) -> list[Axes]:
    panels = []
    for title, box in (
        ("Precision reads the predicted positives", (0, -2.6, 4.8, 2.6)),
        ("Recall reads the real positives", (0, -1.3, 9.8, 1.3)),
    ):
        axes = sketch((-2.1, 9.9), (-3.4, 0.9), title=title)
        _draw_headings(axes, 1.3)
        axes.add_patch(Rectangle((0, -2.6), 9.8, 2.6, fill=False, color=MUTED, linewidth=0.6))
        _draw_frame(axes, *box, BLUE)
        for cell, (column, row, *_) in _CELLS.items():
            text = f"{cell.upper()} {getattr(counts, cell)}"
            weight = "bold" if cell == "tp" else "normal"
            label(axes, text, (5 * column + 2.4, -1.3 * row - 0.65), weight=weight)
        panels.append(axes)
    return panels


def emails_by_score(sweep: ThresholdSweep, threshold: float) -> Axes:
    axes = panel("The filter's score", height=1.7, width=3.4)
    for y, rows, marker, colour in (
        (1, sweep.actual, "^", ORANGE),
        (0, ~sweep.actual, "o", BLUE),
    ):
        axes.plot(sweep.scores[rows], np.full(rows.sum(), y), marker, color=colour)
    axes.axvspan(threshold, 1, color=ORANGE, alpha=0.08, linewidth=0)
    axes.axvline(threshold, color=INK, linestyle="--", linewidth=1.4)
    label(axes, "threshold", (threshold, 1.7), (0, 3))
    counts = sweep.at(threshold)
    for cell, (column, row, *_) in _CELLS.items():
        text = f"{cell.upper()} {getattr(counts, cell)}"
        label(axes, text, (1 - column, 1 - row), (12 * column - 6, 8), weight="bold")
    axes.set(xlim=(0, 1), ylim=(-0.4, 1.7))
    axes.set_yticks([0, 1], ["good", "spam"])
    return axes


def roc_and_precision_recall(sweep: ThresholdSweep, threshold: float) -> list[Axes]:
    roc, curve, counts = sweep.roc, sweep.precision_recall, sweep.at(threshold)
    if isinstance(roc, NotDefined) or isinstance(curve, NotDefined):
        raise InputError("These curves need examples of both classes.")
    roc_axes = panel("False positive rate", "Recall", title="ROC curve", width=2.9)
    roc_axes.fill_between(*roc, color=BLUE, alpha=0.1, linewidth=0)
    roc_axes.plot([0, 1], [0, 1], "--", color=MUTED, linewidth=1.2)
    label(roc_axes, "guessing", (0.5, 0.5), (5, -3), MUTED)
    label(roc_axes, f"area {digits(sweep.auc, 2)}", (0.75, 0.12), colour=BLUE, weight="bold")
    precision_axes = panel("Recall", "Precision", title="Precision-recall curve", width=2.9)
    precision_axes.axhline(sweep.actual.mean(), linestyle="--", color=MUTED, linewidth=1.2)
    label(precision_axes, "guessing", (0.2, sweep.actual.mean()), (0, -4), MUTED)
    for axes, points, operating_point, offset in (
        (roc_axes, roc, (counts.false_positive_rate, counts.recall), (2, -7)),
        (precision_axes, curve, (counts.recall, counts.precision), (-8, -3)),
    ):
        axes.plot(*points, "o-", color=BLUE, markersize=3)
        axes.plot(*np.array(operating_point), "D", color=ORANGE, markersize=7)
        label(axes, f"threshold {show(threshold)}", operating_point, offset, ORANGE)
        axes.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04))
    return [roc_axes, precision_axes]
