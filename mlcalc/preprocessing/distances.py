"""Nearest neighbours by Euclidean distance, which depends on the scales of the features."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array, require_same_length
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.numbers import format_tex_text
from mlcalc.errors import InputError
from mlcalc.preprocessing.scaling import Scaler
from mlcalc.training_data import read_features


@dataclass(frozen=True, eq=False)
class Nearest:
    """The distances from the first of `points` to each of the others."""

    names: tuple[str, ...]
    feature_names: tuple[str, ...]
    points: Array  # after any scaling

    @property
    def differences(self) -> Array:
        """Each other point minus the first."""
        return self.points[1:] - self.points[0]

    @property
    def distances(self) -> Array:
        """The Euclidean distance from the first point to each other point."""
        return np.linalg.norm(self.differences, axis=1)

    @property
    def name(self) -> str:
        """The name of the nearest row. The earlier row wins a tie."""
        return self.names[1 + int(self.distances.argmin())]

    def table(self) -> Table:
        """Tabulate the differences and distances, with the nearest marked."""
        columns = zip(self.feature_names, self.differences.T, strict=True)
        fields = (
            Field("name", "To", self.names[1:]),
            *(
                Field(f"{name} difference", f"{name} difference", difference)
                for name, difference in columns
            ),
            Field("distance", "Distance", self.distances),
        )
        return Table(fields, marked=frozenset({(int(self.distances.argmin()), "distance")}))

    def working(self) -> list[Step]:
        """Return the worked distance to each other point."""
        steps: list[Step] = []
        for name, row, distance in zip(
            self.names[1:], self.differences, self.distances, strict=True
        ):
            squares, terms = format_sum(row.tolist(), "?^2", max_terms=3)
            total = format_equation(
                rf" &= \sqrt{{{squares}}} \\ &= ?", *terms, distance, compute=math.hypot
            )
            pair = format_tex_text(f"{self.names[0]} to {name}")
            instruction = (
                "Do the same again." if steps else "Square the differences, add, and take the root."
            )
            steps.append(Step(instruction, align_rows(pair + total)))
        return steps


def nearest(X: Values, names: Sequence[str], scaler: Scaler | None = None) -> Nearest:
    """Compute the Euclidean distance from the first row of `X` to each other row.

    `names` labels the rows. A `scaler` is applied first.

    >>> result = nearest([[0, 0], [3, 4], [6, 0]], ["A", "B", "C"])
    >>> result.name, result.distances.tolist()
    ('B', [5.0, 6.0])
    """
    X, names = align_by_index(X=X, names=names)
    inputs = scaler.features if scaler else read_features(X)
    points = np.reshape(scaler.transform(X), (-1, len(inputs.names))) if scaler else inputs.X
    require_same_length(rows=points, names=names)
    if len(points) < 2:
        raise InputError(f"`X` must have at least two rows; got {len(points)}.")
    result = Nearest(tuple(map(str, names)), inputs.names, freeze_array(points))
    unit = None if scaler else get_quantity_unit(X)
    return attach_result_units(result, unit, points=1, differences=1, distances=1)
