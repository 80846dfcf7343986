"""Minimise the cross-entropy by Newton's method, for two or more classes.

Each step uses the gradient and the Hessian to move to the minimum of the local quadratic
approximation. It needs no learning rate, and converges in about ten steps.
"""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import EPSILON, Array, freeze_array
from mlcalc.classification.labels import Labelled
from mlcalc.classification.softmax import compute_margins, compute_softmax_losses, softmax_rows
from mlcalc.errors import InputError

MAX_PARAMETERS = 3_000  # each step solves this many equations
MAX_STEPS = 200
CONVERGENCE_TOLERANCE = 1e-20  # the predicted decrease, relative to the cost
SEPARATION_TOLERANCE = 1e-11  # relative to the largest margin along a direction


class SeparableError(InputError):
    """The classes are linearly separable, so the unregularized cost has no minimum."""


@dataclass(frozen=True, eq=False)
class _Problem:
    """The scores are `inputs @ point @ coding`, with a row an example and a column a class."""

    inputs: Array
    y: Array
    coding: Array
    ridge: Array  # the Hessian of the regularization term

    def compute_scores(self, point: Array) -> Array:
        return ((point @ self.coding).T @ self.inputs.T).T  # column-major, for fast row sums

    def compute_cost(self, point: Array) -> float:
        regularization_strength = np.vdot(point, self.ridge @ point) / 2
        return float(
            compute_softmax_losses(self.y, self.compute_scores(point)).mean()
            + regularization_strength
        )

    def compute_step(self, point: Array) -> tuple[Array, float]:
        """Return the Newton step and the squared Newton decrement."""
        (n, width), count = self.inputs.shape, len(self.coding)
        p = softmax_rows(self.compute_scores(point))
        # Summing over the classes avoids the cancellation in 1 - p for confident predictions.
        errors = np.column_stack([(p * (c - c[self.y][:, None])).sum(axis=1) for c in self.coding])
        gradient = self.inputs.T @ errors / n + self.ridge @ point
        hessian = np.kron(np.eye(count), self.ridge).reshape(count, width, count, width)
        for a, b in zip(*np.triu_indices(count), strict=True):
            first, second = (c - (p @ c)[:, None] for c in self.coding[[a, b]])
            covariance = (p * first * second).sum(axis=1)
            hessian[a, :, b] += (self.inputs.T * covariance) @ self.inputs / n
            hessian[b, :, a] = hessian[a, :, b]
        solution = np.linalg.solve(hessian.reshape(point.size, -1), -gradient.T.ravel())
        step = solution.reshape(count, width).T
        return step, -float(np.vdot(gradient, step))

    def is_separating_direction(self, direction: Array) -> bool:
        """Return whether no margin is negative, so the cost decreases along `direction` forever."""
        margins = compute_margins(self.y, self.compute_scores(direction))
        return bool(margins.max() > 0.1 and margins.min() >= -SEPARATION_TOLERANCE * margins.max())


def solve_parameters(
    data: Labelled, coding: Array, regularization_strength: float
) -> tuple[Array, Array]:
    """Return a column of weights and a bias for each row of `coding`.

    `coding` maps those parameters to one score for each class.
    """
    data.require_variety()
    if (count := (data.d + 1) * len(coding)) > MAX_PARAMETERS:
        raise InputError(
            f"This model has {count:,} parameters, and the limit is {MAX_PARAMETERS:,}. "
            "Use fewer features or classes."
        )
    centre = np.median(data.X, axis=0)
    centred = data.X - centre
    basis = _compute_whitening_basis(data, centred, regularization_strength)
    penalty_factor = np.pad(basis * np.sqrt(regularization_strength / data.n), ((0, 0), (0, 1)))
    inputs = np.column_stack([centred @ basis, np.ones(data.n)])
    point = _minimise_cost(
        _Problem(inputs, data.y.astype(int), coding, penalty_factor.T @ penalty_factor)
    )
    weights = basis @ point[:-1]
    return freeze_array(weights), freeze_array(point[-1] - centre @ weights)


def _compute_whitening_basis(
    data: Labelled, centred: Array, regularization_strength: float
) -> Array:
    """Return a basis in which the features are orthonormal, for conditioning."""
    rows = np.vstack([centred, np.sqrt(regularization_strength) * np.eye(data.d)])
    column_scale = np.abs(rows).max(axis=0)
    if not column_scale.all():
        raise _create_rank_error(f"{data.features.names[int(column_scale.argmin())]} is constant")
    _, singular_values, directions = np.linalg.svd(rows / column_scale, full_matrices=False)
    if not regularization_strength:
        centred_singular_values = np.linalg.svd(
            (centred - centred.mean(axis=0)) / column_scale, compute_uv=False
        )
        noise = 4 * EPSILON * np.sqrt(data.n) * (np.abs(data.X).max(axis=0) / column_scale).sum()
        if data.n <= data.d:
            raise _create_rank_error(f"{data.n} examples are too few for {data.d + 1} parameters")
        if centred_singular_values[-1] <= noise:
            raise _create_rank_error("one feature is a combination of the others")
    return directions.T / singular_values / column_scale[:, None] * np.sqrt(data.n)


def _minimise_cost(problem: _Problem) -> Array:
    point = np.zeros((problem.inputs.shape[1], len(problem.coding)))
    cost, is_regularized = problem.compute_cost(point), problem.ridge.any()
    for _ in range(MAX_STEPS):
        try:
            step, decrement = problem.compute_step(point)
        except np.linalg.LinAlgError:  # the Hessian is singular
            break
        if not is_regularized and any(map(problem.is_separating_direction, (point, step))):
            break
        if abs(decrement) <= CONVERGENCE_TOLERANCE * cost:
            return point + step
        if not 0 < decrement < np.inf:
            break
        while (next_cost := problem.compute_cost(point + step)) > cost * (1 + 1e-12):
            step = step / 2
        point, cost = point + step, next_cost
    raise SeparableError(
        "The classes in `y`, or some of them, are linearly separable, so the cost has no "
        "minimum. "
        + (
            "Increase `regularization_strength`."
            if is_regularized
            else "Pass regularization_strength=1."
        )
    )


def _create_rank_error(cause: str) -> InputError:
    return InputError(
        f"There is no single best fit: {cause}. Drop a feature, or pass regularization_strength=1."
    )
