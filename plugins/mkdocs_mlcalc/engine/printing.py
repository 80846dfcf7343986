"""Print the value of an expression, and expand an author's Markdown."""

import re
from collections.abc import Mapping
from functools import cache, partial

import markdown
from jinja2 import Undefined

from mkdocs_mlcalc.checks.literals import Literals
from mkdocs_mlcalc.checks.markdown_syntax import find_page_only_markup
from mkdocs_mlcalc.checks.numerals import describe_typed_number
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course_macros import find_typed_output
from mkdocs_mlcalc.engine.evaluation import enter_expression, evaluate, validate_not_typed
from mkdocs_mlcalc.engine.explanation.rendering import explain_value
from mkdocs_mlcalc.engine.expressions import Expression
from mkdocs_mlcalc.engine.markdown_dialect import DialectExtension
from mkdocs_mlcalc.engine.maths import typeset_markdown, typeset_tex
from mkdocs_mlcalc.engine.operators import validate_printed_sum
from mkdocs_mlcalc.engine.prose_extraction import check_syntax
from mkdocs_mlcalc.engine.provenance import get_literals
from mkdocs_mlcalc.engine.tags import mask_tags, scan_tags
from mkdocs_mlcalc.engine.text_types import Concatenation, MacroText, TemplateText
from mkdocs_mlcalc.engine.values import format_value, get_items, is_matrix
from mkdocs_mlcalc.engine.years import format_if_year
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import TOKEN_PATTERN, Fragment, Markup, escape_html
from mkdocs_mlcalc.model.records import NumberRecord
from mlcalc.display.numbers import EXACT_FIGURES
from mlcalc.display.rounding import FLOAT_DIGITS

PAGE_MARKER = "_mlcalc_page"  # a variable that a file imported without context does not get
_SPACE_BEFORE_UNIT = re.compile(r"(?<=\d) (?!and )")


def print_expression(
    context: RenderContext, expression: Expression, keywords: Mapping[str, object]
) -> str:
    value = evaluate(context, expression, keywords)
    if isinstance(value, Markup | TemplateText):
        return value
    if type(value) is Undefined:
        return ""  # an `if` with no `else`
    with enter_expression(context, expression):
        if isinstance(value, MacroText):
            return _check_macro_text(context, value)
        if isinstance(value, Concatenation):
            return _expand_concatenation(context, value)
        literals = get_literals(context.scope, expression.node)
        if isinstance(value, str) and (literals.is_constant or value in literals.values):
            # Text that the author typed may be Markdown, but is never run as a template.
            text = re.sub(r"\{[{%]", lambda m: context.emit(Fragment(m[0], m[0], tex=m[0])), value)
            return expand_markdown(context, text, literals.values.get(value))
        items = get_items(value)
        if items and all(isinstance(item, Markup | TemplateText) for item in items):
            return format_value(items).text
        validate_not_typed(context, [value] if items is None else items, literals)
        validate_printed_sum(context.scope, expression.node)
        printed = format_if_year(expression.node, value if items is None else items)
        return print_value(context, printed)


def print_value(context: RenderContext, value: object) -> Markup:
    provenance = context.get_provenance()
    kind = provenance[0].kind if provenance else "computed"
    shown = format_value(value, EXACT_FIGURES if kind == "computed" else FLOAT_DIGITS)
    if TOKEN_PATTERN.search(shown.text):
        raise PageError("A macro's output cannot be filtered. Print it by itself.")
    if isinstance(value, str) and not re.search(r"\d", value):
        return context.emit(Fragment(escape_html(shown.text), shown.text, tex=shown.tex))
    expression = provenance[0].expression if provenance else ""
    context.add_record(NumberRecord(kind, expression, shown.text, shown.value))
    if is_matrix(value):
        html: str = typeset_tex(context, shown.tex, display=False)
    else:
        html = _SPACE_BEFORE_UNIT.sub("\u00a0", escape_html(shown.text))
    provenance = explain_value(context, provenance, value, shown.text)
    return context.emit(
        Fragment(html, shown.text, tex=shown.tex, exact=shown.exact, provenance=provenance)
    )


