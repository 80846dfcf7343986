"""The confusion matrix of a binary classifier, and the metrics derived from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from mlcalc.arrays import as_count, require_same_length
from mlcalc.class_labels import compute_positive_masks
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.display import Field, NotDefined, Step, Table, align_rows, format_equation, show
from mlcalc.errors import require_known

type Score = float | NotDefined
MAX_COUNT = 10**15

# Each layout: the row heading, the column heading, the class order, and the cells.
LAYOUTS = {
    "actual-rows": ("Actual", "Predicted", ("yes", "no"), (("tp", "fn"), ("fp", "tn"))),
    "predicted-rows": ("Predicted", "Actual", ("yes", "no"), (("tp", "fp"), ("fn", "tn"))),
    "scikit-learn": ("Actual", "Predicted", ("no", "yes"), (("tn", "fp"), ("fn", "tp"))),
}


@dataclass(frozen=True)
class Confusion:
    """The counts of true and false positives and negatives."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """The counts, in the order TP, FP, FN, TN."""
        return self.tp, self.fp, self.fn, self.tn

    @property
    def n(self) -> int:
        """The number of examples."""
        return sum(self.counts)

    @property
    def accuracy(self) -> Score:
        """(TP + TN) / n."""
        return _divide_counts(self.tp + self.tn, self.n, "There are no examples.")

    @property
    def precision(self) -> Score:
        """TP / (TP + FP)."""
        return _divide_counts(self.tp, self.tp + self.fp, "Nothing was predicted positive.")

    @property
    def recall(self) -> Score:
        """TP / (TP + FN)."""
        return _divide_counts(self.tp, self.tp + self.fn, "No example is really positive.")

    @property
    def f1(self) -> Score:
        """2 TP / (2 TP + FP + FN). It is 0, not undefined, when every positive is missed."""
        reason = "No example is positive, and none was predicted positive."
        return _divide_counts(2 * self.tp, 2 * self.tp + self.fp + self.fn, reason)

    @property
    def false_positive_rate(self) -> Score:
        """FP / (FP + TN)."""
        return _divide_counts(self.fp, self.fp + self.tn, "No example is really negative.")

    def matrix(self, layout: str = "actual-rows") -> list[list[int]]:
        """Return the counts in the "actual-rows", "predicted-rows" or "scikit-learn" `layout`."""
        require_known(layout, LAYOUTS, "layout")
        return [[getattr(self, cell) for cell in row] for row in LAYOUTS[layout][-1]]

    def table(self, layout: str = "actual-rows") -> Table:
        """Tabulate the counts in a `layout` of `matrix`."""
        require_known(layout, LAYOUTS, "layout")
        rows, columns, classes, cells = LAYOUTS[layout]
        counts = [
            Field(
                name,
                f"{columns} {name}",
                [f"{c.upper()} {show(getattr(self, c))}" for c in cell_names],
            )
            for name, cell_names in zip(classes, zip(*cells, strict=True), strict=True)
        ]
        return Table((Field("class", "", [f"{rows} {name}" for name in classes]), *counts))

    def working(self, *metrics: str) -> list[Step]:
        """Return the worked steps of the named `metrics`, or of all four."""
        tp, fp, fn, tn = self.counts
        fractions: dict[str, Any] = {
            "accuracy": ("right answers out of all examples", r"{? + ?}{?}", tp, tn, self.n),
            "precision": ("true positives out of predicted positives", r"{?}{? + ?}", tp, tp, fp),
            "recall": ("true positives out of real positives", r"{?}{? + ?}", tp, tp, fn),
            "f1": ("both kinds of mistake count", r"{2 \times ?}{2 \times ? + ? + ?}",
                   tp, tp, fp, fn),
        }  # fmt: skip
        steps = []
        for name in metrics or fractions:
            require_known(name, fractions, "metric")
            description, fraction, *counts = fractions[name]
            score = getattr(self, name)
            if isinstance(score, NotDefined):
                description, tex = (
                    f"undefined. {score.reason[:-1]}",
                    format_equation(rf"\frac{fraction}", *counts),
                )
            elif name == "f1":
                tex = align_rows(format_equation(rf"& \frac{fraction} \\ &= ?", *counts, score))
            else:
                tex = format_equation(rf"\frac{fraction} = ?", *counts, score)
            steps.append(Step(f"{name.capitalize()}: {description}.", tex))
        return steps


def _divide_counts(numerator: int, denominator: int, reason: str) -> Score:
    return numerator / denominator if denominator else NotDefined(reason)


def confusion(*, tp: int, fp: int, fn: int, tn: int) -> Confusion:
    """Create a confusion matrix. The counts are keyword-only, because their order varies by book.

    >>> spam = confusion(tp=45, fp=5, fn=20, tn=30)
    >>> spam.accuracy, spam.precision
    (0.75, 0.9)
    >>> print(confusion(tp=0, fp=0, fn=80, tn=185).precision)
    undefined
    """
    counts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    return Confusion(*(as_count(count, name, 0, MAX_COUNT) for name, count in counts.items()))


def confusion_from_labels(
    actual: Iterable[Any], predicted: Iterable[Any], *, positive: Any = None
) -> Confusion:
    """Count the confusion matrix of `predicted` against `actual` labels.

    Every label other than `positive` is negative. Without `positive`, the labels must be 0 or 1.

    >>> confusion_from_labels([1, 1, 0, 0], [1, 0, 0, 0])
    Confusion(tp=1, fp=0, fn=1, tn=2)
    """
    actual, predicted = align_by_index(actual=actual, predicted=predicted)
    is_actual, is_predicted = compute_positive_masks(positive, actual=actual, predicted=predicted)
    require_same_length(actual=is_actual, predicted=is_predicted)
    outcomes = (
        is_actual & is_predicted,
        ~is_actual & is_predicted,
        is_actual & ~is_predicted,
        ~is_actual & ~is_predicted,
    )
    return Confusion(*(int(outcome.sum()) for outcome in outcomes))
