"""Agglomerative hierarchical clustering: a tree of merges that can be cut at any level.

It stores the distance between every pair of rows, so it needs O(n²) memory.
"""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from mlcalc.arrays import Array, Values, as_count, as_number, freeze_array
from mlcalc.clustering.linkage import LINKAGES, Merge, iterate_merges
from mlcalc.clustering.validation import Labels, read_points
from mlcalc.conversion.quantities import attach_result_units, convert_parameter, get_quantity_unit
from mlcalc.display import Field, Table
from mlcalc.display.point_names import get_point_names
from mlcalc.errors import InputError, require_known

MAX_ROWS = 3000  # the distance matrix is then 72 MB


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """The merges of an agglomerative clustering of `X`, in order."""

    X: Array
    linkage: str
    merges: tuple[Merge, ...]
    unit: str | None = None  # of the distances

    @property
    def n(self) -> int:
        """The number of points."""
        return len(self.X)

    @property
    def heights(self) -> Array:
        """The linkage distance of each merge."""
        return np.array([height for _, _, height in self.merges])

    @property
    def order(self) -> list[int]:
        """The row indices in the dendrogram's leaf order."""
        return self._get_cluster_rows(1)[0]

    def labels(self, k: int) -> Labels:
        """Return each point's cluster index when the tree is cut into `k` clusters."""
        labels = np.zeros(self.n, dtype=np.intp)
        for cluster, rows in enumerate(self._get_cluster_rows(k).values()):
            labels[rows] = cluster
        return freeze_array(labels)

    def groups(self, k: int) -> list[str]:
        """Return the names of the `k` clusters, such as AB."""
        return [self._format_cluster_name(rows) for rows in self._get_cluster_rows(k).values()]

    def count_at(self, height: float) -> int:
        """Return the number of clusters after every merge at or below `height`."""
        limit = as_number(convert_parameter(height, self.unit, "height"), "height")
        return self.n - int((self.heights <= limit).sum())

    def branches(self) -> list[Array]:
        """Return the four vertices of each merge's link in the dendrogram."""
        nodes = {row: (float(position), 0.0) for position, row in enumerate(self.order)}
        links = []
        for p, q, height in self.merges:
            left, right = nodes[p], nodes.pop(q)
            links.append(np.array([left, (left[0], height), (right[0], height), right]))
            nodes[p] = ((left[0] + right[0]) / 2, height)
        return links

    def distances(self, after: int = 0) -> Table:
        """Tabulate the cluster distances after `after` merges, with the next pair marked."""
        after = as_count(after, "after", 0, self.n - 2)
        matrix = _compute_distance_matrix(self.X)
        list(islice(iterate_merges(matrix, LINKAGES[self.linkage]), after))
        remaining, names = list(self._get_cluster_rows(self.n - after)), self.groups(self.n - after)
        fields = [
            Field(
                name, name, [matrix[row, column] if row > column else "" for row in remaining[1:]]
            )
            for name, column in zip(names[:-1], remaining[:-1], strict=True)
        ]
        first, second = map(remaining.index, self.merges[after][:2])
        marked = frozenset({(second - 1, names[first])})
        return Table((Field("", "", names[1:]), *fields), marked=marked)

    def table(self) -> Table:
        """Tabulate each merge and its distance."""
        rows, joins = {row: [row] for row in range(self.n)}, []
        for p, q, _ in self.merges:
            joins.append(
                f"{self._format_cluster_name(rows[p])} and {self._format_cluster_name(rows[q])}"
            )
            rows[p] += rows.pop(q)
        fields = (
            Field("merge", "Merge", list(range(1, self.n))),
            Field("joins", "Joins", joins),
            Field("height", "Distance", self.heights),
        )
        return Table(fields)

    def _get_cluster_rows(self, k: int) -> dict[int, list[int]]:
        rows = {row: [row] for row in range(self.n)}
        for p, q, _ in self.merges[: self.n - as_count(k, "k", 1, self.n)]:
            rows[p] += rows.pop(q)
        return rows

    def _format_cluster_name(self, rows: list[int]) -> str:
        names = get_point_names(self.n)
        if names[0].isalpha():
            return "".join(names[row] for row in sorted(rows))
        return f"row {names[rows[0]]}" if len(rows) == 1 else f"{len(rows):,} rows"


def hierarchical(X: Values, linkage: str = "complete") -> Hierarchy:
    """Cluster `X` agglomeratively, by "single", "complete", "average" or "ward" `linkage`.

    >>> tree = hierarchical([0, 1, 5], "single")
    >>> tree.heights.tolist(), tree.groups(2)
    ([1.0, 4.0], ['AB', 'C'])
    """
    inputs = read_points(X, MAX_ROWS)
    points = inputs.X
    require_known(linkage, LINKAGES, "linkage")
    if len(points) < 2:
        raise InputError(f"`X` must have at least two rows; got {len(points)}.")
    merges = tuple(iterate_merges(_compute_distance_matrix(points), LINKAGES[linkage]))
    tree = Hierarchy(points, linkage, merges, inputs.common_unit)
    return attach_result_units(tree, get_quantity_unit(X), heights=1)


def _compute_distance_matrix(X: Array) -> Array:
    distances = np.empty((len(X), len(X)))
    for row, point in enumerate(X):
        distances[row] = np.linalg.norm(X - point, axis=1)
    return distances
