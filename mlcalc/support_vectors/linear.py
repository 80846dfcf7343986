"""A linear SVM: its boundary, its margin and its cost."""

import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import (
    Array,
    Values,
    as_number,
    as_positive,
    freeze_array,
    snap_to_zero,
)
from mlcalc.classification.boundary import Boundary
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.display import (
    Field,
    NotDefined,
    Prose,
    Step,
    Table,
    align_rows,
    format_equation,
    format_sum,
)
from mlcalc.display.operands import add_products, add_squares, add_terms, round_operands
from mlcalc.errors import InputError
from mlcalc.regression.model import read_weights
from mlcalc.support_vectors.classifier import MarginClassifier, read_svm_examples
from mlcalc.support_vectors.formulas import margin_width, norm


@dataclass(frozen=True, eq=False)
class LinearSvm(MarginClassifier):
    """A linear classifier with weights `w`, evaluated by the soft-margin cost."""

    w: Array

    def score_rows(self, rows: Array) -> Array:
        """Return w·x + b for each of `rows`."""
        sizes = np.abs(rows) @ np.abs(self.w) + abs(self.b)
        return np.asarray(snap_to_zero(rows @ self.w + self.b, sizes))

    @property
    def losses(self) -> Array:
        """The hinge loss of each training example."""
        return np.round(super().losses, 12)  # an example on the margin has a loss of exactly 0

    @property
    def norm(self) -> float:
        """The Euclidean norm of the weights."""
        return norm(self.w)

    @property
    def width(self) -> float | NotDefined:
        """The width of the margin."""
        return margin_width(self.w)

    @property
    def regularization_term(self) -> float:
        """½‖w‖², the term of the cost that favours a wide margin."""
        return float(self.w @ self.w) / 2

    @property
    def cost(self) -> float:
        """The regularization term plus `C` times the sum of the hinge losses."""
        return self.regularization_term + self.C * float(self.losses.sum())

    def boundary(self, score: float = 0) -> Boundary:
        """Return the hyperplane with this `score`. The margin's edges are at −1 and +1."""
        return Boundary(self.w, self.b, score)

    def table(self) -> Table:
        """Tabulate each training example's score and hinge loss."""
        inputs = enumerate(self.data.X.T, start=1)
        return Table((
            *(Field(f"x{j}", Prose(f"$x_{{{j}}}$"), column) for j, column in inputs),
            Field("y", Prose("$y$"), self.y.astype(int)),
            Field("score", Prose("$z$"), self.scores),
            Field("signed", Prose("$yz$"), self.y * self.scores),
            Field("loss", "Loss", self.losses),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps of the cost."""
        squares, weights = format_sum(self.w.tolist(), "?^2", max_terms=3)
        losses, terms = format_sum(self.losses[self.losses > 0].tolist() or [0], max_terms=4)
        total = self.losses.sum()
        return [
            Step(
                "Square the weights, add, and halve.",
                format_equation(
                    rf"\tfrac12 ({squares}) = ?",
                    *weights,
                    self.regularization_term,
                    compute=lambda *w: add_squares(*w) / 2,
                ),
            ),
            Step(
                "Add up the hinge losses that are not zero.",
                format_equation(f"{losses} = ?", *terms, total, compute=add_terms)
                if terms[1:]
                else format_equation("?", total),
            ),
            Step(
                "Multiply the losses by $C$, and add the two parts.",
                format_equation(
                    r"J = ? + ? \times ? = ?",
                    self.regularization_term,
                    self.C,
                    total,
                    self.cost,
                    compute=lambda term, C, total: term + C * total,
                ),
            ),
        ]


class TwoPointSvm(LinearSvm):
    """The maximum-margin classifier of one example of each class."""

    def working(self) -> list[Step]:
        """Return the worked steps of the weights and the bias."""
        negative, positive = self.data.X
        difference = positive - negative
        vector = "(" + ", ".join("?" * len(difference)) + ")"
        squares, _ = format_sum(difference.tolist(), "?^2", max_terms=3)
        count = len(difference)
        subtraction = round_operands(
            lambda *numbers: [*map(operator.sub, numbers[:count], numbers[count:], strict=True)],
            *positive,
            *negative,
            *difference,
            result_count=count,
        )
        scaling = round_operands(
            lambda *entries: [2 * entry / add_squares(*entries) for entry in entries],
            *difference,
            *self.w,
            result_count=count,
        )
        products = " + ".join([r"? \times ?"] * len(difference))
        factors = np.column_stack([self.w, positive]).ravel()
        return [
            Step(
                "Subtract the negative example from the positive one. The weights point this way.",
                format_equation(f"{vector} - {vector} = {vector}", *subtraction),
            ),
            Step(
                "The score must rise by 2 along that arrow. So multiply it by 2, and divide by "
                "its squared length.",
                align_rows(
                    format_equation(
                        rf"\mathbf{{w}} &= \frac{{2}}{{{squares}}} {vector} \\ &= {vector}",
                        *format_sum(scaling[:count], max_terms=3)[1],
                        *scaling,
                    )
                ),
            ),
            Step(
                "Choose the bias that gives the positive example a score of 1.",
                align_rows(
                    format_equation(
                        rf"b &= 1 - ({products}) \\ &= ?",
                        *factors,
                        self.b,
                        compute=lambda *numbers: 1 - add_products(*numbers),
                    )
                ),
            ),
        ]


def svm_line(X: Values, y: Values, *, weights: Values, bias: float, C: float = 1) -> LinearSvm:
    """Evaluate a linear SVM with the given `weights`, `bias` and `C` on the examples.

    >>> svm_line([1, 2.25], [-1, 1], weights=[2], bias=-4, C=10).cost
    7.0
    """
    data = read_svm_examples(X, y, None, None)
    w = read_weights(weights, data)
    return LinearSvm(data, as_positive(C, "C"), as_number(bias, "bias"), w)


def two_point_svm(negative: Values, positive: Values) -> TwoPointSvm:
    """Compute the maximum-margin classifier of one `negative` and one `positive` example.

    >>> line = two_point_svm([2, 2], [4, 4])
    >>> line.w.tolist(), line.b
    ([0.5, 0.5], -3.0)
    """
    negative, positive = align_by_index(negative=negative, positive=positive)
    data = read_svm_examples([negative, positive], [-1, 1], None, None)
    difference = data.X[1] - data.X[0]
    if not difference.any():
        raise InputError(f"`negative` and `positive` must differ; both are {data.X[0].tolist()}.")
    w = freeze_array(2 * difference / (difference @ difference))
    return TwoPointSvm(data, 1.0, float(snap_to_zero(1 - w @ data.X[1], 1)), w)
