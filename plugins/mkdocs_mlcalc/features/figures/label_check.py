"""Refuse a result that is typed into a plot's title, labels, legend or annotations."""

import ast
import re
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from jinja2 import nodes
lazy from matplotlib.artist import Artist
lazy from matplotlib.axis import Axis
lazy from matplotlib.table import Cell
lazy from matplotlib.text import Text

from mkdocs_mlcalc.browser_runtime.notebook import parse_cell
from mkdocs_mlcalc.checks.code_strings import CodeStrings
from mkdocs_mlcalc.checks.typed_labels import TypedString, find_typed_labels
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.diagnostics import SourceLocation

_HINT = 'Print the variable that holds it, as in f"mean {mean:.1f}".'
_WORDED_TICK = re.compile(r"(?=.*[^\W\d]{2}).*\d(?:\.\d|\s?%)", re.S)  # such as "tree (93%)"


def list_plot_texts(artist: Artist) -> list[str]:
    """Of a figure that has been drawn. A tick that only marks a coordinate is left out."""
    if not artist.get_visible():
        return []
    if isinstance(artist, Axis):
        ticks = (tick.label1.get_text() for tick in artist.majorTicks)
        return [artist.label.get_text(), *filter(_WORDED_TICK.match, ticks)]
    if isinstance(artist, Text):
        return [artist.get_text()]
    children = [artist.get_text()] if isinstance(artist, Cell) else artist.get_children()
    return [text for child in children for text in list_plot_texts(child)]


def check_plot_texts(context: RenderContext, texts: Iterable[str], files: Sequence[str]) -> None:
    """For the `figure` call being made. `files` are the modules that its function loaded."""
    _report_labels(context, texts, files, _iterate_argument_strings(context))


def register_block(context: RenderContext, code: str) -> None:
    _get_blocks(context).append((code, context.location.add_lines(1)))


def check_block_texts(context: RenderContext, texts: Iterable[str]) -> None:
    """For a figure of the block that is running. An earlier block may have defined its text."""

    def iterate_strings() -> Iterator[TypedString]:
        blocks = [CodeStrings(parse_cell(code), start) for code, start in _get_blocks(context)]
        for block in blocks:
            yield from block.iterate_strings(n for other in blocks for n in other.collect_inputs())

    _report_labels(context, texts, list_module_files(context), iterate_strings())


def list_module_files(context: RenderContext) -> list[str]:
    """Of the course's modules that are loaded now, relative to its root."""
    with context.session.tracker.pause():
        paths = context.session.course_modules.list_loaded_paths()
        return [context.course.locate_file(path).file for path in paths]


def _get_blocks(context: RenderContext) -> list[tuple[str, SourceLocation]]:
    return context.get_or_create("block sources", list)


def _report_labels(
    context: RenderContext,
    texts: Iterable[str],
    files: Sequence[str],
    strings: Iterable[TypedString],
) -> None:
    def iterate_strings() -> Iterator[TypedString]:
        """Lazily, since most plots show no number."""
        yield from strings
        for file in files:
            read = partial(_read_strings, context, file)
            yield from context.session.load_once(("strings", file), read)

    notation = context.course.settings.notation
    if context.is_lesson:
        for number, location in find_typed_labels(texts, iterate_strings(), notation):
            context.report_error(f'"{number}" is a typed number in a plot. {_HINT}', location)


def _read_strings(context: RenderContext, file: str) -> list[TypedString]:
    with tokenize.open(context.course.root / file) as source:
        return [*CodeStrings(ast.parse(source.read()), SourceLocation(file)).iterate_strings()]


def _iterate_argument_strings(context: RenderContext) -> Iterator[TypedString]:
    """The strings that the page passes to the plot's function, unless `given` marks them."""
    if not (call := context.call):
        return
    keywords = [keyword for keyword in call.kwargs if keyword.key not in ("id", "caption", "alt")]
    values = [
        value
        for key in (*range(1, len(call.args)), *(keyword.key for keyword in keywords))
        for value in context.get_argument_literals(key).values
    ]
    arguments = (*call.args[1:], *(keyword.value for keyword in keywords))
    dictionaries = (argument for argument in arguments if isinstance(argument, nodes.Dict))
    keys = [getattr(pair.key, "value", None) for node in dictionaries for pair in node.items]
    for value in (*values, *keys):
        if isinstance(value, str):
            yield TypedString((value,), context.location, is_data=value in keys)
