"""Recognise calendar years, which take no thousands separator."""

import re
from collections.abc import Iterable
from numbers import Real
from typing import Any

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_YEAR_WORDS = {"year", "years", "yr"}
_NAMED_YEARS = range(1000, 3000)
_UNNAMED_YEARS = range(1900, 2100)  # narrower, since the values are the only evidence


class Year(int):
    """An integer from a data set's column of calendar years."""


def is_year_name(name: str) -> bool:
    """Return whether `name`, a heading or an identifier, denotes a calendar year.

    >>> is_year_name("YearBuilt"), is_year_name("sales_per_year")
    (True, False)
    """
    words = {word.lower() for word in _WORD.findall(name)}
    return bool(words & _YEAR_WORDS) and "per" not in words


def is_year(value: Any, *, is_named: bool = True) -> bool:
    """Return whether `value` is a whole number in the range of calendar years."""
    years = _NAMED_YEARS if is_named else _UNNAMED_YEARS
    return isinstance(value, Real) and years.start <= float(value) < years.stop and not value % 1


def is_year_column(name: str, values: Iterable[Any]) -> bool:
    """Return whether all the numbers in `values` are years. Text and missing values are skipped."""
    is_named = is_year_name(name)
    numbers = (value for value in values if isinstance(value, Real) and value == value)
    if (first := next(numbers, None)) is None or not is_year(first, is_named=is_named):
        return False
    return all(is_year(number, is_named=is_named) for number in numbers)
