import numpy as np
from pytest import approx
from scipy.special import expit

import mlcalc

NETWORK = mlcalc.network(([[0.5, 1], [2, -1]], [0.5, 0.5]), ([-1, 2], 1))
X, Y = [1, 2], 1


def test_the_parameter_count_includes_the_biases():
    count = mlcalc.count_parameters([3, 4, 1])
    assert "{16} + {5} = {21}" in " ".join(step.tex for step in count.working())
    assert mlcalc.count_parameters([64, 100, 10]).total == 65 * 100 + 101 * 10 == 7510


def test_the_activations_of_a_negative_score():
    values = [mlcalc.activation(name).at(-2) for name in ("relu", "sigmoid", "tanh")]
    assert values == approx([0, expit(-2), np.tanh(-2)])


def test_the_working_of_the_forward_and_backward_pass(render_text):
    text = render_text("""
        {% set network = mlcalc.network(([[0.5, 1], [2, -1]], [0.5, 0.5]), ([-1, 2], 1)) %}
        {{ working(mlcalc.one_pass(network, x=[1, 2], y=1)) }}
    """)
    assert r"p = \sigma({-1}) \approx {0.2689}" in text
    assert r"{-1.462} \times {2} \approx {-2.924}" in text


def test_one_update_lowers_the_loss():
    result = mlcalc.one_pass(NETWORK, X, Y)
    assert (result.loss, result.after_update(0.1).loss) == approx((1.313, 0.142), abs=5e-4)


def test_the_central_difference_of_an_output_weight():
    index = mlcalc.one_pass(NETWORK, X, Y).names.index("v_1")
    steps = mlcalc.compute_finite_difference(NETWORK, X, Y, index, epsilon=0.01).working()
    tex = " ".join(" ".join(step.tex for step in steps).split())
    assert r"\frac{{1.291419} - {1.335282}}{2 \times {0.01}} \approx {-2.193}" in tex


def test_early_stopping_keeps_the_epoch_with_the_lowest_cost():
    result = mlcalc.stop_with_patience([0.62, 0.48, 0.51, 0.41, 0.45, 0.43, 0.47, 0.52], patience=3)
    assert (result.last, result.best) == (7, 4)
