"""Read a page's file: its front matter, its body and its numbered headings."""

import re
from dataclasses import replace
from pathlib import Path

import yaml
from markdown.extensions.toc import slugify

from mkdocs_mlcalc.checks.markdown_regions import FENCE
from mkdocs_mlcalc.engine.yaml_limits import validate_expanded_size
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError, SourceLocation
from mkdocs_mlcalc.model.source import Heading, PageSource

MAX_FILE_BYTES = 2_000_000  # a long chapter has a fiftieth of this
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
BACKSLASH_HINT = "A backslash in double quotes is not TeX to YAML. Use single quotes."
_YAML_HINTS = {
    "escape": BACKSLASH_HINT,
    "hexdecimal": BACKSLASH_HINT,
    "tab character": "Indent with spaces, not tabs.",
    "cannot start any token": "Indent with spaces, and quote text that starts with a sign.",
}
_DEFAULT_YAML_HINT = (
    "Check the indentation, and put single quotes around text that holds a colon or starts with a "
    "brace. Inside them, write an apostrophe twice."
)
_HEADING = re.compile(
    rf"{FENCE}|<!--(?s:.*?)-->|^(?P<level>#{{1,6}}) +(?P<title>.*?)"
    r"(?: +\{:? *(?P<attributes>(?:[#.]|[\w-]+=)[^{}\n]*)\})? *$",
    re.M,
)


def read_text(path: Path, start: SourceLocation) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise PageError(f"The file is over {MAX_FILE_BYTES:,} bytes. Split it.", start)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        location = start.add_lines(error.object.count(b"\n", 0, error.start))
        raise PageError("The file is not UTF-8. Save it as UTF-8.", location) from None


def convert_yaml_error(error: yaml.YAMLError, start: SourceLocation) -> PageError:
    mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
    hints = (hint for keyword, hint in _YAML_HINTS.items() if keyword in str(problem))
    message = f"Bad YAML: {problem}. {next(hints, _DEFAULT_YAML_HINT)}"
    return PageError(message, start.add_lines(mark.line if mark else 0))


def read_page_source(path: Path, start: SourceLocation) -> PageSource:
    try:
        text = read_text(path, start)
        front_matter = FRONT_MATTER.match(text)
        meta = _parse_front_matter(front_matter[1] or "", start) if front_matter else {}
    except PageError as error:
        return PageSource(start, diagnostic=Diagnostic(error.location or start, str(error)))
    body_offset, chapter = front_matter.end() if front_matter else 0, meta.get("chapter")
    assert chapter is None or isinstance(chapter, int)
    source = PageSource(
        start.locate_offset(text, body_offset), text[:body_offset], "", meta, chapter
    )
    return replace_body(source, text[body_offset:])


def replace_body(source: PageSource, body: str) -> PageSource:
    headings = _parse_headings(body, source.chapter, int(str(source.meta.get("first_section", 1))))
    text = source.text.removesuffix(source.body) + body
    return replace(source, text=text, body=body, headings=headings)


def _parse_front_matter(text: str, start: SourceLocation) -> dict[str, object]:
    meta: object = {}
    try:
        loader = yaml.SafeLoader(text)
        if root := loader.get_single_node():
            validate_expanded_size(root, start)
            meta = loader.construct_document(root) or {}
    except yaml.YAMLError as error:
        raise convert_yaml_error(error, start.add_lines(1)) from None
    except RecursionError:
        raise PageError("The front matter is nested too deeply.", start) from None
    if not isinstance(meta, dict):
        raise PageError("Front matter is a list of `name: value` lines.", start)
    for key in ("chapter", "first_section"):
        if type(meta.get(key, 0)) is not int:
            location = start.locate_offset(text, text.find(key)).add_lines(1)
            raise PageError(f"`{key}` must be a whole number; got {meta[key]!r}.", location)
    return meta


def _parse_headings(body: str, chapter: int | None, next_section: int) -> tuple[Heading, ...]:
    headings = []
    for match in _HEADING.finditer(body):
        if not match["level"]:
            continue
        shorthand = re.sub(r"""(?<!\S)id=["']?([^\s"']+)["']?""", r"#\1", match["attributes"] or "")
        level, attributes, number = len(match["level"]), shorthand.split(), ""
        if chapter is not None and level == 1:
            number = str(chapter)
        elif chapter is not None and level == 2 and ".unnumbered" not in attributes:
            number, next_section = f"{chapter}.{next_section}", next_section + 1
        explicit_id = next((attribute[1:] for attribute in attributes if attribute[0] == "#"), "")
        anchor = explicit_id or slugify(match["title"], "-")
        line = body.count("\n", 0, match.start())
        headings.append(Heading(level, match["title"], anchor, number, bool(explicit_id), line))
    return tuple(headings)
