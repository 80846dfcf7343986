"""Round half up, after removing floating-point error from digits that are not displayed."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from mlcalc.errors import InputError

RELIABLE_DIGITS = 12
FLOAT_DIGITS = 15  # every decimal with this many significant digits survives conversion to float
_GUARD_DIGITS = 3  # kept beyond the last displayed digit, so that it is not rounded twice
_HALF_UP_CONTEXT = Context(prec=700, rounding=ROUND_HALF_UP)  # enough digits for the largest float


def to_decimal(value: Any, *, places: int = 0, figures: int = 0) -> Decimal:
    """Convert a finite number to a Decimal with `RELIABLE_DIGITS` significant digits.

    It keeps more if they are needed to display `places` decimal places or `figures` digits.

    >>> to_decimal(0.1 + 0.2), to_decimal(2.0**40)
    (Decimal('0.3'), Decimal('1099511627776'))
    """
    if isinstance(value, bool) or not isinstance(value, Real):
        raise InputError(f"Expected a number, but got {type(value).__name__}.")
    if isinstance(value, Integral):
        return Decimal(int(value))
    if not math.isfinite(value):
        description = "NaN (not a number)" if math.isnan(value) else "infinite"
        raise InputError(
            f"The value is {description}, so it cannot be formatted. Check the inputs that it was "
            "computed from."
        )
    # Widening a float32 would append digits that it never had.
    shortest = Decimal(str(value if isinstance(value, np.floating) else float(value)))
    displayed_digits = max(figures, shortest.adjusted() + 1 + _validate_places(places))
    if displayed_digits >= FLOAT_DIGITS:
        return shortest
    kept_digits = min(max(RELIABLE_DIGITS, displayed_digits + _GUARD_DIGITS), FLOAT_DIGITS)
    return Decimal(f"{float(shortest):.{kept_digits}g}")


def count_figures(number: Decimal) -> int:
    """Return the number of significant digits in `number`, without trailing zeros."""
    return len(number.normalize(_HALF_UP_CONTEXT).as_tuple().digits)


def _validate_places(places: int) -> int:
    if isinstance(places, bool) or not isinstance(places, Integral) or abs(places) > 340:
        raise InputError(f"`places` must be an integer from -340 to 340; got {places!r}.")
    return int(places)


def round_to_places(number: Decimal, places: int) -> Decimal:
    """Round `number` half up to `places` decimal places."""
    return number.quantize(Decimal(1).scaleb(-_validate_places(places)), context=_HALF_UP_CONTEXT)


def round_to_figures(number: Decimal, figures: int) -> Decimal:
    """Round `number` half up to `figures` significant digits."""
    if figures < 1:
        raise InputError(f"`figures` must be at least 1; got {figures}.")
    if not number:
        return Decimal(0)
    rounded = round_to_places(number, figures - 1 - number.adjusted())
    return round_to_places(rounded, figures - 1 - rounded.adjusted())  # 9.99 may have become 10.0


def round_percentage(proportion: Any, places: int) -> Decimal:
    """Return `proportion` in per cent, with more than `places` places if it would become 100 or 0.

    >>> round_percentage(0.99997, 0), round_percentage(0.0004, 0)
    (Decimal('99.997'), Decimal('0.04'))
    """
    percentage = to_decimal(proportion, places=_validate_places(places) + 2) * 100
    rounded = round_to_places(percentage, places)
    if abs(rounded) in (0, 100):
        # A smaller difference from 0 or 1 is indistinguishable from floating-point error.
        percentage = round_to_places(to_decimal(proportion, figures=FLOAT_DIGITS), 14) * 100
        while abs(rounded) in (0, 100) and 0 < abs(percentage) < 100:
            places += 1
            rounded = round_to_places(percentage, places)
    return rounded


def round_half_up(value: float, places: int = 0) -> float:
    """Round `value` to `places` decimal places, with ties away from zero.

    >>> round_half_up(0.125, 2)
    0.13
    """
    return float(round_to_places(to_decimal(value, places=places), places)) + 0.0
