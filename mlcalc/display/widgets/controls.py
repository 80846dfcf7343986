"""The controls of a widget. Each call declares one control and returns its current value."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlcalc.arrays import Array
from mlcalc.display.widgets.inline_markup import parse_inline_markup
from mlcalc.display.widgets.number_input import format_number_list, parse_number_list
from mlcalc.display.widgets.panels import Axis
from mlcalc.display.widgets.serialization import (
    as_rows,
    round_float_error,
    serialize_control,
    serialize_value,
)
from mlcalc.display.widgets.validation import (
    parse_bounded_number,
    parse_points,
    require_count,
    require_non_constant,
    require_within,
)
from mlcalc.errors import InputError, suggest_name


class ControlError(InputError):
    """A control's value is invalid. The message is displayed beside the control `name`."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Controls:
    """The first argument of every widget, with a method for each kind of control.

    In each method, `name` identifies the control in URLs, `label` is displayed, and `start` is the
    initial value.
    """

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self._presets: Mapping[str, Mapping[str, Any]] = {}
        self.definitions: dict[str, dict[str, Any]] = {}
        self._solutions: list[Mapping[str, Any]] = []
        self._typed_points: dict[str, list[list[float]]] = {}
        self.input_limits: dict[str, dict[str, Any]] = {}
        self.disabled: list[str] = []
        self.grid: list[list[str]] = []
        self.last_step: int | None = None

    def slider(
        self,
        name: str,
        label: str,
        values: ArrayLike,
        *,
        start: float | None = None,
        unit: str = "",
    ) -> Any:
        """Declare a slider over the numbers in `values`, and return the selected one."""
        allowed_values = [
            v if isinstance(v, int) else round_float_error(v) for v in np.asarray(values).tolist()
        ]
        first = allowed_values[0] if start is None else round_float_error(start)
        return self._declare_selection("slider", name, label, allowed_values, first, unit=unit)

    def choice(
        self,
        name: str,
        label: str,
        options: Sequence[str] | Mapping[str, Any],
        *,
        start: str | None = None,
        blank: bool = False,
    ) -> Any:
        """Declare a choice, and return the selected option or, for a dict, its value.

        With `blank=True`, it returns None until an option is selected.
        """
        values = [None] * blank + [str(option) for option in options]
        selected = self._declare_selection("choice", name, label, values, start or values[0])
        return (
            options[selected] if isinstance(options, Mapping) and selected is not None else selected
        )

    def toggle(self, name: str, label: str, *, start: bool = False) -> bool:
        """Declare an on/off switch, and return its state."""
        return self._declare_selection("toggle", name, label, [False, True], start)

    def steps(
        self,
        name: str,
        label: str,
        last: int,
        *,
        first: int = 0,
        pace: float | None = 0.6,
        resets: Sequence[str] = (),
    ) -> int:
        """Declare run, pause, step and reset buttons, and return the step, `first` to `last`.

        `pace` is in seconds per step, and None omits Run. `last` may depend on other controls. The
        controls named in `resets` return to their initial values at every step.
        """
        if self.last_step is not None:
            raise InputError(
                f'A widget can have only one `steps` control; "{name}" is the second. Remove one.'
            )
        self.last_step = int(last)
        step = self._declare_control("steps", name, label, first, pace=pace, resets=list(resets))
        return min(max(int(step), first), self.last_step)

    def number(
        self,
        name: str,
        label: str,
        start: float,
        *,
        low: float = -math.inf,
        high: float = math.inf,
        whole: bool = False,
    ) -> Any:
        """Declare a field for one number from `low` to `high`, and return it.

        `whole=True` requires an integer.
        """
        text = self._declare_control(
            "number", name, label, format_number_list(start), whole=whole, signed=low < 0
        )
        self.input_limits[name] = {"low": low, "high": high}
        with _attribute_errors_to(name):
            return parse_bounded_number(text, low, high, whole=whole)

    def numbers(
        self,
        name: str,
        label: str,
        start: ArrayLike,
        *,
        fewest: int = 2,
        most: int = 30,
        low: float = -math.inf,
        high: float = math.inf,
        may_be_constant: bool = False,
    ) -> Array:
        """Declare a field for `fewest` to `most` numbers, and return them as an array.

        If `start` is a matrix, the result has a row for each line of text.
        """
        columns = np.shape(start)[-1] if np.ndim(start) == 2 else 1
        text = self._declare_control(
            "numbers", name, label, format_number_list(start), columns=columns
        )
        self.input_limits[name] = {"low": low, "high": high, "fewest": fewest, "most": most}
        with _attribute_errors_to(name):
            values = parse_number_list(text, columns)
            require_count(len(values), fewest, most, "numbers" if columns == 1 else "lines")
            require_within(values, low, high)
            if not may_be_constant:
                require_non_constant(values)
        return values

    def points(
        self,
        name: str,
        label: str,
        start: ArrayLike,
        *,
        x: Axis,
        y: Axis,
        fewest: int | None = None,
        most: int | None = None,
        classes: Sequence[str] = (),
        snap: tuple[float, float] | None = None,
        typed: bool = False,
    ) -> Array:
        """Declare draggable points, and return rows of x, y and, with `classes`, a class index.

        `Panel(drag=name)` displays them. Points can be added up to `most`, and removed down to
        `fewest`. `snap` is the grid spacing on each axis. `typed=True` adds a field with a line for
        each point. Typed points may lie outside `x` and `y`.
        """
        first = as_rows(start)
        counts = {"fewest": fewest or len(first), "most": most or len(first)}
        limits = [[axis.low, axis.high] for axis in (x, y)]
        grid = list(snap or (x.fine_step, y.fine_step))
        details = {"limits": limits, "snap": grid, "classes": list(classes), **counts}
        rows = self._declare_control("points", name, label, first, typed=typed, **details)
        with _attribute_errors_to(name):
            if isinstance(rows, str):
                rows = self._typed_points[name] = parse_points(rows, len(classes))
            require_count(len(rows), counts["fewest"], counts["most"], "points")
        return np.array(rows, dtype=float)

    def presets(self, presets: Mapping[str, Mapping[str, Any]]) -> None:
        """Declare buttons that each set several controls by name. They work without Python."""
        self._presets = presets

    def solution(self, values: Mapping[str, Any]) -> None:
        """Declare `values`, by control name, that solve the task or one of its parts.

        The build verifies them. They are needed only if its own search finds no solution.
        """
        self._solutions.append(values)

    def arrange(self, rows: Sequence[Sequence[str]]) -> None:
        """Lay out controls in a grid, by name. `rows` may depend on other controls."""
        names = [name for row in rows for name in row]
        if len(set(map(len, rows))) != 1 or len(set(names)) != len(names):
            raise InputError(
                f"`rows` must be lists of equal length, with no control name twice; got {rows}."
            )
        self.grid = [list(row) for row in rows]

    def disable(self, *names: str) -> None:
        """Disable the controls `names`, which have no effect in this state."""
        self.disabled += names

    def serialize(self) -> dict[str, Any]:
        """Return the controls and presets as JSON data for the browser."""
        resets = [
            name for control in self.definitions.values() for name in control.get("resets", ())
        ]
        for name in chain(self.disabled, resets, *self.grid):
            self._get_definition(name)
        presets = [
            {"label": parse_inline_markup(label), "values": self._serialize_values(values)}
            for label, values in self._presets.items()
        ]
        return {
            "controls": [serialize_control(c) for c in self.definitions.values()],
            "presets": presets,
        }

    def serialize_state(self) -> dict[str, Any]:
        """Return what differs between states as JSON data for the browser."""
        optional = {"grid": self.grid, "typedPoints": self._typed_points}
        state = {"last": self.last_step, "disabled": self.disabled}
        return state | {key: value for key, value in optional.items() if value}

    def serialize_solutions(self) -> list[dict[str, Any]]:
        """Return the declared solutions, with each value as its control stores it."""
        return [self._serialize_values(values) for values in self._solutions]

    def _serialize_values(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {
            name: serialize_value(self._get_definition(name)["kind"], value)
            for name, value in values.items()
        }

    def _get_definition(self, name: str) -> dict[str, Any]:
        if name not in self.definitions:
            raise InputError(
                f'No control is named "{name}". {suggest_name(name, self.definitions)}'
            )
        return self.definitions[name]

    def _declare_control(self, kind: str, name: str, label: str, start: Any, **details: Any) -> Any:
        if name in self.definitions:
            raise InputError(f'Two controls are named "{name}". Rename one.')
        self.definitions[name] = {
            "kind": kind,
            "name": name,
            "label": label,
            "start": start,
            **details,
        }
        return self._values.get(name, start)

    def _declare_selection(
        self, kind: str, name: str, label: str, values: list[Any], start: Any, **details: Any
    ) -> Any:
        value = self._declare_control(kind, name, label, start, values=values, **details)
        if value not in values:
            raise ControlError(name, f'{value!r} is not among the values of "{name}".')
        return values[values.index(value)]  # JSON turns 1.0 into 1


@contextmanager
def _attribute_errors_to(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise ControlError(name, str(error)) from None
