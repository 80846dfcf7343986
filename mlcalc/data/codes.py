"""Recognize columns of codes, some of which have the syntax of a number."""

import re
from collections.abc import Collection
from typing import Any

from mlcalc.number_parsing import is_number

MAX_OPTION = 30  # of a multiple-choice question
_SMALL_OPTION = 12
_CODE = re.compile(r"[A-Z].*\d|\d.*[A-Z]|[a-z]\d|\d[-/_]\d|^\d\d?(?:, ?\d\d?){2,}$")
_OPTION_LIST = re.compile(r"[1-9]\d?(?:,[1-9]\d?)*")
_FRACTION = re.compile(r"[-+−]?\d*[.,]\d+")


def is_code(text: str) -> bool:
    """Return whether `text` is an alphanumeric code or a list, rather than a number or a word.

    >>> [is_code(text) for text in ("PC 200", "85123A", "1,2,4", "about 3", "1E5")]
    [True, True, True, False, False]
    """
    return bool(_CODE.search(text[:100])) and not is_number(text)


def has_codes(cells: Collection[Any]) -> bool:
    """Return whether some of `cells` are codes, and none is a measurement with a fraction."""
    return any(isinstance(cell, str) and is_code(cell) for cell in cells) and not any(
        map(_is_fraction, cells)
    )


def has_option_lists(cells: Collection[Any]) -> bool:
    """Return whether `cells` could be the selected options of a multiple-choice question.

    >>> has_option_lists(["1,3", "2"]), has_option_lists(["1,3", "0,5"])
    (True, False)
    """
    selections = []
    for cell in cells:
        if (options := _parse_options(cell)) is None:
            return False
        selections.append(options)
    lengths = set(map(len, selections))
    is_sorted = all(options == sorted(options) for options in selections)
    is_small = all(max(options) <= _SMALL_OPTION for options in selections)
    # Decimals rarely have two of these three properties in every cell.
    return max(lengths, default=0) > 1 and sum((is_sorted, is_small, 1 in lengths)) >= 2


def _parse_options(cell: Any) -> list[int] | None:
    text = str(cell) if isinstance(cell, str) else str(cell).removesuffix(".0")
    if not _OPTION_LIST.fullmatch(text):
        return None
    options = list(map(int, text.split(",")))
    return options if max(options) <= MAX_OPTION and len(set(options)) == len(options) else None


def _is_fraction(cell: Any) -> bool:
    if isinstance(cell, str):
        return bool(_FRACTION.fullmatch(cell)) and _parse_options(cell) is None
    return isinstance(cell, float) and not cell.is_integer()
