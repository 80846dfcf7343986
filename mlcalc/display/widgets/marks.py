"""The marks that a panel can draw. Coordinates are in axis units, and sizes are in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, Unpack, get_args

import numpy as np
from numpy.typing import ArrayLike

from mlcalc.arrays import Array
from mlcalc.display.numbers import show
from mlcalc.display.widgets.contours import trace_contours, trace_outlines
from mlcalc.errors import InputError, require_known

type Colour = Literal["blue", "orange", "green", "purple", "gold", "ink", "muted"]
type Shape = Literal["circle", "square", "triangle", "diamond", "cross", "star"]
type Side = Literal["centre", "above", "below", "left", "right"]
COLOURS: tuple[Colour, ...] = get_args(Colour.__value__)
SHAPES: tuple[Shape, ...] = get_args(Shape.__value__)
_MARK_SPECIFIC_OPTIONS = {"kind", "shape", "size", "hollow", "head", "gap", "side", "bold"}
SHADES = "0123456789abcdef"


class Look(TypedDict, total=False):
    """The style options that every mark accepts."""

    colour: Colour
    opacity: float
    legend: str  # the mark's name, shown under the panel
    width: float  # of a line or an outline
    dashed: bool


@dataclass(frozen=True, eq=False)
class Mark:
    """Graphics of one kind and style. Create one with a function of this module."""

    x: Sequence[Array]
    y: Sequence[Array]
    look: dict[str, Any]
    texts: Sequence[str] = ()

    def __post_init__(self) -> None:
        for key in self.look.keys() - Look.__annotations__.keys() - _MARK_SPECIFIC_OPTIONS:
            require_known(key, tuple(Look.__annotations__), "option")
        for key, known in (
            ("colour", COLOURS),
            ("shape", SHAPES),
            ("side", get_args(Side.__value__)),
        ):
            require_known(self.look.get(key, known[0]), known, key)


def points(
    x: ArrayLike,
    y: ArrayLike,
    *,
    shape: Shape = "circle",
    size: float = 4.5,
    hollow: bool = False,
    **look: Unpack[Look],
) -> Mark:
    """Draw a marker of radius `size` at each (x, y). A large hollow one circles another point."""
    return _create_mark("points", [x], [y], shape=shape, size=size, hollow=hollow, **look)


def line(x: ArrayLike, y: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw a polyline through the points (x, y)."""
    return _create_mark("lines", [x], [y], **look)


def segments(
    x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, **look: Unpack[Look]
) -> Mark:
    """Draw a separate line from each (x0, y0) to its (x1, y1)."""
    return _create_mark("segments", [x0, x1], [y0, y1], **look)


def arrows(
    x0: ArrayLike,
    y0: ArrayLike,
    x1: ArrayLike,
    y1: ArrayLike,
    *,
    gap: float = 0,
    **look: Unpack[Look],
) -> Mark:
    """Draw an arrow from each (x0, y0) to its (x1, y1), shortened by `gap` at both ends."""
    return _create_mark("segments", [x0, x1], [y0, y1], head=True, gap=gap, **look)


