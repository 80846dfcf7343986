"""Outlier detection by the IQR rule and by z-scores. A value exactly on a fence is not flagged."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mlcalc.arrays import (
    Array,
    Mask,
    RowIndices,
    Values,
    as_number,
    as_positive,
    freeze_array,
    snap_to_zero,
)
from mlcalc.conversion.quantities import (
    attach_result_units,
    convert_to_common_unit,
    get_quantity_unit,
)
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import divide_difference, subtract_product
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import as_column, select_present_numbers
from mlcalc.preprocessing.descriptive_statistics import Spread, spread
from mlcalc.preprocessing.quartiles import Quartiles, quartiles
from mlcalc.preprocessing.scaling import z_score

IQR_MULTIPLIER = 1.5
Z_THRESHOLD = 3
_UNIT_POWERS = dict.fromkeys(("values", "outliers", "inliers", "lower_fence", "upper_fence"), 1)


@dataclass(frozen=True, eq=False)
class OutlierCheck:
    """Values, with the fences outside which a value is an outlier."""

    values: Array
    source_rows: RowIndices  # each value's row index before missing values were skipped
    unit: str | None
    lower_fence: float
    upper_fence: float

    @cached_property
    def flagged(self) -> Mask:
        """A mask of the outliers."""
        excess = np.maximum(self.lower_fence - self.values, self.values - self.upper_fence)
        scale = 4 * max(abs(self.lower_fence), abs(self.upper_fence))
        return freeze_array(snap_to_zero(excess, scale) > 0)

    @property
    def outliers(self) -> Array:
        """The values outside the fences."""
        return self.values[self.flagged]

    @property
    def inliers(self) -> Array:
        """The values on or inside the fences."""
        return self.values[~self.flagged]

    @property
    def rows(self) -> RowIndices:
        """The zero-based row indices of the outliers."""
        return self.source_rows[self.flagged]

    def _create_table(self, order: RowIndices, *extra_fields: Field) -> Table:
        flagged = self.flagged[order]
        value = Field("value", "Value", self.values[order], self.unit)
        marked = frozenset((int(row), "value") for row in np.flatnonzero(flagged))
        return Table((value, *extra_fields, Field("outlier", "Outlier?", flagged)), marked=marked)

    def _format_outlier_step(self, rule: str) -> Step:
        outliers = np.sort(self.outliers)
        if not len(outliers):
            return Step(f"No value is {rule}, so nothing is flagged.")
        listed = format_equation(r",\ ".join("?" * len(outliers[:4])), *outliers[:4])
        return Step(f"Flag each value that is {rule}.", listed + r",\ \dots" * (len(outliers) > 4))


@dataclass(frozen=True, eq=False)
class IqrCheck(OutlierCheck):
    """Outliers by the IQR rule, with the quartiles."""

    quartiles: Quartiles
    multiplier: float
    q1: float
    median: float
    q3: float
    iqr: float

    @property
    def whiskers(self) -> tuple[float, float]:
        """The most extreme inliers. A whisker never ends inside the box."""
        return float(self.inliers.min(initial=self.q1)), float(self.inliers.max(initial=self.q3))

    def table(self) -> Table:
        """Tabulate the sorted values, with the outliers marked."""
        return self._create_table(np.argsort(self.values, kind="stable"))

    def working(self) -> list[Step]:
        """Return the worked steps from the quartiles to the outliers."""
        k, iqr = self.multiplier, self.iqr
        lower = format_equation(
            r"\text{lower} &= ? - ? \times ? \\ &= ?",
            self.q1,
            k,
            iqr,
            self.lower_fence,
            compute=subtract_product,
        )
        upper = format_equation(
            r"\text{upper} &= ? + ? \times ? \\ &= ?",
            self.q3,
            k,
            iqr,
            self.upper_fence,
            compute=lambda q3, k, iqr: q3 + k * iqr,
        )
        return [
            *self.quartiles.working(),
            Step("Put a fence on each side.", align_rows(lower, upper)),
            self._format_outlier_step("below the lower fence or above the upper fence"),
        ]


@dataclass(frozen=True, eq=False)
class ZCheck(OutlierCheck):
    """Outliers by z-score, with the mean and the standard deviation that were used."""

    mean: float
    std: float
    threshold: float
    z: Array
    own: Spread | None  # None where the mean and the deviation were given

    @property
    def largest_z(self) -> float:
        """The largest absolute z-score."""
        return float(np.abs(self.z).max())

    def table(self) -> Table:
        """Tabulate the values and their z-scores, with the outliers marked."""
        return self._create_table(
            np.arange(len(self.z)), Field("z", Prose("$z$"), self.z, digits=2)
        )

    def working(self) -> list[Step]:
        """Return the worked steps from the mean to the outliers."""
        i = int(np.abs(self.z).argmax())
        given = format_equation(r"\mu = ?, \quad \sigma = ?", self.mean, self.std)
        return [
            *(
                self.own.working()
                if self.own
                else [Step("Use the given mean and deviation.", given)]
            ),
            Step(
                "Find each z-score. This is the one furthest from zero.",
                format_equation(
                    r"z = \frac{? - ?}? = ?",
                    self.values[i],
                    self.mean,
                    self.std,
                    self.z[i],
                    compute=divide_difference,
                ),
            ),
            self._format_outlier_step(
                f"more than ${format_equation('?', self.threshold)}$ deviations from the mean"
            ),
        ]


def iqr_outliers(
    values: Values,
    method: str = "halves",
    *,
    multiplier: float = IQR_MULTIPLIER,
    skip_missing: bool = False,
) -> IqrCheck:
    """Flag the values more than `multiplier` interquartile ranges outside the quartiles.

    >>> check = iqr_outliers([15, 10, 39, 20, 44, 55, 48, 109])
    >>> check.lower_fence, check.upper_fence, check.outliers.tolist()
    (-33.5, 102.5, [109.0])
    """
    column, k = as_column(values), as_positive(multiplier, "multiplier")
    x, rows = select_present_numbers(column, skip_missing)
    q = quartiles(x, method)
    lower = float(snap_to_zero(q.q1 - k * q.iqr, scale=q.q3))
    upper = float(snap_to_zero(q.q3 + k * q.iqr, scale=q.q1))
    check = IqrCheck(x, rows, column.unit, lower, upper, q, k, q.q1, q.median, q.q3, q.iqr)
    return attach_result_units(
        check, get_quantity_unit(values), q1=1, median=1, q3=1, iqr=1, whiskers=1, **_UNIT_POWERS
    )


def z_outliers(
    values: Values,
    *,
    threshold: float = Z_THRESHOLD,
    mean: float | None = None,
    std: float | None = None,
    skip_missing: bool = False,
) -> ZCheck:
    """Flag the values more than `threshold` standard deviations from the mean.

    >>> z_outliers([5, 40, 100, 101], mean=10, std=30).outliers.tolist()
    [101.0]
    """
    column, limit = as_column(values), as_positive(threshold, "threshold")
    x, rows = select_present_numbers(column, skip_missing)
    statistics = None
    if mean is not None and std is not None:
        magnitudes, _ = convert_to_common_unit(values=values, mean=mean, std=std)
        mean, std = as_number(magnitudes[1], "mean"), as_positive(magnitudes[2], "std")
    if mean is None and std is None:
        statistics = spread(x)
        if not statistics.std:
            raise InputError(
                f"`{column.name}` is constant at {x[0]:g}, so it has no z-scores. Drop the column."
            )
        mean, std = statistics.mean, statistics.std
    if mean is None or std is None:
        raise InputError(f"Give both `mean` and `std`, or neither; got mean={mean}, std={std}.")
    z = freeze_array(z_score(x, mean, std))
    check = ZCheck(
        x,
        rows,
        column.unit,
        mean - limit * std,
        mean + limit * std,
        mean,
        std,
        limit,
        z,
        statistics,
    )
    return attach_result_units(check, get_quantity_unit(values), mean=1, std=1, **_UNIT_POWERS)
