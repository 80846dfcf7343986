"""Ordinary least squares, solved in closed form."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import EPSILON, Array, Mask, Values, freeze_array, snap_to_zero
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import subtract_product
from mlcalc.errors import InputError
from mlcalc.regression.model import LinearModel
from mlcalc.training_data import Examples, examples


@dataclass(frozen=True, eq=False)
class BestFit(LinearModel):
    """The linear model that minimises the cost."""

    rank: int  # of the features together with the bias's column of ones

    @property
    def unique(self) -> bool:
        """Whether the features have full rank, so that the solution is unique."""
        return self.rank == self.data.d + 1

    def deviations(self) -> Table:
        """Tabulate the deviations from the means, their products and their squares."""
        x, y = self.data.x, self.data.y
        dx, dy = snap_to_zero(x - x.mean(), x), snap_to_zero(y - y.mean(), y)
        return Table((
            Field("x", Prose("$x$"), x),
            Field("y", Prose("$y$"), y),
            Field("dx", Prose(r"$x - \bar x$"), dx),
            Field("dy", Prose(r"$y - \bar y$"), dy, footer="Sum"),
            Field("product", "Product", dx * dy, footer=dx @ dy),
            Field("square", Prose(r"$(x - \bar x)^2$"), dx**2, footer=dx @ dx),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked slope and bias of a line."""
        x_mean, y_mean, w = self.data.x.mean(), self.data.y.mean(), self.w[0]
        products, squares = (
            self.deviations().get_field(key).footer for key in ("product", "square")
        )
        return [
            Step(
                "Find the two means.",
                format_equation(r"\bar x = ?, \quad \bar y = ?", x_mean, y_mean),
            ),
            Step(
                "Divide the sum of the products by the sum of the squares.",
                format_equation(r"w = \frac?? = ?", products, squares, w, compute=operator.truediv),
            ),
            Step(
                "Choose the bias that takes the line through the two means.",
                align_rows(
                    format_equation(
                        r"b &= ? - ? \times ? \\ &= ?",
                        y_mean,
                        w,
                        x_mean,
                        self.b,
                        compute=subtract_product,
                    )
                ),
            ),
        ]


def least_squares(X: Values, y: Values, *, pseudoinverse: bool = False, **units: Any) -> BestFit:
    """Fit the weights and bias that minimise the squared error of `y` on `X`.

    If the solution is not unique, it raises InputError, unless `pseudoinverse=True` selects the
    minimum-norm weights.

    >>> least_squares([[0, 0], [1, 0], [0, 1]], [1, 3, 4]).weights.round(9).tolist()
    [2.0, 3.0]
    """
    data = examples(X, y, **units)
    x_mean, y_mean = data.X.mean(axis=0), data.y.mean()
    varies = np.ptp(data.X, axis=0) > 0
    centred, targets = (data.X - x_mean) * varies, data.y - y_mean
    w, rank = _solve_scaled(centred, targets, size=np.abs(data.X).max(axis=0) * varies)
    if rank < data.d:
        if not pseudoinverse:
            raise InputError(_describe_rank_deficiency(data, varies))
        w = np.linalg.pinv(centred, rcond=_compute_rank_cutoff(centred, rank)) @ targets
    b = snap_to_zero(y_mean - x_mean @ w, scale=abs(y_mean) + np.abs(x_mean) @ np.abs(w))
    return BestFit(freeze_array(w), float(b), data, rank + 1)


def fit_line(x: Values, y: Values, **units: Any) -> BestFit:
    """Fit the least-squares line of `y` on the single feature `x`.

    >>> model = fit_line([1, 2], [300, 500])
    >>> round(float(model.slope), 9), round(model.bias, 9)
    (200.0, 100.0)
    """
    model = least_squares(x, y, **units)
    if model.data.d != 1:
        raise InputError(f"`x` must have one feature; got {model.data.d}. Use least_squares.")
    return model


def _solve_scaled(centred: Array, targets: Array, size: Array) -> tuple[Array, int]:
    """Solve by SVD on equally scaled columns. Forming XᵀX would square the condition number."""
    column_scale = np.abs(centred).max(axis=0)
    column_scale[column_scale == 0] = 1
    scaled = centred / column_scale
    # The rounding error from centring large values must not count towards the rank.
    noise = EPSILON * max(len(scaled) ** 0.5, 4 * (size / column_scale).max())
    w, _, rank, _ = np.linalg.lstsq(scaled, targets, rcond=min(noise, 0.1))
    # Iterative refinement.
    w += np.linalg.lstsq(scaled, targets - scaled @ w, rcond=min(noise, 0.1))[0]
    return snap_to_zero(w, scale=np.abs(targets).max()) / column_scale, int(rank)


def _compute_rank_cutoff(centred: Array, rank: int) -> float:
    """Return the `rcond` that retains exactly `rank` singular values."""
    singular = np.linalg.svd(centred, compute_uv=False)
    return float(singular[rank - 1] / singular[0] / 2) if rank else 1.0


def _describe_rank_deficiency(data: Examples, varies: Mask) -> str:
    if data.n <= data.d:
        cause = f"{data.d + 1} parameters need at least as many examples, but there are {data.n}"
    elif not varies.all():
        cause = f"{data.features.names[int(np.argmin(varies))]} is constant"
    else:
        cause = "one feature is a combination of the others"
    return (
        f"There is no single best fit: {cause}. Add varied examples or drop the feature; "
        "least_squares(..., pseudoinverse=True) picks the fit with the smallest weights."
    )
