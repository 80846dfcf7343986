"""Grids of cells, for drawing arrays and tables. One unit is a tenth of an inch."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from matplotlib.patches import Rectangle

from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, PAPER, Axes, sketch
from mlcalc.display import show

CANVAS_WIDTH, ROW_HEIGHT = 42, 3


def create_canvas(height: float, title: str = "") -> Axes:
    """Create blank axes whose origin is at the top left, like a table's."""
    return sketch((0, CANVAS_WIDTH), (height, 0), title=title)


def draw_text(axes: Axes, text: str, x: float, y: float, colour: str = INK, **style: Any) -> None:
    style = {"ha": "center", "va": "center"} | style
    axes.text(x, y, text, color=colour, **style)


def draw_code(axes: Axes, text: str, x: float, y: float, **style: Any) -> None:
    draw_text(axes, text, x, y, fontweight="bold", **style)


def draw_grid(
    axes: Axes,
    rows: Any,
    origin: tuple[float, float],
    width: float | Sequence[float] = 4,
    colour: str = BLUE,
    *,
    marked: Collection[tuple[int, int]] | None = None,
    column_labels: Sequence[Any] = (),
    row_labels: Sequence[Any] = (),
    height: float = ROW_HEIGHT,
    zorder: int = 1,
) -> None:
    """Draw `rows` as cells, and highlight the (row, column) indices in `marked`."""
    widths = np.broadcast_to(width, len(rows[0]))
    lefts = origin[0] + np.cumsum(widths) - widths
    for i, row in enumerate(rows):
        y = origin[1] + i * height
        for j, value in enumerate(row):
            is_marked = marked is not None and (i, j) in marked
            edge_colour = colour if marked is None else ORANGE if is_marked else MUTED
            bounds: Any = ((lefts[j], y), widths[j], height)
            cell_zorder = zorder + 0.5 * is_marked
            linewidth = 2 if is_marked else 0.8
            axes.add_patch(
                Rectangle(
                    *bounds,
                    fc=PAPER,
                    ec=edge_colour,
                    lw=linewidth,
                    zorder=cell_zorder,
                    clip_on=False,
                )
            )
            if is_marked or marked is None:
                axes.add_patch(
                    Rectangle(*bounds, fc=edge_colour, lw=0, alpha=0.16, zorder=cell_zorder)
                )
            draw_text(
                axes,
                _format_cell(value),
                lefts[j] + widths[j] / 2,
                y + height / 2,
                zorder=zorder + 0.7,
            )
    for j, name in enumerate(column_labels):
        draw_text(axes, str(name), lefts[j] + widths[j] / 2, origin[1] - 1.3, MUTED)
    for i, name in enumerate(row_labels):
        draw_text(
            axes, str(name), origin[0] - 0.8, origin[1] + (i + 0.5) * height, MUTED, ha="right"
        )


def _format_cell(value: Any) -> str:
    if isinstance(value, str | bool | np.bool_):
        return str(value)
    return "NaN" if value != value else str(show(value)).replace(",", "")
