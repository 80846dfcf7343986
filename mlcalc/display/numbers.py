"""Format numbers as text and as TeX."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from numbers import Integral
from typing import Any

import numpy as np

from mlcalc.display.rounding import (
    FLOAT_DIGITS,
    RELIABLE_DIGITS,
    count_figures,
    round_percentage,
    round_to_figures,
    round_to_places,
    to_decimal,
)
from mlcalc.display.unit_labels import expand_multiples, get_unit_affixes, simplify_quantity
from mlcalc.display.years import Year
from mlcalc.errors import UnitError
from mlcalc.units import is_quantity

EXACT_FIGURES = 9  # a number with at most this many significant digits is not rounded
DEFAULT_FIGURES = 4
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_TEX_TEXT = str.maketrans(
    {character: "\\" + character for character in "$%&#_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
)


@dataclass(frozen=True)
class FormattedNumber:
    """A number as text and as TeX. `exact` is false if it was rounded."""

    text: str
    tex: str
    value: float | None = None  # before rounding
    exact: bool = True

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class NotDefined:
    """An undefined result, such as precision when nothing was predicted positive."""

    reason: str

    def __str__(self) -> str:
        return "undefined"


def format_tex_text(text: str) -> str:
    """Escape `text` and wrap it in a TeX text command."""
    return rf"\text{{{text.translate(_TEX_TEXT)}}}" if text else ""


def _add_affixes(formatted: FormattedNumber, before: str, after: str) -> FormattedNumber:
    is_negative = formatted.text.startswith("−")
    return replace(
        formatted,
        text="−" * is_negative + before + formatted.text[is_negative:] + after,
        tex="-" * is_negative
        + format_tex_text(before)
        + formatted.tex[is_negative:]
        + format_tex_text(after),
    )


def _format_positional(rounded: Decimal, number: Decimal, group: bool = True) -> FormattedNumber:
    text = format(rounded if rounded else abs(rounded), ",f" if group else "f")
    return FormattedNumber(
        text.replace("-", "−"), text.replace(",", "{,}"), exact=rounded == number
    )


def _format_scientific(rounded: Decimal, number: Decimal) -> FormattedNumber:
    if not rounded:
        return FormattedNumber("0", "0")
    exponent = rounded.adjusted()
    mantissa = _format_positional(rounded.scaleb(-exponent), number.scaleb(-exponent))
    text = f"{mantissa.text} × 10{str(exponent).translate(_SUPERSCRIPT)}"
    return replace(mantissa, text=text, tex=rf"{mantissa.tex} \times 10^{{{exponent}}}")


def _format_by_magnitude(rounded: Decimal, number: Decimal) -> FormattedNumber:
    is_positional = not rounded or -5 < rounded.adjusted() < 15
    return (_format_positional if is_positional else _format_scientific)(rounded, number)


def is_sequence(value: Any) -> bool:
    """Return whether `value` is a list, tuple, range, column or array of several values."""
    if is_quantity(value) or isinstance(value, np.ndarray):
        return bool(np.ndim(value.magnitude if is_quantity(value) else value))
    return isinstance(value, list | tuple | range) or hasattr(type(value), "with_units")


def _apply_style(
    value: Any,
    style: Callable[[Any], FormattedNumber],
    convert: Callable[[Any], Any] = lambda quantity: quantity,
) -> Any:
    """Apply `style` to a number, to each item of a sequence, or to a quantity after `convert`."""
    if isinstance(value, NotDefined):
        return FormattedNumber(str(value), format_tex_text(str(value)))
    if is_sequence(value):
        return [_apply_style(item, style, convert) for item in value]
    if is_quantity(value := simplify_quantity(value)):
        value = convert(value)
        formatted = _apply_style(value.magnitude, style)
        return _add_affixes(formatted, *get_unit_affixes(value, one=formatted.text == "1"))
    if isinstance(value, np.ndarray):
        value = value[()]
    unrounded = float(to_decimal(value))
    return replace(style(value), value=unrounded)


def _is_truncated(value: Any, number: Decimal) -> bool:
    """Return whether `value` is a float that used all its digits, so further ones are unknown."""
    return not isinstance(value, Integral) and count_figures(number) >= FLOAT_DIGITS


def _format_figures(
    value: Any, figures: int, layout: Callable[[Decimal, Decimal], FormattedNumber]
) -> FormattedNumber:
    number = to_decimal(value, figures=figures)
    if _is_truncated(value, number):
        figures = min(figures, count_figures(number))
    return layout(round_to_figures(number, figures), number)


def show(value: Any, exact_figures: int = EXACT_FIGURES) -> Any:
    """Format `value` exactly if it has at most `exact_figures` significant digits, or else to four.

    >>> str(show(79274.8125)), str(show(2 / 3)), str(show(0.1 + 0.2))
    ('79,274.8125', '0.6667', '0.3')
    """

    def style(item: Any) -> FormattedNumber:
        number = to_decimal(item, figures=FLOAT_DIGITS)
        if isinstance(item, int) and abs(item) < 10**15:
            return _format_positional(number, number, group=not isinstance(item, Year))
        if count_figures(number) <= exact_figures:
            return _format_by_magnitude(number.normalize(), number)
        number = to_decimal(item)
        if count_figures(number) <= min(exact_figures, EXACT_FIGURES):
            return _format_by_magnitude(number.normalize(), number)
        whole_digits = number.adjusted() + 1 if number.adjusted() < 15 else 0
        return _format_by_magnitude(
            round_to_figures(number, max(DEFAULT_FIGURES, whole_digits)), number
        )

    return value if isinstance(value, FormattedNumber) else _apply_style(value, style)


def digits(value: Any, places: int = 0, group: bool = True) -> Any:
    """Format `value` to `places` decimal places. `group=False` omits the thousands separators.

    >>> str(digits(0.125, 2)), str(digits(-0.001, 2))
    ('0.13', '0.00')
    """

    def style(item: Any) -> FormattedNumber:
        number, known_places = to_decimal(item, places=places), places
        if _is_truncated(item, number):
            if abs(number) > 2**53:  # not even the units digit is known
                return _format_scientific(round_to_figures(number, RELIABLE_DIGITS), number)
            known_places = min(places, -int(number.as_tuple().exponent))
        return _format_positional(round_to_places(number, known_places), number, group)

    return _apply_style(value, style)


def sig(value: Any, figures: int = 3) -> Any:
    """Format `value` to `figures` significant digits.

    >>> str(sig(79274.8125, 3))
    '79,300'
    """
    return _apply_style(value, lambda item: _format_figures(item, figures, _format_by_magnitude))


def sci(value: Any, figures: int = 3) -> Any:
    """Format `value` in scientific notation, to `figures` significant digits.

    >>> str(sci(0.0000289873))
    '2.90 × 10⁻⁵'
    """
    return _apply_style(value, lambda item: _format_figures(item, figures, _format_scientific))


def percent(value: Any, places: int | None = None) -> Any:
    """Format a proportion as a percentage, to `places` decimal places or else to at most two.

    It has more places if it would otherwise be rounded to 0% or up to 100%.

    >>> str(percent(492 / 284807)), str(percent(0.75))
    ('0.17%', '75%')
    """

    def style(item: Any) -> FormattedNumber:
        rounded = round_percentage(item, 2 if places is None else places)
        shown_places = max(-int(rounded.as_tuple().exponent), 0)
        percentage = to_decimal(item, places=shown_places + 2) * 100
        if places is None:
            is_small = not round_to_places(percentage, 2)
            rounded = (round_to_figures(percentage, 2) if is_small else rounded).normalize()
        return _add_affixes(_format_positional(rounded, percentage), "", "%")

    def reject_unit(quantity: Any) -> Any:
        raise UnitError(
            f"A percentage needs a proportion, but the value is in {quantity.units}. "
            "Divide it by a total of the same dimension."
        )

    return _apply_style(value, style, reject_unit)


def compact(value: Any, figures: int = DEFAULT_FIGURES) -> Any:
    """Format `value` in thousands, millions, billions or trillions.

    >>> str(compact(240_100_000))
    '240.1 million'
    """

    def style(item: Any) -> FormattedNumber:
        number = to_decimal(item, figures=figures)
        rounded = round_to_figures(number, figures)
        step = min(max(rounded.adjusted() // 3, 0), 4)
        suffix = ("", " thousand", " million", " billion", " trillion")[step]
        mantissa = _format_positional(
            rounded.scaleb(-3 * step).normalize(), number.scaleb(-3 * step)
        )
        return _add_affixes(mantissa, "", suffix)

    # "$240.1 thousand k" would count the thousands twice.
    return _apply_style(value, style, expand_multiples)
