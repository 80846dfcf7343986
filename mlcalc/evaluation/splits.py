"""Training, validation and test splits, and cross-validation folds."""

import math
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import RowIndices, Values, as_count, as_number, freeze_array
from mlcalc.display import Field, Table
from mlcalc.errors import InputError
from mlcalc.evaluation.shuffling import get_row_order
from mlcalc.seeds import create_rng

MAX_REPEATS = 10_000


@dataclass(frozen=True, eq=False)
class Split:
    """The disjoint, zero-based row indices of the training, validation and test sets."""

    training: RowIndices
    validation: RowIndices
    test: RowIndices

    @property
    def n(self) -> int:
        """The number of rows in all three sets."""
        return len(self.training) + len(self.validation) + len(self.test)

    def table(self) -> Table:
        """Tabulate the size of each set."""
        parts = {"Training": self.training, "Validation": self.validation, "Test": self.test}
        return Table((
            Field("part", "Part", list(parts), footer="All"),
            Field("rows", "Rows", [len(rows) for rows in parts.values()], footer=self.n),
        ))  # fmt: skip


def split_rows(
    n: int, *, test: float = 0.2, validation: float = 0, seed: int = 0, order: Values | None = None
) -> Split:
    """Split `n` rows, holding out the proportions `test` and `validation`.

    The rows are shuffled by `seed`, or taken in `order`.

    >>> parts = split_rows(10, test=0.2, validation=0.2, order=range(10))
    >>> parts.test.tolist(), parts.validation.tolist(), parts.training.tolist()
    ([0, 1], [2, 3], [4, 5, 6, 7, 8, 9])
    """
    rows = get_row_order(n, seed if order is None else None, order)
    n = len(rows)
    test_end = _count_held_out_rows(test, "test", n)
    validation_end = test_end + _count_held_out_rows(validation, "validation", n)
    if validation_end >= n:
        raise InputError(
            f"test={test} and validation={validation} leave none of the {n} rows for training. "
            "Decrease them, or increase `n`."
        )
    return Split(rows[validation_end:], rows[test_end:validation_end], rows[:test_end])


def _count_held_out_rows(proportion: float, name: str, n: int) -> int:
    if not 0 <= (proportion := as_number(proportion, name)) < 1:
        raise InputError(
            f"`{name}` must be a proportion, at least 0 and less than 1; got {proportion}. For "
            "20%, give 0.2."
        )
    return math.ceil(round(proportion * n, 6))  # 0.07 × 100 is a little over 7 in floating point


@dataclass(frozen=True, eq=False)
class Folds:
    """Cross-validation folds. Each holds out some rows and trains on the others."""

    orders: tuple[RowIndices, ...]  # for each fold, all the row indices in shuffled order
    held_out: tuple[RowIndices, ...]

    @property
    def n(self) -> int:
        """The number of rows."""
        return len(self.orders[0])

    @property
    def k(self) -> int:
        """The number of folds."""
        return len(self.held_out)

    @property
    def sizes(self) -> list[int]:
        """The number of held-out rows in each fold."""
        return [len(rows) for rows in self.held_out]

    def training(self, fold: int) -> RowIndices:
        """Return the indices of the training rows of the zero-based `fold`."""
        fold = as_count(fold, "fold", 0, self.k - 1)
        return freeze_array(self.orders[fold][~np.isin(self.orders[fold], self.held_out[fold])])


def k_fold(n: int, k: int, *, seed: int | None = None, order: Values | None = None) -> Folds:
    """Divide `n` rows into `k` folds of nearly equal size. A `seed` shuffles them first.

    >>> [fold.tolist() for fold in k_fold(5, 2).held_out]
    [[0, 1, 2], [3, 4]]
    """
    rows = get_row_order(n, seed, order)
    if (n := len(rows)) < 2:
        raise InputError(f"`n` must be at least 2, to both train and validate; got {n}.")
    k = as_count(k, "k", 2, n)
    return Folds((rows,) * k, tuple(np.array_split(rows, k)))


def leave_one_out(n: int) -> Folds:
    """Create `n` folds that each hold out one row.

    >>> leave_one_out(3).training(1).tolist()
    [0, 2]
    """
    return k_fold(n, n)


def random_splits(n: int, repeats: int, *, share: float = 0.2, seed: int = 0) -> Folds:
    """Create `repeats` independent random splits that each hold out the proportion `share`.

    >>> random_splits(10, 3).sizes
    [2, 2, 2]
    """
    rows, rng = get_row_order(n), create_rng(seed)
    repeats = as_count(repeats, "repeats", 1, MAX_REPEATS)
    orders = tuple(freeze_array(rng.permutation(rows)) for _ in range(repeats))
    held_out = tuple(split_rows(n, test=share, order=order).test for order in orders)
    if not held_out[0].size:
        raise InputError(f"share={share} holds out no row. Give a `share` greater than 0.")
    return Folds(orders, held_out)
