"""Formatted numbers have no false digits, and keep their reading inside a formula."""

from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlcalc import InputError, quantity
from mlcalc.display import Field, Table, compact, digits, format_equation, percent, show, sig


@pytest.mark.parametrize(
    ("formatted", "expected"),
    [
        (show(2.0**40), "1,099,511,627,776"),
        (show(quantity("$27360935000123")), "$27,360,935,000,123"),
        (show(np.float32(0.1)), "0.1"),
        (digits(123456789.1249, 2), "123,456,789.12"),
        (digits(2.0**53), "9,007,199,254,740,992"),
        (digits(1e22 / 3), "3.33333333333 × 10²¹"),
        (digits(1 / 3, 20), "0.3333333333333333"),
        (sig(2 / 3, 14), "0.66666666666667"),
        (percent(0.99997), "99.997%"),
        (percent(0.996, 0), "99.6%"),
        (percent(0.004, 0), "0.4%"),
        (percent(1 - 1e-13), "99.99999999999%"),
        (percent(1 - 1e-16), "100%"),
        (percent(1, 1), "100.0%"),
        (percent(0, 1), "0.0%"),
        (compact(quantity("$2400k") / quantity("1 year")), "$2.4 million per year"),
    ],
)
def test_displayed_digits_were_computed(formatted, expected):
    assert formatted.text == expected


@settings(derandomize=True)
@given(st.integers(-(10**15) + 1, 10**15 - 1), st.integers(0, 15))
def test_decimal_of_fifteen_digits_round_trips(coefficient, places):
    number = Decimal(coefficient).scaleb(-places)
    assert digits(float(number), places).text == f"{number:,f}".replace("-", "−")


@settings(derandomize=True)
@given(st.floats(1e-13, 1 - 1e-13), st.none() | st.integers(0, 4))
def test_part_is_neither_all_nor_none(proportion, places):
    assert 0 < Decimal(percent(proportion, places).text.removesuffix("%")) < 100


def test_percent_rejects_a_unit_inside_a_list():
    with pytest.raises(InputError, match="needs a proportion"):
        percent([quantity("3 m")])


@pytest.mark.parametrize(
    ("template", "values", "expected"),
    [
        ("? / ?", (3, 2e-5), r"{3} / {(2 \times 10^{-5})}"),
        (r"1 \div ?", (quantity("3 m"),), r"1 \div {(3\text{ m})}"),
        ("?^2", (quantity("$3"),), r"{(\text{\$}3)}^2"),
        ("?^2", (percent(0.05),), r"{(5\text{\%})}^2"),
        ("{?}^2", (-4,), "{{(-4)}}^2"),
        ("2?", (3,), r"2\times {3}"),
        ("? 2", (3,), r"{3}\times  2"),
        (r"?\,?", (3, -4), r"{3}\,\times {(-4)}"),
        (r"\eta ? + w_1 ?", (-4, -4), r"\eta {(-4)} + w_1 {(-4)}"),
        (r"\frac{1}{2} ?", (-4,), r"\frac{1}{2} {(-4)}"),
        (r"1 \pm \, ?", (-4,), r"1 \pm \, {(-4)}"),
    ],
)
def test_value_is_delimited_where_its_reading_would_change(template, values, expected):
    assert format_equation(template, *values) == expected


@pytest.mark.parametrize(
    "template",
    [
        r"\frac??",
        r"\frac{1}? + \frac?2",
        r"\log_2 (?) \le ?",
        r"\sum_{i=?}^? x",
        r"\begin{bmatrix} ? & ? \\[2pt] ? \end{bmatrix}",
        r"\text{from ? ?} \quad \text{to } ?",
        r"? \quad ?, ?",
    ],
)
@pytest.mark.parametrize("value", [3, -4])
def test_unambiguous_value_is_unchanged(template, value):
    values = [value] * template.count("?")
    assert format_equation(template, *values) == template.replace("?", f"{{{value}}}")


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        (Field("YearBuilt", "", [1872.0, float("nan")], digits=1), "1872"),
        (Field("season", "", np.array([2019, 2020])), "2019"),
        (Field("sales", "", [2019, 1350]), "2,019"),
        (Field("size", "", [2019, 2020], "sqft"), "2,019"),
    ],
)
def test_only_years_lose_the_thousands_separator(field, expected):
    assert Table((field,)).format_cell(field, field.values[0]).text == expected
