"""The matplotlib backend of `python run` blocks, which behaves as a notebook's inline backend."""

from typing import Any

from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg

from mkdocs_mlcalc.features.figures.lab_figures import show_open_figures


class FigureManager(FigureManagerBase):
    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        show_open_figures()

    def show(self) -> None:
        """`Figure.show` leaves the figure open, so it is shown when the block ends."""


class FigureCanvas(FigureCanvasAgg):
    """Agg, because `plot_tree` and seaborn measure text with its `get_renderer`."""

    manager_class: Any = FigureManager
