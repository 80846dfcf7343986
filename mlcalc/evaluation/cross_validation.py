"""Cross-validation: estimate a model's error on held-out rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_count, freeze_array, require_same_length
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Field, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import divide_sum
from mlcalc.evaluation.regression_metrics import regression_metrics
from mlcalc.evaluation.splits import Folds
from mlcalc.range_check import unchecked
from mlcalc.training_data import Examples, examples

type Fit = Callable[..., Any]  # such as fit_line: takes X and y, and returns a model


def compute_mse(model: Any, X: Array, y: Array) -> float:
    """Return the mean squared error of `model` on rows in its training units."""
    # These rows are in the training units, so an extreme one is not a unit mistake.
    return float(regression_metrics(y, model.predict(unchecked(X))).mse)


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """The training MSE and the validation MSE of each fold."""

    folds: Folds
    training: Array
    validation: Array

    @property
    def mean(self) -> float:
        """The mean validation MSE."""
        return float(self.validation.mean())

    @property
    def std(self) -> float:
        """The population standard deviation of the validation MSE."""
        return float(self.validation.std())

    def table(self) -> Table:
        """Tabulate each fold's training and validation MSE."""
        return Table((
            Field("fold", "Fold", range(1, self.folds.k + 1), footer="Mean"),
            Field("training", "Training MSE", self.training, footer=self.training.mean()),
            Field("validation", "Validation MSE", self.validation, footer=self.mean),
        ))  # fmt: skip

    def working(self) -> list[Step]:
        """Return the worked mean of the validation errors."""
        template, errors = format_sum(self.validation.tolist(), max_terms=4)
        mean = format_equation(
            rf"& \frac{{{template}}}{{?}} \\ &= ?",
            *errors,
            self.folds.k,
            self.mean,
            compute=divide_sum,
        )
        return [Step("Take the mean of the validation errors.", align_rows(mean))]


def cross_validate(
    fit: Fit, X: Values, y: Values, folds: Folds, *, rows: int | None = None, **settings: Any
) -> CrossValidation:
    """For each of `folds`, call `fit` on the other folds and measure the MSE.

    `rows` limits the number of training rows. `settings` are passed to `fit`.

    >>> from mlcalc import fit_line, leave_one_out
    >>> cross_validate(fit_line, [0, 1, 2], [0, 2, 2], leave_one_out(3)).validation.round(9)
    array([4., 1., 4.])
    """
    data = examples(X, y)
    require_same_length(y=data.y, folds=range(folds.n))
    if rows is not None:
        rows = as_count(rows, "rows", 1, folds.n - max(folds.sizes))
    training, validation = freeze_array(
        np.array(list(_score_folds(fit, data, folds, rows, settings)))
    ).T
    return attach_result_units(
        CrossValidation(folds, training, validation),
        get_quantity_unit(y),
        training=2, validation=2, mean=2, std=2,
    )  # fmt: skip


def _score_folds(
    fit: Fit, data: Examples, folds: Folds, rows: int | None, settings: dict[str, Any]
) -> Iterator[list[float]]:
    for fold, held_out in enumerate(folds.held_out):
        training = folds.training(fold)[:rows]
        model = fit(data.X[training], data.y[training], **settings)
        yield [
            compute_mse(model, data.X[indices], data.y[indices]) for indices in (training, held_out)
        ]
