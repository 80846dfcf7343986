"""The sigmoid, and the cross-entropy loss."""

from itertools import pairwise

import numpy as np

import mlcalc
from figures.plots._classification import CLASS_STYLES, add_top_legend, draw_points
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    panel,
)
from mlcalc import LinearModel, LogisticDescent, LogisticModel
from mlcalc.arrays import Array
from mlcalc.display import digits, show
from mlcalc.training_data import Examples

_THRESHOLD = mlcalc.sigmoid(0)
_LINE_STYLES = ((BLUE, "--"), (PURPLE, "-"), (GREEN, ":"))


def _create_student_scatter(data: Examples, title: str = "", height: float = 2.1) -> Axes:
    axes = panel("Hours of study", "Prediction", title=title, height=height, width=3.3)
    for k, (colour, marker) in enumerate(CLASS_STYLES[:2]):
        draw_points(axes, np.c_[data.x, data.y][data.y == k], colour, marker, size=6.5)
    axes.axhline(_THRESHOLD, color=MUTED, linewidth=1, linestyle=":")
    axes.set(ylim=(-0.35, 1.35), yticks=[0, _THRESHOLD, 1])
    axes.grid(False)
    return axes


def shifted_threshold(before: LinearModel, after: LinearModel) -> list[Axes]:
    panels, x_max = [], after.data.x.max() * 1.04
    for line, title in ((before, "The first students"), (after, "With the keen students")):
        axes = _create_student_scatter(line.data, title)
        threshold = mlcalc.Boundary(line.w, line.b, _THRESHOLD).cut_off
        assert isinstance(threshold, float)
        axes.plot(*line.ends(0, x_max), color=INK)
        axes.axvspan(threshold, x_max, color=ORANGE, alpha=0.13, linewidth=0)
        label(axes, f"predicts a pass\nfrom {digits(threshold, 1)} hours", (x_max, -0.25), (-6, 2))
        axes.set(xlim=(0, x_max))
        panels.append(axes)
    return panels


def line_and_sigmoid(line: LinearModel, model: LogisticModel) -> Axes:
    axes, x_max = _create_student_scatter(line.data, height=2.5), line.data.x.max() * 1.04
    axes.plot(*line.ends(0, x_max), "--", color=INK, linewidth=1.5)
    axes.plot(*model.curve(0, x_max), color=PURPLE, linewidth=2.4)
    label(axes, "logistic regression", (x_max * 0.2, 1), (1, 8), PURPLE, weight="bold")
    label(axes, "straight line", (x_max / 2, line.predict(x_max / 2)), (4, -5))
    axes.set(xlim=(0, x_max), ylim=(-0.15, 1.3))
    return axes


def sigmoid_curve(marked_scores: list[float]) -> Axes:
    axes, z = panel("Score z", "Probability σ(z)"), np.linspace(-6.5, 6.5, 90)
    axes.plot(z, mlcalc.sigmoid(z), color=PURPLE, linewidth=2.4)
    for score, p in zip(marked_scores, mlcalc.sigmoid(marked_scores), strict=True):
        axes.plot(score, p, "o", color=INK, markersize=5)
        text = f"σ({show(score)}) {'≈' if score else '='} {digits(p, 2 if score else 1)}"
        label(axes, text, (score, p), (-5, 3) if score < 0 else (6, -3), boxed=True)
    axes.set(yticks=[0, _THRESHOLD, 1])
    return axes


def sigmoid_by_weight_and_bias(weights: list[float], biases: list[float]) -> list[Axes]:
    x, panels = np.linspace(-7, 7, 110), []
    for title, curves in (
        ("Change w, with b = 0", {f"w = {show(w)}": w * x for w in weights}),
        ("Change b, with w = 1", {f"b = {show(b)}": x + b for b in biases}),
    ):
        axes = panel("Input x", "Probability", title=title, height=2.1)
        for (name, z), (colour, linestyle) in zip(curves.items(), _LINE_STYLES, strict=True):
            axes.plot(x, mlcalc.sigmoid(z), linestyle, color=colour, linewidth=2.2, label=name)
        add_top_legend(axes)
        axes.set(yticks=[0, _THRESHOLD, 1])
        panels.append(axes)
    return panels


def squared_against_cross_entropy(best: LogisticModel) -> list[Axes]:
    weights = best.w[0] + np.linspace(-2.6, 2.6, 131)
    models = [LogisticModel(np.array([w]), best.b, best.data) for w in weights]
    squared_axes = panel("Weight w", "Cost", title="Squared error", height=1.9, width=3.2)
    costs = [mlcalc.cost(model.errors) for model in models]
    squared_axes.plot(weights, costs, color=ORANGE, linewidth=2.2)
    label(squared_axes, "flat: descent stalls", (weights[0], costs[0]), (1, 5))
    squared_axes.set(ylim=(0, max(costs) * 1.15))
    entropy_axes = panel("Weight w", "Cost", title="Cross-entropy", height=1.9, width=3.2)
    entropy_axes.plot(weights, [model.cost for model in models], color=BLUE, linewidth=2.2)
    label(entropy_axes, "steep: a clear way down", (weights[8], models[8].cost), (9, 0))
    return [squared_axes, entropy_axes]


def _descend_on_one_example(y: int, start: float) -> Array:
    def compute_loss_and_gradient(z: Array) -> tuple[float, Array]:
        return mlcalc.log_loss(y, mlcalc.sigmoid(z[0])), mlcalc.sigmoid(z) - y

    path = mlcalc.descend(compute_loss_and_gradient, mlcalc.log_odds(start), rate=1.5, steps=5)
    return np.c_[mlcalc.sigmoid(path.points), path.costs]


def two_log_losses() -> list[Axes]:
    p, panels = mlcalc.sigmoid(np.linspace(-4.5, 4.5, 70)), []
    for y, title in ((1, "When y = 1: −ln p"), (0, "When y = 0: −ln(1 − p)")):
        axes = panel("Probability p of class 1", "Loss", title=title, height=2.1, width=3.2)
        axes.plot(p, mlcalc.log_loss(y, p), color=CLASS_STYLES[y][0], linewidth=2.2)
        points, sign = _descend_on_one_example(y, abs(1 - y - 0.04)), 1 if y else -1
        for start, end in pairwise(points[:4]):
            arrow(axes, start, end, shrinkB=3, connectionstyle=f"arc3,rad={-0.35 * sign}")
        axes.plot(*points.T, "o", color=INK, markersize=4)
        label(axes, "sure and wrong", points[0], (8 * sign, 6))
        label(axes, "sure and\nright", (y, 0.45), (-sign, 8))
        panels.append(axes)
    return panels


def sigmoid_by_update(run: LogisticDescent, updates: list[int]) -> Axes:
    axes = _create_student_scatter(run.data, height=2.4)
    for k, (colour, linestyle) in zip(updates, _LINE_STYLES, strict=True):
        model = run.after(k)
        text = f"after {show(k)}"
        axes.plot(*model.curve(), linestyle, color=colour, linewidth=2.2, label=text)
    axes.legend(loc="upper left")
    axes.set(ylim=(-0.1, 1.1))
    return axes
