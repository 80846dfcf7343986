"""The value of each kind of control as a vector of numbers, which a search can vary."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any

import numpy as np

from mkdocs_mlcalc.features.widgets.states import Json, WidgetStates
from mlcalc.arrays import Array
from mlcalc.display.widgets.number_input import (
    MAX_MAGNITUDE,
    format_number_list,
    parse_number_list,
)


@dataclass(frozen=True)
class Column:
    low: float
    high: float
    resolution: float = 0  # values are multiples of this, unless it is 0

    def clamp(self, number: float) -> float:
        if not self.resolution:
            return min(max(number, self.low), self.high)
        first, last = math.ceil(self.low / self.resolution), math.floor(self.high / self.resolution)
        multiple = round(min(max(number / self.resolution, first), last))
        return float(f"{multiple * self.resolution:.12g}")

    def sample(self, random: Random, similar: float, constants: Sequence[float]) -> float:
        """Mix the scales at which a solution may lie. `similar` is a value of this column."""
        # A huge value may be a count of iterations or of rows, and so stall the widget.
        limit = max(100 * abs(similar), 1_000)
        low, high = self.clamp(-limit), self.clamp(limit)
        candidates = [
            random.uniform(low, high),
            similar + random.gauss(0, abs(similar) / 2 or 1),
            random.choice((-1, 1, 1)) * limit * 10 ** random.uniform(-9, 0),
            random.randint(-10, 20),
            random.choice((low, high, 0, *constants)),
        ]
        number = random.choice([c for c in candidates if self.low <= c <= self.high])
        if number not in constants:
            number = float(f"{number:.{random.randint(1, 4)}g}")
        return self.clamp(number)


@dataclass(frozen=True)
class FreeInput:
    """A `number`, `numbers` or `points` control, whose value is a matrix."""

    is_text: bool
    columns: list[Column]
    min_rows: int
    max_rows: int
    given_rows: Sequence[list[float]] = ()  # initial and preset points, which may be off the grid

    def get_column(self, flat_index: int) -> Column:
        return self.columns[flat_index % len(self.columns)]

    def decode(self, value: Any) -> Array:
        rows = parse_number_list(value, len(self.columns)) if self.is_text else value
        return np.array(rows, dtype=float).reshape(-1, len(self.columns))

    def encode(self, rows: Array) -> Any:
        clamped = [
            row
            if row in self.given_rows
            else list(map(Column.clamp, self.columns, row, strict=True))
            for row in rows.tolist()
        ]
        if not self.is_text:
            return clamped
        return format_number_list(clamped if len(self.columns) > 1 else np.ravel(clamped))

    def mutate(self, value: Any, random: Random, constants: Sequence[float]) -> object:
        """Replace one row or every row, or add or remove rows."""
        rows = self.decode(value).tolist()

        def sample_row() -> list[float]:
            pairs = zip(self.columns, random.choice(rows), strict=True)
            return [column.sample(random, similar, constants) for column, similar in pairs]

        match random.randrange(6):
            case 0 if len(rows) < self.max_rows:
                rows.append(random.choice((sample_row(), random.choice(rows))))
            case 1 if len(rows) > self.min_rows:
                del rows[random.randrange(len(rows))]
            case 2:
                count = random.choice((self.min_rows, self.max_rows, len(rows)))
                rows = (rows * count)[:count]
            case 3:
                rows = [sample_row() for _ in range(random.randint(self.min_rows, self.max_rows))]
            case _:
                rows[random.randrange(len(rows))] = sample_row()
        return self.encode(np.array(rows))


def create_free_input(control: Json, states: WidgetStates) -> FreeInput:
    """`control` is one of the controls of `states`."""
    if control["kind"] == "points":
        axes = zip(control["limits"], control["snap"], strict=True)
        columns = [Column(low, high, snap) for (low, high), snap in axes]
        if control["typed"]:
            columns = [Column(-MAX_MAGNITUDE, MAX_MAGNITUDE)] * 2
        columns += [Column(0, len(control["classes"]) - 1, 1)] * bool(control["classes"])
        presets = [preset["values"].get(control["name"], ()) for preset in states.form["presets"]]
        given_rows = list(chain(control["start"], *presets))
        return FreeInput(False, columns, control["fewest"], control["most"], given_rows)
    limits = states.controls.input_limits[control["name"]]
    low, high = max(limits["low"], -MAX_MAGNITUDE), min(limits["high"], MAX_MAGNITUDE)
    columns = [Column(low, high, int(control.get("whole", 0)))] * control.get("columns", 1)
    return FreeInput(True, columns, limits.get("fewest", 1), limits.get("most", 1))
