"""The pages that reference.yml generates: the formula sheet, the glossary and the notation."""

from itertools import groupby

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.evaluation import assign_names
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.source_links import create_source_url
from mkdocs_mlcalc.features.reference.document import (
    find_function,
    list_published_symbols,
    load_reference,
    render_field,
    select_published,
)
from mkdocs_mlcalc.features.reference.entries import capitalize_name, render_isolated, typeset_entry
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Link, Markup, Target, TermName, escape_html


def formula_sheet(context: RenderContext) -> Markup:
    """Every formula, by chapter."""
    document = load_reference(context)
    parts: list[str] = []
    for chapter, ids in group_formulas_by_chapter(context).items():
        title = context.emit(Fragment(escape_html(chapter), chapter))
        parts.append(f"## {title} {{#formulas-{len(parts)}}}")
        for id in ids:
            with context.isolate_scope():
                location = document.locate("formulas", id, "name")
                name = expand_markdown(context, document.content.formulas[id].name, location)
            context.add_target(f"formula-{id}", Target("", context.page.to_plain_text(name)))
            card = context.emit_block(_render_formula_card(context, id))
            parts += [f"### {name} {{#formula-{id}}}", card]
    return Markup("\n\n".join(parts))


def glossary(context: RenderContext) -> Markup:
    """Every term, from A to Z, with a link to the section that teaches it."""
    terms = select_published(context, "terms", load_reference(context).content.terms)
    sort_keys = {id: "".join(filter(str.isalnum, t.name)).casefold() for id, t in terms.items()}
    sorted_ids = sorted(terms, key=sort_keys.__getitem__)
    ids_by_letter = {k: list(ids) for k, ids in groupby(sorted_ids, lambda id: sort_keys[id][:1])}
    links = " ".join(f'<a href="#letter-{k}">{k.upper()}</a>' for k in ids_by_letter)
    parts: list[str] = [
        context.emit_block(f'<nav class="ml-letters" aria-label="Letters">{links}</nav>')
    ]
    for letter, ids in ids_by_letter.items():
        parts.append(f"## {letter.upper()} {{#letter-{letter}}}")
        for id in ids:
            context.add_target(f"term-{id}", Target("", terms[id].name))
            name_html = capitalize_name(render_isolated(context, "terms", id, "name"))
            name = context.emit(Fragment(name_html, capitalize_name(terms[id].name)))
            definition = render_isolated(context, "terms", id, "definition")
            html = (
                f'<p class="ml-definition">{definition} {_link_section(context, "terms", id)}</p>'
            )
            parts += [f"### {name} {{#term-{id} .ml-term-heading}}", context.emit_block(html)]
    return Markup("\n\n".join(parts))


def notation(context: RenderContext) -> Markup:
    """Our symbols, beside what other courses write."""
    document, rows = load_reference(context), ""
    with context.isolate_scope():
        for symbol in list_published_symbols(context):
            cells: list[str] = [
                expand_markdown(context, f"${symbol}$", document.locate("notation", symbol))
            ]
            cells += [
                render_field(context, "notation", symbol, f) for f in ("meaning", "elsewhere")
            ]
            rows += f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
    head = "".join(f'<th scope="col">{name}</th>' for name in ("Symbol", "Meaning", "Elsewhere"))
    html = f'<table class="ml-data"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
    return context.emit_block(f'<figure class="ml-table"><ml-scroll>{html}</ml-scroll></figure>')


def group_formulas_by_chapter(context: RenderContext) -> dict[str, list[str]]:
    """The formulas' ids, under the titles of their chapters and in the order of their sections."""
    sections = [
        (heading.id, f"{source.chapter}. {source.title}")
        for source in context.course.chapters.values()
        for heading in source.headings
    ]
    order = {id: (index, title) for index, (id, title) in reversed(list(enumerate(sections)))}
    formulas = select_published(context, "formulas", load_reference(context).content.formulas)
    sort_keys = {id: order.get(f.section, (len(sections), "General")) for id, f in formulas.items()}
    sorted_ids = sorted(sort_keys, key=sort_keys.__getitem__)
    return {title: list(ids) for title, ids in groupby(sorted_ids, lambda id: sort_keys[id][1])}


def render_formula_meaning(context: RenderContext, id: str) -> str:
    """Its maths, what it says, and its symbols. It assigns the names under `let`."""
    document = load_reference(context)
    formula = document.content.formulas[id]
    for name, expression in formula.let.items():
        with context.catch_errors_at(document.locate("formulas", id, "let", name)):
            assign_names(context, name, expression)
    html = typeset_entry(context, id) + render_field(context, "formulas", id, "says", inline=False)
    symbols = "".join(_render_symbol(context, id, symbol) for symbol in formula.symbols)
    return html + f'<dl class="ml-symbols">{symbols}</dl>' * bool(symbols)


def _render_formula_card(context: RenderContext, id: str) -> str:
    formula = load_reference(context).content.formulas[id]
    with context.isolate_scope():
        html = render_formula_meaning(context, id)
        if formula.example:
            example = render_field(context, "formulas", id, "example", inline=False)
            html += (
                f'<div class="ml-formula-example"><p class="ml-box-kind">Example</p>{example}</div>'
            )
    if formula.slides_tex and context.course.settings.slides:
        html += f"<p>The slides write it this way:</p>{typeset_entry(context, id, 'slides_tex')}"
    links = [
        _link_section(context, "formulas", id),
        formula.function and _link_function(context, id),
        formula.slides and str(context.call_macro("slides", formula.slides)),
    ]
    html += f'<p class="ml-links">{" ".join(filter(None, links))}</p>'
    return f'<div class="ml-formula ml-card">{html}</div>'


def _render_symbol(context: RenderContext, id: str, symbol: str) -> str:
    document, key = load_reference(context), ("formulas", id, "symbols", symbol)
    if document.content.formulas[id].symbols[symbol]:
        meaning = render_field(context, *key)
    elif symbol in document.content.notation:
        meaning = render_field(context, "notation", symbol, "meaning")
    else:
        message = f'"{symbol}" needs a meaning, here or under notation.'
        context.report_error(message, document.locate(*key))
        return ""
    maths = expand_markdown(context, f"${symbol}$", document.locate(*key))
    return f"<dt>{maths}</dt><dd>{meaning}</dd>"


def _link_section(context: RenderContext, group: str, id: str) -> str:
    document = load_reference(context)
    if section := getattr(document.content, group)[id].section:
        with context.catch_errors_at(document.locate(group, id, "section")):
            term = TermName(id, document.content.terms[id].name) if group == "terms" else None
            target = Link(section, context.location, context.uri, with_title=True, term=term)
            link = context.emit(Fragment("", link=target))
            return f'<span class="ml-section-link">{link}</span>'
    return ""


def _link_function(context: RenderContext, id: str) -> str:
    document = load_reference(context)
    name = document.content.formulas[id].function
    html = f"<code>{escape_html(name)}</code>"
    function = find_function(context, name)
    if context.globals.is_course_macro(function):
        return html
    with context.catch_errors_at(document.locate("formulas", id, "function")):
        if not (url := create_source_url(context, function)):
            raise PageError(f'"{name}" is not a function of mlcalc or of main.py. Check its name.')
        return f'<a href="{url}" target="_blank">{html}</a>'
    return ""


MACROS = (formula_sheet, glossary, notation)
