import ast

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import mlcalc
from mlcalc import Column, quantity
from mlcalc.clustering import kmeans

LEVELS = ["low", "mid", "high"]


def test_units_are_converted():
    assert mlcalc.odds(quantity("$150k") / quantity("$600000")) == pytest.approx(1 / 3)
    assert mlcalc.z_score(*map(quantity, ("180 cm", "1.7 m", "10 cm"))) == pytest.approx(1)
    points, centres = [quantity("1 km"), quantity("9 km")], [quantity("1000 m"), quantity("9000 m")]
    assert mlcalc.assign_clusters(points, centres).labels.tolist() == [0, 1]


def test_statistics_of_quantities_keep_their_unit():
    lengths = [quantity("1 km"), None, quantity("500 m")]
    for values in (lengths, lengths[::-1], pd.Series(lengths, dtype=object)):
        result = mlcalc.spread(values, skip_missing=True)
        assert result.mean.to("m").magnitude == pytest.approx(750)
        assert result.variance.to("sqm").magnitude == pytest.approx(250**2)
        assert isinstance(result, mlcalc.Spread)
        assert type(result).working(result) == mlcalc.spread(result.values.magnitude).working()
        assert mlcalc.impute(values).fill.to("m").magnitude == pytest.approx(750)


def test_bare_number_is_accepted_only_beside_a_column():
    heights = Column("height", np.array([160.0, 180]), "cm")
    assert mlcalc.z_score(heights, 170, quantity("0.1 m")) == pytest.approx([-1, 1])
    with pytest.raises(mlcalc.UnitError, match="`mean` was given a bare number"):
        mlcalc.z_score(quantity("180 cm"), 1.7, 0.1)


def test_centres_are_converted_feature_by_feature():
    X = {"length": quantity([1, 9], "km"), "mass": quantity([1, 2], "kg")}
    rows = [[quantity("9000 m"), quantity("2000 g")], [quantity("1000 m"), quantity("1000 g")]]
    columns = {"mass": quantity([2000, 1000], "g"), "length": quantity([9000, 1000], "m")}
    for centres in (rows, columns):
        assert mlcalc.assign_clusters(X, centres).centres.tolist() == [[9, 2], [1, 1]]


def test_methods_convert_units():
    model = mlcalc.fit_line([1, 2], [300, 500], x_unit="ksqft")
    assert model.ends(quantity("1500 sqft"), 2)[0] == pytest.approx([1.5, 2])
    lengths = quantity([0, 1, 5], "km")
    assert mlcalc.hierarchical(lengths).count_at(quantity("1500 m")) == 2
    assert mlcalc.threshold_sweep([0, 0, 1], lengths).at(quantity("1500 m")).accuracy == 1


def test_network_rejects_weights_with_a_unit():
    with pytest.raises(mlcalc.UnitError, match="layer 1 weights"):
        mlcalc.network((quantity([1, 2], "m"), 0))


def test_indicators_and_quantities_do_not_overflow():
    labels = ["a"] * 200 + ["b"]
    for X in (mlcalc.one_hot_encode(labels).values, mlcalc.hash_encode(labels, 4).values):
        assert (X.T @ X).max() == 200
    assert (quantity(np.array([100], np.int8), "m") ** 2).magnitude == 10_000


@pytest.mark.parametrize("convert", [list, np.array, pd.Series, lambda v: pd.array(v, "Int64")])
def test_large_integers_stay_distinct(convert):
    identifiers = convert([10**18 + 1, 10**18 + 2, 10**18 + 1])
    assert mlcalc.duplicate_rows({"id": identifiers}).tolist() == [2]
    assert mlcalc.audit({"id": identifiers}).duplicates == 1
    assert mlcalc.clusters([1, 2, 3], identifiers).labels.tolist() == [0, 1, 0]
    assert mlcalc.spread(identifiers).mean == pytest.approx(1e18)


def test_different_indexes_are_rejected():
    x = pd.Series([1.0, 2, 4, 9])
    with pytest.raises(mlcalc.InputError, match="`x` and `y` have different pandas indexes"):
        mlcalc.pearson(x[:3], x[1:])
    assert mlcalc.pearson(x[:3], x[1:].to_numpy()).r == pytest.approx(
        np.corrcoef(x[:3], x[1:])[0, 1]
    )


def test_series_is_matched_by_feature_or_outcome():
    frame = pd.DataFrame({"a": [1, 2, 4], "b": [5, 3, 2]})
    model = mlcalc.linear_model(frame, [0, 0, 0], weights=pd.Series({"b": 10, "a": 1}), bias=0)
    assert model.predict(pd.Series({"b": 3, "a": 2})) == 32
    shares = pd.Series(list("abbb")).value_counts(normalize=True)
    assert mlcalc.sample_space("ab", shares).probabilities == (0.25, 0.75)


