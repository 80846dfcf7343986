"""Split Markdown into regions of prose, code and maths."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from mkdocs_mlcalc.checks.markdown_blocks import classify_lines
from mkdocs_mlcalc.model.fragments import TOKEN

VALUE_MASK = "\x01"  # replaces a {{ }} in a page's masked source
SILENT_MASK = "\x02"  # replaces anything that prints none of the author's text

FENCE = (
    r"^(?P<indent>[ \t>]*)(?P<fence>`{3,}(?!`)|~{3,}(?!~))(?P<info>[^`\n]*)\n"
    r"(?P<code>(?:.*\n)*?)[ \t>]*(?P=fence)[ \t]*$"
)
_SOFT_BREAK = r"\n(?![ \t]*$)"  # a line break that does not end the paragraph
INLINE_CODE = rf"(?<![`\\])(?P<ticks>`+)(?!`)(?P<inline>(?:.|{_SOFT_BREAK})+?)(?<!`)(?P=ticks)(?!`)"
# No space is allowed just inside the dollars, nor a digit after them, so "$5 and $6" is prose.
_DOLLARS = (
    rf"\$(?![\s$])(?P<dollars>(?:\\.|[^\\$\n`]|{_SOFT_BREAK})+?)"
    rf"(?<![\s(])\$(?![\d{VALUE_MASK}]|{TOKEN})"
)
_NUMBER = rf"(?:[\d{VALUE_MASK}]|{TOKEN})"
# With a space inside, it is maths only if it looks like a formula and neither dollar is a price's.
_SPACED_DOLLARS = (
    rf"\$(?<!\w\$)(?<!{_NUMBER}\$)(?<!{_NUMBER} \$)(?!{_NUMBER}|[).,/])"
    r"(?P<spaced> *[a-zA-Z] *"
    r"|(?=[^$\n]*?(?:[\\_^=+<>]|\b[a-zA-Z](?:\(| ?[-/,] ?[a-zA-Z]\b)))[^$\n`]+)"
    rf"\$(?![^\s.,;:!?)*]| {_NUMBER})"
)
# Elsewhere than at the end of a line, \[ and \] may be Markdown's escaped brackets.
_BRACKETS = (
    r"(?:(?<!\S)(?=\\\[(?s:\\[^\[\]]|[^\\])+?\\\][ \t]*$)"
    r"|(?=\\\[(?:\s|[^\]\n]*?(?:[=^+]|\b\w_|\\[a-zA-Z]))))"
    r"\\\[(?P<brackets>(?s:\\\\|\\[^\[\]]|[^\\])+?)\\\]"
)
CODE_ANNOTATION = re.compile(r"(?:#|//|--) ?\(\d+\)(?:!|$)", re.M)
TEX_COMMENT_LINE = re.compile(r"(?<=\n)[ \t>]*%.*\n")
_VERBATIM_ELEMENT = re.compile(
    rf"(?=^|[`<])(?:{FENCE}|{INLINE_CODE}|<(?P<element>code|pre|kbd|samp|tt|script|style)\b[^<>]*>"
    r"(?P<content>(?s:.*?))</(?P=element)>)",
    re.M,
)
_BLOCK_OPENERS = ("$$", "\\[", "\\begin", "```", "~~~")
_MAY_BE_VERBATIM = re.compile(r"</(?:code|pre|kbd|samp|tt|script|style)>|^(?: {4}|\t)", re.M)
_REGION = re.compile(
    r"(?=^|[$`\\])(?:"  # so that the alternatives are not tried at every character
    + "|".join([
        FENCE,
        r"\$`(?P<backticked>[^`\n]+)`\$",
        INLINE_CODE,
        r"\$\$(?P<display>(?s:\\.|[^\\$])+?)\$\$",
        _BRACKETS,
        r"(?P<environment>\\begin\{(?P<name>\w+\*?)\}(?s:.*?)\\end\{(?P=name)\})",
        rf"\\\((?P<round>(?:\\[^()]|[^\\\n]|{_SOFT_BREAK})+?)\\\)",
        r"\\[$\\`]",
        _DOLLARS,
        _SPACED_DOLLARS,
    ])
    + ")",
    re.M,
)  # fmt: skip
type RegionKind = Literal["prose", "fence", "code", "maths", "display"]
_KINDS_BY_GROUP: dict[str, RegionKind] = {
    "code": "fence",
    "inline": "code",
    "display": "display",
    "brackets": "display",
    "environment": "display",
    "round": "maths",
    "backticked": "maths",
    "spaced": "maths",
    "dollars": "maths",
}


@dataclass(frozen=True)
class Region:
    kind: RegionKind
    start: int
    end: int
    inner_start: int
    inner: str  # without its delimiters


def split_regions(text: str) -> Iterator[Region]:
    """The regions cover `text`, in order."""
    offset = 0
    for match in _REGION.finditer(text):
        for group, kind in _KINDS_BY_GROUP.items():
            if match[group] is not None:
                start = match.start()
                if kind == "fence" and match["info"].strip() in ("math", "{math}"):
                    kind, start = "display", match.start("fence")
                yield Region("prose", offset, start, offset, text[offset:start])
                yield Region(kind, start, match.end(), match.start(group), match[group])
                offset = match.end()
    yield Region("prose", offset, len(text), offset, text[offset:])


def mask_verbatim_text(text: str) -> str:
    """`text` at the same offsets, with indented code and the content of `<code>` masked."""
    if not _MAY_BE_VERBATIM.search(text):
        return text

    def mask_content(match: re.Match[str]) -> str:
        if not match["element"]:
            return match[0]
        start, end = match.span("content")
        return text[match.start() : start] + VALUE_MASK * (end - start) + text[end : match.end()]

    text = _VERBATIM_ELEMENT.sub(mask_content, text)
    # Code or a formula of several lines counts as one line, whatever their own indentation.
    parts = []
    for region in split_regions(text):
        source = text[region.start : region.end]
        parts.append(source if region.kind == "prose" else source.replace("\n", VALUE_MASK))
    sources, offset = "".join(parts).split("\n"), 0
    # A masked statement or block has no indentation of its own, so it must not end a box.
    visible_sources = (source if source.strip(f" {SILENT_MASK}") else "" for source in sources)
    parts = []
    for source, line in zip(sources, classify_lines(visible_sources), strict=True):
        is_code = line.kind == "code" and not line.content.startswith(_BLOCK_OPENERS)
        parts.append(VALUE_MASK * len(source) if is_code else text[offset : offset + len(source)])
        offset += len(source) + 1
    return "\n".join(parts)
