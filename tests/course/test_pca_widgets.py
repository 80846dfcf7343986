import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA

import mlcalc
from figures.widgets.components import rebuild_a_digit, rotate_the_axis
from mlcalc import InputError
from mlcalc.display.widgets import Controls

MARKS = [[2, 4], [8, 11], [10, 15], [16, 12], [19, 18]]
ANGLES = range(0, 181, 3)
IMAGES = load_digits().data
DIGITS_PCA = mlcalc.pca(IMAGES)


def render_projection(**values):
    return rotate_the_axis(Controls(values), {"Marks": MARKS}, top=21)


def render_reconstruction(image, k):
    return rebuild_a_digit(
        Controls({"k": k}), {"It": image}, DIGITS_PCA.mean, DIGITS_PCA.components, goal=150
    )


@pytest.mark.parametrize(
    ("points", "expected_angles"),
    [(MARKS, [36]), ([[1, 9], [5, 5], [9, 1]], [135]), ([[1, 5], [4, 5], [9, 5]], [0, 180])],
)
def test_only_the_angle_nearest_to_the_first_component_solves_the_task(points, expected_angles):
    assert [
        angle for angle in ANGLES if render_projection(points=points, angle=angle).task.solved
    ] == expected_angles


@pytest.mark.parametrize(("angle", "hint"), [(30, "larger"), (90, "smaller"), (150, "larger")])
def test_the_hint_points_towards_a_larger_variance(angle, hint):
    assert hint in render_projection(angle=angle).sentence


def test_isotropic_points_have_no_solution():
    scene = render_projection(points=[[5, 5], [15, 5], [15, 15], [5, 15]], angle=0)
    assert not scene.task.solved
    assert "no widest direction" in scene.sentence


def test_coincident_points_raise_an_input_error():
    with pytest.raises(InputError, match="all the same"):
        render_projection(points=[[5, 5]] * 3)


def test_the_error_agrees_with_scikit_learn_and_only_the_smallest_sufficient_k_solves_the_task():
    reference = PCA(svd_solver="full").fit(IMAGES)
    errors = np.cumsum(reference.transform(IMAGES[3:4])[0, ::-1] ** 2)[::-1]
    scenes = [render_reconstruction(IMAGES[3], k) for k in range(64)]
    assert [scene.readouts["Error"].value for scene in scenes] == pytest.approx(errors, abs=1e-6)
    assert [k for k, scene in enumerate(scenes) if scene.task.solved] == [np.argmax(errors < 150)]


def test_a_transposed_digit_needs_more_components():
    assert "Fewer would do" in render_reconstruction(IMAGES[3], 25).sentence
    assert "Keep going" in render_reconstruction(IMAGES[3].reshape(8, 8).T.ravel(), 45).sentence
