"""Select the static files of docs/ that are not copied to the site."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from mkdocs.structure.files import File

from mkdocs_mlcalc.course.file_links import find_linked_uris
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.paths import REFERENCE_URI, get_relative_name
from mkdocs_mlcalc.model.records import CellRecord, QuestionRecord

# These reach the site only as compiled data, from which later chapters can be left out.
_COMPILED_SOURCE = re.compile(r"(reference|(questions|exercises)/.*)\.ya?ml")
# Sources and backups, which are published only if a published page links to them.
_PRIVATE_FILE = re.compile(
    r"(questions|exercises)/.*|(?!data/|materials/).*\.ya?ml|.*\.(md|ya?ml)[^a-z/][^/]*"
    r"|.*(~|#|\.(bak|backup|bkp?|old|orig|rej|save|sw[op]|te?mp)[.\d]*)|(.*/)?~\$[^/]*",
    re.IGNORECASE,
)
_LINKING_SUFFIXES = (".html", ".htm", ".css", ".js", ".mjs", ".svg", ".webmanifest")


def find_withheld_files(
    course: Course, pages: Mapping[str, CompiledPage], published: Mapping[str, CompiledPage]
) -> set[str]:
    """Their URIs. `published` is the part of `pages` that the site contains."""
    files = {
        file.src_uri: file
        for file in course.project.files
        if file.src_dir == course.project.config.docs_dir and not file.is_documentation_page()
    }
    sources = {uri for uri in files if _COMPILED_SOURCE.fullmatch(uri)} | set(course.partials)
    files = {uri: file for uri, file in files.items() if uri not in sources}
    private = {uri for uri in files if _PRIVATE_FILE.fullmatch(uri)}
    candidates = private | _find_held_back_files(course, pages, published, files)
    if not candidates:
        return sources
    needed = _find_configured_files(course, candidates)
    for uri, page in published.items():
        needed |= _find_page_links(course, uri, page, candidates)
        if uri in course.pages or (uri in course.banks and page.records == pages[uri].records):
            needed |= _list_read_files(course, page) - private
    needed = _follow_links(course, files, needed | (files.keys() - candidates), candidates)
    withheld = candidates - needed
    declarations = {
        _get_declaration_uri(uri) for uri in withheld - private if uri.startswith("data/")
    }
    return sources | withheld | (declarations & files.keys())


def _find_held_back_files(
    course: Course,
    pages: Mapping[str, CompiledPage],
    published: Mapping[str, CompiledPage],
    files: Mapping[str, File],
) -> set[str]:
    """Those that held-back content links to or reads, or that are in a directory of its own."""
    if not course.held_back:
        return set()
    uris: set[str] = set()
    for uri in (*course.held_back, *course.banks):
        if uri not in published or published[uri].records != pages[uri].records:
            uris |= _find_page_links(course, uri, pages[uri], files)
            uris |= _list_read_files(course, pages[uri])
    shared = {p for uri in course.pages if uri in published for p in PurePosixPath(uri).parents}
    exclusive = {PurePosixPath(uri).parent for uri in course.held_back} - shared
    exclusive -= {PurePosixPath("."), PurePosixPath("materials")}
    uris |= {uri for uri in files if exclusive.intersection(PurePosixPath(uri).parents)}
    return _follow_links(course, files, uris & files.keys(), set(files))


def _find_page_links(course: Course, uri: str, page: CompiledPage, uris: Iterable[str]) -> set[str]:
    if uri == REFERENCE_URI:
        return set()
    texts = [page.to_plain_text(page.markdown), *page.meta.values()]
    texts += (f.html + f.note for f in page.fragments if not f.deferred)
    if uri in course.banks:
        # Unpacking questions is slow, so it is done only if their source names one of the files.
        source = unquote((course.docs_directory / uri).read_text("utf-8", "replace"))
        if uris := [target for target in uris if PurePosixPath(target).name in source]:
            texts += (str(record.content.load()) for record in page.get_records(QuestionRecord))
    origin = course.project.files.src_uris[uri] if uri in course.pages else None
    return find_linked_uris("\n".join(texts), origin, uris, course.project.config.site_url or "")


def _list_read_files(course: Course, page: CompiledPage) -> set[str]:
    prefix = get_relative_name(course.docs_directory, course.root) + "/"
    names = {name for kind, name in page.dependencies if kind == "content"}
    uris = {name.removeprefix(prefix) for name in names if name.startswith(prefix)}
    cells = page.get_records(CellRecord)
    opened = {f"data/{name}" for cell in cells for name in cell.files}

    def is_read(uri: str) -> bool:
        if not uri.startswith("data/") or uri.endswith(".csv") or uri in opened:
            return True
        # A declaration follows its table. A page with code depends on every other data file.
        return not uri.endswith(".yml") and (not cells or _get_declaration_uri(uri) in uris)

    return set(filter(is_read, uris | opened))


def _get_declaration_uri(table_uri: str) -> str:
    return PurePosixPath(table_uri).with_suffix(".yml").as_posix()


def _find_configured_files(course: Course, uris: set[str]) -> set[str]:
    """Those that mkdocs.yml or a theme override names, such as the logo."""
    config = course.project.config
    settings = (config.nav, config.extra, config.extra_css, dict(config.theme), config.copyright)
    texts = [repr(settings), *map(str, config.extra_javascript), *_read_overrides(course)]
    return find_linked_uris("\n".join(texts), None, uris, config.site_url or "")


def _read_overrides(course: Course) -> Iterator[str]:
    if directory := course.project.config.theme.custom_dir:
        for path in Path(directory).rglob("*.html"):
            yield path.read_text("utf-8", "replace")


def _follow_links(
    course: Course, files: Mapping[str, File], start_uris: set[str], targets: set[str]
) -> set[str]:
    """`start_uris`, and the `targets` that stylesheets, scripts and HTML among them lead to."""
    reachable, pending = set(start_uris), list(start_uris)
    while pending:
        if (uri := pending.pop()) in files and uri.endswith(_LINKING_SUFFIXES):
            text = files[uri].content_bytes.decode(errors="replace")
            site_url = course.project.config.site_url or ""
            found = find_linked_uris(text, files[uri], targets - reachable, site_url)
            reachable |= found
            pending += found
    return reachable