@pytest.mark.parametrize("categories", [LEVELS, [30, 10, 20]])
def test_ordered_category_keeps_its_order(categories):
    levels = pd.Series(pd.Categorical.from_codes([2, 0, 2, 0], categories, ordered=True))
    assert mlcalc.ordinal_encode(levels).values.tolist() == levels.cat.codes.tolist()
    assert (mlcalc.one_hot_encode(levels).values == pd.get_dummies(levels).to_numpy()).all()
    assert mlcalc.labelled([1, 2, 3, 4], levels).classes == (categories[0], categories[2])
    assert mlcalc.impute(levels, "mode").fill == levels.mode()[0]


def test_masked_entries_are_missing():
    values = np.ma.masked_equal([1, -999, 3], -999)
    assert mlcalc.spread(values, skip_missing=True).mean == values.mean()
    assert mlcalc.impute(values).values.tolist() == [1, 2, 3]


def test_series_of_counts_is_not_read_as_labels():
    frame = pd.DataFrame({"y": [0] * 9 + [1], "x": range(10)}, index=list("abcdefghij"))
    by_class = frame.groupby("y")
    for values in (
        frame.y, frame.y.value_counts(), by_class.size(), by_class.x.count(), pd.Series({"no": 9, "yes": 1}),
    ):  # fmt: skip
        assert mlcalc.class_balance(values).counts == (9, 1)


@pytest.mark.parametrize("seed", range(3))
def test_confusion_of_single_column_frames_matches_scikit_learn(seed):
    actual, predicted = np.random.default_rng(seed).choice(["no", "yes"], (2, 30))
    result = mlcalc.confusion_from_labels(
        pd.DataFrame(actual), pd.DataFrame(predicted), positive="yes"
    )
    assert result.matrix("scikit-learn") == metrics.confusion_matrix(actual, predicted).tolist()


@pytest.mark.parametrize(
    ("actual", "predicted", "positive", "message"),
    [
        (["yes", "no"], [1, 0], "yes", "same labels"),
        (["1", "0"], [1, 0], 1, "same labels"),
        (["Yes", "No"], ["yes", "no"], "yes", "same labels"),
        (["Yes", "no"], ["yes", "no"], "yes", "several spellings"),
        ([1, 0], [0.9, 0.2], 1, "threshold"),
        (["yes", None], ["yes", "no"], "yes", "missing value in row 2"),
        (["yes", pd.NA], ["yes", "no"], "yes", "missing value in row 2"),
        ([1, 0], [1, np.nan], 1, "missing value in row 2"),
        (["yes", "no"], ["yes", "no"], "spam", "`positive` must be a label"),
    ],
)
def test_mismatched_labels_are_rejected(actual, predicted, positive, message):
    with pytest.raises(mlcalc.InputError, match=message):
        mlcalc.confusion_from_labels(actual, predicted, positive=positive)


def test_accuracy_reads_the_original_labels():
    X, y = [0, 1, 2, 8, 9], ["a", "b", "a", "c", "c"]
    model = mlcalc.fit_svm(X, y, positive="c")
    assert model.accuracy(X, y) == 1
    with pytest.raises(mlcalc.InputError, match="not in the training data"):
        model.accuracy(X, [0, 0, 0, 1, 1])


@pytest.mark.parametrize("fit", [mlcalc.gradient_descent, mlcalc.logistic_descent])
def test_run_that_missed_its_tolerance_has_no_model(fit):
    run = fit([1, 2], [0, 1], rate=1e-4, steps=10, tolerance=1e-6)
    with pytest.raises(mlcalc.InputError, match="did not meet tolerance=1e-06 in 10 steps"):
        _ = run.model
    assert run.after(10).b == fit([1, 2], [0, 1], rate=1e-4, steps=10).model.b


def test_unconverged_k_means_has_no_final_clusters(monkeypatch):
    monkeypatch.setattr(kmeans, "MAX_ROUNDS", 1)
    with pytest.raises(mlcalc.InputError, match="did not converge"):
        _ = mlcalc.k_means([1, 3, 11], start=[1, 3]).centres


def test_hint_for_a_feature_name_that_is_no_identifier_is_a_valid_call():
    model = mlcalc.least_squares({"size(sqft)": [1, 2, 3, 5], "age": [4, 2, 7, 1]}, [3, 5, 7, 11])
    with pytest.raises(mlcalc.InputError) as error:
        model.predict([2, 3])
    hint = str(error.value).partition(": ")[2].removesuffix(".")
    assert model.predict(ast.literal_eval(hint.replace("...", "2"))) == pytest.approx(5)
