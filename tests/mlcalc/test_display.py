from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlcalc import InputError, quantity
from mlcalc.display import align_rows, compact, digits, format_equation, percent, sci, show, sig


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        (digits(2.675, 2), "2.68"),
        (digits(1.005, 2), "1.01"),
        (digits(-2.5), "−3"),
        (digits(-0.004, 2), "0.00"),
        (show(-0.0), "0"),
        (show(1e-7), "1 × 10⁻⁷"),
        (show(123456789.123), "123,456,789"),
        (show(1e300), "1 × 10³⁰⁰"),
        (sig(9.996, 3), "10.0"),
        (sig(0.000125, 2), "0.00013"),
        (sci(99960, 3), "1.00 × 10⁵"),
        (percent(0.00001234), "0.0012%"),
        (percent(0.285, 0), "29%"),
        (compact(999_999), "1 million"),
        (compact(quantity("$240,100k")), "$240.1 million"),
        (show(quantity("-$5")), "−$5"),
        (show(quantity("1 year")), "1 year"),
    ],
)
def test_numbers_are_formatted_with_half_up_rounding(shown, text):
    assert shown.text == text


@given(st.integers(-(10**9), 10**9), st.integers(0, 2))
def test_rounding_agrees_with_exact_fractions(thousandths, vertices):
    expected = int(abs(Fraction(thousandths, 1000)) * 10**vertices + Fraction(1, 2))
    text = digits(thousandths / 1000, vertices).text
    assert int(text.translate(str.maketrans("", "", "−,."))) == expected
    assert text.startswith("−") == (thousandths < 0 and expected > 0)


@pytest.mark.parametrize("value", [float("nan"), float("inf"), None, "3", True])
def test_only_finite_numbers_are_rounded(value):
    with pytest.raises(InputError):
        digits(value, 2)


@pytest.mark.parametrize(
    ("tex", "signs"),
    [
        (format_equation("? + ? = ?", 0.5, 0.25, 0.75), "="),
        (format_equation("? + ? = ?", 1 / 3, 2 / 3, 1), "≈"),
        (format_equation(r"a = ?, \quad b = ?", 1 / 3, 2), "≈="),
        (format_equation(r"\sum_{i=1} x = ?", 1 / 3), "=≈"),
        (align_rows(format_equation(r"a &\leftarrow ? + ? \\ &= ?", 1 / 3, 2 / 3, 1)), "≈"),
        (align_rows(format_equation(r"a &= ? \\ b &= ?", 1 / 3, 1)), "≈="),
    ],
)
def test_equals_sign_becomes_approx_beside_rounded_values(tex, signs):
    assert "".join(c for c in tex.replace(r"\approx", "≈") if c in "=≈") == signs
