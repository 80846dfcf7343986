"""The covariance matrix of a set of features."""

import operator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mlcalc.arrays import Array, Values, as_matrix, freeze_array, require_no_overflow, snap_to_zero
from mlcalc.components.formatting import format_matrix, require_two_features
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.point_names import get_point_names
from mlcalc.errors import InputError
from mlcalc.training_data import Features, read_features

_SAMPLE_ROWS = 200  # rows used to estimate the mean
_BLOCK_SIZE = 32_768  # values handled at a time, so that they stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Covariance:
    """The mean and the covariance matrix of `features`, computed on first use."""

    features: Features

    @property
    def X(self) -> Array:
        """The data, with a row for each example."""
        return self.features.X

    @cached_property
    def mean(self) -> Array:
        """The mean of each feature."""
        return freeze_array(snap_to_zero(self._origin + self._offset, scale=self.X[0]))

    @cached_property
    def centred(self) -> Array:
        """The data minus its mean."""
        return freeze_array(snap_to_zero(self.X - self._origin - self._offset, scale=self.X))

    @property
    def matrix(self) -> Array:
        """The covariance matrix, with divisor n."""
        offset, products = self._moments
        size = np.sqrt(products.diagonal())
        return snap_to_zero(products - np.outer(offset, offset), scale=np.outer(size, size))

    @property
    def total(self) -> float:
        """The total variance, which is the trace of the matrix."""
        return float(self.matrix.trace())

    def table(self) -> Table:
        """Tabulate the centred values of two features, and their products."""
        require_two_features(self.X.shape[1])
        (first, second), sums = self.centred.T, self.matrix * len(self.X)
        return Table((
            Field("point", "Point", get_point_names(len(self.X)), footer="Sum"),
            Field("first", Prose(r"$\tilde x_1$"), first),
            Field("second", Prose(r"$\tilde x_2$"), second),
            Field("first squared", Prose(r"$\tilde x_1^2$"), first**2, footer=sums[0, 0]),
            Field("second squared", Prose(r"$\tilde x_2^2$"), second**2, footer=sums[1, 1]),
            Field("product", Prose(r"$\tilde x_1 \tilde x_2$"), first * second, footer=sums[0, 1]),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked steps from the sums of products to the matrix."""
        require_two_features(self.X.shape[1])
        n, S = len(self.X), self.matrix
        rows = [
            format_equation(
                rf"s_{{{j + 1}{m + 1}}} &= ? / ? = ?",
                n * S[j, m],
                n,
                S[j, m],
                compute=operator.truediv,
            )
            for j, m in ((0, 0), (1, 1), (0, 1))
        ]
        return [
            Step("Divide each sum by $n$.", align_rows(*rows)),
            Step(
                "The variances go on the diagonal, and the covariance in both other places.",
                format_matrix("S", S),
            ),
        ]

    @cached_property
    def _origin(self) -> Array:
        """An estimate of the mean. Subtracting it avoids cancellation in large values."""
        sample = self.X[:: 1 + len(self.X) // _SAMPLE_ROWS]
        with np.errstate(over="ignore", invalid="ignore"):
            return require_no_overflow(sample[0] + (sample - sample[0]).mean(axis=0))

    @property
    def _offset(self) -> Array:
        """The mean minus `_origin`."""
        n, d = self.X.shape
        return self._moments[0] if n >= d else (self.X - self._origin).mean(axis=0)

    @cached_property
    def _moments(self) -> tuple[Array, Array]:
        """The first and second moments about `_origin`."""
        n, d = self.X.shape
        sums, products, step = np.zeros(d), np.zeros((d, d)), max(_BLOCK_SIZE // d, d)
        origins = np.tile(self._origin, (min(step, n), 1))  # quicker than broadcasting short rows
        with np.errstate(over="ignore", invalid="ignore"):
            for block in np.split(self.X, range(step, n, step)):
                rows = block - origins[: len(block)]
                sums += np.ones(len(rows)) @ rows
                products += rows.T @ rows
        return sums / n, require_no_overflow(products) / n


def covariance(X: Values) -> Covariance:
    """Compute the mean and the covariance matrix of the columns of `X`, with divisor n.

    >>> covariance([[0, 0], [2, 6]]).matrix.tolist()
    [[1.0, 3.0], [3.0, 9.0]]
    """
    return attach_result_units(
        compute_covariance(X), get_quantity_unit(X), mean=1, centred=1, matrix=2, total=2
    )


def compute_covariance(X: Values) -> Covariance:
    """Return the covariance of `X`, in plain numbers."""
    if type(X) is np.ndarray and X.ndim == 2:  # it has no units to read, column by column
        inputs = replace(read_features(X[:1]), X=as_matrix(X, "X"))
    else:
        inputs = read_features(X)
    if len(inputs.X) < 2:
        raise InputError(f"`X` must have at least two rows; got {len(inputs.X)}.")
    return Covariance(inputs)
