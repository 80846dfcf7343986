"""Call a plot function of figures/plots, or take its SVGs from the cache."""

import io
import pickle
import sys
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs_mlcalc.cache.libraries import is_library_path
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course_functions import call_course_function, get_or_compute
from mkdocs_mlcalc.features.figures.label_check import (
    check_plot_texts,
    list_module_files,
    list_plot_texts,
)
lazy from mkdocs_mlcalc.features.figures.rendering import list_figures, render_svgs
lazy from mkdocs_mlcalc.features.figures.style import apply_course_style


class _DrawnPlot(NamedTuple):
    svgs: list[str]
    texts: list[str]
    module_files: list[str]


class _KeyPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A pickle names a function or a class without its code, which the course may edit."""
        if callable(value) and (module := sys.modules.get(getattr(value, "__module__", ""))):
            file = getattr(module, "__file__", None)
            if module.__name__ == "__main__" or (file and not is_library_path(file)):
                raise pickle.PicklingError
        return NotImplemented


def draw_plot(
    context: RenderContext,
    path: Path,
    name: str,
    args: tuple[object, ...],
    kwargs: Mapping[str, object],
) -> list[str]:
    plot = _get_or_draw(context, path, name, args, kwargs)
    check_plot_texts(context, plot.texts, plot.module_files)  # an error must not be cached away
    return plot.svgs


def _get_or_draw(
    context: RenderContext,
    path: Path,
    name: str,
    args: tuple[object, ...],
    kwargs: Mapping[str, object],
) -> _DrawnPlot:
    def draw(args: tuple[object, ...], kwargs: Mapping[str, object]) -> _DrawnPlot:
        with apply_course_style():
            try:
                figures = list_figures(call_course_function(context, path, name, *args, **kwargs))
                svgs = render_svgs(figures)
                texts = [text for figure in figures for text in list_plot_texts(figure)]
                return _DrawnPlot(svgs, texts, list_module_files(context))
            finally:
                if pyplot := sys.modules.get("matplotlib.pyplot"):
                    pyplot.close("all")

    try:
        _KeyPickler(arguments := io.BytesIO()).dump((args, kwargs))
    except pickle.PicklingError, TypeError, AttributeError:  # such as a function from the page
        return draw(args, kwargs)
    key = ("plot", context.course.locate_file(path).file, name, arguments.getvalue())
    # Copies, because a change to the arguments would not happen when the plot is cached.
    return get_or_compute(context, key, lambda: draw(*deepcopy((args, kwargs))))
