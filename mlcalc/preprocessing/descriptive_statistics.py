"""The mean, median, variance and standard deviation of a column."""

import math
import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array, require_no_overflow, snap_to_zero
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import divide_sum
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import as_column, select_present_numbers


@dataclass(frozen=True, eq=False)
class Spread:
    """Values, with their mean and their deviations from it."""

    values: Array
    mean: float
    deviations: Array
    divisor: int  # n, or n - 1 for a sample

    @property
    def n(self) -> int:
        """The number of values."""
        return len(self.values)

    @property
    def median(self) -> float:
        """The median of the values."""
        return float(np.median(self.values))

    @property
    def sum_of_squares(self) -> float:
        """The sum of the squared deviations."""
        return float(self.deviations @ self.deviations)

    @property
    def variance(self) -> float:
        """The sum of squares divided by `divisor`."""
        return self.sum_of_squares / self.divisor

    @property
    def std(self) -> float:
        """The square root of the variance."""
        return float(np.sqrt(self.variance))

    def table(self) -> Table:
        """Tabulate each value, its deviation and the square of that."""
        squares = self.deviations**2
        return Table((
            Field("x", Prose("$x$"), self.values),
            Field("deviation", Prose(r"$x - \mu$"), self.deviations, footer="Sum"),
            Field("square", Prose(r"$(x - \mu)^2$"), squares, footer=self.sum_of_squares),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the mean to the standard deviation."""
        divisor = "$n$" if self.divisor == self.n else "$n - 1$"
        return [
            Step("Find the mean.", format_mean(self.values)),
            Step(
                f"Square each value's distance from the mean. Add, and divide by {divisor}.",
                format_equation(
                    r"\sigma^2 = \frac?? = ?",
                    self.sum_of_squares,
                    self.divisor,
                    self.variance,
                    compute=operator.truediv,
                ),
            ),
            Step(
                "Take the square root.",
                format_equation(r"\sigma = \sqrt? = ?", self.variance, self.std, compute=math.sqrt),
            ),
        ]


def spread(values: Values, *, sample: bool = False, skip_missing: bool = False) -> Spread:
    """Compute the mean, median, variance and standard deviation of `values`.

    The variance has divisor n, or n - 1 with `sample=True`.

    >>> result = spread([2, 4, 4, 4, 5, 5, 7, 9])
    >>> result.mean, result.median, result.variance, result.std
    (5.0, 4.5, 4.0, 2.0)
    """
    x, _ = select_present_numbers(as_column(values), skip_missing)
    if sample and len(x) == 1:
        raise InputError(f"With sample=True, `values` must have at least two values; got {len(x)}.")
    mean, deviations = centre_values(x)
    return attach_result_units(
        Spread(x, mean, deviations, len(x) - sample),
        get_quantity_unit(values),
        values=1, mean=1, deviations=1, median=1, std=1, sum_of_squares=2, variance=2,
    )  # fmt: skip


def centre_values(x: Array) -> tuple[float, Array]:
    """Return the mean of `x`, and `x` minus that mean."""
    # Subtracting one of the values first avoids cancellation under a large offset.
    with np.errstate(over="ignore", invalid="ignore"):
        shifted = x - x[0]
        deviations = snap_to_zero(shifted - shifted.mean(), scale=shifted)
        require_no_overflow(deviations @ deviations)
    return float(snap_to_zero(x[0] + shifted.mean(), scale=x[0])), freeze_array(deviations)


def format_mean(x: Array) -> str:
    """Return the TeX that computes the mean of `x`."""
    template, terms = format_sum(x.tolist(), max_terms=5)
    return align_rows(
        format_equation(
            rf"\mu &= \frac{{{template}}}? \\ &= ?",
            *terms,
            len(x),
            centre_values(x)[0],
            compute=divide_sum,
        )
    )
