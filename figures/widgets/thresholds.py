"""Thresholds: move one, and follow it on the ROC and precision-recall curves."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import NotDefined, digits, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks
from mlcalc.evaluation.confusion_matrix import Confusion, Score
from mlcalc.evaluation.thresholds import ThresholdSweep


def move_the_threshold(ask: Controls, spam: Array, scores: Array, start: float) -> Scene:
    thresholds = np.linspace(0, 1, 51)
    threshold = ask.slider("threshold", "Threshold", thresholds, start=start)
    sweep = mlcalc.threshold_sweep(spam, scores)
    counts = sweep.at(threshold)
    is_tie = bool(np.isclose(scores, threshold).any())
    is_spam = sweep.actual
    min_false_positives = int((scores[~is_spam] >= scores[is_spam].min()).sum())
    min_false_negatives = int((scores[is_spam] <= scores[~is_spam].max()).sum())
    false_positive_rate = counts.false_positive_rate
    rates = {"FP rate": false_positive_rate, "Recall": counts.recall, "Precision": counts.precision}
    return Scene(
        [
            _create_score_panel(sweep, threshold, counts),
            _create_curve_panel(
                "ROC",
                sweep.roc,
                ("False positive rate", false_positive_rate),
                ("Recall", counts.recall),
            ),
            _create_curve_panel(
                "Precision-recall",
                sweep.precision_recall,
                ("Recall", counts.recall),
                ("Precision", counts.precision),
            ),
        ],
        task=Task(
            "Get FN to zero with the lowest FP. Then get FP to zero with the lowest FN.",
            (counts.fp, counts.fn) in ((min_false_positives, 0), (0, min_false_negatives)),
            part=(int(counts.fn > 0), 2),
        ),
        readouts={name: digits(value, 2) for name, value in rates.items()},
        sentence=_describe_counts(counts)
        + f" A score of exactly {show(threshold)} is not above the threshold." * is_tie,
    )


def _create_score_panel(sweep: ThresholdSweep, threshold: float, counts: Confusion) -> Panel:
    spam, ham = sweep.scores[sweep.actual], sweep.scores[~sweep.actual]
    return Panel(
        [
            marks.boxes(
                threshold, -np.inf, np.inf, np.inf, colour="orange", opacity=0.12, legend="flagged"
            ),
            marks.vertical(threshold, colour="ink", dashed=True, width=1.4),
            marks.points(spam, 1, shape="triangle", colour="orange", size=4, legend="spam"),
            marks.points(ham, 0, size=3.5, legend="good email"),
            marks.labels(
                0, [1.45, 0.45], [f"FN {counts.fn}", f"TN {counts.tn}"], side="right", bold=True
            ),
            marks.labels(
                1, [1.45, 0.45], [f"TP {counts.tp}", f"FP {counts.fp}"], side="left", bold=True
            ),
        ],
        x=Axis("The filter's score", -0.02, 1.02),
        y=Axis.blank(-0.4, 1.8),
        alt="Spam and good emails by score. Those to the right of the threshold are flagged.",
        height=130,
    )


def _create_curve_panel(
    title: str,
    curve: tuple[Array, Array] | NotDefined,
    x_metric: tuple[str, Score],
    y_metric: tuple[str, Score],
) -> Panel:
    layers = [] if isinstance(curve, NotDefined) else [marks.line(*curve, colour="muted")]
    if not isinstance(x_metric[1], NotDefined) and not isinstance(y_metric[1], NotDefined):
        layers.append(
            marks.points(x_metric[1], y_metric[1], shape="diamond", colour="purple", size=5.5)
        )
    x, y = (Axis(name, -0.07, 1.07, ticks={0: "0", 1: "1"}) for name, _ in (x_metric, y_metric))
    alt = f"The {title} curve, with a diamond at the present threshold."
    return Panel(layers, x=x, y=y, title=title, alt=alt, height=165, half=True)


def _describe_counts(counts: Confusion) -> str:
    if not counts.tp + counts.fp:
        return "Nothing is flagged. All the spam gets in, and precision is undefined."
    return (
        f"The filter catches {counts.tp} of the {counts.tp + counts.fn} spam emails, "
        f"and blocks {counts.fp} of the {counts.fp + counts.tn} good ones."
    )
