"""A page after its macros have run. It holds only text, so it is quick to cache."""

from dataclasses import dataclass, field

from mkdocs_mlcalc.model.dependencies import Dependencies
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError
from mkdocs_mlcalc.model.fragments import (
    FIRST_TOKEN,
    TOKEN_PATTERN,
    Fragment,
    Markup,
    Provenance,
    Target,
)
from mkdocs_mlcalc.model.records import Record

MAX_FRAGMENTS = 100_000


@dataclass
class CompiledPage:
    """Also the result for a question bank, the list of papers and reference.yml."""

    markdown: str = ""
    meta: dict[str, str] = field(default_factory=dict)
    fragments: list[Fragment] = field(default_factory=list)
    targets: dict[str, Target] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # by their path in the site
    dependencies: Dependencies = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def add_fragment(self, fragment: Fragment) -> Markup:
        if len(self.fragments) >= MAX_FRAGMENTS:
            raise PageError(f"A page can show at most {MAX_FRAGMENTS:,} values. Split it.")
        self.fragments.append(fragment)
        return Markup(chr(FIRST_TOKEN + len(self.fragments) - 1))

    def get_fragment(self, token: str) -> Fragment:
        return self.fragments[ord(token) - FIRST_TOKEN]

    def index_provenances(self) -> dict[Provenance, int]:
        """The index of each distinct provenance, in the page's file of explanations."""
        provenances = dict.fromkeys(p for fragment in self.fragments for p in fragment.provenance)
        return {provenance: index for index, provenance in enumerate(provenances)}

    def get_records[R: Record](self, record_type: type[R]) -> list[R]:
        return [record for record in self.records if isinstance(record, record_type)]

    def to_plain_text(self, text: str) -> str:
        """`text` with each token replaced by its plain text."""
        return TOKEN_PATTERN.sub(
            lambda match: self.to_plain_text(self.get_fragment(match[0]).text), text
        )
