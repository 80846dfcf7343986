"""The course's matplotlib style."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib as mpl
from cycler import cycler

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.model.palette import BLUE, GOLD, GREEN, GRID, INK, MUTED, ORANGE, PAPER, PURPLE

STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "mlcalc",
    "font.size": 11,
    "text.color": INK,
    "text.parse_math": False,  # a price's dollar sign is not maths
    "figure.figsize": (4.2, 3),
    "figure.facecolor": "none",
    "axes.facecolor": "none",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.titlesize": 12,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=[BLUE, ORANGE, GREEN, PURPLE, GOLD, MUTED]),
    "grid.color": GRID,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "xtick.major.pad": 5,
    "ytick.major.pad": 5,
    "xtick.labelsize": 10.5,
    "ytick.labelsize": 10.5,
    "lines.linewidth": 2,
    "patch.edgecolor": INK,
    "hatch.color": INK,
    "legend.fontsize": 10.5,
    "legend.facecolor": PAPER,
    "legend.edgecolor": GRID,
    "legend.handlelength": 1.4,
    "contour.negative_linestyle": "solid",
}
# Labs draw on matplotlib's own axes, whose logarithmic ticks are written as maths.
# `plot_tree` fills its boxes with the axes' colour, to hide the arrows behind them.
LAB_STYLE: dict[Any, Any] = STYLE | {"text.parse_math": True, "axes.facecolor": PAPER}


@contextmanager
def apply_course_style() -> Iterator[None]:
    """The same whatever a lab or a matplotlibrc file has set."""
    with mpl.rc_context():
        patches.set_validated_rc_params(_compute_rc_params())
        yield


@cache
def _compute_rc_params() -> dict[str, object]:
    with mpl.rc_context():
        mpl.rcdefaults()
        mpl.rcParams.update(STYLE)
        return {key: mpl.rcParams[key] for key in mpl.rcParams if key != "backend"}
