"""What a question bank and the list of papers may contain."""

from typing import Self

from pydantic import Field, model_validator

from mkdocs_mlcalc.engine.yaml_documents import Schema
from mkdocs_mlcalc.model.questions import QuestionKind

MIN_VARIANTS = 20
# The field that holds a question's answer, and the kinds that it serves, the default first.
_KINDS_BY_ANSWER_FIELD: dict[str, tuple[QuestionKind, ...]] = {
    "key": ("number", "single"),
    "options": ("single", "multiple"),
    "holds": ("true-false",),
    "accept": ("fill-in",),
    "pairs": ("matching",),
    "items": ("sorting",),
    "order": ("ordering",),
    "lines": ("faulty-line",),
}
_REQUIRED_ANSWER_FIELDS = {
    "digits": ("key",),
    "tolerance": ("key",),
    "percent": ("key",),
    "mistakes": ("key", "accept"),
    "groups": ("items",),
    "spare": ("pairs",),
}


class Option(Schema):
    text: str = Field(min_length=1)
    right: str = "false"
    why: str = ""


class Line(Schema):
    code: str = Field(min_length=1)
    faulty: str = "false"
    why: str = ""


class Mistake(Schema):
    value: str = Field(min_length=1)
    why: str = ""


class Pair(Schema):
    text: str = Field(min_length=1)
    match: str = Field(min_length=1)
    why: str = ""


class Item(Schema):
    text: str = Field(min_length=1)
    group: str
    why: str = ""


class Question(Schema):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=80)
    section: str = Field(min_length=1)
    prompt: str = Field(min_length=1)
    kind: QuestionKind | None = None
    marks: int = Field(1, ge=1, le=100)
    inline: bool = False
    solution: str = ""

    vary: dict[str, str] = Field(default_factory=dict)
    variants: int = Field(MIN_VARIANTS, ge=MIN_VARIANTS, le=100)
    let: dict[str, str] = Field(default_factory=dict)
    require: str = ""

    key: str = ""
    digits: int | None = Field(None, ge=0, le=9)
    tolerance: float = Field(0, ge=0, allow_inf_nan=False)
    percent: bool = False
    mistakes: list[Mistake] = Field(default_factory=list)
    options: list[Option] = Field(default_factory=list)
    holds: str = ""
    accept: list[str] = Field(default_factory=list)
    pairs: list[Pair] = Field(default_factory=list)
    spare: list[str] = Field(default_factory=list)
    groups: list[str] = Field(default_factory=list)
    items: list[Item] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)
    lines: list[Line] = Field(default_factory=list)

    @property
    def answer_field(self) -> str:
        return next(field for field in _KINDS_BY_ANSWER_FIELD if getattr(self, field))

    @property
    def effective_kind(self) -> QuestionKind:
        return self.kind or _KINDS_BY_ANSWER_FIELD[self.answer_field][0]

    @model_validator(mode="after")
    def _validate_answer_fields(self) -> Self:
        if sum(bool(getattr(self, field)) for field in _KINDS_BY_ANSWER_FIELD) != 1:
            raise ValueError(f"a question needs exactly one of {', '.join(_KINDS_BY_ANSWER_FIELD)}")
        if self.effective_kind not in (kinds := _KINDS_BY_ANSWER_FIELD[self.answer_field]):
            raise ValueError(f"with `{self.answer_field}`, the kind is {' or '.join(kinds)}")
        for field, answers in _REQUIRED_ANSWER_FIELDS.items():
            if field in self.model_fields_set and self.answer_field not in answers:
                raise ValueError(f"`{field}` goes only with `{'` or `'.join(answers)}`")
        return self


class Paper(Schema):
    title: str
    minutes: int = Field(ge=1, le=1440)
    banks: list[str] = Field(min_length=1)
    draw: int = Field(0, ge=0)  # so many questions, drawn again for each attempt
    # Declared totals, against which the build validates the banks.
    questions: int | None = None
    marks: int | None = None
    calculation_marks: int | None = None
    chapters: list[int] = Field(default_factory=list)
