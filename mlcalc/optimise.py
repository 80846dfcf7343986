"""Gradient descent on any differentiable cost."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import (
    Array,
    Values,
    as_array,
    as_count,
    as_non_negative,
    as_positive,
    freeze_array,
)
from mlcalc.errors import InputError

MAX_STEPS = 1_000_000
DIVERGENCE_LIMIT = 1e100  # a cost this large counts as divergence, long before it overflows


@dataclass(frozen=True, eq=False)
class Path:
    """Row k of each array is the state after k updates, so row 0 is the start."""

    points: Array
    costs: Array
    gradients: Array
    rate: float
    converged: bool  # stopped because the gradient was within the tolerance
    diverged: bool  # stopped because the cost reached DIVERGENCE_LIMIT
    tolerance: float | None = None

    @property
    def steps(self) -> int:
        """The number of updates."""
        return len(self.costs) - 1


@dataclass(frozen=True, eq=False)
class History:
    """A run of gradient descent on any model. Index k is the state after k updates."""

    path: Path

    @property
    def rate(self) -> float:
        """The learning rate."""
        return self.path.rate

    @property
    def steps(self) -> int:
        """The number of updates."""
        return self.path.steps

    @property
    def costs(self) -> Array:
        """The cost at the start and after each update."""
        return self.path.costs

    @property
    def converged(self) -> bool:
        """Whether the run stopped because the gradient was within its tolerance."""
        return self.path.converged

    def _require_convergence(self) -> None:
        """Raise InputError if the run has a tolerance and did not meet it."""
        if self.path.tolerance is not None and not self.converged:
            raise InputError(
                f"Gradient descent did not meet tolerance={self.path.tolerance:g} in "
                f"{self.steps:,} steps, so there is no final model: the largest partial derivative "
                f"is {np.abs(self.path.gradients[-1]).max():.4g}. Increase `steps` or `rate`, or "
                f"use after({self.steps}) for the unconverged model."
            )

    def _get_parameters(self, updates: int) -> Array:
        return self.path.points[as_count(updates, "updates", 0, self.steps)]


def descend(
    cost_and_gradient: Callable[[Array], tuple[float, Array]],
    start: Values,
    *,
    rate: float,
    steps: int,
    tolerance: float | None = None,
) -> Path:
    """Minimise a cost by gradient descent from `start`, with learning rate `rate`.

    `cost_and_gradient` maps parameters to their cost and gradient. The run ends after `steps`
    updates, or once no partial derivative exceeds `tolerance` in magnitude.

    >>> descend(lambda w: (w[0] ** 2, 2 * w), [4], rate=0.25, steps=2).points.ravel().tolist()
    [4.0, 2.0, 1.0]
    """
    rate = as_positive(rate, "rate")
    tolerance = None if tolerance is None else as_non_negative(tolerance, "tolerance")
    point = np.atleast_1d(as_array(start, "start"))
    history: list[tuple[Array, float, Array]] = []
    converged = diverged = False
    with np.errstate(over="ignore", invalid="ignore"):
        for _ in range(as_count(steps, "steps", 0, MAX_STEPS) + 1):
            cost, gradient = cost_and_gradient(point)
            if diverged := not abs(cost) < DIVERGENCE_LIMIT:
                break
            history.append((point, cost, gradient))
            if converged := tolerance is not None and bool(np.abs(gradient).max() <= tolerance):
                break
            point = point - rate * gradient
    if not history:
        raise InputError(
            f"The cost at `start` is {cost:g}, which is over the limit of {DIVERGENCE_LIMIT:g}. "
            "Rescale the data."
        )
    points, costs, gradients = (freeze_array(np.array(part)) for part in zip(*history, strict=True))
    return Path(points, costs, gradients, rate, converged, diverged, tolerance)
