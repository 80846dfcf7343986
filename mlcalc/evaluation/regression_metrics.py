"""Regression metrics: MSE, RMSE, MAE and R²."""

import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_count, as_vector, require_same_length, snap_to_zero
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.display import Field, NotDefined, Prose, Step, Table, align_rows, format_equation
from mlcalc.units import Quantity, attach_unit, split_unit


@dataclass(frozen=True, eq=False)
class RegressionMetrics:
    """The errors of `predicted` against `actual` values, which are both in `unit`."""

    actual: Array
    predicted: Array
    unit: str | None = None

    @property
    def n(self) -> int:
        """The number of examples."""
        return len(self.actual)

    @property
    def errors(self) -> Array:
        """Prediction minus target."""
        return snap_to_zero(self.predicted - self.actual, self.actual)

    @property
    def squared_sum(self) -> float:
        """The sum of the squared errors."""
        return float(self.errors @ self.errors)

    @property
    def absolute_sum(self) -> float:
        """The sum of the absolute errors."""
        return float(np.abs(self.errors).sum())

    @property
    def baseline(self) -> RegressionMetrics:
        """The metrics of always predicting the mean target."""
        return RegressionMetrics(self.actual, np.full(self.n, self.actual.mean()), self.unit)

    @property
    def mse(self) -> float | Quantity:
        """The mean squared error, in the square of the unit."""
        return attach_unit(self.squared_sum / self.n, self.unit and f"({self.unit}) ** 2")

    @property
    def rmse(self) -> float | Quantity:
        """The root mean squared error."""
        return self.mse**0.5

    @property
    def mae(self) -> float | Quantity:
        """The mean absolute error."""
        return attach_unit(self.absolute_sum / self.n, self.unit)

    @property
    def r2(self) -> float | NotDefined:
        """The coefficient of determination. It is undefined for constant targets."""
        if np.ptp(self.actual) == 0 or self.baseline.squared_sum == 0:
            return NotDefined("Every target is the same, so there is no variation to explain.")
        return float(snap_to_zero(1 - self.squared_sum / self.baseline.squared_sum, scale=1))

    def with_prediction(self, row: int, value: Values) -> RegressionMetrics:
        """Return the metrics with the prediction at the zero-based `row` set to `value`."""
        predicted = self.predicted.tolist()
        predicted[as_count(row, "row", 0, self.n - 1)] = convert_parameter(
            value, self.unit, "value"
        )
        return RegressionMetrics(self.actual, as_vector(predicted, "predicted"), self.unit)

    def table(self) -> Table:
        """Tabulate each error, its absolute value and its square."""
        return Table((
            Field("actual", Prose("$y$"), self.actual, self.unit),
            Field("predicted", Prose("$h(x)$"), self.predicted, self.unit),
            Field("error", Prose("$e$"), self.errors, footer="Sum"),
            Field("absolute", Prose(r"$\lvert e \rvert$"), np.abs(self.errors),
                  footer=self.absolute_sum),
            Field("squared", Prose("$e^2$"), self.errors**2, footer=self.squared_sum),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps of the MSE, the MAE and R²."""
        squares, absolute_sum, total = (
            self.squared_sum,
            self.absolute_sum,
            self.baseline.squared_sum,
        )
        steps = [
            Step(
                "Divide the sum of the squared errors by $n$.",
                format_equation(
                    r"\text{MSE} = \frac?? = ?",
                    squares,
                    self.n,
                    squares / self.n,
                    compute=operator.truediv,
                ),
            ),
            Step(
                "Divide the sum of the absolute errors by $n$.",
                format_equation(
                    r"\text{MAE} = \frac?? = ?",
                    absolute_sum,
                    self.n,
                    absolute_sum / self.n,
                    compute=operator.truediv,
                ),
            ),
        ]
        if isinstance(self.r2, NotDefined):
            return [*steps, Step(f"$R^2$ is undefined. {self.r2.reason}")]
        variation_template = r"\bar y &= ? \\ \textstyle\sum (y - \bar y)^2 &= ?"
        return [
            *steps,
            Step(
                "Find the mean target, and add up the squared distances from it.",
                align_rows(format_equation(variation_template, self.actual.mean(), total)),
            ),
            Step(
                "Compare the two sums of squares.",
                format_equation(
                    r"R^2 = 1 - \frac?? = ?",
                    squares,
                    total,
                    self.r2,
                    compute=lambda a, b: 1 - a / b,
                ),
            ),
        ]


def regression_metrics(actual: Values, predicted: Values) -> RegressionMetrics:
    """Compute the MSE, RMSE, MAE and R². `predicted` is converted to the unit of `actual`.

    >>> scores = regression_metrics([1, 5], [2, 3])
    >>> scores.mse, scores.mae, scores.r2
    (2.5, 1.5, 0.375)
    """
    actual, predicted = align_by_index(actual=actual, predicted=predicted)
    targets, unit = split_unit(actual)
    outputs, unit = split_unit(predicted, unit)
    y, h = as_vector(targets, "actual"), as_vector(outputs, "predicted")
    require_same_length(actual=y, predicted=h)
    return RegressionMetrics(y, h, unit)
