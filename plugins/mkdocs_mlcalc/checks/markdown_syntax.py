"""Find markup that Markdown would print as raw text, or drop, without an error."""

import re
from collections.abc import Container, Iterator

from mkdocs_mlcalc.checks.fences import check_fences
from mkdocs_mlcalc.checks.html_tags import check_html_tags
from mkdocs_mlcalc.checks.markdown_blocks import TABLE_RULE
from mkdocs_mlcalc.checks.markdown_regions import (
    SILENT_MASK,
    VALUE_MASK,
    mask_verbatim_text,
    split_regions,
)

_REFERENCE_HINT = 'is another tool\'s cross-reference. Write {{ ref("id") }}.'
_BOX_HINT = 'is another tool\'s box. Write !!! note "Title", and indent the text by four spaces.'
_HINTS_BY_PATTERN = {
    r"(?=[-@\\{:])(?:(?<![\w/])-?@(?i:fig|tbl|tab|sec|eq|lst|thm|def|exm)[-:][\w-]+|\\?@ref\([^)\n]*\)"
    rf"|(?:\{{(?:num|eq)?ref\}}|\{{(?:eq|doc)\}}"
    rf"|:(?:num)?ref:|:eq:)(?={VALUE_MASK}))": _REFERENCE_HINT,
    rf"\[-?@\w[^\]\n]*\](?![(\[])|\{{cite(?::\w+)?\}}(?={VALUE_MASK})": (
        'is another tool\'s citation. Write {{ cite("id") }}, or use a footnote.'
    ),
    r"^[ \t]*:{3,} *[{\w].*|(?<=>) *\[![A-Za-z]+\]": _BOX_HINT,
    r"(?<!\w)\^\[[^\]\n]* [^\]\n]*\]": (
        "is an inline footnote. Write [^name] here, and [^name]: with its text on another line."
    ),
    r"^[ \t>]*(?:`{3,}|~{3,})[^`~\n]*$": (
        "has no matching fence. Open and close a block with equal fences, each on its own line."
    ),
    r"\{#(?:[-+]?\s|[^{}\n]*$)": "opens a comment that is never closed. Add #}.",
    r"(?<!\S)[-+]?[%#]\}": "closes no tag. Add the opening brace and sign, or remove it.",
    r"^#+ .*[^\s)\]*]\{#[\w-]+\}|^#+ .* \{-\}": (
        "has attributes that are not read. Write {#id} or {.unnumbered} after a space."
    ),
    r"(?<!\\)\$[a-zA-Z][_^]\w|\b[a-zA-Z][_^]\{[^{}\n]*\}": (
        "is outside any maths. Enclose it in $...$."
    ),
}
_HINTS = [(re.compile(pattern, re.M), hint) for pattern, hint in _HINTS_BY_PATTERN.items()]
_FOOTNOTE = re.compile(
    rf"^[ \t>{SILENT_MASK}]*\[\^(?P<defined>[^\]\n]+)\]:|(?<!\\)\[\^(?P<used>[^\]\n]+)\]", re.M
)
_SINGLE_BRACES = re.compile(
    r"(?<![\\{])\{\s*(?P<name>[A-Za-z_]\w*)"
    r"(?P<rest>(?:\.[a-z_]|[(\[]|\s*\|\s*[a-z]{3}|\s*[-+*/] )[^{}\n]*)?\s*\}"
)
_PAGE_ONLY_MARKUP = re.compile(
    r"(?P<footnote>(?<!\\)\[\^[\w-]+\])|^[ \t]*(?:(?P<tab>===\+? \")|(?P<task>[-*+] \[[ xX]\] )"
    r"|(?P<box>(?:!!!|\?\?\?\+?) \w)|(?P<abbreviation>\*\[[^\]\n]+\]:))",
    re.M,
)
_CELL_SEPARATOR = re.compile(r"(?<!\\)\|")


