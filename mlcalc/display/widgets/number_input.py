"""Parse the lists of numbers that a student types or pastes. Ambiguous input is rejected."""

import re

import numpy as np

from mlcalc.arrays import Array
from mlcalc.errors import InputError
from mlcalc.number_parsing import compile_number_pattern, parse_number

MAX_CHARACTERS = 2_000
MAX_MAGNITUDE = 1e12
_MINUS = str.maketrans("−–", "--")
_NUMBER = compile_number_pattern(".", "")
_TRAILING_POINT = re.compile(r"^([-+]?\d+)\.(?=[eE]|$)")  # "3." is read as 3
_SEPARATOR = re.compile(r"(?:[ \t;]|,(?=[\s;]|$)|(?<!\d)\s|\s(?!\d))+")
_GROUPING = re.compile(r"[,\s]")  # a spreadsheet may group thousands with a no-break space
_THOUSANDS_GROUP = re.compile(r"0\d\d(?:\.\d*)?")


def parse_number_list(text: str, columns: int = 1) -> Array:
    """Parse one list of numbers or, with several `columns`, a row for each line.

    >>> parse_number_list("15, 10; −3  2e3").tolist()
    [15.0, 10.0, -3.0, 2000.0]
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long. Use at most {MAX_CHARACTERS:,} characters.")
    lines = [line.strip() for line in text.translate(_MINUS).strip().strip("[]").splitlines()]
    rows = [chunks for line in lines if (chunks := [c for c in _SEPARATOR.split(line) if c])]
    if not rows:
        raise InputError("This is empty. Type a number.")
    rows = [_split_at_commas(row, columns, is_only_row=len(rows) == 1) for row in rows]
    if columns == 1:
        return np.array([_parse_token(token) for row in rows for token in row])
    numbers = [[_parse_token(token) for token in row] for row in rows]
    for line, row in enumerate(numbers, start=1):
        if len(row) != columns:
            raise InputError(f"Each line needs {columns} numbers, but line {line} has {len(row)}.")
    return np.array(numbers)


def _split_at_commas(chunks: list[str], columns: int, *, is_only_row: bool) -> list[str]:
    """Split at commas with no following space, but only where that is unambiguous."""
    parts = chunks[0].split(",")
    if len(chunks) == 1 and (1 < len(parts) == columns or (is_only_row and len(parts) > 2)):
        return parts
    for chunk in chunks:
        if _GROUPING.search(chunk) and all(map(_is_number, _GROUPING.split(chunk))):
            raise InputError(
                f'"{_truncate_text(chunk)}" could be one number or several. '
                "Use a point for decimals, nothing between thousands, and a space between numbers."
            )
    return chunks


def _parse_token(token: str) -> float:
    if not token:
        raise InputError("A number is missing beside a comma.")
    if not _is_number(token):
        raise InputError(f'"{_truncate_text(token)}" is not a number.')
    if _THOUSANDS_GROUP.fullmatch(token):
        raise InputError(f'"{token}" looks like part of a number. Write thousands with no gap.')
    number = parse_number(_strip_trailing_point(token), group_separators="")
    if number is None or abs(number) > MAX_MAGNITUDE:
        raise InputError(
            f'"{_truncate_text(token)}" is too large. Stay within {MAX_MAGNITUDE:,.0f}.'
        )
    if 0 < abs(number) < 1 / MAX_MAGNITUDE:
        raise InputError(
            f'"{_truncate_text(token)}" is too close to zero. Use 0, or a larger number.'
        )
    return float(number)


def _is_number(token: str) -> bool:
    return bool(_NUMBER.fullmatch(_strip_trailing_point(token)))


def _strip_trailing_point(token: str) -> str:
    return _TRAILING_POINT.sub(r"\1", token)


def _truncate_text(token: str) -> str:
    return token if len(token) <= 20 else f"{token[:20]}…"


def format_number_list(values: object) -> str:
    """Format `values` as a field's text, which parses back to the same numbers.

    >>> format_number_list([1200.0, -0.5])
    '1200, -0.5'
    """
    rows = np.atleast_2d(np.asarray(values, dtype=float)).tolist()
    return "\n".join(", ".join(f"{number:.12g}" for number in row) for row in rows)
