"""The elbow method: compare the best k-means run for each k by inertia and silhouette."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mlcalc.arrays import Array, Values, as_count
from mlcalc.clustering.kmeans import KMeans, k_means
from mlcalc.clustering.silhouettes import silhouette
from mlcalc.clustering.validation import MAX_CLUSTERS
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, NotDefined, Prose, Table


@dataclass(frozen=True, eq=False)
class Elbow:
    """The best k-means run for each k from 1."""

    runs: tuple[KMeans, ...]  # for k = 1, 2, ...

    @property
    def ks(self) -> list[int]:
        """The values of k."""
        return list(range(1, len(self.runs) + 1))

    def run(self, k: int) -> KMeans:
        """Return the best run with `k` clusters."""
        return self.runs[as_count(k, "k", 1, len(self.runs)) - 1]

    @property
    def inertias(self) -> Array:
        """The inertia for each k."""
        return np.array([run.final.inertia for run in self.runs])

    @property
    def inertia_decreases(self) -> Array:
        """The decrease in inertia from each additional cluster, starting at k = 2."""
        return -np.diff(self.inertias)

    @property
    def elbow_k(self) -> int | NotDefined:
        """The k whose decrease in inertia is largest relative to the next. This is a heuristic."""
        if len(self.runs) < 3:
            return NotDefined("A curve needs three values of k before it can bend.")
        # arctan2 has the same order as the ratio, and allows a zero denominator.
        return 2 + int(np.arctan2(self.inertia_decreases[:-1], self.inertia_decreases[1:]).argmax())

    @cached_property
    def silhouettes(self) -> tuple[float | NotDefined, ...]:
        """The mean silhouette for each k. It is computed on first use, in O(n²) time."""
        results = (silhouette(run.features.X, run.labels) for run in self.runs)
        return tuple(s if isinstance(s, NotDefined) else s.mean for s in results)

    @property
    def best_by_silhouette(self) -> int:
        """The k with the highest mean silhouette."""
        scores = [-np.inf if isinstance(s, NotDefined) else s for s in self.silhouettes]
        return 1 + int(np.argmax(scores))

    def table(self) -> Table:
        """Tabulate each k's inertia and its decrease."""
        fields = (
            Field("k", Prose("$k$"), self.ks),
            Field("inertia", "Inertia", self.inertias),
            Field("drop", "Drop", ["", *self.inertia_decreases]),
        )
        return Table(fields)


def elbow(X: Values, most: int = 8, *, n_init: int = 10, seed: int = 0) -> Elbow:
    """Run k-means `n_init` times for each k from 1 to `most`, and keep each k's best run.

    >>> curve = elbow([0, 2, 10, 12], most=3)
    >>> curve.inertias.tolist(), curve.elbow_k
    ([104.0, 4.0, 2.0], 2)
    """
    ks = range(1, as_count(most, "most", 2, MAX_CLUSTERS) + 1)
    curve = Elbow(tuple(k_means(X, k, n_init=n_init, seed=seed) for k in ks))
    return attach_result_units(curve, get_quantity_unit(X), inertias=2, inertia_decreases=2)
