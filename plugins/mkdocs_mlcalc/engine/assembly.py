"""After Markdown: replace each token by its HTML or, inside a tag, by its plain text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache

from mkdocs_mlcalc.engine.html_tokens import HtmlToken, tokenize_html
from mkdocs_mlcalc.engine.prose_values import CONTEXT_LENGTH, is_compound_number, needs_brackets
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import (
    SITE_ROOT,
    TOKEN_PATTERN,
    Fragment,
    Link,
    Provenance,
    escape_html,
)
from mkdocs_mlcalc.model.paths import ASSETS_PATH, EXPLANATIONS_PATH

# Nothing inside these elements can be a tap target of its own.
_INERT_TAGS = frozenset(
    {"a", "summary", "button", "label", "code", "legend", *(f"h{n}" for n in "123456")}
)
_DEFERRED_MARKER = re.compile(r"<!--ml:(\d+)-->[^<]*<!--/ml-->")
type LinkResolver = Callable[[Link], tuple[str, str] | None]  # a URL, if published, and a label
_tokenize_cached = lru_cache(4096)(tokenize_html)


class Assembler:
    """Assembles one page's HTML."""

    def __init__(self, page: CompiledPage, root_url: str, resolve_link: LinkResolver) -> None:
        self._page, self._root_url, self._resolve_link = page, root_url, resolve_link
        self._has_numbers = False
        self._note_ids: dict[str, int] = {}
        self._deferred_html: list[str] = []

    @cached_property
    def _provenance_ids(self) -> dict[Provenance, int]:
        return self._page.index_provenances()

    def assemble_content(self, tokens: Iterable[HtmlToken]) -> str:
        """Everything but the deferred fragments, which `insert_deferred` adds."""
        html = self._assemble_tokens(tokens, is_inert=False)
        if self._has_numbers or self._note_ids:
            html += self._defer_html(self._render_page_data(), "")
        return html

    def insert_deferred(self, html: str) -> str:
        return _DEFERRED_MARKER.sub(lambda marker: self._deferred_html[int(marker[1])], html)

    def assemble_inert(self, html: str) -> str:
        """Final HTML in which nothing can be tapped: for data that the browser shows later."""
        return self.insert_deferred(self._assemble_html(html, is_inert=True))

    def assemble_text(self, html: str) -> str:
        """With each token as escaped plain text, for an attribute or a title."""
        return self._replace_tokens(html, self._render_text)

    def _replace_tokens(
        self, html: str, render: Callable[[Fragment], str], before: str = "", after: str = ""
    ) -> str:
        """`before` and `after` are the HTML around `html`, on which a value's brackets depend."""

        def render_match(match: re.Match[str]) -> str:
            fragment, (start, end) = self._page.get_fragment(match[0]), match.span()
            if is_compound_number(fragment) and needs_brackets(
                fragment.text,
                (before + html[max(start - CONTEXT_LENGTH, 0) : start])[-CONTEXT_LENGTH:],
                html[end : end + CONTEXT_LENGTH] + after,
            ):
                return f"({render(fragment)})"
            return render(fragment)

        return TOKEN_PATTERN.sub(render_match, html)

    def _render_text(self, fragment: Fragment) -> str:
        if fragment.link and not fragment.text:
            return escape_html((self._resolve_link(fragment.link) or ("", ""))[1])
        parts = TOKEN_PATTERN.split(fragment.text)
        parts[::2] = map(escape_html, parts[::2])
        return self.assemble_text("".join(parts))

    def _assemble_html(self, html: str, *, is_inert: bool) -> str:
        if not TOKEN_PATTERN.search(html):
            return html.replace(SITE_ROOT, self._root_url)
        return self._assemble_tokens(_tokenize_cached(html), is_inert=is_inert)

    def _assemble_tokens(self, tokens: Iterable[HtmlToken], *, is_inert: bool) -> str:
        parts, inert_depth = [], int(is_inert)

        def render(fragment: Fragment) -> str:
            return self._render_fragment(fragment, inert_depth > 0)

        tokens = list(self._split_paragraphs(tokens))
        for index, token in enumerate(tokens):
            if token.kind == "text" and TOKEN_PATTERN.search(token.source):
                before = "".join(other.source for other in tokens[max(index - 3, 0) : index])
                after = "".join(other.source for other in tokens[index + 1 : index + 5])
                context = before[-CONTEXT_LENGTH:], after[:CONTEXT_LENGTH]
                parts.append(self._replace_tokens(token.source, render, *context))
            elif token.kind == "text":
                parts.append(token.source)
            else:
                parts.append(self.assemble_text(token.source))
                if token.tag in _INERT_TAGS:
                    inert_depth += 1 if token.kind == "start" else -1
        return "".join(parts).replace(SITE_ROOT, self._root_url)

    def _split_paragraphs(self, tokens: Iterable[HtmlToken]) -> Iterator[HtmlToken]:
        """A figure or a table cannot be inside a paragraph, so the paragraph is split around it."""
        paragraph: list[HtmlToken] = []
        for token in tokens:
            if token.tag != "p":
                paragraph.append(token) if paragraph else (yield token)
                continue
            has_token = any(TOKEN_PATTERN.search(inner.source) for inner in paragraph)
            if token.kind == "end" and has_token:
                yield from self._split_paragraph(paragraph[1:])
                paragraph = []
                continue
            yield from paragraph
            paragraph = [token] if token.source == "<p>" else []
            if not paragraph:
                yield token
        yield from paragraph

    def _split_paragraph(self, content: list[HtmlToken]) -> Iterator[HtmlToken]:
        inline: list[HtmlToken] = []
        for token in content:
            if token.kind != "text":
                inline.append(token)
                continue
            offset = 0
            for match in TOKEN_PATTERN.finditer(token.source):
                if self._page.get_fragment(match[0]).block:
                    inline.append(HtmlToken("text", token.source[offset : match.start()]))
                    yield from (*_wrap_in_paragraph(inline), HtmlToken("text", match[0]))
                    inline, offset = [], match.end()
            inline.append(HtmlToken("text", token.source[offset:]))
        yield from _wrap_in_paragraph(inline)

    def _render_fragment(self, fragment: Fragment, is_inert: bool) -> str:
        if fragment.deferred:
            html = fragment.html.replace(SITE_ROOT, self._root_url)
            return self._defer_html(html, escape_html(fragment.text))
        if fragment.link:
            url, label = self._resolve_link(fragment.link) or (None, "")
            html = self._assemble_html(fragment.html, is_inert=True) or escape_html(label)
            if url is None or (fragment.link.optional and not url):
                return ""
            return html if is_inert or not url else f'<a href="{url}">{html}</a>'
        html = self._assemble_html(fragment.html, is_inert=is_inert or bool(fragment.note))
        if fragment.note and not is_inert:
            note_id = self._note_ids.setdefault(fragment.note, len(self._note_ids))
            return f'<ml-term data-note="{note_id}" tabindex="0" role="button">{html}</ml-term>'
        if fragment.provenance and not is_inert:
            self._has_numbers = True
            ids = " ".join(str(self._provenance_ids[p]) for p in fragment.provenance)
            # A button's contents are hidden from screen readers, which must be able to read maths.
            role = "" if html.startswith(("<ml-math", "<!--")) else ' role="button"'
            return f'<ml-number data-origins="{ids}" tabindex="0"{role}>{html}</ml-number>'
        return html

    def _defer_html(self, html: str, searchable_text: str) -> str:
        self._deferred_html.append(html)
        return f"<!--ml:{len(self._deferred_html) - 1}-->{searchable_text}<!--/ml-->"

    def _render_page_data(self) -> str:
        paths = (path for path in self._page.files if path.startswith(EXPLANATIONS_PATH))
        data = {
            "notes": [self.assemble_inert(note) for note in self._note_ids],
            "explanations": next(paths, "").removeprefix(f"{ASSETS_PATH}/"),
        }
        return f"<ml-page-data hidden data-json={format_json_attribute(data)}></ml-page-data>"


def _wrap_in_paragraph(tokens: list[HtmlToken]) -> list[HtmlToken]:
    tokens = [token for token in tokens if token.source]
    if not any(token.source.strip() for token in tokens):
        return []
    tokens[0] = tokens[0]._replace(source=tokens[0].source.lstrip())
    tokens[-1] = tokens[-1]._replace(source=tokens[-1].source.rstrip())
    return [HtmlToken("start", "<p>", "p"), *tokens, HtmlToken("end", "</p>", "p")]


def format_json_attribute(data: object) -> str:
    """Quoted. Data is not put in a script element, since instant navigation runs those again."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    for character, entity in (("&", "&amp;"), ("'", "&#39;"), ("<", "&lt;"), (">", "&gt;")):
        text = text.replace(character, entity)
    return f"'{text}'"
