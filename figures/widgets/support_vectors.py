"""Support vector machines: trade the margin against C, and choose the width of a kernel."""

import numpy as np

import mlcalc
from mlcalc import LinearSvm
from mlcalc.arrays import Array
from mlcalc.display import NotDefined, digits, percent, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks
from mlcalc.display.widgets.two_classes import class_dots, format_missing_class_prompt

_C_VALUES = [0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10]
_GAMMAS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]
_CLASS_NAMES = ("unripe", "ripe")


def margin_against_c(ask: Controls, X: Array, y: Array, goal: float) -> Scene:
    x_axis, y_axis = (Axis(name, -1, X.max() + 1) for name in ("Colour x₁", "Softness x₂"))
    C = ask.slider("C", "Price of a loss, C", _C_VALUES, start=_C_VALUES[-1])
    rows = ask.points(
        "mangoes", "Mangoes", np.c_[X, y > 0], x=x_axis, y=y_axis,
        fewest=2, most=20, classes=_CLASS_NAMES, snap=(0.25, 0.25),
    )  # fmt: skip
    X, y = rows[:, :2], np.where(rows[:, 2], 1.0, -1.0)
    task = f"Make the margin at least {show(goal)} wide, with no mistakes."
    alt = "Unripe and ripe mangoes, with the boundary, its margin and the support vectors."

    def create_panel(*background: marks.Mark) -> Panel:
        layers = [*background, *class_dots(X, y, _CLASS_NAMES)]
        return Panel(layers, x=x_axis, y=y_axis, alt=alt, drag="mangoes", equal=True, height=290)

    if not np.ptp(y):
        sentence = format_missing_class_prompt(y, _CLASS_NAMES)
        return Scene([create_panel()], task=Task(task, False), sentence=sentence)
    svm = mlcalc.fit_svm(X, y, C=C)
    line, width = svm.line, svm.line.width
    support_mark = marks.points(
        *svm.support_vectors.T, shape="square", hollow=True, size=11, colour="purple",
        legend="support vector",
    )  # fmt: skip
    wide_enough = not isinstance(width, NotDefined) and width >= goal
    return Scene(
        [
            create_panel(
                *_create_margin_marks(line, extent=2 * (x_axis.high - x_axis.low)), support_mark
            )
        ],
        task=Task(task, wide_enough and not line.error_count),
        readouts={
            "Width": digits(width, 2),
            "Total loss": digits(line.losses.sum(), 2),
            "Mistakes": line.error_count,
        },
        sentence=f"{_describe_margin(line)} There are {len(svm.support)} support vectors.",
    )


def kernel_width(
    ask: Controls,
    X: Array,
    y: Array,
    validation_X: Array,
    validation_y: Array,
    C: float,
    goal: float,
) -> Scene:
    gamma = ask.slider("gamma", "Gamma, γ", _GAMMAS, start=_GAMMAS[-1])
    C = ask.slider("C", "Price of a loss, C", [C / 10, C, C * 10], start=C)
    is_revealed = ask.toggle("misses", "Show the new places it misses")
    svm = mlcalc.fit_svm(X, y, C=C, kernel="rbf", gamma=gamma)
    training_accuracy, validation_accuracy = (
        svm.accuracy(X, y),
        svm.accuracy(validation_X, validation_y),
    )

    x_axis, y_axis = Axis.around("x₁", X), Axis.around("x₂", X)
    # The grid must be finer than the narrowest kernel, or it would skip small regions.
    xs = np.linspace(x_axis.low, x_axis.high, 70 if gamma > 3 else 35)
    grid = np.stack(np.meshgrid(xs, xs), axis=-1)
    scores = svm.score_rows(grid.reshape(-1, 2)).reshape(len(xs), len(xs))
    layers = [
        marks.region(xs, xs, scores, colour="orange", legend="predicts land"),
        marks.contours(xs, xs, scores, [0], colour="ink"),
        *class_dots(X, y, ("sea", "land"), size=3.2),
    ]
    if is_revealed:
        misclassified = validation_X[svm.predict(validation_X) != validation_y]
        layers.append(
            marks.points(*misclassified.T, shape="cross", size=3, colour="purple", legend="miss")
        )
    alt = "A map of places on land and at sea, shaded where the machine predicts land."
    return Scene(
        [Panel(layers, x=x_axis, y=y_axis, alt=alt, equal=True, height=290)],
        task=Task(
            f"Get at least {percent(goal)} of the new places right.", validation_accuracy >= goal
        ),
        readouts={
            "Training places": percent(training_accuracy, 1),
            "New places": percent(validation_accuracy, 1),
        },
        sentence=_describe_fit(training_accuracy, validation_accuracy, goal)
        + f" Of the {len(X)} examples, {len(svm.support)} are support vectors.",
    )


def _create_margin_marks(line: LinearSvm, extent: float) -> list[marks.Mark]:
    if not line.norm:
        return []
    centre = line.data.X.mean(axis=0)
    half_margin = line.w / line.norm**2  # the step that raises the score by 1
    tangent = extent * np.array([line.w[1], -line.w[0]]) / line.norm
    boundary = centre - line.decision_function(centre) * half_margin + np.array([tangent, -tangent])
    return [
        marks.polygon(
            *np.r_[boundary - half_margin, boundary[::-1] + half_margin].T,
            colour="gold",
            legend="margin",
        ),
        marks.line(*(boundary - half_margin).T, colour="muted", dashed=True, width=1),
        marks.line(*(boundary + half_margin).T, colour="muted", dashed=True, width=1),
        marks.line(*boundary.T, colour="ink"),
    ]


def _describe_margin(line: LinearSvm) -> str:
    if not line.norm:
        return "No straight line helps here, so every mango gets the same answer."
    violation_count = int((line.losses > 1e-5).sum())
    if not violation_count:
        return "No mango has a loss. This is the hard margin, and a larger C changes nothing."
    subject = "One mango has" if violation_count == 1 else f"{show(violation_count)} mangoes have"
    if line.error_count:
        return (
            f"{subject} a loss, and the boundary leaves {show(line.error_count)} on the wrong side."
        )
    return f"{subject} a loss, in return for a wider street. None is on the wrong side."


def _describe_fit(training_accuracy: float, validation_accuracy: float, goal: float) -> str:
    if validation_accuracy >= goal:
        return "The coast follows the shape of the island, so new places go well too."
    if training_accuracy - validation_accuracy > 1 - goal:
        return (
            "It does far better on its own examples than on new places. It overfits: lower gamma."
        )
    if training_accuracy < goal:
        return "It misses many of its own examples. It underfits: raise gamma or C."
    return "This is close. Try one step in either direction, with gamma or with C."
