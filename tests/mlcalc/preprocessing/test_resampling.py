import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler
from pytest import approx
from scipy.spatial.distance import cdist

import mlcalc
from mlcalc import InputError

seeds = st.integers(0, 999)


def generate_classes(seed, *sizes):
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.repeat(list("abc")[: len(sizes)], sizes))
    return rng.normal(size=(len(y), 2)), y


def test_class_balance_of_known_counts():
    balance = mlcalc.class_balance({"fraud": 492, "honest": 284_807 - 492})
    assert (balance.rarest_share, balance.baseline) == approx((0.0017, 0.9983), abs=5e-5)
    assert mlcalc.class_balance(["only"]).baseline == 1


@pytest.mark.parametrize(
    ("actual", "reference"),
    [(mlcalc.undersample, RandomUnderSampler), (mlcalc.oversample, RandomOverSampler)],
)
@given(seed=seeds, sizes=st.lists(st.integers(1, 12), min_size=2, max_size=3, unique=True))
def test_random_resampling_matches_imbalanced_learn(actual, reference, seed, sizes):
    X, y = generate_classes(seed, *sizes)
    sampler, result = reference(random_state=seed), actual(X, y, seed=seed)
    sampler.fit_resample(X, y)
    assert sorted(result.rows) == sorted(sampler.sample_indices_)
    assert (X[result.rows] == result.X).all() and (result.y == y[result.rows]).all()
    assert len(set(result.table().get_field("after").values)) == 1


@given(seeds, st.integers(1, 5), st.sampled_from([0, 1e9]))
def test_smote_matches_imbalanced_learn(seed, k, offset):
    X, y = generate_classes(seed, 20, 7)
    expected_X, expected_y = SMOTE(k_neighbors=k, random_state=seed).fit_resample(X, y)
    result = mlcalc.smote(X + offset, y, k=k, seed=seed)
    assert result.X - offset == approx(expected_X, abs=1e-5)
    assert result.y.tolist() == expected_y.tolist()
    assert result.step(3).point == approx(result.new[3], abs=1e-5)


@given(seeds)
def test_smote_uses_nearest_neighbours_with_ties_and_three_classes(seed):
    X, y = generate_classes(seed, 12, 6, 4)
    X = X.round()
    result = mlcalc.smote(X, y, k=2, seed=seed)
    assert result.after.counts == (12, 12, 12)
    for start, end in zip(result.starts, result.neighbours, strict=True):
        assert start != end and y[start] == y[end]
        distances = cdist(X[[start]], X)[0]
        assert distances[end] <= np.sort(distances[y == y[start]])[2]


def test_chunked_neighbour_search_matches_imbalanced_learn():
    X, y = generate_classes(0, 2100, 2000)
    expected, _ = SMOTE(random_state=0).fit_resample(X, y)
    np.testing.assert_allclose(mlcalc.smote(X, y).X, expected)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.oversample([1, 2], ["a", "a"]), "at least two classes"),
        (lambda: mlcalc.undersample([1], ["a"]), "at least two classes"),
        (lambda: mlcalc.undersample([1, 2], ["a"]), "lengths differ"),
        (lambda: mlcalc.smote([1, 2, 3], [0, 0, 1]), 'Class "1" has 1 row'),
        (lambda: mlcalc.smote([1, 2], [0, 1]).working(), "already balanced"),
        (lambda: mlcalc.smote_point([1], [2], 1.5), "from 0 to 1"),
        (lambda: mlcalc.class_balance({"a": 0}), "no examples"),
        (lambda: mlcalc.class_balance(["a", None]), "missing value in row 2"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
