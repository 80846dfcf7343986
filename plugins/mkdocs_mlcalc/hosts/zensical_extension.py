"""A Markdown extension that gives the same lessons under Zensical, which runs no plugin."""

import atexit
import json
import re
import shutil
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.loader import load_course
from mkdocs_mlcalc.course.page_html import POPSTATE_SCRIPT, PageAssembler
from mkdocs_mlcalc.course.site_files import collect_site_files, find_bundled_file
from mkdocs_mlcalc.hosts.lab_links import link_notebooks
from mkdocs_mlcalc.hosts.web_app import create_web_app_files, format_web_app_links
from mkdocs_mlcalc.model.diagnostics import format_diagnostics
from mkdocs_mlcalc.model.paths import MATERIALS_PATH

# Zensical keeps a page's scroll position, and a long page has not reached its anchor by then.
_SCROLL_TO_ANCHOR = (
    "<script>history.state || document.getElementById(location.hash.slice(1))?.scrollIntoView()"
    "</script>"
)
# Zensical's search would run a formula's symbols together, so it indexes the plain text instead.
_DEFERRED_MATHS = re.compile(r"(?<=<ml-math>)<!--ml:\d+-->([^<]*)<!--/ml-->")
_SEARCHABLE_MATHS = r"<span data-search-exclude>\g<0></span><span hidden>\1</span>"
_compile_lock = Lock()  # Zensical converts pages on several threads


def register_processors(
    markdown: Markdown, uri: str, meta: dict[str, object], root: Path, site_directory: Path
) -> None:
    with _compile_lock:
        compiled = _compile_course(root, site_directory)
    meta["render_macros"] = False  # or Zensical's own macros would render the result again
    if uri in compiled.course.partials:
        meta["search"] = {"exclude": True}
        markdown.preprocessors.register(_MarkdownReplacer(""), "mlcalc", 100)
        return
    meta.update(compiled.pages[uri].meta)
    markdown.preprocessors.register(_MarkdownReplacer(compiled.pages[uri].markdown), "mlcalc", 100)
    markdown.postprocessors.register(_TokenAssembler(markdown, compiled, uri), "mlcalc", 0)


@cache
def _compile_course(root: Path, site_directory: Path) -> CompiledCourse:
    """It also writes the scripts, styles and data that the pages need."""
    if sys.argv[1:2] == ["serve"]:
        raise RuntimeError("`zensical serve` would keep old numbers. Preview with `mkdocs serve`.")
    compiled = load_course(root / "mkdocs.yml")
    if compiled.held_back:
        raise RuntimeError("Zensical cannot hold chapters back. Build with `mkdocs build`.")
    if diagnostics := compiled.collect_diagnostics():
        raise RuntimeError(format_diagnostics(diagnostics))
    # Zensical copies all of docs/, and has no event that follows the build.
    for uri in compiled.withheld_files:
        atexit.register((site_directory / uri).unlink, missing_ok=True)
    notebooks = {f"{MATERIALS_PATH}/{n.name}": n.content for n in link_notebooks(compiled)}
    files = collect_site_files(compiled) | create_web_app_files(compiled.course) | notebooks
    for path, content in files.items():
        target = site_directory / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            target.write_bytes(content)
    return compiled


class _MarkdownReplacer(Preprocessor):
    def __init__(self, text: str) -> None:
        self._text = text

    def run(self, lines: list[str]) -> list[str]:
        return self._text.split("\n")


class _TokenAssembler(Postprocessor):
    def __init__(self, markdown: Markdown, compiled: CompiledCourse, uri: str) -> None:
        super().__init__(markdown)
        self._is_in_own_directory = compiled.urls[uri].count("/") > uri.count("/")
        self._assembler = PageAssembler(compiled, uri, self._adjust_url)

    def run(self, text: str) -> str:
        if not getattr(self.md, "toc", "").endswith("</div>\n"):
            return text  # the table of contents passes its parts through here first
        assembler = self._assembler
        self._assemble_titles(getattr(self.md, "toc_tokens", ()))
        root_url = self._adjust_url(assembler.root_url)
        style = f'<link rel="stylesheet" href="{root_url}{find_bundled_file("main-*.css")}">'
        script = f'<script type="module" src="{root_url}{find_bundled_file("main-*.js")}"></script>'
        html = _DEFERRED_MATHS.sub(_SEARCHABLE_MATHS, assembler.assemble_page(text))
        # Browsers read these links only in the head, which a Markdown extension cannot edit.
        links = json.dumps(format_web_app_links(assembler.root_url)).replace("<", r"\x3c")
        return (
            style
            + script
            + POPSTATE_SCRIPT
            + f'<script>document.head.insertAdjacentHTML("beforeend", {links})</script>'
            + assembler.insert_deferred(html)
            + _SCROLL_TO_ANCHOR
        )

    def _adjust_url(self, url: str) -> str:
        """Zensical reads a relative URL as from the source file, as an author writes it."""
        return f"./{url[3:]}" if self._is_in_own_directory and url.startswith("../") else url

    def _assemble_titles(self, entries: Iterable[dict[str, Any]]) -> None:
        for entry in entries:
            entry["name"] = entry["html"] = self._assembler.assemble_text(entry["name"])
            self._assemble_titles(entry["children"])
