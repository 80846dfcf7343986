from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

import mlcalc

LINKAGES = ["single", "complete", "average", "ward"]


@pytest.mark.parametrize("name", LINKAGES)
@given(seed=st.integers(0, 10_000), n=st.integers(2, 30), shift=st.sampled_from([0, 1e9]))
def test_tree_matches_scipy(name, seed, n, shift):
    X = np.random.default_rng(seed).normal(size=(n, 3)) + shift
    actual, expected = mlcalc.hierarchical(X, name), linkage(X, name)
    assert actual.heights == pytest.approx(expected[:, 2])
    k = min(n - 1, 3)
    assert adjusted_rand_score(actual.labels(k), fcluster(expected, k, "maxclust")) == 1
    assert actual.count_at(1.5) == fcluster(expected, 1.5, "distance").max()


def compute_linkage_distance(name, first, second):
    if name == "ward":
        weight = 2 * len(first) * len(second) / (len(first) + len(second))
        return np.sqrt(weight) * np.linalg.norm(first.mean(axis=0) - second.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[name](cdist(first, second))


@pytest.mark.parametrize("name", LINKAGES)
@given(rows=st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=2, max_size=9))
def test_each_merge_joins_a_closest_pair_with_ties(name, rows):
    X, tree = np.array(rows), mlcalc.hierarchical(rows, name)
    for completed_count, (p, q, height) in enumerate(tree.merges):
        labels = tree.labels(len(X) - completed_count)
        groups = [X[labels == c] for c in range(len(X) - completed_count)]
        closest = min(compute_linkage_distance(name, *pair) for pair in combinations(groups, 2))
        assert p < q
        assert height == pytest.approx(closest)
        assert compute_linkage_distance(
            name, groups[labels[p]], groups[labels[q]]
        ) == pytest.approx(closest)


def test_distance_table_drops_merged_clusters_and_marks_next_merge():
    table = mlcalc.hierarchical([1, 4, 8, 13, 19]).distances(after=2)
    assert table.get_field("").values == ["CD", "E"]
    assert table.get_field("AB").values == [12, 18]
    assert table.marked == {(1, "CD")}


def test_dendrogram_orders_merged_points_adjacently():
    tree = mlcalc.hierarchical([0, 10, 1], "single")
    assert tree.order == [0, 2, 1]
    assert tree.branches()[1].tolist() == [[0.5, 1], [0.5, 9], [2, 9], [2, 0]]
    assert tree.table().get_field("joins").values == ["A and C", "AC and B"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.hierarchical([1]), "at least two"),
        (lambda: mlcalc.hierarchical([1, 2], "wards"), 'mean "ward"'),
        (lambda: mlcalc.hierarchical(np.arange(3001)), "at most 3,000"),
        (lambda: mlcalc.hierarchical([1, 2]).labels(3), "from 1 to 2"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(mlcalc.InputError, match=message):
        call()
