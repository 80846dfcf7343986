"""What docs/reference.yml may contain."""

from pydantic import Field, model_validator

from mkdocs_mlcalc.engine.yaml_documents import Schema


class Formula(Schema):
    name: str
    tex: str
    says: str = ""
    symbols: dict[str, str] = Field(default_factory=dict)  # an empty meaning is the notation's
    function: str = ""
    check: dict[str, str] = Field(default_factory=dict)  # seeded values of the symbols
    unchecked: str = ""  # why the TeX cannot be evaluated
    let: dict[str, str] = Field(default_factory=dict)
    example: str = ""
    slides: str = ""
    slides_tex: str = ""  # where the slides write it another way
    section: str = ""

    @model_validator(mode="after")
    def validate_check(self) -> Formula:
        if self.check and self.unchecked:
            raise ValueError("it has both `check` and `unchecked`. Remove one")
        return self


class Term(Schema):
    name: str  # as it reads inside a sentence
    definition: str
    section: str = ""


class Symbol(Schema):
    meaning: str
    elsewhere: str = ""


class Fact(Schema):
    source: str
    url: str = Field("", pattern=r"^(https?://\S+)?$")
    values: dict[str, str] = Field(default_factory=dict)


class Constant(Schema):
    value: str
    meaning: str


class Reference(Schema):
    notation: dict[str, Symbol] = Field(default_factory=dict)
    formulas: dict[str, Formula] = Field(default_factory=dict)
    terms: dict[str, Term] = Field(default_factory=dict)
    facts: dict[str, Fact] = Field(default_factory=dict)
    constants: dict[str, Constant] = Field(default_factory=dict)
