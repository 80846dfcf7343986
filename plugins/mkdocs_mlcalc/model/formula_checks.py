"""The outcome of comparing a formula of reference.yml with its function."""

from dataclasses import dataclass

from mkdocs_mlcalc.model.records import Record


@dataclass
class FormulaCheckRecord(Record):
    """One per formula, among the records of reference.yml. A wrong formula is an error instead."""

    id: str
    is_verified: bool
    reason: str = ""  # why it is unchecked
