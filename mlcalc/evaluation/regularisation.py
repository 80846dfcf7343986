"""Ridge regression: least squares with L2 regularization."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mlcalc.arrays import Values, freeze_array
from mlcalc.classification.formulas import as_regularization_strength
from mlcalc.display import Step, align_rows, format_equation
from mlcalc.regression import BestFit, PolynomialModel, fit_polynomial, least_squares
from mlcalc.training_data import examples


@dataclass(frozen=True, eq=False)
class RidgeFit(BestFit):
    """A ridge regression. `cost` excludes the regularization term, and `penalised_cost` has it."""

    regularization_strength: float

    @property
    def penalised_cost(self) -> float:
        """The cost plus the regularization term, which is what the fit minimises."""
        return self.cost + self.regularization_strength * float(self.w @ self.w) / (2 * self.data.n)

    def working(self) -> list[Step]:
        """Return the worked slope and bias of a ridge line."""
        means, _, bias = super().working()
        products, squares = (
            self.deviations().get_field(key).footer for key in ("product", "square")
        )
        slope = format_equation(
            r"w = \frac{?}{? + ?} = ?",
            products,
            squares,
            self.regularization_strength,
            self.w[0],
            compute=lambda a, b, c: a / (b + c),
        )
        instruction = r"Add $\lambda$ to the sum of the squares, and then divide."
        return [means, Step(instruction, align_rows(slope)), bias]


def ridge(X: Values, y: Values, regularization_strength: float, **units: Any) -> RidgeFit:
    """Fit a linear model that minimises the sum of squared errors plus λ Σw².

    λ is `regularization_strength`, which scikit-learn calls `alpha`. The bias is not regularized.

    >>> round(float(ridge([1, 2, 3, 4], [52, 58, 70, 76], regularization_strength=5).slope), 9)
    4.2
    """
    regularization_strength = as_regularization_strength(regularization_strength)
    if regularization_strength == 0:
        unregularized = least_squares(X, y, **units)
        return RidgeFit(
            unregularized.w,
            unregularized.b,
            unregularized.data,
            unregularized.rank,
            regularization_strength,
        )
    data = examples(X, y, **units)
    x_mean, y_mean = data.X.mean(axis=0), data.y.mean()
    # This solves (XᵀX + λI) w = Xᵀy, without the rounding error of forming XᵀX.
    u, s, vt = np.linalg.svd((data.X - x_mean) * (np.ptp(data.X, axis=0) > 0), full_matrices=False)
    w = vt.T @ (s / (s**2 + regularization_strength) * (u.T @ (data.y - y_mean)))
    return RidgeFit(
        freeze_array(w), float(y_mean - x_mean @ w), data, data.d + 1, regularization_strength
    )


def ridge_polynomial(
    x: Values, y: Values, degree: int, regularization_strength: float, **units: Any
) -> PolynomialModel:
    """Fit a ridge regression on the powers of `x`, after rescaling `x` to [-1, 1].

    >>> round(ridge_polynomial([0, 2], [0, 4], degree=1, regularization_strength=2).predict(2), 9)
    3.0
    """
    unregularized = fit_polynomial(x, y, degree, **units)
    powers = unregularized.on_unit_range.data
    return replace(unregularized, on_unit_range=ridge(powers.X, powers.y, regularization_strength))
