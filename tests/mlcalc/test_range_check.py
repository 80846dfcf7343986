import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import PolynomialFeatures

import mlcalc
from mlcalc.range_check import Unchecked


@pytest.mark.parametrize("training", [[1000, 2000], [2000, 2020], [-2000, -1000]])
@pytest.mark.parametrize("point_count", [5, 200, 5000])
def test_grid_from_zero_is_accepted(training, point_count):
    model, grid = (
        mlcalc.fit_line(training, training),
        np.linspace(0, 1.5 * training[0], point_count),
    )
    assert model.predict(grid) == pytest.approx(grid, abs=1e-6)


@pytest.mark.parametrize(
    ("training", "values"),
    [
        ([1000, 2000], np.linspace(0, 3, 200)),
        ([1, 2], np.linspace(0, 3000, 200)),
        ([1000, 2000], [0, 1.2, 1500, 1700]),
        ([1000, 2000], [1.2, *range(1000, 2000, 10)]),
    ],
)
def test_batch_with_a_wrong_unit_is_rejected(training, values):
    with pytest.raises(mlcalc.OutOfRangeError):
        mlcalc.fit_line(training, [3, 5]).predict(values)


@pytest.mark.parametrize(
    "expand",
    [
        lambda X: mlcalc.polynomial_features(X[:, 0], 15),
        lambda X: np.vander(X[:, 0], 16),
        PolynomialFeatures(9).fit_transform,
    ],
)
@pytest.mark.parametrize("scale", [1, 1000])
def test_polynomial_features_are_checked_through_their_factors(expand, scale):
    rng = np.random.default_rng(0)
    X = expand(rng.uniform(1, 2, (30, 2)) * scale)
    model = mlcalc.linear_model(X, X[:, 0], weights=np.ones(X.shape[1]), bias=0)
    held_out = expand(rng.uniform(0.3, 4, (20, 2)) * scale)
    for rows in (held_out, *held_out[:, None]):
        assert model.predict(rows) == pytest.approx(rows.sum(axis=1))
    with pytest.raises(mlcalc.OutOfRangeError):
        model.predict(expand(np.array([[1200, 1.5]] if scale == 1 else [[1.2, 1500]])))


def test_coincidental_product_is_rejected():
    model = mlcalc.ridge([[20, 30, 1], [50, 60, 2]], [1, 2], 1)
    with pytest.raises(mlcalc.OutOfRangeError, match="1200"):
        model.predict([30, 40, 1200])


def test_unchecked_keeps_the_columns_of_a_table():
    frame = pd.DataFrame({"a": [1, 2, 4], "b": [5, 3, 2]})
    y, row = frame.a + 10 * frame.b, pd.DataFrame({"b": [3], "a": [1200], "note": ["text"]})
    marked = mlcalc.unchecked(row)
    assert isinstance(marked, Unchecked) and marked.columns.tolist() == ["b", "a", "note"]
    model = mlcalc.least_squares(frame, y)
    assert model.predict(marked) == pytest.approx([1230])
    assert model.predict(mlcalc.unchecked({"b": 3, "a": 1200})) == pytest.approx(1230)
    estimator = LinearRegression().fit(frame, y)
    assert estimator.predict(mlcalc.unchecked(row[["a", "b"]])) == pytest.approx([1230])