def check_markdown_syntax(
    masked_text: str, variable_names: Container[str], *, is_complete: bool
) -> Iterator[tuple[int, str]]:
    """The offset and message of each error. `is_complete` is false if other files add text."""
    yield from check_fences(masked_text)
    text, parts = mask_verbatim_text(masked_text), []
    for region in split_regions(text):
        is_prose = region.kind == "prose"
        parts.append(region.inner if is_prose else VALUE_MASK * (region.end - region.start))
        if region.kind in ("maths", "display"):
            for match in _SINGLE_BRACES.finditer(region.inner):
                if match["name"] in variable_names and (match["rest"] or "").startswith("."):
                    yield region.inner_start + match.start(), _describe_single_braces(match[0])
    prose = "".join(parts)
    for pattern, hint in _HINTS:
        for match in pattern.finditer(prose):
            yield match.start(), f'"{match[0].replace(VALUE_MASK, "").strip()}" {hint}'
    yield from _check_braces(prose, variable_names)
    yield from _check_tables(prose)
    if is_complete:
        yield from _check_footnotes(prose)
        yield from check_html_tags(prose)


def find_page_only_markup(text: str) -> str | None:
    """The kind of the first markup that a caption, a definition or a question cannot show."""
    if not _PAGE_ONLY_MARKUP.search(text):
        return None
    prose = (r.inner for r in split_regions(mask_verbatim_text(text)) if r.kind == "prose")
    match = _PAGE_ONLY_MARKUP.search(VALUE_MASK.join(prose))
    return match.lastgroup if match else None


def _check_braces(prose: str, variable_names: Container[str]) -> Iterator[tuple[int, str]]:
    reported_ends = set()
    for match in _SINGLE_BRACES.finditer(prose):
        name, rest = match["name"], match["rest"] or ""
        # A set of one letter, such as {x}, is notation even if a variable has that name.
        is_variable = name in variable_names and (len(name) > 1 or rest.startswith("."))
        if is_variable or re.match(r"""\(["']|\.\w+\(""", rest):
            reported_ends.add(match.end())
            yield match.start(), _describe_single_braces(match[0])
    depth = 0
    for brace in re.finditer(r"\\.|[{}]|\n\n", prose):
        depth = 0 if brace[0] == "\n\n" else depth + (brace[0] == "{") - (brace[0] == "}")
        if depth < 0:
            depth, is_doubled = 0, prose[max(brace.start() - 1, 0) : brace.end()] == "}}"
            if is_doubled and brace.start() not in reported_ends:
                yield brace.start(), "This }} closes no tag: a brace is missing. Open it with {{."


def _describe_single_braces(source: str) -> str:
    expression = source[1:-1].strip()
    return f"A brace is missing in {source}. Write {{{{ {expression} }}}} to print the value."


def _check_footnotes(prose: str) -> Iterator[tuple[int, str]]:
    matches = list(_FOOTNOTE.finditer(prose))
    definitions: dict[str, int] = {}
    for match in matches:
        if name := match["defined"]:
            # With a statement between them, the two may be in different branches.
            if name in definitions and SILENT_MASK not in prose[definitions[name] : match.end()]:
                yield match.start(), f"The footnote [^{name}] is defined twice. Rename one."
            definitions[name] = match.end()
    if any(VALUE_MASK in name for name in definitions):
        return
    for match in matches:
        if (name := match["used"]) and name not in definitions and VALUE_MASK not in name:
            message = f"The footnote [^{name}] has no text. Add a line that starts with [^{name}]:."
            yield match.start(), message


def _check_tables(prose: str) -> Iterator[tuple[int, str]]:
    """A row that contains a statement is skipped, because its cell count is not yet known."""
    offset, previous_row, column_count = 0, "", 0
    for line in prose.split("\n"):
        row = line.lstrip(" \t>").rstrip()
        if not row:
            column_count = 0
        elif not column_count and "|" in previous_row and TABLE_RULE.match(row):
            column_count, header_count = _count_cells(row), _count_cells(previous_row)
            if header_count != column_count and SILENT_MASK not in previous_row:
                message = (
                    f"The table's header has {header_count} cells, but its row of dashes has "
                    f"{column_count}. Make them equal, and write \\| for a bar inside a cell."
                )
                yield offset, message
                column_count = max(column_count, header_count)
        elif column_count and SILENT_MASK not in row and _count_cells(row) > column_count:
            message = (
                f"This row has more cells than the header: {_count_cells(row)}, not "
                f"{column_count}. Write \\| for a bar inside a cell, or put it in $...$."
            )
            yield offset, message
        offset, previous_row = offset + len(line) + 1, row


def _count_cells(row: str) -> int:
    return len(_CELL_SEPARATOR.split(row.removeprefix("|").removesuffix("|")))
