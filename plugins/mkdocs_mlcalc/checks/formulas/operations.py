"""The operators and the named functions of a formula, on numbers, arrays and sets."""

import math
import operator
from collections.abc import Callable, Sized
from functools import reduce
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas.errors import NotEvaluableError, UndefinedValueError

CONSTANTS: dict[str, Any] = {"e": math.e, "pi": math.pi, "∞": math.inf, "∅": frozenset()}
_STEP = 1e-5  # of a finite difference
_KINK_TOLERANCE = 1e-2  # between the one-sided differences of a differentiable function
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "/": np.divide, "∪": operator.or_, "∩": operator.and_,
}  # fmt: skip
# The second parameter is the subscript.
_SUBSCRIPTED_FUNCTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "log": lambda x, base: np.log(x) / np.log(base),
    "root": lambda x, degree: np.sign(x) * np.abs(x) ** (1 / degree),
    "norm": lambda x, order: np.linalg.norm(np.ravel(x), order),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in (
        "sqrt", "exp", "log", "ceil", "floor", "sin", "cos", "tan", "sinh", "cosh", "tanh",
        "arcsin", "arccos", "arctan", "sign", "mean", "median", "transpose",
    )},
    "ln": np.log,
    "sgn": np.sign,
    "det": np.linalg.det,
    "tr": np.trace,
    "norm": np.linalg.norm,
    "abs": lambda x: _compute_absolute(x),
    "factorial": lambda n: math.gamma(n + 1),
    "binomial": lambda n, k: float(math.comb(convert_to_integer(n), convert_to_integer(k))),
    "max": lambda *items: reduce(np.maximum, items if len(items) > 1 else items[0]),
    "min": lambda *items: reduce(np.minimum, items if len(items) > 1 else items[0]),
}  # fmt: skip


def convert_value(value: Any) -> Any:
    """Numbers become floats or arrays, without their units. Any other value is unchanged."""
    value = getattr(value, "magnitude", value)
    if isinstance(value, str) or value is None:
        return value
    try:
        return np.asarray(value, float)[()]
    except TypeError, ValueError:
        return list(map(convert_value, value)) if isinstance(value, list | tuple) else value


def is_numeric(value: object) -> bool:
    return isinstance(value, np.ndarray | float)


def convert_to_integer(value: Any) -> int:
    if np.ndim(value) or not float(value).is_integer():
        raise NotEvaluableError(f"an index or a count must be an integer; got {value}")
    return int(value)


def apply_operator(name: str, left: Any, right: Any) -> Any:
    """For any operator but a product."""
    if name == "^":
        if np.ndim(left) == 2:
            return np.linalg.matrix_power(left, convert_to_integer(right))
        return np.power(left, right)
    if name not in _OPERATORS:
        raise NotEvaluableError(f"{name} gives two values")
    return _OPERATORS[name](left, right)


def apply_function(name: str, arguments: list[Any], subscript: Any) -> Any:
    if subscript is not None and name in _SUBSCRIPTED_FUNCTIONS:
        return _SUBSCRIPTED_FUNCTIONS[name](*arguments, subscript)  # type: ignore[call-arg]
    function = FUNCTIONS.get(name)
    if subscript is not None or function is None:
        raise NotEvaluableError(f'the function "{name}" has no value')
    if isinstance(function, np.ufunc) and len(arguments) != 1:  # or NumPy writes to the second
        raise NotEvaluableError(f"{name} takes 1 argument; got {len(arguments)}")
    return function(*arguments)


def compute_finite_difference(compute_shifted: Callable[[float], Any]) -> Any:
    """The derivative at a shift of 0."""
    below, centre, above = map(compute_shifted, (-_STEP, 0, _STEP))
    forward, backward = (above - centre) / _STEP, (centre - below) / _STEP
    if not np.all(abs(forward - backward) <= _KINK_TOLERANCE * (1 + abs(forward))):
        raise UndefinedValueError
    return (forward + backward) / 2


def _compute_absolute(value: Any) -> Any:
    """Of a number. For a vector it is the norm, and for a set the size."""
    if is_numeric(value):
        return np.linalg.det(value) if np.ndim(value) == 2 else np.linalg.norm(value)
    return float(len(value)) if isinstance(value, Sized) else abs(value)
