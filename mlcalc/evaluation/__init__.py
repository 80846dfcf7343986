"""Model evaluation: data splits, metrics, cross-validation and regularisation."""

from mlcalc.evaluation.batching import Batches, batches
from mlcalc.evaluation.bias_variance import BiasVariance, Sample, bias_variance, noisy_wave
from mlcalc.evaluation.confusion_matrix import Confusion, confusion, confusion_from_labels
from mlcalc.evaluation.cross_validation import CrossValidation, cross_validate
from mlcalc.evaluation.error_curves import (
    ErrorCurve,
    early_stopping,
    learning_curve,
    search_grid,
    validation_curve,
)
from mlcalc.evaluation.regression_metrics import RegressionMetrics, regression_metrics
from mlcalc.evaluation.regularisation import RidgeFit, ridge, ridge_polynomial
from mlcalc.evaluation.splits import Folds, Split, k_fold, leave_one_out, random_splits, split_rows
from mlcalc.evaluation.thresholds import ThresholdSweep, threshold_sweep

__all__ = [
    "Batches",
    "BiasVariance",
    "Confusion",
    "CrossValidation",
    "ErrorCurve",
    "Folds",
    "RegressionMetrics",
    "RidgeFit",
    "Sample",
    "Split",
    "ThresholdSweep",
    "batches",
    "bias_variance",
    "confusion",
    "confusion_from_labels",
    "cross_validate",
    "early_stopping",
    "k_fold",
    "learning_curve",
    "leave_one_out",
    "noisy_wave",
    "random_splits",
    "regression_metrics",
    "ridge",
    "ridge_polynomial",
    "search_grid",
    "split_rows",
    "threshold_sweep",
    "validation_curve",
]  # fmt: skip
