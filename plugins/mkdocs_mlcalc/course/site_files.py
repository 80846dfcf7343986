"""The files that the build adds to a site: styles, scripts, data, listings and Python."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mkdocs_mlcalc.cache.fingerprints import compute_digest, get_mlcalc_directory
from mkdocs_mlcalc.course.catalogue import Catalogue
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.listing import create_listing
from mkdocs_mlcalc.course.widget_sources import select_widget_sources
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.highlighting import highlight_module
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.paths import (
    ASSETS_PATH,
    BUNDLE_DIRECTORY,
    PLUGIN_DIRECTORY,
    PYTHON_PATH,
    SOURCE_PAGES_PATH,
)
from mkdocs_mlcalc.model.records import BrowserPythonRecord, SourceLinkRecord

_SOURCE_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{module}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="../{style}">
<main><h1>{module}</h1><p>This is the code that worked out the number.</p>{code}</main></html>
"""


def collect_site_files(compiled: CompiledCourse) -> dict[str, Path | bytes]:
    """By their paths in the site."""
    course, pages = compiled.course, compiled.site_pages
    files: dict[str, Path | bytes] = {**_list_files(BUNDLE_DIRECTORY / "site", ASSETS_PATH)}
    if needs_browser_python(compiled):
        files |= _list_files(BUNDLE_DIRECTORY / "python", PYTHON_PATH)
        files[f"{PYTHON_PATH}/course.zip"] = _pack_python_code(course, pages)
    for page in pages.values():
        files |= page.files
    for module in sorted(
        {module for page in pages.values() for module in _list_linked_modules(page)}
    ):
        files[f"{SOURCE_PAGES_PATH}/{module}.html"] = _render_source_page(course, module).encode()
    files["numbers.json"] = json.dumps(create_listing(pages), ensure_ascii=False).encode()
    return files | Catalogue(course, pages, compiled.references).pack_index(compiled.urls)


def needs_browser_python(compiled: CompiledCourse) -> bool:
    return any(page.get_records(BrowserPythonRecord) for page in compiled.site_pages.values())


def find_bundled_file(pattern: str) -> str:
    """The path in the site of a bundled file, whose name contains a hash of its content."""
    (path,) = (BUNDLE_DIRECTORY / "site").glob(pattern)
    return f"{ASSETS_PATH}/{path.name}"


def create_archive(files: Mapping[str, bytes]) -> bytes:
    """A zip file without dates, so that two builds give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()


def _list_files(directory: Path, prefix: str, pattern: str = "*") -> dict[str, Path]:
    paths = (path for path in sorted(directory.rglob(pattern)) if path.is_file())
    return {f"{prefix}/{path.relative_to(directory).as_posix()}": path for path in paths}


def _pack_python_code(course: Course, pages: Mapping[str, CompiledPage]) -> bytes:
    """The code as it is now, so that the browser's copy cannot become stale."""
    packages = {
        "mlcalc": get_mlcalc_directory(),
        "mkdocs_mlcalc/browser_runtime": PLUGIN_DIRECTORY / "browser_runtime",
    }
    sources = {
        name: path.read_bytes()
        for package, directory in packages.items()
        for name, path in _list_files(directory, package, "*.py").items()
    }
    widget_paths = _list_files(course.figures_directory / "widgets", "figures/widgets", "*.py")
    widgets = {name: path.read_bytes() for name, path in widget_paths.items()}
    records = (r for page in pages.values() for r in page.get_records(BrowserPythonRecord))
    targets = sorted({record.widget for record in records if record.widget})
    parts = (part for item in (sources | widgets).items() for part in item)
    return course.cache.get_or_compute(
        ("course.zip",),
        compute_digest(*targets, *parts),
        lambda: create_archive(sources | select_widget_sources(widgets, targets)),
    )


def _list_linked_modules(page: CompiledPage) -> set[str]:
    provenance = {p for fragment in page.fragments for p in fragment.provenance}
    modules = {function.module for p in provenance for function in p.functions}
    return modules | {record.module for record in page.get_records(SourceLinkRecord)}


def _render_source_page(course: Course, module: str) -> str:
    def highlight_source() -> str:
        path = get_mlcalc_directory().joinpath(*module.split(".")[1:])
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        return highlight_module(path.read_text(encoding="utf-8"))

    code = course.cache.get_or_compute(("source", module), "", highlight_source)
    return _SOURCE_PAGE.format(
        module=module, style=Path(find_bundled_file("source-*.css")).name, code=code
    )
