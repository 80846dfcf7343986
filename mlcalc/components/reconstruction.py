"""The reconstruction of rows from their first principal components, and its error."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from mlcalc.arrays import Array, freeze_array, snap_to_zero
from mlcalc.components.formatting import require_two_features
from mlcalc.components.formulas import project_rows, reconstruct_rows
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation
from mlcalc.display.operands import add_products, add_squares
from mlcalc.display.point_names import get_point_names


@dataclass(frozen=True, eq=False)
class Reconstruction:
    """The rows `X`, approximated by the retained `components`."""

    _unit_powers: ClassVar = {"scores": 1, "rebuilt": 1, "errors": 2, "error": 2}

    X: Array
    mean: Array
    components: Array  # only the retained ones
    spread: float  # of the training rows; sets the scale of rounding error

    @cached_property
    def scores(self) -> Array:
        """The score of each row on each retained component."""
        return freeze_array(
            self._remove_rounding_error(project_rows(self.X, self.mean, self.components))
        )

    @cached_property
    def rebuilt(self) -> Array:
        """The reconstructed rows."""
        return freeze_array(
            self._remove_rounding_error(reconstruct_rows(self.scores, self.mean, self.components))
        )

    @property
    def errors(self) -> Array:
        """The squared distance from each row to its reconstruction."""
        return (
            self._remove_rounding_error(self.X - self.mean - self.scores @ self.components) ** 2
        ).sum(axis=1)

    @property
    def error(self) -> float:
        """The mean squared reconstruction error."""
        return float(self.errors.mean())

    def table(self) -> Table:
        """Tabulate each row's scores, reconstruction and error."""
        rebuilt = [
            Field(f"rebuilt {j + 1}", Prose(rf"$\hat x_{{{j + 1}}}$"), column)
            for j, column in enumerate(self.rebuilt.T)
        ]
        scores = [
            Field(f"score {c + 1}", Prose(f"$z_{{{c + 1}}}$"), column)
            for c, column in enumerate(self.scores.T)
        ]
        return Table((
            Field("point", "Point", get_point_names(len(self.X)), footer="Mean"),
            *scores,
            *rebuilt,
            Field("error", "Error", self.errors, footer=self.error),
        ))  # fmt: skip

    def working(self, row: int = 0) -> list[Step]:
        """Return the worked reconstruction and error of the point in `row`."""
        require_two_features(len(self.mean))
        lines, rebuilt = [], self.rebuilt[row]
        for j, weights in enumerate(self.components.T):
            pairs = np.column_stack([self.scores[row], weights]).ravel()
            template = rf"\hat x_{j + 1} &= ?" + r" + ? \times ?" * len(weights) + " = ?"
            lines.append(
                format_equation(
                    template,
                    self.mean[j],
                    *pairs,
                    rebuilt[j],
                    compute=lambda mean, *factors: mean + add_products(*factors),
                )
            )
        residuals = self._remove_rounding_error(self.X - self.rebuilt)[row]
        return [
            Step("Start at the mean, and add the score times the component.", align_rows(*lines)),
            Step(
                "Subtract these from the true values. Square the differences, and add.",
                format_equation("?^2 + ?^2 = ?", *residuals, self.errors[row], compute=add_squares),
            ),
        ]

    def _remove_rounding_error(self, values: Array) -> Array:
        return snap_to_zero(values, scale=4 * len(self.mean) * self.spread)
