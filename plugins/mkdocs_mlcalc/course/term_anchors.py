"""Anchors on the paragraphs that introduce terms, for the glossary's links."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.engine.html_tokens import HtmlToken
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import TOKEN_PATTERN, Link, TermName, escape_html
from mkdocs_mlcalc.model.paths import REFERENCE_URI

_HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCK_TAGS = ("p", "li", "td", "th", "dt", "dd", "summary", *_HEADING_TAGS)


def get_link_anchor(link: Link) -> str:
    return f"introducing-{link.term.id}" if link.term else link.id


def list_term_anchors(
    compiled: CompiledCourse, uri: str, tokens: Sequence[HtmlToken]
) -> Iterator[tuple[int, str]]:
    """The index of a token, and an anchor to insert after it, for each term that `uri` teaches."""
    links = {
        fragment.link.term: fragment.link
        for fragment in compiled.pages[REFERENCE_URI].fragments
        if fragment.link and fragment.link.term and fragment.link.id in compiled.pages[uri].targets
    }
    blocks = _list_blocks(tokens) if links else {}
    for term, link in links.items():
        section = _select_section(tokens, blocks, link.id)
        preceding = {i: text for i, text in blocks.items() if i < min(section)}
        mentions = (_find_mention(compiled.pages[uri], term, b) for b in (section, preceding))
        index = next((i for i in mentions if i is not None), None)
        index = _find_name(term, section) if index is None else index
        yield index, f'<span class="ml-anchor" id="{escape_html(get_link_anchor(link))}"></span>'


def _list_blocks(tokens: Sequence[HtmlToken]) -> dict[int, str]:
    """The text of each paragraph, item, cell and heading, by the index of its start tag."""
    blocks, start = {-1: ""}, -1
    for index, token in enumerate(tokens):
        if token.kind == "start" and token.tag in _BLOCK_TAGS:
            blocks[start := index] = ""
        elif token.kind == "text":
            blocks[start] += token.source
    return blocks


def _select_section(tokens: Sequence[HtmlToken], blocks: dict[int, str], id: str) -> dict[int, str]:
    """The blocks from the heading `id` to the next of its level. All, if `id` is not a heading."""
    headings = [i for i in blocks if i >= 0 and tokens[i].tag in _HEADING_TAGS]
    start = next((i for i in headings if tokens[i].attributes.get("id") == id), None)
    if start is None:
        return blocks
    end = next(
        (i for i in headings if i > start and tokens[i].tag <= tokens[start].tag), len(tokens)
    )
    return {index: text for index, text in blocks.items() if start <= index < end}


def _find_mention(page: CompiledPage, term: TermName, blocks: dict[int, str]) -> int | None:
    """The first block with the term's `definition` or else, failing that, with its `term`."""
    mentions = [
        (bool(fragment.note), index)
        for index, text in blocks.items()
        for token in TOKEN_PATTERN.findall(text)
        if (fragment := page.get_fragment(token)).term_id == term.id
    ]
    return min(mentions)[1] if mentions else None


def _find_name(term: TermName, blocks: dict[int, str]) -> int:
    """The first block after the heading that has the term's name, or else the heading."""
    heading, *others = blocks
    name = re.compile(r"\b" + r"[\s-]+".join(map(re.escape, term.name.split())), re.I)
    return next((index for index in others if name.search(unescape(blocks[index]))), heading)
