"""Validate a student's input against the limits of its control.

The messages appear beside that control, so they do not name it.
"""

from typing import Any

import numpy as np

from mlcalc.arrays import Array
from mlcalc.display.numbers import show
from mlcalc.display.widgets.number_input import parse_number_list
from mlcalc.errors import InputError


def parse_bounded_number(text: str, low: float, high: float, *, whole: bool) -> float:
    """Parse one number from `low` to `high`. `whole` requires an integer."""
    number, *others = parse_number_list(text).tolist()
    if others:
        raise InputError(f"Type just one number, not {len(others) + 1}.")
    if whole and number != int(number):
        raise InputError(f"Type a whole number, not {show(number)}.")
    require_within(number, low, high)
    return int(number) if whole else float(number)


def parse_points(text: str, class_count: int) -> list[list[float]]:
    """Parse a line of x, y for each point, with a class index if `class_count` is not 0."""
    rows = parse_number_list(text, 3 if class_count else 2)
    if class_count and not np.isin(rows[:, 2], range(class_count)).all():
        raise InputError(f"End each line with a class: a whole number from 0 to {class_count - 1}.")
    return rows.tolist()


def require_count(count: int, minimum: int, maximum: int, noun: str) -> None:
    """Raise InputError unless `count` is from `minimum` to `maximum`."""
    if not minimum <= count <= maximum:
        limit = "at least" if count < minimum else "at most"
        expected = (
            f"exactly {maximum}"
            if minimum == maximum
            else f"{limit} {np.clip(count, minimum, maximum)}"
        )
        raise InputError(f"Give {expected} {noun}, not {count}.")


def require_within(values: Any, low: float, high: float) -> None:
    """Raise InputError unless all `values` are from `low` to `high`."""
    if np.min(values) < low:
        raise InputError(f"{show(np.min(values))} is too small. The lowest is {show(low)}.")
    if np.max(values) > high:
        raise InputError(f"{show(np.max(values))} is too large. The highest is {show(high)}.")


def require_non_constant(values: Array) -> None:
    """Raise InputError if `values`, or one of its columns, is constant."""
    if len(values) > 1 and not np.ptp(values, axis=0).all():
        where = "" if values.ndim == 1 else " in a column"
        raise InputError(f"The numbers{where} are all the same. Change at least one.")
