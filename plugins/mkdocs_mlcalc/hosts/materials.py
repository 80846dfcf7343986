"""The course materials: create the downloads, and list them wherever `materials()` is used."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mkdocs.structure.files import File

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.hosts.lab_links import link_notebooks
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic, UsageError
from mkdocs_mlcalc.model.fragments import SITE_ROOT, Fragment, escape_html
from mkdocs_mlcalc.model.paths import ANKI_FILE, BOOK_FILE, FORMULA_SHEET_FILE, MATERIALS_PATH
from mkdocs_mlcalc.model.records import MaterialsRecord
lazy from mkdocs_mlcalc.export.anki import export_deck

HANDOUTS_PREFIX = "materials/"  # in docs/
_TITLES = {BOOK_FILE: "The whole course as a book", FORMULA_SHEET_FILE: "The formula sheet"}
_GROUPS = {
    "to-print": ("To print", "For reading on paper, or with no connection."),
    "handouts": ("From your lecturer", ""),
    "notebooks": (
        "Lab notebooks",
        "Open one in Jupyter or Colab, and run it from the top. Each carries its own data.",
    ),
    "anki": (
        "Flashcards for Anki",
        "Import the deck again when the course changes. Anki keeps your history.",
    ),
    "data-sets": ("Data sets", "The tables behind the lessons. Each keeps its own licence."),
}


class Download(NamedTuple):
    title: str
    file: File
    size: int


def add_materials(compiled: CompiledCourse) -> list[Diagnostic]:
    """Also adds the notebooks that blocks link to, with or without a page of materials."""
    uses = [
        (uri, record)
        for uri in compiled.course.pages
        for record in compiled.pages[uri].get_records(MaterialsRecord)
    ]
    notebooks = [
        _add_file(compiled, compiled.get_page_title(uri), name, content)
        for uri, name, content in link_notebooks(compiled, include_unlinked=bool(uses))
    ]
    if not uses:
        return []
    files, (page_uri, first_use) = compiled.course.project.files, uses[0]
    has_errors = any(page.diagnostics for page in compiled.all_pages.values())
    deck, diagnostics = None, []
    try:
        deck = None if has_errors else export_deck(compiled)
    except UsageError as error:
        diagnostics.append(Diagnostic(first_use.location, str(error)))
    handouts = [f for f in files if f.src_uri.startswith(HANDOUTS_PREFIX) and _is_published(f)]
    handouts = sorted(
        (f for f in handouts if f.src_uri != page_uri), key=lambda f: f.src_uri.casefold()
    )
    data = {
        files.src_uris.get(f"data/{name}"): title for name, title in first_use.data_titles.items()
    }
    groups = {
        "to-print": [
            _add_file(compiled, _TITLES.get(path.name, path.name), path.name, path.read_bytes())
            for path in _list_extra_materials(compiled)
        ],
        "handouts": [_describe_file(f.src_uri.removeprefix(HANDOUTS_PREFIX), f) for f in handouts],
        "notebooks": notebooks,
        "anki": [_add_file(compiled, "Every term and formula", ANKI_FILE, deck)] if deck else [],
        "data-sets": [
            _describe_file(title, f) for f, title in data.items() if f and _is_published(f)
        ],
    }
    for uri, use in uses:
        page = compiled.pages[uri]
        sections = "".join(_render_group(page, id, group) for id, group in groups.items() if group)
        page.markdown = page.markdown.replace(use.token, sections)
    return [*diagnostics, *_check_materials(compiled, handouts, files.src_uris[page_uri])]


def format_size(size: int) -> str:
    if size < 1000:
        return f"{size} byte{'s' * (size != 1)}"
    return f"{size / 1e3:.0f} kB" if size < 999_500 else f"{size / 1e6:.1f} MB"


def _list_extra_materials(compiled: CompiledCourse) -> list[Path]:
    name = compiled.course.settings.extra_materials
    return (
        [p for p in sorted((compiled.course.root / name).glob("[!.]*")) if p.is_file()]
        if name
        else []
    )


def _check_materials(
    compiled: CompiledCourse, handouts: list[File], page: File
) -> Iterator[Diagnostic]:
    course, name = compiled.course, compiled.course.settings.extra_materials
    if not (course.root / name).is_dir():
        message = f'`extra_materials` names "{name}", which is not a directory. Run make published.'
        yield Diagnostic(course.locate_file(course.project.config_file), message)
    for file in handouts:
        if file.dest_uri == page.dest_uri:
            message = "This file would replace the page that lists the materials. Rename it."
            yield Diagnostic(course.locate_file(course.docs_directory / file.src_uri), message)


def _is_published(file: File) -> bool:
    return bool(file.abs_src_path) and file.inclusion.is_included()


def _describe_file(title: str, file: File) -> Download:
    return Download(title, file, Path(file.abs_src_path or "").stat().st_size)


def _add_file(compiled: CompiledCourse, title: str, name: str, content: bytes) -> Download:
    file = File.generated(compiled.config, f"{MATERIALS_PATH}/{name}", content=content)
    compiled.course.project.files.append(file)
    return Download(title, file, len(content))


def _render_group(page: CompiledPage, id: str, downloads: list[Download]) -> str:
    heading, description = _GROUPS[id]
    items = "".join(map(_render_item, downloads))
    token = page.add_fragment(Fragment(f'<ul class="ml-downloads">{items}</ul>', block=True))
    return f"\n\n## {heading} {{#{id}}}\n\n{description}\n\n{token}\n\n"


def _render_item(download: Download) -> str:
    title, file, size = download
    is_page = file.is_documentation_page()
    kind = "page" if is_page else Path(file.src_uri).suffix.removeprefix(".").upper()
    attributes = f'href="{SITE_ROOT}{escape_html(file.url)}"{" download" * (not is_page)}'
    details = f"{escape_html(kind)}{', ' * bool(kind)}{format_size(size)}"
    return f"<li><a {attributes}>{escape_html(title)}</a> <small>{details}</small></li>"
