"""pandas tables, and the cells that a line of code selects."""

from typing import Any

import numpy as np

from figures.plots._cells import ROW_HEIGHT, create_canvas, draw_code, draw_grid, draw_text
from mkdocs_mlcalc.plotting import BLUE, GREEN, MUTED, ORANGE, PURPLE, Axes, arrow, label, panel
from mlcalc.display import percent


def series_into_frame(frame: Any) -> Axes:
    table_height = ROW_HEIGHT * len(frame)
    axes = create_canvas(2 * table_height + 17)
    for j, (name, colour) in enumerate(zip(frame, (BLUE, GREEN), strict=True)):
        cells = [[value] for value in frame[name]]
        draw_code(axes, "Series", 11 + 21 * j, 1.2)
        draw_grid(
            axes,
            cells,
            (6.5 + 21 * j, 5),
            9,
            colour,
            column_labels=[name],
            row_labels=list(frame.index),
        )
        arrow(axes, (11 + 21 * j, table_height + 5.7), (15 + 13 * j, table_height + 10.5), MUTED)
        row_labels = list(frame.index) if j == 0 else []
        draw_grid(
            axes,
            cells,
            (12.5 + 9 * j, table_height + 16),
            9,
            colour,
            column_labels=[name],
            row_labels=row_labels,
        )
    draw_code(axes, "DataFrame", 21.5, table_height + 12)
    draw_text(axes, "index", 1, 1.5 * table_height + 16, ORANGE, ha="left")
    arrow(axes, (6, 1.5 * table_height + 16), (9.5, 1.5 * table_height + 16), ORANGE)
    draw_text(axes, "column\nnames", 38, table_height + 14.7, ORANGE)
    arrow(axes, (34.5, table_height + 14.7), (30, table_height + 14.7), ORANGE)
    return axes


def missing_values_by_column(frame: Any) -> Axes:
    is_missing = frame.isna().to_numpy()
    axes = panel("Row", height=1.9, width=3.2)
    for j in range(is_missing.shape[1]):
        rows = np.flatnonzero(is_missing[:, j])
        axes.plot([0, len(frame) - 1], [j, j], color=BLUE, linewidth=12, alpha=0.18)
        axes.plot(rows, np.full(len(rows), j), "|", color=ORANGE, markersize=12)
        label(axes, str(len(rows)), (len(frame), j), (12, 0))
    axes.set_yticks(range(is_missing.shape[1]), list(frame))
    axes.set(ylim=(is_missing.shape[1] - 0.4, -0.6))
    label(axes, "gaps", (len(frame), -0.6), (6, 1), MUTED)
    axes.grid(False)
    return axes


def selected_cells(frame: Any, selections: dict[str, Any]) -> list[Axes]:
    """`selections` maps a pandas expression to the part of `frame` that it selects."""
    panels = []
    for text, selection in selections.items():
        axes = create_canvas(ROW_HEIGHT * len(frame) + 3.5, text)
        rows = frame.index.get_indexer(selection.index)
        columns = frame.columns.get_indexer(selection.columns)
        marked = {(i, j) for i in rows for j in columns}
        lengths = np.array(
            [max(len(str(cell)) for cell in [name, *frame[name]]) + 2 for name in frame]
        )
        widths = list(38 * lengths / lengths.sum())
        cells = frame.to_numpy(object)
        draw_grid(
            axes,
            cells,
            (3, 3),
            widths,
            marked=marked,
            column_labels=list(frame),
            row_labels=list(frame.index),
        )
        panels.append(axes)
    return panels


def samples_by_group(groups: dict[str, Any]) -> list[Axes]:
    """The proportion of each category, in a whole column and in samples of it."""
    names = list(next(iter(groups.values())).unique())
    panels = []
    for title, column in groups.items():
        axes = panel(title=title, height=0.9, width=3.2)
        proportions = [float((column == name).mean()) for name in names]
        axes.barh(range(len(names)), proportions, 0.7, color=[BLUE, ORANGE, PURPLE][: len(names)])
        for j, proportion in enumerate(proportions):
            label(axes, str(percent(proportion, 0)), (proportion, j), (4, 0))
        axes.set_yticks(range(len(names)), names)
        axes.set(xlim=(0, 1.18), xticks=[], ylim=(len(names) - 0.4, -0.6))
        axes.spines["bottom"].set_visible(False)
        axes.grid(False)
        panels.append(axes)
    return panels
