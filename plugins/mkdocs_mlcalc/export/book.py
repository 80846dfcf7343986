"""The course as one PDF, with contents, page numbers and bookmarks."""

import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

lazy from pypdf import PdfWriter
lazy from pypdf.generic import Fit

from mkdocs_mlcalc.export.book_pages import BookPages, RenderedPage, select_book_pages
from mkdocs_mlcalc.export.printer import Printer, format_css_string, read_pdf
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html

# CSS cannot tell a short box, which should move whole to the next page, from a long one.
_AVOID_BREAKS_IN_SHORT_BOXES = """() => {
  const boxes = [...document.querySelectorAll(".admonition, details, .ml-run, .highlight")];
  const short = boxes.filter((box) => box.offsetHeight < innerHeight / 3);
  for (const box of short) box.style.breakInside = "avoid";
}"""
_FILL_PAGE_NUMBERS = """(numbers) => {
  document.querySelectorAll(".ml-contents i").forEach((box, i) => (box.textContent = numbers[i]));
}"""


class ContentsEntry(NamedTuple):
    anchor: str
    title: str  # plain
    is_section: bool


def export_book(printer: Printer, rendered: Mapping[str, RenderedPage]) -> bytes:
    compiled = printer.compiled
    pages = BookPages(compiled, rendered, select_book_pages(compiled))
    if not pages.uris:
        raise UsageError("No page belongs in a book. Give one `chapter:` or `book: true`.")
    parts = {pages.get_anchor(uri): pages.render_page(uri) for uri in pages.uris}
    entries = [entry for uri in pages.uris for entry in _list_entries(pages, uri)]
    if pages.answers:
        parts["answers"] = _render_answers(pages)
        entries.append(ContentsEntry("answers", "Answers", False))
    body = "".join(
        f'<article id="{anchor}" style="page: {anchor}">{html}</article>'
        for anchor, html in parts.items()
    )
    running_heads = "".join(
        f"@page {anchor} {{ @bottom-left {{ content: {format_css_string(title)} }} }}"
        for anchor, title, is_section in entries
        if not is_section
    )
    printer.load_document(
        compiled.config.site_name,
        _render_front_matter(pages, entries) + body,
        "book",
        running_heads,
    )
    printer.page.evaluate(_AVOID_BREAKS_IN_SHORT_BOXES)
    return _print_with_page_numbers(printer, entries)


def _list_entries(pages: BookPages, uri: str) -> Iterator[ContentsEntry]:
    compiled = pages.compiled
    title = compiled.get_page_title(uri)
    yield ContentsEntry(pages.get_anchor(uri), title, False)
    if uri in compiled.course.chapters:
        for id, section_title in pages.rendered[uri].sections.items():
            yield ContentsEntry(pages.get_anchor(uri, id), section_title, True)


def _render_answers(pages: BookPages) -> str:
    lists = "".join(
        f"<h2>{escape_html(pages.compiled.get_page_title(uri))}</h2>"
        f'<div class="ml-answers">{"".join(answers)}</div>'
        for uri, answers in pages.answers.items()
    )
    explanation = (
        "Letters in a list follow the boxes from top to bottom. The site explains each answer."
    )
    return f"<h1>Answers</h1><p>{explanation}</p>{lists}"


def _render_front_matter(pages: BookPages, entries: list[ContentsEntry]) -> str:
    config, url = pages.compiled.config, escape_html(pages.compiled.get_public_url())
    link = f'<p><a href="{url}">{url}</a></p>' * bool(url)
    # As in the theme, the copyright line is the author's HTML.
    cover = (
        f"<h1>{escape_html(config.site_name)}</h1>"
        f"<p>{escape_html(config.site_description or '')}</p>"
        f"<footer>{link}<p>{config.copyright or ''}</p></footer>"
    )
    lines = "".join(
        f'<a href="#{escape_html(anchor)}" class="{"ml-section" if is_section else "ml-part"}">'
        f"<span>{escape_html(title)}</span><i></i></a>"
        for anchor, title, is_section in entries
    )
    return (
        f'<header class="ml-book-cover">{cover}</header>'
        f'<nav class="ml-contents"><h1>Contents</h1>{lines}</nav>'
    )


def _print_with_page_numbers(printer: Printer, entries: list[ContentsEntry]) -> bytes:
    """Chromium cannot print the number of another page. So the book is printed with those left
    blank, and then again, with the numbers read back from the first printing."""
    first_pass = read_pdf(printer.print_pdf(tagged=False))
    destinations = {
        unquote(name.removeprefix("/")): destination
        for name, destination in first_pass.named_destinations.items()
    }
    indices = [
        first_pass.get_destination_page_number(destinations[entry.anchor]) or 0 for entry in entries
    ]
    printer.page.evaluate(_FILL_PAGE_NUMBERS, [index + 1 for index in indices])
    book = PdfWriter(clone_from=read_pdf(printer.print_pdf()))
    chapter = None
    for entry, index in zip(entries, indices, strict=True):
        fit = Fit.xyz(top=destinations[entry.anchor].top)
        parent = chapter if entry.is_section else None
        bookmark = book.add_outline_item(
            title=entry.title,
            page_number=index,
            parent=parent,
            fit=fit,
            is_open=False,
        )
        chapter = parent or bookmark
    book.write(file := io.BytesIO())
    return file.getvalue()
