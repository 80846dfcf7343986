"""The base class of the support vector classifiers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, require_same_length
from mlcalc.classification.labels import Labelled, binarize_labels, labelled
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.support_vectors.formulas import hinge_loss
from mlcalc.training_data import Units


@dataclass(frozen=True, eq=False)
class MarginClassifier(ABC):
    """A binary classifier with hinge loss weight `C` and bias `b`."""

    data: Labelled
    C: float
    b: float

    @abstractmethod
    def score_rows(self, rows: Array) -> Array:
        """Return the scores of unvalidated `rows` in the training units, such as a plot's grid."""

    def decision_function(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the score z of a new input, after validating its units and range."""
        rows, is_single_row = self.data.features.read(values, **by_name)
        scores = self.score_rows(rows)
        return float(scores[0]) if is_single_row else scores

    def predict(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the positive class where the score exceeds 0. A tie gives the negative class."""
        return self.data.name(self.decision_function(values, **by_name) > 0)

    def accuracy(self, X: Values, y: Values) -> float:
        """Return the proportion of the examples `X` whose predicted class is `y`."""
        X, y = align_by_index(X=X, y=y)
        predicted = np.atleast_1d(self.decision_function(X)) > 0
        actual = self.data.read_class_indices(y)
        require_same_length(X=predicted, y=actual)
        return float(np.mean(predicted == actual))

    @property
    def y(self) -> Array:
        """The training labels, as −1 and +1."""
        return get_signed_labels(self.data)

    @property
    def scores(self) -> Array:
        """The score of each training example."""
        return self.score_rows(self.data.X)

    @property
    def losses(self) -> Array:
        """The hinge loss of each training example."""
        return np.asarray(hinge_loss(self.y, self.scores))

    @property
    def error_count(self) -> int:
        """The number of misclassified training examples."""
        return int(((self.scores > 0) != (self.y > 0)).sum())


def get_signed_labels(data: Labelled) -> Array:
    """Return the labels as −1 and +1."""
    return 2 * data.y - 1


def read_svm_examples(X: Values, y: Values, positive: Any, x_unit: Units) -> Labelled:
    """Return two-class examples. The class +1 is `positive`, or the last in sort order."""
    data = labelled(X, y, x_unit=x_unit)
    data.require_variety()
    return binarize_labels(data, positive)
