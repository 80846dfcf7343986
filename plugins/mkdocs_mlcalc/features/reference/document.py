"""Load reference.yml, and look its entries up."""

from collections.abc import Callable, Mapping
from typing import Any

import mlcalc
from mkdocs_mlcalc.checks.markdown_regions import split_regions
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import render_html
from mkdocs_mlcalc.model.dependencies import OUTLINE, Dependency
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError
from mkdocs_mlcalc.model.paths import REFERENCE_URI
from mlcalc.errors import suggest_name
lazy from mkdocs_mlcalc.engine.yaml_documents import YamlDocument, read_yaml
lazy from mkdocs_mlcalc.features.reference.schema import Formula, Reference, Term


def load_reference(context: RenderContext) -> YamlDocument[Reference]:
    path = context.course.docs_directory / REFERENCE_URI

    def read_reference() -> YamlDocument[Reference] | None:
        start = context.course.locate_file(path)
        if not path.exists():
            return YamlDocument(Reference(), start, {})
        with context.catch_errors_at(start):
            return read_yaml(path, start, Reference, context.report_error)
        return None

    context.add_dependency(path)
    if (document := context.session.load_once(REFERENCE_URI, read_reference)) is None:
        raise AlreadyReportedError
    return document


def get_entry[T](entries: Mapping[str, T], group: str, id: str) -> T:
    if id not in entries:
        hint = suggest_name(str(id), entries)
        raise PageError(f'"{id}" is not among the {group} of {REFERENCE_URI}. {hint}')
    return entries[id]


def find_function(context: RenderContext, name: str) -> Callable[..., Any] | None:
    """The macro of the course, or else the function of mlcalc, that a formula names."""
    function: object = context.globals.functions.get(name)
    if not context.globals.is_course_macro(function):
        function = mlcalc
        for part in name.removeprefix("mlcalc.").split("."):
            function = getattr(function, part, None)
    return function if callable(function) else None


def select_published[T: (Formula, Term)](
    context: RenderContext, group: str, entries: Mapping[str, T]
) -> dict[str, T]:
    """Without the entries of the chapters that are held back."""
    context.session.tracker.add(OUTLINE)
    if not context.course.held_back:
        return dict(entries)

    def is_held_back(id: str, section: str) -> bool:
        if not section:
            return context.is_withheld(f"{group}/", id)
        is_withheld = context.is_withheld("sections/", section)
        return is_withheld or section in context.course.held_back_sections

    return {id: entry for id, entry in entries.items() if not is_held_back(id, entry.section)}


def list_published_symbols(context: RenderContext) -> list[str]:
    """The notation, without the symbols that occur only in held-back chapters and formulas."""
    course, reference = context.course, load_reference(context).content
    published = select_published(context, "formulas", reference.formulas)
    if not course.held_back:
        return list(reference.notation)
    texts: dict[bool, list[str]] = {True: [], False: []}  # by whether they are published
    for id, formula in reference.formulas.items():
        texts[id in published] += (formula.tex, *formula.symbols)
    for uri, source in course.sources.items():
        context.session.tracker.add(Dependency("skeleton", uri))
        maths = (r.inner for r in split_regions(source.body) if r.kind in ("maths", "display"))
        texts[uri not in course.held_back] += maths
    published_tex, held_back_tex = ("\n".join(texts[key]) for key in (True, False))
    return [s for s in reference.notation if s in published_tex or s not in held_back_tex]


def render_field(context: RenderContext, *key: str, inline: bool = True) -> str:
    """A text of the file, as HTML. `key` is its path: group, id and field."""
    document = load_reference(context)
    value: object = document.content
    for part in key:
        value = value[part] if isinstance(value, dict) else getattr(value, part)
    return render_html(context, value, document.locate(*key), inline=inline)
