"""Linear regression by gradient descent, with every update stored."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_count
from mlcalc.display import Step, align_rows, format_equation, format_sum
from mlcalc.display.operands import divide_sum, subtract_product
from mlcalc.errors import InputError
from mlcalc.optimise import descend
from mlcalc.regression.formulas import cost, gradient, hypothesis
from mlcalc.regression.history import LinearHistory, read_initial_parameters
from mlcalc.regression.model import LinearModel
from mlcalc.training_data import examples, read_features


@dataclass(frozen=True, eq=False)
class Descent(LinearHistory):
    """A run of gradient descent on a linear model. Index k is the state after k updates."""

    @property
    def diverged(self) -> bool:
        """Whether the cost rose. On a convex quadratic, a stable rate never increases it."""
        noise = 1e-12 * (self.costs[0] + cost(self.data.y))
        return self.path.diverged or bool(self.costs[-1] > self.costs.min() + noise)

    def after(self, updates: int) -> LinearModel:
        """Return the model after `updates` updates."""
        return LinearModel(*self._get_weights_and_bias(updates), self.data)

    @property
    def model(self) -> LinearModel:
        """The final model. Raises InputError if the run diverged or missed its tolerance."""
        if self.diverged:
            raise InputError(
                f"Gradient descent diverged with rate={self.rate:g}, so there is no final model. "
                f"Use a `rate` under {largest_stable_rate(self.data.X):.4g}."
            )
        self._require_convergence()
        return self.after(self.steps)

    def working(self, update: int = 1) -> list[Step]:
        """Return the worked steps of one update of a line, counted from 1."""
        update = as_count(update, "update", 1, self.steps)
        old, new, n = self.after(update - 1), self.after(update), self.data.n
        errors = [
            format_equation(
                rf"e^{{({i + 1})}} &= ? - ? = ?",
                old.fitted[i],
                self.data.y[i],
                old.errors[i],
                compute=operator.sub,
            )
            for i in range(min(n, 4))
        ]
        product_sum, products = format_sum((old.errors * self.data.x).tolist(), max_terms=3)
        error_sum, terms = format_sum(old.errors.tolist(), max_terms=3)
        derivative_template = r"\frac{\partial J}{\partial %s} &= \frac{%s}{?} \\ &= ?"
        update_template = r"%s &\leftarrow ? - ? \times ? \\ &= ?"
        return [
            Step("Find each error $e$: the prediction minus the target.", align_rows(*errors)),
            Step(
                "For the weight, multiply each error by its $x$, and take the mean.",
                align_rows(
                    format_equation(
                        derivative_template % ("w", product_sum),
                        *products,
                        n,
                        old.dw[0],
                        compute=divide_sum,
                    )
                ),
            ),
            Step(
                "For the bias, take the mean of the errors.",
                align_rows(
                    format_equation(
                        derivative_template % ("b", error_sum),
                        *terms,
                        n,
                        old.db,
                        compute=divide_sum,
                    )
                ),
            ),
            Step(
                "Move both against their slopes.",
                align_rows(
                    format_equation(
                        update_template % "w",
                        old.w[0],
                        self.rate,
                        old.dw[0],
                        new.w[0],
                        compute=subtract_product,
                    ),
                    format_equation(
                        update_template % "b",
                        old.b,
                        self.rate,
                        old.db,
                        new.b,
                        compute=subtract_product,
                    ),
                ),
            ),
        ]


def gradient_descent(
    X: Values,
    y: Values,
    *,
    rate: float,
    steps: int,
    start: Values | None = None,
    tolerance: float | None = None,
    **units: Any,
) -> Descent:
    """Fit a linear model by `steps` updates of gradient descent with learning rate `rate`.

    `start` is the weights and then the bias, and is zero by default. The run stops early once the
    gradient is within `tolerance`.

    >>> run = gradient_descent([1, 2], [300, 500], rate=0.01, steps=1)
    >>> float(run.ws[1]), float(run.bs[1]), float(run.costs[1])
    (6.5, 4.0, 79274.8125)
    """
    data = examples(X, y, **units)
    initial_parameters = read_initial_parameters(start, data)

    def cost_and_gradient(point: Array) -> tuple[float, Array]:
        errors = hypothesis(data.X, point[:-1], point[-1]) - data.y
        dw, db = gradient(data.X, errors)
        return cost(errors), np.concatenate((dw, (db,)))

    path = descend(
        cost_and_gradient, initial_parameters, rate=rate, steps=steps, tolerance=tolerance
    )
    return Descent(path, data)


def compute_hessian(X: Values) -> Array:
    """Return the Hessian of the cost, for the weights and then the bias."""
    matrix = read_features(X).X
    with_ones = np.column_stack([matrix, np.ones(len(matrix))])
    return np.asarray(with_ones.T @ with_ones / len(matrix))


def curvatures(X: Values) -> Array:
    """Return the eigenvalues of the cost's Hessian for the features `X`, in ascending order."""
    return np.asarray(np.linalg.eigvalsh(compute_hessian(X)))


def largest_stable_rate(X: Values, *, half: bool = True) -> float:
    """Return the learning rate below which gradient descent on `X` converges.

    `half=False` is for a cost without the factor ½, which halves the limit.

    >>> round(largest_stable_rate([1, 2]), 6)
    0.583592
    """
    max_curvature = float(curvatures(X)[-1]) * (1 if half else 2)
    return 2 / max_curvature
