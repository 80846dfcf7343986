"""The units that a student may type beside a number: those of `mlcalc`, and other common ones."""

from collections.abc import Mapping
from itertools import product

from mlcalc.units import UNIT_ALIASES

PERCENT, PERCENTAGE_POINT = "percent", "percentage point"
# A multiple of a unit, as that unit and a factor. The browser parses "k", "thousand" and "million".
MULTIPLES = {"kUSD": ("USD", 1e3), "MUSD": ("USD", 1e6), "ksqft": ("sqft", 1e3)}
CURRENCIES = ("USD", "euro", "pound", "riel", "yen", "rupee", "baht")
# Separated by "|". The name is a spelling too, and "(s)" stands for the singular and the plural.
_EXTRA_SPELLINGS = {
    PERCENT: "%|per cent|pct",
    PERCENTAGE_POINT: "percentage points|percent point(s)|% point(s)|%pt(s)|%p|pp|p.p",
    "USD": "US$|US dollar(s)",
    "euro": "euros|€|EUR",
    "pound": "pounds|£|GBP|lb(s)",
    "riel": "riels|៛|KHR",
    "yen": "¥|JPY",
    "rupee": "rupees|₹|INR",
    "baht": "฿|THB",
    "cent": "cents|¢",
    "mm": "millimetre(s)|millimeter(s)",
    "cm": "centimetre(s)|centimeter(s)",
    "km": "kilometre(s)|kilometer(s)|kms",
    "mile": "mi",
    "sqm": "square metre|square meter|metres squared|meters squared",
    "sqft": "square foot|sq feet|feet squared",
    "hectare": "hectares|ha",
    "litre": "litres|liter(s)|L|ltr(s)",
    "millilitre": "millilitres|milliliter(s)|mL",
    "gallon": "gallons|gal",
    "mg": "milligram(s)",
    "g": "gram(s)|gramme(s)",
    "kg": "kilogram(s)|kilogramme(s)|kilo(s)|kgs",
    "tonne": "tonnes|ton(s)|t",
    "ms": "millisecond(s)",
    "s": "sec(s)",
    "minute": "mins",
    "hour": "hr(s)",
    "day": "d",
    "week": "weeks|wk(s)",
    "month": "mo",
    "year": "yr(s)|y|year(s) old",
    "knot": "kn|kt",
    "km/h": "kph|kmh|kilometres per hour|kilometers per hour",
    "mph": "miles per hour",
    "degC": "°|C|deg|degree(s)|degree(s) C|degree(s) Celsius|Celsius",
    "degF": "°F|°|F|deg|degree(s)|degree(s) F|degree(s) Fahrenheit|Fahrenheit",
    "watt": "watts|W",
    "kW": "kilowatt(s)",
    "kWh": "kilowatt-hour(s)|kilowatt hour(s)",
    "volt": "volts|V",
    "calorie": "calories|cal|kcal",
    "bit": "bits",
    "byte": "bytes",
    "kB": "kilobyte(s)",
    "MB": "megabyte(s)",
    "GB": "gigabyte(s)",
    "pixel": "pixels|px",
}


def _collect_spellings() -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for spelling, name in UNIT_ALIASES.items():
        if name not in MULTIPLES:
            spellings.setdefault(name, []).append(spelling)
    for name, extras in _EXTRA_SPELLINGS.items():
        expanded = f"{name}|{extras.replace('(s)', '')}|{extras.replace('(s)', 's')}".split("|")
        spellings[name] = list(dict.fromkeys([*spellings.get(name, ()), *expanded]))
    return spellings


SPELLINGS = _collect_spellings()


def spell_power(name: str, power: float) -> list[str]:
    """Return the spellings of the unit `name` to a positive `power`."""
    templates = {
        1: ["{}"],
        2: ["{}^2", "{}2", "{} squared", "square {}", "squared {}", "sq {}"],
        3: ["{}^3", "{}3", "{} cubed", "cubic {}"],
    }.get(int(power) if power % 1 == 0 else 0, [f"{{}}^{power:g}"])
    return [template.format(text) for template in templates for text in SPELLINGS[name]]


def spell_compound_unit(powers: Mapping[str, float]) -> tuple[list[str], float]:
    """Return the spellings of a product of `powers` of units, and the multiple in its numerator.

    For kUSD per sqft, they include "dollars per sq ft" and "per ft2", and the multiple is 1000.
    """
    numerators, denominators, multiple = [], [], 1.0
    for name, power in powers.items():
        base, factor = MULTIPLES.get(name, (name, 1))
        spellings = spell_power(base, abs(power))
        if power > 0:
            numerators.append(spellings)
            multiple *= factor**power
        else:
            prefixes = {1: [""], 1e3: ["thousand ", "1000 ", "k"], 1e6: ["million "]}[factor]
            denominators.append([f"per {a}{b}" for a, b in product(prefixes, spellings)])
    # "$" stands before the answer box, so what is typed may lack it, or all that follows it.
    is_money_rate = denominators and numerators == [SPELLINGS["USD"]]
    partial = ["$", *map(" ".join, product(*denominators))] if is_money_rate else []
    return [*map(" ".join, product(*numerators, *denominators)), *partial], multiple
