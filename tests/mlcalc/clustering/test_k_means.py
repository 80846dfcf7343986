import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, pairwise_distances, silhouette_samples

import mlcalc
from mlcalc import InputError, NotDefined
from mlcalc.clustering import kmeans

BLOBS = mlcalc.point_clouds([[0, 0], [9, 1], [4, 9], [12, 10]])
seeds = st.integers(0, 10_000)
# A small grid makes ties and repeated rows common.
grids = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=12)


@given(seeds, st.integers(1, 5), st.integers(1, 4))
def test_run_matches_scikit_learn_from_the_same_start(seed, k, d):
    X = np.random.default_rng(seed).normal(size=(60, d))
    actual, expected = mlcalc.k_means(X, start=X[:k]), KMeans(k, init=X[:k], tol=0).fit(X)
    assert actual.labels.tolist() == expected.labels_.tolist()
    assert actual.centres == pytest.approx(expected.cluster_centers_)
    assert actual.inertia == pytest.approx(expected.inertia_)
    assert actual.predict(X + 0.1).tolist() == expected.predict(X + 0.1).tolist()


def test_each_round_matches_scikit_learn_with_that_max_iter():
    run = mlcalc.k_means(BLOBS, start=BLOBS[[0, 1, 30, 60]])
    assert run.rounds > 1
    for completed_count in range(1, run.rounds + 1):
        expected = KMeans(4, init=run.path[0], tol=0, max_iter=completed_count).fit(BLOBS)
        assert run.step(2 * completed_count).centres == pytest.approx(expected.cluster_centers_)
        assert run.inertias[2 * completed_count] == pytest.approx(expected.inertia_)


@given(grids, grids)
def test_inertia_never_increases_and_final_state_is_a_fixed_point(X, start):
    run = mlcalc.k_means(X, start=start)
    assert run.converged
    assert (np.diff(run.inertias) <= 1e-12).all()
    assert run.final.updated().centres.tolist() == run.centres.tolist()


def test_clusters_are_invariant_to_a_large_offset():
    near, far = mlcalc.k_means(BLOBS, 4), mlcalc.k_means(BLOBS + 1e9, 4)
    assert adjusted_rand_score(near.labels, far.labels) == 1
    assert far.inertia == pytest.approx(near.inertia)
    scores = mlcalc.silhouette(BLOBS + 1e9, near.labels).scores
    assert scores == pytest.approx(silhouette_samples(BLOBS, near.labels), abs=1e-6)


def test_tie_selects_earlier_centre_and_empty_cluster_keeps_its_centre():
    run = mlcalc.k_means([5], start=[4, 6])
    assert (run.labels.tolist(), run.centres.tolist()) == ([0], [[5], [6]])
    assert "no points" in run.step(0).update_working()[1].say


def test_equal_rows_have_no_inertia():
    assert mlcalc.k_means([0.1, 0.1, 0.1], 1).inertia == 0


def test_run_that_reaches_max_rounds_is_not_converged(monkeypatch):
    monkeypatch.setattr(kmeans, "MAX_ROUNDS", 1)
    run = mlcalc.k_means([1, 3, 11], start=[1, 3])
    assert (run.converged, run.rounds) == (False, 1)


def test_k_means_plus_plus_draws_by_squared_distance():
    starts = np.array([run.path[0, :, 0] for run in mlcalc.k_means_runs([0, 1, 3], 2, n_init=900)])
    assert (starts[:, 0] == 0).mean() == pytest.approx(1 / 3, abs=0.05)
    assert (starts[starts[:, 0] == 0, 1] == 3).mean() == pytest.approx(9 / 10, abs=0.05)
    assert (starts[:, 0] != starts[:, 1]).all()


def test_elbow_and_silhouette_recover_the_cluster_count():
    curve = mlcalc.elbow(BLOBS, 6)
    expected = [KMeans(k, n_init=10, random_state=0).fit(BLOBS).inertia_ for k in range(1, 5)]
    assert curve.inertias[:4] == pytest.approx(expected)
    assert curve.elbow_k == curve.best_by_silhouette == 4
    assert isinstance(curve.silhouettes[0], NotDefined)


@given(grids.filter(lambda rows: len(rows) > 3), seeds)
def test_silhouettes_match_scikit_learn(X, seed):
    labels = ["a", "b", *np.random.default_rng(seed).choice(list("abc"), len(X) - 2)]
    assert mlcalc.silhouette(X, labels).scores == pytest.approx(silhouette_samples(X, labels))


def test_silhouette_working_uses_the_nearest_other_cluster():
    steps = mlcalc.silhouette([0, 2, 50, 7, 9], [0, 0, 1, 2, 2]).working(0)
    assert steps[1].tex == r"b = \frac{{7} + {9}}{2} = {8}"
    assert steps[2].tex.endswith("{0.75}")


@given(seeds)
def test_voronoi_edge_is_equidistant_from_its_two_nearest_centres(seed):
    centres = np.random.default_rng(seed).random((5, 2))
    borders = mlcalc.cluster_borders(centres, (0, 1), (0, 1))
    assert len(borders) >= 4
    nearest = np.sort(pairwise_distances(np.vstack(borders), centres))
    assert nearest[:, 0] == pytest.approx(nearest[:, 1])


def test_hundred_thousand_rows_are_clustered():
    X = mlcalc.point_clouds([[0, 0], [20, 0]], size=50_000)
    assert mlcalc.k_means(X, 2, n_init=1).final.sizes.tolist() == [50_000, 50_000]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.k_means([], 1), "empty"),
        (lambda: mlcalc.k_means([[1, 2], [3]], 1), "ragged"),
        (lambda: mlcalc.k_means([1, np.nan], 1), "missing value"),
        (lambda: mlcalc.k_means([1, 1e200], 1), "too large"),
        (lambda: mlcalc.k_means([1, 2]), "`k` is required"),
        (lambda: mlcalc.k_means([1, 2], 3), "from 1 to 2"),
        (lambda: mlcalc.k_means([4, 4, 4], 2), "only 1 distinct"),
        (lambda: mlcalc.k_means([1, 2], 2, start="randm"), 'mean "random"'),
        (lambda: mlcalc.k_means([1, 2], 2, start=[1]), "`start` has 1"),
        (lambda: mlcalc.k_means(BLOBS, start=[1, 2]), "each of `start` has 1"),
        (lambda: mlcalc.k_means([1, 2], 2).predict(5000), "far outside"),
        (lambda: mlcalc.compute_seeding_probabilities([1, 2], [1, 2]), "fewer clusters"),
        (lambda: mlcalc.clusters([1, 2], [0]), "lengths differ"),
        (lambda: mlcalc.clusters([1, 2], ["a", None]), "missing value in row 2"),
        (lambda: mlcalc.silhouette(np.arange(10_001), np.arange(10_001)), "at most 10,000"),
        (lambda: mlcalc.point_clouds([[0, 0]], size=[1, 2]), "one for each centre"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_distinct_rows_are_counted_after_a_prefix_of_duplicates():
    X = [0] * 100 + [5, 9]
    assert sorted(mlcalc.k_means(X, 3).centres.ravel()) == [0, 5, 9]
    with pytest.raises(mlcalc.InputError, match="only 3 distinct"):
        mlcalc.k_means(X, 4)
