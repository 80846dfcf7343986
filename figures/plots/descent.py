"""The cost surface, and gradient descent on it."""

from itertools import pairwise
from typing import Any

import numpy as np

import mlcalc
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    Axes,
    arrow,
    label,
    log_axis,
    panel,
    panel_3d,
)
from mlcalc import Descent, LinearModel
from mlcalc.arrays import Array
from mlcalc.display import show
from mlcalc.optimise import Path
from mlcalc.regression.descent import compute_hessian


def _compute_cost_by_weight(best: LinearModel, weights: Any) -> Array:
    return mlcalc.cost_surface(best.data, weights, [best.b])[0]


def _create_cost_slice(
    best: LinearModel, extent: float, title: str = "", height: float = 2.4
) -> Axes:
    axes = panel("Weight w", "Cost J", title=title, height=height)
    weights = best.w[0] + np.linspace(-extent, extent, 61)
    axes.plot(weights, _compute_cost_by_weight(best, weights), color=BLUE)
    return axes


def _draw_steps(axes: Axes, path: Path) -> None:
    points = list(zip(path.points[:, 0], path.costs, strict=True))
    max_step = np.abs(np.diff(path.points[:, 0])).max()
    for start, end in pairwise(points):
        if abs(end[0] - start[0]) > max_step / 5:
            arrow(axes, start, end, ORANGE, shrinkB=3, connectionstyle="arc3,rad=-0.6")
    axes.plot(path.points[:, 0], path.costs, "o", color=ORANGE, markersize=5)
    label(axes, "start", points[0], (8, 2), ORANGE)


def _descend_on_weight(best: LinearModel, rate: float, steps: int) -> Path:
    def compute_cost_and_gradient(w: Array) -> tuple[float, Array]:
        line = LinearModel(w, best.b, best.data)
        return line.cost, line.dw

    return mlcalc.descend(compute_cost_and_gradient, [0], rate=rate, steps=steps)


def _create_cost_contours(
    best: LinearModel, w_limits: tuple[float, float], b_limits: tuple[float, float], **options: Any
) -> Axes:
    axes = panel("Weight w", "Bias b", **options)
    weights, biases = np.linspace(*w_limits, 45), np.linspace(*b_limits, 45)
    # Levels are evenly spaced in the square root of the cost, which suits a coarse grid.
    costs = mlcalc.cost_surface(best.data, weights, biases)
    levels = costs.min() + np.ptp(costs) * np.linspace(0.05, 1, 9) ** 2
    axes.contour(weights, biases, costs, levels, colors=BLUE, linewidths=0.9, alpha=0.6)
    axes.grid(False)
    axes.plot(best.w[0], best.b, "*", color=INK, markersize=11, zorder=5)
    return axes


def cost_surface(best: LinearModel) -> Any:
    # The cost is ill-conditioned, so the mesh follows its ellipses around the minimum.
    curvatures, directions = np.linalg.eigh(compute_hessian(best.data.x))
    radius, angle = np.meshgrid(np.linspace(0, 1, 7), np.linspace(0, 2 * np.pi, 37))
    circle = np.stack([np.cos(angle), np.sin(angle)], axis=-1) * radius[..., None]
    extent = abs(best.w[0]) / 4
    w, b = np.moveaxis(extent * circle / np.sqrt(curvatures) @ directions.T, -1, 0)
    costs = best.cost + (extent * radius) ** 2 / 2
    axes = panel_3d("Weight w", "Bias b", "Cost J")
    axes.plot_wireframe(best.w[0] + w, best.b + b, costs, rstride=3, color=BLUE, linewidth=0.8)
    axes.plot([best.w[0]], [best.b], [best.cost], "*", color=ORANGE, markersize=14, zorder=5)
    axes.view_init(24, -145)
    return axes


def descent_on_one_weight(best: LinearModel, rate: float) -> Axes:
    axes = _create_cost_slice(best, best.w[0] * 1.1)
    _draw_steps(axes, _descend_on_weight(best, rate, steps=7))
    return axes


def gradient_sign(best: LinearModel) -> Axes:
    w = best.w[0]
    axes = _create_cost_slice(best, w)
    for sign, text in ((-1, "slope < 0:\nraise w"), (1, "slope > 0:\nlower w")):
        line = LinearModel(np.array([w + sign * w * 0.65]), best.b, best.data)
        position, offsets = line.w[0], np.array([-0.22, 0.22]) * w
        axes.plot(position + offsets, line.cost + line.dw[0] * offsets, color=ORANGE, linewidth=2.5)
        axes.plot(position, line.cost, "o", color=ORANGE)
        arrow(axes, (position, line.cost), (position - sign * w * 0.4, line.cost))
        label(axes, text, (position, line.cost), (-sign * 8, 14))
    return axes


def _evaluate_double_well(point: Any) -> tuple[Any, Array]:
    """Return the cost and gradient of a function with two minima. The left one is global."""
    u, v = point
    return (u**2 - 1) ** 2 + 0.35 * u + v**2, np.array([4 * u * (u**2 - 1) + 0.35, 2 * v])


