"""A Markdown extension that reads lists, tables, asterisks and angle brackets as authors mean them.

Python-Markdown needs a blank line before a list and four spaces for each level, reads a product's
asterisks as emphasis, and passes any word in angle brackets to the browser, which hides it.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor

from mkdocs_mlcalc.checks.html_tags import HTML_TAG, find_element_names
from mkdocs_mlcalc.checks.markdown_blocks import LIST_MARKER, TABLE_RULE, Line, classify_lines
from mkdocs_mlcalc.model.fragments import TOKEN

_OPERAND_END = rf"[A-Za-z0-9\u0370-\u03ff)\]²³%]|{TOKEN}"
_ASTERISKS = re.compile(r"\*+")
_BOLD_LETTERS = re.compile(r"(?<=[A-Za-z])\*\*[A-Za-z]+\*\*")  # as in Re**LU**
type _InlineResult = tuple[str, int, int] | tuple[None, None, None]


class DialectExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        tags = _AngleBracketProcessor(HTML_TAG, md)
        # Fences are stashed at priority 25 and HTML blocks at 20.
        md.preprocessors.register(_ElementNameCollector(tags), "mlcalc_element_names", 22)
        md.preprocessors.register(_BlockNormalizer(md), "mlcalc_blocks", 15)
        # Inline HTML is read at priority 90, and emphasis from 70 down.
        md.inlinePatterns.register(tags, "mlcalc_angle_brackets", 91)
        asterisks = _AsteriskProcessor(rf"(?<={_OPERAND_END})\*+", md)
        md.inlinePatterns.register(asterisks, "mlcalc_asterisks", 75)


def normalize_blocks(source_lines: list[str]) -> Iterator[str]:
    """The lines with the indentation and the blank lines that Python-Markdown needs."""
    lines = list(classify_lines(source_lines))
    first_line: Line | None = None  # of the current block
    ordered_by_depth: dict[int, bool] = {}
    for quote_indent, group in groupby(enumerate(lines), lambda pair: _get_quote_indent(pair[1])):
        if quote_indent is not None:
            quoted = [re.sub("^> ?", "", line.content) for _, line in group]
            yield from (f"{' ' * quote_indent}> {line}" for line in normalize_blocks(quoted))
            continue
        for index, line in group:
            content, starts_block = line.content, False
            if line.kind == "item" and (marker := LIST_MARKER.match(content)):
                is_ordered = bool(marker["number"])
                content = f"{marker['number']}.{content[marker.end() :]}" if is_ordered else content
                starts_block = first_line is not None and (
                    first_line.kind != "item"
                    or first_line.depth > line.depth
                    or ordered_by_depth.get(line.depth, is_ordered) != is_ordered
                )
                ordered_by_depth = {d: o for d, o in ordered_by_depth.items() if d < line.depth}
                ordered_by_depth[line.depth] = is_ordered
            elif line.kind == "text" and "|" in content and index + 1 < len(lines):
                is_header = bool(TABLE_RULE.match(lines[index + 1].content))
                starts_block = is_header and first_line is not None and not _is_row(first_line)
            if starts_block:
                yield ""
            if line.kind in ("blank", "opener"):
                first_line = None
            elif starts_block or first_line is None:
                first_line = line
            yield " " * line.indent + content


def _get_quote_indent(line: Line) -> int | None:
    return line.indent if line.kind == "text" and line.content.startswith(">") else None


def _is_row(line: Line) -> bool:
    return line.content.startswith("|")


class _BlockNormalizer(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return list(normalize_blocks(lines))


class _AngleBracketProcessor(InlineProcessor):
    element_names: frozenset[str] = frozenset()

    def handleMatch(self, m: re.Match[str], data: str) -> _InlineResult:  # type: ignore[override]
        if m["name"].lower() in self.element_names:
            return None, None, None
        return self.md.htmlStash.store("&lt;"), m.start(), m.start() + 1


class _ElementNameCollector(Preprocessor):
    def __init__(self, processor: _AngleBracketProcessor) -> None:
        self._processor = processor

    def run(self, lines: list[str]) -> list[str]:
        self._processor.element_names = find_element_names("\n".join(lines))
        return lines


class _AsteriskProcessor(InlineProcessor):
    """Asterisks straight after an operand, as in a*b or w*, can close emphasis but not open it."""

    def handleMatch(self, m: re.Match[str], data: str) -> _InlineResult:  # type: ignore[override]
        open_count = 0
        for run in _ASTERISKS.finditer(data, 0, m.start()):
            before, after = data[max(run.start() - 1, 0) : run.start()], data[run.end()]
            if open_count and before.strip() and not (before in "([" and after.isalnum()):
                open_count = max(open_count - len(run[0]), 0)
            elif not after.isspace():
                open_count += len(run[0])
        is_between_operands = re.match(rf"[\w(]|{TOKEN}", data[m.end() : m.end() + 1])
        is_closer = open_count and not (is_between_operands and open_count == 2 != len(m[0]))
        if is_closer or _BOLD_LETTERS.match(data, m.start()):
            return None, None, None
        return self.md.htmlStash.store(m[0]), m.start(), m.end()


def makeExtension() -> DialectExtension:
    return DialectExtension()
