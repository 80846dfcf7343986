"""Logistic regression by gradient descent, with every update stored."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_count
from mlcalc.classification.formulas import (
    as_regularization_strength,
    compute_log_loss_from_scores,
    compute_sigmoid,
)
from mlcalc.classification.labels import Labelled, read_binary_examples
from mlcalc.classification.logistic import LogisticModel
from mlcalc.display import Step, align_rows, format_equation, format_sum
from mlcalc.display.operands import divide_sum, subtract_product
from mlcalc.errors import InputError
from mlcalc.optimise import descend
from mlcalc.regression.formulas import gradient, hypothesis
from mlcalc.regression.history import LinearHistory, read_initial_parameters


@dataclass(frozen=True, eq=False)
class LogisticDescent(LinearHistory):
    """A run of gradient descent on a logistic model. Index k is the state after k updates."""

    data: Labelled
    regularization_strength: float

    def after(self, updates: int) -> LogisticModel:
        """Return the model after `updates` updates."""
        return LogisticModel(
            *self._get_weights_and_bias(updates), self.data, self.regularization_strength
        )

    @property
    def model(self) -> LogisticModel:
        """The final model. Raises InputError if the run diverged or missed its tolerance."""
        if self.path.diverged or self.costs[-1] > self.costs[0] * (1 + 1e-12):
            raise InputError(
                f"Gradient descent with rate={self.rate:g} diverged from a cost of "
                f"{self.costs[0]:.4g}, so there is no final model. Use a smaller `rate`, or "
                "standardise the features."
            )
        self._require_convergence()
        return self.after(self.steps)

    def working(self, update: int = 1) -> list[Step]:
        """Return the worked steps of one update, counted from 1."""
        update = as_count(update, "update", 1, self.steps)
        old, new, data = self.after(update - 1), self.after(update), self.data
        errors = [
            format_equation(
                rf"p^{{({i + 1})}} - y^{{({i + 1})}} &= ? - ? = ?",
                p,
                y,
                p - y,
                compute=operator.sub,
            )
            for i, (p, y) in enumerate(zip(old.fitted[:4], data.y[:4], strict=True))
        ]
        names = self._weight_symbols
        derivatives = [
            self._format_derivative(name, old.errors * x, derivative, w)
            for name, x, derivative, w in zip(names, data.X.T, old.dw, old.w, strict=True)
        ]
        assignments = [
            format_equation(
                rf"{name} &\leftarrow ? - ? \times ? \\ &= ?",
                before,
                self.rate,
                derivative,
                after,
                compute=subtract_product,
            )
            for name, before, derivative, after in zip(
                [*names, "b"], [*old.w, old.b], [*old.dw, old.db], [*new.w, new.b], strict=True
            )
        ]
        penalty_note = (
            r" Add $\lambda w / n$ for the penalty." if self.regularization_strength else ""
        )
        return [
            Step("Find each error: the probability minus the label.", align_rows(*errors)),
            Step(
                f"For a weight, multiply each error by its $x$, and take the mean.{penalty_note}",
                align_rows(*derivatives),
            ),
            Step(
                "For the bias, take the mean of the errors.",
                align_rows(self._format_derivative("b", old.errors, old.db)),
            ),
            Step("Move each parameter against its slope.", align_rows(*assignments)),
        ]

    def _format_derivative(
        self, name: str, terms: Array, derivative: float, weight: float = 0
    ) -> str:
        template, values = format_sum(terms.tolist(), max_terms=3)
        penalty_terms = (
            [self.regularization_strength * weight / self.data.n]
            if self.regularization_strength and weight
            else []
        )
        extra_terms = r" \\ &\quad + ?" * len(penalty_terms)
        tex = (
            rf"\frac{{\partial J}}{{\partial {name}}} &= \frac{{{template}}}?{extra_terms} \\ &= ?"
        )
        count = len(values) + 1
        return format_equation(
            tex,
            *values,
            self.data.n,
            *penalty_terms,
            derivative,
            compute=lambda *numbers: divide_sum(*numbers[:count]) + sum(numbers[count:]),
        )


def logistic_descent(
    X: Values,
    y: Values,
    *,
    rate: float,
    steps: int,
    start: Values | None = None,
    tolerance: float | None = None,
    regularization_strength: float = 0,
    **options: Any,
) -> LogisticDescent:
    """Fit a logistic regression by gradient descent. `start` is the weights, then the bias.

    The other options are those of `fit_logistic`. On separable classes the weights grow without
    bound.

    >>> run = logistic_descent([1, 3], [0, 1], rate=1, steps=1)
    >>> float(run.ws[1]), float(run.bs[1])
    (0.5, 0.0)
    """
    data, regularization_strength = (
        read_binary_examples(X, y, **options),
        as_regularization_strength(regularization_strength),
    )
    data.require_variety()
    initial_parameters = read_initial_parameters(start, data)

    def cost_and_gradient(point: Array) -> tuple[float, Array]:
        w, b = point[:-1], point[-1]
        z, penalty_gradient = hypothesis(data.X, w, b), regularization_strength / data.n * w
        dw, db = gradient(data.X, compute_sigmoid(z) - data.y)
        return float(
            compute_log_loss_from_scores(data.y, z).mean() + penalty_gradient @ w / 2
        ), np.append(dw + penalty_gradient, db)

    path = descend(
        cost_and_gradient, initial_parameters, rate=rate, steps=steps, tolerance=tolerance
    )
    return LogisticDescent(path, data, regularization_strength)
