"""Seeded random number generators."""

import numpy as np

from mlcalc.arrays import as_count


def as_seed(seed: int) -> int:
    """Return `seed` as an unsigned 32-bit integer."""
    return as_count(seed, "seed", 0, 2**32 - 1)


def create_rng(seed: int) -> np.random.RandomState:
    """Create a `RandomState`: it is stable across NumPy versions, and scikit-learn uses it."""
    return np.random.RandomState(as_seed(seed))
