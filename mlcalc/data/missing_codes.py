"""Apply a data set's declared missing-value codes, and mark the undeclared ones."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc.arrays import freeze_array
from mlcalc.data.text import normalize_text
from mlcalc.data.type_inference import factorize_values
from mlcalc.dataset import Column
from mlcalc.errors import InputError, suggest_name
from mlcalc.number_parsing import is_identifier, parse_file_number
from mlcalc.preprocessing.sentinels import find_numeric_sentinels

type Codes = str | float | Sequence[str | float]
type DeclaredCodes = Codes | Mapping[str, Codes]  # for all columns, or by column name


def resolve_codes(
    declared: DeclaredCodes, names: Collection[str], option: str
) -> dict[str, set[str | float]]:
    """Return the codes of each column in `names`. `option` names `declared` in error messages."""
    by_name = declared if isinstance(declared, Mapping) else dict.fromkeys(names, declared)
    resolved: dict[str, set[str | float]] = {name: set() for name in names}
    for name, codes in by_name.items():
        if name not in resolved:
            raise InputError(f'`{option}` names no column: "{name}". {suggest_name(name, names)}')
        for code in [codes] if isinstance(codes, str | int | float) else codes:
            resolved[name].add(_parse_code(code, "."))
    return resolved


def replace_codes(values: NDArray[Any], codes: set[str | float], mark: str | None) -> NDArray[Any]:
    """Return the unparsed `values`, with NaN for `codes`. `mark` is the decimal mark, if known."""
    if not codes:
        return values
    indices, cells = factorize_values(values)
    is_code = [any(_parse_code(c, m) in codes for m in mark or ".,") for c in cells]
    return np.where(np.array(is_code)[indices], np.nan, values)


def create_column(
    name: str, values: NDArray[Any], unit: str | None, not_missing: set[str | float]
) -> Column:
    """Return a column that rejects arithmetic if it has a suspected code not in `not_missing`."""
    suspected = [] if values.dtype == object else find_numeric_sentinels(values)
    return Column(
        name,
        freeze_array(values),
        unit,
        suspected_codes=tuple(code for code in suspected if code not in not_missing),
        valid_codes=frozenset(not_missing),
    )


def _parse_code(cell: str | float, mark: str) -> str | float:
    if not isinstance(cell, str):
        return cell
    text = normalize_text(cell)
    number = None if is_identifier(text) else parse_file_number(text, mark)
    return text if number is None else number
