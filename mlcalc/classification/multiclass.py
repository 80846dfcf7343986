"""Multiclass classifiers: a linear score for each class, of which the highest is predicted."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array
from mlcalc.classification.formulas import as_regularization_strength, l2_penalty, sigmoid
from mlcalc.classification.labels import Labelled, labelled
from mlcalc.classification.logistic import LogisticModel, fit_binary_examples
from mlcalc.classification.newton import solve_parameters
from mlcalc.classification.softmax import compute_softmax_losses, softmax, softmax_rows
from mlcalc.display import Field, Prose, Step, Table
from mlcalc.errors import InputError
from mlcalc.training_data import Units

MAX_CLASSES = 100


@dataclass(frozen=True, eq=False)
class MulticlassModel:
    """`w` has a row of weights for each class, and `b` a bias for each."""

    w: Array
    b: Array
    data: Labelled
    regularization_strength: float

    @property
    def classes(self) -> tuple[Any, ...]:
        """The classes, in sort order."""
        return self.data.classes

    def decision_function(self, values: Values | None = None, /, **by_name: Values) -> Array:
        """Return each class's score for a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        scores = rows @ self.w.T + self.b
        return scores[0] if is_single_row else scores

    def predict(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the class with the highest score. The first wins a tie."""
        return self.data.name(self.decision_function(values, **by_name).argmax(axis=-1))

    @property
    def scores(self) -> Array:
        """A row of scores for each training example."""
        return self.data.X @ self.w.T + self.b

    @property
    def predictions(self) -> Any:
        """The predicted class of each training example."""
        return self.data.name(self.scores.argmax(axis=1))

    @property
    def error_count(self) -> int:
        """The number of misclassified training examples."""
        return int((self.scores.argmax(axis=1) != self.data.y).sum())

    def table(self) -> Table:
        """Tabulate each class's weights and bias."""
        weights = zip(self.data.features.names, self.w.T, strict=True)
        return Table((
            Field("class", "Class", self.classes),
            *(Field(name, name, column) for name, column in weights),
            Field("b", Prose("$b$"), self.b),
        ))  # fmt: skip


@dataclass(frozen=True, eq=False)
class OneVsRest(MulticlassModel):
    """One binary logistic regression for each class."""

    models: tuple[LogisticModel, ...]  # one for each class

    def probabilities(self, values: Values | None = None, /, **by_name: Values) -> Array:
        """Return each binary model's probability. They need not sum to 1."""
        return sigmoid(self.decision_function(values, **by_name))


@dataclass(frozen=True, eq=False)
class SoftmaxModel(MulticlassModel):
    """A softmax (multinomial logistic) regression."""

    def probabilities(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return a `softmax` result for one input, or a row for each of several."""
        scores = self.decision_function(values, **by_name)
        return softmax(scores, self.classes) if scores.ndim == 1 else softmax_rows(scores)

    @property
    def fitted(self) -> Array:
        """A row of probabilities for each training example."""
        return softmax_rows(self.scores)

    @property
    def cost(self) -> float:
        """The mean cross-entropy plus the regularization term."""
        losses = compute_softmax_losses(self.data.y, self.scores)
        return float(losses.mean()) + l2_penalty(self.w, self.regularization_strength, self.data.n)

    def working(self, values: Values | None = None, /, **by_name: Values) -> list[Step]:
        """Return the worked steps from one input's scores to its probabilities."""
        return softmax(self.decision_function(values, **by_name), self.classes).working()


def one_vs_rest(
    X: Values, y: Values, *, regularization_strength: float = 0, x_unit: Units = None
) -> OneVsRest:
    """Fit a logistic regression for each class in `y`, against all the other classes.

    >>> X, y = [[0, 0], [4, 0], [0, 4]], ["a", "b", "c"]
    >>> one_vs_rest(X, y, regularization_strength=1).predict([3, 1])
    'b'
    """
    data, regularization_strength = (
        _read_multiclass_examples(X, y, x_unit),
        as_regularization_strength(regularization_strength),
    )
    models = tuple(
        fit_binary_examples(data.against_the_rest(name), regularization_strength)
        for name in data.classes
    )
    w, b = np.array([model.w for model in models]), np.array([model.b for model in models])
    return OneVsRest(freeze_array(w), freeze_array(b), data, regularization_strength, models)


def fit_softmax(
    X: Values, y: Values, *, regularization_strength: float = 0, x_unit: Units = None
) -> SoftmaxModel:
    """Fit a softmax regression, which trains the weights of all classes jointly.

    >>> model = fit_softmax([0, 0, 0, 1, 1, 1, 1], list("abcaabc"))
    >>> [round(p, 9) for p in model.probabilities(1)]
    [0.5, 0.25, 0.25]
    """
    data, regularization_strength = (
        _read_multiclass_examples(X, y, x_unit),
        as_regularization_strength(regularization_strength),
    )
    # Softmax is invariant to a common shift, so the scores are constrained to sum to zero.
    coding = np.linalg.svd(np.ones((1, len(data.classes))))[2][1:]
    w, b = solve_parameters(data, coding, regularization_strength)
    return SoftmaxModel(
        freeze_array((w @ coding).T), freeze_array(b @ coding), data, regularization_strength
    )


def _read_multiclass_examples(X: Values, y: Values, x_unit: Units) -> Labelled:
    data = labelled(X, y, x_unit=x_unit)
    data.require_variety()
    if len(data.classes) > MAX_CLASSES:
        raise InputError(
            f"`y` has {len(data.classes):,} classes, and the limit is {MAX_CLASSES}. "
            "Merge the rare ones. To predict an amount, use least_squares."
        )
    return data