def residuals(x: ArrayLike, y: ArrayLike, predicted: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw a vertical line from each (x, y) to its `predicted` value."""
    return segments(x, y, x, predicted, **(Look(colour="orange") | look))


def vertical(x: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw a vertical line across the panel at each `x`."""
    return segments(x, -np.inf, x, np.inf, **look)


def horizontal(y: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw a horizontal line across the panel at each `y`."""
    return segments(-np.inf, y, np.inf, y, **look)


def boxes(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw filled rectangles, outlined if `width` is given. `np.inf` is the end of an axis."""
    return _create_mark("boxes", [x0, x1], [y0, y1], **look)


def bars(
    heights: ArrayLike,
    *,
    at: ArrayLike | None = None,
    thickness: float = 0.7,
    across: bool = False,
    **look: Unpack[Look],
) -> Mark:
    """Draw bars from zero, at the positions `at` or else at 0, 1, 2 and so on.

    `across=True` makes them horizontal.
    """
    centres = np.arange(np.size(heights)) if at is None else np.asarray(at)
    starts, ends, style = (
        centres - thickness / 2,
        centres + thickness / 2,
        Look(opacity=0.85) | look,
    )
    return (
        boxes(0, starts, heights, ends, **style)
        if across
        else boxes(starts, 0, ends, heights, **style)
    )


def polygon(x: ArrayLike, y: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Draw a filled polygon with the vertices (x, y)."""
    return _create_mark("areas", [x], [y], **look)


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, **look: Unpack[Look]) -> Mark:
    """Fill the area between the curves `low` and `high`."""
    x, low, high = _broadcast_columns(x, low, high)
    return polygon(np.r_[x, x[::-1]], np.r_[low, high[::-1]], **look)


def contours(
    xs: ArrayLike, ys: ArrayLike, heights: ArrayLike, levels: ArrayLike, **look: Unpack[Look]
) -> Mark:
    """Draw the contour lines of `heights` at `levels`. `heights` has a row for each of `ys`."""
    grid = _read_grid(xs, ys, heights)
    paths = [path for level in np.ravel(levels) for path in trace_contours(*grid, level)]
    return _create_path_mark("lines", paths, {"width": 1, **look})


def region(
    xs: ArrayLike, ys: ArrayLike, heights: ArrayLike, *, above: float = 0, **look: Unpack[Look]
) -> Mark:
    """Fill the region where `heights` exceeds `above`, with an interpolated edge."""
    return _create_path_mark(
        "areas", trace_outlines(*_read_grid(xs, ys, heights), above), dict(look)
    )


def cells(
    shades: ArrayLike,
    *,
    x: ArrayLike | None = None,
    y: ArrayLike | None = None,
    **look: Unpack[Look],
) -> Mark:
    """Draw a grid of `shades` from 0 (transparent) to 1, with its first row at the top.

    `x` and `y` are its limits on each axis. Without them it fills the panel.
    """
    levels = np.rint(np.clip(np.array(shades, ndmin=2), 0, 1) * (len(SHADES) - 1)).astype(int)
    rows = ["".join(SHADES[level] for level in row) for row in levels.tolist()]
    xs, ys = _broadcast_columns(*([-np.inf, np.inf] if ends is None else ends for ends in (x, y)))
    return Mark([xs], [ys], {"kind": "cells", "colour": "ink", **look}, rows)


def labels(
    x: ArrayLike,
    y: ArrayLike,
    texts: Any,
    *,
    side: Side = "centre",
    size: float = 12,
    bold: bool = False,
    **look: Unpack[Look],
) -> Mark:
    """Draw plain text or a number at each (x, y). Line breaks are preserved."""
    items = [texts] if np.ndim(texts) == 0 else texts
    formatted = [str(text if isinstance(text, str) else show(text)) for text in items]
    xs, ys, _ = _broadcast_columns(x, y, np.zeros(len(formatted)))
    style = {"kind": "labels", "colour": "ink", "side": side, "size": size, "bold": bold, **look}
    return Mark([xs], [ys], style, formatted * len(xs) if len(formatted) == 1 else formatted)


def _broadcast_columns(*values: ArrayLike) -> list[Array]:
    """Flatten `values` and broadcast them to one length."""
    return list(np.broadcast_arrays(*(np.asarray(array, dtype=float).ravel() for array in values)))


def _create_mark(kind: str, x: list[ArrayLike], y: list[ArrayLike], **look: Any) -> Mark:
    columns = _broadcast_columns(*x, *y)
    return Mark(columns[: len(x)], columns[len(x) :], {"kind": kind, **look})


def _create_path_mark(kind: str, paths: list[Array], look: dict[str, Any]) -> Mark:
    return Mark(
        [path[:, 0] for path in paths], [path[:, 1] for path in paths], {"kind": kind, **look}
    )


def _read_grid(xs: ArrayLike, ys: ArrayLike, heights: ArrayLike) -> tuple[Array, Array, Array]:
    xs, ys, heights = (np.asarray(values, dtype=float) for values in (xs, ys, heights))
    if heights.shape != (len(ys), len(xs)):
        raise InputError(
            f"`heights` must have shape {len(ys), len(xs)}, with a row for each of `ys`; got "
            f"{heights.shape}."
        )
    return xs, ys, heights
