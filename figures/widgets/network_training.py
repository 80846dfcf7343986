"""Neural networks: train a small one on patterns that are not linearly separable."""

import numpy as np

import mlcalc
from mlcalc import NetworkModel, NetworkRun
from mlcalc.arrays import Array
from mlcalc.display import digits, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered

_PATTERNS = {"Moons": "moons", "Circles": "circles", "XOR": "xor"}
_ACTIVATIONS = {"None": "identity", "ReLU": "relu", "Tanh": "tanh"}
_LIMITS = (-2.1, 2.1)
_GRID = np.linspace(*_LIMITS, 29)
_EXAMPLE_COUNT, _ROUND_COUNT, _UPDATES_PER_ROUND, _RATE = 60, 6, 50, 1


def train_a_network(ask: Controls, units: Array, max_units: int) -> Scene:
    rounds = ask.steps("round", f"Rounds of {_UPDATES_PER_ROUND} updates", _ROUND_COUNT)
    pattern = ask.choice("pattern", "Data", _PATTERNS)
    unit_count = ask.slider("units", "Hidden units", units)
    activation = ask.choice("activation", "Activation", _ACTIVATIONS)
    run, k = _train_network(pattern, int(unit_count), activation), rounds * _UPDATES_PER_ROUND
    model = run.after(k)
    return Scene(
        [_create_region_panel(model)],
        task=Task(
            f"Get each pattern with no mistakes, using at most {show(max_units)} hidden units.",
            model.error_count == 0 and unit_count <= max_units,
            part=(list(_PATTERNS.values()).index(pattern), len(_PATTERNS)),
        ),
        readouts={
            "Mistakes": model.error_count,
            "Cost J": digits(run.costs[k], 3),
            "Parameters": run.start.parameters.size,
        },
        sentence=_describe_training(run, k, activation),
        details=[_create_cost_panel(run, k)],
    )


@remembered
def _train_network(pattern: str, units: int, activation: str) -> NetworkRun:
    data = mlcalc.two_class_pattern(pattern, _EXAMPLE_COUNT, noise=0.12)
    steps = _ROUND_COUNT * _UPDATES_PER_ROUND
    return mlcalc.train_network(
        data.X, data.y, hidden=[units], activation=activation, rate=_RATE, steps=steps
    )


def _create_region_panel(model: NetworkModel) -> Panel:
    X, y = model.data.X, model.data.y
    grid = np.stack(np.meshgrid(_GRID, _GRID), axis=-1)
    z = model.network.values(grid.reshape(-1, 2))[-1].reshape(grid.shape[:2])
    misclassified = X[model.network.classify(X) != y]
    layers = [
        marks.region(_GRID, _GRID, z, colour="orange", width=1.6, legend="predicts a triangle"),
        marks.points(X[y == 0, 0], X[y == 0, 1], colour="blue", size=3.5),
        marks.points(X[y == 1, 0], X[y == 1, 1], colour="orange", size=3.5, shape="triangle"),
        marks.points(
            misclassified[:, 0],
            misclassified[:, 1],
            colour="ink",
            size=6.5,
            hollow=True,
            width=1,
            legend="mistake",
        ),
    ]
    alt = "Circles and triangles in a plane. The region where the network says triangle is shaded."
    return Panel(layers, x=Axis("x₁", *_LIMITS), y=Axis("x₂", *_LIMITS), alt=alt, height=240)


def _create_cost_panel(run: NetworkRun, k: int) -> Panel:
    updates = np.arange(0, k + 1, 10)
    return Panel(
        [marks.line(updates, run.costs[updates]), marks.points(k, run.costs[k])],
        x=Axis("Updates", 0, run.steps),
        y=Axis("Cost J", 0, 1.5),
        alt="The training cost after each update so far.",
        height=140,
    )


def _describe_training(run: NetworkRun, k: int, activation: str) -> str:
    if k == 0:
        return "The weights are random, so the boundary means nothing yet. Press Run."
    error_count = run.after(k).error_count
    if error_count == 0:
        return f"After {k} updates, every training example is on its correct side."
    if activation == "identity":
        return (
            "With no activation function the boundary stays straight, however many units you add."
        )
    if run.start.sizes[1] == 1:
        return "One hidden unit can give only a straight boundary. Try more units."
    error_note = f"{error_count} {'example is' if error_count == 1 else 'examples are'} still wrong"
    if k < run.steps:
        return f"After {k} updates, {error_note}. Keep training."
    return f"Training has ended, and {error_note}. Try another activation, or more units."