def expand_markdown(
    context: RenderContext, text: object, location: SourceLocation | None = None
) -> Markup:
    """Check an author's Markdown, render its tags and typeset its maths."""
    if not isinstance(text, str):
        raise PageError(f"Expected text in quotes; got {type(text).__name__}.")
    if isinstance(text, Concatenation):
        return _expand_concatenation(context, text)
    start = location or _locate_string(context, text)
    with context.catch_errors_at(start):
        if isinstance(text, MacroText):
            text = _check_macro_text(context, text)
        elif not isinstance(text, TemplateText):
            text = _render_text(context, text, start)
        return typeset_markdown(context, text)
    return Markup()


def render_html(
    context: RenderContext,
    text: object,
    location: SourceLocation | None = None,
    *,
    inline: bool = True,
) -> str:
    """An author's Markdown as HTML with tokens: for a caption, a definition or a prompt."""
    return convert_markdown(expand_markdown(context, text, location), inline=inline)


def render_generated_text(context: RenderContext, text: str) -> str:
    """HTML for text that mlcalc wrote, whose numbers are all computed."""
    return convert_markdown(
        typeset_markdown(context, TemplateText.from_source(text, context.location))
    )


@cache
def create_markdown_converter() -> markdown.Markdown:
    names = ["fenced_code", "tables", "sane_lists", "pymdownx.mark", "pymdownx.tilde"]
    return markdown.Markdown(
        extensions=[*names, DialectExtension()],
        extension_configs={"pymdownx.tilde": {"subscript": False}},
    )


def convert_markdown(text: str, *, inline: bool = True) -> str:
    if kind := find_page_only_markup(text):
        raise PageError(
            f"This {kind} is in a caption, a definition or a question, where it would show as raw "
            "text. Write it as a plain sentence or list, or move it to the page."
        )
    html = create_markdown_converter().reset().convert(text)
    is_one_paragraph = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return html[3:-4] if inline and is_one_paragraph else html


def _render_text(context: RenderContext, text: str, start: SourceLocation) -> TemplateText:
    scope = context.scope
    tags = scan_tags(text, start, [*scope.bindings, *scope.locals], in_code=context.is_lesson)
    context.check_numerals(mask_tags(text, tags), start, text)
    check = partial(check_syntax, text, mask_tags(text, tags), start)
    for diagnostic in context.session.load_once(("syntax", text, start), check):
        context.session.add_diagnostic(diagnostic)
    if not tags:
        return TemplateText.from_source(text, start)
    # Each variant of a question renders the same texts again.
    compile_template = partial(context.globals.environment.from_string, text)
    template = context.session.load_once((text, start, tuple(tags)), compile_template)
    return TemplateText.concatenate(template.generate({**scope.locals, PAGE_MARKER: True}))


def _locate_string(context: RenderContext, text: str) -> SourceLocation:
    """The line of a string literal within an expression that spans several."""
    source = context.expression.text if context.expression else ""
    return context.location.locate_offset(source, max(source.find(text[:30]), 0))


def _check_macro_text(context: RenderContext, text: MacroText) -> TemplateText:
    course = context.course
    if context.is_lesson:
        with context.session.tracker.pause():
            for number, location in find_typed_output(text, course.root, course.settings.notation):
                context.report_error(describe_typed_number(number), location)
    if re.search(r"\d", text):
        plain_text = context.page.to_plain_text(text)
        context.add_record(NumberRecord("computed", context.get_expression_text(), plain_text))
    return TemplateText.from_source(text, context.location)


def _expand_concatenation(context: RenderContext, concatenation: Concatenation) -> Markup:
    """The typed parts are read as Markdown and checked. The others are values."""
    parts: list[str] = []
    for part, is_typed in concatenation.parts:
        if isinstance(part, Concatenation):
            parts.append(_expand_concatenation(context, part))
        elif isinstance(part, TemplateText | MacroText):
            expanded = expand_markdown(context, part)  # and not checked again with the rest
            parts.append(context.emit(Fragment(convert_markdown(expanded), expanded)))
        elif isinstance(part, Markup) or (is_typed and isinstance(part, str)):
            parts.append(part)
        else:
            validate_not_typed(context, [part], Literals(is_constant=is_typed))
            parts.append(print_value(context, part))
    return expand_markdown(context, "".join(parts), context.location)
