import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.preprocessing import StandardScaler, scale

import mlcalc

HOURS, PASSED = list(range(1, 11)), [0, 0, 0, 0, 0, 1, 0, 1, 1, 1]
IRIS = load_iris()
PETALS = IRIS.data[:, 2:]
PAIR_PETALS, IS_VIRGINICA = PETALS[50:], IRIS.target[50:] - 1


def test_extreme_inputs_move_the_linear_threshold_but_not_the_logistic_one():
    hours, passed = [*HOURS, 30, 35, 40], [*PASSED, 1, 1, 1]
    line, model = mlcalc.fit_line(hours, passed), mlcalc.fit_logistic(HOURS, PASSED)
    assert mlcalc.Boundary(line.w, line.b, 0.5).cut_off == approx(10.72, abs=0.005)
    assert (model.w[0], model.b) == approx((1.30, -8.43), abs=0.005)
    assert model.boundary().cut_off == approx(6.5, abs=0.005)
    assert mlcalc.fit_logistic(hours, passed).boundary().cut_off == approx(6.5, abs=0.005)


def test_the_score_odds_and_probability_of_a_given_model():
    model = mlcalc.logistic_model(HOURS, PASSED, weights=[1], bias=-6)
    probabilities = model.probability([7, 8])
    assert model.decision_function([7, 8]).tolist() == [1, 2]
    assert mlcalc.odds(probabilities) == approx([np.e, np.e**2])
    assert probabilities == approx([0.7311, 0.8808], abs=5e-5)
    assert mlcalc.log_odds(0.9) == approx(np.log(9))


def test_the_working_of_a_boundary_solves_for_the_second_feature():
    model = mlcalc.logistic_model([[1, 2], [8, 2]], [0, 1], weights=[1, 2], bias=-8)
    assert "x_2 &= {-0.5}x_1 + {4}" in " ".join(step.tex for step in model.boundary().working())


def test_the_cross_entropy_of_three_predictions():
    cost = mlcalc.cross_entropy([1, 0, 1], [0.9, 0.2, 0.3]).cost
    assert cost == approx(-np.log(0.9 * 0.8 * 0.3) / 3) == approx(0.5108, abs=5e-5)


def test_one_update_lowers_the_cost():
    costs = mlcalc.logistic_descent([1, 3, 4], [0, 1, 1], rate=0.3, steps=1).costs
    assert costs == approx([np.log(2), 0.487], abs=5e-4)


def test_the_unregularised_fit_of_two_iris_species():
    model = mlcalc.fit_logistic(PAIR_PETALS, IS_VIRGINICA)
    assert [*model.w, model.b] == approx([5.75, 10.45, -45.27], abs=0.005)
    assert mlcalc.fit_logistic(scale(PAIR_PETALS), IS_VIRGINICA).cost == approx(0.1028, abs=5e-5)


def test_one_vs_rest_probabilities_do_not_sum_to_one():
    ensemble = mlcalc.one_vs_rest(PETALS, IRIS.target, regularization_strength=1)
    assert np.sum(ensemble.probabilities([5.5, 1.9])) == approx(1.34, abs=0.005)


def test_the_softmax_table_lists_scores_exponentials_and_probabilities(render_text):
    text = render_text("""
        {% set result = mlcalc.softmax([1.3, 5.1, 2.2, 0.7, 1.1]) %}
        {{ table(result, digits={"exponential": 3, "probability": 6}) }}
    """)
    assert "1 1.3 3.669 0.020190 2 5.1 164.022 0.902538 3 2.2 9.025 0.049661" in text
    assert "4 0.7 2.014 0.011081 5 1.1 3.004 0.016531" in text


def test_regularisation_bounds_the_weight_on_separable_classes():
    model = mlcalc.fit_logistic([1, 2, 3, 4], [0, 0, 1, 1], regularization_strength=1)
    assert model.w[0] == approx(0.96, abs=0.005)


def test_a_correlated_feature_reverses_the_sign_of_a_weight():
    X, is_benign = load_breast_cancer(return_X_y=True)
    radius, perimeter = 0, 2
    assert mlcalc.fit_logistic(X[:, radius], 1 - is_benign).w[0] > 0
    model = mlcalc.fit_logistic(X[:, [radius, perimeter]], 1 - is_benign)
    assert model.w[0] == approx(-5.74, abs=0.005)


@pytest.mark.parametrize(("units_per_cm", "expected"), [(10, 0.997), (1, 0.906), (0.01, 0.501)])
def test_a_regularised_fit_depends_on_the_unit_unless_it_is_standardised(units_per_cm, expected):
    X, flower = PAIR_PETALS * units_per_cm, np.array([[5.5, 1.9]]) * units_per_cm
    scaler = StandardScaler().fit(X)
    raw, standardised = (
        mlcalc.fit_logistic(features, IS_VIRGINICA, regularization_strength=1)
        for features in (X, scaler.transform(X))
    )
    assert raw.probability(flower) == approx([expected], abs=5e-4)
    assert standardised.probability(scaler.transform(flower)) == approx([0.947], abs=5e-4)
