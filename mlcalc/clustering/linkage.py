"""The agglomerative merge loop and its linkage criteria.

Each linkage returns the distance from every cluster to the union of clusters p and q. It uses only
the current distance matrix (the Lance-Williams update).
"""

from collections.abc import Callable, Iterator

import numpy as np

from mlcalc.arrays import Array

type Linkage = Callable[[Array, Array, int, int], Array]
type Merge = tuple[int, int, float]  # a row of each cluster, and the distance between them


def link_single(distances: Array, sizes: Array, p: int, q: int) -> Array:
    """Single linkage: the distance between the closest pair of points."""
    return np.minimum(distances[p], distances[q])


def link_complete(distances: Array, sizes: Array, p: int, q: int) -> Array:
    """Complete linkage: the distance between the farthest pair of points."""
    return np.maximum(distances[p], distances[q])


def link_average(distances: Array, sizes: Array, p: int, q: int) -> Array:
    """Average linkage: the mean distance over all pairs of points."""
    return (sizes[p] * distances[p] + sizes[q] * distances[q]) / (sizes[p] + sizes[q])


def link_ward(distances: Array, sizes: Array, p: int, q: int) -> Array:
    """Ward linkage: the square root of twice the inertia that a merge would add."""
    weighted = (sizes + sizes[p]) * distances[p] ** 2 + (sizes + sizes[q]) * distances[q] ** 2
    return np.sqrt((weighted - sizes * distances[p, q] ** 2) / (sizes + sizes[p] + sizes[q]))


LINKAGES: dict[str, Linkage] = {
    "single": link_single,
    "complete": link_complete,
    "average": link_average,
    "ward": link_ward,
}


def iterate_merges(distances: Array, link: Linkage) -> Iterator[Merge]:
    """Merge the closest pair until one cluster is left. The earliest pair wins a tie.

    It modifies `distances` in place: the union replaces row p, and row q is masked. Each row's
    minimum is cached, so a merge rarely searches the whole matrix.

    >>> distances = np.array([[0.0, 1, 5], [1, 0, 4], [5, 4, 0]])
    >>> list(iterate_merges(distances, link_complete))
    [(0, 1, 1.0), (0, 2, 5.0)]
    """
    np.fill_diagonal(distances, np.inf)
    sizes = np.ones(len(distances))
    minima = distances.min(axis=1)
    for _ in range(len(distances) - 1):
        # Find the closest pair.
        p = int(minima.argmin())
        q = int(distances[p].argmin())
        height = float(distances[p, q])
        # Replace their rows by one for the union.
        union = link(distances, sizes, p, q)
        union[[p, q]] = np.inf
        was_min = np.minimum(distances[p], distances[q]) == minima
        distances[p] = distances[:, p] = union
        distances[q] = distances[:, q] = np.inf
        sizes[p] += sizes[q]
        # Recompute the minima that are stale.
        stale = was_min & (union > minima)
        minima = np.minimum(minima, union)
        minima[stale] = distances[stale].min(axis=1)
        yield p, q, height
