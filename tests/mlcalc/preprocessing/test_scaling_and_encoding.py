import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, OrdinalEncoder, StandardScaler

import mlcalc
from mlcalc import Column, InputError, OutOfRangeError, UnitError
from mlcalc.preprocessing.encoding import compute_stable_hash

rows = st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=2, max_size=12)
non_constant_rows = rows.map(np.array).filter(lambda X: np.ptp(X, axis=0).all())
texts = st.lists(st.sampled_from(["a", "B", "None", "ក"]), min_size=1, max_size=10)
SCALERS = [(mlcalc.standardise, StandardScaler), (mlcalc.min_max, MinMaxScaler)]


@pytest.mark.parametrize(("fit", "reference"), SCALERS)
@given(X=non_constant_rows, offset=st.sampled_from([0, 1e9]))
def test_scalers_match_scikit_learn_on_training_and_new_rows(fit, reference, X, offset):
    scaler, expected, new = fit(X + offset), reference().fit(X), np.array([[12, 3], [5, 5]])
    assert scaler.values == approx(expected.transform(X), abs=1e-5)
    assert scaler.transform(new + offset) == approx(expected.transform(new), abs=1e-5)
    assert scaler.transform(new[0] + offset) == approx(expected.transform(new)[0], abs=1e-5)
    assert scaler.inverse_transform(scaler.values) == approx(X + offset, abs=1e-5)


def test_z_scores_of_known_examples():
    assert mlcalc.z_score(39, 10, 30) == approx(0.97, abs=0.005)
    assert mlcalc.z_score(39, -5.57, 24.86) == approx(1.79, abs=0.005)


def test_scaling_changes_the_nearest_neighbour():
    # The standard deviations are 500 and 1, and the ranges are 1,000 and 2.
    training = {"size": [1000, 2000], "bedrooms": [2, 4]}
    homes = {"size": [1200, 1210, 1500], "bedrooms": [2, 4, 2]}
    for scaler, name, distances in [
        (None, "B", [np.hypot(10, 2), 300]),
        (mlcalc.standardise(training), "C", [np.hypot(0.02, 2), 0.6]),
        (mlcalc.min_max(training), "C", [np.hypot(0.01, 1), 0.3]),
    ]:
        result = mlcalc.nearest(homes, ["A", "B", "C"], scaler)
        assert (result.name, result.distances) == (name, approx(distances))


@given(rows)
def test_distances_match_scipy(X):
    result = mlcalc.nearest(X, list(map(str, range(len(X)))))
    assert result.table().get_field("distance").values == approx(cdist(X[:1], X[1:])[0])


def test_scaler_validates_input_units_and_range():
    scaler = mlcalc.min_max(Column("size", np.array([1.0, 2]), "ksqft"))
    assert scaler.transform(mlcalc.quantity("1200 sqft")) == approx(0.2)
    assert "{1.2} - {1}" in scaler.working(mlcalc.quantity("1200 sqft"))[-1].tex
    with pytest.raises(UnitError):
        scaler.transform(1200)
    with pytest.raises(OutOfRangeError):
        mlcalc.standardise([1, 2]).transform(1200)


@given(texts, st.booleans())
def test_encoders_match_scikit_learn(cells, drop_first):
    X = np.array(cells, dtype=object)[:, None]
    assert (
        mlcalc.ordinal_encode(cells).values.tolist()
        == OrdinalEncoder().fit_transform(X)[:, 0].tolist()
    )
    reference = OneHotEncoder(sparse_output=False, drop="first" if drop_first else None)
    encoded = mlcalc.one_hot_encode(cells, drop_first=drop_first)
    assert encoded.values.tolist() == reference.fit_transform(X).tolist()
    assert not encoded.apply(["unseen"]).any()
    assert len(encoded.table().fields) == 1 + len(set(cells)) - drop_first


def test_all_one_hot_columns_and_a_bias_lose_full_rank():
    towns, y = ["a", "b", "c", "a"], [1, 2, 3, 2]
    assert not mlcalc.least_squares(
        mlcalc.one_hot_encode(towns).values, y, pseudoinverse=True
    ).unique
    assert mlcalc.least_squares(mlcalc.one_hot_encode(towns, drop_first=True).values, y).unique


def test_hash_encoding_is_deterministic_and_accepts_unseen_categories():
    assert compute_stable_hash("123456789") == 0xCBF43926  # the published check value of CRC-32
    encoded = mlcalc.hash_encode(["a", "b", "c"], buckets=4)
    assert encoded.apply(["123456789"]).tolist() == [[0, 0, 1, 0]]
    assert encoded.collisions == [["a", "c"]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.standardise([5]), "constant"),
        (lambda: mlcalc.min_max({"a": [1, 2], "b": [3, 3]}), "`b` is constant"),
        (lambda: mlcalc.min_max([[1, 2], [3, 4]]).inverse_transform([1, 2, 3]), "2 features"),
        (lambda: mlcalc.nearest([[1, 2]], ["A"]), "at least two"),
        (lambda: mlcalc.ordinal_encode(["low", "hihg"], ["low", "high"]), 'Did you mean "high"'),
        (lambda: mlcalc.ordinal_encode(["low"], ["low", "low"]), "twice"),
        (lambda: mlcalc.one_hot_encode(["a", None]), "missing value in row 2"),
        (lambda: mlcalc.one_hot_encode(np.arange(20_000)).values, "hash_encode"),
        (lambda: mlcalc.hash_encode(["a"], buckets=0), "`buckets` must be an integer"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
