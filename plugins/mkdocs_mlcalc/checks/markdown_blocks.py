"""Find how the lines of Markdown nest in lists and boxes, and which of them are indented code."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

TAB_LENGTH = 4
LIST_MARKER = re.compile(r"(?!(?:[-*] *){3,}$)(?:[-*+]|(?P<number>\d{1,3})[.)])(?= +\S)")
TABLE_RULE = re.compile(r"(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *$")
_BOX_OPENER = re.compile(r"(?:!!!|\?\?\?\+?|===[!+]*|:) |\[\^[^\]]+\]:")
_HTML_OPENER = re.compile(r"<(\w+)\b(?!.*</\1>).*>$")
_MIN_LIST_INDENT = 2  # of an item's content, relative to its marker

type LineKind = Literal["blank", "code", "item", "opener", "text"]


@dataclass(frozen=True)
class Line:
    kind: LineKind
    content: str  # without its indentation
    indent: int  # the one that Python-Markdown needs, which is four spaces for each level
    depth: int = 0  # of the lists and boxes around it


@dataclass
class _Container:
    kind: Literal["item", "box", "html"]
    source_indent: int
    indent: int
    content_shift: int | None = None  # added to the indentation of its content


def classify_lines(lines: Iterable[str]) -> Iterator[Line]:
    """One result for each of `lines`, in which fenced code must be masked."""
    containers: list[_Container] = []
    previous = Line("blank", "", 0)
    for source in lines:
        if not (content := source.lstrip(" \t")):
            previous = Line("blank", "", 0)
        else:
            source_indent = len(source[: -len(content)].expandtabs(TAB_LENGTH))
            previous = _classify_line(content, source_indent, containers, previous)
        yield previous


def _classify_line(
    content: str, source_indent: int, containers: list[_Container], previous: Line
) -> Line:
    depth = len(containers)
    while depth and not _contains_indent(containers[depth - 1], source_indent):
        depth -= 1
    indent, margin = source_indent, 0
    parent = containers[depth - 1] if depth else None
    if parent:
        margin = parent.indent + TAB_LENGTH
        if parent.content_shift is None:
            parent.content_shift = max(parent.indent - parent.source_indent, margin - indent)
        indent = max(indent + parent.content_shift, margin)

    is_continuation = previous.kind in ("item", "text")
    is_in_html = parent is not None and parent.kind == "html"
    if indent >= margin + TAB_LENGTH and not is_continuation and not is_in_html:
        return Line("code", content, indent, depth)
    if marker := LIST_MARKER.match(content):
        has_sibling = depth < len(containers) and containers[depth].kind == "item"
        # A wrapped sentence may start a line with a number, so only 1 interrupts a paragraph.
        if not is_continuation or has_sibling or marker["number"] in (None, "1"):
            if is_continuation and indent >= margin + TAB_LENGTH and not is_in_html:
                indent = margin
            containers[depth:] = [_Container("item", source_indent, indent)]
            return Line("item", content, indent, depth)
    if _BOX_OPENER.match(content):
        containers[depth:] = [_Container("box", source_indent, indent)]
        return Line("opener", content, indent, depth)
    if not is_continuation or content.startswith("#"):
        del containers[depth:]
        if _HTML_OPENER.match(content) and not is_in_html:
            containers.append(_Container("html", source_indent, indent))
    return Line("text", content, indent, depth)


def _contains_indent(container: _Container, source_indent: int) -> bool:
    minimum = _MIN_LIST_INDENT if container.kind == "item" else TAB_LENGTH
    return source_indent >= container.source_indent + minimum
