"""One build of a course under MkDocs, in the order of its events."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from mkdocs.utils import write_file

from mkdocs_mlcalc.checks.links import LinkChecker, PageLinks
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.loader import create_course
from mkdocs_mlcalc.course.navigation import prune_navigation
from mkdocs_mlcalc.course.page_html import POPSTATE_SCRIPT, PageAssembler
from mkdocs_mlcalc.course.search_index import SEARCH_INDEX_PATH, create_search_index
from mkdocs_mlcalc.course.site_files import collect_site_files, find_bundled_file
from mkdocs_mlcalc.engine.project import Project
from mkdocs_mlcalc.hosts.cache_warming import warm_caches
from mkdocs_mlcalc.hosts.materials import add_materials
from mkdocs_mlcalc.hosts.offline import write_release
from mkdocs_mlcalc.hosts.render_cache import RenderCache
from mkdocs_mlcalc.hosts.template_cache import TemplateCache
from mkdocs_mlcalc.model.diagnostics import Diagnostic
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.paths import REFERENCE_URI
from mkdocs_mlcalc.model.records import PostBuildHookRecord
lazy from mkdocs_mlcalc.course.page_compiler import run_post_build_hooks
lazy from mkdocs_mlcalc.engine.isolation import Job, run_isolated


class SiteBuild:
    def __init__(self, config: MkDocsConfig, files: Files, *, is_preview: bool) -> None:
        self.config, self.files, self._is_preview = config, files, is_preview
        is_shown = InclusionLevel.is_in_serve if is_preview else InclusionLevel.is_included
        course = create_course(Project(config, files), is_shown)
        self.template_cache = TemplateCache(course.cache)
        with warm_caches(course):
            self.compiled = compiled = CompiledCourse(course)
        self.page_files = {uri: files.src_uris[uri] for uri in compiled.course.pages}
        self._assemblers: dict[str, PageAssembler] = {}
        self._remove_unpublished_files()
        self._add_assets()
        self._material_diagnostics = add_materials(compiled)
        self.render_cache = RenderCache(compiled.course.cache, config, files)

    def _remove_unpublished_files(self) -> None:
        compiled = self.compiled
        # They stay known to MkDocs, so that links to them are recognised.
        for uri in compiled.held_back:
            self.files.src_uris[uri].inclusion = InclusionLevel.EXCLUDED
        self.config.nav = prune_navigation(self.config.nav, compiled.held_back)
        for file in list(self.files):
            if file.src_uri in compiled.withheld_files:
                self.files.remove(file)
        # MkDocs would stop at a file that it cannot read, before our report.
        for uri, source in compiled.course.sources.items():
            if source.diagnostic:
                self.page_files[uri].content_string = ""

    def _add_assets(self) -> None:
        config = self.config
        for uri, content in collect_site_files(self.compiled).items():
            if isinstance(content, Path):
                self.files.append(File.generated(config, uri, abs_src_path=str(content)))
            else:
                self.files.append(File.generated(config, uri, content=content))
        script = ExtraScriptValue(find_bundled_file("main-*.js"))
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra_css.insert(0, find_bundled_file("main-*.css"))

    def get_markdown(self, page: Page) -> str | None:
        if (compiled_page := self.compiled.pages.get(page.file.src_uri)) is None:
            return None
        page.meta.update(compiled_page.meta)
        self.render_cache.attach_to_page(page)
        return compiled_page.markdown

    def assemble_content(self, html: str, page: Page) -> str:
        if (uri := page.file.src_uri) not in self.compiled.pages:
            return html
        assembler = self._assemblers[uri] = PageAssembler(self.compiled, uri)
        page.title = assembler.assemble_text(str(page.title))
        _assemble_titles(page.toc, assembler)
        return assembler.assemble_page(html)

    def insert_deferred(self, html: str, page: Page) -> str:
        assembler = self._assemblers.get(page.file.src_uri)
        html = html.replace("</head>", f"{POPSTATE_SCRIPT}</head>", 1)
        return assembler.insert_deferred(html) if assembler else html

    def collect_diagnostics(self) -> list[Diagnostic]:
        """Of the whole course, once every page has its HTML."""
        diagnostics = [*self.compiled.collect_diagnostics(), *self._material_diagnostics]
        links = {
            uri: PageLinks.from_html((file.page and file.page.content) or "")
            for uri, file in self.page_files.items()
        }
        anchors = {
            file.dest_uri: links[uri].anchors | self.compiled.list_unrendered_ids(uri)
            for uri, file in self.page_files.items()
        }
        paths = {*anchors, *(f.dest_uri for f in self.files if not f.inclusion.is_excluded())}
        checker = LinkChecker(paths, anchors, urlsplit(self.config.site_url or "/").path or "/")
        for uri, file in self.page_files.items():
            diagnostics += checker.check_page(
                links[uri], file.dest_uri, self.compiled.course.sources[uri]
            )
        return sorted(set(diagnostics))

    def show_diagnostics(self, diagnostics: list[Diagnostic]) -> None:
        """For the preview: list them on every page, and hide the content of a page that has one."""
        items = "".join(f"<li>{escape_html(str(diagnostic))}</li>" for diagnostic in diagnostics)
        content = f"<h2>The build has errors</h2><ul>{items}</ul>"
        report = f'<div class="ml-errors" role="alert">{content}</div>'
        failed_files = {diagnostic.location.file for diagnostic in diagnostics}
        for uri, file in self.page_files.items():
            if file.page:
                source_file = self.compiled.course.sources[uri].start.file
                has_errors = self.compiled.pages[uri].diagnostics or source_file in failed_files
                file.page.content = report + ("" if has_errors else file.page.content or "")

    def finish_site(self) -> list[Diagnostic]:
        """Once the whole site is on disk."""
        course, diagnostics = self.compiled.course, []
        if (search := self.config.plugins.get("material/search")) and search.config["enabled"]:
            files = self.files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
            index = create_search_index((file.page for file in files if file.page), course.cache)
            write_file(index, str(Path(self.config.site_dir, SEARCH_INDEX_PATH)))
        if self.compiled.pages[REFERENCE_URI].get_records(PostBuildHookRecord):
            job = Job(
                partial(run_post_build_hooks, course),
                course.locate_file(course.project.config_file),
            )
            for _, result in run_isolated({"on_post_build": job}, course.settings.page_timeout):
                diagnostics += result.diagnostics
        if not self._is_preview:
            write_release(self.compiled)
        return diagnostics


def _assemble_titles(entries: Iterable[AnchorLink], assembler: PageAssembler) -> None:
    for entry in entries:
        if entry.id.startswith("letter-"):  # a glossary lists its letters, not its many terms
            entry.children = [e for e in entry.children if not e.id.startswith("term-")]
        entry.title = assembler.assemble_text(entry.title)
        _assemble_titles(entry.children, assembler)
