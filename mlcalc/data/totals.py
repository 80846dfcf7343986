"""Detect a row of totals or means, which would otherwise count as an example."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc.data.layout import RawTable
from mlcalc.data.type_inference import compute_text_mask, has_numbers
from mlcalc.errors import InputError

FOOTER_ROWS = 4  # a row of totals may precede a row of means, or a note
_TOTALS_LABEL = re.compile(r"(?:grand |sub)?totals?:?|sum:?", re.IGNORECASE)
_SUBTOTAL_LABEL = re.compile(r"sub-?totals?:?", re.IGNORECASE)
_SUMMARY_WORD = re.compile(r"\b(?:totals?|sums?|all|overall|means?|averages?|avg)\b", re.IGNORECASE)
_ROUNDING_TOLERANCE = 0.005  # relative; a spreadsheet exports its cells as displayed


def require_no_totals(raw: RawTable, columns: dict[str, NDArray[Any]]) -> None:
    """Raise InputError if a row has the label of a total, or summarizes the other rows."""
    first = next(iter(columns.values()))
    if reason := _find_labelled_total(first) or _find_computed_total(columns):
        row, evidence = reason
        raise InputError(
            f"{raw.locate_row(row)} {evidence}, so it looks like a row of totals. Delete it, or it "
            "would count as an example. If it is one, give --no-detect-totals, or "
            "`detect_totals: false` in the data set's declaration."
        )


def _find_labelled_total(labels: NDArray[Any]) -> tuple[int, str] | None:
    if labels.dtype != object:
        return None
    last = labels[-1]
    # A repeated "Total" is a category, as in Male, Female, Total.
    if isinstance(last, str) and _TOTALS_LABEL.fullmatch(last) and (labels == last).sum() == 1:
        return len(labels) - 1, f'starts with "{last}"'
    subtotals = [
        c for c in set(labels.tolist()) if isinstance(c, str) and _SUBTOTAL_LABEL.fullmatch(c)
    ]
    if subtotals:
        return int(np.argmax(labels == min(subtotals))), f'starts with "{min(subtotals)}"'
    return None


@np.errstate(over="ignore", invalid="ignore")
def _find_computed_total(columns: dict[str, NDArray[Any]]) -> tuple[int, str] | None:
    first = next(iter(columns.values()))
    row_count = len(first)
    if row_count < 3:
        return None
    numbers = {name: _as_floats(v) for name, v in columns.items() if has_numbers(v)}
    candidates = [(row, slice(row)) for row in range(max(2, row_count - FOOTER_ROWS), row_count)]
    for row, other_rows in [*candidates, (0, slice(1, None))]:
        cells = [values[row] for values in columns.values()]
        has_label = any(isinstance(c, str) and _SUMMARY_WORD.search(c) for c in cells)
        lacks_label = _is_missing(first[row]) and not any(map(_is_missing, first[other_rows]))
        present = {name: x for name, x in numbers.items() if not np.isnan(x[row])}
        tolerance = _ROUNDING_TOLERANCE if has_label or lacks_label else 1e-9
        sums = [
            name
            for name, x in present.items()
            if _is_aggregate(x[row], x[other_rows], np.add.reduce, tolerance)
        ]
        if has_label or lacks_label:
            is_total = bool(sums) and (has_label or 2 * len(sums) >= len(present))
        else:
            # Only a long or repeated match rules out a coincidence such as 1, 2, 3.
            evidence = sum(len(np.unique(present[name][other_rows])) - 2 for name in sums)
            required = 2 if len(sums) > 1 and isinstance(first[row], str) else 3
            is_at_end = row in (0, row_count - 1)
            is_total = is_at_end and 2 * len(sums) > len(present) and evidence >= required
        if is_total:
            return row, f'holds the sum of column "{sums[0]}"'
        could_be_means = has_label or (lacks_label and len(present) > 1)
        if (could_be_means and present) and all(
            _is_aggregate(x[row], x[other_rows], np.mean, tolerance) for x in present.values()
        ):
            return row, f'holds the mean of column "{next(iter(present))}"'
    return None


def _is_aggregate(value: float, others: NDArray[Any], function: Any, tolerance: float) -> bool:
    """Return whether `value` is `function` of `others`, of which at least two are nonzero."""
    others = others[~np.isnan(others)]
    if not value or np.count_nonzero(others) < 2:
        return False
    is_equal = abs(function(others) - value) <= tolerance * abs(value)
    # A constant column equals its own mean in every row.
    return bool(is_equal and not others.min() == others.max() == value)


def _as_floats(values: NDArray[Any]) -> NDArray[Any]:
    if values.dtype == object:
        values = np.where(compute_text_mask(values), np.nan, values)
    return values.astype(float, copy=False)


def _is_missing(cell: Any) -> bool:
    return cell is None or cell != cell
