"""`widget`."""

from functools import partial
from pathlib import Path

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.checks.numerals import find_typed_numbers
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course_functions import (
    call_course_function,
    get_function_index,
    get_module_name,
    get_or_compute,
    select_only_path,
)
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Markup
from mkdocs_mlcalc.model.paths import WIDGETS_PATH
from mkdocs_mlcalc.model.records import BrowserPythonRecord, FigureRecord
from mlcalc.errors import InputError, suggest_name
lazy from mkdocs_mlcalc.features.widgets.preparation import PreparedWidget, prepare_widget
lazy from mkdocs_mlcalc.features.widgets.serialization import serialize_data
lazy from mkdocs_mlcalc.features.widgets.statements import check_widget_statements

_HINT = 'Compute it or pass it from the page, and print it as in f"under {show(goal)}".'


def widget(context: RenderContext, name: str, /, **data: object) -> Markup:
    """Show a widget of figures/widgets. Any data that its function takes is passed by name."""
    function = name.replace("-", "_")
    paths = get_function_index(context, context.course.figures_directory / "widgets")
    if function not in paths:
        hint = suggest_name(function, paths)
        raise PageError(f'There is no widget "{function}" in figures/widgets/. {hint}')
    path, id = select_only_path(function, paths[function]), "try-" + function.replace("_", "-")
    context.counters[id] += 1
    id += f"-{context.counters[id]}" * (context.counters[id] > 1)
    arguments = (function, serialize_data(data), id)
    key = ("widget", context.course.locate_file(path).file, *arguments)
    prepared = get_or_compute(context, key, partial(_prepare_widget, context, path, *arguments))
    for location, text in prepared.typed_texts if context.is_lesson else ():
        for _, number in find_typed_numbers(text, context.course.settings.notation):
            context.report_error(f'"{number}" is a typed number. {_HINT}', location)
    check_widget_statements(context, prepared.statement_texts)
    if prepared.needs_python:
        context.add_record(BrowserPythonRecord(f"{get_module_name(context, path)}:{function}"))
    digest = compute_digest(prepared.states)
    file_name = f"{function}-{digest[:12]}.json"
    context.page.files[f"{WIDGETS_PATH}/{file_name}"] = prepared.states
    context.add_record(FigureRecord(name, id, digest))
    content = context.emit(Fragment(prepared.html, deferred=True))
    return context.emit_block(
        f'<ml-widget id="{id}" data-states="{file_name}">{content}</ml-widget>'
    )


def _prepare_widget(
    context: RenderContext, path: Path, function: str, data: str, id: str
) -> PreparedWidget:
    def read_sources() -> dict[str, str]:
        """The widget's module, and those that widgets share."""
        paths = [path, *sorted(path.parent.glob("_[!_]*.py"))]
        return {context.course.locate_file(p).file: p.read_text("utf-8") for p in paths}

    call = partial(call_course_function, context, path, function)
    target = f"{get_module_name(context, path)}:{function}"
    try:
        return prepare_widget(call, target, read_sources, data, id)
    except InputError as error:
        raise PageError(
            f'The widget "{function}" cannot be shown. {describe_error(error)}'
        ) from None


MACROS = (widget,)
