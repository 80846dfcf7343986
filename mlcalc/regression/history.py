"""The gradient descent history of any model with weights and a bias."""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_vector
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.display import Field, Prose, Table
from mlcalc.errors import InputError
from mlcalc.optimise import History
from mlcalc.training_data import Examples
from mlcalc.units import divide_units


@dataclass(frozen=True, eq=False)
class LinearHistory(History):
    """A history whose parameters are the weights and then the bias."""

    data: Examples

    @property
    def ws(self) -> Array:
        """The weight after each update or, with several features, a row of weights."""
        return self.path.points[:, 0] if self.data.d == 1 else self.path.points[:, :-1]

    @property
    def bs(self) -> Array:
        """The bias after each update."""
        return self.path.points[:, -1]

    def table(self) -> Table:
        """Tabulate the weights, the bias and the cost after each update."""
        weights = self.path.points[:, :-1].T
        symbols = self._weight_symbols
        keys = ["w"] if self.data.d == 1 else [f"w{j + 1}" for j in range(self.data.d)]
        return Table((
            Field("update", "Updates", range(self.steps + 1)),
            *(Field(k, Prose(f"${s}$"), w) for k, s, w in zip(keys, symbols, weights, strict=True)),
            Field("b", Prose("$b$"), self.bs),
            Field("cost", Prose("Cost $J$"), self.costs),
        ))  # fmt: skip

    @property
    def _weight_symbols(self) -> list[str]:
        return ["w"] if self.data.d == 1 else [f"w_{{{j + 1}}}" for j in range(self.data.d)]

    def _get_weights_and_bias(self, updates: int) -> tuple[Array, float]:
        point = self._get_parameters(updates)
        return point[:-1], float(point[-1])


def read_initial_parameters(start: Values | None, data: Examples) -> Array:
    """Validate `start`, which is the weights and then the bias. None gives zeros."""
    if isinstance(start, list | tuple) and len(start) == data.d + 1:
        units = [*(divide_units(data.y_unit, unit) for unit in data.features.units), data.y_unit]
        start = [convert_parameter(v, u, "start") for v, u in zip(start, units, strict=True)]
    point = np.zeros(data.d + 1) if start is None else as_vector(start, "start")
    if len(point) != data.d + 1:
        raise InputError(
            f"`start` must have {data.d + 1} numbers, each weight and then the bias; got "
            f"{len(point)}."
        )
    return point
