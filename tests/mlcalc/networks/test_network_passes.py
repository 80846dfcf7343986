import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from scipy.special import expit

import mlcalc
from mlcalc import InputError

SMALL_NETWORK = mlcalc.network(([[0.5, 1], [2, -1]], [0.5, 0.5]), ([-1, 2], 1))
SIZES = st.lists(st.integers(1, 4), min_size=2, max_size=5)
NAMES = st.sampled_from(["relu", "sigmoid", "tanh", "identity"])


def generate_case(sizes, name, seed, rows):
    rng = np.random.default_rng(seed)
    net = mlcalc.random_network(sizes, activation=name)
    # Random biases keep the scores of ReLU units away from 0, where ReLU has no derivative.
    net = net.with_parameters(rng.normal(size=net.parameters.size))
    return net, rng.normal(size=(rows, sizes[0])), rng.integers(max(sizes[-1], 2), size=rows)


@given(SIZES, NAMES, st.integers(0, 999), st.integers(1, 5))
def test_backpropagation_agrees_with_finite_differences(sizes, name, seed, rows):
    net, X, y = generate_case(sizes, name, seed, rows)
    check = mlcalc.check_gradient(net, X, y, epsilon=1e-7)
    reference = approx_fprime(net.parameters, lambda p: net.with_parameters(p).cost(X, y))
    assert check.backpropagated == pytest.approx(reference, rel=1e-4, abs=1e-5)
    assert check.max_abs_error < 1e-5
    assert len(reference) == mlcalc.count_parameters(sizes).total


def test_gradient_check_detects_a_wrong_derivative():
    net, X, y = generate_case([2, 3, 1], "tanh", 0, 4)
    faulty = mlcalc.Network(net.layers, mlcalc.Activation("", "", np.tanh, np.ones_like))
    assert mlcalc.check_gradient(faulty, X, y).max_abs_error > 0.01


def test_one_pass_of_a_known_example():
    result = mlcalc.one_pass(SMALL_NETWORK, [1, 2], 1)
    delta = expit(-1) - 1
    assert (result.a.tolist(), result.z) == ([3, 0.5], -1)
    assert result.loss == pytest.approx(np.log(1 + np.e))
    assert result.dv == pytest.approx([3 * delta, delta / 2])
    assert result.dW == pytest.approx(delta * np.array([[-1, -2], [2, 4]]))
    assert result.after_update(0.1).c == pytest.approx(1 - delta / 10)
    assert r"{2} \times {1} + {(-1)} \times {2} + {0.5}" in result.working()[0].tex
    assert result.table(0.1).get_field("name").values[2] == "$w_{21}$"
    assert result.table(0.1).get_field("new").values[2] == pytest.approx(2 - delta / 5)


@pytest.mark.parametrize("x", [[0, 2], [0.25, 1]], ids=["negative", "zero"])
def test_inactive_relu_has_zero_gradient(x):
    result = mlcalc.one_pass(SMALL_NETWORK, x, 0)
    assert result.after_update(0.5).W[1].tolist() == [2, -1]
    assert result.dW[0].any()


def test_huge_inputs_give_a_finite_loss():
    result = mlcalc.one_pass(SMALL_NETWORK, [1e9, 0], 0)
    assert (result.p, result.loss) == (1, pytest.approx(3.5e9))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.network(), "as a pair"),
        (lambda: mlcalc.network(([[1], [2]], [0])), "one bias"),
        (lambda: mlcalc.network(([[1], [2]], [0, 0]), ([1], 0)), "that many weights"),
        (lambda: mlcalc.network(([[1], [2, 3]], [0, 0])), "ragged"),
        (lambda: mlcalc.activation("rellu"), "relu"),
        (lambda: mlcalc.count_parameters([3]), "two sizes"),
        (lambda: mlcalc.count_parameters([3, 0]), "`sizes` must be an integer"),
        (lambda: mlcalc.random_network([2000, 2000]), "limit"),
        (lambda: mlcalc.one_pass(SMALL_NETWORK, [1, 2, 3]), "rows of 2"),
        (lambda: mlcalc.one_pass(SMALL_NETWORK, [1, np.nan]), "missing value"),
        (lambda: mlcalc.one_pass(SMALL_NETWORK, [1, 2], 2), "from 0 to 1"),
        (lambda: mlcalc.one_pass(SMALL_NETWORK, [[1, 2], [3, 4]], [0, 1]), "one example"),
        (lambda: mlcalc.one_pass(mlcalc.random_network([2, 1]), [1, 2]), "one hidden layer"),
        (
            lambda: mlcalc.compute_finite_difference(SMALL_NETWORK, [1, 2], 1, 0, epsilon=0),
            "`epsilon` must be greater than 0",
        ),
        (lambda: mlcalc.compute_finite_difference(SMALL_NETWORK, [1, 2], 1, 9), "from 0 to 8"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_zero_score_predicts_the_same_class_as_logistic_regression():
    x = [2, 3, 4]
    logistic = mlcalc.logistic_model(x, [0, 0, 1], weights=[2], bias=-6)
    result = mlcalc.network(([2], -6)).classify(np.c_[x])
    assert result.tolist() == logistic.predictions.tolist() == [0, 0, 1]
