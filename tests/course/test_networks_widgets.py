import numpy as np
import pytest

from figures.widgets.network_pass import UPDATE, pass_by_steps
from figures.widgets.network_training import train_a_network
from mlcalc.display.widgets import Controls

NETWORK = {"W": [[0.5, 1], [2, -1]], "biases": [0.5, 0.5], "v": [-1, 2], "c": 1}


def render_pass(**values):
    return pass_by_steps(Controls(values), **NETWORK, x=[1, 2], rate=0.1)


def render_training(**values):
    return train_a_network(Controls(values), np.array([1, 2, 3, 8]), max_units=3)


def test_only_an_update_with_an_inactive_unit_solves_the_task():
    for state in ({}, {"step": UPDATE}, {"x2": 3}):
        assert not render_pass(**state).task.solved
    for x2, unit in ((-1, "Unit 1"), (3, "Unit 2")):
        scene = render_pass(step=UPDATE, x2=x2)
        assert scene.task.solved
        assert f"{unit} was off" in scene.sentence


@pytest.mark.parametrize("pattern", ["Moons", "Circles", "XOR"])
def test_each_pattern_needs_training_and_a_non_linear_activation(pattern):
    state = {"pattern": pattern, "units": 3, "activation": "Tanh", "round": 6}
    assert render_training(**state).task.solved
    for change in ({"round": 0}, {"activation": "None"}, {"units": 1}, {"units": 8}):
        assert not render_training(**state | change).task.solved
