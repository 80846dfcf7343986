"""A course on disk: its directories, its settings and its pages."""

import os
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from pathlib import Path

from mkdocs_mlcalc.cache.disk_cache import DiskCache
from mkdocs_mlcalc.cache.fingerprints import (
    compute_code_fingerprint,
    compute_digest,
    compute_fingerprint,
)
from mkdocs_mlcalc.engine.project import Project
from mkdocs_mlcalc.engine.prose_extraction import ExtractedProse, extract_prose
from mkdocs_mlcalc.engine.sources import read_page_source
from mkdocs_mlcalc.model.dependencies import Dependency
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.paths import get_relative_name
from mkdocs_mlcalc.model.source import PageSource, Settings


@dataclass(frozen=True)
class Course:
    """A new one is created for each build, so whatever it memoizes is current."""

    project: Project
    settings: Settings
    cache_directory: Path
    pages: tuple[str, ...] = ()  # URIs, which are relative to `docs_directory`
    banks: tuple[str, ...] = ()  # the URIs of the files of questions
    papers: tuple[str, ...] = ()  # the URI of the file that declares the papers, if it exists
    partials: tuple[str, ...] = ()  # the URIs of files that exist only to be included
    dependent_pages: frozenset[str] = frozenset()  # reachable only from held-back chapters
    # What only held-back chapters use, such as "terms/epoch" or "docs/data/iris.csv".
    withheld: frozenset[str] = frozenset()
    # As the build found it. Libraries and pages set variables of their own later.
    environment: dict[str, str] = field(default_factory=os.environ.copy, repr=False)

    def __getstate__(self) -> dict[str, object]:
        return {entry.name: getattr(self, entry.name) for entry in fields(self)}

    @cached_property
    def root(self) -> Path:
        return self.project.config_file.parent

    @cached_property
    def docs_directory(self) -> Path:
        return Path(self.project.config.docs_dir).resolve()

    @property
    def data_directory(self) -> Path:
        return self.docs_directory / "data"

    @property
    def figures_directory(self) -> Path:
        return self.root / "figures"

    @cached_property
    def cache(self) -> DiskCache:
        return DiskCache(self.cache_directory / "mlcalc", compute_code_fingerprint())

    @cached_property
    def sources(self) -> dict[str, PageSource]:
        paths = {uri: self.docs_directory / uri for uri in self.pages}
        return {uri: read_page_source(path, self.locate_file(path)) for uri, path in paths.items()}

    @cached_property
    def chapters(self) -> dict[str, PageSource]:
        """The pages that have a chapter number and are not held back, in that order."""
        numbered = [item for item in self.sources.items() if item[1].chapter is not None]
        numbered.sort(key=lambda item: item[1].chapter or 0)
        return {uri: source for uri, source in numbered if uri not in self.held_back}

    @cached_property
    def held_back(self) -> frozenset[str]:
        if (last := self.settings.last_chapter) is None:
            return frozenset()
        later = (uri for uri, page in self.sources.items() if (page.chapter or 0) > last)
        return self.dependent_pages.union(later)

    @cached_property
    def held_back_sections(self) -> frozenset[str]:
        """The ids of the headings that occur only in chapters that are held back."""
        ids = [(uri, h.id) for uri, source in self.sources.items() for h in source.headings]
        published_ids = {id for uri, id in ids if uri in self.chapters}
        return frozenset(id for uri, id in ids if uri in self.held_back) - published_ids

    @cached_property
    def settings_fingerprint(self) -> str:
        return compute_digest(repr(self.settings), self.project.variables_fingerprint)

    @cached_property
    def _extracted_prose(self) -> dict[str, ExtractedProse]:
        return {}

    def get_extracted_prose(self, uri: str) -> ExtractedProse:
        if uri not in self._extracted_prose:
            source, notation = self.sources[uri], self.settings.notation
            version = compute_digest(source.text, repr((source.start, source.diagnostic, notation)))
            extract = partial(extract_prose, source, notation)
            self._extracted_prose[uri] = self.cache.get_or_compute(("prose", uri), version, extract)
        return self._extracted_prose[uri]

    def compute_fingerprint(self, dependency: Dependency) -> str:
        match dependency:
            case Dependency("outline"):
                outline = [
                    (uri, page.chapter, page.headings, page.meta.get("description"))
                    for uri, page in self.sources.items()
                ]
                return compute_digest(repr(outline))
            case Dependency("environment", name):
                return compute_digest(repr(self.environment.get(name)))
            case Dependency("withheld", prefix):
                return compute_digest(*sorted(n for n in self.withheld if n.startswith(prefix)))
            case Dependency("site"):
                return self.project.site_fingerprint
            case Dependency("skeleton", uri):
                is_page = uri in self.sources
                return compute_digest(repr(is_page and self.get_extracted_prose(uri).skeleton))
        return compute_fingerprint(dependency, self.root)

    def locate_file(self, path: Path, line: int = 1) -> SourceLocation:
        return SourceLocation(get_relative_name(path, self.root), line)
