"""Split HTML into tags and text without changing a character of it.

A question's id is a hash of its HTML, and students' progress is saved under that id. So a parser
that serializes its tree again would not do.
"""

from collections.abc import Mapping
from html.parser import HTMLParser
from itertools import accumulate
from typing import Literal, NamedTuple


class HtmlToken(NamedTuple):
    kind: Literal["start", "end", "text"]
    source: str
    tag: str = ""
    attributes: Mapping[str, str | None] = {}


class _Tokenizer(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tokens: list[HtmlToken] = []
        self._html, self._offset = html, 0
        self._line_offsets = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self.feed(html)
        self.close()
        self._add_text(len(html))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add_text(self._get_offset())
        self._add_token(HtmlToken("start", self.get_starttag_text() or "", tag, dict(attrs)))

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        self._add_text(start := self._get_offset())
        self._add_token(HtmlToken("end", self._html[start : self._html.find(">", start) + 1], tag))

    def _get_offset(self) -> int:
        line, column = self.getpos()
        return self._line_offsets[line - 1] + column

    def _add_text(self, end: int) -> None:
        if end > self._offset:
            self._add_token(HtmlToken("text", self._html[self._offset : end]))

    def _add_token(self, token: HtmlToken) -> None:
        self.tokens.append(token)
        self._offset += len(token.source)


def tokenize_html(html: str) -> list[HtmlToken]:
    """The tokens' sources add up to `html`. A comment counts as text."""
    return _Tokenizer(html).tokens if "<" in html else [HtmlToken("text", html)]