def local_and_global_minima() -> Axes:
    axes = panel("First weight", "Second weight", height=2.6)
    u, v = np.meshgrid(np.linspace(-1.7, 1.7, 50), np.linspace(-1.4, 1.9, 44))
    levels = [-0.25, 0.05, 0.45, 0.75, 1.1, 1.6, 2.2, 3]
    axes.contour(
        u, v, _evaluate_double_well((u, v))[0], levels, colors=BLUE, linewidths=0.9, alpha=0.55
    )
    for start, colour, marker, name in (
        ((-0.12, 1.7), GREEN, "o", "global\nminimum"),
        ((0.3, 1.7), ORANGE, "s", "local\nminimum"),
    ):
        path = mlcalc.descend(_evaluate_double_well, start, rate=0.06, steps=40).points
        axes.plot(*path.T, marker=marker, color=colour, markersize=3.5, linewidth=1.4)
        label(axes, name, path[-1], (0, -10), colour, weight="bold", boxed=True)
    label(axes, "two starts", (0.1, 1.7), (0, 7), boxed=True)
    axes.set(xticks=[], yticks=[])
    return axes


def cost_by_learning_rate(*runs: Descent) -> Axes:
    axes = panel("Updates", "Cost J (log scale)", height=2.7)
    for run, colour, linestyle in zip(runs, (BLUE, GREEN, ORANGE), ("--", "-", ":"), strict=True):
        axes.plot(run.costs, linestyle, color=colour, linewidth=2.4)
        label(axes, f"η = {show(run.rate)}", (run.steps, run.costs[-1]), (-2, 7), colour)
    log_axis(axes)
    return axes


def _draw_update_arrows(axes: Axes, run: Descent, count: int, curvature: float = 0.3) -> None:
    """Draw curved arrows, because straight ones overlap when the updates oscillate."""
    for start, end in pairwise(zip(run.ws[: count + 1], run.bs, strict=False)):
        arrow(axes, start, end, ORANGE, shrinkB=3, connectionstyle=f"arc3,rad={-curvature}")


def overshooting(run: Descent, best: LinearModel) -> Axes:
    w, b = run.ws, run.bs
    padding = 0.25 * np.ptp(w)
    axes = _create_cost_contours(
        best, (w.min() - padding, w.max() + padding), (b.min() - padding, b.max() + padding)
    )
    _draw_update_arrows(axes, run, run.steps)
    axes.plot(w, b, "o", color=ORANGE, markersize=5)
    for k in range(run.steps + 1):
        sign = 1 if w[k] > best.w[0] else -1
        label(axes, str(k), (w[k], b[k]), (sign * 5, sign * 3), weight="bold")
    return axes


def raw_and_standardised(*runs: Descent) -> list[Axes]:
    panels = []
    for run, title, curvature in zip(
        runs, ("Raw size", "Standardised size"), (0.3, 0), strict=True
    ):
        best = mlcalc.fit_line(run.data.x, run.data.y)
        w, b = best.w[0], best.b
        extent = 1.15 * max(abs(w), abs(b))
        axes = _create_cost_contours(
            best, (w - extent, w + extent), (b - extent, b + extent), title=title, height=3, width=3
        )
        _draw_update_arrows(axes, run, 3, curvature)
        axes.plot(run.ws, run.bs, "o", color=ORANGE, markersize=4)
        for k in (1, 2):
            label(axes, str(k), (run.ws[k], run.bs[k]), (5, -4), weight="bold", boxed=True)
        label(axes, "start", (run.ws[0], run.bs[0]), (6, -3), ORANGE, boxed=True)
        panels.append(axes)
    return panels


def cost_by_step(run: Descent, early_updates: int) -> list[Axes]:
    early_axes = panel(
        "Updates", "Cost J", title=f"The first {early_updates} updates", height=1.9, width=3.1
    )
    early_axes.plot(run.costs[: early_updates + 1], color=BLUE)
    full_axes = panel("Updates", "Cost J (log scale)", title="The whole run", height=1.9, width=3.1)
    full_axes.plot(run.costs, color=BLUE)
    log_axis(full_axes)
    return [early_axes, full_axes]


def contour_path(run: Descent, best: LinearModel, marked_updates: list[int]) -> Axes:
    w, b = best.w[0], best.b
    axes = _create_cost_contours(best, (-0.12 * w, 1.45 * w), (-0.3 * b, 1.7 * b), height=2.7)
    axes.plot(run.ws, run.bs, color=ORANGE)
    axes.plot(run.ws[marked_updates], run.bs[marked_updates], "o", color=ORANGE, markersize=5)
    for k in marked_updates:
        text = f"after {show(k)}" if k else "start"
        label(axes, text, (run.ws[k], run.bs[k]), (-3, 6) if k else (6, -4), ORANGE, boxed=True)
    label(axes, "best", (w, b), (8, -4), boxed=True)
    return axes
