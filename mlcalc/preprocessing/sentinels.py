"""Detect sentinel values, such as "?" or -999, that stand for missing data."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlcalc.arrays import Array, Mask, Values, freeze_array
from mlcalc.dataset import Column
from mlcalc.display import Field, Table
from mlcalc.preprocessing.columns import as_column, downcast_integer, is_numeric

# "None" is excluded: it is often a real category, as in "damage: None".
SENTINEL_TEXTS = frozenset(
    {
        "",
        "?",
        "??",
        "-",
        "--",
        ".",
        "n/a",
        "n.a.",
        "na",
        "#n/a",
        "nan",
        "null",
        "missing",
        "unknown",
    }
)
# Codes that are rarely real values, such as 999, -99 and -999.9.
_STRONG_CODE = re.compile(r"(?:-9{2,}|9{3,})(?:\.9+)?|-999\.25|-3276[78]|-2147483648|2147483647")
# Codes that are often real values, such as 99, 888, -1 and -200.
_WEAK_CODE = re.compile(
    r"9+[78]|99(?:\.9+)?|7{2,}|8{2,}|32767|65535|1e\+[23]\d|-[1-9]0{0,4}|-([1-9])\1+"
    r"|-9+[78]|-9\.9+|-1e\+[23]\d"
)
_MAX_CODES = 3  # at each end of a column's range
_MIN_DISTINCT = 5  # values that are needed to estimate their spacing


@dataclass(frozen=True, eq=False)
class SentinelValues:
    """The probable sentinel values of a column. The detection is a heuristic."""

    column: Column
    counts: Mapping[Any, int]  # the occurrences of each sentinel

    @property
    def count(self) -> int:
        """The number of cells that contain a sentinel."""
        return sum(self.counts.values())

    @property
    def flagged(self) -> Mask:
        """A mask of the cells that contain a sentinel."""
        cells = self.column.values
        return np.fromiter(map(self.counts.__contains__, cells.tolist()), bool, len(cells))

    @property
    def cleaned(self) -> Column:
        """The column with its sentinels as missing values, and numeric if only numbers remain."""
        cells = np.where(self.flagged, np.array(None), self.column.values)
        numbers = _as_numbers(cells.tolist())
        return Column(
            self.column.name, freeze_array(cells if numbers is None else numbers), self.column.unit
        )

    def table(self) -> Table:
        """Tabulate the column before and after cleaning, with the sentinels marked."""
        fields = (
            Field("before", "As written", self.column.values),
            Field("after", "As meant", self.cleaned.values),
        )
        marked = frozenset((int(row), "before") for row in np.flatnonzero(self.flagged))
        return Table(fields, allows_missing=True, marked=marked)


def find_sentinel_values(values: Values) -> SentinelValues:
    """Find the texts and the numeric codes in `values` that probably mean "missing".

    >>> dict(find_sentinel_values(["31", "?", "-999", "28", "?"]).counts)
    {'?': 2, '-999': 1}
    """
    column = as_column(values.accept_codes() if isinstance(values, Column) else values)
    if is_numeric(column):
        x = column.values
        return SentinelValues(
            column, {code: int((x == code).sum()) for code in find_numeric_sentinels(x)}
        )
    counts = Counter(column.values.tolist())
    return SentinelValues(
        column, {downcast_integer(cell): counts[cell] for cell in select_sentinels(counts)}
    )


def select_sentinels(distinct: Collection[Any]) -> list[Any]:
    """Return the sentinels among the `distinct` values of a text column.

    >>> select_sentinels(["None", "Minor", " N/A"])
    [' N/A']
    """
    texts = [c for c in distinct if isinstance(c, str) and c.strip().casefold() in SENTINEL_TEXTS]
    others = [cell for cell in distinct if cell not in texts]
    if (numbers := _as_numbers(others)) is None:
        return texts + [cell for cell in others if cell in ("-999", "-9999", -999, -9999)]
    return texts + [
        others[i] for i in np.flatnonzero(np.isin(numbers, find_numeric_sentinels(numbers)))
    ]


def find_numeric_sentinels(x: Array) -> list[float]:
    """Return the conventional codes at either end of the range of `x` that are isolated.

    In a list of prices, 999 is a real value.

    >>> find_numeric_sentinels(np.array([20.0, 35, 999]))
    [999]
    >>> find_numeric_sentinels(np.array([450.0, 999, 1200]))
    []
    >>> find_numeric_sentinels(np.array([13.0, -200, 11, 16]))
    [-200]
    """
    x = x[np.isfinite(x)].astype(float, copy=False)
    if not len(x) or not (_is_conventional_code(x.min()) or _is_conventional_code(x.max())):
        return []
    values, counts = np.unique(x, return_counts=True)
    is_strong = np.zeros(len(values), dtype=bool)
    for index in {*range(len(values))[:_MAX_CODES], *range(len(values))[-_MAX_CODES:]}:
        is_strong[index] = _matches_code(_STRONG_CODE, values[index])
    if is_strong.all():
        return [downcast_integer(code) for code in values.tolist() if code < 0]
    others = values[~is_strong]
    is_code = np.zeros(len(values), dtype=bool)
    for index in np.flatnonzero(is_strong):
        is_code[index] = _is_strong_code_isolated(values[index], int(counts[index]), others)
    for step in (-1, 1):  # the largest values, then the smallest
        indices = np.flatnonzero(~is_code)[::step]
        is_code[indices[: _count_weak_codes(values[indices], counts[indices])]] = True
    return [downcast_integer(code) for code in values[is_code].tolist()]


def _matches_code(pattern: re.Pattern[str], value: float) -> bool:
    return bool(pattern.fullmatch(str(float(value)).removesuffix(".0")))


def _is_conventional_code(value: float) -> bool:
    return _matches_code(_STRONG_CODE, value) or _matches_code(_WEAK_CODE, value)


def _measure_scale(values: Array) -> float:
    """Return the larger of the range and the magnitude of the sorted `values`."""
    first, last = float(values[0]), float(values[-1])
    return max(abs(last - first), abs(first), abs(last))


def _measure_spacing(values: Array) -> float:
    """Return the mean spacing of the first of the sorted, distinct `values`, if it is known."""
    nearest = values[: 2 * _MIN_DISTINCT].tolist()
    if len(nearest) < _MIN_DISTINCT:
        return np.inf
    return float(abs(nearest[-1] - nearest[0]) / (len(nearest) - 1))


def _is_strong_code_isolated(code: float, count: int, others: Array) -> bool:
    low, high, scale = float(others[0]), float(others[-1]), _measure_scale(others)
    if code < 0:
        return code < 3 * min(low, 0) or not low - scale <= code <= high + scale
    is_spike = count >= 3 and code - high > max(20 * _measure_spacing(others[::-1]), code / 5)
    return is_spike or code > high + scale


def _count_weak_codes(values: Array, counts: NDArray[np.intp]) -> int:
    """Return how many of the first `values`, which are sorted and distinct, are codes."""
    for code_count in range(min(_MAX_CODES, len(values) - 2), 0, -1):
        codes, others = values[:code_count], values[code_count:]
        if not all(map(_is_conventional_code, codes)):
            continue
        code, occurrences = float(codes[-1]), counts[code_count - 1]
        distance = abs(code - float(others[0]))
        if distance > 3 * _measure_scale(others) and (len(others) > 2 or abs(code) > 50):
            return code_count
        if not code < 0 <= others[0] or len(others) < _MIN_DISTINCT:
            continue
        # These are the only negative values, as with -1 among ages.
        is_isolated = distance > 5 * _measure_spacing(others)
        is_spike = occurrences > 5 * counts[code_count:][:_MIN_DISTINCT].max()
        if (is_isolated and (occurrences > 1 or code in (-1, -9))) or (
            is_spike and code_count == 1
        ):
            return code_count
    return 0


def _as_numbers(cells: list[Any]) -> Array | None:
    try:
        return np.array(cells, dtype=float)
    except TypeError, ValueError:
        return None
