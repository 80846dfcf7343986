"""The layout of a table in its file: title rows, the header row, and size limits."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from mlcalc.data.text import normalize_text
from mlcalc.errors import InputError
from mlcalc.number_parsing import is_number
from mlcalc.preprocessing.sentinels import SENTINEL_TEXTS

MEGABYTE = 1_000_000
MAX_BYTES = 300 * MEGABYTE
MAX_COLUMNS = 1_000
SAMPLE_ROWS = 1_000
_HEADER_SAMPLE_ROWS = 100
_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}\b")


@dataclass(frozen=True)
class RawTable:
    """A table's unparsed cells, without title rows and blank rows."""

    names: list[str]
    columns: list[NDArray[Any]]
    locate_row: Callable[[int], str]  # returns a location such as "line 12"
    decimal_mark: str | None  # None until it is known
    notes: list[str]
    is_semicolon_separated: bool = False  # which suggests a decimal comma

    def locate_cell(self, name: str, row: int) -> str:
        """Return a cell's location for an error message."""
        return f'{self.locate_row(row)}, column "{name}"'


def require_size(size: int, subject: str) -> None:
    """Raise InputError if `size`, in bytes, is over the limit. `subject` starts the message."""
    if size > MAX_BYTES:
        raise InputError(
            f"{subject} is {-(-size // MEGABYTE):,} MB, and the limit is "
            f"{MAX_BYTES // MEGABYTE} MB. Keep fewer rows or columns."
        )


def find_header(rows: Sequence[Sequence[str]], locate_row: Callable[[int], str]) -> int:
    """Return the index of the header row. A row above it with too few cells is a title."""
    cell_counts = {i: n for i, row in enumerate(rows) if (n := sum(bool(c.strip()) for c in row))}
    if not cell_counts:
        raise InputError("it is empty. Save the table again.")
    typical_count = Counter(reversed(cell_counts.values())).most_common(1)[0][0]

    def is_title(i: int) -> bool:
        # pandas and R leave the first name blank, above their row labels.
        has_few_cells = 2 * (cell_counts[i] + (not rows[i][0].strip())) <= typical_count
        return has_few_cells or (len(rows[i]) < typical_count and i + 1 not in cell_counts)

    header = next(i for i in cell_counts if not is_title(i))
    if len(rows[header]) > MAX_COLUMNS:
        raise InputError(
            f"it has {len(rows[header]):,} columns, and the limit is {MAX_COLUMNS:,}. Keep fewer."
        )
    body_indices = [i for i in cell_counts if i > header]
    body = [list(map(normalize_text, rows[i])) for i in body_indices[:_HEADER_SAMPLE_ROWS]]
    names = list(map(normalize_text, rows[header]))
    if evidence := _describe_data_in_header(names, body):
        raise InputError(
            f"{locate_row(header)} should name the columns, but it holds {evidence}. "
            "Put a name above each column."
        )
    repeated_row = next((i for i in body_indices if rows[i] == rows[header]), None)
    if len(names) > 1 and repeated_row is not None:
        raise InputError(
            f"{locate_row(header)} should name the columns, but {locate_row(repeated_row)} repeats "
            "it. Keep one row of names, above the data."
        )
    return header


def _describe_data_in_header(names: list[str], body: list[list[str]]) -> str | None:
    """Return the evidence that `names` is a row of data like those of `body`, or None."""
    columns = [
        (name, cells)
        for j, name in enumerate(names)
        if name.casefold() not in ("", "?", "na", "nan", "n/a", "-")
        and (cells := [row[j] for row in body if j < len(row) and not _is_placeholder(row[j])])
    ]
    numeric_headings = [name for name, cells in columns if is_number(cells[0])]
    are_years = len(numeric_headings) > 1 and all(map(_YEAR.fullmatch, numeric_headings))
    is_pandas_series = names == ["", "0"]  # as written by `Series.to_csv`
    if numeric_headings and all(map(is_number, numeric_headings)):
        if not are_years and not is_pandas_series:
            return f'numbers, such as "{numeric_headings[0]}"'
    elif numeric_headings:
        return None
    for name, cells in columns:
        if _DATE.match(name) and _DATE.match(cells[0]):
            return f'a date, "{name}"'
    recurring = [name for name, cells in columns if name in cells]
    # A name that recurs once may be a coincidence, so it has half the weight of a frequent one.
    weight = sum(min(cells.count(name), 2) for name, cells in columns)
    is_recurring = 2 * len(recurring) > len(columns) or weight >= max(len(columns), 2)
    if is_recurring and names not in body and len(names) > 1:
        return f'values that recur below it, such as "{recurring[0]}"'
    return None


def _is_placeholder(text: str) -> bool:
    return text.casefold() in SENTINEL_TEXTS


def describe_skipped_rows(
    titles: Sequence[Sequence[str]], header_location: str, blank_rows: int
) -> list[str]:
    """Return notes about the title rows and blank rows that were skipped."""
    notes = []
    if any(cell.strip() for row in titles for cell in row):
        notes.append(
            f"The column names are on {header_location}. The text above them was left out."
        )
    if blank_rows:
        notes.append(f"Blank rows left out: {blank_rows:,}.")
    return notes
