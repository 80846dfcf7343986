"""Arrays, drawn as grids of cells."""

from typing import Any

import numpy as np

from figures.plots._cells import ROW_HEIGHT, create_canvas, draw_code, draw_grid, draw_text
from mkdocs_mlcalc.plotting import BLUE, GREEN, MUTED, ORANGE, PURPLE, Axes, arrow
from mlcalc.arrays import Array


def list_and_array(values: Array) -> list[Axes]:
    list_axes, array_axes = create_canvas(14, "A list"), create_canvas(7, "An array")
    cell_width = 28 / len(values)
    draw_grid(list_axes, [[""] * len(values)], (7, 0.5), cell_width, ORANGE)
    positions = np.linspace(1, 35, len(values))
    for i, (value, position) in enumerate(zip(values, np.roll(positions, 1), strict=True)):
        y = 8 + 2.5 * (i % 2)
        draw_grid(list_axes, [[value]], (position, y), 6, ORANGE)
        arrow(list_axes, (7 + cell_width * (i + 0.5), 2), (position + 3, y), MUTED, linewidth=1)
    draw_grid(array_axes, [values], (7, 0.5), cell_width)
    draw_text(array_axes, "one kind of number, side by side", 21, 5.5, MUTED)
    return [list_axes, array_axes]


def tensors_by_axes(matrix: Array) -> Axes:
    axes = create_canvas(37)
    layers = np.stack([matrix] * 3)
    for name, tensor, x, y in (
        ("Scalar", matrix[0, 0], 10, 1),
        ("Vector", matrix[0], 31, 1),
        ("Matrix", matrix, 10, 16),
        ("A stack of matrices", layers, 31, 16),
    ):
        draw_code(axes, name, x, y)
        axis_count_label = f"{np.ndim(tensor)} {'axis' if np.ndim(tensor) == 1 else 'axes'}"
        draw_text(axes, f"{axis_count_label}, shape {np.shape(tensor)}", x, y + 2.7, MUTED)
        front = np.atleast_2d(tensor[0] if np.ndim(tensor) == 3 else tensor)
        blank = np.full(front.shape, "")
        depth = len(tensor) if np.ndim(tensor) == 3 else 1
        for k, colour in zip(range(depth), (BLUE, GREEN, PURPLE), strict=False):
            shift = 1.3 * (k - (depth - 1) / 2)
            corner = (x - 1.5 * front.shape[1] + shift, y + 5 + 1.3 * (depth - 1 - k))
            draw_grid(axes, blank, corner, 3, colour, zorder=depth - k)
    return axes


def features_and_targets(X: Array, y: Array, names: list[str], target: str) -> Axes:
    n, d = X.shape
    axes = create_canvas(ROW_HEIGHT * n + 11)
    marked_cells = {(1, j) for j in range(d)}
    draw_grid(
        axes, X, (3, 6), 27 / d, marked=marked_cells, column_labels=names, row_labels=range(n)
    )
    draw_grid(axes, y.reshape(-1, 1), (34, 6), 7, marked={(1, 0)}, column_labels=[target])
    draw_code(axes, f"X, shape {X.shape}", 16.5, 1.3)
    draw_code(axes, f"y, shape {y.shape}", 42, 1.3, ha="right")
    draw_text(axes, "one example: its features, and its target", 22, ROW_HEIGHT * n + 8.5, ORANGE)
    return axes


def array_slices(X: Array) -> Axes:
    n, d = X.shape
    block_height = ROW_HEIGHT * n + 6
    axes = create_canvas(2 * block_height)
    keys: dict[str, Any] = {
        "X[1, 2]": np.s_[1, 2],
        "X[1]": np.s_[1],
        "X[:, 0]": np.s_[:, 0],
        "X[:2, 1:]": np.s_[:2, 1:],
    }
    for k, (text, key) in enumerate(keys.items()):
        mask = np.zeros(X.shape, dtype=bool)
        mask[key] = True
        x, y = 3 + 21 * (k % 2), block_height * (k // 2)
        draw_code(axes, text, x + 8.25, y + 1.3)
        marked = {(int(i), int(j)) for i, j in np.argwhere(mask)}
        draw_grid(
            axes,
            X,
            (x, y + 5),
            16.5 / d,
            marked=marked,
            column_labels=range(d),
            row_labels=range(n),
        )
    return axes


def reshaping(values: Array) -> Axes:
    axes = create_canvas(ROW_HEIGHT * len(values) + 11)
    draw_grid(axes, [values], (11, 0.3), 20 / len(values))
    draw_text(axes, f"{values.shape}", 32, 1.8, MUTED, ha="left")
    for text, reshaped, x, description in (
        ("reshape(-1, 1)", values.reshape(-1, 1), 9, "one feature"),
        ("reshape(1, -1)", values.reshape(1, -1), 31, "one example"),
    ):
        arrow(axes, (21 + (x - 20) / 3, 3.8), (x, 6.7), MUTED)
        draw_code(axes, text, x, 8.3)
        width = 20 / len(values)
        left = x - width * reshaped.shape[1] / 2 - 4 * (reshaped.shape[1] == 1)
        draw_grid(axes, reshaped, (left, 10.5), width, GREEN)
        draw_text(
            axes,
            f"{reshaped.shape}\n{description}",
            x + 5.5 * (reshaped.shape[1] == 1),
            16.5,
            MUTED,
        )
    return axes
