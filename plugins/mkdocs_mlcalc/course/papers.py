"""Select the questions of an exam paper, and validate the totals that it declares."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from mkdocs_mlcalc.model.diagnostics import Diagnostic
from mkdocs_mlcalc.model.paths import is_exam_bank
from mkdocs_mlcalc.model.questions import QuestionSummary
from mkdocs_mlcalc.model.records import PaperRecord


def select_paper_questions(
    paper: PaperRecord, questions: list[QuestionSummary]
) -> list[QuestionSummary]:
    """In the order of its banks. `*` does not match a subdirectory."""
    selected = {
        question["id"]: question
        for pattern in paper.banks
        for question in questions
        if fnmatchcase(question["bank"], pattern)
        and question["bank"].count("/") == pattern.count("/")
        and not question["inline"]
    }
    return list(selected.values())


def validate_paper_totals(
    paper: PaperRecord, questions: list[QuestionSummary], chapters: set[int | None]
) -> Iterator[Diagnostic]:
    def create_diagnostic(field: str, cause: str) -> Diagnostic:
        return Diagnostic(
            paper.field_locations[field], f"{cause} Change the questions, or this line."
        )

    totals = {"questions": len(questions), "marks": sum(q["marks"] for q in questions)}
    for field, actual in totals.items():
        if (expected := getattr(paper, field)) not in (None, actual):
            yield create_diagnostic(field, f"The paper has {actual} {field}, not {expected}.")
    calculation_marks = sum(q["marks"] for q in questions if q["calculation"])
    if calculation_marks < (paper.calculation_marks or 0):
        cause = f"Only {calculation_marks} marks are for calculation."
        yield create_diagnostic("calculation_marks", cause)
    if missing := sorted(set(paper.chapters) - chapters):
        yield create_diagnostic("chapters", f"The paper has no question on chapter {missing[0]}.")
    quiz_banks = [q["bank"] for q in questions if not is_exam_bank(q["bank"])]
    if quiz_banks and not paper.draw:
        yield Diagnostic(
            paper.field_locations["banks"],
            f'"{quiz_banks[0]}" is a quiz, and an exam needs questions that the quizzes '
            "do not use. "
            "Put them in a directory, such as docs/questions/exam/.",
        )
