"""Find a course's pages, banks and settings in its MkDocs project."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import InclusionLevel

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.dependent_pages import INCLUDED_FILE, find_dependent_pages
from mkdocs_mlcalc.course.navigation import list_navigation_uris
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.project import Project
from mkdocs_mlcalc.engine.sources import read_text
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.paths import PAPERS_URI, is_bank_uri
from mkdocs_mlcalc.model.source import Settings
lazy from mlcalc.errors import suggest_name

_PAGE_TITLE = re.compile(r"\A---|^# ", re.M)


def load_course(config_file: Path) -> CompiledCourse:
    """Compile every page, or take it from the cache, without building a site."""
    return CompiledCourse(create_course(Project.load(config_file, {"theme": "mkdocs"})))


def create_course(
    project: Project, is_shown: Callable[[InclusionLevel], bool] = InclusionLevel.is_included
) -> Course:
    files = [file for file in project.files if file.abs_src_path and is_shown(file.inclusion)]
    pages = [file.src_uri for file in files if file.is_documentation_page()]
    partials = _find_partials(project.config, pages)
    course = Course(
        project,
        _read_settings(project.config),
        cache_directory=project.config_file.parent / ".cache",
        pages=tuple(uri for uri in pages if uri not in partials),
        banks=tuple(sorted(file.src_uri for file in files if is_bank_uri(file.src_uri))),
        papers=tuple(file.src_uri for file in files if file.src_uri == PAPERS_URI),
        partials=partials,
    )
    dependent_pages = find_dependent_pages(course)
    return replace(course, dependent_pages=dependent_pages) if dependent_pages else course


def _read_settings(config: MkDocsConfig) -> Settings:
    """MkDocs only warns of an unknown setting, but an ignored `last_chapter` publishes them all."""
    options = config.plugins["mlcalc"].config
    known_names = set(type(options)())
    for name in sorted(set(options) - known_names):
        raise PluginError(f'mlcalc has no setting "{name}". {suggest_name(name, known_names)}')
    for name in sorted(known_names & set(config)):
        raise PluginError(f'Indent "{name}" under `- mlcalc:`.')
    if not 0 < options["page_timeout"] <= 86_400:
        timeout = options["page_timeout"]
        raise PluginError(
            f"`page_timeout` must be above 0 and at most 86,400 seconds; got {timeout}."
        )
    return Settings(**{**options, "notation": tuple(options["notation"])})


def _find_partials(config: MkDocsConfig, pages: Iterable[str]) -> tuple[str, ...]:
    """The files that pages include, unless the navigation or a title shows that one is a page."""
    texts: dict[str, str] = {}
    pending, included = list(pages), set[str]()
    while pending:
        if (uri := pending.pop()) not in texts:
            texts[uri] = ""
            with suppress(OSError, PageError):  # compiling the page reports it
                texts[uri] = read_text(Path(config.docs_dir, uri), SourceLocation(uri))
            names = [name.removeprefix("./") for name in INCLUDED_FILE.findall(texts[uri])]
            included.update(names)
            pending += names
    listed = set(list_navigation_uris(config.nav))
    titled = {uri for uri in included if uri.endswith(".md") and _PAGE_TITLE.search(texts[uri])}
    return tuple(sorted(included - listed - titled))
