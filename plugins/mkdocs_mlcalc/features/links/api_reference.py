"""The API reference, generated from the code's own signatures and docstrings."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import is_protocol

import mlcalc
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import convert_markdown
from mkdocs_mlcalc.engine.provenance import get_function_source
from mkdocs_mlcalc.engine.registration import get_macro_signature
from mkdocs_mlcalc.engine.source_links import create_source_url
from mkdocs_mlcalc.model.fragments import Markup, escape_html
from mlcalc import display
from mlcalc.display import widgets
from mlcalc.display.widgets import marks, two_classes
lazy from mkdocs_mlcalc import plotting

# The names of `mlcalc.display` that a widget needs for its read-outs, tables and working.
_DISPLAY_NAMES = (
    "show", "digits", "sig", "sci", "percent", "round_half_up", "NotDefined", "Table", "Field",
    "Step",
)  # fmt: skip
# Results that a widget only passes to a `Panel`, so their members are not listed.
_OPAQUE_TYPES = (marks.Mark, widgets.Axis)


def api_reference(context: RenderContext) -> Markup:
    """The reference of the macros, the widget API, the plotting API and mlcalc's functions."""
    sections = (_render_macros, _render_widget_api, _render_plotting_api, _render_functions)
    return Markup("\n\n".join(part for render in sections for part in render(context)))


def _render_macros(context: RenderContext) -> Iterator[str]:
    yield "## Macros"
    for name, macro in sorted(context.globals.feature_macros.items()):
        if not name.startswith("_"):
            yield _render_entry(context, name, macro, get_macro_signature(macro))


def _render_widget_api(context: RenderContext) -> Iterator[str]:
    yield "## Widgets {#api-widgets}"
    yield f"Import these from `{widgets.__name__}`."
    # The runtime constructs `Controls`, so its constructor is not part of the API.
    yield _render_block(context, "<b>Controls</b>", inspect.getdoc(widgets.Controls) or "")
    for name, method in vars(widgets.Controls).items():
        if not name.startswith("_") and name != "serialize":
            signature = inspect.signature(method)
            signature = signature.replace(parameters=list(signature.parameters.values())[1:])
            yield _render_entry(context, f"ask.{name}", method, signature)
    for name in widgets.__all__:
        member = getattr(widgets, name)
        if callable(member) and member is not widgets.Controls:
            yield _render_entry(context, name, member)
            for method_name, method in inspect.getmembers(member, inspect.ismethod):
                if not method_name.startswith("_"):
                    yield _render_entry(context, f"{name}.{method_name}", method)

    yield "### Marks {#api-marks}"
    yield (
        f"`**look` stands for the options {_format_names(marks.Look.__annotations__)}. "
        f"The colours are {_format_names(marks.COLOURS)}. "
        f"`marks.SHAPES` holds {_format_names(marks.SHAPES)}."
    )
    for name, function in inspect.getmembers(marks, inspect.isfunction):
        if not name.startswith("_") and function.__module__ == marks.__name__:
            yield _render_entry(context, f"marks.{name}", function)
    yield _render_entry(context, "two_classes.class_dots", two_classes.class_dots)

    yield "### Numbers, tables and steps {#api-display}"
    yield f"Import these from `{display.__name__}`."
    for name in _DISPLAY_NAMES:
        yield _render_entry(context, f"display.{name}", getattr(display, name))


def _render_plotting_api(context: RenderContext) -> Iterator[str]:
    members = {name: getattr(plotting, name) for name in plotting.__all__}
    colour_names = {value: name for name, value in members.items() if isinstance(value, str)}
    yield "## Plotting {#api-plotting}"
    yield (
        f"Import these from `{plotting.__name__}`. It also exports Matplotlib's `Axes`, and the "
        f"colours {_format_names(colour_names.values())}, which follow the light or dark scheme."
    )
    for name, function in members.items():
        if inspect.isfunction(function):
            signature = inspect.signature(function)
            parameters = [
                p.replace(default=_ConstantName(colour_names[p.default]))
                if p.default in colour_names
                else p
                for p in signature.parameters.values()
            ]
            yield _render_entry(
                context, f"plotting.{name}", function, signature.replace(parameters=parameters)
            )


def _render_functions(context: RenderContext) -> Iterator[str]:
    functions = [f for name, f in vars(mlcalc).items() if get_function_source(f) and name[0] != "_"]
    functions.sort(key=lambda function: (_get_topic(function), function.__name__))
    for topic, group in groupby(functions, _get_topic):
        yield f"## {topic} {{#api-{topic.lower().replace(' ', '-')}}}"
        yield from (_render_entry(context, f"mlcalc.{f.__name__}", f) for f in group)


class _ConstantName(str):
    """A default value that a signature displays as a name, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _get_topic(function: Callable[..., object]) -> str:
    return function.__module__.split(".")[1].replace("_", " ").capitalize()


def _format_names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _render_entry(
    context: RenderContext,
    name: str,
    function: Callable[..., object],
    signature: inspect.Signature | None = None,
) -> str:
    signature = signature or inspect.signature(function)
    title = f"<b>{escape_html(name)}</b>"
    if url := create_source_url(context, getattr(function, "__func__", function)):
        title = f'<a href="{url}">{title}</a>'
    result_type = signature.return_annotation
    members = [] if result_type in _OPAQUE_TYPES else _list_members(result_type)
    heading = title + escape_html(_format_parameters(function, signature))
    return _render_block(context, heading, inspect.getdoc(function) or "", members)


def _format_parameters(function: Callable[..., object], signature: inspect.Signature) -> str:
    """Format `signature` without annotations or `/`, and with each default factory's value."""
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    defaults = {
        field.name: field.default_factory()
        for field in fields
        if field.default_factory is not dataclasses.MISSING
    }
    parameters = [
        p.replace(
            annotation=p.empty,
            default=defaults.get(p.name, p.default),
            kind=max(p.kind, p.POSITIONAL_OR_KEYWORD),
        )
        for p in signature.parameters.values()
    ]
    return str(inspect.Signature(parameters))


def _render_block(
    context: RenderContext, heading_html: str, docstring: str, members: Iterable[str] = ()
) -> str:
    description, prompt, example = docstring.partition(">>>")
    html = f"<p><code>{heading_html}</code></p>" + convert_markdown(description, inline=False)
    if example:
        html += f"<ml-scroll><pre>{escape_html(prompt + example)}</pre></ml-scroll>"
    if members_html := ", ".join(f"<code>{member}</code>" for member in members):
        html += f"<p>Its result has {members_html}.</p>"
    return context.emit_block(f'<div class="ml-api">{html}</div>')


def _list_members(result_type: object) -> list[str]:
    """List the public members of `result_type` that mlcalc's own classes define."""
    # A protocol, such as `Quantity`, describes a third-party class.
    if not inspect.isclass(result_type) or is_protocol(result_type):
        return []
    names: set[str] = set()
    for owner in result_type.__mro__:
        if owner.__module__.startswith("mlcalc."):
            fields = dataclasses.fields(owner) if dataclasses.is_dataclass(owner) else ()
            names.update(vars(owner), (field.name for field in fields))
    return [
        name + "()" * inspect.isfunction(getattr(result_type, name, None))
        for name in sorted(names)
        if not name.startswith("_")
    ]


MACROS = (api_reference,)
