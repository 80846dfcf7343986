import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import mlcalc
from mlcalc import Column, InputError

EIGHT_VALUES = [15, 10, 39, 20, 44, 55, 48, 109]
SEVEN_VALUES = [-120, 84, 66, -9, 200, 45, -1]
lists_with_ties = st.lists(st.integers(-9, 9), min_size=1, max_size=25)
offsets = st.sampled_from([0, 1e9])


@pytest.mark.parametrize(
    ("method", "expected"),
    [("halves", (17.5, 51.5, -33.5, 102.5)), ("linear", (18.75, 49.75, -27.75, 96.25))],
)
def test_iqr_fences_of_a_known_example(method, expected):
    check = mlcalc.iqr_outliers(EIGHT_VALUES, method)
    assert (check.q1, check.q3, check.lower_fence, check.upper_fence) == expected
    assert check.outliers.tolist() == [109]
    assert check.whiskers == (10, 55)
    assert check.table().marked == {(7, "value")}


def test_z_outliers_of_a_known_example():
    assert mlcalc.z_outliers(SEVEN_VALUES, mean=10, std=30).outliers.tolist() == [-120, 200]
    own = mlcalc.z_outliers(SEVEN_VALUES)
    assert (own.mean, own.std, own.largest_z) == approx((37.857, 90.937, 1.783), abs=5e-4)
    assert not len(own.outliers)
    check = mlcalc.iqr_outliers(SEVEN_VALUES)
    assert (check.q1, check.q3) == (-9, 84)


@given(lists_with_ties, offsets, st.sampled_from(["linear", "weibull"]))
def test_interpolated_quartiles_match_scipy(values, offset, method):
    x = np.add(values, offset)
    q = mlcalc.quartiles(x, method)
    expected = np.quantile(x, [0.25, 0.5, 0.75], method=method)
    assert [q.q1, q.median, q.q3] == approx(expected, abs=1e-6)
    assert q.iqr == approx(stats.quantile(x, 0.75, method=method) - expected[0], abs=1e-6)


@given(lists_with_ties, offsets, st.sampled_from(["halves", "hinges"]))
def test_halves_and_hinges_quartiles_are_the_medians_of_the_halves(values, offset, method):
    x = np.sort(values) + offset
    half = max(len(x) // 2 if method == "halves" else (len(x) + 1) // 2, 1)
    check = mlcalc.iqr_outliers(x[::-1], method)
    assert (check.q1, check.q3) == (np.median(x[:half]), np.median(x[-half:]))
    outside = x[(x < check.lower_fence) | (x > check.upper_fence)]
    assert sorted(check.outliers) == outside.tolist()
    assert check.working()[-1].say.startswith("Flag" if len(outside) else "No value")


@given(lists_with_ties.filter(lambda values: len(set(values)) > 1), offsets)
def test_z_scores_match_scipy(values, offset):
    assert mlcalc.z_outliers(np.add(values, offset)).z == approx(stats.zscore(values), abs=1e-6)


@given(st.integers(1, 999), st.sampled_from([0, 0.7, 1e9]))
def test_value_on_the_limit_is_not_flagged(tenths, offset):
    unit = tenths / 10
    on_fence = np.array([0, 1, 1, 2, 2, 3, 3, 6]) * unit + offset
    assert not len(mlcalc.iqr_outliers(on_fence).outliers)
    assert not len(mlcalc.z_outliers([offset] * 9 + [offset + unit]).outliers)
    on_fence[-1] += 0.001
    assert mlcalc.iqr_outliers(on_fence).rows.tolist() == [7]


def test_skip_missing_preserves_row_indices():
    ages = Column("age", np.array([np.nan, 20, 21, 22, np.nan, 23, 24, 25, 200]), "year")
    check = mlcalc.iqr_outliers(ages, skip_missing=True)
    assert (check.rows.tolist(), check.unit) == ([8], "year")
    with pytest.raises(InputError, match="`age` has a missing value"):
        mlcalc.iqr_outliers(ages)


def test_working_shows_the_arithmetic():
    tex = " ".join(step.tex for step in mlcalc.iqr_outliers(EIGHT_VALUES).working())
    assert "({15} + {20}) / 2 = {17.5}" in tex
    assert r"{51.5} + {1.5} \times {34} \\ &= {102.5}" in tex
    assert (
        r"{15} + {0.75} \times ({20} - {15})"
        in mlcalc.quartiles(EIGHT_VALUES, "linear").working()[1].tex
    )
    assert "{200} - {10}" in mlcalc.z_outliers(SEVEN_VALUES, mean=10, std=30).working()[1].tex


def test_normal_pdf_and_coverage_match_scipy():
    assert mlcalc.compute_normal_pdf([-1, 0, 2.5]) == approx(stats.norm.pdf([-1, 0, 2.5]))
    for z in (1, 2, 3):
        assert mlcalc.compute_normal_coverage(z) == approx(1 - 2 * stats.norm.sf(z))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.iqr_outliers([]), "empty"),
        (lambda: mlcalc.iqr_outliers([1, "two"]), "not a number"),
        (lambda: mlcalc.iqr_outliers([[1], [2, 3]]), "ragged"),
        (
            lambda: mlcalc.iqr_outliers([None, 1, np.inf], skip_missing=True),
            "infinite value in row 3",
        ),
        (lambda: mlcalc.iqr_outliers([None], skip_missing=True), "only missing values"),
        (lambda: mlcalc.iqr_outliers([1, 2], "halfs"), 'Did you mean "halves"'),
        (lambda: mlcalc.iqr_outliers([1, 2], multiplier=-1), "greater than 0"),
        (lambda: mlcalc.z_outliers([0.1] * 7), "constant"),
        (lambda: mlcalc.z_outliers([1, 2], mean=1), "both"),
        (lambda: mlcalc.z_outliers([1, 2], mean=1, std=0), "greater than 0"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
