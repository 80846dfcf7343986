"""Training examples, with the names, units and ranges that a model validates its inputs against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from keyword import iskeyword
from typing import Any

import numpy as np

from mlcalc.arrays import (
    Array,
    Values,
    as_array,
    as_matrix,
    as_vector,
    freeze_array,
    require_same_length,
)
from mlcalc.conversion.pandas_objects import align_by_index, is_series
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.dataset import Column, Dataset, get_columns
from mlcalc.errors import InputError, UnitError
from mlcalc.range_check import Unchecked, check_range
from mlcalc.units import attach_unit, contains_quantity, is_quantity, resolve_unit_name, split_unit

type Units = str | Sequence[str | None] | None  # one for all features, or one for each


@dataclass(frozen=True, eq=False)
class Features:
    """The feature matrix `X`, with the name and unit of each column."""

    X: Array
    names: tuple[str, ...]
    units: tuple[str | None, ...]
    named: bool  # the training columns had names, so new inputs must use them

    def check(self, rows: Array) -> Array:
        """Return `rows`, or raise OutOfRangeError if one is far outside the training range."""
        labels = [f"{n} ({u})" if u else n for n, u in zip(self.names, self.units, strict=True)]
        check_range(rows, self.X.min(axis=0), self.X.max(axis=0), labels)
        return rows

    def read(self, values: Values | None = None, /, **by_name: Values) -> tuple[Array, bool]:
        """Return new inputs as validated rows in the training units, and whether there is one."""
        if isinstance(values, Unchecked):
            return self._read_unchecked(values)
        if by_name and values is not None:
            raise InputError(
                f"Got features both by position and by name ({', '.join(by_name)}). Give all of "
                "them in one way."
            )
        if not by_name and values is None:
            raise InputError(f"No input was given. Give a value for {', '.join(self.names)}.")
        columns = (
            self._select_by_name(by_name, exact=True) if by_name else self._split_columns(values)
        )
        columns = list(align_by_index(**dict(zip(self.names, columns, strict=True))))
        arrays = [self._convert_to_training_unit(j, column) for j, column in enumerate(columns)]
        require_same_length(**{n: a for n, a in zip(self.names, arrays, strict=True) if a.ndim})
        rows = np.column_stack(np.broadcast_arrays(*arrays))
        if rows.shape[1] != len(self.names):
            raise InputError(
                f"The model takes {len(self.names)} feature(s); got {rows.shape[1]}. Give one "
                f"value for each of {', '.join(self.names)}."
            )
        return self.check(rows), not any(array.ndim for array in arrays)

    def read_one(self, values: Values | None = None, /, **by_name: Values) -> Array:
        """Return one validated input row, for a worked example."""
        rows, is_single_row = self.read(values, **by_name)
        if not is_single_row:
            raise InputError(
                f"`working` takes one input at a time; got {len(rows)} rows. Give one row."
            )
        return rows[0]

    @property
    def common_unit(self) -> str | None:
        """The unit of the features, if all have the same one."""
        return self.units[0] if len(set(self.units)) == 1 else None

    def convert_value(self, j: int, values: Any, name: str) -> Any:
        """Return `values` in the unit of feature `j`. A bare number is taken to be in it."""
        return convert_parameter(values, self.units[j], name)

    def convert_rows(self, values: Any, name: str) -> Array:
        """Return points, such as centres, in the order and the units of the features."""
        if (named := _get_named_columns(values)) is not None:
            columns = self._select_by_name(named, exact=False) if self.named else [*named.values()]
        elif len(self.names) > 1 and contains_quantity(values) and _is_table(values):
            columns = [list(column) for column in zip(*values, strict=True)]
        else:
            magnitudes, unit = split_unit(values)
            columns = [attach_unit(column, unit) for column in as_matrix(magnitudes, name).T]
        if len(columns) != len(self.names):
            raise InputError(
                f"`X` has {len(self.names)} feature(s), but each of `{name}` has {len(columns)}. "
                "Give a list of rows, with one value for each feature."
            )
        vectors = [self.convert_value(j, column, name) for j, column in enumerate(columns)]
        return freeze_array(np.column_stack([as_vector(vector, name) for vector in vectors]))

    def _read_unchecked(self, values: Any) -> tuple[Array, bool]:
        names = [str(n) for n in getattr(values, "columns", getattr(values, "column_names", ()))]
        rows = np.asarray(values)
        if names and (self.named or set(self.names) <= set(names)):
            columns = self._select_by_name(dict(zip(names, rows.T, strict=True)), exact=False)
            return np.array(columns, float).reshape(len(columns), -1).T, rows.ndim == 1
        return rows.astype(float).reshape(-1, len(self.names)), self._is_single_row(rows)

    def _is_single_row(self, values: Any) -> bool:
        return bool(values.ndim == (0 if len(self.names) == 1 else 1))

    def _select_by_name(self, given: Mapping[str, Values], *, exact: bool) -> list[Values]:
        if set(self.names) - set(given) or (exact and set(given) - set(self.names)):
            raise InputError(
                f"The model takes the features {', '.join(self.names)}; got {', '.join(given)}. "
                "Give each feature by its name."
            )
        return [given[name] for name in self.names]

    def _split_columns(self, values: Any) -> list[Values]:
        if (named := _get_named_columns(values)) is not None:
            return self._select_by_name(named, exact=False)
        if is_series(values) and set(self.names) <= set(map(str, values.index)):  # one row
            return self._select_by_name({str(k): v for k, v in values.items()}, exact=False)
        if len(self.names) == 1:
            return [values]
        if self.named:
            call = _format_call(self.names)
            raise InputError(f"Give the features by name, so that none can be swapped: ({call}).")
        if contains_quantity(values) and _is_table(values):
            values = tuple(list(column) for column in zip(*values, strict=True))
            if len(values) == len(self.names):
                return list(values)
        is_single_row = isinstance(values, list | tuple) and any(map(is_quantity, values))
        if is_quantity(values):
            values, is_single_row = list(values.T), True
        columns = (
            list(values) if is_single_row else list(np.atleast_1d(as_array(values, "values")).T)
        )
        if len(columns) != len(self.names):
            raise InputError(
                f"The model takes {len(self.names)} features; got {len(columns)}. Give one value "
                f"for each of {', '.join(self.names)}."
            )
        return columns

    def _convert_to_training_unit(self, j: int, values: Values) -> Array:
        name, unit = self.names[j], self.units[j]
        magnitudes, given_unit = split_unit(values)
        if unit and not given_unit:
            number = f"{magnitudes:.12g}" if isinstance(magnitudes, int | float) else "..."
            raise UnitError(
                f"The model was trained with {name} in {unit}, and was given a bare number. "
                f'Say which unit you mean: quantity("{number} UNIT"), as in quantity("1200 sqft").'
            )
        if given_unit and not unit:
            raise UnitError(
                f"The model has no unit for {name}, so it cannot convert {given_unit}. "
                "Fit it with x_unit=, or give a bare number."
            )
        return as_array(split_unit(values, unit)[0], name)


@dataclass(frozen=True, eq=False)
class Examples:
    """Features with a numeric target."""

    features: Features
    y: Array
    y_name: str
    y_unit: str | None

    @property
    def X(self) -> Array:
        """The feature matrix, with a row for each example."""
        return self.features.X

    @property
    def x(self) -> Array:
        """The only feature."""
        if self.d != 1:
            raise InputError(f"`x` needs exactly one feature; the data has {self.d}. Use `X`.")
        return self.X[:, 0]

    def read_limits(self, start: Values | None, stop: Values | None) -> Array:
        """Return `start` and `stop` in the unit of the only feature. The default is its range."""
        limits = self.x.min() if start is None else start, self.x.max() if stop is None else stop
        name = "start and stop"
        return as_array([self.features.convert_value(0, limit, name) for limit in limits], name)

    @property
    def n(self) -> int:
        """The number of examples."""
        return len(self.y)

    @property
    def d(self) -> int:
        """The number of features."""
        return int(self.X.shape[1])


def _format_call(names: Sequence[str]) -> str:
    """Return the arguments that give `names`: keywords if they are valid, or else a dict."""
    if all(name.isidentifier() and not iskeyword(name) for name in names):
        return ", ".join(f"{name}=..." for name in names)
    return "{" + ", ".join(f"{name!r}: ..." for name in names) + "}"


def _is_table(values: Any) -> bool:
    """Return whether the list `values` consists of rows of one length."""
    is_nested = all(isinstance(row, list | tuple) for row in values)
    return is_nested and len(set(map(len, values))) == 1


def _get_named_columns(values: Any) -> Mapping[str, Values] | None:
    if isinstance(values, Dataset):
        return get_columns(values)
    if isinstance(values, Mapping) or hasattr(values, "columns"):  # a dict, or a pandas frame
        columns = {str(name): values[name] for name in values}
        return dict(zip(columns, align_by_index(**columns), strict=True))
    return None


def read_features(X: Values, unit: Units = None) -> Features:
    """Read `X` from a list, a list of rows, a column, a data set or a dict of columns."""
    named = {X.name: X} if isinstance(X, Column) else _get_named_columns(X)
    if named is not None:
        columns = dict(named)
    else:
        magnitudes, given_unit = split_unit(X)
        matrix = as_matrix(magnitudes, "X")
        names = ["x"] if matrix.shape[1] == 1 else [f"x{j + 1}" for j in range(matrix.shape[1])]
        columns = {n: attach_unit(c, given_unit) for n, c in zip(names, matrix.T, strict=True)}
    if not columns:
        raise InputError("`X` is empty. Give at least one feature.")
    requested_units = [unit] * len(columns) if unit is None or isinstance(unit, str) else list(unit)
    require_same_length(features=columns, x_unit=requested_units)
    magnitudes_and_units = [
        split_unit(c, u and resolve_unit_name(u))
        for c, u in zip(columns.values(), requested_units, strict=True)
    ]
    vectors = {
        name: as_vector(magnitudes, name)
        for name, (magnitudes, _) in zip(columns, magnitudes_and_units, strict=True)
    }
    require_same_length(**vectors)
    matrix = freeze_array(np.array(list(vectors.values())).T)
    return Features(
        matrix, tuple(columns), tuple(u for _, u in magnitudes_and_units), named is not None
    )


def examples(
    X: Values,
    y: Values,
    *,
    x_unit: Units = None,
    y_unit: str | None = None,
) -> Examples:
    """Pair the features `X` with the numeric targets `y`.

    Quantities are converted to `x_unit` and `y_unit`, and plain numbers are taken to be in them.
    """
    X, y = align_by_index(X=X, y=y)
    inputs = read_features(X, x_unit)
    magnitudes, unit = split_unit(y, y_unit and resolve_unit_name(y_unit))
    targets = as_vector(magnitudes, "y")
    require_same_length(X=inputs.X, y=targets)
    return Examples(inputs, targets, y.name if isinstance(y, Column) else "y", unit)
