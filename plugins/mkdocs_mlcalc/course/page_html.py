"""Turn the HTML that Markdown made of a compiled page into the page's final content."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from mkdocs.utils import get_relative_url

from mkdocs_mlcalc.checks.links import resolve_site_path
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.reading_html import ReadingAids
from mkdocs_mlcalc.course.term_anchors import get_link_anchor, list_term_anchors
from mkdocs_mlcalc.engine.assembly import Assembler
from mkdocs_mlcalc.engine.html_tokens import HtmlToken, tokenize_html
from mkdocs_mlcalc.model.boxes import BOX_LABELS
from mkdocs_mlcalc.model.fragments import Link, escape_html

# Material reloads the page's content on any `popstate`, and Chromium calls a window's listeners in
# the order of registration. This one precedes Material's, so that a dialog can handle Back.
POPSTATE_SCRIPT = (
    '<script>addEventListener("popstate",e=>dispatchEvent(new Event("ml-popstate",'
    "{cancelable:true}))||e.stopImmediatePropagation())</script>"
)


class PageAssembler(Assembler):
    def __init__(
        self, compiled: CompiledCourse, uri: str, adjust_url: Callable[[str], str] = str
    ) -> None:
        """`adjust_url` is for a host that rewrites the relative URLs of the result."""
        self._compiled, self._uri, self._adjust_url = compiled, uri, adjust_url
        self.root_url = "../" * compiled.urls[uri].count("/")
        super().__init__(compiled.pages[uri], adjust_url(self.root_url), self._get_link_url)

    def assemble_page(self, html: str) -> str:
        tokens: Iterable[HtmlToken] = tokenize_html(html)
        if self._compiled.held_back:
            tokens = self._unlink_held_back(tokens)
        tokens = list(_wrap_tables(_label_boxes(tokens)))
        aids = ReadingAids(self._compiled, self._uri, self._get_page_url)
        anchors = list_term_anchors(self._compiled, self._uri, tokens)
        tokens = _insert_html(tokens, [*anchors, *aids.list_insertions(tokens)])
        return aids.fill_chapter_summaries(self.assemble_content(tokens))

    def _get_page_url(self, uri: str) -> str:
        urls = self._compiled.urls
        return self._adjust_url(get_relative_url(urls[uri], urls[self._uri]))

    def _get_link_url(self, link: Link) -> tuple[str, str] | None:
        compiled = self._compiled
        if not (resolved := compiled.references.resolve_link(link)):
            return None
        uri, label = resolved
        if uri in compiled.held_back:
            return "", label
        url = self._get_page_url(uri) if uri != self._uri else ""
        return f"{url}#{escape_html(get_link_anchor(link))}", label

    def _unlink_held_back(self, tokens: Iterable[HtmlToken]) -> Iterator[HtmlToken]:
        """Only the text remains of a link to a page that is not published."""
        files = self._compiled.course.project.files.src_uris
        paths, is_unlinked = {files[uri].dest_uri for uri in self._compiled.held_back}, False
        for token in tokens:
            if token.tag == "a" and token.kind == "start":
                url = (token.attributes.get("href") or "").partition("#")[0].partition("?")[0]
                is_unlinked = bool(url and resolve_site_path(url, files[self._uri].dest_uri, paths))
            if not (token.tag == "a" and is_unlinked):
                yield token


def _insert_html(tokens: list[HtmlToken], insertions: list[tuple[int, str]]) -> list[HtmlToken]:
    """Each insertion is the index of a token, and the HTML that follows it."""
    result = [*tokens]
    for index, html in sorted(insertions, reverse=True):
        result[index + 1 : index + 1] = tokenize_html(html)
    return result


def _label_boxes(tokens: Iterable[HtmlToken]) -> Iterator[HtmlToken]:
    """A box's title starts with its kind."""
    remaining, kind = iter(tokens), ""
    for token in remaining:
        yield token
        if token.kind != "start":
            continue
        css_class = token.attributes.get("class") or ""
        if kind in BOX_LABELS and (token.tag == "summary" or css_class == "admonition-title"):
            title = list(takewhile(lambda inner: inner.tag != token.tag, remaining))  # noqa: B023
            yield HtmlToken("text", f'<span class="ml-box-kind">{BOX_LABELS[kind]}</span>')
            if "".join(inner.source for inner in title).lower() not in (
                kind,
                BOX_LABELS[kind].lower(),
            ):
                yield from (HtmlToken("text", " "), *title)
            yield HtmlToken("end", f"</{token.tag}>", token.tag)
        is_box = token.tag == "details" or css_class.startswith("admonition ")
        kind = css_class.removeprefix("admonition ") if is_box else ""


def _wrap_tables(tokens: Iterable[HtmlToken]) -> Iterator[HtmlToken]:
    """Tables scroll sideways on a phone."""
    open_tables: list[bool] = []
    for token in tokens:
        if token.tag == "table" and token.kind == "start":
            is_listing = token.attributes.get("class") == "highlighttable"
            open_tables.append(not is_listing and not open_tables)
            yield HtmlToken("text", "<ml-scroll>" * open_tables[-1])
        yield token
        if token.tag == "table" and token.kind == "end" and open_tables and open_tables.pop():
            yield HtmlToken("text", "</ml-scroll>")
