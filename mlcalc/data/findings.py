"""The findings of an audit. Their field names are the audit's JSON keys."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

from mlcalc.display import Field, Table, percent
from mlcalc.errors import InputError, suggest_name


@dataclass(frozen=True)
class Finding:
    """A fact about one column."""

    column: str


@dataclass(frozen=True)
class MissingCount(Finding):
    """The number of missing values in a column, and their proportion of its rows."""

    count: int
    share: float


@dataclass(frozen=True)
class SentinelCount(Finding):
    """A sentinel value that probably means "missing", and how often it occurs."""

    value: str | float
    count: int


@dataclass(frozen=True)
class Outliers(Finding):
    """The number of values outside a column's IQR fences."""

    count: int
    lower_fence: float
    upper_fence: float


@dataclass(frozen=True)
class Scale(Finding):
    """The range, mean and population standard deviation of a numeric column."""

    min: float
    max: float
    mean: float
    std: float


@dataclass(frozen=True)
class Text(Finding):
    """A text column's number of distinct values, and its mode with that value's count."""

    distinct: int
    commonest: str
    count: int


@dataclass(frozen=True)
class Correlation(Finding):
    """Pearson's r with the column `other`, over the `rows` where both have a value."""

    other: str
    r: float
    rows: int


_HEADINGS = {"distinct": "Different values", "other": "With", "r": "r"}


@dataclass(frozen=True)
class Findings[Kind: Finding]:
    """Findings of one kind, indexed by position or, for a column's first, by its name."""

    kind: type[Kind]
    entries: tuple[Kind, ...]

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Kind]:
        return iter(self.entries)

    def __getitem__(self, key: int | str) -> Kind:
        if not isinstance(key, str):
            return self.entries[key]
        if key not in self.columns:
            raise InputError(
                f'There is no finding for column "{key}". {suggest_name(key, self.columns)}'
            )
        return next(finding for finding in self if finding.column == key)

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns that have a finding."""
        return tuple(dict.fromkeys(finding.column for finding in self))

    def table(self) -> Table:
        """Tabulate the findings, one in each row."""
        return Table(tuple(self._create_field(field.name) for field in fields(self.kind)))

    def _create_field(self, key: str) -> Field:
        values: Any = [getattr(finding, key) for finding in self]
        heading = _HEADINGS.get(key, key.replace("_", " ").capitalize())
        cells = percent(values) if key == "share" else values
        return Field(key, heading, cells, digits=2 if key == "r" else None)
