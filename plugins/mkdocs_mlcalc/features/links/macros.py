"""`ref`, `slides`, `listing` and `route`."""

import ast
import inspect
import textwrap
from collections.abc import Callable

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.highlighting import highlight_code
from mkdocs_mlcalc.engine.printing import expand_markdown, render_html
from mkdocs_mlcalc.engine.provenance import get_function_source
from mkdocs_mlcalc.model.dependencies import OUTLINE
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import CHAPTER_SUMMARY, Fragment, Link, Markup, escape_html


def ref(context: RenderContext, id: str, words: str = "", *, title: bool = False) -> Markup:
    """A link to a section, figure or table on any page, which reads as its number."""
    html, text = words and render_html(context, words), words and expand_markdown(context, words)
    return context.emit(Fragment(html, text, link=Link(id, context.location, context.uri, title)))


def slides(context: RenderContext, deck: str, *numbers: int | str) -> Markup:
    """A small tag that points into the lecture slides: `slides("ML 05", "18-25")`."""
    if not context.course.settings.slides:
        return Markup()
    number_list = ", ".join(map(str, numbers)).replace("-", "–")
    is_plural = len(numbers) > 1 or "–" in number_list
    text = f"{deck}, slide{'s' * is_plural} {number_list}" if numbers else deck
    return context.emit(Fragment(f"<ml-slides data-search-exclude>{escape_html(text)}</ml-slides>"))


def listing(context: RenderContext, *functions: Callable[..., object]) -> Markup:
    """The source of functions of mlcalc or of main.py, without their docstrings."""
    sources = []
    for function in functions:
        if not (get_function_source(function) or context.globals.is_course_macro(function)):
            raise PageError("listing(...) takes functions of mlcalc, such as mlcalc.gradient.")
        with context.session.tracker.pause():
            lines = textwrap.dedent(inspect.getsource(function)).splitlines()
        (definition,) = ast.parse("\n".join(lines)).body
        if isinstance(definition, ast.FunctionDef):
            if ast.get_docstring(definition):
                del lines[definition.body[0].lineno - 1 : definition.body[0].end_lineno]
            if context.globals.is_course_macro(function):
                del lines[: definition.lineno - 1]  # @env.macro
        sources.append("\n".join(lines))
    return context.emit_block(highlight_code("\n\n".join(sources)))


def route(context: RenderContext) -> Markup:
    """The chapters in order, each with its reading time and its front matter's `description`."""
    context.session.tracker.add(OUTLINE)
    items = ""
    for uri, source in context.course.chapters.items():
        if not source.headings:
            continue
        link = Link(source.headings[0].id, context.location, uri, exact_page=True)
        title = context.emit(Fragment(escape_html(source.title), source.title, link=link))
        description = str(source.meta.get("description", ""))
        html = render_html(context, description, source.locate_key("description"))
        summary = CHAPTER_SUMMARY.format(escape_html(uri))
        items += f"<li><span>{source.chapter}</span> {title}<p>{html}</p>{summary}</li>"
    return context.emit_block(f'<ol class="ml-route">{items}</ol>')


MACROS = (ref, slides, listing, route)
