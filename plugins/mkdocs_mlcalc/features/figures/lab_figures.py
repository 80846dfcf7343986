"""Add the figures that a `python run` block draws to its output."""

import re
import sys
from typing import Any

lazy import matplotlib as mpl
lazy from matplotlib.figure import Figure

from mkdocs_mlcalc.browser_runtime.capture import capture_output, get_active_output
from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput, FigureOutput
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.features.figures.label_check import check_block_texts, list_plot_texts
from mkdocs_mlcalc.features.figures.svg import pin_light_scheme
lazy from mkdocs_mlcalc.features.figures.rendering import render_svg
lazy from mkdocs_mlcalc.features.figures.style import LAB_STYLE

_LAB_BACKEND = "module://mkdocs_mlcalc.features.figures.lab_backend"
_LITERAL_COLOUR = re.compile(r"<[^>]*(?:fill|stroke):#")
_MAX_CONTAINER_DEPTH = 2  # `boxplot` returns a dict of lists of artists


class _PyplotImportHook:
    """Configures matplotlib when a library imports pyplot, as seaborn and `plot_tree` do."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "matplotlib.pyplot":
            _apply_lab_settings()


_IMPORT_HOOK: Any = _PyplotImportHook()


def configure_matplotlib(code: str) -> None:
    """A block that draws nothing never imports matplotlib."""
    if "matplotlib" in code or "matplotlib" in sys.modules:
        _apply_lab_settings()
    elif _IMPORT_HOOK not in sys.meta_path:
        sys.meta_path.insert(0, _IMPORT_HOOK)


def _apply_lab_settings() -> None:
    if mpl.rcParams["svg.hashsalt"] != LAB_STYLE["svg.hashsalt"]:
        mpl.rcParams.update(LAB_STYLE)
    mpl.use(_LAB_BACKEND)


def show_open_figures(*, skip_displayed: bool = False) -> None:
    """Show and close pyplot's figures. `skip_displayed` omits one that the output already has."""
    pyplot, output = sys.modules.get("matplotlib.pyplot"), get_active_output()
    if not pyplot or not output:
        return
    figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    displayed = output.list_parts() if skip_displayed else []
    for figure in figures:
        has_content = len(figure.get_children()) > 1  # the first child is the background
        if has_content and FigureOutput(svg := _render_lab_figure(figure)) not in displayed:
            output.add_figure(svg)


def display_plot(value: Any) -> bool:
    """Show `value` if it is a figure. Returns whether it belongs to a plot, and has no text."""
    if "matplotlib" not in sys.modules or not (output := get_active_output()):
        return False
    if isinstance(value, Figure):
        output.add_figure(_render_lab_figure(value))
    elif type(value).__module__.startswith("seaborn") and type(value).__name__ == "Plot":
        value.show()
    return _contains_artist(value, _MAX_CONTAINER_DEPTH)


def _contains_artist(value: Any, depth: int) -> bool:
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    if package == "seaborn" and isinstance(value, list):  # a palette
        return False
    if package in ("matplotlib", "mpl_toolkits", "seaborn"):
        return True
    if package == "sklearn":
        return kind.__name__.endswith("Display")
    if kind is dict:
        value = list(value.values())
    elif kind.__name__ in ("ndarray", "Series") and getattr(value, "dtype", None) == "O":
        value = list(getattr(value, "flat", value))
    if depth and isinstance(value, list | tuple):
        return any(_contains_artist(item, depth - 1) for item in value)
    return False


def _render_lab_figure(figure: Figure) -> str:
    dpi = figure.dpi
    annotated_images = [axes for axes in figure.axes if axes.images and axes.texts]
    for axes in annotated_images:
        axes.grid(False)  # the course's grid would cross each number of a confusion matrix
    settings: Any = {key: LAB_STYLE[key] for key in ("svg.fonttype", "svg.hashsalt")}
    # The renderer's debug log is not the block's output.
    with capture_output(CellOutput()), mpl.rc_context(settings):
        svg = render_svg(figure)
    figure.set_dpi(dpi)
    check_block_texts(RenderContext.get_active(), list_plot_texts(figure))
    # Only the palette follows the colour scheme. Other colours were chosen for a white background.
    return pin_light_scheme(svg) if annotated_images or _LITERAL_COLOUR.search(svg) else svg
