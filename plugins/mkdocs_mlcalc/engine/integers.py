"""Arithmetic on NumPy's fixed-width integers, which would overflow silently."""

from collections.abc import Callable
from typing import Any

import numpy as np

_MAX_INT64 = 2.0**63 * (1 - 1e-12)  # less the rounding error of a float


def widen_integers(value: Any) -> Any:
    """A NumPy integer as Python's, and an array, Series or DataFrame of them with 64 bits."""
    if isinstance(value, np.integer):
        return int(value)
    if not _has_integer_dtype(value):
        return value
    return value.astype(np.int64 if np.all(value < _MAX_INT64) else float)


def apply_operator(operation: Callable[..., Any], *operands: Any) -> Any:
    """The result is in floats if 64 bits cannot hold it."""
    operands = tuple(map(widen_integers, operands))
    arrays = [x for x in operands if not isinstance(x, int)]
    if not (arrays and all(map(_has_integer_dtype, arrays))):
        return operation(*operands)
    estimate = operation(*(x * 1.0 if _has_integer_dtype(x) else x for x in operands))
    is_safe = np.all(np.abs(estimate) < _MAX_INT64) and np.all(estimate % 1 == 0)
    return operation(*operands) if is_safe else estimate


def _has_integer_dtype(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "iu"
    if not hasattr(type(value), "iloc"):
        return False
    dtypes = value.dtypes if value.ndim == 2 else [value.dtype]
    return all(isinstance(dtype, np.dtype) and dtype.kind in "iu" for dtype in dtypes)
