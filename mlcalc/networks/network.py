"""A feedforward classifier: hidden layers, then one sigmoid unit or a softmax layer."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mlcalc.arrays import (
    Array,
    RowIndices,
    Values,
    as_array,
    as_vector,
    freeze_array,
    require_same_length,
)
from mlcalc.classification.formulas import compute_log_loss_from_scores, compute_sigmoid
from mlcalc.classification.softmax import compute_softmax_losses, softmax_rows
from mlcalc.conversion.pandas_objects import align_by_index, is_series
from mlcalc.errors import InputError
from mlcalc.networks import activations
from mlcalc.networks.backpropagation import Layer, backward_pass, forward_pass
from mlcalc.networks.parameter_count import count_parameters
from mlcalc.seeds import create_rng

MAX_PARAMETERS = 1_000_000


@dataclass(frozen=True, eq=False)
class Network:
    """Layers with the hidden activation `g`.

    In its methods, `X` has a row for each example, and `y` holds each example's class index.
    """

    layers: tuple[Layer, ...]
    g: activations.Activation

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of inputs, then the number of units in each layer."""
        return self.layers[0].W.shape[1], *(len(b) for _, b in self.layers)

    @property
    def parameters(self) -> Array:
        """All weights and biases as one vector, in the order of `flatten_layers`."""
        return flatten_layers(self.layers)

    def with_parameters(self, parameters: Array) -> Network:
        """Return a network of the same shape with the flat vector `parameters`."""
        layers, start = [], 0
        for W, b in self.layers:
            bias_start, end = start + W.size, start + W.size + b.size
            layers.append(
                Layer(parameters[start:bias_start].reshape(W.shape), parameters[bias_start:end])
            )
            start = end
        return Network(tuple(layers), self.g)

    def read(self, X: Values, y: Values) -> tuple[Array, Array]:
        """Validate `X` and `y` against the network's sizes, and return them as arrays."""
        if not is_series(X):  # a Series is one example, indexed by feature
            X, y = align_by_index(X=X, y=y)
        rows, labels = self._read_rows(X), as_vector(np.atleast_1d(as_array(y, "y")), "y")
        require_same_length(X=rows, y=labels)
        max_label = max(self.sizes[-1] - 1, 1)
        if (invalid := labels[~np.isin(labels, range(max_label + 1))]).size:
            raise InputError(
                f"`y` must contain integers from 0 to {max_label}; got {invalid[0]:g}."
            )
        return rows, labels

    def values(self, X: Values) -> list[Array]:
        """Return the inputs, each hidden layer's activations, and the output scores."""
        return forward_pass(self.layers, self.g, self._read_rows(X))

    def probabilities(self, X: Values) -> Array:
        """Return a column for each output unit. A single unit gives the probability of class 1."""
        return _compute_probabilities(self.values(X)[-1])

    def classify(self, X: Values) -> RowIndices:
        """Return each row's class index. A score of exactly 0 gives class 0."""
        z = self.values(X)[-1]
        return (z[:, 0] > 0).astype(int) if z.shape[1] == 1 else z.argmax(axis=1)

    def cost(self, X: Array, y: Array) -> float:
        """Return the mean cross-entropy."""
        return _compute_cost(y, forward_pass(self.layers, self.g, X)[-1])

    def compute_cost_and_gradients(self, X: Array, y: Array) -> tuple[float, list[Layer]]:
        """Return the mean cross-entropy and its gradient for each layer."""
        values = forward_pass(self.layers, self.g, X)
        z = values[-1]
        targets = y[:, None] if z.shape[1] == 1 else y[:, None] == np.arange(z.shape[1])
        return _compute_cost(y, z), backward_pass(
            self.layers, self.g, values, _compute_probabilities(z) - targets
        )

    def _read_rows(self, X: Values) -> Array:
        rows = np.atleast_2d(as_array(X, "X"))
        if rows.shape[1:] != self.sizes[:1]:
            raise InputError(
                f"`X` must have rows of {self.sizes[0]} input(s); got shape {rows.shape}. Give a "
                "row for each example."
            )
        return rows


def _compute_probabilities(z: Array) -> Array:
    return compute_sigmoid(z) if z.shape[1] == 1 else softmax_rows(z)


def _compute_cost(y: Array, z: Array) -> float:
    return float(
        (
            compute_log_loss_from_scores(y, z[:, 0])
            if z.shape[1] == 1
            else compute_softmax_losses(y, z)
        ).mean()
    )


def flatten_layers(layers: Sequence[Layer]) -> Array:
    """Concatenate each layer's weights, row by row, and then its biases."""
    return freeze_array(np.concatenate([part.ravel() for layer in layers for part in layer]))


def network(*layers: tuple[Values, Values], activation: str = "relu") -> Network:
    """Create a network from `layers`, each a pair of weights (a row for each unit) and biases.

    >>> xor = network(([[1, 1], [1, 1]], [0, -1]), ([2, -4], -1))
    >>> xor.classify([[0, 0], [0, 1], [1, 0], [1, 1]]).tolist()
    [0, 1, 1, 0]
    """
    if not layers or not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in layers):
        raise InputError(
            "`layers` must give at least one layer, each as a pair (weights, biases); got "
            f"{reprlib.repr(layers)}."
        )
    validated: list[Layer] = []
    for k, (weights, biases) in enumerate(layers, start=1):
        W = np.atleast_2d(as_array(weights, f"layer {k} weights"))
        b = np.atleast_1d(as_array(biases, f"layer {k} biases"))
        if W.ndim != 2 or b.shape != W.shape[:1]:
            raise InputError(
                f"Layer {k} needs one row of weights and one bias for each unit; got weights of "
                f"shape {W.shape} and biases of shape {b.shape}."
            )
        if validated and W.shape[1] != len(validated[-1].b):
            raise InputError(
                f"Layer {k - 1} has {len(validated[-1].b)} unit(s), so each unit of layer {k} "
                f"needs that many weights; got {W.shape[1]}."
            )
        validated.append(Layer(W, b))
    return Network(tuple(validated), activations.activation(activation))


def random_network(sizes: Values, *, activation: str = "relu", seed: int = 0) -> Network:
    """Create a network with Gaussian weights and zero biases.

    `sizes` is the number of inputs, then each layer's units. The weights' variance is inversely
    proportional to a layer's number of inputs.

    >>> random_network([2, 3, 1]).parameters.size
    13
    """
    count, rng = count_parameters(sizes), create_rng(seed)
    if count.total > MAX_PARAMETERS:
        raise InputError(
            f"`sizes` {count.sizes} gives {count.total:,} parameters, and the limit is "
            f"{MAX_PARAMETERS:,}. Use fewer units."
        )
    gain = 2 if activation == "relu" else 1  # He initialization: ReLU zeroes half of its inputs
    layers = [
        (rng.normal(0, np.sqrt(gain / inputs), (units, inputs)), np.zeros(units))
        for inputs, units in pairwise(count.sizes)
    ]
    return network(*layers, activation=activation)
