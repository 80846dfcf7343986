"""Solve the SVM dual problem by sequential minimal optimisation (SMO).

An example's dual coefficient is its α times its label.
"""

import numpy as np

from mlcalc.arrays import Array
from mlcalc.errors import InputError

MAX_STEPS = 100_000
TOLERANCE = 1e-6  # in units of the score, for which the margin is 2 wide


def solve_dual(k: Array, y: Array, C: float) -> Array:
    """Return the dual coefficients, for the kernel matrix `k` and labels `y` of −1 and +1.

    >>> solve_dual(np.array([[0.0, 0], [0, 4]]), np.array([-1.0, 1]), C=10).tolist()
    [-0.5, 0.5]
    """
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    dual = np.zeros(len(y))
    # The bias that puts each example on the margin.
    biases = y.copy()
    for _ in range(MAX_STEPS):
        # Select a pair (i, j) that violates the KKT conditions.
        i = np.where(dual < high, biases, -np.inf).argmax()
        violations = np.where(dual > low, biases[i] - biases, 0)
        if violations.max() < TOLERANCE:
            return dual
        curvature = k[i, i] + k.diagonal() - 2 * k[i]
        steps = violations.clip(0) / curvature.clip(1e-100)
        j = (violations * steps).argmax()
        # Optimise the pair, within its bounds.
        limit = min(high[i] - dual[i], dual[j] - low[j])
        step = min(steps[j], limit)
        dual[i] += step
        dual[j] -= step
        biases -= step * (k[i] - k[j])
    raise _create_convergence_error(C)


def _create_convergence_error(C: float) -> InputError:
    return InputError(
        f"SMO did not converge in {MAX_STEPS:,} iterations (C={C:g}, tolerance={TOLERANCE:g}). "
        "Standardise `X` or decrease `C`."
    )


def solve_dual_and_bias(k: Array, y: Array, C: float) -> tuple[Array, float]:
    """Return the dual coefficients and the bias, refined to an exact solution if possible."""
    alphas = solve_dual(k, y, C) * y
    epsilon = 1e-12 * alphas.max()
    alphas = np.select([alphas < epsilon, alphas > C - epsilon], [0, C], alphas)
    free = np.flatnonzero((alphas > 0) & (alphas < C))
    dual = alphas * y
    biases = y - k @ dual
    if not free.size:  # an interval of biases is optimal, so use its midpoint
        can_increase = (alphas == 0) == (y > 0)
        return dual, float(biases[can_increase].max() + biases[~can_increase].min()) / 2
    # Free support vectors must score exactly their labels, and the coefficients must sum to 0.
    equations = np.pad(k[np.ix_(free, free)], (0, 1), constant_values=1)
    equations[-1, -1] = 0
    bias = biases[free].mean()
    correction = np.linalg.lstsq(equations, np.append(biases[free] - bias, 0))[0]
    refined = dual.copy()
    refined[free] += correction[:-1]
    refined[np.abs(refined) < epsilon] = 0
    is_feasible = ((refined * y >= 0) & (refined * y <= C)).all()
    if is_feasible and np.abs(k @ (refined - dual)).max() < 100 * TOLERANCE:
        return refined, float(bias + correction[-1])
    return dual, float(bias)
