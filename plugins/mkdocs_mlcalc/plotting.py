"""The plotting API of a course: one palette, and panels sized for a phone.

A plot function returns a panel, or a list of them. Panels are laid out side by side on a wide
screen and stacked on a narrow one, so their text never shrinks.
"""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from matplotlib.ticker import Formatter, FuncFormatter, MaxNLocator, NullLocator

from mkdocs_mlcalc.model.palette import (
    BLUE,
    GOLD,
    GREEN,
    GRID,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
)
from mlcalc.display import sci, show

__all__ = [
    "BLUE", "GOLD", "GREEN", "GRID", "INK", "MUTED", "ORANGE", "PAPER", "PURPLE",
    "Axes", "arrow", "dots", "label", "log_axis", "panel", "panel_3d", "sketch",
]  # fmt: skip

WIDTH = 3.5  # inches of plotting area: with its labels, it just fills a 360 px screen
_ABBREVIATION_THRESHOLD = 10_000


def _create_figure(height: float, width: float) -> Figure:
    # No layout engine: the picture is cropped afterwards, to whatever was drawn.
    return Figure(figsize=(width, height))


def panel(
    x: str = "", y: str = "", *, title: str = "", height: float = 2.5, width: float = WIDTH
) -> Axes:
    """Create Matplotlib axes with the labels `x` and `y`. `height` and `width` are in inches."""
    axes = _create_figure(height, width).add_axes((0, 0, 1, 1))
    axes.set(xlabel=x, ylabel=y)
    if title:
        axes.set_title(title, y=1)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(_AbbreviatingFormatter())
    return axes


def sketch(x: tuple[float, float], y: tuple[float, float], *, title: str = "") -> Axes:
    """Create hidden axes for a drawing, with the limits `x` and `y` and equal scales."""
    width = WIDTH + 0.7
    axes = panel(title=title, width=width, height=width * abs((y[1] - y[0]) / (x[1] - x[0])))
    axes.set(xlim=x, ylim=y)
    axes.set_axis_off()
    return axes


def panel_3d(x: str, y: str, z: str) -> Any:
    """Create three-dimensional axes with the labels `x`, `y` and `z`."""
    axes: Any = _create_figure(3.3, WIDTH + 0.2).add_axes(
        (0, 0, 1, 1), projection="3d", computed_zorder=False
    )
    axes.set(xlabel=x, ylabel=y, zlabel=z)
    for axis in (axes.xaxis, axes.yaxis, axes.zaxis):
        axis.labelpad = 9
        axis.set_pane_color((0, 0, 0, 0))
        axis.set_major_locator(MaxNLocator(3))
        axis.set_major_formatter(_AbbreviatingFormatter())
    return axes


def log_axis(axes: Axes, which: str = "y") -> None:
    """Make the axis `which`, "x" or "y", logarithmic, with a label at each major tick."""
    axes.set(**{f"{which}scale": "log"})
    axis = axes.yaxis if which == "y" else axes.xaxis
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: _format_power(value)))


def dots(axes: Axes, x: Any, y: Any, colour: str = BLUE, size: float = 3, **style: Any) -> None:
    """Draw the points (x, y) as one path, which gives a far smaller SVG than a marker for each.

    `size` is the diameter in typographic points. `style` is passed to `Axes.plot`.
    """
    separators = np.full(len(x), np.nan)
    xs, ys = (np.column_stack([v, v, separators]).ravel() for v in (np.asarray(x), np.asarray(y)))
    (line,) = axes.plot(xs, ys, color=colour, linewidth=size, solid_capstyle="round", **style)
    line.get_path().should_simplify = False


def label(
    axes: Axes,
    text: str,
    at: Any,
    offset: tuple[float, float] = (0, 0),
    colour: str = INK,
    **style: Any,
) -> None:
    """Draw `text` at the data coordinates `at`, shifted by `offset` typographic points.

    `boxed=True` adds a background. The rest of `style` is passed to `Axes.annotate`.
    """
    dx, dy = offset
    if style.pop("boxed", False):  # blanks out the lines behind the words
        style["bbox"] = {"facecolor": PAPER, "edgecolor": "none", "pad": 1.5, "alpha": 0.85}
    align: dict[str, Any] = {
        "ha": "left" if dx > 0 else "right" if dx < 0 else "center",
        "va": "bottom" if dy > 0 else "top" if dy < 0 else "center",
    }
    axes.annotate(
        text,
        at,
        offset,
        textcoords="offset points",
        color=colour,
        annotation_clip=False,
        **align | style,
    )


def arrow(axes: Axes, start: Any, end: Any, colour: str = INK, **style: Any) -> None:
    """Draw an arrow from `start` to `end`, in data coordinates.

    `style` is passed to Matplotlib's `FancyArrowPatch`.
    """
    defaults: dict[str, Any] = {
        "arrowstyle": "-|>",
        "mutation_scale": 12,
        "shrinkA": 0,
        "shrinkB": 0,
        "linewidth": 1.5,
        "zorder": 4,
    }
    axes.add_artist(FancyArrowPatch(start, end, color=colour, **defaults | style))


class _AbbreviatingFormatter(Formatter):
    """Abbreviates all the ticks of an axis or none, so "5,000" never appears beside "10k"."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        return _format_tick(x, abbreviate=abs(x) >= _ABBREVIATION_THRESHOLD)

    def format_ticks(self, values: list[float]) -> list[str]:
        assert self.axis is not None
        low, high = sorted(self.axis.get_view_interval())
        abbreviate = any(
            abs(value) >= _ABBREVIATION_THRESHOLD for value in values if low <= value <= high
        )
        return [_format_tick(value, abbreviate=abbreviate) for value in values]


def _format_tick(value: float, *, abbreviate: bool = False) -> str:
    for size, letter in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abbreviate and size <= abs(value) < 1000 * size:
            return f"{show(value / size)}{letter}"
    return str(show(round(value, 12)))


def _format_power(value: float) -> str:
    return _format_tick(value) if 0.01 <= value < 1e4 else str(sci(value, 1)).removeprefix("1 × ")
