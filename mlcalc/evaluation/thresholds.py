"""A classifier's metrics at every threshold: the ROC and precision-recall curves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import (
    Array,
    Mask,
    Values,
    as_number,
    as_vector,
    freeze_array,
    require_same_length,
    snap_to_zero,
)
from mlcalc.class_labels import compute_positive_masks
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import convert_parameter
from mlcalc.display import Field, NotDefined, Table
from mlcalc.evaluation.confusion_matrix import (
    Confusion,
    Score,
    confusion_from_labels,
)
from mlcalc.units import split_unit


@dataclass(frozen=True, eq=False)
class ThresholdSweep:
    """The outcomes at each threshold. Only a score strictly above it is predicted positive."""

    actual: Mask
    scores: Array
    thresholds: Array  # the distinct scores, in descending order
    tp: Array  # the counts for a threshold just below each of those scores
    fp: Array
    unit: str | None = None  # of the scores

    def at(self, threshold: float) -> Confusion:
        """Return the confusion matrix at `threshold`."""
        threshold = as_number(convert_parameter(threshold, self.unit, "threshold"), "threshold")
        above = snap_to_zero(self.scores - threshold, scale=threshold) > 0
        return confusion_from_labels(self.actual, above)

    @property
    def roc(self) -> tuple[Array, Array] | NotDefined:
        """The false positive rates and the recalls, starting from (0, 0)."""
        if not (self.tp[-1] and self.fp[-1]):
            return NotDefined("A ROC curve needs examples of both classes.")
        return np.append(0, self.fp / self.fp[-1]), np.append(0, self.tp / self.tp[-1])

    @property
    def auc(self) -> Score:
        """The area under the ROC curve."""
        if isinstance(roc := self.roc, NotDefined):
            return roc
        false_positive_rates, recalls = roc
        return float(np.diff(false_positive_rates) @ (recalls[1:] + recalls[:-1]) / 2)

    @property
    def precision_recall(self) -> tuple[Array, Array] | NotDefined:
        """The recalls and the precisions. Predicting no positives has no precision, so no point."""
        if not self.tp[-1]:
            return NotDefined("No example is really positive.")
        return self.tp / self.tp[-1], self.tp / (self.tp + self.fp)

    def table(self, thresholds: Values | None = None) -> Table:
        """Tabulate the outcomes at `thresholds`, or else at each distinct score."""
        threshold_values = (
            self.thresholds
            if thresholds is None
            else as_vector(convert_parameter(thresholds, self.unit, "thresholds"), "thresholds")
        )
        outcomes = (
            self._list_confusions()
            if thresholds is None
            else [self.at(t) for t in threshold_values]
        )
        headings = {"tp": "TP", "fp": "FP", "fn": "FN", "precision": "Precision",
                    "recall": "Recall"}  # fmt: skip
        return Table((
            Field("threshold", "Threshold", threshold_values),
            *(Field(key, text, [getattr(o, key) for o in outcomes])
              for key, text in headings.items()),
        ))  # fmt: skip

    def _list_confusions(self) -> list[Confusion]:
        tp, fp = np.append(0, self.tp[:-1]), np.append(0, self.fp[:-1])
        counts = np.column_stack([tp, fp, self.tp[-1] - tp, self.fp[-1] - fp])
        return [Confusion(*row) for row in counts.tolist()]


def threshold_sweep(
    actual: Iterable[Any], scores: Values, *, positive: Any = None
) -> ThresholdSweep:
    """Count the true and false positives of `scores` against `actual` at every threshold.

    >>> sweep = threshold_sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9])
    >>> sweep.at(0.5), sweep.auc
    (Confusion(tp=1, fp=1, fn=1, tn=1), 0.75)
    """
    actual, scores = align_by_index(actual=actual, scores=scores)
    (is_actual,) = compute_positive_masks(positive, actual=actual)
    magnitudes, unit = split_unit(scores)
    values = as_vector(magnitudes, "scores")
    require_same_length(actual=is_actual, scores=values)
    distinct, group = np.unique(values, return_inverse=True)
    tp, fp = (
        freeze_array(np.bincount(group[rows], minlength=len(distinct))[::-1].cumsum())
        for rows in (is_actual, ~is_actual)
    )
    return ThresholdSweep(
        freeze_array(is_actual), values, freeze_array(distinct[::-1]), tp, fp, unit
    )
