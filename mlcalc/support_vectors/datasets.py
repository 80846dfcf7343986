"""A synthetic two-class data set with a nonlinear boundary."""

import numpy as np

from mlcalc.arrays import as_count
from mlcalc.classification.labels import Labelled, labelled
from mlcalc.seeds import as_seed


def noisy_island(n: int, seed: int = 0) -> Labelled:
    """Generate `n` 2-D points, labelled +1 inside a curved region and −1 outside it.

    Noise flips some of the labels near the boundary.

    >>> noisy_island(50).X.shape
    (50, 2)
    """
    n = as_count(n, "n", 1, 100_000)
    rng = np.random.default_rng(as_seed(seed))
    points = rng.uniform(-2, 2, (n, 2)).round(2)
    x1, x2 = (points + rng.normal(0, 0.17, (n, 2))).T
    is_inside = (x1 / 1.7) ** 2 + (x2 + 0.65 * x1**2 - 0.55) ** 2 < 1
    return labelled(points, np.where(is_inside, 1, -1))
