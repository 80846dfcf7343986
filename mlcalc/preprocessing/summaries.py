"""Summary statistics of each column, and duplicate rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import RowIndices, Values, freeze_array
from mlcalc.dataset import Column, Dataset, get_columns
from mlcalc.display import Field, Table
from mlcalc.errors import require_known
from mlcalc.preprocessing.columns import as_columns, factorize_categories, is_numeric
from mlcalc.preprocessing.descriptive_statistics import spread
from mlcalc.preprocessing.missing import recommend_missing_strategy

_HEADINGS = {
    "name": "Column", "kind": "Holds", "gaps": "Gaps", "distinct": "Different values",
    "min": "Min", "median": "Median", "mean": "Mean", "max": "Max", "std": "Std",
}  # fmt: skip


@dataclass(frozen=True)
class ColumnSummary:
    """The statistics of a column's non-missing values. They are None for text."""

    name: str
    kind: str
    rows: int
    gaps: int
    distinct: int
    min: float | None = None
    median: float | None = None
    mean: float | None = None
    max: float | None = None
    std: float | None = None

    @property
    def gap_share(self) -> float:
        """The proportion of the values that are missing."""
        return self.gaps / self.rows

    @property
    def advice(self) -> str:
        """The recommended treatment of the missing values."""
        return recommend_missing_strategy(self.gap_share)


@dataclass(frozen=True, eq=False)
class ColumnSummaries:
    """A summary of each column. Index it by column name."""

    columns: tuple[ColumnSummary, ...]

    def __getitem__(self, name: str) -> ColumnSummary:
        by_name = {column.name: column for column in self.columns}
        require_known(name, by_name, "column")
        return by_name[name]

    @property
    def constant(self) -> list[str]:
        """The names of the columns with at most one distinct value."""
        return [column.name for column in self.columns if column.distinct <= 1]

    @property
    def with_gaps(self) -> list[str]:
        """The names of the columns with a missing value."""
        return [column.name for column in self.columns if column.gaps]

    @property
    def text(self) -> list[str]:
        """The names of the text columns."""
        return [column.name for column in self.columns if column.kind == "text"]

    @property
    def gaps(self) -> int:
        """The number of missing values in all columns."""
        return sum(column.gaps for column in self.columns)

    def table(self) -> Table:
        """Tabulate the statistics of each column."""
        fields = (
            Field(key, heading, [getattr(column, key) for column in self.columns])
            for key, heading in _HEADINGS.items()
        )
        return Table(tuple(fields), allows_missing=True)


def summarise_columns(table: Values) -> ColumnSummaries:
    """Compute the type, the missing and distinct counts, and the statistics of each column.

    >>> summary = summarise_columns({"age": [20, None, 40], "town": ["Kep", "Kep", "Kep"]})
    >>> summary["age"].mean, summary.with_gaps, summary.constant
    (30.0, ['age'], ['town'])
    """
    return ColumnSummaries(tuple(map(_summarise_column, as_columns(table))))


def duplicate_rows(table: Values) -> RowIndices:
    """Return the zero-based indices of the rows that repeat an earlier row.

    Missing values compare as equal.

    >>> duplicate_rows({"a": [1, 1, 1], "b": [None, "x", None]}).tolist()
    [2]
    """
    groups: Any = 0  # rows share a group while they agree in every column so far
    if isinstance(table, Dataset):  # comparing rows is not arithmetic
        table = Dataset(column.accept_codes() for column in get_columns(table).values())
    for column in as_columns(table):
        names, codes = factorize_categories(column)
        keys = groups * (len(names) + 1) + codes + 1
        _, first_rows, groups = np.unique(keys, return_index=True, return_inverse=True)
    return freeze_array(np.flatnonzero(first_rows[groups] != np.arange(len(groups))))


def drop_duplicates(table: Values) -> Dataset:
    """Return `table` with only the first occurrence of each row."""
    columns = list(get_columns(table).values()) if isinstance(table, Dataset) else as_columns(table)
    unique_rows = np.delete(np.arange(len(columns[0])), duplicate_rows(table))
    return Dataset(column[unique_rows] for column in columns)


def _summarise_column(column: Column) -> ColumnSummary:
    names, codes = factorize_categories(column)
    counts = len(column), int((codes < 0).sum()), len(names)
    if not names or not is_numeric(column):
        return ColumnSummary(column.name, "text" if names else "nothing", *counts)
    x = spread(column, skip_missing=True)
    return ColumnSummary(
        column.name, "numbers", *counts, names[0], x.median, x.mean, names[-1], x.std
    )
