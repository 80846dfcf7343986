"""Print HTML to PDF with Chromium, in the site's own styles."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

lazy from playwright.sync_api import Error, Page, ViewportSize, sync_playwright
lazy from pypdf import PdfReader

from mkdocs_mlcalc.chromium import QUIET_FLAGS, find_chromium
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html

MIN_CHROMIUM_VERSION = 131  # the first to print in the margins of a page, where the page numbers go
_TEXT_AREA: ViewportSize = {"width": 627, "height": 971}  # of styles/paper.css, in pixels
_STYLES_DIRECTORY = Path(__file__).parent / "styles"
_DOCUMENT = """<!doctype html>
<html lang="{language}" dir="ltr"><meta charset="utf-8"><title>{title}</title>{links}
<style>{rules}</style>
<body dir="ltr" data-md-color-scheme="default" data-md-color-primary="indigo">
<div class="md-typeset ml-paper">{body}</div></body></html>"""
# What a screen would scroll sideways must shrink on paper. All are measured before any changes,
# so that the document is laid out only twice.
_SHRINK_OVERFLOW = """async () => {
  document.body.offsetHeight;
  await document.fonts.ready;
  const boxes = [...document.querySelectorAll("ml-scroll")];
  for (const box of boxes) for (const child of box.children) child.style.zoom = "";
  const ratios = boxes.map((box) => box.clientWidth / box.scrollWidth);
  boxes.forEach((box, i) => {
    if (ratios[i] < 1) for (const child of box.children) child.style.zoom = 0.98 * ratios[i];
  });
}"""


@dataclass
class Printer:
    compiled: CompiledCourse
    page: Page
    directory: Path

    def load_document(self, title: str, body: str, stylesheet: str, rules: str = "") -> None:
        """`stylesheet` names a file of styles/, and `rules` is more CSS."""
        files, config = self.compiled.course.project.files, self.compiled.config
        theme = [uri for uri in files.src_uris if uri.startswith("assets/stylesheets/main.")]
        uris = [uri for uri in (*theme, *config.extra_css) if uri.endswith(".css")]
        paths = [
            Path(files.src_uris[uri].abs_src_path or "") for uri in uris if uri in files.src_uris
        ]
        paths += [_STYLES_DIRECTORY / "paper.css", _STYLES_DIRECTORY / f"{stylesheet}.css"]
        links = "".join(f'<link rel="stylesheet" href="{p.resolve().as_uri()}">' for p in paths)
        language = escape_html(config.theme.get("language") or "en")
        document = _DOCUMENT.format(
            language=language, title=escape_html(title), links=links, rules=rules, body=body
        )
        (file := self.directory / "document.html").write_text(document, encoding="utf-8")
        self.page.goto(file.as_uri())
        self.shrink_overflow()

    def shrink_overflow(self) -> None:
        self.page.evaluate(_SHRINK_OVERFLOW)

    def print_pdf(self, *, tagged: bool = True) -> bytes:
        """Tags are for screen readers. A draft that is only measured is quicker without them."""
        return self.page.pdf(prefer_css_page_size=True, print_background=True, tagged=tagged)


def read_pdf(pdf: bytes) -> PdfReader:
    return PdfReader(io.BytesIO(pdf))


def format_css_string(text: str) -> str:
    """A CSS string that stays text inside a style element."""
    return '"' + "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text) + '"'


@contextmanager
def open_printer(compiled: CompiledCourse) -> Iterator[Printer]:
    try:
        import_module("pypdf")
        import_module("playwright.sync_api")
        chromium = find_chromium()
    except ImportError:
        raise UsageError('PDFs need Playwright and pypdf: pip install "mlcalc[pdf]".') from None
    except FileNotFoundError as error:
        raise UsageError(str(error)) from None
    hint = "Run `playwright install chromium`, or set CHROMIUM to the path of one."
    if not chromium:
        raise UsageError(f"PDFs need Chromium, and none was found. {hint}")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as directory:
        try:
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)
        except Error as error:
            cause = error.message.partition("\n")[0]
            raise UsageError(f"{chromium} would not start ({cause}). {hint}") from None
        if int(browser.version.partition(".")[0]) < MIN_CHROMIUM_VERSION:
            raise UsageError(f"PDFs need Chromium {MIN_CHROMIUM_VERSION} or later. {hint}")
        page = browser.new_page(offline=True, viewport=_TEXT_AREA)
        page.set_default_timeout(0)
        page.emulate_media(media="print")
        yield Printer(compiled, page, Path(directory))
