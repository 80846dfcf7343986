"""Round the operands of a calculation to enough digits to reproduce its printed result."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from mlcalc.display.numbers import DEFAULT_FIGURES, FormattedNumber, show, sig
from mlcalc.display.rounding import FLOAT_DIGITS

type Calculation = Callable[..., Any]

_PRINTED_NUMBER = re.compile(r"(-?)[^\d]*([\d.]+)(?: \\times 10\^\{(-?\d+)\})?(\\text\{\\%)?")
_RELATIVE_NOISE = Fraction(1, 10**13)  # of an operand, after a few floating-point operations
_ABSOLUTE_NOISE = 1e-12
_EQUALITY_TOLERANCE = Fraction(1, 10**10)  # relative


def round_operands(compute: Calculation, *values: Any, result_count: int = 1) -> list[Any]:
    """Format `values`, of which the last `result_count` are `compute` of the others.

    The operands get the fewest digits from which a calculator reaches the printed results.

    >>> [str(n) for n in round_operands(lambda a, b: a - b, 2 / 3, 0.666, 2 / 3 - 0.666)]
    ['0.6666667', '0.666', '0.0006667']
    """
    # `show` keeps only the reliable digits of a value, and a difference may need them all.
    numbers = [
        replace(show(value), value=float(value)) if isinstance(value, float) else show(value)
        for value in values
    ]
    if any(number.value is None for number in numbers):
        return numbers
    operands, results = numbers[:-result_count], numbers[-result_count:]
    for candidates in _iterate_results(compute, operands, results):
        if consistent := _search_digits(compute, operands, candidates):
            return consistent
    return numbers


def add_terms(*terms: Any) -> Any:
    """Return the sum of `terms`."""
    return sum(terms)


def add_squares(*terms: Any) -> Any:
    """Return the sum of the squares of `terms`."""
    return sum(term**2 for term in terms)


def add_products(*factors: Any) -> Any:
    """Return a × b + c × d + ..., with an unpaired last value as a term of its own."""
    return sum(math.prod(factors[k : k + 2]) for k in range(0, len(factors), 2))


def divide_sum(*values: Any) -> Any:
    """Return the sum of all `values` but the last, divided by the last."""
    return sum(values[:-1]) / values[-1]


def divide_difference(minuend: Any, subtrahend: Any, divisor: Any) -> Any:
    """Return (`minuend` − `subtrahend`) / `divisor`."""
    return (minuend - subtrahend) / divisor


def subtract_product(minuend: Any, first_factor: Any, second_factor: Any) -> Any:
    """Return `minuend` − `first_factor` × `second_factor`."""
    return minuend - first_factor * second_factor


def _search_digits(
    compute: Calculation, operands: list[FormattedNumber], results: list[FormattedNumber]
) -> list[FormattedNumber] | None:
    for figures in range(DEFAULT_FIGURES, FLOAT_DIGITS + 1):
        if figures > DEFAULT_FIGURES:
            operands = [_add_digits(operand, figures) for operand in operands]
        computed = _call_function(
            compute, [Fraction(_parse_printed(operand)) for operand in operands]
        )
        if computed and all(map(_rounds_to, computed, results, strict=True)):
            return [*operands, *map(_mark_if_rounded, computed, results, strict=True)]
    return None


def _iterate_results(
    compute: Calculation, operands: list[FormattedNumber], results: list[FormattedNumber]
) -> Iterator[list[FormattedNumber]]:
    """Yield `results`, then substitutes for those whose digits are floating-point error."""
    yield results
    inputs = [Fraction(_parse_printed(_add_digits(n, FLOAT_DIGITS))) for n in operands]
    if not (computed := _call_function(compute, inputs)):
        return
    noise = [_ABSOLUTE_NOISE] * len(results)
    for index, value in enumerate(inputs):
        perturbed = [*inputs[:index], value * (1 - _RELATIVE_NOISE), *inputs[index + 1 :]]
        for k, other in enumerate(_call_function(compute, perturbed)):
            noise[k] += abs(other - computed[k])
    for prefers_zero in (True, False):
        yield [
            replace(show(0 if prefers_zero and abs(value) <= limit else float(value)), exact=False)
            if not _rounds_to(value, result) and abs(value - (result.value or 0)) <= limit
            else result
            for value, result, limit in zip(computed, results, noise, strict=True)
        ]


def _call_function(compute: Calculation, operands: Sequence[Fraction]) -> list[Fraction]:
    """Return no results if rounding has moved an operand out of the domain of `compute`."""
    try:
        computed = compute(*operands)
        return [Fraction(x) for x in (computed if isinstance(computed, list) else [computed])]
    except ArithmeticError, ValueError:
        return []


def _parse_printed(number: FormattedNumber) -> Decimal:
    """Return the printed value, whose exponent is that of its last digit."""
    match = _PRINTED_NUMBER.match(number.tex.replace("{,}", ""))
    assert match
    sign, mantissa, exponent, percent_sign = match.groups()
    return Decimal(f"{sign}{mantissa}e{int(exponent or 0) - 2 * bool(percent_sign)}")


def _add_digits(number: FormattedNumber, figures: int) -> FormattedNumber:
    """Return `number` to `figures` significant digits, if that is nearer to its value."""
    value = number.value or 0.0
    if not (error := abs(float(_parse_printed(number)) - value)):
        return number
    candidate = sig(value, figures)
    if candidate.exact:
        candidate = show(value, figures)  # without trailing zeros
    is_nearer = abs(float(_parse_printed(candidate)) - value) < error
    return replace(candidate, value=value) if is_nearer else number


def _rounds_to(computed: Fraction, result: FormattedNumber) -> bool:
    printed = _parse_printed(result)
    half_unit = Fraction(10) ** int(printed.as_tuple().exponent) / 2
    excess = (computed - Fraction(printed)) * (-1 if computed < 0 else 1)
    return -half_unit <= excess < half_unit  # a tie rounds away from zero


def _mark_if_rounded(computed: Fraction, result: FormattedNumber) -> FormattedNumber:
    is_equal = abs(computed - Fraction(_parse_printed(result))) <= _EQUALITY_TOLERANCE * abs(
        computed
    )
    return result if is_equal else replace(result, exact=False)
