"""Multiclass classification: handwritten digits and softmax."""

import numpy as np
from matplotlib.patches import FancyBboxPatch, Rectangle

from figures.plots._pixels import draw_pixels
from figures.widgets._digits import IMAGE_SIZE, normalise_image
from mkdocs_mlcalc.plotting import (
    BLUE,
    GRID,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    sketch,
)
from mlcalc import Dataset, Softmax
from mlcalc.display import digits, show


def one_of_each_digit(images: Dataset) -> Axes:
    rows = np.asarray(images)
    classes, first_rows = np.unique(rows[:, -1], return_index=True)
    axes = sketch((-0.5, 48.5), (24.5, -0.5))
    for k, image in enumerate(rows[first_rows, :-1]):
        left, top = k % 5 * (IMAGE_SIZE + 2), k // 5 * (IMAGE_SIZE + 4.5)
        axes.add_patch(Rectangle((left, top), IMAGE_SIZE, IMAGE_SIZE, fill=False, edgecolor=GRID))
        label(axes, f"y = {show(classes[k])}", (left + IMAGE_SIZE / 2, top + IMAGE_SIZE), (0, -4))
        draw_pixels(axes, normalise_image(image), (left, top), step=1)
    return axes


def softmax_layer(result: Softmax) -> Axes:
    class_count = len(result)
    axes = sketch((0, 10), (class_count + 0.1, -0.9))
    box = FancyBboxPatch((2.9, 0.3), 1.2, class_count - 0.6, boxstyle="round,pad=0.2", linewidth=0)
    box.set(facecolor=PURPLE, alpha=0.2)
    axes.add_patch(box)
    label(axes, "softmax", (3.5, class_count / 2), rotation=90, weight="bold")
    label(axes, "Scores", (0.9, -0.45), weight="bold")
    label(axes, "Probabilities", (7.4, -0.45), weight="bold")
    for k, (z, p) in enumerate(zip(result.scores, result, strict=True)):
        row, is_predicted = k + 0.5, p == max(result)
        label(axes, str(show(z)), (0.9, row))
        arrow(axes, (1.6, row), (2.65, row), MUTED)
        arrow(axes, (4.35, row), (5.2, row), MUTED)
        axes.barh(row, 3.5 * p, 0.6, left=5.4, color=ORANGE if is_predicted else BLUE)
        label(axes, str(digits(p, 3)), (5.4 + 3.5 * p, row), (4, 0))
    return axes
