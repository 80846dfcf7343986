import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime, linprog
from sklearn import datasets, metrics
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

import mlcalc

seeds = st.integers(0, 10_000)


def create_reference_model(strength):
    return LogisticRegression(alpha=strength, solver="newton-cholesky", tol=1e-11, max_iter=500)


def generate_overlapping_classes(seed, classes=2, n=80):
    rng = np.random.default_rng(seed)
    y = np.arange(n) % classes
    return rng.normal(size=(n, 3)).round(1) + 0.5 * y[:, None], y


def is_separable(X, y):
    """Return whether a direction has a positive margin and no negative one, by an LP."""
    inputs, one_hot = np.c_[X, np.ones(len(X))], np.eye(y.max() + 1)
    margins = np.array(
        [
            np.kron(one_hot[k] - other, x)
            for x, k in zip(inputs, y, strict=True)
            for other in one_hot
        ]
    )
    return (
        linprog(-margins.sum(axis=0), -margins, np.zeros(len(margins)), bounds=(-1, 1)).fun < -1e-7
    )


@given(seeds, st.sampled_from([0, 0.01, 1, 100]))
def test_logistic_regression_matches_scikit_learn(seed, strength):
    X, y = generate_overlapping_classes(seed)
    actual, expected = (
        mlcalc.fit_logistic(X, y, regularization_strength=strength),
        create_reference_model(strength).fit(X, y),
    )
    assert [*actual.w, actual.b] == pytest.approx(
        [*expected.coef_[0], *expected.intercept_], abs=1e-7
    )
    assert actual.probability(X) == pytest.approx(expected.predict_proba(X)[:, 1], abs=1e-7)
    assert actual.error_count == (expected.predict(X) != y).sum()


@given(seeds, st.sampled_from([0, 1]), st.integers(3, 4))
def test_softmax_regression_matches_scikit_learn(seed, strength, classes):
    X, y = generate_overlapping_classes(seed, classes)
    actual, expected = (
        mlcalc.fit_softmax(X, y, regularization_strength=strength),
        create_reference_model(strength).fit(X, y),
    )
    p = expected.predict_proba(X)
    assert actual.probabilities(X) == pytest.approx(p, abs=1e-6)
    assert actual.cost == pytest.approx(
        metrics.log_loss(y, p) + strength * (expected.coef_**2).sum() / 160
    )


def test_one_vs_rest_matches_scikit_learn_with_string_labels():
    iris = datasets.load_iris()
    X, y = iris.data, iris.target_names[iris.target]
    actual, expected = (
        mlcalc.one_vs_rest(X, y, regularization_strength=1),
        OneVsRestClassifier(create_reference_model(1)).fit(X, y),
    )
    assert actual.decision_function(X) == pytest.approx(expected.decision_function(X), abs=1e-6)
    assert actual.predict(X).tolist() == expected.predict(X).tolist()
    assert actual.models[0].predict(X[-1]) == "not setosa"


def test_badly_scaled_real_data_converges():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    assert mlcalc.fit_logistic(X, y, regularization_strength=1).w == pytest.approx(
        create_reference_model(1).fit(X, y).coef_[0], 1e-5
    )


@pytest.mark.parametrize(("scale", "shift"), [(1, 1e9), (1e9, 0), (1e-9, 0)])
def test_probabilities_are_invariant_to_feature_scale_and_offset(scale, shift):
    X, y = generate_overlapping_classes(1)
    transformed = mlcalc.fit_logistic(X * [scale, 1, 1] + [shift, 0, 0], y)
    assert transformed.fitted == pytest.approx(mlcalc.fit_logistic(X, y).fitted, abs=1e-5)


def test_distant_correctly_classified_example_does_not_change_weights():
    near = mlcalc.fit_logistic([0, 1, 2, 3], [0, 1, 0, 1])
    assert mlcalc.fit_logistic([0, 1, 2, 3, 1e9], [0, 1, 0, 1, 1]).w == pytest.approx(near.w)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("fit", "classes"), [(mlcalc.fit_logistic, 2), (mlcalc.fit_softmax, 3)])
@given(seeds)
def test_fit_raises_exactly_when_classes_are_separable(fit, classes, seed):
    rng = np.random.default_rng(seed)
    y = np.arange(4 * classes) % classes
    X = rng.integers(0, 4, (len(y), 2)) + y[:, None]  # a coarse grid, so many examples tie
    if is_separable(X, y):
        with pytest.raises(mlcalc.SeparableError, match="regularization_strength=1"):
            fit(X, y)
    else:
        assert np.abs(fit(X, y).w).max() < 20


def test_tiny_regularization_converges_on_separable_classes():
    model = mlcalc.fit_logistic([1, 2, 3, 4], [0, 0, 1, 1], regularization_strength=1e-9)
    assert model.boundary().cut_off == pytest.approx(2.5)
    assert abs(model.dw[0]) < 1e-14


@given(seeds, st.sampled_from([0, 3]))
def test_gradient_matches_finite_differences(seed, strength):
    X, y = generate_overlapping_classes(seed, n=12)
    start = np.random.default_rng(seed).normal(size=4)

    def compute_cost(point):
        return mlcalc.logistic_model(
            X, y, weights=point[:3], bias=point[3], regularization_strength=strength
        ).cost

    run = mlcalc.logistic_descent(
        X, y, rate=0.1, steps=1, start=start, regularization_strength=strength
    )
    expected_gradient = pytest.approx(approx_fprime(start, compute_cost), abs=1e-5)
    assert run.path.gradients[0] == expected_gradient
    assert [*run.after(0).dw, run.after(0).db] == expected_gradient
    assert run.costs[0] == pytest.approx(compute_cost(start))


def test_descent_converges_to_the_optimum():
    X, y = generate_overlapping_classes(2)
    run = mlcalc.logistic_descent(
        X, y, rate=1, steps=5000, tolerance=1e-9, regularization_strength=1
    )
    assert run.converged and np.diff(run.costs).max() < 1e-12
    assert run.model.w == pytest.approx(create_reference_model(1).fit(X, y).coef_[0], abs=1e-6)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("strength", [0, 1])
def test_huge_learning_rate_raises_without_overflow(strength):
    run = mlcalc.logistic_descent(
        *generate_overlapping_classes(2), rate=1e6, steps=50, regularization_strength=strength
    )
    with pytest.raises(mlcalc.InputError, match="smaller `rate`"):
        _ = run.model


@pytest.mark.parametrize("fit", [mlcalc.fit_logistic, mlcalc.fit_softmax, mlcalc.one_vs_rest])
@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([], [], "empty"),
        ([1], [1], "at least two classes"),
        ([1, 2], ["a", "a"], "at least two classes"),
        ([1, 2, 3], [0, 1], "lengths differ"),
        ([1, 2], ["a", None], "row 2"),
        ([1, 2], [0, np.nan], "row 2"),
        ([1, 2], [0, 0.5], "integer classes; got 0.5"),
        ([5, 5], [0, 1], "x is constant"),
        ([[1, 2], [2, 1]], [0, 1], "too few"),
        ([[1, 3], [2, 5], [3, 7], [4, 9]], [0, 1, 0, 1], "combination"),
        (np.eye(2, 3001), [0, 1], "limit"),
    ],
)
def test_invalid_examples_raise_with_their_cause(fit, X, y, message):
    with pytest.raises(mlcalc.InputError, match=message):
        fit(X, y)
