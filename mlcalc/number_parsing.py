"""Parse numbers from text: 1,234.5 with a decimal point, and 1.234,5 with a decimal comma.

Data files, widget fields, quantities and cited facts all use `parse_number`.
"""

import math
import re
from collections.abc import Collection
from decimal import Decimal
from functools import cache

DECIMAL_MARKS = {"point": ".", "comma": ","}
# For each decimal mark, every thousands separator that a data file may use with it.
FILE_GROUP_SEPARATORS = {".": ", '’", ",": ". '’"}

_MARK_VARIANTS = {".": ".．", ",": ","}
_IDENTIFIER = re.compile(r"0\d{2,}|\d{16,}")
_WITH_SYMBOL = re.compile(r"[-−]?[$€£¥៛₹(] ?[-−]?\d[\d.,]*\)?|[-−]?\d[\d.,]* ?[^\d.,]{1,6}")


def build_unsigned_pattern(decimal_mark: str = ".", group_separators: str = ",") -> str:
    """Return the regular expression of an unsigned number. It has no capturing groups."""
    grouped = rf"|(?!0)\d{{1,3}}(?:[{group_separators}]\d{{3}})+" if group_separators else ""
    fraction = rf"[{_MARK_VARIANTS[decimal_mark]}]\d+"
    return rf"(?:(?:\d+{grouped})(?:{fraction})?|{fraction})(?:[eE][-+]?\d+)?"


@cache
def compile_number_pattern(decimal_mark: str, group_separators: str) -> re.Pattern[str]:
    """Compile the regular expression of a number with an optional sign."""
    return re.compile("[-+−]?" + build_unsigned_pattern(decimal_mark, group_separators))


@cache
def _build_translation(decimal_mark: str, group_separators: str) -> dict[int, int | None]:
    marks = _MARK_VARIANTS[decimal_mark]
    return str.maketrans("−" + marks, "-" + "." * len(marks), group_separators)


def parse_number(
    text: str, decimal_mark: str = ".", group_separators: str = ","
) -> int | float | None:
    """Return the number in `text`, or None unless the whole text is one finite number.

    The result is an int if the text has no fraction and no exponent. Each character of
    `group_separators` may separate thousands.

    >>> parse_number("284,807"), parse_number("−2.5e3"), parse_number("111,5")
    (284807, -2500.0, None)
    >>> parse_number("1.234,5", decimal_mark=",", group_separators=".")
    1234.5
    """
    if not compile_number_pattern(decimal_mark, group_separators).fullmatch(text):
        return None
    literal = text.translate(_build_translation(decimal_mark, group_separators))
    if not math.isfinite(number := float(literal)):
        return None
    # Unlike int, Decimal has no limit on the count of leading zeros.
    return int(Decimal(literal)) if literal.lstrip("+-").isdecimal() else number


def parse_file_number(text: str, decimal_mark: str) -> float | None:
    """Parse a cell of a data file, which may use any of `FILE_GROUP_SEPARATORS`.

    >>> parse_file_number("1 234,5", ","), parse_file_number("1.234,5", ".")
    (1234.5, None)
    """
    number = parse_number(text, decimal_mark, FILE_GROUP_SEPARATORS[decimal_mark])
    return None if number is None else float(number)


_FILE_PATTERNS = {
    mark: compile_number_pattern(mark, separators)
    for mark, separators in FILE_GROUP_SEPARATORS.items()
}


def is_number(text: str) -> bool:
    """Return whether a cell is a number under either decimal mark."""
    return any(pattern.fullmatch(text) for pattern in _FILE_PATTERNS.values())


def is_ambiguous(text: str) -> bool:
    """Return whether a cell's value depends on the decimal mark.

    >>> is_ambiguous("1,234"), is_ambiguous("0,234"), is_ambiguous("1234")
    (True, False, False)
    """
    has_separator = "." in text or "," in text
    return has_separator and all(pattern.fullmatch(text) for pattern in _FILE_PATTERNS.values())


def detect_decimal_marks(texts: Collection[str]) -> set[str]:
    """Return each decimal mark that is the only one under which some text is a number."""
    return {
        mark
        for mark, other in ((".", ","), (",", "."))
        if not all(
            map(_FILE_PATTERNS[other].fullmatch, filter(_FILE_PATTERNS[mark].fullmatch, texts))
        )
    }


def is_identifier(text: str) -> bool:
    """Return whether a float would lose digits: a leading zero, or 16 digits or more."""
    return bool(_IDENTIFIER.fullmatch(text))


def has_symbol(text: str) -> bool:
    """Return whether `text` is a number with a prefix or suffix, such as $12, 12% or 12 kg."""
    return bool(_WITH_SYMBOL.fullmatch(text))
