import inspect

import numpy as np
import pytest

import mlcalc
from figures.widgets import (
    clustering,
    components,
    correlation,
    gaps,
    home,
    imbalance,
    kinds_of_learning,
    life_cycle,
    logistic,
    metrics,
    network_pass,
    network_training,
    outliers,
    probabilities,
    regression,
    scaling,
    selecting,
    support_vectors,
    thresholds,
    validation,
)
from mkdocs_mlcalc.features.widgets import solvability
from mkdocs_mlcalc.features.widgets.serialization import serialize_data
from mkdocs_mlcalc.features.widgets.states import compute_states
from mlcalc.display.widgets import Controls
from widget_helpers import find_widgets

X = np.array([[1, 1], [0, 3], [2, 2], [4, 4], [6, 3], [5, 5], [3, 2]], dtype=float)
LABELS = np.array([0, 0, 0, 1, 1, 1, 1])
SIZES, PRICES = np.array([1, 2]), np.array([300, 500])
WAVE, LARGE_WAVE = mlcalc.noisy_wave(12, seed=60), mlcalc.noisy_wave(60, seed=3)
SAMPLES = [np.array([wave.x, wave.y]) for wave in (WAVE, LARGE_WAVE, mlcalc.noisy_wave(40))]
TRAINING, VALIDATION = mlcalc.noisy_island(80, seed=4), mlcalc.noisy_island(400, seed=100)
EMAILS = {"wanted": np.array([0, 1, 2]), "spam": np.array([5, 6, 7])}
STAFF = {"age": np.array([24, 41, np.nan, 22]), "salary": np.array([420, 1450, 380, 900])}
ARGUMENTS_BY_WIDGET = {
    clustering.k_means_steps: (X, {"Start": X[:2]}, 50),
    clustering.choose_k: ({"Points": X}, 3, 0.5),
    components.rotate_the_axis: ({"Points": X}, 7),
    components.rebuild_a_digit: ({"Image": np.full(64, 8)}, np.zeros(64), np.eye(64), 150),
    correlation.pearson_steps: (*X.T, np.array([9, 1]), X),
    gaps.fill_the_gaps: (STAFF,),
    home.price_a_house: (SIZES * 1000, PRICES * 1000, np.arange(1000, 2001, 200), 400_000),
    imbalance.smote_steps: (X + 10, X[:4], 0),
    kinds_of_learning.sort_the_problems: (),
    life_cycle.spam_project: ({"Archive": EMAILS}, EMAILS),
    logistic.add_keen_students: (X[:, 1], LABELS, np.array([12, 14]), 5, 4),
    logistic.find_a_boundary: ({"Points": np.c_[X, LABELS]}, np.array([-1, 1, 1]), 0.5, 40, 0.1),
    metrics.errors_row_by_row: (*X.T, np.arange(5), 4),
    metrics.fill_a_matrix: ({"Case": np.array([45, 5, 20, 30])}, 0.8, 0.62),
    network_pass.pass_by_steps: ([[0.5, 1], [2, -1]], [0.5, 0.5], [-1, 2], 1, [1, 2], 0.1),
    network_training.train_a_network: (np.array([1, 2]), 3),
    outliers.outlier_rules: ({"Values": X[:, 0]},),
    probabilities.price_of_a_guess: (0.7, 3),
    probabilities.share_by_softmax: ({"Scores": np.array([3, 2, 1])}, np.arange(-3, 7), 0.5),
    regression.fit_by_hand: (SIZES, PRICES, np.arange(0, 401, 20), np.arange(0, 201, 20), 700),
    regression.descent_steps: (SIZES, PRICES, 0.15, 20, 50),
    regression.learning_rates: (SIZES, PRICES, np.array([0.01, 0.15, 0.8]), 10, 20),
    scaling.scale_the_houses: (X[:3], {"size": X[:, 0], "bedrooms": X[:, 1]}, np.arange(2, 9)),
    selecting.select_cells: (STAFF, 30),
    support_vectors.margin_against_c: (X, LABELS, 4),
    support_vectors.kernel_width: (TRAINING.X, TRAINING.y, VALIDATION.X, VALIDATION.y, 10, 0.9),
    thresholds.move_the_threshold: (np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.7, 0.9]), 0.5),
    validation.folds_take_turns: (WAVE.x, WAVE.y, 3, np.array([3]), np.arange(12)[None]),
    validation.choose_a_degree: (*SAMPLES, np.arange(1, 6)),
}


@pytest.mark.parametrize("widget", ARGUMENTS_BY_WIDGET, ids=lambda widget: widget.__name__)
def test_the_task_is_unsolved_in_the_initial_state(widget):
    assert not widget(Controls({}), *ARGUMENTS_BY_WIDGET[widget]).task.solved


# The solutions of the other widgets are tested in their topics' modules.
@pytest.mark.parametrize(
    ("widget", "values"),
    [
        (logistic.find_a_boundary, {"students": [[-2, -1, 0], [2, 1, 1]], "update": 40}),
        (home.price_a_house, {"size": 1400}),
        (metrics.fill_a_matrix, {"tp": "150", "fp": "100", "fn": "50", "tn": "700"}),
        (regression.fit_by_hand, {"w": 200, "b": 100}),
        (regression.descent_steps, {"start": [[0, 0]], "update": 20}),
        (regression.learning_rates, {"rate": "0.15", "update": 10}),
        (support_vectors.kernel_width, {"gamma": 1}),
    ],
)
def test_a_known_solution_solves_the_task(widget, values):
    assert widget(Controls(values), *ARGUMENTS_BY_WIDGET[widget]).task.solved


def validate_learning_rates(goal):
    data = {"x": [1, 2], "y": [300, 550], "rates": [0.01, 0.02, 0.8], "updates": 10, "goal": goal}
    widget, text = regression.learning_rates, serialize_data(data)
    target = f"{regression.__name__}:{widget.__name__}"
    sources = {regression.__name__: inspect.getsource(regression)}
    solvability.validate_task(widget, compute_states(widget, text), text, target, sources)


def test_a_goal_is_accepted_only_if_some_typed_rate_reaches_it(monkeypatch):
    monkeypatch.setattr(solvability, "MAX_GUIDED_STATES", 500)
    lowest_cost = min(
        mlcalc.gradient_descent([1, 2], [300, 550], rate=rate, steps=10).costs.min()
        for rate in np.linspace(0.3, 0.6, 301)
    )
    validate_learning_rates(1.001 * lowest_cost)
    with pytest.raises(mlcalc.InputError, match=r"Get the cost under.*`rate`, typed"):
        validate_learning_rates(0.9 * lowest_cost)


def test_every_widget_of_the_course_has_its_initial_state_precomputed(site):
    widgets = find_widgets(site)
    assert widgets
    for widget in widgets:
        assert any(
            values == widget.initial_values for values, _ in widget.iter_precomputed_states()
        ), widget.id
