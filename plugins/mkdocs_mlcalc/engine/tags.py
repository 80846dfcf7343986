"""Split Markdown into text, Jinja tags and `python run` blocks.

Jinja's own lexer would read TeX's doubled braces as a tag, and a heading's `{#id}` as a comment.
"""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from mkdocs_mlcalc.checks.markdown_regions import (
    CODE_ANNOTATION,
    FENCE,
    INLINE_CODE,
    SILENT_MASK,
    VALUE_MASK,
    Region,
    split_regions,
)
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation

STRING_LITERAL = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_NAMES = r"\(?\s*([A-Za-z_]\w*(?:\s*,\s*[A-Za-z_]\w*)*)\s*\)?"
_ASSIGNED_NAMES = re.compile(
    rf"\{{%[-+]?\s*(?:(?:set|for|with)\s+{_NAMES}|macro\s([^%]*))|^\s*{_NAMES}\s*=", re.M
)
_RAW = r"\{%[-+]?\s*raw\s*-?%\}(?P<raw>(?s:.*?))\{%[-+]?\s*endraw\s*[-+]?%\}"
# `{{` may be TeX or a dictionary. It certainly opens a tag if a space, a call or a filter follows.
_CERTAIN_OPENER = r"\{\{(?=-?\s|[A-Za-z_]\w+(?:[(\[]|\s*\|)|[A-Za-z_]\w*(?:\.|\s*\|\s*)[a-z_]\w)"
# `{#name}` is an id, so a comment without a space must end before any other brace.
_COMMENT = r"<!--(?s:.*?)-->|\{#[-+]?\s(?:(?!\{#)(?s:.))*?#\}|\{#[^{}\n]*#\}"
_IN_CODE = re.compile(rf"{_RAW}|(?P<open>\{{\{{(?= )|\{{%(?=[-+]? ))")
_IN_PROSE = re.compile(
    rf"{_RAW}|{FENCE}|{INLINE_CODE}|(?P<comment>{_COMMENT})|(?P<open>{_CERTAIN_OPENER}|\{{%)"
    r"|^[ \t>]*(?P<unclosed>```+|~~~+)\s*python run\b",
    re.M,
)
_IN_TAG = re.compile(rf"{STRING_LITERAL}|%\}}|[{{}}]", re.S)
# `run` may stand anywhere among the options, and all of them may be in attr_list's braces.
_RUN_INFO = re.compile(
    rf"\s*(?P<brace>\{{\s*)?\.?(?:python3?|py)(?P<before>(?:\s+\w+(?:=(?:{STRING_LITERAL}|\S+))?)*?)"
    r"[\s,]+\.?run\b(?P<after>.*?)(?(brace)\}\s*)",
    re.I,
)
_UNSPACED_OPENER = re.compile(r"\{\{(?!\{)")
_UNSPACED_TAG = re.compile(r"\{\{([^{}\\\n]+)\}\}")
_NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
_MEMBER_ACCESS = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]|\[)")
_TEX_ARGUMENT_BEFORE = re.compile(
    r"(?:[_^}\]]|\\(?:[dtc]?frac|binom|sqrt|(?:wide)?(?:hat|tilde)|bar|vec|d?dot|boxed|bm"
    r"|boldsymbol|operatorname|(?:text|math|over|under)[a-z]*))\Z"
)
_FORMAT_STRING = re.compile(r"""\b(?:r?[ft]|[ft]r)["']|\.format\(""")  # {{ is its escaped brace


@dataclass(frozen=True)
class Tag:
    kind: Literal["text", "print", "statement", "run", "silent"]
    start: int
    end: int
    content: str = ""
    options: str = ""  # of a block
    indent: str = ""
    error: str = ""  # one that does not stop the scan

    @property
    def keyword(self) -> str:
        """Of a statement."""
        match = re.match(r"\s*(\w+)", self.content) if self.kind == "statement" else None
        return match[1] if match else ""


def scan_tags(
    text: str, start: SourceLocation, known_names: Iterable[str], *, in_code: bool
) -> list[Tag]:
    """The tags of `text`, in order. `in_code` says whether tags in code are expanded too."""
    tags = list(_scan_range(text, start, _IN_PROSE, 0, len(text), in_code))
    if "{{" in (masked_text := mask_tags(text, tags)):
        names = {*find_assigned_names(text), *known_names}
        tags += _scan_unspaced_tags(text, masked_text, start, tags, names, in_code)
    return sorted(tags, key=lambda tag: tag.start)


def find_assigned_names(text: str) -> set[str]:
    """Those that a statement or a line of Python in `text` may assign."""
    return set(re.findall(r"\w+", " ".join(map(" ".join, _ASSIGNED_NAMES.findall(text)))))


def mask_raw_blocks(text: str, masked_text: str) -> str:
    """`masked_text`, with the content of each `raw` block of `text` masked too."""
    for match in re.finditer(_RAW, text):
        start, end = match.span("raw")
        if masked_text[match.start()] == SILENT_MASK:
            masked_text = masked_text[:start] + SILENT_MASK * (end - start) + masked_text[end:]
    return masked_text


def mask_tags(text: str, tags: Iterable[Tag]) -> str:
    """The author's own text at its original offsets, with every tag masked."""
    parts, offset = [], 0
    for tag in tags:
        if tag.kind != "text":
            mask = VALUE_MASK if tag.kind == "print" else SILENT_MASK
            parts += [text[offset : tag.start], mask * (tag.end - tag.start)]
            offset = tag.end
    return "".join([*parts, text[offset:]])


