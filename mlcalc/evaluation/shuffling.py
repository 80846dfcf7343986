"""The order in which rows are used."""

import numpy as np

from mlcalc.arrays import RowIndices, Values, as_count, as_vector, freeze_array
from mlcalc.errors import InputError
from mlcalc.seeds import create_rng

MAX_ROWS = 100_000_000


def get_row_order(n: int, seed: int | None = None, order: Values | None = None) -> RowIndices:
    """Return the indices of `n` rows: in sequence, shuffled by `seed`, or in the given `order`.

    >>> get_row_order(3).tolist(), get_row_order(3, order=[2, 0, 1]).tolist()
    ([0, 1, 2], [2, 0, 1])
    """
    n = as_count(n, "n", 1, MAX_ROWS)
    if order is None:
        return freeze_array(np.arange(n) if seed is None else create_rng(seed).permutation(n))
    if seed is not None:
        raise InputError(
            f"Give either `seed` or `order`, not both; got seed={seed} and an `order`."
        )
    rows = as_vector(order, "order")
    if not np.array_equal(np.sort(rows), np.arange(n)):
        raise InputError(
            f"`order` must contain each index from 0 to {n - 1} exactly once; got {len(rows)} "
            f"values from {rows.min():g} to {rows.max():g}, of which {len(np.unique(rows))} are "
            "distinct."
        )
    return freeze_array(rows.astype(np.intp))
