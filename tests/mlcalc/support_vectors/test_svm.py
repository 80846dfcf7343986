import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import datasets, metrics
from sklearn.preprocessing import scale
from sklearn.svm import SVC

import mlcalc
from mlcalc.support_vectors import smo

KERNELS = [
    ({}, {"kernel": "linear"}),
    ({"kernel": "rbf", "gamma": 0.1}, {"gamma": 0.1}),
    ({"kernel": "polynomial"}, {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1}),
]
POINTS = [[1, 1], [0, 3], [2, 2], [4, 4], [6, 3], [5, 5]]
LABELS = [-1, -1, -1, 1, 1, 1]


@pytest.mark.parametrize("C", [0.01, 1, 10])
@pytest.mark.parametrize(("actual", "expected"), KERNELS)
def test_svm_matches_scikit_learn_on_real_data(actual, expected, C):
    X, y = datasets.load_breast_cancer(return_X_y=True)
    X = scale(X)
    machine = mlcalc.fit_svm(X[:300], y[:300], C=C, **actual)
    reference = SVC(C=C, tol=1e-8, **expected).fit(X[:300], y[:300])
    assert machine.support.tolist() == sorted(reference.support_)
    assert machine.decision_function(X) == pytest.approx(
        reference.decision_function(X), rel=1e-3, abs=1e-3
    )
    assert machine.accuracy(X, y) == reference.score(X, y)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=2, max_size=12),
    st.sampled_from([0.01, 1, 30]),
    st.sampled_from([0, 1e9]),
)
def test_linear_svm_reaches_the_minimum_cost_with_ties_and_large_offsets(points, C, shift):
    X, y = np.array(points, dtype=float), np.arange(len(points)) % 2
    machine = mlcalc.fit_svm(X + shift, y, C=C)
    reference = SVC(kernel="linear", C=C, tol=1e-8).fit(X, y)
    reference_line = mlcalc.svm_line(
        X, y, weights=reference.coef_[0], bias=reference.intercept_[0], C=C
    )
    assert machine.line.cost == pytest.approx(reference_line.cost, rel=1e-3, abs=1e-3)
    assert machine.dual_coefficients.sum() == pytest.approx(0, abs=1e-9)
    assert machine.alphas.max() <= C


def test_rbf_kernel_ignores_a_large_shift():
    near, far = (mlcalc.fit_svm(np.add(POINTS, shift), LABELS, kernel="rbf") for shift in (0, 1e9))
    assert far.scores == pytest.approx(near.scores)


def test_svm_of_a_known_example_is_exact():
    machine = mlcalc.fit_svm(POINTS, LABELS, C=1000)
    closed_form = mlcalc.two_point_svm(*machine.support_vectors)
    assert machine.alphas.tolist() == pytest.approx([0, 0, 0.25, 0.25, 0, 0], abs=1e-14)
    assert [*machine.line.w, machine.b] == pytest.approx([*closed_form.w, closed_form.b], abs=1e-14)
    assert closed_form.width == pytest.approx(8**0.5)
    assert "\\times {0} = {0.25}" in machine.line.working()[-1].tex


def test_formulas_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    U, V, y = rng.normal(size=(5, 3)), rng.normal(size=(4, 3)), [1, -1, 1, 1, -1]
    assert mlcalc.rbf_kernel(U, V, 0.3) == pytest.approx(metrics.pairwise.rbf_kernel(U, V, 0.3))
    cubic = metrics.pairwise.polynomial_kernel(U, V, degree=3, gamma=1)
    assert mlcalc.polynomial_kernel(U, V, 3) == pytest.approx(cubic)
    assert mlcalc.hinge_loss(y, U[:, 0]).mean() == pytest.approx(metrics.hinge_loss(y, U[:, 0]))


def test_default_gamma_matches_scikit_learn():
    machine = mlcalc.fit_svm(
        POINTS, LABELS, kernel="rbf", gamma=mlcalc.compute_default_gamma(POINTS)
    )
    reference = SVC(tol=1e-8).fit(POINTS, LABELS)
    assert machine.scores == pytest.approx(reference.decision_function(POINTS), abs=1e-5)


def test_chunked_scoring_preserves_row_order():
    machine = mlcalc.fit_svm(POINTS, LABELS, kernel="rbf")
    assert machine.decision_function(np.tile(POINTS, (1000, 1))) == pytest.approx(
        np.tile(machine.scores, 1000)
    )


def test_inputs_are_checked_for_units_and_range():
    machine = mlcalc.fit_svm([1, 2, 4], ["short", "short", "tall"], x_unit="m")
    assert machine.predict(mlcalc.quantity("350 cm")) == "tall"
    with pytest.raises(mlcalc.UnitError):
        machine.predict(350)
    with pytest.raises(mlcalc.OutOfRangeError):
        machine.predict(mlcalc.quantity("350 m"))


def test_margin_is_undefined_for_zero_weights():
    assert isinstance(mlcalc.fit_svm([3, 3], [0, 1]).line.width, mlcalc.NotDefined)
    assert isinstance(mlcalc.distance_to_boundary([0], 1, [2]), mlcalc.NotDefined)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.fit_svm([], []), "empty"),
        (lambda: mlcalc.fit_svm([1], [1]), "another class"),
        (lambda: mlcalc.fit_svm([1, 2, 3], [0, 1, 2]), "positive="),
        (lambda: mlcalc.fit_svm([1, np.nan], [0, 1]), "row 2"),
        (lambda: mlcalc.fit_svm([1, 2], [0, 1], C=0), "`C` must be greater than 0"),
        (lambda: mlcalc.fit_svm([1, 2], [0, 1], kernel="rbf", gamma=-1), "`gamma` must"),
        (lambda: mlcalc.fit_svm([1, 2], [0, 1], kernel="poly"), "polynomial"),
        (lambda: mlcalc.fit_svm([1, 2], [0, 1], kernel="rbf").line, "no weights"),
        (lambda: mlcalc.fit_svm(np.arange(2001), np.arange(2001) % 2), "at most 2,000"),
        (lambda: mlcalc.hinge_loss([0, 1], [1, 1]), "label 0 as -1"),
        (lambda: mlcalc.rbf_kernel([1, 2], [1]), "same number of features"),
        (lambda: mlcalc.polynomial_kernel(1e99, 1e99), "Standardise"),
        (lambda: mlcalc.two_point_svm([1, 2], [1, 2]), "must differ"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(mlcalc.InputError, match=message):
        call()


def test_smo_raises_when_it_does_not_converge(monkeypatch):
    monkeypatch.setattr(smo, "MAX_STEPS", 50)
    with pytest.raises(
        mlcalc.InputError, match=r"did not converge in 50 iterations.*Standardise `X`"
    ):
        mlcalc.fit_svm(*datasets.load_breast_cancer(return_X_y=True))


def test_score_of_exactly_zero_gets_the_negative_class():
    line = mlcalc.svm_line([1, 2, 3], [-1, -1, 1], weights=[1], bias=-2)
    assert (line.decision_function(2), line.predict(2), line.error_count) == (0, -1, 0)
