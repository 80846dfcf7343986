"""The macros that bring one entry of reference.yml into a lesson."""

import re
from contextlib import suppress

import mlcalc
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import expand_markdown, render_html
from mkdocs_mlcalc.features.reference.document import get_entry, load_reference, render_field
from mkdocs_mlcalc.model.fragments import Fragment, Link, Markup, escape_html
from mkdocs_mlcalc.model.records import UseRecord
from mlcalc.number_parsing import parse_number
lazy from mkdocs_mlcalc.features.reference import schema


class Fact(dict[str, object]):
    """The figures of a cited fact, by name."""


def formula(context: RenderContext, id: str) -> Markup:
    """A formula, with a link to its entry on the formula sheet."""
    get_entry(load_reference(context).content.formulas, "formulas", id)
    context.add_record(UseRecord("formulas", id))
    return render_formula(context, id)


def render_formula(context: RenderContext, id: str) -> Markup:
    link = Link(f"formula-{id}", context.location, context.uri, optional=True)
    link_html = context.emit(Fragment("Symbols and example", "Symbols and example", link=link))
    name = render_isolated(context, "formulas", id, "name")
    aside = f"<ml-aside data-search-exclude>{link_html}</ml-aside>"
    head = f'<p class="ml-formula-name"><span>{name}</span> {aside}</p>'
    return context.emit_block(f'<div class="ml-formula">{head}{typeset_entry(context, id)}</div>')


def term(context: RenderContext, id: str, words: str = "") -> Markup:
    """A term that shows its definition on hover, focus or tap."""
    entry = get_entry(load_reference(context).content.terms, "terms", id)
    context.add_record(UseRecord("terms", id))
    html = render_html(context, words) if words else render_isolated(context, "terms", id, "name")
    text = expand_markdown(context, words) if words else entry.name
    note = context.get_or_create(("note", id), lambda: _render_definition(context, id, "b"))
    return context.emit(Fragment(html, text, note=f"<p>{note}</p>", term_id=id))


def definition(context: RenderContext, id: str) -> Markup:
    """A term and its definition, for a Definition box."""
    get_entry(load_reference(context).content.terms, "terms", id)
    context.add_record(UseRecord("terms", id))
    return context.emit(Fragment(_render_definition(context, id, "dfn"), term_id=id))


def fact(context: RenderContext, id: str) -> Fact:
    """The figures of a fact in reference.yml, by name: `fact("lost-cases").cases`."""
    entry = get_entry(load_reference(context).content.facts, "facts", id)
    context.add_record(UseRecord("facts", id))
    return Fact({name: _parse_cited_value(text) for name, text in entry.values.items()})


def cite(context: RenderContext, id: str) -> Markup:
    """The source of a fact, as a Real world box ends with it."""
    entry = get_entry(load_reference(context).content.facts, "facts", id)
    context.add_record(UseRecord("facts", id))
    return context.emit_block(f'<p class="ml-cite">Source: {render_fact_source(entry)}</p>')


def render_fact_source(entry: schema.Fact) -> str:
    html = re.sub(r"\*([^*]+)\*", r"<i>\1</i>", escape_html(entry.source))
    return f'<a href="{escape_html(entry.url)}">{html}</a>' if entry.url else html


def const(context: RenderContext, id: str) -> object:
    """The value of a constant in reference.yml."""
    entry = get_entry(load_reference(context).content.constants, "constants", id)
    context.add_record(UseRecord("constants", id))
    return _parse_cited_value(entry.value)


def typeset_entry(context: RenderContext, id: str, field: str = "tex") -> Markup:
    document = load_reference(context)
    tex = getattr(document.content.formulas[id], field)
    with context.isolate_scope():
        return expand_markdown(context, f"$${tex}$$", document.locate("formulas", id, field))


def render_isolated(context: RenderContext, *key: str) -> str:
    """A text that cannot see the variables of the page that shows it."""
    with context.isolate_scope():
        return render_field(context, *key)


def capitalize_name(name: str) -> str:
    """Leaves a name such as "k-fold" or "z-score", whose first letter is a symbol, unchanged."""
    return name if re.match(r"[a-z][-.]", name) else name[:1].upper() + name[1:]


def _render_definition(context: RenderContext, id: str, name_tag: str) -> str:
    name = capitalize_name(render_isolated(context, "terms", id, "name"))
    return f"<{name_tag}>{name}.</{name_tag}> {render_isolated(context, 'terms', id, 'definition')}"


def _parse_cited_value(text: str) -> object:
    """A number, a quantity such as "$304 million", or else a phrase."""
    if (number := parse_number(text)) is not None:
        return number
    with suppress(mlcalc.UnitError):
        return mlcalc.quantity(text)
    return text


MACROS = (formula, term, definition, fact, cite, const)
