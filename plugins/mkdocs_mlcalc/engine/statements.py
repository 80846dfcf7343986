"""How statements nest, and which whitespace they remove."""

import re

from mkdocs_mlcalc.engine.tags import Tag
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation

_BLOCK_KEYWORDS = ("if", "for", "macro", "call", "filter", "with", "block", "autoescape", "trans")
_BRANCH_KEYWORDS = {"elif": ("if",), "else": ("if", "for"), "pluralize": ("trans",)}
_PRINTING_KEYWORDS = ("include", "call", "endcall", "filter", "endfilter", "print")
_BLOCK_SET = re.compile(r"\s*set\s[\w\s,.]+(?:\|.*)?", re.S)
_LINE_END = re.compile(r"[ \t]*(\n|(?=\{%))?")
_ONLY_STATEMENTS = re.compile(r"(\s|\{%(?:(?!%\}).)*%\})*")
_WHITESPACE = re.compile(r"\s*")


def group_block_statements(text: str, tags: list[Tag], start: SourceLocation) -> list[list[Tag]]:
    """For each block, its opening tag, its branches such as `else`, and its closing tag."""
    groups: list[list[Tag]] = []
    open_groups: list[list[Tag]] = []
    for tag in tags:
        keyword, innermost = tag.keyword, open_groups[-1][0].keyword if open_groups else ""
        if keyword in _BLOCK_KEYWORDS or (keyword == "set" and _BLOCK_SET.fullmatch(tag.content)):
            open_groups.append([tag])
        elif innermost in _BRANCH_KEYWORDS.get(keyword, ()):
            open_groups[-1].append(tag)
        elif innermost and keyword == f"end{innermost}":
            groups.append([*open_groups.pop(), tag])
        elif keyword in _BRANCH_KEYWORDS or keyword.startswith("end"):
            hint = f"Close the `{innermost}` above it first." if innermost else "Remove it."
            message = f"This `{keyword}` belongs to no open block. {hint}"
            raise PageError(message, start.locate_offset(text, tag.start))
    for opening, *_ in open_groups[-1:]:
        message = f"This `{opening.keyword}` has no {{% end{opening.keyword} %}}. Add it."
        raise PageError(message, start.locate_offset(text, opening.start))
    return groups


def interleave_text(text: str, tags: list[Tag], groups: list[list[Tag]]) -> list[Tag]:
    """`tags`, with the text between them less the whitespace that they remove.

    A statement alone on its line removes that line, so it never splits a table, a list or a box.
    In a block that uses Jinja's own `-` or `+`, only those signs count, as in plain Jinja.
    """
    explicit_tags = {
        tag
        for group in (*groups, *zip(tags))
        if any(_has_sign(text, t) for t in group)
        for tag in group
    }
    result, offset = [], 0
    for tag in tags:
        if tag.kind == "text":  # the content of `raw`, which the tags around it may trim
            continue
        start, end = tag.start, tag.end
        if tag in explicit_tags:
            if text[tag.start + 2] == "-":
                start = offset + len(text[offset : tag.start].rstrip())
            if text[tag.end - 3] == "-" and (whitespace := _WHITESPACE.match(text, end)):
                end = whitespace.end()
        elif tag.kind in ("statement", "silent") and tag.keyword not in _PRINTING_KEYWORDS:
            start, end = _get_line_range(text, tag)
        result += [Tag("text", offset, start, text[offset:start]), tag]
        offset = end
    result.append(Tag("text", offset, len(text), text[offset:]))
    return [tag for tag in result if tag.kind != "silent" and (tag.content or tag.kind != "text")]


def _has_sign(text: str, tag: Tag) -> bool:
    is_jinja = tag.kind not in ("text", "run") and text[tag.start] == "{"
    return is_jinja and (text[tag.start + 2] in "-+" or text[tag.end - 3] in "-+")


def _get_line_range(text: str, tag: Tag) -> tuple[int, int]:
    line_start = text.rfind("\n", 0, tag.start) + 1
    prefix, line_end = text[line_start : tag.start], _LINE_END.match(text, tag.end)
    if line_end and line_end[1] is not None and _ONLY_STATEMENTS.fullmatch(prefix):
        return tag.start if prefix.strip() else line_start, line_end.end()
    return tag.start, tag.end
