"""Principal component analysis: the directions in which data varies most."""

from mlcalc.components.covariances import Covariance, covariance
from mlcalc.components.eigendecomposition import Eigen, eigen_2x2
from mlcalc.components.explained_variance import ExplainedVariance, explained_variance
from mlcalc.components.pca import PCA, pca
from mlcalc.components.projection import Projection, direction_at, variance_along
from mlcalc.components.reconstruction import Reconstruction

__all__ = [
    "PCA", "Covariance", "Eigen", "ExplainedVariance", "Projection", "Reconstruction", "covariance",
    "direction_at", "eigen_2x2", "explained_variance", "pca", "variance_along",
]  # fmt: skip
