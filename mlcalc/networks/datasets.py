"""Synthetic two-class data sets that are not linearly separable."""

import numpy as np

from mlcalc.arrays import as_count, as_non_negative
from mlcalc.classification.labels import Labelled, labelled
from mlcalc.errors import require_known
from mlcalc.evaluation.shuffling import MAX_ROWS
from mlcalc.seeds import create_rng

PATTERNS = ("moons", "circles", "xor")


def two_class_pattern(name: str, n: int = 80, *, noise: float = 0.15, seed: int = 0) -> Labelled:
    """Generate `n` points of "moons", "circles" or "xor", centred on the origin.

    `noise` is the standard deviation of the added Gaussian noise.

    >>> corners = two_class_pattern("xor", 4, noise=0)
    >>> corners.X.tolist(), corners.labels.tolist()
    ([[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]], [0, 1, 0, 1])
    """
    require_known(name, PATTERNS, "pattern")
    noise = as_non_negative(noise, "noise")
    row = np.arange(as_count(n, "n", 2, MAX_ROWS))
    y, angle = row % 2, np.pi * row / len(row)
    sign = 1 - 2 * y
    if name == "moons":
        X = sign * np.array([np.cos(angle) - 0.5, 1.5 * np.sin(angle) - 0.4])
    elif name == "circles":
        X = (1 + sign / 2) * np.array([np.cos(2 * angle), np.sin(2 * angle)])
    else:
        x_sign = 1 - 2 * (row // 2 % 2)
        X = np.array([x_sign, x_sign * sign])
    return labelled(X.T + create_rng(seed).normal(0, noise, X.T.shape), y)
