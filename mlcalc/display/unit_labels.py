"""Format a unit beside a number, and in a column heading."""

from typing import Any

from mlcalc.units import UNITS, Quantity, create_quantity, is_quantity

_CURRENCY_SUFFIXES = {"USD": "", "kUSD": "k", "MUSD": " million"}
_BASE_UNITS = {"kUSD": "USD", "MUSD": "USD", "ksqft": "sqft"}
_POWER_SUFFIXES: dict[float, str] = {1: "", 2: " squared", 3: " cubed"}


def reduce_units(value: Quantity) -> Quantity:
    """Cancel units of the same dimension: USD per thousand sq ft, times sq ft, is USD."""
    return value.to_reduced_units()


def simplify_quantity(value: Any) -> Any:
    """Return `value` in the unit that it is displayed in, or as a number if its units cancel."""
    if not is_quantity(value):
        return value
    reduced = reduce_units(value)
    return reduced if dict(reduced.unit_items()) else reduced.magnitude


def expand_multiples(value: Quantity) -> Quantity:
    """Convert thousands or millions of a unit in the numerator to that unit."""
    factors = (
        f"{_BASE_UNITS.get(name, name) if power > 0 else name} ** {power}"
        for name, power in value.unit_items()
    )
    return value.to(" * ".join(factors))


def _format_unit_powers(powers: dict[str, float], *, one: bool) -> str:
    def format_power(name: str, power: float, is_singular: bool) -> str:
        label = UNITS[name].singular if is_singular else UNITS[name].plural
        return label + _POWER_SUFFIXES.get(power, f" to the power {power:g}")

    numerator = " × ".join(
        format_power(name, power, one) for name, power in powers.items() if power > 0
    )
    denominators = [
        f"per {format_power(name, -power, True)}" for name, power in powers.items() if power < 0
    ]
    return " ".join(filter(None, [numerator, *denominators]))


def get_unit_affixes(value: Quantity, *, one: bool) -> tuple[str, str]:
    """Return the prefix and the suffix of a quantity. `one` selects the singular label."""
    powers = dict(value.unit_items())
    numerator_units = [name for name, power in powers.items() if power > 0]
    prefix = suffix = ""
    if (
        len(numerator_units) == 1
        and numerator_units[0] in _CURRENCY_SUFFIXES
        and powers[numerator_units[0]] == 1
    ):
        prefix, suffix = "$", _CURRENCY_SUFFIXES[numerator_units[0]]
        del powers[numerator_units[0]]
    unit_text = _format_unit_powers(powers, one=one)
    return prefix, f"{suffix} {unit_text}".rstrip()


def format_unit_label(unit: str | None) -> str:
    """Return the plural label of `unit`, or "" for None.

    >>> format_unit_label("kUSD")
    'thousand dollars'
    """
    if not unit:
        return ""
    if unit in UNITS:
        return UNITS[unit].plural
    return _format_unit_powers(dict(create_quantity(1, unit).unit_items()), one=False)


def with_label(name: str, unit: str | None) -> str:
    """Return a heading or an axis label with its unit, such as "size (sq ft)"."""
    return f"{name} ({format_unit_label(unit)})" if unit else name
