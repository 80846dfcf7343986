"""Leave out of the site the questions and papers that no published page asks."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace

from mkdocs_mlcalc.course.papers import select_paper_questions
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.paths import PRACTICE_PATH
from mkdocs_mlcalc.model.practice_files import get_practice_path
from mkdocs_mlcalc.model.records import PaperRecord, PracticeRecord, QuestionRecord


def remove_unused_questions(
    course: Course, pages: Mapping[str, CompiledPage]
) -> dict[str, CompiledPage]:
    uses = {(r.macro, r.name) for page in pages.values() for r in page.get_records(PracticeRecord)}
    questions = [r.summary for uri in course.banks for r in pages[uri].get_records(QuestionRecord)]
    used_ids = {
        question["id"]
        for question in questions
        if ("question", question["id"]) in uses
        or (("quiz", question["bank"]) in uses and not question["inline"])
    }
    result = dict(pages)
    for uri in course.papers:
        papers = [p for p in pages[uri].get_records(PaperRecord) if ("paper", p.id) in uses]
        used_ids |= {q["id"] for paper in papers for q in select_paper_questions(paper, questions)}
        result[uri] = replace(pages[uri], records=[*papers])
    return result | {uri: _select_questions(pages[uri], used_ids) for uri in course.banks}


def _select_questions(bank: CompiledPage, ids: set[str]) -> CompiledPage:
    selected = replace(bank, records=[record for record in bank.records if record.question in ids])
    questions = selected.get_records(QuestionRecord)
    paths = {get_practice_path(f"questions/{record.question}") for record in questions}
    if other_paths := [path for path in bank.files if not path.startswith(PRACTICE_PATH)]:
        # Such as the states of a question's widget.
        content = "".join(str(record.content.load()) for record in questions)
        paths |= {path for path in other_paths if posixpath.basename(path) in content}
    selected.files = {path: data for path, data in bank.files.items() if path in paths}
    return selected
