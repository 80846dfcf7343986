"""Silhouette coefficients, which compare each point's own cluster with the nearest other.

They take O(n²) time and O(n) memory.
"""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_count, freeze_array
from mlcalc.clustering.validation import Labels, read_labels, read_points
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.display import Field, NotDefined, Prose, Step, Table, format_equation, format_sum
from mlcalc.display.operands import divide_difference, divide_sum
from mlcalc.display.point_names import get_point_names

MAX_ROWS = 10_000


@dataclass(frozen=True, eq=False)
class Silhouette:
    """The mean distances `a` and `b` of each point, which give its silhouette coefficient."""

    X: Array
    labels: Labels
    a: Array  # the mean distance to the other points of the same cluster
    b: Array  # the mean distance to the points of the nearest other cluster
    neighbours: Labels  # the index of that nearest other cluster

    @property
    def scores(self) -> Array:
        """Each point's coefficient, (b − a) / max(a, b). A singleton cluster scores 0."""
        larger = np.maximum(self.a, self.b)
        is_defined = (np.bincount(self.labels)[self.labels] > 1) & (larger > 0)
        return np.divide(self.b - self.a, larger, out=np.zeros(len(larger)), where=is_defined)

    @property
    def mean(self) -> float:
        """The mean coefficient."""
        return float(self.scores.mean())

    def table(self) -> Table:
        """Tabulate each point's a, b and coefficient."""
        fields = (
            Field("point", "Point", get_point_names(len(self.X)), footer="Mean"),
            Field("a", Prose("$a$"), self.a),
            Field("b", Prose("$b$"), self.b),
            Field("s", Prose("$s$"), self.scores, digits=2, footer=self.mean),
        )
        return Table(fields)

    def working(self, row: int = 0) -> list[Step]:
        """Return the worked coefficient of the point in `row`."""
        row = as_count(row, "row", 0, len(self.X) - 1)
        name, distances = get_point_names(len(self.X))[row], _compute_distances_from(self.X, row)
        own = (self.labels == self.labels[row]) & (np.arange(len(self.X)) != row)
        a, b = self.a[row], self.b[row]
        if not own.any() or max(a, b) == 0:
            return [Step(f"{name} has no distances to compare, so it scores 0.", "s = 0")]
        return [
            Step(
                f"Take the mean distance from {name} to the other points of its own cluster.",
                _format_mean("a", distances[own]),
            ),
            Step(
                f"Take the mean distance from {name} to the points of the nearest other cluster.",
                _format_mean("b", distances[self.labels == self.neighbours[row]]),
            ),
            Step(
                "Subtract, and divide by the larger of the two.",
                format_equation(
                    r"s = \frac{? - ?}? = ?",
                    b,
                    a,
                    max(a, b),
                    self.scores[row],
                    compute=divide_difference,
                ),
            ),
        ]


def silhouette(X: Values, labels: Values) -> Silhouette | NotDefined:
    """Compute the silhouette coefficient of each row of `X`, clustered by `labels`.

    For the point 0 below, a is 1 and b is 5, so it scores (5 − 1) / 5.

    >>> silhouette([0, 1, 5], labels=[0, 0, 1]).scores.tolist()
    [0.8, 0.75, 0.0]
    """
    X, labels = align_by_index(X=X, labels=labels)
    inputs = read_points(X, MAX_ROWS)
    indices = read_labels(labels, inputs)
    sizes = np.bincount(indices)
    if len(sizes) == 1:
        return NotDefined("There is only one cluster, so there is no other to compare it with.")
    a, b = np.zeros((2, len(indices)))
    neighbours = np.zeros_like(indices)
    for row, own in enumerate(indices):
        totals = np.bincount(indices, weights=_compute_distances_from(inputs.X, row))
        a[row] = totals[own] / max(sizes[own] - 1, 1)
        means = totals / sizes
        means[own] = np.inf
        b[row], neighbours[row] = means.min(), means.argmin()
    return Silhouette(inputs.X, indices, freeze_array(a), freeze_array(b), freeze_array(neighbours))


def _compute_distances_from(X: Array, row: int) -> Array:
    return np.linalg.norm(X - X[row], axis=1)


def _format_mean(symbol: str, distances: Array) -> str:
    total, terms = format_sum(distances.tolist(), max_terms=4)
    return format_equation(
        rf"{symbol} = \frac{{{total}}}? = ?",
        *terms,
        len(distances),
        distances.mean(),
        compute=divide_sum,
    )
