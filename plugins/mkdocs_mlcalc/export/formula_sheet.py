"""Every formula on one sheet of paper."""

from mkdocs_mlcalc.engine.html_text import parse_html
from mkdocs_mlcalc.export.cards import group_cards_by_chapter
from mkdocs_mlcalc.export.printer import Printer, read_pdf
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.questions import Card

MAX_PAGES = 2
# Font sizes in points, the best first, and whether each formula keeps its sentence.
_LAYOUTS = [
    *((size, True) for size in (10, 9, 8.5, 8)),
    *((size, False) for size in (10, 9, 8.5, 8, 7.5, 7)),
]
_APPLY_LAYOUT = """([size, says]) => {
  document.documentElement.style.setProperty("--size", `${size}pt`);
  document.documentElement.style.setProperty("--says", says ? "block" : "none");
}"""


def export_formula_sheet(printer: Printer) -> bytes | None:
    """None if the course has no formulas."""
    compiled, body = printer.compiled, ""
    for chapter, cards in group_cards_by_chapter(compiled).items():
        if entries := "".join(_render_entry(c) for c in cards if c["id"].startswith("formula-")):
            body += f"<h2>{escape_html(chapter)}</h2>{entries}"
    if not body:
        return None
    title = f"{compiled.config.site_name}: formula sheet"
    printer.load_document(title, f"<h1>{escape_html(title)}</h1>{body}", "formula_sheet")
    for layout in _LAYOUTS:
        printer.page.evaluate(_APPLY_LAYOUT, layout)
        printer.shrink_overflow()
        if len(read_pdf(printer.print_pdf(tagged=False)).pages) <= MAX_PAGES:
            return printer.print_pdf()
    raise UsageError(
        f"The formulas do not fit on {MAX_PAGES} pages, even at {_LAYOUTS[-1][0]} points. "
        "Remove or shorten some in docs/reference.yml."
    )


def _render_entry(card: Card) -> str:
    """The back of a formula's card has its maths, its sentence and its symbols."""
    back = parse_html(card["back"])
    maths = back.css("ml-scroll")[0]
    maths_html = maths.html
    for element in (maths, *back.css("dl.ml-symbols")):
        element.decompose()
    sentence = f'<div class="says">{back.inner_html}</div>'
    return f"<section><b>{card['front']}</b>{maths_html}{sentence}</section>"
