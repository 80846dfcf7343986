"""The decision boundary of a linear classifier."""

import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, as_number, as_vector
from mlcalc.classification.formulas import log_odds
from mlcalc.display import NotDefined, Step, align_rows, format_equation
from mlcalc.errors import InputError


@dataclass(frozen=True, eq=False)
class Boundary:
    """The inputs at which w·x + b equals `level`, in the units of training.

    >>> Boundary(np.array([2.0]), -6.0).cut_off
    3.0
    >>> Boundary(np.array([1.0, 2.0]), -4.0).segment((0, 9), (0, 9)).tolist()
    [[0.0, 2.0], [4.0, 0.0]]
    """

    w: Array
    b: float
    level: float = 0.0  # the log-odds of the threshold

    @property
    def cut_off(self) -> float | NotDefined:
        """With one feature, the value at which the predicted class changes."""
        self._require_features(1, "a cut-off")
        if self.w[0] == 0:
            return NotDefined("the weight is zero, so every input gets the same answer")
        return float((self.level - self.b) / self.w[0])

    @property
    def slope(self) -> float | NotDefined:
        """With two features, the boundary is the line x₂ = slope × x₁ + intercept."""
        return self._divide_by_second_weight(-self.w[0])

    @property
    def intercept(self) -> float | NotDefined:
        """With two features, the value of x₂ on the boundary where x₁ is 0."""
        return self._divide_by_second_weight(self.level - self.b)

    def segment(self, across: Values, up: Values) -> Array:
        """Return the boundary's two endpoints within the x limits `across` and the y limits `up`.

        The result has no rows if the boundary is outside those limits.
        """
        corners = self._clip_rectangle(across, up)[1]
        return corners[[0, -1]] if len(corners) else corners

    def region(self, across: Values, up: Values) -> Array:
        """Return the vertices, in order, of the part of the plot that is predicted as class 1."""
        return self._clip_rectangle(across, up)[0]

    def working(self) -> list[Step]:
        """Solve for the only feature, or for the second of two."""
        if len(self.w) == 1:
            start = format_equation("?x + ? = ?", self.w[0], self.b, self.level)
            solved = format_equation(
                r"x = \frac?? = ?",
                self.level - self.b,
                self.w[0],
                self.cut_off,
                compute=operator.truediv,
            )
        else:
            self._require_features(2, "a line")
            start = format_equation("?x_1 + ?x_2 + ? = ?", *self.w, self.b, self.level)
            solved = align_rows(format_equation("x_2 &= ?x_1 + ?", self.slope, self.intercept))
        return [
            Step("Set the score equal to the log-odds of the threshold.", start),
            Step("Solve for $x$." if len(self.w) == 1 else "Solve for $x_2$.", solved),
        ]

    def _clip_rectangle(self, across: Values, up: Values) -> tuple[Array, Array]:
        """Clip the plot's rectangle to the positive side. Return its vertices and the crossings."""
        self._require_features(2, "a line")
        xs, ys = as_vector(across, "across"), as_vector(up, "up")
        corners = np.column_stack([xs[[0, -1, -1, 0]], ys[[0, 0, -1, -1]]])
        scores = corners @ self.w + self.b - self.level
        vertices, crossings = [], []
        for start, end in ((0, 1), (1, 2), (2, 3), (3, 0)):
            if scores[start] > 0:
                vertices.append(corners[start])
            if (scores[start] > 0) != (scores[end] > 0):
                fraction = scores[start] / (scores[start] - scores[end])
                crossings.append(corners[start] + fraction * (corners[end] - corners[start]))
                vertices.append(crossings[-1])
        return np.reshape(vertices, (-1, 2)), np.reshape(sorted(crossings, key=tuple), (-1, 2))

    def _divide_by_second_weight(self, value: float) -> float | NotDefined:
        self._require_features(2, "a line")
        if self.w[1] == 0:
            return NotDefined("the second weight is zero, so the boundary is upright or absent")
        return float(value / self.w[1])

    def _require_features(self, count: int, shape: str) -> None:
        if len(self.w) != count:
            raise InputError(
                f"The boundary is {shape} only with {count} feature(s); `weights` has "
                f"{len(self.w)}. Use a model with {count} feature(s)."
            )


def decision_boundary(weights: Values, bias: float, threshold: float = 0.5) -> Boundary:
    """Return the inputs at which a logistic model's probability equals `threshold`.

    >>> decision_boundary([2], -7).cut_off
    3.5
    """
    level = log_odds(as_number(threshold, "threshold"))
    return Boundary(as_vector(weights, "weights"), as_number(bias, "bias"), level)
