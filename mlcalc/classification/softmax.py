"""The softmax function, which maps class scores to probabilities."""

import math
from collections.abc import Sequence

import numpy as np

from mlcalc.arrays import Array, Values, as_vector, require_same_length
from mlcalc.conversion.pandas_objects import order_by_labels
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import round_operands

MAX_UNSHIFTED_SCORE = 20  # above this, the working subtracts the maximum score first


class Softmax(tuple[float, ...]):
    """A tuple of probabilities that also stores the scores and classes, for its working."""

    scores: Array
    classes: tuple[object, ...]

    @property
    def predicted_class(self) -> object:
        """The most probable class. The first wins a tie."""
        return self.classes[int(self.scores.argmax())]

    @property
    def shift(self) -> float:
        """The value subtracted from every score to avoid overflow. It changes no probability."""
        max_score = float(self.scores.max())
        return max_score if abs(max_score) > MAX_UNSHIFTED_SCORE else 0.0

    @property
    def exponentials(self) -> Array:
        """The exponential of each shifted score."""
        with np.errstate(over="ignore"):
            return np.exp(self.scores - self.shift)

    @property
    def total(self) -> float:
        """The sum of the exponentials."""
        return float(self.exponentials.sum())

    def table(self) -> Table:
        """Tabulate each class's score, exponential and probability."""
        power = format_equation("e^{z - ?}", self.shift) if self.shift else "e^z"
        return Table((
            Field("class", "Class", self.classes),
            Field("score", Prose("$z$"), self.scores, footer="Sum"),
            Field("exponential", Prose(f"${power}$"), self.exponentials, footer=self.total),
            Field("probability", Prose("$p$"), tuple(self), footer=sum(self)),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the scores to the probabilities."""
        power = "e^{? - ?} &= ?" if self.shift else "e^? &= ?"
        shift = [self.shift] if self.shift else []
        # Each exponential is printed in two steps, with the same digits in both.
        count = len(self.scores)
        numbers = round_operands(
            lambda total, *terms: [term / total for term in terms],
            self.total,
            *self.exponentials,
            *self,
            result_count=count,
        )
        total, exponentials, probabilities = numbers[0], numbers[1:-count], numbers[-count:]
        powers = [
            format_equation(power, z, *shift, value, compute=lambda z, top=0: math.exp(z - top))
            for z, value in zip(self.scores, exponentials, strict=True)
        ]
        divisions = [
            format_equation(rf"p_{{{k + 1}}} &= ? \div ? = ?", exponentials[k], total, p)
            for k, p in enumerate(probabilities)
        ]
        return [
            Step(
                "Subtract the top score from each score, and raise $e$ to the result."
                if self.shift
                else "Raise $e$ to the power of each score.",
                align_rows(*powers),
            ),
            Step("Add the results.", format_equation(r"\text{total} = ?", total)),
            Step("Divide each result by the total.", align_rows(*divisions)),
        ]


def softmax_rows(scores: Array) -> Array:
    """Return the softmax of each row of the array `scores`."""
    with np.errstate(over="ignore"):  # a difference that overflows still gives a probability of 0
        exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def compute_softmax_losses(y: Array, scores: Array) -> Array:
    """Return minus the log probability of each row's true class."""
    return np.asarray(np.logaddexp.reduce(-compute_margins(y, scores), axis=1))


def compute_margins(y: Array, scores: Array) -> Array:
    """Return each row's true-class score minus the score of every class."""
    return np.take_along_axis(scores, y.astype(int)[:, None], axis=1) - scores


def softmax(scores: Values, classes: Sequence[object] | None = None) -> Softmax:
    """Map `scores` to probabilities that preserve their order and sum to 1.

    Without `classes`, the classes are numbered from 1.

    >>> softmax([1000, 1000])
    (0.5, 0.5)
    >>> [round(p, 3) for p in softmax([0, 1, 2])]
    [0.09, 0.245, 0.665]
    """
    if classes is not None:
        scores = order_by_labels(scores, classes, "scores")
    z = as_vector(scores, "scores")
    result = Softmax(softmax_rows(z).tolist())
    result.scores = z
    result.classes = tuple(range(1, len(z) + 1) if classes is None else classes)
    require_same_length(scores=z, classes=result.classes)
    return result
