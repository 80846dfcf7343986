"""Find front matter that the build would ignore. An ignored `chapter` publishes the page."""

import re
from collections.abc import Iterator
lazy from difflib import SequenceMatcher

from mkdocs_mlcalc.model.diagnostics import Diagnostic
from mkdocs_mlcalc.model.source import PageSource

MIN_SIMILARITY = 0.7
_KEY_TYPES = {
    "chapter": int,
    "first_section": int,
    "lesson": bool,
    "book": bool,
    "description": str,
}
_CHAPTER_SYNONYM = re.compile(r"(ch|chap|chapter)(n|no|nr|num|number|id|index)?")
_UNPARSED_CHAPTER = re.compile(
    r"\A(?:\s|<!--(?s:.*?)-->)*+(?:[-+–—]+[ \t]*\n\s*)?(?:[ \t]*\w+ *[:=].*\n)*?"
    r"[ \t]*(chapter) *[:=] *\d+[ \t]*$",
    re.I | re.M,
)


def check_front_matter(source: PageSource) -> Iterator[Diagnostic]:
    if source.chapter is None and (match := _UNPARSED_CHAPTER.match(source.body)):
        yield Diagnostic(
            source.start.locate_offset(source.body, match.start(1)),
            "`chapter` is outside the front matter, which must start on the first line of the "
            "file, between two lines of `---`.",
        )
    for key in map(str, source.meta):
        for known_key in _KEY_TYPES:
            if key not in _KEY_TYPES and _is_misspelling(source, key, known_key):
                message = f'The front matter key "{key}" has no effect. Did you mean "{known_key}"?'
                yield Diagnostic(source.locate_key(key), message)


def _is_misspelling(source: PageSource, key: str, known_key: str) -> bool:
    """Any other key is a variable, so a similar name alone is not an error."""
    if known_key in source.meta:
        return False
    name, known_name = (re.sub(r"[\W_]", "", text).casefold() for text in (key, known_key))
    if name == known_name:
        return True
    value = source.meta.get(key)
    value_type = int if str(value).isdecimal() else type(value)
    if value_type is not _KEY_TYPES[known_key]:
        return False
    is_similar = (known_key == "chapter" and _CHAPTER_SYNONYM.fullmatch(name)) or (
        abs(len(name) - len(known_name)) <= 1
        and SequenceMatcher(None, name, known_name).ratio() >= MIN_SIMILARITY
    )
    variable_use = rf"\{{[{{%](?:(?![%}}]\}}).)*\b{re.escape(key)}\b"
    return bool(is_similar) and not re.search(variable_use, source.text, re.S)
