"""Linear regression: fit a line by hand, step through descent, and choose a learning rate."""

from dataclasses import replace

import numpy as np

import mlcalc
from figures.widgets._regression_panels import (
    create_cost_contours,
    create_cost_curve_panel,
    create_cost_slice_panel,
    create_fit_panel,
)
from mlcalc.arrays import Array
from mlcalc.display import FormattedNumber, digits, percent, show, sig
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.regression import Descent, LinearModel

_fit_line = remembered(mlcalc.fit_line)
_run_descent = remembered(mlcalc.gradient_descent)


def fit_by_hand(
    ask: Controls, x: Array, y: Array, weights: Array, biases: Array, goal: float
) -> Scene:
    w = ask.slider("w", "Weight w", weights, start=weights[len(weights) // 5])
    b = ask.slider("b", "Bias b", biases, start=biases[len(biases) // 2])
    is_revealed = ask.toggle("best", "Show the best line")
    line, best = mlcalc.line(x, y, slope=w, bias=b), _fit_line(x, y)
    sentence = _describe_residuals(line)
    if is_revealed:
        sentence = (
            f"The best line has w ≈ {digits(best.w[0], 1)} and b ≈ {digits(best.b, 1)}. "
            f"No line costs less than its {_format_cost(best.cost)}."
        )
    return Scene(
        [create_fit_panel(line, best if is_revealed else None, height=240)],
        task=Task(f"Move the line until the cost is under {show(goal)}.", line.cost < goal),
        readouts={
            "Cost J": _format_cost(line.cost),
            "Largest miss": digits(np.abs(line.errors).max()),
        },
        sentence=sentence,
    )


def descent_steps(
    ask: Controls, x: Array, y: Array, rate: float, updates: int, goal: float
) -> Scene:
    best = _fit_line(x, y)
    w, b = best.w[0], best.b
    x_axis, y_axis = (
        Axis("Weight w", *sorted([-w / 4, 2 * w])),
        Axis("Bias b", *sorted([-b, 3 * b])),
    )
    high_cost_start, low_cost_start = np.round([1.8 * w, 2.7 * b]), np.round([0.45 * w, 2.7 * b])
    starts = {"High up": high_cost_start, "In the valley": low_cost_start, "At zero": (0, 0)}
    ask.presets({name: {"start": start, "update": 0} for name, start in starts.items()})
    (start,) = ask.points("start", "Start (w, b)", high_cost_start, x=x_axis, y=y_axis, typed=True)
    rate = _ask_rate(ask, rate)
    k = ask.steps("update", "Updates", updates, pace=0.5)
    is_draggable = x_axis.contains(start[0]) and y_axis.contains(start[1])
    if not is_draggable:
        x_axis, y_axis = (
            Axis.around(axis.label, axis.low, axis.high, coordinate)
            for axis, coordinate in zip((x_axis, y_axis), start, strict=True)
        )

    run = _run_descent(x, y, rate=rate, steps=updates + 1, start=start)
    current = run.after(k := min(k, run.steps - 1))  # a diverging run may stop early
    layers = [
        create_cost_contours(x, y, x_axis, y_axis),
        marks.points(w, b, shape="star", colour="ink", size=5, legend="best line"),
        marks.line(run.ws[: k + 1], run.bs[: k + 1], colour="orange", legend="path"),
        marks.points(run.ws[:k], run.bs[:k], colour="orange", size=2.8),
        marks.points(current.w, current.b, colour="blue", size=5.5, legend="the line now"),
    ]
    alt = "A contour map of the cost, with the path that descent has taken so far."
    return Scene(
        [
            Panel(layers, x=x_axis, y=y_axis, alt=alt, drag="start" * is_draggable, height=190),
            create_fit_panel(current, height=160, y_limit_ratio=2.2),
        ],
        task=Task(
            f"Find a start from which the cost gets under {show(goal)}.", current.cost < goal
        ),
        readouts={
            "w": digits(current.w[0], 1),
            "b": digits(current.b, 1),
            "Cost J": _format_cost(current.cost),
        },
        sentence=_describe_update(run, k),
        details=[[replace(run.working(k + 1)[-1], say="The next update:")]],
    )


def learning_rates(
    ask: Controls, x: Array, y: Array, rates: Array, updates: int, goal: float
) -> Scene:
    preset_rates = dict(zip(("Low", "Good", "High"), rates, strict=True))
    ask.presets({name: {"rate": rate} for name, rate in preset_rates.items()})
    rate = _ask_rate(ask, rates[0])
    k = ask.steps("update", "Updates", updates)

    run = _run_descent(x, y, rate=rate, steps=updates)
    current = run.after(k := min(k, run.steps))
    slice_panel = create_cost_slice_panel(run, _fit_line(x, y), k)
    return Scene(
        [create_fit_panel(current, height=170), slice_panel, create_cost_curve_panel(run, k, goal)],
        task=Task(
            f"Get the cost under {show(goal)}, in as few updates as you can.", current.cost < goal
        ),
        readouts={
            "Cost at the start": _format_cost(run.costs[0]),
            "Cost now": _format_cost(current.cost),
        },
        sentence=_describe_rate(run, k, goal),
    )


def _ask_rate(ask: Controls, start: float) -> float:
    return ask.number("rate", "Learning rate η", start, low=1e-6, high=100)


def _format_cost(cost: float) -> FormattedNumber:
    return digits(cost) if 100 <= cost < 1e9 else sig(cost, 3) if cost > 1e-9 else show(0)


def _describe_residuals(line: LinearModel) -> str:
    if not line.errors.any():
        return "The line passes through every house."
    if (line.errors <= 0).all():
        return "The line is too low for every house that it misses. Raise the weight or the bias."
    if (line.errors >= 0).all():
        return "The line is too high for every house that it misses. Lower the weight or the bias."
    over_count, under_count = int((line.errors > 0).sum()), int((line.errors < 0).sum())
    proportion = percent((line.errors**2).max() / (line.errors**2).sum(), 0)
    return (
        f"The line is too high for {over_count} of the houses and too low for {under_count}. "
        f"The largest miss alone makes {proportion} of the cost."
    )


def _describe_update(run: Descent, k: int) -> str:
    if k == 0:
        return "Each place on the map is one line. Press Step, and watch both pictures change."
    before, after = run.costs[k - 1], run.costs[k]
    if before < 1e-9:
        return "This is the best line already. The ground is flat here, so descent stays put."
    if after > before:
        return f"The step was too long, and the cost rose to {_format_cost(after)}."
    decrease_note = f"The cost fell from {_format_cost(before)} to {_format_cost(after)}."
    if after < 0.9 * before:
        return f"{decrease_note} The ground is steep here, so the step was long."
    return f"{decrease_note} The valley floor is nearly flat, so the step was tiny."


def _describe_rate(run: Descent, k: int, goal: float) -> str:
    if k == 0:
        return f"Descent starts from a flat line at zero. Press Run to try η = {show(run.rate)}."
    if run.costs[k] > run.costs[k - 1]:
        limit = sig(mlcalc.largest_stable_rate(run.data.x), 3)
        max_error = _format_cost(np.abs(run.after(k).errors).max())
        return (
            f"The step crossed the bowl and landed higher. The line now misses a price by "
            f"{max_error} thousand dollars. Rates above about {limit} diverge."
        )
    if run.costs[k] < goal:
        update_count = int(np.argmax(run.costs < goal))
        return f"The cost got under {show(goal)} at update {update_count}. Is another rate quicker?"
    decrease_note = (
        f"This update took {percent(1 - run.costs[k] / run.costs[k - 1], 0)} off the cost"
    )
    if run.path.gradients[k] @ run.path.gradients[k - 1] < 0:
        return f"{decrease_note}, but it jumped past the bottom to the other side."
    return f"{decrease_note}, and stopped short of the bottom."
