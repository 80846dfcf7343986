"""Read delimited text files: comma-, semicolon-, tab-, bar- or space-separated."""

import csv
import io
import math
import re
import string
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from mlcalc.data.codes import has_codes, has_option_lists
from mlcalc.data.dialect import SEPARATORS, WHITESPACE, Dialect, detect_dialect
from mlcalc.data.layout import SAMPLE_ROWS, RawTable, describe_skipped_rows, find_header
from mlcalc.data.text import MISSING_TEXTS, normalize_name, normalize_text
from mlcalc.errors import InputError
from mlcalc.number_parsing import detect_decimal_marks, is_identifier, is_number

type Source = Path | bytes  # a file, or its content after conversion to standard CSV

_DISABLED_DECIMAL_MARK = "\x1f"  # with this mark, pandas leaves every fraction as text
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?(?:e[-+]?[0-9][0-9]?)?")
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def read_delimited(path: Path, mark: str | None, text_columns: Collection[str]) -> RawTable:
    """Read a delimited file. The decimal mark is detected if `mark` is None."""
    with _open_text(path) as file:
        first_lines = [line for _, line in islice(_iterate_lines(file), SAMPLE_ROWS)]
    dialect = detect_dialect(first_lines)
    source, separator = _standardize_source(path, dialect)
    locate_record = partial(_locate_record, source, separator)
    head = _read_head(source, separator)
    header = find_header(head, locate_record)
    names, first = head[header], header + 1
    separator_name = SEPARATORS.get(dialect.separator, "space")
    blank_rows, count = _check_rows(source, separator, separator_name, first, len(names))
    sample = [
        [normalize_text(cell) for cell in row] for row in head[first:] if any(map(str.strip, row))
    ]
    by_column = list(zip(*sample, strict=True)) or [()] * len(names)
    numeric = {
        j
        for j, cells in enumerate(by_column)
        if normalize_name(names[j]) not in text_columns and _is_mostly_numeric(cells)
    }
    mark = mark or _detect_decimal_mark([c for j in numeric for c in by_column[j]], separator)
    columns = _convert_sample(by_column, numeric) if mark == "." and len(sample) == count else None
    if columns is None:
        columns = _read_columns(source, separator, first, blank_rows, len(names), numeric, mark)
    if len(columns[0]) != count:
        raise InputError("its quotation marks leave the rows unclear. Save it again as CSV.")

    def locate_row(row: int) -> str:
        data_rows = (i for i in range(count + len(blank_rows)) if i not in blank_rows)
        return locate_record(first + next(islice(data_rows, row, None)) if row >= 0 else header)

    notes = describe_skipped_rows(
        head[:header], locate_record(header), _count_interior_blanks(blank_rows, count)
    )
    return RawTable(names, columns, locate_row, mark, notes, separator == ";")


def _convert_sample(
    by_column: Sequence[Sequence[str]], numeric: Collection[int]
) -> list[NDArray[Any]] | None:
    """Return the columns of a small file, or None unless its numbers are all plain.

    Importing pandas takes far longer than reading such a file.
    """
    if not all(_has_only_plain_numbers(by_column[j]) for j in numeric):
        return None
    return [
        np.array([math.nan if cell in MISSING_TEXTS else float(cell) for cell in cells])
        if j in numeric
        else np.array(cells, dtype=object)
        for j, cells in enumerate(by_column)
    ]


def _read_columns(
    source: Source,
    separator: str,
    first: int,
    blank_rows: set[int],
    width: int,
    numeric: Collection[int],
    mark: str | None,
) -> list[NDArray[Any]]:
    """Parse the records from index `first` on with pandas."""
    import pandas as pd

    with _open_text(source) as file, warnings.catch_warnings():
        # Text late in a numeric column is parsed afterwards, cell by cell.
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        list(islice(Dialect(separator).parse_rows(file), first))
        frame = pd.read_csv(
            file,
            sep=separator,
            names=range(width),
            skiprows=blank_rows,
            skip_blank_lines=False,
            skipinitialspace=True,
            decimal=mark or _DISABLED_DECIMAL_MARK,
            dtype={j: object for j in range(width) if j not in numeric},
            keep_default_na=False,
            na_values=dict.fromkeys(numeric, MISSING_TEXTS),
        )
    return [column.to_numpy() for _, column in frame.items()]


def _open_text(source: Source) -> TextIO:
    file = io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
    return io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")


