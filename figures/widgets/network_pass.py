"""Neural networks: follow one example forwards and backwards, a step at a time."""

from typing import Any

import numpy as np

import mlcalc
from mlcalc import OnePass
from mlcalc.arrays import Array
from mlcalc.display import digits, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks

(
    START,
    SCORES,
    ACTIVATIONS,
    OUTPUT,
    PROBABILITY,
    LOSS,
    DELTA,
    OUTPUT_GRADIENTS,
    DELTAS,
    HIDDEN_GRADIENTS,
    UPDATE,
) = range(11)
_INPUTS, _HIDDEN = np.array([[1.0, 2.2], [1.0, -2.2]]), np.array([[5.2, 2.2], [5.2, -2.2]])
_OUTPUT = np.array([[9.0, 0.0]])
_RADIUS = 27  # pixels
_EDGE_CONTENT = dict.fromkeys((OUTPUT_GRADIENTS, DELTAS), "weights, slopes") | {
    HIDDEN_GRADIENTS: "slopes",
    UPDATE: "new weights",
}


def pass_by_steps(
    ask: Controls, W: Array, biases: Array, v: Array, c: float, x: Array, rate: float
) -> Scene:
    """The network must have two inputs and two hidden ReLU units."""
    step = ask.steps("step", "Step", UPDATE, pace=2.5)
    x2 = ask.slider("x2", "Input x₂", x[1] + np.arange(-4, 3), start=x[1])
    y = ask.choice("y", "Label y", {"1": 1, "0": 0})
    before = mlcalc.one_pass(mlcalc.network((W, biases), (v, c)), [x[0], x2], y)
    after = before.after_update(rate)
    current = after if step == UPDATE else before
    has_unchanged_unit = bool((after.W == before.W).all(axis=1).any())
    return Scene(
        [_create_network_panel(current, step)],
        task=Task(
            "Find an input from which one hidden unit learns nothing. Then step to the update.",
            step == UPDATE and has_unchanged_unit,
        ),
        readouts={
            "On the arrows": _EDGE_CONTENT.get(step, "weights"),
            "Loss": digits(current.loss, 3) if step >= LOSS else "?",
        },
        sentence=_describe_step(before, after, step),
        details=[before.table(rate).with_digits({"slope": 3, "new": 3})]
        if step == UPDATE
        else [before.working()[step - 1 : step]] * (step > START),
    )


def _create_network_panel(result: OnePass, step: int) -> Panel:
    if step < SCORES:
        hidden = ["?", "?"]
    elif step < ACTIVATIONS:
        hidden = _format_unit_labels("z", result.scores)
    else:
        hidden = (
            _format_unit_labels("δ", result.deltas)
            if DELTAS <= step < UPDATE
            else _format_unit_labels("a", result.a)
        )
    if DELTA <= step < UPDATE:
        output = f"δ\n{_format_value(result.delta)}"
    elif step >= PROBABILITY:
        output = f"p\n{digits(result.p, 3)}"
    else:
        output = f"z\n{_format_value(result.z)}" if step == OUTPUT else "?"
    show_hidden_gradients, show_output_gradients = (
        first_step <= step < UPDATE for first_step in (HIDDEN_GRADIENTS, OUTPUT_GRADIENTS)
    )
    biases = [f"b{k} = {_format_value(b)}" for k, b in zip("₁₂", result.b, strict=True)]
    layers = [
        _create_edge_marks(
            _INPUTS,
            _HIDDEN,
            result.dW if show_hidden_gradients else result.W,
            show_hidden_gradients,
        ),
        _create_edge_marks(
            _HIDDEN,
            _OUTPUT,
            [result.dv if show_output_gradients else result.v],
            show_output_gradients,
        ),
        _create_unit_marks(_INPUTS, _format_unit_labels("x", result.x), "blue", step == START),
        _create_unit_marks(_HIDDEN, hidden, "purple", step in (SCORES, ACTIVATIONS, DELTAS)),
        _create_unit_marks(_OUTPUT, [output], "green", step in (OUTPUT, PROBABILITY, LOSS, DELTA)),
        [marks.labels(_HIDDEN[:, 0], [3.75, -3.75], biases)],
        [marks.labels(_OUTPUT[:, 0], -1.6, f"c = {_format_value(result.c)}")],
    ]
    alt = "Two inputs, two hidden units and one output, with the values that are known so far."
    return Panel(layers, x=Axis.blank(0, 10), y=Axis.blank(-4.2, 4.2), alt=alt, height=230)


