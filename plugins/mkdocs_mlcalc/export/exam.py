"""A paper to print, and its marking key."""

from collections import Counter
from dataclasses import dataclass

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.papers import select_paper_questions
from mkdocs_mlcalc.export.printed_question import PrintedQuestion, compute_sort_key
from mkdocs_mlcalc.export.printer import Printer, format_css_string
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.paths import PAPERS_URI
from mkdocs_mlcalc.model.questions import Question, QuestionSummary
from mlcalc.errors import suggest_name

MINUTES_PER_MARK = 1.25  # where no declared paper gives a time
_CANDIDATE_FIELDS = """<p class="ml-candidate">Name <span class="ml-rule"></span>
Student number <span class="ml-rule"></span></p>
<p>Answer every question on this paper. The marks stand beside each question.</p>"""


@dataclass(frozen=True)
class Exam:
    title: str
    minutes: int
    seed: str
    questions: list[PrintedQuestion]


def create_exam(
    compiled: CompiledCourse, paper: str | None, seed: str, private_questions: list[Question]
) -> Exam:
    """Private questions are the whole exam, unless a paper is named: then they are added to it."""
    papers, title, selected = compiled.catalogue.papers, "Exam", []
    minutes, marks = MINUTES_PER_MARK, 1
    if paper is not None or not private_questions:
        if not papers:
            raise UsageError(
                f"The course has no paper. Declare one in docs/{PAPERS_URI}, or use --bank."
            )
        if (paper := paper or next(iter(papers))) not in papers:
            raise UsageError(f'There is no paper "{paper}". {suggest_name(paper, papers)}')
        pool = select_paper_questions(declared := papers[paper], compiled.catalogue.questions)
        if not pool:
            raise UsageError(f'The paper "{paper}" has no question on the chapters taught so far.')
        selected = _draw_questions(compiled, pool, declared.draw, seed) if declared.draw else pool
        title, minutes = declared.title, declared.minutes
        marks = sum(question["marks"] for question in selected)
    questions = [
        compiled.catalogue.load_question(summary["id"]) for summary in selected
    ] + private_questions
    questions.sort(key=lambda question: compiled.get_section_order(question["section"])[0])
    minutes = max(1, round(minutes * sum(question["marks"] for question in questions) / marks))
    return Exam(title, minutes, seed, [PrintedQuestion(question, seed) for question in questions])


def _draw_questions(
    compiled: CompiledCourse, pool: list[QuestionSummary], count: int, seed: str
) -> list[QuestionSummary]:
    """A question from each chapter in turn, until there are enough."""
    counts: Counter[str] = Counter()

    def get_round(question: QuestionSummary) -> int:
        counts[chapter := compiled.catalogue.resolve_section(question["section"]).uri] += 1
        return counts[chapter]

    return sorted(
        sorted(pool, key=lambda question: compute_sort_key(seed, question["id"])), key=get_round
    )[:count]


def export_exam_paper(printer: Printer, exam: Exam) -> bytes:
    sections = [
        q.render_question(str(n), _format_marks(q)) for n, q in enumerate(exam.questions, 1)
    ]
    end = '<p class="ml-end">End of the paper</p>'
    return _print_document(printer, exam, exam.title, _CANDIDATE_FIELDS + "".join(sections) + end)


def export_marking_key(printer: Printer, exam: Exam) -> bytes:
    numbered = list(enumerate(exam.questions, 1))
    summary = "".join(f"<div><b>{n}</b> {q.format_answer()}</div>" for n, q in numbered)
    body = (
        f"<p>Made from the seed <code>{escape_html(exam.seed)}</code>. "
        "Letters in a list follow the "
        "boxes from top to bottom. ✗ marks a known mistake, which earns nothing.</p>"
        f'<div class="ml-answers">{summary}</div>'
        + "".join(q.render_marking(str(n), _format_marks(q)) for n, q in numbered)
    )
    return _print_document(printer, exam, f"{exam.title}: marking key", body)


def _format_marks(printed: PrintedQuestion) -> str:
    return _format_count(printed.question["marks"], "mark")


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _print_document(printer: Printer, exam: Exam, title: str, body: str) -> bytes:
    # The seed would let a student make the key, so a paper shows only this hash of what it asks.
    ids = (part for q in exam.questions for part in (q.variant["id"], *q.letters))
    version = f"Version {compute_sort_key(exam.seed, *ids)[:4].upper()}"
    totals = {
        "question": len(exam.questions),
        "mark": sum(printed.question["marks"] for printed in exam.questions),
        "minute": exam.minutes,
    }
    details = " · ".join([*(_format_count(count, noun) for noun, count in totals.items()), version])
    course = escape_html(printer.compiled.config.site_name)
    head = f"<header><p>{course}</p><h1>{escape_html(title)}</h1><p>{details}</p></header>"
    footer = format_css_string(f"{title} · {version}")
    printer.load_document(
        title, head + body, "exam", f"@page {{ @bottom-left {{ content: {footer} }} }}"
    )
    return printer.print_pdf()
