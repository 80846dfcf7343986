"""The closed-form eigendecomposition of a 2 × 2 covariance matrix."""

import math
import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_array, require_squarable, snap_to_zero
from mlcalc.components.sign_convention import TIE_TOLERANCE, canonicalize_eigenvectors
from mlcalc.conversion.quantities import attach_result_units, get_magnitudes, get_quantity_unit
from mlcalc.display import Step, align_rows, format_equation, show
from mlcalc.display.operands import round_operands
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class Eigen:
    """The eigenvalues and eigenvectors of a symmetric 2 × 2 `matrix`."""

    matrix: Array

    @property
    def half_trace(self) -> float:
        """Half the trace, which is the mean of the two eigenvalues."""
        return float(self.matrix.trace() / 2)

    @property
    def half_difference(self) -> float:
        """Half the first variance minus half the second."""
        return float((self.matrix[0, 0] - self.matrix[1, 1]) / 2)

    @property
    def eigenvalue_radius(self) -> float:
        """The distance of each eigenvalue from `half_trace`."""
        return float(np.hypot(self.half_difference, self.matrix[0, 1]))

    @property
    def values(self) -> Array:
        """The eigenvalues, largest first."""
        return snap_to_zero(
            self.half_trace + np.array([self.eigenvalue_radius, -self.eigenvalue_radius]),
            scale=self.half_trace,
        )

    @property
    def unscaled(self) -> Array:
        """The first eigenvector, before it is normalized."""
        (s11, s12), (_, s22) = self.matrix
        if not s12:
            return np.array([1.0, 0] if s11 >= s22 else [0, 1.0])
        # Either row of S gives it. The row of the smaller variance avoids cancellation.
        dominant_entry = self.eigenvalue_radius + abs(self.half_difference)
        return np.array([dominant_entry, s12] if s11 >= s22 else [s12, dominant_entry])

    @property
    def vectors(self) -> Array:
        """The unit eigenvectors, one in each row."""
        a, b = self.unscaled / np.hypot(*self.unscaled)
        return canonicalize_eigenvectors(self.values, np.array([[a, b], [-b, a]]))[1]

    def value_working(self) -> list[Step]:
        """Return the worked steps for the eigenvalues."""
        (s11, s12), (_, s22) = self.matrix
        m, r, (first, second) = self.half_trace, self.eigenvalue_radius, self.values
        square, _ = round_operands(math.sqrt, r**2, r)
        *operands, square = round_operands(
            lambda s11, m, s12: (s11 - m) ** 2 + s12**2, s11, m, s12, square
        )
        root = format_equation(
            r"q &= \sqrt{(? - ?)^2 + ?^2} \\ &= \sqrt? = ?",
            *operands,
            *round_operands(math.sqrt, square, r),
        )
        eigenvalue_lines = [
            format_equation(r"\lambda_1 &= ? + ? = ?", m, r, first, compute=operator.add),
            format_equation(r"\lambda_2 &= ? - ? = ?", m, r, second, compute=operator.sub),
        ]
        return [
            Step(
                "Find the mean of the two variances.",
                format_equation(
                    r"\bar s = \frac{? + ?}2 = ?", s11, s22, m, compute=lambda a, b: (a + b) / 2
                ),
            ),
            Step("Find how far the eigenvalues lie from it.", align_rows(root)),
            Step("Add, and subtract.", align_rows(*eigenvalue_lines)),
        ]

    def vector_working(self) -> list[Step]:
        """Return the worked steps for the eigenvectors."""
        (s11, s12), (_, s22) = self.matrix
        first, second = (
            format_equation(rf"\mathbf{{u}}_{c + 1} = (?,\ ?)", *show(u, exact_figures=4))
            for c, u in enumerate(self.vectors)
        )
        orthogonal_step = Step(
            "The second is at right angles: swap the entries, and change one sign.", second
        )
        if not s12 or self.values[1] >= (1 - TIE_TOLERANCE) * self.values[0]:
            return [
                Step("With no covariance, take the axis of the larger variance.", first),
                orthogonal_step,
            ]
        largest, length = self.values[0], np.hypot(*self.unscaled)
        if s11 >= s22:
            rule = r"(\lambda_1 - s_{22},\ s_{12})"
            *operands, entry = round_operands(operator.sub, largest, s22, self.unscaled[0])
            vector = format_equation(r"(? - ?,\ ?) = (?,\ ?)", *operands, s12, entry, s12)
        else:
            rule = r"(s_{12},\ \lambda_1 - s_{11})"
            *operands, entry = round_operands(operator.sub, largest, s11, self.unscaled[1])
            vector = format_equation(r"(?,\ ? - ?) = (?,\ ?)", s12, *operands, s12, entry)
        is_flipped = self.unscaled @ self.vectors[0] < 0
        return [
            Step(f"The first eigenvector points along ${rule}$.", vector),
            Step(
                "Find the length of that.",
                format_equation(
                    r"\sqrt{?^2 + ?^2} = ?", *self.unscaled, length, compute=math.hypot
                ),
            ),
            Step(f"Divide by the length{', and change both signs' * bool(is_flipped)}.", first),
            orthogonal_step,
        ]

    def working(self) -> list[Step]:
        """Return the worked steps for the eigenvalues, then for the eigenvectors."""
        return self.value_working() + self.vector_working()


def eigen_2x2(S: Values) -> Eigen:
    """Compute the eigenvalues and eigenvectors of `S`, the covariance matrix of two features.

    >>> result = eigen_2x2([[17, 12], [12, 10]])
    >>> result.values.tolist(), result.vectors.round(9).tolist()
    ([26.0, 1.0], [[0.8, 0.6], [-0.6, 0.8]])
    """
    matrix = as_array(get_magnitudes(S), "S")
    if matrix.shape != (2, 2):
        raise InputError(
            f"`S` must have 2 rows of 2; got shape {matrix.shape}. For more features, use pca."
        )
    require_squarable(matrix, "S")
    if abs(matrix[0, 1] - matrix[1, 0]) > TIE_TOLERANCE * abs(matrix[0, 1]):
        raise InputError(
            f"`S` is not symmetric: its off-diagonal entries are {matrix[0, 1]:g} and "
            f"{matrix[1, 0]:g}. Give the same covariance in both."
        )
    result = Eigen(matrix)
    if result.values[1] < -TIE_TOLERANCE * abs(result.values[0]):
        raise InputError(
            f"`S` is not a covariance matrix: its eigenvalue {result.values[1]:g} would be a "
            "negative variance. Increase the variances, or decrease the covariance."
        )
    return attach_result_units(
        result, get_quantity_unit(S), matrix=1, values=1, half_trace=1, eigenvalue_radius=1
    )
