"""Validation: step through cross-validation, and choose a polynomial's degree."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import digits
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.evaluation.cross_validation import CrossValidation
from mlcalc.evaluation.error_curves import ErrorCurve

_NEAR_BEST_RATIO = 1.25  # an error below this multiple of the lowest is near the best


def folds_take_turns(
    ask: Controls, x: Array, y: Array, degree: int, fold_counts: Array, orders: Array
) -> Scene:
    k_by_label = {str(int(k)): int(k) for k in fold_counts} | {"Leave one out": len(x)}
    k = ask.choice("folds", "Folds", k_by_label)
    completed = ask.steps("round", "Round", k, first=1, pace=0.5)
    shuffle = ask.choice("shuffle", "Shuffle", {chr(ord("A") + i): i for i in range(len(orders))})

    runs = [_cross_validate(x, y, degree, k, order) for order in orders]
    run = runs[shuffle]
    max_error = max(other.validation.max() for other in runs)
    return Scene(
        [
            _create_fold_panel(x, y, degree, run, completed - 1),
            _create_fold_error_panel(run, completed, max_error),
        ],
        task=Task(
            "Finish a run whose mean error is the same for every shuffle.",
            completed == len(x),
        ),
        readouts={
            "This round's MSE": digits(run.validation[completed - 1], 1),
            "Mean so far": digits(run.validation[:completed].mean(), 1),
        },
        sentence=_describe_fold(run, completed) if completed < k else _describe_shuffles(runs),
    )


def choose_a_degree(
    ask: Controls,
    small_sample: Array,
    large_sample: Array,
    validation_sample: Array,
    degrees: Array,
) -> Scene:
    """Each sample has two rows: the inputs, then the targets."""
    samples = [small_sample, large_sample]
    degree = int(ask.slider("degree", "Degree", degrees))
    sample_index = ask.choice(
        "rows", "Training rows", {str(len(sample[0])): i for i, sample in enumerate(samples)}
    )
    is_revealed = ask.toggle("new", "Show validation points")

    curves = [_compute_error_curve(sample, validation_sample, degrees) for sample in samples]
    curve, (x, y) = curves[sample_index], samples[sample_index]
    index = curve.values.index(degree)
    layers = [
        _create_fit_mark(x, y, degree),
        marks.points(x, y, size=3, colour="ink", legend="training"),
    ]
    if is_revealed:
        validation_points = validation_sample[:, ::5]
        style = marks.Look(colour="orange", legend="validation")
        layers.insert(
            0,
            marks.points(
                validation_points[0], validation_points[1], shape="triangle", size=3, **style
            ),
        )
    fit_panel = Panel(
        layers,
        x=Axis.around("x", validation_sample[0], pad=0.03),
        y=Axis.around("y", validation_sample[1], small_sample[1], large_sample[1]),
        alt="The training points, and the polynomial that is fitted to them.",
        height=180,
    )
    max_error = max(max(other.training.max(), other.validation.max()) for other in curves)
    return Scene(
        [fit_panel, _create_degree_error_panel(curve, index, max_error)],
        task=Task(
            "Find the best degree for each number of training rows.",
            degree == curve.best,
            part=(sample_index, len(samples)),
        ),
        readouts={
            "Training MSE": digits(curve.training[index], 1),
            "Validation MSE": digits(curve.validation[index], 1),
        },
        sentence=_describe_degree(curve, index),
    )


@remembered
def _cross_validate(x: Array, y: Array, degree: int, k: int, order: Array) -> CrossValidation:
    folds = mlcalc.k_fold(len(x), k, order=order)
    return mlcalc.cross_validate(mlcalc.fit_polynomial, x, y, folds, degree=degree)


@remembered
def _compute_error_curve(sample: Array, validation_sample: Array, degrees: Array) -> ErrorCurve:
    return mlcalc.validation_curve(
        mlcalc.fit_polynomial, *sample, *validation_sample, degree=degrees
    )


@remembered
def _create_fit_mark(x: Array, y: Array, degree: int) -> marks.Mark:
    return marks.line(*mlcalc.fit_polynomial(x, y, degree).curve(), width=2.5)


def _create_fold_panel(x: Array, y: Array, degree: int, run: CrossValidation, fold: int) -> Panel:
    training, held_out = np.sort(run.folds.training(fold)), run.folds.held_out[fold]
    fitted = np.asarray(mlcalc.fit_polynomial(x[training], y[training], degree).predict(x))
    return Panel(
        [
            marks.line(x, fitted, width=2.5),
            marks.residuals(x[held_out], y[held_out], fitted[held_out]),
            marks.points(x[training], y[training], size=3, colour="ink", legend="training"),
            marks.points(
                x[held_out], y[held_out], shape="triangle", colour="orange", legend="kept back"
            ),
        ],
        x=Axis.around("x", x, pad=0.03),
        y=Axis.around("y", y),
        alt="This round's curve. An upright bar joins it to each point that was kept back.",
        height=165,
    )


def _create_fold_error_panel(run: CrossValidation, completed: int, max_error: float) -> Panel:
    k, errors = run.folds.k, run.validation[:completed]
    positions, width = (np.arange(completed) + 0.5) / k, 0.7 / k
    labelled_rounds = range(1, k + 1) if k <= 10 else (1, *range(5, k + 1, 5))
    return Panel(
        [
            marks.bars(
                errors[:-1], at=positions[:-1], thickness=width, colour="muted", opacity=0.5
            ),
            marks.bars(errors[-1:], at=positions[-1:], thickness=width, colour="orange"),
            marks.horizontal(errors.mean(), colour="ink", dashed=True, width=1.3, legend="mean"),
        ],
        x=Axis("Round", 0, 1, ticks={(r - 0.5) / k: str(r) for r in labelled_rounds}),
        y=Axis("Validation MSE", 0, 1.05 * max_error),
        alt="A bar for the validation error of each round so far, and a line at their mean.",
        height=140,
    )


def _create_degree_error_panel(curve: ErrorCurve, index: int, max_error: float) -> Panel:
    degrees = curve.values[: index + 1]
    training, validation = curve.training[: index + 1], curve.validation[: index + 1]
    return Panel(
        [
            marks.vertical(degrees[-1], colour="muted", width=1),
            marks.line(degrees, training, colour="ink", dashed=True, width=1.3),
            marks.line(degrees, validation, colour="orange"),
            marks.points(degrees, training, size=3.5, colour="ink", legend="training"),
            marks.points(
                degrees, validation, shape="triangle", colour="orange", legend="validation"
            ),
        ],
        x=Axis(
            "Degree",
            curve.values[0] - 0.5,
            curve.values[-1] + 0.5,
            ticks={value: str(int(value)) for value in curve.values},
        ),
        y=Axis("MSE", 0, 1.1 * max_error),
        alt="Training error and validation error for each degree up to the one chosen.",
        height=160,
    )


def _describe_fold(run: CrossValidation, completed: int) -> str:
    held_out_count = run.folds.sizes[completed - 1]
    return (
        f"Round {completed} trained a new model on {run.folds.n - held_out_count} rows "
        f"and checked it on {held_out_count}. "
        f"Its validation MSE is {digits(run.validation[completed - 1], 1)}."
    )


def _describe_shuffles(runs: list[CrossValidation]) -> str:
    folds, means = runs[0].folds, [run.mean for run in runs]
    if folds.k == folds.n:
        return (
            f"Every shuffle gives a mean of {digits(means[0], 1)}, because each fold is one row "
            f"whatever the order. The price was {folds.k} models."
        )
    return (
        f"Every row has now been checked once. With {folds.k} folds, these shuffles give means "
        f"from {digits(min(means), 1)} to {digits(max(means), 1)}, so some luck is left."
    )


def _describe_degree(curve: ErrorCurve, index: int) -> str:
    degree = curve.values[index]
    if degree == curve.best:
        return "No other degree has a lower validation error. This is the one to choose."
    if curve.validation[index] < _NEAR_BEST_RATIO * curve.lowest:
        return "This curve does well on the new points, but another degree does a little better."
    if degree < curve.best:
        return "Both errors are high. The curve is too stiff for the wave, so it underfits."
    ratio = digits(curve.validation[index] / curve.lowest, 1)
    return (
        f"The training error is low, but the validation error is {ratio} times its lowest. "
        "The curve overfits."
    )
