"""Markdown prints a fence that it cannot read as backticks, and another tool's as inert code."""

import re
from collections.abc import Iterator

from mkdocs_mlcalc.checks.markdown_regions import CODE_ANNOTATION, FENCE, SILENT_MASK

_FENCE = re.compile(FENCE, re.M)
_READABLE_INFO = re.compile(
    r"""(?:\.?[\w#.+-]+)?(?:\s*\{\s*(?:[.#]|\w+=).*\}"""
    r"""|(?:\s*(?:title|linenums|hl_lines)=(?:"[^"]*"|'[^']*'))*)"""
)
_EXECUTABLE_INFO = re.compile(r"\{(?:python|r|code-cell)\b|.*\bexec=|.*[\s,{_-]run\b", re.I)
_DIAGRAM_INFO = re.compile(r"[{. ]*(mermaid|plantuml)\b", re.I)
_NUMBERED_LIST = re.compile(rf"[\s>{SILENT_MASK}]*\d+[.)] ")


def check_fences(masked_text: str) -> Iterator[tuple[int, str]]:
    """The offset and message of each error. A `python run` block is masked, and is not checked."""
    for fence in _FENCE.finditer(masked_text):
        if message := _check_info(fence["info"].strip()):
            yield fence.start(), message
        marker = CODE_ANNOTATION.search(fence["code"])
        is_markdown = fence["info"].strip().startswith(("markdown", "md", "jinja"))
        if marker and not is_markdown and not _NUMBERED_LIST.match(masked_text, fence.end()):
            message = (
                f"The annotation {marker[0]} has no text. Put a numbered list after the block."
            )
            yield fence.start("code") + marker.start(), message


def _check_info(info: str) -> str:
    if diagram := _DIAGRAM_INFO.match(info):
        return (
            f"A {diagram[1]} block is not drawn. Write the diagram as a Graphviz file in "
            "figures/diagrams/, and show it with figure(...)."
        )
    if _EXECUTABLE_INFO.match(re.sub(r'"[^"]*"', '""', info)):
        return f"A block marked `{info}` is not run. To run it, write python run after the fence."
    if not _READABLE_INFO.fullmatch(info):
        return (
            f"Cannot read `{info}` after the fence. Write python run to run the block, or one "
            'language with any of title="...", linenums="..." and hl_lines="..." to show it.'
        )
    return ""
