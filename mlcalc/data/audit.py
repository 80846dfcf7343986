"""The checks of a data audit. They process one column at a time, to limit memory use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from mlcalc.arrays import Array, Values
from mlcalc.data.findings import (
    Correlation,
    Findings,
    MissingCount,
    Outliers,
    Scale,
    SentinelCount,
    Text,
)
from mlcalc.data.report import Audit
from mlcalc.data.type_inference import compute_text_mask, has_numbers, is_sentinel_text
from mlcalc.dataset import Column, Dataset, get_notes
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import as_column, get_raw_columns
from mlcalc.preprocessing.correlation_matrix import correlation_matrix
from mlcalc.preprocessing.outliers import iqr_outliers
from mlcalc.preprocessing.sentinels import find_numeric_sentinels, select_sentinels

MAX_CATEGORIES = 1_000  # a column with more is free text, whose spellings are not compared


def audit(table: Values) -> Audit:
    """Report the duplicates, missing values, outliers, scales and correlations of `table`.

    `table` is a data set, a pandas DataFrame or a dict of columns. It is not modified.

    >>> report = audit({"age": [30, 30, None, -999], "damage": ["None", "None", "?", "Minor"]})
    >>> report.duplicates, report.missing, [entry.value for entry in report.disguised]
    (1, {'age': 1, 'damage': 0}, [-999, '?'])
    """
    import pandas as pd

    raw_columns = get_raw_columns(table)
    columns = {name: _get_cells(name, values) for name, values in raw_columns.items()}
    rows = len(next(iter(columns.values())))
    if not rows:
        raise InputError("`table` has no rows. Give at least one.")
    missing_counts, incomplete = [], np.zeros(rows, dtype=bool)
    numbers: dict[str, Array] = {}
    value_counts: dict[str, Counter[str]] = {}
    sentinels: list[SentinelCount] = []
    for name, values in columns.items():
        is_missing = pd.isna(values)
        incomplete |= is_missing
        if count := int(is_missing.sum()):
            missing_counts.append(MissingCount(name, count, count / rows))
        column = raw_columns[name]
        valid_codes = column.valid_codes if isinstance(column, Column) else frozenset()
        if has_numbers(values):
            numbers[name], findings = _mask_sentinels(name, values, valid_codes)
        else:
            counts = value_counts[name] = Counter(map(str, values[~is_missing].tolist()))
            findings = [
                SentinelCount(name, value, counts[value]) for value in select_sentinels(counts)
            ]
        sentinels += [finding for finding in findings if finding.value not in valid_codes]
    scales = [scale for name, x in numbers.items() if (scale := _measure_scale(name, x))]
    non_constant = {s.column for s in scales if s.min < s.max}
    non_constant |= {name for name, counts in value_counts.items() if len(counts) > 1}
    outliers = [
        finding for s in scales if (finding := _count_outliers(s.column, numbers[s.column])).count
    ]
    text = [Text(name, len(t), *t.most_common(1)[0]) for name, t in value_counts.items() if t]
    notes = get_notes(table) if isinstance(table, Dataset) else ()
    return Audit(
        rows=rows,
        columns=tuple(columns),
        duplicates=_count_duplicates(columns.values(), rows),
        incomplete_rows=int(incomplete.sum()),
        constant=tuple(name for name in columns if name not in non_constant),
        gaps=Findings(MissingCount, tuple(sorted(missing_counts, key=lambda g: -g.count))),
        disguised=Findings(SentinelCount, tuple(sentinels)),
        outliers=Findings(Outliers, tuple(sorted(outliers, key=lambda o: -o.count))),
        scales=Findings(Scale, tuple(sorted(scales, key=lambda s: s.min - s.max))),
        text=Findings(Text, tuple(text)),
        correlations=Findings(Correlation, _list_correlations(numbers)),
        notes=(*notes, *_find_spelling_variants(value_counts)),
    )


def _get_cells(name: str, values: Values) -> NDArray[Any]:
    return (values.accept_codes() if isinstance(values, Column) else as_column(values, name)).values


def _count_duplicates(columns: Iterable[NDArray[Any]], rows: int) -> int:
    """Count repeated rows. A row is dropped from the comparison once it is unique."""
    import pandas as pd

    candidates, groups = np.arange(rows), np.zeros(rows, dtype=np.intp)
    for values in columns:
        codes, distinct = pd.factorize(values[candidates], use_na_sentinel=False)
        groups, _ = pd.factorize(groups * len(distinct) + codes)
        is_repeated = np.bincount(groups)[groups] > 1
        candidates, groups = candidates[is_repeated], groups[is_repeated]
    return len(candidates) - len(np.unique(groups))


def _mask_sentinels(
    name: str, values: NDArray[Any], valid_codes: frozenset[str | float]
) -> tuple[Array, list[SentinelCount]]:
    """Return the numbers, with NaN for text and for sentinels such as -999, and the findings."""
    findings = []
    if values.dtype == object:
        is_text = compute_text_mask(values)
        text_counts = Counter(values[is_text])
        findings = [
            SentinelCount(name, value, n)
            for value, n in text_counts.items()
            if is_sentinel_text(value)
        ]
        values = np.where(is_text, np.nan, values).astype(float)
    if np.isinf(values).any():
        raise InputError(
            f'Column "{name}" has an infinite value. Replace it with a number, or leave the cell '
            "empty."
        )
    codes = [code for code in find_numeric_sentinels(values) if code not in valid_codes]
    findings += [SentinelCount(name, code, int((values == code).sum())) for code in codes]
    return np.where(np.isin(values, codes), np.nan, values) if codes else values, findings


def _measure_scale(name: str, values: Array) -> Scale | None:
    x = values[~np.isnan(values)].astype(float, copy=False)
    if not len(x):
        return None
    low, high = float(x.min()), float(x.max())
    magnitude = max(abs(low), abs(high)) or 1.0  # dividing by it keeps the squares from overflowing
    x /= magnitude
    return Scale(name, low, high, float(x.mean() * magnitude), float(x.std() * magnitude))


def _count_outliers(name: str, values: Array) -> Outliers:
    check = iqr_outliers(values, skip_missing=True)
    return Outliers(name, int(check.flagged.sum()), check.lower_fence, check.upper_fence)


def _list_correlations(numbers: Mapping[str, Array]) -> tuple[Correlation, ...]:
    if len(numbers) < 2:
        return ()
    matrix = correlation_matrix(numbers)
    index_of = {name: j for j, name in enumerate(matrix.names)}
    return tuple(
        Correlation(a, b, r, int(matrix.counts[index_of[a], index_of[b]]))
        for a, b, r in matrix.pairs()
    )


def _find_spelling_variants(value_counts: Mapping[str, Counter[str]]) -> Iterator[str]:
    for name, counts in value_counts.items():
        seen: dict[str, str] = {}
        for value in counts if len(counts) <= MAX_CATEGORIES else ():
            key = normalize("NFKC", value).casefold().rstrip(".")
            if (variant := seen.setdefault(key, value)) != value:
                yield (
                    f'"{name}" has both "{variant}" and "{value}". They count as different values.'
                )
                break
