"""The variance that each principal component explains."""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_count, as_number, as_vector, freeze_array
from mlcalc.components.sign_convention import TIE_TOLERANCE
from mlcalc.conversion.quantities import attach_result_units, get_magnitudes, get_quantity_unit
from mlcalc.display import (
    Field,
    Prose,
    Step,
    Table,
    align_rows,
    format_equation,
    format_sum,
    percent,
)
from mlcalc.display.operands import add_terms, divide_sum
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class ExplainedVariance:
    """The variance along each component, and its proportion of the total."""

    variances: Array  # the eigenvalues, largest first

    @property
    def total(self) -> float:
        """The sum of the variances."""
        return float(self.variances.sum())

    @property
    def explained_variance_ratio(self) -> Array:
        """Each component's proportion of the total variance."""
        return self.variances / self.total

    @property
    def cumulative(self) -> Array:
        """The cumulative sum of `explained_variance_ratio`."""
        return np.minimum(self.explained_variance_ratio.cumsum(), 1)

    def get_cumulative_ratio(self, k: int) -> float:
        """Return the proportion of the variance that the first `k` components explain."""
        return float(self.variances[: self._validate_k(k)].sum() / self.total)

    def get_reconstruction_error(self, k: int) -> float:
        """Return the mean squared reconstruction error with `k` components.

        It equals the variance along the remaining components.
        """
        return float(self.variances[self._validate_k(k) :].sum())

    def count_components(self, share: float) -> int:
        """Return the fewest components that explain the proportion `share` of the variance."""
        if not 0 < (share := as_number(share, "share")) <= 1:
            raise InputError(
                f"`share` must be greater than 0 and at most 1; got {share}. 90% is 0.9."
            )
        return 1 + int(np.argmax(self.cumulative >= (1 - TIE_TOLERANCE) * share))

    def table(self) -> Table:
        """Tabulate each component's variance, ratio and cumulative ratio."""
        return Table((
            Field("component", "PC", range(1, len(self.variances) + 1)),
            Field("variance", Prose(r"$\lambda$"), self.variances),
            Field("share", "Share", percent(self.explained_variance_ratio, 1)),
            Field("cumulative", "So far", percent(self.cumulative, 1)),
        ))  # fmt: skip

    def working(self, k: int = 1) -> list[Step]:
        """Return the worked cumulative ratio of the first `k` components."""
        total_template, terms = format_sum(self.variances.tolist(), max_terms=5)
        partial_template, partial_terms = format_sum(
            self.variances[: self._validate_k(k, minimum=1)].tolist(), max_terms=4
        )
        ratio = format_equation(
            rf"\frac{{{partial_template}}}? = ?",
            *partial_terms,
            self.total,
            percent(self.get_cumulative_ratio(k), 1),
            compute=divide_sum,
        )
        return [
            Step(
                "Add all the eigenvalues.",
                align_rows(
                    format_equation(f"{total_template} = ?", *terms, self.total, compute=add_terms)
                ),
            ),
            Step("Divide those that you keep by the total.", ratio),
        ]

    def _validate_k(self, k: int, minimum: int = 0) -> int:
        return as_count(k, "k", minimum, len(self.variances))


def explained_variance(eigenvalues: Values) -> ExplainedVariance:
    """Compute the explained variance ratios of `eigenvalues`, which may be in any order.

    >>> result = explained_variance([1, 6, 3])
    >>> result.get_cumulative_ratio(2), result.get_reconstruction_error(2)
    (0.9, 1.0)
    >>> result.count_components(0.9)
    2
    """
    values = as_vector(get_magnitudes(eigenvalues), "eigenvalues")
    if values.min() < 0 or not values.any():
        raise InputError(
            f"`eigenvalues` must be non-negative and not all 0; got a minimum of {values.min():g} "
            f"and a maximum of {values.max():g}."
        )
    result = ExplainedVariance(freeze_array(np.sort(values)[::-1]))
    return attach_result_units(result, get_quantity_unit(eigenvalues), variances=1, total=1)
