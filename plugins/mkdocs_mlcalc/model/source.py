"""A page's file, and the course's settings."""

from dataclasses import dataclass, field

from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation


@dataclass(frozen=True)
class Settings:
    notation: tuple[str, ...] = ()
    slides: bool = True
    last_chapter: int | None = None  # later chapters are held back
    # These two change no page's result, so they are not part of the cache's key.
    page_timeout: float = field(default=120, repr=False)  # seconds
    extra_materials: str = field(default="", repr=False)


@dataclass(frozen=True)
class Heading:
    level: int
    title: str
    id: str
    number: str  # empty for an unnumbered heading
    has_explicit_id: bool
    line: int = field(repr=False)  # within the body, from zero


@dataclass(frozen=True)
class PageSource:
    start: SourceLocation  # of the body
    text: str = ""
    body: str = ""
    meta: dict[str, object] = field(default_factory=dict)
    chapter: int | None = None
    headings: tuple[Heading, ...] = ()
    diagnostic: Diagnostic | None = None  # set if the file could not be read

    @property
    def title(self) -> str:
        return next((heading.title for heading in self.headings if heading.level == 1), "")

    @property
    def is_lesson(self) -> bool:
        return self.meta.get("lesson") is not False

    def locate_key(self, key: str) -> SourceLocation:
        """The location of an entry of the front matter."""
        names = [line.partition(":")[0].rstrip() for line in self.text.split("\n")]
        return SourceLocation(self.start.file, names.index(key) + 1 if key in names else 1)
