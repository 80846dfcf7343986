"""Two dice as a sample space."""

import numpy as np
from matplotlib.patches import Rectangle

import mlcalc
from figures.plots._cells import create_canvas, draw_grid, draw_text
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, label, log_axis, panel
from mlcalc import Event
from mlcalc.toolkit.dice import FACES

_GRID_LEFT, _GRID_TOP, _CELL_WIDTH, _CELL_HEIGHT = 7, 6, 5.3, 4


def _create_outcome_grid(cells: list[list[str]], event: Event) -> Axes:
    axes = create_canvas(_GRID_TOP + _CELL_HEIGHT * len(FACES) + 0.5)
    marked = {(first - 1, second - 1) for first, second in event.outcomes}
    draw_grid(
        axes,
        cells,
        (_GRID_LEFT, _GRID_TOP),
        _CELL_WIDTH,
        marked=marked,
        column_labels=FACES,
        row_labels=FACES,
        height=_CELL_HEIGHT,
    )
    draw_text(axes, "Second die", _GRID_LEFT + 3 * _CELL_WIDTH, 1.5)
    draw_text(axes, "First die", 2, _GRID_TOP + 3 * _CELL_HEIGHT, rotation=90)
    return axes


def two_dice(event: Event) -> Axes:
    return _create_outcome_grid(
        [[str(first + second) for second in FACES] for first in FACES], event
    )


def overlapping_events(a: Event, b: Event) -> Axes:
    def format_events(roll: tuple[int, int]) -> str:
        return ", ".join(letter for letter, event in (("A", a), ("B", b)) if roll in event)

    axes = _create_outcome_grid(
        [[format_events((i, j)) for j in FACES] for i in FACES], mlcalc.union(a, b)
    )
    for first, second in mlcalc.intersection(a, b).outcomes:
        corner = (_GRID_LEFT + _CELL_WIDTH * (second - 1), _GRID_TOP + _CELL_HEIGHT * (first - 1))
        axes.add_patch(
            Rectangle(corner, _CELL_WIDTH, _CELL_HEIGHT, fill=False, ec=INK, lw=3, zorder=3)
        )
    return axes


def relative_frequency_convergence(event: Event, trials: int) -> Axes:
    axes = panel("Rolls so far (log scale)", "Share in the event")
    counts = np.unique(np.geomspace(10, trials, 120).astype(int))
    for seed, (colour, style) in enumerate(((BLUE, "-"), (ORANGE, "--")), 1):
        frequencies = mlcalc.simulate_relative_frequency(event, trials, seed)
        axes.plot(counts, frequencies[counts - 1], style, color=colour, linewidth=1.5)
    axes.axhline(event.probability, color=MUTED, linewidth=1)
    arrow_style = {"arrowstyle": "-|>", "color": MUTED}
    label(axes, "the probability", (trials, event.probability), (-1, 36), arrowprops=arrow_style)
    axes.set_ylim(bottom=0)
    log_axis(axes, "x")
    return axes
