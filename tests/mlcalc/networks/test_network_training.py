import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

import mlcalc
from mlcalc import InputError

MOONS = mlcalc.two_class_pattern("moons")
IRIS = load_iris()


def train_network(X=MOONS.X, y=MOONS.y, **options):
    return mlcalc.train_network(X, y, **{"hidden": [3], "rate": 0.3, "steps": 15} | options)


@pytest.mark.parametrize("name", ["relu", "sigmoid", "tanh", "identity"])
@pytest.mark.parametrize(
    ("X", "y"), [(MOONS.X, MOONS.labels), (scale(IRIS.data), IRIS.target_names[IRIS.target])]
)
def test_training_matches_scikit_learn_from_the_same_initial_weights(name, X, y):
    run = train_network(X, y, hidden=[5, 4], activation=name)
    reference = MLPClassifier(
        [5, 4], name.replace("sigmoid", "logistic"), solver="sgd", alpha=0, momentum=0,
        batch_size=len(X), learning_rate_init=0.3,
    ).partial_fit(X, y, classes=np.unique(y))  # fmt: skip
    reference.coefs_ = [W.T.copy() for W, _ in run.start.layers]
    reference.intercepts_ = [b.copy() for _, b in run.start.layers]
    for _ in range(15):
        reference.partial_fit(X, y)
    assert run.costs[:-1] == pytest.approx(reference.loss_curve_[1:])
    assert run.model.probabilities(X) == pytest.approx(reference.predict_proba(X))
    assert run.model.predict(X).tolist() == reference.predict(X).tolist()
    assert run.model.predict(X[0]) == reference.predict(X)[0]
    assert run.model.error_count == (reference.predict(X) != y).sum()
    assert run.costs_on(X[::7], y[::7])[-1] == pytest.approx(
        log_loss(y[::7], reference.predict_proba(X[::7]))
    )


@pytest.mark.parametrize("hidden", [[], [4]])
def test_identity_activation_is_equivalent_to_logistic_regression(hidden):
    model = train_network(hidden=hidden, activation="identity", rate=1, steps=1500).model
    reference = LogisticRegression(alpha=1e-12, tol=1e-10).fit(MOONS.X, MOONS.y)
    assert model.probabilities(MOONS.X) == pytest.approx(reference.predict_proba(MOONS.X), abs=1e-4)


@pytest.mark.parametrize("name", ["moons", "circles", "xor"])
def test_each_pattern_is_fitted_by_a_network_but_not_by_a_linear_model(name):
    data = mlcalc.two_class_pattern(name)
    assert LogisticRegression().fit(data.X, data.y).score(data.X, data.y) < 0.92
    assert train_network(data.X, data.y, hidden=[8], rate=1, steps=600).model.error_count == 0


def test_zero_initialization_keeps_hidden_units_identical():
    # With balanced classes, the initial gradient would be zero.
    run = train_network(MOONS.X[1:], MOONS.y[1:], activation="sigmoid", zero_start=True)
    W = run.model.network.layers[0].W
    assert W.any()
    assert pytest.approx(np.tile(W[0], (3, 1))) == W


@given(st.lists(st.integers(0, 5), min_size=1, max_size=12), st.integers(1, 4))
def test_early_stopping_selects_the_first_minimum(costs, patience):
    stop = mlcalc.stop_with_patience(costs, patience)
    epochs_since_best = [k - np.argmin(costs[: k + 1]) for k in range(len(costs))]
    assert stop.stopped == (patience in epochs_since_best)
    assert stop.last == (epochs_since_best.index(patience) + 1 if stop.stopped else len(costs))
    assert stop.best == np.argmin(costs[: stop.last]) + 1
    assert len(stop.table()) == stop.last


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: train_network([[1, 2]], [1]), "at least two classes"),
        (lambda: train_network(rate=0), "`rate` must be greater than 0"),
        (lambda: train_network(MOONS.X * 1e9, activation="identity"), "diverged"),
        (lambda: train_network(hidden=[900], steps=10_000), "at most"),
        (lambda: train_network().model.predict([1e9, 0]), "x1"),
        (lambda: train_network().costs_on([[0, 0]], [7]), "class 7"),
        (lambda: train_network().after(16), "from 0 to 15"),
        (lambda: mlcalc.stop_with_patience([], 2), "empty"),
        (lambda: mlcalc.two_class_pattern("moon"), "moons"),
        (lambda: mlcalc.two_class_pattern("xor", noise=-1), "negative"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
