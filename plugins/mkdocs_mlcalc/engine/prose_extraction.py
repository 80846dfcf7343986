"""Take a page's plain prose out before it is compiled, and put it back afterwards.

What remains, the skeleton, is all that the page's results can depend on. So a page that was only
reworded is not run again, and its build loads neither NumPy nor any data.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from mkdocs_mlcalc.checks.arithmetic.prose_tokens import find_arithmetic_spans, is_calculation
from mkdocs_mlcalc.checks.boxes import check_boxes
from mkdocs_mlcalc.checks.markdown_regions import SILENT_MASK, VALUE_MASK, Region, split_regions
from mkdocs_mlcalc.checks.markdown_syntax import check_markdown_syntax
from mkdocs_mlcalc.checks.numerals import describe_typed_number, find_typed_numbers
from mkdocs_mlcalc.checks.typed_references import find_typed_references
from mkdocs_mlcalc.engine.sources import replace_body
from mkdocs_mlcalc.engine.statements import group_block_statements
from mkdocs_mlcalc.engine.tags import find_assigned_names, mask_raw_blocks, mask_tags, scan_tags
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import FIRST_TOKEN, PROSE_MARK, RESERVED_CHARACTERS
from mkdocs_mlcalc.model.records import Record
from mkdocs_mlcalc.model.source import PageSource

_PLAIN = rf"[^\n{{}}$`~\\<={VALUE_MASK}{SILENT_MASK}]"
# A digit directly before a value stays in the skeleton, where the two are checked together.
_PROSE = rf"[^\W\d_]{_PLAIN}*(?<!\s)(?!(?<=\d){VALUE_MASK})"
# Whole lines of one indentation, so that the structure of boxes stays in the skeleton, or else a
# part of one line. So a segment that contains a line break never shares a line with a tag.
_SEGMENT = re.compile(
    rf"^(?P<indent> *)(?P<lines>{_PROSE}$(?:\n+(?P=indent){_PROSE}$)*)|(?<!\S)(?P<part>{_PROSE})",
    re.M,
)
_HEADING_OR_BOX = re.compile(r"^[ \t>]*(?:#|!!!|\?\?\?).*", re.M)
_PARAGRAPH = re.compile(r"^ *\S.*(?:\n *\S.*)*", re.M)
_UNPAIRED_DELIMITER = re.compile(r"(?<!\\)[$`]")  # it may be paired once the statements have run
_INCLUDE = re.compile(r"\{%[-+]?\s*(?:include|import|from|extends)\b")
_CAPTURING_KEYWORDS = ("macro", "set", "call", "filter", "block", "trans")  # code sees their text


@dataclass(frozen=True)
class ExtractedProse:
    skeleton: PageSource
    segments: tuple[str, ...] = ()
    skeleton_lines: tuple[int, ...] = ()  # of each segment's placeholder
    removed_line_counts: tuple[int, ...] = (0,)  # line breaks in the segments before each
    diagnostics: tuple[Diagnostic, ...] = ()
    records: tuple[Record, ...] = ()

    def get_file_line(self, skeleton_line: int) -> int:
        index = bisect_left(self.skeleton_lines, skeleton_line)
        return skeleton_line + self.removed_line_counts[index]


def check_prose(
    text: str, masked_text: str, start: SourceLocation, notation: Sequence[str]
) -> list[Diagnostic]:
    """The typed numbers and malformed boxes of a lesson's Markdown."""
    numbers = find_typed_numbers(masked_text, notation)
    errors = [(offset, describe_typed_number(number)) for offset, number in numbers]
    errors += check_boxes(masked_text)
    return [Diagnostic(start.locate_offset(text, offset), message) for offset, message in errors]


def check_syntax(
    text: str, masked_text: str, start: SourceLocation, *, is_page: bool = False
) -> list[Diagnostic]:
    """The markup that would reach a reader as raw text, or be dropped."""
    errors = check_markdown_syntax(
        mask_raw_blocks(text, masked_text),
        find_assigned_names(text),
        is_complete=is_page and not _INCLUDE.search(text),
    )
    return [Diagnostic(start.locate_offset(text, offset), message) for offset, message in errors]


def extract_prose(source: PageSource, notation: Sequence[str]) -> ExtractedProse:
    body = source.body
    if RESERVED_CHARACTERS.search(source.text):
        return ExtractedProse(source)
    try:
        tags = scan_tags(body, source.start, source.meta, in_code=source.is_lesson)
    except PageError:  # compiling the page reports it
        return ExtractedProse(source)
    masked_text = mask_tags(body, tags)
    diagnostics = tuple(
        check_prose(body, masked_text, source.start, notation) if source.is_lesson else ()
    )
    diagnostics += tuple(check_syntax(body, masked_text, source.start, is_page=True))
    try:
        groups = group_block_statements(body, tags, source.start)
    except PageError:
        return ExtractedProse(source, diagnostics=diagnostics)
    captured_ranges = [
        range(group[0].start, group[-1].end)
        for group in groups
        if group[0].keyword in _CAPTURING_KEYWORDS
    ]
    segments: list[str] = []
    parts, lines, offset, line = [], [], 0, source.start.line
    for start, end in _find_segments(masked_text):
        if any(start in captured_range for captured_range in captured_ranges):
            continue
        line += body.count("\n", offset, start)
        parts += [body[offset:start], f"{PROSE_MARK}{len(segments)}{PROSE_MARK}"]
        segments.append(body[start:end])
        lines.append(line)
        offset = end
    line_counts = tuple(accumulate((segment.count("\n") for segment in segments), initial=0))
    skeleton = replace_body(source, "".join([*parts, body[offset:]]))
    skeleton = replace(skeleton, start=replace(source.start, in_skeleton=True))
    references = find_typed_references(masked_text, source.start, notation, body)
    records = tuple(references if source.is_lesson else ())
    return ExtractedProse(
        skeleton, tuple(segments), tuple(lines), line_counts, diagnostics, records
    )


def _find_segments(masked_text: str) -> Iterator[tuple[int, int]]:
    def mask_match(match: re.Match[str]) -> str:
        return SILENT_MASK * len(match[0])

    regions = list(split_regions(masked_text))
    prose = "".join(
        region.inner if region.kind == "prose" else SILENT_MASK * (region.end - region.start)
        for region in regions
    )
    # Arithmetic is checked against the page's values, so its operators and words are not prose.
    for start, end in find_arithmetic_spans("".join(map(_mask_as_operand, regions))):
        prose = prose[:start] + re.sub(r"\S+", mask_match, prose[start:end]) + prose[end:]
    prose = _PARAGRAPH.sub(
        lambda match: mask_match(match) if _UNPAIRED_DELIMITER.search(match[0]) else match[0],
        _HEADING_OR_BOX.sub(mask_match, prose),
    )
    return (match.span("lines" if match["lines"] else "part") for match in _SEGMENT.finditer(prose))


def _mask_as_operand(region: Region) -> str:
    """Text of the same length, in which inline maths is one operand and code is none."""
    if region.kind == "prose":
        return region.inner.replace("\\$", " $")
    operand = chr(FIRST_TOKEN) if is_calculation(region.inner) else VALUE_MASK
    return (operand if region.kind == "maths" else "|").ljust(region.end - region.start)
