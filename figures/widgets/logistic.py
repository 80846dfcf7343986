"""Logistic regression: the effect of extreme inputs, and gradient descent on a boundary."""

import numpy as np

import mlcalc
from mlcalc import LogisticDescent, LogisticModel
from mlcalc.arrays import Array
from mlcalc.display import digits, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.display.widgets.two_classes import class_dots, format_missing_class_prompt

_THRESHOLD = mlcalc.sigmoid(0)
_CLASS_NAMES = ("fail", "pass")
_COLOUR_BY_SIGN: dict[int, marks.Colour] = {1: "orange", -1: "blue"}
_run_descent = remembered(mlcalc.logistic_descent)


def add_keen_students(
    ask: Controls, hours: Array, passed: Array, first_hours: Array, spacing: float, max_count: int
) -> Scene:
    """The added students' hours start at one of `first_hours`, and are `spacing` apart."""
    count = ask.slider("count", "Keen students", range(max_count + 1))
    first = ask.slider("first", "The first one studies for", first_hours, unit=" hours")
    if not count:
        ask.disable("first")
    x, y = np.r_[hours, first + spacing * np.arange(count)], np.r_[passed, np.ones(count)]
    x_axis = Axis("Hours of study", 0, first_hours.max() + spacing * (max_count - 0.5))
    line, model = mlcalc.fit_line(x, y), mlcalc.fit_logistic(x, y)
    original_thresholds, thresholds = _compute_thresholds(hours, passed), _compute_thresholds(x, y)
    curves = {"Straight line": line.ends(0, x_axis.high), "S-curve": model.curve(0, x_axis.high)}
    panels = [
        Panel(
            [
                marks.boxes(threshold, -np.inf, np.inf, np.inf, colour="orange", opacity=0.12),
                marks.horizontal(_THRESHOLD, colour="muted", dashed=True, width=1),
                marks.vertical(original_threshold, colour="muted", width=1),
                marks.line(*curve, colour="purple", width=2.5),
                marks.labels(x_axis.high, 0, "predicts a pass", side="left", colour="orange"),
                class_dots(np.c_[x, y], y, ("", ""), size=3.4),
            ],
            x=x_axis,
            y=Axis("", -0.25, 1.35, ticks={p: str(show(p)) for p in (0, _THRESHOLD, 1)}),
            title=title,
            alt=f"{title} fitted to passes and fails, shaded where it predicts a pass.",
            height=160,
        )
        for (title, curve), original_threshold, threshold in zip(
            curves.items(), original_thresholds, thresholds, strict=True
        )
    ]
    all_fail = thresholds[0] >= float(hours.max())
    line_shift, curve_shift = np.abs(np.subtract(thresholds, original_thresholds))
    shift_note = (
        f"The line's cut-off has moved by {digits(line_shift, 2)} hours, "
        f"and the S-curve's by {digits(curve_shift, 2)}."
    ) + " The line now predicts that all the first students fail." * all_fail
    return Scene(
        panels,
        task=Task("Make the line predict a fail for all of the first students.", all_fail),
        readouts={
            "Line's cut-off": digits(thresholds[0], 2),
            "S-curve's cut-off": digits(thresholds[1], 2),
        },
        sentence=shift_note if count else "Both cut-offs are sensible. Now add a keen student.",
    )


