"""What a data set's declaration may contain."""

from pydantic import AliasChoices, Field

from mkdocs_mlcalc.engine.yaml_documents import Schema

type Codes = str | list[str]


class Declaration(Schema):
    source: str
    licence: str = Field(validation_alias=AliasChoices("licence", "license"))
    title: str = ""
    about: str = ""
    collectors: str = ""
    units: dict[str, str] = Field(default_factory=dict)
    decimal: str = ""  # "point" or "comma", where the file's numbers do not show which
    sheet: str = ""  # of a workbook that holds several tables
    # Each of these two applies to all columns, or maps column names to their codes.
    missing: Codes | dict[str, Codes] = Field(default_factory=list)
    not_missing: Codes | dict[str, Codes] = Field(default_factory=list)
    text: str | list[str] = Field(default_factory=list)  # columns never parsed as numbers
    detect_totals: bool = True
