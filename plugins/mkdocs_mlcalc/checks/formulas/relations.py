"""Compare two floating-point values, which may be arrays."""

from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas.errors import NotEvaluableError
from mkdocs_mlcalc.checks.formulas.operations import is_numeric

RELATIVE_TOLERANCE = 1e-6
APPROXIMATE_TOLERANCE = 1e-2  # relative, for ≈
_ABSOLUTE_TOLERANCE = 1e-8  # above the rounding error of a finite difference


def is_relation_true(relation: str, left: Any, right: Any) -> bool:
    """For arrays, whether it is true of every entry."""
    if not (is_numeric(left) and is_numeric(right)):
        if relation not in ("=", "≠") or is_numeric(left) or is_numeric(right):
            types = " and ".join(type(value).__name__ for value in (left, right))
            raise NotEvaluableError(f"{relation} cannot compare values of types {types}")
        return bool(left == right) == (relation == "=")
    left, right = np.squeeze(left), np.squeeze(right)
    # A scalar stands for every entry only as a bound, or as the zero vector.
    is_broadcast = any(not v.ndim and (relation in "<>≤≥" or v == 0) for v in (left, right))
    if left.shape != right.shape and not is_broadcast:
        raise NotEvaluableError(f"its sides have the shapes {left.shape} and {right.shape}")
    tolerance = APPROXIMATE_TOLERANCE if relation == "≈" else RELATIVE_TOLERANCE
    is_close = np.abs(left - right) <= tolerance * np.abs(left) + _ABSOLUTE_TOLERANCE
    match relation:
        case "<" | ">":
            return bool(np.all(left < right if relation == "<" else left > right))
        case "≤" | "≥":
            return bool(np.all(is_close | (left < right if relation == "≤" else left > right)))
        case "≠":
            return not is_close.all()
        case "=" | ":=" | "≈":
            return bool(is_close.all())
    raise NotEvaluableError(f"the result of {relation} has no value")
