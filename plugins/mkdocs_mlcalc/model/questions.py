"""A compiled question: plain data for the browser and for the exports.

web/src/practice/data.ts mirrors it. Every text is final HTML unless its comment says otherwise.
"""

from typing import Literal, TypedDict

type QuestionKind = Literal[
    "single", "multiple", "true-false", "number", "fill-in", "matching", "sorting", "ordering",
    "faulty-line",
]  # fmt: skip


class Part(TypedDict):
    id: str  # a hash of its content, so a saved answer does not depend on its index
    html: str


class Option(Part):
    right: bool
    why: str


class Item(Part):
    target: str
    why: str


class NumericAnswer(TypedDict):
    value: float  # rounded as the question asks
    tolerance: float
    text: str  # plain


class AnswerUnits(TypedDict):
    spellings: list[str]  # plain; what may be typed beside the number
    multiple: float  # 1000 if the key counts thousands of that unit


class NumericKey(NumericAnswer):
    before: str  # plain, as are the next two; the unit around the number
    after: str
    precision: str
    digits: int | None
    units: AnswerUnits


class NumericMistake(NumericAnswer):
    why: str


class TextMistake(TypedDict):
    text: str  # plain
    why: str


class Answers(TypedDict, total=False):
    options: list[Option]  # single, multiple, true-false and faulty-line
    key: NumericKey  # number
    mistakes: list[NumericMistake]
    accept: list[str]  # fill-in, plain
    refuse: list[TextMistake]
    items: list[Item]  # matching and sorting
    targets: list[Part]
    steps: list[Part]  # ordering, in the correct order


class Variant(Answers):
    id: str  # a hash of all that a student sees before answering
    prompt: str
    solution: str


class QuestionSummary(TypedDict):
    id: str
    bank: str
    kind: QuestionKind
    section: str
    marks: int
    inline: bool
    calculation: bool
    revision: str  # changes when the question is reworded


class Question(QuestionSummary):
    variants: list[Variant]


class Card(TypedDict):
    id: str
    section: str
    front: str
    back: str
    ask: str  # plain
