"""Batches, splits and folds."""

from typing import Any

import numpy as np

from figures.plots._boxes import draw_tinted_box
from mkdocs_mlcalc.plotting import (
    BLUE,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    panel,
    sketch,
)
from mlcalc import Batches, CrossValidation, Split
from mlcalc.display import digits, show


def _draw_block(axes: Axes, x: float, y: float, size: Any, colour: str, text: str = "") -> None:
    width, height = size
    draw_tinted_box(axes, (x, y), size, colour, alpha=0.14, linewidth=1.2)
    if text:
        label(axes, text, (x + width / 2, y + height / 2))


def rows_in_batches(batches: Batches) -> Axes:
    cell_width = 6.4 / batches.size
    axes = sketch((-1.5, 10.9), (-batches.per_epoch - 0.6, 0.9))
    for index, rows in enumerate(batches.rows):
        y = -index - 0.9
        for column, row in enumerate(rows):
            _draw_block(axes, 0.9 + column * cell_width, y, (cell_width, 0.75), BLUE, str(row + 1))
        label(axes, f"batch {index + 1}", (0.9, y + 0.38), (-5, 0), BLUE)
        arrow(axes, (7.45, y + 0.38), (8.25, y + 0.38), ORANGE)
        label(axes, f"update {index + 1}", (8.25, y + 0.38), (3, 0), ORANGE)
    label(axes, f"One epoch: all {batches.n} rows, once", (4.6, 0.45), weight="bold")
    return axes


def three_way_split(split: Split) -> Axes:
    axes = sketch((0, 12), (-6.4, 0.2))
    subsets = (
        ("Training", "sets parameters", split.training, BLUE),
        ("Validation", "chooses settings", split.validation, ORANGE),
        ("Test", "gives the final score, once", split.test, PURPLE),
    )
    start = 0.1
    for index, (name, purpose, rows, colour) in enumerate(subsets):
        width, y = 11.8 * len(rows) / split.n, -2.1 - 1.3 * index
        centre = start + width / 2
        _draw_block(axes, start, -1.2, (width, 1.2), colour, f"{show(len(rows))}\nrows")
        axes.plot([centre, centre], [-1.2, y - 0.75], color=colour, linewidth=1.2)
        label(axes, name, (centre, y), (-5, 0), colour, weight="bold")
        label(axes, purpose, (centre, y - 0.55), (-5, 0))
        start += width
    return axes


def error_by_random_split(run: CrossValidation) -> Axes:
    axes = panel("Typical miss (thousand dollars)", "Number of splits", height=2.1)
    rmses = np.sqrt(run.validation) / 1000
    counts, edges = np.histogram(rmses, bins=14)
    axes.bar(edges[:-1], counts, np.diff(edges) * 0.9, align="edge", color=BLUE, alpha=0.7)
    top = counts.max() * 1.25
    for value, text, sign in ((rmses.min(), "luckiest", 1), (rmses.max(), "unluckiest", -1)):
        axes.plot([value, value], [0, top], "--", color=ORANGE, linewidth=1.3)
        label(axes, text, (value, top), (sign * 4, -1), ORANGE)
    return axes


def fold_grid(run: CrossValidation) -> Axes:
    k = run.folds.k
    axes, width = sketch((-2.4, 10), (-k - 1.6, 0.8)), 8.2 / k
    label(axes, "MSE", (9.2, 0.35), weight="bold")
    for round_index, error in enumerate(run.validation):
        y = -round_index - 0.9
        label(axes, f"fold {round_index + 1}", ((round_index + 0.5) * width, 0.35), colour=MUTED)
        label(axes, f"round {round_index + 1}", (0, y + 0.4), (-5, 0), MUTED)
        for fold in range(k):
            colour, text = (ORANGE, "") if fold == round_index else (BLUE, "train")
            _draw_block(axes, fold * width + 0.04, y, (width - 0.08, 0.8), colour, text)
        label(axes, "check", ((round_index + 0.5) * width, y + 0.4), colour=ORANGE, weight="bold")
        label(axes, str(digits(error, 1)), (9.7, y + 0.4), (-1, 0), ORANGE)
    label(axes, f"mean {digits(run.mean, 1)}", (9.7, -k - 0.5), (-1, 0), INK, weight="bold")
    return axes
