import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special
from sklearn import metrics
from sklearn.linear_model import LinearRegression, LogisticRegression

from figures.widgets.logistic import add_keen_students, find_a_boundary
from figures.widgets.probabilities import price_of_a_guess, share_by_softmax
from mlcalc.display.widgets import Controls
from mlcalc.errors import InputError
from scene_helpers import readout_matches

HOURS, PASSED = np.arange(1, 11), np.array([0, 0, 0, 0, 0, 1, 0, 1, 1, 1])
NON_SEPARABLE = np.array(
    [[-2, -1, 0], [-1, 1, 0], [1, 0.5, 0], [0, 0, 1], [2, 1, 1], [1, -1, 1], [-1, 2, 1]]
)
SCORES = np.array([1.3, 5.1, 2.2, 0.7, 1.1])
COORDINATES = st.integers(-12, 12).map(lambda index: index / 4)


def render_boundary(updates=40, start=(-1, 1, 1), **values):
    return find_a_boundary(
        Controls(values), {"Mixed": NON_SEPARABLE}, np.array(start), 0.5, updates, 0.1
    )


def render_softmax(**values):
    return share_by_softmax(Controls(values), {"Example": SCORES}, np.arange(-3, 7), 0.5)


def get_probabilities(scene):
    return scene.details[0].fields[-1].values


@pytest.mark.parametrize(("count", "first"), [(0, 12), (1, 12), (2, 20), (3, 30), (4, 30)])
def test_both_thresholds_agree_with_scikit_learn(count, first):
    controls = Controls({"count": count, "first": first})
    scene = add_keen_students(controls, HOURS, PASSED, np.arange(12, 31, 2), 5, 4)
    X, y = np.r_[HOURS, first + 5 * np.arange(count)][:, None], np.r_[PASSED, [1] * count]
    line, curve = LinearRegression().fit(X, y), LogisticRegression(alpha=0, tol=1e-10).fit(X, y)
    assert readout_matches(scene, "Line's cut-off", (0.5 - line.intercept_) / line.coef_[0])
    assert readout_matches(scene, "S-curve's cut-off", -curve.intercept_[0] / curve.coef_[0, 0])
    assert scene.task.solved == (line.predict(HOURS[:, None]) <= 0.5).all()


def test_descent_converges_to_the_fit_of_scikit_learn():
    X, y = NON_SEPARABLE[:, :2], NON_SEPARABLE[:, 2]
    reference, scene = (
        LogisticRegression(alpha=0, tol=1e-10).fit(X, y),
        render_boundary(900, update=900),
    )
    assert readout_matches(scene, "Cost J", metrics.log_loss(y, reference.predict_proba(X)))
    assert scene.readouts["Mistakes"] == (reference.predict(X) != y).sum() > 0
    assert not scene.task.solved


def test_a_point_on_the_boundary_is_predicted_as_class_zero():
    for label in (0, 1):
        students = [[-1, 0, 0], [1, 0, 1], [0, 2, label]]
        assert render_boundary(start=(1, 0, 0), students=students).readouts["Mistakes"] == label


@given(
    st.lists(st.tuples(COORDINATES, COORDINATES, st.integers(0, 1)), min_size=2, max_size=24),
    st.integers(0, 40),
)
def test_any_points_are_drawn_and_stay_draggable(students, update):
    scene = render_boundary(students=students, update=update)
    assert scene.serialize()["stage"][0]["frame"]["drag"] == "students"
    assert ("one class" in scene.sentence) == (len({label for *_, label in students}) == 1)


@pytest.mark.parametrize("y", [0, 1])
@pytest.mark.parametrize("p", [0.01, 0.04, 0.05, 0.5, 0.7, 0.96, 0.99])
def test_the_loss_of_one_prediction_agrees_with_scikit_learn(y, p):
    scene = price_of_a_guess(Controls({"label": str(y), "p": p}), 0.7, 3)
    loss = metrics.log_loss([y], [p], labels=[0, 1])
    assert readout_matches(scene, "Cross-entropy", loss)
    assert readout_matches(scene, "Squared error", metrics.mean_squared_error([y], [p]))
    assert scene.task.solved == (loss > 3)
    assert ("right way" in scene.sentence) == (abs(p - y) < 0.5)


def test_softmax_starts_at_the_worked_example():
    expected = [0.020190, 0.902538, 0.049661, 0.011081, 0.016531]
    assert get_probabilities(render_softmax()) == pytest.approx(expected, abs=5e-7)


@given(
    st.lists(st.integers(-1000, 1000) | st.integers(-3, 3), min_size=5, max_size=5),
    st.integers(0, 4),
    st.integers(-3, 6),
)
def test_typed_scores_agree_with_scipy(scores, k, increment):
    scene = render_softmax(
        scores=" ".join(map(str, scores)), add=increment, **{"class": str(k + 1)}
    )
    expected = special.softmax(scores + increment * np.eye(5)[k])
    assert get_probabilities(scene) == pytest.approx(expected)
    assert scene.serialize()["task"]["part"] == [0, 2]


def test_only_a_uniform_shift_solves_the_second_part():
    shifted = render_softmax(add=4, **{"class": "All"})
    assert get_probabilities(shifted) == pytest.approx(get_probabilities(render_softmax()))
    assert shifted.task.solved and shifted.task.part == (1, 2)
    assert not render_softmax(**{"class": "All"}).task.solved
    assert [
        render_softmax(add=increment, **{"class": "5"}).task.solved for increment in (4, 5)
    ] == [False, True]


def test_too_few_scores_raise_an_input_error():
    with pytest.raises(InputError, match="exactly 5 numbers, not 3"):
        render_softmax(scores="1 2 3")
