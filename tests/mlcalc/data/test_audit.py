import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlcalc import InputError, audit, read_dataset


def test_audit_of_a_csv_file_matches_pandas(survey_csv):
    report = audit(read_dataset(survey_csv))
    expected = pd.read_csv(survey_csv, keep_default_na=False, na_values=["NA"])
    assert (report.rows, len(report.columns), len(report.gaps)) == (10_000, 8, 3)
    assert report.constant == ("region", "stage")
    assert report.missing == expected.isna().sum().to_dict()
    assert report.text.columns == tuple(expected.select_dtypes("str"))
    assert report.scales.columns == ("id", "mass (g)", "length", "ratio")
    strongest = report.correlations[0]
    assert (strongest.column, strongest.other, strongest.rows) == ("length", "mass (g)", 9_950)
    assert strongest.r == pytest.approx(expected["length"].corr(expected["mass (g)"]), abs=1e-9)


CELLS = st.sampled_from([None, 0.0, 1.0, 2.0, 7.5, 300.0])


@given(
    st.lists(
        st.tuples(CELLS, CELLS, st.sampled_from(["None", "x", None])), min_size=1, max_size=25
    ),
    st.sampled_from([0, 1e9]),
)
def test_audit_of_a_data_frame_matches_pandas(rows, shift):
    frame = pd.DataFrame(rows, columns=["a", "b", "word"]).astype({"a": float, "b": float})
    near_zero = frame.copy()
    frame["a"] += shift
    report = audit(frame)
    assert report.duplicates == frame.duplicated().sum()
    assert report.missing == frame.isna().sum().to_dict()
    assert report.incomplete_rows == len(frame) - len(frame.dropna())
    assert report.constant == tuple(frame.columns[frame.nunique() <= 1])
    for scale in report.scales:
        x = frame[scale.column]
        expected = (x.min(), x.max(), x.mean(), near_zero[scale.column].std(ddof=0))
        assert (scale.min, scale.max, scale.mean, scale.std) == pytest.approx(expected, abs=1e-5)
    r = near_zero[["a", "b"]].corr().iloc[0, 1]
    assert [pair.r for pair in report.correlations] == pytest.approx([] if np.isnan(r) else [r])


def test_outliers_use_the_medians_of_the_halves():
    (result,) = audit({"x": [15, 10, 39, 20, 44, 55, 48, 109]}).outliers
    assert (result.count, result.lower_fence, result.upper_fence) == (1, -33.5, 102.5)


def test_sentinels_are_counted_and_excluded_from_statistics(tmp_path):
    (tmp_path / "t.csv").write_text("age,hit\n20,None\n?,n/a\n-999,None\n?,Minor\n40,minor\n")
    report = audit(read_dataset(tmp_path / "t.csv"))
    result = [(d.column, d.value, d.count) for d in report.disguised]
    assert result == [("age", "?", 2), ("age", -999, 1), ("hit", "n/a", 1)]
    assert report.scales["age"].mean == 30
    assert report.missing == {"age": 0, "hit": 0}
    assert (report.text["hit"].commonest, report.text["hit"].count) == ("None", 2)
    assert report.notes == ('"hit" has both "Minor" and "minor". They count as different values.',)


def test_huge_value_does_not_overflow():
    assert audit({"x": [1e200, -1e200]}).scales["x"].std == 1e200


@pytest.mark.parametrize("table", [{}, {"a": []}, {"a": [1], "b": [1, 2]}, {"a": [1, np.inf]}, [1]])
def test_invalid_tables_raise(table):
    with pytest.raises(InputError):
        audit(table)
