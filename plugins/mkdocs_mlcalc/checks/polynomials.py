"""Apply the range check of mlcalc's models to polynomials that NumPy fitted.

A fit returns a plain array, which a page may unpack, copy or convert. So the training range is
stored under the values of the coefficients, for the lifetime of the page's process.
"""

from collections.abc import Callable
from functools import partial
from types import MethodType
from typing import Any

import numpy as np
from numpy import polynomial

from mlcalc.range_check import Unchecked, check_range

_SERIES_PREFIXES: dict[Any, str] = {
    polynomial.Polynomial: "poly",
    polynomial.Chebyshev: "cheb",
    polynomial.Legendre: "leg",
    polynomial.Laguerre: "lag",
    polynomial.Hermite: "herm",
    polynomial.HermiteE: "herme",
}
_MAX_ROUNDING_DIGITS = 8
_POLYNOMIAL_TYPES = (np.poly1d, *_SERIES_PREFIXES)
# The basis, the coefficients by ascending degree, and the offset and scale that are applied to x.
type _Key = tuple[str, tuple[complex, ...], tuple[float, ...]]
_training_ranges: dict[_Key, tuple[float, float]] = {}


def wrap_callable(function: Any) -> Any:
    """`function` itself, unless it fits or evaluates a polynomial."""
    if wrapper := _WRAPPERS.get(id(function)):
        return wrapper
    kind = type(function)
    if issubclass(kind, _POLYNOMIAL_TYPES):
        return partial(_call_polynomial, function)
    if kind is MethodType and function.__func__ is _FIT_SERIES:
        return partial(_fit_series, function)
    return function


def _create_key(coefficients: Any, prefix: str = "poly", *, descending: bool = False) -> _Key:
    mapping = (0.0, 1.0)
    if isinstance(coefficients, tuple(_SERIES_PREFIXES)):
        series: Any = coefficients
        prefix = next(name for kind, name in _SERIES_PREFIXES.items() if isinstance(series, kind))
        coefficients, mapping, descending = series.coef, tuple(series.mapparms()), False
    array = np.atleast_1d(np.asarray(coefficients))
    return prefix, tuple((array[::-1] if descending else array).ravel().tolist()), mapping


def _extract_finite_values(x: Any) -> Any:
    array = np.asarray([] if isinstance(x, _POLYNOMIAL_TYPES) else x).ravel()
    return array[np.isfinite(array)].astype(float) if array.dtype.kind in "biuf" else np.empty(0)


def _store_range(key: _Key, x: Any) -> None:
    if (values := _extract_finite_values(x)).size:
        values = np.append(values, _training_ranges.get(key, ()))
        _training_ranges[key] = values.min(), values.max()


def _find_unrounded(key: _Key) -> _Key:
    """The fit whose coefficients round to those of `key`, or else `key`."""
    for fit in _training_ranges:
        roundings = (tuple(np.round(fit[1], digits)) for digits in range(_MAX_ROUNDING_DIGITS + 1))
        if fit[::2] == key[::2] and key[1] in roundings:
            return fit
    return key


def _check_input(key: _Key, x: Any) -> None:
    key = key if key in _training_ranges else _find_unrounded(key)
    if key not in _training_ranges or isinstance(x, Unchecked):
        return
    if (values := _extract_finite_values(x)).size:
        low, high = _training_ranges[key]
        check_range(values[:, None], np.array([low]), np.array([high]), ["x"])


def _fit_coefficients(
    fit: Callable[..., Any], prefix: str, /, x: Any, *args: Any, **kwargs: Any
) -> Any:
    result = fit(x, *args, **kwargs)
    coefficients = result[0] if isinstance(result, tuple) else result  # with `full` or `cov`
    _store_range(_create_key(coefficients, prefix, descending=fit is np.polyfit), x)
    return result


def _fit_series(fit: Callable[..., Any], /, x: Any, *args: Any, **kwargs: Any) -> Any:
    result = fit(x, *args, **kwargs)
    series = result[0] if isinstance(result, tuple) else result
    with np.errstate(all="ignore"):
        forms = (series, series.convert(), series.convert(kind=polynomial.Polynomial))
    for form in forms:
        _store_range(_create_key(form), x)
    return result


def _call_polynomial(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = function(*args, **kwargs)
    _check_input(_create_key(function, descending=True), (*args, *kwargs.values())[0])
    return result


def _evaluate_descending(p: Any, x: Any) -> Any:
    result = np.polyval(p, x)
    _check_input(_create_key(p, descending=True), x)
    return result


def _evaluate_ascending(
    evaluate: Callable[..., Any], prefix: str, /, x: Any, c: Any, *args: Any, **kwargs: Any
) -> Any:
    result = evaluate(x, c, *args, **kwargs)
    _check_input(_create_key(c, prefix), x)
    return result


def _create_wrappers() -> dict[int, Callable[..., Any]]:
    """By the id of the NumPy function that each replaces."""
    wrappers: dict[int, Callable[..., Any]] = {
        id(np.polyfit): partial(_fit_coefficients, np.polyfit, "poly"),
        id(np.polyval): _evaluate_descending,
    }
    for kind, prefix in _SERIES_PREFIXES.items():
        module = getattr(polynomial, kind.__module__.rpartition(".")[2])
        for suffix, wrapper in (("fit", _fit_coefficients), ("val", _evaluate_ascending)):
            function = getattr(module, prefix + suffix)
            wrappers[id(function)] = partial(wrapper, function, prefix)
    return wrappers


_WRAPPERS = _create_wrappers()
_FIT_SERIES = getattr(polynomial.Polynomial.fit, "__func__")  # noqa: B009  (shared by all six classes)
