"""Read raw columns. A missing value is NaN in a numeric column, and None in a text column."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc.arrays import (
    Array,
    Mask,
    RowIndices,
    Values,
    as_vector,
    freeze_array,
    require_same_length,
)
from mlcalc.conversion.cells import convert_to_cells, has_large_integer
from mlcalc.conversion.pandas_objects import align_by_index, get_category_order
from mlcalc.dataset import Column, Dataset, get_columns
from mlcalc.errors import InputError
from mlcalc.units import split_unit

type Cells = NDArray[Any]


class OrderedColumn(Column):
    """A column from an ordered pandas categorical."""

    order: tuple[Any, ...] = ()


def as_column(values: Values, name: str = "values") -> Column:
    """Return a read-only copy of one column. A `Column` keeps its own name and unit.

    >>> as_column([1, None]).values.tolist(), as_column(["a", float("nan")]).values.tolist()
    ([1.0, nan], ['a', None])
    """
    raw: Any
    if not isinstance(values, Dataset) and getattr(values, "shape", ())[1:] == (1,):
        values = _select_only_column(values)
    order = values.order if isinstance(values, OrderedColumn) else get_category_order(values)
    if isinstance(values, Column):
        name, unit, raw = values.name, values.unit, values.values
    else:
        raw, unit = split_unit(values)
    cells = freeze_array(_read_cells(raw, name))
    if not order:
        return Column(name, cells, unit)
    column = OrderedColumn(name, cells, unit)
    column.order = order
    return column


def _select_only_column(matrix: Any) -> Any:
    return matrix.iloc[:, 0] if hasattr(matrix, "iloc") else matrix[:, 0]


def _read_cells(raw: Any, name: str) -> Cells:
    """Return a copy as floats, or as objects if it has text or integers that would be rounded."""
    cells = convert_to_cells(raw)
    if cells.ndim == 2 and cells.shape[1] == 1:
        cells = cells[:, 0]
    if cells.ndim != 1:
        raise InputError(f"`{name}` must be one list of values; got shape {cells.shape}.")
    if not len(cells):
        raise InputError(f"`{name}` is empty. Give at least one value.")
    if cells.dtype.kind not in "biuf":
        cells = cells.astype(object)
        cell_types = set(map(type, cells)) - {type(None)}
        if cell_types & {list, tuple, dict, set, np.ndarray}:
            raise InputError(
                f"`{name}` is ragged: it contains nested lists. Give one value for each row."
            )
        is_number = all(issubclass(cell_type, Real | np.bool_) for cell_type in cell_types)
        has_integer = any(issubclass(cell_type, Integral) for cell_type in cell_types)
        if not is_number or (has_integer and has_large_integer(cells)):
            if any(cell_type.__name__ == "NAType" for cell_type in cell_types):
                cells[[type(cell).__name__ == "NAType" for cell in cells]] = None  # pandas.NA
            cells[cells != cells] = None  # only NaN differs from itself
            return cells
    elif has_large_integer(cells):
        return cells.astype(object)
    return cells.astype(float)


def get_raw_columns(table: Any) -> Mapping[str, Values]:
    """Return the columns of a data set, a DataFrame or a dict by name, without copying."""
    if isinstance(table, Dataset):
        table = get_columns(table)
    if not hasattr(table, "items") or getattr(table, "ndim", 2) != 2:
        raise InputError(
            f"`table` must be a data set, or a dict of columns by name; got {type(table).__name__}."
        )
    columns = {str(name): column for name, column in table.items()}
    if not columns:
        raise InputError("`table` has no columns. Give at least one.")
    if scalars := [name for name, column in columns.items() if not hasattr(column, "__len__")]:
        raise InputError(
            f'Column "{scalars[0]}" must be a list of values; got {columns[scalars[0]]!r}.'
        )
    require_same_length(**columns)
    return dict(zip(columns, align_by_index(**columns), strict=True))


def as_columns(table: Values) -> list[Column]:
    """Return a validated, read-only copy of each column of `table`."""
    return [as_column(column, name) for name, column in get_raw_columns(table).items()]


def is_numeric(column: Column) -> bool:
    """Return whether a column from `as_column` is numeric."""
    return column.values.dtype.kind == "f"


def compute_missing_mask(column: Column) -> Mask:
    """Return a mask of the missing values."""
    cells = column.values
    return np.isnan(cells) if is_numeric(column) else np.equal(cells, np.array(None))


def select_present_numbers(column: Column, skip_missing: bool) -> tuple[Array, RowIndices]:
    """Return a column's numbers and their row indices.

    A missing value raises InputError unless `skip_missing` is true.
    """
    if not skip_missing:
        return as_vector(column.values, column.name), np.arange(len(column))
    is_missing = compute_missing_mask(column)
    if is_missing.all():
        raise InputError(f"`{column.name}` has only missing values. Drop the column.")
    # Filling missing values before validation keeps the row numbers in its errors correct.
    return freeze_array(
        as_vector(np.where(is_missing, 0, column.values), column.name)[~is_missing]
    ), np.flatnonzero(~is_missing)


def factorize_categories(column: Column) -> tuple[list[Any], RowIndices]:
    """Return the distinct values in order, and each row's index among them (-1 if missing).

    >>> names, codes = factorize_categories(as_column(["b", "a", None, "b"]))
    >>> names, codes.tolist()
    (['a', 'b'], [1, 0, -1, 1])
    """
    order = column.order if isinstance(column, OrderedColumn) else ()
    if is_numeric(column) and not order:
        is_missing = compute_missing_mask(column)
        codes = np.full(len(column), -1, dtype=np.intp)
        numbers, codes[~is_missing] = np.unique(column.values[~is_missing], return_inverse=True)
        return [downcast_integer(number) for number in numbers.tolist()], codes
    cells = column.values.tolist()
    if is_numeric(column):
        cells = [None if np.isnan(cell) else cell for cell in cells]
    present = set(cells) - {None}
    if order:
        names = [downcast_integer(category) for category in order if category in present]
    elif all(isinstance(cell, Real) for cell in present):
        names = sorted(present)
    else:
        names = sorted(present, key=lambda cell: (str(cell), type(cell).__name__))
    code_of = {name: k for k, name in enumerate(names)} | {None: -1}
    return names, np.fromiter(map(code_of.__getitem__, cells), np.intp, len(cells))


def downcast_integer(cell: Any) -> Any:
    """Convert a whole float to an int, so that the category 3 is not labelled "3.0"."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def require_no_missing(column: Column) -> Column:
    """Return `column`, or raise InputError if it has a missing value."""
    if (is_missing := compute_missing_mask(column)).any():
        row = int(is_missing.argmax()) + 1
        raise InputError(
            f"`{column.name}` has a missing value in row {row}. Replace the value or drop the row."
        )
    return column
