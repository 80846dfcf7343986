"""The matrix of Pearson correlations. Each pair of columns uses its complete rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array
from mlcalc.display import Field, NotDefined, Table
from mlcalc.errors import InputError, suggest_name
from mlcalc.preprocessing.columns import as_column, get_raw_columns, is_numeric
from mlcalc.preprocessing.correlation import pearson

_CHUNK_ROWS = 8192  # so that memory does not grow with the table
_CANCELLATION_RATIO = 1e-4  # a difference this small relative to its terms has lost too many digits


@dataclass(frozen=True, eq=False)
class CorrelationMatrix:
    """Pearson's r for every pair of numeric columns."""

    names: tuple[str, ...]
    r: Array  # NaN where it is undefined
    counts: Array  # the number of complete rows of each pair

    def between(self, first: str, second: str) -> float | NotDefined:
        """Return r for the columns named `first` and `second`."""
        for name in (first, second):
            if name not in self.names:
                raise InputError(
                    f'"{name}" is not a numeric column. {suggest_name(name, self.names)}'
                )
        return _wrap_undefined(self.r[self.names.index(first), self.names.index(second)])

    def pairs(self) -> list[tuple[str, str, float]]:
        """Return each pair of columns whose r is defined, by descending absolute r."""
        indices = np.argwhere(np.triu(np.isfinite(self.r), 1))
        correlations = [(self.names[j], self.names[k], float(self.r[j, k])) for j, k in indices]
        return sorted(correlations, key=lambda pair: -abs(pair[2]))

    def table(self) -> Table:
        """Tabulate the matrix."""
        columns = zip(self.names, self.r, strict=True)
        fields = (Field(name, name, list(map(_wrap_undefined, r)), digits=2) for name, r in columns)
        return Table((Field("", "", self.names), *fields))


def correlation_matrix(table: Values) -> CorrelationMatrix:
    """Compute Pearson's r for every pair of numeric columns of `table`.

    Text columns are ignored. Each pair uses the rows where both have a value.

    >>> matrix = correlation_matrix({"a": [1, 2, 3, 9], "b": [1, 3, 2, None]})
    >>> round(matrix.between("a", "b"), 9)
    0.5
    """
    columns = _select_numeric_columns(table)
    if not columns:
        raise InputError("`table` has no numeric column. Encode its text columns first.")
    arrays = list(columns.values())
    n, sums, squares, products = _compute_pairwise_sums(arrays)
    with np.errstate(all="ignore"):
        scatter = squares - sums**2 / n
        r = np.clip((products - sums * sums.T / n) / np.sqrt(scatter) / np.sqrt(scatter.T), -1, 1)
    # Pairs with constant rows, or with cancellation in their sums, are recomputed by `pearson`.
    is_accurate = (scatter > _CANCELLATION_RATIO * squares) & np.isfinite(squares)
    r[~(is_accurate & is_accurate.T)] = np.nan
    is_defined = (squares > 0) & (squares.T > 0) & (n > 1)
    for j, k in np.argwhere(np.triu(np.isnan(r) & is_defined)):
        r[j, k] = _correlate_pair(arrays[j], arrays[k])
    r = np.where(np.tri(len(r), dtype=bool), r.T, r)
    np.fill_diagonal(r, np.round(r.diagonal()))
    return CorrelationMatrix(tuple(columns), freeze_array(r), freeze_array(n))


def _select_numeric_columns(table: Values) -> dict[str, Any]:
    columns = {}
    for name, values in get_raw_columns(table).items():
        cells = getattr(values, "values", values)
        if (
            type(cells) is np.ndarray  # a masked array needs conversion
            and cells.dtype.kind in "biuf"
            and cells.ndim == 1
            and len(cells)
        ):
            columns[name] = cells  # already numbers, so no copy is needed
        elif is_numeric(column := as_column(values, name)):
            columns[name] = column.values
    for name, cells in columns.items():
        if np.isinf(cells).any():
            raise InputError(
                f'Column "{name}" has an infinite value. Replace it with a number or a missing '
                "value."
            )
    return columns


def _compute_pairwise_sums(arrays: list[Any]) -> Array:
    """Return n, Σx, Σx² and Σxy for each pair of columns, over its complete rows."""
    medians = np.array([[_estimate_median(cells)] for cells in arrays])
    totals = np.zeros((4, len(arrays), len(arrays)))
    with np.errstate(over="ignore", invalid="ignore"):
        for start in range(0, len(arrays[0]), _CHUNK_ROWS):
            x = np.array([cells[start : start + _CHUNK_ROWS] for cells in arrays]) - medians
            is_missing = np.isnan(x)
            x[is_missing], present = 0, 1.0 - is_missing
            totals += [present @ present.T, x @ present.T, x**2 @ present.T, x @ x.T]
    return totals


def _estimate_median(cells: Any) -> float:
    """Return a sample's median. Subtracting it limits cancellation, and zeroes a constant."""
    present = cells[~np.isnan(cells)]
    sample = np.sort(present[:: len(present) // 1000 + 1])
    return float(sample[len(sample) // 2]) if len(sample) else 0.0


def _correlate_pair(x: Any, y: Any) -> float:
    is_complete = ~(np.isnan(x) | np.isnan(y))
    try:
        return pearson(x[is_complete], y[is_complete]).r
    except InputError:
        return np.nan


def _wrap_undefined(r: float) -> float | NotDefined:
    reason = "One of the columns does not vary in the rows where both have a value."
    return NotDefined(reason) if np.isnan(r) else float(r)
