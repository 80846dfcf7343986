"""What the check of numeric equations and inequalities reports about a page or a question."""

from dataclasses import dataclass

from mkdocs_mlcalc.model.records import Record


@dataclass
class VerifiedStatementsRecord(Record):
    """So many statements were recomputed from their printed operands, and hold."""

    count: int = 0


@dataclass
class UnreadStatementRecord(Record):
    """A statement that looks numeric, but could not be recomputed."""

    text: str  # plain
    reason: str


@dataclass
class DeliberateMistakeRecord(Record):
    """A false statement that the author marked with `mistake`."""

    text: str  # plain
