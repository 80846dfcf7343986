"""Numbers with units. pint converts them, but does not parse text: it misreads "111,5 m²"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any, Protocol, TypeIs

import numpy as np

from mlcalc.errors import UnitError, suggest_name
from mlcalc.number_parsing import build_unsigned_pattern, parse_number


class Quantity(Protocol):
    """A number or an array with a unit: the part of pint's `Quantity` that mlcalc uses.

    It is a protocol because pint is imported only when a unit is first used.
    """

    @property
    def magnitude(self) -> Any: ...
    @property
    def units(self) -> object: ...
    @property
    def dimensionless(self) -> bool: ...
    @property
    def T(self) -> Iterable[Quantity]: ...
    def to(self, unit: str, /) -> Quantity: ...
    def to_reduced_units(self) -> Quantity: ...
    def is_compatible_with(self, unit: str, /) -> bool: ...
    def unit_items(self) -> Iterable[tuple[str, float]]: ...
    def __float__(self) -> float: ...
    def __pow__(self, exponent: float, /) -> Quantity: ...


@dataclass(frozen=True)
class Unit:
    """A unit's definition, its singular and plural labels, and its other accepted spellings."""

    definition: str  # in pint's notation
    singular: str
    plural: str
    spellings: tuple[str, ...] = ()


UNITS = {
    "m": Unit("[length]", "m", "m", ("metre", "metres", "meter", "meters")),
    "mm": Unit("m / 1000", "mm", "mm"),
    "cm": Unit("m / 100", "cm", "cm"),
    "km": Unit("1000 * m", "km", "km"),
    "inch": Unit("0.0254 * m", "inch", "inches", ("in",)),
    "ft": Unit("0.3048 * m", "ft", "ft", ("foot", "feet")),
    "mile": Unit("5280 * ft", "mile", "miles"),
    "sqm": Unit("m ** 2", "m²", "m²", ("m2", "m^2", "sq m", "square metres", "square meters")),
    "sqft": Unit("ft ** 2", "sq ft", "sq ft", ("ft²", "ft2", "ft^2", "square feet")),
    "ksqft": Unit("1000 * sqft", "thousand sq ft", "thousand sq ft"),
    "USD": Unit("[money]", "dollar", "dollars", ("$", "usd")),
    "kUSD": Unit("1000 * USD", "thousand dollars", "thousand dollars", ("$k",)),
    "MUSD": Unit("1000000 * USD", "million dollars", "million dollars", ("$M", "$million")),
    "g": Unit("[mass]", "g", "g"),
    "kg": Unit("1000 * g", "kg", "kg"),
    "s": Unit("[time]", "s", "s", ("second", "seconds")),
    "ms": Unit("s / 1000", "ms", "ms"),
    "minute": Unit("60 * s", "minute", "minutes", ("min",)),
    "hour": Unit("60 * minute", "hour", "hours", ("h",)),
    "day": Unit("24 * hour", "day", "days"),
    "year": Unit("365.25 * day", "year", "years"),
    "month": Unit("year / 12", "month", "months"),
    "knot": Unit("1852 * m / hour", "knot", "knots"),
    "degC": Unit("[temperature]", "°C", "°C"),
}
UNIT_ALIASES = {
    spelling: name
    for name, unit in UNITS.items()
    for spelling in (name, unit.singular, unit.plural, *unit.spellings)
}
# A comma may only group thousands: "111,5" could be either 111.5 or 1115.
_QUANTITY = re.compile(rf"([-−+]?)(\$?)({build_unsigned_pattern()})\s*([^\d\s,.].*)?")


@cache
def _get_registry() -> Any:
    import pint

    return pint.UnitRegistry([f"{name} = {unit.definition}" for name, unit in UNITS.items()])


def resolve_unit_name(spelling: str) -> str:
    """Return the key in `UNITS` for any accepted spelling of a unit.

    >>> resolve_unit_name("m²")
    'sqm'
    """
    if spelling not in UNIT_ALIASES:
        raise UnitError(
            f'"{spelling}" is not a unit of this course. {suggest_name(spelling, UNITS)}'
        )
    return UNIT_ALIASES[spelling]