def _standardize_source(path: Path, dialect: Dialect) -> tuple[Source, str]:
    """Return the file with double quotes and a one-character separator, and that separator.

    The conversion preserves line numbers.
    """
    if dialect.separator != WHITESPACE and dialect.quote == '"':
        return path, dialect.separator
    separator = "\t" if dialect.separator == WHITESPACE else dialect.separator
    output = io.StringIO()
    with _open_text(path) as file:
        rows = dialect.parse_rows(line for _, line in _iterate_lines(file))
        try:
            csv.writer(output, delimiter=separator, lineterminator="\n").writerows(rows)
        except csv.Error as error:
            line = output.getvalue().count("\n") + 1
            raise InputError(
                f"line {line:,} has a quotation mark that does not close its cell ({error}). "
                f"Inside a quoted cell, write it as {dialect.quote * 2}."
            ) from None
    return output.getvalue().encode(), separator


def _iterate_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(file, 1):
        if ("\0" in line or not line.isascii()) and (match := _NOT_TEXT.search(line)):
            cause = "holds a NUL character" if match[0] == "\0" else "is not UTF-8 text"
            raise InputError(f'line {number:,} {cause}. Save the file as "CSV UTF-8".')
        yield number, line


def _iterate_records(source: Source, separator: str) -> Iterator[tuple[int, int]]:
    """Yield each record's first line number and its cell count, which is 0 for a blank one."""
    with _open_text(source) as file:
        lines, pending = _iterate_lines(file), list[str]()
        # Parsing is slow, so only records with quotation marks are parsed. They may span lines.
        quoted = Dialect(separator).parse_rows(
            iter(lambda: pending.pop() if pending else next(lines, (0, ""))[1], "")
        )
        padding = separator + string.whitespace + "\u00a0"
        for number, line in lines:
            if '"' not in line:
                yield number, line.count(separator) + 1 if line.lstrip(padding) else 0
                continue
            pending.append(line)
            try:
                row = next(quoted)
            except csv.Error as error:
                raise InputError(
                    f"line {number:,} has a quotation mark that does not close its cell, or a very "
                    f'long cell ({error}). Inside a quoted cell, write a quotation mark as "".'
                ) from None
            yield number, len(row) if any(map(str.strip, row)) else 0


def _read_head(source: Source, separator: str) -> list[list[str]]:
    valid_count = len(list(islice(_iterate_records(source, separator), SAMPLE_ROWS)))
    with _open_text(source) as file:
        try:
            return list(islice(Dialect(separator).parse_rows(file), valid_count))
        except csv.Error as error:
            raise InputError(f"it does not look like a table: {error}.") from None


def _locate_record(source: Source, separator: str, record: int) -> str:
    return f"line {next(islice(_iterate_records(source, separator), record, None))[0]:,}"


def _check_rows(
    source: Source, separator: str, separator_name: str, first: int, width: int
) -> tuple[set[int], int]:
    """Return the blank rows' indices and the count of the others. Reject a ragged row.

    pandas would pad a short row silently.
    """
    blank_rows, count = set(), 0
    for index, (line, cells) in enumerate(islice(_iterate_records(source, separator), first, None)):
        if not cells:
            blank_rows.add(index)
        elif cells == width:
            count += 1
        else:
            raise InputError(
                f"line {line:,} has {cells} cell{'s' * (cells != 1)}, but the header has "
                f"{width}. Give every row one cell for each column, and put quotation marks "
                f"round a cell that holds a {separator_name}."
            )
    if not count:
        raise InputError("it has column names but no rows. Add the data below them.")
    return blank_rows, count


def _count_interior_blanks(blank_rows: set[int], count: int) -> int:
    """Count the blank rows above the last data row."""
    return sum(index - earlier < count for earlier, index in enumerate(sorted(blank_rows)))


def _has_only_plain_numbers(cells: Iterable[str]) -> bool:
    return all(map(_PLAIN_NUMBER.fullmatch, set(cells).difference(MISSING_TEXTS)))


def _is_mostly_numeric(cells: Iterable[str]) -> bool:
    present = [cell for cell in cells if cell not in MISSING_TEXTS]
    if _has_only_plain_numbers(present):
        return bool(present)
    distinct = set(present)
    if has_codes(distinct) or has_option_lists(distinct):  # "1,3" is no evidence of a decimal comma
        return False
    return 2 * sum(map(is_number, present)) > len(present) and not any(map(is_identifier, distinct))


def _detect_decimal_mark(cells: list[str], separator: str) -> str | None:
    marks = detect_decimal_marks(cells)
    if marks:
        return marks.pop() if len(marks) == 1 else None
    return "." if separator == "," and not any("," in cell for cell in cells) else None
