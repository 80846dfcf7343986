"""One state of k-means: the centres, and the assignment of each point to a centre."""

import operator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array, snap_to_zero
from mlcalc.clustering.lloyd import assign_points, compute_squared_distances, update_centres
from mlcalc.clustering.validation import Labels, read_centres, read_labels, read_points
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import add_squares, add_terms, divide_sum
from mlcalc.display.point_names import get_point_names
from mlcalc.training_data import Features

_MAX_NAMED = 8  # points that a step of working lists by name


@dataclass(frozen=True, eq=False)
class Clusters:
    """Cluster centres, with the index of each point's cluster in `labels`."""

    _unit_powers: ClassVar = {"centres": 1, "squared_distances": 2, "squares": 2, "inertia": 2}

    features: Features
    centres: Array
    labels: Labels

    @property
    def X(self) -> Array:
        """The points, one in each row."""
        return self.features.X

    @property
    def k(self) -> int:
        """The number of clusters."""
        return len(self.centres)

    @property
    def sizes(self) -> Labels:
        """The number of points in each cluster."""
        return np.bincount(self.labels, minlength=self.k)

    @property
    def squared_distances(self) -> Array:
        """The squared distance from every point (rows) to every centre (columns)."""
        return compute_squared_distances(self.X, self.centres)

    @cached_property
    def squares(self) -> Array:
        """The squared distance from each point to its own centre."""
        differences = snap_to_zero(self.X - self.centres[self.labels], scale=self.X)
        return freeze_array((differences**2).sum(axis=1))

    @property
    def inertia(self) -> float:
        """The sum of the squared distances from the points to their own centres."""
        return float(self.squares.sum())

    def members(self, cluster: int) -> list[str]:
        """Return the names of the points in `cluster`, counted from 0."""
        names = get_point_names(len(self.X))
        return [names[row] for row in np.flatnonzero(self.labels == cluster)]

    def updated(self) -> Clusters:
        """Return the state after the update step, which moves each centre to its points' mean."""
        centres = freeze_array(update_centres(self.X, self.labels, self.centres))
        return Clusters(self.features, centres, self.labels)

    def predict(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the index of the centre nearest to a new point."""
        rows, is_single_row = self.features.read(values, **by_name)
        labels = assign_points(rows, self.centres)
        return int(labels[0]) if is_single_row else labels

    def table(self) -> Table:
        """Tabulate the squared distances, with each point's own centre marked."""
        distances = [
            Field(f"to {c + 1}", Prose(rf"To $\boldsymbol{{\mu}}_{{{c + 1}}}$"), column)
            for c, column in enumerate(self.squared_distances.T)
        ]
        fields = (
            Field("point", "Point", get_point_names(len(self.X))),
            *distances,
            Field("cluster", "Cluster", self.labels + 1),
        )
        marked_cells = frozenset((row, f"to {c + 1}") for row, c in enumerate(self.labels))
        return Table(fields, marked=marked_cells)

    def working(self) -> list[Step]:
        """Return the worked sum of the inertia."""
        total, terms = format_sum(self.squares.tolist())
        tex = align_rows(
            format_equation(rf"J &= {total} \\ &= ?", *terms, self.inertia, compute=add_terms)
        )
        return [Step("Add the squared distance from each point to its own centre.", tex)]

    def distance_working(self, row: int) -> list[Step]:
        """Return the worked squared distances from the point in `row` to each centre."""
        steps, name = [], get_point_names(len(self.X))[row]
        for c, centre in enumerate(self.centres):
            pairs = np.column_stack([self.X[row], centre]).ravel()
            squares = " + ".join(["(? - ?)^2"] * len(centre))
            tex = format_equation(
                f"{squares} = ?",
                *pairs,
                self.squared_distances[row, c],
                compute=lambda *numbers: add_squares(
                    *map(operator.sub, numbers[::2], numbers[1::2], strict=True)
                ),
            )
            steps.append(Step(f"Find the squared distance from {name} to centre {c + 1}.", tex))
        return steps

    def update_working(self) -> list[Step]:
        """Return the worked mean of each cluster."""
        return [self._format_mean_step(c, mean) for c, mean in enumerate(self.updated().centres)]

    def _format_mean_step(self, c: int, mean: Array) -> Step:
        points = self.X[self.labels == c]
        if not len(points):
            return Step(f"Cluster {c + 1} has no points, so its centre stays where it is.")
        rows = []
        for j, column in enumerate(points.T):
            total, terms = format_sum(column.tolist())
            template = rf"x_{{{j + 1}}}: \quad & \frac{{{total}}}? = ? \vphantom{{\Bigg|}}"
            rows.append(format_equation(template, *terms, len(points), mean[j], compute=divide_sum))
        is_short_list = len(points) <= _MAX_NAMED
        member_names = ", ".join(self.members(c)) if is_short_list else f"{len(points):,} points"
        return Step(
            f"Cluster {c + 1} holds {member_names}. Take the mean of each feature.",
            align_rows(*rows),
        )


def assign_clusters(X: Values, centres: Values) -> Clusters:
    """Assign each row of `X` to the nearest of `centres`. The earlier centre wins a tie.

    >>> result = assign_clusters([1, 3, 10], centres=[0, 8])
    >>> result.labels.tolist(), result.inertia
    ([0, 0, 1], 14.0)
    """
    inputs = read_points(X)
    rows = read_centres(centres, inputs)
    result = Clusters(inputs, rows, freeze_array(assign_points(inputs.X, rows)))
    return attach_result_units(result, get_quantity_unit(X))


def clusters(X: Values, labels: Values) -> Clusters:
    """Create clusters from known `labels`, with each centre at the mean of its rows of `X`.

    >>> result = clusters([1, 3, 10], labels=[0, 0, 1])
    >>> result.centres.ravel().tolist(), result.inertia
    ([2.0, 10.0], 2.0)
    """
    X, labels = align_by_index(X=X, labels=labels)
    inputs = read_points(X)
    indices = read_labels(labels, inputs)
    result = Clusters(inputs, np.zeros((indices.max() + 1, len(inputs.names))), indices).updated()
    return attach_result_units(result, get_quantity_unit(X))
