"""PCA: rotate a line to maximise the variance, and reconstruct a digit from its first scores."""

import numpy as np

import mlcalc
from figures.widgets._digits import MAX_INTENSITY, normalise_image
from mlcalc import Projection, Reconstruction
from mlcalc.arrays import Array
from mlcalc.display import digits, percent, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered

_ANGLE_STEP = 3  # degrees


def rotate_the_axis(ask: Controls, sets: dict[str, Array], top: float) -> Scene:
    x_axis, y_axis = Axis("x₁", 0, top), Axis("x₂", 0, top)
    ask.presets({name: {"points": X} for name, X in sets.items()})
    angle = ask.slider("angle", "Angle of the line", range(0, 181, _ANGLE_STEP), start=90, unit="°")
    default_points = next(iter(sets.values()))
    X = ask.points(
        "points", "Points", default_points, x=x_axis, y=y_axis, fewest=3, most=12, snap=(1, 1)
    )
    line, pca = mlcalc.variance_along(X, mlcalc.direction_at(angle)), mlcalc.pca(X)

    endpoints = line.data.mean + np.outer([-2 * top, 2 * top], line.direction)
    layers = [
        marks.line(*endpoints.T, colour="orange", width=1.6),
        marks.segments(
            *X.T, *line.projections.T, colour="purple", dashed=True, width=1.5, legend="lost"
        ),
        marks.points(*X.T, legend="point"),
        marks.points(
            *line.projections.T, colour="orange", shape="square", size=3.5, legend="shadow"
        ),
    ]
    alt = "Points, a line through their mean, and the shadow of each point on the line."
    # Wrapped to [-90, 90), because a line is unchanged by a rotation of 180 degrees.
    angle_error = (pca.along(0).angle - angle + 90) % 180 - 90
    is_isotropic = bool(np.isclose(*pca.variances))
    solved = not is_isotropic and abs(angle_error) <= _ANGLE_STEP / 2 + 1e-9
    return Scene(
        [Panel(layers, x=x_axis, y=y_axis, alt=alt, drag="points", height=290, equal=True)],
        task=Task("Turn the line until the shadows have the largest variance.", solved),
        readouts={
            "Variance kept": digits(line.variance, 1),
            "Lost": digits(line.reconstruction_error, 1),
            "Total": digits(line.data.total, 1),
        },
        sentence=_describe_projection(line, angle_error, solved, is_isotropic),
    )


def rebuild_a_digit(
    ask: Controls, images: dict[str, Array], mean: Array, components: Array, goal: float
) -> Scene:
    name = ask.choice("picture", "Picture", list(images))
    k = ask.slider("k", "Components kept, k", range(len(components) + 1), start=0)
    image = images[name]
    errors, reconstruction = (
        _compute_errors(image, mean, components),
        _reconstruct_image(image, mean, components[:k]),
    )
    min_k = int(np.argmax(errors < goal))
    return Scene(
        [
            _create_image_panel(image, "Original", f"The original picture: {name}."),
            _create_image_panel(
                reconstruction.rebuilt[0],
                "Rebuilt",
                "The picture as rebuilt from the scores that are kept.",
            ),
            _create_error_panel(errors, k, goal),
        ],
        task=Task(
            f"For each picture, find the smallest k that brings the error under {show(goal)}.",
            k == min_k,
            part=(list(images).index(name), len(images)),
        ),
        readouts={
            "Numbers stored": f"{show(k)} of {show(len(mean))}",
            "Error": digits(errors[k], 1),
        },
        sentence=_describe_reconstruction(reconstruction, min_k),
    )


def _reconstruct_image(image: Array, mean: Array, components: Array) -> Reconstruction:
    return Reconstruction(image[None], mean, components, spread=MAX_INTENSITY)


@remembered
def _compute_errors(image: Array, mean: Array, components: Array) -> Array:
    counts = range(len(components) + 1)
    return np.array([_reconstruct_image(image, mean, components[:k]).error for k in counts])


def _describe_projection(
    line: Projection, angle_error: float, solved: bool, is_isotropic: bool
) -> str:
    variance_note = f"The line keeps {percent(line.variance / line.data.total, 0)} of the variance."
    if is_isotropic:
        return f"{variance_note} So does every other line: these points have no widest direction."
    if solved:
        return (
            f"{variance_note} This is the first principal component, and it also loses the least."
        )
    return (
        f"{variance_note} A slightly {'larger' if angle_error > 0 else 'smaller'} angle keeps more."
    )


def _create_image_panel(values: Array, title: str, alt: str) -> Panel:
    pixels = marks.cells(normalise_image(values), x=(0, 1), y=(0, 1))
    frame = marks.line([0, 1, 1, 0, 0], [0, 0, 1, 1, 0], colour="muted", width=1)
    axis = Axis.blank(-0.01, 1.01)
    return Panel(
        [pixels, frame], x=axis, y=axis, title=title, alt=alt, height=150, half=True, equal=True
    )


def _create_error_panel(errors: Array, k: int, goal: float) -> Panel:
    layers = [
        marks.horizontal(goal, colour="green", dashed=True, width=1.3, legend="goal"),
        marks.line(range(len(errors)), errors),
        marks.points(k, errors[k], colour="orange", size=5),
    ]
    return Panel(
        layers,
        x=Axis("k", -1, len(errors)),
        y=Axis("Error", 0, 1.1 * errors[0]),
        alt="The error falls as k grows, with a dot at the chosen k.",
        height=150,
    )


def _describe_reconstruction(reconstruction: Reconstruction, min_k: int) -> str:
    k, d = reconstruction.components.shape
    if k == 0:
        return "With no components, every picture is rebuilt as the mean digit."
    if k == d:
        return "With every component nothing is lost, and nothing is saved."
    score = reconstruction.scores[0, -1]
    conclusion = (
        "Keep going." if k < min_k else "That is just enough." if k == min_k else "Fewer would do."
    )
    return (
        f"The score on PC{k} is {digits(score, 1)}. Adding that component cut the error by "
        f"the square of this score. {conclusion}"
    )
