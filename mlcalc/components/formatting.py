"""Helpers for the worked steps of PCA."""

from mlcalc.arrays import Array
from mlcalc.display import format_equation
from mlcalc.errors import InputError


def require_two_features(d: int) -> None:
    """Raise InputError unless the feature count `d` is 2."""
    if d != 2:
        raise InputError(f"This result needs two features; `X` has {d}. Select two columns.")


def format_matrix(name: str, S: Array) -> str:
    """Return the TeX equation that sets `name` to the 2 × 2 matrix `S`."""
    return format_equation(
        rf"{name} = \begin{{pmatrix}} ? & ? \\ ? & ? \end{{pmatrix}}", *S.ravel()
    )
