import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlcalc.number_parsing import parse_number


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("233", 233),
        ("-40,000,000", -40_000_000),
        ("9007199254740993", 2**53 + 1),
        ("១៥", 15),
        ("−.5", -0.5),
        ("1,234.0", 1234.0),
        ("2e3", 2000.0),
    ],
)
def test_result_is_an_int_only_without_fraction_or_exponent(text, expected):
    number = parse_number(text)
    assert (number, type(number)) == (expected, type(expected))


@pytest.mark.parametrize(
    "text", ["", "-", "3.", "111,5", "0,500", "1 200", " 1", "1_000", "nan", "1e999", "$3", "3 kg"]
)
def test_text_that_is_not_one_finite_number_returns_none(text):
    assert parse_number(text) is None


def test_empty_group_separators_disable_grouping():
    assert parse_number("1,200", group_separators="") is None


def test_leading_zeros_beyond_the_int_digit_limit_are_parsed():
    assert parse_number("0" * 5000 + "7") == 7


@given(st.decimals(-(10**9), 10**9, places=2))
def test_formatted_number_round_trips_with_either_decimal_mark(number):
    text = f"{number:,}"
    assert parse_number(text) == float(number)
    assert parse_number(text.translate(str.maketrans(",.", ".,")), ",", ".") == float(number)
