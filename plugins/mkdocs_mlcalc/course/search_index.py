"""The text of every section, from which web/src/search builds its index in the browser."""

import json
import re
from collections.abc import Iterable
from functools import partial
from typing import TypedDict

from mkdocs.structure.pages import Page
lazy from selectolax.lexbor import LexborNode

from mkdocs_mlcalc.cache.disk_cache import DiskCache
from mkdocs_mlcalc.cache.fingerprints import compute_digest
lazy from mkdocs_mlcalc.engine.html_text import parse_html
lazy from mkdocs_mlcalc.engine.mathml_text import format_script

SEARCH_INDEX_PATH = "search/search_index.json"
_EXCLUDED_ELEMENTS = (
    "script, style, object, svg, math, noscript, nav, button, del, s, [hidden], .headerlink,"
    " .linenos, .footnote-ref, .footnote-backref, .ml-box-kind,"
    " [data-search-exclude]:not(h1, h2, h3, h4, h5, h6)"
)
_BLOCK_ELEMENTS = "p, li, div, ml-scroll, pre, tr, summary, figcaption, caption, br"
_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
# Control characters, which a page's text does not contain.
_SECTION_START, _TITLE_END, _BLOCK_END = "\x01", "\x02", "\x03"
_SEPARATORS = {"td": " | ", "th": " | ", "dt": ": ", "dd": _BLOCK_END}
_COLLAPSIBLE_SPACE = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")


class Section(TypedDict, total=False):
    id: str
    title: str
    text: str  # a line for each block; inside a formula or code, every space is a no-break space
    anchors: list[str]  # the other ids in the section
    lesson: str  # of a glossary entry: the relative URL at which its term is taught, or ""


def create_search_index(pages: Iterable[Page], cache: DiskCache) -> bytes:
    """JSON. Each page's `content` must not yet have its deferred fragments."""
    entries = []
    for page in pages:
        options = page.meta.get("search")
        options = options if isinstance(options, dict) else {}
        if page.content is None or options.get("exclude"):
            continue
        boost, tags = options.get("boost"), page.meta.get("tags")
        fields: dict[str, object] = {
            "url": page.url,
            "title": str(page.title),
            "boost": boost if isinstance(boost, int | float) else 1,
            "tags": " ".join(map(str, tags)) if isinstance(tags, list) else "",
        }
        version = compute_digest(repr(fields), page.content)
        serialize = partial(_serialize_page, fields, page.content)
        entries.append(cache.get_or_compute(("search", page.file.src_uri), version, serialize))
    return b"[%b]" % b",".join(entries)


def extract_sections(html: str) -> list[Section]:
    """One for each heading that has an id, after one for any text before the first heading."""
    root = parse_html(html)
    for element in reversed(root.css(_EXCLUDED_ELEMENTS)):
        element.decompose()
    sections: list[Section] = [{"id": ""}]
    excluded_ids = set()
    for element in root.css("[id], .ml-section-link a"):
        section, id = sections[-1], element.id or ""
        if not id:
            if "lesson" in section:
                section["lesson"] = element.attributes.get("href") or ""
        elif element.tag in _HEADINGS:
            is_term = "ml-term-heading" in (element.attributes.get("class") or "")
            sections.append({"id": id, "lesson": ""} if is_term else {"id": id})
            if "data-search-exclude" in element.attributes:
                excluded_ids.add(id)
            element.insert_before(_SECTION_START)
            element.insert_after(_TITLE_END)
        elif not id.startswith("__"):  # the lines of a listing
            section.setdefault("anchors", []).append(id)
    texts = (_TITLE_END + _flatten_text(root)).split(_SECTION_START)
    for section, text in zip(sections, texts, strict=False):
        title, _, body = text.partition(_TITLE_END)
        blocks = (block.strip(" |") for block in body.split(_BLOCK_END))
        section["title"], section["text"] = title.strip(), "\n".join(filter(None, blocks))
    return [s for s in sections if (s["id"] or s["text"]) and s["id"] not in excluded_ids]


def _serialize_page(fields: dict[str, object], html: str) -> bytes:
    entry = fields | {"title": parse_html(str(fields["title"])).text()}
    entry["sections"] = extract_sections(html)
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")).encode()


def _flatten_text(root: LexborNode) -> str:
    """Keeps what the layout means: exponents, and the boundaries of cells and blocks."""
    for link in root.css(".ml-section-link"):
        link.decompose()
    for script in reversed(root.css("sup, sub")):
        script.replace_with(format_script("^" if script.tag == "sup" else "_", script.text()))
    for element in reversed(root.css("ml-math, code")):
        element.replace_with(element.text().replace(" ", "\xa0").replace("\n", _BLOCK_END))
    for cell in root.css(", ".join(_SEPARATORS)):
        cell.insert_after(_SEPARATORS[str(cell.tag)])
    for block in root.css(_BLOCK_ELEMENTS):
        block.insert_before(_BLOCK_END)
        block.insert_after(_BLOCK_END)
    return _COLLAPSIBLE_SPACE.sub(" ", root.text())
