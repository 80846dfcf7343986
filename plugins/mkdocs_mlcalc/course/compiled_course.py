"""A course with every page compiled. It is what the hosts and the exports read."""

import re
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from mkdocs_mlcalc.cache.disk_cache import CacheEntry
from mkdocs_mlcalc.checks.front_matter import check_front_matter
from mkdocs_mlcalc.course.catalogue import Catalogue
from mkdocs_mlcalc.course.chapter_filter import remove_held_back
from mkdocs_mlcalc.course.cross_references import CrossReferences
from mkdocs_mlcalc.course.label_references import check_typed_references
from mkdocs_mlcalc.course.navigation import check_chapter_numbers, check_navigation
from mkdocs_mlcalc.course.question_filter import remove_unused_questions
from mkdocs_mlcalc.course.scheduler import compile_pages
from mkdocs_mlcalc.course.withheld_entries import find_withheld_entries
from mkdocs_mlcalc.course.withheld_files import find_withheld_files
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.diagnostics import Diagnostic

_WITHHELD_KEY = ("withheld",)
_DECLARED_ID = re.compile(r"""(?:\{#|\bid=["'])([\w-]+)""")


class CompiledCourse:
    """Chapters that are held back are checked, but only `all_pages` contains them.

    `pages` is what the exports read. `site_pages` also omits the questions that no page asks.
    """

    def __init__(self, course: Course) -> None:
        self.config, self.held_back = course.project.config, course.held_back
        self.urls = {uri: course.project.files.src_uris[uri].url for uri in course.pages}
        if not self.held_back:
            self._compile_course(course)
            return
        # The glossary depends on what the other pages use, which is known only once they are
        # compiled. So start from the previous result, and compile again if it has changed.
        entry: CacheEntry[frozenset[str]] | None = course.cache.load(_WITHHELD_KEY, "")
        assumed = entry.value if entry else frozenset()
        if (withheld := self._compile_course(replace(course, withheld=assumed))) != assumed:
            course.cache.save(_WITHHELD_KEY, CacheEntry(withheld, ""))
            self._compile_course(replace(course, withheld=withheld))

    def _compile_course(self, course: Course) -> frozenset[str]:
        """Returns the correct value of `course.withheld`."""
        self.course = self._whole_course = course
        self.pages = self.all_pages = compile_pages(course)
        self.references = CrossReferences(self.all_pages)
        self.catalogue = self._whole_catalogue = Catalogue(course, self.all_pages, self.references)
        if self.held_back:
            published_uris = tuple(uri for uri in course.pages if uri not in self.held_back)
            self.course = replace(course, pages=published_uris)
            self.pages = remove_held_back(course, self.all_pages, self._whole_catalogue)
            self.catalogue = Catalogue(self.course, self.pages, self.references)
        self.site_pages = remove_unused_questions(course, self.pages)
        self.withheld_files = find_withheld_files(course, self.all_pages, self.site_pages)
        entries = find_withheld_entries(course, self.all_pages, self.site_pages)
        return frozenset(entries).union(f"docs/{uri}" for uri in self.withheld_files)

    def collect_diagnostics(self) -> list[Diagnostic]:
        course, pages = self._whole_course, self.all_pages
        diagnostics = [diagnostic for page in pages.values() for diagnostic in page.diagnostics]
        diagnostics += self._whole_catalogue.check_duplicates()
        # While a file has errors of its own, what seems to be missing may only be broken.
        is_broken = any(pages[uri].diagnostics for uri in (*course.banks, *course.papers))
        is_broken |= any(pages[uri].diagnostics and not pages[uri].markdown for uri in course.pages)
        if not is_broken:
            diagnostics += self._whole_catalogue.check_uses()
        diagnostics += (*check_chapter_numbers(course), *check_navigation(course))
        diagnostics += (d for source in course.sources.values() for d in check_front_matter(source))
        diagnostics += check_typed_references(course, pages)
        ignored_ids = {id for uri in course.pages for id in self.list_unrendered_ids(uri)}
        return sorted({*diagnostics, *self.references.check_links(ignored_ids)})

    def list_unrendered_ids(self, uri: str) -> set[str]:
        """The ids that a page with errors may have lost. A link to one would repeat its error."""
        if not self.all_pages[uri].diagnostics:
            return set()
        text = (self.course.docs_directory / uri).read_text("utf-8", "replace")
        heading_ids = (heading.id for heading in self._whole_course.sources[uri].headings)
        return {*_DECLARED_ID.findall(text), *heading_ids, *self.all_pages[uri].targets}

    def get_page_title(self, uri: str) -> str:
        source = self.course.sources[uri]
        title_id = next((heading.id for heading in source.headings if heading.level == 1), "")
        target = self.pages[uri].targets.get(title_id)
        title = target.title if target else self.course.project.files.src_uris[uri].name
        return title if source.chapter is None else f"{source.chapter}. {title}"

    def get_section_order(self, id: str) -> tuple[float, int]:
        """Sorts sections as they are taught, with those outside any chapter last."""
        if (source := self.course.chapters.get(self.catalogue.resolve_section(id).uri)) is None:
            return float("inf"), 0
        return source.chapter or 0, next((h.line for h in source.headings if h.id == id), 0)

    def get_public_url(self, path: str = "") -> str:
        """Empty while the site has no URL that a reader could open."""
        site_url = self.config.site_url or ""
        is_local = urlsplit(site_url).hostname in (None, "localhost", "127.0.0.1")
        return "" if is_local else urljoin(site_url, path)
