"""Supervised learning, and the life cycle of a project."""

from typing import Any

import numpy as np
from matplotlib.patches import Circle
lazy from sklearn.linear_model import LogisticRegression

from figures.plots._boxes import draw_card
from figures.plots._classification import compute_class_margin
from figures.plots._pixels import draw_image
from figures.widgets._digits import normalise_image
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    dots,
    label,
    log_axis,
    panel,
    sketch,
)
from mlcalc import LinearModel
from mlcalc.data import Dataset
from mlcalc.display import show
from mlcalc.units import split_unit


def nested_fields() -> Axes:
    axes = sketch((0, 12), (-0.6, 9))
    for width, top, bottom, colour, name, text in (
        (
            11.8,
            8.9,
            0.1,
            BLUE,
            "Artificial intelligence",
            "also written rules, such as a route finder",
        ),
        (10.6, 6.4, 0.5, GREEN, "Machine learning", "rules found in data, such as a price line"),
        (
            9.4,
            3.9,
            0.9,
            ORANGE,
            "Deep learning",
            "networks with many layers,\nsuch as a translator",
        ),
    ):
        draw_card(axes, (6, (top + bottom) / 2), (width, top - bottom), colour)
        label(axes, name, (6, top), (0, -10), weight="bold", fontsize=12)
        label(axes, text, (6, top), (0, -30), fontsize=10.5)
    return axes


def accuracy_by_training_size(sizes: list[int], scores: list[float]) -> Axes:
    axes = panel("E: examples seen (log scale)", "P: new digits read correctly (%)", height=2.2)
    axes.plot(sizes, 100 * np.array(scores), "o-", color=BLUE)
    log_axis(axes, "x")
    axes.set_ylim(0, 105)
    return axes


def learned_threshold(ham: Any, spam: Any, threshold: int) -> Axes:
    axes = panel("Links in the email", height=1.5)
    for height, links, colour, marker in ((0, ham, BLUE, "o"), (1, spam, ORANGE, "s")):
        links = np.asarray(links)
        axes.plot(links, np.full(len(links), height), marker, color=colour, markersize=9)
        for misclassified in links[(links >= threshold) != height]:
            label(axes, "a mistake", (misclassified, height), (9, 0))
    right = max(*ham, *spam) + 0.5
    axes.axvspan(threshold - 0.5, right, color=ORANGE, alpha=0.12, linewidth=0)
    axes.axvline(threshold - 0.5, color=INK, linestyle="--")
    label(axes, "the rule says spam →", (threshold - 0.5, 1.65), (6, 0))
    axes.set_yticks([0, 1], ["wanted", "spam"])
    axes.set_xticks(range(int(right) + 1))
    axes.set(ylim=(-0.6, 2), xlim=(-0.5, right))
    axes.grid(False)
    return axes


def regression_and_classification(penguins: Dataset) -> list[Axes]:
    columns = ["Flipper Length (mm)", "Body Mass (g)", "Culmen Length (mm)"]
    frame = penguins.frame().dropna(subset=columns)
    flipper, mass, bill = frame[columns].to_numpy().T
    species = frame["Species"].str.split().str[0].to_numpy(str)

    regression_axes = panel(
        "Flipper length (mm)", "Mass (kg)", title="How heavy? Regression", width=3.1
    )
    dots(regression_axes, flipper, mass / 1000, MUTED, alpha=0.7)
    endpoints = np.array([flipper.min(), flipper.max()])
    regression_axes.plot(
        endpoints, np.polyval(np.polyfit(flipper, mass / 1000, 1), endpoints), color=ORANGE
    )

    classification_axes = panel(
        "Flipper length (mm)", "Bill length (mm)", title="Which species? Classification", width=3.1
    )
    model = LogisticRegression(max_iter=1000).fit(np.c_[flipper, bill], species)
    u, v = np.meshgrid(np.linspace(168, 235, 70), np.linspace(30, 62, 70))
    scores = model.decision_function(np.c_[u.ravel(), v.ravel()])
    styles = ((BLUE, "o", (196, 31.8)), (ORANGE, "^", (181, 55)), (GREEN, "s", (226, 39)))
    for k, (name, (colour, marker, position)) in enumerate(
        zip(model.classes_, styles, strict=True)
    ):
        is_species = species == name
        classification_axes.plot(
            flipper[is_species],
            bill[is_species],
            marker,
            color=colour,
            markersize=3,
            markeredgewidth=0,
        )
        classification_axes.contour(
            u, v, compute_class_margin(k, scores).reshape(u.shape), [0], colors=INK, linewidths=1
        )
        label(classification_axes, name, position, colour=colour, weight="bold")
    classification_axes.grid(False)
    return [regression_axes, classification_axes]


