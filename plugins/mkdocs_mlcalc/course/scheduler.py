"""Compile every page and question bank that has changed, on all cores."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial

from mkdocs_mlcalc.cache.disk_cache import CacheEntry
from mkdocs_mlcalc.course.prose_restoration import restore_prose
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.sources import read_text
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.paths import REFERENCE_URI

# A build in which nothing is stale never pays for these imports.
lazy from mkdocs_mlcalc.cache.course_modules import list_loaded_modules
lazy from mkdocs_mlcalc.course.page_compiler import compile_page
lazy from mkdocs_mlcalc.course.preloading import preload_libraries
lazy from mkdocs_mlcalc.engine import isolation

log = logging.getLogger("mkdocs.plugins.mlcalc")


def compile_pages(course: Course) -> dict[str, CompiledPage]:
    """By URI. reference.yml is compiled too, so that entries that no page uses are checked."""
    chapters = (*course.chapters, *sorted(course.held_back))
    uris = list(
        dict.fromkeys((*chapters, *course.banks, *course.pages, *course.papers, REFERENCE_URI))
    )
    get_fingerprint = cache(course.compute_fingerprint)
    pages: dict[str, CompiledPage] = {}
    for uri in uris:
        entry: CacheEntry[CompiledPage] | None
        if entry := course.cache.load(("page", uri), course.settings_fingerprint, get_fingerprint):
            pages[uri] = entry.value
    stale_texts = {uri: _read_source(course, uri) for uri in uris if uri not in pages}
    # Chapters come first, because other pages gather from them. Banks fill the cores meanwhile.
    first_uris = [uri for uri in stale_texts if uri in (*chapters, *course.banks)]
    stages = [first_uris, [uri for uri in stale_texts if uri not in first_uris]]
    for stage in stages if any(uri in chapters for uri in first_uris) else [list(stale_texts)]:
        compiled_chapters = {uri: pages[uri] for uri in course.chapters if uri in pages}
        texts = {uri: stale_texts[uri] for uri in stage}
        for uri, page in compile_in_workers(course, texts, compiled_chapters):
            pages[uri] = page
            log.info("mlcalc: compiled %s (%d of %d)", uri, len(pages), len(uris))
    course.cache.delete_old_generations()
    return {uri: restore_prose(course, uri, pages[uri]) for uri in uris}


def compile_in_workers(
    course: Course, texts: Mapping[str, str], chapters: Mapping[str, CompiledPage]
) -> Iterator[tuple[str, CompiledPage]]:
    """`texts` has the source of each URI, from which its cost and its libraries are estimated."""
    if not texts:
        return
    for library in ("OMP", "OPENBLAS"):  # their threads would only compete with the workers
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isolation.START_METHOD == "fork":
        preload_libraries(texts.values(), course.data_directory)
        # Before the fork, since a worker would copy the memory of every module to inspect it.
        list_loaded_modules.cache_clear()
        list_loaded_modules(course.root)
    jobs = {
        uri: isolation.Job(
            partial(compile_page, course, uri, chapters),
            course.locate_file(course.docs_directory / uri),
        )
        for uri in sorted(texts, key=lambda uri: (-len(texts[uri]), uri))
    }
    pending = set(jobs)
    for uri, page in isolation.run_isolated(jobs, course.settings.page_timeout):
        pending.remove(uri)
        yield uri, page
        if not page.dependencies and page.diagnostics[-1].location.file.endswith(".py"):
            # The macros module crashed or hung while it was loading, and would for every page.
            yield from ((other, CompiledPage(diagnostics=[*page.diagnostics])) for other in pending)
            return


def _read_source(course: Course, uri: str) -> str:
    if uri in course.sources:
        return course.sources[uri].text
    path = course.docs_directory / uri
    with suppress(OSError, PageError):  # compiling it reports the cause
        return read_text(path, course.locate_file(path))
    return ""
