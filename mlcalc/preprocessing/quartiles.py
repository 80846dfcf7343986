"""Quartiles and the interquartile range, by the methods that books and libraries use."""

import operator
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import Array, Values, freeze_array
from mlcalc.conversion.quantities import attach_result_units, get_quantity_unit
from mlcalc.display import Step, align_rows, format_equation
from mlcalc.errors import require_known
from mlcalc.preprocessing.columns import as_column, select_present_numbers

# The one-based position of Q1 among n sorted values. Q3 is symmetric to it.
QUARTILE_METHODS = {
    # Medians of the halves; an odd n's middle value is in neither.
    "halves": lambda n: (n // 2 + 1) / 2,
    "hinges": lambda n: ((n + 1) // 2 + 1) / 2,  # the same, but that value is in both
    "linear": lambda n: (n - 1) / 4 + 1,  # the default of NumPy and pandas
    "weibull": lambda n: (n + 1) / 4,
}
_METHOD_DESCRIPTIONS = {
    "halves": "$Q_1$ is the median of the lower half, and $Q_3$ is the median of the upper half.",
    "linear": "Go a quarter of the way from the first position to the last, then three quarters.",
    "weibull": "Go to a quarter of position $n + 1$, then to three quarters of it.",
}
_VALUES_PER_LINE, _MAX_LISTED = 4, 24


@dataclass(frozen=True, eq=False)
class Quartiles:
    """The quartiles of the sorted values `ordered`, by `method`."""

    ordered: Array
    method: str

    @property
    def positions(self) -> tuple[float, float]:
        """The one-based positions of Q1 and Q3. Position 2.5 is midway between two values."""
        n = len(self.ordered)
        first = max(float(QUARTILE_METHODS[self.method](n)), 1)
        return first, n + 1 - first

    @property
    def q1(self) -> float:
        """The first quartile."""
        return self._interpolate_value(self.positions[0])

    @property
    def median(self) -> float:
        """The second quartile."""
        return self._interpolate_value((len(self.ordered) + 1) / 2)

    @property
    def q3(self) -> float:
        """The third quartile."""
        return self._interpolate_value(self.positions[1])

    @property
    def iqr(self) -> float:
        """The interquartile range, Q3 − Q1."""
        return self.q3 - self.q1

    def working(self) -> list[Step]:
        """Return the worked steps from sorting to the interquartile range."""
        description = _METHOD_DESCRIPTIONS.get(self.method, _METHOD_DESCRIPTIONS["halves"])
        if len(self.ordered) % 2 and self.method in ("halves", "hinges"):
            description += (
                f" The middle value is in {'neither' if self.method == 'halves' else 'both'}."
            )
        equations = map(self._format_interpolation, ("Q_1", "Q_3"), self.positions, strict=False)
        return [
            Step("Sort the values.", self._format_sorted_values()),
            Step(description, align_rows(*equations)),
            Step(
                "Subtract, to get the width of the middle half.",
                format_equation(
                    r"\text{IQR} = ? - ? = ?", self.q3, self.q1, self.iqr, compute=operator.sub
                ),
            ),
        ]

    def _get_adjacent_values(self, position: float) -> tuple[float, float, float]:
        below, above = self.ordered[[int(position) - 1, int(np.ceil(position)) - 1]].tolist()
        return below, above, position % 1

    def _interpolate_value(self, position: float) -> float:
        below, above, fraction = self._get_adjacent_values(position)
        return below + fraction * (above - below)

    def _format_interpolation(self, name: str, position: float) -> str:
        (below, above, fraction), value = (
            self._get_adjacent_values(position),
            self._interpolate_value(position),
        )
        if below == above:
            return format_equation(f"{name} &= ?", value)
        if fraction == 0.5:
            return format_equation(
                f"{name} &= (? + ?) / 2 = ?", below, above, value, compute=lambda a, b: (a + b) / 2
            )
        return format_equation(
            rf"{name} &= ? + ? \times (? - ?) \\ &= ?",
            below,
            fraction,
            above,
            below,
            value,
            compute=lambda start, t, high, low: start + t * (high - low),
        )

    def _format_sorted_values(self) -> str:
        values = self.ordered
        if len(values) > _MAX_LISTED:
            return format_equation(r"?,\ ?,\ \dots,\ ?", values[0], values[1], values[-1])
        half = len(values) // 2  # a middle value gets its own line, as it is in neither half
        parts = np.split(values, [half, len(values) - half])
        rows = [
            part[i : i + _VALUES_PER_LINE]
            for part in parts
            for i in range(0, len(part), _VALUES_PER_LINE)
        ]
        return align_rows(
            *("&" + format_equation(r",\ ".join("?" * len(row)), *row) for row in rows)
        )


def quartiles(values: Values, method: str = "halves", *, skip_missing: bool = False) -> Quartiles:
    """Compute Q1, the median and Q3 of `values`.

    `method` is "halves", "hinges", "linear" (the default of NumPy and pandas) or "weibull".

    >>> by_hand, numpy = quartiles([1, 2, 3, 10]), quartiles([1, 2, 3, 10], "linear")
    >>> by_hand.q1, by_hand.q3, numpy.q1, numpy.q3
    (1.5, 6.5, 1.75, 4.75)
    """
    require_known(method, QUARTILE_METHODS, "quartile method")
    x, _ = select_present_numbers(as_column(values), skip_missing)
    result = Quartiles(freeze_array(np.sort(x)), method)
    return attach_result_units(
        result, get_quantity_unit(values), ordered=1, q1=1, median=1, q3=1, iqr=1
    )
