"""The projection of data on one direction."""

import operator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from mlcalc.arrays import Array, Values, as_number, as_vector, freeze_array, snap_to_zero
from mlcalc.components.covariances import Covariance, compute_covariance
from mlcalc.components.formatting import require_two_features
from mlcalc.components.formulas import reconstruct_rows
from mlcalc.conversion.pandas_objects import order_by_labels
from mlcalc.conversion.quantities import attach_result_units, get_magnitudes, get_quantity_unit
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import add_products
from mlcalc.display.point_names import get_point_names
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class Projection:
    """The centred `data`, projected on the unit vector `direction`."""

    _unit_powers: ClassVar = {
        "scores": 1,
        "projections": 1,
        "variance": 2,
        "reconstruction_error": 2,
    }

    data: Covariance
    direction: Array  # of length 1

    @cached_property
    def scores(self) -> Array:
        """The coordinate of each point along the direction."""
        centred = self.data.centred
        return freeze_array(
            snap_to_zero(centred @ self.direction, scale=np.abs(centred).sum(axis=1))
        )

    @property
    def variance(self) -> float:
        """The variance of the scores."""
        return float(np.mean(self.scores**2))

    @property
    def reconstruction_error(self) -> float:
        """The mean squared distance from the points to the line."""
        total = self.data.total
        return float(snap_to_zero(max(total - self.variance, 0), scale=4 * total))

    @property
    def projections(self) -> Array:
        """The orthogonal projection of each point on the line, in the original features."""
        return reconstruct_rows(self.scores[:, None], self.data.mean, self.direction[None])

    @property
    def angle(self) -> float:
        """The line's angle from the first feature's axis, in degrees from 0 up to 180."""
        require_two_features(len(self.direction))
        return float(np.degrees(np.arctan2(self.direction[1], self.direction[0])) % 180)

    def table(self) -> Table:
        """Tabulate the centred values, the scores and their squares."""
        centred = [
            Field(f"centred {j + 1}", Prose(rf"$\tilde x_{{{j + 1}}}$"), column)
            for j, column in enumerate(self.data.centred.T)
        ]
        squares = self.scores**2
        return Table((
            Field("point", "Point", get_point_names(len(squares)), footer="Sum"),
            *centred,
            Field("score", Prose("$z$"), self.scores),
            Field("square", Prose("$z^2$"), squares, footer=squares.sum()),
        ))  # fmt: skip

    def score_working(self, row: int) -> list[Step]:
        """Return the worked score of the point in `row`."""
        require_two_features(len(self.direction))
        pairs = np.column_stack([self.direction, self.data.centred[row]]).ravel()
        tex = format_equation(
            r"z &= ? \times ? + ? \times ? \\ &= ?", *pairs, self.scores[row], compute=add_products
        )
        name = get_point_names(len(self.scores))[row]
        return [
            Step(
                f"For {name}, multiply each centred value by its weight, and add.", align_rows(tex)
            )
        ]

    def working(self) -> list[Step]:
        """Return the worked variance of the scores."""
        n = len(self.scores)
        tex = format_equation(
            r"\sigma_z^2 = \frac?? = ?",
            n * self.variance,
            n,
            self.variance,
            compute=operator.truediv,
        )
        return [Step("The scores have a mean of 0, so their variance is their mean square.", tex)]


def variance_along(X: Values, direction: Values) -> Projection:
    """Project the rows of `X` on the line through their mean along a nonzero `direction`.

    >>> result = variance_along([[0, 0], [6, 8]], [3, 4])
    >>> result.scores.tolist(), result.variance
    ([-5.0, 5.0], 25.0)
    """
    data = compute_covariance(X)
    if data.features.named:
        direction = order_by_labels(direction, data.features.names, "direction")
    u = as_vector(get_magnitudes(direction), "direction")
    if len(u) != len(data.mean):
        raise InputError(
            f"`X` has {len(data.mean)} feature(s), but `direction` has {len(u)}. Give one weight "
            "for each feature."
        )
    if not u.any():
        raise InputError(f"`direction` must be a nonzero vector; got {[0] * len(u)}.")
    u = u / np.abs(u).max()  # so that its length cannot overflow
    result = Projection(data, freeze_array(u / np.linalg.norm(u)))
    return attach_result_units(result, get_quantity_unit(X))


def direction_at(degrees: float) -> Array:
    """Return the unit vector at an angle of `degrees` from the first feature's axis.

    >>> direction_at(90).tolist()
    [0.0, 1.0]
    """
    radians = np.radians(as_number(degrees, "degrees") % 360)
    return freeze_array(snap_to_zero(np.array([np.cos(radians), np.sin(radians)]), scale=1))
