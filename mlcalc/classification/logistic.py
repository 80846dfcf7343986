"""Logistic regression: the sigmoid of a linear score is the probability of class 1."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_number
from mlcalc.classification.boundary import Boundary, decision_boundary
from mlcalc.classification.formulas import (
    as_regularization_strength,
    compute_log_loss_from_scores,
    l2_penalty,
    log_odds,
    sigmoid,
)
from mlcalc.classification.labels import Labelled, read_binary_examples
from mlcalc.classification.losses import CrossEntropy
from mlcalc.classification.newton import solve_parameters
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import add_products
from mlcalc.errors import InputError
from mlcalc.regression.formulas import gradient
from mlcalc.regression.model import LinearModel, read_weights
from mlcalc.training_data import Units


@dataclass(frozen=True, eq=False)
class LogisticModel:
    """A logistic regression. `w` and `b` are plain numbers, and `weights` have units."""

    w: Array
    b: float
    data: Labelled
    regularization_strength: float = 0.0

    @property
    def linear_part(self) -> LinearModel:
        """The linear model that computes the score."""
        return LinearModel(self.w, self.b, self.data)

    @property
    def weights(self) -> Any:
        """The weights, with their units."""
        return self.linear_part.weights

    @property
    def bias(self) -> float:
        """The bias, in log-odds."""
        return self.b

    @property
    def classes(self) -> tuple[Any, ...]:
        """Class 0, and then class 1."""
        return self.data.classes

    @property
    def odds_ratios(self) -> Array:
        """The factor by which one more unit of each feature multiplies the odds."""
        with np.errstate(over="ignore"):
            ratios = np.exp(self.w)
        if np.isinf(ratios).any():
            raise InputError(
                f"An odds ratio overflows: the largest weight is {self.w.max():g}. Use a smaller "
                "unit for `X`."
            )
        return ratios

    def decision_function(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the log-odds z of a new input, after validating its units and range."""
        return self.linear_part.predict(values, **by_name)

    def probability(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the probability of class 1 for a new input."""
        return sigmoid(self.decision_function(values, **by_name))

    def predict(
        self, values: Values | None = None, /, threshold: float = 0.5, **by_name: Values
    ) -> Any:
        """Return class 1 where its probability exceeds `threshold`. A tie gives class 0."""
        return self._classify_scores(self.decision_function(values, **by_name), threshold)

    def _classify_scores(self, scores: Any, threshold: float) -> Any:
        if (probability := as_number(threshold, "threshold")) in (0, 1):  # no score reaches either
            return self.data.name(np.full(np.shape(scores), probability == 0))
        level = log_odds(probability)
        return self.data.name(scores > level + 1e-12 * abs(level))  # rounding must not break a tie

    def boundary(self, threshold: float = 0.5) -> Boundary:
        """Return the decision boundary for a probability `threshold`."""
        return decision_boundary(self.w, self.b, threshold)

    def curve(self, start: float | None = None, stop: float | None = None) -> tuple[Array, Array]:
        """Return x values from `start` to `stop`, which are validated, and their probabilities."""
        xs, scores = (np.linspace(a, b, 160) for a, b in self.linear_part.ends(start, stop))
        return xs, sigmoid(scores)

    @property
    def scores(self) -> Array:
        """The score of each training example."""
        return self.linear_part.fitted

    @property
    def fitted(self) -> Array:
        """The probability of class 1 for each training example."""
        return sigmoid(self.scores)

    @property
    def predictions(self) -> Any:
        """The predicted class of each training example."""
        return self._classify_scores(self.scores, 0.5)

    @property
    def error_count(self) -> int:
        """The number of misclassified training examples."""
        return int((self.predictions != self.data.labels).sum())

    @property
    def errors(self) -> Array:
        """Probability minus label, for each training example."""
        return self.fitted - self.data.y

    @property
    def cross_entropy(self) -> CrossEntropy:
        """The cross-entropy on the training examples."""
        return CrossEntropy(
            self.data.y, self.fitted, compute_log_loss_from_scores(self.data.y, self.scores)
        )

    @property
    def cost(self) -> float:
        """The mean cross-entropy plus the regularization term."""
        return self.cross_entropy.cost + l2_penalty(
            self.w, self.regularization_strength, self.data.n
        )

    @property
    def dw(self) -> Array:
        """The partial derivative of the cost with respect to each weight."""
        return (
            gradient(self.data.X, self.errors)[0]
            + self.regularization_strength / self.data.n * self.w
        )

    @property
    def db(self) -> float:
        """The partial derivative of the cost with respect to the bias."""
        return gradient(self.data.X, self.errors)[1]

    def table(self) -> Table:
        """Tabulate each training example's score, probability, error and loss."""
        return Table((
            *self.linear_part.table().fields[: self.data.d],
            Field("y", Prose("$y$"), self.data.y.astype(int)),
            Field("score", Prose("$z$"), self.scores),
            Field("p", Prose("$p$"), self.fitted),
            Field("error", "Error", self.errors),
            Field("loss", "Loss", self.cross_entropy.losses),
        ))  # fmt: skip

    def working(self, values: Values | None = None, /, **by_name: Values) -> list[Step]:
        """Return the worked steps of one input's probability or, with no input, of the cost."""
        if values is None and not by_name:
            return self.cross_entropy.working()
        row = self.data.features.read_one(values, **by_name)
        z = self.decision_function(values, **by_name)
        products = r" \\ &\quad + ".join([r"? \times ?"] * self.data.d)
        factors = np.column_stack([self.w, row]).ravel()
        return [
            Step(
                "Work out the score.",
                align_rows(
                    format_equation(
                        rf"z &= {products} + ? \\ &= ?", *factors, self.b, z, compute=add_products
                    )
                ),
            ),
            Step(
                "Put it through the sigmoid.",
                format_equation(
                    r"p = \frac{1}{1 + e^?} = ?",
                    -z,
                    sigmoid(z),
                    compute=lambda power: 1 / (1 + math.exp(power)),
                ),
            ),
        ]


def fit_logistic(
    X: Values,
    y: Values,
    *,
    regularization_strength: float = 0,
    positive: Any = None,
    x_unit: Units = None,
) -> LogisticModel:
    """Fit a logistic regression to the features `X` and the two classes in `y`.

    `regularization_strength` is λ, and 1 gives scikit-learn's default fit. With 0, separable
    classes have no optimum and raise SeparableError. `positive` chooses class 1.

    >>> model = fit_logistic([0, 0, 1, 1, 1, 1], [0, 1, 0, 1, 1, 1])
    >>> round(model.probability(0), 9), round(model.probability(1), 9)
    (0.5, 0.75)
    """
    return fit_binary_examples(
        read_binary_examples(X, y, positive, x_unit),
        as_regularization_strength(regularization_strength),
    )


def fit_binary_examples(data: Labelled, regularization_strength: float) -> LogisticModel:
    """Fit a logistic regression to validated examples."""
    # The sigmoid is a softmax in which class 0 always scores zero.
    w, b = solve_parameters(data, np.array([[0.0, 1.0]]), regularization_strength)
    return LogisticModel(w[:, 0], float(b[0]), data, regularization_strength)


def logistic_model(
    X: Values,
    y: Values,
    *,
    weights: Values,
    bias: float,
    regularization_strength: float = 0,
    **options: Any,
) -> LogisticModel:
    """Evaluate the given `weights` and `bias` on examples. The options are `fit_logistic`'s.

    >>> logistic_model([1, 5], [0, 1], weights=[2], bias=-6).probability(3)
    0.5
    """
    data = read_binary_examples(X, y, **options)
    w = read_weights(weights, data)
    return LogisticModel(
        w, as_number(bias, "bias"), data, as_regularization_strength(regularization_strength)
    )
