import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import mlcalc
from mlcalc import InputError, NotDefined

HEAT, SALES = [14.2, 16.4, 11.9, 15.2, 18.5], [215, 325, 185, 332, 406]
small = st.integers(-3, 3)
offsets = st.sampled_from([0, 0.1, 1e9])


def test_pearson_of_a_known_example():
    result = mlcalc.pearson(HEAT, SALES)
    assert result.r == approx(0.945329, abs=5e-7)
    assert mlcalc.pearson([*HEAT, 30], [*SALES, 100]).r == approx(-0.419833, abs=5e-7)
    assert len(result.working()) == 5
    products = result.table().get_field("product")
    assert sum(products.values) == approx(products.footer)


@given(
    st.lists(st.tuples(small, small), min_size=2)
    .map(np.array)
    .filter(lambda X: np.ptp(X, axis=0).all()),
    offsets,
)
def test_r_matches_scipy(X, offset):
    assert mlcalc.pearson(*(X + offset).T).r == approx(stats.pearsonr(*X.T).statistic, abs=1e-12)


def test_symmetrical_curve_has_an_r_of_exactly_zero():
    x = np.linspace(-1, 1, 31)
    assert mlcalc.pearson(x, x**2).r == 0


@given(st.lists(st.tuples(*[st.none() | small] * 3), min_size=1, max_size=10), offsets)
def test_correlation_matrix_uses_pairwise_complete_rows(rows, offset):
    frame = pd.DataFrame(rows, columns=list("abc"), dtype=float)
    matrix = mlcalc.correlation_matrix(frame + offset)
    for first, second in ["ab", "ca", "bc", "aa"]:
        shared = frame[[first, second]].dropna().to_numpy()
        if len(shared) and np.ptp(shared, axis=0).all():
            expected = stats.pearsonr(*shared.T).statistic
            assert matrix.between(first, second) == approx(expected, abs=1e-9)
        else:
            assert isinstance(matrix.between(first, second), NotDefined)


def test_large_table_with_missing_values_and_text_matches_pandas():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(20_000, 3)) @ [[1, 1, 0], [0, 1, -3], [0, 0, 1]]
    X[rng.random(X.shape) < 0.2] = np.nan
    frame = pd.DataFrame(X, columns=list("abc")).assign(text="x", count=range(len(X)))
    matrix = mlcalc.correlation_matrix(frame)
    assert matrix.r == approx(frame.corr(numeric_only=True).to_numpy())
    assert matrix.counts[0, 1] == len(frame[["a", "b"]].dropna())
    assert [pair[:2] for pair in matrix.pairs()[:2]] == [("a", "b"), ("b", "c")]


def test_correlation_is_accurate_for_complete_rows_far_from_the_median():
    columns = {"a": [0, 0, 0, 0, 1e9 + 1, 1e9 + 2, 1e9 + 3], "b": [None] * 4 + [1, 3, 2]}
    assert mlcalc.correlation_matrix(columns).between("b", "a") == approx(0.5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.pearson([1], [2]), "at least two"),
        (lambda: mlcalc.pearson([1, 2, 3], [0.1] * 3), "`y` is constant"),
        (lambda: mlcalc.pearson([1, 2], [1, 2, 3]), "lengths differ"),
        (lambda: mlcalc.pearson([1, np.nan], [1, 2]), "missing value"),
        (lambda: mlcalc.correlation_matrix({"a": ["x", "y"]}), "no numeric column"),
        (lambda: mlcalc.correlation_matrix({"a": [1, np.inf]}), "infinite"),
        (lambda: mlcalc.correlation_matrix({"age": [1, 2]}).between("age", "ag"), "Did you mean"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
