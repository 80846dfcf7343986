"""Render matplotlib's figures as SVG."""

import cmath
import io
import math
import warnings
from functools import lru_cache
from typing import Any

from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.features.figures.svg import minify_svg
from mkdocs_mlcalc.model.diagnostics import PageError

_MARGIN = 5  # points, which leaves room for a marker at the very edge
_measure_text = lru_cache(4096)(text_to_path.get_text_width_height_descent)


class _MeasuringRenderer(RendererSVG):
    """Records the extent of text as it is drawn. A tight layout would draw everything twice."""

    def __init__(self, width: float, height: float, file: io.StringIO) -> None:
        super().__init__(width, height, file, metadata={"Date": None})
        self.corners = [0j, complex(width, height)]
        patches.disable_path_clipping(self)

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return _measure_text(s, prop.copy(), ismath)  # a font is mutable, so the key is a copy

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        width, height, descent = self.get_text_width_height_descent(s, prop, ismath)
        rotation = cmath.rect(1, math.radians(-angle))
        corners = (complex(dx, descent - dy) for dx in (0, width) for dy in (0, height))
        self.corners += [complex(x, y) + rotation * corner for corner in corners]
        super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)


def list_figures(panels: object) -> list[Figure]:
    """The distinct figures among what a plot function returned."""
    figures = {}
    for panel in panels if isinstance(panels, list | tuple) else [panels]:
        figure = panel if isinstance(panel, Figure) else getattr(panel, "figure", None)
        if not isinstance(figure, Figure):
            raise PageError("A plot function must return its panel, or a list of panels.")
        figures[id(figure)] = figure
    if not figures:
        raise PageError("A plot function must return at least one panel; got an empty list.")
    return list(figures.values())


def render_svgs(panels: object) -> list[str]:
    figures = list_figures(panels)
    for figure in figures:
        patches.memoize_ticks(figure)
    return [render_svg(figure) for figure in figures]


def render_svg(figure: Figure) -> str:
    figure.set_dpi(72)
    file = io.StringIO()
    renderer = _MeasuringRenderer(*figure.bbox.size, file)
    with warnings.catch_warnings(), patches.memoize_text_layouts():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the reader's fonts draw the text
        figure.draw(renderer)
    renderer.finalize()
    xs, ys = [c.real for c in renderer.corners], [c.imag for c in renderer.corners]
    box = Bbox.from_extents(min(xs), min(ys), max(xs), max(ys)).padded(_MARGIN)
    return minify_svg(file.getvalue(), box.bounds, "ml-plot")
