"""What a page reports about itself, for numbers.json, the checks across pages and the exports."""

from dataclasses import dataclass
from typing import Literal

from mkdocs_mlcalc.model.compressed import Compressed
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.fragments import ValueKind
from mkdocs_mlcalc.model.questions import Card, Question, QuestionSummary

type PracticeMacro = Literal["quiz", "question", "paper", "flashcards", "progress"]


@dataclass(kw_only=True)
class Record:
    """`RenderContext.add_record` sets the location and the section."""

    location: SourceLocation = SourceLocation("")  # noqa: RUF009 (it is immutable)
    section: str = ""
    question: str = ""  # the id of the question that produced it, if any


@dataclass
class NumberRecord(Record):
    kind: ValueKind
    expression: str
    text: str
    value: float | None = None


@dataclass
class KeyRecord(Record):
    id: str
    variant: int
    expression: str
    text: str
    value: float | None


@dataclass
class ClaimRecord(Record):
    text: str
    expression: str


@dataclass
class GivenRecord(Record):
    text: str


@dataclass
class FigureRecord(Record):
    name: str
    id: str
    digest: str


@dataclass
class BlockRecord(Record):
    code: str
    output: str
    varies: bool


@dataclass
class UseRecord(Record):
    """The page shows an entry of reference.yml, or an exercise."""

    group: str
    id: str


@dataclass
class OptOutRecord(Record):
    """The page has `lesson: false`."""


@dataclass
class CellRecord(Record):
    """A `python run` block as a notebook cell."""

    code: str
    setup: list[str]  # statements that define the values which it takes from the page
    missing: list[str]  # what a notebook cannot provide; the cell is then shown and not run
    files: list[str]  # relative to the data directory
    token: str = ""
    links_token: str = ""  # where the links to the notebook go, if a browser cannot run the block
    title: str = ""
    output: str = ""


@dataclass
class SourceLinkRecord(Record):
    """The page links to the listing of a module of mlcalc."""

    module: str


@dataclass
class BrowserPythonRecord(Record):
    """A reader of the page may need Python. Without such a page, the site ships none."""

    widget: str = ""  # as "module:function", if a widget needs it


@dataclass
class PracticeRecord(Record):
    macro: PracticeMacro
    name: str
    uri: str


@dataclass
class MaterialsRecord(Record):
    token: str  # where the list of downloads goes
    data_titles: dict[str, str]  # by the name of the data set's file


@dataclass
class QuestionRecord(Record):
    summary: QuestionSummary
    fingerprint: str  # equal for two copies of one question
    content: Compressed[Question]


@dataclass
class PaperRecord(Record):
    id: str
    title: str
    minutes: int
    banks: list[str]
    draw: int
    questions: int | None
    marks: int | None
    calculation_marks: int | None
    chapters: list[int]
    field_locations: dict[str, SourceLocation]


@dataclass
class CardsRecord(Record):
    sections: dict[str, str]  # by the card's id
    content: Compressed[list[Card]]


@dataclass
class PostBuildHookRecord(Record):
    """The course's macros module, or a pluglet, defines `on_post_build`."""
