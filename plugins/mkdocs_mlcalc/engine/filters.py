"""Filters. Jinja's own round half to even and turn a bad number into zero, so ours replace them."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, pairwise
from numbers import Integral, Real
from typing import Any

import numpy as np
from jinja2 import Environment, pass_environment
from jinja2.filters import do_round, make_attrgetter

from mkdocs_mlcalc.engine.format_strings import format_percent_style
from mkdocs_mlcalc.engine.integers import widen_integers
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.engine.values import MAX_CELLS, MAX_LIST_LENGTH, format_value, validate_count
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Markup
from mlcalc import display
from mlcalc.display.numbers import is_sequence
from mlcalc.display.rounding import round_to_places, to_decimal
from mlcalc.display.unit_labels import simplify_quantity
from mlcalc.units import attach_unit, convert_quantity, is_quantity, resolve_unit_name, split_unit


def convert_unit(value: Any, name: str) -> Any:
    if isinstance(value, display.FormattedNumber):
        raise PageError(f'Convert first and round last: | unit("{name}") | digits(...).')
    return convert_quantity(attach_unit(*split_unit(value)), resolve_unit_name(name))


def remove_unit(value: Any) -> Any:
    """The number that would be displayed, without its unit, for use inside a formula."""
    magnitudes, unit = split_unit(value)
    if unit is None:
        return magnitudes
    simplified = simplify_quantity(attach_unit(magnitudes, unit))
    result = simplified.magnitude if is_quantity(simplified) else simplified
    is_list = isinstance(magnitudes, list) and isinstance(result, np.ndarray)
    return result.tolist() if is_list else result


def round_number(value: Any, precision: int = 0, method: str = "common") -> Any:
    """Unlike `digits`, gives a number that can be worked with further."""

    def round_scalar(number: Any) -> float:
        decimal = to_decimal(number, places=precision)
        if method != "common":
            return do_round(float(decimal), precision, method)  # type: ignore[arg-type]
        if isinstance(number, Integral):  # a float cannot hold every integer
            return int(round_to_places(decimal, precision))
        return display.round_half_up(number, precision)

    return _map_magnitudes(round_scalar, value)


def truncate_number(value: Any) -> Any:
    def truncate_scalar(number: Any) -> int:
        return int(to_decimal(number) if isinstance(number, float) else number)

    return _map_magnitudes(truncate_scalar, value)


def convert_to_float(value: Any) -> float | list[Any]:
    """pint converts a ratio to its number, and raises an error for any other quantity."""
    return [convert_to_float(item) for item in value] if is_sequence(value) else float(value)


def _map_magnitudes(function: Callable[[Any], object], value: Any) -> Any:
    """Apply `function` to each number in the unit that it is displayed in, and keep that unit."""
    if is_quantity(value := simplify_quantity(value)):
        return _map_magnitudes(function, value.magnitude) * value.units
    if is_sequence(value):
        return [_map_magnitudes(function, item) for item in value]
    return function(value)


@pass_environment
def join_values(
    environment: Environment, values: Iterable[object], d: str = "", attribute: str | None = None
) -> str:
    """The parameters have the names of Jinja's own `join`."""
    if attribute is not None:
        values = map(make_attrgetter(environment, attribute), values)
    items = list(islice(values, MAX_CELLS + 1))
    is_markup = all(isinstance(item, Markup | TemplateText) for item in items)
    validate_count(len(items), MAX_CELLS if is_markup else MAX_LIST_LENGTH)
    texts = [format_value(item).text for item in items]
    if all(isinstance(item, Real) for item in items) and not set(texts) <= {"0", "1"}:
        _validate_separator(d, texts)
    return d.join(texts)


def _validate_separator(separator: str, texts: list[str]) -> None:
    for left, right in pairwise(texts):
        if not separator or (separator == "," and re.match(r"\d{3}(?!\d)", right)):
            raise PageError(
                f'"{left}" and "{right}" would read as "{left}{separator}{right}". '
                'Give `join` a separator with a space, such as ", ".'
            )


@pass_environment
def sum_values(
    environment: Environment, iterable: Iterable[Any], attribute: str | None = None, start: Any = 0
) -> Any:
    """The parameters have the names of Jinja's own `sum`."""
    if attribute is not None:
        iterable = map(make_attrgetter(environment, attribute), iterable)
    return sum(map(widen_integers, iterable), widen_integers(start))


FILTERS: dict[str, Callable[..., object]] = {
    "digits": display.digits,
    "sig": display.sig,
    "sci": display.sci,
    "percent": display.percent,
    "compact": display.compact,
    "unit": convert_unit,
    "bare": remove_unit,
    "round": round_number,
    "format": format_percent_style,
    "join": join_values,
    "sum": sum_values,
    "string": lambda value: format_value(value).text,
    "float": convert_to_float,
    "int": truncate_number,
}
