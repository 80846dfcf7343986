"""Serialize controls and their values for the browser."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlcalc.display.numbers import show
from mlcalc.display.widgets.inline_markup import parse_inline_markup
from mlcalc.display.widgets.number_input import format_number_list


def serialize_value(kind: str, value: Any) -> Any:
    """Convert `value` to the JSON form that a control of this `kind` stores."""
    if kind in ("number", "numbers"):
        return format_number_list(value)
    if isinstance(value, np.generic):
        value = value.item()
    return (
        as_rows(value)
        if kind == "points"
        else round_float_error(value)
        if kind == "slider"
        else value
    )


def serialize_control(control: dict[str, Any]) -> dict[str, Any]:
    """Return a control's definition with its label and option texts formatted."""
    serialized = control | {"label": parse_inline_markup(control["label"])}
    if control["kind"] == "slider":
        serialized["texts"] = [f"{show(value)}{control['unit']}" for value in control["values"]]
    if control["kind"] == "choice":
        serialized["texts"] = [parse_inline_markup(value or "") for value in control["values"]]
    return serialized


def as_rows(points: ArrayLike) -> list[list[float]]:
    """Return `points` as a list of rows of floats."""
    return np.atleast_2d(np.asarray(points, dtype=float)).tolist()


def round_float_error(number: float) -> float:
    """Remove the floating-point error that `linspace` and `arange` leave."""
    return float(f"{round(number, 14):.12g}") + 0.0