def quantity(text: str | float, unit: str | None = None) -> Quantity:
    """Create a quantity from a text such as "1200 sqft" or "$300k", or from a number and `unit`.

    >>> round(convert_quantity(quantity("$300k"), "USD").magnitude)
    300000
    """
    if unit is not None:
        if is_quantity(text) or isinstance(text, str):
            raise UnitError(
                f'With unit="{unit}", `text` must be a bare number; got {text!r}. Give a number '
                'and a unit, or one text such as "1200 sqft".'
            )
        return create_quantity(_widen_dtype(text), resolve_unit_name(unit))
    match = _QUANTITY.fullmatch(" ".join(str(text).split()))
    sign, dollar, digits, unit_text = match.groups("") if match else ("",) * 4
    magnitude = parse_number(sign + digits)
    if magnitude is None or not (dollar or unit_text):
        raise UnitError(
            f'Cannot read "{text}" as one number and one unit. Write it like "1200 sqft", '
            '"111.5 m²" or "$300k": a point for decimals, and no spaces inside the number.'
        )
    return create_quantity(float(magnitude), resolve_unit_name(dollar + unit_text))


def _widen_dtype(magnitude: Any) -> Any:
    """Convert NumPy's fixed-width integers to float64, so that arithmetic cannot overflow."""
    if isinstance(magnitude, list | tuple):
        magnitude = np.array(magnitude)
    kind = getattr(getattr(magnitude, "dtype", None), "kind", "O")
    return magnitude.astype(float) if kind in "biuf" else magnitude


def is_quantity(value: object) -> TypeIs[Quantity]:
    """Return whether `value` is a pint quantity, without importing pint."""
    return type(value).__module__.startswith("pint") and hasattr(value, "magnitude")


def attach_unit[Magnitude](magnitude: Magnitude, unit: str | None) -> Magnitude | Quantity:
    """Return `magnitude` as a quantity in `unit`, or unchanged if `unit` is None."""
    return create_quantity(magnitude, unit) if unit else magnitude


def create_quantity(magnitude: object, unit: str) -> Quantity:
    """Create a pint quantity. `unit` is a key of `UNITS`, or an expression of such keys."""
    return _get_registry().Quantity(magnitude, unit)


def multiply_units(*units: str | None) -> str | None:
    """Return the unit expression for the product of `units`."""
    return " * ".join(f"({unit})" for unit in units if unit) or None


def divide_units(numerator: str | None, denominator: str | None) -> str | None:
    """Return the unit expression for `numerator` per `denominator`, as for a slope."""
    return numerator if not denominator else f"({numerator or 1}) / ({denominator})"


def convert_quantity(value: object, unit: str) -> Quantity:
    """Convert `value` to `unit`. Raises UnitError unless it is a compatible quantity."""
    if not is_quantity(value):
        raise UnitError(
            f"{value} has no unit, so it cannot be converted to {unit}. "
            "Give the inputs their units, with quantity(...) or x_unit= and y_unit=."
        )
    if not value.is_compatible_with(unit):
        raise UnitError(
            f"{value.units} cannot be converted to {unit}: they measure different things. "
            f"Give a value in {unit}, or in a unit of the same dimension."
        )
    return value.to(unit)


def split_unit(values: Any, unit: str | None = None) -> tuple[Any, str | None]:
    """Return the magnitudes of `values` and their unit.

    Quantities are converted to `unit`, if it is given. Plain numbers are taken to be in it.
    A dimensionless ratio, such as $150k / $600,000, is reduced to a plain number.
    """
    if hasattr(type(values), "with_units"):  # a column of a data set
        values = values.with_units()
    if is_quantity(values):
        if not unit and values.dimensionless:
            return values.to("").magnitude, None
        converted = convert_quantity(values, unit) if unit else values
        return converted.magnitude, str(converted.units)
    is_object_array = getattr(getattr(values, "dtype", None), "kind", "") == "O"
    cells = values.tolist() if is_object_array and hasattr(values, "tolist") else values
    if not contains_quantity(cells):
        return values, unit
    unit = unit or next(filter(None, (split_unit(cell)[1] for cell in cells)), None)
    return [_convert_cell(cell, unit) for cell in cells], unit


def contains_quantity(values: object) -> bool:
    """Return whether `values` is a list, or a list of rows, with a quantity in it."""
    if not isinstance(values, list | tuple):
        return False
    cell_types = set(map(type, values))
    if cell_types and cell_types <= {list, tuple}:
        cell_types = set(map(type, chain.from_iterable(values)))
    return any(t.__module__.startswith("pint") for t in cell_types)


def _convert_cell(cell: Any, unit: str | None) -> Any:
    if isinstance(cell, list | tuple):
        try:
            return [_convert_cell(entry, unit) for entry in cell]
        except UnitError:
            raise UnitError(
                "Got rows whose entries differ in dimension. "
                'Give features with units by column: {"size": [...], "age": [...]}.'
            ) from None
    if cell is None or (isinstance(cell, float) and np.isnan(cell)):
        return cell
    return convert_quantity(cell, unit).magnitude if unit else split_unit(cell)[0]
