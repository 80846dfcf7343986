"""Correlation: compute Pearson's r step by step, for dragged or typed points."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import NotDefined, digits
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks
from mlcalc.preprocessing import Correlation

_COLUMNS_AT_STEP = [
    ["x", "y"],
    ["x", "y"],
    ["x", "y", "dx", "dy"],
    ["dx", "dy", "product"],
    ["dx", "dy", "dx2", "dy2"],
    ["product", "dx2", "dy2"],
]
_MAX_DAYS = 30
_TASK = "Keep the first days, and add one that makes r negative. Step to the end to check."


def pearson_steps(ask: Controls, x: Array, y: Array, odd_day: Array, curve: Array) -> Scene:
    initial_days = np.c_[x, y]
    with_outlier = np.r_[initial_days, [odd_day]]
    x_axis = Axis.around("Temperature (°C)", with_outlier[:, 0], curve[:, 0], pad=0.14)
    y_axis = Axis("Sales", 0, 1.25 * y.max())
    presets = {"First days": initial_days, "With the odd day": with_outlier, "A curve": curve}
    ask.presets({name: {"days": rows} for name, rows in presets.items()})
    days = ask.points(
        "days", "Days", initial_days, x=x_axis, y=y_axis,
        fewest=3, most=_MAX_DAYS, snap=(0.5, 10), typed=True,
    )  # fmt: skip
    is_draggable = x_axis.contains(days[:, 0]) and y_axis.contains(days[:, 1])
    if not is_draggable:
        x_axis, y_axis = Axis.around("x", days[:, 0]), Axis.around("y", days[:, 1])
    last_step = len(_COLUMNS_AT_STEP) - 1
    k = ask.steps("step", "Step", last_step, pace=1.8)

    def create_panel(background: list[marks.Mark]) -> Panel:
        layers = [*background, marks.points(*days.T, colour="ink")]
        alt = "Sales against temperature. A rectangle joins each day to the two means."
        return Panel(layers, x=x_axis, y=y_axis, alt=alt, height=230, drag="days" * is_draggable)

    if not np.ptp(days, axis=0).all():
        return Scene(
            [create_panel([])],
            task=Task(_TASK, False),
            readouts={"Days": len(days), "r": NotDefined("a column is constant")},
            sentence="One column never changes, so the formula would divide by zero. Move a day.",
        )
    result = mlcalc.pearson(*days.T)
    has_one_added = len(days) == len(initial_days) + 1 and all(
        row in days.tolist() for row in initial_days.tolist()
    )
    return Scene(
        [create_panel(_create_step_marks(result, k))],
        task=Task(_TASK, k == last_step and has_one_added and result.r < 0),
        readouts={"Days": len(days), "r": digits(result.r, 3) if k == last_step else "?"},
        sentence=_describe_steps(result)[k],
        details=[
            *([result.working()[k - 1 : k]] if k else []),
            result.table().pick_columns(_COLUMNS_AT_STEP[k]),
        ],
    )


def _create_step_marks(result: Correlation, k: int) -> list[marks.Mark]:
    x, y, x_mean, y_mean = result.x, result.y, result.x_mean, result.y_mean
    mean_lines = [
        marks.vertical(x_mean, colour="muted", dashed=True, width=1.3, legend="means"),
        marks.horizontal(y_mean, colour="muted", dashed=True, width=1.3),
    ]
    if k < 2:
        return mean_lines if k else []
    if k == 2:
        return [
            *mean_lines,
            marks.segments(x_mean, y, x, y, colour="green", width=1.5, legend="u, across"),
            marks.segments(x, y_mean, x, y, colour="purple", width=1.5, legend="v, up"),
        ]
    is_positive, is_negative = result.dx * result.dy > 0, result.dx * result.dy < 0
    return [
        marks.boxes(x_mean, y_mean, x[is_positive], y[is_positive], width=1, legend="positive uv"),
        marks.boxes(
            *(x_mean, y_mean, x[is_negative], y[is_negative]),
            colour="orange",
            width=1.5,
            dashed=True,
            legend="negative uv",
        ),
        *mean_lines,
    ]


def _describe_steps(result: Correlation) -> list[str]:
    products = np.abs(result.dx * result.dy)
    if abs(result.r) < 0.3:
        conclusion = "The positive and negative areas nearly cancel. There may still be a curve."
    else:
        sign, slope = ("positive", "rises") if result.r > 0 else ("negative", "falls")
        conclusion = f"The {sign} areas win, so the best straight line {slope}."
        if products.max() > products.sum() / 2:
            conclusion += " One day has more area than all the others together."
    return [
        "Each dot is one day. Guess r, and then press Step.",
        "The two means cut the plot into four corners.",
        "Each day now has a distance across, u, and a distance up, v.",
        "Each product is the area of a rectangle. Upper left and lower right count as negative.",
        "The sums of squares measure the spread of each column. Dividing will remove the units.",
        conclusion,
    ]
