"""The three formulas of linear regression: prediction, cost and gradient."""

import numpy as np

from mlcalc.arrays import Array, Values, as_array
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.training_data import Examples
from mlcalc.units import divide_units


def hypothesis(X: Array, w: Array, b: float) -> Array:
    """Return the prediction for each row of `X`, with weights `w` and bias `b`."""
    return X @ w + b


def cost(errors: Array) -> float:
    """Return half the mean of the squared `errors`. An error is a prediction minus its target."""
    n = len(errors)
    return float(np.dot(errors, errors)) / (2 * n)


def gradient(X: Array, errors: Array) -> tuple[Array, float]:
    """Return the partial derivatives of the cost for the weights, and for the bias."""
    n = len(errors)
    return X.T @ errors / n, float(errors.sum()) / n


def cost_surface(data: Examples, slopes: Values, biases: Values) -> Array:
    """Return the cost of a line for each of `slopes` (columns) and `biases` (rows)."""
    slopes = convert_parameter(slopes, divide_units(data.y_unit, data.features.units[0]), "slopes")
    biases = convert_parameter(biases, data.y_unit, "biases")
    w, b = np.meshgrid(as_array(slopes, "slopes"), as_array(biases, "biases"))
    # The mean square is the variance plus the squared mean, so no loop over examples is needed.
    (var_x, covariance), (_, var_y) = np.cov(data.x, data.y, ddof=0)
    error_variance = np.maximum(w**2 * var_x - 2 * w * covariance + var_y, 0)
    return np.asarray((error_variance + (w * data.x.mean() + b - data.y.mean()) ** 2) / 2)
