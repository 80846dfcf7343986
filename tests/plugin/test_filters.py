"""Filters convert units, keep them, and add no digits."""

import pytest

from mkdocs_mlcalc.engine.filters import FILTERS
from mkdocs_mlcalc.engine.format_strings import format_braces, format_percent_style
from mkdocs_mlcalc.engine.values import format_value
from mlcalc import quantity

SHARE = quantity("$150k") / quantity("$600000")
PRICE = quantity("$250k") / quantity("2 ksqft") * quantity("1234 sqft")


@pytest.mark.parametrize(
    "name", ["digits", "sig", "sci", "percent", "compact", "bare", "round", "float", "int"]
)
def test_filter_treats_a_ratio_as_its_number(name):
    for value, expected in ((SHARE * 30, 7.5), ([SHARE * 30, SHARE * 7], [7.5, 1.75])):
        actual_text = format_value(FILTERS[name](value)).text
        assert actual_text == format_value(FILTERS[name](expected)).text


@pytest.mark.parametrize(
    ("name", "expected"),
    [("round", "$154k"), ("int", "$154k"), ("bare", "154.25")],
)
def test_filter_works_in_the_displayed_unit(name, expected):
    assert format_value(FILTERS[name](PRICE)).text == expected


def test_round_keeps_every_digit_of_an_integer():
    assert FILTERS["round"](2**60 + 1) == 2**60 + 1


@pytest.mark.parametrize(
    ("spec", "value", "expected"),
    [
        (".2f", 2.675, "2.68"),
        (".2f", -0.001, "0.00"),
        (".0f", 1e15, "1000000000000000"),
        (".2f", 12345678901.23, "12345678901.23"),
        (".15f", 1 / 3, "0.333333333333333"),
        (".1e", 0.125, "1.3e-01"),
        (".2g", 0.125, "0.13"),
        (".2f", SHARE, "0.25"),
        (".1f", -PRICE, "-$154.3k"),
        ("03d", 7, "007"),
    ],
)
def test_format_strings_round_half_up_and_keep_units(spec, value, expected):
    assert format_percent_style(f"%{spec}", value) == expected
    assert format_braces(f"{{:{spec}}}", value) == expected


def test_format_strings_accept_names_and_per_cent_signs():
    assert format_percent_style("%(a).1f%% %(b)s", a=0.25, b="up") == "0.3% up"
    assert format_braces("{a:.0%} {b:.0%}", a=0.285, b=0.9996) == "29% 99.96%"
