"""Format a term's arithmetic as an equation that is true of the digits that it displays.

The displayed operands are evaluated in decimal arithmetic. They get more digits until that gives
the displayed result, and the sign is `=` only if nothing had to be rounded on the way.
"""

import decimal
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from numbers import Integral
from typing import Any

from mkdocs_mlcalc.engine.explanation.terms import (
    OPERATIONS,
    Formatter,
    Term,
    apply_transform,
    get_magnitude,
    is_scalar,
    with_units_of,
)
from mkdocs_mlcalc.model.fragments import escape_html
from mlcalc.display import FormattedNumber, show
from mlcalc.display.numbers import DEFAULT_FIGURES, EXACT_FIGURES
from mlcalc.display.rounding import (
    FLOAT_DIGITS,
    RELIABLE_DIGITS,
    count_figures,
    round_to_figures,
    to_decimal,
)
from mlcalc.display.unit_labels import simplify_quantity
from mlcalc.units import is_quantity

MAX_OPERANDS = 32
_DECIMAL_OPERATIONS: dict[str, Callable[..., Decimal]] = OPERATIONS | {
    "//": lambda a, b: Decimal(Fraction(a) // Fraction(b)),
    "%": lambda a, b: a - b * (Fraction(a) // Fraction(b)),
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "ceil": lambda a: Decimal(math.ceil(a)),
}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
# The template, its precedence, and the lowest precedence that needs no brackets in each operand.
_LAYOUTS: dict[str, tuple[str, int, tuple[int, ...]]] = {
    "+": ("{} + {}", _SUM, (_SUM, _SUM)),
    "-": ("{} − {}", _SUM, (_SUM, _PRODUCT)),
    "*": ("{} × {}", _PRODUCT, (_PRODUCT, _PRODUCT)),
    "/": ("{} ÷ {}", _PRODUCT, (_PRODUCT, _POWER)),
    "//": ("⌊{} ÷ {}⌋", _ATOM, (_PRODUCT, _POWER)),
    "%": ("({} mod {})", _ATOM, (_POWER, _POWER)),
    "**": ("{}<sup>{}</sup>", _POWER, (_ATOM, _SUM)),
    "neg": ("−{}", _PRODUCT, (_POWER,)),
    "abs": ("|{}|", _ATOM, (_SUM,)),
    "sqrt": ("√{}", _POWER, (_ATOM,)),
    "exp": ("e<sup>{}</sup>", _POWER, (_SUM,)),
    "ln": ("ln({})", _POWER, (_SUM,)),
    "ceil": ("⌈{}⌉", _ATOM, (_SUM,)),
}
# The operator and the index of each operand that needs brackets if it starts with a minus sign.
_UNSIGNED_OPERANDS = {
    *((name, 1) for name in ("+", "-", "*", "/", "//", "%")),
    *((name, 0) for name in ("**", "%", "neg", "sqrt")),
}


@dataclass(frozen=True)
class Equation:
    left_html: str
    relation: str
    result: str
    figures: int  # of the operands that were rounded
    operands: tuple[Term, ...]
    is_conversion: bool  # whether it only rounds one number or changes its unit

    def render_html(self) -> str:
        return f"{self.left_html} <b>{self.relation} {escape_html(self.result)}</b>"


def create_equation(term: Term, formatter: Formatter) -> Equation | None:
    """For the derivation of `term`. None if it has none that gives `term.value`."""
    derivation = term if term.operator else term.derive()
    if not (derivation and derivation.operator and is_scalar(derivation.value)):
        return None
    if len(operands := tuple(_iterate_leaves(derivation))) > MAX_OPERANDS:
        return None
    if _get_units(simplify_quantity(derivation.value)) != _get_units(derivation.value):
        derivation = apply_transform("convert", derivation, simplify_quantity)

    magnitude = get_magnitude(simplify_quantity(term.value))
    # Agreement in the displayed digits alone could be a coincidence.
    if not math.isclose(get_magnitude(derivation.value), magnitude, rel_tol=1e-7, abs_tol=1e-12):
        return None

    def format_result(number: Any) -> FormattedNumber:
        return formatter(with_units_of(number, derivation.value))

    expected = format_result(magnitude)
    expected_figures = max(DEFAULT_FIGURES, sum(map(str.isdecimal, expected.text)))
    for figures in range(DEFAULT_FIGURES, RELIABLE_DIGITS + 1):
        with decimal.localcontext(decimal.Context(prec=60)) as context:
            result = _evaluate_displayed(derivation, figures)
            is_exact = not context.flags[decimal.Inexact]
        actual = format_result(_convert_decimal(result))
        is_exact &= actual.exact and count_figures(result) <= expected_figures
        if expected.exact and actual.text != expected.text:  # such as 0.33333 × 3
            actual = format_result(_convert_decimal(round_to_figures(result, expected_figures)))
            is_exact = False
        if actual.text == expected.text:
            left_html, relation = _render_term(derivation, figures)[0], "=" if is_exact else "≈"
            is_conversion = bool(derivation.transform) and not derivation.operands[0].operator
            return Equation(left_html, relation, expected.text, figures, operands, is_conversion)
    return None


def format_operand(value: Any, figures: int, *, is_year: bool = False) -> FormattedNumber:
    if is_year:
        return FormattedNumber(str(value), "")
    magnitude = get_magnitude(value)
    rounded = _round_operand(magnitude, figures)
    formatted = show(with_units_of(_convert_decimal(rounded), value), FLOAT_DIGITS)
    return replace(formatted, exact=rounded == to_decimal(magnitude))


def create_operand_formatter(term: Term, figures: int) -> Formatter:
    return partial(format_operand, figures=figures, is_year=term.is_year)


def _get_units(value: object) -> object:
    return value.units if is_quantity(value) else None


def _iterate_leaves(term: Term) -> Iterator[Term]:
    for operand in term.operands:
        yield from _iterate_leaves(operand) if operand.operator else [operand]


def _round_operand(magnitude: Any, figures: int) -> Decimal:
    number = to_decimal(magnitude)
    if count_figures(number) <= (
        FLOAT_DIGITS if isinstance(magnitude, Integral) else EXACT_FIGURES
    ):
        return number
    whole_digits = number.adjusted() + 1
    return round_to_figures(number, max(figures, whole_digits * (whole_digits <= FLOAT_DIGITS)))


def _convert_decimal(number: Decimal) -> float:
    is_integer = number == number.to_integral_value() and number.adjusted() < FLOAT_DIGITS
    return int(number) if is_integer else float(number)


def _evaluate_displayed(term: Term, figures: int) -> Decimal:
    """Sets the `Inexact` flag of the decimal context if an operation rounds."""
    if not term.operator:
        return _round_operand(get_magnitude(term.value), figures)
    operands = [_evaluate_displayed(operand, figures) for operand in term.operands]
    if not term.transform:
        return _DECIMAL_OPERATIONS[term.operator](*operands)
    value = term.transform(with_units_of(float(operands[0]), term.operands[0].value))
    result = to_decimal(get_magnitude(value))
    is_rounded = max(map(count_figures, (result, *operands))) > EXACT_FIGURES
    if is_rounded or (term.operator == "round" and result != operands[0]):
        decimal.getcontext().flags[decimal.Inexact] = True
    return result


def _render_number(text: str) -> str:
    return escape_html(text).replace(" ", "\u00a0")


def _render_term(term: Term, figures: int) -> tuple[str, int]:
    """Its HTML and its precedence."""
    if not term.operator:
        text = format_operand(term.value, figures, is_year=term.is_year).text
        is_product = "×" in text or " per " in text
        precedence = _PRODUCT if is_product else _POWER if is_quantity(term.value) else _ATOM
        return _render_number(text), precedence
    parts = [_render_term(operand, figures) for operand in term.operands]
    if term.transform:
        return parts[0]
    if term.operator not in _LAYOUTS:
        return f"{term.operator}({', '.join(html for html, _ in parts)})", _ATOM
    template, precedence, minimums = _LAYOUTS[term.operator]
    operands = []
    for index, ((html, actual), minimum) in enumerate(zip(parts, minimums, strict=True)):
        has_ambiguous_sign = html[0] == "−" and (term.operator, index) in _UNSIGNED_OPERANDS
        operands.append(f"({html})" if actual < minimum or has_ambiguous_sign else html)
    return template.format(*operands), precedence
