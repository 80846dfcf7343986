"""Render a Markdown page with mkdocs-macros-plugin: its front matter, headings and body."""

import logging
import re
from collections import Counter

from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page
from mkdocs_macros.plugin import MacrosPlugin

from mkdocs_mlcalc.checks.literals import mark_as_literal
from mkdocs_mlcalc.checks.numerals import describe_typed_number, find_typed_numbers
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.explanation.packing import pack_explanations
from mkdocs_mlcalc.engine.maths import convert_title_to_text, typeset_markdown
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.sources import replace_body
from mkdocs_mlcalc.engine.tags import mask_tags, scan_tags
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.engine.variables import Binding
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import RESERVED_CHARACTERS, Fragment, Provenance, Target
from mkdocs_mlcalc.model.records import OptOutRecord

_DISPLAYED_META = ("title", "subtitle", "description")
_SNIPPET = re.compile(r"^\s*-+8<-+", re.M)
_JINJA_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*")


def has_page_hooks(plugin: MacrosPlugin) -> bool:
    """Such a hook reads and rewrites the page's text, so it must get the prose too."""
    return bool(plugin.pre_macro_functions or plugin.post_macro_functions)


def validate_source(context: RenderContext, original_text: str) -> None:
    start = SourceLocation(context.source.start.file)
    if context.is_lesson and (snippet := _SNIPPET.search(original_text)):
        message = "A snippet would skip every check. Use {% include %}, which is checked."
        context.report_error(message, start.locate_offset(original_text, snippet.end()))
    if match := RESERVED_CHARACTERS.search(original_text):
        message = f"Remove the character U+{ord(match[0]):04X}."
        raise PageError(message, start.locate_offset(original_text, match.start()))


def render_page(context: RenderContext, plugin: MacrosPlugin) -> None:
    source, page = context.source, context.page
    for name, value in source.meta.items():
        if name not in context.globals.functions:
            context.scope.bind(name, value, Binding(Provenance("given"), mark_as_literal(value)))
    with context.catch_errors_at(source.start):
        page.markdown = typeset_markdown(context, _render_body(context, plugin))
    for name in _DISPLAYED_META:
        if name in source.meta:
            expanded = expand_markdown(context, str(source.meta[name]), source.locate_key(name))
            page.meta[name] = page.to_plain_text(expanded)
    page.files |= pack_explanations(page)
    if not context.is_lesson:
        with context.catch_errors_at(source.locate_key("lesson")):
            context.add_record(OptOutRecord())


def _render_body(context: RenderContext, plugin: MacrosPlugin) -> TemplateText:
    project, start = context.course.project, context.source.start
    page = _create_mkdocs_page(context, plugin)
    plugin.pre_macro_functions.append(lambda _: _prepare_markdown(context, plugin, page))
    rendered: list[str] = []
    plugin.post_macro_functions.insert(0, lambda _: rendered.append(plugin.markdown))
    try:
        text = plugin.on_page_markdown(context.source.body, page=page, config=project.config)
    except SystemExit as stop:  # how the plugin ends a build on an error outside every guard
        context.location = context.session.last_location or start
        context.report_exception(stop.__context__ or stop)
        raise AlreadyReportedError from None
    if isinstance(text, TemplateText):
        return text
    _check_added_numbers(context, "on_post_page_macros", rendered[0], text)
    return TemplateText.from_source(text, start)


def _create_mkdocs_page(context: RenderContext, plugin: MacrosPlugin) -> Page:
    """MkDocs builds its own navigation later. This copy exists only in the worker."""
    config, files = context.course.project.config, context.course.project.files
    logging.getLogger("mkdocs.structure").setLevel(logging.CRITICAL)
    with context.session.tracker.pause():
        plugin.on_nav(get_navigation(files, config), config, files)
    file = files.src_uris[context.uri]
    page = file.page or Page(None, file, config)
    page.markdown, page.meta = context.course.sources[context.uri].body, dict(context.source.meta)
    title = vars(page).get("title") or page.meta.get("title") or context.source.title or file.name
    page.title = _JINJA_TAG.sub("", str(title)).strip()  # or the plugin would render it again
    return page


def _prepare_markdown(context: RenderContext, plugin: MacrosPlugin, page: Page) -> None:
    """The last hook before rendering."""
    source = context.source
    if plugin.markdown == source.body:
        plugin.markdown = _number_headings(context, source.body)
    else:
        texts = [
            mask_tags(text, scan_tags(text, source.start, (), in_code=context.is_lesson))
            for text in (source.body, plugin.markdown)
        ]
        _check_added_numbers(context, "on_pre_page_macros", *texts)
        context.source = replace_body(source, plugin.markdown)
        plugin.markdown = _number_headings(context, plugin.markdown)
    page.meta["render_macros"] = True  # no page may switch the checks off
    page.meta.pop("ignore_macros", None)


def _check_added_numbers(context: RenderContext, hook: str, before: str, after: str) -> None:
    notation = context.course.settings.notation
    old, new = (
        Counter(n for _, n in find_typed_numbers(text, notation)) for text in (before, after)
    )
    for number in new - old if context.is_lesson else ():
        context.report_error(f"In the text that `{hook}` adds, {describe_typed_number(number)}")


def _number_headings(context: RenderContext, body: str) -> str:
    lines, source = body.split("\n"), context.source
    for heading in sorted(source.headings, key=lambda heading: not heading.has_explicit_id):
        kind = "chapter" if heading.level == 1 else "section"
        title = convert_title_to_text(context, heading.title)
        target = Target(
            heading.number and f"{kind} {heading.number}", title, heading.has_explicit_id
        )
        if heading.has_explicit_id or heading.id not in context.page.targets:
            with context.catch_errors_at(source.start.add_lines(heading.line)):
                context.add_target(heading.id, target)
        if heading.number:
            html = f'<span class="ml-heading-number">{heading.number}</span>'
            number = context.emit(Fragment(html, f"{heading.number}{'.' * (heading.level == 1)}"))
            lines[heading.line] = re.sub(r"^#+ +", rf"\g<0>{number} ", lines[heading.line])
    return "\n".join(lines)
