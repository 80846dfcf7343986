"""Train a network by gradient descent, with every update stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_count, freeze_array, require_same_length
from mlcalc.classification.labels import Labelled, labelled
from mlcalc.conversion.cells import fill_masked
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import require_unitless
from mlcalc.errors import InputError
from mlcalc.networks.network import Network, flatten_layers, random_network
from mlcalc.optimise import MAX_STEPS, History, Path, descend
from mlcalc.training_data import Units

MAX_HISTORY_VALUES = 20_000_000  # parameters times updates


@dataclass(frozen=True, eq=False)
class NetworkModel:
    """A network with its training examples."""

    network: Network
    data: Labelled

    def probabilities(self, values: Values | None = None, /, **by_name: Values) -> Array:
        """Return each class's probability for a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        p = self.network.probabilities(rows)
        p = np.hstack([1 - p, p]) if p.shape[1] == 1 else p
        return p[0] if is_single_row else p

    def predict(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the class of a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        class_indices = self.network.classify(rows)
        return self.data.name(class_indices[0] if is_single_row else class_indices)

    @property
    def error_count(self) -> int:
        """The number of misclassified training examples."""
        return int((self.network.classify(self.data.X) != self.data.y).sum())


@dataclass(frozen=True, eq=False)
class NetworkRun(History):
    """A run of gradient descent on the network `start`. Index k is the state after k updates."""

    start: Network
    data: Labelled

    def after(self, updates: int) -> NetworkModel:
        """Return the model after `updates` updates."""
        return NetworkModel(self.start.with_parameters(self._get_parameters(updates)), self.data)

    @property
    def model(self) -> NetworkModel:
        """The final model."""
        return self.after(self.steps)

    def costs_on(self, X: Values, y: Iterable[Any]) -> Array:
        """Return the cost on other examples, such as a validation set, after each update."""
        X, y = align_by_index(X=X, y=y)
        rows = self.data.features.read(X)[0]
        class_indices = self.data.read_class_indices(y).astype(float)
        require_same_length(X=rows, y=class_indices)
        history = map(self.start.with_parameters, self.path.points)
        return freeze_array(np.array([network.cost(rows, class_indices) for network in history]))


def descend_network(start: Network, X: Values, y: Values, *, rate: float, steps: int) -> Path:
    """Run gradient descent from the network `start`. Raises InputError if it diverges."""
    X, y = start.read(X, y)
    if start.parameters.size * as_count(steps, "steps", 0, MAX_STEPS) > MAX_HISTORY_VALUES:
        raise InputError(
            f"The parameter count times `steps` must be at most {MAX_HISTORY_VALUES:,}, because "
            f"every update is stored; got {start.parameters.size:,} × {steps:,}. "
            "Use fewer units or fewer steps."
        )

    def cost_and_gradient(point: Array) -> tuple[float, Array]:
        cost, gradients = start.with_parameters(point).compute_cost_and_gradients(X, y)
        return cost, flatten_layers(gradients)

    path = descend(cost_and_gradient, start.parameters, rate=rate, steps=steps)
    if path.diverged:
        raise InputError(
            f"Gradient descent diverged with rate={rate:g}. Use a smaller `rate`, or standardise "
            "the features."
        )
    return path


def train_network(
    X: Values,
    y: Values,
    *,
    hidden: Sequence[int],
    rate: float,
    steps: int,
    activation: str = "relu",
    seed: int = 0,
    zero_start: bool = False,
    x_unit: Units = None,
) -> NetworkRun:
    """Train a classifier by full-batch gradient descent.

    `hidden` is the size of each hidden layer. `zero_start=True` initializes every parameter to 0.

    >>> corners, xor = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    >>> run = train_network(corners, xor, hidden=[4], activation="tanh", rate=1, steps=300)
    >>> run.model.predict(corners).tolist()
    [0, 1, 1, 0]
    """
    data = labelled(X, y, x_unit=x_unit)
    data.require_variety()
    outputs = 1 if len(data.classes) == 2 else len(data.classes)
    start = random_network(
        [data.d, *np.ravel(fill_masked(require_unitless(hidden, "hidden"))), outputs],
        activation=activation,
        seed=seed,
    )
    if zero_start:
        start = start.with_parameters(freeze_array(np.zeros_like(start.parameters)))
    return NetworkRun(descend_network(start, data.X, data.y, rate=rate, steps=steps), start, data)
