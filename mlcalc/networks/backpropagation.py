"""The forward pass and backpropagation. The lines are short because the lessons list them."""

from collections.abc import Sequence
from typing import NamedTuple

from mlcalc.arrays import Array
from mlcalc.networks.activations import Activation


class Layer(NamedTuple):
    """The weights and biases of one layer, or their gradients."""

    W: Array  # a row of weights for each unit
    b: Array


def forward_pass(
    layers: Sequence[Layer],
    g: Activation,
    X: Array,
) -> list[Array]:
    """Return `X`, each hidden layer's activations, and the output scores. A row is an example."""
    values = [X]
    for W, b in layers[:-1]:
        z = values[-1] @ W.T + b
        values.append(g.apply(z))
    W, b = layers[-1]
    return [*values, values[-1] @ W.T + b]


def backward_pass(
    layers: Sequence[Layer],
    g: Activation,
    values: list[Array],
    errors: Array,
) -> list[Layer]:
    """Return the gradient of the cost for each layer, by backpropagation.

    `values` is the result of `forward_pass`, and `errors` is the probabilities minus the targets.
    """
    gradients: list[Layer] = []
    delta = errors  # p - y
    for k in reversed(range(len(layers))):
        W, a = layers[k].W, values[k]
        dW = delta.T @ a / len(a)
        db = delta.mean(axis=0)
        gradients.insert(0, Layer(dW, db))
        if k > 0:  # inputs need no delta
            da = delta @ W
            delta = da * g.derivative(a)
    return gradients
