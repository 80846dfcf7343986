"""The worked forward and backward pass of one example through a small network."""

import math
import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values
from mlcalc.classification.losses import format_log_loss
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import add_products
from mlcalc.errors import InputError
from mlcalc.networks.backpropagation import Layer
from mlcalc.networks.network import Network, flatten_layers
from mlcalc.networks.training import descend_network

MAX_LAYER_SIZE = 9  # so that each subscript is one digit


@dataclass(frozen=True, eq=False)
class OnePass:
    """The values and gradients of one example.

    The hidden layer has weights W and biases b. The output unit has weights v and bias c.
    """

    network: Network
    x: Array
    y: int
    scores: Array  # of the hidden units
    a: Array
    z: float
    p: float
    loss: float
    gradients: list[Layer]

    @property
    def W(self) -> Array:
        """The hidden weights, with a row for each unit."""
        return self.network.layers[0].W

    @property
    def b(self) -> Array:
        """The hidden biases."""
        return self.network.layers[0].b

    @property
    def v(self) -> Array:
        """The output weights."""
        return self.network.layers[1].W[0]

    @property
    def c(self) -> float:
        """The output bias."""
        return float(self.network.layers[1].b[0])

    @property
    def delta(self) -> float:
        """The output unit's delta, which is also the derivative for its bias."""
        return float(self.gradients[1].b[0])

    @property
    def deltas(self) -> Array:
        """The delta of each hidden unit."""
        return self.gradients[0].b

    @property
    def dW(self) -> Array:
        """The gradient of the loss with respect to `W`."""
        return self.gradients[0].W

    @property
    def dv(self) -> Array:
        """The gradient of the loss with respect to `v`."""
        return self.gradients[1].W[0]

    @property
    def names(self) -> list[str]:
        """The TeX for each of the network's `parameters`."""
        units = range(1, len(self.a) + 1)
        weights = [f"w_{{{k}{j + 1}}}" for k in units for j in range(len(self.x))]
        return [*weights, *(f"b_{k}" for k in units), *(f"v_{k}" for k in units), "c"]

    def after_update(self, rate: float) -> OnePass:
        """Return the pass of the same example after one update with learning rate `rate`."""
        path = descend_network(self.network, self.x, self.y, rate=rate, steps=1)
        return one_pass(self.network.with_parameters(path.points[-1]), self.x, self.y)

    def table(self, rate: float | None = None) -> Table:
        """Tabulate each parameter, its derivative and, given a `rate`, its updated value."""
        fields = [
            Field("name", "", [Prose(f"${name}$") for name in self.names]),
            Field("value", "Value", self.network.parameters),
            Field("slope", "Slope", flatten_layers(self.gradients)),
        ]
        if rate is not None:
            fields.append(Field("new", "New value", self.after_update(rate).network.parameters))
        return Table(tuple(fields))

    def working(self) -> list[Step]:
        """Return the worked steps of both passes."""
        return self.forward() + self.backward()

    def forward(self) -> list[Step]:
        """Return the worked steps of the forward pass."""
        g, units = self.network.g, range(len(self.a))
        sums = [
            _format_weighted_sum(f"z_{k + 1}", self.W[k], self.x, self.b[k], self.scores[k])
            for k in units
        ]
        activations = [
            format_equation(
                f"a_{k + 1} &= {g.tex} = ?",
                self.scores[k],
                self.a[k],
                compute=lambda z: float(g.at(float(z))),
            )
            for k in units
        ]
        return [
            Step("Find each hidden score: weights times inputs, plus the bias.", align_rows(*sums)),
            Step(f"Apply {g.name} to each hidden score.", align_rows(*activations)),
            Step(
                "The activations are the inputs of the output unit. Find its score.",
                align_rows(_format_weighted_sum("z", self.v, self.a, self.c, self.z)),
            ),
            Step(
                "Apply the sigmoid.",
                format_equation(
                    r"p = \sigma(?) = ?", self.z, self.p, compute=lambda z: 1 / (1 + math.exp(-z))
                ),
            ),
            Step(
                f"The label is {self.y}. Find the log loss.",
                format_log_loss("L = %s = ?", self.y, self.p, self.loss),
            ),
        ]

    def backward(self) -> list[Step]:
        """Return the worked steps of the backward pass."""
        derivatives, units = self.network.g.derivative(self.a), range(len(self.a))
        delta_template = r"&= ? \times ? \times ? \\ &= ?"
        deltas = [
            format_equation(
                rf"\delta_{k + 1} {delta_template}",
                self.delta,
                self.v[k],
                derivatives[k],
                self.deltas[k],
                compute=lambda *factors: math.prod(factors),
            )
            for k in units
        ]
        output_gradients = [
            _format_partial_derivative(f"v_{k + 1}", self.delta, self.a[k]) for k in units
        ]
        hidden_gradients = [
            _format_partial_derivative(f"w_{{{k + 1}{j + 1}}}", self.deltas[k], self.x[j])
            for k in units
            for j in range(len(self.x))
        ]
        return [
            Step(
                "The output's delta is $p - y$. This is also the slope for its bias $c$.",
                format_equation(
                    r"\delta = ? - ? = ?", self.p, self.y, self.delta, compute=operator.sub
                ),
            ),
            Step(
                "For an output weight, multiply that delta by the activation.",
                align_rows(*output_gradients),
            ),
            Step(
                "Pass the delta back. Multiply it by the weight $v_k$, and by the slope of the "
                "activation function. The result is also the slope for the bias $b_k$.",
                align_rows(*deltas),
            ),
            Step(
                "For a hidden weight, multiply its unit's delta by its input.",
                align_rows(*hidden_gradients),
            ),
        ]


def _format_weighted_sum(
    name: str, weights: Array, inputs: Array, bias: float, score: float
) -> str:
    products = [r"? \times ?"] * len(inputs)
    lines = [" + ".join(products[k : k + 2]) for k in range(0, len(inputs), 2)]
    template = r" \\ &\quad + ".join(lines)  # two products to a line fit a phone
    factors = np.column_stack([weights, inputs]).ravel()
    return format_equation(
        rf"{name} &= {template} + ? \\ &= ?", *factors, bias, score, compute=add_products
    )


def _format_partial_derivative(name: str, delta: float, value: float) -> str:
    template = rf"\frac{{\partial L}}{{\partial {name}}} &= ? \times ? = ? \vphantom{{\Bigg|}}"
    return format_equation(template, delta, value, delta * value, compute=operator.mul)


def one_pass(network: Network, x: Values, y: int = 1) -> OnePass:
    """Run the forward and backward pass of the example `x` with label `y`.

    `network` must have one hidden layer and one output unit.

    >>> from mlcalc import network
    >>> result = one_pass(network(([[2]], [0]), ([3], -6)), x=[1], y=1)
    >>> result.p, result.dv.tolist(), result.dW.tolist()
    (0.5, [-1.0], [[-1.5]])
    """
    if network.sizes[2:] != (1,) or max(network.sizes) > MAX_LAYER_SIZE:
        raise InputError(
            "`network` must have one hidden layer and one output unit, with at most "
            f"{MAX_LAYER_SIZE} inputs and hidden units; got sizes {network.sizes}."
        )
    X, labels = network.read(x, y)
    if len(X) != 1:
        raise InputError(f"`x` must be one example; got {len(X)} rows. Give one list of inputs.")
    (W, b), (_, a, z) = network.layers[0], network.values(X)
    loss, gradients = network.compute_cost_and_gradients(X, labels)
    p = network.probabilities(X).item()
    return OnePass(network, X[0], int(labels[0]), W @ X[0] + b, a[0], z.item(), p, loss, gradients)
