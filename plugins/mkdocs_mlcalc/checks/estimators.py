"""Apply the range check of mlcalc's models to scikit-learn's estimators.

Only calls written on the page are checked. Inside a pipeline or a cross-validation, transformed
features can legitimately be far from their training range.
"""

import functools
import sys
from contextlib import suppress
from numbers import Real
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from mlcalc.arrays import Array
from mlcalc.errors import OutOfRangeError
from mlcalc.range_check import Unchecked, check_range

_TRAINING_METHODS = {"fit", "partial_fit", "fit_transform", "fit_predict"}
_INFERENCE_METHODS = {
    "predict",
    "predict_proba",
    "predict_log_proba",
    "decision_function",
    "score",
    "kneighbors",
}
CHECKED_METHODS = _TRAINING_METHODS | _INFERENCE_METHODS | {"transform"}
# By id. Powers magnify a small extrapolation, so these were checked through their source.
_expanded_features: WeakValueDictionary[int, Any] = WeakValueDictionary()
_RANGE_ATTRIBUTE = "_mlcalc_training_range"
_NAMES_ATTRIBUTE = "_mlcalc_column_names"


def is_estimator(owner: object) -> bool:
    return "sklearn.base" in sys.modules and isinstance(
        owner, sys.modules["sklearn.base"].BaseEstimator
    )


def wrap_method(owner: object, name: str) -> object:
    method = getattr(owner, name)
    if not is_estimator(owner) or not callable(method):
        return method

    @functools.wraps(method)
    def call_checked(*args: object, **kwargs: object) -> object:
        result = method(*args, **kwargs)  # first, so that a wrong shape gets scikit-learn's message
        inspect_call(owner, name, args[0] if args else kwargs.get("X"), result)
        return result

    return call_checked


def inspect_call(estimator: object, method_name: str, X: object, result: object) -> None:
    if method_name in _TRAINING_METHODS:
        _store_ranges(estimator, X, extend=method_name == "partial_fit")
    elif method_name != "transform":
        if not _is_exempt(X):
            _check_ranges(estimator, X)
    elif _is_exempt(X) or _is_valid_expansion(estimator, X):
        with suppress(TypeError):  # a list has no weak reference
            _expanded_features[id(result)] = result


def _is_exempt(X: object) -> bool:
    return isinstance(X, Unchecked) or id(X) in _expanded_features


def _is_valid_expansion(transformer: Any, X: object) -> bool:
    steps = [step for _, step in getattr(transformer, "steps", ())] or [transformer]
    if not any(type(step).__name__ == "PolynomialFeatures" for step in steps):
        return False
    try:
        _check_ranges(transformer, X)
    except OutOfRangeError:  # reported when a model receives the features
        return False
    return hasattr(transformer, _RANGE_ATTRIBUTE)


def _get_column_names(X: Any) -> list[str]:
    """Empty unless every name is a string, which is when scikit-learn selects columns by name."""
    names = list(getattr(X, "columns", ()))
    return names if all(isinstance(name, str) for name in names) else []


def _extract_numeric_columns(X: Any) -> dict[int, Array]:
    """Each numeric column by its index, with NaN for a value that is missing or infinite."""
    if hasattr(X, "iloc") and X.ndim == 2:
        columns = [_convert_series(column) for _, column in X.items()]
    else:
        # Otherwise one text column would convert the numbers of a nested list to text.
        array = np.asarray(X, dtype=object if isinstance(X, list | tuple) else None)
        columns = list(array.T) if array.ndim == 2 else []
    numeric = {j: column.astype(float) for j, column in enumerate(columns) if _is_numeric(column)}
    return {j: np.where(np.isfinite(column), column, np.nan) for j, column in numeric.items()}


def _convert_series(series: Any) -> Any:
    return series.to_numpy(float if series.dtype.kind in "biuf" else object, na_value=np.nan)


def _is_numeric(column: Any) -> bool:
    if column.dtype.kind == "O":
        return all(value is None or isinstance(value, Real) for value in column)
    return column.dtype.kind in "biuf"


def _store_ranges(estimator: object, X: object, *, extend: bool) -> None:
    ranges = dict(getattr(estimator, _RANGE_ATTRIBUTE, {})) if extend else {}
    for j, column in _extract_numeric_columns(X).items():
        values = np.append(column, ranges.get(j, ()))
        if not np.isnan(values).all():
            ranges[j] = (np.nanmin(values), np.nanmax(values))
    for fitted in (estimator, getattr(estimator, "best_estimator_", None)):
        if fitted is not None:
            setattr(fitted, _RANGE_ATTRIBUTE, ranges)
            setattr(fitted, _NAMES_ATTRIBUTE, _get_column_names(X))


def _check_ranges(estimator: object, X: object) -> None:
    ranges = getattr(estimator, _RANGE_ATTRIBUTE, {})
    names, training_names = _get_column_names(X), getattr(estimator, _NAMES_ATTRIBUTE, [])
    training_indexes = {name: j for j, name in enumerate(training_names)}
    columns, bounds, labels = [], [], []
    for j, column in _extract_numeric_columns(X).items():
        # A ColumnTransformer accepts its columns in any order, and ignores extra ones.
        index = training_indexes.get(names[j]) if names and training_names else j
        if index in ranges:
            columns.append(column)
            bounds.append(ranges[index])
            labels.append(names[j] if names else f"feature {j + 1}")
    if columns:  # in one call, because a feature may be a product of others
        low, high = np.array(bounds).T
        check_range(np.column_stack(columns), low, high, labels)
