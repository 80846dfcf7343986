import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import model_selection
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

import mlcalc

WAVE = mlcalc.noisy_wave(30)
X = WAVE.x[:, None]
FOLDS = mlcalc.k_fold(30, 5, seed=1)
CV_OPTIONS = {
    "cv": [(FOLDS.training(fold), rows) for fold, rows in enumerate(FOLDS.held_out)],
    "scoring": "neg_mean_squared_error",
}


def create_polynomial_pipeline(degree, model=None):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(MinMaxScaler((-1, 1)), powers, model or LinearRegression())


def test_cross_validation_matches_scikit_learn():
    actual = mlcalc.cross_validate(mlcalc.fit_polynomial, X, WAVE.y, FOLDS, degree=3)
    expected = model_selection.cross_validate(
        create_polynomial_pipeline(3), X, WAVE.y, return_train_score=True, **CV_OPTIONS
    )
    assert_allclose(actual.validation, -expected["test_score"])
    assert_allclose(actual.training, -expected["train_score"])
    assert actual.table().get_field("validation").footer == pytest.approx(
        -expected["test_score"].mean()
    )


def test_out_of_range_held_out_row_is_scored():
    run = mlcalc.cross_validate(
        mlcalc.fit_line, [1, 2, 3, 500], [1, 2, 3, 400], mlcalc.leave_one_out(4)
    )
    assert run.validation[-1] == pytest.approx(100**2)


def test_search_grid_matches_scikit_learn():
    actual = mlcalc.search_grid(mlcalc.fit_polynomial, X, WAVE.y, FOLDS, degree=range(1, 7))
    grid = {"polynomialfeatures__degree": range(1, 7)}
    expected = model_selection.GridSearchCV(create_polynomial_pipeline(1), grid, **CV_OPTIONS).fit(
        X, WAVE.y
    )
    assert_allclose(actual.validation, -expected.cv_results_["mean_test_score"])
    assert [actual.best] == list(expected.best_params_.values())
    assert actual.table().marked == {(expected.best_index_, "validation")}


def test_learning_curve_matches_scikit_learn():
    actual = mlcalc.learning_curve(mlcalc.fit_polynomial, X, WAVE.y, FOLDS, [8, 24], degree=2)
    _, training, validation = model_selection.learning_curve(
        create_polynomial_pipeline(2), X, WAVE.y, train_sizes=[8, 24], **CV_OPTIONS
    )
    assert_allclose(actual.training, -training.mean(axis=1))
    assert_allclose(actual.validation, -validation.mean(axis=1))


def test_validation_curve_of_regularization_strength_matches_scikit_learn():
    new, strengths = mlcalc.noisy_wave(50, seed=1), [0.001, 0.1, 10]
    actual = mlcalc.validation_curve(
        mlcalc.ridge_polynomial,
        WAVE.x,
        WAVE.y,
        new.x,
        new.y,
        degree=9,
        regularization_strength=strengths,
    )
    models = [create_polynomial_pipeline(9, Ridge(alpha)).fit(X, WAVE.y) for alpha in strengths]
    errors = [mean_squared_error(new.y, model.predict(new.x[:, None])) for model in models]
    assert_allclose(actual.validation, errors)


def test_early_stopping_scores_each_update():
    run = mlcalc.gradient_descent([-1, 1], [-4, 4], rate=0.5, steps=3)  # w is 0, 2, 3 and 3.5
    curve = mlcalc.early_stopping(run, [1], [3], range(4))
    assert curve.training.tolist() == [16, 4, 1, 0.25]
    assert curve.validation.tolist() == [9, 1, 0, 0.25]


@given(
    st.integers(1, 20),
    st.integers(1, 6),
    st.sampled_from([0.01, 1, 100]),
    st.sampled_from([0, 1e9]),
)
def test_ridge_matches_scikit_learn(n, d, strength, offset):
    rng = np.random.default_rng(n * d)
    inputs, y = rng.integers(0, 5, (n, d)), rng.normal(size=n)
    actual, expected = mlcalc.ridge(inputs + offset, y, strength), Ridge(strength).fit(inputs, y)
    assert_allclose(actual.w, expected.coef_, atol=1e-6)
    assert_allclose(actual.fitted, expected.predict(inputs), atol=1e-4)


def test_ridge_of_a_known_example():
    hours, marks = [1, 2, 3, 4], [52, 58, 70, 76]
    assert mlcalc.ridge(hours, marks, 0).slope == pytest.approx(8.4)
    fit = mlcalc.ridge(hours, marks, 2)
    assert r"\frac{{42}}{{5} + {2}} = {6}" in fit.working()[1].tex
    assert fit.penalised_cost == pytest.approx((9 + 9 + 9 + 9 + 2 * 36) / 8)


@pytest.mark.parametrize("degree", [1, 3, 9])
def test_simulated_bias_and_variance_match_theory(degree):
    parts = mlcalc.bias_variance(
        mlcalc.fit_polynomial, X, WAVE.truth, WAVE.again(400), noise=3, degree=degree
    )
    without_noise = create_polynomial_pipeline(degree).fit(X, WAVE.truth).predict(X)
    bias_squared = mean_squared_error(WAVE.truth, without_noise)
    assert parts.bias_squared == pytest.approx(bias_squared, abs=0.03)
    assert parts.variance == pytest.approx(3**2 * (degree + 1) / 30, rel=0.1)
    new_targets = WAVE.again(400, seed=1)
    assert parts.error == pytest.approx(np.mean((parts.predictions - new_targets) ** 2), rel=0.05)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: mlcalc.ridge([1, 2], [1, 2], -1),
            "`regularization_strength` must not be negative",
        ),
        (lambda: mlcalc.ridge([1, 1], [1, 2], 0), "no single best fit"),
        (lambda: mlcalc.cross_validate(mlcalc.fit_line, [1, 2], [1, 2], FOLDS), "lengths differ"),
        (
            lambda: mlcalc.search_grid(mlcalc.fit_polynomial, X, WAVE.y, FOLDS, degree=2),
            "one setting",
        ),
        (lambda: mlcalc.learning_curve(mlcalc.fit_line, X, WAVE.y, FOLDS, [25]), "1 to 24"),
        (
            lambda: mlcalc.validation_curve(
                mlcalc.ridge, X, WAVE.y, [1e4], [1], regularization_strength=[1]
            ),
            "far",
        ),
        (lambda: mlcalc.noisy_wave(5, noise=-1), "`noise` must not be negative"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(mlcalc.InputError, match=message):
        call()
