"""Select canonical eigenvectors, so that every platform returns the same ones.

An eigenvector's sign is arbitrary, and so is the basis of a repeated eigenvalue. One rule fixes
both: each vector is as close as possible to one feature's axis, and the earlier feature wins a tie.
For a simple eigenvalue, this makes the largest entry positive, as in scikit-learn.
"""

import numpy as np

from mlcalc.arrays import Array, freeze_array, snap_to_zero

TIE_TOLERANCE = 1e-9  # values with a smaller relative difference count as equal


def canonicalize_eigenvectors(variances: Array, U: Array) -> tuple[Array, Array]:
    """Return `variances`, which are in descending order, and canonical rows of `U`.

    >>> U = np.array([[-0.8, 0.6], [0.6, 0.8]])
    >>> canonicalize_eigenvectors(np.array([2.0, 1]), U)[1].round(9).tolist()
    [[0.8, -0.6], [0.6, 0.8]]
    """
    d = U.shape[1]
    variances = snap_to_zero(np.maximum(variances, 0), scale=d * variances[0])
    group_starts = np.flatnonzero(variances[1:] < (1 - TIE_TOLERANCE) * variances[:-1]) + 1
    canonical = np.zeros(U.shape)
    for tied in np.split(np.arange(len(U)), group_starts):
        # With zero variance, any direction orthogonal to the earlier ones is valid, even outside U.
        space, first = (U[tied], tied[0]) if variances[tied[0]] else (None, 0)
        for c in tied:
            canonical[c] = _find_axis_aligned_vector(space, previous=canonical[first:c])
    return freeze_array(variances), freeze_array(snap_to_zero(canonical, scale=d))


def _find_axis_aligned_vector(space: Array | None, previous: Array) -> Array:
    """Return the unit vector in `space` nearest to an axis and orthogonal to `previous`."""
    squared_lengths = (1 if space is None else (space**2).sum(axis=0)) - (previous**2).sum(axis=0)
    j = int(np.argmax(squared_lengths >= (1 - TIE_TOLERANCE) * squared_lengths.max()))
    projection = np.eye(1, len(squared_lengths), j)[0] if space is None else space[:, j] @ space
    residual = projection - previous[:, j] @ previous
    return residual / np.linalg.norm(residual)
