"""The numbers of figures, tables and sections, and the references that are typed to them."""

from dataclasses import dataclass

from mkdocs_mlcalc.model.records import Record


@dataclass
class LabelRecord(Record):
    """The page shows something under this label."""

    label: str  # such as "Figure 4.2"


@dataclass
class TypedReferenceRecord(Record):
    label: str  # such as "Figure 4.2" or "section 4.9"
