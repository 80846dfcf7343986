import re

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from figures.widgets.regression import descent_steps, fit_by_hand, learning_rates
from mlcalc.display.widgets import Controls
from scene_helpers import readout_matches

SIZES, PRICES = np.array([1, 2]), np.array([300, 500])


def test_the_cost_is_half_of_the_mse_and_the_best_line_is_that_of_scikit_learn():
    x, y, slider_values = (
        np.array([0.8, 1.1, 1.5, 2.7]),
        np.array([230, 345, 350, 650]),
        np.arange(201),
    )
    scene = fit_by_hand(
        Controls({"w": 180, "b": 60, "best": True}), x, y, slider_values, slider_values, 700
    )
    reference = LinearRegression().fit(x[:, None], y)
    assert readout_matches(scene, "Cost J", mean_squared_error(y, 180 * x + 60) / 2)
    assert f"w ≈ {reference.coef_[0]:.1f} and b ≈ {reference.intercept_:.1f}" in scene.sentence


def test_the_first_update_from_zero_matches_the_worked_values():
    scene = descent_steps(Controls({"start": [[0, 0]], "update": 1}), SIZES, PRICES, 0.01, 20, 50)
    assert (
        readout_matches(scene, "w", 6.5)
        and readout_matches(scene, "b", 4)
        and readout_matches(scene, "Cost J", 79274.8125)
    )


@pytest.mark.parametrize("start", ["0, 0", "-3000 12.5", "1e12; -1e12", "200, 100"])
@pytest.mark.parametrize("rate", ["0.000001", "0.3", "100"])
def test_descent_takes_a_typed_start_and_rate(start, rate):
    values = {"start": start, "rate": rate}
    first, last = (
        descent_steps(Controls(values | {"update": k}), SIZES, PRICES, 0.01, 20, 50)
        for k in (0, 20)
    )
    w, b = map(float, re.split("[,; ]+", start))
    assert readout_matches(first, "w", w) and readout_matches(first, "b", b)
    assert first.stage[0].x.contains(w) and first.stage[0].y.contains(b)
    assert last.serialize()["sentence"]


def test_six_divergent_updates_show_the_worked_costs():
    controls, rates = Controls({"rate": "0.8", "update": 6}), np.array([0.01, 0.3, 0.8])
    scene = learning_rates(controls, SIZES, PRICES, rates, 10, 20)
    assert [str(cost) for cost in scene.readouts.values()] == ["85,000", "66,198,303"]


@pytest.mark.parametrize(("rate", "diverges"), [("0.58", False), ("0.59", True), ("100", True)])
def test_a_typed_rate_diverges_only_above_the_largest_stable_one(rate, diverges):
    controls, rates = Controls({"rate": rate, "update": 10}), np.array([0.01, 0.3, 0.8])
    scene = learning_rates(controls, SIZES, PRICES, rates, 10, 20).serialize()
    assert ("0.584 diverge" in scene["sentence"]) == diverges
