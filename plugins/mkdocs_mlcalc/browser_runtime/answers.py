"""Compare a reader's answer with the expected one, and show either."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mkdocs_mlcalc.browser_runtime.run_code import truncate_text

RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-6, 1e-9


def convert_to_floats(value: object) -> NDArray[np.float64] | None:
    """An array of floats, or None if the value is not a block of numbers."""
    try:
        array = np.asarray(value)
    except ValueError, TypeError:
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def is_equal(answer: Any, expected: Any) -> bool:
    """A list, a tuple and an array are alike. Shapes must agree: nothing is broadcast."""
    first, second = convert_to_floats(answer), convert_to_floats(expected)
    if first is not None and second is not None:
        return first.shape == second.shape and (
            first.tobytes() == second.tobytes()  # the usual case, and far quicker to test
            or np.allclose(first, second, RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE, equal_nan=True)
        )
    if _is_sequence(answer) and _is_sequence(expected):
        return len(answer) == len(expected) and all(map(is_equal, answer, expected, strict=True))
    if isinstance(answer, dict) and isinstance(expected, dict):
        return answer.keys() == expected.keys() and all(
            is_equal(answer[key], expected[key]) for key in expected
        )
    if _is_sequence(answer) or _is_sequence(expected):
        return False
    return bool(answer == expected)


def is_missing(answer: object) -> bool:
    """Whether the answer, or a part of it, is None or the starter's `...`."""
    parts = answer if isinstance(answer, tuple) else (answer,)
    return any(part is None or part is ... for part in parts)


def describe_difference(answer: Any, expected: Any) -> str:
    """How a wrong answer differs, if it does in more than its digits."""
    if is_missing(answer):
        return "Your function gives no answer yet. Fill in each ... and return the result."
    first, second = convert_to_floats(answer), convert_to_floats(expected)
    if first is None or second is None:
        return ""
    if first.shape != second.shape:
        return (
            f"Your answer is {_describe_shape(first)}, but it should be {_describe_shape(second)}."
        )
    if not np.isfinite(first).all():
        return "Your answer holds nan or inf. Look for a division by zero, an overflow or a gap."
    return ""


def format_answer(value: object) -> str:
    with np.printoptions(precision=6, suppress=True, linewidth=40, threshold=60):
        return truncate_text(_format_value(value))


def _format_value(value: Any) -> str:
    if isinstance(value, list | tuple):
        items = ", ".join(map(_format_value, value[:60])) + ", …" * (len(value) > 60)
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if value is ...:
        return "..."
    if isinstance(value, float | np.floating):
        return f"{value:.7g}"
    return str(value) if isinstance(value, np.ndarray | np.generic) else repr(value)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _describe_shape(array: Any) -> str:
    return f"an array of shape {array.shape}" if array.ndim else "one number"
