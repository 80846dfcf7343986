"""Convert array-like values to NumPy arrays in which a missing entry is NaN or None."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_EXACT_INTEGER = 2**53  # above this, distinct integers can share one float64


def fill_masked(values: Any) -> Any:
    """Replace each masked entry by a missing value. `np.asarray` would expose the hidden one.

    >>> fill_masked(np.ma.masked_equal([1, -999], -999)).tolist()
    [1.0, nan]
    """
    if isinstance(values, list | tuple):  # such as the rows of a masked matrix
        has_mask = any(hasattr(cell_type, "filled") for cell_type in set(map(type, values)))
        return [fill_masked(value) for value in values] if has_mask else values
    if not (isinstance(values, np.ndarray) and hasattr(values, "filled")):
        return values
    data, mask = np.asarray(values), np.ma.getmaskarray(values)
    is_float_exact = data.dtype.kind in "biuf" and not has_large_integer(data[~mask])
    filled = (
        np.where(mask, np.nan, data) if is_float_exact else np.where(mask, np.array(None), data)
    )
    return filled[()]


def convert_to_cells(values: Any) -> NDArray[Any]:
    """Return `values` as an array with a numeric or an object dtype, without rounding."""
    values = fill_masked(values)
    if hasattr(values, "isna") and values.ndim == 1:  # pandas also has NA and NaT
        kind = values.dtype.kind
        is_exact = kind in "bf" or (
            kind in "iu" and not has_large_integer(values.dropna().to_numpy())
        )
        return values.to_numpy(float if is_exact else object, na_value=np.nan)
    if not isinstance(values, np.ndarray):
        return np.array(values, dtype=object)
    if values.dtype.kind in "mM":  # as objects, nanoseconds would become bare integers
        return np.where(np.isnat(values), np.array(None), values.astype(str))
    return np.asarray(values)


def has_large_integer(cells: NDArray[Any]) -> bool:
    """Return whether `cells` has an integer that float64 may not represent exactly."""
    if cells.dtype.kind in "iu":
        return max(int(cells.max(initial=0)), -int(cells.min(initial=0))) > MAX_EXACT_INTEGER
    return cells.dtype == object and any(
        not -MAX_EXACT_INTEGER <= cell <= MAX_EXACT_INTEGER and isinstance(cell, Integral)
        for cell in cells.flat
        if cell is not None
    )
