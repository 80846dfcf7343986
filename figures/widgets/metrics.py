"""Metrics: regression errors row by row, and a confusion matrix."""

from dataclasses import replace

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import FormattedNumber, NotDefined, digits, percent, sci, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks
from mlcalc.evaluation.confusion_matrix import LAYOUTS, Confusion, Score
from mlcalc.evaluation.regression_metrics import RegressionMetrics

_CELLS_BY_METRIC = {
    "Accuracy": ("tp", "fp", "fn", "tn"),
    "Precision": ("tp", "fp"),
    "Recall": ("tp", "fn"),
    "F1": ("tp", "fp", "fn"),
}
_COLOURS: dict[str, marks.Colour] = {"tp": "green", "tn": "blue", "fp": "orange", "fn": "purple"}


def errors_row_by_row(
    ask: Controls, actual: Array, predicted: Array, extras: Array, factor: float
) -> Scene:
    label = "Target, prediction"
    start = np.c_[actual, predicted.round(9)]
    rows = ask.numbers("rows", label, start, most=12, may_be_constant=True)
    k = ask.steps("row", "Rows added", len(rows), first=1, pace=1.2)
    added_error = ask.slider("extra", "Add to the biggest miss", extras)

    is_finished = k == len(rows)
    if not is_finished:
        ask.disable("extra")
        added_error = 0

    before = mlcalc.regression_metrics(*rows.T)
    worst_row = int(np.abs(before.errors).argmax())
    sign = 1 if before.errors[worst_row] > 0 else -1
    after = before.with_prediction(worst_row, before.predicted[worst_row] + sign * added_error)
    running_metrics = mlcalc.regression_metrics(after.actual[:k], after.predicted[:k])
    # Cap the y range: with small targets, the slider's full range would flatten the plot.
    extreme_prediction = before.predicted[worst_row] + sign * min(
        extras.max(), 3 * np.ptp(rows) or np.inf
    )
    marked_cells = frozenset(
        (worst_row if added_error else k - 1, key) for key in ("absolute", "squared")
    )
    return Scene(
        [
            _create_residual_panel(
                running_metrics, after, Axis.around("Value", rows, extreme_prediction)
            )
        ],
        task=Task(
            f"Add every row. Then make the MSE at least {show(factor)} times as large, "
            "without doubling the MAE.",
            is_finished
            and float(after.mse) >= factor * float(before.mse)
            and float(after.mae) < 2 * float(before.mae),
        ),
        readouts={
            "MSE": _format_score(float(running_metrics.mse)),
            "MAE": _format_score(float(running_metrics.mae)),
            "R²": _format_score(running_metrics.r2),
        },
        sentence=_describe_added_error(before, after)
        if added_error
        else _describe_last_row(running_metrics),
        details=[
            replace(running_metrics.table(), marked=marked_cells),
            *([after.working()] if is_finished else []),
        ],
    )


def fill_a_matrix(
    ask: Controls, cases: dict[str, Array], accuracy: float, precision: float
) -> Scene:
    """Each case holds TP, FP, FN and TN, in that order."""
    cells = _CELLS_BY_METRIC["Accuracy"]
    presets = {name: dict(zip(cells, case, strict=True)) for name, case in cases.items()}
    ask.presets(presets)
    counts = mlcalc.confusion(**{
        cell: ask.number(cell, cell.upper(), count, low=0, high=10**7, whole=True)
        for cell, count in next(iter(presets.values())).items()
    })  # fmt: skip
    metric = ask.choice("metric", "Metric", list(_CELLS_BY_METRIC), start="Precision")
    layouts = dict(zip(("Actual", "Predicted", "As in scikit-learn"), LAYOUTS, strict=True))
    layout = ask.choice("layout", "Rows", layouts)
    ask.arrange(cell_rows := LAYOUTS[layout][-1])

    table = counts.table(layout)
    marked_cells = frozenset(
        (row, column.key)
        for row, pair in enumerate(cell_rows)
        for column, cell in zip(table.fields[1:], pair, strict=True)
        if cell in _CELLS_BY_METRIC[metric]
    )
    actual_accuracy, actual_precision = counts.accuracy, counts.precision
    return Scene(
        [replace(table, marked=marked_cells), _create_proportion_panel(counts, metric)],
        task=Task(
            f"Get an accuracy above {show(accuracy)}, but a precision under {show(precision)}.",
            isinstance(actual_accuracy, float)
            and isinstance(actual_precision, float)
            and actual_accuracy > accuracy
            and actual_precision < precision,
        ),
        readouts={name: _format_score(getattr(counts, name.lower())) for name in _CELLS_BY_METRIC},
        sentence=_describe_metric(counts, metric),
        details=[counts.working(metric.lower())],
    )


