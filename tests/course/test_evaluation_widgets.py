import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import mlcalc
from figures.widgets.metrics import errors_row_by_row, fill_a_matrix
from figures.widgets.thresholds import move_the_threshold
from figures.widgets.validation import choose_a_degree, folds_take_turns
from mlcalc.display import NotDefined
from mlcalc.display.widgets import Controls
from scene_helpers import readout_matches

TARGETS, PREDICTIONS = np.array([41, 45, 49, 47, 44]), np.array([43.6, 44.4, 45.2, 46, 46.8])
IS_SPAM, SCORES = np.array([0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.35, 0.5, 0.7, 0.82, 0.9])


def create_polynomial_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())


def render_errors(**values):
    return errors_row_by_row(Controls(values), TARGETS, PREDICTIONS, np.arange(17), 4)


def render_matrix(counts, **values):
    return fill_a_matrix(Controls(values), {"Case": np.array(counts)}, 0.8, 0.62)


@pytest.mark.parametrize(("folds", "k"), [("3", 3), ("5", 5), ("10", 10), ("Leave one out", 30)])
def test_the_folds_agree_with_scikit_learn(folds, k):
    wave, orders = mlcalc.noisy_wave(30, seed=2), np.array(mlcalc.random_splits(30, 2).orders)
    x, y = wave.x[orders[1], None], wave.y[orders[1]]
    mses = -cross_val_score(
        create_polynomial_model(3), x, y, cv=KFold(k), scoring="neg_mean_squared_error"
    )
    for round_number in (2, k):
        controls = Controls({"folds": folds, "shuffle": "B", "round": round_number})
        scene = folds_take_turns(controls, wave.x, wave.y, 3, np.array([3, 5, 10]), orders)
        assert readout_matches(scene, "This round's MSE", mses[round_number - 1])
        assert readout_matches(scene, "Mean so far", mses[:round_number].mean())
        assert scene.task.solved == (round_number == 30)
        assert scene.stage[1].y.high > mses.max()


@pytest.mark.parametrize("sample_index", [0, 1])
def test_only_the_degree_with_the_lowest_validation_mse_solves_the_task(sample_index):
    waves = [mlcalc.noisy_wave(n, seed=seed) for n, seed in [(12, 60), (60, 3), (200, 100)]]
    samples, degrees = [np.array([wave.x, wave.y]) for wave in waves], np.arange(1, 10)
    training_wave, validation_wave, validation_mses, solved = waves[sample_index], waves[-1], [], []
    for degree in degrees.tolist():
        controls = Controls({"degree": degree, "rows": str(training_wave.n)})
        scene = choose_a_degree(controls, *samples, degrees)
        reference = create_polynomial_model(degree).fit(training_wave.x[:, None], training_wave.y)
        training, validation = (
            metrics.mean_squared_error(wave.y, reference.predict(wave.x[:, None]))
            for wave in (training_wave, validation_wave)
        )
        assert readout_matches(scene, "Training MSE", training) and readout_matches(
            scene, "Validation MSE", validation
        )
        validation_mses.append(validation)
        solved.append(scene.task.solved)
    assert np.flatnonzero(solved).tolist() == [np.argmin(validation_mses)]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=12))
def test_typed_rows_agree_with_scikit_learn(rows):
    scene = render_errors(rows="\n".join(f"{y} {h}" for y, h in rows), row=len(rows))
    y, h = np.transpose(rows)
    assert readout_matches(scene, "MSE", metrics.mean_squared_error(y, h))
    assert readout_matches(scene, "MAE", metrics.mean_absolute_error(y, h))
    if not np.ptp(y):
        assert "two different targets" in scene.sentence
    elif abs(r2 := metrics.r2_score(y, h)) > 0.011:
        assert readout_matches(scene, "R²", r2)


def test_the_added_error_applies_at_the_last_row_and_must_not_double_the_mae():
    assert render_errors(row=4, extra=8).serialize() == render_errors(row=4).serialize()
    assert [
        added_error
        for added_error in range(17)
        if render_errors(row=5, extra=added_error).task.solved
    ] == [7, 8, 9, 10]


@pytest.mark.parametrize(
    ("added_error", "expected"),
    [(0, ["6.08", "2.16", "0.17"]), (16.2, ["83.19", "5.40", "−10.30"])],
)
def test_the_last_row_shows_the_worked_regression_metrics(added_error, expected):
    controls = Controls({"row": 5, "extra": added_error})
    scene = errors_row_by_row(controls, TARGETS, PREDICTIONS, np.array([0, 16.2]), 4)
    assert [str(value) for value in scene.readouts.values()] == expected


def test_a_large_mse_is_shown_in_scientific_notation():
    assert str(render_errors(rows="0 35200\n1 35201", row=2).readouts["MSE"]) == "1.24 × 10⁹"


@pytest.mark.parametrize("counts", [(45, 5, 20, 30), (90, 50, 10, 350), (150, 100, 50, 700)])
@pytest.mark.parametrize("metric", ["Accuracy", "Precision", "Recall", "F1"])
def test_the_read_out_and_the_bar_agree_with_scikit_learn(counts, metric):
    actual, predicted = np.repeat([1, 0, 1, 0], counts), np.repeat([1, 1, 0, 0], counts)
    score = getattr(metrics, f"{metric.lower()}_score")(actual, predicted)
    scene = render_matrix(counts, metric=metric)
    assert readout_matches(scene, metric, score)
    last_correct_cell = scene.stage[1].marks[1 if metric == "Accuracy" else 0]
    assert last_correct_cell.x[1] == pytest.approx([score])


@pytest.mark.parametrize("layout", ["Actual", "Predicted", "As in scikit-learn"])
def test_the_cells_of_the_metric_are_marked_in_every_layout(layout):
    columns = render_matrix((45, 5, 20, 30), metric="Recall", layout=layout).serialize()["stage"][0]
    marked = {column["cells"][row] for column in columns["columns"] for row in column["marked"]}
    assert marked == {"TP 45", "FN 20"}


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((45, 5, 20, 30), ["0.75", "0.90", "0.69", "0.78"]),
        ((0, 0, 80, 185), ["0.70", "undefined", "0.00", "0.00"]),
    ],
)
def test_a_matrix_shows_the_worked_classification_metrics(counts, expected):
    assert [str(value) for value in render_matrix(counts).readouts.values()] == expected


def test_every_metric_of_an_empty_matrix_is_undefined():
    scene = render_matrix((0, 0, 0, 0))
    assert len(scene.readouts) == 4
    assert all(isinstance(score, NotDefined) for score in scene.readouts.values())
    assert not scene.serialize()["task"]["solved"]


def test_every_threshold_agrees_with_scikit_learn_and_flags_no_tie():
    solved = []
    for threshold in np.arange(0, 90, 2) / 100:
        scene = move_the_threshold(Controls({"threshold": threshold}), IS_SPAM, SCORES, 0.5)
        flagged = threshold < SCORES
        assert readout_matches(scene, "Precision", metrics.precision_score(IS_SPAM, flagged))
        assert readout_matches(scene, "Recall", metrics.recall_score(IS_SPAM, flagged))
        assert readout_matches(scene, "FP rate", flagged[IS_SPAM == 0].mean())
        assert ("exactly" in scene.sentence) == (threshold in SCORES)
        solved += [threshold] * scene.task.solved
    assert solved == [0.3, 0.32, 0.34, 0.82, 0.84, 0.86, 0.88]
