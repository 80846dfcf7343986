"""Norms, margins, distances and the hinge loss."""

import math
from typing import Any

import numpy as np

from mlcalc.arrays import Values, as_array, as_number, as_vector, require_same_length
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import get_magnitudes, get_quantity_unit
from mlcalc.display import NotDefined
from mlcalc.errors import InputError
from mlcalc.units import attach_unit

_NO_BOUNDARY = NotDefined("every weight is zero, so there is no boundary")


def norm(vector: Values) -> Any:
    """Return the Euclidean norm of `vector`.

    >>> norm([3, -4])
    5.0
    """
    length = math.hypot(*as_vector(get_magnitudes(vector), "vector"))
    return attach_unit(length, get_quantity_unit(vector))


def margin_width(weights: Values) -> float | NotDefined:
    """Return 2 / ‖w‖, the distance between the hyperplanes with scores −1 and +1.

    >>> margin_width([3, 4])
    0.4
    """
    length = norm(weights)
    return 2 / length if length else _NO_BOUNDARY


def distance_to_boundary(weights: Values, bias: float, point: Values) -> float | NotDefined:
    """Return the distance from `point` to the hyperplane w·x + b = 0.

    >>> distance_to_boundary([3, 4], -20, [2, 1])
    2.0
    """
    weights, point = align_by_index(weights=weights, point=point)
    w, x = as_vector(weights, "weights"), as_vector(point, "point")
    require_same_length(weights=w, point=x)
    length = norm(w)
    return abs(float(w @ x) + as_number(bias, "bias")) / length if length else _NO_BOUNDARY


def hinge_loss(y: Values, z: Values) -> Any:
    """Return max(0, 1 − yz) for labels `y` of −1 and +1, and scores `z`.

    >>> hinge_loss([1, 1, -1], [2, 0.25, 0.5]).tolist()
    [0.0, 0.75, 1.5]
    """
    y, z = align_by_index(y=y, z=z)
    signs, scores = as_array(y, "y"), as_array(z, "z")
    if (invalid := signs[np.abs(signs) != 1]).size:
        raise InputError(
            f"`y` must contain only -1 and +1; got {invalid[0]:g}. Write the label 0 as -1."
        )
    if signs.ndim and scores.ndim and signs.shape != scores.shape:
        raise InputError(
            f"`y` has shape {signs.shape} and `z` has shape {scores.shape}. Give one score for "
            "each label."
        )
    return np.maximum(0, 1 - signs * scores)
