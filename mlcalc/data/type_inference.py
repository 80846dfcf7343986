"""Infer the type of each column's cells: numeric, text or missing."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc import number_parsing
from mlcalc.arrays import Mask
from mlcalc.data.codes import has_codes, has_option_lists, is_code
from mlcalc.data.layout import SAMPLE_ROWS, RawTable
from mlcalc.data.text import MISSING_TEXTS, normalize_name, normalize_text
from mlcalc.errors import InputError
from mlcalc.preprocessing.sentinels import SENTINEL_TEXTS

_TWO_CAPITALS = re.compile("[A-Z]{2}")
_SPREADSHEET_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")


@dataclass(frozen=True)
class FactorizedColumn:
    """A column as its distinct cells and their codes, so that each is parsed only once."""

    cells: list[Any]  # a number, a string, or None for a missing value
    codes: NDArray[np.intp]  # for each row, its index in `cells`
    is_mostly_numeric: bool

    @property
    def texts(self) -> list[str]:
        """The distinct cells that are strings."""
        return [cell for cell in self.cells if isinstance(cell, str)]

    def find_first_row(self, text: str) -> int:
        """Return the index of the first row that contains `text`."""
        return int(np.argmax(self.codes == self.cells.index(text)))


def parse_columns(raw: RawTable, text_columns: Collection[str]) -> list[NDArray[Any]]:
    """Return each column of `raw` as numbers or text. Warnings are appended to `raw.notes`."""
    columns = raw.columns
    unparsed = {}
    for j, values in enumerate(columns):
        if normalize_name(raw.names[j]) in text_columns:
            unparsed[j] = replace(factorize_column(values), is_mostly_numeric=False)
            continue
        if is_numeric_array(values):
            continue
        if (
            raw.decimal_mark
            and (numbers := _parse_vectorized(values, raw.decimal_mark)) is not None
        ):
            columns[j] = numbers
        else:
            unparsed[j] = factorize_column(values)
    option_lists = {j for j, column in unparsed.items() if _could_be_option_lists(column)}
    detected_marks = {
        j: number_parsing.detect_decimal_marks(c.texts)
        for j, c in unparsed.items()
        if c.is_mostly_numeric and j not in option_lists
    }
    file_marks = (
        {raw.decimal_mark} if raw.decimal_mark else set[str]().union(*detected_marks.values())
    )
    if option_lists and raw.is_semicolon_separated and not file_marks:
        file_marks = {","}
    if len(file_marks) > 1:
        raw.notes.append("Some numbers have a decimal point and some a decimal comma. Check them.")
    for j in option_lists if "," not in file_marks else ():
        unparsed[j] = replace(unparsed[j], is_mostly_numeric=False)
    for j in list(unparsed):
        marks = file_marks if raw.decimal_mark else detected_marks.get(j) or file_marks
        columns[j] = parse_column(unparsed.pop(j), marks, partial(raw.locate_cell, raw.names[j]))
    return [downcast_to_integers(values) for values in columns]


def _could_be_option_lists(column: FactorizedColumn) -> bool:
    return column.is_mostly_numeric and has_option_lists(
        [cell for cell in column.cells if cell is not None and not is_sentinel_text(str(cell))]
    )


def is_sentinel_text(text: str) -> bool:
    """Return whether `text` is a placeholder for a missing value, such as "n/a"."""
    return text.casefold() in SENTINEL_TEXTS


def has_numbers(values: NDArray[Any]) -> bool:
    """Return whether `values` has any number, even among non-numeric text."""
    if values.dtype != object:
        return True
    return any(issubclass(cell_type, int | float) for cell_type in set(map(type, values)))


def compute_text_mask(values: NDArray[Any]) -> Mask:
    """Return a mask of the cells that are strings."""
    return np.fromiter(map(isinstance, values, repeat(str)), bool, len(values))


def is_numeric_array(values: NDArray[Any]) -> bool:
    """Return whether `values` has a numeric dtype and no infinite value."""
    return values.dtype.kind in "iu" or (values.dtype.kind == "f" and not np.isinf(values).any())


def _parse_vectorized(values: NDArray[Any], mark: str) -> NDArray[Any] | None:
    """Parse a long, mostly numeric column with pandas. Return None if it needs the slow path."""
    if len(values) <= SAMPLE_ROWS or not factorize_column(values[:SAMPLE_ROWS]).is_mostly_numeric:
        return None
    import pandas as pd

    normalized: Any = values
    if mark == ",":  # a point then groups thousands, which pandas must not take for a decimal mark
        normalized = [
            c.replace(".", "!").replace(",", ".") if type(c) is str else c for c in values
        ]
    numbers = np.asarray(pd.to_numeric(normalized, errors="coerce"), dtype=float)
    failed = ~np.isfinite(numbers)
    unparsed = factorize_column(values[failed])
    if 2 * failed.sum() > len(values) or any(
        number_parsing.is_number(text) or is_code(text) for text in unparsed.texts
    ):
        return None
    cells = numbers.astype(object if unparsed.texts else float)
    cells[failed] = np.array(unparsed.cells, dtype=cells.dtype)[unparsed.codes]
    return cells


def factorize_values(values: NDArray[Any]) -> tuple[NDArray[np.intp], list[Any]]:
    """Return each cell's index among the distinct cells, and those cells."""
    if len(values) <= SAMPLE_ROWS:  # not worth importing pandas
        indices: dict[Any, int] = {}
        codes = [indices.setdefault(cell, len(indices)) for cell in values.tolist()]
        return np.array(codes, dtype=np.intp), list(indices)
    import pandas as pd

    long_codes, uniques = pd.factorize(values, use_na_sentinel=False)
    return long_codes, uniques.tolist()


