import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import mlcalc

POINTS, LABELS = [[1, 1], [0, 3], [2, 2], [4, 4], [6, 3], [5, 5]], [-1, -1, -1, 1, 1, 1]
WITH_OUTLIER = [*POINTS, [3, 2]], [*LABELS, 1]
WEIGHTS, BIAS = [0.5, 0.5], -3


def test_the_distance_to_the_boundary_and_the_margin_width():
    assert mlcalc.distance_to_boundary(WEIGHTS, BIAS, [6, 3]) == approx(1.5 / 0.5**0.5)
    assert mlcalc.fit_svm(POINTS, LABELS, C=1000).line.width == approx(2 / 0.5**0.5)


def test_one_outlier_narrows_the_hard_margin():
    assert mlcalc.fit_svm(*WITH_OUTLIER, C=1000).line.width == approx(1, abs=0.005)


@pytest.mark.parametrize(
    ("C", "expected_tex"),
    [(0.1, r"{0.25} + {0.1} \times {1.5} = {0.4}"), (10, r"{0.25} + {10} \times {1.5} = {15.25}")],
)
def test_the_soft_margin_cost_weights_the_hinge_loss_by_c(C, expected_tex):
    line = mlcalc.svm_line(*WITH_OUTLIER, weights=WEIGHTS, bias=BIAS, C=C)
    assert expected_tex in line.working()[-1].tex


def test_a_squared_feature_separates_an_interval():
    features = mlcalc.polynomial_features(range(-3, 4), 2)
    svm = mlcalc.fit_svm(features, [1, 1, -1, -1, -1, 1, 1], C=1000)
    assert svm.line.boundary().intercept == approx((1**2 + 2**2) / 2)


def test_the_quadratic_kernel_of_two_numbers():
    assert mlcalc.polynomial_kernel(2, 3, degree=2) == 36 + 12 + 1


def test_the_rbf_score_of_a_new_input():
    svm = mlcalc.fit_svm([1, 3, 5], [-1, 1, -1], kernel="rbf", gamma=0.5)
    assert svm.decision_function(2.5) == approx(0.06303, abs=5e-6)


def test_standardising_lowers_the_error_count_of_an_rbf_svm():
    X, y = load_breast_cancer(return_X_y=True)
    area_and_smoothness, y = X[::3, [3, 4]], y[::3]
    error_counts = [
        mlcalc.fit_svm(
            features, y, kernel="rbf", gamma=mlcalc.compute_default_gamma(features)
        ).error_count
        for features in (area_and_smoothness, StandardScaler().fit_transform(area_and_smoothness))
    ]
    assert error_counts == [21, 16]


def test_the_recall_of_a_tuned_svm_on_held_out_rows():
    X, is_benign = load_breast_cancer(return_X_y=True)
    y = 1 - is_benign
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    scaler = StandardScaler().fit(X_train)
    X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
    predictions = mlcalc.fit_svm(X_train, y_train, C=10, kernel="rbf", gamma=0.01).predict(X_test)
    assert np.array_equal(predictions, SVC(C=10, gamma=0.01).fit(X_train, y_train).predict(X_test))
    assert (predictions[y_test == 1].sum(), y_test.sum()) == (50, 53)
