"""Support vector machines, for two classes and up to 2,000 training examples."""

from mlcalc.support_vectors.datasets import noisy_island
from mlcalc.support_vectors.formulas import distance_to_boundary, hinge_loss, margin_width, norm
from mlcalc.support_vectors.kernels import (
    compute_default_gamma,
    linear_kernel,
    polynomial_kernel,
    rbf_kernel,
)
from mlcalc.support_vectors.linear import LinearSvm, svm_line, two_point_svm
from mlcalc.support_vectors.smo import solve_dual
from mlcalc.support_vectors.svm import Svm, fit_svm

__all__ = [
    "LinearSvm",
    "Svm",
    "compute_default_gamma",
    "distance_to_boundary",
    "fit_svm",
    "hinge_loss",
    "linear_kernel",
    "margin_width",
    "noisy_island",
    "norm",
    "polynomial_kernel",
    "rbf_kernel",
    "solve_dual",
    "svm_line",
    "two_point_svm",
]  # fmt: skip
