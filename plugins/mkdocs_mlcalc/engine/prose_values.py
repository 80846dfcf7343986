"""Keep the reading of a value that stands in prose beside an operator, a power or a number."""

import re
from collections.abc import Iterator

from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import TOKEN, TOKEN_PATTERN, Fragment

CONTEXT_LENGTH = 40  # characters on each side of a value
_NUMBER_TEX = re.compile(r"-?(?:\\text\{\\\$\})?\d|\\text\{-?\d[\d,.]*(?:\\%)?\}$")
_UNSIGNED_NUMBER = re.compile(r"[\d,.]+")
_EMPHASIS = r"(?:</?(?:em|strong|b|i|mark)>)*"
_BEFORE_POWER = re.compile(
    rf"{_EMPHASIS}(?:[⁰¹²³⁴-⁹⁻ⁿ^]|&sup\d;|<sup>(?:[-−\d]|[a-z]<|{TOKEN})| (?:squared|cubed)\b)"
)
_OPERAND = rf"(?:[\d)²³]|{TOKEN}|\b[^\W\d]){_EMPHASIS}"
# A hyphen, an asterisk or a slash is also punctuation, so it counts only after an operand.
_AFTER_OPERATOR = re.compile(
    rf"(?:[−+×÷·±]|&(?:minus|times|divide);|{_OPERAND} [-*/]|(?<!\S)-(?! )) ?{_EMPHASIS}$"
)
_AFTER_DIVISION = re.compile(rf"(?:÷|&divide;|{_OPERAND} /) ?{_EMPHASIS}$")
_AFTER_SLASH = re.compile(rf"/ ?{_EMPHASIS}$")
_ADJACENT_PAIR = re.compile(rf"(?=((?<![\w.:])\d+|{TOKEN})(\d|{TOKEN}))")


def is_compound_number(fragment: Fragment) -> bool:
    """Whether `fragment` is a number with a sign, a unit or a power of ten."""
    return _is_number(fragment) and not _UNSIGNED_NUMBER.fullmatch(fragment.text)


def needs_brackets(text: str, before: str, after: str) -> bool:
    """For the `text` of a compound number, between the HTML `before` and `after` it."""
    if _BEFORE_POWER.match(after):
        return True
    if text.startswith(("−", "-")) and _AFTER_OPERATOR.search(before):
        return True
    if "× 10" in text:
        return bool(_AFTER_SLASH.search(before) or _AFTER_DIVISION.search(before))
    return " " in text and bool(_AFTER_DIVISION.search(before))


def find_fused_numbers(page: CompiledPage, prose: str) -> Iterator[tuple[int, str]]:
    """The offset and the error message of each value that directly adjoins another number."""
    for match in _ADJACENT_PAIR.finditer(prose):
        fragments = [page.get_fragment(s) for s in match.groups() if TOKEN_PATTERN.match(s)]
        left, right = map(page.to_plain_text, match.groups())
        if fragments and all(map(_is_number, fragments)) and left[-1].isdigit():
            message = (
                f'"{left}" and "{right}" are adjacent, so they would read as "{left}{right}". '
                "Put an operator or a word between them."
            )
            yield match.start(), message


def _is_number(fragment: Fragment) -> bool:
    return bool(fragment.tex and _NUMBER_TEX.match(fragment.tex))
