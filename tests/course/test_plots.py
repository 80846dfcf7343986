"""Plots, checked through the artists and the SVG that they produce."""

import re

import numpy as np
import pytest

import mlcalc
from figures.plots.hidden_units import xor_in_hidden_space
from figures.plots.learning import spurious_background_feature
from figures.plots.unlabelled import grid_occupancy_by_dimension, learned_policy
from mkdocs_mlcalc.plotting import panel


def get_texts(axes):
    return [text.get_text() for text in axes.texts]


@pytest.mark.parametrize(
    ("limits", "expected_labels"),
    [
        ((0, 20_000), "0 5k 10k 15k 20k"),
        ((0, 9_000), "0 2,000 4,000 6,000 8,000"),
        ((5_000, -10_000), "−10k −5k 0 5k"),
        ((0, 1e12), "0 200B 400B 600B 800B 1T"),
    ],
)
def test_an_axis_abbreviates_all_its_thousands_or_none(limits, expected_labels):
    axes = panel()
    axes.set_xlim(limits)
    low, high = sorted(limits)
    visible = [tick for tick in axes.get_xticklabels() if low <= tick.get_position()[0] <= high]
    assert [tick.get_text() for tick in visible] == expected_labels.split()


def test_the_line_in_hidden_space_is_where_the_output_score_is_zero():
    xor = mlcalc.labelled([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    network = mlcalc.network(([[1, 1], [1, 1]], [0, -1]), ([2, -4], -1))
    endpoints = xor_in_hidden_space(network, xor).lines[-1].get_xydata()
    assert endpoints @ np.array([2, -4]) - 1 == pytest.approx([0, 0])


def test_the_nearest_neighbour_predictions_follow_the_background():
    predictions = get_texts(spurious_background_feature())[-4:]
    assert predictions == ["“cup”\nright", "“bottle”\nright", "“bottle”\nwrong", "“cup”\nwrong"]


def test_grid_occupancy_falls_with_each_dimension():
    text = " ".join(get_texts(grid_occupancy_by_dimension(levels=5, example_count=20)))
    occupied_counts, cell_counts = np.array(re.findall(r"(\d+) of (\d+) filled", text), int).T
    assert cell_counts.tolist() == [5, 25, 125]
    line, square, cube = occupied_counts / cell_counts
    assert 1 == line > square > cube


def test_the_policy_shows_the_best_action_value_of_each_non_terminal_state():
    q_values = np.array([[0, 0], [1, 7.29], [6.561, 8.1], [7.29, 9], [8.1, 10], [0, 0]])
    values = [text for text in get_texts(learned_policy(q_values)) if text[0].isdigit()]
    assert values == ["7.3", "8.1", "9.0", "10.0"]


@pytest.mark.parametrize(
    ("values", "expected_median"),
    [
        ([7], "7"),
        ([4, 4, 4, 4, 4, 4, 9], "4"),
        ([10**9 + 1, 10**9 + 2, 10**9 + 3], "1,000,000,002"),
    ],
)
def test_the_boxplot_draws_one_value_ties_and_large_numbers(
    course_with_figures, values, expected_median
):
    lesson = f'{{{{ figure("boxplot", mlcalc.iqr_outliers({values}), alt="A boxplot.") }}}}'
    assert f"median {expected_median}<" in course_with_figures.build(lesson).read_html()
