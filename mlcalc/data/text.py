"""Normalize and escape the text of a data file."""

import re
import unicodedata

MISSING_TEXTS = ("", "NA", "NaN", "nan")  # as written by spreadsheets, R and NumPy
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_control_characters(text: str) -> str:
    r"""Escape the control characters in `text`, so that it is safe to print in a terminal.

    >>> print(escape_control_characters("\x1b[2J"))
    \x1b[2J
    """
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def normalize_text(text: str) -> str:
    r"""Apply NFC normalization, replace no-break spaces, and strip outer whitespace.

    >>> normalize_text(" cafe\u0301\u00a0noir ") == "caf\u00e9 noir"
    True
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\u00a0", " ").replace("\u202f", " ")
    return text.strip()


def normalize_name(name: str) -> str:
    """Normalize a column name, and collapse its inner whitespace."""
    return " ".join(normalize_text(name).split())
