"""Helpers for widgets with draggable points of two classes."""

from collections.abc import Sequence

from mlcalc.arrays import Array
from mlcalc.display.widgets import marks


def class_dots(X: Array, y: Array, names: Sequence[str], size: float = 4.5) -> list[marks.Mark]:
    """Draw the rows of `X` as triangles where `y` is positive, and as circles elsewhere.

    `names` are the legend labels of the negative and the positive class.
    """
    return [
        marks.points(*X[y <= 0].T, size=size, legend=names[0]),
        marks.points(*X[y > 0].T, size=size, legend=names[1], shape="triangle", colour="orange"),
    ]


def format_missing_class_prompt(y: Array, names: Sequence[str]) -> str:
    """Return the prompt to add a point of the class that `y` lacks."""
    missing = names[0] if y[0] > 0 else names[1]
    return f"With one class there is nothing to tell apart. Pick **{missing}** and add a point."
