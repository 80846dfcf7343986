"""Read Excel workbooks."""

import datetime
import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from mlcalc.data.layout import (
    SAMPLE_ROWS,
    RawTable,
    describe_skipped_rows,
    find_header,
    require_size,
)
from mlcalc.errors import InputError, suggest_name

MAX_CELLS = 50_000_000  # of a sheet, empty ones included
_LAST_CELL = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')


def read_workbook(path: Path, mark: str | None, sheet: str | None) -> RawTable:
    """Read the table on `sheet` or, if it is None, on the only sheet that has one."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_size(path)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            worksheet = _choose_sheet(book, sheet)
            rows = [
                [_convert_cell(c) for c in row]
                for row in worksheet.to_python(skip_empty_area=False)
            ]
            has_other_sheets = len(book.sheet_names) > 1
    except CalamineError, zipfile.BadZipFile:
        raise InputError(
            "it is not an Excel workbook, or it is damaged or has a password. "
            "Save it again as .xlsx or .csv."
        ) from None
    first_column = worksheet.start[1] if worksheet.start else 0
    head = [[_as_text(cell) for cell in row[first_column:]] for row in rows[:SAMPLE_ROWS]]
    header = find_header(head, lambda row: f"row {row + 1:,}")
    data_rows = [i for i in range(header + 1, len(rows)) if any(cell != "" for cell in rows[i])]
    if not data_rows:
        raise InputError("it has column names but no rows. Add the data below them.")
    notes = describe_skipped_rows(
        head[:header], f"row {header + 1:,}", data_rows[-1] - header - len(data_rows)
    )
    if has_other_sheets and not sheet:
        notes.append(f'The table is on the sheet "{worksheet.name}". The others were left out.')
    columns = list(np.array([rows[i][first_column:] for i in data_rows], dtype=object).T)

    def locate_row(row: int) -> str:
        return f"row {(data_rows[row] if row >= 0 else header) + 1:,}"

    return RawTable(head[header], columns, locate_row, mark, notes)


def _check_size(path: Path) -> None:
    """Reject a workbook whose uncompressed size or cell range is over the limits."""
    with zipfile.ZipFile(path) as archive:
        require_size(sum(part.file_size for part in archive.infolist()), "unpacked, it")
        for name in archive.namelist():
            with archive.open(name) as part:
                last = _LAST_CELL.search(part.read(4096))
            if not last:
                continue
            width = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(last[1])))
            if width * int(last[2]) > MAX_CELLS:
                raise InputError(
                    f"a sheet reaches cell {(last[1] + last[2]).decode()}, and the limit is "
                    f"{MAX_CELLS:,} cells. Copy the table alone into a new workbook."
                )


def _choose_sheet(book: Any, name: str | None) -> Any:
    if name:
        if name not in book.sheet_names:
            raise InputError(f'it has no sheet "{name}". {suggest_name(name, book.sheet_names)}')
        return book.get_sheet_by_name(name, load_merged_cells=False)
    sheets = [_choose_sheet(book, sheet_name) for sheet_name in book.sheet_names]
    non_empty = [sheet for sheet in sheets if sheet.height] or sheets[:1]
    tables = [sheet for sheet in non_empty if _is_table_candidate(sheet)] or non_empty
    if len(tables) > 1:
        names = ", ".join(f'"{sheet.name}"' for sheet in tables)
        raise InputError(
            f"several sheets could hold the table: {names}. "
            "Name one, with --sheet or with `sheet:` in the data set's declaration."
        )
    return tables[0]


def _is_table_candidate(sheet: Any) -> bool:
    """Return whether a sheet could be a table. A single column of text counts as notes."""
    if sheet.height < 2 or sheet.width > 1:
        return sheet.height > 1
    return any(isinstance(row[0], int | float) for row in sheet.to_python())


def _convert_cell(cell: Any) -> str | float:
    """Return a float, or the text that a CSV export would contain."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return float(cell)
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell).strip()


def _as_text(cell: str | float) -> str:
    return cell if isinstance(cell, str) else str(cell).removesuffix(".0")
