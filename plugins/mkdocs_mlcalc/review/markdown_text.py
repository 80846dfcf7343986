"""Write a page's text into Markdown, so that it stays text in a pull request and a terminal."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

MAX_TEXT_LENGTH = 400  # characters of one sentence, step or cell
CONTEXT_LENGTH = 60  # characters kept before the first difference of two longer texts
MAX_INLINE_EDITS = 4  # with more, the old and the new text are easier to read apart
_SPECIAL_CHARACTER = re.compile(r"[\\`*_\[\]<|~$]|&(?=#?\w+;)|^[#>+=-](?!\d)|^\d+(?=[.)] )")
_WORD = re.compile(r"(?:(?<![\w)])[-−]?[$€£]?)?\d+(?:[.,]\d+)*%?|[^\W\d]\w*|\s+|.")


def escape_markdown(text: str) -> str:
    return _SPECIAL_CHARACTER.sub(
        lambda match: f"{match[0]}\\" if match[0].isdecimal() else f"\\{match[0]}",
        _replace_control_characters(text),
    )


def format_text(text: str) -> str:
    return escape_markdown(_truncate_text(text))


def format_code(text: str) -> str:
    text = _replace_control_characters(_truncate_text(text)).strip()
    backticks = "`" * (1 + _count_backticks(text))
    return f"`{text}`" if backticks == "`" else f"{backticks} {text} {backticks}"


def format_fence(lines: Iterable[str], language: str = "text") -> list[str]:
    lines = [_replace_control_characters(line) for line in lines]
    backticks = "`" * max(3, 1 + _count_backticks("".join(lines)))
    return [f"{backticks}{language}", *lines, backticks]


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def format_replacement(old: str, new: str) -> str:
    """Either may be empty."""
    if old == new:
        return format_text(new)
    return " ".join(
        _emphasize_text(text, mark) for text, mark in ((old, "~~"), (new, "**")) if text
    )


def format_edit(old: str, new: str) -> list[str]:
    """One line with the old words struck out and the new ones bold, or a line for each text."""
    old_words, new_words = map(_WORD.findall, _trim_common_prefix(old, new))
    # Spaces are junk, or two unrelated texts would match at each of them.
    edits = SequenceMatcher(str.isspace, old_words, new_words, autojunk=False).get_opcodes()
    segments = [
        (tag == "equal", "".join(old_words[i:j]), "".join(new_words[k:m]))
        for tag, i, j, k, m in edits
    ]
    if sum(not is_equal for is_equal, _, _ in segments) <= MAX_INLINE_EDITS:
        return [_join_segments(segments)]
    additions = [(is_equal, "", text) for is_equal, _, text in segments]
    return [f"Was: {escape_markdown(''.join(old_words))}", f"Now: {_join_segments(additions)}"]


def _join_segments(segments: Iterable[tuple[bool, str, str]]) -> str:
    """Each is whether it is unchanged, its old text and its new text."""
    line = ""
    for is_equal, old, new in segments:
        text = escape_markdown(new) if is_equal else format_replacement(old, new)
        # Markdown ignores a mark that has a letter outside it and punctuation inside it.
        is_ambiguous = re.fullmatch(r"[^\W_](?:\*\*|~~)\W.*", line[-1:] + text) or (
            text[:1].isalnum() and re.search(r"\W(?:\*\*|~~)\Z", line)
        )
        line += " " * bool(is_ambiguous) + text
    return line


def _emphasize_text(text: str, mark: str) -> str:
    """Markdown allows no space just inside a mark."""
    core = text.strip()
    return text.replace(core, f"{mark}{format_text(core)}{mark}") if core else text


def _trim_common_prefix(old: str, new: str) -> tuple[str, str]:
    """Cut short from their starts, two long texts could look the same."""
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    start = next(differences, min(len(old), len(new))) - CONTEXT_LENGTH
    if start > 0 and max(len(old), len(new)) > MAX_TEXT_LENGTH:
        old, new = f"…{old[start:]}", f"…{new[start:]}"
    return _truncate_text(old), _truncate_text(new)


def _truncate_text(text: str) -> str:
    return text if len(text) <= MAX_TEXT_LENGTH else f"{text[:MAX_TEXT_LENGTH]}…"


def _replace_control_characters(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _count_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
