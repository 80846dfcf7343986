"""Format a value for a reader, or refuse one that cannot be printed."""

import datetime
import re
from collections.abc import Iterator, Mapping, MappingView
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np
from jinja2 import Undefined

from mkdocs_mlcalc.model.diagnostics import PageError
from mlcalc.display.numbers import (
    EXACT_FIGURES,
    FormattedNumber,
    NotDefined,
    format_tex_text,
    is_sequence,
    show,
)
from mlcalc.units import is_quantity

MAX_LIST_LENGTH = 500
MAX_CELLS = 5_000  # of a table or a matrix
_REPR = re.compile(r"<[^<>]* at 0x[0-9a-fA-F]+>|<(?:bound method|built-in|class ')")


def get_items(value: Any, limit: int = MAX_LIST_LENGTH) -> list[object] | None:
    """The items of anything that reads as a list."""
    is_series = hasattr(type(value), "to_list")
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if not (is_sequence(value) or is_series or isinstance(value, Iterator | MappingView)):
        return None
    items = list(islice(value, limit + 1))
    validate_count(len(items), limit)
    return items


def validate_count(count: int, limit: int) -> None:
    if count > limit:
        raise PageError(f"A list of over {limit:,} values is too long to print. Show a few: [:5].")


def format_value(value: object, figures: int = EXACT_FIGURES) -> FormattedNumber:
    """A value as text and as TeX. Lists read as prose."""
    if isinstance(value, FormattedNumber):
        return value
    if isinstance(value, str | bool | np.bool_ | datetime.date) and not _REPR.search(str(value)):
        return FormattedNumber(str(value), format_tex_text(str(value)))
    if isinstance(value, Undefined):
        return FormattedNumber(str(value), "")  # a strict one raises, and names what is undefined
    if (items := get_items(value)) is not None:
        return _format_matrix(items, figures) if is_matrix(items) else _format_list(items, figures)
    if isinstance(value, Real | NotDefined | np.ndarray) or is_quantity(value):
        return show(value, figures)
    raise PageError(_describe_unprintable(value))


def is_matrix(items: Any) -> bool:
    if not is_sequence(items) or not len(items) or not all(map(is_sequence, items)):
        return False
    return len({len(row) for row in items}) == 1


def _format_list(items: list[Any], figures: int) -> FormattedNumber:
    parts = [format_value(item, figures) for item in items]
    if not parts:
        return FormattedNumber("none", format_tex_text("none"))
    *others, last = (part.text for part in parts)
    text = f"{', '.join(others)} and {last}" if others else last
    return FormattedNumber(
        text, r",\ ".join(p.tex for p in parts), exact=all(p.exact for p in parts)
    )


def _format_matrix(rows: list[Any], figures: int) -> FormattedNumber:
    validate_count(len(rows) * len(rows[0]), MAX_CELLS)
    cells = [[format_value(cell, figures) for cell in get_items(row) or ()] for row in rows]
    text = "; ".join(", ".join(cell.text for cell in row) for row in cells)
    tex = r" \\ ".join(" & ".join(cell.tex for cell in row) for row in cells)
    exact = all(cell.exact for row in cells for cell in row)
    return FormattedNumber(f"[{text}]", rf"\begin{{bmatrix}} {tex} \end{{bmatrix}}", exact=exact)


def _describe_unprintable(value: object) -> str:
    if value is None:
        return "The value is None, which is no answer. Print a part of the result that has a value."
    if isinstance(value, str):
        return "The text holds an object's repr. Print one of the object's values."
    if callable(value):
        return "This is a function that was not called. Add its brackets: (...)."
    names = value if isinstance(value, Mapping) else dir(value)
    parts = [str(name) for name in names if not str(name).startswith("_")]
    return (
        f"This is a whole {type(value).__name__}, not a value to print. "
        f"Pass it to table(...), or print one of its parts: {', '.join(parts[:16])}."
    )
