"""Training examples whose targets are classes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from numbers import Integral
from typing import Any

import numpy as np

from mlcalc.arrays import RowIndices, Values, freeze_array, require_same_length
from mlcalc.class_labels import factorize_labels
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.dataset import Column
from mlcalc.errors import InputError
from mlcalc.training_data import Examples, Units, read_features


@dataclass(frozen=True, eq=False)
class Labelled(Examples):
    """Examples with class labels. `y` holds the index of each example's class in `classes`."""

    classes: tuple[Any, ...]
    # After several classes are merged into class 0: the index of each original label.
    original_indices: Mapping[Any, int] = field(default_factory=dict)

    @property
    def labels(self) -> Any:
        """The class of each example."""
        return self.name(self.y)

    def name(self, positions: Any) -> Any:
        """Return the class at an index, or the classes at an array of indices."""
        names = np.array(self.classes)[np.asarray(positions, dtype=int)]
        return names if names.ndim else names.item()

    def read_class_indices(self, y: Any) -> RowIndices:
        """Return the class index of each new label in `y`, such as those of a test set."""
        names, indices = factorize_labels(y, "y")
        known = {name: k for k, name in enumerate(self.classes)}
        is_ambiguous = any(
            self.original_indices.get(n, known[n]) != known[n] for n in names if n in known
        )
        if is_ambiguous and set(names) <= set(known):
            raise InputError(
                f"`y` has only the labels {names}, which could be original labels or the merged "
                "classes 0 and 1. Fit the model on labels of 0 and 1, without `positive`."
            )
        known |= self.original_indices
        if unknown := [name for name in names if name not in known]:
            raise InputError(
                f"`y` contains the class {unknown[0]!r}, which is not in the training data. The "
                f"classes are {', '.join(map(repr, list(known)[:10]))}."
            )
        return np.array([known[name] for name in names])[indices]

    def against_the_rest(self, positive: Any) -> Labelled:
        """Return the examples relabelled as 1 for the class `positive` and 0 for the others."""
        if positive not in self.classes:
            known = ", ".join(map(str, self.classes[:10]))
            raise InputError(
                f"`positive` must be a class in `y`; got {positive!r}. The classes are {known}."
            )
        is_positive = self.y == self.classes.index(positive)
        others = [name for name in self.classes if name != positive]
        if len(others) == 1:
            classes = (others[0], positive)
        else:
            classes = (f"not {positive}", positive) if isinstance(positive, str) else (0, 1)
        return replace(
            self,
            y=freeze_array(is_positive.astype(float)),
            classes=classes,
            original_indices={name: int(name == positive) for name in self.classes},
        )

    def require_variety(self) -> None:
        """Raise InputError unless there are at least two classes."""
        if np.ptp(self.y) == 0:
            raise InputError(
                f"`y` must contain at least two classes; got only {self.name(self.y[0])!r}. Add "
                "examples of another class."
            )


def labelled(X: Values, y: Values, *, x_unit: Units = None) -> Labelled:
    """Pair the features `X` with the classes `y`, which are strings or integers.

    The classes are sorted, or in the order of an ordered pandas categorical.

    >>> data = labelled([1, 2, 3], ["pass", "fail", "pass"])
    >>> data.classes, data.y.tolist()
    (('fail', 'pass'), [1.0, 0.0, 1.0])
    """
    X, y = align_by_index(X=X, y=y)
    inputs, (classes, indices) = read_features(X, x_unit), factorize_labels(y, "y")
    require_same_length(X=inputs.X, y=indices)
    if invalid := [label for label in classes if not isinstance(label, str | Integral)]:
        raise InputError(
            f"`y` must contain text or integer classes; got {invalid[0]}. To predict an amount, "
            "use least_squares."
        )
    name = y.name if isinstance(y, Column) else "y"
    return Labelled(inputs, freeze_array(indices.astype(float)), name, None, tuple(classes))


def read_binary_examples(
    X: Values, y: Values, positive: Any = None, x_unit: Units = None
) -> Labelled:
    """Return examples labelled 0 and 1. Class 1 is `positive`, or the last in sort order."""
    data = labelled(X, y, x_unit=x_unit)
    if data.classes in ((0,), (1,)):  # the label 0 or 1 implies the other class
        data = replace(data, y=freeze_array(data.labels.astype(float)), classes=(0, 1))
    return binarize_labels(data, positive, ", or use fit_softmax or one_vs_rest")


def binarize_labels(data: Labelled, positive: Any, extra_hint: str = "") -> Labelled:
    """Return `data` with two classes. `extra_hint` extends the error for more than two."""
    if positive is not None:
        return data.against_the_rest(positive)
    if len(data.classes) > 2:
        raise InputError(
            f"This model is a binary classifier, but `y` has {len(data.classes)} classes. Choose "
            f"one with positive={extra_hint}."
        )
    if len(data.classes) < 2:
        data.require_variety()
    return data
