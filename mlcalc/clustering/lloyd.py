"""Lloyd's algorithm for k-means: its two steps and its loop. The inputs are already validated."""

from collections.abc import Iterator

import numpy as np

from mlcalc.arrays import Array
from mlcalc.clustering.validation import Labels


def compute_squared_distances(X: Array, centres: Array) -> Array:
    """Return a matrix with a row for each point and a column for each centre.

    >>> compute_squared_distances(np.array([[0, 0]]), np.array([[3, 4], [1, 0]])).tolist()
    [[25, 1]]
    """
    columns = [((X - c) ** 2).sum(axis=1) for c in centres]
    return np.transpose(columns)


def assign_points(X: Array, centres: Array) -> Labels:
    """Return the index of each point's nearest centre. The earlier centre wins a tie."""
    return compute_squared_distances(X, centres).argmin(axis=1)


def update_centres(X: Array, labels: Labels, centres: Array) -> Array:
    """Return the mean of each cluster. An empty cluster keeps its centre."""
    updated = centres.copy()
    for c in range(len(centres)):
        points = X[labels == c]
        if len(points) > 0:
            updated[c] = points.mean(axis=0)
    return updated


def iterate_centres(X: Array, centres: Array) -> Iterator[Array]:
    """Yield the initial centres, and the centres after each round that changes them.

    >>> X = np.array([[1.0], [3.0], [11.0]])
    >>> [centres.ravel().tolist() for centres in iterate_centres(X, X[:2])]
    [[1.0, 3.0], [1.0, 7.0], [2.0, 11.0]]
    """
    while True:
        yield centres
        updated = update_centres(X, assign_points(X, centres), centres)
        if (updated == centres).all():
            return
        centres = updated
