"""Hidden units and activation functions."""

import numpy as np

import mlcalc
from figures.plots._classification import create_class_scatter, draw_boundary
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    label,
    log_axis,
    panel,
)
from mlcalc import Boundary, Labelled, Network
from mlcalc.display import show

_ACTIVATION_STYLES = {"relu": (ORANGE, "-"), "sigmoid": (BLUE, "--"), "tanh": (GREEN, ":")}


def _create_truth_table_scatter(data: Labelled, title: str) -> Axes:
    axes = create_class_scatter(data, size=11, title=title, height=1.7, width=2.8)
    axes.set(xlim=(-0.4, 1.4), ylim=(-0.4, 1.4), xticks=[0, 1], yticks=[0, 1])
    return axes


def or_and_xor(xor: Labelled) -> list[Axes]:
    or_model = mlcalc.fit_logistic(xor.X, xor.X.max(axis=1), regularization_strength=0.01)
    or_axes, xor_axes = (
        _create_truth_table_scatter(or_model.data, "OR: a line works"),
        _create_truth_table_scatter(xor, "XOR: no line works"),
    )
    draw_boundary(or_axes, or_model.boundary(), ORANGE)
    draw_boundary(xor_axes, or_model.boundary(), ORANGE)
    (misclassified,) = xor.X[or_model.predictions != xor.y]
    xor_axes.plot(*misclassified, "o", markersize=19, markerfacecolor="none", color=INK)
    label(xor_axes, "wrong", misclassified, (0, -12))
    return [or_axes, xor_axes]


def xor_in_hidden_space(network: Network, xor: Labelled) -> Axes:
    hidden = network.values(xor.X)[1]
    axes = create_class_scatter(mlcalc.labelled(hidden, xor.y), size=11, height=2.2)
    axes.set(xlim=(-0.6, 2.6), ylim=(-0.6, 1.5), xticks=[0, 1, 2], yticks=[0, 1])
    axes.set(xlabel="Activation a₁", ylabel="Activation a₂")
    (v,), (c,) = network.layers[-1]
    draw_boundary(axes, Boundary(v, c), ORANGE)
    for position in np.unique(hidden, axis=0):
        inputs = [f"({show(a)}, {show(b)})" for a, b in xor.X[(hidden == position).all(axis=1)]]
        is_below = len(inputs) > 1
        label(
            axes,
            " and ".join(inputs),
            position,
            (-12, -9) if is_below else (0, 9),
            ha="left" if is_below else "center",
        )
    return axes


def activations_and_derivatives() -> list[Axes]:
    activation_axes = panel("Score z", "Activation a", title="The functions", height=2.2, width=3.1)
    derivative_axes = panel("Score z", "Slope", title="Their slopes", height=2.2, width=3.1)
    z = np.sort(np.append(np.linspace(-4, 4, 81), 1e-6))  # ReLU's derivative steps at zero
    for name, (colour, linestyle) in _ACTIVATION_STYLES.items():
        g = mlcalc.activation(name)
        activation_axes.plot(z, g.at(z), linestyle, color=colour, label=g.name)
        derivative_axes.plot(z, g.compute_derivative(z), linestyle, color=colour, label=g.name)
    activation_axes.set_ylim(-1.2, 2.2)
    for axes in (activation_axes, derivative_axes):
        axes.legend(loc="upper left", handlelength=1.5)
    return [activation_axes, derivative_axes]


def relu_approximation(unit_counts: list[int]) -> list[Axes]:
    x, relu, panels = np.linspace(0, 2 * np.pi, 121), mlcalc.activation("relu"), []
    for unit_count in unit_counts:
        knots = np.linspace(0, x[-1], unit_count + 1)
        # Each unit's weight is the change of slope at its knot.
        weights = np.diff(np.diff(np.sin(knots)) / np.diff(knots), prepend=0)
        total = relu.at(knots[:, None] - knots[:-1]) @ weights
        axes = panel(
            "Input x", "Output", title=f"{show(unit_count)} ReLU units", height=1.5, width=3
        )
        axes.plot(x, np.sin(x), "--", color=MUTED, label="wanted")
        axes.plot(knots, total, "o-", color=PURPLE, markevery=range(unit_count), label="their sum")
        axes.legend(loc="upper right", handlelength=1.5)
        panels.append(axes)
    return panels


def vanishing_gradients(depth: int, width: int) -> Axes:
    data = mlcalc.two_class_pattern("moons")
    axes = panel("Hidden layer, counted from the input", "Size of the slopes", height=2.3)
    for name in ("relu", "sigmoid"):
        network = mlcalc.random_network([data.d, *[width] * depth, 1], activation=name)
        magnitudes = [
            np.abs(dW).mean()
            for dW, _ in network.compute_cost_and_gradients(data.X, data.y)[1][:-1]
        ]
        colour, linestyle = _ACTIVATION_STYLES[name]
        axes.plot(
            range(1, depth + 1), magnitudes, f"o{linestyle}", color=colour, label=network.g.name
        )
    log_axis(axes)
    axes.legend(loc="lower right")
    return axes
