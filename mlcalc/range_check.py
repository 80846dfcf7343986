"""Reject inputs so far outside the training range that their unit is probably wrong."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from mlcalc.arrays import Array
from mlcalc.conversion.cells import fill_masked
from mlcalc.conversion.quantities import get_magnitudes
from mlcalc.errors import OutOfRangeError

MAX_RANGE_WIDTHS = 20
MIN_MAGNITUDE_RATIO = 1 / 50
MIN_GRID_POINTS = 4
_PRODUCT_TOLERANCE = 1e-5  # relative; wide enough for float32


class Unchecked:
    """The base class of inputs that a model accepts without checking their unit or range."""


class UncheckedArray(Unchecked, np.ndarray[Any, Any]):
    """An unchecked array. `column_names` is set if it came from a data set or a dict."""

    column_names: tuple[str, ...] = ()


@cache
def _create_frame_class(base: type) -> type:
    return type("UncheckedFrame", (Unchecked, base), {})


def unchecked(values: Any) -> Any:
    """Mark `values` so that a model skips its unit and range checks, to demonstrate a mistake.

    This is the only way to bypass those checks. A DataFrame keeps its columns and its index.
    """
    if isinstance(values, Unchecked):
        return values
    if hasattr(type(values), "iloc") and values.ndim == 2:
        return _create_frame_class(values.__class__)(values.copy())
    names = tuple(values if isinstance(values, Mapping) else getattr(values, "columns", ()))
    if names:
        values = np.stack(np.broadcast_arrays(*(get_magnitudes(values[n]) for n in names)), axis=-1)
    array = np.array(fill_masked(get_magnitudes(values)), dtype=float).view(UncheckedArray)
    array.column_names = tuple(map(str, names))
    return array


def check_range(X: Array, low: Array, high: Array, names: Sequence[str]) -> None:
    """Raise OutOfRangeError if a value of `X` is far outside its feature's `low` to `high`.

    Give all the features in one call: a power or a product of other features is not checked itself,
    because it magnifies a small extrapolation, and a wrong unit already shows in its factors.
    """
    # A constant feature has zero width, so its magnitude is used instead.
    width = np.where(high > low, high - low, np.maximum(np.abs(high), 1))
    is_far = (low - MAX_RANGE_WIDTHS * width > X) | (high + MAX_RANGE_WIDTHS * width < X)
    min_magnitude = np.where(low > 0, low, np.where(high < 0, -high, 0))
    max_magnitude = np.maximum(np.abs(low), np.abs(high))
    is_tiny = np.abs(X) < MIN_MAGNITUDE_RATIO * min_magnitude
    is_out_of_range = (is_far | is_tiny) & (X != 0)
    for j in np.flatnonzero(is_out_of_range.any(axis=0)).tolist():
        rows = is_out_of_range[:, j]
        if _is_grid_from_zero(X[:, j], max_magnitude[j]):
            rows = rows & (np.abs(X[:, j]) > 2 * max_magnitude[j])
        if rows.any() and not _is_product(X[rows], j, min_magnitude, max_magnitude):
            raise OutOfRangeError(
                f"{X[rows.argmax(), j]:.12g} is far outside the training range of {names[j]}, "
                f"{low[j]:.12g} to {high[j]:.12g}. Give it in the unit that the model was trained "
                "in. To show this mistake on purpose, wrap the input in mlcalc.unchecked(...)."
            )


def _is_grid_from_zero(column: Array, max_magnitude: float) -> bool:
    """Return whether `column` is evenly spaced, from near zero to the training data's scale."""
    points = np.unique(column[np.isfinite(column)])
    smallest, largest = np.abs(points).min(initial=np.inf), np.abs(points).max(initial=0)
    if len(points) < MIN_GRID_POINTS or largest < MIN_MAGNITUDE_RATIO * max_magnitude:
        return False
    steps = np.diff(points)
    if smallest > max(steps.min(), MIN_MAGNITUDE_RATIO * largest):
        return False
    return _is_uniform(steps) or bool(points[0] > 0 and _is_uniform(np.diff(np.log(points))))


def _is_uniform(steps: Array) -> bool:
    return bool(steps.max() <= 1.25 * steps.min())  # the points may be rounded


def _is_product(rows: Array, j: int, min_magnitude: Array, max_magnitude: Array) -> bool:
    """Return whether feature `j` is the product of two others, in `rows` and in its range."""
    row = rows[0]
    with np.errstate(all="ignore"):
        exponents = np.abs(np.log(np.abs(row)))
        # Factors precede the product in index or in exponent, so no two features exempt each other.
        for is_factor in (np.arange(len(row)) < j, exponents < exponents[j]):
            factors = np.flatnonzero(is_factor & (exponents > 0))
            for a in factors:
                is_match = (
                    (np.abs(row[a] * row[factors] / row[j] - 1) < _PRODUCT_TOLERANCE)
                    & (min_magnitude[a] * min_magnitude[factors] <= 1.001 * min_magnitude[j])
                    & (max_magnitude[a] * max_magnitude[factors] >= 0.999 * max_magnitude[j])
                )
                for b in factors[is_match]:
                    if np.allclose(rows[:, a] * rows[:, b], rows[:, j], _PRODUCT_TOLERANCE, 0):
                        return True
    return False
