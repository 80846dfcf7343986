"""`Dataset` and `Column`: a table whose columns have names and units."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc.display.table import Field, Table
from mlcalc.display.years import Year, is_year_column
from mlcalc.errors import InputError, require_known
from mlcalc.units import attach_unit, convert_quantity, resolve_unit_name


def _create_operator(operation: Callable[[Any, Any], Any]) -> Callable[[Column, Any], Any]:
    def method(column: Column, other: Any) -> Any:
        return operation(
            column.with_units(), other.with_units() if isinstance(other, Column) else other
        )

    return method


def _create_equality(operation: Callable[[Any, Any], Any]) -> Callable[[Column, Any], Any]:
    """Create == or !=. They accept suspected codes, so that a page can count or exclude them."""
    compare = _create_operator(operation)
    return lambda column, other: compare(column.accept_codes(), other)


class _CheckedValues:
    """The descriptor of `Column.values`, which all arithmetic on a column reads."""

    def __get__(self, column: Column | None, owner: type | None = None) -> NDArray[Any]:
        if column is None:
            raise AttributeError("values")  # tells `dataclass` that the field has no default
        if column.suspected_codes:
            codes = ", ".join(map(str, column.suspected_codes))
            entry = f'{{"{column.name}": [{codes}]}}'
            raise InputError(
                f'Column "{column.name}" contains {codes}, which may be a code for a missing '
                f"value. In the data set's .yml file, add `missing: {entry}` if it is, or "
                f"`not_missing: {entry}` if it is a real value."
            )
        return column._values

    def __set__(self, column: Column, values: NDArray[Any]) -> None:
        values, is_integer = np.asanyarray(values), False
        if values.dtype.kind in "iu":
            values = values.astype(float)
            values.setflags(write=False)
            is_integer = bool((np.abs(values) < 2**53).all())
        vars(column).update(_values=values, _is_integer=is_integer)


@dataclass(frozen=True, eq=False, repr=False)
class Column:
    """A named column with an optional unit. A missing value is NaN in numbers, and None in text.

    `values` holds integers as floats, because NumPy's integers overflow silently. It raises
    InputError while the column has `suspected_codes`, the numbers that probably mean "missing".
    `valid_codes` are declared to be real values.
    """

    name: str
    values: _CheckedValues = _CheckedValues()
    unit: str | None = None
    _: KW_ONLY
    suspected_codes: tuple[float, ...] = ()
    valid_codes: frozenset[str | float] = frozenset()
    _values: NDArray[Any] = field(init=False)
    _is_integer: bool = field(init=False)

    @property
    def cells(self) -> NDArray[Any]:
        """The values as in the file, for display: with integers and any suspected codes."""
        return self._restore_integers(self._values)

    def _restore_integers(self, values: Any) -> Any:
        return values.astype(np.int64) if self._is_integer else values

    @cached_property
    def _has_years(self) -> bool:
        return not self.unit and is_year_column(self.name, self._values)

    def _wrap_scalar(self, value: Any) -> Any:
        is_year = isinstance(value, int | float) and not value % 1 and self._has_years
        return Year(value) if is_year else attach_unit(value, self.unit)

    def accept_codes(self) -> Column:
        """Return the column with its suspected codes treated as ordinary numbers."""
        return (
            replace(self, values=self.cells, suspected_codes=()) if self.suspected_codes else self
        )

    def __repr__(self) -> str:
        return f"Column(name={self.name!r}, values={self.cells!r}, unit={self.unit!r})"

    def with_units(self) -> Any:
        """Return the values as a quantity, or as a plain array if the column has no unit."""
        return attach_unit(self.values, self.unit)

    def to(self, unit: str) -> Column:
        """Return the column converted to `unit`."""
        name = resolve_unit_name(unit)
        return Column(self.name, convert_quantity(self.with_units(), name).magnitude, name)

    def mean(self) -> Any:
        """Return the mean of the non-missing values."""
        return self._aggregate_values(np.mean)

    def median(self) -> Any:
        """Return the median of the non-missing values."""
        return self._aggregate_values(np.median)

    def std(self) -> Any:
        """Return the population standard deviation (divisor n) of the non-missing values."""
        return self._aggregate_values(np.std)

    def min(self) -> Any:
        """Return the smallest non-missing value."""
        return self._aggregate_values(np.min)

    def max(self) -> Any:
        """Return the largest non-missing value."""
        return self._aggregate_values(np.max)

    def sum(self) -> Any:
        """Return the sum of the non-missing values."""
        return self._aggregate_values(np.sum)

    def _aggregate_values(self, function: Callable[[Any], Any]) -> Any:
        """Apply the reduction `function` to the non-missing values."""
        if self.values.dtype.kind not in "biuf":
            raise InputError(
                f'Column "{self.name}" contains text, so it has no {function.__name__}. Use a '
                "numeric column."
            )
        present = self.values[~np.isnan(self.values)]
        if not present.size:
            raise InputError(
                f'Column "{self.name}" has only missing values, so it has no {function.__name__}. '
                "Use another column."
            )
        result = function(present).item()
        if self._is_integer and function in (np.min, np.max, np.sum):
            result = function(present.astype(np.int64).astype(object))  # exact Python integers
        is_spread = function in (np.std, np.sum)
        return attach_unit(result, self.unit) if is_spread else self._wrap_scalar(result)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[Any]:
        cells = self._restore_integers(self.values).tolist()
        return map(self._wrap_scalar, cells)

    def __getitem__(self, rows: Any) -> Any:
        if isinstance(rows, int | np.integer):
            cell = self[[rows]].values[0] if self.suspected_codes else self._values[rows]
            return self._wrap_scalar(int(cell) if self._is_integer else cell)
        if isinstance(rows, Column):
            rows = rows.cells
        cells = self._restore_integers(self._values[rows])
        codes = tuple(code for code in self.suspected_codes if code in cells)
        return replace(self, values=cells, suspected_codes=codes)

    __add__, __sub__ = _create_operator(operator.add), _create_operator(operator.sub)
    __mul__, __truediv__ = _create_operator(operator.mul), _create_operator(operator.truediv)
    __radd__, __rmul__, __pow__ = __add__, __mul__, _create_operator(operator.pow)
    __lt__, __le__ = _create_operator(operator.lt), _create_operator(operator.le)
    __gt__, __ge__ = _create_operator(operator.gt), _create_operator(operator.ge)
    __eq__, __ne__ = _create_equality(operator.eq), _create_equality(operator.ne)


class Dataset:
    """`houses.size` is a column, `houses["size", "age"]` some columns, `houses[:5]` some rows."""

    def __init__(self, columns: Iterable[Column], notes: Iterable[str] = ()) -> None:
        self._columns = {column.name: column for column in columns}
        self._notes = tuple(notes)

    def __getattribute__(self, name: str) -> Any:
        # A column takes precedence over a method of the same name.
        columns = object.__getattribute__(self, "__dict__").get("_columns", {})
        if name in columns and not name.startswith("_"):
            return columns[name]
        return object.__getattribute__(self, name)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            require_known(key, self._columns, "column")
            return self._columns[key]
        if isinstance(key, list | tuple) and key and isinstance(key[0], str):
            return Dataset(self[name] for name in key)
        if isinstance(key, int | np.integer):
            return {name: column[key] for name, column in self._columns.items()}
        return Dataset(column[key] for column in self._columns.values())

    def __len__(self) -> int:
        return len(next(iter(self._columns.values()), ()))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(np.column_stack([c.values for c in self._columns.values()]), dtype=dtype)

    @property
    def columns(self) -> tuple[str, ...]:
        """The column names, in order."""
        return tuple(self._columns)

    def frame(self) -> Any:
        """Return a copy as a pandas DataFrame, without units."""
        import pandas as pd

        return pd.DataFrame({name: column.values for name, column in self._columns.items()})

    def table(self) -> Table:
        """Tabulate every column."""
        fields = (Field(c.name, c.name, c.cells, c.unit) for c in self._columns.values())
        return Table(tuple(fields), allows_missing=True)


def get_columns(dataset: Dataset) -> Mapping[str, Column]:
    """Return the columns by name. It is a function so that no column can shadow it."""
    return dataset._columns


def get_notes(dataset: Dataset) -> tuple[str, ...]:
    """Return the warnings from reading the data set's file, such as skipped rows."""
    return dataset._notes
