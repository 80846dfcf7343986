"""Panels of the regression widgets: the fitted line, and views of its cost."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display.widgets import Axis, Panel, marks, remembered
from mlcalc.regression import Descent, LinearModel
from mlcalc.regression.descent import compute_hessian


def create_fit_panel(
    line: LinearModel, best: LinearModel | None = None, *, height: int, y_limit_ratio: float = 1.4
) -> Panel:
    x, y = line.data.x, line.data.y
    x_axis = Axis("Size (thousand sq ft)", 0, 1.15 * x.max())
    layers = [
        marks.residuals(x, y, line.fitted, legend="error" if len(x) > 2 else ""),
        marks.line(*line.ends(0, x_axis.high), width=2.5, legend="your line" if len(x) > 2 else ""),
        marks.points(x, y, colour="ink"),
    ]
    if best:
        endpoints = best.ends(0, x_axis.high)
        layers.append(marks.line(*endpoints, colour="green", dashed=True, legend="best line"))
    return Panel(
        layers,
        x=x_axis,
        y=Axis("Price (thousand dollars)", 0, y_limit_ratio * y.max()),
        alt="Price against size. An upright bar joins each house to the line.",
        height=height,
    )


@remembered
def create_cost_contours(x: Array, y: Array, x_axis: Axis, y_axis: Axis) -> marks.Mark:
    ws, bs = (np.linspace(axis.low, axis.high, 60) for axis in (x_axis, y_axis))
    # The square root of the cost grows linearly, so its contours are evenly spaced.
    root_costs = np.sqrt(mlcalc.cost_surface(mlcalc.examples(x, y), ws, bs))
    levels = root_costs.max() * np.array([0.025, 0.06, 0.13, 0.25, 0.4, 0.55, 0.7, 0.85])
    return marks.contours(ws, bs, root_costs, levels, opacity=0.55)


def create_cost_slice_panel(run: Descent, best: LinearModel, k: int) -> Panel:
    """Plot the cost through its minimum, along the direction of highest curvature."""
    steepest = np.linalg.eigh(compute_hessian(run.data.x))[1][:, -1]
    positions = (run.path.points - (best.w[0], best.b)) @ (steepest * np.sign(steepest[0]))
    offsets = np.linspace(-1, 1, 31) * 3.2 * abs(positions[0])
    slice_costs = best.cost + mlcalc.curvatures(run.data.x)[-1] * offsets**2 / 2
    visited, costs = positions[: k + 1], run.costs[: k + 1]
    return Panel(
        [
            marks.line(offsets, slice_costs, colour="muted", width=1.5),
            marks.arrows(
                visited[:-1], costs[:-1], visited[1:], costs[1:], colour="orange", width=1.3, gap=3
            ),
            marks.points(visited, costs, colour="orange", size=2.5),
            marks.points(visited[-1], costs[-1]),
        ],
        x=Axis("Side view", offsets[0], offsets[-1], ticks={0: "best"}),
        y=Axis("", -0.06 * slice_costs.max(), slice_costs.max(), ticks={}),
        title="The bowl",
        alt="The bowl of the cost from the side, with a dot for each update so far.",
        height=160,
        half=True,
    )


def create_cost_curve_panel(run: Descent, k: int, goal: float) -> Panel:
    updates, costs = np.arange(k + 1), run.costs[: k + 1]
    return Panel(
        [
            marks.horizontal(goal, colour="green", dashed=True, width=1.3),
            marks.labels(0.8 * run.steps, goal, "goal", side="above", colour="green", size=11),
            marks.line(updates, costs, colour="orange"),
            marks.points(k, costs[-1]),
        ],
        x=Axis("Updates", 0, run.steps),
        y=Axis("", goal / 20, run.costs[0] * 1e4, log=True),
        title="Cost (log scale)",
        alt="The cost after each update so far, on a log scale.",
        height=160,
        half=True,
    )
