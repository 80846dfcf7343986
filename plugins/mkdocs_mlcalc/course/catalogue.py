"""All the practice of a course: the index that the browser starts from, and checks across files."""

from collections.abc import Iterable, Iterator, Mapping

from mkdocs_mlcalc.course.cross_references import CrossReferences, ResolvedLink
from mkdocs_mlcalc.course.papers import select_paper_questions, validate_paper_totals
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation
from mkdocs_mlcalc.model.fragments import Link
from mkdocs_mlcalc.model.paths import PAPERS_URI, get_bank_name, is_exam_bank
from mkdocs_mlcalc.model.practice_files import pack_practice_file
from mkdocs_mlcalc.model.questions import Card, Question
from mkdocs_mlcalc.model.records import (
    CardsRecord,
    PaperRecord,
    PracticeRecord,
    QuestionRecord,
    Record,
)
lazy from mlcalc.errors import suggest_name


class Catalogue:
    def __init__(
        self, course: Course, pages: Mapping[str, CompiledPage], references: CrossReferences
    ) -> None:
        self._course, self._pages, self._references = course, pages, references
        self._question_records = self._collect_records(QuestionRecord)
        self._contents = {record.summary["id"]: record.content for record in self._question_records}
        self.banks = [get_bank_name(uri) for uri in course.banks]
        self.questions = [record.summary for record in self._question_records]
        self.papers = {paper.id: paper for paper in self._collect_records(PaperRecord)}

    def load_question(self, id: str) -> Question:
        return self._contents[id].load()

    def locate_question(self, id: str) -> SourceLocation:
        return next(r.location for r in self._question_records if r.summary["id"] == id)

    def load_cards(self) -> list[Card]:
        return [
            card for record in self._collect_records(CardsRecord) for card in record.content.load()
        ]

    def resolve_section(self, id: str) -> ResolvedLink:
        """Its page, and its number and title. Both are empty if there is no such section."""
        link = Link(id, SourceLocation(""), "", with_title=True)
        return self._references.resolve_link(link) or ResolvedLink("", "")

    def get_chapter_number(self, section: str) -> int | None:
        source = self._course.sources.get(self.resolve_section(section).uri)
        return source.chapter if source else None

    def pack_index(self, urls: Mapping[str, str]) -> dict[str, bytes]:
        """`urls` has each page's URL from the root of the site."""
        cards = {id: s for r in self._collect_records(CardsRecord) for id, s in r.sections.items()}
        section_ids = {question["section"] for question in self.questions} | set(cards.values())
        sections = {id: self.resolve_section(id) for id in sorted(section_ids)}
        uses = self._collect_records(PracticeRecord)
        index = {
            "chapters": {source.chapter: source.title for source in self._course.chapters.values()},
            "sections": {
                id: {
                    "title": label,
                    "url": f"{urls[uri]}#{id}",
                    "chapter": self.get_chapter_number(id),
                }
                for id, (uri, label) in sections.items()
                if uri
            },
            "questions": self.questions,
            "cards": cards,
            "papers": {id: self._describe_paper(paper) for id, paper in self.papers.items()},
            "pages": {f"{use.macro}/{use.name}": urls[use.uri] for use in uses},
        }
        return pack_practice_file("index", index)

    def check_duplicates(self) -> Iterator[Diagnostic]:
        first_locations: dict[tuple[str, str], SourceLocation] = {}
        for record in self._question_records:
            id = record.summary["id"]
            for key, message in (
                (("id", id), f'The id "{id}" is also used at {{}}. Rename one.'),
                (("content", record.fingerprint), "The same question is at {}. Write a new one."),
            ):
                if key in first_locations:
                    yield Diagnostic(record.location, message.format(first_locations[key]))
                first_locations.setdefault(key, record.location)

    def check_uses(self) -> Iterator[Diagnostic]:
        """Whether the quizzes, questions and banks that pages and papers name exist and fit."""
        for use in self._collect_records(PracticeRecord):
            if message := self._check_use(use):
                yield Diagnostic(use.location, message)
        for paper in self.papers.values():
            for bank in paper.banks:
                if "*" not in bank and bank not in self.banks:
                    message = _describe_unknown("bank", bank, self.banks)
                    yield Diagnostic(paper.field_locations["banks"], message)
            questions = select_paper_questions(paper, self.questions)
            chapters = {self.get_chapter_number(question["section"]) for question in questions}
            yield from validate_paper_totals(paper, questions, chapters)

    def _collect_records[R: Record](self, record_type: type[R]) -> list[R]:
        return [record for page in self._pages.values() for record in page.get_records(record_type)]

    def _describe_paper(self, paper: PaperRecord) -> dict[str, object]:
        questions = select_paper_questions(paper, self.questions)
        questions.sort(key=lambda question: self.get_chapter_number(question["section"]) or 0)
        ids = [question["id"] for question in questions]
        return {
            "title": paper.title,
            "minutes": paper.minutes,
            "draw": paper.draw,
            "questions": ids,
        }

    def _check_use(self, use: PracticeRecord) -> str:
        macro, name = use.macro, use.name
        if macro == "paper" and name not in self.papers:
            return _describe_unknown(f"paper in docs/{PAPERS_URI} called", name, self.papers)
        if macro not in ("quiz", "question"):
            return ""
        banks_by_id = {question["id"]: question["bank"] for question in self.questions}
        if macro == "question" and name not in banks_by_id:
            return _describe_unknown("question", name, banks_by_id)
        if macro == "quiz" and name not in self.banks:
            return _describe_unknown("bank in docs/questions called", name, self.banks)
        if is_exam_bank(banks_by_id[name] if macro == "question" else name):
            return f'"{name}" is kept for an exam, so a lesson cannot ask it. Write another.'
        has_questions = any(q["bank"] == name and not q["inline"] for q in self.questions)
        return (
            ""
            if has_questions or macro == "question"
            else f'The bank "{name}" has no quiz question.'
        )


def _describe_unknown(kind: str, name: str, known_names: Iterable[str]) -> str:
    return f'There is no {kind} "{name}". {suggest_name(name, known_names)}'
