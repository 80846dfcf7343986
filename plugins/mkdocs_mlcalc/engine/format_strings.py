"""`"%.2f" % x` and `"{:.2f}".format(x)`, with the rounding and the units of the other filters."""

import re
from collections.abc import Callable
from string import Formatter
from typing import Any

import numpy as np

from mkdocs_mlcalc.engine.values import format_value
from mkdocs_mlcalc.model.diagnostics import PageError
from mlcalc.display.rounding import round_percentage, round_to_figures, round_to_places, to_decimal
from mlcalc.display.unit_labels import get_unit_affixes, simplify_quantity
from mlcalc.units import is_quantity

_NEGATIVE_ZERO = re.compile(r"(?<!\w)-(?=0(?:\.0+)?(?![.\d]))")
_PERCENT_FIELD = re.compile(r"%(?:\((?P<name>[^)]*)\))?(?P<spec>[-+ #\d.]*.?)", re.S)
_PRECISION = re.compile(r"(?:\.(?P<precision>\d+))?(?P<type>[a-zA-Z%]?)$")
_DEFAULT_PRECISION = 6  # Python's


def format_percent_style(pattern: Any, *values: Any, **kwargs: Any) -> str:
    """Serves both `"%.2f" | format(x)` and `"%.2f" % x`."""
    if not isinstance(pattern, str):
        raise PageError("`format` starts from a pattern. To round a number, write | digits(2).")
    if len(values) == 1 and isinstance(values[0], tuple):
        values = values[0]
    fields = [field for field in _PERCENT_FIELD.finditer(pattern) if field["spec"] != "%"]
    if (field_count := sum(field["name"] is None for field in fields)) != len(values):
        raise PageError(f'The pattern "{pattern}" takes {field_count} values; got {len(values)}.')
    remaining = iter(values)

    def replace_field(field: re.Match[str]) -> str:
        if field["spec"] == "%":
            return "%"
        value = next(remaining) if field["name"] is None else kwargs[field["name"]]
        return _format_field(value, field["spec"], lambda item, spec: f"%{spec}" % (item,))

    return _PERCENT_FIELD.sub(replace_field, pattern)


def format_braces(pattern: str, *values: Any, **kwargs: Any) -> str:
    """Serves `"{:.2f}".format(x)`."""
    return _HalfUpFormatter().vformat(pattern, values, kwargs)


class _HalfUpFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return _format_field(value, format_spec, format)


def _format_field(value: Any, spec: str, apply_spec: Callable[[Any, str], str]) -> str:
    text = format_value(value).text  # refuses a value that cannot be printed
    value, match = simplify_quantity(value), _PRECISION.search(spec)
    assert match
    if is_quantity(value):
        if match["type"] in ("", "s") and not match["precision"]:
            return apply_spec(text, spec)
        number = _format_field(value.magnitude, spec, apply_spec)
        prefix, suffix = get_unit_affixes(value, one=number == "1")
        return "-" * number.startswith("-") + prefix + number.removeprefix("-") + suffix
    if not isinstance(value, float | np.floating):
        return apply_spec(value, spec)
    if spec in ("", "s"):
        return text
    precision = int(match["precision"] or _DEFAULT_PRECISION)
    match match["type"].lower():
        case "f":
            rounded = round_to_places(to_decimal(value, places=precision), precision)
        case "%":
            percentage = round_percentage(value, precision)
            places = max(precision, -int(percentage.as_tuple().exponent))
            rounded, spec = percentage / 100, f"{spec[: match.start()]}.{places}%"
        case "e" | "g" | "" if match["type"] or match["precision"]:
            figures = max(precision + (match["type"] in ("e", "E")), 1)
            rounded = round_to_figures(to_decimal(value, figures=figures), figures)
        case _:
            rounded = to_decimal(value)
    return _NEGATIVE_ZERO.sub("", apply_spec(float(rounded), spec))
