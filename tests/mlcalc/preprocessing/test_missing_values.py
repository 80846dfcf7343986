import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.impute import SimpleImputer

import mlcalc
from mlcalc import Column, InputError


def has_a_value(cells):
    return any(cell is not None for cell in cells)


numbers = st.lists(st.none() | st.integers(0, 5), min_size=1, max_size=15).filter(has_a_value)
texts = st.lists(st.sampled_from([None, "a", "b", "None"]), min_size=1).filter(has_a_value)


@given(numbers, st.sampled_from([0, 1e9]), st.sampled_from(["mean", "median", "mode"]))
def test_imputing_matches_scikit_learn(cells, offset, strategy):
    x = np.array(cells, dtype=float) + offset
    reference = SimpleImputer(strategy=strategy.replace("mode", "most_frequent")).fit(x[:, None])
    imputed = mlcalc.impute(x, strategy)
    assert imputed.values == approx(reference.transform(x[:, None])[:, 0], abs=1e-6)
    assert imputed.apply([None, 70]) == approx([reference.statistics_[0], 70], abs=1e-6)
    assert len(imputed.table().marked) == cells.count(None)


@given(texts)
def test_mode_of_text_matches_scikit_learn(cells):
    reference = SimpleImputer(strategy="most_frequent", missing_values=None)
    expected = reference.fit_transform(np.array(cells, dtype=object)[:, None])[:, 0]
    imputed = mlcalc.impute(pd.Series(cells, dtype="string"), "mode")
    assert imputed.values.tolist() == expected.tolist()
    assert imputed.apply([None]).tolist() == reference.statistics_.tolist()


def test_working_of_each_imputation_strategy():
    cells = [1, None, 2, 2, 7]
    tex = [
        mlcalc.impute(cells, strategy).working()[0].tex for strategy in ("mean", "median", "mode")
    ]
    assert "{1} + {2} + {2} + {7}}{4}" in tex[0]
    assert tex[1] == "({2} + {2}) / 2 = {2}"
    assert r"occurs } {2} \text{ of } {4}" in tex[2]


def test_new_rows_are_filled_in_the_training_unit():
    imputed = mlcalc.impute(Column("height", np.array([150.0, 170]), "cm"))
    assert imputed.apply(Column("height", np.array([2, np.nan]), "m")) == approx([200, 160])


@given(st.lists(st.integers(-9, 9), min_size=2), st.sampled_from([0, 1e9]), st.booleans())
def test_spread_matches_numpy(values, offset, sample):
    result = mlcalc.spread(np.add(values, offset), sample=sample)
    assert result.mean - offset == approx(np.mean(values), abs=1e-6)
    assert result.variance == approx(np.var(values, ddof=sample))


@pytest.mark.parametrize(
    ("cells", "counts"),
    [
        (["31", " ? ", "N/A", "-999", None], {" ? ": 1, "N/A": 1, "-999": 1}),
        ([31, -999, -999, None], {-999: 2}),
        ([20, 35, 9999], {9999: 1}),
        ([500, 90_000, -999], {-999: 1}),
        (["red", "-999"], {"-999": 1}),
        (["None", "Minor"], {}),
        ([450, 999, 1200], {}),
        ([300, 998, 999], {}),
        ([-2000, -999, 40], {}),
        ([None], {}),
    ],
)
def test_sentinels_are_detected_without_flagging_real_values(cells, counts):
    result = mlcalc.find_sentinel_values(cells)
    assert result.counts == counts
    assert result.flagged.sum() == result.count == len(result.table().marked)


def test_cleaning_gives_numbers_when_only_numbers_remain():
    assert mlcalc.find_sentinel_values(["30", "?", "40", "-999"]).cleaned.mean() == 35
    assert mlcalc.find_sentinel_values(["red", "?"]).cleaned.values.tolist() == ["red", None]


@given(
    st.lists(
        st.tuples(st.none() | st.integers(0, 2), st.sampled_from([None, "a", "b"])), min_size=1
    )
)
def test_duplicates_and_complete_rows_match_pandas(rows):
    frame = pd.DataFrame(rows, columns=["n", "t"])
    assert mlcalc.duplicate_rows(frame).tolist() == np.flatnonzero(frame.duplicated()).tolist()
    assert len(mlcalc.drop_duplicates(frame)) == len(frame.drop_duplicates())
    assert len(mlcalc.drop_missing(frame)) == len(frame.dropna())


def test_summaries_match_pandas(survey_csv):
    summary = mlcalc.summarise_columns(mlcalc.read_dataset(survey_csv))["length"]
    expected = pd.read_csv(survey_csv)["length"]
    assert (summary.min, summary.max) == (expected.min(), expected.max())
    assert summary.median == expected.median()
    assert (summary.mean, summary.std) == approx((expected.mean(), expected.std(ddof=0)))
    assert (summary.gaps, summary.distinct) == (expected.isna().sum(), expected.nunique())


def test_duplicates_and_missing_values_of_a_large_file_are_counted(survey_csv):
    survey = mlcalc.read_dataset(survey_csv)
    summaries = mlcalc.summarise_columns(survey)
    assert len(survey) == 10_000
    assert mlcalc.duplicate_rows(survey).tolist() == list(range(9_976, 10_000))
    assert summaries.with_gaps == ["length", "mass (g)", "comment"]
    assert summaries.gaps == 30 + 20 + 2_836
    assert summaries.text == ["region", "stage", "damage", "comment"]
    assert summaries.constant == ["region", "stage"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.impute([None, None]), "only missing values"),
        (lambda: mlcalc.impute(["a", None], "mean"), 'Use strategy="mode"'),
        (lambda: mlcalc.impute([1], "meen"), 'Did you mean "mean"'),
        (lambda: mlcalc.impute([1]).apply(["a"]), "`values` contains text"),
        (lambda: mlcalc.spread([1], sample=True), "at least two"),
        (lambda: mlcalc.spread([1e200, -1e200]), "too large"),
        (lambda: mlcalc.recommend_missing_strategy(40), "from 0 to 1"),
        (lambda: mlcalc.drop_missing({"a": [1], "b": [1, 2]}), "lengths differ"),
        (lambda: mlcalc.summarise_columns([1, 2]), "by name"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
