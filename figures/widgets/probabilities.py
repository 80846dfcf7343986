"""Probabilities: the cross-entropy of one prediction, and softmax."""

from dataclasses import replace

import numpy as np

import mlcalc
from mlcalc import Softmax
from mlcalc.arrays import Array, Mask
from mlcalc.display import digits, percent, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks

_PROBABILITIES = np.linspace(0.01, 0.99, 99)


def price_of_a_guess(ask: Controls, start: float, goal: float) -> Scene:
    y = ask.choice("label", "True label y", {"1": 1, "0": 0})
    p = ask.slider("p", "Probability of class 1, p", _PROBABILITIES, start=start)
    result = mlcalc.cross_entropy([y], [p])
    loss, true_probability = result.cost, result.true_class_probability[0]
    squared = mlcalc.regression_metrics([y], [p]).mse
    # Evenly spaced scores sample densely near 0 and 1, where the loss is steep.
    ps = mlcalc.sigmoid(np.linspace(-6, 6, 61))
    squares = mlcalc.regression_metrics(np.full(len(ps), y), ps).errors ** 2
    loss_panel = Panel(
        [
            marks.line(ps, squares, colour="muted", dashed=True, width=1.5, legend="squared error"),
            marks.line(ps, mlcalc.log_loss(y, ps), width=2.5, legend="cross-entropy"),
            marks.residuals(p, 0, loss),
            marks.points(p, loss, colour="orange", size=6),
        ],
        x=Axis("Probability of class 1, p", -0.03, 1.03),
        y=Axis("Loss", 0, 1.1 * mlcalc.log_loss(1, _PROBABILITIES[0])),
        alt="The loss of every probability for this label, with a dot at the one chosen.",
        height=230,
    )
    return Scene(
        [loss_panel],
        task=Task(f"Get a loss above {show(goal)}, for each label.", loss > goal, part=(y, 2)),
        readouts={"Cross-entropy": digits(loss, 3), "Squared error": digits(squared, 3)},
        sentence=f"The true class gets {show(true_probability)}. "
        f"{_describe_probability(true_probability, loss > goal)}",
        details=[result.working()[:1]],
    )


def share_by_softmax(ask: Controls, lists: dict[str, Array], changes: Array, goal: float) -> Scene:
    default_scores = next(iter(lists.values()))
    K = len(default_scores)
    names = [str(k + 1) for k in range(K)]
    ask.presets({name: {"scores": scores, "add": 0} for name, scores in lists.items()})
    selected = ask.choice("class", "Class to change", [*names, "All"])
    increment = ask.slider("add", "Add to the score", changes, start=0)
    initial_scores = ask.numbers(
        "scores", "Starting scores", default_scores, fewest=K, most=K, low=-1000, high=1000,
        may_be_constant=True,
    )  # fmt: skip
    is_changed = np.array([selected in (name, "All") for name in names])
    before, after = (
        mlcalc.softmax(initial_scores),
        mlcalc.softmax(initial_scores + increment * is_changed),
    )

    class_axis = Axis.categories(names, "Class")
    score_axis = Axis.around(
        "Score z", 0, initial_scores + changes.min(), initial_scores + changes.max(), pad=0.16
    )
    probability_axis = Axis("Probability p", 0, 1.2, ticks={p: str(show(p)) for p in (0, 0.5, 1)})
    is_uniform_shift = bool(is_changed.all() and increment)
    rows = np.flatnonzero(is_changed & bool(increment)).tolist()
    return Scene(
        [
            _create_bar_panel(after.scores, is_changed, class_axis, score_axis, decimals=1),
            _create_bar_panel(
                np.array(after), is_changed, class_axis, probability_axis, decimals=3
            ),
        ],
        task=Task(
            f"Give class {K} a probability above {show(goal)}. "
            "Then move the scores so that no probability changes.",
            is_uniform_shift or after[-1] > goal,
            part=(int(is_uniform_shift), 2),
        ),
        sentence=_describe_softmax(before, after, is_changed, increment),
        details=[replace(after.table(), marked=frozenset((row, "probability") for row in rows))],
    )


def _describe_probability(true_probability: float, exceeds_goal: bool) -> str:
    if exceeds_goal:
        return "The model is sure and wrong. The loss shoots up, but squared error stays below 1."
    if true_probability < 0.5:
        return "The model leans the wrong way, so it loses more than a coin toss would."
    if true_probability == 0.5:
        return "This is a coin toss, and it costs the same for either label."
    return "The model leans the right way. The surer it is, the less it loses."


def _create_bar_panel(
    heights: Array, is_changed: Mask, x_axis: Axis, y_axis: Axis, decimals: int
) -> Panel:
    indices = np.arange(len(heights))
    texts = [digits(height, decimals) for height in heights]
    return Panel(
        [
            marks.bars(heights[~is_changed], at=indices[~is_changed], opacity=0.6),
            marks.bars(heights[is_changed], at=indices[is_changed], colour="orange", width=1.5),
            marks.horizontal(0, colour="muted", width=1),
            marks.labels(indices, np.maximum(heights, 0), texts, side="above"),
        ],
        x=x_axis,
        y=y_axis,
        alt=f"A bar for each class. {y_axis.label}: {', '.join(map(str, texts))}.",
        height=155,
    )


def _describe_softmax(before: Softmax, after: Softmax, is_changed: Mask, increment: float) -> str:
    if not increment:
        tie_count = int((after.scores == after.scores.max()).sum())
        maximum = percent(max(after), 1)
        if tie_count > 1:
            return f"{tie_count} classes tie for the top score, so each of them gets {maximum}."
        return (
            f"Class {after.predicted_class} has the top score, "
            f"and gets {maximum} of the probability."
        )
    if is_changed.all():
        return "Every score moved, but the gaps did not, so no probability changed."
    k = int(is_changed.argmax())
    old, new = (str(digits(probabilities[k], 3)) for probabilities in (before, after))
    if old == new:
        return f"The gaps are so wide that class {k + 1} still gets about {new}."
    others = "gave up what it gained" if increment > 0 else "shared what it lost"
    return f"Class {k + 1} went from {old} to {new}. The others {others}, so the total is still 1."
