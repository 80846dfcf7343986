"""Initialization of the k-means centres: k-means++ and uniform sampling."""

from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values
from mlcalc.clustering.assignment import assign_clusters
from mlcalc.clustering.lloyd import compute_squared_distances
from mlcalc.conversion.quantities import get_magnitudes
from mlcalc.display import Field, Prose, Table, percent
from mlcalc.display.point_names import get_point_names
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class SeedingProbabilities:
    """The probability that k-means++ selects each point as the next centre."""

    squares: Array  # from each point to the nearest centre chosen so far

    @property
    def total(self) -> float:
        """The sum of the squared distances."""
        return float(self.squares.sum())

    @property
    def chances(self) -> Array:
        """Each point's probability: its squared distance divided by the total."""
        return self.squares / self.total

    def table(self) -> Table:
        """Tabulate each point's squared distance and probability."""
        fields = (
            Field("point", "Point", get_point_names(len(self.squares)), footer="Total"),
            Field("square", Prose("$D^2$"), self.squares, footer=self.total),
            Field("chance", "Chance", percent(self.chances), footer=percent(1)),
        )
        return Table(fields)


def compute_seeding_probabilities(X: Values, centres: Values) -> SeedingProbabilities:
    """Compute each point's probability of being the next k-means++ centre.

    `centres` are those selected so far.

    >>> compute_seeding_probabilities([0, 1, 3], centres=[0]).chances.tolist()
    [0.0, 0.1, 0.9]
    """
    return _normalize_squares(get_magnitudes(assign_clusters(X, centres).squares))


def choose_plus_plus_centres(X: Array, k: int, rng: np.random.RandomState) -> Array:
    """Sample `k` rows, each in proportion to its squared distance from earlier ones."""
    rows = [rng.randint(len(X))]
    squares = np.full(len(X), np.inf)
    while len(rows) < k:
        squares = np.minimum(squares, compute_squared_distances(X, X[rows[-1:]])[:, 0])
        rows.append(rng.choice(len(X), p=_normalize_squares(squares).chances))
    return X[rows]


def choose_random_centres(X: Array, k: int, rng: np.random.RandomState) -> Array:
    """Sample `k` rows uniformly, without replacement."""
    return X[rng.choice(len(X), k, replace=False)]


def _normalize_squares(squares: Array) -> SeedingProbabilities:
    if not squares.any():
        raise InputError(
            f"All {len(squares)} rows of `X` coincide with a centre, so no further centre can be "
            "selected. Use fewer clusters."
        )
    return SeedingProbabilities(squares)
