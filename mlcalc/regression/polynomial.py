"""Polynomial regression: a linear model on the powers of one feature."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_count, as_vector, freeze_array
from mlcalc.conversion.quantities import get_magnitudes, get_quantity_unit, require_unitless
from mlcalc.errors import InputError
from mlcalc.regression.closed_form import BestFit, least_squares
from mlcalc.training_data import Examples, examples
from mlcalc.units import Quantity, attach_unit

MAX_DEGREE = 30


def polynomial_features(x: Values, degree: int) -> Array:
    """Return the columns x, x², ... up to the power `degree`.

    >>> polynomial_features([2, 3], 3).tolist()
    [[2.0, 4.0, 8.0], [3.0, 9.0, 27.0]]
    """
    degree = as_count(degree, "degree", 1, MAX_DEGREE)
    if get_quantity_unit(x):  # each column would have another unit
        require_unitless(x, "x")
    copies = np.tile(as_vector(get_magnitudes(x), "x"), (degree, 1))
    with np.errstate(over="ignore"):
        # A cumulative product is much faster than a power for each column.
        return as_array(copies.cumprod(axis=0).T, "x ** degree")


@dataclass(frozen=True, eq=False)
class PolynomialModel:
    """A polynomial of one feature, with its training examples."""

    data: Examples
    degree: int
    on_unit_range: BestFit  # fitted on x rescaled to [-1, 1], for conditioning

    @property
    def coefficients(self) -> Array:
        """The bias, and then the weight of each power of x."""
        fit, x = self.on_unit_range, self.data.x
        in_x = np.polynomial.Polynomial([fit.b, *fit.w], domain=[x.min(), x.max()]).convert().coef
        return np.pad(in_x, (0, self.degree + 1 - len(in_x)))

    @property
    def fitted(self) -> Array:
        """The prediction for each training example."""
        return self.on_unit_range.fitted

    @property
    def errors(self) -> Array:
        """Prediction minus target, for each training example."""
        return self.on_unit_range.errors

    @property
    def cost(self) -> float:
        """Half the mean squared error on the training examples."""
        return self.on_unit_range.cost

    def predict(
        self, values: Values | None = None, /, **by_name: Values
    ) -> float | Array | Quantity:
        """Return the prediction for a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        predictions = self._predict_rows(rows[:, 0])
        return attach_unit(
            float(predictions[0]) if is_single_row else predictions, self.data.y_unit
        )

    def curve(self, start: float | None = None, stop: float | None = None) -> tuple[Array, Array]:
        """Return x values from `start` to `stop`, and their predictions. The range is validated."""
        first, last = self.data.read_limits(start, stop)
        xs = np.linspace(first, last, 120)
        self.data.features.check(xs[[0, -1], None])
        return freeze_array(xs), self._predict_rows(xs)

    def _predict_rows(self, x: Array) -> Array:
        powers = polynomial_features(_rescale_to_unit_range(x, self.data.x), self.degree)
        return powers @ self.on_unit_range.w + self.on_unit_range.b


def _rescale_to_unit_range(x: Array, training: Array) -> Array:
    return np.asarray(2 * (x - training.min()) / np.ptp(training) - 1)


def fit_polynomial(x: Values, y: Values, degree: int, **units: Any) -> PolynomialModel:
    """Fit the least-squares polynomial of `y` on `x` with the given `degree`.

    >>> round(fit_polynomial([0, 1, 2], [0, 1, 4], 2).predict(3), 9)
    9.0
    """
    data = examples(x, y, **units)
    degree = as_count(degree, "degree", 1, MAX_DEGREE)
    if (distinct := len(np.unique(data.x))) <= degree:
        raise InputError(
            f"degree={degree} needs {degree + 1} distinct values of `x`; got {distinct}. Decrease "
            "`degree`, or add examples."
        )
    powers = polynomial_features(_rescale_to_unit_range(data.x, data.x), degree)
    return PolynomialModel(data, degree, least_squares(powers, data.y))
