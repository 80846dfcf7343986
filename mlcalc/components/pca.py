"""Principal component analysis (PCA): fit the components, then project and reconstruct rows."""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_count, require_no_overflow
from mlcalc.components.covariances import Covariance, compute_covariance
from mlcalc.components.explained_variance import ExplainedVariance
from mlcalc.components.formulas import compute_principal_axes
from mlcalc.components.projection import Projection
from mlcalc.components.reconstruction import Reconstruction
from mlcalc.components.sign_convention import canonicalize_eigenvectors
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class PCA(ExplainedVariance):
    """The principal components of a data set, with the variance along each."""

    data: Covariance
    components: Array  # a row for each, and a column for each feature

    @property
    def mean(self) -> Array:
        """The mean of each feature."""
        return self.data.mean

    @property
    def scores(self) -> Array:
        """The projected training rows, with a column for each component."""
        return self.reconstruct(len(self.components)).scores

    def along(self, component: int) -> Projection:
        """Return the projection of the training rows on one `component`, counted from 0."""
        c = as_count(component, "component", 0, len(self.components) - 1)
        return Projection(self.data, self.components[c])

    def reconstruct(
        self, k: int, values: Values | None = None, /, **by_name: Values
    ) -> Reconstruction:
        """Project rows on the first `k` components and map them back to the features.

        Without `values`, it uses the training rows.
        """
        has_new_rows = values is not None or by_name
        rows = self.data.features.read(values, **by_name)[0] if has_new_rows else self.data.X
        return Reconstruction(
            rows, self.mean, self.components[: self._validate_k(k)], self.total**0.5
        )


def pca(X: Values) -> PCA:
    """Fit the principal components of `X`. Columns are centred, not scaled. Variances divide by n.

    There are min(rows, columns) components. A variance below about 1e-15 of the largest, times the
    number of columns, is within rounding error and is reported as 0.

    >>> result = pca([[0, 0], [3, 4], [6, 8]])
    >>> result.components.round(9).tolist(), result.explained_variance_ratio.tolist()
    ([[0.6, 0.8], [0.8, -0.6]], [1.0, 0.0])
    """
    data = compute_covariance(X)
    n, d = data.X.shape
    variances, U = (
        compute_principal_axes(data.matrix) if n >= d else _decompose_by_svd(data.centred)
    )
    if not variances.any():
        raise InputError(
            f"The {n} rows of `X` are all the same, so there is no principal component. Give at "
            "least two distinct rows."
        )
    variances, U = canonicalize_eigenvectors(variances, U)
    return attach_result_units(
        PCA(variances, data, U),
        get_quantity_unit(X),
        mean=1,
        scores=1,
        variances=2,
        total=2,
        get_reconstruction_error=2,
    )


def _decompose_by_svd(centred: Array) -> tuple[Array, Array]:
    """Return the variances and components by SVD, without the d × d covariance matrix."""
    _, singular_values, U = np.linalg.svd(centred, full_matrices=False)
    with np.errstate(over="ignore"):
        return require_no_overflow(singular_values**2 / len(centred)), U
