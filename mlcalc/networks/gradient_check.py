"""Check backpropagation against central finite differences."""

from dataclasses import dataclass, replace

import numpy as np

from mlcalc.arrays import Array, Values, as_count, as_positive, freeze_array
from mlcalc.display import Step, align_rows, digits, format_equation
from mlcalc.display.operands import round_operands
from mlcalc.errors import InputError
from mlcalc.networks.network import Network, flatten_layers

MAX_CHECKED_PARAMETERS = 10_000  # each parameter costs two forward passes


@dataclass(frozen=True)
class FiniteDifference:
    """The cost with one parameter at `value` + `epsilon` (`above`) and − `epsilon` (`below`)."""

    value: float
    epsilon: float
    above: float
    below: float

    @property
    def slope(self) -> float:
        """The central difference, which estimates the partial derivative."""
        return (self.above - self.below) / (2 * self.epsilon)

    def working(self) -> list[Step]:
        """Return the worked steps of the central difference."""
        # The two losses nearly cancel, so they need extra decimal places.
        above, below = (
            loss if digits(loss, 6).exact else replace(digits(loss, 6), value=loss)
            for loss in (self.above, self.below)
        )
        above, below, epsilon, slope = round_operands(
            lambda above, below, epsilon: (above - below) / (2 * epsilon),
            above,
            below,
            self.epsilon,
            self.slope,
        )
        return [
            Step(
                "Nudge the parameter up, then down. Do a forward pass each time.",
                align_rows(
                    format_equation("L(?) &= ?", self.value + self.epsilon, above),
                    format_equation("L(?) &= ?", self.value - self.epsilon, below),
                ),
            ),
            Step(
                "Divide the change in the loss by the distance between the two values.",
                format_equation(r"\frac{? - ?}{2 \times ?} = ?", above, below, epsilon, slope),
            ),
        ]


def compute_finite_difference(
    network: Network, X: Values, y: Values, index: int, epsilon: float = 1e-5
) -> FiniteDifference:
    """Estimate the cost's derivative for the parameter at `index`, numerically.

    `index` is zero-based in `network.parameters`, and `epsilon` is the step in each direction.

    >>> from mlcalc import network
    >>> round(compute_finite_difference(network(([0], 0)), [4], 1, index=0).slope, 6)  # (p - y) x
    -2.0
    """
    X, y = network.read(X, y)
    epsilon = as_positive(epsilon, "epsilon")
    point = network.parameters
    index = as_count(index, "index", 0, len(point) - 1)
    step = epsilon * (np.arange(len(point)) == index)
    above, below = (network.with_parameters(p).cost(X, y) for p in (point + step, point - step))
    return FiniteDifference(float(point[index]), epsilon, above, below)


@dataclass(frozen=True, eq=False)
class GradientCheck:
    """The gradient from backpropagation, beside its numerical estimate."""

    backpropagated: Array
    numerical_gradient: Array

    @property
    def max_abs_error(self) -> float:
        """The largest absolute difference between the two gradients."""
        return float(np.abs(self.backpropagated - self.numerical_gradient).max())


def check_gradient(network: Network, X: Values, y: Values, epsilon: float = 1e-5) -> GradientCheck:
    """Compute the gradient by backpropagation and by finite differences.

    They may differ where a ReLU unit's score is within `epsilon` of 0.

    >>> from mlcalc import random_network
    >>> check_gradient(random_network([2, 3, 1]), [1, 2], 0).max_abs_error < 1e-8
    True
    """
    X, y = network.read(X, y)
    gradient = flatten_layers(network.compute_cost_and_gradients(X, y)[1])
    if len(gradient) > MAX_CHECKED_PARAMETERS:
        raise InputError(
            f"`network` has {len(gradient):,} parameters, and at most {MAX_CHECKED_PARAMETERS:,} "
            "can be checked. Use fewer units."
        )
    numerical_gradient = [
        compute_finite_difference(network, X, y, index, epsilon).slope
        for index in range(len(gradient))
    ]
    return GradientCheck(gradient, freeze_array(np.array(numerical_gradient)))
