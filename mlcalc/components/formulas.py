"""The formulas of PCA. The inputs are already validated, and `U` has a component in each row."""

import numpy as np

from mlcalc.arrays import Array


def compute_principal_axes(S: Array) -> tuple[Array, Array]:
    """Return the eigenvalues of `S`, largest first, and a row for each eigenvector.

    >>> compute_principal_axes(np.array([[2.0, 0], [0, 5]]))[0].tolist()
    [5.0, 2.0]
    """
    values, vectors = np.linalg.eigh(S)
    # eigh gives columns, smallest first
    return values[::-1], vectors.T[::-1]


def project_rows(X: Array, mean: Array, U: Array) -> Array:
    """Return the score of each row on each component."""
    return (X - mean) @ U.T


def reconstruct_rows(Z: Array, mean: Array, U: Array) -> Array:
    """Map the scores `Z` back to the original features."""
    return mean + Z @ U
