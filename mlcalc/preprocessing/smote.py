"""SMOTE: oversample a minority class by interpolating between its examples."""

import operator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from mlcalc.arrays import (
    Array,
    RowIndices,
    Values,
    as_count,
    as_proportion,
    as_vector,
    freeze_array,
    require_same_length,
)
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import (
    attach_result_units,
    convert_to_common_unit,
    get_quantity_unit,
)
from mlcalc.display import Step, align_rows, format_equation
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import as_column
from mlcalc.preprocessing.imbalance import Resampled, class_balance, group_rows_by_class
from mlcalc.seeds import create_rng

MAX_MINORITY_ROWS = 50_000  # each is compared with every other row of its class
_CHUNK_DISTANCES = 200_000  # few enough to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class SmotePoint:
    """The interpolation of the proportion `share` from `start` to `neighbour`."""

    _unit_powers: ClassVar = {"start": 1, "neighbour": 1, "point": 1}

    start: Array
    neighbour: Array
    share: float

    @property
    def point(self) -> Array:
        """The synthetic point."""
        return self.start + self.share * (self.neighbour - self.start)

    def working(self) -> list[Step]:
        """Return the worked steps of the interpolation."""
        differences, interpolations = [], []
        for j, (a, b, new) in enumerate(
            zip(self.start, self.neighbour, self.point, strict=True), 1
        ):
            differences.append(format_equation("? - ? &= ?", b, a, b - a, compute=operator.sub))
            interpolations.append(
                format_equation(
                    rf"x_{{{j}}} &= ? + ? \times ? = ?",
                    a,
                    self.share,
                    b - a,
                    new,
                    compute=lambda start, t, difference: start + t * difference,
                )
            )
        return [
            Step(
                "In each feature, subtract the example from its neighbour.",
                align_rows(*differences),
            ),
            Step("Move the same share of the way in every feature.", align_rows(*interpolations)),
        ]


@dataclass(frozen=True, eq=False)
class Smote(Resampled):
    """A data set after SMOTE. The original rows come first.

    `candidates`, `neighbours` and `shares` have an entry for each synthetic row.
    """

    candidates: RowIndices  # the k nearest rows of the same class, nearest first
    neighbours: RowIndices  # the selected candidate
    shares: Array

    @property
    def starts(self) -> RowIndices:
        """The index of the original row that each synthetic row starts from."""
        return self.rows[self.before.total :]

    @property
    def new(self) -> Array:
        """The synthetic rows."""
        return self.X[self.before.total :]

    def step(self, index: int) -> SmotePoint:
        """Return the interpolation that created the synthetic row at the zero-based `index`."""
        if not len(self.new):
            raise InputError(
                f"The classes were already balanced, so there is no synthetic row at index={index}."
            )
        i = as_count(index, "index", 0, len(self.new) - 1)
        return SmotePoint(self.X[self.starts[i]], self.X[self.neighbours[i]], float(self.shares[i]))

    def working(self, index: int = 0) -> list[Step]:
        """Return the worked steps of the synthetic row at `index`."""
        return self.step(index).working()


def smote_point(start: Values, neighbour: Values, share: float) -> SmotePoint:
    """Interpolate the proportion `share` of the way from `start` to `neighbour`.

    >>> smote_point([2, 10], [6, 2], 0.25).point.tolist()
    [3.0, 8.0]
    """
    start, neighbour = align_by_index(start=start, neighbour=neighbour)
    (first, second), unit = convert_to_common_unit(start=start, neighbour=neighbour)
    a, b = as_vector(first, "start"), as_vector(second, "neighbour")
    require_same_length(start=a, neighbour=b)
    result = SmotePoint(a, b, as_proportion(share, "share"))
    return attach_result_units(result, get_quantity_unit(start) and unit)


def smote(X: Values, y: Values, *, k: int = 5, seed: int = 0) -> Smote:
    """Oversample each class to the size of the largest, by SMOTE with `k` nearest neighbours.

    >>> result = smote([0, 1, 2, 8, 9], ["no", "no", "no", "yes", "yes"], k=1)
    >>> bool(8 <= result.new[0, 0] <= 9), result.after.counts
    (True, (3, 3))
    """
    inputs, labels, groups = group_rows_by_class(X, y)
    k, rng, size = as_count(k, "k", 1, 100), create_rng(seed), max(map(len, groups))
    starts, neighbours = np.empty((2, 0), dtype=np.intp)
    candidates, fractions = np.empty((0, k), dtype=np.intp), np.empty(0)
    for group in (group for group in groups if len(group) < size):
        _validate_class_size(labels[group[0]], len(group), k)
        neighbour_rows = group[_find_nearest_rows(inputs[group], k)]
        start, choice = np.divmod(rng.randint(neighbour_rows.size, size=size - len(group)), k)
        starts, neighbours = (
            np.r_[starts, group[start]],
            np.r_[neighbours, neighbour_rows[start, choice]],
        )
        candidates = np.r_[candidates, neighbour_rows[start]]
        fractions = np.r_[fractions, rng.uniform(size=len(start))]
    new = inputs[starts] + fractions[:, None] * (inputs[neighbours] - inputs[starts])
    rows = np.r_[np.arange(len(labels)), starts]
    result = Smote(
        freeze_array(np.r_[inputs, new]),
        freeze_array(labels[rows]),
        freeze_array(rows),
        class_balance(as_column(y)),
        freeze_array(candidates),
        freeze_array(neighbours),
        freeze_array(fractions),
    )
    return attach_result_units(result, get_quantity_unit(X), X=1, new=1)


def _validate_class_size(label: object, count: int, k: int) -> None:
    if count <= k:
        raise InputError(
            f'Class "{label}" has {count} row(s), too few for k={k} neighbours each. Decrease `k`, '
            "or use oversample."
        )
    if count > MAX_MINORITY_ROWS:
        raise InputError(
            f'Class "{label}" has {count:,} rows, and the limit is {MAX_MINORITY_ROWS:,}. Use '
            "oversample."
        )


def _find_nearest_rows(points: Array, k: int) -> RowIndices:
    """Return the indices of each point's `k` nearest other points."""
    points = points - np.median(points, axis=0)  # avoids cancellation in large values
    squared_norms, doubled, chunks = (points**2).sum(axis=1), -2 * points.T, []
    for rows in np.array_split(np.arange(len(points)), len(points) ** 2 // _CHUNK_DISTANCES + 1):
        # |a - b|² is |a|² - 2a·b + |b|², and |a|² is the same along a whole row.
        distances, chunk_indices = points[rows] @ doubled, np.arange(len(rows))
        distances += squared_norms
        nearest = [rows]  # a point is not its own neighbour
        for _ in range(k):
            distances[chunk_indices, nearest[-1]] = np.inf
            nearest.append(distances.argmin(axis=1))
        chunks.append(np.column_stack(nearest[1:]))
    return np.concatenate(chunks)
