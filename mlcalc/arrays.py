"""Validate input values and convert them to read-only NumPy arrays."""

from collections.abc import Mapping, Sequence, Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mlcalc.conversion.cells import fill_masked
from mlcalc.conversion.quantities import require_unitless
from mlcalc.errors import InputError
from mlcalc.units import Quantity

type Array = NDArray[np.float64]
type Mask = NDArray[np.bool_]
type RowIndices = NDArray[np.intp]  # zero-based
# Unvalidated input. A `Column` or a `Dataset` is an `ArrayLike`.
type Values = ArrayLike | Quantity | Sequence[Values | None] | Mapping[str, Values]
EPSILON = float(np.finfo(float).eps)
MAX_SQUARABLE = 1e100  # so that a sum of squares cannot overflow


def as_array(values: Values, name: str = "values") -> Array:
    """Return a read-only float copy of `values`, which must be finite and have no unit."""
    magnitudes = fill_masked(require_unitless(values, name))
    try:
        raw = np.asarray(magnitudes)
    except ValueError:
        raise InputError(
            f"`{name}` is ragged: its rows differ in length. Give every row the same length."
        ) from None
    if raw.size == 0:
        raise InputError(f"`{name}` is empty. Give at least one value.")
    if raw.dtype.kind in "mM":
        raise InputError(
            f"`{name}` has the dtype {raw.dtype}. Convert it to numbers in one unit of time."
        )
    if raw.dtype.kind not in "biuf":
        for cell in np.asarray(magnitudes, dtype=object).flat:
            if not isinstance(cell, int | float | np.integer | np.floating | np.bool_):
                raise InputError(
                    f"`{name}` contains {cell!r}, which is not a number. Replace or remove it."
                )
    try:
        array = np.array(raw, dtype=float)
    except OverflowError:
        raise InputError(f"`{name}` has an integer too large for a float. Rescale it.") from None
    if not np.isfinite(array).all():
        index = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0]
        invalid = np.atleast_1d(array)[tuple(index)]
        description = "a missing value (NaN)" if np.isnan(invalid) else "an infinite value"
        raise InputError(
            f"`{name}` has {description} in row {index[0] + 1}. Replace the value or drop the row."
        )
    return freeze_array(array)


def as_vector(values: Values, name: str = "values") -> Array:
    """Return `values` as a 1-D array. A single column is flattened."""
    array = as_array(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise InputError(f"`{name}` must be one list of numbers; got shape {array.shape}.")
    return array


def as_matrix(values: Values, name: str = "X") -> Array:
    """Return `values` as a 2-D array with a row for each example. A flat list is one feature."""
    array = as_array(values, name)
    if array.ndim not in (1, 2):
        raise InputError(f"`{name}` must be a list of rows; got shape {array.shape}.")
    return array.reshape(len(array), -1)


def as_number(value: Values, name: str) -> float:
    """Return `value` as a finite float. `name` identifies the parameter in error messages."""
    array = as_array(value, name)
    if array.ndim:
        raise InputError(f"`{name}` must be a single number; got shape {array.shape}.")
    return float(array)


def as_count(value: Values, name: str, minimum: int, maximum: int) -> int:
    """Return `value` as an integer from `minimum` to `maximum`, inclusive."""
    number = as_number(value, name)
    if number != int(number) or not minimum <= number <= maximum:
        raise InputError(
            f"`{name}` must be an integer from {minimum:,} to {maximum:,}; got {value!s}."
        )
    return int(number)


def as_positive(value: Values, name: str) -> float:
    """Return `value` as a float greater than 0."""
    if (number := as_number(value, name)) <= 0:
        raise InputError(f"`{name}` must be greater than 0; got {value!s}.")
    return number


def as_non_negative(value: Values, name: str) -> float:
    """Return `value` as a float of at least 0."""
    if (number := as_number(value, name)) < 0:
        raise InputError(f"`{name}` must not be negative; got {value!s}.")
    return number


def as_proportion(value: Values, name: str) -> float:
    """Return `value` as a float from 0 to 1, inclusive."""
    if not 0 <= (number := as_number(value, name)) <= 1:
        raise InputError(f"`{name}` must be from 0 to 1; got {value!s}.")
    return number


def require_squarable(values: Array, name: str) -> None:
    """Raise InputError if a sum of the squares of `values` could overflow."""
    if (largest := np.abs(values).max()) > MAX_SQUARABLE:
        raise InputError(
            f"`{name}` has a value too large to square: {largest:g}, where the limit is "
            f"{MAX_SQUARABLE:g}. Use a larger unit."
        )


def require_no_overflow(squares: Array) -> Array:
    """Return `squares` if all are finite. This is cheaper than checking a large input."""
    if not np.isfinite(squares).all():
        raise InputError(
            "The input values are too large to square: the sum of squares overflows. Use a larger "
            "unit."
        )
    return squares


def require_same_length(**sequences: Sized) -> None:
    """Raise InputError unless all the keyword arguments have the same length."""
    if len({len(values) for values in sequences.values()}) > 1:
        lengths = " and ".join(f"`{name}` has {len(values)}" for name, values in sequences.items())
        raise InputError(f"The lengths differ: {lengths}. Give them the same number of entries.")


def freeze_array(array: Any) -> Any:
    """Make `array` read-only and return it, so that a result is immutable."""
    array.setflags(write=False)
    return array


def snap_to_zero(values: Any, scale: Any) -> Any:
    """Replace by 0 each value within the rounding error of numbers as large as `scale`.

    >>> float(snap_to_zero(0.1 + 0.2 - 0.3, scale=0.3))
    0.0
    """
    return np.where(np.abs(values) <= 4 * EPSILON * np.abs(scale), 0.0, values)
