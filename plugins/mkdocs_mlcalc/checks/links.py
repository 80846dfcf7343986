"""Check the links, anchors and images of rendered pages."""

import posixpath
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit
lazy from difflib import get_close_matches

lazy from selectolax.lexbor import LexborHTMLParser

from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation
from mkdocs_mlcalc.model.source import PageSource

_LINKING_ELEMENTS = "a, img, script, link, iframe, source, video, audio, embed"


class UrlUse(NamedTuple):
    tag: str
    url: str | None
    has_alt_text: bool


@dataclass(frozen=True)
class PageLinks:
    anchors: set[str]
    uses: list[UrlUse]

    @classmethod
    def from_html(cls, html: str) -> Self:
        tree = LexborHTMLParser(html)
        anchors = {
            node.attributes.get(name) or ""
            for name in ("id", "name")
            for node in tree.css(f"[{name}]")
        }
        uses = []
        for node in tree.css(_LINKING_ELEMENTS):
            attributes = node.attributes
            url = attributes.get("href", attributes.get("src"))
            uses.append(UrlUse(node.tag or "", url, bool((attributes.get("alt") or "").strip())))
        return cls(anchors, uses)


@dataclass(frozen=True)
class LinkChecker:
    paths: Container[str]  # of every file in the site
    anchors: Mapping[str, set[str]]  # by the page's path in the site
    base_path: str  # of the site on its host

    def check_page(self, links: PageLinks, path: str, source: PageSource) -> Iterator[Diagnostic]:
        for tag, url, has_alt_text in links.uses:
            if tag == "img" and not has_alt_text:
                message = "The picture has no alt text. Say what it shows: ![words](file)."
                yield Diagnostic(_locate_url(source, url or ""), message)
            if url is not None and (message := self._check_url(url, tag, path)):
                yield Diagnostic(_locate_url(source, url), message)

    def _check_url(self, url: str, tag: str, page_path: str) -> str:
        parts = urlsplit(url)
        if parts.scheme or parts.netloc:
            is_fetched = tag != "a" and parts.scheme != "data"
            return f'"{url}" is fetched from another host. Put the file in docs/.' * is_fetched
        if not (target := resolve_site_path(parts.path, page_path, self.paths, self.base_path)):
            return f'The link to "{url}" is broken: there is no such file. Check its path.'
        anchor = unquote(parts.fragment)
        if anchor.startswith("fnref:"):  # Markdown's own link back from a footnote that is unused
            return ""
        if anchor and target in self.anchors and anchor not in self.anchors[target]:
            matches = get_close_matches(anchor, sorted(self.anchors[target]), n=1)
            hint = f'Did you mean "#{matches[0]}"?' if matches else "Check the id."
            return f'The link to "#{parts.fragment}" is broken: there is no such anchor. {hint}'
        return ""


def resolve_site_path(
    url_path: str, page_path: str, paths: Container[str], base_path: str = "/"
) -> str:
    """The element of `paths` that `url_path` refers to from the page at `page_path`, or ""."""
    target = unquote(url_path)
    if target.startswith("/"):
        target = target.removeprefix(base_path)
    elif target:
        target = posixpath.join(posixpath.dirname(page_path), target)
    target = posixpath.normpath(target or ("." if url_path else page_path))
    candidates = target, posixpath.normpath(f"{target}/index.html")
    return next((candidate for candidate in candidates if candidate in paths), "")


def _locate_url(source: PageSource, url: str) -> SourceLocation:
    """MkDocs rewrites a link to an existing file, so search for any part that is unchanged."""
    parts = urlsplit(url)
    anchor = f"#{parts.fragment}" * bool(parts.fragment)
    for substring in filter(None, (url, unquote(url), anchor, posixpath.basename(parts.path))):
        if match := re.search(rf"""{re.escape(substring)}(?=[\s)>"']|$)""", source.text):
            return SourceLocation(source.start.file).locate_offset(source.text, match.start())
    return source.start
