"""Read the index and the categories of pandas objects, without importing pandas."""

from collections.abc import Iterable, Mapping
from typing import Any

from mlcalc.errors import InputError


def is_series(values: Any) -> bool:
    """Return whether `values` is a pandas Series."""
    return _has_index(values) and values.ndim == 1


def _has_index(values: Any) -> bool:
    return hasattr(type(values), "iloc")


def align_by_index(**arguments: Any) -> tuple[Any, ...]:
    """Return the arguments, with the rows of each pandas object in the order of the first.

    An argument may be a dict of columns. One without an index is paired by position.
    """
    reference: tuple[str, Any] | None = None

    def align_argument(name: str, values: Any) -> Any:
        nonlocal reference
        if isinstance(values, Mapping):
            return {key: align_argument(str(key), column) for key, column in values.items()}
        if not _has_index(values):
            return values
        reference = reference or (name, values.index)
        return _reorder_rows(name, values, *reference)

    return tuple(align_argument(name, values) for name, values in arguments.items())


def _reorder_rows(name: str, values: Any, reference_name: str, index: Any) -> Any:
    # The caller reports a difference in length.
    if len(values) != len(index) or values.index.equals(index):
        return values
    if index.is_unique and values.index.is_unique:
        positions = values.index.get_indexer(index)
        if (positions >= 0).all():
            return values.iloc[positions]
        cause = f"`{name}` has no row with the label {index[positions.argmin()]}"
    else:
        cause = "an index has duplicate labels"
    raise InputError(
        f"`{reference_name}` and `{name}` have different pandas indexes, and {cause}. Select the "
        "same rows of both, or call .to_numpy() on one to pair the rows by position."
    )


def order_by_labels(values: Any, labels: Iterable[Any], name: str) -> Any:
    """Return the entries of a Series or a dict in the order of `labels`.

    A Series whose index has only row numbers, and any other sequence, is returned unchanged.
    """
    if not (is_series(values) or isinstance(values, Mapping)):
        return values
    entries, expected = dict(values.items()), list(labels)
    if len(entries) == len(values) and set(entries) == set(expected):
        return [entries[label] for label in expected]
    if is_series(values) and values.index.dtype.kind in "iu":
        return values
    raise InputError(
        f"`{name}` has the labels {list(values.keys())[:10]}; expected {expected[:10]}. Use the "
        "same labels, or give a list in that order."
    )


def get_category_order(values: Any) -> tuple[Any, ...] | None:
    """Return the categories of an ordered pandas categorical, from the lowest."""
    dtype: Any = getattr(values, "dtype", None)
    return tuple(dtype.categories.tolist()) if getattr(dtype, "ordered", False) else None


def is_count_series(values: Any, name: str) -> bool:
    """Return whether `values` is a Series with a count for each class, rather than labels."""
    if not (is_series(values) and values.dtype.kind in "iuf" and values.index.is_unique):
        return False
    if values.name in ("count", "proportion"):  # from value_counts
        return True
    index = values.index
    has_named_index = any(level is not None for level in index.names)
    if has_named_index and (values.name is None or values.name in index.names):  # from groupby
        return True
    has_row_numbers = index.dtype.kind in "iuM" and not has_named_index
    # Class codes are smaller than the number of rows.
    if has_row_numbers or not len(values) or values.max() < len(values):
        return False
    if values.name is None or values.is_unique:
        return True
    raise InputError(
        f'`{name}` is the Series "{values.name}", which could contain either labels or counts. '
        "Call .tolist() on labels, or .to_dict() on counts."
    )
