"""The flashcards, grouped as the exports show them."""

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.model.questions import Card


def group_cards_by_chapter(compiled: CompiledCourse) -> dict[str, list[Card]]:
    """Under the titles of their chapters, in the order in which they are taught."""
    cards = sorted(
        compiled.catalogue.load_cards(), key=lambda c: compiled.get_section_order(c["section"])
    )
    groups: dict[str, list[Card]] = {}
    for card in cards:
        uri = compiled.catalogue.resolve_section(card["section"]).uri
        title = compiled.get_page_title(uri) if uri in compiled.course.chapters else "General"
        groups.setdefault(title, []).append(card)
    return groups
