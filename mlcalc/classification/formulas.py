"""The formulas of logistic regression, in forms that cannot overflow.

Each returns a float for a number, and an array for an array.
"""

from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_count, as_non_negative
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.errors import InputError


def sigmoid(z: Values) -> Any:
    """Map the score `z` to a probability: 1 / (1 + e⁻ᶻ).

    >>> sigmoid(0), round(sigmoid(2), 4), sigmoid(-1000)
    (0.5, 0.8808, 0.0)
    """
    return _unwrap_scalar(compute_sigmoid(as_array(z, "z")))


def compute_sigmoid(z: Array) -> Array:
    """Return the sigmoid of validated scores."""
    exponential = np.exp(-np.abs(z))  # the exponent is never positive, so it cannot overflow
    return np.where(z >= 0, 1, exponential) / (1 + exponential)


def odds(p: Values) -> Any:
    """Return the odds of the probability `p`: p / (1 − p).

    >>> odds(0.75)
    3.0
    """
    p = as_probabilities(p)
    if (p == 1).any():
        raise InputError("`p` must be less than 1; got 1, which has infinite odds.")
    return _unwrap_scalar(p / (1 - p))


def log_odds(p: Values) -> Any:
    """Return the logit of the probability `p`, which is the inverse of the sigmoid.

    >>> log_odds(0.5), round(log_odds(sigmoid(2)), 9)
    (0.0, 2.0)
    """
    ratio = odds(p)
    if np.any(ratio == 0):
        raise InputError("`p` must be greater than 0; got 0, which has infinite log-odds.")
    return _unwrap_scalar(np.log(ratio))


def log_loss(y: Values, p: Values) -> Any:
    """Return minus the log of the true class's probability. `p` is the probability of class 1.

    >>> round(log_loss(1, 0.9), 3), round(log_loss(0, 0.9), 3)
    (0.105, 2.303)
    """
    y, p = align_by_index(y=y, p=p)
    y, p = as_array(y, "y"), as_probabilities(p)
    if (invalid := y[~np.isin(y, (0, 1))]).size:
        raise InputError(
            f"`y` must contain only 0 and 1; got {invalid[0]:g}. Give the labels first, then the "
            "probabilities."
        )
    if y.ndim and p.ndim and y.shape != p.shape:
        raise InputError(
            f"`y` has shape {y.shape} and `p` has shape {p.shape}. Give one probability for each "
            "label."
        )
    if (p == 1 - y).any():
        raise InputError(
            "`p` gives the true class a probability of 0, so the loss is infinite. Give a "
            "probability strictly between 0 and 1."
        )
    with np.errstate(divide="ignore"):  # only the branch that is not chosen can be infinite
        return _unwrap_scalar(0.0 - np.where(y == 1, np.log(p), np.log1p(-p)))


def compute_log_loss_from_scores(y: Array, z: Array) -> Array:
    """Return the log loss of scores. It is exact where the sigmoid rounds to 0 or 1."""
    return np.logaddexp(0, np.where(y == 1, -z, z))


def l2_penalty(weights: Values, regularization_strength: float, n: int) -> float:
    """Return the L2 regularization term for `n` examples: λ/(2n) Σw². The bias is excluded.

    λ is `regularization_strength`. scikit-learn's C is 1/λ.

    >>> l2_penalty([3, 4], regularization_strength=2, n=5)
    5.0
    """
    w = as_array(weights, "weights")
    return (
        as_regularization_strength(regularization_strength)
        * float(np.vdot(w, w))
        / (2 * as_count(n, "n", 1, 10**15))
    )


def as_regularization_strength(value: Values) -> float:
    """Return λ as a non-negative float."""
    return as_non_negative(value, "regularization_strength")


def as_probabilities(values: Values) -> Array:
    """Return `values` as an array of numbers from 0 to 1."""
    p = as_array(values, "p")
    if (outside := p[(p < 0) | (p > 1)]).size:
        raise InputError(f"`p` must be a probability from 0 to 1; got {outside[0]:g}.")
    return p


def _unwrap_scalar(values: Any) -> Any:
    return values if np.ndim(values) else float(values)
