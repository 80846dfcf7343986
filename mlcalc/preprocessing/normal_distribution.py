"""The standard normal distribution."""

import math

import numpy as np

from mlcalc.arrays import Array, Values, as_array, as_number


def compute_normal_pdf(z: Values) -> Array:
    """Return the standard normal probability density at `z`.

    >>> round(float(compute_normal_pdf(0)), 4)
    0.3989
    """
    return np.exp(-(as_array(z, "z") ** 2) / 2) / math.sqrt(2 * math.pi)


def compute_normal_coverage(z: float) -> float:
    """Return the probability that a normal value is within `z` standard deviations.

    The distance is measured from the mean, in either direction.

    >>> round(compute_normal_coverage(1), 4)
    0.6827
    """
    return math.erf(abs(as_number(z, "z")) / math.sqrt(2))
