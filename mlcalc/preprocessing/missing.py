"""Missing values: imputation, and dropping incomplete rows."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from mlcalc.arrays import Mask, Values, as_proportion, freeze_array
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit, require_unitless
from mlcalc.dataset import Column, Dataset
from mlcalc.display import Field, Step, Table, format_equation
from mlcalc.display.numbers import format_tex_text
from mlcalc.errors import InputError, require_known
from mlcalc.preprocessing.columns import (
    Cells,
    as_column,
    as_columns,
    compute_missing_mask,
    factorize_categories,
    is_numeric,
)
from mlcalc.preprocessing.descriptive_statistics import format_mean, spread
from mlcalc.units import split_unit

STRATEGIES = ("mean", "median", "mode")
IMPUTE_BELOW, DROP_ABOVE = 0.5, 0.95  # proportions of a column that are missing


@dataclass(frozen=True, eq=False)
class Imputed:
    """An imputer. `fill` is computed from the training column, and also fills new rows."""

    column: Column
    strategy: str
    fill: Any

    @property
    def gaps(self) -> Mask:
        """A mask of the training column's missing values."""
        return compute_missing_mask(self.column)

    @property
    def values(self) -> Cells:
        """The training column, with its missing values filled."""
        return self._fill_missing(self.column)

    def apply(self, values: Values) -> Cells:
        """Fill the missing entries of new `values`."""
        new = as_column(values)
        if new.unit and self.column.unit:
            new = as_column(split_unit(new, self.column.unit)[0])
        elif get_quantity_unit(values):
            require_unitless(values, "values")
        if is_numeric(self.column) and not is_numeric(new):
            raise InputError(
                f'`values` contains text, but the training column "{self.column.name}" is numeric. '
                "Give numbers."
            )
        return self._fill_missing(new)

    def table(self) -> Table:
        """Tabulate the column before and after imputation, with the filled cells marked."""
        fields = (
            Field("before", "Before", self.column.values, self.column.unit),
            Field("after", "After", self.values, self.column.unit),
        )
        marked = frozenset((int(row), "after") for row in np.flatnonzero(self.gaps))
        return Table(fields, allows_missing=True, marked=marked)

    def working(self) -> list[Step]:
        """Return the worked steps of the fill value."""
        present = self.column.values[~self.gaps]
        fill = (
            format_tex_text(self.fill)
            if isinstance(self.fill, str)
            else format_equation("?", self.fill)
        )
        if self.strategy == "mean":
            fill_step = Step("Find the mean of the values that are present.", format_mean(present))
        elif self.strategy == "median":
            middle_values = np.sort(present)[[(len(present) - 1) // 2, len(present) // 2]]
            midpoint_tex = (
                ""
                if len(present) % 2
                else format_equation(
                    "(? + ?) / 2 = ?", *middle_values, self.fill, compute=lambda a, b: (a + b) / 2
                )
            )
            fill_step = Step(
                "Sort the values that are present, and find the middle.", midpoint_tex or fill
            )
        else:
            frequency_tex = format_equation(
                r"\text{ occurs } ? \text{ of } ? \text{ times}",
                int((present == self.fill).sum()),
                len(present),
            )
            fill_step = Step(
                "Find the most common value. In a tie, take the first in order.",
                fill + frequency_tex,
            )
        return [fill_step, Step("Write it in every gap.")]

    def _fill_missing(self, column: Column) -> Cells:
        return freeze_array(
            np.where(
                compute_missing_mask(column),
                np.array(self.fill, self.column.values.dtype),
                column.values,
            )
        )


def impute(values: Values, strategy: str = "mean") -> Imputed:
    """Fill missing `values` with the "mean", "median" or "mode" of the others.

    >>> impute([1, None, 2, 9], "median").values.tolist()
    [1.0, 2.0, 2.0, 9.0]
    """
    column = as_column(values)
    require_known(strategy, STRATEGIES, "strategy")
    if compute_missing_mask(column).all():
        raise InputError(
            f"`{column.name}` has only missing values, so it has no {strategy}. Drop the column."
        )
    if strategy == "mode":
        names, codes = factorize_categories(column)
        fill = names[np.bincount(codes[codes >= 0]).argmax()]
    elif not is_numeric(column) and not all(isinstance(c, Real | None) for c in column.values):
        raise InputError(
            f'`{column.name}` contains text, so it has no {strategy}. Use strategy="mode".'
        )
    else:
        present = spread(column, skip_missing=True)
        fill = present.mean if strategy == "mean" else present.median
    imputer = Imputed(column, strategy, fill)
    return attach_result_units(imputer, get_quantity_unit(values), fill=1, values=1, apply=1)


def drop_missing(table: Values) -> Dataset:
    """Return the rows of `table` that have no missing value.

    >>> len(drop_missing({"age": [20, None, 40], "job": ["cook", "nurse", None]}))
    1
    """
    columns = as_columns(table)
    complete = ~np.logical_or.reduce([compute_missing_mask(column) for column in columns])
    return Dataset(column[complete] for column in columns)


def recommend_missing_strategy(share: float) -> str:
    """Recommend a treatment for a column whose missing proportion is `share`.

    This is a heuristic.

    >>> [recommend_missing_strategy(p) for p in (0, 0.1, 0.5, 0.99)]
    ['keep', 'impute', 'judge', 'drop']
    """
    share = as_proportion(share, "share")
    if share < IMPUTE_BELOW:
        return "impute" if share else "keep"
    return "drop" if share > DROP_ABOVE else "judge"
