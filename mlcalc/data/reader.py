"""Read a data set from a CSV, TSV or Excel file."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc import number_parsing
from mlcalc.data.delimited import read_delimited
from mlcalc.data.layout import RawTable, require_size
from mlcalc.data.missing_codes import DeclaredCodes, create_column, replace_codes, resolve_codes
from mlcalc.data.text import escape_control_characters, normalize_name
from mlcalc.data.totals import require_no_totals
from mlcalc.data.type_inference import parse_columns
from mlcalc.data.validation import describe_mixed_column, require_no_units_row
from mlcalc.data.workbook import read_workbook
from mlcalc.dataset import Dataset
from mlcalc.errors import InputError, UnitError, suggest_name
from mlcalc.units import resolve_unit_name

SUFFIXES = (".csv", ".tsv", ".xlsx")
HEADER_ROW = -1  # the row above the first


def read_dataset(
    path: Path | str,
    units: Mapping[str, str] | None = None,
    *,
    decimal: str | None = None,
    sheet: str | None = None,
    missing: DeclaredCodes = (),
    not_missing: DeclaredCodes = (),
    text: Collection[str] = (),
    detect_totals: bool = True,
) -> Dataset:
    """Read the table in the file at `path`. `units` maps column names to their units.

    `decimal` ("point" or "comma") and `sheet` are needed only if the file is ambiguous.
    `missing` lists the codes that mean a missing value, and `not_missing` the suspected codes that
    are real values, each for all columns or by column name. The columns named in `text` are never
    parsed as numbers. With `detect_totals`, a row of totals raises InputError.
    """

    path, text_columns = Path(path), {text} if isinstance(text, str) else set(text)
    try:
        raw = _read_raw_table(path, decimal, sheet, text_columns)
        names = list(map(normalize_name, raw.names))
        if unknown := sorted(text_columns - set(names)):
            raise InputError(
                f'`text` names no column: "{unknown[0]}". {suggest_name(unknown[0], names)}'
            )
        missing_codes = resolve_codes(missing, names, "missing")
        valid_codes = resolve_codes(not_missing, names, "not_missing")
        for j, name in enumerate(names):
            codes = missing_codes[name] - valid_codes[name]
            raw.columns[j] = replace_codes(raw.columns[j], codes, raw.decimal_mark)
        columns = _name_columns(raw, parse_columns(raw, text_columns))
        require_no_units_row(raw, columns)
        if detect_totals:
            require_no_totals(raw, columns)
        notes = raw.notes + [
            note
            for name, values in columns.items()
            if name not in text_columns and (note := describe_mixed_column(raw, name, values))
        ]
        column_units = _resolve_units(raw, columns, units or {})
    except OSError as error:
        raise InputError(f"{path.name}: it cannot be opened. {error.strerror}.") from None
    except InputError as error:
        raise type(error)(escape_control_characters(f"{path.name}: {error}")) from None
    return Dataset(
        (
            create_column(name, values, column_units.get(name), valid_codes.get(name, set()))
            for name, values in columns.items()
        ),
        notes,
    )


def _read_raw_table(
    path: Path, decimal: str | None, sheet: str | None, text_columns: Collection[str]
) -> RawTable:
    if decimal and decimal not in number_parsing.DECIMAL_MARKS:
        raise InputError(f'`decimal` must be "point" or "comma"; got "{decimal}".')
    suffix, mark = path.suffix.lower(), number_parsing.DECIMAL_MARKS.get(decimal or "")
    if suffix not in (*SUFFIXES, ".txt"):
        raise InputError(
            f'the extension "{suffix}" is not supported. Save it as {" or ".join(SUFFIXES)}.'
        )
    size = path.stat().st_size
    require_size(size, "it")
    if not size:
        raise InputError("it is empty. Save the table again.")
    if suffix == ".xlsx":
        return read_workbook(path, mark, sheet)
    if sheet:
        raise InputError(f'`sheet` is "{sheet}", but only a workbook has sheets. Omit `sheet`.')
    return read_delimited(path, mark, text_columns)


def _name_columns(raw: RawTable, columns: list[NDArray[Any]]) -> dict[str, NDArray[Any]]:
    by_name: dict[str, NDArray[Any]] = {}
    for number, (raw_name, values) in enumerate(zip(raw.names, columns, strict=True), 1):
        name = normalize_name(raw_name)
        if not name and values.dtype.kind == "f" and np.isnan(values).all():
            continue
        if not name and number > 1:
            raise InputError(
                f"{raw.locate_row(HEADER_ROW)} gives column {number} no name. "
                "Keep one row of names, with a name above every column."
            )
        if name in by_name:
            raise InputError(
                f'{raw.locate_row(HEADER_ROW)} names two columns "{name}". Rename one.'
            )
        by_name[name or "(row label)"] = values
    return by_name


def _resolve_units(
    raw: RawTable, columns: dict[str, NDArray[Any]], units: Mapping[str, str]
) -> dict[str, str]:
    for name in units:
        if name not in columns:
            raise UnitError(f'it has no column "{name}". {suggest_name(name, columns)}')
        if columns[name].dtype == object:
            texts = [(i, c) for i, c in enumerate(columns[name]) if isinstance(c, str)]
            row, text = min(
                texts, key=lambda entry: number_parsing.is_number(entry[1]), default=(0, "")
            )
            raise InputError(
                f'{raw.locate_cell(name, row)}: "{text}" is not a number, but the column has a '
                "unit. Write only the number, leave the cell empty, or list the text in `missing:`."
            )
    return {name: resolve_unit_name(unit) for name, unit in units.items()}
