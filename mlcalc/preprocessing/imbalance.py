"""Class imbalance: class counts, random undersampling and random oversampling."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, RowIndices, Values, as_count, freeze_array, require_same_length
from mlcalc.conversion.pandas_objects import align_by_index, is_count_series
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Table, percent
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import (
    Cells,
    as_column,
    factorize_categories,
    is_numeric,
    require_no_missing,
)
from mlcalc.seeds import create_rng
from mlcalc.training_data import read_features


@dataclass(frozen=True, eq=False)
class ClassBalance:
    """The classes and their counts, from the most frequent to the least."""

    classes: tuple[Any, ...]
    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        """The number of examples."""
        return sum(self.counts)

    @property
    def shares(self) -> Array:
        """Each class's proportion of the examples."""
        return np.array(self.counts) / self.total

    @property
    def rarest_share(self) -> float:
        """The proportion of the least frequent class."""
        return self.counts[-1] / self.total

    @property
    def baseline(self) -> float:
        """The accuracy of always predicting the majority class."""
        return self.counts[0] / self.total

    def table(self) -> Table:
        """Tabulate each class's count and proportion."""
        return Table((
            Field("class", "Class", self.classes, footer="Total"),
            Field("count", "Rows", self.counts, footer=self.total),
            Field("share", "Share", percent(self.shares)),
        ))  # fmt: skip


@dataclass(frozen=True, eq=False)
class Resampled:
    """A resampled data set, with its class balance `before` resampling."""

    X: Array
    y: Cells
    rows: RowIndices  # the index of the original row that each row comes from
    before: ClassBalance

    @property
    def after(self) -> ClassBalance:
        """The class balance after resampling."""
        return class_balance(self.y)

    def table(self) -> Table:
        """Tabulate each class's count before and after resampling."""
        after = dict(zip(self.after.classes, self.after.counts, strict=True))
        return Table((
            Field("class", "Class", self.before.classes),
            Field("before", "Before", self.before.counts),
            Field("after", "After", [after[name] for name in self.before.classes]),
        ))  # fmt: skip


def class_balance(labels: Values) -> ClassBalance:
    """Count the classes in a list of `labels`, or take a dict or a Series of counts.

    >>> class_balance(["no", "yes", "no", "no"]).baseline
    0.75
    """
    if is_count_series(labels, "labels"):
        labels = dict(labels.items())  # type: ignore[union-attr]
    if isinstance(labels, Mapping):
        counts = {name: as_count(n, f"labels[{name!r}]", 0, 10**15) for name, n in labels.items()}
        if not any(counts.values()):
            raise InputError(
                f"`labels` has no examples; got {counts}. Give a count greater than 0."
            )
    else:
        names, codes = factorize_categories(require_no_missing(as_column(labels, "labels")))
        counts = dict(zip(names, np.bincount(codes).tolist(), strict=True))
    classes = sorted(counts, key=lambda name: -counts[name])
    return ClassBalance(tuple(classes), tuple(counts[name] for name in classes))


def undersample(X: Values, y: Values, *, seed: int = 0) -> Resampled:
    """Drop random rows until every class is the size of the smallest.

    >>> undersample([1, 2, 3, 9], ["no", "no", "no", "yes"]).after.counts
    (1, 1)
    """
    inputs, labels, groups = group_rows_by_class(X, y)
    rng, size = create_rng(seed), min(map(len, groups))
    samples = [g if len(g) == size else rng.choice(g, size, replace=False) for g in groups]
    rows = np.sort(np.concatenate(samples))
    return _select_rows(X, inputs, labels, rows)


def oversample(X: Values, y: Values, *, seed: int = 0) -> Resampled:
    """Duplicate random rows until every class is the size of the largest.

    >>> oversample([1, 2, 3, 9], ["no", "no", "no", "yes"]).X.ravel().tolist()
    [1.0, 2.0, 3.0, 9.0, 9.0, 9.0]
    """
    inputs, labels, groups = group_rows_by_class(X, y)
    rng, size = create_rng(seed), max(map(len, groups))
    copies = [rng.choice(group, size - len(group)) for group in groups]
    rows = np.concatenate([np.arange(len(labels)), *copies])
    return _select_rows(X, inputs, labels, rows)


def _select_rows(X: Values, inputs: Array, labels: Cells, rows: RowIndices) -> Resampled:
    arrays = freeze_array(inputs[rows]), freeze_array(labels[rows]), freeze_array(rows)
    return attach_result_units(Resampled(*arrays, class_balance(labels)), get_quantity_unit(X), X=1)


def group_rows_by_class(X: Values, y: Values) -> tuple[Array, Cells, list[RowIndices]]:
    """Return the feature matrix, the labels, and the row indices of each class."""
    X, y = align_by_index(X=X, y=y)
    inputs, labels = read_features(X).X, require_no_missing(as_column(y, "y"))
    require_same_length(X=inputs, y=labels)
    names, codes = factorize_categories(labels)
    if len(names) == 1:
        raise InputError(
            f'`y` must contain at least two classes; got only "{names[0]}". Add examples of '
            "another class."
        )
    groups = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))[:-1])
    # Integer labels are returned as integers.
    return inputs, np.array(names, dtype=None if is_numeric(labels) else object)[codes], groups
