"""A release: the files that a student can save, each with its hash, and its id on every page.

The code in web/src/offline checks what it downloads against this list. A preview has no release,
which is how a saved copy at the same address knows to remove itself.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.site_files import needs_browser_python
from mkdocs_mlcalc.hosts.web_app import create_web_app_files, format_web_app_links
from mkdocs_mlcalc.model.paths import ASSETS_PATH, BUNDLE_DIRECTORY, PYTHON_PATH

MANIFEST_FILE = "release.json"
WORKER_FILE = "offline-worker.js"
HASH_LENGTH = 16
_MATERIAL_SEARCH_PATHS = "assets/javascripts/(lunr|workers)/.*"  # never loaded
_INCLUDED_PATHS = re.compile(
    rf".*\.(html|css|m?js|woff2?|svg|png|jpe?g|gif|webp|avif|ico|webmanifest)|search/search_index\.json"
    rf"|{ASSETS_PATH}/.*\.(json|jsonz)|{PYTHON_PATH}/course\.zip",
    re.IGNORECASE,
)
_EXCLUDED_PATHS = re.compile(
    rf"404\.html|manual/.*|({ASSETS_PATH}/)?materials/(?!index\.html$).*|{_MATERIAL_SEARCH_PATHS}|{PYTHON_PATH}/.*/.*"
)


def write_release(compiled: CompiledCourse) -> None:
    site = Path(compiled.config.site_dir)
    documents = compiled.course.project.files.documentation_pages()
    pages = [file.dest_uri for file in documents if (site / file.dest_uri).is_file()]
    _make_installable(compiled, site, pages)
    course = {
        path: _describe_content((site / path).read_bytes())
        for path in sorted(_list_paths(site))
        if _INCLUDED_PATHS.fullmatch(path) and not _EXCLUDED_PATHS.fullmatch(path)
    }
    hashes = json.loads((BUNDLE_DIRECTORY / "offline/python.json").read_bytes())
    shipped = hashes if needs_browser_python(compiled) else {}
    files = {
        "course": course,
        "python": {f"{PYTHON_PATH}/{p}": entry for p, entry in shipped.items()},
    }
    worker = (BUNDLE_DIRECTORY / "offline/worker.js").read_bytes()
    release = compute_digest(json.dumps(files), worker)[:HASH_LENGTH]
    manifest = json.dumps({"release": release} | files, separators=(",", ":")).encode()
    (site / MANIFEST_FILE).write_bytes(manifest)
    # A browser notices a release by a change in this script's bytes.
    (site / WORKER_FILE).write_bytes(b"const RELEASE_MANIFEST=%b;\n%b" % (manifest, worker))
    # After hashing, so that a page that has not changed keeps its hash from release to release.
    for page in {"404.html", *pages}:
        if (site / page).is_file():
            _append_to_head(site / page, f'<meta name="ml-release" content="{release}">')


def _make_installable(compiled: CompiledCourse, site: Path, pages: list[str]) -> None:
    for path, content in create_web_app_files(compiled.course).items():
        (site / path).parent.mkdir(exist_ok=True)
        (site / path).write_bytes(content)
    for page in pages:
        _append_to_head(site / page, format_web_app_links("../" * page.count("/")))


def _list_paths(site: Path) -> Iterator[str]:
    for directory, _, names in os.walk(site):
        prefix = Path(directory).relative_to(site).as_posix()
        yield from (f"{prefix}/{name}".removeprefix("./") for name in names)


def _describe_content(content: bytes) -> tuple[str, int]:
    return hashlib.sha256(content).hexdigest()[:HASH_LENGTH], len(content)


def _append_to_head(page: Path, html: str) -> None:
    with page.open("r+b") as file:
        content = file.read()
        if (end := content.find(b"</head>")) >= 0:
            file.seek(end)
            file.write(html.encode())
            file.write(memoryview(content)[end:])
