"""Pearson's correlation coefficient of two columns."""

import math
import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_vector, require_same_length, snap_to_zero
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import get_magnitudes
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.errors import InputError
from mlcalc.preprocessing.descriptive_statistics import centre_values


@dataclass(frozen=True, eq=False)
class Correlation:
    """Two columns, with their means and their deviations `dx` and `dy` from those means."""

    x: Array
    y: Array
    x_mean: float
    y_mean: float
    dx: Array
    dy: Array

    @property
    def sum_of_products(self) -> float:
        """The sum of `dx` times `dy`."""
        return float(snap_to_zero(self.dx @ self.dy, scale=np.abs(self.dx) @ np.abs(self.dy)))

    @property
    def sums_of_squares(self) -> tuple[float, float]:
        """The sum of the squares of `dx`, and that of `dy`."""
        return float(self.dx @ self.dx), float(self.dy @ self.dy)

    @property
    def r(self) -> float:
        """Pearson's correlation coefficient, from -1 to 1."""
        return float(np.clip(self.sum_of_products / np.sqrt(self.sums_of_squares).prod(), -1, 1))

    def table(self) -> Table:
        """Tabulate the deviations, their products and their squares."""
        xx, yy = self.sums_of_squares
        return Table((
            Field("x", Prose("$x$"), self.x),
            Field("y", Prose("$y$"), self.y),
            Field("dx", Prose("$u$"), self.dx),
            Field("dy", Prose("$v$"), self.dy, footer="Sum"),
            Field("product", Prose("$uv$"), self.dx * self.dy, footer=self.sum_of_products),
            Field("dx2", Prose("$u^2$"), self.dx**2, footer=xx),
            Field("dy2", Prose("$v^2$"), self.dy**2, footer=yy),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the means to r."""
        xy, (xx, yy) = self.sum_of_products, self.sums_of_squares
        u = format_equation(
            "u &= ? - ? = ?", self.x[0], self.x_mean, self.dx[0], compute=operator.sub
        )
        v = format_equation(
            "v &= ? - ? = ?", self.y[0], self.y_mean, self.dy[0], compute=operator.sub
        )
        squares = format_equation(r"\textstyle\sum u^2 &= ? \\ \textstyle\sum v^2 &= ?", xx, yy)
        r = format_equation(
            r"r &= \frac?{\sqrt{? \times ?}} \\ &= ?",
            xy,
            xx,
            yy,
            self.r,
            compute=lambda xy, xx, yy: xy / math.sqrt(xx * yy),
        )
        return [
            Step(
                "Find both means.",
                format_equation(r"\bar x = ?, \quad \bar y = ?", self.x_mean, self.y_mean),
            ),
            Step("Subtract the means, to get $u$ and $v$. For the first row:", align_rows(u, v)),
            Step(
                "Multiply $u$ by $v$ in each row, and add.",
                format_equation(r"\textstyle\sum uv = ?", xy),
            ),
            Step("Add the squares of $u$, and the squares of $v$.", align_rows(squares)),
            Step("Divide.", align_rows(r)),
        ]


def pearson(x: Values, y: Values) -> Correlation:
    """Compute Pearson's r, the strength of the linear relationship between `x` and `y`.

    Both need at least two values, and neither may be constant.

    >>> round(pearson([1, 2, 3], [1, 3, 2]).r, 9)
    0.5
    """
    x, y = align_by_index(x=x, y=y)
    xs, ys = as_vector(get_magnitudes(x), "x"), as_vector(get_magnitudes(y), "y")
    require_same_length(x=xs, y=ys)
    if len(xs) == 1:
        raise InputError(f"`x` and `y` must have at least two values; got {len(xs)}.")
    (x_mean, dx), (y_mean, dy) = centre_values(xs), centre_values(ys)
    for name, deviations in (("x", dx), ("y", dy)):
        if not deviations @ deviations:
            raise InputError(
                f"`{name}` is constant, so r is undefined. Give at least two distinct values."
            )
    return Correlation(xs, ys, x_mean, y_mean, dx, dy)
