"""Logistic and softmax regression."""

from mlcalc.classification.boundary import Boundary, decision_boundary
from mlcalc.classification.descent import LogisticDescent, logistic_descent
from mlcalc.classification.formulas import l2_penalty, log_loss, log_odds, odds, sigmoid
from mlcalc.classification.labels import Labelled, labelled
from mlcalc.classification.logistic import LogisticModel, fit_logistic, logistic_model
from mlcalc.classification.losses import CrossEntropy, cross_entropy
from mlcalc.classification.multiclass import OneVsRest, SoftmaxModel, fit_softmax, one_vs_rest
from mlcalc.classification.newton import SeparableError
from mlcalc.classification.softmax import Softmax, softmax, softmax_rows

__all__ = [
    "Boundary", "CrossEntropy", "Labelled", "LogisticDescent", "LogisticModel", "OneVsRest",
    "SeparableError", "Softmax", "SoftmaxModel", "cross_entropy", "decision_boundary",
    "fit_logistic", "fit_softmax", "l2_penalty", "labelled", "log_loss", "log_odds",
    "logistic_descent", "logistic_model", "odds", "one_vs_rest", "sigmoid", "softmax",
    "softmax_rows",
]  # fmt: skip
