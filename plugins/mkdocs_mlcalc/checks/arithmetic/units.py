"""Interpret the text after a number: a scale such as "million", a unit, or any other label."""

import math
import re
from dataclasses import dataclass
from functools import cache

from mlcalc.units import UNIT_ALIASES, create_quantity

_SCALES = {
    "k": 1e3, "thousand": 1e3, "M": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9,
    "trillion": 1e12, "°": math.pi / 180,
}  # fmt: skip
_POWERS = {"": 1, " squared": 2, "^2": 2, "²": 2, " cubed": 3, "^3": 3, "³": 3}
_FACTOR = re.compile(rf"(?:({'|'.join(_SCALES)})(?: |$))?(.*?)( squared| cubed|\^[23]|[²³]|)")


@dataclass(frozen=True)
class Label:
    scale: float
    powers: tuple[tuple[str, int], ...]  # each name is a key of mlcalc's units, or a singular noun
    is_known: bool  # it has only scales and mlcalc's units


@cache
def parse_label(text: str) -> Label:
    scale, powers, is_known = 1.0, [], True
    for index, part in enumerate(re.split(r"(?:^| )per |/", text)):
        match = _FACTOR.fullmatch(part.strip())
        assert match
        scale_word, name, suffix = match.groups("")
        power = _POWERS[suffix] * (-1 if index else 1)
        scale *= _SCALES.get(scale_word, 1) ** power
        # A dollar sign is part of the literal, so "dollars" must not count as a second unit.
        if name and UNIT_ALIASES.get(name) != "USD":
            powers.append((UNIT_ALIASES.get(name, name.removesuffix("s")), power))
            is_known &= name in UNIT_ALIASES
    return Label(scale, tuple(powers), is_known)


@cache
def convert_to_base_units(label: Label) -> float:
    """The size of the known `label` in metres, grams, seconds and dollars. It imports pint."""
    unit = " * ".join(f"{name} ** {power}" for name, power in label.powers)
    return float(create_quantity(label.scale, unit).to_root_units().magnitude)  # type: ignore[attr-defined]