def _format_score(score: Score) -> FormattedNumber | NotDefined:
    if isinstance(score, NotDefined):
        return score
    return digits(score, 2) if score == 0 or 0.01 <= abs(score) < 1e5 else sci(score)


def _create_residual_panel(
    scores: RegressionMetrics, all_metrics: RegressionMetrics, y_axis: Axis
) -> Panel:
    rows, pending_rows = np.split(np.arange(all_metrics.n), [scores.n])
    return Panel(
        [
            marks.horizontal(
                scores.actual.mean(), colour="muted", dashed=True, width=1.3, legend="mean target"
            ),
            marks.points(
                pending_rows, all_metrics.actual[pending_rows], colour="muted", size=4, hollow=True
            ),
            marks.residuals(rows, scores.actual, scores.predicted),
            marks.points(rows, scores.predicted, shape="square", size=4, legend="prediction"),
            marks.points(rows, scores.actual, colour="ink", size=4, legend="target"),
        ],
        x=Axis.categories([str(row + 1) for row in range(all_metrics.n)], "Row"),
        y=y_axis,
        alt="For each row so far, an upright bar joins the target to its prediction.",
    )


def _create_proportion_panel(counts: Confusion, metric: str) -> Panel:
    """Stack the metric's cells in one bar. The correct ones come first, and end at its value."""
    cells = [cell for cell in _COLOURS if cell in _CELLS_BY_METRIC[metric]]
    weights = [2 if (metric, cell) == ("F1", "tp") else 1 for cell in cells]
    sizes = np.multiply(weights, [getattr(counts, cell) for cell in cells])
    edges = np.r_[0, sizes.cumsum()] / max(sizes.sum(), 1)
    layers = [
        marks.boxes(
            left, 0.2, right, 0.8, colour=_COLOURS[cell], opacity=0.7,
            legend="2 × " * (weight > 1) + cell.upper(),
        )
        for cell, weight, left, right in zip(cells, weights, edges, edges[1:], strict=False)
    ]  # fmt: skip
    if not isinstance(score := getattr(counts, metric.lower()), NotDefined):
        layers.append(marks.vertical(score, colour="ink", legend=metric))
    else:
        layers.append(marks.labels(0.5, 0.5, "These cells are all empty.", colour="muted"))
    alt = f"A bar shared among the cells that {metric} uses, with a line at its value."
    return Panel(layers, x=Axis("", -0.02, 1.02), y=Axis.blank(), alt=alt, height=70)


def _describe_last_row(scores: RegressionMetrics) -> str:
    error = abs(scores.errors[-1])
    r2_note = " R² needs two different targets." * isinstance(scores.r2, NotDefined)
    if not error:
        return f"Row {scores.n} is predicted exactly, so it adds nothing to either sum.{r2_note}"
    return (
        f"Row {scores.n} is missed by {_format_score(error)}. The MAE counts that, "
        f"and the MSE counts its square, {_format_score(error**2)}.{r2_note}"
    )


def _describe_added_error(before: RegressionMetrics, after: RegressionMetrics) -> str:
    if not before.mse:
        return "Every prediction was exact, so this one miss makes all of the error."
    is_r2_negative = not isinstance(after.r2, NotDefined) and after.r2 < 0
    return (
        f"The MSE is now {_format_score(float(after.mse) / float(before.mse))} times as large, "
        f"and the MAE {_format_score(float(after.mae) / float(before.mae))} times."
    ) + " R² is negative: predicting the mean would do better." * is_r2_negative


def _describe_metric(counts: Confusion, metric: str) -> str:
    score = getattr(counts, metric.lower())
    if isinstance(score, NotDefined):
        return f"{metric} is undefined, because we cannot divide by zero. That is not a score of 0."
    proportion = percent(score, 1)
    return {
        "Accuracy": f"The model gets {proportion} of all the examples right. Every cell counts.",
        "Precision": f"When the model says yes, it is right {proportion} of the time.",
        "Recall": f"The model finds {proportion} of the real positives.",
        "F1": f"False alarms and misses both lower {metric}. It takes no notice of TN.",
    }[metric]
