import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

import mlcalc
from figures.widgets.support_vectors import kernel_width, margin_against_c
from mlcalc.display.widgets import Controls
from scene_helpers import readout_matches

X = np.array([[1, 1], [0, 3], [2, 2], [4, 4], [6, 3], [5, 5], [3, 2]])
Y = np.array([-1, -1, -1, 1, 1, 1, 1])
COORDINATES = st.integers(-4, 28).map(lambda index: index / 4)


def render_margin(**values):
    return margin_against_c(Controls(values), X, Y, 4)


@pytest.mark.parametrize("C", [0.02, 0.05, 0.2, 1, 10])
def test_the_margin_agrees_with_scikit_learn(C):
    reference, scene = SVC(kernel="linear", C=C, tol=1e-9).fit(X, Y), render_margin(C=C)
    assert readout_matches(scene, "Width", 2 / np.linalg.norm(reference.coef_))
    assert readout_matches(
        scene, "Total loss", len(Y) * hinge_loss(Y, reference.decision_function(X))
    )
    assert scene.readouts["Mistakes"] == (reference.predict(X) != Y).sum()
    assert scene.task.solved == (C == 0.2)


@given(
    st.lists(st.tuples(COORDINATES, COORDINATES, st.integers(0, 1)), min_size=2, max_size=20),
    st.sampled_from([0.02, 1, 10]),
)
def test_any_points_are_drawn_and_stay_draggable(mangoes, C):
    scene = render_margin(mangoes=mangoes, C=C)
    assert scene.serialize()["stage"][0]["frame"]["drag"] == "mangoes"
    assert ("one class" in scene.sentence) == (len({label for *_, label in mangoes}) == 1)


@pytest.mark.parametrize(
    ("gamma", "expected_text"), [(0.01, "under"), (1, "follows"), (100, "over")]
)
def test_the_kernel_agrees_with_scikit_learn(gamma, expected_text):
    training, validation = mlcalc.noisy_island(80, seed=4), mlcalc.noisy_island(400, seed=100)
    controls = Controls({"gamma": gamma, "misses": True})
    scene = kernel_width(controls, training.X, training.y, validation.X, validation.y, 10, 0.9)
    reference = SVC(C=10, gamma=gamma, tol=1e-9).fit(training.X, training.y)
    assert readout_matches(scene, "Training places", reference.score(training.X, training.y))
    assert readout_matches(scene, "New places", reference.score(validation.X, validation.y))
    assert (
        len(scene.stage[0].marks[-1].x[0])
        == (reference.predict(validation.X) != validation.y).sum()
    )
    assert expected_text in scene.sentence