def price_prediction(line: LinearModel, size: Any) -> Axes:
    axes = panel("Size (sq ft)", "Price ($)", height=2.2)
    x, price = line.data.x, split_unit(line.predict(size))[0]
    dots(axes, x, line.data.y, BLUE, 5, alpha=0.7)
    endpoints = np.array([x.min(), x.max()])
    axes.plot(endpoints, line.w[0] * endpoints + line.b, color=INK)
    arrow(axes, (size.magnitude, 0), (size.magnitude, price), ORANGE, linewidth=2)
    arrow(axes, (size.magnitude, price), (0, price), ORANGE, linewidth=2)
    axes.set_xlim(left=0)
    axes.set_ylim(bottom=0)
    return axes


def labelled_digits(images: Any, labels: Any, new_image: Any, prediction: int) -> Axes:
    axes = sketch((0, 12), (0, 7.2))
    label(axes, "Training: pictures with labels", (6, 6.8), weight="bold")
    for k, (image, name) in enumerate(zip(images, labels, strict=True)):
        draw_image(axes, normalise_image(image), (1 + 2 * k, 5.3), 1.7)
        label(axes, show(name), (1 + 2 * k, 3.95), colour=BLUE, weight="bold")
    label(axes, "Predicting: a picture with no label", (6, 2.7), weight="bold")
    draw_image(axes, normalise_image(new_image), (2, 1.1), 1.7)
    arrow(axes, (3.1, 1.1), (4.5, 1.1))
    draw_card(axes, (6, 1.1), (2.6, 1.3), ORANGE, "Model")
    arrow(axes, (7.5, 1.1), (8.9, 1.1))
    draw_card(axes, (10, 1.1), (1.7, 1.3), GREEN, show(prediction))
    return axes


def project_life_cycle() -> Axes:
    stages = (
        ("Problem", BLUE), ("Collection", GREEN), ("Exploration", GREEN),
        ("Preprocessing", GREEN), ("Training", ORANGE), ("Evaluation", ORANGE),
        ("Deployment", PURPLE), ("Monitoring", PURPLE),
    )  # fmt: skip
    axes = sketch((-6, 6), (-4, 4))
    radius, angle_step = 2.6, 2 * np.pi / len(stages)
    angles = np.pi / 2 - angle_step * np.arange(len(stages) + 1)
    directions = np.c_[np.cos(angles), np.sin(angles)]
    for k, (name, colour) in enumerate(stages):
        position = (float(radius * directions[k, 0]), float(radius * directions[k, 1]))
        axes.add_patch(Circle(position, 0.5, facecolor=colour, alpha=0.2))
        axes.add_patch(Circle(position, 0.5, fill=False, edgecolor=colour, linewidth=1.5))
        label(axes, str(k + 1), position, weight="bold")
        label(
            axes,
            name,
            position,
            (17 * round(directions[k, 0], 6), 17 * round(directions[k, 1], 6)),
            fontsize=10.5,
        )
        arrow(axes, position, radius * directions[k + 1], MUTED, shrinkA=14, shrinkB=13)
    label(axes, "The world\nchanges, so\ngo round again", (0, 0), fontsize=10.5)
    return axes


def _create_image(object_name: str, *, has_cloth: bool, shift: int = 0) -> Any:
    mask = np.zeros((10, 10), dtype=bool)
    if object_name == "cup":
        mask[4:9, 2:6] = mask[5:8, 6:8] = True
        mask[6, 6] = False
    else:
        mask[4:9, 3:6] = mask[1:4, 4] = True
    return np.where(np.roll(mask, shift, axis=1), 1, 0.5 * has_cloth)


def spurious_background_feature() -> Axes:
    """The predictions are those of a nearest-neighbour classifier on the pixels."""
    training_cases = [
        (object_name, shift) for object_name in ("cup", "bottle") for shift in (-1, 0, 1)
    ]
    training_images = np.array(
        [
            _create_image(object_name, has_cloth=object_name == "bottle", shift=s)
            for object_name, s in training_cases
        ]
    )
    axes = sketch((0, 12), (0, 8))
    label(
        axes, "Training: only bottles have a cloth behind", (6, 7.6), weight="bold", fontsize=10.5
    )
    for k, (object_name, _) in enumerate(training_cases):
        draw_image(axes, training_images[k], (1 + 2 * k, 6.1), 1.7, BLUE)
        label(axes, object_name, (1 + 2 * k, 4.75), fontsize=10.5)
    label(axes, "Testing: what the model says", (6, 3.4), weight="bold", fontsize=10.5)
    test_cases = (("cup", False), ("bottle", True), ("cup", True), ("bottle", False))
    for k, (object_name, has_cloth) in enumerate(test_cases):
        image = _create_image(object_name, has_cloth=has_cloth)
        prediction = training_cases[((training_images - image) ** 2).sum(axis=(1, 2)).argmin()][0]
        outcome, colour = ("right", GREEN) if prediction == object_name else ("wrong", ORANGE)
        draw_image(axes, image, (1.8 + 2.8 * k, 2), 1.7, BLUE)
        label(
            axes,
            f"“{prediction}”\n{outcome}",
            (1.8 + 2.8 * k, 1.15),
            (0, -4),
            colour,
            fontsize=10.5,
        )
    return axes
