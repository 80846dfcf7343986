"""Leave out what belongs to the chapters that are held back."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil

from mkdocs_mlcalc.course.catalogue import Catalogue
from mkdocs_mlcalc.course.papers import select_paper_questions
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.records import PaperRecord, Record


def remove_held_back(
    course: Course, pages: Mapping[str, CompiledPage], catalogue: Catalogue
) -> dict[str, CompiledPage]:
    removed_ids = {
        question["id"]
        for question in catalogue.questions
        if catalogue.resolve_section(question["section"]).uri in course.held_back
    }
    published = {uri: page for uri, page in pages.items() if uri not in course.held_back}
    for uri in (*course.banks, *course.papers):
        page = published[uri]
        records: list[Record] = [
            _shorten_paper(record, catalogue, removed_ids)
            if isinstance(record, PaperRecord)
            else record
            for record in page.records
            if record.question not in removed_ids
        ]
        published[uri] = replace(page, records=records)
    return published


def _shorten_paper(paper: PaperRecord, catalogue: Catalogue, removed_ids: set[str]) -> PaperRecord:
    """With as much time for each mark as the whole paper gives."""
    questions = select_paper_questions(paper, catalogue.questions)
    if paper.draw or not questions:
        return paper
    marks = sum(question["marks"] for question in questions if question["id"] not in removed_ids)
    return replace(paper, minutes=ceil(paper.minutes * marks / sum(q["marks"] for q in questions)))
