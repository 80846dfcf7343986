"""Synthetic data sets for clustering."""

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_count, as_matrix, as_vector, freeze_array
from mlcalc.errors import InputError
from mlcalc.seeds import create_rng

MAX_POINTS = 100_000  # in one group


def point_clouds(centres: Values, size: Values = 25, spread: Values = 1, seed: int = 0) -> Array:
    """Generate a Gaussian cluster around each of `centres`, in that order.

    `size` is one count, or one for each cluster. `spread` is the standard deviation: one number,
    one for each feature, or a row for each cluster.

    >>> point_clouds([[0, 0], [5, 5]], size=[1, 2], spread=0).tolist()
    [[0.0, 0.0], [5.0, 5.0], [5.0, 5.0]]
    """
    means, counts, stds = (
        as_matrix(centres, "centres"),
        as_array(size, "size"),
        as_array(spread, "spread"),
    )
    try:
        counts = np.broadcast_to(counts, len(means))
        stds = np.broadcast_to(stds, means.shape)
    except ValueError:
        raise InputError(
            "`size` and `spread` must each be one value, or one for each centre; got "
            f"size={size!s} and spread={spread!s} for {len(means)} centre(s)."
        ) from None
    labels = np.repeat(range(len(means)), [as_count(n, "size", 1, MAX_POINTS) for n in counts])
    noise = create_rng(seed).normal(size=means[labels].shape)
    return freeze_array((means[labels] + stds[labels] * noise).round(2))


def point_rings(radii: Values, size: int = 60, spread: float = 0.1, seed: int = 0) -> Array:
    """Generate `size` evenly spaced points on a circle of each radius, with Gaussian noise.

    `spread` is the standard deviation of the noise.

    >>> point_rings([2], size=2, spread=0).tolist()
    [[2.0, 0.0], [-2.0, 0.0]]
    """
    angles = np.linspace(0, 2 * np.pi, as_count(size, "size", 1, MAX_POINTS), endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    points = np.vstack([radius * circle for radius in as_vector(radii, "radii")])
    return point_clouds(points, 1, spread, seed)
