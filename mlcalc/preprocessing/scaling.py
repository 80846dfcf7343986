"""Feature scaling. A scaler is fitted once, and then transforms new rows."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_number, as_positive, freeze_array
from mlcalc.conversion.quantities import (
    attach_result_units,
    convert_to_common_unit,
    get_quantity_unit,
)
from mlcalc.display import Field, Prose, Step, Table, format_equation
from mlcalc.display.operands import divide_difference
from mlcalc.errors import InputError
from mlcalc.preprocessing.descriptive_statistics import spread
from mlcalc.training_data import Features, read_features


@dataclass(frozen=True, eq=False)
class Scaler(ABC):
    """Subtracts `offset` and divides by `scale`.

    With one feature, the results have no feature axis.
    """

    features: Features
    offset: Array
    scale: Array
    symbol: ClassVar[str]

    @property
    def values(self) -> Array:
        """The training rows, scaled."""
        return self._squeeze_feature_axis((self.features.X - self.offset) / self.scale)

    def transform(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Scale new rows with the statistics of the training rows."""
        rows, is_single_row = self.features.read(values, **by_name)
        scaled = (rows - self.offset) / self.scale
        return self._squeeze_feature_axis(scaled[0] if is_single_row else scaled)

    def inverse_transform(self, scaled: Values) -> Any:
        """Map `scaled` values back to the training units."""
        rows, d = as_array(scaled, "scaled"), len(self.offset)
        if d > 1 and rows.shape[-1:] != (d,):
            raise InputError(
                f"`scaled` must have the scaler's {d} features in each row; got shape {rows.shape}."
            )
        return rows * self._squeeze_feature_axis(self.scale) + self._squeeze_feature_axis(
            self.offset
        )

    def table(self) -> Table:
        """Tabulate each feature before and after scaling."""
        X, fields = self.features.X, []
        scaled, is_single_feature = self.values.reshape(X.shape), X.shape[1] == 1
        for j, (name, unit) in enumerate(
            zip(self.features.names, self.features.units, strict=True)
        ):
            key = "scaled" if is_single_feature else f"scaled {name}"
            heading = Prose(f"${self.symbol}$") if is_single_feature else key
            fields += [Field(name, name, X[:, j], unit), Field(key, heading, scaled[:, j])]
        return Table(tuple(fields))

    def working(self, value: Values | None = None) -> list[Step]:
        """Return the worked fit of one feature, and the scaling of `value` or the first row."""
        if len(self.offset) != 1:
            raise InputError(
                f"`working` needs one feature; the scaler has {len(self.offset)}. Fit a scaler on "
                "one column."
            )
        x = self.features.X[0, 0] if value is None else self.features.read(value)[0][0, 0]
        offset, scale = self.offset[0], self.scale[0]
        scaled = format_equation(
            rf"{self.symbol} = \frac{{? - ?}}? = ?",
            x,
            offset,
            scale,
            (x - offset) / scale,
            compute=divide_difference,
        )
        return [
            *self._format_fit_steps(),
            Step("To scale a value, subtract and then divide.", scaled),
        ]

    @abstractmethod
    def _format_fit_steps(self) -> list[Step]: ...

    def _squeeze_feature_axis(self, array: Array) -> Any:
        return array.T[0] if len(self.offset) == 1 else array


class Standardised(Scaler):
    """A scaler to zero mean and unit variance."""

    symbol = "z"

    @property
    def mean(self) -> Any:
        """The training mean of each feature."""
        return self._squeeze_feature_axis(self.offset)

    @property
    def std(self) -> Any:
        """The training population standard deviation of each feature."""
        return self._squeeze_feature_axis(self.scale)

    def _format_fit_steps(self) -> list[Step]:
        return spread(self.features.X[:, 0]).working()


class MinMaxScaled(Scaler):
    """A scaler that maps the training range to [0, 1]."""

    symbol = "x'"

    @property
    def min(self) -> Any:
        """The training minimum of each feature."""
        return self._squeeze_feature_axis(self.offset)

    @property
    def max(self) -> Any:
        """The training maximum of each feature."""
        return self._squeeze_feature_axis(self.features.X.max(axis=0))

    def _format_fit_steps(self) -> list[Step]:
        scale = format_equation(
            r"x_{\max} - x_{\min} = ? - ? = ?",
            self.max,
            self.min,
            self.scale[0],
            compute=operator.sub,
        )
        return [Step("Find the range of the training values.", scale)]


def standardise(X: Values) -> Standardised:
    """Fit a scaler that subtracts each column's mean and divides by its standard deviation.

    The standard deviation has divisor n.

    >>> scaler = standardise([1, 2])
    >>> scaler.values.tolist(), float(scaler.transform(3))
    ([-1.0, 1.0], 3.0)
    """
    inputs = _read_non_constant_features(X)
    means, stds = zip(*((s.mean, s.std) for s in map(spread, inputs.X.T)), strict=True)
    scaler = Standardised(inputs, as_array(means), as_array(stds))
    return attach_result_units(scaler, get_quantity_unit(X), mean=1, std=1, inverse_transform=1)


def min_max(X: Values) -> MinMaxScaled:
    """Fit a scaler that maps each column's training minimum to 0 and its maximum to 1.

    >>> scaler = min_max([10, 15, 30])
    >>> scaler.values.tolist(), float(scaler.transform(40))
    ([0.0, 0.25, 1.0], 1.5)
    """
    inputs = _read_non_constant_features(X)
    scaler = MinMaxScaled(
        inputs, freeze_array(inputs.X.min(axis=0)), freeze_array(np.ptp(inputs.X, axis=0))
    )
    return attach_result_units(scaler, get_quantity_unit(X), min=1, max=1, inverse_transform=1)


def z_score(x: Values, mean: Values, std: Values) -> Any:
    """Return (`x` − `mean`) / `std`, for a known mean and standard deviation.

    >>> float(z_score(70, mean=10, std=30))
    2.0
    """
    (x, mean, std), _ = convert_to_common_unit(x=x, mean=mean, std=std)
    scale = as_positive(std, "std")
    return (as_array(x, "x") - as_number(mean, "mean")) / scale


def _read_non_constant_features(X: Values) -> Features:
    inputs = read_features(X)
    for name, column in zip(inputs.names, inputs.X.T, strict=True):
        if np.ptp(column) == 0:
            raise InputError(
                f"`{name}` is constant at {column[0]:g}, so it cannot be scaled. Drop the column."
            )
    return inputs
