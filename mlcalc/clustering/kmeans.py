"""k-means, with every step stored.

A round takes O(nkd) time. Only each round's centres are stored, because the labels can be
recomputed from them.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

import numpy as np

from mlcalc.arrays import Array, Values, as_count, freeze_array
from mlcalc.clustering import lloyd
from mlcalc.clustering.assignment import Clusters
from mlcalc.clustering.initialization import choose_plus_plus_centres, choose_random_centres
from mlcalc.clustering.validation import MAX_CLUSTERS, Labels, read_centres, read_points
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Prose, Table
from mlcalc.errors import InputError, require_known
from mlcalc.seeds import create_rng
from mlcalc.training_data import Features

MAX_ROUNDS = 3000
MAX_N_INIT = 1000
_INITIALIZERS = {"k-means++": choose_plus_plus_centres, "random": choose_random_centres}


@dataclass(frozen=True, eq=False)
class KMeans:
    """A run of k-means. Step 0 assigns the points, step 1 updates the centres, and so on."""

    _unit_powers: ClassVar = {"path": 1, "centres": 1, "inertia": 2, "inertias": 2}

    features: Features
    path: Array  # the centres at the start, and after each round that moved them
    converged: bool  # false if the centres still changed after MAX_ROUNDS

    @property
    def rounds(self) -> int:
        """The number of rounds that changed the centres."""
        return len(self.path) - 1

    @property
    def last_step(self) -> int:
        """The index of the final step."""
        return 2 * self.rounds

    def step(self, number: int) -> Clusters:
        """Return the clusters after step `number`."""
        round_index, updated = divmod(as_count(number, "number", 0, self.last_step), 2)
        labels = freeze_array(lloyd.assign_points(self.features.X, self.path[round_index]))
        return Clusters(self.features, self.path[round_index + updated], labels)

    @cached_property
    def final(self) -> Clusters:
        """The clusters after the final step. Raises InputError if the run did not converge."""
        if not self.converged:
            raise InputError(
                f"k-means did not converge in {self.rounds:,} rounds, so there are no final "
                "clusters. Use other initial centres, or `step` for an intermediate state."
            )
        return self.step(self.last_step)

    @property
    def centres(self) -> Array:
        """The final centres."""
        return self.final.centres

    @property
    def labels(self) -> Labels:
        """The final cluster index of each point."""
        return self.final.labels

    @property
    def inertia(self) -> float:
        """The final inertia."""
        return self.final.inertia

    @cached_property
    def inertias(self) -> Array:
        """The inertia after each step."""
        return freeze_array(np.array([self.step(s).inertia for s in range(self.last_step + 1)]))

    def predict(self, values: Values | None = None, /, **by_name: Values) -> Any:
        """Return the index of the final centre nearest to a new point."""
        return self.final.predict(values, **by_name)

    def table(self) -> Table:
        """Tabulate the inertia after each step."""
        steps = range(self.last_step + 1)
        fields = (
            Field("round", "Round", [s // 2 + 1 for s in steps]),
            Field("step", "Step", [("assign", "update")[s % 2] for s in steps]),
            Field("inertia", Prose("Inertia $J$"), self.inertias),
        )
        return Table(fields)


def k_means(
    X: Values, k: int | None = None, *, start: Values = "k-means++", n_init: int = 10, seed: int = 0
) -> KMeans:
    """Cluster `X` into `k` clusters by k-means.

    `start` is the initial centres, or "k-means++" or "random" to keep the best of `n_init` seeded
    runs.

    >>> run = k_means([1, 3, 11], start=[1, 3])
    >>> run.centres.ravel().tolist(), run.inertias.tolist()
    ([2.0, 11.0], [64.0, 32.0, 20.0, 2.0, 2.0])
    """
    if isinstance(start, str):
        if k is None:
            raise InputError(
                f'`k` is required with start="{start}". Give the number of clusters, or give the '
                "initial centres as `start`."
            )
        runs = k_means_runs(X, k, start=start, n_init=n_init, seed=seed)
        # Unlike `final`, `step` caches no labels, so memory does not grow with `n_init`.
        return min(runs, key=lambda run: (not run.converged, run.step(run.last_step).inertia))
    inputs = read_points(X)
    centres = read_centres(start, inputs, "start")
    if k not in (None, len(centres)):
        raise InputError(f"`k` is {k}, but `start` has {len(centres)} centres. Omit `k`.")
    return _run_lloyd(inputs, centres, get_quantity_unit(X))


def k_means_runs(
    X: Values, k: int, *, start: str = "k-means++", n_init: int = 10, seed: int = 0
) -> list[KMeans]:
    """Return all `n_init` runs of k-means, initialized by "k-means++" or "random".

    >>> [run.inertia for run in k_means_runs([1, 3, 11], 2, n_init=2)]
    [2.0, 2.0]
    """
    inputs, rng = read_points(X), create_rng(seed)
    k = as_count(k, "k", 1, min(len(inputs.X), MAX_CLUSTERS))
    require_known(start, _INITIALIZERS, "start")
    if (distinct_count := _count_distinct_rows(inputs.X, minimum=k)) < k:
        raise InputError(f"`X` has only {distinct_count} distinct row(s); got k={k}. Decrease `k`.")
    attempts = range(as_count(n_init, "n_init", 1, MAX_N_INIT))
    unit = get_quantity_unit(X)
    return [_run_lloyd(inputs, _INITIALIZERS[start](inputs.X, k, rng), unit) for _ in attempts]


def _count_distinct_rows(X: Array, minimum: int) -> int:
    """Count distinct rows, in a prefix of `X` if it has `minimum`: a full sort is slow."""
    prefix_count = len(np.unique(X[: 10 * minimum], axis=0))
    return prefix_count if prefix_count >= minimum else len(np.unique(X, axis=0))


def _run_lloyd(inputs: Features, centres: Array, unit: str | None) -> KMeans:
    rounds = lloyd.iterate_centres(inputs.X, centres)
    path = np.array(list(islice(rounds, MAX_ROUNDS + 1)))
    run = KMeans(inputs, freeze_array(path), converged=next(rounds, None) is None)
    return attach_result_units(run, unit)