def _create_edge_marks(
    sources: Array, targets: Array, values: Any, backwards: bool
) -> list[marks.Mark]:
    colour: marks.Colour = "orange" if backwards else "muted"
    layers = []
    for k, j in np.ndindex(len(targets), len(sources)):
        (x0, y0), (x1, y1) = (targets[k], sources[j]) if backwards else (sources[j], targets[k])
        crosses = len(targets) > 1 and k != j
        label_x, label_y = sources[j] + (0.3 if crosses else 0.5) * (targets[k] - sources[j])
        side: marks.Side = "left" if crosses else "above" if label_y > 0 else "below"
        text = _format_value(values[k][j])
        layers += [
            marks.arrows(x0, y0, x1, y1, gap=_RADIUS + 1, colour=colour, width=1.4),
            marks.labels(
                label_x,
                label_y,
                text,
                side=side,
                bold=True,
                colour="orange" if backwards else "ink",
            ),
        ]
    return layers


def _create_unit_marks(
    positions: Array, texts: list[str], colour: marks.Colour, active: bool
) -> list[marks.Mark]:
    x, y = positions.T
    return [
        marks.points(x, y, size=_RADIUS, colour=colour, opacity=0.25 if active else 0.08),
        marks.points(x, y, size=_RADIUS, colour=colour, hollow=True, width=3 if active else 1.2),
        marks.labels(x, y, texts, bold=active),
    ]


def _format_unit_labels(symbol: str, values: Array) -> list[str]:
    return [f"{symbol}{k}\n{_format_value(value)}" for k, value in zip("₁₂", values, strict=True)]


def _format_value(value: float) -> str:
    rounded = digits(value, 2)
    return str(show(value) if rounded.exact else rounded)


def _describe_step(before: OnePass, after: OnePass, step: int) -> str:
    inactive = [f"Unit {k + 1}" for k in np.flatnonzero(before.a == 0)]
    trend = "fell" if after.loss < before.loss else "rose"
    sentences = {
        START: "The inputs are in place. Press Step to send them forwards.",
        SCORES: "Each hidden unit added up its weighted inputs and its bias.",
        ACTIVATIONS: f"{inactive[0]} has no positive score, so ReLU switched it off."
        if inactive
        else "Both scores are positive, so ReLU let them through.",
        OUTPUT: f"The output unit added up the weighted activations, and got {show(before.z)}.",
        PROBABILITY: f"The sigmoid turned that score into a probability of {digits(before.p, 3)}.",
        LOSS: f"The label is {before.y}, so the loss is {digits(before.loss, 3)}. "
        "Now we turn back.",
        DELTA: f"The output's delta says that its score should {'rise' if before.y else 'fall'}.",
        OUTPUT_GRADIENTS: "The reversed arrows now show slopes: the delta times each activation.",
        DELTAS: f"{inactive[0]} is off, so no blame reached it."
        if inactive
        else "The blame went back through the output weights to both hidden units.",
        HIDDEN_GRADIENTS: "Each hidden weight got its slope: its unit's delta times its input.",
        UPDATE: f"After the update, the loss {trend} from {digits(before.loss, 3)} to "
        f"{digits(after.loss, 3)}."
        + (f" {inactive[0]} was off, so its weights stayed put." if inactive else ""),
    }
    return sentences[step]
