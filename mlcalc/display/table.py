"""Tables of unrounded values, as results return them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from mlcalc.display import numbers
from mlcalc.display.numbers import FormattedNumber
from mlcalc.display.years import is_year, is_year_column
from mlcalc.errors import InputError, suggest_name


class Prose(str):
    """Course text that may contain $maths$. A plain `str` is displayed literally."""


class MissingCell:
    """A cell whose value is missing."""


@dataclass(frozen=True, eq=False)
class Field:
    """One column of a table, with its heading, unit, rounding and footer."""

    key: str  # the name by which a page picks this column
    heading: str
    values: Any
    unit: str | None = None
    digits: int | None = None
    footer: Any = None  # a total, or its label
    sig: int | None = None  # significant digits, in place of `digits`

    @cached_property
    def has_years(self) -> bool:
        """Whether the values are calendar years, which are displayed as four digits."""
        is_amount = self.unit not in (None, "year")
        return not is_amount and is_year_column(f"{self.key} {self.heading}", self.values)


@dataclass(frozen=True, eq=False)
class Table:
    """A table of `fields`, which are columns of equal length.

    `marked` holds the (row, key) of each highlighted cell. `allows_missing` is for raw data.
    """

    fields: tuple[Field, ...]
    allows_missing: bool = False  # true for raw data, and false for a computed result
    marked: frozenset[tuple[int, str]] = frozenset()  # (row, key) of each highlighted cell

    def __post_init__(self) -> None:
        lengths = [len(field.values) for field in self.fields]
        if len(set(lengths)) != 1:
            raise InputError(
                "A table needs at least one column, and columns of equal length; got lengths "
                f"{lengths}."
            )

    def __len__(self) -> int:
        return len(self.fields[0].values)

    def get_field(self, key: str) -> Field:
        """Return the column whose key is `key`."""
        for field in self.fields:
            if field.key == key:
                return field
        keys = [field.key for field in self.fields]
        raise InputError(f'The table has no column "{key}". {suggest_name(key, keys)}')

    def pick_columns(self, keys: Sequence[str]) -> Table:
        """Return a table with only the columns in `keys`, in that order."""
        fields = [self.get_field(key) for key in keys]
        if all(isinstance(field.footer, str | None) for field in fields):  # a label, but no total
            fields = [replace(field, footer=None) for field in fields]
        return replace(self, fields=tuple(fields))

    def pick_rows(self, rows: int | Sequence[int]) -> Table:
        """Return a table with the first `rows` rows, or with the rows at those indices."""
        indices = range(min(rows, len(self))) if isinstance(rows, int) else rows
        for row in indices:
            if not -len(self) <= row < len(self):
                raise InputError(
                    f"`rows` must contain indices from 0 to {len(self) - 1}; got {row}."
                )
        selected = [row % len(self) for row in indices]
        # A footer's total does not apply to a subset of the rows.
        fields = [
            replace(f, values=[f.values[i] for i in selected], footer=None) for f in self.fields
        ]
        marked = {(selected.index(row), key) for row, key in self.marked if row in selected}
        return replace(self, fields=tuple(fields), marked=frozenset(marked))

    def with_digits(self, digits: int | Mapping[str, int], *, sig: bool = False) -> Table:
        """Return a table that rounds the named columns, or every non-integer column."""
        if isinstance(digits, int):
            digits = {f.key: digits for f in self.fields if not _is_integer_field(f)}
        for key in digits:
            self.get_field(key)
        fields = []
        for field in self.fields:
            count = digits.get(field.key)
            rounded = replace(field, sig=count) if sig else replace(field, digits=count, sig=None)
            fields.append(field if count is None else rounded)
        return replace(self, fields=tuple(fields))

    def format_cell(self, field: Field, value: Any) -> FormattedNumber | str | MissingCell:
        """Format one `value` of `field` for display."""
        if self.allows_missing and (
            value is None or (isinstance(value, float) and math.isnan(value))
        ):
            return MissingCell()
        if isinstance(value, str | FormattedNumber | MissingCell):
            return value
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        if is_year(value) and field.has_years:
            formatted = numbers.digits(value, group=False)
        elif field.sig is not None:
            formatted = numbers.sig(value, field.sig)
        elif field.digits is not None:
            formatted = numbers.digits(value, field.digits)
        else:
            formatted = numbers.show(value)
        return ", ".join(map(str, formatted)) if isinstance(formatted, list) else formatted


def _is_integer_field(field: Field) -> bool:
    return all(isinstance(value, int | np.integer) for value in field.values)
