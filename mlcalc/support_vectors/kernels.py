"""Kernels. Each compares two inputs, or every row of one matrix with every row of another."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_count, as_positive
from mlcalc.conversion.pandas_objects import align_by_index, is_series
from mlcalc.errors import InputError
from mlcalc.training_data import read_features

Kernel = Callable[[Array, Array], Array]


def linear_kernel(u: Values, v: Values) -> Any:
    """Return the dot product of `u` and `v`.

    >>> float(linear_kernel([1, 2], [3, 4]))
    11.0
    """
    return np.inner(*_read_inputs(u, v))


def polynomial_kernel(u: Values, v: Values, degree: int = 2) -> Any:
    """Return (u·v + 1) to the power `degree`: a dot product of polynomial features.

    >>> float(polynomial_kernel(2, 3))
    49.0
    """
    with np.errstate(over="ignore"):
        values = (linear_kernel(u, v) + 1) ** as_count(degree, "degree", 1, 10)
    if not np.isfinite(values).all():
        raise InputError(
            f"The polynomial kernel overflows with degree={degree}. Standardise the features, or "
            "decrease `degree`."
        )
    return values


def rbf_kernel(u: Values, v: Values, gamma: float = 1) -> Any:
    """Return exp(−`gamma` ‖u − v‖²), which is 1 for equal inputs and tends to 0 with distance.

    >>> round(float(rbf_kernel([0, 0], [1, 1], gamma=0.5)), 4)
    0.3679
    """
    first, second = _read_inputs(u, v)
    # Summing by feature avoids cancellation in large values, and an n × n × d array.
    squared_distance = sum(
        np.subtract.outer(a, b) ** 2 for a, b in zip(first.T, second.T, strict=True)
    )
    return np.exp(-as_positive(gamma, "gamma") * squared_distance)


def compute_default_gamma(X: Values) -> float:
    """Return scikit-learn's default `gamma`: 1 / (d × the variance of all of `X`).

    >>> compute_default_gamma([[-1, 1], [1, -1]])
    0.5
    """
    rows = read_features(X).X
    if not np.ptp(rows):
        raise InputError(
            f"Every value of `X` is {rows.flat[0]:g}, so its variance is 0. Give at least two "
            "distinct values."
        )
    return float(1 / (rows.shape[1] * rows.var()))


def _read_inputs(u: Values, v: Values) -> tuple[Array, Array]:
    if is_series(u) and is_series(v):
        u, v = align_by_index(u=u, v=v)
    elif hasattr(u, "columns") and hasattr(v, "columns"):
        features = read_features(u)
        u, v = features.X, features.convert_rows(v, "v")
    first, second = np.atleast_1d(as_array(u, "u"), as_array(v, "v"))
    if max(first.ndim, second.ndim) > 2 or first.shape[-1] != second.shape[-1]:
        raise InputError(
            f"`u` has shape {first.shape} and `v` has shape {second.shape}. Give rows with the "
            "same number of features."
        )
    return first, second
