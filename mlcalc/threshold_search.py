"""The simplest learning algorithm: choose the threshold with the fewest classification errors."""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_vector, freeze_array
from mlcalc.conversion.quantities import (
    attach_result_units,
    convert_to_common_unit,
    get_quantity_unit,
)
from mlcalc.display.table import Field, Table


@dataclass(frozen=True, eq=False)
class ThresholdSearch:
    """The errors of the rule "positive if value ≥ threshold", for each of `cuts`."""

    cuts: Array
    false_positives: Array
    false_negatives: Array

    @property
    def error_count(self) -> Array:
        """The false positives plus the false negatives, for each threshold."""
        return self.false_positives + self.false_negatives

    @property
    def best(self) -> float:
        """The threshold with the fewest errors. The lowest wins a tie."""
        return float(self.cuts[self.error_count.argmin()])

    def table(self) -> Table:
        """Tabulate each threshold's errors, with the minimum marked."""
        return Table(
            (
                Field("cut", "Cut-off", self.cuts),
                Field("false_alarms", "False alarms", self.false_positives),
                Field("misses", "Misses", self.false_negatives),
                Field("mistakes", "Mistakes", self.error_count),
            ),
            marked=frozenset({(int(self.error_count.argmin()), "mistakes")}),
        )


def fit_threshold(negatives: Values, positives: Values) -> ThresholdSearch:
    """Evaluate each value in `negatives` and `positives` as the threshold between them.

    >>> search = fit_threshold([1, 2], [3, 4])
    >>> search.error_count.tolist(), search.best
    ([2.0, 1.0, 0.0, 1.0], 3.0)
    """
    (first, second), unit = convert_to_common_unit(negatives=negatives, positives=positives)
    negative_values = np.sort(as_vector(first, "negatives"))
    positive_values = np.sort(as_vector(second, "positives"))
    thresholds = np.union1d(negative_values, positive_values)
    # A threshold's index in a sorted array is the number of values below it.
    false_positives = len(negative_values) - np.searchsorted(negative_values, thresholds)
    false_negatives = np.searchsorted(positive_values, thresholds)
    search = ThresholdSearch(
        freeze_array(thresholds),
        freeze_array(false_positives.astype(float)),
        freeze_array(false_negatives.astype(float)),
    )
    return attach_result_units(search, get_quantity_unit(negatives) and unit, cuts=1, best=1)