def find_a_boundary(
    ask: Controls, groups: dict[str, Array], start: Array, rate: float, updates: int, goal: float
) -> Scene:
    """Each group holds rows of two features and a label. `start` is the weights and the bias."""
    extent = max(np.abs(rows).max() for rows in groups.values()) + 1
    x_axis, y_axis = (Axis(name, -extent, extent) for name in ("Study x₁", "Sleep x₂"))
    ask.presets({name: {"students": rows, "update": 0} for name, rows in groups.items()})
    k = ask.steps("update", "Updates", updates, pace=0.25)
    rows = ask.points(
        "students", "Students", next(iter(groups.values())), x=x_axis, y=y_axis,
        fewest=2, most=24, classes=_CLASS_NAMES, snap=(0.25, 0.25),
    )  # fmt: skip
    X, y = rows[:, :2], rows[:, 2]
    task = f"Get every student right, with a cost under {show(goal)}."
    alt = "Students who passed and failed, with the boundary after the updates so far."

    def create_panel(*background: list[marks.Mark]) -> Panel:
        layers = [*background, class_dots(X, y, _CLASS_NAMES)]
        return Panel(layers, x=x_axis, y=y_axis, alt=alt, drag="students", height=250)

    if not np.ptp(y):
        sentence = format_missing_class_prompt(y, _CLASS_NAMES)
        return Scene([create_panel()], task=Task(task, False), sentence=sentence)
    run = _run_descent(X, y, rate=rate, steps=updates, start=start)
    current = run.after(k)
    return Scene(
        [create_panel(_create_region_marks(current, extent)), _create_cost_panel(run, k, goal)],
        task=Task(task, not current.error_count and current.cost < goal),
        readouts={"Cost J": digits(current.cost, 3), "Mistakes": current.error_count},
        sentence=_describe_update(run, k),
    )


def _compute_thresholds(x: Array, y: Array) -> list[float]:
    """Return the x at which the linear model, and then the logistic model, predicts 0.5."""
    line = mlcalc.fit_line(x, y)
    boundaries = mlcalc.Boundary(line.w, line.b, _THRESHOLD), mlcalc.fit_logistic(x, y).boundary()
    return np.array([boundary.cut_off for boundary in boundaries], dtype=float).tolist()


def _create_region_marks(model: LogisticModel, extent: float) -> list[marks.Mark]:
    """The polygons overlap, so the opacity grows with the magnitude of the score."""
    limits, layers = (-extent, extent), []
    for sign, colour in _COLOUR_BY_SIGN.items():
        for score in (0, 1, 2, 3):
            corners = mlcalc.Boundary(sign * model.w, sign * model.b, score).region(limits, limits)
            if len(corners):
                layers.append(marks.polygon(*corners.T, colour=colour, opacity=0.06))
    misclassified = model.data.X[model.predictions != model.data.labels]
    return [
        *layers,
        marks.line(*model.boundary().segment(limits, limits).T, colour="ink"),
        marks.points(
            *misclassified.T,
            shape="square",
            hollow=True,
            size=11,
            colour="purple",
            legend="wrong class",
        ),
    ]


def _create_cost_panel(run: LogisticDescent, k: int, goal: float) -> Panel:
    return Panel(
        [
            marks.horizontal(goal, colour="green", dashed=True, width=1.3),
            marks.labels(0, goal, "goal", side="right", colour="green", size=11),
            marks.line(np.arange(k + 1), run.costs[: k + 1], colour="purple"),
            marks.points(k, run.costs[k], colour="purple"),
        ],
        x=Axis("Updates", -0.5, run.steps + 0.5),
        y=Axis("Cost J", 0, 1.1 * max(run.costs.max(), goal)),
        alt="The cost after each update so far, and a dashed line at the goal.",
        height=125,
    )


def _describe_update(run: LogisticDescent, k: int) -> str:
    if k == 0:
        return "The boundary starts as a guess. Deeper shading means a surer model. Press Run."
    previous, current = run.after(k - 1), run.after(k)
    if current.cost > previous.cost + 1e-9:
        return "The step was too long for these points, so the cost rose."
    if not current.error_count and not previous.error_count:
        return "Every student is right, yet the cost still falls, because the model gets surer."
    if current.error_count < previous.error_count:
        return (
            "The boundary moved. "
            f"The mistakes fell from {previous.error_count} to {current.error_count}."
        )
    if current.error_count > previous.error_count:
        return "The mistakes rose, but the cost fell. Descent follows the cost, not the count."
    if k == run.steps:
        return (
            f"The run ends with {current.error_count} on the wrong side. "
            "Can a straight line do better?"
        )
    return "There are as many mistakes as before, but the probabilities fit a little better."
