"""Activation functions and their derivatives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_array
from mlcalc.classification.formulas import compute_sigmoid
from mlcalc.errors import require_known


@dataclass(frozen=True)
class Activation:
    """An activation function.

    `derivative` takes the unit's output a, not its score z, because the forward pass stores a.
    """

    name: str
    tex: str  # with a ? for the score
    apply: Callable[[Array], Array]
    derivative: Callable[[Array], Array]

    def at(self, z: Values) -> Any:
        """Return the output for the score `z`, or for each of several."""
        return self.apply(as_array(z, "z"))[()]

    def compute_derivative(self, z: Values) -> Any:
        """Return the derivative at the score `z`, or at each of several."""
        return self.derivative(self.at(z))[()]


ACTIVATIONS = {
    # ReLU is not differentiable at 0. By convention its derivative there is 0.
    "relu": Activation("ReLU", r"\max(0, ?)", lambda z: np.maximum(0, z), np.sign),
    "sigmoid": Activation("sigmoid", r"\sigma(?)", compute_sigmoid, lambda a: a * (1 - a)),
    "tanh": Activation("tanh", r"\tanh(?)", np.tanh, lambda a: 1 - a**2),
    "identity": Activation("no activation", "?", np.positive, np.ones_like),
}


def activation(name: str) -> Activation:
    """Return the activation function `name`: "relu", "sigmoid", "tanh" or "identity".

    >>> activation("relu").at([-2, 3]).tolist(), float(activation("sigmoid").compute_derivative(0))
    ([0.0, 3.0], 0.25)
    """
    require_known(name, ACTIVATIONS, "activation")
    return ACTIVATIONS[name]
