"""Validate the points, centres and labels of a clustering."""

import numpy as np
from numpy.typing import NDArray

from mlcalc.arrays import (
    Array,
    Values,
    freeze_array,
    require_same_length,
    require_squarable,
)
from mlcalc.class_labels import factorize_labels
from mlcalc.errors import InputError
from mlcalc.training_data import Features, read_features

type Labels = NDArray[np.intp]  # counted from 0, and shown to a reader from 1
MAX_CLUSTERS = 100


def read_points(X: Values, max_rows: int | None = None) -> Features:
    """Validate `X`. `max_rows` limits the methods that compare every pair of rows."""
    inputs = read_features(X)
    require_squarable(inputs.X, "X")
    if max_rows and len(inputs.X) > max_rows:
        raise InputError(
            f"`X` must have at most {max_rows:,} rows, because this method compares every pair; "
            f"got {len(inputs.X):,}. Use a random sample."
        )
    return inputs


def read_centres(centres: Values, inputs: Features, name: str = "centres") -> Array:
    """Validate `centres` against the features of `inputs`. `name` is the caller's parameter."""
    rows = inputs.convert_rows(centres, name)
    if len(rows) > MAX_CLUSTERS:
        raise InputError(f"`{name}` must have at most {MAX_CLUSTERS} rows; got {len(rows):,}.")
    require_squarable(rows, name)
    return rows


def read_labels(labels: Values, inputs: Features) -> Labels:
    """Convert text or numeric labels to indices from 0, in sort order."""
    indices = factorize_labels(labels, "labels")[1]
    require_same_length(X=inputs.X, labels=indices)
    return freeze_array(indices)
