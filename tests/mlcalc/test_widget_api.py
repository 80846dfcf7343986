import numpy as np
import pytest
from contourpy import contour_generator
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path

from mlcalc import InputError
from mlcalc.display.widgets import Axis, Controls, Panel, marks, remembered
from mlcalc.display.widgets.contours import trace_contours, trace_outlines
from mlcalc.display.widgets.controls import ControlError
from mlcalc.display.widgets.inline_markup import parse_inline_markup
from mlcalc.display.widgets.number_input import format_number_list, parse_number_list


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("15, 10, 39", [15, 10, 39]),
        ("15,10,39", [15, 10, 39]),
        ("15,10,39,", [15, 10, 39]),
        ("15 10;39 ; 2", [15, 10, 39, 2]),
        ("15\r\n10\r\n\r\n39\r\n", [15, 10, 39]),
        ("15\t10\t\t39", [15, 10, 39]),
        ("15,\n10,\n39", [15, 10, 39]),
        ("15,\u00a010", [15, 10]),
        ("[−1.5, –2, +.5, 3.]", [-1.5, -2, 0.5, 3]),
        ("1e3 2.5E−2", [1000, 0.025]),
        ("១៥ ៣", [15, 3]),
    ],
)
def test_number_lists_are_parsed_with_common_separators(text, expected):
    assert parse_number_list(text).tolist() == expected


@pytest.mark.parametrize("text", ["1\t2\n3\t4", "1,2\n3,4", "1, 2\n3; 4\n"])
def test_rows_are_read_from_a_spreadsheet(text):
    assert parse_number_list(text, columns=2).tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n, ", "empty"),
        ("1,200", "one number or several"),
        ("0,5", "one number or several"),
        ("1,5; 2,5; 3", "one number or several"),
        ("1,200\n1,500", "one number or several"),
        ("1,200,500 7", "one number or several"),
        ("1\u202f200", "one number or several"),
        ("1,000,000", "part of a number"),
        ("12 000", "part of a number"),
        ("1,,2,3", "missing"),
        ("1.2.3", '"1.2.3" is not a number'),
        ("5 - 3", '"-" is not a number'),
        ("nan", "not a number"),
        ("1_000", "not a number"),
        ("1e999", "too large"),
        ("1e-300", "close to zero"),
        ("1 " * 1001, "too long"),
    ],
)
def test_ambiguous_or_invalid_number_list_raises(text, message):
    with pytest.raises(InputError, match=message):
        parse_number_list(text)


@given(st.lists(st.decimals(-(10**9), 10**9, places=2).map(float), min_size=1, max_size=30))
def test_formatted_number_list_round_trips(numbers):
    assert parse_number_list(format_number_list(numbers)).tolist() == numbers


@pytest.mark.parametrize(
    ("text", "ask", "message"),
    [
        ("4 4 4", lambda ask: ask.numbers("v", "V", [1, 2]), "all the same"),
        ("1 5\n2 5", lambda ask: ask.numbers("v", "V", [[1, 2], [3, 4]]), "in a column"),
        ("1 5\n2", lambda ask: ask.numbers("v", "V", [[1, 2], [3, 4]]), "line 2 has 1"),
        ("4", lambda ask: ask.numbers("v", "V", [1, 2]), "at least 2 numbers, not 1"),
        ("1 2 3 4", lambda ask: ask.numbers("v", "V", [1, 2], most=3), "at most 3 numbers"),
        ("1 2", lambda ask: ask.number("v", "V", 1), "just one"),
        ("1.5", lambda ask: ask.number("v", "V", 1, whole=True), "whole"),
        ("-1", lambda ask: ask.number("v", "V", 1, low=0), "The lowest is 0"),
    ],
)
def test_control_error_names_its_control(text, ask, message):
    with pytest.raises(ControlError, match=message) as error_info:
        ask(Controls({"v": text}))
    assert error_info.value.name == "v"


def test_slider_returns_rounded_values_of_the_declared_type():
    value = Controls({"p": 1}).slider("p", "P", np.arange(0, 1.05, 0.1), start=0.1 + 0.2)
    assert value == 1 and isinstance(value, float)


def test_prices_are_not_maths():
    assert parse_inline_markup("$300k or $500k, if $x > 0$") == [
        "$300k or $500k, if ",
        {"tex": "x > 0"},
    ]


@pytest.mark.parametrize("seed", range(5))
def test_contours_agree_with_contourpy(seed):
    xs, ys = np.linspace(0, 3, 9), np.linspace(-1, 1, 7)
    heights = np.random.default_rng(seed).normal(size=(7, 9))
    actual, expected = (
        trace_contours(xs, ys, heights, 0.2),
        contour_generator(xs, ys, heights).lines(0.2),
    )
    vertices = [np.unique(np.vstack(lines).round(9), axis=0) for lines in (actual, expected)]
    assert np.allclose(*vertices)
    assert sum(len(line) - 1 for line in actual) == sum(len(line) - 1 for line in expected)

    inner = np.stack(np.meshgrid(xs[1:-1], ys[1:-1]), axis=-1).reshape(-1, 2)
    rings = trace_outlines(xs, ys, heights, 0.2)
    inside = sum(Path(ring).contains_points(inner).astype(int) for ring in rings) % 2
    assert (inside == (heights[1:-1, 1:-1] > 0.2).ravel()).all()


def serialize_mark(mark, x):
    return Panel([mark], x=x, y=Axis("y", 0, 1), alt="A test.").serialize()["marks"][0]


def test_coordinates_stay_distinct_at_a_large_offset():
    x = 1e9 + np.array([0.01, 0.02])
    assert serialize_mark(marks.points(x, 0.5), Axis.around("x", x))["x"] == [x.tolist()]


def test_nan_coordinate_raises():
    with pytest.raises(InputError, match="NaN"):
        serialize_mark(marks.line([0, np.nan], [0, 1]), Axis("x", 0, 1))


def test_remembered_calls_the_function_once_for_each_input():
    calls = []
    total = remembered(lambda values: calls.append(1) or values.sum())
    assert [total(np.arange(n)) for n in (3, 3, 4)] == [3, 3, 6]
    assert len(calls) == 2