def _scan_range(
    text: str, start: SourceLocation, pattern: re.Pattern[str], offset: int, end: int, in_code: bool
) -> Iterator[Tag]:
    while match := pattern.search(text, offset, end):
        groups, offset = match.groupdict(), match.end()
        if groups["open"]:
            tag = _read_tag(text, start, match.start(), end)
            offset = tag.end
            yield tag
        elif groups["raw"] is not None:
            yield Tag("silent", match.start(), match.start("raw"))
            yield Tag("text", *match.span("raw"), groups["raw"])
            yield Tag("silent", match.end("raw"), match.end())
        elif fence := groups["unclosed"]:
            message = f"This block is never closed. End it with {fence} on a line alone."
            raise PageError(message, start.locate_offset(text, match.start()))
        elif groups["comment"]:
            yield Tag("silent", *match.span())
        elif groups["fence"] and (run := _RUN_INFO.fullmatch(groups["info"])):
            margin = re.compile(rf"^[ \t>]{{0,{len(groups['indent'])}}}", re.M)
            code, options = margin.sub("", groups["code"]), run["before"] + run["after"]
            error = ""
            if marker := CODE_ANNOTATION.search(code):
                error = (
                    f"A `python run` block cannot have the annotation {marker[0]}, because readers "
                    "edit and download its code. Write the note as a comment, or below the block."
                )
            yield Tag("run", *match.span(), code, options, groups["indent"], error)
        elif in_code:
            yield from _scan_range(text, start, _IN_CODE, *match.span(), in_code)


def _read_tag(text: str, start: SourceLocation, opening: int, end: int) -> Tag:
    is_print, depth = text[opening + 1] == "{", 0
    closer = "}}" if is_print else "%}"
    for match in _IN_TAG.finditer(text, opening + 2, end):
        if depth == 0 and text.startswith(closer, match.start()):
            content = text[opening + 2 : match.start()]
            if is_print and re.fullmatch(r"-\S.*(?<!-)", content, re.S):
                error = (
                    "Jinja reads {{- as an instruction to remove spaces, and drops the sign. "
                    "Write {{ -x }} for a negative value, or {{- x }} to remove spaces."
                )
                return Tag("print", opening, match.start() + 2, content, error=error)
            content = re.sub(r"\A[-+]|[-+]\Z", "", content)
            return Tag("print" if is_print else "statement", opening, match.start() + 2, content)
        depth += (match[0] == "{") - (match[0] in ("}", "%}"))
        if depth < 0 or (match[0] == "{" and text[match.end() : match.end() + 1] in "{%"):
            break
    raise PageError(
        f"This {text[opening : opening + 2]} is never closed. Add {closer}, or close its quotes.",
        start.locate_offset(text, opening),
    )


def _scan_unspaced_tags(
    text: str,
    masked_text: str,
    start: SourceLocation,
    tags: list[Tag],
    known_names: Container[str],
    in_code: bool,
) -> list[Tag]:
    """Tags without inner spaces: any in prose, and in maths or code those that name a value."""
    raw_ranges = [range(tag.start, tag.end) for tag in tags if tag.kind == "text"]
    unspaced_tags: list[Tag] = []
    for region in split_regions(masked_text):
        if region.kind in ("fence", "code") and not in_code:
            continue
        for match in _UNSPACED_OPENER.finditer(masked_text, region.start, region.end):
            offset, previous_end = match.start(), unspaced_tags[-1].end if unspaced_tags else 0
            if offset < previous_end or any(offset in span for span in raw_ranges):
                continue
            if region.kind == "prose":
                unspaced_tags.append(_read_tag(text, start, offset, len(text)))
            elif candidate := _UNSPACED_TAG.match(masked_text, offset):
                before = masked_text[max(previous_end, offset - 20) : offset]
                follows_argument = offset == previous_end > 0 and bool(unspaced_tags[-1].error)
                is_argument = follows_argument or bool(_TEX_ARGUMENT_BEFORE.search(before))
                if region.kind in ("fence", "code"):
                    is_tag = not is_argument and _is_tag_in_code(region, candidate, known_names)
                    tag = _read_tag(text, start, offset, len(text)) if is_tag else None
                else:
                    tag = _read_tag_in_maths(text, start, candidate, known_names, is_argument)
                unspaced_tags += [tag] if tag else []
    return unspaced_tags


def _is_tag_in_code(region: Region, candidate: re.Match[str], known_names: Container[str]) -> bool:
    name = _NAME.match(candidate[1].lstrip("-("))
    line_index = region.inner.count("\n", 0, max(candidate.start() - region.inner_start, 0))
    line = region.inner.split("\n")[line_index]
    is_known = name is not None and (name[0] in known_names or name[0] == "mlcalc")
    return is_known and not _FORMAT_STRING.search(line)


def _read_tag_in_maths(
    text: str,
    start: SourceLocation,
    candidate: re.Match[str],
    known_names: Container[str],
    is_argument: bool,
) -> Tag | None:
    """None for TeX. Doubled braces have a use in TeX only around a command's argument."""
    content = candidate[1]
    names = _NAME.findall(content)
    words = [name for name in names if len(name.partition("_")[0]) > 1]
    has_known_name = any(name in known_names for name in names)
    is_certain = has_known_name and _MEMBER_ACCESS.search(content)
    if is_certain or (not is_argument and (has_known_name or words)):
        return _read_tag(text, start, candidate.start(), len(text))
    if any(word in known_names for word in words):
        error = (
            f"{candidate[0]} could be TeX or a value. Write {{{content}}} for the letters, or "
            f"{{{{ {content} }}}} for the value."
        )
        return Tag("print", *candidate.span(), '"{}"', error=error)  # a valid TeX argument
    return None
