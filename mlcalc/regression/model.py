"""A linear model: a weight for each feature, and a bias."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import (
    Array,
    Values,
    as_number,
    as_vector,
    require_same_length,
    snap_to_zero,
)
from mlcalc.conversion.pandas_objects import order_by_labels
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import add_squares
from mlcalc.errors import InputError, require_known
from mlcalc.regression.formulas import cost, gradient, hypothesis
from mlcalc.training_data import Examples, examples
from mlcalc.units import Quantity, attach_unit, divide_units


class Weights(tuple[Any, ...]):
    """Weights with units, indexed by position or by feature name."""

    names: tuple[str, ...]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            require_known(key, self.names, "feature")
            key = self.names.index(key)
        return super().__getitem__(key)


@dataclass(frozen=True, eq=False)
class LinearModel:
    """A linear model. `w` and `b` are plain numbers, and `weights` and `bias` have units."""

    w: Array
    b: float
    data: Examples

    @property
    def weights(self) -> Any:
        """The weights, with their units."""
        features = self.data.features
        if not (features.named or self.data.y_unit or any(features.units)):
            return self.w
        units = [divide_units(self.data.y_unit, unit) for unit in features.units]
        weights = Weights(map(attach_unit, self.w.tolist(), units, strict=False))
        weights.names = features.names
        return weights

    @property
    def slope(self) -> float | Quantity:
        """The only weight, with its unit."""
        if self.data.d != 1:
            raise InputError(
                f"`slope` needs exactly one feature; the model has {self.data.d}. Use `weights`."
            )
        return self.weights[0]

    @property
    def bias(self) -> float | Quantity:
        """The bias, in the unit of the target."""
        return attach_unit(self.b, self.data.y_unit)

    def predict(
        self, values: Values | None = None, /, **by_name: Values
    ) -> float | Array | Quantity:
        """Return the prediction for a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        predictions = self._predict_rows(rows)
        return attach_unit(
            float(predictions[0]) if is_single_row else predictions, self.data.y_unit
        )

    def ends(self, start: float | None = None, stop: float | None = None) -> tuple[Array, Array]:
        """Return the x and y of the line's endpoints at `start` and `stop`, which are validated."""
        xs = self.data.read_limits(start, stop)
        return xs, self._predict_rows(self.data.features.check(xs[:, None]))

    def _predict_rows(self, rows: Array) -> Array:
        scale = np.abs(rows) @ np.abs(self.w) + abs(self.b)
        return np.asarray(snap_to_zero(hypothesis(rows, self.w, self.b), scale))

    @property
    def fitted(self) -> Array:
        """The prediction for each training example."""
        return self._predict_rows(self.data.X)

    @property
    def errors(self) -> Array:
        """Prediction minus target, for each training example."""
        scale = np.abs(self.data.X) @ np.abs(self.w) + abs(self.b)
        return np.asarray(snap_to_zero(self.fitted - self.data.y, scale))

    @property
    def cost(self) -> float:
        """Half the mean squared error on the training examples."""
        return cost(self.errors)

    @property
    def dw(self) -> Array:
        """The partial derivative of the cost with respect to each weight."""
        return gradient(self.data.X, self.errors)[0]

    @property
    def db(self) -> float:
        """The partial derivative of the cost with respect to the bias."""
        return gradient(self.data.X, self.errors)[1]

    def table(self) -> Table:
        """Tabulate each training example's prediction, error and squared error."""
        data, squares = self.data, self.errors**2
        inputs = zip(data.features.names, data.X.T, data.features.units, strict=True)
        return Table((
            *(Field(name, _format_heading(name), column, unit) for name, column, unit in inputs),
            Field(data.y_name, _format_heading(data.y_name), data.y, data.y_unit),
            Field("prediction", Prose("$h(x)$"), self.fitted),
            Field("error", "Error", self.errors, footer="Sum"),
            Field("squared", "Squared", squares, footer=squares.sum()),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the errors to the cost."""
        template, errors = format_sum(self.errors.tolist(), "?^2", max_terms=4)
        total = float(self.errors @ self.errors)
        return [
            Step(
                "Square each error, and add the squares.",
                align_rows(
                    format_equation(rf"& {template} \\ &= ?", *errors, total, compute=add_squares)
                ),
            ),
            Step(
                "Divide by twice the number of examples.",
                format_equation(
                    r"J = \frac{?}{2 \times ?} = ?",
                    total,
                    self.data.n,
                    self.cost,
                    compute=lambda total, n: total / (2 * n),
                ),
            ),
        ]


def _format_heading(name: str) -> str:
    return Prose(f"${name}$") if name in ("x", "y") else name


def line(x: Values, y: Values, *, slope: Values, bias: Values, **units: Any) -> LinearModel:
    """Evaluate a line with the given `slope` and `bias` on the examples `x` and `y`.

    >>> line([1, 2], [300, 500], slope=0, bias=0).cost
    85000.0
    """
    return linear_model(x, y, weights=[slope], bias=bias, **units)


def linear_model(
    X: Values, y: Values, *, weights: Values, bias: Values, **units: Any
) -> LinearModel:
    """Evaluate a model with the given `weights` and `bias` on the examples `X` and `y`."""
    data = examples(X, y, **units)
    w = read_weights(weights, data)
    return LinearModel(w, as_number(convert_parameter(bias, data.y_unit, "bias"), "bias"), data)


def read_weights(weights: Values, data: Examples) -> Array:
    """Validate one weight for each feature, and convert them to the units of `data`."""
    if data.features.named:
        weights = order_by_labels(weights, data.features.names, "weights")
    if not (isinstance(weights, Sized) and isinstance(weights, Iterable)):
        raise InputError(
            f"`weights` must be a list, with one weight for each feature; got {weights!r}."
        )
    require_same_length(weights=weights, features=data.features.names)
    pairs = zip(weights, data.features.units, strict=True)
    return as_vector(
        [convert_parameter(w, divide_units(data.y_unit, unit), "weights") for w, unit in pairs],
        "weights",
    )
