"""The HTML that helps a student through long chapters. web/src/reading adds their progress."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from html import unescape

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.reading_time import (
    HOME_URIS,
    Outline,
    create_outline,
    format_duration,
    list_reading_uris,
)
from mkdocs_mlcalc.engine.assembly import format_json_attribute
from mkdocs_mlcalc.engine.html_tokens import HtmlToken
from mkdocs_mlcalc.model.fragments import CHAPTER_SUMMARY, escape_html

_CHAPTER_SUMMARY = re.compile(CHAPTER_SUMMARY.format(r'([^"]*)'))


@dataclass
class _Heading:
    id: str
    html: str  # text and tokens, without tags
    end_index: int
    subsections: list[_Heading] = field(default_factory=list)


class ReadingAids:
    """`get_page_url` returns the URL of a page, as a link on the page `uri` needs it."""

    def __init__(
        self, compiled: CompiledCourse, uri: str, get_page_url: Callable[[str], str]
    ) -> None:
        self._compiled, self._uri, self._get_page_url = compiled, uri, get_page_url
        self._reading_uris = list_reading_uris(compiled)
        self._outlines: dict[str, Outline] = {}

    def list_insertions(self, tokens: Sequence[HtmlToken]) -> Iterator[tuple[int, str]]:
        """The index of a token, and HTML to insert after it. The index -1 is the page's start."""
        title_end = next((i for i, t in enumerate(tokens) if (t.kind, t.tag) == ("end", "h1")), -1)
        if self._uri in self._reading_uris:
            yield from self._list_chapter_insertions(tokens, title_end)
        elif self._uri in HOME_URIS and self._reading_uris:
            yield _skip_paragraph(tokens, title_end), self._render_continue_link()

    def fill_chapter_summaries(self, html: str) -> str:
        """Replace each placeholder that `route` left."""

        def render_summary(placeholder: re.Match[str]) -> str:
            uri = unescape(placeholder[1])
            outline = self._get_outline(uri)
            data = {"page": self._compiled.urls[uri], "ids": [s.id for s in outline.sections]}
            return (
                f"<ml-chapter data-search-exclude data-json={format_json_attribute(data)}>"
                f"{_summarize_outline(outline)}</ml-chapter>"
            )

        return _CHAPTER_SUMMARY.sub(render_summary, html)

    def _get_outline(self, uri: str) -> Outline:
        if uri not in self._outlines:
            self._outlines[uri] = create_outline(self._compiled, uri)
        return self._outlines[uri]

    def _list_chapter_insertions(
        self, tokens: Sequence[HtmlToken], title_end: int
    ) -> Iterator[tuple[int, str]]:
        outline, headings = self._get_outline(self._uri), _find_section_headings(tokens)
        # Where Markdown derived an id in another way than we did, the order still matches.
        ids = [
            s.id for s in (headings if len(headings) == len(outline.sections) else outline.sections)
        ]
        minutes = {id: section.minutes for id, section in zip(ids, outline.sections, strict=True)}
        if not (headings := [heading for heading in headings if heading.id in minutes]):
            return
        items = ""
        for heading in headings:
            duration = format_duration(minutes[heading.id])
            links = "".join(f"<li>{_render_link(child)}</li>" for child in heading.subsections)
            sublist = f"<ul>{links}</ul>" * bool(links)
            items += f"<li>{_render_link(heading)} <small>{duration}</small>{sublist}</li>"
            yield heading.end_index, f'<ml-section data-duration="{duration}"></ml-section>'
        page = escape_html(self._compiled.urls[self._uri])
        summary = f"<summary><b>Contents</b> <small>{_summarize_outline(outline)}</small></summary>"
        content = f'<details class="ml-disclosure">{summary}<ol>{items}</ol></details>'
        yield (
            title_end,
            f'<ml-outline data-search-exclude data-page="{page}">{content}</ml-outline>',
        )

    def _render_continue_link(self) -> str:
        compiled, first_uri = self._compiled, self._reading_uris[0]
        pages = {
            compiled.urls[uri]: {
                "title": compiled.get_page_title(uri),
                "sections": {s.id: [s.number, s.title] for s in self._get_outline(uri).sections},
            }
            for uri in self._reading_uris
        }
        title = escape_html(compiled.get_page_title(first_uri))
        url = escape_html(self._get_page_url(first_uri))
        return (
            f"<ml-continue data-search-exclude data-json={format_json_attribute(pages)}>"
            f'<a href="{url}"><b>Start reading</b> <span>{title}</span></a></ml-continue>'
        )


def _summarize_outline(outline: Outline) -> str:
    count = len(outline.sections)
    sections = f" · <span>{count} section{'s' * (count != 1)}</span>" * bool(count)
    return f"{format_duration(outline.minutes)}{sections}"


def _render_link(heading: _Heading) -> str:
    return f'<a href="#{escape_html(heading.id)}">{heading.html}</a>'


def _skip_paragraph(tokens: Sequence[HtmlToken], index: int) -> int:
    """The end of the paragraph that directly follows `index`, or `index` if there is none."""
    tags = ((i, token.tag) for i, token in enumerate(tokens) if i > index and token.tag)
    if next(tags, (0, ""))[1] != "p":
        return index
    return next((i for i, tag in tags if tag == "p"), index)


def _find_section_headings(tokens: Sequence[HtmlToken]) -> list[_Heading]:
    """The second-level headings, each with the third-level ones below it."""
    headings: list[_Heading] = []
    start = 0
    for index, token in enumerate(tokens):
        if token.tag not in ("h2", "h3"):
            continue
        if token.kind == "start":
            start = index
        elif id := tokens[start].attributes.get("id"):
            content = tokens[start + 1 : index]
            permalinks = (
                i for i, t in enumerate(content) if t.attributes.get("class") == "headerlink"
            )
            text = "".join(t.source for t in content[: next(permalinks, None)] if t.kind == "text")
            if token.tag == "h2":
                headings.append(_Heading(id, text, index))
            elif headings:
                headings[-1].subsections.append(_Heading(id, text, index))
    return headings
