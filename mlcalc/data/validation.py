"""Detect rows and columns that parse, but are probably not data."""

import re
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc import number_parsing
from mlcalc.data.codes import has_option_lists, is_code
from mlcalc.data.layout import RawTable
from mlcalc.data.type_inference import compute_text_mask, has_numbers, is_sentinel_text
from mlcalc.errors import InputError
from mlcalc.units import UNIT_ALIASES

_DASHES = re.compile(r"[\[(]?[-–—=:]+[\])]?")
_UNIT_LABEL = re.compile(r"units?:?", re.IGNORECASE)
_UNIT_SYNTAX = re.compile(r"\[\D.*\]|\(\D.*\)|°.?|[%€£¥]|[^\W\d]{1,4}/[^\W\d]{1,4}\d?")
_SAMPLE_CELLS = 100


def require_no_units_row(raw: RawTable, columns: dict[str, NDArray[Any]]) -> None:
    """Raise InputError if the first row looks like units, or like a second row of names."""
    numeric = {name for name, values in columns.items() if _is_numeric_below_first_row(values)}
    cells = [columns[name][0] for name in columns if name in numeric]
    numbers = [cell for cell in cells if _is_number_cell(cell)]
    words = [cell for cell in cells if isinstance(cell, str) and not _is_number_cell(cell)]
    texts = [word for word in words if not is_sentinel_text(word)]
    has_label = any(
        isinstance(label := values[0], str)
        and not (_DASHES.fullmatch(label) or _UNIT_LABEL.fullmatch(label))
        for name, values in columns.items()
        if name not in numeric
    )
    # 1 is the unit of a dimensionless quantity.
    evidence = [t for t in texts if _is_unit(t)] if set(numbers) <= {1} else []
    if not numbers and (len(texts) > 1 or not has_label):
        evidence += texts
    if not numbers and not has_label:
        # With no label column to tell by, a dash that recurs in later rows is a missing value.
        evidence += [
            word
            for word in filter(_DASHES.fullmatch, words)
            if len(numeric) < len(columns)
            or not any((v[1:] == word).any() for v in columns.values() if v.dtype == object)
        ]
    if evidence:
        raise InputError(
            f'{raw.locate_row(0)} has text, such as "{evidence[0]}", above the numbers. If it is a '
            "row of units or a second row of names, delete it."
        )


def _is_unit(text: str) -> bool:
    return text in UNIT_ALIASES or bool(_UNIT_SYNTAX.fullmatch(text))


def _is_number_cell(cell: Any) -> bool:
    if isinstance(cell, str):
        return number_parsing.is_number(cell)
    return cell is not None and cell == cell


def _is_numeric_below_first_row(values: NDArray[Any]) -> bool:
    # One number below one unit is inferred as text.
    return has_numbers(values) or (len(values) == 2 and _is_number_cell(values[1]))


def describe_mixed_column(raw: RawTable, name: str, values: NDArray[Any]) -> str | None:
    """Return a warning if a column is almost numeric, or else None."""
    if values.dtype != object:
        return None
    if has_numbers(values):
        text_counts = Counter(values[compute_text_mask(values)])
        non_numeric = Counter(
            {text: n for text, n in text_counts.items() if not is_sentinel_text(text)}
        )
        if not non_numeric:
            return None
        row = int(np.argmax(values == next(iter(non_numeric))))
        return (
            f'"{name}" holds numbers, but {non_numeric.total():,} of its cells '
            f'cannot be read as one. The first is "{values[row]}", on {raw.locate_row(row)}.'
        )
    sample = [cell for cell in values[:_SAMPLE_CELLS] if cell is not None]
    if has_option_lists(sample):
        example = next(cell for cell in sample if "," in cell)
        return (
            f'"{name}" is text, as cells such as "{example}" could be lists. If they are numbers, '
            "give --decimal comma, or `decimal: comma` in the data set's declaration."
        )
    if 2 * sum(map(number_parsing.is_number, sample)) > len(sample) and (
        code := next((cell for cell in values if cell and is_code(cell)), None)
    ):
        row = int(np.argmax(values == code))
        return f'"{name}" is text, as it holds codes such as "{code}", on {raw.locate_row(row)}.'
    with_other_mark = [cell for cell in sample if number_parsing.detect_decimal_marks([cell])]
    if 2 * len(with_other_mark) > len(sample):
        return (
            f'"{name}" is text, as cells such as "{with_other_mark[0]}" use another decimal mark.'
        )
    with_symbols = [cell for cell in sample if number_parsing.has_symbol(cell)]
    if 2 * len(with_symbols) > len(sample):
        return f'"{name}" is text, as cells such as "{with_symbols[0]}" hold more than a number.'
    return None
