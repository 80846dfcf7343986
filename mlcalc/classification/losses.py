"""The binary cross-entropy of predicted probabilities."""

import math
import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_vector, freeze_array, require_same_length
from mlcalc.classification.formulas import log_loss
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import divide_sum

_MAX_RESOLVED_LOSS = 23


@dataclass(frozen=True, eq=False)
class CrossEntropy:
    """The labels `y`, the probabilities `p` of class 1, and each example's log loss."""

    y: Array
    p: Array
    losses: Array

    @property
    def cost(self) -> float:
        """The mean loss."""
        return float(self.losses.mean())

    @property
    def true_class_probability(self) -> Array:
        """The probability predicted for each example's true class."""
        return np.where(self.y == 1, self.p, 1 - self.p)

    def table(self) -> Table:
        """Tabulate each example's loss, with their sum."""
        return Table((
            Field("y", Prose("$y$"), self.y.astype(int)),
            Field("p", Prose("$p$"), self.p),
            Field("truth", "True class gets", self.true_class_probability, footer="Sum"),
            Field("loss", "Loss", self.losses, footer=self.losses.sum()),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the probabilities to the mean loss."""
        rows = [
            format_log_loss("%s &= ?", y, p, loss)
            for y, p, loss in zip(self.y[:4], self.p[:4], self.losses[:4], strict=True)
        ]
        template, terms = format_sum(self.losses.tolist(), max_terms=3)
        return [
            Step(
                r"Take $-\ln p$ where $y = 1$, and $-\ln(1 - p)$ where $y = 0$.", align_rows(*rows)
            ),
            Step(
                "Take the mean of the losses.",
                align_rows(
                    format_equation(
                        rf"J &= \frac{{{template}}}? \\ &= ?",
                        *terms,
                        len(self.y),
                        self.cost,
                        compute=divide_sum,
                    )
                ),
            ),
        ]


def format_log_loss(template: str, y: float, p: float, loss: float) -> str:
    """Return `template` with the calculation of one example's `loss` in place of its `%s`."""
    if loss > _MAX_RESOLVED_LOSS and not (y and p):  # a float cannot tell p from 0 or 1
        return format_equation(template % r"-\ln e^?", -loss, loss, compute=operator.neg)
    if y:
        return format_equation(template % r"-\ln ?", p, loss, compute=lambda p: -math.log(p))
    return format_equation(template % r"-\ln(1 - ?)", p, loss, compute=lambda p: -math.log(1 - p))


def cross_entropy(y: Values, p: Values) -> CrossEntropy:
    """Compute the log loss of the probabilities `p` of class 1, for labels `y` of 0 and 1.

    >>> round(cross_entropy([1, 0], [0.5, 0.5]).cost, 4)  # ln 2
    0.6931
    """
    y, p = align_by_index(y=y, p=p)
    labels, probabilities = as_vector(y, "y"), as_vector(p, "p")
    require_same_length(y=labels, p=probabilities)
    return CrossEntropy(labels, probabilities, freeze_array(log_loss(labels, probabilities)))