def factorize_column(values: NDArray[Any]) -> FactorizedColumn:
    """Return the distinct normalized cells of `values`, with missing values as None."""
    codes, uniques = factorize_values(values)
    cells = [_normalize_cell(cell) for cell in uniques]
    texts = [cell for cell in cells if isinstance(cell, str) and cell not in MISSING_TEXTS]
    # Among codes such as KH and TH, NA is Namibia or North America.
    has_only_letter_codes = len(texts) > 1 and all(map(_TWO_CAPITALS.fullmatch, texts))
    missing_texts = {*MISSING_TEXTS, *_SPREADSHEET_ERRORS} - (
        {"NA"} if has_only_letter_codes else set()
    )
    cells = [None if cell in missing_texts else cell for cell in cells]
    return FactorizedColumn(cells, codes, _is_mostly_numeric(cells, np.bincount(codes)))


def _normalize_cell(cell: Any) -> Any:
    if isinstance(cell, str):
        return normalize_text(cell)
    if cell is None or cell != cell:
        return None
    return str(cell) if isinstance(cell, bool) or abs(cell) == np.inf else cell


def _is_mostly_numeric(cells: list[Any], counts: NDArray[np.intp]) -> bool:
    sample = cells[:: len(cells) // SAMPLE_ROWS + 1]
    if len(cells) > SAMPLE_ROWS and all(
        _is_non_numeric_text(cell) for cell in sample if cell is not None
    ):
        return False
    number_count = text_count = 0
    for cell, count in zip(cells, counts.tolist(), strict=True):
        if not isinstance(cell, str):
            number_count += count * (cell is not None)
        elif not number_parsing.is_number(cell):
            text_count += count * (not is_sentinel_text(cell))
        elif number_parsing.is_identifier(cell):
            return False
        else:
            number_count += count
    if number_count > text_count:
        return not (text_count and has_codes(cells))
    return all(cell is None for cell in cells)


def _is_non_numeric_text(cell: Any) -> bool:
    return isinstance(cell, str) and not number_parsing.is_number(cell)


def parse_column(
    column: FactorizedColumn, marks: set[str], locate: Callable[[int], str]
) -> NDArray[Any]:
    """Return a column as numbers or text. Non-numeric cells in a numeric column stay text.

    `locate` describes a row's location for error messages.
    """
    if not column.is_mostly_numeric:
        texts = [
            c if isinstance(c, str | None) else str(c).removesuffix(".0") for c in column.cells
        ]
        return np.array(texts, dtype=object)[column.codes]
    ambiguous = next(filter(number_parsing.is_ambiguous, column.texts), None)
    if (
        ambiguous
        and len(possible := marks | number_parsing.detect_decimal_marks(column.texts)) != 1
    ):
        small, large = sorted(number_parsing.parse_file_number(ambiguous, m) or 0 for m in ".,")
        hint = (
            "Write all the numbers with one decimal mark."
            if len(possible) > 1
            else "Give the decimal mark, point or comma, with --decimal or with `decimal:` in the "
            "data set's declaration."
        )
        raise InputError(
            f'{locate(column.find_first_row(ambiguous))}: "{ambiguous}" '
            f"could mean {small:g} or {large:g}. " + hint
        )
    cells = [_parse_cell(cell, marks or {"."}) for cell in column.cells]
    kind = object if any(isinstance(cell, str) for cell in cells) else float
    return np.array(cells, dtype=kind)[column.codes]


def _parse_cell(cell: Any, marks: set[str]) -> Any:
    if not isinstance(cell, str):
        return None if cell is None else float(cell)
    candidates = (number_parsing.parse_file_number(cell, mark) for mark in marks)
    return next((number for number in candidates if number is not None), cell)


def downcast_to_integers(values: NDArray[Any]) -> NDArray[Any]:
    """Return `values` as integers if all are whole, so that 12 and 12.0 read alike."""
    if (
        values.dtype.kind == "f"
        and (abs(values) < 2**53).all()
        and (values == values.round()).all()
    ):
        return values.astype(np.int64)
    return values
