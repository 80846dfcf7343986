"""Compile reference.yml itself: check every entry, and make a flashcard of each."""

from dataclasses import replace

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.standalone import assemble_standalone
from mkdocs_mlcalc.features.reference.document import load_reference, render_field, select_published
from mkdocs_mlcalc.features.reference.entries import capitalize_name, render_isolated
from mkdocs_mlcalc.features.reference.sheets import (
    formula_sheet,
    glossary,
    notation,
    render_formula_meaning,
)
from mkdocs_mlcalc.model.compressed import Compressed
from mkdocs_mlcalc.model.fragments import Fragment
from mkdocs_mlcalc.model.practice_files import pack_practice_file
from mkdocs_mlcalc.model.questions import Card
from mkdocs_mlcalc.model.records import CardsRecord
lazy from mkdocs_mlcalc.features.reference.formula_checks import check_formulas


def compile_reference(context: RenderContext) -> None:
    _check_entries(context)
    check_formulas(context)
    reference = load_reference(context).content
    with context.create_child(context.name) as child:
        cards = [
            _create_term_card(child, id) for id in select_published(child, "terms", reference.terms)
        ]
        cards += [
            _create_formula_card(child, id)
            for id in select_published(child, "formulas", reference.formulas)
        ]
    context.add_record(CardsRecord({c["id"]: c["section"] for c in cards}, Compressed(cards)))
    context.page.files |= pack_practice_file("cards", cards)


def _check_entries(context: RenderContext) -> None:
    """Render every entry and keep only its links, so that unused entries are checked too."""
    course = context.course
    with context.create_child(context.name) as child:
        if course.held_back:
            child.course = replace(course, settings=replace(course.settings, last_chapter=None))
            with context.session.tracker.pause():
                child.course.sources  # noqa: B018 (reads the pages, which the outline covers)
        for render_sheet in (formula_sheet, glossary, notation):
            render_sheet(child)
        for id in load_reference(child).content.constants:
            render_field(child, "constants", id, "meaning")
    context.page.fragments += [Fragment("", link=f.link) for f in child.page.fragments if f.link]


def _create_term_card(context: RenderContext, id: str) -> Card:
    name = capitalize_name(render_isolated(context, "terms", id, "name"))
    definition = render_isolated(context, "terms", id, "definition")
    return {
        "id": f"term-{id}",
        "section": load_reference(context).content.terms[id].section,
        "ask": "What does it mean?",
        "front": assemble_standalone(context, name).html,
        "back": assemble_standalone(context, f"<p>{definition}</p>").html,
    }


def _create_formula_card(context: RenderContext, id: str) -> Card:
    with context.isolate_scope():
        name = render_field(context, "formulas", id, "name")
        meaning = render_formula_meaning(context, id)
    return {
        "id": f"formula-{id}",
        "section": load_reference(context).content.formulas[id].section,
        "ask": "What is the formula?",
        "front": assemble_standalone(context, name).html,
        "back": assemble_standalone(context, meaning).html,
    }
