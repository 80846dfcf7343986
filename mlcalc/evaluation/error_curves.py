"""Training and validation error against a hyperparameter, the sample size or the updates."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_vector, freeze_array
from mlcalc.conversion.cells import fill_masked
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import (
    attach_result_units,
    convert_parameter,
    get_magnitudes,
    get_quantity_unit,
    require_unitless,
)
from mlcalc.display import Field, Table
from mlcalc.errors import InputError
from mlcalc.evaluation.cross_validation import Fit, compute_mse, cross_validate
from mlcalc.evaluation.splits import Folds
from mlcalc.regression import Descent
from mlcalc.training_data import Examples, examples


@dataclass(frozen=True, eq=False)
class ErrorCurve:
    """The training MSE and the validation MSE for each of the `values` of `name`."""

    name: str
    values: tuple[Any, ...]
    training: Array
    validation: Array

    @property
    def best(self) -> Any:
        """The value with the lowest validation MSE. The first wins a tie."""
        return self.values[int(self.validation.argmin())]

    @property
    def lowest(self) -> float:
        """The lowest validation MSE."""
        return float(self.validation.min())

    def table(self) -> Table:
        """Tabulate both errors for each value, with the best marked."""
        fields = (
            Field(self.name, self.name.replace("_", " ").capitalize(), self.values),
            Field("training", "Training MSE", self.training),
            Field("validation", "Validation MSE", self.validation),
        )
        return Table(fields, marked=frozenset({(self.values.index(self.best), "validation")}))


def search_grid(fit: Fit, X: Values, y: Values, folds: Folds, **settings: Any) -> ErrorCurve:
    """Cross-validate `fit` for each value of the one setting that is given as a list.

    >>> from mlcalc import fit_polynomial, leave_one_out
    >>> x, y = [0, 1, 2, 3], [0, 1, 4, 9]
    >>> search_grid(fit_polynomial, x, y, leave_one_out(4), degree=[1, 2]).best
    2
    """
    name, values = _get_varied_setting(settings)
    data = examples(X, y)
    runs = (cross_validate(fit, data.X, data.y, folds, **settings | {name: v}) for v in values)
    errors = ((run.training.mean(), run.mean) for run in runs)
    return _create_curve(name, values, errors, get_quantity_unit(y))


def learning_curve(
    fit: Fit, X: Values, y: Values, folds: Folds, sizes: Iterable[int], **settings: Any
) -> ErrorCurve:
    """Cross-validate `fit` with each of `sizes` as the number of training rows.

    >>> from mlcalc import fit_line, k_fold
    >>> learning_curve(fit_line, range(8), [0, 1, 0, 1, 0, 1, 0, 1], k_fold(8, 2), [2, 4]).best
    4
    """
    return search_grid(fit, X, y, folds, rows=list(sizes), **settings)


def validation_curve(
    fit: Fit, X: Values, y: Values, X_new: Values, y_new: Values, **settings: Any
) -> ErrorCurve:
    """Like `search_grid`, but train on `X` and `y`, and validate on `X_new` and `y_new`.

    >>> from mlcalc import fit_polynomial
    >>> validation_curve(fit_polynomial, [0, 1, 2], [0, 1, 4], [3], [9], degree=[1, 2]).best
    2
    """
    name, values = _get_varied_setting(settings)
    training = examples(X, y)
    validation = _read_validation_examples(training, X_new, y_new)
    models = (fit(training.X, training.y, **settings | {name: value}) for value in values)
    errors = ([compute_mse(m, d.X, d.y) for d in (training, validation)] for m in models)
    return _create_curve(name, values, errors, get_quantity_unit(y))


def early_stopping(run: Descent, X_new: Values, y_new: Values, updates: Values) -> ErrorCurve:
    """Validate a gradient descent `run` after each count in `updates`.

    The result's `best` is the number of updates at which to stop.

    >>> from mlcalc import gradient_descent
    >>> run = gradient_descent([-1, 1], [-4, 4], rate=0.5, steps=3)
    >>> early_stopping(run, [1], [3], updates=[0, 1, 2, 3]).best
    2
    """
    training, validation = run.data, _read_validation_examples(run.data, X_new, y_new)
    counts = as_vector(updates, "updates").tolist()
    models = [run.after(count) for count in counts]
    errors = (
        [np.mean((d.X @ m.w + m.b - d.y) ** 2) for d in (training, validation)] for m in models
    )
    return _create_curve(
        "updates", tuple(map(int, counts)), errors, get_quantity_unit(y_new) and training.y_unit
    )


def _read_validation_examples(training: Examples, X_new: Values, y_new: Values) -> Examples:
    """Validate new examples against the training ones, and convert their units."""
    X_new, y_new = align_by_index(X_new=X_new, y_new=y_new)
    targets = convert_parameter(y_new, training.y_unit, "y_new")
    return examples(training.features.read(X_new)[0], targets)


def _get_varied_setting(settings: dict[str, Any]) -> tuple[str, tuple[Any, ...]]:
    list_names = [name for name, value in settings.items() if np.ndim(get_magnitudes(value))]
    if len(list_names) != 1 or not len(settings[list_names[0]]):
        raise InputError(
            "Exactly one setting must be a non-empty list of values, such as degree=[1, 2, 3]; "
            f"got lists for: {', '.join(list_names) or 'none'}."
        )
    (name,) = list_names
    return name, tuple(np.asarray(fill_masked(require_unitless(settings[name], name))).tolist())


def _create_curve(
    name: str, values: tuple[Any, ...], errors: Iterable[Any], unit: str | None
) -> ErrorCurve:
    training, validation = freeze_array(np.array(list(errors))).T
    curve = ErrorCurve(name, values, training, validation)
    return attach_result_units(curve, unit, training=2, validation=2, lowest=2)
